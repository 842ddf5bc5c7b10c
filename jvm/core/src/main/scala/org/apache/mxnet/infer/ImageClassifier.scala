package org.apache.mxnet.infer

import java.awt.image.BufferedImage
import java.io.{File, IOException}
import javax.imageio.ImageIO
import javax.imageio.stream.FileImageInputStream

import org.apache.mxnet.CrossVersion.Elements
import org.apache.mxnet.DType.DType
import org.apache.mxnet.{Context, DType, DataDesc, Layout, NDArray, ResourceScope, Shape}

/**
 * Classifies images with a model of layout NCHW. Each image is stretched to the model's size, and
 * becomes R, G and B planes of 0 to 255.
 */
class ImageClassifier(
    modelPathPrefix: String,
    inputDescriptors: collection.IndexedSeq[DataDesc],
    contexts: Array[Context] = Context.cpu(),
    epoch: Option[Int] = Some(0)
) extends Classifier(
      modelPathPrefix,
      ImageClassifier.ofImages(inputDescriptors.toVector),
      contexts,
      epoch
    ) {
  protected[infer] val inputLayout: String = inputDescriptors.head.layout
  protected[infer] val inputShape: Shape = inputDescriptors.head.shape
  protected[infer] val batch: Int = inputShape(0)
  protected[infer] val channel: Int = inputShape(1)
  protected[infer] val height: Int = inputShape(2)
  protected[infer] val width: Int = inputShape(3)

  def outputShapes: IndexedSeq[(String, Shape)] = predictor.outputShapes

  /** The result has one element, as for a batch of one. */
  def classifyImage(
      inputImage: BufferedImage,
      topK: Option[Int] = None,
      dType: DType = DType.Float32
  ): IndexedSeq[IndexedSeq[(String, Float)]] =
    classifyImageBatch(List(inputImage), topK, dType)

  def classifyImageBatch(
      inputBatch: Elements[BufferedImage],
      topK: Option[Int] = None,
      dType: DType = DType.Float32
  ): IndexedSeq[IndexedSeq[(String, Float)]] =
    withBatch(inputBatch, dType)(classifyWithNDArray(_, topK))

  private[infer] def withBatch[A](images: Elements[BufferedImage], dtype: DType)(
      use: IndexedSeq[NDArray] => IndexedSeq[A]
  ): IndexedSeq[A] = ResourceScope.using() {
    val samples = images.toVector.map { image =>
      val resized = ImageClassifier.reshapeImage(image, width, height)
      ImageClassifier.bufferedImageToPixels(resized, Shape(1, channel, height, width), dtype)
    }
    if (samples.isEmpty) Vector.empty else use(Vector(NDArray.concatenate(samples, 0, false)))
  }
}

object ImageClassifier {
  private val MaxPixels = 1L << 28

  /** Stretches an image, without smoothing. */
  def reshapeImage(img: BufferedImage, newWidth: Int, newHeight: Int): BufferedImage = {
    require(img != null, "The image is null")
    val resized = new BufferedImage(newWidth, newHeight, BufferedImage.TYPE_INT_RGB)
    val graphics = resized.createGraphics()
    try graphics.drawImage(img, 0, 0, newWidth, newHeight, null)
    finally graphics.dispose()
    resized
  }

  /** The R, G and B planes, from 0 to 255, in a shape with three values for each pixel. */
  def bufferedImageToPixels(
      resizedImage: BufferedImage,
      inputImageShape: Shape,
      dType: DType = DType.Float32
  ): NDArray = {
    val (width, height) = (resizedImage.getWidth, resizedImage.getHeight)
    val pixels = resizedImage.getRGB(0, 0, width, height, null, 0, width)
    val planes = new Array[Float](3 * pixels.length)
    for (plane <- 0 until 3; pixel <- pixels.indices) {
      planes(plane * pixels.length + pixel) = ((pixels(pixel) >> (16 - 8 * plane)) & 0xff).toFloat
    }
    NDArray.filled(inputImageShape, null, dType)(_.set(planes))
  }

  def loadImageFromFile(inputImagePath: String): BufferedImage =
    try readImage(new File(inputImagePath))
    catch {
      case cause: IOException =>
        throw new javax.imageio.IIOException(s"$inputImagePath: ${cause.getMessage}", cause)
    }

  def loadInputBatch(inputImagePaths: List[String]): Elements[BufferedImage] =
    inputImagePaths.map(loadImageFromFile)

  // ImageIO.read would give null for an unknown format, and allocate whatever a header claims.
  private def readImage(file: File): BufferedImage = {
    val stream = new FileImageInputStream(file)
    try {
      val readers = ImageIO.getImageReaders(stream)
      if (!readers.hasNext) throw new IOException("it is not an image in a known format")
      val reader = readers.next()
      try {
        reader.setInput(stream, true, true)
        val pixels = reader.getWidth(0).toLong * reader.getHeight(0)
        if (pixels > MaxPixels)
          throw new IOException(s"it has $pixels pixels, and the limit is $MaxPixels")
        reader.read(0)
      } finally reader.dispose()
    } finally stream.close()
  }

  private def ofImages(descriptors: IndexedSeq[DataDesc]): IndexedSeq[DataDesc] = {
    require(descriptors.nonEmpty, "There must be at least one input descriptor")
    require(descriptors.head.layout == Layout.NCHW, s"${descriptors.head} must have layout NCHW")
    descriptors
  }
}
