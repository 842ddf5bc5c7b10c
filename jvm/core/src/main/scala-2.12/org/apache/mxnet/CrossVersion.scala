package org.apache.mxnet

private[mxnet] object CrossVersion {

  /** The widest collection type of this Scala version, for stock's `Traversable` parameters. */
  type Elements[+A] = Traversable[A]

  /** A map that keeps its order, and unlike a ListMap takes linear time to build and to read. */
  def orderedMap[K, V](entries: Seq[(K, V)]): Map[K, V] =
    new OrderedMap(entries.map(_._1).distinct.toVector, entries.toMap)

  private final class OrderedMap[K, +V](order: Vector[K], byKey: Map[K, V])
      extends collection.immutable.AbstractMap[K, V] with Serializable {
    override def get(key: K): Option[V] = byKey.get(key)
    override def iterator: Iterator[(K, V)] = order.iterator.map(key => key -> byKey(key))
    override def size: Int = order.length
    override def +[W >: V](entry: (K, W)): Map[K, W] =
      new OrderedMap(if (contains(entry._1)) order else order :+ entry._1, byKey + entry)
    override def -(key: K): Map[K, V] = new OrderedMap(order.filter(_ != key), byKey - key)
  }
}
