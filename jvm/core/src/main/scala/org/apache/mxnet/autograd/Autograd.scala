package org.apache.mxnet

import org.apache.mxnet.Base.{fast, notNull}
import org.apache.mxnet.NativeResource.withHandles

/**
 * Gradients of calls on arrays. The modes belong to the calling thread.
 * {{{
 * x.attachGrad()
 * Autograd.record(x * x).backward()
 * println(x.grad)
 * }}}
 */
object Autograd {

  /** Records the calls in `body`, whose layers behave as in training. */
  def record[A](body: => A): A = recording(on = true)(training(on = true)(body))

  /** Runs `body` without recording, and its layers as in inference. */
  def pause[A](body: => A): A = recording(on = false)(training(on = false)(body))

  /** Says whether layers such as dropout and batch normalization train within `body`. */
  def training[A](on: Boolean)(body: => A): A = switched(fast.setTraining, on)(body)

  def isRecording: Boolean = fast.isRecording()
  def isTraining: Boolean = fast.isTraining()

  /**
   * Fills the `grad` of each array that `heads` were computed from.
   *
   * @param headGrads one for each head, or none for ones
   * @param retainGraph keeps the recorded steps for another pass
   */
  def backward(
      heads: Seq[NDArray],
      headGrads: Seq[NDArray] = Nil,
      retainGraph: Boolean = false
  ): Unit = {
    val _ = run(heads, headGrads, Nil, retainGraph)
  }

  /** The gradient of the sum of `head`, as a new array. While recording, it has a gradient too. */
  def grad(head: NDArray, variable: NDArray): NDArray = grads(List(head), List(variable)).head

  /** As `grad`, with the parameters of `backward`. It leaves each variable's own `grad` alone. */
  def grads(
      heads: Seq[NDArray],
      variables: Seq[NDArray],
      headGrads: Seq[NDArray] = Nil,
      retainGraph: Boolean = false
  ): IndexedSeq[NDArray] = {
    require(notNull(variables, "variables").nonEmpty, "Give at least one variable")
    run(heads, headGrads, variables, retainGraph)
  }

  private def run(
      heads: Seq[NDArray],
      headGrads: Seq[NDArray],
      variables: Seq[NDArray],
      retains: Boolean
  ) = {
    val records = variables.nonEmpty && isRecording
    withHandles(notNull(heads, "heads")) { heads =>
      withHandles(notNull(headGrads, "headGrads")) { headGrads =>
        withHandles(variables)(fast.backward(heads, headGrads, _, retains || records, records))
      }
    }.toVector.map(NDArray.own)
  }

  private[mxnet] def recording[A](on: Boolean)(body: => A): A =
    switched(fast.setRecording, on)(body)

  private def switched[A](set: Boolean => Boolean, on: Boolean)(body: => A): A = {
    val former = set(on)
    try body
    finally { val _ = set(former) }
  }
}
