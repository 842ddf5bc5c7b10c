package org.apache.mxnet.spark.scoring

import scala.collection.mutable.ArrayBuffer

import org.apache.spark.TaskContext
import org.apache.spark.broadcast.Broadcast
import org.apache.spark.ml.linalg.DenseVector

import org.apache.mxnet.spark.rows.{BadRowException, Cell, Feed}
import org.apache.mxnet.spark.{TaskScope, TaskThreads}
import org.apache.mxnet.{BadInputError, Garret}

/** A column to be made from the output at `output`. */
private[spark] final case class OutputColumn(column: String, output: Int, form: OutputColumn.Form) {
  def valueOf(outputs: Array[Array[Double]]): Any = {
    val values = outputs(output)
    form match {
      case OutputColumn.AsVector => new DenseVector(values)
      case OutputColumn.AsArray => Cell.narrowed(values)
      case OutputColumn.AsPrediction => OutputColumn.prediction(values)
    }
  }
}

private[spark] object OutputColumn {
  sealed trait Form extends Serializable
  case object AsVector extends Form
  case object AsArray extends Form
  case object AsPrediction extends Form

  /** The only value, or else the place of the first largest. NaN if there is no largest. */
  def prediction(values: Array[Double]): Double =
    if (values.length == 1) values(0)
    else {
      var best, at = 0
      while (at < values.length && !values(at).isNaN) {
        if (values(at) > values(best)) best = at
        at += 1
      }
      if (values.isEmpty || at < values.length) Double.NaN else best.toDouble
    }
}

/**
 * All that a task needs in order to score. Each task deserializes a copy of its own.
 *
 * @param batchSize None to choose by the size of the rows
 */
private[spark] final class ScoringJob(
    files: Broadcast[Array[NamedFile]],
    modelKey: String,
    val feeds: Vector[Feed],
    widths: Map[String, Int],
    outputs: Vector[String],
    val columns: Vector[OutputColumn],
    batchSize: Option[Int],
    givesNullForBadRows: Boolean,
    clampsIds: Boolean,
    precision: Option[String]
) extends Serializable {
  import ScoringJob._

  @transient private var ofTask: (TaskContext, Scorer) = null

  override def toString: String = s"model ${modelKey.take(12)}"

  /**
   * Replaces each row's inputs with its new columns, or null. It reads a batch only when the one
   * before has been taken.
   */
  def scoreAll[A](rows: Iterator[(A, Array[Any])]): Iterator[(A, Seq[Any])] = {
    val rowLimit = batchSize.getOrElse(DefaultBatchSize)
    val valueLimit = if (batchSize.isEmpty) DefaultBatchValues else Int.MaxValue / 2
    // Null rows do not count towards a batch, since each new batch size needs a new plan.
    def nextBatch(scorer: Scorer): Iterator[(A, Seq[Any])] = {
      val waiting = ArrayBuffer.empty[(A, Int)]
      val batch = ArrayBuffer.empty[Array[Cell]]
      var values = 0L
      while (
        batch.length < rowLimit && values < valueLimit &&
        waiting.length - batch.length < NullsHeld && rows.hasNext
      ) {
        val (row, inputs) = rows.next()
        val cells = cellsOf(scorer, inputs(_))
        waiting += ((row, if (cells == null) -1 else batch.length))
        if (cells != null) {
          batch += cells
          for (at <- cells.indices)
            values += (if (feeds(at).isCsr) cells(at).stored else cells(at).size)
        }
      }
      val results = score(scorer, batch)
      waiting.iterator.map { case (row, at) => (row, if (at < 0) null else valuesOf(results(at))) }
    }
    Iterator.continually(rows).takeWhile(_.hasNext).flatMap(_ => withScorer(nextBatch))
  }

  /** The new columns of one row, or null. */
  def scoreOne(inputs: Seq[Any]): Seq[Any] = withScorer { scorer =>
    val cells = cellsOf(scorer, inputs)
    if (cells == null) null else valuesOf(score(scorer, Vector(cells)).head)
  }

  private def cellsOf(scorer: Scorer, input: Int => Any): Array[Cell] =
    if (feeds.indices.exists(input(_) == null)) null
    else {
      try {
        val cells = new Array[Cell](feeds.length)
        for (at <- feeds.indices) cells(at) = Cell(feeds(at), input(at))
        scorer.check(cells)
        cells
      } catch { case _: BadRowException if givesNullForBadRows => null }
    }

  private def score(
      scorer: Scorer,
      batch: collection.IndexedSeq[Array[Cell]]
  ): Array[Array[Array[Double]]] =
    try scorer.score(batch)
    catch {
      case cause: BadInputError =>
        val names = feeds.map(feed => s"'${feed.column}'").mkString(", ")
        if (BadId.findFirstIn(cause.getMessage).isEmpty)
          throw new BadInputError(s"The model failed on rows of $names: ${cause.getMessage}")
        else if (!givesNullForBadRows)
          throw new BadRowException(s"A row of $names is bad: ${cause.getMessage}")
        else if (batch.length == 1) Array(null)
        else batch.map(row => score(scorer, Vector(row)).head).toArray
    }

  private def valuesOf(outputs: Array[Array[Double]]): Seq[Any] =
    if (outputs == null) null else columns.map(_.valueOf(outputs))

  /** A task holds its model until it ends. The optimizer also calls functions on the driver. */
  private def withScorer[A](body: Scorer => A): A = {
    val (task, held) = (TaskContext.get(), ofTask)
    if (held != null && (held._1 eq task)) body(held._2)
    else {
      val threads = if (task == null) 1 else TaskThreads.claim(task)
      val chosen = precision.getOrElse(Garret.setting("MXNET_PRECISION"))
      val key =
        PredictorCache.Key(modelKey, feeds.map(_.variable), outputs, threads, clampsIds, chosen)
      val predictor = PredictorCache.acquire(key, files.value)
      val scorer = new Scorer(predictor, feeds, widths, batchSize.getOrElse(DefaultBatchSize))
      if (task != null) {
        TaskScope.whenEnds(task)(PredictorCache.release(key))
        ofTask = (task, scorer)
      }
      try body(scorer)
      finally if (task == null) PredictorCache.release(key)
    }
  }
}

private object ScoringJob {
  private val DefaultBatchSize = 64

  /** Large rows gain little from batching, and their activations outgrow the caches. */
  private val DefaultBatchValues = 1 << 19

  private val NullsHeld = 1024

  /** MXNet's and ONNX's words for an id past a table, the one failure that is a row's fault. */
  private val BadId = """is not in the table|index -?\d+ is out of range""".r
}
