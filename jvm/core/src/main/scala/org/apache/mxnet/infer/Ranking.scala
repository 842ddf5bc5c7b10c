package org.apache.mxnet.infer

import java.lang.Double.compare

private[infer] object Ranking {

  /** The `count` best by descending score, with ties in order and NaN last; for None, all. */
  def top[A](items: IndexedSeq[A], count: Option[Int])(score: A => Double): IndexedSeq[A] =
    count.fold(items) { best =>
      val costs = items.map(item => 0.0 - score(item)).toArray
      // Sorting bare numbers is quick, and leaves only the few that make the cut to sort in order.
      val sorted = costs.clone()
      java.util.Arrays.sort(sorted)
      val cut = sorted.lift(best - 1).getOrElse(Double.NaN)
      val kept = costs.indices.filter(at => compare(costs(at), cut) <= 0)
      kept.sortWith((a, b) => compare(costs(a), costs(b)) < 0).take(best).map(items)
    }
}
