package dev.garret.examples

import java.util.Random

import org.apache.mxnet.infer.{ModelFile, Predictor}
import org.apache.mxnet.{NDArray, ResourceScope, Shape}

/** Writes a model as ONNX, runs both forms on the same inputs, and prints how far they differ. */
object Convert {
  def main(args: Array[String]): Unit = Command.run {
    val (shapes, paths) = InputShapes.split(args.toVector)
    require(
      paths.length > 1 && paths.last.toLowerCase(java.util.Locale.ROOT).endsWith(".onnx"),
      "usage: scripts/run convert MODEL OUT.onnx [NAME=1,3,224,224...]"
    )
    ResourceScope.using() {
      val model = Inspect.load(paths.init)
      model.saveOnnx(paths.last, shapes)
      println(s"Wrote ${paths.last}")
      println(comparison(model, ModelFile.fromFiles(paths.last), shapes))
    }
  }

  private def comparison(
      original: ModelFile,
      copy: ModelFile,
      chosen: Map[String, Shape]
  ): String = {
    val (shapes, random) = (original.exampleShapes(chosen).toVector.sortBy(_._1), new Random(0))
    // Values from 0 to 2 also serve as ids. A vector may hold lengths, which are at least 1.
    val inputs = shapes.map { case (name, shape) =>
      val least = if (shape.length == 1) 1 else 0
      name -> NDArray.array(
        Array.fill(shape.product)(least + (2 - least) * random.nextFloat()),
        shape
      )
    }.toMap
    val pairs = outputs(original, inputs).zip(outputs(copy, inputs))
    val differences = pairs.map { case (own, other) => difference(own, other) }
    val rows = original.outputs.indices.map { at =>
      val size = pairs(at)._1.toFloat64Array.foldLeft(0.0)(_ max _.abs)
      Command.format(
        "  %s: %.3g, where its values reach %.3g",
        original.outputs(at),
        differences(at),
        size
      )
    }
    val heading = s"On random inputs of ${InputShapes.format(shapes)}, the outputs differ by:"
    (heading +: rows :+ Command.format(
      "Largest difference: %.3g",
      differences.reduce(math.max(_, _))
    )).mkString("\n")
  }

  private def outputs(model: ModelFile, inputs: Map[String, NDArray]): IndexedSeq[NDArray] = {
    val predictor = Predictor.builder().fromModel(model).build()
    try predictor.request().inputs(inputs).seed(0).run().arrays
    finally predictor.close()
  }

  private def difference(first: NDArray, second: NDArray): Double =
    if (first.shape != second.shape) Double.PositiveInfinity
    else first.toFloat64Array.zip(second.toFloat64Array).foldLeft(0.0) { case (largest, (a, b)) =>
      if (a.compare(b) == 0) largest else math.max(largest, (a - b).abs)
    }
}
