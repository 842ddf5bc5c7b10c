package org.apache.mxnet.bench

import scala.collection.mutable.ArrayBuffer
import scala.io.Source

import org.apache.mxnet.NativeMemory

/**
 * Garret's side of `scripts/bench`. Each line of standard input holds, between tabs, a number of
 * seconds and a workload. The answer is the median milliseconds of a call; for `memory`, the most
 * native bytes seen; for `held`, those that are live after a call; and for `cancel` and `leak`, what
 * [[Cancelling]] says.
 */
object Worker {
  def main(args: Array[String]): Unit = {
    var current = Option.empty[(List[String], Workload)]
    for (line <- Source.stdin.getLines()) {
      val fields = line.split('\t').toList
      val (seconds, request) = (fields.head.toDouble, fields.tail)
      val workload = current.collect { case (`request`, same) => same }.getOrElse {
        current.foreach(_._2.close())
        Workload(request)
      }
      current = Some(request -> workload)
      println(request match {
        case "callers" :: count :: _ => perCall(workload, count.toInt, seconds)(_.join())
        case "memory" :: count :: _ => peakBytes(workload, count.toInt, seconds)
        case "cancel" :: way :: _ => Cancelling.longestDelay(workload, way, seconds)
        case "leak" :: _ => Cancelling.leak(workload, seconds)
        case "held" :: _ =>
          workload.run()
          NativeMemory.liveBytes.toDouble
        case _ => medianMillis(workload, seconds)
      })
    }
  }

  private def medianMillis(workload: Workload, seconds: Double): Double = {
    val times = ArrayBuffer.empty[Long]
    val end = System.nanoTime() + (seconds * 1e9).toLong
    while (times.isEmpty || System.nanoTime() < end) {
      val start = System.nanoTime()
      workload.run()
      times += System.nanoTime() - start
    }
    times.sorted.apply(times.length / 2) / 1e6
  }

  /** The milliseconds between results while this many threads call at once. */
  private def perCall(workload: Workload, callers: Int, seconds: Double)(
      await: Thread => Unit
  ): Double = {
    val millis = Array.fill(callers)(Double.NaN)
    val threads = millis.indices.map { caller =>
      new Thread(() => millis(caller) = medianMillis(workload, seconds))
    }
    threads.foreach(_.start())
    threads.foreach(await)
    require(!millis.exists(_.isNaN), "A caller failed")
    1 / millis.map(1 / _).sum
  }

  private def peakBytes(workload: Workload, callers: Int, seconds: Double): Double = {
    var peak = 0L
    perCall(workload, callers, seconds) { thread =>
      while (thread.isAlive) {
        peak = peak.max(NativeMemory.liveBytes)
        thread.join(1)
      }
    }
    peak.toDouble
  }
}
