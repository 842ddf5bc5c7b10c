package dev.garret.examples.spark

import scala.util.Random

import org.apache.spark.ml.linalg.{SQLDataTypes, Vector, Vectors}
import org.apache.spark.sql.types.{DoubleType, StructType}
import org.apache.spark.sql.{DataFrame, Row, SparkSession}

/** Synthetic pictures of seven-segment digits, shifted and noisy, so that nothing is downloaded. */
object Digits {
  val Side = 12

  // Left, top, width and height of the segments a to g.
  private val Segments = "abcdefg".zip(List(
    (0, 0, 5, 1),
    (4, 0, 1, 5),
    (4, 4, 1, 5),
    (0, 8, 5, 1),
    (0, 4, 1, 5),
    (0, 0, 1, 5),
    (0, 4, 5, 1)
  )).toMap

  private val Lit = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg".split(' ')

  /** Columns `features` and `label`. Other `ids` give other pictures. */
  def apply(spark: SparkSession, ids: Range): DataFrame = {
    val rows = spark.sparkContext.parallelize(ids, 4).map(id => Row(picture(id), (id % 10).toDouble))
    val schema = new StructType().add("features", SQLDataTypes.VectorType).add("label", DoubleType)
    spark.createDataFrame(rows, schema)
  }

  private def picture(id: Int): Vector = {
    val random = new Random(id * 0x9e3779b97f4a7c15L)
    val pixels = Array.fill(Side * Side)(0.6 * random.nextDouble() - 0.3)
    val (right, down) = (random.nextInt(Side - 4), random.nextInt(Side - 8))
    for {
      (left, top, width, height) <- Lit(id % 10).toList.map(Segments)
      x <- left until left + width
      y <- top until top + height
    } pixels((y + down) * Side + x + right) = 0.5 + random.nextDouble()
    Vectors.dense(pixels)
  }
}
