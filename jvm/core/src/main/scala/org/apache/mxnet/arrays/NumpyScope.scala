package org.apache.mxnet

/**
 * Switches NumPy's shape semantics on or off for a block, on the calling thread. Under them, `()`
 * is a scalar and 0 is an empty axis; without them, both mean "unknown".
 */
class NumpyScope(var isCompatible: Boolean) {
  def withScope[T](body: => T): T = {
    val before = NumpyScope.setNumpyShape(isCompatible)
    try body
    finally NumpyScope.setNumpyShape(before)
  }
}

object NumpyScope {

  /** Returns the former setting. */
  def setNumpyShape(isNpComp: Boolean): Boolean =
    Base.intResult(Base._LIB.mxSetIsNumpyShape(if (isNpComp) 1 else 0, _)) != 0

  def isNumpyShape: Boolean = Base.intResult(Base._LIB.mxIsNumpyShape(_)) != 0

  def enableNumpyShape: NumpyScope = new NumpyScope(true)
  def disableNumpyShape: NumpyScope = new NumpyScope(false)

  private[mxnet] def forScalar[T](isScalar: Boolean)(body: => T): T =
    if (isScalar) enableNumpyShape.withScope(body) else body
}
