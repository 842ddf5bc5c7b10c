package org.apache.mxnet.spark

import org.apache.spark.ml.linalg.SQLDataTypes.VectorType
import org.apache.spark.ml.linalg.{Vectors, Vector => MlVector}
import org.apache.spark.sql.functions.col
import org.apache.spark.sql.types._
import org.apache.spark.sql.{DataFrame, Row}

import org.apache.mxnet.infer.ModelFile
import org.apache.mxnet.spark.Networks._
import org.apache.mxnet.spark.ml.GarretModel
import org.apache.mxnet.spark.scoring.PredictorCache
import org.apache.mxnet.{DType, Garret, NDArray, Shape, SparseFormat, Symbol}

class ScoringSuite extends ClusterSuite {
  private val floats = ArrayType(FloatType)

  private def outputs(scored: DataFrame, column: String = "output"): Seq[Option[Vector[Double]]] =
    scored.select(column).collect().toVector.map(row =>
      Option(row.getAs[MlVector](0)).map(_.toArray.toVector)
    )

  private def one(kind: DataType, values: Any*) = frame(1, "features" -> kind)(values.map(Row(_)))

  /** A model without weights. */
  private def of(symbol: Symbol) = GarretModel.fromSymbol(symbol, Map.empty)

  private def data = Symbol.Variable("data")

  test("10,001 rows in 7 partitions, one of them empty, give exactly what one Predictor gives") {
    val bounds = Vector(0, 1, 1500, 1500, 4000, 4064, 9000, 10001)
    val rdd = context.parallelize(0 until 7, 7).flatMap { part =>
      (bounds(part) until bounds(part + 1)).map(id => Row(id, features(id.toLong).toVector))
    }
    val rows =
      spark.createDataFrame(rdd, new StructType().add("id", IntegerType).add("features", floats))
    // No other test has left this graph in the executors' caches.
    val model = seededModel(classifier(label = "counted_label"), "data" -> Shape(1, Width))
      .addOutput("softmax", "output").addOutput("hidden", "inner")
    def loads() = Cluster.onEachExecutor(() => PredictorCache.loads)
    val before = loads()
    val scored = model.transform(rows)
    val all = (0L until 10001L).map(features)
    assertEquals(scored.select("id").collect().map(_.getInt(0)).toVector, (0 until 10001).toVector)
    assertEquals(outputs(scored).flatten, singly(model, "softmax")(all))
    assertEquals(outputs(model.transform(rows), "inner").flatten, singly(model, "hidden")(all))
    for ((executor, count) <- loads()) assertEquals(count - before(executor), 1L)
  }

  test("a model that MXNet 2 exported scores as it did there") {
    val check = NDArray.load2Map("tests/exports/mxnet2_lstm/check.params")
    val model = GarretModel.fromPaths("tests/exports/mxnet2_lstm").setInputCol("features", 3)
    val scored = outputs(model.transform(one(floats, check("in:data").toArray.toVector))).head.get
    assertEquals(scored.length, check("out:0").size)
    scored.zip(check("out:0").toFloat64Array).foreach { case (got, want) =>
      assertEqualsDouble(got, want, 1e-5)
    }
  }

  test("an ONNX file scores from its path or folder, in its declared shape and with exact ids") {
    def saved(
        graph: Symbol,
        weights: Map[String, NDArray] = Map.empty,
        shapes: Map[String, Shape] = Map.empty
    ) = {
      ModelFile.fromSymbol(graph, weights).saveOnnx(file("model.onnx"), shapes)
      file("model.onnx")
    }
    val scaled = Symbol.api.elemwise_mul(
      Some(Symbol.api.sum(Some(data), Some(Shape(0)))),
      Some(Symbol.Variable("w"))
    )
    saved(scaled, Map("w" -> counting(2, 2)), Map("data" -> Shape(1, 2, 2)))
    for (path <- List(file("model.onnx"), folder.toString)) {
      val scored = GarretModel.fromPaths(path).transform(one(floats, Vector(1f, 1f, 1f, 2f)))
      assertEquals(
        outputs(scored),
        Vector(Some(counting(2, 2).toFloat64Array.toVector.zip(List(1, 1, 1, 2)).map(p =>
          p._1 * p._2
        )))
      )
    }
    val ids = Symbol.Variable("data", dType = DType.Int64)
    val odd =
      GarretModel.fromPaths(saved(ids - 1)).transform(one(ArrayType(LongType), Vector(1L << 40)))
    assertEquals(outputs(odd), Vector(Some(Vector((1L << 40) - 1.0))))
    val table = Symbol.api.Embedding(Some(ids), None, 2, 1, name = "table")
    val lookup = GarretModel.fromPaths(saved(table, Map("table_weight" -> NDArray.ones(2, 1))))
    val rows = one(ArrayType(LongType), Vector(1L), Vector(2L))
    assertEquals(
      outputs(lookup.setHandleInvalid("null").transform(rows)),
      Vector(Some(Vector(1.0)), None)
    )
  }

  test("dense and sparse vectors and arrays agree, and other columns pass through") {
    val values = Array[Double](1, 0, 0, -2, 0, 3)
    val note = new MetadataBuilder().putString("unit", "m").build()
    val rows = frame(
      1,
      "dense" -> VectorType,
      "sparse" -> VectorType,
      "a.b" -> ArrayType(LongType),
      "nested" -> ArrayType(ArrayType(DoubleType))
    )(List(Row(
      Vectors.dense(values),
      Vectors.dense(values).toSparse,
      values.toVector.map(_.toLong),
      values.toVector.grouped(3).toVector
    ))).withColumn("noted", col("dense").as("noted", note))
    val expected = singly(seededClassifier(), "softmax")(List(values.map(_.toFloat))).head
    for (column <- List("dense", "sparse", "a.b", "NESTED")) {
      val model =
        seededClassifier().setInputCol(column).setOutputType("array").setPredictionCol("class")
      val scored = model.transform(rows)
      val row = scored.head()
      assertEquals(scored.schema, model.transformSchema(rows.schema))
      assertEquals(row.toSeq.take(5), rows.head().toSeq)
      assertEquals(row.getSeq[Float](5).toVector.map(_.toDouble), expected)
      assertEquals(row.getDouble(6), expected.indexOf(expected.max).toDouble)
    }
  }

  test("float and double arrays are scored, and pass through with their nulls") {
    val rows = frame(
      1,
      "floats" -> floats,
      "doubles" -> ArrayType(DoubleType),
      "whole" -> ArrayType(FloatType, containsNull = false)
    )(List(
      Row(Vector(1.5f, -2f), Vector(1.5, -2.0), Vector(3f)),
      Row(Vector[Any](null, 1f), Vector[Any](1e-300, null), Nil),
      Row(null, null, null)
    ))
    for (column <- List("floats", "doubles")) {
      val scored = of(data * 2).setInputCol(column).setHandleInvalid("null").transform(rows)
      assertEquals(outputs(scored), List(Some(Vector(3.0, -4.0)), None, None))
      assertEquals(scored.collect().toList.map(_.toSeq.take(3)), rows.collect().toList.map(_.toSeq))
    }
  }

  test("a null is found wherever it stands in a long array") {
    val ones = Vector.fill[Any](130)(1f)
    val rows = one(floats, ones +: List(0, 63, 64, 129).map(ones.updated(_, null)): _*)
    val scored = of(data * 2).setHandleInvalid("null").transform(rows)
    assertEquals(outputs(scored), Some(Vector.fill(130)(2.0)) +: List.fill(4)(None))
  }

  test("a null gives a null, and a bad row fails or gives a null") {
    val good = features(0).toVector
    val rows =
      one(floats, null, good, good.take(5), good.map(Float.box).updated(2, null), Nil, good)
    val expected = singly(seededClassifier(), "softmax")(List(good.toArray)).headOption
    for (model <- List(seededClassifier(), seededClassifier().setInputCol("features", Width))) {
      assertFails("'features' has shape (5)", "expects shape (6)")(model.transform(rows).collect())
      val lenient = model.setHandleInvalid("null").transform(rows)
      assertEquals(outputs(lenient), List(None, expected, None, None, None, expected))
    }
  }

  test("a wrong column, input or output is refused before any task starts") {
    val rows = frame(1, "features" -> floats, "text" -> StringType)(Nil)
    assertFails("no column 'absent'")(seededClassifier().setInputCol("absent").transform(rows))
    assertFails("'text' is string")(seededClassifier().setInputCol("text").transform(rows))
    assertFails("'text' already exists")(seededClassifier().setOutputCol("text").transform(rows))
    assertFails("fc9")(seededClassifier().addOutput("fc9", "out").transform(rows))
    assertFails("no input 'dta'")(seededClassifier().addInput("features", "dta").transform(rows))
    assertFails("Name the input", "other")(of(data + Symbol.Variable("other")).transform(rows))
  }

  test("scalars feed several inputs, in DataFrames and in SQL") {
    val rows = frame(
      2,
      "x" -> IntegerType,
      "y" -> DoubleType
    )(List(Row(5, 1.5), Row(null, 1.0), Row(1, 4.0)))
    val model = of(data - Symbol.Variable("other")).addInput("y", "other").addInput("x", "data")
    val expected = List(Some(Vector(3.5)), None, Some(Vector(-3.0)))
    assertEquals(outputs(model.transform(rows)), expected)
    model.registerFunction(spark, "minus")
    assertEquals(outputs(rows.selectExpr("minus(y, x) AS output")), expected)
    model.setPredictionCol("value").registerFunction(spark, "both")
    assertEquals(spark.sql("SELECT both(2.5, 7).value").head().getDouble(0), 4.5)
  }

  test("a whole number is never rounded in silence") {
    val rows = one(LongType, 16777217L)
    assertFails("16777217", "would round")(of(data + 0).transform(rows).collect())
    val wide = Symbol.Variable("data", dType = DType.Int64)
    assertEquals(outputs(of(wide + wide).transform(rows)), List(Some(Vector(33554434.0))))
  }

  test("an id past an embedding table is a bad row, which spoils no other, unless it is clamped") {
    val lookUp = layer("Embedding", "table", data, "input_dim" -> 3, "output_dim" -> 1)
    val table = NDArray.array(Array(10f, 11f, 12f), Shape(3, 1))
    def model = GarretModel.fromSymbol(lookUp, Map("table_weight" -> table))
    val rows = one(IntegerType, 1, 3, -1, 30000, 2)
    def values(of: GarretModel) = outputs(of.transform(rows)).map(_.fold(-1.0)(_.head))
    assertFails("'features'", "id 3 ", "3 rows")(values(model))
    assertEquals(values(model.setHandleInvalid("null")), List[Double](11, -1, 10, -1, 12))
    assertEquals(values(model.setClampIds(true)), List[Double](11, 12, 10, 12, 12))
    model.setHandleInvalid("null").registerFunction(spark, "look_up")
    assertEquals(outputs(rows.selectExpr("look_up(features) AS output")).count(_.isEmpty), 2)
  }

  test("a stage scores in the precision that it is given") {
    val sums = layer("FullyConnected", "fc", data, "num_hidden" -> 64, "no_bias" -> true)
    def model = GarretModel.fromSymbol(sums, Map("fc_weight" -> NDArray.ones(64, 64)))
    val rows = one(floats, List.fill(64)(1 + 1f / 1024))
    def sum(of: GarretModel) = outputs(of.transform(rows)).head.get.head
    val rounds = !Garret.describe.contains("bf16 computes in float32")
    assertEquals(
      (sum(model), sum(model.setPrecision("bf16"))),
      (64.0625, if (rounds) 64.0 else 64.0625)
    )
    assertFails("precision")(model.setPrecision("int4"))
  }

  test("rows may differ in length, and the batch need not be an output's first axis") {
    val rows = one(floats, List(1f, 2f), List(3f, 4f, 5f), List(6f, 7f))
    val same = List(Vector(1.0, 2.0), Vector(3.0, 4.0, 5.0), Vector(6.0, 7.0)).map(Some(_))
    assertEquals(outputs(of(data + 0).transform(rows)), same)
    val timeMajor = layer("transpose", "turned", data)
    assertEquals(outputs(of(timeMajor).transform(rows)), same)
    assertEquals(
      outputs(of(layer("Reshape", "flat", timeMajor, "shape" -> "(-1,)")).transform(rows)),
      same
    )
  }

  test("a graph with its batch size written in is padded") {
    val model = of(layer("Reshape", "fixed", data, "shape" -> "(2,1)")).setBatchSize(2)
    assertEquals(
      outputs(model.transform(one(FloatType, 1f, 2f, 3f))).flatten.flatten,
      List(1.0, 2.0, 3.0)
    )
  }

  test("an input declared csr is never made dense") {
    val sparse =
      Symbol.Variable("data", kwargs = Map("__storage_type__" -> SparseFormat.CSR.id.toString))
    val rows =
      (1 to 64).map(n => Vectors.sparse(1000000000, Array(7, 999999999), Array(n.toDouble, 1)))
    val scored = of(layer("sum", "total", sparse, "axis" -> 1)).transform(one(VectorType, rows: _*))
    assertEquals(outputs(scored).flatten.flatten, (2 to 65).map(_.toDouble))
  }

  test("a stream is scored") {
    val rows = frame(1, "features" -> floats)((0L until 5L).map(id => Row(features(id).toVector)))
    rows.write.json(file("in"))
    val model = seededClassifier()
    spark.conf.set("spark.sql.streaming.checkpointLocation", file("log"))
    val query = model.transform(spark.readStream.schema(rows.schema).json(file("in")))
      .writeStream.format("memory").queryName("streamed").start()
    try query.processAllAvailable()
    finally query.stop()
    assertEquals(
      outputs(spark.table("streamed")).flatten,
      singly(model, "softmax")((0L until 5L).map(features))
    )
  }

  test("a convolutional model's rows do not depend on the batch size") {
    val filtered = layer("Convolution", "conv", data, "kernel" -> "(3,3)", "num_filter" -> 16)
    val symbol = layer("FullyConnected", "fc", filtered, "num_hidden" -> 4)
    val rows = one(
      floats,
      (0L until 9L).map(id => (0L until 32L).flatMap(at => features(id * 32 + at).toVector)): _*
    )
    def scored(batch: Int) = outputs(
      seededModel(
        symbol,
        "data" -> Shape(1, 3, 8, 8)
      ).setInputCol("features", 3, 8, 8).setBatchSize(batch).transform(rows)
    )
    assertEquals(scored(7), scored(1))
  }
}
