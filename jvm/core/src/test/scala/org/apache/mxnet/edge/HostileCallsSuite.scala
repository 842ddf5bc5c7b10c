package org.apache.mxnet.edge

import java.lang.reflect.{InvocationTargetException, Method, Modifier}
import java.nio.file.Path
import java.nio.{Buffer, ByteBuffer}

import scala.collection.mutable.{ArrayBuffer, ListBuffer}

import org.apache.mxnet.Base.{_LIB, checkCall, fast, handleResult}
import org.apache.mxnet.testing.{ScenarioSuite, Scenarios}
import org.apache.mxnet.{CustomFunction, CustomOp, CustomOpProp, MXNetError, init}

class HostileCallsSuite extends ScenarioSuite(HostileCalls)

/** Calls every native by reflection, so that one added later is covered too. */
object HostileCalls extends Scenarios {
  private final class Native(target: AnyRef, method: Method) {
    val name: String = method.getName
    val types: List[Class[_]] = method.getParameterTypes.toList

    /** The message of the failure, if it fails. */
    def call(arguments: Seq[Any]): Option[String] = {
      val failure =
        try {
          val result = method.invoke(target, arguments.map(_.asInstanceOf[AnyRef]): _*)
          val hasStatus = (target ne fast) && method.getReturnType == classOf[Int]
          if (hasStatus && result != Int.box(0)) Some(_LIB.mxGetLastError()) else None
        } catch {
          case thrown: InvocationTargetException if thrown.getCause.isInstanceOf[MXNetError] =>
            Some(thrown.getCause.getMessage)
        }
      for (message <- failure) {
        val isClear = message.nonEmpty && !message.matches("(?s).*(internal error|JVM refused).*")
        assert(isClear, s"$name(${arguments.mkString(", ")}): $message")
      }
      failure
    }
  }

  private lazy val natives: List[Native] = for {
    target <- List[AnyRef](_LIB, fast, new init.LibInfo)
    method <- target.getClass.getDeclaredMethods.toList.sortBy(_.getName)
    if Modifier.isNative(method.getModifiers)
  } yield new Native(target, method)

  private val AlwaysRefused = Set("mxRtcCreate", "mxRtcPush", "mxRtcFree", "mxKVStoreRunServer")

  private def takingHandles: List[Native] = natives.filter { native =>
    native.types.contains(classOf[Long]) && !AlwaysRefused(native.name) &&
    !Set("free", "setMemoryLimit", "setHandleLimit", "runConfined", "resumeRandom")(native.name)
  }

  private object Prop extends CustomOpProp {
    override def createOperator(
        ctx: String,
        shapes: Array[Array[Int]],
        types: Array[Int]
    ): CustomOp =
      throw new UnsupportedOperationException
  }

  private def first(list: ListBuffer[Long] => Int): Long = {
    val tokens = ListBuffer.empty[Long]
    checkCall(list(tokens))
    tokens.head
  }

  private def tokens: List[Long] = List(
    handleResult(_LIB.nnGetOpHandle("_image_to_tensor", _)),
    first(_LIB.mxListFunctions),
    first(_LIB.mxListDataIters)
  )

  /** A new object of each kind, with the array first. */
  private def objects(folder: Path): List[Long] = {
    val array = fast.zeros(Array(2L, 3L), 0, 1, 0)
    val symbol = handleResult(_LIB.mxSymbolCreateVariable("data", _))
    val model = fast.modelFromSymbol(symbol, Array(), Array())
    val (records, rows) = (folder.resolve("a.rec").toString, folder.resolve("a.csv"))
    java.nio.file.Files.write(rows, "1\n2\n".getBytes("UTF-8"))
    val (keys, values) =
      Array("data_csv" -> s"$rows", "data_shape" -> "1", "batch_size" -> "1").unzip
    val (arrays, none) = (Array(array), Array.empty[Long])
    List(
      array,
      symbol,
      model,
      fast.predictorCreate(model, null, null, false, false, 1, null),
      fast.prepare(tokens.head, 1, null, null),
      handleResult(
        _LIB.mxExecutorBindX(
          symbol,
          1,
          0,
          0,
          null,
          null,
          null,
          1,
          arrays,
          Array(0L),
          Array(0),
          none,
          _
        )
      ),
      handleResult(_LIB.mxKVStoreCreate("local", _)),
      handleResult(_LIB.mxDataIterCreateIter(tokens.last, keys, values, _)),
      handleResult(_LIB.mxRecordIOWriterCreate(records, _)),
      handleResult(_LIB.mxRecordIOReaderCreate(records, _))
    )
  }

  /** A harmless value that is not null, where one can be made. */
  private def plain(kind: Class[_], folder: Path): Any = kind match {
    case _ if kind == classOf[Int] => 0
    case _ if kind == classOf[Long] => 0L
    case _ if kind == classOf[Double] => 0.0
    case _ if kind == classOf[Boolean] => false
    case _ if kind == classOf[String] => folder.resolve("file").toString
    case _ if kind == classOf[Buffer] => ByteBuffer.allocateDirect(8)
    case _ if kind == classOf[ListBuffer[_]] => ListBuffer.empty[Any]
    case _ if kind == classOf[ArrayBuffer[_]] => ArrayBuffer.empty[Any]
    case _ if kind == classOf[CustomOpProp] => Prop
    case _ if kind.isArray => java.lang.reflect.Array.newInstance(kind.getComponentType, 0)
    case _ if kind.isInterface || kind == classOf[CustomFunction] => null
    case _ =>
      val ref = kind.getConstructors.head
      ref.newInstance(plain(ref.getParameterTypes.head, folder).asInstanceOf[AnyRef])
  }

  private def withHandle(native: Native, handle: Long, folder: Path): Option[String] =
    native.call(native.types.map(t => if (t == classOf[Long]) handle else plain(t, folder)))

  scenario("a zero, forged or stale handle is refused by every native") { folder =>
    val stale = objects(folder)
    assert(stale.forall(fast.free) && !stale.exists(fast.free))
    // These take over the slots of the stale ones.
    val live = objects(folder)
    val forged = List(0L, -1L, 1L, Long.MaxValue) ++ (live ++ tokens).map(_ ^ (1L << 40))
    assert(takingHandles.size > 120)
    for (native <- takingHandles; handle <- stale ++ forged) {
      val failure = withHandle(native, handle, folder)
      val mayRepeat = native.name.matches("mxRecordIO.*Free")
      assert(failure.fold(mayRepeat)(_.contains("handle")), s"${native.name}($handle): $failure")
    }
    assert(live.forall(fast.free))
  }

  scenario("every native takes one kind of handle and names the others") { folder =>
    for (native <- takingHandles) {
      val kinds = objects(folder) ++ tokens
      val argument = kinds.map(withHandle(native, _, folder).filter(_.contains("is of kind")))
      // One that takes two kinds fails for every single one, but at different arguments.
      val usual = argument.flatten.groupBy(_.takeWhile(_ != ':').take(12)).values.map(_.size).max
      assert(usual >= kinds.size - 2, s"${native.name}: $argument")
      assert(argument.count(_.isEmpty) <= (if (native.name == "recordTell") 2 else 1), native.name)
      kinds.foreach(fast.free)
    }
  }

  scenario("null is refused by name wherever a native writes a result") { folder =>
    val writtenTo = (kind: Class[_]) => kind.getName.matches(".*([$]Ref.*|Buffer)")
    val unnamed = ListBuffer.empty[String]
    for {
      native <- natives if !AlwaysRefused(native.name)
      (kind, position) <- native.types.zipWithIndex if writtenTo(kind)
    } {
      val kinds = objects(folder) ++ tokens
      val failures = kinds.map { handle =>
        val arguments = native.types.map(t => if (t == classOf[Long]) handle else plain(t, folder))
        native.call(arguments.updated(position, null))
      }
      assert(failures.forall(_.isDefined), s"${native.name}, argument $position")
      if (!failures.flatten.exists(_.contains(s"of ${native.name}: it is null")))
        unnamed += native.name
      kinds.foreach(fast.free)
    }
    // It takes two kinds of handle, so with one kind it fails before its null.
    assertEquals(unnamed.toList, List("mxExecutorBindEX"))
  }

  scenario("random mixes of nulls, counts and short arrays end in a result or a message") {
    folder =>
      val random = new scala.util.Random(1)
      def pick[A](choices: A*): A = choices(random.nextInt(choices.size))
      fast.setMemoryLimit(64L << 20)
      // These would change the cap, or write a trace into the working folder.
      val skipped = Set("setMemoryLimit", "setHandleLimit", "mxSetProfilerState", "mxDumpProfile")
      for (native <- natives if !skipped(native.name)) {
        val kinds = objects(folder) ++ tokens
        val usable = kinds.filterNot { handle =>
          native.name.endsWith("Free") ||
          withHandle(native, handle, folder).exists(_.contains("is of kind"))
        }
        val writesFiles = native.name.matches(".*([Ss]ave|WriterCreate).*")
        def any(kind: Class[_]): Any = kind match {
          case _ if kind == classOf[Int] => pick(0, 0, 1, 1, 2, 6, -1, Int.MaxValue, Int.MinValue)
          case _ if kind == classOf[Long] =>
            pick(0L, 3L, kinds.head, pick(kinds: _*), pick(kinds.head :: usable: _*), Long.MaxValue)
          case _ if kind == classOf[Float] => pick(0f, Float.NaN)
          case _ if kind == classOf[Double] => pick(1.0, Double.NaN)
          case _ if kind == classOf[Byte] => random.nextInt().toByte
          case _ if kind == classOf[Boolean] => random.nextBoolean()
          case _ if random.nextInt(12) == 0 => null
          case _ if kind == classOf[String] && !writesFiles =>
            pick("data", "", "1", "\u0000", "é🙂")
          case _ if kind.isArray =>
            val length = pick(0, 1, 1, 2, 6)
            val array = java.lang.reflect.Array.newInstance(kind.getComponentType, length)
            for (index <- 0 until length)
              java.lang.reflect.Array.set(
                array,
                index,
                any(kind.getComponentType).asInstanceOf[AnyRef]
              )
            array
          case _ => plain(kind, folder)
        }
        for (_ <- 1 to 400) {
          val arguments = native.types.map(any)
          val prefersUsable = usable.nonEmpty && native.types.headOption.contains(classOf[Long])
          native.call(if (prefersUsable) arguments.updated(0, pick(usable: _*)) else arguments)
        }
        kinds.foreach(fast.free)
      }
  }
}
