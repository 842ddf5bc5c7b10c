package org.apache.mxnet.infer

import java.nio.Buffer

import scala.annotation.varargs

import org.apache.mxnet.DType.DType
import org.apache.mxnet.{Buffers, Context, DType, NDArray, ResourceScope, Shape}

/**
 * One call of a [[Predictor]], with inputs by name. Each has the dtype of its values, unless the
 * predictor declares another. They are read when `run` is called.
 */
final class Request private[infer] (predictor: Predictor) {
  private var sources = Map.empty[String, () => NDArray]

  @varargs def input(name: String, values: Array[Float], shape: Int*): Request =
    add(name, DType.Float32, shape)(_.set(values))

  @varargs def input(name: String, values: Array[Double], shape: Int*): Request =
    add(name, DType.Float64, shape)(_.set(values))

  @varargs def input(name: String, values: Array[Int], shape: Int*): Request =
    add(name, DType.Int32, shape)(_.set(values))

  @varargs def input(name: String, values: Array[Long], shape: Int*): Request =
    add(name, DType.Int64, shape)(_.set(values))

  /** The bytes are uint8. */
  @varargs def input(name: String, values: Array[Byte], shape: Int*): Request =
    add(name, DType.UInt8, shape)(_.set(values))

  /** The remaining values of a Float, Double, Int or LongBuffer, or uint8 from a ByteBuffer. */
  @varargs def input(name: String, values: Buffer, shape: Int*): Request =
    input(name, values, Buffers.dtypeOf(values, DType.UInt8), shape: _*)

  /** A ByteBuffer holds raw little-endian values of `dtype`. Other buffers are converted to it. */
  @varargs def input(name: String, values: Buffer, dtype: DType, shape: Int*): Request =
    add(name, dtype, shape)(_.set(values))

  def input(name: String, array: NDArray): Request = {
    sources += name -> (() => array)
    this
  }

  def inputs(arrays: Map[String, NDArray]): Request =
    arrays.foldLeft(this) { case (request, (name, array)) => request.input(name, array) }

  def run(): Prediction = ResourceScope.using() {
    val arrays = sources.map { case (name, create) => name -> create() }
    Prediction(predictor.outputNames, predictor.runInOrder(arrays))
  }

  private def add(name: String, dtype: DType, shape: Seq[Int])(fill: NDArray => Any): Request = {
    sources += name -> (() => NDArray.filled(Shape(shape), Context.cpu(), dtype)(fill))
    this
  }
}

/**
 * The outputs of a [[Request]], held in native memory until it is closed. A name may leave out its
 * `_output`.
 */
final case class Prediction(names: IndexedSeq[String], arrays: IndexedSeq[NDArray])
    extends AutoCloseable {
  def array(name: String): NDArray = {
    val index = if (names.contains(name)) names.indexOf(name) else names.indexOf(s"${name}_output")
    require(index >= 0, s"There is no output $name among ${names.mkString(", ")}")
    arrays(index)
  }

  def shape(name: String): Array[Int] = array(name).shape.toArray
  def floats(name: String): Array[Float] = array(name).toArray
  def doubles(name: String): Array[Double] = array(name).toFloat64Array
  def ints(name: String): Array[Int] = array(name).toIntArray
  def longs(name: String): Array[Long] = array(name).toLongArray

  /** Fills `target` from its position, which does not move. */
  def copyTo(name: String, target: Buffer): Unit = array(name).copyTo(target)

  override def close(): Unit = arrays.foreach(_.dispose())
}
