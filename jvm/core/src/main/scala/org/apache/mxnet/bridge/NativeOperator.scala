package org.apache.mxnet

import java.util.concurrent.ConcurrentHashMap

import scala.collection.mutable.ListBuffer

import org.apache.mxnet.Base.{RefInt, RefString, _LIB, checkCall, fast}

/** An operator of the native registry. It loads nothing until it is used. */
private[mxnet] final class NativeOperator private (val name: String) {
  lazy val creator: Long = Base.handleResult(_LIB.nnGetOpHandle(name, _))

  /** The operator without parameters, parsed once, for one input and for two. */
  lazy val unary: Long = fast.prepare(creator, 1, null, null)
  lazy val binary: Long = fast.prepare(creator, 2, null, null)

  // Parsing costs more than a small operation, and most calls repeat a few parameters.
  private val kept = new ConcurrentHashMap[(Int, List[(String, String)]), java.lang.Long]

  /** Lends the operator with these parameters. */
  def withParsed[A](inputCount: Int, params: collection.Seq[(String, Any)])(use: Long => A): A = {
    val texts = params.iterator.map(param => (param._1, NativeOperator.text(param._2))).toList
    def parse(): Long =
      fast.prepare(creator, inputCount, texts.map(_._1).toArray, texts.map(_._2).toArray)
    val known = kept.get((inputCount, texts))
    if (known != null) use(known)
    // A custom operator holds an object of the user's.
    else if (kept.size < NativeOperator.MostKept && name != "Custom")
      use(kept.computeIfAbsent((inputCount, texts), _ => parse()))
    else {
      val once = parse()
      try use(once)
      finally fast.free(once)
    }
  }

  /** The parameters that are not arrays, in order. */
  def scalarNames: IndexedSeq[String] = signature._1

  /** The parameter that counts the inputs, if their number varies. */
  def countKey: Option[String] = signature._2

  private lazy val signature: (IndexedSeq[String], Option[String]) = {
    val names, types, descriptions = ListBuffer.empty[String]
    val canonicalName, description, countKey = new RefString
    checkCall(_LIB.mxSymbolGetAtomicSymbolInfo(
      creator,
      canonicalName,
      description,
      new RefInt,
      names,
      types,
      descriptions,
      countKey
    ))
    val scalars = names.zip(types).collect {
      case (name, kind) if !kind.startsWith("NDArray") && !kind.startsWith("Symbol") => name
    }
    (scalars.toVector, Option(countKey.value).filter(_.nonEmpty))
  }
}

private[mxnet] object NativeOperator {
  private val MostKept = 16
  private val byName = new ConcurrentHashMap[String, NativeOperator]

  def apply(name: String): NativeOperator = {
    val known = byName.get(Base.notNull(name, "The operator's name"))
    if (known != null) known else byName.computeIfAbsent(name, new NativeOperator(_))
  }

  /** A parameter's value as the engine reads it. */
  def text(value: Any): String = value match {
    case values: Array[_] => values.iterator.map(text).mkString("(", ",", ")")
    case values: collection.Seq[_] => values.iterator.map(text).mkString("(", ",", ")")
    case Some(present) => text(present)
    case other => String.valueOf(other)
  }

  /** Calls `use` for each of key, value, key, value whose value is neither null nor None. */
  def foreachGiven(keysAndValues: Seq[Any])(use: (String, Any) => Unit): Unit = {
    val items = keysAndValues.iterator
    while (items.hasNext) {
      val key = items.next().asInstanceOf[String]
      items.next() match {
        case null | None | Some(null) =>
        case Some(value) => use(key, value)
        case value => use(key, value)
      }
    }
  }
}
