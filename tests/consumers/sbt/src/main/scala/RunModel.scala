import scala.io.Source
import scala.util.Using

import org.apache.mxnet.infer.Predictor
import org.apache.mxnet.{DType, DataDesc, NDArray, ResourceScope, Shape}

/** Runs the model in `folder` through stock's API, and fails unless it gives MXNet's scores. */
@main def runModel(folder: String): Unit = ResourceScope.using() {
  val shape = Shape(1, 3, 24, 24)
  val data = NDArray.array(Array.tabulate(shape.product)(i => (i * 37 % 101).toFloat), shape) / 50f - 1f
  val inputs = Vector(DataDesc("data", shape, DType.Float32, "NCHW"))
  val scores = new Predictor(s"$folder/small", inputs).predictWithNDArray(Vector(data)).head.toArray
  val expected = Using.resource(Source.fromFile(s"$folder/scores.txt"))(_.getLines().toVector)
  assert(scores.corresponds(expected)((got, want) => (got - want.toFloat).abs <= 1e-4), scores.toList)
  println("scores match on Scala 3")
}
