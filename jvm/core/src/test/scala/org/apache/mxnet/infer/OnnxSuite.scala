package org.apache.mxnet.infer

import java.io.ByteArrayInputStream
import java.nio.file.{Files, Paths}
import java.util.zip.{ZipEntry, ZipOutputStream}

import org.apache.mxnet.JavaCollections._
import org.apache.mxnet._
import org.apache.mxnet.testing.{NativeSuite, SmallModels}

/** ONNX files through the JVM's classes. The operators are tested natively. */
class OnnxSuite extends NativeSuite {
  private def converted(model: ModelFile): String = {
    model.saveOnnx(file("model.onnx"))
    file("model.onnx")
  }

  private def linear = ModelFile.fromPrefix(SmallModels.linear(folder))

  private def answer(builder: PredictorBuilder[Predictor])(feed: Request => Request): NDArray = {
    val predictor = builder.build()
    try feed(predictor.request()).run().arrays.head
    finally predictor.close()
  }

  private def texts(signatures: java.util.List[Signature]) =
    signatures.asScala.toList.map(_.toString)

  test("every source takes an ONNX file, at any batch size") {
    val path = converted(ModelFile.fromPrefix(SmallModels.masked(folder)))
    val (bytes, archive) = (Files.readAllBytes(Paths.get(path)), folder.resolve("both.zip"))
    val zip = new ZipOutputStream(Files.newOutputStream(archive))
    zip.putNextEntry(new ZipEntry("onnx/model.onnx"))
    zip.write(bytes)
    zip.close()
    for (
      model <- List(
        ModelFile.fromFiles(path),
        ModelFile.fromFiles(archive.toString),
        ModelFile.fromBytes(bytes),
        ModelFile.fromStreams(new ByteArrayInputStream(bytes))
      )
    ) {
      val rows = Array(1f, 2f, -1f, 0f, 3f, 4f)
      val output = answer(Predictor.builder().fromModel(model))(_.input("data", rows, 3, 2))
      assertValues(output, 1, 2, 4, 3, 4, 8)
    }
  }

  test("declared inputs serve the calls with flat arrays") {
    val predictor = Predictor.builder().fromFiles(converted(linear)).input("data", 1, 2).build()
    try assertEqualsFloat(predictor.predict(Vector(Array(0f, 0f))).head(2), 0.5761169f, 1e-6f)
    finally predictor.close()
  }

  test("signatures tell dtypes and the lengths that are fixed") {
    val model = ModelFile.fromPrefix(SmallModels.convolution(folder))
    val copy = ModelFile.fromFiles(converted(model))
    for (each <- List(model, copy)) {
      assertEquals(texts(each.inputSignatures), List("data float32(?,3,?,?)"))
      assertEquals(each.outputSignatures.get(0).shape.get.toList, List(-1, 16, -1, -1))
      assertEquals(each.exampleShapes(Map.empty), Map("data" -> Shape(1, 3, 224, 224)))
    }
    val open = ModelFile.fromSymbol(Symbol.Variable("ids", dType = DType.Int64) * 2, Map.empty)
    assertEquals(texts(open.inputSignatures), List("ids int64"))
  }

  test("inputs may be empty, or booleans") {
    val (past, next) = (Symbol.Variable("past"), Symbol.Variable("next"))
    val path =
      converted(ModelFile.fromSymbol(Symbol.api.concat(Array(past, next), 2, Some(1)), Map.empty))
    val joined = answer(Predictor.builder().fromFiles(path)) {
      _.input("past", Array.empty[Float], 1, 0).input("next", Array(true, false), 1, 2)
    }
    assertValues(joined, 1, 0)
  }

  test("scalars go in and come out") {
    // Protobuf: a field of bytes is its number, its length and its content, and (8, 1) is field 1 set to 1.
    def field(number: Int, parts: Seq[Int]*) =
      Seq(8 * number + 2, parts.flatten.length) ++ parts.flatten
    def text(number: Int, value: String) = field(number, value.map(_.toInt))
    def scalar(number: Int, name: String) =
      field(number, text(1, name), field(2, field(1, Seq(8, 1), field(2))))
    val graph = field(
      7,
      field(1, text(1, "x"), text(2, "y"), text(4, "Neg")),
      scalar(11, "x"),
      scalar(12, "y")
    )
    val model =
      ModelFile.fromBytes((Seq(8, 8) ++ graph ++ field(8, Seq(16, 13))).map(_.toByte).toArray)
    def negated(feed: Request => Request) = answer(Predictor.builder().fromModel(model))(feed)
    val once = negated(_.input("x", Array(3f)))
    assertEquals((once.shape, once.toScalar), (Shape(), -3f))
    assertValues(negated(_.input("x", once.copy().asType(DType.Int32))), 3)
    assertValues(negated(_.input("x", vector(2))), -2)
  }

  test("an example settles the number of axes") {
    linear.saveOnnx(file("deep.onnx"), Map("data" -> Shape(7, 1, 2)))
    assertEquals(ModelFile.fromFiles(file("deep.onnx")).inputSignatures.get(0).shape.get.length, 3)
  }

  test("what cannot be done is refused by name, and writes nothing") {
    val odd = Symbol.api.gammaln(Some(Symbol.Variable("data")), name = "odd")
    assertMentions(intercept[MXNetError](converted(ModelFile.fromSymbol(odd, Map.empty))), "'odd'")
    assert(!Files.exists(folder.resolve("model.onnx")))
    val model = ModelFile.fromFiles(converted(linear))
    assertMentions(intercept[MXNetError](model.save(file("copy"))), "MXNet checkpoint")
    assertMentions(
      intercept[MXNetError](model.quantize(Map("data" -> counting(2, 2)))),
      "only MXNet's"
    )
    val wrong = intercept[MXNetError](answer(Predictor.builder().fromModel(model))(_.input(
      "data",
      counting(2)
    )))
    assertMentions(wrong, "'data'", "declares (?,2)")
  }
}
