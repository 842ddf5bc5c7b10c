package org.apache.mxnet.bench

import java.time.Duration
import java.util.concurrent.locks.LockSupport

import org.apache.mxnet.infer.Deadline
import org.apache.mxnet.{DeadlineError, InterruptedError, NativeMemory}

/** Stops a workload at moments that are spread over a whole call. */
object Cancelling {
  private val random = new java.util.Random(0)

  /** The most milliseconds from the moment to the call's return, by `interrupt` or by `deadline`. */
  def longestDelay(workload: Workload, way: String, seconds: Double): Double = {
    val start = System.nanoTime()
    workload.run()
    val whole = System.nanoTime() - start
    val end = System.nanoTime() + (seconds * 1e9).toLong
    var longest = 0L
    while (longest == 0 || System.nanoTime() < end) {
      val after = (whole * random.nextDouble()).toLong
      val delay = if (way == "interrupt") interrupted(workload, after) else late(workload, after)
      longest = longest.max(delay)
    }
    longest / 1e6
  }

  /** The native bytes and handles that stopped calls leave live. */
  def leak(workload: Workload, seconds: Double): Double = {
    def live = NativeMemory.liveBytes + NativeMemory.liveHandles
    workload.run()
    val before = live
    List("interrupt", "deadline").foreach(longestDelay(workload, _, seconds))
    (live - before).toDouble
  }

  // Both call again and again, so that a call is under way whenever the moment comes.

  private def interrupted(workload: Workload, nanos: Long): Long = {
    var returned = Option.empty[Long]
    val caller = new Thread(() =>
      try while (true) workload.run()
      catch { case _: InterruptedError => returned = Some(System.nanoTime()) }
    )
    caller.start()
    LockSupport.parkNanos(nanos)
    val moment = System.nanoTime()
    caller.interrupt()
    caller.join()
    returned.get - moment
  }

  private def late(workload: Workload, nanos: Long): Long = {
    val moment = System.nanoTime() + nanos
    try Deadline.within[Unit](Duration.ofNanos(nanos), () => while (true) workload.run())
    catch { case _: DeadlineError => }
    System.nanoTime() - moment
  }
}
