package org.apache.mxnet.optimizer

import org.apache.mxnet.optimizer.Fused.{Step, configure, zerosLike}
import org.apache.mxnet.{LRScheduler, NDArray, Optimizer}

/** Gradient descent. Without momentum, biases decay too. */
@SerialVersionUID(1L)
class SGD(
    val learningRate: Float = 0.01f,
    momentum: Float = 0.0f,
    wd: Float = 0.0001f,
    clipGradient: Float = 0f,
    lrScheduler: LRScheduler = null
) extends Optimizer with FusedOptimizer {
  def this(rate: Float, inertia: Float) = this(rate, inertia, clipGradient = 0f)
  def this(rate: Float) = this(rate, 0f)

  configure(learningRate, clipGradient, lrScheduler)

  override def update(index: Int, weight: NDArray, grad: NDArray, state: AnyRef): Unit = {
    val step = Step(nextStepRate(index, learningRate, lrScheduler), wd, rescaleGrad, clipGradient)
    if (state == null && momentum == 0) {
      step.copy(wd = getWdOfAnyName(index, wd)).descend(weight, grad)
    } else {
      step.copy(wd = getWd(index, wd)).run("sgd_mom_update", weight, grad, state, 1)(
        "momentum" -> momentum,
        "lazy_update" -> false
      )
    }
  }

  override def createState(index: Int, weight: NDArray): AnyRef =
    if (momentum == 0) null else zerosLike(weight)
}

/** Gradient descent with Nesterov's momentum. Without momentum it is [[SGD]]. */
@SerialVersionUID(1L)
class NAG(
    val learningRate: Float = 0.01f,
    momentum: Float = 0.0f,
    wd: Float = 0.0001f,
    clipGradient: Float = 0f,
    lrScheduler: LRScheduler = null
) extends Optimizer with FusedOptimizer {
  def this(rate: Float, inertia: Float) = this(rate, inertia, clipGradient = 0f)
  def this(rate: Float) = this(rate, 0f)

  configure(learningRate, clipGradient, lrScheduler)

  override def update(index: Int, weight: NDArray, grad: NDArray, state: AnyRef): Unit = {
    val step = Step(nextStepRate(index, learningRate, lrScheduler), wd, rescaleGrad, clipGradient)
    if (state == null && momentum == 0) {
      step.copy(wd = getWdOfAnyName(index, wd)).descend(weight, grad)
    } else {
      step.copy(wd = getWd(index, wd))
        .run("_jvm_nag_update", weight, grad, state, 1)("momentum" -> momentum)
    }
  }

  override def createState(index: Int, weight: NDArray): AnyRef =
    if (momentum == 0) null else zerosLike(weight)
}

/** Gradient descent that corrects for stale gradients, with strength `lamda`. */
@SerialVersionUID(1L)
class DCASGD(
    val learningRate: Float = 0.01f,
    momentum: Float = 0.0f,
    lamda: Float = 0.04f,
    wd: Float = 0.0f,
    clipGradient: Float = 0f,
    lrScheduler: LRScheduler = null
) extends Optimizer with FusedOptimizer {
  configure(learningRate, clipGradient, lrScheduler)

  override def update(index: Int, weight: NDArray, grad: NDArray, state: AnyRef): Unit = {
    val rate = nextStepRate(index, learningRate, lrScheduler)
    val step = Step(rate, getWd(index, wd), rescaleGrad, clipGradient)
    if (momentum == 0) step.run("_jvm_dcasgd_update", weight, grad, state, 1)("lamda" -> lamda)
    else {
      step.run("_jvm_dcasgd_mom_update", weight, grad, state, 2)(
        "lamda" -> lamda,
        "momentum" -> momentum
      )
    }
  }

  /** The momentum, or null without one, and the previous weight. */
  override def createState(index: Int, weight: NDArray): (NDArray, NDArray) =
    (if (momentum == 0) null else zerosLike(weight), weight.copy())

  override def deserializeState(bytes: Array[Byte]): AnyRef = super.deserializeState(bytes) match {
    case previous: NDArray => (null, previous)
    case state => state
  }
}

/**
 * Langevin dynamics: half a gradient step, plus noise.
 *
 * @param rescaleGradient unless it is 1, the factor on gradients in place of the batch size's
 */
@SerialVersionUID(1L)
class SGLD(
    val learningRate: Float = 0.01f,
    rescaleGradient: Float = 1.0f,
    wd: Float = 0.0001f,
    clipGradient: Float = 0f,
    lrScheduler: LRScheduler = null
) extends Optimizer with FusedOptimizer {
  configure(learningRate, clipGradient, lrScheduler)
  fixGradientScale(rescaleGradient)

  override def update(index: Int, weight: NDArray, grad: NDArray, state: AnyRef): Unit = {
    val rate = nextStepRate(index, learningRate, lrScheduler)
    Step(rate, getWdOfAnyName(index, wd), gradientScale, clipGradient)
      .run("_jvm_sgld_update", weight, grad, null, 0)()
  }

  override def createState(index: Int, weight: NDArray): AnyRef = null
}
