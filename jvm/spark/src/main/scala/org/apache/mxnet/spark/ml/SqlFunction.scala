package org.apache.mxnet.spark.ml

import org.apache.spark.sql.api.java.{UDF1, UDF2, UDF3, UDF4, UDF5}
import org.apache.spark.sql.types.{DataType, StructField, StructType}
import org.apache.spark.sql.{Row, SparkSession}

import org.apache.mxnet.spark.rows.ImageStruct
import org.apache.mxnet.spark.scoring.ScoringJob

/** Offers a model to SQL. */
private[ml] object SqlFunction {
  def register(spark: SparkSession, name: String, job: ScoringJob, types: Seq[DataType]): Unit = {
    val fields = job.columns.zip(types).map { case (made, kind) => StructField(made.column, kind) }
    val resultType = if (types.length == 1) types.head else StructType(fields)
    val inputCount = job.feeds.length
    val score = (inputs: Seq[Any]) => {
      require(inputs.length == inputCount, s"$name takes $inputCount inputs, not ${inputs.length}")
      val values = job.scoreOne(inputs)
      if (values == null) null else if (values.length == 1) values.head else Row.fromSeq(values)
    }
    type A = Any
    inputCount match {
      case 2 =>
        val function: UDF2[A, A, A] = (a, b) => score(Vector(a, b))
        spark.udf.register(name, function, resultType)
      case 3 =>
        val function: UDF3[A, A, A, A] = (a, b, c) => score(Vector(a, b, c))
        spark.udf.register(name, function, resultType)
      case 4 =>
        val function: UDF4[A, A, A, A, A] = (a, b, c, d) => score(Vector(a, b, c, d))
        spark.udf.register(name, function, resultType)
      case 5 =>
        val function: UDF5[A, A, A, A, A, A] = (a, b, c, d, e) => score(Vector(a, b, c, d, e))
        spark.udf.register(name, function, resultType)
      case _ =>
        val function: UDF1[A, A] = {
          case null => null
          case struct: Row if !ImageStruct.matches(struct.schema) => score(struct.toSeq)
          case only => score(Vector(only))
        }
        spark.udf.register(name, function, resultType)
    }
  }
}
