package org.apache.mxnet.util

/** Import its member to pass bare values for the optional parameters of typed operators. */
object OptionConversion {
  implicit def someWrapper[A](noSome: A): Option[A] = Option(noSome)
}
