package org.apache.mxnet.spark.rows

import org.apache.mxnet.NDArray
import org.apache.mxnet.infer.{ImageTransform, Picture}

/** How a picture becomes an input. */
private[spark] sealed trait Pixels extends Serializable {

  /** Makes a batch of one, in the scope that is open. */
  def transformFor(feed: Feed): Picture => NDArray
}

private[spark] object Pixels {
  val Raw: Pixels = Transformed(ImageTransform.original())

  final case class Transformed(transform: ImageTransform) extends Pixels {
    override def transformFor(feed: Feed): Picture => NDArray = transform(_)
  }

  /**
   * Takes the size and the count of channels from the feed's shape.
   *
   * @param mean one value, or one for each channel, on the scale of 0 to 255. So too `deviation`.
   * @param crops whether an image of other proportions loses its edges, rather than being stretched
   */
  final case class Fitted(
      mean: Vector[Double],
      deviation: Vector[Double],
      isPlanar: Boolean,
      isRgb: Boolean,
      crops: Boolean
  ) extends Pixels {
    override def transformFor(feed: Feed): Picture => NDArray = {
      val wanted = feed.shape.map(heightWidthChannels(feed, _))
      val sized = wanted.fold(ImageTransform.original()) { size =>
        if (crops) ImageTransform.cover(size(1), size(0))
        else ImageTransform.stretch(size(1), size(0))
      }
      // A transform takes a mean and a deviation below 1 for a slip, but these settings allow them.
      // A power of two lifts the deviation, and changes no digit of the result.
      val gain = math.pow(2, -Math.getExponent(deviation.max.min(1)).toDouble)
      val transform = sized.filter("area").layout(if (isPlanar) "NCHW" else "NHWC")
        .channels(if (wanted.exists(_(2) == 1)) "grey" else if (isRgb) "RGB" else "BGR")
        .normalize(mean.toArray, deviation.map(_ * gain).toArray)
      picture => if (gain == 1) transform(picture) else transform(picture) * gain.toFloat
    }

    private def heightWidthChannels(feed: Feed, shape: Vector[Int]): Vector[Int] = {
      val ordered =
        if (shape.length == 2) shape :+ 1
        else if (isPlanar) shape.drop(1) ++ shape.take(1) else shape
      require(
        ordered.length == 3 && (ordered(2) == 1 || ordered(2) == 3),
        s"Column '${feed.column}' holds images, so shape ${Feed.text(shape)} needs a height, a " +
          s"width and 1 or 3 channels ${if (isPlanar) "before" else "after"} them"
      )
      ordered
    }
  }
}
