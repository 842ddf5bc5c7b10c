package org.apache.mxnet.spark

import org.apache.mxnet.{NDArray, Ownership}

/** An array as it is now, in a form that can travel. An `NDArray` can also travel by itself. */
@SerialVersionUID(1L)
class MXNDArray(ndArray: NDArray) extends Serializable {
  require(ndArray != null, "The array is null")

  private val record: Array[Byte] = ndArray.serialize()
  @transient private var array: NDArray = ndArray

  def get: NDArray = synchronized {
    if (array == null || array.isDisposed) {
      array = Ownership.madeIn(null)(NDArray.deserialize(record))
    }
    array
  }
}

object MXNDArray {
  def apply(ndArray: NDArray): MXNDArray = new MXNDArray(ndArray)
}
