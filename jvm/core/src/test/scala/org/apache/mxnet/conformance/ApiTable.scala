package org.apache.mxnet.conformance

import java.lang.reflect.{GenericArrayType, ParameterizedType, Type, TypeVariable, WildcardType}

/** Reads the Scala signatures of api.tsv, and holds their types against the JVM's. */
object ApiTable {
  final case class Parameter(name: String, scalaType: String, default: Option[String])

  private val Primitives = Map("Unit" -> "void") ++
    "Int Long Float Double Boolean Byte".split(' ').map(name =>
      name -> (name.head.toLower +: name.tail)
    )

  /** The JVM classes that a name may stand for, where it is not simply that name. */
  private val Aliases = Map(
    "Any" -> Set("Object"),
    "AnyRef" -> Set("Object"),
    "DType" -> Set("Value"),
    "SparseFormat" -> Set("Value"),
    "Traversable" -> Set("Traversable", "Iterable"),
    "IterCreateFunc" -> Set("Function1"),
    "PackCreateFunc" -> Set("Function1")
  )
  private val JavaTwins = Set("NDArray", "Shape", "Context", "DataDesc")

  /** The parameters of all lists together, from text such as `[T](a: Int = 1)(b: T)`. */
  def parameters(text: String): List[Parameter] = {
    val lists = if (text.startsWith("[")) text.drop(text.indexOf(']') + 1) else text
    val joined = lists.replace(")(", ", ").stripPrefix("(").stripSuffix(")")
    split(joined, ", ").map { declaration =>
      val (name, rest) = declaration.stripPrefix("implicit ").span(_ != ':')
      val typeAndDefault = split(rest.drop(2), " = ")
      Parameter(name, typeAndDefault.head, typeAndDefault.lift(1))
    }
  }

  /** Whether `actual` is what `expected` compiles to. A primitive type argument compiles to Object. */
  def conforms(
      expected: String,
      actual: Type,
      inJavaApi: Boolean,
      isArgument: Boolean = false
  ): Boolean = {
    val (name, arguments) = parse(expected)
    val simpleName = name.split("[.#]").last
    def hasName(raw: Class[_]) = {
      val wantsTwin = inJavaApi && name == simpleName
      val isRightTwin = !JavaTwins(simpleName) || raw.getName.contains("javaapi") == wantsTwin
      val rawName = raw.getName.stripSuffix("$").split("[.$]").last
      isRightTwin && Aliases.getOrElse(simpleName, Set(simpleName))(rawName)
    }
    actual match {
      case _ if name == "_" => true
      case raw: Class[_] if Primitives.contains(name) =>
        if (isArgument) raw == classOf[Object] || raw.getSimpleName == "BoxedUnit"
        else raw.getName == Primitives(name)
      case raw: Class[_] if name == "Array" =>
        if (raw.isArray) conforms(arguments.head, raw.getComponentType, inJavaApi)
        else raw == classOf[Object] && arguments.head.length == 1
      case array: GenericArrayType =>
        name == "Array" && conforms(arguments.head, array.getGenericComponentType, inJavaApi)
      case raw: Class[_] => hasName(raw)
      case generic: ParameterizedType =>
        hasName(generic.getRawType.asInstanceOf[Class[_]]) &&
        arguments.zip(generic.getActualTypeArguments).forall { case (want, got) =>
          conforms(want, got, inJavaApi, isArgument = true)
        }
      case variable: TypeVariable[_] => variable.getName == name
      case wildcard: WildcardType =>
        conforms(expected, wildcard.getUpperBounds.head, inJavaApi, isArgument)
      case _ => false
    }
  }

  private def parse(text: String): (String, List[String]) = split(text, " => ") match {
    case _ if text.startsWith("=> ") => ("Function0", List(text.drop(3)))
    case _ if text.endsWith("*") => ("Seq", List(text.init))
    case inputs :: result :: rest =>
      val all = split(if (inputs.startsWith("(")) inputs.tail.init else inputs, ", ")
      (s"Function${all.length}", all :+ (result :: rest).mkString(" => "))
    case _ if text.startsWith("(") =>
      val members = split(text.tail.init, ", ")
      (s"Tuple${members.length}", members)
    case _ =>
      val (name, arguments) = text.stripSuffix(".type").span(_ != '[')
      (name, split(arguments.drop(1).dropRight(1), ", "))
  }

  /** Splits at separators outside all brackets. */
  private def split(text: String, separator: String): List[String] = {
    val depths = text.scanLeft(0)((depth, c) => depth + "([".count(_ == c) - ")]".count(_ == c))
    val cuts = text.indices.filter(at => depths(at) == 0 && text.startsWith(separator, at)).toList
    val parts = (0 :: cuts.map(_ + separator.length)).zip(cuts :+ text.length)
    parts.map { case (from, until) => text.substring(from, until) }.filter(_.nonEmpty)
  }
}
