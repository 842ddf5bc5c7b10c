package org.apache.mxnet.infer.javaapi

import java.awt.image.BufferedImage

import org.apache.mxnet.JavaCollections._
import org.apache.mxnet.infer
import org.apache.mxnet.infer.{Detection, ImageClassifier, ImageTransform, Picture}
import org.apache.mxnet.javaapi.{Context, DataDesc, NDArray, Shape}

/**
 * [[org.apache.mxnet.infer.ObjectDetector]] for Java callers. MXNet's methods give, for each image,
 * its `topK` best detections by descending score.
 */
class ObjectDetector private[mxnet] (val objDetector: infer.ObjectDetector) extends AutoCloseable {

  /** @param outputs the one or three outputs or nodes that hold the detections */
  def this(
      modelPathPrefix: String,
      inputDescriptors: java.lang.Iterable[DataDesc],
      contexts: java.lang.Iterable[Context],
      epoch: Int,
      outputs: java.lang.Iterable[String]
  ) =
    this(new infer.ObjectDetector(
      modelPathPrefix,
      inputDescriptors.asScala.map(_.dataDesc).toVector,
      contexts.asScala.map(_.context).toArray,
      Some(epoch),
      outputs.asScala.toVector
    ))

  def this(
      modelPathPrefix: String,
      inputDescriptors: java.lang.Iterable[DataDesc],
      contexts: java.lang.Iterable[Context],
      epoch: Int
  ) = this(
    modelPathPrefix,
    inputDescriptors,
    contexts,
    epoch,
    java.util.Collections.emptyList[String]
  )

  /** The objects that score at least `leastScore`, the best first, in the photo's pixels. */
  def detect(picture: Picture, leastScore: Double): java.util.List[Detection] =
    JavaLists.of(objDetector.detect(picture, leastScore))

  def detect(
      picture: Picture,
      leastScore: Double,
      transform: ImageTransform
  ): java.util.List[Detection] =
    JavaLists.of(objDetector.detect(picture, leastScore, transform))

  def detectBatch(
      pictures: java.lang.Iterable[Picture],
      leastScore: Double,
      transform: ImageTransform
  ): java.util.List[java.util.List[Detection]] =
    JavaLists.of(objDetector.detectBatch(
      pictures.asScala,
      leastScore,
      transform
    ).map(JavaLists.of(_)))

  def imageObjectDetect(
      inputImage: BufferedImage,
      topK: Int
  ): java.util.List[java.util.List[ObjectDetectorOutput]] =
    toJava(objDetector.imageObjectDetect(inputImage, Some(topK)))

  def objectDetectWithNDArray(
      input: java.lang.Iterable[NDArray],
      topK: Int
  ): java.util.List[java.util.List[ObjectDetectorOutput]] =
    toJava(objDetector.objectDetectWithNDArray(input.asScala.map(_.nd).toVector, Some(topK)))

  def imageBatchObjectDetect(
      inputBatch: java.lang.Iterable[BufferedImage],
      topK: Int
  ): java.util.List[java.util.List[ObjectDetectorOutput]] =
    toJava(objDetector.imageBatchObjectDetect(inputBatch.asScala, Some(topK)))

  def convert[B, A](l: IndexedSeq[A])(implicit ev: A => B): IndexedSeq[B] = l.map(ev)

  /** Frees the model. */
  override def close(): Unit = objDetector.close()

  private def toJava(images: IndexedSeq[IndexedSeq[(String, Array[Float])]]) =
    JavaLists.of(images.map { found =>
      JavaLists.of(found.map { case (label, values) => new ObjectDetectorOutput(label, values) })
    })
}

object ObjectDetector {
  def loadImageFromFile(inputImagePath: String): BufferedImage =
    ImageClassifier.loadImageFromFile(inputImagePath)

  def reshapeImage(img: BufferedImage, newWidth: Int, newHeight: Int): BufferedImage =
    ImageClassifier.reshapeImage(img, newWidth, newHeight)

  def bufferedImageToPixels(resizedImage: BufferedImage, inputImageShape: Shape): NDArray =
    ImageClassifier.bufferedImageToPixels(resizedImage, inputImageShape.shape)

  def loadInputBatch(inputImagePaths: java.lang.Iterable[String]): java.util.List[BufferedImage] =
    JavaLists.of(inputImagePaths.asScala.toVector.map(loadImageFromFile))

  implicit def fromObjectDetector(OD: infer.ObjectDetector): ObjectDetector = new ObjectDetector(OD)
  implicit def toObjectDetector(jOD: ObjectDetector): infer.ObjectDetector = jOD.objDetector
}

/**
 * One detection.
 *
 * @param args its score, xmin, ymin, xmax and ymax
 */
class ObjectDetectorOutput(className: String, args: Array[Float]) {
  def getClassName: String = className
  def getProbability: Float = args(0)
  def getXMin: Float = args(1)
  def getYMin: Float = args(2)
  def getXMax: Float = args(3)
  def getYMax: Float = args(4)
}
