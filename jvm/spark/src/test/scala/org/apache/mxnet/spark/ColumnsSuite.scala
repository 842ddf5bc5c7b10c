package org.apache.mxnet.spark

import org.apache.spark.ml.feature.VectorAssembler
import org.apache.spark.ml.param.ParamMap
import org.apache.spark.sql.functions.{col, collect_list}
import org.apache.spark.sql.{DataFrame, Row}

import org.apache.mxnet.spark.Networks._
import org.apache.mxnet.spark.ml.GarretModel
import org.apache.mxnet.spark.transformer.MXNetModelWrap
import org.apache.mxnet.{BadModelError, Model, Symbol}

/** `transform` adds columns, and touches nothing else. */
class ColumnsSuite extends ClusterSuite {
  private def doubling = GarretModel.fromSymbol(Symbol.Variable("data") * 2, Map.empty)
    .setOutputType("array").setPredictionCol("prediction")

  private def stock = {
    val bytes = Model.serialize(Symbol.Variable("data") * 2, Map.empty, Map.empty)
    new MXNetModelWrap(context, new MXNetModel(bytes, Array(1), 8, "data"), "stock")
  }

  private def stages: List[DataFrame => DataFrame] = List(doubling.transform(_), stock.transform(_))

  private def numbered(count: Long, columns: String*): DataFrame =
    spark.range(0, count, 1, 2).selectExpr("id" +: "array(float(id)) AS features" +: columns: _*)

  private def planOf(query: DataFrame): String = query.queryExecution.sparkPlan.toString
  private def runsIn(query: DataFrame): Int = "Score |garret_score".r.findAllIn(planOf(query)).size

  test("input_file_name() is that of each row's own file") {
    numbered(300).repartition(7).write.parquet(file("in"))
    val source = spark.read.parquet(file("in"))
    val where = List("id", "input_file_name()", "input_file_block_length()", "_metadata.file_name")
    val expected = source.selectExpr(where: _*).collect().toSet
    for (stage <- stages) {
      val scored = stage(source).selectExpr(where :+ "prediction": _*).collect()
      assertEquals(scored.map(row => Row(row.toSeq.init: _*)).toSet, expected)
      assert(scored.forall(row => row.getDouble(4) == 2 * row.getLong(0)))
    }
  }

  test("old dates, intervals, collations and strings that are not UTF-8 stay as they are") {
    val text = if (spark.version.startsWith("3.")) "'a'" else "'a' COLLATE UTF8_LCASE"
    val source = numbered(
      3,
      "date_add(DATE'1582-10-10', int(id)) AS day",
      "INTERVAL '3' HOUR * id AS long",
      "INTERVAL '2' YEAR AS years",
      "concat(string(x'ff80'), id) AS raw",
      s"$text AS text"
    ).localCheckpoint()
    val shown = List("string(day)", "string(long)", "string(years)", "hex(raw)", "text = 'A'")
    for (scored <- stages.map(_(source))) {
      assertEquals(scored.schema.take(source.schema.length), source.schema.toSeq)
      assertEquals(
        scored.selectExpr(shown :+ "prediction": _*).collect().toList,
        source.selectExpr(shown :+ "2d * id": _*).collect().toList
      )
    }
  }

  test("the source's columns, aliases and repeated names still resolve") {
    val (source, other) = (numbered(3), spark.range(3))
    val joined = source.as("a").join(other.as("b"), col("a.id") === col("b.id"))
    for (stage <- stages) {
      val expected = (0L until 3L).map(id => Row(id, id, 2.0 * id)).toSet
      val byAlias = stage(joined).select("a.id", "b.id", "prediction")
      assertEquals(byAlias.collect().toSet, expected)
      val scored = stage(source)
      assertEquals(
        scored.select(source("id"), col("id"), col("prediction")).collect().toSet,
        expected
      )
      assertEquals(scored.as("l").join(scored.as("r"), "prediction").count(), 3L)
    }
  }

  test("filters and pruning reach the files, and a model whose columns nobody reads does not run") {
    numbered(10, "id AS unread").write.parquet(file("in"))
    for (scored <- stages.map(_(spark.read.parquet(file("in"))))) {
      val narrow = scored.filter("id > 7 AND prediction > 0").select("prediction")
      assert(planOf(narrow).contains("GreaterThan(id,7)"), planOf(narrow))
      assert(!planOf(narrow).contains("unread"), planOf(narrow))
      assertEquals(narrow.collect().map(_.getDouble(0)).toSet, Set(16.0, 18.0))
      assertEquals(runsIn(scored.select("id")), 0)
      assert(!planOf(scored.select("id")).contains("features"))
      assertEquals(scored.count(), 10L)
    }
  }

  test("the model runs once and in batches, however its columns are used") {
    val assembled = new VectorAssembler().setInputCols(Array("id")).setOutputCol("features")
      .transform(spark.range(4))
    val grouped = spark.range(4).groupBy("id").agg(collect_list("id").as("features"))
    for (source <- List(assembled, grouped)) {
      val query = doubling.transform(source).filter("prediction > 3 AND output[0] < 5")
        .selectExpr("output[0]", "prediction", "prediction + 1")
      assertEquals(query.collect().toList, List(Row(4f, 4.0, 5.0)))
      assertEquals(runsIn(query), 1, planOf(query))
      assert(!planOf(query).contains("garret_score"), planOf(query))
    }
  }

  test("one model feeds another, and a cached result is not scored again") {
    val second = doubling.setInputCol("output").setOutputCol("again").setPredictionCol("twice")
    val scored = second.transform(doubling.transform(numbered(3)))
    assertEquals(
      List("id", "prediction", "twice").map(name => runsIn(scored.select(name))),
      List(0, 1, 2)
    )
    val query = scored.cache().select("twice")
    try {
      assertEquals(query.collect().toList, List(Row(0.0), Row(4.0), Row(8.0)))
      assert(planOf(query).startsWith("InMemoryTableScan"), planOf(query))
    } finally scored.unpersist()
  }

  test("the driver reads a model again only for other inputs or outputs") {
    val model = seededClassifier()
    val columns = model.transform(numbered(1)).columns.toList
    for (file <- model.content.files) java.util.Arrays.fill(file.bytes, 0.toByte)
    assertEquals(model.copy(ParamMap.empty).transform(numbered(2)).columns.toList, columns)
    intercept[BadModelError](model.addOutput("hidden", "inner").transform(numbered(1)))
  }

  test("a session whose planner knows nothing of Garret gives the same rows") {
    val session = spark.newSession()
    val source =
      session.range(5).selectExpr(s"if(id = 2, null, array_repeat(id, $Width)) AS features")
    val model = seededClassifier().addOutput("softmax", "a.b").addOutput("hidden", "c`d")
    for (kind <- List("vector", "array")) {
      def scored() = model.setOutputType(kind).setPredictionCol("class").transform(source)
      val (batched, plain) = (scored().collect().toList, scored())
      session.experimental.extraStrategies = Nil
      assert(planOf(plain).contains("garret_score"), planOf(plain))
      assertEquals(plain.collect().toList, batched)
      assertEquals(plain.columns.toList, List("features", "a.b", "c`d", "class"))
    }
  }
}
