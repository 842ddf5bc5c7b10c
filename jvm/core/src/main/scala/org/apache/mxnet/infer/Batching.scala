package org.apache.mxnet.infer

import scala.util.Try

import org.apache.mxnet.{DataDesc, Layout, Shape}

/**
 * A predictor's input descriptors, each with a batch axis at `axis`.
 *
 * @param isAdded whether the user's descriptors lacked that axis
 */
private[infer] final case class Batching(
    descriptors: IndexedSeq[DataDesc],
    axis: Int,
    isAdded: Boolean
) {
  def size: Int = descriptors.headOption.fold(1)(_.shape(axis))

  def shapeOf(descriptor: DataDesc, batchSize: Int): Shape =
    Shape(descriptor.shape.toVector.updated(axis, batchSize))
}

private[infer] object Batching {

  /** @param check throws if the model cannot take inputs of these shapes */
  def of(descriptors: IndexedSeq[DataDesc])(check: IndexedSeq[DataDesc] => Unit): Batching = {
    val axes = descriptors.map(_.layout.indexOf('N')).distinct
    val listing = descriptors.mkString(", ")
    require(axes.length <= 1, s"The batch axis N must be in the same place in $listing")

    def at(axis: Int) = {
      val sizes = descriptors.map(_.shape(axis)).distinct
      require(sizes.length <= 1, s"The batch size must be the same in $listing")
      Batching(descriptors, axis, isAdded = false)
    }
    def added = Batching(descriptors.map(withBatchAxis), 0, isAdded = true)
    def checked(batching: Batching) = { check(batching.descriptors); batching }

    if (descriptors.isEmpty) at(0)
    else if (axes.head >= 0) checked(at(axes.head))
    else if (descriptors.exists(_.layout != Layout.UNDEFINED)) checked(added)
    // An undefined layout may describe a batch or a sample, so the model has the last word.
    else if (descriptors.forall(input => input.shape.length > 1 && input.shape(0) == 1)) {
      Try(checked(at(0))).getOrElse(checked(added))
    } else Try(checked(added)).getOrElse(checked(at(0)))
  }

  private def withBatchAxis(sample: DataDesc): DataDesc = {
    val layout = if (sample.layout == Layout.UNDEFINED) sample.layout else "N" + sample.layout
    sample.copy(shape = Shape(1) ++ sample.shape, layout = layout)
  }
}
