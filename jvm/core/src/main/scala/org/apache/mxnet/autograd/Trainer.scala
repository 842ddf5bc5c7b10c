package org.apache.mxnet

import java.util.function.Predicate

import org.apache.mxnet.Base.{fast, notNull}

/** Has an optimizer update arrays by their gradients. It owns the optimizer's states, and no array. */
final class Trainer(optimizer: Optimizer) extends AutoCloseable {
  private val updater =
    ResourceScope.within(null)(Optimizer.getUpdater(notNull(optimizer, "The optimizer")))
  private var parameters = Vector.empty[(String, NDArray)]

  /** Attaches a gradient unless the array has one. The optimizer's multipliers go by the name. */
  def add(name: String, parameter: NDArray): Trainer = {
    require(!parameters.exists(_._2 eq parameter), s"The trainer already has the array '$name'")
    if (!notNull(parameter, "The parameter").hasGrad) parameter.attachGrad()
    parameters :+= name -> parameter
    this
  }

  def add(block: Block): Trainer = add(block, _ => true)

  /** Adds those of the block's parameters whose names are chosen. No gradient is computed for the others. */
  def add(block: Block, isChosen: Predicate[String]): Trainer = {
    val chosen =
      block.parameters.toVector.filter(parameter => isChosen.test(parameter._1)).sortBy(_._1)
    require(chosen.nonEmpty, "None of the block's parameters is chosen")
    chosen.foreach { case (name, parameter) => add(name, parameter) }
    this
  }

  /** Updates the arrays that a backward pass has reached since the last step. */
  def step(): Unit = Autograd.pause {
    optimizer.lendIndexNames(parameters.indices.zip(parameters.map(_._1)).toMap)
    val updated = parameters.zipWithIndex.count { case ((_, parameter), index) =>
      val handle = parameter.withHandle(fast.takeFreshGradient)
      if (handle != 0) {
        val gradient = NDArray.wrap(handle, writable = true)
        try updater.update(index, gradient, parameter)
        finally gradient.dispose()
      }
      handle != 0
    }
    require(updated > 0, "No backward pass has reached the trainer's arrays since its last step")
  }

  override def close(): Unit = updater.dispose()
}
