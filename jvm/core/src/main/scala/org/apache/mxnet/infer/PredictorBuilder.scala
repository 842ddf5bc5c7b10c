package org.apache.mxnet.infer

import java.io.InputStream

import scala.annotation.varargs

import org.apache.mxnet.Base.notNull
import org.apache.mxnet.DType.DType
import org.apache.mxnet.{Context, DType, DataDesc, ResourceScope, Shape}

/**
 * Builds a predictor from one source, which [[ModelFile]] describes. All else is optional.
 * A weight that the model lacks is an error.
 */
final class PredictorBuilder[P] private[infer] (finish: Predictor => P) {
  private var load: Option[() => ModelFile] = None
  private var descriptors = Vector.empty[DataDesc]
  private var inputNames = Vector.empty[String]
  private var outputNames = Vector.empty[String]
  private var threadCount = 0
  private var clampsIds = false
  private var precisionName = Option.empty[String]

  def fromPrefix(prefix: String): PredictorBuilder[P] = from(ModelFile.fromPrefix(prefix))
  def fromPrefix(prefix: String, epoch: Int): PredictorBuilder[P] =
    from(ModelFile.fromPrefix(prefix, epoch))
  @varargs def fromFiles(paths: String*): PredictorBuilder[P] = from(ModelFile.fromFiles(paths: _*))
  @varargs def fromBytes(contents: Array[Byte]*): PredictorBuilder[P] =
    from(ModelFile.fromBytes(contents: _*))
  @varargs def fromStreams(streams: InputStream*): PredictorBuilder[P] =
    from(ModelFile.fromStreams(streams: _*))
  @varargs def fromResources(names: String*): PredictorBuilder[P] =
    from(ModelFile.fromResources(names: _*))

  /** `model` stays the caller's, and may be closed once the predictor is built. */
  def fromModel(model: ModelFile): PredictorBuilder[P] = from(model)

  /** Declares a float32 input with the batch on its first axis, which `predict` needs. */
  @varargs def input(name: String, shape: Int*): PredictorBuilder[P] =
    input(name, DType.Float32, shape: _*)

  /** Declares an input with the batch on its first axis. Values are converted to `dtype`. */
  @varargs def input(name: String, dtype: DType, shape: Int*): PredictorBuilder[P] = {
    require(shape.nonEmpty, s"Input $name needs a shape. To name inputs without one, use inputs.")
    input(DataDesc(name, Shape(shape), dtype, "N".padTo(shape.length, '_')))
  }

  def input(descriptor: DataDesc): PredictorBuilder[P] = updated(descriptors :+= descriptor)

  /** Names the inputs without shapes. By default they are the variables that have no weight. */
  @varargs def inputs(names: String*): PredictorBuilder[P] = updated(inputNames ++= names)

  /** Chooses outputs or nodes, inner ones too. Whatever they do not need is dropped. */
  @varargs def outputs(names: String*): PredictorBuilder[P] = updated(outputNames ++= names)

  /** Caps the threads of each call, its caller included, below the process's setting. */
  def threads(count: Int): PredictorBuilder[P] = {
    require(count > 0, s"A predictor needs at least one thread, not $count")
    updated { threadCount = count }
  }

  /**
   * `f32`, or `bf16` to let layers round to bfloat16 where the CPU multiplies it. By default the
   * process's `MXNET_PRECISION`. For int8, quantize the [[ModelFile]].
   */
  def precision(name: String): PredictorBuilder[P] =
    updated { precisionName = Some(notNull(name, "The precision")) }

  /** Has an id past the end of an `Embedding` stand for its last row, rather than be an error. */
  def clampIds(on: Boolean): PredictorBuilder[P] = updated { clampsIds = on }

  def build(): P = ResourceScope.using() {
    require(load.isDefined, "The builder has no model. Call one of its from methods.")
    require(descriptors.isEmpty || inputNames.isEmpty, "Give shapes for all inputs or for none")
    val names = inputNames ++ descriptors.map(_.name)
    val model =
      CompiledModel(
        load.get(),
        names,
        outputNames,
        zeroStates = false,
        clampsIds,
        threadCount,
        precisionName
      )
    finish(new Predictor(model, descriptors, Array(Context.cpu()), None, None))
  }

  private def from(model: => ModelFile): PredictorBuilder[P] = updated { load = Some(() => model) }

  private def updated(change: => Unit): PredictorBuilder[P] = {
    change
    this
  }
}
