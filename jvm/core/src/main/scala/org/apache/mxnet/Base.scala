package org.apache.mxnet

private[mxnet] object Base {
  // Out-parameters: the native library writes the `value` fields.
  class RefInt(val value: Int = 0)
  class RefLong(val value: Long = 0)
  class RefFloat(val value: Float = 0)
  class RefString(val value: String = null)
}

/** A failure in the native library, which constructs it by this name. */
class MXNetError(val err: String) extends Exception(err)
