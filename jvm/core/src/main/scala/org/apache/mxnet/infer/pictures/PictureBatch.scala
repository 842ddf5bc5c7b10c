package org.apache.mxnet.infer

import org.apache.mxnet.NDArray

/** A model's float32 input, held in native memory until it is closed. */
final case class PictureBatch(array: NDArray, placements: IndexedSeq[Placement])
    extends AutoCloseable {
  def placement(index: Int): Placement = placements(index)
  def shape: Array[Int] = array.shape.toArray
  def floats: Array[Float] = array.toArray

  override def close(): Unit = array.dispose()
}

/** A rectangle in pixels, counted from the top left corner of a picture. */
final case class Box(left: Double, top: Double, right: Double, bottom: Double) {
  def width: Double = right - left
  def height: Double = bottom - top
}

/**
 * Where a photo lies in a model's input.
 *
 * @param shown the input's edges in the pixels of the upright photo, and beyond them if it is padded
 */
final case class Placement(
    photoWidth: Int,
    photoHeight: Int,
    inputWidth: Int,
    inputHeight: Int,
    shown: Box
) {

  /** A box in the input's pixels, as one in the photo's. It is clipped to the photo. */
  def toPhoto(box: Box): Box = {
    def x(at: Double) = (shown.left + at * shown.width / inputWidth).max(0).min(photoWidth.toDouble)
    def y(at: Double) =
      (shown.top + at * shown.height / inputHeight).max(0).min(photoHeight.toDouble)
    Box(x(box.left), y(box.top), x(box.right), y(box.bottom))
  }
}
