package org.apache.mxnet

import scala.collection.mutable

/** A rule that changes a weight, given its gradient and a state that is kept for each weight. */
@SerialVersionUID(1L)
abstract class Optimizer extends Serializable {
  protected val lrMult: mutable.Map[Either[Int, String], Float] = mutable.HashMap.empty
  protected val wdMult: mutable.Map[Either[Int, String], Float] = mutable.HashMap.empty

  /** The highest of `indexUpdateCount`. */
  protected var numUpdate: Int = 0
  protected val indexUpdateCount: mutable.Map[Int, Int] = mutable.HashMap.empty

  /** Whether only the indices in `weightSet` decay. */
  protected var specialized: Boolean = false
  protected val weightSet: mutable.Set[Int] = mutable.HashSet.empty
  protected var rescaleGrad: Float = 1
  @transient protected var symbol: Symbol = null
  protected var idx2name: Map[Int, String] = null

  /** Changes `weight` and `state` in place. `index` tells the parameters apart. */
  def update(index: Int, weight: NDArray, grad: NDArray, state: AnyRef): Unit

  /** The first state for a weight, or null if none is needed. */
  def createState(index: Int, weight: NDArray): AnyRef

  def disposeState(state: AnyRef): Unit
  def serializeState(state: AnyRef): Array[Byte]
  def deserializeState(bytes: Array[Byte]): AnyRef

  @deprecated("Use setLrMult", "0.10.0")
  def setLrScale(lrScale: Map[Int, Float]): Unit =
    setLrMult(lrScale.map { case (index, scale) => (Left(index): Either[Int, String]) -> scale })

  /** Multiplies the learning rates of parameters. An index wins over a name. */
  def setLrMult(argsLrMult: Map[Either[Int, String], Float]): Unit = lrMult ++= argsLrMult

  /** Multiplies the weight decay of parameters. An index wins over a name. */
  def setWdMult(argsWdMult: Map[Either[Int, String], Float]): Unit = wdMult ++= argsWdMult

  /** Limits decay to the parameters whose names end in `weight`. */
  def setArgNames(argNames: Seq[String]): Unit = if (argNames != null) {
    specialized = true
    val parameters = argNames.filterNot(name => name.endsWith("data") || name.endsWith("label"))
    weightSet ++= parameters.zipWithIndex.filter(_._1.endsWith("weight")).map(_._2)
  }

  /** Sets the factor on every gradient, which is usually 1 over the batch size. */
  def setRescaleGrad(rescaleGrad: Float): Unit = this.rescaleGrad = rescaleGrad

  /** Takes multipliers from the `lr_mult` and `wd_mult` attributes of the arguments. */
  def setSymbol(sym: Symbol): Unit = {
    symbol = sym
    if (sym != null) {
      val attributes = sym.attrMap()
      for (name <- sym.listArguments(); own <- attributes.get(name)) {
        own.get("__lr_mult__").foreach(text => lrMult(Right(name)) = text.toFloat)
        own.get("__wd_mult__").foreach(text => wdMult(Right(name)) = text.toFloat)
      }
    }
  }

  /** Names the indices, and ends decay for names that end in neither `_weight` nor `_gamma`. */
  def setIdx2Name(paramIdx2Name: Map[Int, String]): Unit = {
    idx2name = paramIdx2Name
    for (names <- Option(paramIdx2Name); name <- names.values) {
      if (!name.endsWith("_weight") && !name.endsWith("_gamma")) wdMult(Right(name)) = 0f
    }
  }

  protected def updateCount(index: Int): Unit = {
    val count = indexUpdateCount.getOrElse(index, 0) + 1
    indexUpdateCount(index) = count
    numUpdate = math.max(numUpdate, count)
  }

  protected def getLr(index: Int, lr: Float): Float = lr * multiplier(lrMult, index)

  protected def getWd(index: Int, wd: Float): Float =
    if (specialized && !weightSet(index)) 0f else wd * multiplier(wdMult, index)

  private def multiplier(table: mutable.Map[Either[Int, String], Float], index: Int): Float = {
    def byName = Option(idx2name).flatMap(_.get(index)).flatMap(name => table.get(Right(name)))
    table.get(Left(index)).orElse(byName).getOrElse(1f)
  }
}

object Optimizer {

  /** An updater that keeps a state for each index. It is also an [[MXKVStoreCachedStates]]. */
  def getUpdater(optimizer: Optimizer): MXKVStoreUpdater = new OptimizerUpdater(optimizer)
}
