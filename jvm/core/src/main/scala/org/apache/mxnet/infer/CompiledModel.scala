package org.apache.mxnet.infer

import scala.collection.mutable.ArrayBuffer

import org.apache.mxnet.Base.fast
import org.apache.mxnet.{NDArray, NativeResource, NativeResourceRef, ResourceScope, Shape}

/** The native predictor. Every sequence of inputs or shapes here follows `inputNames`. */
private[infer] final class CompiledModel private (address: Long) extends NativeResource {
  override def nativeAddress: Long = address
  override def nativeDeAllocator: Long => Int = NativeResource.freeHandle
  override val bytesAllocated: Long = 0
  override val ref: NativeResourceRef = register()

  val inputNames: IndexedSeq[String] = withHandle(fast.predictorInputs).toVector
  val outputNames: IndexedSeq[String] = withHandle(fast.predictorOutputs).toVector

  def outputShapes(inputShapes: Seq[Shape]): IndexedSeq[Shape] = {
    val packed = withHandle(fast.predictorOutputShapes(_, CompiledModel.pack(inputShapes)))
    val starts = outputNames.scanLeft(0)((start, _) => start + 1 + packed(start).toInt)
    starts.zip(starts.tail).map { case (start, end) => Shape.ofLongs(packed.slice(start + 1, end)) }
  }

  def detectedClasses(inputShapes: Seq[Shape]): Option[Int] =
    Some(withHandle(fast.predictorDetectedClasses(
      _,
      CompiledModel.pack(inputShapes)
    ))).filter(_ >= 0)

  def plan: String = withHandle(fast.predictorPlan)

  def run(inputs: Seq[NDArray], seed: Option[Long] = None): IndexedSeq[NDArray] =
    NativeResource.withHandles(inputs) { handles =>
      val outputs = new Interruption().during(withHandle(
        fast.predictorRun(_, null, handles, Deadline.nanosLeft, seed.isDefined, seed.getOrElse(0L))
      ))
      outputs.map(NDArray.own).toVector
    }

  def runFloats(inputs: Array[Array[Float]], packedShapes: Array[Long]): Array[Array[Float]] =
    new Interruption().during(
      withHandle(fast.predictorRunFloats(_, inputs, packedShapes, Deadline.nanosLeft))
    )
}

private[infer] object CompiledModel {

  /**
   * Joins no scope: a predictor is often made on first use, inside some request's scope.
   *
   * @param inputs empty for every variable that has no weight
   * @param outputs empty for the graph's own
   */
  def apply(
      model: ModelFile,
      inputs: Seq[String],
      outputs: Seq[String],
      zeroStates: Boolean,
      clampIds: Boolean,
      threads: Int,
      precision: Option[String]
  ): CompiledModel = {
    def orNull(names: Seq[String]) = if (names.isEmpty) null else names.toArray
    val handle = model.withHandle(fast.predictorCreate(
      _,
      orNull(inputs),
      orNull(outputs),
      zeroStates,
      clampIds,
      threads,
      precision.orNull
    ))
    ResourceScope.within(null)(new CompiledModel(handle))
  }

  /** Shapes end to end, each as its rank and its dimensions. */
  def pack(shapes: Seq[Shape]): Array[Long] = {
    val packed = ArrayBuffer.empty[Long]
    for (shape <- shapes) packed += shape.length.toLong ++= shape.toLongs
    packed.toArray
  }
}
