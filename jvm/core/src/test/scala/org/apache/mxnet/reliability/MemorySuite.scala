package org.apache.mxnet.reliability

import java.lang.management.ManagementFactory
import java.nio.file.Path
import javax.management.{Attribute, ObjectName}

import org.apache.mxnet._
import org.apache.mxnet.infer.Predictor
import org.apache.mxnet.testing.{ChildJvm, ScenarioSuite, Scenarios, SmallModels}

// With the heap fixed and touched, growth of the process is growth of native memory.
class MemorySuite extends ScenarioSuite(
      MemoryScenarios,
      "-Xms64m",
      "-Xmx64m",
      "-XX:+AlwaysPreTouch",
      "-XX:TieredStopAtLevel=1"
    ) {
  test("the first leak of a class logs one warning, with its origin if asked") {
    val args = List(MemoryScenarios.Forgotten, folder.toString)
    val output = ChildJvm.output(MemoryScenarios, args, List("-Dmxnet.traceLeakedObjects=true"))
    assertEquals(
      "LEAK: an instance of org.apache.mxnet.NDArray ".r.findAllIn(output).length,
      1,
      output
    )
    assert(output.contains("MemoryScenarios"), output)
  }

  test("collections are asked for near the budget, and ever later while they free nothing") {
    val Gigabyte = 1L << 30

    /** The gigabytes at which a program that leaks nothing is collected. */
    def collections(heap: Long, machine: Long, until: Long): List[Double] = {
      val policy = new CollectionPolicy(heap * Gigabyte, machine * Gigabyte)
      val steps = Iterator.iterate(0L)(live => live + policy.allowedGrowth(live, live > 0, cap = 0))
      steps.drop(1).takeWhile(_ <= until * Gigabyte).map(_.toDouble / Gigabyte).toList
    }
    assertEquals(collections(heap = 4, machine = 64, until = 2), Nil)
    assertEquals(collections(heap = 1, machine = 64, until = 32), List(1.0, 4.0, 16.0))
    assertEquals(collections(heap = 12, machine = 16, until = 5), List(2.0, 3.0, 4.0, 5.0))
  }

  test("a program that leaks nothing sees no collection below its heap's size") {
    val output = ChildJvm.output(HoldArrays, Nil, List("-Xmx1g", "-verbose:gc"))
    assert(output.contains("held") && !output.contains("System.gc()"), output)
    val pressed =
      ChildJvm.output(HoldArrays, Nil, List("-Xmx64m", "-verbose:gc", "-XX:+UseSerialGC"))
    assertEquals("System.gc".r.findAllIn(pressed).length, 1, pressed)
  }
}

object HoldArrays {
  def main(args: Array[String]): Unit = ResourceScope.using() {
    (1 to 100).foreach(_ => NDArray.empty(1 << 20))
    println(s"held ${NativeMemory.liveBytes}")
  }
}

object MemoryScenarios extends Scenarios {
  val Forgotten = "a daemon thread frees what is unreachable"
  private val Megabyte = 1L << 20

  private def residentBytes: Long = processStatus("VmRSS").fold(0L)(_.toLong << 10)

  /** After a tenth of the rounds as warm-up, the rest may leave nothing behind. */
  private def staysFlat(rounds: Int)(round: Int => Unit): Unit = {
    (0 until rounds / 10).foreach(round)
    val (bytes, handles, resident) =
      (NativeMemory.liveBytes, NativeMemory.liveHandles, residentBytes)
    (rounds / 10 until rounds).foreach(round)
    assert(
      NativeMemory.liveBytes <= bytes,
      s"${NativeMemory.liveBytes} bytes are live, after $bytes"
    )
    assert(
      NativeMemory.liveHandles <= handles,
      s"${NativeMemory.liveHandles} handles are live, after $handles"
    )
    assert(
      residentBytes - resident < 24 * Megabyte,
      s"the process grew by ${residentBytes - resident}"
    )
  }

  private def convolution(folder: Path): Predictor =
    Predictor.builder().fromPrefix(SmallModels.convolution(folder)).input(
      "data",
      1,
      3,
      8,
      8
    ).build()

  private def images(count: Int) = Vector(new Array[Float](count * 3 * 8 * 8))

  scenario("50,000 predictions stay flat") { folder =>
    val predictor = convolution(folder)
    staysFlat(50000)(_ => predictor.predict(images(1)))
  }

  scenario("500 loads and closes stay flat") { folder =>
    val prefix = SmallModels.convolution(folder)
    staysFlat(500) { _ =>
      val predictor =
        new Predictor(prefix, Vector(DataDesc("data", Shape(1, 3, 8, 8), layout = Layout.NCHW)))
      predictor.predict(images(1))
      predictor.close()
    }
    assertEquals(NativeMemory.liveHandles, 0L)
  }

  scenario("batches that alternate between 1 and 64 stay flat") { folder =>
    val predictor = convolution(folder)
    staysFlat(400)(round => predictor.predictBatch(images(if (round % 2 == 0) 1 else 64)))
  }

  scenario("5,000 short-lived threads stay flat") { folder =>
    val predictor = convolution(folder)
    staysFlat(5000) { _ =>
      inParallel(1)(_ =>
        ResourceScope.using[Unit]()(predictor.predictWithNDArray(Vector(NDArray.ones(1, 3, 8, 8))))
      )
    }
  }

  scenario("printing arrays stays flat") { _ =>
    val arrays = List(NDArray.ones(12, 2, 2000), NDArray.ones(12, 3).toSparse())
    staysFlat(300)(_ => arrays.foreach(_.toString))
  }

  scenario("a million chained operators leave nothing on the heap") { _ =>
    var total = NDArray.zeros(1)
    val step = NDArray.ones(1)
    ResourceScope.using() {
      staysFlat(1000000) { _ =>
        val before = total
        total = total + step
        before.dispose()
      }
      assertEquals(total.toScalar, 1e6f)
    }
  }

  scenario("4 MB arrays that are never disposed stay bounded") { _ =>
    NDArray.ones(1)
    val resident = residentBytes
    val peak = (1 to 500).map { _ => NDArray.ones(1 << 20); NativeMemory.liveBytes }.max
    assert(peak < 400 * Megabyte, peak)
    assert(residentBytes - resident < 500 * Megabyte, residentBytes - resident)
  }

  scenario(Forgotten) { _ =>
    (1 to 3).foreach(_ => NDArray.ones(10) + 1)
    Symbol.Variable("x")
    assert(eventually(NativeMemory.liveHandles == 0 && NativeMemory.liveBytes == 0))
  }

  scenario("the cap throws, counts no garbage, and shows in JMX") { _ =>
    val kept = NDArray.zeros(1 << 18)
    val (server, name) =
      (ManagementFactory.getPlatformMBeanServer, new ObjectName(NativeMemory.MBeanName))
    assertEquals(server.getAttribute(name, "LiveBytes"), Long.box(NativeMemory.liveBytes))
    assertEquals(server.getAttribute(name, "LiveHandles"), Long.box(1))
    server.setAttribute(name, new Attribute("Limit", Long.box(32 * Megabyte)))
    assert(
      intercept[NativeMemoryError](NDArray.zeros(8 << 20)).getMessage.contains(s"${32 * Megabyte}")
    )
    (1 to 100).foreach(_ => kept + 1)
    NativeMemory.setLimit(0)
    NDArray.zeros(8 << 20).dispose()
  }

  scenario("the cap on handles throws, counts no garbage, and leaks nothing") { folder =>
    val path = folder.resolve("many").toString
    ResourceScope.using()(NDArray.save(path, List.fill(30)(NDArray.ones(1))))
    val limit = new Attribute("HandleLimit", Long.box(20))
    ManagementFactory.getPlatformMBeanServer.setAttribute(
      new ObjectName(NativeMemory.MBeanName),
      limit
    )
    assertEquals(NativeMemory.handleLimit, 20L)
    ResourceScope.using[Unit]() {
      val arrays = List.fill(20)(NDArray.ones(1))
      val makers = List[() => Any](
        () => NDArray.ones(1),
        () => arrays.head + 1,
        () => Symbol.Variable("x"),
        () => NDArray.load(path)
      )
      for (make <- makers)
        assert(intercept[NativeMemoryError](make()).getMessage.contains("handles is 20"))
      assertEquals((arrays(1) += 1).toScalar, 2f)
      arrays.head.dispose()
      assertEquals(NDArray.load2Array(path).length, 30)
    }
    assertEquals(NativeMemory.liveHandles, 0L)
    // After a full table of live arrays, the next collection comes only at the cap.
    for (_ <- 1 to 20) {
      (1 to 40).foreach(_ => NDArray.ones(1))
      ResourceScope.using[Unit]()((1 to 20).foreach(_ => NDArray.ones(1)))
    }
    NativeMemory.setHandleLimit(0)
    assertEquals(List.fill(100)(NDArray.ones(1)).length, 100)
  }
}
