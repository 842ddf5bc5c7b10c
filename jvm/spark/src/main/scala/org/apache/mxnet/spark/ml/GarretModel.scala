package org.apache.mxnet.spark.ml

import scala.annotation.varargs

import org.apache.hadoop.fs.Path
import org.apache.spark.SparkContext
import org.apache.spark.ml.Model
import org.apache.spark.ml.param.ParamMap
import org.apache.spark.ml.util.{Identifiable, MLReadable, MLReader, MLWritable, MLWriter}
import org.apache.spark.sql.types.StructType
import org.apache.spark.sql.{DataFrame, Dataset, SparkSession, functions}

import org.apache.mxnet.infer.{ImageTransform, ModelFile}
import org.apache.mxnet.spark.scoring.{ModelContent, NamedFile, ScoringColumn, ScoringJob}
import org.apache.mxnet.spark.{HadoopFiles, Sessions}
import org.apache.mxnet.{BadModelError, NDArray, Symbol}

/**
 * Scores a DataFrame with a checkpoint. By default it feeds column `features` to the graph's only
 * input, and writes its first output to column `output`.
 *
 * @param history a report of each epoch, if [[GarretEstimator]] has just trained this model
 */
final class GarretModel private[spark] (
    override val uid: String,
    private[spark] val content: ModelContent,
    val history: Vector[EpochReport]
) extends Model[GarretModel]
    with ScoringParams
    with MLWritable {

  /** Feeds the graph's only input from `column`. `shape` is that of one row, and is optional. */
  @varargs def setInputCol(column: String, shape: Int*): GarretModel =
    set(inputs, Vector(Mapping(column, None, shape.toVector)))

  /** Feeds one of several inputs. */
  @varargs def addInput(column: String, input: String, shape: Int*): GarretModel =
    append(inputs, Mapping(column, Some(input), shape.toVector))

  /** Writes the graph's first output to `column`. */
  def setOutputCol(column: String): GarretModel =
    set(outputs, Vector(Mapping(column, None, Vector.empty)))

  /** Writes any output or node, an inner one too, to `column`. */
  def addOutput(output: String, column: String): GarretModel =
    append(outputs, Mapping(column, Some(output), Vector.empty))

  def setOutputType(value: String): GarretModel = set(outputType, value)
  def setPredictionCol(value: String): GarretModel = set(predictionCol, value)
  def setHandleInvalid(value: String): GarretModel = set(handleInvalid, value)
  def setClampIds(value: Boolean): GarretModel = set(clampIds, value)
  def setPrecision(value: String): GarretModel = set(precision, value)
  def setBatchSize(rows: Int): GarretModel = set(scoringBatchSize, rows)
  def setImageTransform(value: ImageTransform): GarretModel = set(imageTransform, value.toString)
  def setImageTransform(text: String): GarretModel = set(imageTransform, text)
  @varargs def setImageMean(levels: Double*): GarretModel = set(imageMean, levels.toArray)
  @varargs def setImageStd(levels: Double*): GarretModel = set(imageStd, levels.toArray)
  def setImageLayout(value: String): GarretModel = set(imageLayout, value)
  def setImageChannels(value: String): GarretModel = set(imageChannels, value)
  def setImageResize(value: String): GarretModel = set(imageResize, value)

  /** The graph and its weights, for use outside Spark. The caller owns the result. */
  def modelFile(): ModelFile = content.open(identity)

  override def transformSchema(schema: StructType): StructType = scoredSchema(schema)

  override def transform(dataset: Dataset[_]): DataFrame = {
    val session = Sessions.classic(dataset.sparkSession)
    val added = StructType(transformSchema(dataset.schema).drop(dataset.schema.length))
    val job = plan(session.sparkContext)
    val fed = job.feeds.map(feed => Columns.named(feed.column))
    dataset.select(functions.col("*"), ScoringColumn(session, job, fed, added))
  }

  /**
   * Registers a SQL function that takes the inputs in their order (a struct, past five). It
   * returns the only new column, or else a struct of all. It scores a row at a time.
   */
  def registerFunction(spark: SparkSession, name: String): Unit = {
    val job = plan(Sessions.classic(spark).sparkContext)
    SqlFunction.register(spark, name, job, job.columns.map(typeOf))
  }

  override def copy(extra: ParamMap): GarretModel =
    copyValues(new GarretModel(uid, content, history), extra).setParent(parent)

  override def write: MLWriter = new SavedStage.Writer(this, Some(content))

  private def plan(context: SparkContext): ScoringJob = {
    val graph = content.graph
    def nameOf(mapping: Mapping) = mapping.name.getOrElse(graph.outputs.head)
    val wanted = $(outputs).map(nameOf).distinct
    val needed = content.inputsOf(wanted, $(inputs).flatMap(_.name))
    val feeds = feedsOf($(inputs), needed).filter(feed => needed.contains(feed.variable)).map {
      feed =>
        feed.copy(
          shape = feed.shape.orElse(graph.rowShapes.get(feed.variable)),
          isWide = graph.wideInputs(feed.variable),
          isCsr = graph.csrInputs(feed.variable)
        )
    }
    new ScoringJob(
      content.broadcast(context),
      content.key,
      feeds,
      graph.widths,
      wanted,
      outputColumns(mapping => wanted.indexOf(nameOf(mapping))),
      get(scoringBatchSize),
      givesNullForBadRows = $(handleInvalid) == "null",
      clampsIds = $(clampIds),
      precision = get(precision)
    )
  }
}

/** A path may be on any file system that Hadoop knows. Only the driver reads it, and at once. */
object GarretModel extends MLReadable[GarretModel] {

  /** Reads `<prefix>-symbol.json` and the latest `<prefix>-<epoch>.params`. */
  def fromPrefix(prefix: String): GarretModel =
    fromFiles(ModelContent.filesOfPrefix(_, prefix, None))

  def fromPrefix(prefix: String, epoch: Int): GarretModel =
    fromFiles(ModelContent.filesOfPrefix(_, prefix, Some(epoch)))

  /** Reads an ONNX file, a graph and a weight file in either order, or one folder, .tar.gz or .zip. */
  @varargs def fromPaths(paths: String*): GarretModel =
    fromFiles(ModelContent.filesAmong(_, paths))

  /** Takes the content of an ONNX file, of a graph and a weight file in either order, or of one archive. */
  @varargs def fromBytes(contents: Array[Byte]*): GarretModel =
    of("the bytes", ModelContent.unnamed(contents.map(_.clone)))

  /** Copies a graph, and its arguments and auxiliary states. */
  def fromSymbol(symbol: Symbol, weights: Map[String, NDArray]): GarretModel =
    of("the symbol", ModelContent.of(symbol, weights))

  override def read: MLReader[GarretModel] =
    new SavedStage.Reader(classOf[GarretModel])((uid, content) =>
      new GarretModel(uid, content.get, Vector.empty)
    )

  override def load(path: String): GarretModel = read.load(path)

  private def fromFiles(find: HadoopFiles => Seq[Path]): GarretModel = {
    val files = HadoopFiles(SparkSession.active)
    val paths = find(files)
    val read = paths.map(path => new NamedFile(path.getName, files.read(path)))
    of(paths.mkString(" and "), new ModelContent(read.toArray))
  }

  private def of(source: String, content: ModelContent): GarretModel = {
    try content.graph
    catch {
      case cause: BadModelError =>
        throw new BadModelError(s"Cannot load $source: ${cause.getMessage}")
    }
    new GarretModel(Identifiable.randomUID("garret"), content, Vector.empty)
  }
}
