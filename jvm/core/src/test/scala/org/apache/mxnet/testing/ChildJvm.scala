package org.apache.mxnet.testing

import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.{Files, Paths}
import java.util.concurrent.TimeUnit

import org.apache.mxnet.JavaCollections._

/** Runs an object's `main` in a new JVM, where a crash or a hang cannot take the tests with it. */
object ChildJvm {
  final case class Result(status: Int, output: String)

  def command(main: AnyRef, args: Seq[String], options: Seq[String]): ProcessBuilder = {
    val java = Paths.get(sys.props("java.home"), "bin", "java").toString
    val common =
      List("-Xcheck:jni", "-Xmx512m", "-Djava.awt.headless=true", "-Dfile.encoding=UTF-8")
    val program = List("-cp", sys.props("java.class.path"), main.getClass.getName.stripSuffix("$"))
    new ProcessBuilder(
      (java :: common ++ options ++ program ++ args).asJava
    ).redirectErrorStream(true)
  }

  def run(
      main: AnyRef,
      args: Seq[String],
      options: Seq[String] = Nil,
      env: Map[String, String] = Map.empty
  ): Result = {
    val log = Files.createTempFile("garret-child", ".log")
    val builder = command(main, args, options).redirectOutput(log.toFile)
    builder.environment.putAll(env.asJava)
    val process = builder.start()
    try {
      val hasEnded = process.waitFor(4, TimeUnit.MINUTES)
      val output = new String(Files.readAllBytes(log), UTF_8)
      assert(hasEnded, s"The child JVM hangs, having printed:\n$output")
      assert(
        !output.contains("WARNING in native method") && !output.contains("WARNING: JNI"),
        output
      )
      Result(process.exitValue, output)
    } finally {
      process.destroyForcibly()
      Files.delete(log)
    }
  }

  /** The output of a run that must succeed. */
  def output(
      main: AnyRef,
      args: Seq[String],
      options: Seq[String] = Nil,
      env: Map[String, String] = Map.empty
  ): String = {
    val result = run(main, args, options, env)
    assert(result.status == 0, s"The child JVM ended with ${result.status}:\n${result.output}")
    result.output
  }
}
