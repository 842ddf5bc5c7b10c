package org.apache.mxnet.module

import java.io.IOException

import scala.annotation.varargs
import scala.collection.mutable.ArrayBuffer

import org.slf4j.LoggerFactory

import org.apache.mxnet.Base.notNull
import org.apache.mxnet._
import org.apache.mxnet.optimizer.SGD

/**
 * A model that can be trained and run.
 *
 * Call `bind`, `initParams` and `initOptimizer` in that order, or `fit`, which calls all three.
 * Repeating one without its force flag does nothing. Use a module from one thread at a time.
 */
abstract class BaseModule {
  import BaseModule.logger

  /** Null if no single symbol describes this module. */
  def getSymbol: Symbol = null

  /** The modules that hold the parameters. None are known in a user's own kind of module. */
  private[module] def innerModules: List[Module] = Nil

  /** What computed the latest outputs. */
  private[module] def outputGroup: Option[DataParallelExecutorGroup] = None

  /** The input behind each of `getInputGrads`. */
  private[module] def gradientInputNames: IndexedSeq[String] = dataShapes.map(_.name)

  def dataNames: IndexedSeq[String]
  def outputNames: IndexedSeq[String]
  def dataShapes: IndexedSeq[DataDesc]

  /** Null if the module was bound without labels. */
  def labelShapes: IndexedSeq[DataDesc]

  /** A length that depends on the data is that of the latest `forward`, and 0 before any. */
  def outputShapes: IndexedSeq[(String, Shape)]

  /**
   * Allocates the arrays for inputs of these shapes. Binding again keeps the parameters.
   *
   * @param sharedModule a module whose parameters and optimizer this one is to use
   * @param gradReq "write", "add" or "null"
   */
  def bind(
      dataShapes: IndexedSeq[DataDesc],
      labelShapes: Option[IndexedSeq[DataDesc]] = None,
      forTraining: Boolean = true,
      inputsNeedGrad: Boolean = false,
      forceRebind: Boolean = false,
      sharedModule: Option[BaseModule] = None,
      gradReq: String = "write"
  ): Unit

  /** Binds without labels, for callers in Java. */
  @varargs def bind(
      forTraining: Boolean,
      inputsNeedGrad: Boolean,
      forceRebind: Boolean,
      dataShape: DataDesc*
  ): Unit = bind(dataShape.toVector, None, forTraining, inputsNeedGrad, forceRebind, None, "write")

  /** The arguments and auxiliary states: the module's own arrays, not copies. */
  def getParams: (Map[String, NDArray], Map[String, NDArray])

  /**
   * Copies parameters from the maps, and runs `initializer` where a map is null. A variable's
   * `__init__` attribute wins over `initializer`.
   *
   * @param allowMissing whether `initializer` also fills what a map or a loaded checkpoint lacks
   */
  def initParams(
      initializer: Initializer = new Uniform(0.01f),
      argParams: Map[String, NDArray] = null,
      auxParams: Map[String, NDArray] = null,
      allowMissing: Boolean = false,
      forceInit: Boolean = false,
      allowExtra: Boolean = false
  ): Unit

  def setParams(
      argParams: Map[String, NDArray],
      auxParams: Map[String, NDArray],
      allowMissing: Boolean = false,
      forceInit: Boolean = true,
      allowExtra: Boolean = false
  ): Unit = initParams(null, argParams, auxParams, allowMissing, forceInit, allowExtra)

  def saveParams(fname: String): Unit = {
    val (argParams, auxParams) = getParams
    Model.saveParams(fname, argParams, auxParams)
  }

  @throws(classOf[IOException])
  def loadParams(fname: String): Unit = {
    val arrays = NDArray.load2Map(fname)
    try {
      val symbols = (getSymbol :: innerModules.map(_.getSymbol)).filter(_ != null)
      val (args, aux) = Model.sortByRole(arrays, symbols)
      for (name <- arrays.keys.map(Model.withoutPrefix) if !args.contains(name)) {
        if (!aux.contains(name)) throw new IOException(
          s"$fname has arrays that this module does not name, such as $name. ${Model.UseExport}"
        )
      }
      setParams(args, aux)
    } finally arrays.values.foreach(_.dispose())
  }

  /** @param resetOptimizer whether to tell the optimizer the parameters' names and the batch size */
  def initOptimizer(
      kvstore: String = "local",
      optimizer: Optimizer = new SGD(),
      resetOptimizer: Boolean = true,
      forceInit: Boolean = false
  ): Unit

  def installMonitor(monitor: Monitor): Unit

  /** Takes the batch's arrays by position. `isTrain` defaults to `bind`'s `forTraining`. */
  def forward(dataBatch: DataBatch, isTrain: Option[Boolean] = None): Unit

  def forward(dataBatch: DataBatch, isTrain: Boolean): Unit = forward(dataBatch, Some(isTrain))

  /** @param outGrads the gradients of the outputs, which losses do not need */
  def backward(outGrads: Array[NDArray] = null): Unit

  def forwardBackward(dataBatch: DataBatch): Unit = {
    forward(dataBatch, Some(true))
    backward()
  }

  /** Takes one step of the optimizer. */
  def update(): Unit

  /** Leaves out the pad rows of the batch that `forward` last took. */
  def updateMetric(evalMetric: EvalMetric, labels: IndexedSeq[NDArray]): Unit

  /** By output, and then by context. The next `forward` overwrites them. */
  def getOutputs(): IndexedSeq[IndexedSeq[NDArray]]

  /** With one context these are the live arrays; with several, new ones. */
  def getOutputsMerged(): IndexedSeq[NDArray]

  /** In the order of the symbol's arguments, and then by context. */
  def getInputGrads(): IndexedSeq[IndexedSeq[NDArray]]
  def getInputGradsMerged(): IndexedSeq[NDArray]

  /** Resets `evalMetric` and updates it with every row but pad rows. Disposes of the batches. */
  def score(
      evalData: DataIter,
      evalMetric: EvalMetric,
      numBatch: Int = Integer.MAX_VALUE,
      batchEndCallback: Option[BatchEndCallback] = None,
      scoreEndCallback: Option[BatchEndCallback] = None,
      reset: Boolean = true,
      epoch: Int = 0
  ): EvalMetric = {
    notNull(evalData, "evalData")
    notNull(evalMetric, "evalMetric").reset()
    if (reset) evalData.reset()
    val count = TrainingLoop.foreach(evalData, numBatch) { (batch, number) =>
      forward(batch, Some(false))
      updateMetric(evalMetric, batch.label)
      batchEndCallback.foreach(_.invoke(epoch, number, evalMetric))
      batch.dispose()
    }
    scoreEndCallback.foreach(_.invoke(epoch, count, evalMetric))
    evalMetric
  }

  /** Copies of the outputs, without the pad rows. */
  def predict(batch: DataBatch): IndexedSeq[NDArray] = {
    forward(batch, Some(false))
    outputGroup.filter(_.padRows > 0) match {
      case Some(padded) => padded.copyRealOutputs()
      case None => TrainingLoop.withoutPad(getOutputsMerged(), batch.fillerRows)
    }
  }

  /** The outputs of each batch, or of the first `numBatch`. Disposes of the batches. */
  def predictEveryBatch(
      evalData: DataIter,
      numBatch: Int = -1,
      reset: Boolean = true
  ): IndexedSeq[IndexedSeq[NDArray]] = {
    notNull(evalData, "evalData")
    if (reset) evalData.reset()
    val results = ArrayBuffer.empty[IndexedSeq[NDArray]]
    Ownership.disposeOnFailure(results.flatten) {
      TrainingLoop.foreach(evalData, numBatch) { (batch, _) =>
        results += predict(batch)
        batch.dispose()
      }
    }
    results.toVector
  }

  /** As `predictEveryBatch`, with each output joined along its batch axis. */
  def predict(evalData: DataIter, numBatch: Int = -1, reset: Boolean = true): IndexedSeq[NDArray] =
    TrainingLoop.concatenate(
      predictEveryBatch(evalData, numBatch, reset),
      outputGroup.toVector.flatMap(_.outputAxes)
    )

  // For Java. Their parameters have other names, so that no call with named arguments is ambiguous.
  def fit(batches: DataIter, epochs: Int, settings: FitParams): Unit =
    fit(batches, None, epochs, settings)

  def fit(batches: DataIter, epochs: Int, settings: FitParams, validation: DataIter): Unit =
    fit(batches, Option(validation), epochs, settings)

  /**
   * Trains from `fitParams`'s first epoch until `numEpoch`, scoring `evalData` after each. It
   * disposes of every batch, and resets `trainData` after each epoch, and before the first only if
   * it has run out.
   */
  def fit(
      trainData: DataIter,
      evalData: Option[DataIter] = None,
      numEpoch: Int = 1,
      fitParams: FitParams = new FitParams
  ): Unit = {
    require(numEpoch > 0, s"numEpoch must be at least 1, not $numEpoch")
    val settings = notNull(fitParams, "fitParams")
    import settings._
    bind(
      Descriptors.dataOf(notNull(trainData, "trainData")),
      Descriptors.labelsOf(trainData),
      forceRebind = forceRebind
    )
    trainData.skipToEpoch(beginEpoch, resets = 1)
    monitor.foreach(installMonitor)
    initParams(initializer, argParams, auxParams, allowMissing, forceInit)
    if (isOptimizerChosen) innerModules.foreach(_.switchOptimizer(optimizer))
    initOptimizer(kvStore, optimizer)
    if (!trainData.hasNext) trainData.reset()

    for (epoch <- beginEpoch until numEpoch) {
      TrainingLoop.epoch(this, trainData, evalMetric, monitor, logger, epoch) { (batch, number) =>
        batchEndCallback.foreach(_.invoke(epoch, number, evalMetric))
        batch.dispose()
      }
      // Gives every context the mean of the auxiliary states.
      val (args, aux) = getParams
      setParams(args, aux)
      epochEndCallback.foreach(_.invoke(epoch, getSymbol, args, aux))
      for (data <- evalData) {
        val metric = validationMetric.getOrElse(evalMetric)
        val result =
          score(data, metric, Int.MaxValue, evalBatchEndCallback, evalEndCallback, true, epoch)
        TrainingLoop.log(logger, epoch, "Validation", result)
      }
      trainData.reset()
    }
  }
}

object BaseModule {
  private val logger = LoggerFactory.getLogger(classOf[BaseModule])
}
