package dev.garret.examples.classify

import java.io.BufferedInputStream
import java.nio.file.{Files, Paths}

import scala.util.Try

import scopt.OParser

import dev.garret.examples.{Command, Inspect}
import org.apache.mxnet.infer.{ImageTransform, Predictor, Synset}
import org.apache.mxnet.{BadInputError, NDArray, ResourceScope, Shape}

/** Names what photos show, with ResNet-18 or with the user's checkpoint. */
object Classify {
  final case class Options(
      photos: Vector[String] = Vector.empty,
      model: Option[String] = None,
      weights: Option[String] = None,
      size: Int = 224,
      pixels: Option[String] = None
  )

  private val BundledPhoto = "/photos/cat.png"
  private val Shown = 5
  private val Scalings = List("raw", "unit", "imagenet")

  private val parser = {
    val builder = OParser.builder[Options]
    import builder._
    OParser.sequence(
      programName("scripts/run classify"),
      opt[String]("model").valueName("PREFIX")
        .text("an MXNet checkpoint, folder or archive; labels come from synset.txt beside it")
        .action((prefix, options) => options.copy(model = Some(prefix))),
      opt[String]("weights").valueName("FOLDER")
        .text("the default model's model.safetensors and config.json, in place of a download")
        .action((folder, options) => options.copy(weights = Some(folder))),
      opt[Int]("size").valueName("PIXELS")
        .text("the width and height of the model's input (224)")
        .action((size, options) => options.copy(size = size)),
      opt[String]("pixels").valueName(Scalings.mkString("|"))
        .text("0 to 255 (the default with --model), 0 to 1, or ImageNet's normalization")
        .validate(name =>
          if (Scalings.contains(name)) success else failure(s"unknown --pixels $name")
        )
        .action((name, options) => options.copy(pixels = Some(name))),
      arg[String]("PHOTO...").unbounded().optional()
        .text("without any, a bundled photo of a cat")
        .action((photo, options) => options.copy(photos = options.photos :+ photo)),
      help("help")
    )
  }

  def main(args: Array[String]): Unit = Command.run {
    classify(OParser.parse(parser, args.toVector, Options()).getOrElse(sys.exit(2)))
  }

  def classify(options: Options): Unit = ResourceScope.using() {
    val (model, labels) = options.model match {
      case Some(source) => (Inspect.load(List(source)), labelsBeside(source))
      case None =>
        val folder = options.weights.fold(ResNet18.cached())(Paths.get(_))
        (ResNet18.model(folder), Some(new Synset(folder, ResNet18.labels(folder))))
    }
    val scaling = options.pixels.getOrElse(if (options.model.isDefined) "raw" else "imagenet")
    val predictor = Predictor.builder().fromModel(model).build()
    try {
      val inputs = predictor.inputNames
      require(
        inputs.length == 1,
        s"a classifier has one input, and this model has: ${inputs.mkString(", ")}"
      )
      val transform = transformFor(options.size, scaling, wantsGrey(predictor, options.size))
      def report(name: String, file: Array[Byte]): Unit = ResourceScope.using() {
        val batch =
          try transform(file)
          catch { case cause: BadInputError => throw new BadInputError(s"$name: ${cause.err}") }
        printBest(name, predictor, batch, labels)
      }
      if (options.photos.isEmpty) report("the bundled photo", bundledPhoto())
      for (name <- options.photos; path = Paths.get(name)) {
        require(Files.isReadable(path) && !Files.isDirectory(path), s"there is no photo at $name")
        report(name, Files.readAllBytes(path))
      }
    } finally predictor.close()
  }

  private def transformFor(size: Int, scaling: String, isGrey: Boolean): ImageTransform = {
    val scaled = scaling match {
      case "raw" => ""
      case "unit" => "deviation=255"
      // Those of ImageNet's first channel.
      case _ => if (isGrey) "mean=123.675 deviation=58.395" else "imagenet"
    }
    ImageTransform.parse(s"$scaled cover=$size filter=area").channels(if (isGrey) "grey" else "rgb")
  }

  private def printBest(
      name: String,
      predictor: Predictor,
      batch: NDArray,
      labels: Option[Synset]
  ): Unit = {
    val request = predictor.request().input(predictor.inputNames.head, batch)
    // The first call of all also compiles the graph and packs the weights.
    request.run()
    val start = System.nanoTime
    val result = request.run()
    val millis = (System.nanoTime - start) / 1e6
    val best = labels.fold(result.top(Shown))(result.top(Shown, _))
    println(Command.format("%s (%.1f ms)", name, millis))
    best.forEach(guess => println(s"  $guess"))
  }

  private def wantsGrey(predictor: Predictor, size: Int): Boolean = {
    def fit(channels: Int) =
      Try(predictor.outputShapesFor(Map(predictor.inputNames.head -> Shape(
        1,
        channels,
        size,
        size
      ))))
    fit(3).failed.toOption.exists { cause =>
      require(
        fit(1).isSuccess,
        s"the model takes no photo of $size pixels; try --size. (${cause.getMessage})"
      )
      true
    }
  }

  private def labelsBeside(source: String): Option[Synset] = {
    val inFolder = Paths.get(source, "synset.txt")
    List(inFolder, Synset.beside(source)).find(Files.isRegularFile(_)).map(Synset.read)
  }

  private def bundledPhoto(): Array[Byte] = {
    val stream = new BufferedInputStream(getClass.getResourceAsStream(BundledPhoto))
    try Iterator.continually(stream.read()).takeWhile(_ >= 0).map(_.toByte).toArray
    finally stream.close()
  }
}
