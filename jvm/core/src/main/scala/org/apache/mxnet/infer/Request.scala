package org.apache.mxnet.infer

import java.awt.image.BufferedImage
import java.nio.Buffer
import java.time.Duration

import scala.annotation.varargs

import org.apache.mxnet.Base.notNull
import org.apache.mxnet.DType.DType
import org.apache.mxnet.{Buffers, Context, DType, NDArray, NumpyScope, ResourceScope, Shape}

/**
 * One call of a [[Predictor]], with inputs by name. Each has the dtype of its values, unless the
 * predictor declares another. They are read when `run` is called. One without lengths is a scalar.
 */
final class Request private[infer] (predictor: Predictor) {
  private var sources = Map.empty[String, () => NDArray]
  private var ownSeed = Option.empty[Long]
  private var timeLimit = Option.empty[Duration]

  @varargs def input(name: String, values: Array[Float], shape: Int*): Request =
    add(name, DType.Float32, shape)(_.set(values))

  @varargs def input(name: String, values: Array[Double], shape: Int*): Request =
    add(name, DType.Float64, shape)(_.set(values))

  @varargs def input(name: String, values: Array[Int], shape: Int*): Request =
    add(name, DType.Int32, shape)(_.set(values))

  @varargs def input(name: String, values: Array[Long], shape: Int*): Request =
    add(name, DType.Int64, shape)(_.set(values))

  @varargs def input(name: String, values: Array[Boolean], shape: Int*): Request =
    add(name, DType.Bool, shape)(_.set(notNull(values, name).map(value => if (value) 1 else 0)))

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

  /** A picture file's content, as the model's only input. */
  def picture(transform: ImageTransform, file: Array[Byte]): Request =
    pictures(transform, Picture.of(file))

  def picture(transform: ImageTransform, image: BufferedImage): Request =
    pictures(transform, Picture.of(image))

  /** A batch, as the model's only input. */
  @varargs def pictures(transform: ImageTransform, batch: Picture*): Request = {
    val names = predictor.inputNames
    require(names.length == 1, s"Name the input that takes the pictures: ${names.mkString(", ")}")
    pictures(names.head, transform, batch: _*)
  }

  @varargs def pictures(name: String, transform: ImageTransform, batch: Picture*): Request = {
    notNull(transform, "The transform")
    sources += name -> (() => transform.batch(batch: _*).array)
    this
  }

  /** Gives each `run` a random stream of its own from this seed, which no other thread disturbs. */
  def seed(value: Long): Request = {
    ownSeed = Some(value)
    this
  }

  /** Has each `run` throw `DeadlineError` once it has taken this long. */
  def timeout(limit: Duration): Request = {
    timeLimit = Some(notNull(limit, "The timeout"))
    this
  }

  def run(): Prediction = timeLimit.fold(compute())(Deadline.within(_, () => compute()))

  private def compute(): Prediction = ResourceScope.using() {
    val arrays = sources.map { case (name, create) => name -> create() }
    Prediction(predictor.outputNames, predictor.runInOrder(arrays, ownSeed))
  }

  private def add(name: String, dtype: DType, shape: Seq[Int])(fill: NDArray => Any): Request = {
    sources += name -> (() =>
      NumpyScope.forScalar(shape.isEmpty)(NDArray.filled(Shape(shape), Context.cpu(), dtype)(fill))
    )
    this
  }
}
