package org.apache.mxnet.javaapi

import java.awt.image.BufferedImage
import java.io.InputStream

import org.apache.mxnet
import org.apache.mxnet.JavaCollections._

/** [[org.apache.mxnet.Image]] for Java callers. The short forms give RGB and resize bilinearly. */
object Image {
  def imDecode(buf: Array[Byte], flag: Int, toRGB: Boolean): NDArray =
    mxnet.Image.imDecode(buf, flag, toRGB, None)
  def imDecode(buf: Array[Byte]): NDArray = imDecode(buf, 1, true)

  def imDecode(inputStream: InputStream, flag: Int, toRGB: Boolean): NDArray =
    mxnet.Image.imDecode(inputStream, flag, toRGB, None)
  def imDecode(inputStream: InputStream): NDArray = imDecode(inputStream, 1, true)

  def imRead(filename: String, flag: Int, toRGB: Boolean): NDArray =
    mxnet.Image.imRead(filename, Some(flag), Some(toRGB))
  def imRead(filename: String): NDArray = imRead(filename, 1, true)

  def imResize(src: NDArray, w: Int, h: Int, interp: Integer): NDArray =
    mxnet.Image.imResize(src.nd, w, h, Option(interp).map(_.intValue))
  def imResize(src: NDArray, w: Int, h: Int): NDArray = imResize(src, w, h, null)

  def fixedCrop(src: NDArray, x0: Int, y0: Int, w: Int, h: Int): NDArray =
    mxnet.Image.fixedCrop(src.nd, x0, y0, w, h)

  def toImage(src: NDArray): BufferedImage = mxnet.Image.toImage(src.nd)

  /** `names` may be null. */
  def drawBoundingBox(
      src: BufferedImage,
      coordinate: java.util.List[java.util.Map[java.lang.String, java.lang.Integer]],
      names: java.util.List[java.lang.String]
  ): Unit = {
    val boxes = coordinate.asScala.map(_.asScala.map { case (edge, at) =>
      edge -> at.intValue
    }.toMap)
    mxnet.Image.drawBoundingBox(src, boxes.toArray, Option(names).map(_.asScala.toArray))
  }
}
