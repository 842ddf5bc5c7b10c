package org.apache.mxnet.spark.ml

import com.fasterxml.jackson.databind.ObjectMapper
import org.apache.spark.ml.linalg.SQLDataTypes
import org.apache.spark.ml.param._
import org.apache.spark.sql.types.{ArrayType, DataType, DoubleType, FloatType, StructType}

import org.apache.mxnet.JavaCollections._
import org.apache.mxnet.infer.ImageTransform
import org.apache.mxnet.spark.rows.{Feed, Pixels}
import org.apache.mxnet.spark.scoring.OutputColumn

/**
 * A column, and the input or output of a graph that it stands for.
 *
 * @param name None for the graph's only input, or its first output
 * @param shape that of one row, or empty to take rows as they come
 */
@SerialVersionUID(1L)
final case class Mapping(column: String, name: Option[String], shape: Vector[Int]) {
  require(column != null && !name.contains(null), "A column or a name is null")
  require(
    shape.forall(_ > 0) && shape.map(BigInt(_)).product.isValidInt,
    s"The shape of a row of '$column' must be positive and below 2^31 values: ${Feed.text(shape)}"
  )
}

/** A list of mappings, saved as JSON. */
final class MappingsParam private[ml] (owner: Params, name: String, doc: String)
    extends Param[Vector[Mapping]](owner, name, doc) {
  override def jsonEncode(mappings: Vector[Mapping]): String = {
    val list = new ObjectMapper().createArrayNode()
    for (mapping <- mappings) {
      val entry = list.addObject().put("column", mapping.column)
      mapping.name.foreach(entry.put("name", _))
      mapping.shape.foldLeft(entry.putArray("shape"))(_.add(_))
    }
    list.toString
  }

  override def jsonDecode(json: String): Vector[Mapping] =
    new ObjectMapper().readTree(json).asScala.toVector.map { entry =>
      val shape = entry.path("shape").asScala.toVector.map(_.asInt)
      Mapping(entry.path("column").textValue, Option(entry.path("name").textValue), shape)
    }
}

/**
 * What [[GarretModel]] and [[GarretEstimator]] share: how columns meet the graph.
 *
 * The setters are in those classes, so that Java can chain them.
 */
trait ScoringParams extends Params {
  final val inputs = new MappingsParam(this, "inputs", "the columns that feed the graph")
  final val outputs = new MappingsParam(this, "outputs", "the columns that its outputs fill")

  final val outputType: Param[String] =
    choice("outputType", "the type of output columns; an array holds floats", "vector", "array")

  final val predictionCol = new Param[String](
    this,
    "predictionCol",
    "a column for the first output's only value, or the place of its largest; empty for none"
  )

  final val handleInvalid: Param[String] =
    choice("handleInvalid", "whether a bad row fails the job or gives a null", "error", "null")

  final val clampIds = new BooleanParam(
    this,
    "clampIds",
    "whether an id past an embedding table stands for its last row, rather than making a bad row"
  )

  final val precision: Param[String] =
    choice(
      "precision",
      "how layers multiply; by default the executor's MXNET_PRECISION",
      "f32",
      "bf16"
    )

  final val scoringBatchSize = new IntParam(
    this,
    "scoringBatchSize",
    "the rows scored at once; by default 64, and fewer if they are large",
    ParamValidators.gt[Int](0)
  )

  final val imageTransform = new Param[String](
    this,
    "imageTransform",
    "the text of an ImageTransform, in place of the other image params",
    (text: String) => ImageTransform.parse(text) != null
  )

  final val imageMean = new DoubleArrayParam(this, "imageMean", "taken from levels of 0 to 255")

  final val imageStd = new DoubleArrayParam(
    this,
    "imageStd",
    "what levels are then divided by",
    (values: Array[Double]) => values.forall(_ > 0)
  )

  final val imageLayout: Param[String] = choice("imageLayout", "an image's axes", "CHW", "HWC")
  final val imageChannels: Param[String] = choice("imageChannels", "their order", "RGB", "BGR")

  final val imageResize: Param[String] =
    choice("imageResize", "how an image gets the input's proportions", "crop", "stretch")

  setDefault(
    inputs -> Vector(Mapping("features", None, Vector.empty)),
    outputs -> Vector(Mapping("output", None, Vector.empty)),
    outputType -> "vector",
    predictionCol -> "",
    handleInvalid -> "error",
    clampIds -> false,
    imageMean -> Array(0.0),
    imageStd -> Array(1.0),
    imageLayout -> "CHW",
    imageChannels -> "RGB",
    imageResize -> "crop"
  )

  private def choice(name: String, doc: String, allowed: String*): Param[String] =
    new Param[String](
      this,
      name,
      s"$doc (${allowed.mkString(" or ")})",
      (value: String) => allowed.contains(value)
    )

  private[ml] final def append(param: MappingsParam, mapping: Mapping): this.type =
    set(param, get(param).getOrElse(Vector.empty) :+ mapping)

  private def pixels: Pixels = get(imageTransform) match {
    case Some(text) =>
      val others = List[Param[_]](imageMean, imageStd, imageLayout, imageChannels, imageResize)
        .filter(isSet).map(_.name)
      require(
        others.isEmpty,
        s"The imageTransform says all about a picture. Move ${others.mkString(" and ")} into it."
      )
      Pixels.Transformed(ImageTransform.parse(text))
    case None =>
      Pixels.Fitted(
        $(imageMean).toVector,
        $(imageStd).toVector,
        isPlanar = $(imageLayout) == "CHW",
        isRgb = $(imageChannels) == "RGB",
        crops = $(imageResize) == "crop"
      )
  }

  /** @param open the variables that a column may feed */
  private[ml] final def feedsOf(mappings: Vector[Mapping], open: Seq[String]): Vector[Feed] = {
    val feeds = mappings.map { mapping =>
      val variable = mapping.name.getOrElse {
        require(
          open.length == 1,
          s"Name the input that column '${mapping.column}' feeds, among: ${open.mkString(", ")}"
        )
        open.head
      }
      Feed(mapping.column, variable, Some(mapping.shape).filter(_.nonEmpty), pixels)
    }
    val repeated = feeds.map(_.variable).diff(feeds.map(_.variable).distinct)
    require(repeated.isEmpty, s"More than one column feeds ${repeated.mkString(", ")}")
    feeds
  }

  /** @param place finds an output among those that the model will compute */
  private[ml] final def outputColumns(place: Mapping => Int): Vector[OutputColumn] = {
    require($(outputs).nonEmpty, "There must be at least one output column")
    val form = if ($(outputType) == "vector") OutputColumn.AsVector else OutputColumn.AsArray
    val prediction = Some($(predictionCol)).filter(_.nonEmpty).map {
      OutputColumn(_, place($(outputs).head), OutputColumn.AsPrediction)
    }
    $(outputs).map(mapping => OutputColumn(mapping.column, place(mapping), form)) ++ prediction
  }

  private[ml] final def typeOf(column: OutputColumn): DataType = column.form match {
    case OutputColumn.AsVector => SQLDataTypes.VectorType
    case OutputColumn.AsArray => ArrayType(FloatType, containsNull = false)
    case OutputColumn.AsPrediction => DoubleType
  }

  private[ml] final def scoredSchema(schema: StructType): StructType = {
    for (mapping <- $(inputs)) Columns.numbers(schema, mapping.column)
    outputColumns(_ => 0).foldLeft(schema) { (sofar, added) =>
      require(
        !sofar.fieldNames.exists(Columns.isSame(_, added.column)),
        s"Column '${added.column}' already exists"
      )
      sofar.add(added.column, typeOf(added))
    }
  }
}
