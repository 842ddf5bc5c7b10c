package org.apache.mxnet.spark.rows

import org.apache.spark.ml.image.ImageSchema
import org.apache.spark.sql.Row
import org.apache.spark.sql.types.{DataType, StructType}

import org.apache.mxnet.infer.Picture

/** The struct that Spark's `format("image")` gives. */
private[spark] object ImageStruct {
  def matches(kind: DataType): Boolean = kind match {
    case struct: StructType => fieldsOf(struct) == fieldsOf(ImageSchema.columnSchema)
    case _ => false
  }

  def picture(feed: Feed, image: Row): Picture = {
    if (!matches(image.schema)) throw BadRowException(feed, "holds a struct that is no image")
    if ((1 until image.length).exists(image.isNullAt)) throw BadRowException(feed, "holds a null")
    val (origin, mode) = (ImageSchema.getOrigin(image), ImageSchema.getMode(image))
    if (mode == ImageSchema.ocvTypes(ImageSchema.undefinedImageType))
      throw BadRowException(feed, s"holds no image (Spark could not decode $origin)")
    val channels = ImageSchema.getNChannels(image)
    if (!ImageSchema.ocvTypes.get(s"CV_8UC$channels").contains(mode))
      throw BadRowException(feed, s"holds an image of mode $mode with $channels channels")
    val (height, width) = (ImageSchema.getHeight(image), ImageSchema.getWidth(image))
    Picture.bgr(ImageSchema.getData(image), height, width, channels)
  }

  private def fieldsOf(struct: StructType) = struct.map(field => (field.name, field.dataType))
}
