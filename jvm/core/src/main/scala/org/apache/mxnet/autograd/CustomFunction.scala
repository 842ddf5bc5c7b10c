package org.apache.mxnet

import scala.annotation.varargs

import org.apache.mxnet.Base.{fast, notNull}
import org.apache.mxnet.NativeResource.withHandles

/** A step whose gradient you write. Neither of its methods is recorded. */
abstract class CustomFunction {
  def forward(inputs: Array[NDArray]): Array[NDArray]

  /**
   * A gradient for each input, or null for zeros. The inputs and outputs are as they were in
   * `forward`, and all arrays are disposed of afterwards.
   */
  def backward(
      inputs: Array[NDArray],
      outputs: Array[NDArray],
      headGrads: Array[NDArray]
  ): Array[NDArray]

  @varargs final def apply(inputs: NDArray*): Array[NDArray] = {
    val results =
      notNull(Autograd.recording(on = false)(forward(inputs.toArray)), "The result of forward")
    if (!Autograd.isRecording) results
    else {
      val outputs = results.map(notNull(_, "An output").detach())
      withHandles(inputs)(inputs =>
        withHandles(outputs.toVector)(fast.recordFunction(this, inputs, _))
      )
      outputs
    }
  }

  private[mxnet] final def backwardEntry(
      inputs: Array[Long],
      outputs: Array[Long],
      heads: Array[Long],
      targets: Array[Long]
  ): Unit =
    ResourceScope.using() {
      def own(handles: Array[Long]) = handles.map(NDArray.wrap(_, writable = true))
      val gradients = own(targets)
      val found = notNull(backward(own(inputs), own(outputs), own(heads)), "The result of backward")
      require(
        found.length == targets.length,
        s"backward gave ${found.length} gradients for ${targets.length} inputs"
      )
      for ((gradient, target) <- found.zip(gradients) if gradient != null) target.set(gradient)
    }
}
