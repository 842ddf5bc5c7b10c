package org.apache.mxnet.infer

import java.awt.image.BufferedImage
import java.nio.ByteBuffer

import org.apache.mxnet.Base.notNull

/**
 * What an [[ImageTransform]] takes. It holds the given bytes, not a copy. Alpha is dropped.
 *
 * @param form as `FastLib.transformPictures` takes it
 */
final class Picture private (
    private[infer] val content: Array[Byte],
    private[infer] val form: Array[Int]
)

object Picture {

  /** The content of a JPEG, PNG, WebP, GIF, BMP or TIFF file, turned as its Exif data says. */
  def of(file: Array[Byte]): Picture = {
    require(notNull(file, "The picture").nonEmpty, "The picture has no bytes")
    new Picture(file, new Array(4))
  }

  def of(image: BufferedImage): Picture = {
    val (width, height) = (notNull(image, "The image").getWidth, image.getHeight)
    require(width.toLong * height <= MostPixels, s"$width x $height is past $MostPixels pixels")
    if (image.getType == BufferedImage.TYPE_3BYTE_BGR) {
      // ImageIO's type for a JPEG. Its raster hands out red first, and far sooner than getRGB.
      val samples = image.getRaster.getDataElements(0, 0, width, height, null)
      rgb(samples.asInstanceOf[Array[Byte]], height, width, 3)
    } else {
      val (stored, row) = (StoredColours.inRgb(image), new Array[Int](width))
      val samples = ByteBuffer.allocate(4 * width * height).order(java.nio.ByteOrder.LITTLE_ENDIAN)
      val pixels = samples.asIntBuffer
      for (y <- 0 until height) pixels.put(stored.getRGB(0, y, width, 1, row, 0, width))
      bgr(samples.array, height, width, 4)
    }
  }

  /** Rows of pixels with 1, 3 or 4 channels: grey, RGB or RGBA. */
  def rgb(pixels: Array[Byte], height: Int, width: Int, channels: Int): Picture =
    new Picture(notNull(pixels, "The pixels"), Array(1, height, width, channels))

  /** As `rgb`, in the order BGR or BGRA, which OpenCV and Spark's `format("image")` have. */
  def bgr(pixels: Array[Byte], height: Int, width: Int, channels: Int): Picture =
    new Picture(notNull(pixels, "The pixels"), Array(2, height, width, channels))

  private val MostPixels = 1 << 28
}
