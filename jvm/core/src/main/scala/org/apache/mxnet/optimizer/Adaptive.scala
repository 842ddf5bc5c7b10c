package org.apache.mxnet.optimizer

import org.apache.mxnet.optimizer.Fused.{SchedulerKey, Step, configure, zerosLike}
import org.apache.mxnet.{LRScheduler, NDArray, Optimizer, StepCounts}

/**
 * Adam, with weight decay outside the moments.
 *
 * @param decayFactor multiplies `beta1` at each step
 */
@SerialVersionUID(1L)
class Adam(
    val learningRate: Float = 0.002f,
    beta1: Float = 0.9f,
    beta2: Float = 0.999f,
    epsilon: Float = 1e-8f,
    decayFactor: Float = 1.0f,
    wd: Float = 0.0f,
    clipGradient: Float = 0f,
    lrScheduler: LRScheduler = null
) extends Optimizer with FusedOptimizer {
  def this(rate: Float) = this(rate, clipGradient = 0f)

  configure(learningRate, clipGradient, lrScheduler)

  /** Finished steps, counted for all indices at once. */
  protected var time: Int = 0

  /** The index whose updates advance `time`: the first one updated since a state was made. */
  protected var timeFirstIndex: Option[Int] = None

  override def update(index: Int, weight: NDArray, grad: NDArray, state: AnyRef): Unit = {
    if (timeFirstIndex.isEmpty) {
      timeFirstIndex = Some(index)
      time = 0
    } else if (timeFirstIndex.contains(index)) time += 1
    val rate = nextStepRate(index, learningRate, lrScheduler)
    def power(base: Float, exponent: Int) = math.pow(base.toDouble, exponent.toDouble)
    val correction = math.sqrt(1 - power(beta2, time + 1)) / (1 - power(beta1, time + 1))
    val step = Step(rate, getWd(index, wd), rescaleGrad, clipGradient)
    step.run("_jvm_adam_update", weight, grad, state, 2)(
      "beta1" -> (beta1 * power(decayFactor, time)).toFloat,
      "beta2" -> beta2,
      "epsilon" -> epsilon,
      "step_size" -> (rate * correction).toFloat
    )
  }

  /** The mean and the variance. */
  override def createState(index: Int, weight: NDArray): (NDArray, NDArray) = {
    timeFirstIndex = None
    (zerosLike(weight), zerosLike(weight))
  }

  override private[mxnet] def countedSteps: StepCounts =
    super.countedSteps.copy(own = time :: timeFirstIndex.toList)

  override private[mxnet] def resumeCounting(counts: StepCounts): Unit = {
    super.resumeCounting(counts)
    time = counts.own.headOption.getOrElse(0)
    timeFirstIndex = counts.own.lift(1)
  }
}

/** AdaGrad. Gradients are scaled by `rescaleGradient` alone, and so not by the batch size. */
@SerialVersionUID(1L)
class AdaGrad(
    val learningRate: Float = 0.05f,
    rescaleGradient: Float = 1.0f,
    epsilon: Float = 1e-7f,
    wd: Float = 0.0f
) extends Optimizer with FusedOptimizer {
  def this(rate: Float) = this(rate, wd = 0f)

  override def update(index: Int, weight: NDArray, grad: NDArray, state: AnyRef): Unit =
    Step(getLr(index, learningRate), getWdOfAnyName(index, wd), rescaleGradient, 0)
      .run("_jvm_adagrad_update", weight, grad, state, 1)("epsilon" -> epsilon)

  /** The sum of squared gradients. */
  override def createState(index: Int, weight: NDArray): NDArray = zerosLike(weight)
}

/**
 * AdaDelta, whose learning rate is 1.
 *
 * @param rescaleGradient unless it is 1, the factor on gradients in place of the batch size's
 */
@SerialVersionUID(1L)
class AdaDelta(
    rho: Float = 0.05f,
    rescaleGradient: Float = 1.0f,
    epsilon: Float = 1e-8f,
    wd: Float = 0.0f,
    clipGradient: Float = 0f
) extends Optimizer with FusedOptimizer {
  configure(1, clipGradient, null)
  fixGradientScale(rescaleGradient)

  override def update(index: Int, weight: NDArray, grad: NDArray, state: AnyRef): Unit =
    Step(getLr(index, 1), getWdOfAnyName(index, wd), gradientScale, clipGradient)
      .run("_jvm_adadelta_update", weight, grad, state, 2)("rho" -> rho, "epsilon" -> epsilon)

  /** The running means of squared gradients and of squared steps. */
  override def createState(index: Int, weight: NDArray): (NDArray, NDArray) =
    (zerosLike(weight), zerosLike(weight))
}

/**
 * Centred RMSProp with momentum `gamma2`.
 *
 * @param rescaleGradient unless it is 1, the factor on gradients in place of the batch size's
 */
@SerialVersionUID(1L)
class RMSProp(
    val learningRate: Float = 0.002f,
    rescaleGradient: Float = 1.0f,
    gamma1: Float = 0.95f,
    gamma2: Float = 0.9f,
    wd: Float = 0.0f,
    lrScheduler: LRScheduler = null,
    clipGradient: Float = 0f
) extends Optimizer with FusedOptimizer {
  def this(rate: Float) = this(rate, clipGradient = 0f)

  configure(learningRate, clipGradient, lrScheduler)
  fixGradientScale(rescaleGradient)
  if (lrScheduler != null) spareSettings(SchedulerKey) = lrScheduler

  private def schedule = spareSettings.get(SchedulerKey).map(_.asInstanceOf[LRScheduler])

  override private[mxnet] def heldSchedulers: List[LRScheduler] =
    (super.heldSchedulers ++ schedule).distinct

  override def update(index: Int, weight: NDArray, grad: NDArray, state: AnyRef): Unit = {
    val rate = nextStepRate(index, learningRate, schedule.orNull)
    Step(rate, getWd(index, wd), gradientScale, clipGradient)
      .run("_jvm_rmsprop_update", weight, grad, state, 3)("gamma1" -> gamma1, "gamma2" -> gamma2)
  }

  /** The running means of squared gradients and of gradients, and the last step. */
  override def createState(index: Int, weight: NDArray): (NDArray, NDArray, NDArray) =
    (zerosLike(weight), zerosLike(weight), zerosLike(weight))
}
