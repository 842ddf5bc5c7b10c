package dev.garret.examples

import java.awt.image.BufferedImage
import java.io.File
import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.Files
import javax.imageio.ImageIO

import dev.garret.examples.classify.{Classify, ResNet18}
import org.apache.mxnet.infer.ModelFile
import org.apache.mxnet.testing.{ChildJvm, NativeSuite, SmallModels}
import org.apache.mxnet.{MXNetError, NDArray, Shape, Symbol}

/** The commands of scripts/run, each in a JVM of its own. None of them reaches the network here. */
class CommandsSuite extends NativeSuite {
  private def labelsIn(output: String): List[String] =
    "%  (.+)".r.findAllMatchIn(output).map(_.group(1)).toList

  /** Publishes a ResNet-18 of zeros that favours class 7, laid out as the model hub is. */
  private def hubWithDefaultModel(): String = {
    val graph = ResNet18.graph()
    val (argShapes, _, auxShapes) = graph.inferShape(Map("data" -> Shape(1, 3, 224, 224)))
    val shapes =
      (graph.listArguments() ++ graph.listAuxiliaryStates()).zip(argShapes ++ auxShapes).toMap
    val weights = (shapes - "data").map { case (name, shape) => name -> NDArray.zeros(shape) }
    weights("fc.bias").slice(7).set(9)
    def published(model: String) =
      Files.createDirectories(folder.resolve(s"hub/$model/resolve/main"))
    NDArray.saveSafetensors(
      published("timm/resnet18.a1_in1k").resolve("model.safetensors").toString,
      weights
    )
    val labels = (0 until 1000).map(index => s""""$index": "label $index"""").mkString(
      """{"id2label": {""",
      ",",
      "}}"
    )
    Files.write(published("microsoft/resnet-50").resolve("config.json"), labels.getBytes(UTF_8))
    folder.resolve("hub").toUri.toString
  }

  private def classifyFrom(hub: String): ChildJvm.Result =
    ChildJvm.run(Classify, Nil, env = Map("HF_ENDPOINT" -> hub, "XDG_CACHE_HOME" -> file("cache")))

  test("classify downloads the default model once, and says what to do if it cannot") {
    val nowhere = folder.resolve("absent").toUri.toString
    val offline = classifyFrom(nowhere)
    assert(offline.status == 1 && offline.output.contains("--weights FOLDER"), offline)
    for (hub <- List(hubWithDefaultModel(), nowhere)) {
      val output = classifyFrom(hub).output
      assertEquals(labelsIn(output), List(7, 0, 1, 2, 3).map(index => s"label $index"), output)
    }
  }

  test("classify takes a checkpoint and photos") {
    val green = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB)
    green.setRGB(0, 0, 0x00ff10)
    ImageIO.write(green, "png", new File(file("green.png")))
    val output = ChildJvm.output(
      Classify,
      List("--model", SmallModels.colours(folder), "--pixels", "unit", file("green.png"))
    )
    assertEquals(labelsIn(output), List("green", "blue", "red"))
    val missing =
      ChildJvm.run(Classify, List("--model", SmallModels.colours(folder), file("absent.png")))
    assert(
      missing.status == 1 && missing.output.contains("absent.png") && !missing.output.contains(
        "\tat "
      ),
      missing
    )
  }

  test("inspect counts parameters, and names unsupported operators in a lone graph") {
    val prefix = SmallModels.linear(folder)
    val report = ChildJvm.output(Inspect, List(prefix))
    List(
      "Inputs: data float32, softmax_label float32",
      "Outputs: softmax_output float32(?,3)",
      "Parameters: 9",
      "operators: none"
    )
      .foreach(line => assert(report.contains(line), report))
    val graph = folder.resolve("model-symbol.json")
    Files.write(
      graph,
      new String(
        Files.readAllBytes(graph),
        UTF_8
      ).replace("SoftmaxOutput", "WarpCTC").getBytes(UTF_8)
    )
    assert(
      Inspect.report(Inspect.load(List(graph.toString))).contains("Unsupported operators: WarpCTC")
    )
  }

  test("inspect --plan tells which nodes ran unfused") {
    val report = ChildJvm.output(Inspect, List("--plan", SmallModels.masked(folder), "data=5,2"))
    List("Inputs: data=5,2", "-> (?,2)", "_contrib_boolean_mask *", "* Unfused: ")
      .foreach(part => assert(report.contains(part), report))
    val marked = report.split('\n').count(_.endsWith(" *"))
    assert(report.trim.endsWith(s"of which unfused: $marked"), report)
  }

  test("inspect --plan takes shapes from the graph, or finds usual ones, or asks") {
    def plan(prefix: String, shapes: String*) =
      PlanReport(Inspect.load(List(prefix)), shapes.map(InputShapes.parse).toMap)
    def assertInputs(report: String, inputs: String) =
      assertEquals(report.split('\n').head, s"Inputs: $inputs")
    def saved(graph: Symbol) = SmallModels.save(folder, graph, Map.empty)
    assertInputs(plan(SmallModels.convolution(folder)), "data=1,3,224,224")
    assertInputs(plan(SmallModels.convolution(folder), "data=(2, 3, 8, 8)"), "data=2,3,8,8")
    assertInputs(plan(SmallModels.linear(folder)), "data=1,2")
    assertInputs(plan(saved(Symbol.Variable("ids", shape = Shape(0, 7)) * 2)), "ids=1,7")
    val state = Symbol.api.sum(Some(Symbol.Variable("data")), Some(Shape(2))) + Symbol.Variable("h")
    assertInputs(plan(saved(state), "data=2,5,3"), "data=2,5,3 h=2,5")
    val odd = saved(Symbol.api.sum(Some(Symbol.Variable("data")), Some(Shape(6))))
    assertMentions(intercept[MXNetError](plan(odd)), "data=1,LENGTH")
    assertMentions(intercept[MXNetError](plan(odd, "image=1,143")), "takes data, and no image")
    assertMentions(refused(plan(odd, "data=1,a")), "no shape")
  }

  test("convert writes ONNX and compares it, and inspect reads that") {
    val report = ChildJvm.output(Convert, List(SmallModels.convolution(folder), file("out.onnx")))
    List("data=1,3,224,224", "Largest difference: 0").foreach(part =>
      assert(report.contains(part), report)
    )
    assert(
      Inspect.report(Inspect.load(List(file("out.onnx")))).contains("Inputs: data float32(?,3,?,?)")
    )
    assert(PlanReport(
      Inspect.load(List(file("out.onnx"))),
      Map.empty
    ).contains("of which unfused: 0"))
    assertEquals(ChildJvm.run(Convert, List(file("model"))).status, 1)
  }

  test("embed averages each sentence's tokens, and prints the cosine") {
    Files.write(folder.resolve("vocab.txt"), "[UNK]\neast\nnorth\n[CLS]\n[SEP]\n".getBytes(UTF_8))
    val graph = Symbol.api.Embedding(Some(Symbol.Variable("input_ids")), None, 5, 2, name = "table")
    val table = NDArray.array(Array[Float](0, 0, 1, 0, 0, 1, 0, 0, 0, 0), Shape(5, 2))
    ModelFile.fromSymbol(graph, Map("table_weight" -> table)).saveOnnx(file("model.onnx"))
    val report =
      ChildJvm.output(Embed, List("--model", folder.toString, "east", "North\u2014east", "north"))
    assertEquals("[01]\\.\\d{4}".r.findAllIn(report).toList, List("0.7071", "0.0000"))
  }

  test("quantize writes a checkpoint and its errors, but never over the model") {
    val model = SmallModels.convolution(folder)
    NDArray.save(file("samples.params"), Map("data" -> counting(2, 3, 4, 4)))
    def quantize(out: String) =
      ChildJvm.run(Quantize, List(model, "--data", file("samples.params"), "--out", out))
    val (done, refused) = (quantize(file("new/int8")), quantize(model))
    assert(
      done.status == 0 && done.output.contains("100%") && done.output.contains("typical error"),
      done
    )
    assert(Inspect.report(Inspect.load(List(file("new/int8")))).contains("_contrib_quantize_v2"))
    assert(refused.status == 1 && refused.output.contains("Choose another --out"), refused)
  }

  test("info follows the environment") {
    val output = ChildJvm.output(Info, Nil, env = Map("MXNET_NUM_THREADS" -> "1"))
    assert(output.contains("threads: 1") && output.contains("library: "), output)
  }
}
