package org.apache.mxnet.infer

import java.awt.image.BufferedImage

import org.apache.mxnet.CrossVersion.Elements
import org.apache.mxnet.{Context, DType, DataDesc, NDArray, ResourceScope, Shape}

/**
 * Finds objects in images, which it prepares as [[ImageClassifier]] does.
 *
 * The model gives rows of (class, score, xmin, ymin, xmax, ymax), as SSD does, or GluonCV's three
 * outputs of classes, scores and boxes. `detect` gives boxes in the photo's pixels. The methods from
 * MXNet give, for each image, every detection's label and its (score, xmin, ymin, xmax, ymax) in the
 * model's own units, and only `topK` sorts them.
 *
 * @param outputs the one or three outputs or nodes that hold the detections; or none for the graph's own
 */
class ObjectDetector(
    modelPathPrefix: String,
    inputDescriptors: collection.IndexedSeq[DataDesc],
    contexts: Array[Context],
    epoch: Option[Int],
    outputs: collection.Seq[String]
) extends AutoCloseable {
  def this(
      modelPathPrefix: String,
      inputDescriptors: collection.IndexedSeq[DataDesc],
      contexts: Array[Context] = Context.cpu(),
      epoch: Option[Int] = Some(0)
  ) = this(modelPathPrefix, inputDescriptors, contexts, epoch, Nil)

  // GluonCV's boxes are in the input's pixels, and SSD's are fractions of it.
  private var isInPixels = false

  /** Of SSD's training graph, it computes only the detections, which need no labels. */
  private def chooseOutputs(model: ModelFile): Seq[String] = {
    val layers = model.layers
    def named(operator: String) = layers.filter(_.operator == operator).map(_.name)
    val detections = named("_contrib_MultiBoxDetection")
    isInPixels = detections.isEmpty && model.outputs.length.max(outputs.length) >= 3
    if (outputs.nonEmpty || named("_contrib_MultiBoxTarget").isEmpty) outputs.toVector
    else detections
  }

  protected[infer] val imgClassifier: ImageClassifier =
    new ObjectDetector.Network(modelPathPrefix, inputDescriptors, contexts, epoch, chooseOutputs)
  protected[infer] val inputShape: Shape = imgClassifier.inputShape
  protected[infer] val handler: MXNetHandler = imgClassifier.handler
  protected[infer] val predictor: PredictBase = imgClassifier.predictor
  protected[infer] val synset: IndexedSeq[String] = imgClassifier.synset
  protected[infer] val height: Int = imgClassifier.height
  protected[infer] val width: Int = imgClassifier.width

  private val isGluonCv =
    try {
      imgClassifier.ownPredictor.detectedClasses.foreach(imgClassifier.classNames.requireCount)
      ObjectDetector.checkLayout(imgClassifier.outputShapes, inputDescriptors.length)
    } catch {
      case failure: Throwable =>
        imgClassifier.close()
        throw failure
    }

  private lazy val stretched = imgClassifier.inOwnColours(ImageTransform.stretch(width, height))

  /**
   * The objects that score at least `leastScore`, the best first. The picture is stretched to the
   * model's size, with levels of 0 to 255.
   */
  def detect(picture: Picture, leastScore: Double): IndexedSeq[Detection] =
    detect(picture, leastScore, stretched)

  /** The same for what `transform` makes of the picture, in this model's layout and of any size. */
  def detect(
      picture: Picture,
      leastScore: Double,
      transform: ImageTransform
  ): IndexedSeq[Detection] =
    detectBatch(List(picture), leastScore, transform).head

  def detectBatch(
      pictures: Elements[Picture],
      leastScore: Double,
      transform: ImageTransform
  ): IndexedSeq[IndexedSeq[Detection]] =
    imgClassifier.withPictures(pictures.toVector, transform) { batch =>
      val results =
        imgClassifier.ownPredictor.runInOrder(Map(inputDescriptors.head.name -> batch.array), None)
      rowsOf(results, Some(Int.MaxValue)).zip(batch.placements).map { case (rows, placement) =>
        val (across, down) =
          if (isInPixels) (1.0, 1.0)
          else (placement.inputWidth.toDouble, placement.inputHeight.toDouble)
        for ((index, row) <- rows if row(0) >= leastScore.toFloat) yield {
          val box = Box(row(1) * across, row(2) * down, row(3) * across, row(4) * down)
          Detection(index, imgClassifier.classNames(index), row(0).toDouble, placement.toPhoto(box))
        }
      }
    }

  def imageObjectDetect(
      inputImage: BufferedImage,
      topK: Option[Int] = None
  ): IndexedSeq[IndexedSeq[(String, Array[Float])]] =
    imageBatchObjectDetect(List(inputImage), topK)

  def imageBatchObjectDetect(
      inputBatch: Elements[BufferedImage],
      topK: Option[Int] = None
  ): IndexedSeq[IndexedSeq[(String, Array[Float])]] =
    imgClassifier.withBatch(inputBatch, DType.Float32)(objectDetectWithNDArray(_, topK))

  def objectDetectWithNDArray(
      input: collection.IndexedSeq[NDArray],
      topK: Option[Int]
  ): IndexedSeq[IndexedSeq[(String, Array[Float])]] =
    ResourceScope.using() {
      rowsOf(predictor.predictWithNDArray(input), topK).map(_.map { case (index, row) =>
        imgClassifier.classNames(index) -> row
      })
    }

  /** Frees the model. */
  override def close(): Unit = imgClassifier.close()

  /** For each image, each detection's class with its score and box. */
  private def rowsOf(results: IndexedSeq[NDArray], topK: Option[Int]) = {
    val table =
      if (isGluonCv) NDArray.concatenate(results.map(_.asType(DType.Float32)), 2) else results.head
    val shape = table.shape
    val (values, size) = (table.toArray, shape.drop(1).product)
    Vector.tabulate(shape(0))(at => values.slice(at * size, (at + 1) * size)).map { image =>
      val rows = image.grouped(shape.drop(2).product).filter(_(0) != -1).toVector
      val best = Ranking.top(rows, topK)(row => row(row.length - 5).toDouble)
      best.map(row => row(0).toInt -> row.takeRight(5))
    }
  }
}

/** One object that was found. Its box is in the pixels of the upright photo, and clipped to it. */
final case class Detection(index: Int, label: String, score: Double, box: Box)

object ObjectDetector {
  private final class Network(
      prefix: String,
      inputs: collection.IndexedSeq[DataDesc],
      devices: Array[Context],
      checkpoint: Option[Int],
      choose: ModelFile => Seq[String]
  ) extends ImageClassifier(prefix, inputs, devices, checkpoint) {
    override private[infer] def outputsOf(model: ModelFile): Seq[String] = choose(model)
  }

  /** Whether the outputs are GluonCV's. Throws if they are not SSD's either. */
  private def checkLayout(named: IndexedSeq[(String, Shape)], inputCount: Int): Boolean = {
    val outputs = named.map(_._2)
    val isGluonCv = outputs.map(_.drop(2)) == Vector(Shape(1), Shape(1), Shape(4))
    if (!isGluonCv) {
      if (outputs.length != inputCount) {
        val listing = named.map { case (name, shape) => s"$name $shape" }.mkString(", ")
        throw new IllegalStateException(
          s"A detector has one output for each input, or GluonCV's three. Choose outputs among: $listing"
        )
      }
      for (shape <- outputs) {
        require(
          shape.length >= 3 && shape(2) >= 6,
          s"Output $shape is not (batch, boxes, 6 or more)"
        )
      }
    }
    isGluonCv
  }
}
