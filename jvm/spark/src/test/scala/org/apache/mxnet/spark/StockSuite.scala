package org.apache.mxnet.spark

import java.awt.image.BufferedImage
import java.nio.file.Files
import javax.imageio.ImageIO

import org.apache.spark.ml.{Pipeline, PipelineModel}
import org.apache.spark.mllib.linalg.Vectors
import org.apache.spark.mllib.regression.LabeledPoint

import org.apache.mxnet.JavaCollections._
import org.apache.mxnet.Shape
import org.apache.mxnet.conformance.ApiMember
import org.apache.mxnet.spark.Networks._
import org.apache.mxnet.spark.io.{LabeledPointIter, PointIter}
import org.apache.mxnet.spark.transformer.MXNetModelWrap
import org.apache.mxnet.spark.utils.{Img2Vector, Network, RepIterator}

class StockSuite extends ClusterSuite {
  private val points = (0L until 1000L).map { id =>
    LabeledPoint(label(id), Vectors.dense(features(id).map(_.toDouble)))
  }

  test("every public member of api.tsv in spark exists") {
    val rows = Files.readAllLines(shared("compat/api.tsv")).asScala.toVector.map(_.split("\t", -1))
      .filter(row => row(0).contains(".spark.") && !row(5).contains("internal"))
      // An inner class's constructor has a hidden parameter. The next test calls the only one.
      .filterNot(row => row(1) == "constructor" && row(0).contains('#'))
    assert(rows.length > 100, rows.length)
    val failures = rows.flatMap { row =>
      val owner = row(0).replace('#', '$')
      // Spark 2 changed this parameter from a DataFrame to any Dataset.
      val parameters = if (row(2) == "train") "(dataset: Dataset[_])" else row(3)
      val result = row(4).replace("this.type", "MXNet")
      val member = Array(owner, row(1), row(2), parameters, result, row(5))
      scala.util.Try(new ApiMember(member).check()).failed.toOption.map(cause =>
        s"${row.mkString(" ")}: $cause"
      )
    }
    assertEquals(failures, Vector.empty)
  }

  test("the controlling thread calls its trigger") {
    val trainer = new MXNet
    var seen = ""
    new trainer.MXNetControllingThread(
      schedulerIP = "host",
      schedulerPort = 1,
      sparkContext = context,
      triggerOfComponent = (host, port, _) => seen = s"$host:$port"
    ).run()
    assertEquals(seen, "host:1")
  }

  test("MXNet trains on an RDD, and its model predicts in tasks, saves and loads") {
    val model = new MXNet().setNetwork(classifier(label = "label")).setDimension(Shape(Width))
      .setBatchSize(16).setNumEpoch(4).setNumWorker(2).setNumServer(3).setTimeout(1)
      .setExecutorJars("absent.jar").setJava("absent").fit(context.parallelize(points, 3))
    model.save(context, file("model"))
    val sent = context.broadcast(MXNetModel.load(context, file("model")))
    val parts =
      context.parallelize(points.map(_.features), 3).mapPartitions(sent.value.predict(_).iterator)
    val scores = parts.collect().toVector.flatMap(_.get.toArray.toVector).grouped(3).toVector
    assertEquals(scores.length, points.length)
    assert(scores.zip(points).count { case (own, point) =>
      own.indexOf(own.max) == point.label
    } > 850)
    assertEquals(model.predict(points.last.features).head.get.toArray.toVector, scores.last)
    val inner =
      model.innerModel.predict(new PointIter(points.iterator.map(_.features), Shape(Width), 128))
    for ((got, want) <- inner.head.toArray.zip(scores.flatten)) assertEqualsFloat(got, want, 1e-6f)
    assertEquals(inner.head.shape, Shape(1000, 3))
  }

  test("the pipeline stage trains on either kind of vector, and saves in a pipeline") {
    val stage = new transformer.MXNet().setNetwork(classifier()).setLabelName("softmax_label")
      .setDimension(Shape(Width)).setBatchSize(16).setNumEpoch(2)
    val (old, current) = (spark.createDataFrame(points), TrainingSuite.rows(spark, 1000, 2))
    new Pipeline().setStages(Array(stage)).fit(old).save(file("pipeline"))
    val wrap = PipelineModel.load(file("pipeline")).stages.head.asInstanceOf[MXNetModelWrap]
    val expected = points.map(point => wrap.predict(point.features)).toVector
    assert(expected.zip(points).count { case (guess, point) => guess == point.label } > 850)
    for (rows <- List(old, current)) {
      assertEquals(
        wrap.transform(rows).collect().toVector.map(_.getAs[Double]("prediction")),
        expected
      )
    }
    wrap.save(file("wrap"))
    assertEquals(wrap.MXNetModelWrap.load(file("wrap")).predict(points.head.features).length, 1)
  }

  test("point iterators pad with zeros, say so, and keep their batches") {
    val batches = new LabeledPointIter(points.take(3).iterator, Shape(2, 3), 2)
    for (_ <- 1 to 2) {
      batches.reset()
      batches.next().dispose()
      val last = batches.next()
      assertEquals((last.pad, batches.getPad(), last.data.head.shape), (1, 1, Shape(2, 2, 3)))
      assertValues(last.data.head, features(2).toVector.padTo(12, 0f): _*)
      assertValues(last.label.head, label(2).toFloat, 0)
      intercept[NoSuchElementException](batches.next())
    }
    batches.dispose()
    assert(batches.getData().head.isDisposed)
    assertMentions(refused(new LabeledPointIter(points.iterator, Shape(5), 2).next()), "(6)", "(5)")
  }

  test("images are read by columns from the right") {
    val image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB)
    image.setRGB(0, 0, 2, 2, Array(0x010000, 0x020000, 0x030000, 0x046400), 0, 2)
    ImageIO.write(image, "png", folder.resolve("image.png").toFile)
    val colour = Img2Vector.getRGBVector(context, file("image.png")).first().toArray.toVector
    assertEquals(colour, Vector[Double](2, 4, 1, 3, 0, 100, 0, 0, 0, 0, 0, 0))
    assertEqualsDouble(
      Img2Vector.getRGBArray(context, file("image.png"), false).first()(1),
      60.2,
      1e-9
    )
  }

  test("the small helpers work, and the parameter server says what replaced it") {
    assertEquals(new RepIterator(Iterator(1, 2), 3).toList, List(1, 2, 1, 2, 1, 2))
    assertEquals(new RepIterator(Iterator.empty, 3).toList, Nil)
    assert(Network.availablePort > 0 && Network.ipAddress.count(_ == '.') == 3)
    assertFails("GarretEstimator")(new ParameterServer("", "server", "", 0).startProcess())
  }
}
