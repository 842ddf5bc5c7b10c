package org.apache.mxnet.infer

import java.util.concurrent.{ExecutorService, ForkJoinPool}

import org.apache.mxnet.Base.notNull
import org.apache.mxnet.module.Module
import org.apache.mxnet.{Context, CrossVersion, DType, DataDesc, NDArray, ResourceScope, Shape}

trait PredictBase {

  /** Runs one sample, given as a flat Float or Double array for each input. */
  def predict[T](input: collection.IndexedSeq[Array[T]]): IndexedSeq[Array[T]]

  /** Runs a batch of any size. The caller owns the results. */
  def predictWithNDArray(input: collection.IndexedSeq[NDArray]): IndexedSeq[NDArray]

  /** The outputs' names, and their shapes for the descriptors. What depends on the data is -1. */
  def outputShapes: IndexedSeq[(String, Shape)]
}

/** Stock's way onto its one inference thread. Here any thread will do, so work runs where it is. */
trait MXNetHandler {
  def execute[T](f: => T): T
  val executor: ExecutorService
}

private[infer] object CallingThread extends MXNetHandler {
  override def execute[T](f: => T): T = f
  override val executor: ExecutorService = ForkJoinPool.commonPool()
}

/**
 * Runs a trained model. Any number of threads may call it at once, and they share its weights.
 *
 * A call stops early if its thread is interrupted, or at a [[Deadline]].
 *
 * It belongs to no `ResourceScope`: `close` frees it. `Predictor.builder()` offers more sources
 * and options than the constructor does.
 */
class Predictor private[infer] (
    model: CompiledModel,
    descriptors: IndexedSeq[DataDesc],
    protected val contexts: Array[Context],
    checkpointPrefix: Option[String],
    protected val epoch: Option[Int]
) extends PredictBase
    with AutoCloseable {

  /**
   * Loads `<modelPathPrefix>-symbol.json` and the weights of `epoch`, or the latest for None.
   * Labels and recurrent start states that are not among the inputs are zeros.
   */
  def this(
      modelPathPrefix: String,
      inputDescriptors: collection.IndexedSeq[DataDesc],
      contexts: Array[Context] = Context.cpu(),
      epoch: Option[Int] = Some(0)
  ) = this(
    Predictor.compile(modelPathPrefix, inputDescriptors.toVector, contexts, epoch)(_ => Nil),
    inputDescriptors.toVector,
    contexts,
    Some(modelPathPrefix),
    epoch
  )

  protected val inputDescriptors: IndexedSeq[DataDesc] = descriptors

  private val places = descriptors.map(_.name).zipWithIndex.reverse.toMap
  private val knownNames = places.keySet ++ model.inputNames

  /** For each input that the outputs need, its place among the descriptors. */
  private val needed = model.inputNames.map(places.getOrElse(_, -1)).toArray

  private val batching =
    try Batching.of(descriptors)(inputs => model.outputShapes(neededOf(inputs).map(_.shape)))
    catch {
      case failure: Throwable =>
        model.dispose()
        throw failure
    }

  private val sampleSizes = batching.descriptors.map(batching.shapeOf(_, 1).product).toArray
  private val isAllFloat32 = descriptors.forall(_.dtype == DType.Float32)
  private lazy val packedSampleShapes = packedShapes(1)

  protected[infer] var batchIndex: Int = batching.axis
  protected[infer] var batchSize: Int = batching.size
  protected[infer] var iDescriptors: IndexedSeq[DataDesc] = batching.descriptors
  protected[infer] val mxNetHandler: MXNetHandler = CallingThread

  /**
   * The checkpoint as a bound module, for subclasses. It is a second copy, which predictions do
   * not use.
   */
  protected[infer] lazy val mod: Module = ResourceScope.within(null) {
    require(checkpointPrefix.isDefined && epoch.isDefined, "mod needs a prefix and an epoch")
    val names = descriptors.map(_.name)
    val module =
      Module.loadCheckpoint(checkpointPrefix.get, epoch.get, false, names, Vector.empty, contexts)
    module.bind(batching.descriptors, forTraining = false)
    module
  }

  /** The inputs that the outputs depend on. */
  def inputNames: IndexedSeq[String] = model.inputNames
  def outputNames: IndexedSeq[String] = model.outputNames

  override def outputShapes: IndexedSeq[(String, Shape)] = {
    requireDescriptors()
    outputNames.zip(model.outputShapes(neededOf(batching.descriptors).map(_.shape)))
  }

  /** How many classes the model finds, if it is a detector whose graph tells that. */
  private[infer] def detectedClasses: Option[Int] =
    model.detectedClasses(neededOf(batching.descriptors).map(_.shape))

  /** The outputs' names and shapes, for inputs of the given shapes. */
  def outputShapesFor(inputShapes: Map[String, Shape]): IndexedSeq[(String, Shape)] =
    outputNames.zip(model.outputShapes(inOrder(inputShapes)))

  /**
   * The steps that the latest call ran, for people to read. Each line has a node, what computes it,
   * its shapes and perhaps `unfused: REASON`, between tabs. The wording may change.
   */
  def describePlan(): String = model.plan

  override def predict[T](input: collection.IndexedSeq[Array[T]]): IndexedSeq[Array[T]] = {
    val outputs: IndexedSeq[AnyRef] =
      if (input.forall(_.isInstanceOf[Array[Float]])) {
        predictFloats(input.asInstanceOf[collection.IndexedSeq[Array[Float]]].toArray, 1).toVector
      } else {
        require(
          input.forall(_.isInstanceOf[Array[Double]]),
          "predict takes arrays of Float or Double"
        )
        val doubles = input.asInstanceOf[collection.IndexedSeq[Array[Double]]].toArray
        viaArrays(doubles, 1)(_.set(_))(_.toFloat64Array)
      }
    outputs.asInstanceOf[IndexedSeq[Array[T]]]
  }

  /** As `predict`, for as many samples as the flat arrays hold. */
  def predictBatch(input: collection.IndexedSeq[Array[Float]]): IndexedSeq[Array[Float]] =
    predictFloatBatch(input.toArray).toVector

  private[infer] def predictFloatBatch(input: Array[Array[Float]]): Array[Array[Float]] = {
    requireCount(input.length)
    predictFloats(input, (notNull(input(0), "An input").length / sampleSizes(0).max(1)).max(1))
  }

  private[infer] def predictFloats(input: Array[Array[Float]], samples: Int): Array[Array[Float]] =
    if (isAllFloat32) {
      requireSamples(input, samples)
      val shapes = if (samples == 1) packedSampleShapes else packedShapes(samples)
      model.runFloats(needed.map(input(_)), shapes)
    } else viaArrays(input, samples)(_.set(_))(_.toArray).toArray

  private def viaArrays[A <: AnyRef](input: Array[A], samples: Int)(write: (NDArray, A) => Any)(
      read: NDArray => A
  ): IndexedSeq[A] = ResourceScope.using() {
    requireSamples(input, samples)
    val arrays = batching.descriptors.zip(input).map { case (descriptor, values) =>
      NDArray.filled(
        batching.shapeOf(descriptor, samples),
        Context.cpu(),
        descriptor.dtype
      )(write(_, values))
    }
    model.run(neededOf(arrays)).map(read)
  }

  /** The other axes must match the descriptors, unless `mxnet.disableShapeCheck` is true. */
  override def predictWithNDArray(inputBatch: collection.IndexedSeq[NDArray]): IndexedSeq[NDArray] =
    ResourceScope.using() {
      requireCount(inputBatch.length)
      val batches = batching.descriptors.zip(inputBatch).map { case (descriptor, array) =>
        val shape = notNull(array, descriptor.name).shape
        val isSample = batching.isAdded && shape.length == descriptor.shape.length - 1
        conformed(descriptor.name, if (isSample) array.reshape(Shape(1) ++ shape) else array)
      }
      if (!java.lang.Boolean.getBoolean("mxnet.disableShapeCheck"))
        requireShapes(batches.map(_.shape))
      model.run(neededOf(batches))
    }

  /** Runs inputs of any shapes that the model accepts. The caller owns the results, which are in order. */
  def run(inputs: Map[String, NDArray]): Map[String, NDArray] =
    CrossVersion.orderedMap(outputNames.zip(runInOrder(inputs, None)))

  /** Starts a call whose inputs are JVM arrays or NIO buffers. */
  def request(): Request = new Request(this)

  private[infer] def runInOrder(
      inputs: Map[String, NDArray],
      seed: Option[Long]
  ): IndexedSeq[NDArray] = ResourceScope.using() {
    val arrays = inputs.map { case (name, array) => name -> conformed(name, notNull(array, name)) }
    model.run(inOrder(arrays), seed)
  }

  /** Frees the model. Calls that are running finish, and later ones throw. */
  override def close(): Unit = model.dispose()

  private def conformed(name: String, array: NDArray): NDArray =
    places.get(name).map(descriptors(_).dtype).filter(_ != array.dtype).fold(array)(array.asType)

  private def neededOf[A](all: IndexedSeq[A]): Seq[A] = needed.toVector.map(all)

  private def inOrder[A](byName: Map[String, A]): Seq[A] = {
    def expected = s"The model takes ${inputNames.mkString(", ")}"
    for (name <- byName.keys) require(knownNames(name), s"$expected, and no $name")
    inputNames.map(name =>
      byName.getOrElse(name, throw new IllegalArgumentException(s"$expected: $name is missing"))
    )
  }

  private def packedShapes(samples: Int): Array[Long] =
    CompiledModel.pack(neededOf(batching.descriptors).map(batching.shapeOf(_, samples)))

  private def requireDescriptors(): Unit =
    require(
      descriptors.nonEmpty,
      "This needs the inputs' shapes. Give them to the builder, or use run or request."
    )

  private def requireCount(count: Int): Unit = {
    requireDescriptors()
    require(
      count == descriptors.length,
      s"The model takes ${descriptors.length} inputs, not $count"
    )
  }

  private def requireSamples(input: Array[_ <: AnyRef], samples: Int): Unit = {
    requireCount(input.length)
    for (index <- sampleSizes.indices) {
      val length = java.lang.reflect.Array.getLength(notNull(input(index), "An input"))
      require(
        length == sampleSizes(index).toLong * samples,
        s"A sample of ${descriptors(index)} has ${sampleSizes(index)} values, but $length were given"
      )
    }
  }

  private def requireShapes(shapes: IndexedSeq[Shape]): Unit =
    for ((descriptor, shape) <- batching.descriptors.zip(shapes)) {
      require(
        shape.length == descriptor.shape.length &&
          shape == batching.shapeOf(descriptor, shapes.head(batching.axis)),
        s"Shape $shape does not fit $descriptor. Only the batch size may differ, for all inputs alike."
      )
    }
}

object Predictor {
  def builder(): PredictorBuilder[Predictor] = new PredictorBuilder(predictor => predictor)

  /** @param outputsOf the outputs to compute, or none for the graph's own */
  private[infer] def compile(
      prefix: String,
      descriptors: IndexedSeq[DataDesc],
      contexts: Array[Context],
      epoch: Option[Int]
  )(outputsOf: ModelFile => Seq[String]): CompiledModel = ResourceScope.using() {
    require(descriptors.nonEmpty, "There must be at least one input descriptor")
    // The engine refuses a device that it cannot compute on, and names the alternative.
    contexts.foreach(NDArray.zeros(_, 1))
    val file = epoch.fold(ModelFile.fromPrefix(prefix))(ModelFile.fromPrefix(prefix, _))
    CompiledModel(
      file,
      descriptors.map(_.name),
      outputsOf(file),
      zeroStates = true,
      clampIds = false,
      threads = 0,
      precision = None
    )
  }
}
