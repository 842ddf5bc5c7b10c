package org.apache.mxnet.infer

import java.awt.Transparency
import java.awt.color.ColorSpace
import java.awt.image.{BufferedImage, ComponentColorModel, DataBuffer}
import java.io.IOException
import java.nio.charset.StandardCharsets.{UTF_16, UTF_8}
import java.nio.file.{Files, Paths}

import org.apache.mxnet._
import org.apache.mxnet.conformance.RecordedModel
import org.apache.mxnet.testing.{NativeSuite, SmallModels}

class ClassifierSuite extends NativeSuite {
  private val pairs = Vector(DataDesc("data", Shape(1, 2), layout = "NC"))
  private val images = Vector(DataDesc("data", Shape(1, 3, 2, 4), layout = Layout.NCHW))

  private def plain(rgb: Int): BufferedImage = {
    val image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB)
    image.setRGB(0, 0, rgb)
    image
  }

  private def closing[A <: AutoCloseable, B](resource: A)(use: A => B): B =
    try use(resource)
    finally resource.close()

  private def labelsWith(synset: Array[Byte]): Seq[String] = {
    val prefix = SmallModels.linear(folder)
    Files.write(folder.resolve("synset.txt"), synset)
    closing(new Classifier(prefix, pairs))(_.classify(Vector(Array(0f, 0f))).map(_._1))
  }

  test("topK sorts by score with ties in class order, and None keeps the file's order") {
    closing(new Classifier(SmallModels.linear(folder), pairs)) { classifier =>
      assertEquals(
        classifier.classify(Vector(Array(1.0, 1.0)), Some(2)).map(_._1),
        Vector("sum", "first")
      )
      assertEquals(
        classifier.classify(Vector(Array(1f, 2f))).map(_._1),
        Vector("first", "second", "sum")
      )
      val batch = NDArray.array(Array(0f, 0f, -5f, 1f), Shape(2, 2))
      assertEquals(
        classifier.classifyWithNDArray(Vector(batch), Some(1)).map(_.head._1),
        Vector("sum", "second")
      )
    }
  }

  test("synset.txt reads the same as people save it, or the message names the cause") {
    val saved = List("\uFEFFä 1\r\nb\r\nc\r\n", " ä 1\t\nb\nc\n\n \n", "ä 1\rb\rc")
    saved.foreach(text => assertEquals(labelsWith(text.getBytes(UTF_8)), Vector("ä 1", "b", "c")))
    assertMentions(
      refused(labelsWith("Label\na\nb\nc".getBytes(UTF_8))),
      "synset.txt",
      "Label",
      "header"
    )
    assertMentions(
      refused(labelsWith("a\nb".getBytes(UTF_8))),
      "synset.txt",
      "2 labels for 3 classes"
    )
    assertMentions(
      refused(labelsWith("a\n\nb\nc".getBytes(UTF_8))),
      "synset.txt",
      "Line 2 is empty"
    )
    assertMentions(refused(labelsWith("a\nb\nc".getBytes(UTF_16))), "line 1", "UTF-8")
    assertMentions(refused(new Classifier(file("absent/model"), pairs)), "synset.txt")
  }

  test("an empty line of synset.txt is a class without a name") {
    closing(new Classifier("tests/model-files/synset/m", pairs)) { classifier =>
      assertEquals(
        classifier.classify(Vector(Array(1f, 1f))),
        Vector("" -> 1f, "cat" -> 5f, "dog" -> 1f)
      )
    }
  }

  test("too few labels are refused even if the best class has one") {
    val prefix = SmallModels.linear(folder)
    Files.write(folder.resolve("synset.txt"), "second\nsum".getBytes(UTF_8))
    closing(new Classifier(prefix, pairs))(c =>
      refused(c.classify(Vector(Array(9f, -9f)), Some(1)))
    )
  }

  test("a prefix without a folder means the working folder") {
    assertEquals(Synset.beside("model"), Paths.get("synset.txt"))
  }

  test("images are stretched, and become planes of 0 to 255") {
    closing(new ImageClassifier(SmallModels.colours(folder), images)) { classifier =>
      val all = Vector("red" -> 255f, "green" -> 128f, "blue" -> 1f)
      assertEquals(classifier.classifyImage(plain(0xff8001), dType = DType.Float64), Vector(all))
      val best = classifier.classifyImageBatch(List(plain(0x00ff00), plain(0x0000ff)), Some(1))
      assertEquals(best.map(_.head._1), Vector("green", "blue"))
    }
    refused(new ImageClassifier(
      SmallModels.colours(folder),
      Vector(images.head.copy(layout = "NCDH"))
    ))
    assertMentions(
      intercept[IOException](ImageClassifier.loadImageFromFile(file("synset.txt"))),
      "synset.txt"
    )
  }

  test("a classifier of either layout takes pictures through a transform") {
    val means = Symbol.api.mean(Some(Symbol.Variable("data")), Some(Shape(1, 2)))
    val prefix = SmallModels.save(folder, means, Map.empty, "red", "green", "blue")
    val input = Vector(DataDesc("data", Shape(1, 2, 4, 3), layout = "NHWC"))
    closing(new ImageClassifier(prefix, input)) { classifier =>
      assertEquals(
        classifier.classifyImage(plain(0x0180ff), Some(1)),
        Vector(Vector("blue" -> 255f))
      )
      val halved = ImageTransform.stretch(4, 2).normalize(0, 2)
      assertEquals(
        classifier.classifyPictures(List(Picture.of(plain(0x028000))), halved, Some(2)),
        Vector(Vector("green" -> 64f, "red" -> 1f))
      )
    }
  }

  private def coloursOf(image: BufferedImage): List[List[Float]] = {
    val resized = ImageClassifier.reshapeImage(image, 1, 1)
    List(
      image,
      resized
    ).map(ImageClassifier.bufferedImageToPixels(_, Shape(3, 1, 1)).toArray.toList)
  }

  test("grey and CMYK images keep their stored values") {
    def image(space: ColorSpace, dataType: Int, samples: Int*) = {
      val hasAlpha = samples.length > space.getNumComponents
      val model =
        new ComponentColorModel(space, hasAlpha, false, Transparency.TRANSLUCENT, dataType)
      val raster = model.createCompatibleWritableRaster(1, 1)
      raster.setPixel(0, 0, samples.toArray)
      new BufferedImage(model, raster, false, null)
    }
    val grey = ColorSpace.getInstance(ColorSpace.CS_GRAY)
    val inks = new ColorSpace(ColorSpace.TYPE_CMYK, 4) {
      override def toRGB(values: Array[Float]): Array[Float] = new Array(3)
      override def toCIEXYZ(values: Array[Float]): Array[Float] = new Array(3)
      override def fromRGB(values: Array[Float]): Array[Float] = new Array(4)
      override def fromCIEXYZ(values: Array[Float]): Array[Float] = new Array(4)
    }
    val sixties = List(
      image(grey, DataBuffer.TYPE_BYTE, 60),
      image(grey, DataBuffer.TYPE_BYTE, 60, 255),
      image(grey, DataBuffer.TYPE_USHORT, 60 * 257),
      image(inks, DataBuffer.TYPE_BYTE, 0, 0, 0, 195)
    )
    sixties.foreach(image => assertEquals(coloursOf(image), List.fill(2)(List(60f, 60f, 60f))))
    assertEquals(
      coloursOf(image(inks, DataBuffer.TYPE_BYTE, 195, 0, 255, 0)).head,
      List(60f, 255f, 0f)
    )
  }

  test("a shape with one value for each pixel gets the grey level") {
    assertValues(ImageClassifier.bufferedImageToPixels(plain(0xff8001), Shape(1, 1, 1, 1)), 151)
  }

  test("files load through the native decoder") {
    val cmyk = ImageClassifier.loadImageFromFile("tests/model-files/cmyk.jpg")
    assertEquals(coloursOf(cmyk.getSubimage(0, 0, 1, 1)), List.fill(2)(List(60f, 60f, 60f)))
  }

  test("the detector serves SSD's training graph, and checks its number of classes") {
    for (name <- List("m-symbol.json", "m-0000.params")) {
      Files.copy(Paths.get("tests/model-files/ssd", name), folder.resolve(name))
    }
    def found(synset: String) = {
      Files.write(folder.resolve("synset.txt"), synset.getBytes(UTF_8))
      val input = Vector(images.head.copy(shape = Shape(1, 1, 1, 1)))
      closing(new ObjectDetector(file("m"), input))(_.imageObjectDetect(plain(0)).head)
    }
    assertEquals(
      found("cat").map { case (label, values) => label -> values(0) },
      Vector("cat" -> 0.5f)
    )
    assertMentions(refused(found("Label\ncat")), "2 labels for 1 classes", "header")
  }

  test("real detectors tell their numbers of classes") {
    for ((name, classes) <- List("ssd_resnet50" -> 2, "mobileface_yolo" -> 1)) {
      val model = new RecordedModel(shared(s"models/$name"))
      val builder =
        Predictor.builder().fromModel(ModelFile.fromSymbol(model.symbol, model.values - "data"))
      builder.input("data", model.inputs("data").shape.toVector: _*)
      assertEquals(closing(builder.build())(_.detectedClasses), Some(classes))
    }
  }

  for (gluonCv <- List(false, true))
    test(s"the detector reads ${if (gluonCv) "GluonCV's" else "SSD's"} outputs") {
      closing(new ObjectDetector(SmallModels.detector(folder, gluonCv), images)) { detector =>
        val (cat, dog) = ("cat" -> List(0.5f, 1f, 2f, 3f, 4f), "dog" -> List(0.75f, 5f, 6f, 7f, 8f))
        def listed(found: Seq[Seq[(String, Array[Float])]]) =
          found.map(_.map(row => row._1 -> row._2.toList))
        assertEquals(listed(detector.imageObjectDetect(plain(0))), List(List(cat, dog)))
        assertEquals(
          listed(detector.imageBatchObjectDetect(List(plain(0), plain(1)), Some(1))),
          List(List(dog), List(dog))
        )
      }
    }

  private val photo = Picture.rgb(new Array(200 * 100), 100, 200, 1)

  test(
    "detect gives GluonCV's boxes in the photo's pixels, whatever the layout and the transform"
  ) {
    val input = Vector(DataDesc("data", Shape(1, 10, 10, 3), layout = "NHWC"))
    closing(new ObjectDetector(SmallModels.detector(folder, gluonCv = true), input)) { detector =>
      val dog = Detection(1, "dog", 0.75, Box(100, 60, 140, 80))
      assertEquals(
        detector.detect(photo, 0.5),
        Vector(dog, Detection(0, "cat", 0.5, Box(20, 20, 60, 40)))
      )
      assertEquals(
        detector.detect(photo, 0.6, ImageTransform.letterbox(20, 20)),
        Vector(dog.copy(box = Box(50, 10, 70, 30)))
      )
    }
  }

  test("a detector's output can be chosen, and SSD's fractions become pixels") {
    val zero = Symbol.api.sum(Some(Symbol.Variable("data") * 0), keepdims = Some(true))
    val rows = Symbol.api.broadcast_add(
      Some(Symbol.api.reshape(Some(zero), Some(Shape(1, 1, 1)))),
      Some(Symbol.Variable("rows", shape = Shape(1, 1, 6))),
      name = "found"
    )
    val weights =
      Map("rows" -> NDArray.array(Array(0f, 1f, 0.25f, 0.5f, 0.5f, 1.5f), Shape(1, 1, 6)))
    val prefix = SmallModels.save(folder, Symbol.Group(zero, rows), weights, "cat")
    assertMentions(
      intercept[IllegalStateException](new ObjectDetector(prefix, images)),
      "found_output"
    )
    closing(new ObjectDetector(prefix, images, Context.cpu(), Some(0), List("found"))) { detector =>
      assertEquals(detector.detect(photo, 0).map(_.box), Vector(Box(50, 50, 100, 100)))
    }
  }

  test("the detector refuses other outputs") {
    refused(new ObjectDetector(SmallModels.colours(folder), images))
    val data = Symbol.Variable("data")
    val prefix = SmallModels.save(folder, Symbol.Group(data + 1, data + 2), Map.empty)
    intercept[IllegalStateException](new ObjectDetector(prefix, images))
  }
}
