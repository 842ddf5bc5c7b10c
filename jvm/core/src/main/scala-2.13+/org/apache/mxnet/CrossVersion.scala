package org.apache.mxnet

private[mxnet] object CrossVersion {

  /** The widest collection type of this Scala version, for stock's `Traversable` parameters. */
  type Elements[+A] = Iterable[A]

  /** A map that keeps its order, and unlike a ListMap takes linear time to build and to read. */
  def orderedMap[K, V](entries: Seq[(K, V)]): Map[K, V] =
    collection.immutable.VectorMap.from(entries)
}
