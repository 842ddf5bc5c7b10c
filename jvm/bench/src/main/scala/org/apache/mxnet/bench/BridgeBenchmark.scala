package org.apache.mxnet.bench

import java.nio.{ByteBuffer, ByteOrder}
import java.util.concurrent.TimeUnit

import org.apache.mxnet.NDArray
import org.openjdk.jmh.annotations._

/** What crossing into native code costs, beside a copy that stays in the JVM. */
@State(Scope.Thread)
@BenchmarkMode(Array(Mode.AverageTime))
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 6, time = 500, timeUnit = TimeUnit.MILLISECONDS)
class BridgeBenchmark {
  private val small = NDArray.ones(16)
  private val large = NDArray.ones(1000000)
  private val buffer = ByteBuffer.allocateDirect(64).order(ByteOrder.nativeOrder).asFloatBuffer
  private val floats = Array.fill(1000000)(2f)

  @Benchmark def addWaitDispose(): Unit = {
    val sum = small + small
    sum.waitToRead()
    sum.dispose()
  }

  @Benchmark def typedOperator(): Unit = NDArray.api.clip(small, 0f, 6f).head.dispose()

  @Benchmark def directBuffer(): Unit = small.copyTo(buffer)

  @Benchmark def toArray: Array[Float] = large.toArray

  @Benchmark def set(): NDArray = large.set(floats)

  @Benchmark def cloneArray(): Array[Float] = floats.clone()
}
