package org.apache.mxnet

import java.nio.Buffer

import org.slf4j.LoggerFactory

import org.apache.mxnet.Base.{RefInt, RefLong, _LIB, checkCall, fast, handleResult, notNull}
import org.apache.mxnet.DType.DType
import org.apache.mxnet.Imperative._
import org.apache.mxnet.MX_PRIMITIVES.MX_PRIMITIVE_TYPE
import org.apache.mxnet.SparseFormat.SparseFormat

/**
 * An n-dimensional array in native memory.
 *
 * Every call has finished computing when it returns. Arithmetic needs equal shapes, while
 * comparisons broadcast and give 0 or 1. Java serialization and Kryo copy the content.
 */
class NDArray private[mxnet] (
    @transient private val address: Long,
    val writable: Boolean,
    knownDescription: Long
) extends NativeResource
    with Serializable {

  private[mxnet] def this(handle: Long, writable: Boolean) =
    this(handle, writable, fast.describe(handle))

  /** Takes ownership of a native handle. */
  @deprecated("Use ResourceScope in place of NDArrayCollector", "1.5.0")
  def this(handle: Long, writable: Boolean = true, addToCollector: Boolean = true) = {
    this(handle, writable, fast.describe(handle))
    if (addToCollector) GatheredArrays.offer(this)
  }

  override def nativeAddress: Long = address
  override def nativeDeAllocator: Long => Int = NativeResource.freeHandle

  override def bytesAllocated: Long =
    if (FastLib.storageTypeOf(knownDescription) != SparseFormat.DEFAULT.id) 0
    else FastLib.sizeOf(knownDescription) * DType.widthOfCode(FastLib.dtypeOf(knownDescription))

  @transient override val ref: NativeResourceRef = register()
  @transient private[mxnet] val lineage = new Lineage(ref)

  /** Dtype, storage type and size. Only a placeholder's can change. */
  private[mxnet] def description: Long = {
    val live = handle
    if (FastLib.dtypeOf(knownDescription) >= 0) knownDescription else fast.describe(live)
  }

  private[mxnet] def writableHandle: Long = {
    require(writable, "This NDArray is read-only")
    handle
  }

  // Properties

  def dtype: DType = DType(FastLib.dtypeOf(description))

  def shape: Shape = Option(withHandle(fast.shape)).fold(Shape())(Shape.ofLongs)

  /** The number of elements. One that an Int cannot hold is an IllegalArgumentException. */
  def size: Int = {
    val count = FastLib.sizeOf(description)
    require(count.isValidInt, s"This NDArray has $count elements, too many for a JVM array")
    count.toInt
  }

  def context: Context = {
    val deviceType, deviceId = new RefInt
    checkCall(withHandle(_LIB.mxNDArrayGetContext(_, deviceType, deviceId)))
    new Context(Context.devtype2str.getOrElse(deviceType.value, "cpu"), deviceId.value)
  }

  lazy val sparseFormat: SparseFormat = SparseFormat(FastLib.storageTypeOf(description).max(0))

  def isSparse: Boolean = FastLib.storageTypeOf(description) > 0

  /** Only checks that the array is live, since no work is ever pending. */
  def waitToRead(): Unit = { val _ = handle }

  // Gradients: see Autograd

  /** Makes this array a variable, whose `grad` each backward pass replaces. */
  def attachGrad(): NDArray = attachGrad("write")

  /** @param gradReq `write`, `add` to sum the gradients of several passes, or `null` */
  def attachGrad(gradReq: String): NDArray = attachGrad(gradReq, sparseFormat)

  /** @param format that of the gradient */
  def attachGrad(gradReq: String, format: SparseFormat): NDArray = ResourceScope.using() {
    val request = List("null", "write", "inplace", "add").indexOf(gradReq)
    require(request >= 0, s"gradReq must be write, add or null, not $gradReq")
    val params = List("shape" -> shape, "dtype" -> dtype, "ctx" -> context)
    val zeros = Autograd.pause(invoke("_zeros", Nil, params).head)
    val gradient = if (format == SparseFormat.DEFAULT) zeros else zeros.toSparse(Some(format))
    withHandle(own => gradient.withHandle(fast.attachGradient(own, _, request)))
    this
  }

  /** A new reference to the attached gradient, which later passes write. */
  def grad: NDArray = {
    val gradient = withHandle(fast.gradientOf)
    require(gradient != 0, "This NDArray has no gradient: call attachGrad before recording")
    NDArray.own(gradient)
  }

  def hasGrad: Boolean = fast.free(withHandle(fast.gradientOf))

  /** Fills the `grad` of each variable with the gradient of this array's sum. */
  def backward(): Unit = Autograd.backward(List(this))
  def backward(headGrad: NDArray): Unit = Autograd.backward(List(this), List(headGrad))

  /** The same elements as a constant, through which no gradient flows. */
  def detach(): NDArray = NDArray.wrap(withHandle(fast.detach), writable)

  // Disposal

  /** Disposes of every array that this one was computed from, the caller's own included. */
  def disposeDeps(): NDArray = disposeDepsExcept()

  /** As `disposeDeps`, sparing `arrs` and what they were computed from. */
  def disposeDepsExcept(arrs: NDArray*): NDArray = {
    val spared = arrs.flatMap(array => array.lineage :: array.lineage.liveAncestors.toList).toSet
    lineage.liveAncestors.filterNot(spared).foreach(_.ref.release())
    this
  }

  // Views, which share this array's storage and outlive it

  /** A view of the rows from `start` until `stop`. */
  def slice(start: Int, stop: Int): NDArray = view(_LIB.mxNDArraySlice(_, start, stop, _))
  def slice(range: (Int, Int)): NDArray = slice(range._1, range._2)

  /** A view of one row that keeps the first axis. */
  def slice(i: Int): NDArray = slice(i, i + 1)

  /** A view of one row without the first axis. */
  def at(idx: Int): NDArray = view(_LIB.mxNDArrayAt(_, idx, _))

  def reshape(dims: Array[Int]): NDArray = reshape(dims.map(_.toLong), None)
  def reshape(dims: Shape): NDArray = reshape(dims.toLongs, None)

  /** A view with another shape, which may use the codes of the `Reshape` operator. */
  def reshape(dims: Array[Long], reverse: Option[Boolean] = None): NDArray =
    view(_LIB.mxNDArrayReshape64(_, dims.length, dims, reverse.contains(true), _))

  private def view(create: (Long, RefLong) => Int): NDArray =
    NDArray.wrap(withHandle(parent => handleResult(create(parent, _))), writable)

  // Copies

  /** The transpose of a matrix, as a copy. */
  def T: NDArray = {
    require(shape.length == 2, s"T needs a matrix, not shape $shape")
    invoke("transpose", List(this), Nil).head
  }

  def asType(dtype: DType): NDArray = copyTo(blank(context, dtype))
  def copy(): NDArray = copyTo(context)
  def copyTo(ctx: Context): NDArray = copyTo(blank(ctx, dtype))

  /** A model may give a scalar while NumPy's shapes are off. */
  private def blank(ctx: Context, dtype: DType): NDArray = {
    val own = shape
    NumpyScope.forScalar(own.length == 0 && size == 1)(NDArray.empty(own, ctx, dtype))
  }

  /** Copies into `other`, converting to its dtype, and returns it. */
  def copyTo(other: NDArray): NDArray = {
    if (notNull(other, "The target").handle == handle)
      NDArray.logger.warn("Copying an array to itself")
    else fast.invoke1(NDArray.CopyTo.unary, handle, other.handle)
    Base.keepAlive(this)
    other
  }

  /** This array if it is on `context` already, else a copy. */
  def asInContext(context: Context): NDArray =
    if (this.context == context) this else copyTo(context)

  /** A copy in a sparse format, by default row_sparse. A sparse array returns itself. */
  def toSparse(sfOption: Option[SparseFormat] = None): SparseNDArray = {
    val format = sfOption.getOrElse(SparseFormat.ROW_SPARSE)
    require(format != SparseFormat.DEFAULT, "toSparse needs a sparse format")
    this match {
      case sparse: SparseNDArray if sfOption.forall(_ == sparseFormat) => sparse
      case _ =>
        invoke("cast_storage", List(this), List("stype" -> format)).head.asInstanceOf[SparseNDArray]
    }
  }

  // Writing. Values are row-major, and are converted to the array's dtype.

  def set(value: MX_PRIMITIVE_TYPE): NDArray = {
    val _ = writableHandle
    invoke("_set_value", Nil, List("src" -> MX_PRIMITIVES.valueFor(dtype, value)), List(this)).head
  }

  def set(other: NDArray): NDArray = {
    val _ = writableHandle
    notNull(other, "The source").copyTo(this)
  }

  def set(other: Array[Float]): NDArray = write(other)(fast.writeFloats(_, other, 0))
  def set(other: Array[Double]): NDArray = write(other)(fast.writeDoubles(_, other, 0))
  def set(other: Array[Int]): NDArray = write(other)(fast.writeInts(_, other, 0))
  def set(other: Array[Long]): NDArray = write(other)(fast.writeLongs(_, other, 0))

  /** The bytes are unsigned for a uint8 array, and signed for any other. */
  def set(other: Array[Byte]): NDArray = write(other)(fast.writeBytes(_, other, 0))

  /**
   * Reads exactly the remaining values of a Float, Double, Int or LongBuffer, or the raw values of
   * this dtype in a little-endian ByteBuffer. The position does not move.
   */
  def set(source: Buffer): NDArray = {
    Buffers.write(this, notNull(source, "The buffer"))
    this
  }

  private def write(values: AnyRef)(copy: Long => Unit): NDArray = {
    val count = java.lang.reflect.Array.getLength(notNull(values, "The array of values"))
    require(count == size, s"An NDArray of shape $shape takes $size values, not $count")
    copy(writableHandle)
    this
  }

  // Reading. Values are row-major, and are converted from the array's dtype.

  def toArray: Array[Float] = read(new Array[Float](size))(fast.readFloats(_, _, 0))
  def toFloat64Array: Array[Double] = read(new Array[Double](size))(fast.readDoubles(_, _, 0))
  def toIntArray: Array[Int] = read(new Array[Int](size))(fast.readInts(_, _, 0))
  def toLongArray: Array[Long] = read(new Array[Long](size))(fast.readLongs(_, _, 0))

  /** The values of a uint8 array keep their bits, so 200 reads as -56. */
  def toByteArray: Array[Byte] = read(new Array[Byte](size))(fast.readBytes(_, _, 0))

  /** Fills `target` from its position, which does not move. Takes the same buffers as `set`. */
  def copyTo(target: Buffer): Unit = Buffers.read(this, notNull(target, "The buffer"))

  private def read[A](target: A)(copy: (Long, A) => Unit): A = {
    withHandle(copy(_, target))
    target
  }

  def toScalar: Float = scalar.toArray(0)
  def toFloat64Scalar: Double = scalar.toFloat64Array(0)

  private def scalar: NDArray = {
    require(size == 1 && shape.length <= 1, s"An NDArray of shape $shape is not a scalar")
    this
  }

  /** A copy of the raw values. */
  def internal: NDArrayInternal = new NDArrayInternal(Buffers.rawBytes(this), dtype)

  /** One array record of MXNet's file format, for `NDArray.deserialize`. */
  def serialize(): Array[Byte] = withHandle(fast.serialize)

  protected def writeReplace(): AnyRef = new SerializedNDArray(serialize())

  // Arithmetic

  def +(other: NDArray): NDArray = Plus(this, other)
  def +(other: MX_PRIMITIVE_TYPE): NDArray = Plus(this, other)
  def -(other: NDArray): NDArray = Minus(this, other)
  def -(other: MX_PRIMITIVE_TYPE): NDArray = Minus(this, other)
  def *(other: NDArray): NDArray = Multiply(this, other)
  def *(other: MX_PRIMITIVE_TYPE): NDArray = Multiply(this, other)
  def /(other: NDArray): NDArray = Divide(this, other)
  def /(other: MX_PRIMITIVE_TYPE): NDArray = Divide(this, other)
  def %(other: NDArray): NDArray = Modulo(this, other)
  def %(other: MX_PRIMITIVE_TYPE): NDArray = Modulo(this, other)
  def **(other: NDArray): NDArray = Power(this, other)
  def **(other: MX_PRIMITIVE_TYPE): NDArray = Power(this, other)
  def unary_- : NDArray = Multiply(this, MX_PRIMITIVES.IntToMX_Float(-1))

  def +=(other: NDArray): NDArray = Plus.inPlace(this, other)
  def +=(other: MX_PRIMITIVE_TYPE): NDArray = Plus.inPlace(this, other)
  def -=(other: NDArray): NDArray = Minus.inPlace(this, other)
  def -=(other: MX_PRIMITIVE_TYPE): NDArray = Minus.inPlace(this, other)
  def *=(other: NDArray): NDArray = Multiply.inPlace(this, other)
  def *=(other: MX_PRIMITIVE_TYPE): NDArray = Multiply.inPlace(this, other)
  def /=(other: NDArray): NDArray = Divide.inPlace(this, other)
  def /=(other: MX_PRIMITIVE_TYPE): NDArray = Divide.inPlace(this, other)
  def %=(other: NDArray): NDArray = Modulo.inPlace(this, other)
  def %=(other: MX_PRIMITIVE_TYPE): NDArray = Modulo.inPlace(this, other)
  def **=(other: NDArray): NDArray = Power.inPlace(this, other)
  def **=(other: MX_PRIMITIVE_TYPE): NDArray = Power.inPlace(this, other)

  def >(other: NDArray): NDArray = Greater(this, other)
  def >(other: MX_PRIMITIVE_TYPE): NDArray = Greater(this, other)
  def >=(other: NDArray): NDArray = GreaterEqual(this, other)
  def >=(other: MX_PRIMITIVE_TYPE): NDArray = GreaterEqual(this, other)
  def <(other: NDArray): NDArray = Lesser(this, other)
  def <(other: MX_PRIMITIVE_TYPE): NDArray = Lesser(this, other)
  def <=(other: NDArray): NDArray = LesserEqual(this, other)
  def <=(other: MX_PRIMITIVE_TYPE): NDArray = LesserEqual(this, other)

  override def toString: String = s"${NDArrayText.body(this)}\n<NDArray $shape $context $dtype>"

  /** Compares shapes, and values as Floats. */
  override def equals(o: Any): Boolean = o match {
    case that: NDArray =>
      (this eq that) || shape == that.shape && {
        val (ours, theirs) = (toArray, that.toArray)
        ours.indices.forall(index => ours(index) == theirs(index))
      }
    case _ => false
  }

  // Adding zero turns -0 into 0, which it equals.
  override def hashCode: Int = 31 * shape.hashCode + java.util.Arrays.hashCode(toArray.map(_ + 0f))
}

/** Creates, combines, loads and saves arrays, and has a method for each public operator. */
object NDArray extends NDArrayBase with NDArrayCreation with NDArrayFiles {
  private val logger = LoggerFactory.getLogger(classOf[NDArray])
  private val CopyTo = NativeOperator("_copyto")

  /** The operators with typed parameters. */
  val api: NDArrayAPI.type = NDArrayAPI

  /** The samplers with typed parameters. */
  val random: NDArrayRandomAPI.type = NDArrayRandomAPI

  implicit def getFirstResult(ret: NDArrayFuncReturn): NDArray = ret(0)

  /** Returns at once, since no work is ever pending. */
  def waitall(): Unit = checkCall(_LIB.mxNDArrayWaitAll())

  /** Sets each row of `out` to zeros with a one at the row's index. */
  def onehotEncode(indices: NDArray, out: NDArray): NDArray =
    invoke("_onehot_encode", List(indices, out), Nil, List(out)).head

  def power(lhs: NDArray, rhs: NDArray): NDArray = Power(lhs, rhs)
  def power(lhs: NDArray, rhs: MX_PRIMITIVE_TYPE): NDArray = Power(lhs, rhs)
  def power(lhs: MX_PRIMITIVE_TYPE, rhs: NDArray): NDArray = Power(lhs, rhs)
  def maximum(lhs: NDArray, rhs: NDArray): NDArray = Maximum(lhs, rhs)
  def maximum(lhs: NDArray, rhs: MX_PRIMITIVE_TYPE): NDArray = Maximum(lhs, rhs)
  def maximum(lhs: MX_PRIMITIVE_TYPE, rhs: NDArray): NDArray = Maximum(rhs, lhs)
  def minimum(lhs: NDArray, rhs: NDArray): NDArray = Minimum(lhs, rhs)
  def minimum(lhs: NDArray, rhs: MX_PRIMITIVE_TYPE): NDArray = Minimum(lhs, rhs)
  def minimum(lhs: MX_PRIMITIVE_TYPE, rhs: NDArray): NDArray = Minimum(rhs, lhs)

  def equal(lhs: NDArray, rhs: NDArray): NDArray = Equal(lhs, rhs)
  def equal(lhs: NDArray, rhs: MX_PRIMITIVE_TYPE): NDArray = Equal(lhs, rhs)
  def notEqual(lhs: NDArray, rhs: NDArray): NDArray = NotEqual(lhs, rhs)
  def notEqual(lhs: NDArray, rhs: MX_PRIMITIVE_TYPE): NDArray = NotEqual(lhs, rhs)
  def greater(lhs: NDArray, rhs: NDArray): NDArray = lhs > rhs
  def greater(lhs: NDArray, rhs: MX_PRIMITIVE_TYPE): NDArray = lhs > rhs
  def greaterEqual(lhs: NDArray, rhs: NDArray): NDArray = lhs >= rhs
  def greaterEqual(lhs: NDArray, rhs: MX_PRIMITIVE_TYPE): NDArray = lhs >= rhs
  def lesser(lhs: NDArray, rhs: NDArray): NDArray = lhs < rhs
  def lesser(lhs: NDArray, rhs: MX_PRIMITIVE_TYPE): NDArray = lhs < rhs
  def lesserEqual(lhs: NDArray, rhs: NDArray): NDArray = lhs <= rhs
  def lesserEqual(lhs: NDArray, rhs: MX_PRIMITIVE_TYPE): NDArray = lhs <= rhs

  /** Takes ownership of a handle, dense or sparse, unseen by any NDArrayCollector. */
  private[mxnet] def wrap(handle: Long, writable: Boolean): NDArray =
    wrap(handle, writable, fast.describe(handle))

  /** Takes ownership of a new result, which the thread's NDArrayCollector gathers if dense. */
  private[mxnet] def own(handle: Long): NDArray = own(handle, fast.describe(handle))

  private[mxnet] def own(handle: Long, description: Long): NDArray = {
    val array = wrap(handle, writable = true, description)
    if (!array.isSparse) GatheredArrays.offer(array)
    array
  }

  private def wrap(handle: Long, writable: Boolean, description: Long): NDArray =
    if (FastLib.storageTypeOf(description) > 0) new SparseNDArray(handle, writable, description)
    else new NDArray(handle, writable, description)
}

/** What Java serialization writes in place of an array, whose handle means nothing elsewhere. */
@SerialVersionUID(1L)
private[mxnet] final class SerializedNDArray(record: Array[Byte]) extends Serializable {
  // Left to the reaper: a scope that happens to be open must not free a broadcast or cached array.
  protected def readResolve(): AnyRef =
    ResourceScope.within(null)(GatheredArrays.within(null)(NDArray.deserialize(record)))
}

object NDArrayAPI extends NDArrayAPIBase

object NDArrayRandomAPI extends NDArrayRandomAPIBase
