package org.apache.mxnet.infer

import java.awt.image.BufferedImage
import javax.imageio.IIOException

import org.apache.mxnet.CrossVersion.Elements
import org.apache.mxnet.DType.DType
import org.apache.mxnet._

/**
 * Classifies images with a model of layout NCHW or NHWC. Without a transform, each image is
 * stretched to the model's size, and becomes R, G and B of 0 to 255, or grey for one channel.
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
  protected[infer] val channel: Int = inputShape(inputLayout.indexOf('C'))
  protected[infer] val height: Int = inputShape(inputLayout.indexOf('H'))
  protected[infer] val width: Int = inputShape(inputLayout.indexOf('W'))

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

  /** Classifies what `transform` makes of the pictures, in this model's layout. */
  def classifyPictures(
      pictures: Elements[Picture],
      transform: ImageTransform,
      topK: Option[Int] = None
  ): IndexedSeq[IndexedSeq[(String, Float)]] =
    withPictures(pictures.toVector, transform)(batch =>
      classifyWithNDArray(Vector(batch.array), topK)
    )

  /** `transform`, for this model's number of channels. */
  private[infer] def inOwnColours(transform: ImageTransform): ImageTransform =
    if (channel == 1) transform.channels("grey") else transform

  private lazy val unchanged = inOwnColours(ImageTransform.original())

  private[infer] def withPictures[A](pictures: Seq[Picture], transform: ImageTransform)(
      use: PictureBatch => IndexedSeq[A]
  ): IndexedSeq[A] = ResourceScope.using() {
    if (pictures.isEmpty) Vector.empty else use(transform.layout(inputLayout).batch(pictures: _*))
  }

  /** MXNet's results rest on which pixels Java2D picks, so it does the stretching here. */
  private[infer] def withBatch[A](images: Elements[BufferedImage], dtype: DType)(
      use: IndexedSeq[NDArray] => IndexedSeq[A]
  ): IndexedSeq[A] = {
    val stretched = images.toVector.map(ImageClassifier.reshapeImage(_, width, height))
    withPictures(stretched.map(Picture.of(_)), unchanged)(batch =>
      use(Vector(batch.array.asType(dtype)))
    )
  }
}

object ImageClassifier {

  /** Stretches an image, without smoothing, onto black. */
  def reshapeImage(img: BufferedImage, newWidth: Int, newHeight: Int): BufferedImage = {
    require(img != null, "The image is null")
    val resized = new BufferedImage(newWidth, newHeight, BufferedImage.TYPE_INT_RGB)
    val graphics = resized.createGraphics()
    try graphics.drawImage(StoredColours.inRgb(img), 0, 0, newWidth, newHeight, null)
    finally graphics.dispose()
    resized
  }

  /**
   * The R, G and B planes, from 0 to 255, in a shape with three values for each pixel. A shape with
   * one gets the grey levels.
   */
  def bufferedImageToPixels(
      resizedImage: BufferedImage,
      inputImageShape: Shape,
      dType: DType = DType.Float32
  ): NDArray = {
    val isGrey = inputImageShape.product == resizedImage.getWidth * resizedImage.getHeight
    val transform = ImageTransform.original().channels(if (isGrey) "grey" else "rgb")
    val planes = ResourceScope.using()(transform(resizedImage).toArray)
    NDArray.filled(inputImageShape, null, dType)(_.set(planes))
  }

  /** Decodes a picture as `Image.imRead` does: upright, in RGB and without its alpha. */
  def loadImageFromFile(inputImagePath: String): BufferedImage =
    try ResourceScope.using()(Image.toImage(Image.imRead(inputImagePath)))
    catch {
      case cause: MXNetError if !cause.isInstanceOf[NativeMemoryError] =>
        throw new IIOException(cause.getMessage, cause)
    }

  def loadInputBatch(inputImagePaths: List[String]): Elements[BufferedImage] =
    inputImagePaths.map(loadImageFromFile)

  private def ofImages(descriptors: IndexedSeq[DataDesc]): IndexedSeq[DataDesc] = {
    require(descriptors.nonEmpty, "There must be at least one input descriptor")
    require(
      Set(Layout.NCHW, "NHWC")(descriptors.head.layout),
      s"${descriptors.head} must have layout NCHW or NHWC"
    )
    descriptors
  }
}
