package dev.garret.examples.classify

import org.apache.mxnet.{DType, Image, NDArray, Shape}

/** Turns a decoded photo into a batch of one. */
object Photo {

  /** What a model expects of its pixels: 0 to 255, 0 to 1, or ImageNet's mean and deviation. */
  val Scalings: List[String] = List("raw", "unit", "imagenet")

  private val Mean = Array(0.485f, 0.456f, 0.406f)
  private val Deviation = Array(0.229f, 0.224f, 0.225f)
  private val (bicubic, area) = (2, 3)

  /** The central square of `image`, `size` pixels wide, in layout NCHW. */
  def toBatch(image: NDArray, size: Int, scaling: String): NDArray = {
    val (height, width, channels) = (image.shape(0), image.shape(1), image.shape(2))
    val side = height.min(width)
    val square = Image.fixedCrop(image, (width - side) / 2, (height - side) / 2, side, side)
    val resized = Image.imResize(square, size, size, Some(if (side > size) area else bicubic))
    val planes = NDArray.api.transpose(resized.asType(DType.Float32), Some(Shape(2, 0, 1))).head
    if (scaling != "raw") planes /= 255f
    if (scaling == "imagenet") {
      for (channel <- 0 until channels) (planes.at(channel) -= Mean(channel)) /= Deviation(channel)
    }
    planes.reshape(Shape(1, channels, size, size))
  }
}
