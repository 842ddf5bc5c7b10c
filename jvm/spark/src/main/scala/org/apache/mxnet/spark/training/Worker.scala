package org.apache.mxnet.spark.training

import org.apache.spark.TaskContext
import org.apache.spark.broadcast.Broadcast

import org.apache.mxnet.spark.{JavaObjects, TaskThreads}
import org.apache.mxnet.{Confined, EvalMetric, Optimizer, ResourceScope}

/**
 * What tasks do. Each result follows from the state, the rows and the seed alone, so a task may be
 * retried, or run twice at once.
 */
private[training] final class Worker(
    blueprint: Blueprint,
    blockCounts: Vector[Int],
    stepsPerRound: Int,
    seed: Long,
    shuffles: Boolean,
    metric: Option[EvalMetric]
) extends Serializable {
  def roundsPerEpoch: Int = ((blockCounts.max.toLong + stepsPerRound - 1) / stepsPerRound).toInt

  /** Takes one worker's steps of one round. A worker that has run out of rows yields nothing. */
  def train(state: Broadcast[Array[Chunk]], optimizer: Array[Byte], epoch: Int, round: Int)(
      worker: Int,
      blocks: Iterator[Block]
  ): Iterator[Piece] = {
    val epochSeed = Seeds.of(seed, epoch.toLong, worker.toLong)
    val roundSeed = Seeds.of(epochSeed, round.toLong)
    def mixed[A](values: Seq[A], by: Long) =
      if (shuffles) Seeds.shuffled(values, by) else values.toVector
    val wanted =
      mixed(
        0 until blockCounts(worker),
        epochSeed
      ).drop(round * stepsPerRound).take(stepsPerRound).toSet
    val own = blocks.filter(block => wanted(block.index)).take(wanted.size).toVector
    if (own.isEmpty) Iterator.empty
    else confined(roundSeed) {
      val rule = JavaObjects.read[Optimizer](optimizer)
      val (replica, tally) = (new Replica(blueprint, Some(rule)), metric.map(new Tally(_)))
      replica.load(state.value.map(_.values))
      val rows = mixed(own.flatMap(_.rows.toVector), roundSeed)
      for (batch <- rows.grouped(own.map(_.rows.length).max)) {
        stopIfKilled()
        replica.step(batch, tally)
      }
      val progress =
        new Progress(own.length, JavaObjects.write(rule), tally.fold(Sums.Empty)(_.sums))
      replica.dump().zipWithIndex.map { case (values, chunk) =>
        val report = if (chunk == 0) progress else null
        new Piece(chunk, worker, rows.length.toLong, new Chunk(values), report)
      }
    }.iterator
  }

  def validate(state: Broadcast[Array[Chunk]])(blocks: Iterator[Block]): Iterator[Sums] =
    if (!blocks.hasNext) Iterator.empty
    else Iterator.single(confined(seed) {
      val (replica, tally) = (new Replica(blueprint, None), new Tally(metric.get))
      replica.load(state.value.map(_.values))
      blocks.foreach(block => replica.evaluate(block.rows.toVector, tally))
      tally.sums
    })

  private def confined[A](stream: Long)(body: => A): A =
    Confined(TaskThreads.claim(TaskContext.get()), stream)(ResourceScope.using()(body))

  private def stopIfKilled(): Unit =
    if (TaskContext.get().isInterrupted()) throw new org.apache.spark.TaskKilledException
}
