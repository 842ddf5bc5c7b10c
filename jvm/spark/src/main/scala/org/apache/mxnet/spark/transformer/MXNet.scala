package org.apache.mxnet.spark.transformer

import org.apache.spark.SparkContext
import org.apache.spark.ml.linalg.{Vector => NewVector}
import org.apache.spark.ml.param.ParamMap
import org.apache.spark.ml.util.{Identifiable, MLReadable, MLReader, MLWritable, MLWriter}
import org.apache.spark.ml.{PredictionModel, Predictor}
import org.apache.spark.mllib.linalg.{Vector, Vectors}
import org.apache.spark.mllib.regression.LabeledPoint
import org.apache.spark.sql.types.{DoubleType, StructType}
import org.apache.spark.sql.{DataFrame, Dataset}

import org.apache.mxnet.spark.ml.{Columns, GarretModel, SavedStage}
import org.apache.mxnet.spark.scoring.OutputColumn
import org.apache.mxnet.spark.{HadoopFiles, MXNetModel, Sessions, MXNet => RddTrainer}
import org.apache.mxnet.{Context, Model, ResourceScope, Shape, Symbol}

/** MXNet's pipeline stage. The features may be vectors of `mllib` or of `ml`. */
class MXNet private (override val uid: String, trainer: RddTrainer)
    extends Predictor[Vector, MXNet, MXNetModelWrap] {
  def this() = this(Identifiable.randomUID("mxnet"), new RddTrainer)

  override def train(dataset: Dataset[_]): MXNetModelWrap = {
    val context = Sessions.classic(dataset.sparkSession).sparkContext
    val columns =
      dataset.select(Columns.named($(labelCol)).cast(DoubleType), Columns.named($(featuresCol)))
    val points = columns.rdd.map { row =>
      require(!row.anyNull, "A label or a vector of features is null")
      row.get(1) match {
        case features: NewVector => LabeledPoint(row.getDouble(0), Vectors.fromML(features))
        case features: Vector => LabeledPoint(row.getDouble(0), features)
        case other => throw new IllegalArgumentException(s"Features must be a vector, not $other")
      }
    }
    new MXNetModelWrap(context, trainer.fit(points), uid)
  }

  override def transformSchema(schema: StructType): StructType = {
    Columns.numbers(schema, $(featuresCol))
    schema.add($(predictionCol), DoubleType)
  }

  override def copy(extra: ParamMap): MXNet = copyValues(new MXNet(uid, trainer.duplicate), extra)

  def setBatchSize(batchSize: Int): this.type = pass(_.setBatchSize(batchSize))
  def setNumEpoch(numEpoch: Int): this.type = pass(_.setNumEpoch(numEpoch))
  def setDimension(dimension: Shape): this.type = pass(_.setDimension(dimension))
  def setNetwork(network: Symbol): this.type = pass(_.setNetwork(network))
  def setContext(ctx: Array[Context]): this.type = pass(_.setContext(ctx))
  def setNumWorker(numWorker: Int): this.type = pass(_.setNumWorker(numWorker))
  def setNumServer(numServer: Int): this.type = pass(_.setNumServer(numServer))
  def setDataName(name: String): this.type = pass(_.setDataName(name))
  def setLabelName(name: String): this.type = pass(_.setLabelName(name))
  def setTimeout(timeout: Int): this.type = pass(_.setTimeout(timeout))
  def setExecutorJars(jars: String): this.type = pass(_.setExecutorJars(jars))
  def setJava(java: String): this.type = pass(_.setJava(java))

  private def pass(setting: RddTrainer => Any): this.type = {
    setting(trainer)
    this
  }
}

/** Predicts a model's only output value, or else the place of its largest. */
class MXNetModelWrap(sc: SparkContext, private val mxNet: MXNetModel, uuid: String)
    extends PredictionModel[Vector, MXNetModelWrap]
    with Serializable
    with MLWritable {
  // Lazy, because the parents' constructors read it.
  override lazy val uid: String = uuid

  @transient private lazy val scorer = ResourceScope.using() {
    val (symbol, arguments, auxiliary) = Model.deserialize(mxNet.serializedModel)
    GarretModel.fromSymbol(symbol, arguments ++ auxiliary)
  }

  override def predict(features: Vector): Double = ResourceScope.using() {
    OutputColumn.prediction(mxNet.predict(features).head.get.toFloat64Array)
  }

  override def transformSchema(schema: StructType): StructType = {
    Columns.numbers(schema, $(featuresCol))
    if ($(predictionCol).isEmpty) schema else schema.add($(predictionCol), DoubleType)
  }

  override def transform(dataset: Dataset[_]): DataFrame = {
    val scores = Identifiable.randomUID("scores")
    scorer.copy(ParamMap.empty)
      .addInput($(featuresCol), mxNet.dataName, mxNet.dimension.toVector: _*)
      .setOutputCol(scores)
      .setPredictionCol($(predictionCol))
      .transform(dataset)
      .drop(scores)
  }

  override def copy(extra: ParamMap): MXNetModelWrap =
    copyValues(new MXNetModelWrap(null, mxNet, uid), extra).setParent(parent)

  /** Writes what `MXNetModel.load` reads, and the metadata that a `PipelineModel` needs. */
  override def write: MLWriter = new SavedStage.Writer(this, None) {
    override protected def saveImpl(path: String): Unit = {
      mxNet.saveTo(HadoopFiles(sparkSession), path)
      super.saveImpl(path)
    }
  }

  /** Reads the bare model. The companion of this class reads the whole stage. */
  object MXNetModelWrap extends MLReadable[MXNetModel] {
    override def read: MLReader[MXNetModel] = new MLReader[MXNetModel] {
      override def load(path: String): MXNetModel =
        MXNetModel.loadFrom(HadoopFiles(sparkSession), path)
    }

    override def load(path: String): MXNetModel = read.load(path)
  }
}

object MXNetModelWrap extends MLReadable[MXNetModelWrap] {
  override def read: MLReader[MXNetModelWrap] = new MLReader[MXNetModelWrap] {
    override def load(path: String): MXNetModelWrap =
      SavedStage.load(sparkSession, path, classOf[MXNetModelWrap]) { (uid, _) =>
        new MXNetModelWrap(sc, MXNetModel.loadFrom(HadoopFiles(sparkSession), path), uid)
      }
  }

  override def load(path: String): MXNetModelWrap = read.load(path)
}
