package org.apache.mxnet.spark

import java.awt.image.BufferedImage
import java.io.{ByteArrayOutputStream, File}
import java.nio.file.{Files, Paths}
import javax.imageio.ImageIO

import scala.util.Random

import org.apache.spark.ml.image.ImageSchema
import org.apache.spark.ml.linalg.{Vector => MlVector}
import org.apache.spark.sql.types.BinaryType
import org.apache.spark.sql.{DataFrame, Row}

import org.apache.mxnet.infer.ImageTransform
import org.apache.mxnet.spark.ml.{GarretEstimator, GarretModel, Mapping}
import org.apache.mxnet.spark.rows.{Cell, Feed, Pixels}
import org.apache.mxnet.spark.utils.Img2Vector
import org.apache.mxnet.{Image, Symbol}

class PicturesSuite extends ClusterSuite {
  private def copying = GarretModel.fromSymbol(Symbol.Variable("data") + 0, Map.empty)

  private def files(contents: Array[Byte]*) =
    frame(1, "features" -> BinaryType)(contents.map(Row(_)))

  private def outputs(scored: DataFrame): Seq[Option[Vector[Double]]] =
    scored.select("output").collect().toVector
      .map(row => Option(row.getAs[MlVector](0)).map(_.toArray.toVector))

  private def noise(
      height: Int,
      width: Int,
      kind: Int = BufferedImage.TYPE_INT_RGB
  ): Array[Byte] = {
    val (image, random, png) =
      (new BufferedImage(width, height, kind), new Random(height), new ByteArrayOutputStream)
    for (x <- 0 until width; y <- 0 until height) image.setRGB(x, y, random.nextInt())
    ImageIO.write(image, "png", png)
    png.toByteArray
  }

  private def cellOf(png: Array[Byte], shape: Vector[Int], pixels: Pixels): Vector[Float] =
    Cell(Feed("features", "data", Some(shape), pixels), png).floats.toVector

  /** Levels as the operators for images give them, by the rule that saved stages rely on. */
  private def byOperators(png: Array[Byte], size: Vector[Int], crops: Boolean): Vector[Float] = {
    val (height, width) = (size(0), size(1))
    val image = Image.imDecode(png, if (size(2) == 1) 0 else 1, false, None)
    val (ownHeight, ownWidth) = (image.shape(0), image.shape(1))
    val scale = math.min(ownHeight.toDouble / height, ownWidth.toDouble / width)
    def kept(length: Int, own: Int) = if (crops) (length * scale).round.toInt.max(1) else own
    val (rows, columns) = (kept(height, ownHeight), kept(width, ownWidth))
    val centre =
      Image.fixedCrop(image, (ownWidth - columns) / 2, (ownHeight - rows) / 2, columns, rows)
    Image.imResize(centre, width, height, Some(if (scale > 1) 3 else 2)).toArray.toVector
  }

  private def assertFitted(png: Array[Byte], size: Vector[Int], mean: Double, deviation: Double) =
    for (crops <- List(true, false)) {
      val pixels = Pixels.Fitted(Vector(mean), Vector(deviation), false, isRgb = false, crops)
      val expected =
        byOperators(png, size, crops).map(level => (level - mean.toFloat) / deviation.toFloat)
      assert(cellOf(png, size, pixels) == expected, s"$size, $pixels")
    }

  test("the separate image params give the very values of cropping, resizing and dividing") {
    val random = new Random(7)
    val norms = Vector((0.0, 1.0), (123.68, 58.4), (0.485, 0.229), (100.0, 0.01))
    for (at <- 0 until 60) {
      val size = Vector(8 + random.nextInt(8), 8 + random.nextInt(8), if (at % 3 == 0) 1 else 3)
      val png = noise(1 + random.nextInt(40), 1 + random.nextInt(40))
      assertFitted(png, size, norms(at % 4)._1, norms(at % 4)._2)
    }
  }

  test("so too for a narrow input, whose short side the crop leaves at its length") {
    assertFitted(noise(9, 41), Vector(4, 40, 3), 0, 1)
  }

  test("a transform resizes to 256 and crops to 224, and is saved with its stage") {
    val (png, transform) = (noise(300, 410), ImageTransform.shorterSide(256).crop(224, 224))
    val expected = List(Some(transform(png).toFloat64Array.toVector))
    copying.setImageTransform(transform).save(file("stage"))
    assert(outputs(GarretModel.load(file("stage")).transform(files(png))) == expected)
    def written = copying.setImageTransform("Crop = 224 x 224; shorter=256")
    assert(outputs(written.setInputCol("features", 3, 224, 224).transform(files(png))) == expected)
    assertFails("(3,224,224)", "(224,224,3)") {
      written.setInputCol("features", 224, 224, 3).transform(files(png)).collect()
    }
    assertFails("Move imageStd into it")(written.setImageStd(2).transform(files(png)))
    assertFails("'resize=256' is no setting")(copying.setImageTransform("resize=256"))
  }

  test("the column of Spark's image source scores as its files do, in SQL too") {
    val kinds =
      List(BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_BYTE_GRAY)
    val contents = kinds.map(noise(9, 14, _)) :+ "no image".getBytes("UTF-8")
    for ((content, at) <- contents.zipWithIndex) Files.write(folder.resolve(s"$at.png"), content)
    val images = spark.read.format("image").load(folder.toString).orderBy("image.origin")
    def model = copying.setImageMean(1, 2, 3).setHandleInvalid("null")
    val expected = outputs(model.setInputCol("features", 3, 4, 5).transform(files(contents: _*)))
    assertEquals(expected.map(_.isDefined), Vector(true, true, true, false))
    assertEquals(outputs(model.setInputCol("image", 3, 4, 5).transform(images)), expected)
    model.setInputCol("image", 3, 4, 5).registerFunction(spark, "levels")
    assertEquals(outputs(images.selectExpr("levels(image) AS output")), expected)
    assertFails(
      "could not decode",
      "3.png"
    )(copying.setInputCol("image").transform(images).collect())
  }

  test("an image struct that does not add up is a bad row") {
    val broken = List(
      Row("short", 2, 2, 3, 16, new Array[Byte](11)),
      Row("floats", 1, 1, 1, 5, new Array[Byte](1)),
      Row("negative", -1, 1, 1, 0, new Array[Byte](1))
    )
    val images = frame(1, "features" -> ImageSchema.columnSchema)(broken.map(Row(_)))
    assertEquals(
      outputs(copying.setHandleInvalid("null").transform(images)),
      Vector(None, None, None)
    )
  }

  test("training takes the image column and a transform, and hands them on to its model") {
    for (side <- 5 to 8) Files.write(folder.resolve(s"$side.png"), noise(side, 9))
    def trained(format: String, column: String) = new GarretEstimator()
      .setSymbol(Networks.classifier()).setInputCol(column).setEpochs(1).setNumWorkers(1)
      .setImageTransform("letterbox=4x3 deviation=255")
      .fit(spark.read.format(format).load(folder.toString).selectExpr(column, "1 AS label"))
    val model = trained("image", "image")
    assertEquals(Networks.weights(model), Networks.weights(trained("binaryFile", "content")))
    assertEquals(
      model.get(model.inputs),
      Some(Vector(Mapping("image", Some("data"), Vector(3, 3, 4))))
    )
    assertEquals(model.get(model.imageTransform), Some("letterbox=4x3 deviation=255"))
  }

  test("images are decoded, cropped, resized and normalized") {
    // A red square between blue margins.
    val image = new BufferedImage(8, 4, BufferedImage.TYPE_INT_RGB)
    for (x <- 0 until 8; y <- 0 until 4)
      image.setRGB(x, y, if (x < 2 || x > 5) 0x0000ff else 0xc81400)
    val file = new ByteArrayOutputStream
    ImageIO.write(image, "png", file)
    val rows = files(file.toByteArray, "no image".getBytes("UTF-8"))
    def model = copying.setHandleInvalid("null")
    val planar = model.setInputCol("features", 3, 2, 2).setImageMean(100, 10, 0).setImageStd(2)
    assertEquals(
      outputs(planar.transform(rows)),
      List(Some(Vector(50.0, 5.0, 0.0).flatMap(Vector.fill(4)(_))), None)
    )
    val stretched = model.setInputCol("features", 1, 4, 3)
      .setImageLayout("HWC").setImageChannels("BGR").setImageResize("stretch")
    assertEquals(
      outputs(stretched.transform(rows)).head.get.take(6),
      Vector[Double](255, 0, 0, 0, 20, 200)
    )
    assertFails("'features' holds no image")(copying.transform(rows).collect())
  }

  test("a camera's photo is upright, in a column and in Img2Vector") {
    val path = file("photo.jpg")
    Files.copy(Paths.get("jvm/spark/src/test/resources/jcamera6.jpg"), Paths.get(path))
    val sideways = ImageIO.read(new File(path))
    val (height, width) = (sideways.getWidth, sideways.getHeight)
    // Its EXIF asks for a quarter turn clockwise.
    def red(row: Int, column: Int) = sideways.getRGB(row, width - 1 - column) >> 16 & 0xff
    def assertUpright(level: (Int, Int) => Double) = {
      val errors = for (row <- 0 until height; column <- 0 until width)
        yield (level(row, column) - red(row, column)).abs
      assert(errors.sum / errors.length < 2, errors.sum / errors.length)
    }
    val scored =
      outputs(copying.transform(files(Files.readAllBytes(Paths.get(path)))))
    assertUpright((row, column) => scored.head.get(row * width + column))
    val levels = Img2Vector.getRGBArray(context, path).first()
    assertUpright((row, column) => levels((width - 1 - column) * height + row))
  }
}
