package org.apache.mxnet.infer

import java.awt.image.BufferedImage

import scala.annotation.varargs

import org.apache.mxnet.Base.{fast, notNull}
import org.apache.mxnet.NDArray

/**
 * How pictures become a model's input: resized, cropped, normalized and stacked, in one native call.
 * It is immutable, so any number of threads may share it. `toString` gives what `parse` reads.
 */
@SerialVersionUID(1L)
final class ImageTransform private (private val text: String) extends Serializable {
  // The text is the whole serialized form. Threads that race here each parse it.
  @transient @volatile private var parsed: TransformSettings = _

  private def settings: TransformSettings = {
    if (parsed == null) parsed = TransformSettings.parse(text)
    parsed
  }

  /** Keeps the centre of what `shorterSide` or `original` gives, and pads a side that is too short. */
  def crop(width: Int, height: Int): ImageTransform = updated("crop" -> s"${width}x$height")

  /** The level, from 0 to 255, of what the picture does not cover. It is normalized too. */
  def padding(level: Int): ImageTransform = updated("padding" -> level.toString)

  /**
   * Each level becomes `(level - mean) / deviation`, on the scale of 0 to 255. Give one value, or
   * one for each channel in the input's order.
   */
  def normalize(mean: Array[Double], deviation: Array[Double]): ImageTransform = updated(
    "mean" -> notNull(mean, "The mean").mkString(","),
    "deviation" -> notNull(deviation, "The deviation").mkString(",")
  )

  def normalize(mean: Double, deviation: Double): ImageTransform =
    normalize(Array(mean), Array(deviation))

  /**
   * Pillow's `bilinear` (the default) or `bicubic`, which smooth what they shrink. Or `nearest`, or
   * OpenCV's `linear`, or its `area`, which is its bicubic unless both sides shrink.
   */
  def filter(name: String): ImageTransform = updated("filter" -> name)

  /** `RGB` (the default), `BGR` or `grey`. */
  def channels(order: String): ImageTransform = updated("channels" -> order)

  /** `NCHW` (the default) or `NHWC`. */
  def layout(axes: String): ImageTransform = updated("layout" -> axes)

  /** A batch of one, from a file's content. The caller owns it. */
  def apply(file: Array[Byte]): NDArray = apply(Picture.of(file))
  def apply(image: BufferedImage): NDArray = apply(Picture.of(image))
  def apply(picture: Picture): NDArray = batch(picture).array

  /** The pictures must all come out at one size. The caller owns the result. */
  @varargs def batch(pictures: Picture*): PictureBatch = {
    val (all, own) = (pictures.map(notNull(_, "A picture")).toArray, settings)
    val numbers = new Array[Double](8 * all.length)
    val (contents, forms) = (all.map(_.content), all.map(_.form).flatten)
    val handle =
      fast.transformPictures(own.codes, own.mean, own.deviation, contents, forms, numbers)
    val placements = numbers.grouped(8).map { at =>
      Placement(at(0).toInt, at(1).toInt, at(2).toInt, at(3).toInt, Box(at(4), at(5), at(6), at(7)))
    }
    PictureBatch(NDArray.own(handle), placements.toVector)
  }

  override def toString: String = text
  override def hashCode: Int = text.hashCode
  override def equals(other: Any): Boolean = other match {
    case that: ImageTransform => text == that.text
    case _ => false
  }

  private def updated(changes: (String, String)*): ImageTransform = {
    val values = settings.values ++ changes
    ImageTransform.parse(values.map { case (key, value) => s"$key=$value" }.mkString(" "))
  }
}

/** Each starts from RGB levels of 0 to 255 in the layout NCHW, unless it says otherwise. */
object ImageTransform {

  /** torchvision's preset: shorter side 256, crop 224, and ImageNet's mean and deviation. */
  def imageNet(): ImageTransform = parse("imagenet")

  /** The same for a model of another input size. The crop keeps its share, seven eighths. */
  def imageNet(size: Int): ImageTransform = parse(s"imagenet crop=$size shorter=${size * 8L / 7}")

  /** Leaves each picture at its own size. */
  def original(): ImageTransform = parse("")

  /** Keeps the proportions, so the input's size depends on the picture unless it is cropped. */
  def shorterSide(length: Int): ImageTransform = parse(s"shorter=$length")

  /** The same, but smaller still if the longer side would pass `longest`. */
  def shorterSide(length: Int, longest: Int): ImageTransform =
    parse(s"shorter=$length longest=$longest")

  def stretch(width: Int, height: Int): ImageTransform = parse(s"stretch=${width}x$height")

  /** Resizes the largest central part that has these proportions. */
  def cover(width: Int, height: Int): ImageTransform = parse(s"cover=${width}x$height")

  /** Keeps the proportions and the whole picture, which is centred and padded. */
  def letterbox(width: Int, height: Int): ImageTransform = parse(s"letterbox=${width}x$height")

  /**
   * Reads settings such as `shorter=256 crop=224x224 mean=127.5 deviation=127.5 layout=nhwc`, in
   * any order and letter case. The word `imagenet` gives that preset's values to those left out.
   */
  def parse(text: String): ImageTransform =
    new ImageTransform(TransformSettings.parse(notNull(text, "The transform")).text)
}
