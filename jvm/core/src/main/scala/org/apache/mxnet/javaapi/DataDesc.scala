package org.apache.mxnet.javaapi

import org.apache.mxnet

/** [[org.apache.mxnet.DataDesc]] for Java callers. */
class DataDesc private[mxnet] (val dataDesc: mxnet.DataDesc) {
  def this(name: String, shape: Shape, dType: DType.DType, layout: String) =
    this(mxnet.DataDesc(name, shape.shape, dType, layout))

  override def toString(): String = dataDesc.toString
}

object DataDesc {
  implicit def fromDataDesc(dDesc: mxnet.DataDesc): DataDesc = new DataDesc(dDesc)
  implicit def toDataDesc(dataDesc: DataDesc): mxnet.DataDesc = dataDesc.dataDesc

  def getBatchAxis(layout: String): Int = mxnet.DataDesc.getBatchAxis(Option(layout))
}

/** The values of [[org.apache.mxnet.DType]], for Java callers. */
object DType extends Enumeration {
  type DType = mxnet.DType.DType

  val Float32: mxnet.DType.Value = mxnet.DType.Float32
  val Float64: mxnet.DType.Value = mxnet.DType.Float64
  val Float16: mxnet.DType.Value = mxnet.DType.Float16
  val UInt8: mxnet.DType.Value = mxnet.DType.UInt8
  val Int32: mxnet.DType.Value = mxnet.DType.Int32
  val Int8: mxnet.DType.Value = mxnet.DType.Int8
  val Int64: mxnet.DType.Value = mxnet.DType.Int64
  val Bool: mxnet.DType.Value = mxnet.DType.Bool
  val BFloat16: mxnet.DType.Value = mxnet.DType.BFloat16
  val Unknown: mxnet.DType.Value = mxnet.DType.Unknown
}

/** The values of [[org.apache.mxnet.Layout]], for Java callers. */
object Layout {
  val UNDEFINED: String = mxnet.Layout.UNDEFINED
  val NCHW: String = mxnet.Layout.NCHW
  val NTC: String = mxnet.Layout.NTC
  val NT: String = mxnet.Layout.NT
  val N: String = mxnet.Layout.N
}
