package org.apache.mxnet.javaapi

import org.apache.mxnet
import org.apache.mxnet.JavaCollections._

/** [[org.apache.mxnet.Context]] for Java callers. */
@SerialVersionUID(1L)
class Context private[mxnet] (val context: mxnet.Context) extends Serializable {
  val deviceTypeid: Int = context.deviceTypeid

  def this(deviceTypeName: String, deviceId: Int = 0) =
    this(new mxnet.Context(deviceTypeName, deviceId))

  def withScope[T](body: => T): T = context.withScope(body)
  def deviceType: String = context.deviceType

  override def toString: String = context.toString
  override def hashCode: Int = context.hashCode

  override def equals(other: Any): Boolean = other match {
    case that: Context => context == that.context
    case _ => false
  }
}

object Context {
  implicit def fromContext(context: mxnet.Context): Context = new Context(context)
  implicit def toContext(jContext: Context): mxnet.Context =
    if (jContext == null) null else jContext.context

  val cpu: Context = mxnet.Context.cpu()
  val gpu: Context = mxnet.Context.gpu()
  val devtype2str: java.util.Map[Int, String] = mxnet.Context.devtype2str.asJava
  val devstr2type: java.util.Map[String, Int] = mxnet.Context.devstr2type.asJava

  def defaultCtx: Context = mxnet.Context.defaultCtx
}
