package org.apache.mxnet.javaapi

import java.nio.Buffer

import org.apache.mxnet
import org.apache.mxnet.JavaCollections._

/** [[org.apache.mxnet.NDArray]] for Java callers. */
@SerialVersionUID(1L)
class NDArray private[mxnet] (val nd: mxnet.NDArray) extends AutoCloseable with Serializable {
  def this(arr: Array[Float], shape: Shape, ctx: Context) =
    this(mxnet.NDArray.array(arr, shape.shape, Context.toContext(ctx)))

  def this(arr: Array[Double], shape: Shape, ctx: Context) =
    this(mxnet.NDArray.array(arr, shape.shape, Context.toContext(ctx)))

  def this(arr: java.util.List[java.lang.Float], shape: Shape, ctx: Context) =
    this(arr.asScala.iterator.map(_.floatValue).toArray, shape, ctx)

  def shape: Shape = nd.shape
  def size: Int = nd.size
  def dtype: DType.DType = nd.dtype
  def context: Context = nd.context
  def waitToRead(): Unit = nd.waitToRead()

  def attachGrad(): NDArray = inPlace(nd.attachGrad())
  def attachGrad(gradReq: String): NDArray = inPlace(nd.attachGrad(gradReq))
  def grad: NDArray = nd.grad
  def backward(): Unit = nd.backward()
  def backward(headGrad: NDArray): Unit = nd.backward(headGrad.nd)
  def detach(): NDArray = nd.detach()

  def dispose(): Unit = nd.dispose()
  override def close(): Unit = dispose()
  def disposeDeps(): NDArray = inPlace(nd.disposeDeps())
  def disposeDepsExcept(arr: Array[NDArray]): NDArray =
    inPlace(nd.disposeDepsExcept(arr.toVector.map(_.nd): _*))

  def slice(start: Int, stop: Int): NDArray = nd.slice(start, stop)
  def slice(i: Int): NDArray = nd.slice(i)
  def at(idx: Int): NDArray = nd.at(idx)
  def reshape(dims: Array[Int]): NDArray = nd.reshape(dims)

  def T: NDArray = nd.T
  def asType(dtype: DType.DType): NDArray = nd.asType(dtype)
  def copy(): NDArray = nd.copy()
  def copyTo(other: NDArray): NDArray = other.inPlace(nd.copyTo(other.nd))
  def copyTo(ctx: Context): NDArray = nd.copyTo(Context.toContext(ctx))
  def copyTo(target: Buffer): Unit = nd.copyTo(target)
  def asInContext(context: Context): NDArray = nd.asInContext(context.context)

  def set(value: Float): NDArray = inPlace(nd.set(value))
  def set(value: Double): NDArray = inPlace(nd.set(value))
  def set(other: NDArray): NDArray = inPlace(nd.set(other.nd))
  def set(other: Array[Float]): NDArray = inPlace(nd.set(other))
  def set(other: Array[Double]): NDArray = inPlace(nd.set(other))
  def set(other: Array[Int]): NDArray = inPlace(nd.set(other))
  def set(other: Array[Long]): NDArray = inPlace(nd.set(other))
  def set(other: Array[Byte]): NDArray = inPlace(nd.set(other))
  def set(source: Buffer): NDArray = inPlace(nd.set(source))

  def toArray: Array[Float] = nd.toArray
  def toFloat64Array: Array[Double] = nd.toFloat64Array
  def toIntArray: Array[Int] = nd.toIntArray
  def toLongArray: Array[Long] = nd.toLongArray
  def toByteArray: Array[Byte] = nd.toByteArray
  def toScalar: Float = nd.toScalar
  def toFloat64Scalar: Double = nd.toFloat64Scalar
  def serialize(): Array[Byte] = nd.serialize()

  def add(other: NDArray): NDArray = nd + other.nd
  def add(other: Float): NDArray = nd + other
  def add(other: Double): NDArray = nd + other
  def addInplace(other: NDArray): NDArray = inPlace(nd += other.nd)
  def addInplace(other: Float): NDArray = inPlace(nd += other)
  def addInplace(other: Double): NDArray = inPlace(nd += other)

  def subtract(other: NDArray): NDArray = nd - other.nd
  def subtract(other: Float): NDArray = nd - other
  def subtract(other: Double): NDArray = nd - other
  def subtractInplace(other: NDArray): NDArray = inPlace(nd -= other.nd)
  def subtractInplace(other: Float): NDArray = inPlace(nd -= other)
  def subtractInplace(other: Double): NDArray = inPlace(nd -= other)

  def multiply(other: NDArray): NDArray = nd * other.nd
  def multiply(other: Float): NDArray = nd * other
  def multiply(other: Double): NDArray = nd * other
  def multiplyInplace(other: NDArray): NDArray = inPlace(nd *= other.nd)
  def multiplyInplace(other: Float): NDArray = inPlace(nd *= other)
  def multiplyInplace(other: Double): NDArray = inPlace(nd *= other)

  def div(other: NDArray): NDArray = nd / other.nd
  def div(other: Float): NDArray = nd / other
  def div(other: Double): NDArray = nd / other
  def divInplace(other: NDArray): NDArray = inPlace(nd /= other.nd)
  def divInplace(other: Float): NDArray = inPlace(nd /= other)
  def divInplace(other: Double): NDArray = inPlace(nd /= other)

  def pow(other: NDArray): NDArray = nd ** other.nd
  def pow(other: Float): NDArray = nd ** other
  def pow(other: Double): NDArray = nd ** other
  def powInplace(other: NDArray): NDArray = inPlace(nd **= other.nd)
  def powInplace(other: Float): NDArray = inPlace(nd **= other)
  def powInplace(other: Double): NDArray = inPlace(nd **= other)

  def mod(other: NDArray): NDArray = nd % other.nd
  def mod(other: Float): NDArray = nd % other
  def mod(other: Double): NDArray = nd % other
  def modInplace(other: NDArray): NDArray = inPlace(nd %= other.nd)
  def modInplace(other: Float): NDArray = inPlace(nd %= other)
  def modInplace(other: Double): NDArray = inPlace(nd %= other)

  def greater(other: NDArray): NDArray = nd > other.nd
  def greater(other: Float): NDArray = nd > other
  def greater(other: Double): NDArray = nd > other
  def greaterEqual(other: NDArray): NDArray = nd >= other.nd
  def greaterEqual(other: Float): NDArray = nd >= other
  def greaterEqual(other: Double): NDArray = nd >= other
  def lesser(other: NDArray): NDArray = nd < other.nd
  def lesser(other: Float): NDArray = nd < other
  def lesser(other: Double): NDArray = nd < other
  def lesserEqual(other: NDArray): NDArray = nd <= other.nd
  def lesserEqual(other: Float): NDArray = nd <= other
  def lesserEqual(other: Double): NDArray = nd <= other

  override def toString: String = nd.toString
  override def hashCode(): Int = nd.hashCode

  override def equals(obj: Any): Boolean = obj match {
    case that: NDArray => nd == that.nd
    case _ => false
  }

  private def inPlace(changed: mxnet.NDArray): NDArray = if (changed eq nd) this else changed
}

/** Creates arrays, and has a method for each public operator. A null context is the default one. */
object NDArray extends NDArrayBase {
  implicit def fromNDArray(nd: mxnet.NDArray): NDArray = if (nd == null) null else new NDArray(nd)
  implicit def toNDArray(jnd: NDArray): mxnet.NDArray = if (jnd == null) null else jnd.nd

  def waitall(): Unit = mxnet.NDArray.waitall()

  def onehotEncode(indices: NDArray, out: NDArray): NDArray =
    mxnet.NDArray.onehotEncode(indices.nd, out.nd)

  def empty(shape: Shape, ctx: Context, dtype: DType.DType): NDArray =
    mxnet.NDArray.empty(shape.shape, Context.toContext(ctx), dtype)
  def empty(ctx: Context, shape: Array[Int]): NDArray = empty(new Shape(shape), ctx, DType.Float32)
  def empty(ctx: Context, shape: java.util.List[java.lang.Integer]): NDArray =
    empty(new Shape(shape), ctx, DType.Float32)

  def zeros(shape: Shape, ctx: Context, dtype: DType.DType): NDArray =
    mxnet.NDArray.zeros(shape.shape, Context.toContext(ctx), dtype)
  def zeros(ctx: Context, shape: Array[Int]): NDArray = zeros(new Shape(shape), ctx, DType.Float32)
  def zeros(ctx: Context, shape: java.util.List[java.lang.Integer]): NDArray =
    zeros(new Shape(shape), ctx, DType.Float32)

  def ones(shape: Shape, ctx: Context, dtype: DType.DType): NDArray =
    mxnet.NDArray.ones(shape.shape, Context.toContext(ctx), dtype)
  def ones(ctx: Context, shape: Array[Int]): NDArray = ones(new Shape(shape), ctx, DType.Float32)
  def ones(ctx: Context, shape: java.util.List[java.lang.Integer]): NDArray =
    ones(new Shape(shape), ctx, DType.Float32)

  def full(shape: Shape, value: Float, ctx: Context): NDArray =
    mxnet.NDArray.full(shape.shape, value, Context.toContext(ctx))
  def full(shape: Shape, value: Double, ctx: Context): NDArray =
    mxnet.NDArray.full(shape.shape, value, Context.toContext(ctx))

  def array(
      sourceArr: java.util.List[java.lang.Float],
      shape: Shape,
      ctx: Context = null
  ): NDArray =
    new NDArray(sourceArr, shape, ctx)

  def arrayWithDouble(
      sourceArr: java.util.List[java.lang.Double],
      shape: Shape,
      ctx: Context = null
  ): NDArray =
    new NDArray(sourceArr.asScala.iterator.map(_.doubleValue).toArray, shape, ctx)

  def arange(
      start: Float,
      stop: Float,
      step: Float,
      repeat: Int,
      ctx: Context,
      dType: DType.DType
  ): NDArray =
    mxnet.NDArray.arange(start, Some(stop), step, repeat, Context.toContext(ctx), dType)

  def power(lhs: NDArray, rhs: NDArray): NDArray = mxnet.NDArray.power(lhs.nd, rhs.nd)
  def power(lhs: NDArray, rhs: Float): NDArray = mxnet.NDArray.power(lhs.nd, rhs)
  def power(lhs: NDArray, rhs: Double): NDArray = mxnet.NDArray.power(lhs.nd, rhs)
  def power(lhs: Float, rhs: NDArray): NDArray = mxnet.NDArray.power(lhs, rhs.nd)
  def power(lhs: Double, rhs: NDArray): NDArray = mxnet.NDArray.power(lhs, rhs.nd)

  def maximum(lhs: NDArray, rhs: NDArray): NDArray = mxnet.NDArray.maximum(lhs.nd, rhs.nd)
  def maximum(lhs: NDArray, rhs: Float): NDArray = mxnet.NDArray.maximum(lhs.nd, rhs)
  def maximum(lhs: NDArray, rhs: Double): NDArray = mxnet.NDArray.maximum(lhs.nd, rhs)
  def maximum(lhs: Float, rhs: NDArray): NDArray = mxnet.NDArray.maximum(lhs, rhs.nd)
  def maximum(lhs: Double, rhs: NDArray): NDArray = mxnet.NDArray.maximum(lhs, rhs.nd)

  def minimum(lhs: NDArray, rhs: NDArray): NDArray = mxnet.NDArray.minimum(lhs.nd, rhs.nd)
  def minimum(lhs: NDArray, rhs: Float): NDArray = mxnet.NDArray.minimum(lhs.nd, rhs)
  def minimum(lhs: NDArray, rhs: Double): NDArray = mxnet.NDArray.minimum(lhs.nd, rhs)
  def minimum(lhs: Float, rhs: NDArray): NDArray = mxnet.NDArray.minimum(lhs, rhs.nd)
  def minimum(lhs: Double, rhs: NDArray): NDArray = mxnet.NDArray.minimum(lhs, rhs.nd)

  def equal(lhs: NDArray, rhs: NDArray): NDArray = mxnet.NDArray.equal(lhs.nd, rhs.nd)
  def equal(lhs: NDArray, rhs: Float): NDArray = mxnet.NDArray.equal(lhs.nd, rhs)
  def equal(lhs: NDArray, rhs: Double): NDArray = mxnet.NDArray.equal(lhs.nd, rhs)

  def notEqual(lhs: NDArray, rhs: NDArray): NDArray = mxnet.NDArray.notEqual(lhs.nd, rhs.nd)
  def notEqual(lhs: NDArray, rhs: Float): NDArray = mxnet.NDArray.notEqual(lhs.nd, rhs)
  def notEqual(lhs: NDArray, rhs: Double): NDArray = mxnet.NDArray.notEqual(lhs.nd, rhs)

  def greater(lhs: NDArray, rhs: NDArray): NDArray = mxnet.NDArray.greater(lhs.nd, rhs.nd)
  def greater(lhs: NDArray, rhs: Float): NDArray = mxnet.NDArray.greater(lhs.nd, rhs)
  def greater(lhs: NDArray, rhs: Double): NDArray = mxnet.NDArray.greater(lhs.nd, rhs)

  def greaterEqual(lhs: NDArray, rhs: NDArray): NDArray = mxnet.NDArray.greaterEqual(lhs.nd, rhs.nd)
  def greaterEqual(lhs: NDArray, rhs: Float): NDArray = mxnet.NDArray.greaterEqual(lhs.nd, rhs)
  def greaterEqual(lhs: NDArray, rhs: Double): NDArray = mxnet.NDArray.greaterEqual(lhs.nd, rhs)

  def lesser(lhs: NDArray, rhs: NDArray): NDArray = mxnet.NDArray.lesser(lhs.nd, rhs.nd)
  def lesser(lhs: NDArray, rhs: Float): NDArray = mxnet.NDArray.lesser(lhs.nd, rhs)
  def lesser(lhs: NDArray, rhs: Double): NDArray = mxnet.NDArray.lesser(lhs.nd, rhs)

  def lesserEqual(lhs: NDArray, rhs: NDArray): NDArray = mxnet.NDArray.lesserEqual(lhs.nd, rhs.nd)
  def lesserEqual(lhs: NDArray, rhs: Float): NDArray = mxnet.NDArray.lesserEqual(lhs.nd, rhs)
  def lesserEqual(lhs: NDArray, rhs: Double): NDArray = mxnet.NDArray.lesserEqual(lhs.nd, rhs)
}

/** Runs the generated methods. */
private[javaapi] object JavaOperators {
  def call(operator: String, out: mxnet.NDArray, keysAndValues: Any*): Array[NDArray] = {
    val unwrapped = keysAndValues.map {
      case array: NDArray => array.nd
      case arrays: Array[NDArray] => arrays.map(NDArray.toNDArray)
      case other => other
    }
    mxnet.Imperative.typed(operator, Option(out), unwrapped: _*).arr.map(NDArray.fromNDArray)
  }
}
