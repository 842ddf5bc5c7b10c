package org.apache.mxnet

private[mxnet] object CrossVersion {

  /** The widest collection type of this Scala version, for stock's `Traversable` parameters. */
  type Elements[+A] = Traversable[A]
}
