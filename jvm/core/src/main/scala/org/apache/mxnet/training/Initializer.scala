package org.apache.mxnet

/** Gives a parameter its first values, choosing the method by the parameter's name. */
@SerialVersionUID(1L)
abstract class Initializer extends Serializable {
  def apply(name: String, arr: NDArray): Unit =
    if (name.startsWith("upsampling")) initBilinear(name, arr)
    else if (name.endsWith("bias")) initBias(name, arr)
    else if (name.endsWith("gamma")) initGamma(name, arr)
    else if (name.endsWith("beta")) initBeta(name, arr)
    else if (name.endsWith("weight")) initWeight(name, arr)
    else if (List("moving_mean", "moving_var", "moving_avg").exists(name.endsWith))
      initZero(name, arr)
    else initDefault(name, arr)

  protected def initBilinear(name: String, arr: NDArray): Unit = {
    val shape = arr.shape
    require(shape.length == 4, s"The bilinear kernel $name needs four axes, not shape $shape")
    val (height, width) = (shape(2), shape(3))
    val half = width / 2f
    val centre = (2 * half - 1 - half % 2) / (2 * half)
    def tent(position: Int) = 1 - math.abs(position / half - centre)
    arr.set(Array.tabulate(arr.size)(at => tent(at % width) * tent(at / width % height)))
  }

  protected def initZero(name: String, arr: NDArray): Unit = arr.set(0f)
  protected def initBias(name: String, arr: NDArray): Unit = arr.set(0f)
  protected def initGamma(name: String, arr: NDArray): Unit = arr.set(1f)
  protected def initBeta(name: String, arr: NDArray): Unit = arr.set(0f)
  protected def initWeight(name: String, arr: NDArray): Unit

  protected def initDefault(name: String, arr: NDArray): Unit = throw new IllegalArgumentException(
    s"No rule initializes $name. A parameter's name must end in weight, bias, gamma or beta; " +
      "if this is an input, list it among the data or label names"
  )
}

/** Uses the initializer of the first regular expression that is found in the name. */
@SerialVersionUID(1L)
class Mixed(protected val patterns: List[String], protected val initializers: List[Initializer])
    extends Initializer {
  require(
    patterns.length == initializers.length,
    s"There are ${patterns.length} patterns for ${initializers.length} initializers"
  )
  private val expressions = patterns.map(_.r)

  override def apply(name: String, arr: NDArray): Unit = {
    val first = expressions.indexWhere(_.findFirstIn(name).isDefined)
    require(first >= 0, s"No pattern matches $name. End the patterns with .* to match the rest")
    initializers(first)(name, arr)
  }

  override def initWeight(name: String, arr: NDArray): Unit = apply(name, arr)
}

/** Draws weights evenly between `-scale` and `scale`. */
@SerialVersionUID(1L)
class Uniform(protected val scale: Float = 0.07f) extends Initializer {
  override def initWeight(name: String, arr: NDArray): Unit =
    Random.uniform(-scale, scale, out = arr)
}

/** Draws weights of mean 0 and standard deviation `sigma`. */
@SerialVersionUID(1L)
class Normal(protected val sigma: Float = 0.01f) extends Initializer {
  override def initWeight(name: String, arr: NDArray): Unit = Random.normal(0f, sigma, out = arr)
}

/**
 * Draws weights at the scale sqrt(magnitude / fan). Fan-out is the length of the first axis, and
 * fan-in the product of the others.
 *
 * @param rndType "uniform" or "gaussian"
 * @param factorType which fan: "in", "out", or "avg" for their mean
 */
@SerialVersionUID(1L)
class Xavier(
    protected val rndType: String = "uniform",
    protected val factorType: String = "avg",
    protected val magnitude: Float = 3
) extends Initializer {
  def this() = this(rndType = "uniform")

  override def initWeight(name: String, arr: NDArray): Unit = {
    val (fanOut, fanIn) = (arr.shape.head.toDouble, arr.shape.drop(1).elementCount.toDouble)
    val fan = factorType match {
      case "avg" => (fanIn + fanOut) / 2
      case "in" => fanIn
      case "out" => fanOut
      case other => throw new IllegalArgumentException(s"factorType is avg, in or out, not $other")
    }
    val scale = math.sqrt(magnitude / fan).toFloat
    rndType match {
      case "uniform" => Random.uniform(-scale, scale, out = arr)
      case "gaussian" => Random.normal(0f, scale, out = arr)
      case other =>
        throw new IllegalArgumentException(s"rndType is uniform or gaussian, not $other")
    }
  }
}
