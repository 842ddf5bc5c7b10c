package org.apache.mxnet.infer

import java.awt.image.BufferedImage
import java.io.{ByteArrayInputStream, ByteArrayOutputStream, ObjectInputStream, ObjectOutputStream}
import java.nio.file.{Files, Paths}
import javax.imageio.ImageIO

import org.apache.mxnet.infer.ImageTransform.{imageNet, letterbox, original, parse, shorterSide}
import org.apache.mxnet.testing.NativeSuite
import org.apache.mxnet.{BadInputError, Image, Shape}

class ImageTransformSuite extends NativeSuite {
  private val cases = Paths.get("tests/transform-cases")
  private def content(name: String) = Files.readAllBytes(cases.resolve(name))
  private def bytes(levels: Int*) = levels.map(_.toByte).toArray
  private def blank(width: Int, height: Int) =
    Picture.rgb(new Array(width * height), height, width, 1)

  for (line <- new String(content("cases.tsv"), "UTF-8").split("\r?\n")) {
    val fields = line.split('\t')
    val (photo, text) = (fields(0), fields(1))
    test(s"$text of $photo agrees with torchvision") {
      val expected = ImageIO.read(cases.resolve(fields(2)).toFile)
      val (width, height) = (expected.getWidth, expected.getHeight)
      val found = parse(text)(content(photo))
      assertEquals(found.shape, Shape(1, 3, height, width))
      val (mean, deviation) =
        if (text == "imagenet") (Vector(0.485, 0.456, 0.406), Vector(0.229, 0.224, 0.225))
        else (Vector.fill(3)(0.0), Vector.fill(3)(1.0 / 255))
      val errors = found.toArray.zipWithIndex.map { case (value, at) =>
        val channel = at / (width * height)
        val level = expected.getRaster.getSample(at % width, at / width % height, channel)
        (255 * (value * deviation(channel) + mean(channel)) - level).abs
      }
      // JPEG decoders round differently. The thousandth is float32's own rounding.
      val allowed = if (photo.endsWith(".jpg")) 2 else 0
      assert(errors.max < allowed + 1e-3, s"${errors.max}, in ${errors.count(_ > allowed + 1e-3)}")
    }
  }

  test("a file, each type of BufferedImage and raw pixels give the same input") {
    val (file, transform) = (content("small.png"), shorterSide(20).crop(16, 12))
    val (expected, image) = (transform(file), ImageIO.read(new ByteArrayInputStream(file)))
    import BufferedImage._
    for (kind <- List(TYPE_3BYTE_BGR, TYPE_4BYTE_ABGR, TYPE_INT_RGB, TYPE_INT_BGR, TYPE_INT_ARGB)) {
      val larger = new BufferedImage(100, 70, kind)
      larger.setRGB(3, 2, 91, 61, image.getRGB(0, 0, 91, 61, null, 0, 91), 0, 91)
      assertEquals(transform(larger.getSubimage(3, 2, 91, 61)), expected, kind)
    }
    val rgb = Image.imDecode(file, 1, true, None).toByteArray
    assertEquals(transform(Picture.rgb(rgb, 61, 91, 3)), expected)
    val bgra = rgb.grouped(3).flatMap(_.reverse :+ 7.toByte).toArray
    assertEquals(transform(Picture.bgr(bgra, 61, 91, 4)), expected)
  }

  test("channels, layout, padding and normalizing apply in the input's order") {
    val two = Picture.rgb(bytes(255, 128, 1, 10, 20, 30), 1, 2, 3)
    assertValues(original()(two), 255, 10, 128, 20, 1, 30)
    val turned = original().channels("BGR").normalize(Array(1.0, 0, 5), Array(1.0, 2, 5))
    assertValues(turned(two), 0, 29, 64, 10, 50, 1)
    val padded = turned.layout("NHWC").crop(3, 1).padding(15)(two)
    assertEquals(padded.shape, Shape(1, 1, 3, 3))
    assertValues(padded, 0, 64, 50, 29, 10, 1, 14, 7.5f, 2)
    assertValues(original().channels("grey")(two), 151, 18)
    assertValues(original()(Picture.bgr(bytes(9), 1, 1, 1)), 9, 9, 9)
  }

  test("the filters of OpenCV give what imResize does") {
    val file = content("small.png")
    val filters = List(("nearest", 40, 6), ("linear", 40, 1), ("area", 40, 3), ("area", 99, 2))
    for ((filter, side, code) <- filters) {
      val expected = Image.imResize(Image.imDecode(file, 1, true, None), side, side, Some(code))
      val found = ImageTransform.stretch(side, side).filter(filter).layout("NHWC")(file)
      assertEquals(found.toArray.toVector, expected.toArray.toVector, filter)
    }
  }

  test("a batch stacks its pictures, and names one that is wrong") {
    val pictures = List("wide.jpg", "tall.jpg", "small.png").map(content).map(Picture.of(_))
    val batch = imageNet().batch(pictures: _*)
    for ((picture, at) <- pictures.zipWithIndex)
      assertEquals(batch.array.slice(at), imageNet()(picture))
    def failure(transform: ImageTransform, all: Picture*) =
      intercept[BadInputError](transform.batch(all: _*))
    assertMentions(failure(imageNet(), pictures.head, Picture.of(bytes(1))), "picture 1", "JPEG")
    assertMentions(failure(shorterSide(8), pictures: _*), "picture 1 becomes 8 x 11")
    assertMentions(failure(original(), Picture.rgb(bytes(1), 1, 2, 3)), "6 bytes, not 1")
    assertMentions(failure(original(), Picture.rgb(bytes(1, 2), 1, 1, 2)), "1, 3 or 4")
    assertMentions(failure(original()), "at least one")
    assertMentions(failure(letterbox(99999, 99999), pictures.head), "limit")
  }

  test("a sliver of a picture costs only what its crop needs") {
    assertEquals(imageNet()(blank(1, 100000)).shape, Shape(1, 3, 224, 224))
  }

  test("a placement takes boxes back to the photo") {
    def back(text: String, box: Box) = parse(text).batch(blank(400, 200)).placement(0).toPhoto(box)
    assertEquals(back("stretch=100", Box(10, 10, 50, 100)), Box(40, 20, 200, 200))
    assertEquals(back("letterbox=100", Box(10, 35, 50, 100)), Box(40, 40, 200, 200))
    assertEquals(back("cover=100", Box(0, 10, 50, 100)), Box(100, 20, 200, 200))
    assertEquals(back("shorter=100 crop=80x60", Box(0, 0, 80, 60)), Box(120, 40, 280, 160))
  }

  test("the text reads as people type it, prints one way, and survives serialization") {
    val text = "shorter=256 crop=224x224 mean=123.675,116.28,103.53 deviation=58.395,57.12,57.375"
    val typed = List(
      text,
      "\uFEFF ImageNet\r\n",
      "imagenet; layout = NCHW",
      "Crop=224 X 224,shorter=256\tmean=123.675, 116.280, 103.53\ndeviation=58.395,57.12,57.375"
    )
    (imageNet(224) :: typed.map(parse)).foreach(found => assertEquals(found.toString, text))
    val transform = letterbox(64, 32).padding(114).normalize(1e-5, 255).channels("gray")
    assertEquals(parse(transform.toString), transform)
    val stored = new ByteArrayOutputStream
    new ObjectOutputStream(stored).writeObject(transform)
    val copy = new ObjectInputStream(new ByteArrayInputStream(stored.toByteArray)).readObject()
    assertEquals(copy.asInstanceOf[ImageTransform](blank(2, 2)), transform(blank(2, 2)))
  }

  test("a setting that would give a wrong input is refused by name") {
    val wrong = Map(
      "resize=256" -> "resize",
      "crop=0x5" -> "crop",
      "crop=5x" -> "crop",
      "crop=5 crop=6" -> "twice",
      "stretch=5 shorter=5" -> "only one",
      "stretch=5 crop=4" -> "no crop",
      "longest=5" -> "shorter",
      "mean=127,5" -> "three",
      "mean=nan" -> "mean",
      "deviation=0" -> "cannot be 0",
      "mean=0.485,0.456,0.406 deviation=0.229,0.224,0.225" -> "Multiply them by 255",
      "imagenet channels=grey" -> "one mean",
      "layout=chw" -> "nchw, nhwc",
      "padding=256" -> "padding"
    )
    for ((text, cause) <- wrong) assertMentions(refused(parse(text)), cause)
  }
}
