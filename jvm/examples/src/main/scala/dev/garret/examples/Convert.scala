package dev.garret.examples

import java.util.{Locale, Random}

import scala.util.Try

import org.apache.mxnet.infer.{ModelFile, Predictor}
import org.apache.mxnet.{NDArray, ResourceScope, Shape}

/** Writes a model as ONNX, runs both forms on the same inputs, and prints how far they differ. */
object Convert {
  def main(args: Array[String]): Unit = Command.run {
    val (before, from) = args.toVector.span(_ != "--data")
    val (chosen, paths) = InputShapes.split(before ++ from.drop(2))
    require(
      paths.length > 1 && paths.last.toLowerCase(Locale.ROOT).endsWith(".onnx") && from.length != 1,
      "usage: scripts/run convert MODEL OUT.onnx [NAME=1,3,224,224... | --data SAMPLES.params]"
    )
    ResourceScope.using() {
      val (model, samples) = (Inspect.load(paths.init), from.lift(1).map(NDArray.load2Map))
      val shapes = chosen ++ samples.toList.flatten.map { case (name, array) =>
        name -> array.shape
      }
      model.saveOnnx(paths.last, shapes)
      println(s"Wrote ${paths.last}")
      def on(inputs: Map[String, NDArray]) =
        comparison(model, ModelFile.fromFiles(paths.last), inputs)
      def random(bound: Int) = on(uniform(model.exampleShapes(shapes), bound))
      // Inputs may be ids, and a table may have only one row.
      println(samples.fold(Try(random(2)).getOrElse(random(1)))(on))
    }
  }

  /** A vector may hold lengths, which must reach 1. */
  private def uniform(shapes: Map[String, Shape], bound: Int): Map[String, NDArray] = {
    val random = new Random(0)
    shapes.map { case (name, shape) =>
      val least = if (shape.length == 1) bound - 1 else 0
      name -> NDArray.array(
        Array.fill(shape.product)(least + (bound - least) * random.nextFloat()),
        shape
      )
    }
  }

  private def comparison(
      original: ModelFile,
      copy: ModelFile,
      inputs: Map[String, NDArray]
  ): String = {
    val shapes = inputs.toVector.sortBy(_._1).map { case (name, array) => name -> array.shape }
    val both = outputs(original, inputs, runs = 2)
    val (own, again) = (both.head, both.last)
    val differences = own.zip(outputs(copy, inputs, runs = 1).head).map((difference _).tupled)
    val rows = original.outputs.indices.map { at =>
      val (size, chance) =
        (own(at).toFloat64Array.foldLeft(0.0)(_ max _.abs), difference(own(at), again(at)))
      Command.format(
        "  %s: %.3g, where its values reach %.3g",
        original.outputs(at),
        differences(at),
        size
      ) +
        (if (chance > 0)
           Command.format(". It is sampled: two runs of the original differ by %.3g", chance)
         else "")
    }
    val heading = s"On inputs of ${InputShapes.format(shapes)}, the outputs differ by:"
    val largest = Command.format("Largest difference: %.3g", differences.reduce(math.max(_, _)))
    (heading +: rows :+ largest).mkString("\n")
  }

  private def outputs(model: ModelFile, inputs: Map[String, NDArray], runs: Int) = {
    val predictor = Predictor.builder().fromModel(model).build()
    try
      Vector.tabulate(runs)(run => predictor.request().inputs(inputs).seed(run.toLong).run().arrays)
    finally predictor.close()
  }

  private def difference(first: NDArray, second: NDArray): Double =
    if (first.shape != second.shape) Double.PositiveInfinity
    else first.toFloat64Array.zip(second.toFloat64Array).foldLeft(0.0) { case (largest, (a, b)) =>
      if (a.compare(b) == 0) largest else math.max(largest, (a - b).abs)
    }
}
