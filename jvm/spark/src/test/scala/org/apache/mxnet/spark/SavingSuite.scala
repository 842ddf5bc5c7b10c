package org.apache.mxnet.spark

import java.net.URI
import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.{Files, Path}

import org.apache.hadoop.fs.RawLocalFileSystem
import org.apache.spark.ml.{Pipeline, PipelineModel}

import org.apache.mxnet.optimizer.Adam
import org.apache.mxnet.spark.Networks._
import org.apache.mxnet.spark.ml.{GarretEstimator, GarretModel}
import org.apache.mxnet.{Accuracy, CustomMetric, FactorScheduler, Model, NDArray}

class SavingSuite extends ClusterSuite {
  test("a checkpoint loads from a prefix, a folder, its files or their bytes") {
    val source = seededClassifier().modelFile()
    val zeros = source.weights().map { case (name, array) => name -> NDArray.zeros(array.shape) }
    Model.saveCheckpoint(file("net"), 9, source.symbol(), zeros, Map.empty)
    Model.saveCheckpoint(file("net"), 10, source.symbol(), source.weights(), Map.empty)
    val files = List("net-0010.params", "net-symbol.json")
    val models = List(
      GarretModel.fromPrefix(file("net")),
      GarretModel.fromPaths(s"file://$folder"),
      GarretModel.fromPaths(files.map(file): _*),
      GarretModel.fromBytes(files.map(name => Files.readAllBytes(folder.resolve(name))): _*)
    )
    for (model <- models) assertEquals(weights(model), weights(seededClassifier()))
    assert(weights(GarretModel.fromPrefix(file("net"), 9)).values.flatten.forall(_ == 0))
    assertFails("absent-symbol.json")(GarretModel.fromPrefix(file("absent")))
    assertFails("net-symbol.json")(GarretModel.fromPaths(file("net-symbol.json")))
  }

  test("a broken latest checkpoint is an error that names it") {
    val source = seededClassifier().modelFile()
    Model.saveCheckpoint(file("net"), 1, source.symbol(), source.weights(), Map.empty)
    for (content <- List("", "version https://git-lfs.github.com/spec/v1\n")) {
      Files.write(folder.resolve("net-0009.params"), content.getBytes(UTF_8))
      assertFails("net-0009.params")(GarretModel.fromPrefix(file("net")))
      assertFails("net-0009.params")(GarretModel.fromPaths(folder.toString))
    }
  }

  test("weights without prefixes count, and those under other names are an error") {
    val (source, rows) = (seededClassifier().modelFile(), TrainingSuite.rows(spark, 4, 1))
    source.symbol().save(file("net-symbol.json"))
    def scores(rename: String => String) = {
      NDArray.save(file("net-0000.params"), source.weights().map(own => rename(own._1) -> own._2))
      GarretModel.fromPrefix(file("net")).transform(rows).collect().toList
    }
    assertEquals(scores(identity), seededClassifier().transform(rows).collect().toList)
    assertFails("export")(scores(_.drop(2).replace('_', '.')))
  }

  test("Hadoop settings of the session count wherever a file is read or written") {
    val settings = Map(
      "fs.session.impl" -> classOf[SavingSuite.SessionFileSystem].getName,
      "fs.session.impl.disable.cache" -> "true"
    )
    def remote(name: String) = s"session:${file(name)}"
    val (source, rows) = (seededClassifier().modelFile(), TrainingSuite.rows(spark, 8, 2))
    Model.saveCheckpoint(file("net"), 1, source.symbol(), source.weights(), Map.empty)
    for ((key, value) <- settings) spark.conf.set(key, value)
    try {
      assertEquals(weights(GarretModel.fromPaths(remote(""))), weights(seededClassifier()))
      GarretModel.fromPrefix(remote("net")).save(remote("stage"))
      assertEquals(weights(GarretModel.load(remote("stage"))), weights(seededClassifier()))
      TrainingSuite.estimator().setEpochs(1).setCheckpointDir(remote("runs")).fit(rows)
      assertEquals(folder.resolve("runs").toFile.list.length, 1)
      val bytes = Model.serialize(source.symbol(), source.weights(), Map.empty)
      new MXNetModel(bytes, Array(Width), 1, "data").save(context, remote("stock"))
      assertEquals(MXNetModel.load(context, remote("stock")).serializedModel.toList, bytes.toList)
      assertEquals(context.objectFile[MXNetModel](file("stock")).count(), 1L)
    } finally settings.keys.foreach(spark.conf.unset)
  }

  test("a pipeline saves and loads, with its settings") {
    val rows = TrainingSuite.rows(spark, 20, 2)
    val stage = seededClassifier().setInputCol("features", Width).addOutput("hidden", "a \"b\"")
      .setOutputType("array").setImageMean(1, 2, 3)
    val pipeline = new Pipeline().setStages(Array(stage)).fit(rows)
    pipeline.save(file("pipeline"))
    val loaded = PipelineModel.load(file("pipeline"))
    assertEquals(loaded.stages.head.uid, stage.uid)
    assertEquals(loaded.transform(rows).schema, pipeline.transform(rows).schema)
    assertEquals(
      loaded.transform(rows).collect().toVector,
      pipeline.transform(rows).collect().toVector
    )
  }

  test("a stage keeps the names of its model's files") {
    seededClassifier().modelFile().save(file("net"))
    GarretModel.fromPrefix(file("net")).save(file("stage"))
    assertEquals(
      GarretModel.load(file("stage")).content.files.map(_.name).toList,
      List("net-symbol.json", "net-0000.params")
    )
  }

  test("an estimator saves and loads, and then trains the same model") {
    val rows = TrainingSuite.rows(spark, 64, 2)
    val estimator = TrainingSuite.estimator().setEpochs(1).setMetric(new Accuracy)
      .setOptimizer(new Adam(lrScheduler =
        new FactorScheduler(1, 0.5f)
      )).setInitialModel(seededClassifier())
    estimator.save(file("estimator"))
    assertEquals(
      weights(GarretEstimator.load(file("estimator")).fit(rows)),
      weights(estimator.fit(rows))
    )
    estimator.setMetric(new CustomMetric((_, _) => 0f, "lambda"))
    assertFails("cannot hold this class")(estimator.write.overwrite().save(file("estimator")))
    val kept = GarretEstimator.load(file("estimator"))
    assertFails("already exists")(kept.save(file("estimator")))
    kept.setEpochs(7).write.overwrite().save(file("estimator"))
    assertEquals(GarretEstimator.load(file("estimator")).get(kept.epochs), Some(7))
  }

  test("a newer or damaged stage is a clear error") {
    seededClassifier().save(file("stage"))
    def load() = GarretModel.load(file("stage"))
    SavingSuite.edited(folder.resolve("stage/model/1"))(bytes =>
      bytes.updated(bytes.length / 2, 77.toByte)
    ) {
      assertFails("stage", "damaged")(load())
    }
    val metadata = folder.resolve("stage/metadata/part-00000")
    SavingSuite.edited(metadata)(new String(
      _,
      UTF_8
    ).replace("\"formatVersion\":1", "\"formatVersion\":2").getBytes(UTF_8)) {
      assertFails("format version 2", "reads 1")(load())
    }
    SavingSuite.edited(metadata)(_.take(40))(assertFails("Cannot load a GarretModel")(load()))
    assertFails("it is a", "GarretModel")(GarretEstimator.load(file("stage")))
    assertEquals(weights(load()), weights(seededClassifier()))
  }
}

object SavingSuite {
  final class SessionFileSystem extends RawLocalFileSystem {
    override def getUri: URI = URI.create("session:///")
  }

  /** Changes a file for a while. Hadoop's own checksum goes, as it does when a file is copied. */
  def edited(file: Path)(change: Array[Byte] => Array[Byte])(body: => Unit): Unit = {
    val original = Files.readAllBytes(file)
    Files.deleteIfExists(file.resolveSibling(s".${file.getFileName}.crc"))
    Files.write(file, change(original))
    try body
    finally Files.write(file, original)
  }
}
