package dev.garret.examples.training

import scala.collection.mutable

import dev.garret.examples.Command
import org.apache.mxnet._
import org.apache.mxnet.io.NDArrayIter
import org.apache.mxnet.module.{FitParams, Module}
import org.apache.mxnet.optimizer.Adam

/** Writes the activation x * sigmoid(beta * x) in Scala, and trains a network that uses it. */
object CustomOperator {
  final class Swish(beta: Float) extends CustomOp {
    override def forward(
        isTrain: Boolean,
        req: Array[String],
        inData: Array[NDArray],
        outData: Array[NDArray],
        aux: Array[NDArray]
    ): Unit = ResourceScope.using() {
      assign(outData(0), req(0), inData(0) * gate(inData(0)))
    }

    override def backward(
        req: Array[String],
        outGrad: Array[NDArray],
        inData: Array[NDArray],
        outData: Array[NDArray],
        inGrad: Array[NDArray],
        aux: Array[NDArray]
    ): Unit = ResourceScope.using() {
      val (open, scaled) = (gate(inData(0)), outData(0) * beta)
      assign(inGrad(0), req(0), outGrad(0) * (open + scaled - scaled * open))
    }

    private def gate(x: NDArray): NDArray = NDArray.api.sigmoid(x * beta).head
  }

  /** The defaults suit an operator with one input, and one output of the same shape. */
  final class SwishProp extends CustomOpProp(needTopGrad = true) {
    override def createOperator(
        ctx: String,
        inShapes: Array[Array[Int]],
        inDtypes: Array[Int]
    ): CustomOp = new Swish(kwargs.getOrElse("beta", "1").toFloat)
  }

  def main(args: Array[String]): Unit = Command.run {
    println(Command.format("Accuracy: %.3f", train()))
  }

  /** Learns whether a point's two coordinates have the same sign, and returns the accuracy. */
  def train(): Float = ResourceScope.using() {
    Operator.register("swish", new SwishProp)
    val hidden = Symbol.api.FullyConnected(Some(Symbol.Variable("data")), num_hidden = 16)
    val active = Symbol.api.Custom("swish", mutable.Map[String, Any]("data" -> hidden, "beta" -> 2))
    val scores = Symbol.api.FullyConnected(Some(active), num_hidden = 2)
    val module = new Module(Symbol.api.SoftmaxOutput(Some(scores), name = "softmax"))

    Random.seed(1)
    val points = Random.uniform(-1, 1, Shape(1000, 2))
    val sameSign = NDArray.api.prod(points, Some(Shape(1))).head > 0f
    val data = new NDArrayIter(Vector(points), Vector(sameSign), 50, labelName = "softmax_label")
    module.fit(
      data,
      None,
      10,
      new FitParams().setInitializer(new Xavier()).setOptimizer(new Adam(0.02f))
    )
    module.score(data, new Accuracy).get._2.head
  }
}
