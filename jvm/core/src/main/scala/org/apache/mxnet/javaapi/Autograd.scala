package org.apache.mxnet.javaapi

import java.util.function.Supplier

import scala.annotation.varargs

import org.apache.mxnet

/** [[org.apache.mxnet.Autograd]] for Java callers. */
object Autograd {
  def record[A](body: Supplier[A]): A = mxnet.Autograd.record(body.get)
  def pause[A](body: Supplier[A]): A = mxnet.Autograd.pause(body.get)
  def training[A](on: Boolean, body: Supplier[A]): A = mxnet.Autograd.training(on)(body.get)
  def isRecording: Boolean = mxnet.Autograd.isRecording
  def isTraining: Boolean = mxnet.Autograd.isTraining
  def grad(head: NDArray, variable: NDArray): NDArray = mxnet.Autograd.grad(head.nd, variable.nd)
}

/** [[org.apache.mxnet.Block]] for Java callers. A `Trainer` takes its `block`. */
final class Block(val block: mxnet.Block) extends AutoCloseable {
  @varargs def apply(inputs: NDArray*): NDArray = block(inputs.map(_.nd): _*)
  @varargs def outputs(inputs: NDArray*): Array[NDArray] =
    block.outputs(inputs.map(_.nd): _*).map(new NDArray(_))
  def inputNames: java.util.List[String] = java.util.Arrays.asList(block.inputNames: _*)
  def parameter(name: String): NDArray = block.parameters(name)
  def save(prefix: String, epoch: Int): Unit = block.save(prefix, epoch)
  override def close(): Unit = block.close()
}

object Block {
  @varargs def fromPrefix(prefix: String, outputs: String*): Block =
    new Block(mxnet.Block.fromPrefix(prefix, outputs: _*))
}
