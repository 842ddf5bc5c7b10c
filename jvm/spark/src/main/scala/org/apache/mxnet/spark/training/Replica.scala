package org.apache.mxnet.spark.training

import java.nio.FloatBuffer

import scala.collection.mutable

import org.apache.mxnet.spark.JavaObjects
import org.apache.mxnet.spark.rows.{Cell, Stack}
import org.apache.mxnet.{
  Context,
  EvalMetric,
  Executor,
  NDArray,
  Optimizer,
  ResourceScope,
  Shape,
  Symbol
}

/**
 * The model and its optimizer's state in native memory, all owned by the scope that is open when it
 * is made. Between processes they travel as one run of floats, cut into chunks.
 *
 * @param optimizer is changed by `step`; None for a replica that only evaluates
 */
private[training] final class Replica(blueprint: Blueprint, optimizer: Option[Optimizer]) {
  private val home = ResourceScope.current
  private val parameters = blueprint.parameters.map(_.zeros())
  private val auxiliary = blueprint.auxiliary.map(_.zeros())
  private val executors = mutable.HashMap.empty[Int, Executor]

  val symbol: Symbol = Symbol.loadJson(blueprint.graph)

  val weights: Vector[(String, NDArray)] =
    (blueprint.parameters ++ blueprint.auxiliary).map(_.name).zip(parameters ++ auxiliary)

  // Made by a copy of the optimizer, because making a state can restart its count of steps.
  private lazy val states: Vector[AnyRef] = ResourceScope.within(home) {
    optimizer.map(JavaObjects.copy(_)).toVector.flatMap { maker =>
      blueprint.learnt.map(at => maker.createState(at, parameters(at)))
    }
  }

  private lazy val gradients: Map[String, NDArray] =
    if (optimizer.isEmpty) Map.empty
    else blueprint.learnt.map(blueprint.parameters).map(slot => slot.name -> slot.zeros()).toMap

  def load(chunks: Array[Array[Float]]): Unit =
    eachSegment((view, chunk, offset) =>
      view.set(FloatBuffer.wrap(chunks(chunk), offset, view.size))
    )

  def dump(): Array[Array[Float]] = {
    val (total, size) = (arrays.map(_.size.toLong).sum, blueprint.chunkSize.toLong)
    val chunks =
      (0L until total by size).map(at => new Array[Float](size.min(total - at).toInt)).toArray
    eachSegment((view, chunk, offset) =>
      view.copyTo(FloatBuffer.wrap(chunks(chunk), offset, view.size))
    )
    chunks
  }

  /** Learns from one batch, whose gradient is the mean over its rows. */
  def step(rows: IndexedSeq[Array[Cell]], tally: Option[Tally]): Unit = ResourceScope.using() {
    forward(rows, isTrain = true, tally).backward()
    for (rule <- optimizer) {
      rule.setRescaleGrad(1f / rows.length)
      for ((at, state) <- blueprint.learnt.zip(states)) {
        rule.update(at, parameters(at), gradients(blueprint.parameters(at).name), state)
      }
    }
  }

  def evaluate(rows: IndexedSeq[Array[Cell]], tally: Tally): Unit = ResourceScope.using() {
    val _ = forward(rows, isTrain = false, Some(tally))
  }

  private def forward(rows: IndexedSeq[Array[Cell]], isTrain: Boolean, tally: Option[Tally]) = {
    val executor =
      executors.getOrElseUpdate(rows.length, ResourceScope.within(home)(bind(rows.length)))
    val fed = blueprint.feeds.zipWithIndex.map { case (feed, at) =>
      Stack(feed, rows.map(_(at)), rows.length).copyTo(executor.argDict(feed.variable))
    }
    executor.forward(isTrain)
    val outputs = blueprint.measured.map(executor.outputs(_))
    tally.foreach(_.add(fed.takeRight(blueprint.labelCount), outputs, rows.length))
    executor
  }

  /** A short batch has an executor of its own, so that no row is made up or counted twice. */
  private def bind(rows: Int): Executor = {
    val fed = blueprint.fed.zip(blueprint.feeds).map { case (slot, feed) =>
      slot.name -> (if (feed.isCsr && slot.shape.length == 1) slot.csrZeros(rows)
                    else slot.zeros(rows))
    }
    val arguments = (fed ++ weights.take(parameters.length)).toMap
    val requests = gradients.map { case (name, _) => name -> "write" }
    symbol.bind(Context.cpu(), arguments, gradients, requests, auxiliary, null, null)
  }

  private def arrays: Vector[NDArray] = parameters ++ auxiliary ++ states.flatMap(arraysIn)

  private def arraysIn(state: Any): Seq[NDArray] = state match {
    case null => Nil
    case array: NDArray => List(array)
    case parts: Array[_] => parts.toList.flatMap(arraysIn)
    case parts: Iterable[_] => parts.toList.flatMap(arraysIn)
    case parts: Product => parts.productIterator.toList.flatMap(arraysIn)
    case other => throw new IllegalArgumentException(
        "Workers' states are averaged, so an optimizer's state must be made of NDArrays, in " +
          s"tuples or collections, but this one holds a ${other.getClass.getName}"
      )
  }

  /** Visits flat views that lie within one chunk each, with that chunk and the offset in it. */
  private def eachSegment(visit: (NDArray, Int, Int) => Any): Unit = {
    val all = arrays
    var position = 0L
    for (array <- all) ResourceScope.using() {
      val flat = array.reshape(Shape(array.size))
      var done = 0
      while (done < flat.size) {
        val offset = (position % blueprint.chunkSize).toInt
        val length = (flat.size - done).min(blueprint.chunkSize - offset)
        visit(flat.slice(done, done + length), (position / blueprint.chunkSize).toInt, offset)
        done += length
        position += length
      }
    }
  }
}

/** A metric's mean over batches, in which each counts by its rows. */
private[training] final class Tally(metric: EvalMetric) {
  var sums: Sums = Sums.Empty

  def add(labels: IndexedSeq[NDArray], outputs: IndexedSeq[NDArray], rows: Int): Unit = {
    metric.reset()
    metric.update(labels, outputs)
    val (names, values) = metric.get
    sums += new Sums(names, values.map(_.toDouble * rows), rows.toLong)
  }
}

private[training] final class Sums(
    val names: Array[String],
    val totals: Array[Double],
    val rows: Long
) extends Serializable {
  def +(other: Sums): Sums =
    if (rows == 0) other
    else if (other.rows == 0) this
    else new Sums(
      names,
      Array.tabulate(totals.length)(at => totals(at) + other.totals(at)),
      rows + other.rows
    )

  def means: Map[String, Double] = names.zip(totals.map(_ / rows)).toMap
}

private[training] object Sums {
  val Empty = new Sums(Array.empty, Array.empty, 0)
}
