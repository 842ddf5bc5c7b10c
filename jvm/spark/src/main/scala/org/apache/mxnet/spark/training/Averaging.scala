package org.apache.mxnet.spark.training

import java.util.Arrays

import org.apache.spark.SparkContext
import org.apache.spark.rdd.RDD

/**
 * What a group of workers did in a round, apart from changing the state.
 *
 * @param optimizer that of the first worker among those that took the most `steps`, serialized
 */
private[training] final class Progress(val steps: Int, val optimizer: Array[Byte], val sums: Sums)
    extends Serializable {
  def +(later: Progress): Progress = {
    val leader = if (later.steps > steps) later else this
    new Progress(leader.steps, leader.optimizer, sums + later.sums)
  }
}

/**
 * One chunk of the state, as the mean over a group of workers that learnt from `rows` rows.
 *
 * @param progress null in all chunks but the first
 */
private[training] final class Piece(
    val chunk: Int,
    val group: Int,
    val rows: Long,
    val content: Chunk,
    val progress: Progress
) extends Serializable

/**
 * Averages the workers' states in a tree, each chunk on its own. Unlike `treeAggregate`, it adds in
 * a fixed order, so the result does not depend on which task finished first or was retried.
 */
private[training] object Averaging {
  private val FanIn = 8

  /** A shuffle costs more than sending this many chunks' worth to the driver. */
  private val ChunksSentUncombined = 4

  /** So too for the pieces of a tree's last level, whose mean must go to the driver anyway. */
  private val LastChunksSentUncombined = 40

  /** Keeps each job's results well below `spark.driver.maxResultSize`. */
  private val ChunksPerJob = 32

  /** Returns a piece for each chunk, in order. `pieces` has a partition for each worker. */
  def apply(pieces: RDD[Piece], valueCount: Long, chunkSize: Int): Array[Piece] = {
    val chunkCount = ((valueCount + chunkSize - 1) / chunkSize).toInt
    var (level, groups) = (pieces, pieces.getNumPartitions)
    val room = (LastChunksSentUncombined.toLong * chunkSize).min(roomIn(pieces.sparkContext))
    // The driver takes the last level's mean as a task would, so its room changes no result.
    def fitsDriver = groups * valueCount <= ChunksSentUncombined.toLong * chunkSize ||
      groups <= FanIn && groups * valueCount <= room
    while (!fitsDriver && (groups > 1 || (level eq pieces))) {
      groups = (groups + FanIn - 1) / FanIn
      level = combined(level, chunkCount, groups)
    }
    val collected =
      if (fitsDriver) level.collect()
      else {
        level.partitions.indices.grouped(ChunksPerJob).flatMap { places =>
          level.sparkContext.runJob(
            level,
            (own: Iterator[Piece]) => own.toArray,
            places
          ).iterator.flatMap(_.iterator)
        }.toArray
      }
    // Left alone, shuffle files stay until the driver next collects garbage.
    if (level ne pieces) level.cleanShuffleDependencies(blocking = false)
    collected.groupBy(_.chunk).toArray.sortBy(_._1).flatMap { case (_, own) =>
      mean(own.toVector, 0)
    }
  }

  /** The values that the driver can take from one job. It copies them twice as it reads them. */
  private def roomIn(context: SparkContext): Long = {
    val limit = context.getConf.getSizeAsBytes("spark.driver.maxResultSize", "1g")
    val bytes = Runtime.getRuntime.maxMemory / 6
    (if (limit > 0) bytes.min(limit / 2) else bytes) / 4
  }

  private def combined(level: RDD[Piece], chunkCount: Int, groups: Int): RDD[Piece] =
    level.map(piece => ((piece.chunk * groups + piece.group / FanIn, piece.group), piece))
      .partitionBy(new ByFirst(chunkCount * groups))
      .mapPartitionsWithIndex { (place, own) =>
        mean(own.map(_._2).toVector, place % groups).iterator
      }

  /** Overwrites the values of the first piece. */
  private def mean(pieces: Vector[Piece], group: Int): Option[Piece] = {
    val all = pieces.sortBy(_.group)
    all.headOption.map { first =>
      val (means, rows) = (first.content.values, all.map(_.rows).sum)
      // In doubles, so that a value on which all agree stays exactly as it is.
      val totals = new Array[Double](Chunk.BlockSize)
      if (all.length > 1) for (start <- 0 until means.length by totals.length) {
        val count = totals.length.min(means.length - start)
        Arrays.fill(totals, 0.0)
        for (piece <- all) add(totals, piece.content.values, start, count, piece.rows.toDouble)
        divide(totals, means, start, count, rows.toDouble)
      }
      val progress = if (first.chunk == 0) all.map(_.progress).reduce(_ + _) else null
      new Piece(first.chunk, group, rows, first.content, progress)
    }
  }

  private def add(
      totals: Array[Double],
      from: Array[Float],
      start: Int,
      count: Int,
      weight: Double
  ): Unit = {
    var at = 0
    while (at < count) {
      totals(at) += from(start + at) * weight
      at += 1
    }
  }

  private def divide(
      totals: Array[Double],
      to: Array[Float],
      start: Int,
      count: Int,
      rows: Double
  ): Unit = {
    var at = 0
    while (at < count) {
      to(start + at) = (totals(at) / rows).toFloat
      at += 1
    }
  }
}
