package org.apache.mxnet.infer

import org.apache.mxnet.{Context, DataDesc, NDArray, ResourceScope}

/**
 * With `topK`, results are the best classes by descending score, ties in class order. Without it,
 * they are all classes in order.
 */
trait ClassifierBase {

  /** Classifies one sample, given as a flat Float or Double array for each input. */
  def classify[T](input: IndexedSeq[Array[T]], topK: Option[Int] = None): IndexedSeq[(String, T)]

  /** Classifies each sample of a batch. */
  def classifyWithNDArray(
      input: IndexedSeq[NDArray],
      topK: Option[Int] = None
  ): IndexedSeq[IndexedSeq[(String, Float)]]
}

/** Labels a model's first output with the lines of the `synset.txt` beside it. */
class Classifier(
    modelPathPrefix: String,
    protected val inputDescriptors: collection.IndexedSeq[DataDesc],
    protected val contexts: Array[Context] = Context.cpu(),
    protected val epoch: Option[Int] = Some(0)
) extends ClassifierBase
    with AutoCloseable {
  private[infer] val classNames = Synset.read(Synset.beside(modelPathPrefix))
  private[infer] val ownPredictor = {
    val inputs = inputDescriptors.toVector
    val model = Predictor.compile(modelPathPrefix, inputs, contexts, epoch)(outputsOf)
    new Predictor(model, inputs, contexts, Some(modelPathPrefix), epoch)
  }

  protected[infer] val predictor: PredictBase = ownPredictor
  protected[infer] val synsetFilePath: String = classNames.path.toFile.getCanonicalPath
  protected[infer] val synset: IndexedSeq[String] = classNames.labels
  protected[infer] val handler: MXNetHandler = CallingThread

  override def classify[T](
      input: IndexedSeq[Array[T]],
      topK: Option[Int] = None
  ): IndexedSeq[(String, T)] = {
    val scores = predictor.predict(input).head
    ranked(scores.length, topK)(scores(_).asInstanceOf[Number].doubleValue).map { index =>
      classNames(index) -> scores(index)
    }
  }

  override def classifyWithNDArray(
      input: IndexedSeq[NDArray],
      topK: Option[Int] = None
  ): IndexedSeq[IndexedSeq[(String, Float)]] =
    ResourceScope.using() {
      val output = predictor.predictWithNDArray(input).head
      output.toArray.grouped(output.shape.drop(1).product).toVector.map { scores =>
        ranked(scores.length, topK)(scores(_).toDouble).map(index =>
          classNames(index) -> scores(index)
        )
      }
    }

  /** Frees the model. */
  override def close(): Unit = ownPredictor.close()

  /** The outputs to compute, or none for the graph's own. */
  private[infer] def outputsOf(model: ModelFile): Seq[String] = Nil

  private def ranked(classes: Int, topK: Option[Int])(score: Int => Double): IndexedSeq[Int] = {
    classNames.requireCount(classes)
    Ranking.top(0 until classes, topK)(score)
  }
}
