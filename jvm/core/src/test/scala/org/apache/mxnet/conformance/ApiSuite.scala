package org.apache.mxnet.conformance

import java.lang.reflect.{Executable, Method, Modifier, Type}
import java.nio.file.Files

import scala.reflect.NameTransformer
import scala.util.Try

import org.objenesis.ObjenesisHelper

import org.apache.mxnet
import org.apache.mxnet.JavaCollections._
import org.apache.mxnet.conformance.ApiTable.{Parameter, conforms}
import org.apache.mxnet.testing.NativeSuite

/** Finds every public member of stock's API, with its parameters' names, types and defaults. */
class ApiSuite extends NativeSuite {
  test("every public member of api.tsv outside spark exists") {
    val lines = Files.readAllLines(shared("compat/api.tsv")).asScala.toVector.tail
    val rows = lines.map(_.split("\t", -1)).filterNot(row =>
      row(0).contains(".spark.") || row(5).contains("internal")
    )
    val failures = rows.flatMap { row =>
      Try(new Member(row).check()).failed.toOption.map(cause =>
        s"${row.take(5).mkString(" ")}: $cause"
      )
    }
    assert(rows.length > 1300, rows.length)
    if (failures.nonEmpty)
      fail(s"${failures.length} of ${rows.length} differ:\n${failures.mkString("\n")}")
  }

  test("the walk notices each kind of difference") {
    def differs(name: String, parameters: String, result: String) =
      Try(new Member(Array(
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

  private final class Member(row: Array[String]) {
    private val (kind, name, flags) = (row(1), row(2), row(5))

    // Stock's Java wrapper holds this map the wrong way round, which is a defect to mend.
    private val result =
      if (name == "devtype2str") row(4).replace("String, Int", "Int, String") else row(4)
    private val parameters = ApiTable.parameters(row(3))
    private val inJavaApi = row(0).contains("javaapi")

    // An inner class follows its owner after a dot in the table, and after a dollar in the JVM.
    private val ownerName = row(0).replaceAll("(\\.[A-Z]\\w*)\\.", "$1\\$")
    private val owner: Class[_] = Class.forName(ownerName)

    def check(): Unit = kind match {
      case "type" =>
      case "constructor" =>
        checkDefaults(find(owner.getConstructors.toList), "$lessinit$greater", companion)
      case "def" | "val" | "var" =>
        val method = find(methods(name).filter(method => returns(method.getGenericReturnType)))
        checkDefaults(method, method.getName, instance)
        require(kind != "var" || methods(s"${name}_=").nonEmpty, "it has no setter")
        require(
          !flags.contains("varargs") || methods(name).exists(_.isVarArgs),
          "it has no Java varargs"
        )
      case _ =>
        val parents = result.stripPrefix("extends ").split(" with ").filter(_.nonEmpty)
        for (parent <- parents.map(_.takeWhile(c => c != '[' && c != '(').split('.').last)) {
          require(
            ancestors(owner).exists(_.getName.split("[.$]").last == parent),
            s"it is no $parent"
          )
        }
    }

    private def returns(actual: Type): Boolean = conforms(result, actual, inJavaApi)

    private def ancestors(of: Class[_]): List[Class[_]] =
      of :: (Option[Class[_]](of.getSuperclass).toList ++ of.getInterfaces.toList).flatMap(
        ancestors
      )

    private def methods(named: String): List[Method] =
      ancestors(owner).flatMap(_.getDeclaredMethods.toList).filter { method =>
        method.getName == NameTransformer.encode(named) && !Modifier.isPrivate(method.getModifiers)
      }

    private def find[A <: Executable](candidates: List[A]): A = candidates.find { candidate =>
      candidate.getParameters.map(_.getName).toList == parameters.map(_.name) &&
      parameters.zip(candidate.getGenericParameterTypes).forall { case (want, got) =>
        conforms(want.scalaType, got, inJavaApi)
      }
    }.getOrElse(throw new NoSuchElementException(
      s"none of ${candidates.map(_.toGenericString)} fits"
    ))

    private def companion: AnyRef =
      Class.forName(ownerName.stripSuffix("$") + "$").getField("MODULE$").get(null)

    /** A default does not depend on its receiver, so one that skipped its constructor will do. */
    private def instance: AnyRef =
      if (ownerName.endsWith("$")) companion
      else if (!Modifier.isAbstract(owner.getModifiers))
        ObjenesisHelper.newInstance(owner).asInstanceOf[AnyRef]
      else {
        val concrete =
          List("module.Module", "infer.Classifier", "optimizer.SGD", "Accuracy", "Xavier")
        val classes: List[Class[_]] = concrete.map(name => Class.forName(s"org.apache.mxnet.$name"))
        ObjenesisHelper.newInstance(
          classes.find(owner.isAssignableFrom(_)).get
        ).asInstanceOf[AnyRef]
      }

    private def checkDefaults(member: Executable, stem: String, receiver: => AnyRef): Unit =
      for (
        (Parameter(parameter, _, default), index) <- parameters.zipWithIndex; listed <- default
      ) {
        // The table prints the default -1 as 1.
        val isNegative = Set("epochSize", "numBatch")(parameter) ||
          Set(
            "FeedForward.numEpoch",
            "Perplexity.axis"
          )(s"${row(0).split('.').last.stripSuffix("$")}.$parameter")
        val expected = if (isNegative) s"-$listed" else listed
        val getter = receiver.getClass.getMethods.find(_.getName == s"$stem$$default$$${index + 1}")
        require(getter.isDefined, s"$parameter has no default in $member")
        val earlierLists = new Array[AnyRef](getter.get.getParameterCount)
        val actual = getter.get.invoke(receiver, earlierLists.toSeq: _*)
        require(isValue(expected, actual), s"$parameter defaults to $actual")
      }

    private def isValue(expected: String, actual: Any): Boolean = actual match {
      case number: Number => expected.stripSuffix("L").toFloat == number.floatValue
      case Some(value) => expected.startsWith("Some(") && isValue(expected.drop(5).init, value)
      case text: String => expected == "\"" + text + "\"" || (
          expected,
          text
        ) == (("Layout.UNDEFINED", "__undefined__"))
      case dtype: Enumeration#Value => expected.equalsIgnoreCase(s"DType.$dtype")
      case context: mxnet.Context =>
        context == mxnet.Context.cpu() && expected.matches(".*Context.(cpu|defaultCtx).*")
      case values: Array[_] => values.length == 1 && isValue(expected, values(0))
      case values: Iterable[_] if values.isEmpty => expected.matches(".*(\\.empty.*|\\(\\))|Nil")
      case values: Iterable[_] => expected.endsWith(values.mkString("(\"", "\", \"", "\")"))
      case null | None | _: Boolean => expected == String.valueOf(actual)
      case built => expected.startsWith(s"new ${built.getClass.getSimpleName}")
    }
  }
}
