package org.apache.mxnet.spark.ml

import scala.annotation.varargs

import org.apache.hadoop.fs.Path
import org.apache.spark.ml.Estimator
import org.apache.spark.ml.param._
import org.apache.spark.ml.util.{Identifiable, MLReadable, MLReader, MLWritable, MLWriter}
import org.apache.spark.rdd.RDD
import org.apache.spark.sql.types.{BooleanType, StructType}
import org.apache.spark.sql.{Dataset, functions}

import org.apache.mxnet.infer.ImageTransform
import org.apache.mxnet.optimizer.SGD
import org.apache.mxnet.spark.scoring.ModelContent
import org.apache.mxnet.spark.training.{CheckpointRoot, Recipe, SourceRow, Trainer}
import org.apache.mxnet.spark.{HadoopFiles, Sessions}
import org.apache.mxnet.{EvalMetric, Initializer, Optimizer, ResourceScope, Symbol, Xavier}

/**
 * Trains a symbol whose outputs are loss layers, and gives a [[GarretModel]].
 *
 * By default column `features` feeds `data` or else the first argument, and column `label` the argument
 * whose name ends in `label`. The model writes columns `output` and `prediction`.
 */
final class GarretEstimator(override val uid: String)
    extends Estimator[GarretModel]
    with ScoringParams
    with MLWritable {
  def this() = this(Identifiable.randomUID("garretEstimator"))

  private def positive(name: String, doc: String) =
    new IntParam(this, name, doc, ParamValidators.gt[Int](0))

  val graph = new Param[String](this, "graph", "the symbol's JSON")
  val labels = new MappingsParam(this, "labels", "the columns that only training reads")
  val optimizer = new ObjectParam[Optimizer](this, "optimizer", "how a step changes the weights")
  val initializer = new ObjectParam[Initializer](this, "initializer", "gives the first weights")
  val metric = new ObjectParam[EvalMetric](this, "metric", "what each epoch's report measures")
  val epochs: IntParam = positive("epochs", "the passes over the rows")
  val batchSize: IntParam = positive("batchSize", "the rows of one step of one worker")
  val numWorkers: IntParam = positive("numWorkers", "the tasks of a round; by default, the slots")
  val stepsPerRound: IntParam = positive("stepsPerRound", "a worker's steps between averagings")
  val chunkSize: IntParam = positive("chunkSize", "the most values that are averaged as one piece")
  val seed = new LongParam(this, "seed", "decides the first weights, the order of rows and dropout")
  val shuffle = new BooleanParam(this, "shuffle", "whether rows are mixed, anew in each epoch")
  val fixedParams = new StringArrayParam(this, "fixedParams", "parameters that are not learnt")
  val checkpointDir = new Param[String](this, "checkpointDir", "where to save, and resume from")

  val validationIndicatorCol = new Param[String](
    this,
    "validationIndicatorCol",
    "a boolean column that is true for rows to validate on rather than learn from"
  )

  setDefault(
    predictionCol -> "prediction",
    optimizer -> new SGD(momentum = 0.9f),
    initializer -> new Xavier(factorType = "in", magnitude = 2.34f),
    epochs -> 10,
    batchSize -> 64,
    stepsPerRound -> Recipe.DefaultStepsPerRound,
    chunkSize -> Recipe.DefaultChunkSize,
    seed -> 0L,
    shuffle -> true,
    fixedParams -> Array.empty[String]
  )

  private var initialModel: Option[ModelContent] = None

  def setSymbol(symbol: Symbol): GarretEstimator = set(graph, symbol.toJson)
  def setOptimizer(value: Optimizer): GarretEstimator = set(optimizer, value)
  def setInitializer(value: Initializer): GarretEstimator = set(initializer, value)
  def setMetric(value: EvalMetric): GarretEstimator = set(metric, value)
  def setEpochs(value: Int): GarretEstimator = set(epochs, value)
  def setBatchSize(rows: Int): GarretEstimator = set(batchSize, rows)
  def setNumWorkers(value: Int): GarretEstimator = set(numWorkers, value)
  def setStepsPerRound(value: Int): GarretEstimator = set(stepsPerRound, value)
  def setChunkSize(values: Int): GarretEstimator = set(chunkSize, values)
  def setSeed(value: Long): GarretEstimator = set(seed, value)
  def setShuffle(value: Boolean): GarretEstimator = set(shuffle, value)
  def setCheckpointDir(path: String): GarretEstimator = set(checkpointDir, path)
  def setValidationIndicatorCol(name: String): GarretEstimator = set(validationIndicatorCol, name)
  @varargs def setFixedParams(names: String*): GarretEstimator = set(fixedParams, names.toArray)

  /** Starts from those weights of `model` that the graph has. The initializer gives new layers theirs. */
  def setInitialModel(model: GarretModel): GarretEstimator = {
    initialModel = Some(model.content)
    this
  }

  /** Feeds `data`, or else the first argument. `shape` is that of one row, and is optional. */
  @varargs def setInputCol(column: String, shape: Int*): GarretEstimator =
    set(inputs, Vector(Mapping(column, None, shape.toVector)))

  /** Feeds one of several inputs. */
  @varargs def addInput(column: String, input: String, shape: Int*): GarretEstimator =
    append(inputs, Mapping(column, Some(input), shape.toVector))

  /** Feeds the argument whose name ends in `label`. */
  @varargs def setLabelCol(column: String, shape: Int*): GarretEstimator =
    set(labels, Vector(Mapping(column, None, shape.toVector)))

  /** Feeds a label of any name, or one of several. */
  @varargs def addLabel(column: String, label: String, shape: Int*): GarretEstimator =
    append(labels, Mapping(column, Some(label), shape.toVector))

  // These pass on to the model. With `handleInvalid` as "null", training skips bad rows.

  def setOutputCol(column: String): GarretEstimator =
    set(outputs, Vector(Mapping(column, None, Vector.empty)))

  /** The metric is given the graph's outputs that are added here, or else all of them. */
  def addOutput(output: String, column: String): GarretEstimator =
    append(outputs, Mapping(column, Some(output), Vector.empty))

  def setOutputType(value: String): GarretEstimator = set(outputType, value)
  def setPredictionCol(value: String): GarretEstimator = set(predictionCol, value)
  def setHandleInvalid(value: String): GarretEstimator = set(handleInvalid, value)
  def setClampIds(value: Boolean): GarretEstimator = set(clampIds, value)

  /** For the fitted model. Training is in float32. */
  def setPrecision(value: String): GarretEstimator = set(precision, value)
  def setImageTransform(value: ImageTransform): GarretEstimator =
    set(imageTransform, value.toString)
  def setImageTransform(text: String): GarretEstimator = set(imageTransform, text)
  @varargs def setImageMean(levels: Double*): GarretEstimator = set(imageMean, levels.toArray)
  @varargs def setImageStd(levels: Double*): GarretEstimator = set(imageStd, levels.toArray)
  def setImageLayout(value: String): GarretEstimator = set(imageLayout, value)
  def setImageChannels(value: String): GarretEstimator = set(imageChannels, value)
  def setImageResize(value: String): GarretEstimator = set(imageResize, value)

  override def transformSchema(schema: StructType): StructType = scoredSchema(schema)

  override def fit(dataset: Dataset[_]): GarretModel = {
    val context = Sessions.classic(dataset.sparkSession).sparkContext
    val schema = dataset.schema
    transformSchema(schema)
    def slots = Trainer.slots(context.defaultParallelism, context.getConf)
    val recipe = recipeFor(get(numWorkers).getOrElse(slots))
    val columns = (recipe.inputs ++ recipe.labels).map { feed =>
      Columns.named(schema(Columns.numbers(schema, feed.column)).name)
    }
    val isHeldOut = get(validationIndicatorCol).fold(functions.lit(false)) { name =>
      val kind = schema(Columns.place(schema, name)).dataType
      require(kind == BooleanType, s"Column '$name' must be boolean, not ${kind.simpleString}")
      Columns.named(name).eqNullSafe(true)
    }
    // One reading gives both kinds of rows, since a second might divide them otherwise.
    def rowsOf(source: Dataset[_]): RDD[SourceRow] = source.select(columns :+ isHeldOut: _*).rdd
      .map(row => SourceRow(row.toSeq.init, row.getBoolean(row.length - 1)))
    val root = get(checkpointDir).map { path =>
      val files = HadoopFiles(dataset.sparkSession)
      new CheckpointRoot(files, new Path(path), () => rowsOf(dataset.filter(!isHeldOut)))
    }
    val trained = Trainer.train(recipe.copy(checkpointRoot = root), rowsOf(dataset))
    val model = copyValues(new GarretModel(uid, trained.content, trained.history)).setParent(this)
    val fed = trained.inputs.map(feed => Mapping(feed.column, Some(feed.variable), feed.shape.get))
    model.set(model.inputs, fed).setPredictionCol($(predictionCol))
  }

  override def copy(extra: ParamMap): GarretEstimator = {
    val twin = copyValues(new GarretEstimator(uid), extra)
    twin.initialModel = initialModel
    twin
  }

  override def write: MLWriter = new SavedStage.Writer(this, initialModel)

  private def recipeFor(workers: Int): Recipe = {
    require(isSet(graph), "There is nothing to train. Call setSymbol.")
    val arguments = ResourceScope.using()(Symbol.loadJson($(graph)).listArguments())
    val named = $(inputs).flatMap(_.name)
    val (labelNames, others) =
      arguments.partition(name => name.endsWith("label") && !named.contains(name))
    val usualLabel = labelNames.take(1).map(_ => Mapping("label", None, Vector.empty)).toVector
    val labelFeeds = feedsOf(get(labels).getOrElse(usualLabel), labelNames)
    val unfed = labelNames.diff(labelFeeds.map(_.variable))
    require(unfed.isEmpty, s"No column feeds ${unfed.mkString(", ")}. Call addLabel.")
    Recipe(
      $(graph),
      feedsOf($(inputs), if (others.contains("data")) List("data") else others.take(1)),
      labelFeeds,
      $(optimizer),
      $(initializer),
      $(epochs),
      $(batchSize),
      workers,
      $(stepsPerRound),
      $(seed),
      $(shuffle),
      skipsBadRows = $(handleInvalid) == "null",
      clampsIds = $(clampIds),
      validates = isSet(validationIndicatorCol),
      get(metric),
      $(outputs).flatMap(_.name),
      initialModel,
      $(fixedParams).toSet,
      chunkSize = $(chunkSize)
    )
  }
}

object GarretEstimator extends MLReadable[GarretEstimator] {
  override def read: MLReader[GarretEstimator] =
    new SavedStage.Reader(classOf[GarretEstimator])({ (uid, content) =>
      val estimator = new GarretEstimator(uid)
      estimator.initialModel = content
      estimator
    })

  override def load(path: String): GarretEstimator = read.load(path)
}
