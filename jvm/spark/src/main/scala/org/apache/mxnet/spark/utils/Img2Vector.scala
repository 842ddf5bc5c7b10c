package org.apache.mxnet.spark.utils

import org.apache.spark.SparkContext
import org.apache.spark.input.PortableDataStream
import org.apache.spark.mllib.linalg.{Vector, Vectors}
import org.apache.spark.rdd.RDD

/** Reads image files as levels from 0 to 255: columns from right to left, each from the top. */
object Img2Vector {

  /** The red, green and blue planes, or else one of grey. */
  def getImgRGB(PDS: PortableDataStream, fullcolor: Boolean): Array[Double] = {
    // ImageIO rather than the engine, whose JPEG levels may differ by one from those of stock.
    val image = javax.imageio.ImageIO.read(new java.io.ByteArrayInputStream(PDS.toArray()))
    require(image != null, s"${PDS.getPath()} is not an image")
    val (width, height) = (image.getWidth, image.getHeight)
    val pixels =
      Array.tabulate(width * height)(at => image.getRGB(width - 1 - at / height, at % height))
    def level(pixel: Int, shift: Int) = (pixel >> shift & 0xff).toDouble
    if (fullcolor) Array(16, 8, 0).flatMap(shift => pixels.map(level(_, shift)))
    else
      pixels.map(pixel => 0.3 * level(pixel, 16) + 0.59 * level(pixel, 8) + 0.11 * level(pixel, 0))
  }

  def getRGBArray(sc: SparkContext, path: String, fullcolor: Boolean = true): RDD[Array[Double]] =
    sc.binaryFiles(path).map(file => getImgRGB(file._2, fullcolor))

  def getRGBVector(sc: SparkContext, path: String, fullcolor: Boolean = true): RDD[Vector] =
    getRGBArray(sc, path, fullcolor).map(Vectors.dense(_))
}
