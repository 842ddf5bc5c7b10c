package org.apache.mxnet.infer

import java.io.InputStream
import java.util.function.DoubleConsumer

import scala.annotation.varargs

import org.slf4j.LoggerFactory

import org.apache.mxnet.Base.{fast, notNull}
import org.apache.mxnet.{
  BadModelError,
  DType,
  NDArray,
  NativeResource,
  NativeResourceRef,
  Shape,
  Streams,
  Symbol
}

/**
 * A graph with its weights, loaded but not yet compiled. One that has unsupported operators can
 * still be described.
 */
final class ModelFile private (address: Long, errors: Seq[ModelFile.OutputError] = Nil)
    extends NativeResource {
  import ModelFile.{OutputError, arraysOf, logger}

  override def nativeAddress: Long = address
  override def nativeDeAllocator: Long => Int = NativeResource.freeHandle
  override val bytesAllocated: Long = 0
  override val ref: NativeResourceRef = register()

  /** The variables that have no weight: data, states and labels. */
  def inputs: IndexedSeq[String] = withHandle(fast.modelInputs).toVector
  def outputs: IndexedSeq[String] = withHandle(fast.modelOutputs).toVector
  def unsupportedOperators: IndexedSeq[String] = withHandle(fast.modelUnsupported).toVector

  private[mxnet] def isOnnx: Boolean = withHandle(fast.modelIsOnnx)

  /** In the order of `inputs`. MXNet's files declare nothing, so there it follows from the weights. */
  def inputSignatures: java.util.List[Signature] = signatures.subList(0, inputs.length)
  def outputSignatures: java.util.List[Signature] =
    signatures.subList(inputs.length, signatures.size)

  private lazy val signatures: java.util.List[Signature] = {
    val parts = withHandle(fast.modelSignatures)
    val dtypes = parts(0).asInstanceOf[Array[Int]].map(DType(_))
    val shapes = PackedShapes.unpack(parts(1).asInstanceOf[Array[Long]])
    val all = (inputs ++ outputs).zipWithIndex.map { case (name, at) =>
      Signature(name, dtypes(at), shapes(at))
    }
    java.util.Collections.unmodifiableList(java.util.Arrays.asList(all: _*))
  }

  /** A shape to try each input but the labels with: the chosen one, or a usual one that fits. */
  def exampleShapes(chosen: Map[String, Shape]): Map[String, Shape] = {
    val parts = withShapes(chosen)(fast.modelExampleShapes)
    val shapes = PackedShapes.unpack(parts(1).asInstanceOf[Array[Long]]).flatten
    parts(0).asInstanceOf[Array[String]].zip(shapes).toMap
  }

  def layers: IndexedSeq[ModelFile.Layer] =
    withHandle(fast.modelLayers).grouped(3).map(row =>
      ModelFile.Layer(row(0), row(1), row(2).toLong)
    ).toVector

  /** The graph, which the caller then owns. */
  def symbol(): Symbol = new Symbol(withHandle(fast.modelSymbol))

  /** Copies of the weights, named without `arg:` and `aux:`, which the caller then owns. */
  def weights(): Map[String, NDArray] = {
    val (names, arrays) = NDArray.namedArrays(withHandle(fast.modelWeights))
    names.zip(arrays).toMap
  }

  /** Writes `<prefix>-symbol.json` and `<prefix>-0000.params`. */
  def save(prefix: String): Unit = withHandle(fast.modelSave(_, notNull(prefix, "prefix")))

  /** Writes an ONNX file, in which each axis that the weights leave open is dynamic. */
  def saveOnnx(path: String): Unit = saveOnnx(path, Map.empty[String, Shape])

  /** @param examples settle the number of axes of inputs that the graph would take in several */
  def saveOnnx(path: String, examples: Map[String, Shape]): Unit =
    withShapes(examples)(fast.modelSaveOnnx(_, notNull(path, "path"), _, _))

  def saveOnnx(path: String, examples: java.util.Map[String, Array[Int]]): Unit = {
    val shapes = Map.newBuilder[String, Shape]
    notNull(examples, "examples").forEach((name, lengths) =>
      shapes += name -> Shape(notNull(lengths, name).toVector)
    )
    saveOnnx(path, shapes.result())
  }

  private def withShapes[A](shapes: Map[String, Shape])(call: (
      Long,
      Array[String],
      Array[Long]
  ) => A): A = {
    val (names, all) = notNull(shapes, "The shapes").toVector.unzip
    withHandle(call(_, names.toArray, PackedShapes.pack(all)))
  }

  /**
   * A model whose layers compute in 8 bits, which the caller then owns. It logs its progress and
   * its [[outputErrors]].
   *
   * @param samples under each input's name, typical data whose first axis counts the samples
   */
  def quantize(samples: Map[String, NDArray]): ModelFile = {
    val quantized = quantize(samples, Tenths(percent => logger.info(s"Quantizing: $percent%")))
    quantized.outputErrors.forEach(error => logger.info(error.toString))
    quantized
  }

  /** @param progress is told the share of the work that is done, from 0 to 1 */
  def quantize(samples: Map[String, NDArray], progress: DoubleConsumer): ModelFile = {
    val (names, arrays) = notNull(samples, "samples").toVector.unzip
    def half(start: Double): DoubleConsumer = done => progress.accept(start + done / 2)
    notNull(progress, "progress")
    NativeResource.withHandles(arrays) { handles =>
      withHandle { own =>
        val quantized = fast.modelQuantize(own, names.toArray, handles, half(0))
        val figures =
          try fast.modelErrors(quantized, own, names.toArray, handles, half(0.5))
          catch {
            case failure: Throwable =>
              NativeResource.freeHandle(quantized)
              throw failure
          }
        val errors = outputs.zip(figures.grouped(2).toVector)
        new ModelFile(
          quantized,
          errors.map { case (name, pair) => OutputError(name, pair(0), pair(1)) }
        )
      }
    }
  }

  /** For Java. The arrays may be of either `NDArray` class. */
  def quantize(samples: java.util.Map[String, _]): ModelFile = quantize(arraysOf(samples))

  def quantize(samples: java.util.Map[String, _], progress: DoubleConsumer): ModelFile =
    quantize(arraysOf(samples), progress)

  /** Of a model that `quantize` gave: each output's error against float32, on the samples. */
  def outputErrors: java.util.List[OutputError] = java.util.Arrays.asList(errors: _*)
}

/**
 * Each source is an ONNX file, or a graph and a weight file (.params, .npz or safetensors) in either
 * order, or one .tar.gz or .zip that holds them. There MXNet's file names come first, and then the
 * content.
 */
object ModelFile {

  /** @param parameters the number of weight values that this node is the first to use */
  final case class Layer(name: String, operator: String, parameters: Long)

  /**
   * Both errors are NaN if the output's shape depends on the data, and differs.
   *
   * @param typical the root mean square of the differences, over that of the output in float32
   * @param largest the largest difference, over the largest size of the output in float32
   */
  final case class OutputError(output: String, typical: Double, largest: Double) {
    override def toString: String = "%s: typical error %.2f%%, largest %.2f%%"
      .formatLocal(java.util.Locale.ROOT, output, 100 * typical, 100 * largest)
  }

  private val logger = LoggerFactory.getLogger(classOf[ModelFile])

  /** Loads `<prefix>-symbol.json` and the latest `<prefix>-<epoch>.params`. */
  def fromPrefix(prefix: String): ModelFile =
    new ModelFile(fast.modelFromPrefix(notNull(prefix, "prefix"), -1))

  def fromPrefix(prefix: String, epoch: Int): ModelFile = {
    require(epoch >= 0, s"An epoch cannot be negative: $epoch")
    new ModelFile(fast.modelFromPrefix(notNull(prefix, "prefix"), epoch))
  }

  /** Also takes one folder. */
  @varargs def fromFiles(paths: String*): ModelFile =
    new ModelFile(fast.modelFromFiles(paths.toArray))

  @varargs def fromBytes(contents: Array[Byte]*): ModelFile =
    new ModelFile(fast.modelFromBytes(contents.toArray, null))

  /** Reads each stream to its end, and leaves it open. */
  @varargs def fromStreams(streams: InputStream*): ModelFile =
    fromBytes(streams.map(stream => Streams.readAll(notNull(stream, "A stream"))): _*)

  /** Reads from the class path, by names such as `models/resnet.zip`. */
  @varargs def fromResources(names: String*): ModelFile =
    fromNamed(names, names.map(readResource))

  /** An ONNX file finds its external weights by their names. */
  private[mxnet] def fromNamed(names: Seq[String], contents: Seq[Array[Byte]]): ModelFile =
    new ModelFile(fast.modelFromBytes(contents.toArray, names.toArray))

  /** A model of a graph and copies of its weights. */
  def fromSymbol(symbol: Symbol, weights: Map[String, NDArray]): ModelFile = {
    val (names, arrays) = weights.toVector.unzip
    new ModelFile(NativeResource.withHandles(arrays) { handles =>
      symbol.withHandle(fast.modelFromSymbol(_, names.toArray, handles))
    })
  }

  private def arraysOf(samples: java.util.Map[String, _]): Map[String, NDArray] = {
    val arrays = Map.newBuilder[String, NDArray]
    notNull(samples, "samples").keySet.forEach { name =>
      arrays += name -> ((samples.get(name): Any) match {
        case array: NDArray => array
        case array: org.apache.mxnet.javaapi.NDArray => array.nd
        case _ => throw new IllegalArgumentException(s"The samples of $name are no NDArray")
      })
    }
    arrays.result()
  }

  private def readResource(name: String): Array[Byte] = {
    val loaders = Iterator(Thread.currentThread.getContextClassLoader, getClass.getClassLoader)
    val streams = loaders.filter(_ != null).map(_.getResourceAsStream(name.stripPrefix("/")))
    val stream = streams.find(_ != null).getOrElse {
      throw new BadModelError(s"$name is not on the class path")
    }
    try Streams.readAll(stream)
    finally stream.close()
  }
}
