package org.apache.mxnet.spark

import java.io.File

import org.apache.spark.ml.evaluation.MulticlassClassificationEvaluator
import org.apache.spark.ml.linalg.{SQLDataTypes, Vectors}
import org.apache.spark.ml.tuning.{CrossValidator, CrossValidatorModel, ParamGridBuilder}
import org.apache.spark.sql.functions.{col, when}
import org.apache.spark.sql.types.{DoubleType, LongType, StructType}
import org.apache.spark.sql.{DataFrame, Row, SparkSession}

import org.apache.mxnet.module.Module
import org.apache.mxnet.optimizer.{Adam, RMSProp, SGD}
import org.apache.mxnet.spark.Networks._
import org.apache.mxnet.spark.ml.{GarretEstimator, GarretModel}
import org.apache.mxnet._

class TrainingSuite extends ClusterSuite {
  import TrainingSuite._

  private def accuracy(model: GarretModel, on: DataFrame): Double = {
    val pairs = model.transform(on).select("label", "prediction").collect()
    pairs.count(row => row.getDouble(0) == row.getDouble(1)).toDouble / pairs.length
  }

  private def sgd() = new SGD(0.1f, 0.9f, 0.01f, lrScheduler = new FactorScheduler(3, 0.5f))

  /** Trains the seeded classifier in this JVM, on the given batches of rows. */
  private def inOneJvm(batches: Seq[Seq[Long]]): Map[String, Vector[Float]] = {
    val (module, optimizer) = (new Module(classifier()), sgd())
    for ((ids, step) <- batches.zipWithIndex) {
      val data = NDArray.array(ids.flatMap(features(_).toVector).toArray, Shape(ids.length, Width))
      val labels = NDArray.array(ids.map(label(_).toFloat).toArray, Shape(ids.length))
      val described = Vector(DataDesc("data", data.shape, layout = "NC"))
      val labelled = Vector(DataDesc("softmax_label", labels.shape, layout = "N"))
      if (step == 0) {
        module.bind(described, Some(labelled))
        module.initParams(argParams = seededClassifier().modelFile().weights())
        module.initOptimizer(optimizer = optimizer)
      } else module.reshape(described, Some(labelled))
      optimizer.setRescaleGrad(1f / ids.length)
      module.forwardBackward(new DataBatch(Vector(data), Vector(labels), null, 0))
      module.update()
    }
    module.getParams._1.map { case (name, array) => name -> array.toArray.toVector }
  }

  private def assertClose(
      found: Map[String, Vector[Float]],
      expected: Map[String, Vector[Float]]
  ) = {
    assertEquals(found.keySet, expected.keySet)
    for ((name, values) <- expected; (want, got) <- values.zip(found(name))) {
      assertEqualsFloat(got, want, 1e-6f, name)
    }
  }

  private def stepwise() = estimator().setInitialModel(seededClassifier()).setOptimizer(sgd())
    .setShuffle(false).setStepsPerRound(1)

  test("with one step a round, SGD on two workers equals one JVM on the joined batches") {
    // The second worker has a short batch, and then none.
    val uneven = rows(spark, 128, 2).filter("id < 101")
    val (first, second) =
      ((0L until 64L).grouped(16).toVector, (64L until 101L).grouped(16).toVector)
    val joined = first.zipAll(second, Nil, Nil).map { case (left, right) => left ++ right }
    val model = stepwise().setBatchSize(16).setEpochs(2).fit(uneven)
    assertClose(weights(model), inOneJvm(joined ++ joined))
    assertNotEquals(weights(model), weights(seededClassifier()))
  }

  test("more workers than slots, with the state in chunks and a tree of two levels, equal it too") {
    def trained(chunkSize: Int) = weights(
      stepwise().setNumWorkers(9).setChunkSize(chunkSize).setBatchSize(2).setEpochs(1)
        .fit(rows(spark, 36, 1))
    )
    val (byTasks, byDriver) = (trained(16), trained(100))
    assertClose(byTasks, inOneJvm((0L until 36L).grouped(18).toVector))
    assertEquals(byDriver, byTasks, "It matters who takes the mean of the last level")
  }

  test("a state of many blocks arrives whole, and its mean is weighted by rows") {
    val wide = classifier(layer("FullyConnected", "wide", _, "num_hidden" -> 300))
    val start = seededModel(wide, "data" -> Shape(1, Width))
    def trained(workers: Int, batchSize: Int) = weights(
      stepwise().setSymbol(wide).setInitialModel(start).setNumWorkers(workers)
        .setBatchSize(batchSize).setEpochs(2).fit(rows(spark, 7, 1))
    )
    assertClose(trained(2, 4), trained(1, 7))
  }

  test("BatchNorm's statistics are the workers' means, weighted by rows") {
    val normalized = layer("BatchNorm", "bn", Symbol.Variable("data"), "momentum" -> 0.5)
    val symbol = layer(
      "SoftmaxOutput",
      "softmax",
      layer("FullyConnected", "fc", normalized, "num_hidden" -> 3)
    )
    val model = estimator().setSymbol(symbol).setShuffle(false).setBatchSize(30).setEpochs(1)
      .setFixedParams("fc_bias").fit(rows(spark, 60, 2).filter("id < 40"))
    val halfMeans = Vector.tabulate(Width)(at => (0L until 40L).map(features(_)(at)).sum / 80)
    assertClose(Map("mean" -> weights(model)("bn_moving_mean")), Map("mean" -> halfMeans))
    assertEquals(weights(model)("fc_bias"), Vector(0f, 0f, 0f))
  }

  test("it learns, and validates on the rows that it is told to hold out") {
    val all = rows(spark, 1500, 3).withColumn("held", col("id") >= 1203)
    val model = estimator().setMetric(new Accuracy).setValidationIndicatorCol("held").fit(all)
    val measured = accuracy(model, all.filter("held"))
    assert(measured > 0.9, measured)
    assertEquals(model.history.map(_.epoch), Vector(1, 2, 3))
    assertEqualsDouble(model.history.last.validation("accuracy"), measured, 1e-6)
    assert(model.history.head.training("accuracy") < model.history.last.training("accuracy"))
  }

  test("a variable's lr_mult and RMSProp's scheduler count, also after resuming") {
    val frozen = Symbol.Variable("fc_weight", attr = Map("lr_mult" -> "0"))
    val scores = Symbol.api.FullyConnected(
      Some(Symbol.Variable("data")),
      Some(frozen),
      num_hidden = 3,
      name = "fc"
    )
    val symbol = layer("SoftmaxOutput", "softmax", scores)
    val (initial, data) = (seededModel(symbol, "data" -> Shape(1, Width)), rows(spark, 128, 2))
    def rmsProp(factor: Float) = estimator().setSymbol(symbol).setInitialModel(initial).setEpochs(2)
      .setOptimizer(new RMSProp(lrScheduler = new FactorScheduler(1, factor)))
    val unbroken = weights(rmsProp(0.5f).fit(data))
    assertEquals(unbroken("fc_weight"), weights(initial)("fc_weight"))
    assertNotEquals(weights(rmsProp(1).setCheckpointDir(file("saved")).fit(data)), unbroken)
    rmsProp(0.5f).setEpochs(1).setCheckpointDir(file("saved")).fit(data)
    assertEquals(weights(rmsProp(0.5f).setCheckpointDir(file("saved")).fit(data)), unbroken)
  }

  test("runs whose rows differ only in their order, or whose schedules are functions, do not mix") {
    def train(data: DataFrame, rate: Float) = stepwise().setNumWorkers(1).setEpochs(1)
      .setOptimizer(new SGD(lrScheduler = new Scheduled(_ => rate)))
      .setCheckpointDir(file("saved")).fit(data)
    val data = rows(spark, 64, 1)
    val models =
      List(train(data, 0.1f), train(data, 0.2f), train(data.sortWithinPartitions(-col("id")), 0.1f))
    assertEquals(models.map(weights).distinct.length, 3)
  }

  test("weights that stop being finite are an error, and are not saved") {
    val diverging = estimator().setOptimizer(new SGD(1e30f, wd = 1)).setCheckpointDir(file("saved"))
    assertFails("diverged", "epoch 1")(diverging.fit(rows(spark, 256, 2)))
    assert(!new File(file("saved")).exists)
  }

  test("an initial model must be whole, and only new layers come from the initializer") {
    val (whole, data) = (seededClassifier().modelFile(), rows(spark, 8, 2))
    val holed = GarretModel.fromSymbol(whole.symbol(), whole.weights() - "fc2_bias")
    assertFails("fc2_bias")(estimator().setInitialModel(holed).fit(data))
    assertFails("fc2_bias")(holed.transform(data))
    val deeper = classifier(layer("FullyConnected", "added", _, "num_hidden" -> 16))
    val tuned = estimator().setSymbol(deeper).setInitialModel(seededClassifier()).setEpochs(1)
      .setFixedParams("fc1_weight").fit(data)
    assertEquals(weights(tuned)("fc1_weight"), weights(seededClassifier())("fc1_weight"))
  }

  test("an id past an embedding table is a bad row in training too") {
    val second =
      layer("slice_axis", "second", Symbol.Variable("data"), "axis" -> 1, "begin" -> 1, "end" -> 2)
    val vectors = layer("Embedding", "table", second, "input_dim" -> 10, "output_dim" -> 4)
    val scores = layer("FullyConnected", "fc", vectors, "num_hidden" -> 3)
    def trainer = estimator().setSymbol(layer("SoftmaxOutput", "softmax", scores)).setEpochs(1)
      .setShuffle(false)
    def data(seventh: Int) = spark.range(0, 10, 1, 2)
      .selectExpr("id", s"array(500, if(id = 7, $seventh, id)) AS features", "id % 3 AS label")
    assertFails("'features'", "id 10")(trainer.fit(data(10)))
    assertEquals(
      weights(trainer.setHandleInvalid("null").fit(data(10))),
      weights(trainer.fit(data(0).filter("id != 7")))
    )
    assertEquals(weights(trainer.setClampIds(true).fit(data(10))), weights(trainer.fit(data(9))))
  }

  test("a run resumes from its checkpoint as if it had never stopped") {
    val data = rows(spark, 256, 2)
    def adam = estimator().setOptimizer(new Adam(0.01f, lrScheduler = new FactorScheduler(3, 0.9f)))
    def train(epochs: Int) = adam.setEpochs(epochs).setCheckpointDir(file("saved")).fit(data)
    val (first, resumed) = (train(1), train(3))
    assertEquals(resumed.history.head, first.history.head)
    assertEquals(weights(resumed), weights(adam.setEpochs(3).fit(data)))

    val saved = new File(file("saved")).listFiles.head.toPath.resolve("epoch-3.garret")
    SavingSuite.edited(saved)(_.updated(11, 2.toByte))(assertFails("format version 2")(train(4)))
    SavingSuite.edited(
      saved
    )(bytes => bytes.updated(400, (~bytes(400)).toByte))(assertFails("damaged")(train(4)))
    SavingSuite.edited(saved)(_.take(400))(assertFails("epoch-3.garret", "cut short")(train(4)))
    assertEquals(weights(train(1)), weights(first))
  }

  test("it works in CrossValidator, whose runs can share a checkpoint folder") {
    val base = estimator().setEpochs(2).setCheckpointDir(file("shared"))
    val grid = new ParamGridBuilder().addGrid(
      base.optimizer,
      List[Optimizer](new SGD(1e-6f), new SGD(0.5f))
    ).build()
    val validated =
      new CrossValidator().setEstimator(base).setEstimatorParamMaps(grid).setNumFolds(2)
        .setEvaluator(new MulticlassClassificationEvaluator().setMetricName("accuracy")).fit(rows(
          spark,
          600,
          2
        ))
    assert(
      validated.avgMetrics(0) < 0.6 && validated.avgMetrics(1) > 0.8,
      validated.avgMetrics.toList
    )
    assertEquals(new File(file("shared")).list.length, 5)
    validated.save(file("validated"))
    val best = CrossValidatorModel.load(file("validated")).bestModel.asInstanceOf[GarretModel]
    assert(accuracy(best, rows(spark, 100, 1)) > 0.8)
  }

  test("bad rows fail or are skipped, and no rows at all are an error") {
    val good = rows(spark, 40, 2)
    val holed = good.withColumn("label", when(col("id") =!= 7, col("label")))
    assertFails("'label' is null")(estimator().fit(holed))
    val (skipping, without) = (stepwise().setHandleInvalid("null"), good.filter("id != 7"))
    assertEquals(weights(skipping.fit(holed)), weights(skipping.fit(without)))
    assertFails("no rows")(estimator().fit(good.filter("id < 0")))
    assertFails("setSymbol")(new GarretEstimator().fit(good))
  }
}

object TrainingSuite {
  def rows(spark: SparkSession, count: Int, partitions: Int): DataFrame = {
    val rdd = spark.sparkContext.range(0, count.toLong, 1, partitions).map { id =>
      Row(id, Vectors.dense(features(id).map(_.toDouble)), label(id))
    }
    val schema = new StructType().add("id", LongType).add("features", SQLDataTypes.VectorType)
    spark.createDataFrame(rdd, schema.add("label", DoubleType))
  }

  def estimator(): GarretEstimator = new GarretEstimator().setSymbol(classifier())
    .setOptimizer(new SGD(
      0.1f,
      0.9f
    )).setNumWorkers(2).setBatchSize(32).setStepsPerRound(10).setEpochs(3)

  private final class Scheduled(rate: Int => Float) extends LRScheduler {
    override def apply(numUpdate: Int): Float = rate(numUpdate)
  }
}
