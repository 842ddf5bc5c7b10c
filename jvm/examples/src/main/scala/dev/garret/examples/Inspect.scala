package dev.garret.examples

import java.io.File
import java.nio.file.{Files, Paths}

import org.apache.mxnet.ResourceScope
import org.apache.mxnet.infer.{ModelFile, Signature}

/** Prints a model's inputs, outputs, layers and unsupported operators, or with --plan its plan. */
object Inspect {
  private val NamesShown = 20

  /** An empty .params file: its magic number and three zero words. */
  private val NoWeights = Array[Byte](0x12, 0x01).padTo(32, 0.toByte)

  def main(args: Array[String]): Unit = Command.run {
    val (options, rest) = args.toVector.partition(_.startsWith("--"))
    for (option <- options) require(option == "--plan", s"the only option is --plan, not $option")
    val (shapes, paths) = InputShapes.split(rest)
    require(
      paths.nonEmpty,
      "give a model: an ONNX file, a checkpoint prefix, a folder, an archive, or a graph and a weight file"
    )
    require(options.nonEmpty || shapes.isEmpty, s"the shape of ${shapes.head._1} needs --plan")
    println(ResourceScope.using() {
      if (options.isEmpty) report(load(paths))
      else PlanReport(load(paths), shapes)
    })
  }

  /** One argument that names nothing on disk is a checkpoint's prefix. A graph may come alone. */
  def load(paths: Seq[String]): ModelFile = paths match {
    case Seq(prefix)
        if (!new File(prefix).exists && !prefix.endsWith(".onnx")) || new File(
          s"$prefix-symbol.json"
        ).exists =>
      ModelFile.fromPrefix(prefix)
    case Seq(graph) if graph.endsWith(".json") =>
      ModelFile.fromBytes(Files.readAllBytes(Paths.get(graph)), NoWeights)
    case _ => ModelFile.fromFiles(paths: _*)
  }

  def report(model: ModelFile): String = {
    val layers = model.layers
    val nameWidth = ("Layer" +: layers.map(_.name)).map(_.length).max
    val operatorWidth = ("Operator" +: layers.map(_.operator)).map(_.length).max
    def row(name: String, operator: String, parameters: String) =
      Command.format(s"%-${nameWidth}s  %-${operatorWidth}s  %12s", name, operator, parameters)
    def count(value: Long) = Command.format("%,d", value)
    def list(names: Seq[String]) = if (names.isEmpty) "none" else names.mkString(", ")
    def texts(all: java.util.List[Signature]) = all.toArray.toVector.map(_.toString)
    val (inputs, moreInputs) = texts(model.inputSignatures).splitAt(NamesShown)
    val rest =
      if (moreInputs.isEmpty) "" else s", and ${moreInputs.length} more variables without weights"

    val table = row("Layer", "Operator", "Parameters") +:
      layers.map(layer => row(layer.name, layer.operator, count(layer.parameters)))
    val summary = Vector(
      "",
      s"Inputs: ${list(inputs)}$rest",
      s"Outputs: ${list(texts(model.outputSignatures))}",
      s"Layers: ${count(layers.length.toLong)}",
      s"Parameters: ${count(layers.map(_.parameters).sum)}",
      s"Unsupported operators: ${list(model.unsupportedOperators)}"
    )
    (table ++ summary).mkString("\n")
  }
}
