package org.apache.mxnet.infer

import java.nio.channels.ClosedByInterruptException
import java.nio.channels.spi.AbstractInterruptibleChannel

import org.apache.mxnet.Base.fast

/**
 * Lets one native call notice `Thread.interrupt`. The JVM tells only a channel of that, by closing
 * it. So the engine need not ask the JVM at each step, which would slow small models.
 */
private[infer] final class Interruption extends AbstractInterruptibleChannel {
  def during[A](call: => A): A = {
    begin()
    try call
    finally {
      // A call that was stopped throws its own error, and one that finished keeps its results.
      try end(true)
      catch { case _: ClosedByInterruptException => }
    }
  }

  override protected def implCloseChannel(): Unit = fast.alertCalls()
}
