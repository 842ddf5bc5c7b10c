package org.apache.mxnet

import scala.collection.immutable.ListMap

/**
 * The engine's settings, and facts about it. Settings apply to the whole process, and start from
 * the environment variables of the same meaning.
 */
object Garret {

  /** The threading runtime, instruction sets, GEMM provider, build options and library path. */
  def info: ListMap[String, String] = {
    val facts = Base.fast.info().grouped(2).map(pair => pair(0) -> pair(1)).toList
    ListMap(facts: _*) + ("library" -> Base.libraryOrigin)
  }

  /** `info` as lines of text. */
  def describe: String = info.map { case (key, value) => s"$key: $value" }.mkString("\n")

  /** A setting's value, by the name of its environment variable. */
  def setting(name: String): String = Base.fast.setting(name)

  /** Changes a setting. An unknown name or a bad value throws [[BadInputError]]. */
  def set(name: String, value: String): Unit = Base.fast.setSetting(name, value)

  def numThreads: Int = setting("MXNET_NUM_THREADS").toInt

  /** Caps all compute threads. With 1, work runs on its caller's thread alone. */
  def setNumThreads(count: Int): Unit = set("MXNET_NUM_THREADS", count.toString)

  /** Caps the instruction set, at a step such as `avx2` or `avx512_vnni`. */
  def setMaxCpuIsa(isa: String): Unit = set("MXNET_MAX_CPU_ISA", isa)

  /** `f32` or `bf16`, for the models that are loaded or bound from now on. */
  def setPrecision(name: String): Unit = set("MXNET_PRECISION", name)

  /** Whether to log a line for each kernel, with its shapes, implementation and time. */
  def setVerbose(on: Boolean): Unit = set("MXNET_VERBOSE", flag(on))

  /** How many plans, one for each set of input shapes, a model keeps. */
  def setPlanCacheCapacity(plans: Int): Unit = set("MXNET_PLAN_CACHE_CAPACITY", plans.toString)

  /** Whether graphs bound from now on are folded and fused, or run operator by operator. */
  def setGraphPasses(on: Boolean): Unit = set("MXNET_GRAPH_PASSES", flag(on))

  private def flag(on: Boolean): String = if (on) "1" else "0"
}
