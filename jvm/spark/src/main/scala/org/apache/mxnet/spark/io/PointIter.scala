package org.apache.mxnet.spark.io

import scala.collection.immutable.ListMap
import scala.collection.mutable.ArrayBuffer

import org.apache.spark.mllib.linalg.Vector
import org.apache.spark.mllib.regression.LabeledPoint

import org.apache.mxnet.spark.rows.{Cell, Feed, Pixels, Stack}
import org.apache.mxnet.{DataBatch, DataDesc, DataIter, Descriptors, NDArray, Ownership, Shape}

/** A batch that an iterator keeps for later epochs, so that only `disposeForce` frees it. */
class LongLivingDataBatch(
    override val data: IndexedSeq[NDArray],
    override val label: IndexedSeq[NDArray],
    override val index: IndexedSeq[Long],
    override val pad: Int
) extends DataBatch(data, label, index, pad) {
  override def dispose(): Unit = ()
  def disposeForce(): Unit = super.dispose()
}

/** Batches points as they are asked for, and keeps the batches. The last is padded with zeros. */
private[io] abstract class CachingIter(
    points: Iterator[LabeledPoint],
    dimension: Shape,
    rows: Int,
    dataName: String,
    labelName: Option[String]
) extends DataIter {
  require(rows > 0, s"The batch size must be positive, not $rows")

  private val feed = Feed("features", dataName, Some(dimension.toVector), Pixels.Raw)
  private val groups = points.grouped(rows)
  private val cache = ArrayBuffer.empty[LongLivingDataBatch]
  private var position = -1

  /** Frees the batches that were made so far. */
  def dispose(): Unit = cache.foreach(_.disposeForce())

  override def reset(): Unit = position = -1
  override def batchSize: Int = rows
  override def hasNext: Boolean = position + 1 < cache.length || groups.hasNext

  @throws(classOf[NoSuchElementException])
  override def next(): DataBatch = {
    if (!hasNext) throw new NoSuchElementException("There are no more batches")
    if (position + 1 == cache.length) cache += Ownership.madeIn(null)(batchOf(groups.next()))
    position += 1
    cache(position)
  }

  override def getData(): IndexedSeq[NDArray] = current.map(_.data).orNull
  override def getLabel(): IndexedSeq[NDArray] = current.map(_.label).orNull
  override def getIndex(): IndexedSeq[Long] = current.map(_.index).orNull
  override def getPad(): Int = current.fold(0)(_.pad)

  override def provideDataDesc: IndexedSeq[DataDesc] =
    IndexedSeq(DataDesc(dataName, Shape(rows) ++ dimension))

  override def provideLabelDesc: IndexedSeq[DataDesc] =
    labelName.map(DataDesc(_, Shape(rows))).toIndexedSeq

  @deprecated("Use provideDataDesc", "1.3.0")
  override def provideData: ListMap[String, Shape] = Descriptors.toShapes(provideDataDesc)

  @deprecated("Use provideLabelDesc", "1.3.0")
  override def provideLabel: ListMap[String, Shape] = Descriptors.toShapes(provideLabelDesc)

  private def current: Option[DataBatch] = cache.lift(position)

  private def batchOf(group: Seq[LabeledPoint]): LongLivingDataBatch = {
    val data = Stack(feed, group.map(point => Cell(feed, point.features)).toIndexedSeq, rows)
    val labels = group.map(_.label.toFloat).padTo(rows, 0f).toArray
    new LongLivingDataBatch(
      IndexedSeq(data),
      labelName.map(_ => NDArray.array(labels, Shape(rows))).toIndexedSeq,
      (0 until rows).map(cache.length.toLong * rows + _),
      rows - group.length
    )
  }
}

/** Batches of vectors with their labels. */
class LabeledPointIter private[mxnet] (
    points: Iterator[LabeledPoint],
    dimension: Shape,
    rowsPerBatch: Int,
    dataName: String = "data",
    labelName: String = "label"
) extends CachingIter(points, dimension, rowsPerBatch, dataName, Some(labelName))

/** Batches of vectors. */
class PointIter private[mxnet] (
    points: Iterator[Vector],
    dimension: Shape,
    rowsPerBatch: Int,
    dataName: String = "data"
) extends CachingIter(points.map(LabeledPoint(0, _)), dimension, rowsPerBatch, dataName, None)
