package org.apache.mxnet.testing

import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.{Files, Path, Paths}
import java.util.concurrent.{Callable, ExecutionException, Executors}

import scala.collection.mutable

import munit.Assertions

/** Named checks that each run in a child JVM, given a scratch folder. */
abstract class Scenarios extends Assertions {
  private val bodies = mutable.LinkedHashMap.empty[String, Path => Unit]

  def names: List[String] = bodies.keys.toList

  def main(args: Array[String]): Unit = bodies(args(0))(Paths.get(args(1)))

  protected def scenario(name: String)(body: Path => Unit): Unit = bodies(name) = body

  /** Runs `work` for each number below `count` at once, and passes on a failure. */
  protected def inParallel(count: Int)(work: Int => Unit): Unit = {
    val pool = Executors.newFixedThreadPool(count)
    val tasks = List.tabulate(count)(index => pool.submit((() => work(index)): Callable[Unit]))
    try tasks.foreach(_.get())
    catch { case failure: ExecutionException => throw failure.getCause }
    finally pool.shutdownNow()
  }

  /** Collects garbage until `condition` holds, for half a minute at most. */
  protected def eventually(condition: => Boolean): Boolean = (1 to 300).exists { _ =>
    System.gc()
    condition || { Thread.sleep(100); false }
  }

  /** A field of Linux's /proc/self/status, or None on other systems. */
  protected def processStatus(field: String): Option[String] =
    procFile("status").flatMap(s"(?m)^$field:\\s*(\\S+)".r.findFirstMatchIn(_)).map(_.group(1))

  protected def procFile(name: String): Option[String] =
    Some(Paths.get("/proc/self", name)).filter(Files.exists(_)).map(path =>
      new String(Files.readAllBytes(path), UTF_8)
    )
}

abstract class ScenarioSuite(scenarios: Scenarios, options: String*) extends NativeSuite {
  for (name <- scenarios.names)
    test(name)(ChildJvm.output(scenarios, List(name, folder.toString), options))
}
