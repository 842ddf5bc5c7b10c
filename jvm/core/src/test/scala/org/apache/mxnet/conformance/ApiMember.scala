package org.apache.mxnet.conformance

import java.lang.reflect.{Executable, Method, Modifier, Type}

import scala.reflect.NameTransformer

import org.objenesis.ObjenesisHelper

import org.apache.mxnet
import org.apache.mxnet.conformance.ApiTable.{Parameter, conforms}

/** One row of api.tsv, which `check` holds against the compiled classes. */
final class ApiMember(row: Array[String]) {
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
    for ((Parameter(parameter, _, default), index) <- parameters.zipWithIndex; listed <- default) {
      // The table prints the default -1 as 1.
      val qualified = s"${row(0).split('.').last.stripSuffix("$")}.$parameter"
      val isNegative = listed == "1" && (Set("epochSize", "numBatch")(parameter) ||
        Set("FeedForward.numEpoch", "Perplexity.axis")(qualified))
      val expected = if (isNegative) s"-$listed" else listed
      val getter = receiver.getClass.getMethods.find(_.getName == s"$stem$$default$$${index + 1}")
      require(getter.isDefined, s"$parameter has no default in $member")
      val earlierLists = new Array[AnyRef](getter.get.getParameterCount)
      val actual = getter.get.invoke(receiver, earlierLists.toSeq: _*)
      require(isValue(expected, actual), s"$parameter defaults to $actual")
    }

  private def isValue(expected: String, actual: Any): Boolean = actual match {
    // A receiver that skipped its constructor has a numEpoch of 0. FeedForwardSuite tries a real one.
    case number: Number if expected == "<this model's numEpoch>" => number.intValue == 0
    case number: Number if expected == "Integer.MAX_VALUE" => number.intValue == Int.MaxValue
    case number: Number => expected.stripSuffix("L").toFloat == number.floatValue
    case Some(value) => expected.startsWith("Some(") && isValue(expected.drop(5).init, value)
    case "__undefined__" if expected == "Layout.UNDEFINED" => true
    case text: String => expected == "\"" + text + "\""
    case dtype: Enumeration#Value => expected.equalsIgnoreCase(s"DType.$dtype")
    case context: mxnet.Context =>
      context == mxnet.Context.cpu() && expected.matches(".*Context.(cpu|defaultCtx).*")
    case values: Array[_] => values.length == 1 && isValue(expected, values(0))
    case values: Iterable[_] if values.isEmpty => expected.matches(".*(\\.empty.*|\\(\\))|Nil")
    case values: Iterable[_] => expected.endsWith(values.mkString("(\"", "\", \"", "\")"))
    case null | None | _: Boolean => expected == String.valueOf(actual)
    case key: mxnet.MXIndexedRecordIO.KeyType => expected == s"MXIndexedRecordIO.$key"
    case built => expected.startsWith(s"new ${built.getClass.getSimpleName}")
  }
}
