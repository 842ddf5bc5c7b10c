package org.apache.mxnet

import java.io.{File, FileInputStream}
import javax.imageio.ImageIO

import org.apache.mxnet.testing.NativeSuite

class ImageSuite extends NativeSuite {
  private def picture = counting(4, 6, 3).asType(DType.UInt8)

  test("a picture survives a PNG file, in either channel order") {
    ImageIO.write(Image.toImage(picture), "png", new File(file("picture.png")))
    val stream = new FileInputStream(file("picture.png"))
    try assertEquals(Image.imDecode(stream), picture)
    finally stream.close()
    assertEquals(Image.imRead(file("picture.png")).dtype, DType.UInt8)
    assertValues(Image.imRead(file("picture.png"), to_rgb = Some(false)).at(0).at(0), 2, 1, 0)
    assertEquals(Image.imRead(file("picture.png"), Some(0)).shape, Shape(4, 6, 1))
    intercept[MXNetError](Image.imDecode(Array[Byte](1, 2, 3), 1, true, None))
  }

  test("sizes are given width first") {
    assertEquals(Image.imResize(picture, 3, 2).shape, Shape(2, 3, 3))
    assertValues(Image.fixedCrop(picture, 1, 2, 2, 1), 39, 40, 41, 42, 43, 44)
    assertValues(Image.copyMakeBorder(picture, 1, 0, 0, 0, value = Some(9)).at(0).at(0), 9, 9, 9)
    refused(Image.toImage(counting(4, 6, 3)))
  }

  test("boxes are drawn in place") {
    val canvas = Image.toImage(NDArray.zeros(Shape(20, 20, 3), dtype = DType.UInt8))
    Image.drawBoundingBox(canvas, Array(Map("xmin" -> 2, "xmax" -> 17, "ymin" -> 4, "ymax" -> 15)))
    val isBlack = List((2, 10), (10, 15), (10, 10)).map { case (x, y) =>
      canvas.getRGB(x, y) == 0xff000000
    }
    assertEquals(isBlack, List(false, false, true))
    refused(Image.drawBoundingBox(canvas, Array(Map("xmin" -> 2))))
  }
}
