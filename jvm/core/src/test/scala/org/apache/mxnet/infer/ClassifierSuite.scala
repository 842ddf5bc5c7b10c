package org.apache.mxnet.infer

import java.awt.image.BufferedImage
import java.io.IOException
import java.nio.charset.StandardCharsets.{UTF_16, UTF_8}
import java.nio.file.{Files, Paths}

import org.apache.mxnet._
import org.apache.mxnet.testing.{NativeSuite, SmallModels}

class ClassifierSuite extends NativeSuite {
  private val pairs = Vector(DataDesc("data", Shape(1, 2), layout = "NC"))
  private val images = Vector(DataDesc("data", Shape(1, 3, 2, 4), layout = Layout.NCHW))

  private def plain(rgb: Int): BufferedImage = {
    val image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB)
    image.setRGB(0, 0, rgb)
    image
  }

  private def using[A <: AutoCloseable, B](resource: A)(use: A => B): B =
    try use(resource)
    finally resource.close()

  private def labelsWith(synset: Array[Byte]): Seq[String] = {
    val prefix = SmallModels.linear(folder)
    Files.write(folder.resolve("synset.txt"), synset)
    using(new Classifier(prefix, pairs))(_.classify(Vector(Array(0f, 0f))).map(_._1))
  }

  test("topK sorts by score with ties in class order, and None keeps the file's order") {
    using(new Classifier(SmallModels.linear(folder), pairs)) { classifier =>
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
    val saved = List("\uFEFFä 1\r\nb\r\nc\r\n", "\n ä 1\t\n\nb\nc\n\n\n", "ä 1\rb\rc")
    saved.foreach(text => assertEquals(labelsWith(text.getBytes(UTF_8)), Vector("ä 1", "b", "c")))
    assertMentions(
      refused(labelsWith("Label\na\nb\nc".getBytes(UTF_8))),
      "synset.txt",
      "Label",
      "header"
    )
    assertMentions(refused(labelsWith("a\nb".getBytes(UTF_8))), "synset.txt", "class 2")
    assertMentions(refused(labelsWith("a\nb\nc".getBytes(UTF_16))), "line 1", "UTF-8")
    assertMentions(refused(new Classifier(file("absent/model"), pairs)), "synset.txt")
  }

  test("a prefix without a folder means the working folder") {
    assertEquals(Synset.beside("model"), Paths.get("synset.txt"))
  }

  test("images are stretched, and become planes of 0 to 255") {
    using(new ImageClassifier(SmallModels.colours(folder), images)) { classifier =>
      val all = Vector("red" -> 255f, "green" -> 128f, "blue" -> 1f)
      assertEquals(classifier.classifyImage(plain(0xff8001), dType = DType.Float64), Vector(all))
      val best = classifier.classifyImageBatch(List(plain(0x00ff00), plain(0x0000ff)), Some(1))
      assertEquals(best.map(_.head._1), Vector("green", "blue"))
    }
    refused(new ImageClassifier(
      SmallModels.colours(folder),
      Vector(images.head.copy(layout = "NHWC"))
    ))
    assertMentions(
      intercept[IOException](ImageClassifier.loadImageFromFile(file("synset.txt"))),
      "synset.txt"
    )
  }

  for (gluonCv <- List(false, true))
    test(s"the detector reads ${if (gluonCv) "GluonCV's" else "SSD's"} outputs") {
      using(new ObjectDetector(SmallModels.detector(folder, gluonCv), images)) { detector =>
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

  test("the detector refuses other outputs") {
    refused(new ObjectDetector(SmallModels.colours(folder), images))
    val data = Symbol.Variable("data")
    val prefix = SmallModels.save(folder, Symbol.Group(data + 1, data + 2), Map.empty)
    intercept[IllegalStateException](new ObjectDetector(prefix, images))
  }
}
