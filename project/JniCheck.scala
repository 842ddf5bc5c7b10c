import java.io.{ByteArrayOutputStream, OutputStream}

import scala.collection.mutable.ArrayBuffer

import sbt._
import sbt.Keys._

/** Runs tests in a JVM of their own under -Xcheck:jni, whose warnings then fail the run. */
object JniCheck {
  private val watcher = settingKey[WarningWatcher]("Collects the JNI warnings of forked tests")

  val settings: Seq[Setting[_]] = Seq(
    watcher := new WarningWatcher,
    Test / fork := true,
    Test / baseDirectory := (ThisBuild / baseDirectory).value,
    Test / javaOptions ++= Seq("-Xcheck:jni", "-Xmx2g", "-Djava.awt.headless=true"),
    Test / outputStrategy := Some(CustomOutput(watcher.value)),
    Test / testOptions += {
      val output = watcher.value
      Tests.Cleanup(() => output.failOnWarnings())
    }
  )

  /** Passes a JVM's output on line by line. The JVM only prints its warnings and carries on. */
  final class WarningWatcher extends OutputStream {
    private val Warning = "WARNING in native method|WARNING: JNI|Warning: Calling other JNI".r
    private val line = new ByteArrayOutputStream
    private val warnings = ArrayBuffer.empty[String]

    override def write(byte: Int): Unit = synchronized {
      if (byte != '\n') line.write(byte)
      else {
        val text = line.toString("UTF-8")
        line.reset()
        println(text)
        if (Warning.findFirstIn(text).isDefined) warnings += text
      }
    }

    def failOnWarnings(): Unit = synchronized {
      val seen = warnings.distinct.toList
      warnings.clear()
      if (seen.nonEmpty) {
        throw new MessageOnlyException(("-Xcheck:jni warned:" :: seen).mkString("\n  "))
      }
    }
  }
}
