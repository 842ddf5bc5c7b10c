package org.apache.mxnet.bench

import org.apache.mxnet._
import org.apache.mxnet.infer.ModelFile
import org.apache.mxnet.infer.javaapi.Predictor
import org.apache.mxnet.io.NDArrayIter
import org.apache.mxnet.module.{FitParams, Module}
import org.apache.mxnet.optimizer.SGD

/** Something to time. One that peers run too mirrors its namesake in `bench/peers.py`. */
final class Workload(body: () => Any, resources: AutoCloseable*) extends AutoCloseable {
  def run(): Unit = { val _ = body() }
  override def close(): Unit = resources.foreach(_.close())
}

object Workload {
  private val Side = 4096
  private val EpochImages = 12800

  def apply(request: List[String]): Workload = request match {
    case ("predict" | "held") :: prefix :: specs => predict(prefix, specs)(_ => ())
    case ("callers" | "memory" | "cancel") :: _ :: work => apply(work)
    case "leak" :: work => apply(work)
    case List("record", prefix, file, input) => predict(prefix, List(input))(save(file, _))
    case List("quantize", prefix, input, out) => quantize(prefix, input, out)
    case List("train", prefix, input) => train(prefix, parseInput(input)._2)
    case List("epoch", symbol) => epoch(symbol)
    case List("array", operation) => array(operation, Side)
    case List("label", prefix, photo) => Labelling.onGarret(prefix, photo)
    case List("label-on-onnxruntime", prefix, photo, threads) =>
      Labelling.onOnnxRuntime(prefix, photo, threads.toInt)
    case List("dot") => array("dot", 1024)
    case _ => throw new IllegalArgumentException(s"There is no workload $request")
  }

  /** Reads a specification such as `data=1,3,224,224`. */
  private def parseInput(text: String): (String, Shape) = {
    val (name, sizes) = text.span(_ != '=')
    name -> Shape(sizes.drop(1).split(',').map(_.toInt).toIndexedSeq: _*)
  }

  private def uniform(shape: Shape): Array[Float] = {
    val random = new java.util.Random(0)
    Array.fill(shape.product)(2 * random.nextFloat() - 1)
  }

  private def uniformArray(shape: Shape): NDArray = NDArray.array(uniform(shape), shape)

  /** Random inputs for the specifications, or those in a file, by default the model's own. */
  private def inputs(prefix: String, specs: List[String]): List[(String, Shape, Array[Float])] =
    if (specs.exists(!_.endsWith(".params"))) {
      specs.map(parseInput).map { case (name, shape) => (name, shape, uniform(shape)) }
    } else {
      val stored = NDArray.load2Map(specs.headOption.getOrElse(s"$prefix-inputs.params")).toList
      try stored.map { case (name, array) => (name, array.shape, array.toArray) }
      finally stored.foreach(_._2.dispose())
    }

  private def predict(prefix: String, specs: List[String])(
      use: Array[Array[Float]] => Unit
  ): Workload = {
    val (names, shapes, values) = inputs(prefix, specs).unzip3
    val builder = names.zip(shapes).foldLeft(Predictor.builder().fromPrefix(prefix)) {
      case (builder, (name, shape)) => builder.input(name, shape.toVector: _*)
    }
    val (predictor, data) = (builder.build(), values.toArray)
    new Workload(() => use(predictor.predictBatch(data)), predictor)
  }

  private def save(file: String, outputs: Array[Array[Float]]): Unit = {
    val arrays = outputs.map(output => NDArray.array(output, Shape(output.length)))
    try NDArray.save(file, arrays.toList)
    finally arrays.foreach(_.dispose())
  }

  private def quantize(prefix: String, input: String, out: String): Workload =
    new Workload(() =>
      ResourceScope.using() {
        val samples = inputs(prefix, List(input)).map { case (name, shape, values) =>
          name -> NDArray.array(values, shape)
        }
        ModelFile.fromPrefix(prefix).quantize(samples.toMap).save(out)
      }
    )

  private def train(prefix: String, shape: Shape): Workload = {
    val (net, weights, states) = Model.loadCheckpoint(prefix, 0)
    val bound = net.simpleBind(Context.cpu(), "null", Map("data" -> shape))
    val gradients = weights.map { case (name, weight) => name -> NDArray.zeros(weight.shape) }
    val executor =
      net.bind(Context.cpu(), bound.argDict, gradients, "write", bound.auxDict, null, null)
    executor.copyParamsFrom(weights, states)
    val (data, head) = (uniform(shape), uniformArray(executor.outputs(0).shape))
    def pass(): Array[Float] = {
      executor.argDict("data").set(data)
      executor.forward(isTrain = true)
      executor.backward(head)
      executor.outputs(0).toArray
    }
    new Workload(() => pass(), executor, bound)
  }

  private def epoch(symbol: String): Workload = {
    val labels = NDArray.array(Array.tabulate(EpochImages)(_ % 10f), Shape(EpochImages))
    val images = new NDArrayIter(
      IndexedSeq(uniformArray(Shape(EpochImages, 1, 28, 28))),
      IndexedSeq(labels),
      dataBatchSize = 64,
      labelName = "softmax_label"
    )
    val module = new Module(Symbol.load(symbol))
    val optimizer = new SGD(learningRate = 0.01f, momentum = 0.9f)
    new Workload(() => module.fit(images, None, 1, new FitParams().setOptimizer(optimizer)))
  }

  private def array(operation: String, side: Int): Workload = {
    val (a, b) = (uniformArray(Shape(side, side)), uniformArray(Shape(side, side)))
    val row = uniformArray(Shape(1, side))
    def result(): NDArray = operation match {
      case "add" => a + b
      case "relu" => NDArray.relu(a)
      case "exp" => NDArray.exp(a)
      case "broadcast_add" => NDArray.broadcast_add(a, row)
      case "sum" => NDArray.sum(a)
      case "sum_rows" => NDArray.sum(Map("axis" -> 1))(a)
      case "sum_columns" => NDArray.sum(Map("axis" -> 0))(a)
      case "transpose" => NDArray.transpose(a)
      case "dot" => NDArray.dot(a, b)
    }
    new Workload(() => result().dispose(), a, b, row)
  }
}
