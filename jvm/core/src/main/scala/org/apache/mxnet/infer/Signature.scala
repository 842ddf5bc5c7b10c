package org.apache.mxnet.infer

import java.util.Optional

import org.apache.mxnet.DType.DType
import org.apache.mxnet.Shape

/**
 * What a model tells of one input or output before it runs.
 *
 * @param dtype whose `toString` is such as `float32`
 * @param knownShape with -1 for a length that is open; None if even the number of axes is
 */
final case class Signature(name: String, dtype: DType, knownShape: Option[Shape]) {

  /** The known shape in Java's types. */
  def shape: Optional[Array[Int]] = Optional.ofNullable(knownShape.map(_.toArray).orNull)

  override def toString: String = {
    val lengths = knownShape.map(_.toVector.map(length => if (length < 0) "?" else length.toString))
    s"$name $dtype${lengths.fold("")(_.mkString("(", ",", ")"))}"
  }
}
