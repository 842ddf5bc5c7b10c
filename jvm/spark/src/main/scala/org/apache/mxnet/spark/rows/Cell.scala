package org.apache.mxnet.spark.rows

import org.apache.spark.ml.linalg.{DenseVector, SparseVector}
import org.apache.spark.mllib.linalg.{Vector => OldVector}
import org.apache.spark.sql.Row

import org.apache.mxnet.infer.Picture
import org.apache.mxnet.{BadInputError, ResourceScope}

/**
 * One row's value for one input. Exactly one of `floats` and `doubles` is not null.
 *
 * @param indices the places of the values, or null if they are dense
 */
private[spark] final class Cell(
    val shape: Array[Int],
    val floats: Array[Float],
    val doubles: Array[Double],
    val indices: Array[Int]
) extends Serializable {
  def size: Int = shape.product
  def stored: Int = if (floats != null) floats.length else doubles.length
  def hasShapeOf(other: Cell): Boolean = java.util.Arrays.equals(shape, other.shape)
}

private[spark] object Cell {

  /** @throws BadRowException if `value` does not fit `feed` */
  def apply(feed: Feed, value: Any): Cell = value match {
    case decoded: Cell => decoded
    case vector: DenseVector => ofDoubles(feed, vector.size, vector.values, null)
    case vector: SparseVector => ofDoubles(feed, vector.size, vector.values, vector.indices)
    case vector: OldVector => apply(feed, vector.asML)
    case values: Array[Double] => ofDoubles(feed, values.length, values, null)
    case values: Array[Float] if feed.isWide => apply(feed, values.map(_.toDouble))
    case values: Array[Float] => new Cell(fitted(feed, Array(values.length)), values, null, null)
    case file: Array[Byte] if file.isEmpty => throw BadRowException(feed, "holds no bytes")
    case file: Array[Byte] => ofPicture(feed, Picture.of(file))
    case image: Row => ofPicture(feed, ImageStruct.picture(feed, image))
    case null => throw BadRowException(feed, "is null")
    case _ => new Nested(feed, value).cell
  }

  private def ofDoubles(feed: Feed, size: Int, values: Array[Double], indices: Array[Int]): Cell = {
    val shape = fitted(feed, Array(size))
    if (feed.isWide) new Cell(shape, null, values, indices)
    else new Cell(shape, narrowed(values), null, indices)
  }

  private def ofPicture(feed: Feed, picture: Picture): Cell = ResourceScope.using() {
    val batch =
      try feed.transform(picture)
      catch {
        case cause: BadInputError =>
          throw BadRowException(feed, s"holds no image (${cause.getMessage})")
      }
    val shape = fitted(feed, batch.shape.toArray.tail)
    if (feed.isWide) new Cell(shape, null, batch.toFloat64Array, null)
    else new Cell(shape, batch.toArray, null, null)
  }

  /** `map` would box each element. */
  def narrowed(values: Array[Double]): Array[Float] = {
    val floats = new Array[Float](values.length)
    var at = 0
    while (at < floats.length) {
      floats(at) = values(at).toFloat
      at += 1
    }
    floats
  }

  /** A flat row takes any declared shape of its size. A nested one must have that very shape. */
  private def fitted(feed: Feed, found: Array[Int]): Array[Int] = {
    def refuse(): Nothing = throw BadRowException(feed, s"has shape ${Feed.text(found.toVector)}")
    if (found.contains(0)) refuse()
    feed.shape.fold(found) { declared =>
      val fits =
        if (found.length <= 1) found.product == declared.product
        else found.toVector.filter(_ != 1) == declared.filter(_ != 1)
      if (fits) declared.toArray else refuse()
    }
  }

  /** Flattens a number, or arrays of numbers to any depth. */
  private final class Nested(feed: Feed, value: Any) {
    private val found = shapeOf(value).toArray
    private val shape = fitted(feed, found)
    private val floats = if (feed.isWide) null else new Array[Float](found.product)
    private val doubles = if (feed.isWide) new Array[Double](found.product) else null
    private var filled = 0

    def cell: Cell = {
      addAll(value, 0)
      new Cell(shape, floats, doubles, null)
    }

    private def shapeOf(part: Any): List[Int] = part match {
      case parts: collection.Seq[_] => parts.length :: shapeOf(parts.headOption.orNull[Any])
      case _ => Nil
    }

    private def addAll(part: Any, axis: Int): Unit = part match {
      case parts: collection.Seq[_] =>
        if (axis == found.length) throw BadRowException(feed, "holds a null")
        if (parts.length != found(axis))
          throw BadRowException(feed, "holds arrays of unequal length")
        val each = parts.iterator
        if (axis + 1 == found.length) while (each.hasNext) add(each.next())
        else while (each.hasNext) addAll(each.next(), axis + 1)
      case _ => add(part)
    }

    private def add(number: Any): Unit = number match {
      case single: java.lang.Float => put(single.doubleValue)
      case whole: java.lang.Integer => putExactly(whole.longValue)
      case whole: java.lang.Long => putExactly(whole.longValue)
      case other: Number => put(other.doubleValue)
      case flag: Boolean => put(if (flag) 1 else 0)
      case null => throw BadRowException(feed, "holds a null")
      case other => throw BadRowException(feed, s"holds a ${other.getClass.getSimpleName}")
    }

    // A rounded identifier would look up another row of an embedding.
    private def putExactly(whole: Long): Unit = {
      val held = if (feed.isWide) whole.toDouble else whole.toFloat.toDouble
      if (held.toLong != whole) {
        throw new BadRowException(
          s"Column '${feed.column}' holds $whole, which input '${feed.variable}' would round. " +
            "Cast the column to double if that is fine, or declare the input's dtype in the graph."
        )
      }
      put(held)
    }

    private def put(number: Double): Unit = {
      if (floats != null) floats(filled) = number.toFloat else doubles(filled) = number
      filled += 1
    }
  }
}
