package dev.garret.examples.classify

import java.io.IOException
import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.{Files, Path}

import com.google.gson.{JsonParseException, JsonParser}

import dev.garret.examples.Download
import org.apache.mxnet.infer.ModelFile
import org.apache.mxnet.{NDArray, Shape, Symbol}

/** The default model: ResNet-18, built here as a graph whose variables have timm's names. */
object ResNet18 {
  private val WeightsFile = "model.safetensors"
  private val LabelsFile = "config.json"
  private val Sources = List(
    LabelsFile -> Download.onHub("microsoft/resnet-50", LabelsFile),
    WeightsFile -> Download.onHub("timm/resnet18.a1_in1k", WeightsFile)
  )

  /** The cache folder, with the weights and labels downloaded into it if need be. */
  def cached(): Path = {
    val folder = Download.cacheFolder("resnet18.a1_in1k")
    try
      for ((name, address) <- Sources) Download.unlessWhole(address, folder.resolve(name)) { file =>
        if (name == LabelsFile) labelsIn(file)
        else NDArray.load2Array(file.toString).foreach(_.dispose())
      }
    catch {
      case cause: IOException =>
        throw new IOException(
          s"cannot download the default model ($cause).\nPut these two files in a folder, and run " +
            s"scripts/run classify --weights FOLDER:\n  ${Sources.map(_._2).mkString("\n  ")}"
        )
    }
    folder
  }

  def model(folder: Path): ModelFile =
    ModelFile.fromSymbol(graph(), NDArray.load2Map(folder.resolve(WeightsFile).toString))

  def labels(folder: Path): IndexedSeq[String] = labelsIn(folder.resolve(LabelsFile))

  private def labelsIn(file: Path): IndexedSeq[String] = {
    require(Files.isRegularFile(file), s"the labels should be in $file, which does not exist")
    val names =
      try JsonParser.parseString(new String(
          Files.readAllBytes(file),
          UTF_8
        )).getAsJsonObject.getAsJsonObject("id2label")
      catch {
        case cause @ (_: JsonParseException | _: IllegalStateException) =>
          throw new IOException(s"$file is not a JSON object: ${cause.getMessage}")
      }
    require(
      names != null,
      s"$file has no id2label. It should be the config of microsoft/resnet-50."
    )
    Vector.tabulate(names.size)(index => names.get(index.toString).getAsString)
  }

  def graph(): Symbol = {
    val stem =
      relu(convolution(Symbol.Variable("data"), "conv1", "bn1", 64, kernel = 7, stride = 2))
    val pooled = Symbol.api.Pooling(
      Some(stem),
      Some(Shape(3, 3)),
      Some("max"),
      stride = Some(Shape(2, 2)),
      pad = Some(Shape(1, 1))
    )
    val features = (1 to 4).foldLeft(pooled) { (input, stage) =>
      val filters = 32 << stage
      val first = block(input, s"layer$stage.0", filters, stride = if (stage == 1) 1 else 2)
      block(first, s"layer$stage.1", filters, stride = 1)
    }
    val averaged =
      Symbol.api.Pooling(Some(features), pool_type = Some("avg"), global_pool = Some(true))
    val logits =
      Symbol.api.FullyConnected(Some(averaged), variable("fc.weight"), variable("fc.bias"), 1000)
    Symbol.api.softmax(Some(logits), name = "probabilities")
  }

  private def block(input: Symbol, name: String, filters: Int, stride: Int): Symbol = {
    val inner = relu(convolution(input, s"$name.conv1", s"$name.bn1", filters, 3, stride))
    val shortcut =
      if (stride == 1) input
      else convolution(input, s"$name.downsample.0", s"$name.downsample.1", filters, 1, stride)
    relu(convolution(inner, s"$name.conv2", s"$name.bn2", filters, 3, 1) + shortcut)
  }

  /** A convolution and its batch normalization. */
  private def convolution(
      input: Symbol,
      name: String,
      norm: String,
      filters: Int,
      kernel: Int,
      stride: Int
  ): Symbol = {
    val convolved = Symbol.api.Convolution(
      data = Some(input),
      weight = variable(s"$name.weight"),
      kernel = Shape(kernel, kernel),
      stride = Some(Shape(stride, stride)),
      pad = Some(Shape(kernel / 2, kernel / 2)),
      num_filter = filters,
      no_bias = Some(true)
    )
    Symbol.api.BatchNorm(
      data = Some(convolved),
      gamma = variable(s"$norm.weight"),
      beta = variable(s"$norm.bias"),
      moving_mean = variable(s"$norm.running_mean"),
      moving_var = variable(s"$norm.running_var"),
      eps = Some(1e-5),
      fix_gamma = Some(false)
    )
  }

  private def relu(input: Symbol): Symbol = Symbol.api.relu(Some(input))
  private def variable(name: String): Option[Symbol] = Some(Symbol.Variable(name))
}
