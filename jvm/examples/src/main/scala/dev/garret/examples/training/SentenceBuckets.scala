package dev.garret.examples.training

import scala.collection.immutable.ListMap

import org.apache.mxnet._

/**
 * Batches of sentences of similar length, padded with token 0 to a multiple of eight. Each token's
 * label is the next token, and the bucket key is the padded length.
 */
final class SentenceBuckets(sentences: Seq[Seq[Int]], override val batchSize: Int)
    extends DataIter {
  private val batches =
    new scala.util.Random(1).shuffle(sentences.sortBy(_.length).grouped(batchSize).toVector)
  private var current = -1

  private def lengthOf(batch: Seq[Seq[Int]]): Int = (batch.map(_.length).max + 7) / 8 * 8

  private def tokens(skipped: Int): IndexedSeq[NDArray] = {
    val length = lengthOf(batches(current))
    val rows = batches(current).padTo(batchSize, Nil).map(_.drop(skipped).padTo(length, 0))
    Vector(NDArray.array(rows.flatten.map(_.toFloat).toArray, Shape(batchSize, length)))
  }

  private def describe(name: String, length: Int): IndexedSeq[DataDesc] =
    Vector(DataDesc(name, Shape(batchSize, length), DType.Float32, Layout.NT))

  override def reset(): Unit = current = -1
  override def hasNext: Boolean = current + 1 < batches.length

  override def next(): DataBatch = {
    if (!hasNext) throw new NoSuchElementException("The epoch has ended")
    current += 1
    val length = lengthOf(batches(current))
    val (data, labels) = (describe("data", length), describe("softmax_label", length))
    new DataBatch(getData(), getLabel(), getIndex(), getPad(), Int.box(length), data, labels)
  }

  override def getData(): IndexedSeq[NDArray] = tokens(skipped = 0)
  override def getLabel(): IndexedSeq[NDArray] = tokens(skipped = 1)
  override def getPad(): Int = batchSize - batches(current).length
  override def getIndex(): IndexedSeq[Long] = null

  override val defaultBucketKey: Integer = Int.box(lengthOf(sentences))
  override def provideDataDesc: IndexedSeq[DataDesc] = describe("data", defaultBucketKey)
  override def provideLabelDesc: IndexedSeq[DataDesc] = describe("softmax_label", defaultBucketKey)

  override def provideData: ListMap[String, Shape] = ListMap("data" -> provideDataDesc.head.shape)

  override def provideLabel: ListMap[String, Shape] =
    ListMap("softmax_label" -> provideLabelDesc.head.shape)
}
