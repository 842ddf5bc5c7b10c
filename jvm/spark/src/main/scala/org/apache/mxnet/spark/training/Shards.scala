package org.apache.mxnet.spark.training

import java.util.Arrays

import org.apache.spark.Partitioner
import org.apache.spark.rdd.RDD
import org.apache.spark.storage.StorageLevel

import org.apache.mxnet.spark.rows.{BadRowException, Cell, Feed}

/** One batch of a worker's rows. */
private[training] final class Block(val index: Int, val rows: Array[Array[Cell]])
    extends Serializable

/**
 * The rows, divided among workers and cached.
 *
 * @param digest stands for the rows' values, in whatever order they came
 */
private[training] final class Shards private (
    val blocks: RDD[Block],
    val blockCounts: Vector[Int],
    val digest: Long
) {
  def isEmpty: Boolean = blockCounts.sum == 0
  def release(): Unit = blocks.unpersist(blocking = false)
}

private[training] object Shards {
  private val RowsSampled = 33

  /** Gives each feed without a shape the one that most of the first rows have. */
  def withShapes(rows: RDD[Seq[Any]], feeds: Vector[Feed], skipsBadRows: Boolean): Vector[Feed] =
    if (feeds.forall(_.shape.isDefined)) feeds
    else {
      val sample = cells(rows, feeds, skipsBadRows).map(_.map(_.shape)).take(RowsSampled).toVector
      require(sample.nonEmpty, "There are no rows to train on")
      feeds.zipWithIndex.map { case (feed, at) =>
        val shapes = sample.map(_(at).toVector)
        feed.copy(shape = Some(shapes.maxBy(shape => shapes.count(_ == shape))))
      }
    }

  def apply(rows: RDD[Seq[Any]], feeds: Vector[Feed], recipe: Recipe): Shards = {
    val (workers, batchSize) = (recipe.workers, recipe.batchSize)
    val decoded = cells(rows, feeds, recipe.skipsBadRows)
    val divided =
      if (!recipe.shuffles && rows.getNumPartitions == workers) decoded
      else dealt(decoded, workers, if (recipe.shuffles) Some(recipe.seed) else None)
    val blocks = divided.mapPartitions(_.grouped(batchSize).zipWithIndex.map { case (batch, at) =>
      new Block(at, batch.toArray)
    }).setName("Garret's training rows").persist(StorageLevel.MEMORY_AND_DISK)
    try {
      val summaries = blocks.mapPartitions { own =>
        Iterator(own.foldLeft((0, 0L)) { case ((count, digest), block) =>
          (count + 1, digest + block.rows.map(digestOf).sum)
        })
      }.collect()
      new Shards(blocks, summaries.map(_._1).toVector, summaries.map(_._2).sum)
    } catch {
      case failure: Throwable =>
        blocks.unpersist(blocking = false)
        throw failure
    }
  }

  private def cells(rows: RDD[Seq[Any]], feeds: Vector[Feed], skips: Boolean): RDD[Array[Cell]] =
    rows.flatMap { row =>
      try List(Array.tabulate(feeds.length)(at => Cell(feeds(at), row(at))))
      catch { case _: BadRowException if skips => Nil }
    }

  /**
   * Deals rows out like cards. Each worker sorts its own, since a shuffle delivers them in an order
   * that differs when a lost partition is computed again.
   */
  private def dealt(rows: RDD[Array[Cell]], workers: Int, seed: Option[Long]): RDD[Array[Cell]] =
    rows.mapPartitionsWithIndex { (source, own) =>
      Iterator.iterate(0L)(_ + 1).zip(own).map { case (at, row) =>
        val place = source.toLong << 40 | at
        val start = seed.fold(source.toLong)(Seeds.of(_, source.toLong, at / workers) >>> 2)
        ((((start + at) % workers).toInt, seed.fold(place)(Seeds.of(_, place))), row)
      }
    }.repartitionAndSortWithinPartitions(new ByFirst(workers)).map(_._2)

  private def digestOf(row: Array[Cell]): Long = row.foldLeft(0L) { (sofar, cell) =>
    val values = Arrays.hashCode(cell.floats).toLong + Arrays.hashCode(cell.doubles)
    Seeds.of(sofar, values, Arrays.hashCode(cell.indices).toLong)
  }
}

/** For keys that are a partition's number and a place within it. */
private[training] final class ByFirst(override val numPartitions: Int) extends Partitioner {
  override def getPartition(key: Any): Int = key.asInstanceOf[(Int, Any)]._1
}
