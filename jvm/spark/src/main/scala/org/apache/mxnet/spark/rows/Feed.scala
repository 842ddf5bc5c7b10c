package org.apache.mxnet.spark.rows

import org.apache.spark.ml.linalg.SQLDataTypes
import org.apache.spark.mllib.linalg.VectorUDT
import org.apache.spark.sql.types._

import org.apache.mxnet.NDArray
import org.apache.mxnet.infer.Picture

/**
 * A column that feeds one of a graph's variables.
 *
 * @param shape that of one row, or None to take each row as it comes
 * @param isWide whether values travel as doubles rather than floats
 * @param isCsr whether the graph wants a csr batch
 */
private[spark] final case class Feed(
    column: String,
    variable: String,
    shape: Option[Vector[Int]],
    pixels: Pixels,
    isWide: Boolean = false,
    isCsr: Boolean = false
) {
  @transient lazy val transform: Picture => NDArray = pixels.transformFor(this)
}

private[spark] object Feed {

  /** Refuses a column whose type holds neither numbers nor images. */
  def check(column: String, dataType: DataType): Unit = {
    def isNumbers(of: DataType): Boolean = of match {
      case ArrayType(element, _) => isNumbers(element)
      case _ => of.isInstanceOf[NumericType] || of == BooleanType
    }
    val isVector = dataType == SQLDataTypes.VectorType || dataType.isInstanceOf[VectorUDT]
    val isImage = dataType == BinaryType || ImageStruct.matches(dataType)
    require(
      isVector || isNumbers(dataType) || isImage || dataType == NullType,
      s"Column '$column' is ${dataType.simpleString}. A model takes vectors, numbers, arrays of " +
        "numbers, binary that holds an image file, and the column of format(\"image\")."
    )
  }

  def text(shape: Seq[Int]): String = shape.mkString("(", ",", ")")
}

/** A row that the model cannot take. */
final class BadRowException private[spark] (message: String)
    extends IllegalArgumentException(message)

private[spark] object BadRowException {
  def apply(feed: Feed, problem: String): BadRowException = {
    val expected = feed.shape.fold("")(shape => s" expects shape ${Feed.text(shape)}")
    new BadRowException(
      s"Column '${feed.column}' $problem, but input '${feed.variable}'" +
        (if (expected.isEmpty) " needs numbers of one shape" else expected)
    )
  }
}
