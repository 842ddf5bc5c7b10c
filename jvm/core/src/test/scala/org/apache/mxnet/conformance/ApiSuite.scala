package org.apache.mxnet.conformance

import java.nio.file.Files

import scala.util.Try

import org.apache.mxnet
import org.apache.mxnet.JavaCollections._
import org.apache.mxnet.testing.NativeSuite

/** Finds every public member of stock's API, with its parameters' names, types and defaults. */
class ApiSuite extends NativeSuite {
  test("every public member of api.tsv outside spark exists") {
    val lines = Files.readAllLines(shared("compat/api.tsv")).asScala.toVector.tail
    val rows = lines.map(_.split("\t", -1)).filterNot(row =>
      row(0).contains(".spark.") || row(5).contains("internal")
    )
    val failures = rows.flatMap { row =>
      Try(new ApiMember(row).check()).failed.toOption.map(cause =>
        s"${row.take(5).mkString(" ")}: $cause"
      )
    }
    assert(rows.length > 1300, rows.length)
    if (failures.nonEmpty)
      fail(s"${failures.length} of ${rows.length} differ:\n${failures.mkString("\n")}")
  }

  test("the walk notices each kind of difference") {
    def differs(name: String, parameters: String, result: String) =
      Try(new ApiMember(Array(
        "org.apache.mxnet.Context$",
        "def",
        name,
        parameters,
        result,
        ""
      )).check()).isFailure
    assert(!differs("cpu", "(deviceId: Int = 0)", "Context"))
    assert(differs("tpu", "(deviceId: Int = 0)", "Context"))
    assert(differs("cpu", "(id: Int = 0)", "Context"))
    assert(differs("cpu", "(deviceId: Long = 0)", "Context"))
    assert(differs("cpu", "(deviceId: Int = 1)", "Context"))
    assert(differs("cpu", "(deviceId: Int = 0)", "Shape"))
  }

  test("the generated families are complete") {
    def names(owner: Class[_]) =
      owner.getDeclaredMethods.map(_.getName).filterNot(_.contains("$")).toSet
    assertEquals(names(classOf[mxnet.NDArrayBase]).size, 269)
    assertEquals(names(classOf[mxnet.SymbolBase]).size, 269)
    assertEquals(names(classOf[mxnet.NDArrayAPIBase]).size, 268)
    assertEquals(names(classOf[mxnet.SymbolAPIBase]).size, 268)
    assertEquals(names(classOf[mxnet.NDArrayRandomAPIBase]).size, 25)
    assertEquals(names(classOf[mxnet.SymbolRandomAPIBase]).size, 25)
    assertEquals(names(mxnet.contrib.NDArray.getClass).count(_.startsWith("_contrib_")), 71)
    assertEquals(names(mxnet.contrib.Symbol.getClass).count(_.startsWith("_contrib_")), 71)
    val forJava = classOf[mxnet.javaapi.NDArrayBase].getDeclaredMethods
    assertEquals(
      (forJava.length, forJava.count(_.getParameterTypes.head.getName.endsWith("Param"))),
      (261, 119)
    )
  }
}
