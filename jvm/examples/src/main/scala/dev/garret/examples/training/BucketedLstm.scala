package dev.garret.examples.training

import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.{Files, Paths}

import dev.garret.examples.Command
import org.apache.mxnet._
import org.apache.mxnet.module.{BucketingModule, FitParams}
import org.apache.mxnet.optimizer.Adam

/** Learns to predict the next character of a text's lines, with one graph for each line length. */
object BucketedLstm {
  private val BatchSize = 16
  private val Hidden = 64

  def main(args: Array[String]): Unit = Command.run {
    require(args.length == 1, "usage: scripts/run lstm TEXT_FILE")
    val text = new String(Files.readAllBytes(Paths.get(args(0))), UTF_8).stripPrefix("\ufeff")
    val perplexity = train(text.split("\\R").toVector, epochs = 10)
    println(Command.format("Perplexity for each character: %.2f", perplexity))
  }

  /** Returns the last epoch's perplexity. */
  def train(lines: Seq[String], epochs: Int): Float = ResourceScope.using() {
    val sentences = lines.map(_.trim).filter(_.length >= 2)
    require(sentences.nonEmpty, "the text has no line of two or more characters")
    val codes = sentences.mkString.distinct.zipWithIndex.toMap
    val data = new SentenceBuckets(sentences.map(_.toVector.map(codes(_) + 1)), BatchSize)

    val module = new BucketingModule(
      length =>
        (
          network(length.asInstanceOf[Int], codes.size + 1),
          Vector("data"),
          Vector("softmax_label")
        ),
      data.defaultBucketKey
    )
    val perplexity = new Perplexity(ignoreLabel = Some(0))
    val settings = new FitParams()
      .setInitializer(new Uniform(0.1f))
      .setOptimizer(new Adam(learningRate = 0.01f))
      .setEvalMetric(perplexity)
    module.fit(data, None, epochs, settings)
    perplexity.get._2.head
  }

  /** Every bucket's graph names its parameters alike, and so shares them. */
  private def network(length: Int, vocabulary: Int): Symbol = {
    import Symbol.api._
    val embedded =
      Embedding(Some(Symbol.Variable("data")), None, vocabulary, Hidden, name = "embed")
    val start = Some(Symbol.zeros(Shape(1, BatchSize, Hidden)))
    val byTime = RNN(
      Some(swapaxes(Some(embedded), Some(0), Some(1))),
      Some(Symbol.Variable("lstm_weight")),
      state = start,
      state_cell = start,
      state_size = Hidden,
      num_layers = 1,
      mode = "lstm"
    )
    val rows = reshape(
      Some(swapaxes(Some(byTime), Some(0), Some(1))),
      Some(Shape(BatchSize * length, Hidden))
    )
    val scores = FullyConnected(Some(rows), num_hidden = vocabulary, name = "decode")
    val labels = reshape(Some(Symbol.Variable("softmax_label")), Some(Shape(-1)))
    SoftmaxOutput(Some(scores), Some(labels), ignore_label = Some(0f), use_ignore = Some(true))
  }
}
