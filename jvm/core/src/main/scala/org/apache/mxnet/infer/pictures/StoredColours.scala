package org.apache.mxnet.infer

import java.awt.color.ColorSpace
import java.awt.image.BufferedImage

/**
 * Java takes grey and CMYK samples for linear light, and so brightens a stored 60 to 133 on the way
 * to RGB. Models are trained on the stored values, as the native decoder gives them.
 */
private[infer] object StoredColours {

  /** The image itself, or a copy whose `getRGB` and drawing give its stored values. */
  def inRgb(image: BufferedImage): BufferedImage =
    image.getColorModel.getColorSpace.getType match {
      case ColorSpace.TYPE_GRAY => converted(image)((grey, _) => grey(0))
      case ColorSpace.TYPE_CMYK =>
        converted(image)((inks, colour) => (1 - inks(colour)) * (1 - inks(3)))
      case _ => image
    }

  /** @param level red, green or blue by its number, from a pixel's components; all from 0 to 1 */
  private def converted(image: BufferedImage)(level: (
      Array[Float],
      Int
  ) => Float): BufferedImage = {
    val (model, raster, width) = (image.getColorModel, image.getRaster, image.getWidth)
    val copy = new BufferedImage(width, image.getHeight, BufferedImage.TYPE_INT_ARGB)
    val (components, row) = (new Array[Float](model.getNumComponents), new Array[Int](width))
    val pixel = raster.getDataElements(0, 0, null)
    def byte(share: Float) = math.round(255 * math.max(0f, math.min(1f, share)))
    for (y <- 0 until image.getHeight) {
      for (x <- 0 until width) {
        model.getNormalizedComponents(raster.getDataElements(x, y, pixel), components, 0)
        val alpha = if (model.hasAlpha) byte(components(components.length - 1)) else 255
        row(x) = alpha << 24 | byte(level(components, 0)) << 16 | byte(level(components, 1)) << 8 |
          byte(level(components, 2))
      }
      copy.getRaster.setDataElements(0, y, width, 1, row)
    }
    copy
  }
}
