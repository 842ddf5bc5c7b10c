package org.apache.mxnet

import scala.annotation.varargs

import org.apache.mxnet.Base.{fast, notNull}
import org.apache.mxnet.NativeResource.withHandles
import org.apache.mxnet.infer.ModelFile

/**
 * A graph with its weights, to call like a function. It runs as a compiled plan, in the thread's
 * [[Autograd]] modes, and any number of threads may call it at once.
 */
final class Block private (
    graph: Symbol,
    variables: Vector[String],
    weights: Map[String, NDArray],
    address: Long
) extends NativeResource {
  override def nativeAddress: Long = address
  override def nativeDeAllocator: Long => Int = NativeResource.freeHandle
  override val bytesAllocated: Long = 0
  override val ref: NativeResourceRef = register()

  private val stateNames = graph.listAuxiliaryStates().toSet

  /** The variables that have no weight, in the order that calls take them. */
  val inputNames: IndexedSeq[String] = variables.filterNot(weights.contains)

  /** The weights that training changes, which the block owns. A [[Trainer]] gives them gradients. */
  val parameters: Map[String, NDArray] = weights.filter(weight => !stateNames(weight._1))

  /** The first output. */
  @varargs def apply(inputs: NDArray*): NDArray = {
    val all = outputs(inputs: _*)
    all.tail.foreach(_.dispose())
    all.head
  }

  @varargs def outputs(inputs: NDArray*): Array[NDArray] = {
    require(
      inputs.length == inputNames.length,
      s"The block takes ${inputNames.mkString("(", ", ", ")")}, not ${inputs.length} inputs"
    )
    val fed = inputNames.zip(inputs).toMap
    withHandles(variables.map(name => weights.getOrElse(name, fed(name)))) { arrays =>
      withHandle(fast.cachedCall(_, arrays)).map(NDArray.own)
    }
  }

  /** Writes `<prefix>-symbol.json` and `<prefix>-<epoch>.params`. */
  def save(prefix: String, epoch: Int): Unit =
    Model.saveCheckpoint(prefix, epoch, graph, parameters, weights -- parameters.keys)

  override def dispose(): Unit = {
    super.dispose()
    (graph :: weights.values.toList).foreach(_.dispose())
  }
}

object Block {

  /** The latest checkpoint. `outputs` name values or nodes, inner ones too, in place of the graph's own. */
  @varargs def fromPrefix(prefix: String, outputs: String*): Block = ResourceScope.using() {
    val file = ModelFile.fromPrefix(prefix)
    val graph = file.symbol()
    val inner = graph.getInternals()
    val known = inner.listOutputs().toSet
    def output(name: String) =
      inner.get(if (known(name) || !known(s"${name}_output")) name else s"${name}_output")
    Block(if (outputs.isEmpty) graph else Symbol.Group(outputs.map(output): _*), file.weights())
  }

  /** It takes copies of the weights that the graph has. Its other variables are its inputs. */
  def apply(graph: Symbol, weights: Map[String, NDArray]): Block = {
    val variables = notNull(graph, "The graph").withHandle(fast.cachedInputs).toVector
    val own = notNull(weights, "The weights").filter(weight => variables.contains(weight._1))
    val places = variables.indices.filter(at => own.contains(variables(at))).toArray
    val (ownGraph, copies) = ResourceScope.within(null)(GatheredArrays.within(null) {
      (graph.clone(), Autograd.pause(own.map { case (name, weight) => name -> weight.copy() }))
    })
    new Block(ownGraph, variables, copies, graph.withHandle(fast.cachedCreate(_, places)))
  }
}
