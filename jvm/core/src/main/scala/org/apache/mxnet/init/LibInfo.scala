package org.apache.mxnet.init

import scala.collection.mutable.ListBuffer

import org.apache.mxnet.init.Base.{RefInt, RefLong, RefString}

/** The out-parameters of this package's natives. */
private[mxnet] object Base {
  class RefInt(val value: Int = 0)
  class RefLong(val value: Long = 0)
  class RefString(val value: String = null)
}

/** The natives with which stock's macros read the operator registry while a stock jar is built. */
private[mxnet] class LibInfo {
  @native def mxSymbolListAtomicSymbolCreators(symbolList: ListBuffer[Long]): Int
  @native def mxSymbolGetAtomicSymbolInfo(
      handle: Long,
      name: RefString,
      desc: RefString,
      numArgs: RefInt,
      argNames: ListBuffer[String],
      argTypes: ListBuffer[String],
      argDescs: ListBuffer[String],
      keyVarNumArgs: RefString
  ): Int
  @native def mxListAllOpNames(names: ListBuffer[String]): Int
  @native def nnGetOpHandle(opName: String, opHandle: RefLong): Int
}
