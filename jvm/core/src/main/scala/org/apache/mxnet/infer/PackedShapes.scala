package org.apache.mxnet.infer

import scala.collection.mutable.ArrayBuffer

import org.apache.mxnet.Shape

/** Shapes that lie end to end, each as its rank and its lengths. What is unknown is -1. */
private[infer] object PackedShapes {
  def pack(shapes: Seq[Shape]): Array[Long] = {
    val packed = ArrayBuffer.empty[Long]
    for (shape <- shapes) packed += shape.length.toLong ++= shape.toLongs
    packed.toArray
  }

  def unpack(packed: Array[Long]): IndexedSeq[Option[Shape]] = {
    def end(start: Int) = start + 1 + packed(start).toInt.max(0)
    Iterator.iterate(0)(end).takeWhile(_ < packed.length).map { start =>
      if (packed(start) < 0) None else Some(Shape.ofLongs(packed.slice(start + 1, end(start))))
    }.toVector
  }
}
