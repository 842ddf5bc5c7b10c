package org.apache.mxnet.infer

import java.time.Duration
import java.util.function.Supplier

import org.apache.mxnet.Base.notNull

/** Bounds the time of a thread's predictions. One that runs past it throws `DeadlineError`. */
object Deadline {

  // As System.nanoTime counts. The value is of the JDK's class, so it pins no class loader.
  private val end = new ThreadLocal[java.lang.Long]

  /** Far enough off for any call, and near enough that no sum of nanoseconds overflows. */
  private val Longest = Duration.ofDays(36500)

  /**
   * Runs `body`, whose calls of predictors, classifiers and detectors on this thread share
   * `timeout`. Where deadlines nest, the earliest holds.
   */
  def within[A](timeout: Duration, body: Supplier[A]): A = {
    val nanos =
      if (notNull(timeout, "The timeout").isNegative) 0L
      else (if (timeout.compareTo(Longest) > 0) Longest else timeout).toNanos
    val outer = end.get
    end.set(Long.box(System.nanoTime + nanos.min(nanosLeft)))
    try body.get()
    finally end.set(outer)
  }

  /** `Long.MaxValue` if the thread has no deadline. */
  private[infer] def nanosLeft: Long = {
    val own = end.get
    if (own == null) Long.MaxValue else own.longValue - System.nanoTime
  }
}
