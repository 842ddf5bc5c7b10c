package dev.garret.examples.spark

import java.util.Locale

import org.apache.spark.sql.SparkSession

import org.apache.mxnet.optimizer.Adam
import org.apache.mxnet.spark.ml.GarretEstimator
import org.apache.mxnet.{Accuracy, Shape, Symbol}

/** Trains a small convolutional network on Spark, and scores rows that it has not seen. */
object TrainAndScore {
  private val TrainingRows = 20000
  private val ScoredRows = 100000
  private val LeastAccuracy = 0.95

  def main(args: Array[String]): Unit = {
    val spark = SparkSession.builder().appName("Garret's digits").getOrCreate()
    try run(spark)
    finally spark.stop()
  }

  private def network: Symbol = {
    val data = Symbol.Variable("data")
    val filtered = Symbol.api.Convolution(Some(data), kernel = Shape(3, 3), num_filter = 16)
    val hidden = Symbol.api.FullyConnected(Some(Symbol.api.relu(Some(filtered))), num_hidden = 64)
    val scores = Symbol.api.FullyConnected(Some(Symbol.api.relu(Some(hidden))), num_hidden = 10)
    Symbol.api.SoftmaxOutput(Some(scores), name = "softmax")
  }

  private def run(spark: SparkSession): Unit = {
    println(s"Training on $TrainingRows synthetic digits, on Spark ${spark.version}")
    val model = new GarretEstimator()
      .setSymbol(network)
      .setInputCol("features", 1, Digits.Side, Digits.Side)
      .setOptimizer(new Adam(learningRate = 0.003f))
      .setMetric(new Accuracy)
      .setNumWorkers(2)
      .setEpochs(3)
      .fit(Digits(spark, 0 until TrainingRows))
    for (report <- model.history) {
      say("epoch %d: training accuracy %.4f", report.epoch, report.training("accuracy"))
    }

    val unseen = Digits(spark, TrainingRows until TrainingRows + ScoredRows).cache()
    unseen.count()
    val started = System.nanoTime
    val counts = model.transform(unseen)
      .selectExpr("count(prediction)", "count_if(prediction = label)").head()
    val seconds = (System.nanoTime - started) / 1e9
    val accuracy = counts.getLong(1).toDouble / ScoredRows
    require(counts.getLong(0) == ScoredRows, s"${counts.getLong(0)} of $ScoredRows rows were scored")
    require(accuracy >= LeastAccuracy, s"The accuracy is $accuracy, below $LeastAccuracy")
    say("accuracy %.4f, %.0f rows per second", accuracy, ScoredRows / seconds)
  }

  private def say(pattern: String, values: Any*): Unit =
    println(pattern.formatLocal(Locale.ROOT, values: _*))
}
