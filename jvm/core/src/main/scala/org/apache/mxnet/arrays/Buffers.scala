package org.apache.mxnet

import java.nio._

import org.apache.mxnet.Base.{_LIB, checkCall, fast}
import org.apache.mxnet.DType.DType

/**
 * Copies between arrays and NIO buffers: in one step if the buffer is direct and little-endian,
 * or wraps an array of floats, and otherwise by way of a JVM array.
 */
private[mxnet] object Buffers {

  /** The dtype of a buffer's values. A ByteBuffer holds raw values of `ofBytes`. */
  def dtypeOf(buffer: Buffer, ofBytes: DType): DType = buffer match {
    case _: FloatBuffer => DType.Float32
    case _: DoubleBuffer => DType.Float64
    case _: IntBuffer => DType.Int32
    case _: LongBuffer => DType.Int64
    case bytes: ByteBuffer =>
      require(
        DType.numOfBytes(ofBytes) == 1 || bytes.order == ByteOrder.LITTLE_ENDIAN,
        s"A ByteBuffer of $ofBytes values must have order(ByteOrder.LITTLE_ENDIAN)"
      )
      ofBytes
    case other => throw new IllegalArgumentException(s"An NDArray cannot use a ${other.getClass}")
  }

  def write(array: NDArray, source: Buffer): Unit = {
    val dtype = dtypeOf(source, array.dtype)
    val needed = lengthIn(source, array)
    require(
      source.remaining == needed,
      s"Shape ${array.shape} needs $needed remaining in the buffer, not ${source.remaining}"
    )
    val target = array.writableHandle
    def drained[A](values: A)(get: A => Any): A = { get(values); values }
    val count = source.remaining
    source match {
      case _ if isNative(source) => fast.writeBuffer(target, source, dtype.id)
      case from: FloatBuffer if from.hasArray =>
        fast.writeFloats(target, from.array, from.arrayOffset + from.position())
      case from: FloatBuffer => array.set(drained(new Array[Float](count))(from.duplicate.get(_)))
      case from: DoubleBuffer => array.set(drained(new Array[Double](count))(from.duplicate.get(_)))
      case from: IntBuffer => array.set(drained(new Array[Int](count))(from.duplicate.get(_)))
      case from: LongBuffer => array.set(drained(new Array[Long](count))(from.duplicate.get(_)))
      case _ =>
        val from = source.asInstanceOf[ByteBuffer]
        fast.writeRaw(target, drained(new Array[Byte](count))(from.duplicate.get(_)))
    }
    Base.keepAlive(array)
  }

  def read(array: NDArray, target: Buffer): Unit = {
    val dtype = dtypeOf(target, array.dtype)
    val needed = lengthIn(target, array)
    require(!target.isReadOnly, "The buffer is read-only")
    require(
      target.remaining >= needed,
      s"Shape ${array.shape} needs $needed remaining in the buffer, not ${target.remaining}"
    )
    target match {
      case _ if isNative(target) => array.withHandle(fast.readBuffer(_, target, dtype.id))
      case to: FloatBuffer if to.hasArray =>
        array.withHandle(fast.readFloats(_, to.array, to.arrayOffset + to.position()))
      case to: FloatBuffer => to.duplicate.put(array.toArray)
      case to: DoubleBuffer => to.duplicate.put(array.toFloat64Array)
      case to: IntBuffer => to.duplicate.put(array.toIntArray)
      case to: LongBuffer => to.duplicate.put(array.toLongArray)
      case _ => target.asInstanceOf[ByteBuffer].duplicate.put(rawBytes(array))
    }
  }

  /** The values in the array's own dtype, little-endian. */
  def rawBytes(array: NDArray): Array[Byte] = array match {
    case sparse: SparseNDArray => ResourceScope.using()(rawBytes(sparse.toDense))
    case _ =>
      val count = byteCount(array)
      require(count.isValidInt, s"This NDArray has $count bytes, too many for a JVM array")
      val bytes = new Array[Byte](count.toInt)
      checkCall(array.withHandle(_LIB.mxNDArraySyncCopyToCPU(_, bytes, array.size)))
      bytes
  }

  private def byteCount(array: NDArray): Long = array.size.toLong * DType.numOfBytes(array.dtype)

  private def lengthIn(buffer: Buffer, array: NDArray): Long =
    if (buffer.isInstanceOf[ByteBuffer]) byteCount(array) else array.size.toLong

  private def isNative(buffer: Buffer): Boolean = buffer.isDirect && (buffer match {
    case floats: FloatBuffer => floats.order == ByteOrder.LITTLE_ENDIAN
    case doubles: DoubleBuffer => doubles.order == ByteOrder.LITTLE_ENDIAN
    case ints: IntBuffer => ints.order == ByteOrder.LITTLE_ENDIAN
    case longs: LongBuffer => longs.order == ByteOrder.LITTLE_ENDIAN
    case _ => true
  })
}

/** A copy of an array's raw little-endian values. */
class NDArrayInternal(internal: Array[Byte], dtype: DType) {
  def getRaw: Array[Byte] = internal
  def toDoubleArray: Array[Double] = converted(Array.emptyDoubleArray)(_.toFloat64Array)
  def toFloatArray: Array[Float] = converted(Array.emptyFloatArray)(_.toArray)
  def toIntArray: Array[Int] = converted(Array.emptyIntArray)(_.toIntArray)
  def toLongArray: Array[Long] = converted(Array.emptyLongArray)(_.toLongArray)
  def toByteArray: Array[Byte] = toIntArray.map(_.toByte)

  private def converted[A](empty: A)(read: NDArray => A): A =
    if (internal.isEmpty) empty
    else ResourceScope.using() {
      val values =
        NDArray.empty(Shape(internal.length / DType.numOfBytes(dtype)), Context.cpu(), dtype)
      values.withHandle(fast.writeRaw(_, internal))
      read(values)
    }
}
