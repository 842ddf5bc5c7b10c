package dev.garret.examples

import java.nio.file.{Files, Path, Paths}

import scopt.OParser

import org.apache.mxnet.infer.Tenths
import org.apache.mxnet.{NDArray, ResourceScope}

/** Writes a checkpoint whose layers compute in 8 bits, and prints each output's error. */
object Quantize {
  final case class Options(
      model: Vector[String] = Vector.empty,
      data: String = "",
      out: String = ""
  )

  private val parser = {
    val builder = OParser.builder[Options]
    import builder._
    OParser.sequence(
      programName("scripts/run quantize"),
      arg[String]("MODEL...").unbounded()
        .text("a checkpoint's prefix, a folder, an archive, or a graph and a weight file")
        .action((path, options) => options.copy(model = options.model :+ path)),
      opt[String]("data").required().valueName("SAMPLES.params")
        .text("an array of typical samples under each input's name")
        .action((file, options) => options.copy(data = file)),
      opt[String]("out").required().valueName("PREFIX").text("of the new checkpoint")
        .action((prefix, options) => options.copy(out = prefix)),
      help("help")
    )
  }

  def main(args: Array[String]): Unit =
    OParser.parse(parser, args.toSeq, Options()).fold(sys.exit(2))(options =>
      Command.run(run(options))
    )

  def run(options: Options): Unit = ResourceScope.using() {
    val written = List("symbol.json", "0000.params").map(end => Paths.get(s"${options.out}-$end"))
    // A graph that is there may be the model itself, or have later epochs that would load with it.
    def isQuantized(graph: Path) =
      new String(Files.readAllBytes(graph), "UTF-8").contains("_contrib_quantize")
    require(
      !written.exists(Files.exists(_)) || (Files.exists(written.head) && isQuantized(written.head)),
      s"${options.out} is a checkpoint that is not quantized. Choose another --out."
    )
    val (model, samples) = (Inspect.load(options.model), NDArray.load2Map(options.data))
    val quantized =
      model.quantize(samples, Tenths(percent => System.err.println(s"Quantizing: $percent%")))
    Files.createDirectories(written.head.toAbsolutePath.getParent)
    quantized.save(options.out)
    println("Against float32, on the samples:")
    quantized.outputErrors.forEach(error => println(s"  $error"))
    println(s"Wrote ${written.mkString(" and ")}")
  }
}
