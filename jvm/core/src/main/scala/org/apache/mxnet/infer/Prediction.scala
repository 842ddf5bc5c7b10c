package org.apache.mxnet.infer

import java.nio.Buffer
import java.util.{Arrays, Locale, List => JavaList}

import org.apache.mxnet.Base.notNull
import org.apache.mxnet.NDArray

/**
 * The outputs of a [[Request]], held in native memory until it is closed. A name may leave out its
 * `_output`.
 */
final case class Prediction(names: IndexedSeq[String], arrays: IndexedSeq[NDArray])
    extends AutoCloseable {
  private lazy val places = names.zipWithIndex.reverse.toMap

  def array(name: String): NDArray = {
    val place = places.get(name).orElse(places.get(s"${name}_output"))
    require(place.isDefined, s"There is no output $name among ${names.mkString(", ")}")
    arrays(place.get)
  }

  def shape(name: String): Array[Int] = array(name).shape.toArray
  def floats(name: String): Array[Float] = array(name).toArray
  def doubles(name: String): Array[Double] = array(name).toFloat64Array
  def ints(name: String): Array[Int] = array(name).toIntArray
  def longs(name: String): Array[Long] = array(name).toLongArray

  /** Fills `target` from its position, which does not move. */
  def copyTo(name: String, target: Buffer): Unit = array(name).copyTo(target)

  /** The best classes of the first output's one sample, with ties in class order. */
  def top(count: Int, labels: Synset): JavaList[Classification] =
    onlySample(topOfEach(names.head, count, labels))

  /** The same with labels such as `class 7`. */
  def top(count: Int): JavaList[Classification] = onlySample(topOfEach(names.head, count))

  /** The best classes of each sample in a batch. */
  def topOfEach(name: String, count: Int, labels: Synset): JavaList[JavaList[Classification]] =
    ranked(name, count, Some(notNull(labels, "The labels")))

  def topOfEach(name: String, count: Int): JavaList[JavaList[Classification]] =
    ranked(name, count, None)

  override def close(): Unit = arrays.foreach(_.dispose())

  private def onlySample[A](samples: JavaList[A]): A = {
    require(samples.size == 1, s"Output ${names.head} has ${samples.size} samples. Use topOfEach.")
    samples.get(0)
  }

  private def ranked(name: String, count: Int, labels: Option[Synset]) = {
    require(count >= 0, s"The number of classes to give cannot be $count")
    val (shape, all) = (array(name).shape, doubles(name))
    val classes = if (shape.length > 1) shape.drop(1).product else all.length
    require(classes > 1, s"Output $name has shape $shape, so no classes to rank")
    labels.foreach(_.requireCount(classes))
    val samples = (0 until all.length by classes).map { start =>
      val scores = Arrays.copyOfRange(all, start, start + classes)
      val probability = Classification.probabilityAmong(scores)
      val best = Ranking.top(0 until classes, Some(count))(scores(_)).map { index =>
        val label = labels.fold(s"class $index")(_(index))
        Classification(index, label, probability(scores(index)), scores(index))
      }
      Arrays.asList(best: _*)
    }
    Arrays.asList(samples: _*)
  }
}

/**
 * One class of an answer.
 *
 * @param probability the score, if a sample's scores are probabilities that sum to 1; else its softmax
 * @param score as the model gave it
 */
final case class Classification(index: Int, label: String, probability: Double, score: Double) {
  override def toString: String = "%5.1f%%  %s".formatLocal(Locale.ROOT, 100 * probability, label)
}

object Classification {

  /** Probabilities in 16 bits miss a sum of 1 by up to 0.4%. */
  private val SumTolerance = 0.01

  private[infer] def probabilityAmong(scores: Array[Double]): Double => Double = {
    def all = Arrays.stream(scores)
    if (all.allMatch(_ >= 0) && (all.sum - 1).abs < SumTolerance) score => score
    else {
      val largest = all.max.getAsDouble
      val total = all.map(score => math.exp(score - largest)).sum
      score => math.exp(score - largest) / total
    }
  }
}
