package org.apache.mxnet.infer

import java.util.function.DoubleConsumer

/** Reports progress as a percentage, once for each tenth of the work at most. */
final case class Tenths(report: Int => Unit) extends DoubleConsumer {
  private var reported = 0

  override def accept(done: Double): Unit = {
    val percent = 10 * (10 * done).toInt
    if (percent > reported) report(percent)
    reported = reported.max(percent)
  }
}
