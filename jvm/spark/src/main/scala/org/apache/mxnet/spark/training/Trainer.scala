package org.apache.mxnet.spark.training

import org.apache.spark.broadcast.Broadcast
import org.apache.spark.rdd.RDD
import org.apache.spark.{SparkConf, SparkContext}
import org.slf4j.LoggerFactory

import org.apache.mxnet.spark.JavaObjects
import org.apache.mxnet.spark.ml.EpochReport
import org.apache.mxnet.spark.rows.Feed
import org.apache.mxnet.spark.scoring.ModelContent
import org.apache.mxnet.{Confined, NDArray, Optimizer, ResourceScope, Symbol}

/** @param inputs the recipe's, with their shapes */
private[spark] final case class Trained(
    content: ModelContent,
    inputs: Vector[Feed],
    history: Vector[EpochReport]
)

/**
 * The driver's side of training. In each round it broadcasts the state, every worker takes some
 * steps from there, and the mean of where they end, weighted by their rows, is the next state.
 */
private[spark] object Trainer {
  private val logger = LoggerFactory.getLogger(getClass.getName.stripSuffix("$"))

  /** How many tasks the cluster can run at once. */
  def slots(cores: Int, settings: SparkConf): Int =
    (BigDecimal(cores) / BigDecimal(settings.get("spark.task.cpus", "1").trim)).toInt.max(1)

  def train(recipe: Recipe, rows: RDD[SourceRow]): Trained = {
    require(!recipe.validates || recipe.metric.isDefined, "Validation rows need a metric")
    val blueprint = ResourceScope.using() {
      val symbol = Symbol.loadJson(recipe.graph)
      val typed = Blueprint.typedFeeds(symbol, recipe.inputs ++ recipe.labels)
      Blueprint(symbol, Examples.withShapes(rows, typed, recipe.skipsBadRows), recipe)
    }
    def sharded[A](source: RDD[Example], role: String)(body: Shards => A): A = {
      val shards = Shards(source, recipe)
      try {
        require(!shards.isEmpty, s"There are no rows to $role on")
        body(shards)
      } finally shards.release()
    }
    val examples = Examples(rows, blueprint.feeds, recipe)
    val end = Snapshot.using(examples, isOrdered = !recipe.shuffles) { all =>
      sharded(all.filter(!_.isHeldOut), "train") { training =>
        def run(heldOut: Option[Shards]) = new Run(recipe, blueprint, training, heldOut).toEnd()
        if (!recipe.validates) run(None)
        else sharded(all.filter(_.isHeldOut), "validate")(shards => run(Some(shards)))
      }
    }
    val content = ResourceScope.using() {
      val replica = new Replica(blueprint, None)
      replica.load(end.chunks)
      ModelContent.of(replica.symbol, replica.weights.toMap)
    }
    Trained(content, blueprint.feeds.take(recipe.inputs.length), end.history)
  }

  private final class Run(
      recipe: Recipe,
      blueprint: Blueprint,
      training: Shards,
      validation: Option[Shards]
  ) {
    private val context: SparkContext = training.blocks.sparkContext

    private val worker = new Worker(
      blueprint,
      training.blockCounts,
      recipe.stepsPerRound,
      recipe.seed,
      recipe.shuffles,
      recipe.metric
    )

    private val checkpoints = recipe.checkpointRoot.map { root =>
      val folder = RunFolder(root, recipe, blueprint, training)
      logger.info(s"This run's checkpoints are in $folder")
      new Checkpoints(root.files, folder)
    }

    // Replaced in each round, so that the driver never holds an older state.
    private var standing: Standing = Standing(initialState(), 0, Vector.empty)

    // A mask may hold infinities on purpose.
    private val nonFiniteAtStart = standing.nonFiniteCount

    for (saved <- checkpoints.flatMap(_.resume(standing, recipe.epochs))) standing = saved

    private var optimizer: Array[Byte] = JavaObjects.write(optimizerAfter(standing.steps))

    def toEnd(): Standing = {
      if (standing.history.nonEmpty) {
        logger.info(s"Resuming after epoch ${standing.history.length}")
        requireFinite(standing.history.length)
      }
      for (epoch <- standing.history.length until recipe.epochs) {
        val started = System.nanoTime
        val sums = (0 until worker.roundsPerEpoch).foldLeft(Sums.Empty)(_ + round(epoch, _))
        requireFinite(epoch + 1)
        val validated = validation.fold(Sums.Empty)(validate).means
        val seconds = (System.nanoTime - started) / 1e9
        val report = EpochReport(epoch + 1, worker.roundsPerEpoch, seconds, sums.means, validated)
        logger.info(s"Epoch ${report.epoch}: training ${report.training}, validation $validated")
        standing = standing.copy(history = standing.history :+ report)
        checkpoints.foreach(_.save(standing))
      }
      standing
    }

    private def requireFinite(epoch: Int): Unit =
      if (standing.nonFiniteCount > nonFiniteAtStart) {
        throw new ArithmeticException(
          s"Training diverged: after epoch $epoch some weights are NaN or infinite. Lower the " +
            "learning rate, scale the inputs, or remove rows that hold such values."
        )
      }

    private def round(epoch: Int, number: Int): Sums = withState { state =>
      val (task, rule) = (worker, optimizer)
      val pieces = training.blocks.mapPartitionsWithIndex(task.train(state, rule, epoch, number))
      val mean = Averaging(pieces, standing.chunks.map(_.length.toLong).sum, recipe.chunkSize)
      val progress = mean.head.progress
      standing =
        Standing(mean.map(_.content.values), standing.steps + progress.steps, standing.history)
      optimizer = progress.optimizer
      progress.sums
    }

    private def validate(rows: Shards): Sums = withState { state =>
      val task = worker
      rows.blocks.mapPartitions(task.validate(state)).collect().foldLeft(Sums.Empty)(_ + _)
    }

    private def withState[A](body: Broadcast[Array[Chunk]] => A): A = {
      val state = context.broadcast(standing.chunks.map(new Chunk(_)))
      try body(state)
      finally state.destroy()
    }

    private def initialState(): Array[Array[Float]] =
      Confined(Int.MaxValue, recipe.seed)(ResourceScope.using() {
        val replica = new Replica(blueprint, Some(optimizerAfter(0)))
        val names = replica.weights.map(_._1)
        val known = recipe.initialModel.fold(Map.empty[String, NDArray])(weightsOf(_, names))
        for ((name, array) <- replica.weights) known.get(name) match {
          case Some(source) =>
            require(
              source.shape == array.shape,
              s"The initial model's $name has shape ${source.shape}, not ${array.shape}"
            )
            source.copyTo(array)
          case None if name.endsWith("running_mean") =>
          case None if name.endsWith("running_var") => array.set(1f)
          case None => recipe.initializer(name, array)
        }
        replica.dump()
      })

    /** Only a layer that the model's own graph does not have may start from the initializer. */
    private def weightsOf(model: ModelContent, names: Seq[String]): Map[String, NDArray] =
      model.open { file =>
        val (symbol, weights) = (file.symbol(), file.weights())
        val own = (symbol.listArguments() ++ symbol.listAuxiliaryStates()).toSet
        val missing = names.filter(name => own(name) && !weights.contains(name))
        require(
          missing.isEmpty,
          s"The initial model has no weights for ${missing.take(10).mkString(", ")}, which its " +
            "graph needs. Give a whole model, as a checkpoint or Gluon's export writes it, and " +
            "give new layers new names."
        )
        require(
          names.exists(weights.contains),
          "The initial model has none of this graph's parameters"
        )
        weights
      }

    /**
     * A copy of the recipe's optimizer, whose counters and schedule have seen `steps` steps. Replaying
     * them on single values spares checkpoints from holding Java objects.
     */
    private def optimizerAfter(steps: Long): Optimizer = Confined(1, 0)(ResourceScope.using() {
      val rule = JavaObjects.copy(recipe.optimizer)
      rule.setSymbol(Symbol.loadJson(recipe.graph))
      rule.setIdx2Name(blueprint.learnt.map(at => at -> blueprint.parameters(at).name).toMap)
      val maker = JavaObjects.copy(rule)
      val standIns = blueprint.learnt.map { at =>
        val slot = blueprint.parameters(at)
        val single = slot.copy(shape = slot.shape.map(_ => 1))
        val weight = single.zeros()
        (at, weight, single.zeros(), maker.createState(at, weight))
      }
      for (_ <- 0L until steps) ResourceScope.using() {
        for ((at, weight, gradient, state) <- standIns) rule.update(at, weight, gradient, state)
      }
      JavaObjects.copy(rule)
    })
  }
}
