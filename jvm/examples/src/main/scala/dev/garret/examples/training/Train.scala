package dev.garret.examples.training

import java.nio.file.{Files, Paths}

import scopt.OParser

import dev.garret.examples.Command
import org.apache.mxnet._
import org.apache.mxnet.module.{FitParams, Module}
import org.apache.mxnet.optimizer.SGD

/** Fits LeNet to images in MNIST's format, and saves a checkpoint after each epoch. */
object Train {
  final case class Options(
      data: String = "",
      epochs: Int = 3,
      batchSize: Int = 100,
      learningRate: Double = 0.05,
      seed: Int = 1,
      prefix: String = "lenet"
  )

  private val parser = {
    val builder = OParser.builder[Options]
    import builder._
    OParser.sequence(
      programName("scripts/run train"),
      opt[String]("data").required().valueName("DIR")
        .text("a folder with the four files of MNIST or Fashion-MNIST, gzipped or not")
        .action((folder, options) => options.copy(data = folder)),
      opt[Int]("epochs").text("passes over the training images (3)")
        .action((count, options) => options.copy(epochs = count)),
      opt[Int]("batch-size").text("images for each step (100)")
        .action((size, options) => options.copy(batchSize = size)),
      opt[Double](
        "learning-rate"
      ).text("for SGD with momentum 0.9; halved after every 60,000 images (0.05)")
        .action((rate, options) => options.copy(learningRate = rate)),
      opt[Int]("seed").text("for the first weights (1)")
        .action((seed, options) => options.copy(seed = seed)),
      opt[String]("prefix").text("the start of the checkpoint's file names (lenet)")
        .action((prefix, options) => options.copy(prefix = prefix)),
      help("help")
    )
  }

  def main(args: Array[String]): Unit = Command.run {
    val options = OParser.parse(parser, args.toVector, Options()).getOrElse(sys.exit(2))
    val accuracy = train(options)
    val stem = Paths.get(options.prefix).toAbsolutePath
    println(Command.format("Saved %s-symbol.json and %s-%04d.params", stem, stem, options.epochs))
    println(Command.format("Accuracy on the test images: %.4f", accuracy))
  }

  def leNet(): Symbol = {
    import Symbol.api._
    def block(input: Symbol, filters: Int, name: String) = {
      val convolved =
        Convolution(Some(input), kernel = Shape(5, 5), num_filter = filters, name = name)
      val active = Activation(Some(convolved), "tanh")
      Pooling(Some(active), Some(Shape(2, 2)), Some("max"), stride = Some(Shape(2, 2)))
    }
    val pooled = block(block(Symbol.Variable("data"), 20, "conv1"), 50, "conv2")
    val hidden = FullyConnected(Some(Flatten(Some(pooled))), num_hidden = 500, name = "fc1")
    val features = Activation(Some(hidden), "tanh", name = "features")
    val scores = FullyConnected(Some(features), num_hidden = 10, name = "fc2")
    SoftmaxOutput(Some(scores), name = "softmax")
  }

  /** Returns the last epoch's validation accuracy. */
  def train(options: Options): Float = ResourceScope.using() {
    import options._
    val images = new MnistFolder(Paths.get(data))
    val (training, validation) = (images.training(batchSize), images.validation(batchSize))
    Files.createDirectories(Paths.get(s"$prefix-symbol.json").toAbsolutePath.getParent)
    Random.seed(seed)
    val accuracy = new Accuracy
    val halving = new FactorScheduler(math.max(1, 60000 / batchSize), 0.5f)
    val settings = new FitParams()
      .setInitializer(new Xavier())
      .setOptimizer(new SGD(learningRate.toFloat, momentum = 0.9f, lrScheduler = halving))
      .setValidationMetric(accuracy)
      .setBatchEndCallback(new Callback.Speedometer(batchSize, 100))
      .setEpochEndCallback((epoch, symbol, args, aux) =>
        Model.saveCheckpoint(prefix, epoch + 1, symbol, args, aux)
      )
    new Module(leNet()).fit(training, Some(validation), epochs, settings)
    accuracy.get._2.head
  }
}
