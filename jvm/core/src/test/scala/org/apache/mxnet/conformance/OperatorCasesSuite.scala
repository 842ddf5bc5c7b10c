package org.apache.mxnet.conformance

import java.io.File
import java.nio.file.Files

import scala.util.{Failure, Success, Try}

import org.apache.mxnet.JavaCollections._
import org.apache.mxnet._
import org.apache.mxnet.testing.NativeSuite

/**
 * Replays MXNet's recorded answers through the natives, and gradients by both an executor and autograd.
 * GARRET_CASES may name another folder of cases, such as a fresh seed of the generator.
 */
class OperatorCasesSuite extends NativeSuite {
  private val cases = new File(sys.env.getOrElse("GARRET_CASES", "tests/operator-cases"))

  for (table <- cases.listFiles().filter(_.getName.endsWith(".tsv")).sortBy(_.getName)) {
    test(table.getName.stripSuffix(".tsv")) {
      val tensors = NDArray.load2Map(table.getPath.stripSuffix(".tsv") + ".params")
      val rows = Files.readAllLines(table.toPath).asScala.toVector.tail.map(_.split('\t'))
      val failures = rows.flatMap(row => new Case(row, tensors).failure.map(s"${row(0)}: " + _))
      assert(rows.nonEmpty)
      if (failures.nonEmpty)
        fail(s"${failures.length} of ${rows.length} fail:\n${failures.mkString("\n")}")
    }
  }

  private final class Case(row: Array[String], tensors: Map[String, NDArray]) {
    private val (id, operator, mode, expectation) = (row(0), row(1), row(4), row(5))
    private val (relative, absolute) = (row(6).toDouble, row(7).toDouble)
    private val params = row(2).split('|').toList.filter(_.nonEmpty).map(_.split("=", 2)).map(
      pair => pair(0) -> pair(1)
    )

    def failure: Option[String] = Try(ResourceScope.using()(run())) match {
      case Failure(error: MXNetError) if error.getMessage.matches("(?s).*(panic|no operator).*") =>
        Some(error.getMessage)
      case Failure(_: MXNetError) if expectation == "error" => None
      case Failure(error) => Some(error.toString)
      case Success(_) => if (expectation == "error") Some("it should have failed") else None
    }

    private def run(): Unit =
      if (mode == "train") { check(train); check(record) }
      else check(Imperative.invoke(operator, _, params, numbered("dest").map(_.copy())))

    private def check(compute: Vector[NDArray] => Array[NDArray]): Unit = {
      val inputs = numbered("in").map(_.copy())
      val outputs = compute(inputs)
      if (expectation == "ok") {
        assert(outputs.length == numbered("out").length, s"there are ${outputs.length} outputs")
        for (index <- outputs.indices) compare(s"out/$index", outputs(index))
        for (index <- inputs.indices) compare(s"after/$index", inputs(index))
      }
    }

    private def train(inputs: Vector[NDArray]): Array[NDArray] = {
      val names = inputs.indices.map(index => s"in$index")
      val symbol = Symbol.createFromListedSymbols(operator)(
        names.map(Symbol.Variable(_)).toArray,
        params.toMap
      )
      val arrays = names.zip(inputs).toMap
      val wanted = inputs.indices.filter(index => tensors.contains(s"$id/grad/$index"))
      val gradients = wanted.map(index => names(index) -> inputs(index).copy().set(7f)).toMap
      val executor = symbol.bind(Context.cpu(), arrays, gradients, "write", arrays, null, null)
      executor.forward(isTrain = true)
      executor.backward(numbered("head").toArray)
      for (index <- wanted) compare(s"grad/$index", gradients(names(index)))
      executor.outputs
    }

    private def record(inputs: Vector[NDArray]): Array[NDArray] = {
      val wanted = inputs.indices.filter(index => tensors.contains(s"$id/grad/$index"))
      wanted.foreach(inputs(_).attachGrad().grad.set(7f))
      val (outputs, heads) =
        (Autograd.record(Imperative.invoke(operator, inputs, params)), numbered("head"))
      if (wanted.nonEmpty) Autograd.backward(
        if (heads.isEmpty) outputs.toVector else outputs.toVector.take(heads.length),
        heads
      )
      for (index <- wanted) compare(s"grad/$index", inputs(index).grad)
      outputs
    }

    private def numbered(role: String): Vector[NDArray] =
      Iterator.from(
        0
      ).map(index => tensors.get(s"$id/$role/$index")).takeWhile(_.isDefined).map(_.get).toVector

    private def compare(key: String, actual: NDArray): Unit =
      for (expected <- tensors.get(s"$id/$key")) {
        require(
          actual.shape == expected.shape && actual.dtype == expected.dtype,
          s"$key is ${actual.dtype} ${actual.shape}, not ${expected.dtype} ${expected.shape}"
        )
        val (got, want) = (actual.toFloat64Array, expected.toFloat64Array)
        val largest = want.map(_.abs).filter(_ < Double.PositiveInfinity).foldLeft(0.0)(_ max _)
        for (index <- want.indices) {
          val (a, b) = (got(index), want(index))
          val agrees =
            a == b || (a.isNaN && b.isNaN) || (a - b).abs <= absolute + relative * largest
          require(agrees, s"$key[$index] is $a, not $b")
        }
      }
  }
}
