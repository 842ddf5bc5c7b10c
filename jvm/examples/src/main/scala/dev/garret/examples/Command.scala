package dev.garret.examples

import java.io.IOException
import java.util.Locale

import org.apache.mxnet.MXNetError

/** What the commands of scripts/run share. */
object Command {

  /** Reports a failure that the user can mend in one line, and exits with status 1. */
  def run(body: => Unit): Unit =
    try body
    catch {
      case failure @ (_: MXNetError | _: IOException | _: IllegalArgumentException | _: UnsatisfiedLinkError) =>
        System.err.println(s"error: ${failure.getMessage.stripPrefix("requirement failed: ")}")
        sys.exit(1)
    }

  def format(pattern: String, values: Any*): String = pattern.formatLocal(Locale.ROOT, values: _*)
}
