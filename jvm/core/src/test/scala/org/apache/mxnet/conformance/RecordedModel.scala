package org.apache.mxnet.conformance

import java.nio.file.{Files, Path}

import org.apache.mxnet.{NDArray, Shape, Symbol}

/** A real model with MXNet's outputs for it. The README beside the models defines the format. */
final class RecordedModel(folder: Path) {
  private val check = NDArray.load2Map(folder.resolve("check.params").toString)
  private val graph = Symbol.load(folder.resolve("model-symbol.json").toString)
  private val inner = keyed("inner:").keys.toVector.sorted
  private val inputShapes = keyed("shape:").map { case (name, dims) =>
    name -> Shape(dims.toIntArray.toVector)
  }

  /** The graph's outputs, then the recorded inner ones. */
  val symbol: Symbol = Symbol.Group(graph +: inner.map(graph.getInternals().get(_)): _*)

  /** A value for every argument and auxiliary state. */
  val values: Map[String, NDArray] = {
    val weightsFile = folder.resolve("model-0000.params")
    val trained = if (Files.exists(weightsFile)) NDArray.load2Map(weightsFile.toString)
    else Map.empty[String, NDArray]
    val known =
      trained.map { case (name, array) => name.drop("arg:".length) -> array } ++ keyed("in:")
    val arguments = graph.listArguments()
    val knownShapes =
      known.collect { case (name, array) if arguments.contains(name) => name -> array.shape }
    val (argShapes, _, auxShapes) = graph.inferShape(knownShapes ++ inputShapes)
    (arguments ++ graph.listAuxiliaryStates()).zip(argShapes ++ auxShapes).map {
      case (name, shape) =>
        name -> known.getOrElse(name, filled(name, shape))
    }.toMap
  }

  def inputs: Map[String, NDArray] = values.filter(entry => inputShapes.contains(entry._1))

  /** For each output of `symbol`, the largest error as a share of the largest expected value. */
  def errors(outputs: Seq[NDArray]): Map[String, Double] = {
    val keys = graph.listOutputs().indices.map(index => s"out:$index") ++ inner.map("inner:" + _)
    require(outputs.length == keys.length, s"There are ${outputs.length} outputs for $keys")
    keys.zip(outputs).map { case (key, output) =>
      val step = check.get(key.replace(
        "out:",
        "step:"
      )).filter(_ => key.startsWith("out:")).map(_.toScalar.toInt)
      require(step.isDefined || output.shape == check(key).shape, s"$key has shape ${output.shape}")
      val all = output.toFloat64Array
      val (actual, expected) =
        (all.indices.by(step.getOrElse(1)).map(all(_)), check(key).toFloat64Array)
      require(actual.length == expected.length, s"$key has shape ${output.shape}")
      val error =
        expected.indices.map(index => (actual(index) - expected(index)).abs).reduce(math.max(
          _: Double,
          _: Double
        ))
      key -> (if (error == 0) 0.0
              else error / expected.map(_.abs).reduce(math.max(_: Double, _: Double)))
    }.toMap
  }

  private def keyed(prefix: String): Map[String, NDArray] =
    check.collect {
      case (key, array) if key.startsWith(prefix) => key.drop(prefix.length) -> array
    }

  private def filled(name: String, shape: Shape): NDArray = {
    val (offset, scale) =
      if (inputShapes.contains(name)) (0.0, 1.0)
      else if (name.endsWith("weight"))
        (0.0, math.sqrt(check("gain").toFloat64Scalar / shape.drop(1).product))
      else if (name.endsWith("gamma") || name.endsWith("_var")) (1.0, 0.25)
      else (0.0, 0.1)
    val values = new Array[Float](shape.product)
    values.indices.foreach(index => values(index) = (offset + scale * unit(name, index)).toFloat)
    NDArray.array(values, shape)
  }

  private def unit(name: String, index: Int): Double = {
    var x = name.hashCode + index * 0x9e3779b9
    x = (x ^ (x >>> 16)) * 0x85ebca6b
    x = (x ^ (x >>> 13)) * 0xc2b2ae35
    x ^= x >>> 16
    (x >>> 8) / 8388608.0 - 1.0
  }
}
