package dev.garret.examples.spark

import java.lang.management.ManagementFactory

import scala.collection.mutable
import scala.concurrent.ExecutionContext.Implicits.global
import scala.concurrent.duration.Duration
import scala.concurrent.{Await, Future}
import scala.io.Source
import scala.util.Random

import org.apache.spark.sql.{DataFrame, SparkSession}

import org.apache.mxnet.infer.Predictor
import org.apache.mxnet.optimizer.SGD
import org.apache.mxnet.spark.ml.{GarretEstimator, GarretModel}
import org.apache.mxnet.{NativeMemory, Symbol}

/** Answers the requests of `bench/on_spark.py`: a line of words in, a line of numbers out. */
object BenchWorker {
  private val Picture = Vector(3, 224, 224)
  private val PictureBatch = 4

  private lazy val spark = SparkSession.builder().getOrCreate()
  private def slots = spark.sparkContext.defaultParallelism

  private val models = mutable.Map.empty[String, GarretModel]
  private val predictors = mutable.Map.empty[String, Predictor]
  private val pictures = mutable.Map.empty[Int, DataFrame]

  def main(args: Array[String]): Unit = {
    SparkSession.setActiveSession(spark)
    for (line <- Source.stdin.getLines()) println(answer(line.split('\t').toList).mkString(" "))
    spark.stop()
  }

  private def answer(request: List[String]): Seq[Double] = request match {
    case List("table", prefix, path) => timed(total(model(prefix), spark.read.parquet(path)))
    case List("pictures", prefix, count) =>
      val rows = pictures.getOrElseUpdate(count.toInt, cachedPictures(count.toInt))
      timed(total(model(prefix).setInputCol("features", Picture: _*), rows))
    case List("bare", prefix, count) => timed(bare(prefix, count.toInt))
    case List("memory", prefix, count) => peakMemory(total(model(prefix), constant(count.toLong, 128)))
    case List("round", width, workers, steps) => List(round(width.toInt, workers.toInt, steps.toInt))
    case _ => throw new IllegalArgumentException(s"Unknown request: $request")
  }

  private def model(prefix: String): GarretModel =
    models.getOrElseUpdate(prefix, GarretModel.fromPrefix(prefix).setOutputType("array"))

  /** The seconds, and the result by which engines are checked against each other. */
  private def timed(body: => Double): Seq[Double] = {
    val started = System.nanoTime
    val result = body
    List((System.nanoTime - started) / 1e9, result)
  }

  private def total(model: GarretModel, rows: DataFrame): Double =
    model.transform(rows).selectExpr("sum(output[0])").head().getDouble(0)

  private def constant(count: Long, width: Int): DataFrame = spark.range(0, count, 1, slots)
    .selectExpr(s"array_repeat(float(id % 7), $width) AS features", "id % 10 AS label")

  private def picture: Array[Float] = {
    val random = new Random(0)
    Array.fill(Picture.product)(random.nextFloat())
  }

  private def cachedPictures(count: Int): DataFrame = {
    val rdd = spark.sparkContext.parallelize(1 to count, slots).mapPartitions { ids =>
      val values = picture
      ids.map(_ => Tuple1(values))
    }
    val rows = spark.createDataFrame(rdd).toDF("features").cache()
    rows.count()
    rows
  }

  /** As many callers as Spark has slots, each with one thread and a batch that is ready. */
  private def bare(prefix: String, count: Int): Double = {
    val predictor = predictors.getOrElseUpdate(
      prefix,
      Predictor.builder().fromPrefix(prefix).input("data", 1 +: Picture: _*).threads(1).build()
    )
    val batch = Vector(Array.fill(PictureBatch)(picture).flatten)
    val callers = List.fill(slots)(Future {
      Iterator.fill(count / slots / PictureBatch)(predictor.predictBatch(batch).head).map { scores =>
        (0 until PictureBatch).map(row => scores(row * scores.length / PictureBatch).toDouble).sum
      }.sum
    })
    callers.map(Await.result(_, Duration.Inf)).sum
  }

  /** The most bytes that were live during `body`: on the heap, and native. */
  private def peakMemory(body: => Any): Seq[Double] = {
    val job = Future(body)
    var heap, native = 0L
    while (!job.isCompleted) {
      System.gc()
      heap = heap.max(ManagementFactory.getMemoryMXBean.getHeapMemoryUsage.getUsed)
      native = native.max(NativeMemory.liveBytes)
      Thread.sleep(200)
    }
    Await.result(job, Duration.Inf)
    List(heap.toDouble, native.toDouble)
  }

  /** The seconds of a round of the second epoch, for two dense layers of `width` by `width`. */
  private def round(width: Int, workers: Int, steps: Int): Double = {
    val (rounds, batchSize) = (if (width > 1000) 4 else 12, 64)
    val hidden = (1 to 2).foldLeft(Symbol.Variable("data")) { (input, _) =>
      Symbol.api.tanh(Some(Symbol.api.FullyConnected(Some(input), num_hidden = width)))
    }
    val report = new GarretEstimator()
      .setSymbol(Symbol.api.SoftmaxOutput(Some(hidden), name = "softmax"))
      .setOptimizer(new SGD(momentum = 0.9f))
      .setNumWorkers(workers)
      .setStepsPerRound(steps)
      .setBatchSize(batchSize)
      .setShuffle(false)
      .setEpochs(2)
      .fit(constant(rounds.toLong * steps * batchSize * workers, width))
      .history.last
    report.seconds / report.rounds
  }
}
