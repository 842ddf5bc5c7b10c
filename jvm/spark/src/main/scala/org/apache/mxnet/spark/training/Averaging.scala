package org.apache.mxnet.spark.training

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
    val values: Array[Float],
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

  /** Keeps each job's results well below `spark.driver.maxResultSize`. */
  private val ChunksPerJob = 32

  /** Returns a piece for each chunk, in order. `pieces` has a partition for each worker. */
  def apply(pieces: RDD[Piece], valueCount: Long, chunkSize: Int): Array[Piece] = {
    val chunkCount = ((valueCount + chunkSize - 1) / chunkSize).toInt
    var (level, groups) = (pieces, pieces.getNumPartitions)
    def fitsDriver = groups * valueCount <= ChunksSentUncombined.toLong * chunkSize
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

  private def combined(level: RDD[Piece], chunkCount: Int, groups: Int): RDD[Piece] =
    level.map(piece => ((piece.chunk * groups + piece.group / FanIn, piece.group), piece))
      .partitionBy(new ByFirst(chunkCount * groups))
      .mapPartitionsWithIndex { (place, own) =>
        mean(own.map(_._2).toVector, place % groups).iterator
      }

  // In doubles, so that a value on which all agree stays exactly as it is.
  private def mean(pieces: Vector[Piece], group: Int): Option[Piece] = {
    val all = pieces.sortBy(_.group)
    all.headOption.map { first =>
      val (totals, rows) = (new Array[Double](first.values.length), all.map(_.rows).sum)
      for (piece <- all) {
        val (values, weight) = (piece.values, piece.rows.toDouble)
        var at = 0
        while (at < totals.length) {
          totals(at) += values(at) * weight
          at += 1
        }
      }
      val means = new Array[Float](totals.length)
      var at = 0
      while (at < means.length) {
        means(at) = (totals(at) / rows).toFloat
        at += 1
      }
      val progress = if (first.chunk == 0) all.map(_.progress).reduce(_ + _) else null
      new Piece(first.chunk, group, rows, means, progress)
    }
  }
}
