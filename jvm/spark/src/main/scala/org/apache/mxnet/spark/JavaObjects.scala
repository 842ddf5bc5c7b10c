package org.apache.mxnet.spark

import java.io.{ByteArrayInputStream, InvalidClassException, ObjectInputStream, ObjectStreamClass}

import org.apache.mxnet.{BlockStreams, EvalMetric, Initializer, LRScheduler, Optimizer}

/** Java serialization of optimizers, initializers and metrics, which may be the user's classes. */
private[spark] object JavaObjects {
  private val StoredKinds = List[Class[_]](
    classOf[Optimizer],
    classOf[LRScheduler],
    classOf[Initializer],
    classOf[EvalMetric],
    classOf[Number],
    classOf[String],
    classOf[java.lang.Boolean],
    classOf[java.util.regex.Pattern],
    classOf[scala.util.matching.Regex],
    classOf[Option[_]],
    classOf[Either[_, _]],
    classOf[(_, _)]
  )

  def write(value: AnyRef): Array[Byte] = BlockStreams.write(_.writeObject(value))

  def copy[A <: AnyRef](value: A): A = read[A](write(value))

  /** For bytes that this application wrote. */
  def read[A](bytes: Array[Byte]): A = readIf[A](bytes)(_ => true)

  /** For bytes from a file, which may hold only those kinds, numbers, text and collections. */
  def readStored[A](bytes: Array[Byte]): A = readIf[A](bytes) { kind =>
    // Scala 2.13 writes an object as a proxy that holds its class, which is checked in turn.
    val isProxy = kind.getName == "scala.runtime.ModuleSerializationProxy"
    isProxy || kind.isArray || kind == classOf[Object] || kind.getName.startsWith(
      "scala.collection."
    ) ||
    StoredKinds.exists(allowed => allowed.isAssignableFrom(kind) || kind.isAssignableFrom(allowed))
  }

  private def readIf[A](bytes: Array[Byte])(isAllowed: Class[_] => Boolean): A = {
    // Spark puts the application's jars in the context's loader.
    val loader =
      Option(Thread.currentThread.getContextClassLoader).getOrElse(getClass.getClassLoader)
    val in = new ObjectInputStream(new ByteArrayInputStream(bytes)) {
      override def resolveClass(found: ObjectStreamClass): Class[_] = {
        val kind: Class[_] =
          try Class.forName(found.getName, false, loader)
          catch { case _: ClassNotFoundException => super.resolveClass(found) }
        if (isAllowed(kind)) kind
        else throw new InvalidClassException(found.getName, "a saved stage cannot hold this class")
      }
    }
    in.readObject().asInstanceOf[A]
  }
}
