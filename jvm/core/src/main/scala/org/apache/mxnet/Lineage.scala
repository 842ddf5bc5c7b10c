package org.apache.mxnet

import scala.collection.mutable

/**
 * The arrays that an array was computed from, for `disposeDeps`. It keeps none of them reachable.
 *
 * A loop such as `x = x + 1` would grow an endless chain of freed ancestors, so a chain that has
 * become long is replaced by a list of its live members.
 */
private[mxnet] final class Lineage(val ref: NativeResourceRef) {
  private var parents = Lineage.NoParents

  /** How many more generations may descend from this one before it is flattened. */
  private var generationsLeft = Lineage.MinimumGenerations

  def descendFrom(sources: Array[Lineage]): Unit = {
    parents = sources
    var index = 0
    while (index < sources.length) {
      val source = sources(index)
      if (source.generationsLeft <= 0) source.flatten()
      // The budget follows the first source that has ancestors, and shrinks with any other.
      if (source.parents.length > 0) {
        val inherited = source.generationsLeft - 1
        val isFirst = generationsLeft == Lineage.MinimumGenerations
        generationsLeft = if (isFirst) inherited else math.min(generationsLeft, inherited)
      }
      index += 1
    }
  }

  /** The ancestors that have not been freed. */
  def liveAncestors: mutable.Set[Lineage] = {
    val seen = mutable.HashSet.empty[Lineage]
    var pending = List(this)
    while (pending.nonEmpty) {
      val unseen = pending.head.parents.filter(seen.add)
      pending = unseen.toList ::: pending.tail
    }
    seen.filterNot(_.ref.isReleased)
  }

  // Doubling the budget with the list keeps the cost per operator constant.
  private def flatten(): Unit = {
    parents = liveAncestors.toArray
    generationsLeft = Lineage.MinimumGenerations + 2 * parents.length
  }
}

private object Lineage {
  private val MinimumGenerations = 1024
  private val NoParents = Array.empty[Lineage]
}
