package org.apache.mxnet.spark.rows

import scala.reflect.ClassTag

import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.IterableEncoder
import org.apache.spark.sql.catalyst.encoders.{AgnosticEncoders, ExpressionEncoder, RowEncoder}
import org.apache.spark.sql.catalyst.expressions.GenericRow
import org.apache.spark.sql.types.{DoubleType, FloatType, StructType}
import org.apache.spark.sql.{Encoder, Row}

/**
 * Reads columns of float and double arrays into primitive arrays. Spark's own rows box each element,
 * and collecting those boxes costs a third of the time of scoring a large row.
 */
private[spark] object Unboxed {

  /** Its rows are for [[plain]]. */
  def encoder(schema: StructType): Encoder[Row] = {
    val usual = RowEncoder.encoderFor(schema).asInstanceOf[AgnosticEncoders.RowEncoder]
    val fields = usual.fields.map { field =>
      def into(list: Class[_], of: IterableEncoder[_, _]) =
        field.copy(enc = IterableEncoder(ClassTag[Any](list), of.element, of.containsNull, false))
      field.enc match {
        case array: IterableEncoder[_, _] if array.element.dataType == FloatType =>
          into(classOf[FloatList], array)
        case array: IterableEncoder[_, _] if array.element.dataType == DoubleType =>
          into(classOf[DoubleList], array)
        case _ => field
      }
    }
    ExpressionEncoder(AgnosticEncoders.RowEncoder(fields))
  }

  /** A row that Spark's usual encoder takes. */
  def plain(row: Row): Row = new GenericRow(Array.tabulate[Any](row.length)(row.get(_) match {
    case list: NumberList => list.content
    case other => other
  }))
}

/** Spark's generated code makes one with the array's length, and adds each element. */
private[spark] abstract class NumberList extends java.util.AbstractList[AnyRef] {
  private var count = 0
  private var nulls = Set.empty[Int]

  protected def values: Array[_]
  protected def put(at: Int, number: AnyRef): Unit

  final override def size: Int = count
  final override def get(at: Int): AnyRef = if (nulls(at)) null else values(at).asInstanceOf[AnyRef]

  final override def add(number: AnyRef): Boolean = {
    if (number == null) nulls += count else put(count, number)
    count += 1
    true
  }

  /** The primitive array, unless there is a null. */
  final def content: AnyRef = if (nulls.isEmpty) values else Vector.tabulate(count)(get)
}

private[spark] final class FloatList(length: Int) extends NumberList {
  override protected val values: Array[Float] = new Array[Float](length)
  override protected def put(at: Int, number: AnyRef): Unit =
    values(at) = number.asInstanceOf[Float]
}

private[spark] final class DoubleList(length: Int) extends NumberList {
  override protected val values: Array[Double] = new Array[Double](length)
  override protected def put(at: Int, number: AnyRef): Unit =
    values(at) = number.asInstanceOf[Double]
}
