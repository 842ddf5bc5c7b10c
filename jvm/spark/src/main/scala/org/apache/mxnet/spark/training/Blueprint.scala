package org.apache.mxnet.spark.training

import org.apache.mxnet.spark.rows.Feed
import org.apache.mxnet.{DType, MXNetError, NDArray, Shape, SparseNDArray, Symbol}

/** A variable of the graph. An input's shape is that of one row. */
private[training] final case class Slot(name: String, shape: Vector[Int], dtypeCode: Int) {
  def zeros(leading: Int*): NDArray =
    NDArray.zeros(Shape(leading.toVector ++ shape), null, DType(dtypeCode))

  def csrZeros(rows: Int): NDArray = {
    val none: Array[_] = if (DType(dtypeCode) == DType.Float64) Array[Double]() else Array[Float]()
    SparseNDArray.csr(none, Array.empty, new Array[Long](rows + 1), Shape(rows +: shape))
  }
}

/**
 * A graph, resolved for the shapes of its rows.
 *
 * @param feeds the inputs and then the labels, with a slot for each in `fed`
 * @param learnt the places among `parameters` of those that the optimizer changes
 * @param measured the places of the outputs that the metric is given
 */
private[training] final case class Blueprint(
    graph: String,
    feeds: Vector[Feed],
    fed: Vector[Slot],
    labelCount: Int,
    parameters: Vector[Slot],
    auxiliary: Vector[Slot],
    learnt: Vector[Int],
    measured: Vector[Int],
    chunkSize: Int
)

private[training] object Blueprint {
  private val Wide = Set(DType.Float64, DType.Int32, DType.Int64)

  /** Says how each feed's values must travel. This needs no shapes. */
  def typedFeeds(symbol: Symbol, feeds: Vector[Feed]): Vector[Feed] = {
    val (dtypes, attributes) = (dtypesOf(symbol, feeds), symbol.attrMap())
    feeds.map { feed =>
      val storage = attributes.get(feed.variable).flatMap(_.get("__storage_type__"))
      feed.copy(isWide = Wide(dtypes(feed.variable)), isCsr = storage.contains("2"))
    }
  }

  def apply(symbol: Symbol, feeds: Vector[Feed], recipe: Recipe): Blueprint = {
    val (arguments, auxiliary) = (symbol.listArguments().toVector, symbol.listAuxiliaryStates())
    val (shapes, dtypes) = (shapesOf(symbol, feeds, recipe.batchSize), dtypesOf(symbol, feeds))
    def slot(name: String) = {
      val dtype = dtypes(name)
      require(
        dtype == DType.Float32 || dtype == DType.Float16,
        s"Training on Spark takes float32 and float16 parameters, but $name is $dtype"
      )
      Slot(name, shapes(name).toVector, dtype.id)
    }
    val names = arguments.diff(feeds.map(_.variable))
    val unknown = recipe.fixed -- names
    require(unknown.isEmpty, s"There is no parameter ${unknown.mkString(", ")} to hold fixed")
    val learnt = names.indices.filterNot(at => recipe.fixed(names(at))).toVector
    require(learnt.nonEmpty, "The graph has no parameter to learn")
    val outputs = symbol.listOutputs()
    val chosen = recipe.metricOutputs
      .map(name => outputs.indexWhere(own => own == name || own == s"${name}_output"))
      .filter(_ >= 0)
    Blueprint(
      recipe.graph,
      feeds,
      feeds.map(feed => Slot(feed.variable, feed.shape.get, dtypes(feed.variable).id)),
      recipe.labels.length,
      names.map(slot),
      auxiliary.toVector.map(slot),
      learnt,
      if (chosen.isEmpty) outputs.indices.toVector else chosen,
      recipe.chunkSize
    )
  }

  private def shapesOf(symbol: Symbol, feeds: Vector[Feed], rows: Int): Map[String, Shape] = {
    def fed =
      feeds.map(feed => s"'${feed.column}' of shape ${Feed.text(feed.shape.get)}").mkString(", ")
    val (arguments, _, auxiliary) =
      try symbol.inferShape(feeds.map(feed => feed.variable -> Shape(rows +: feed.shape.get)).toMap)
      catch {
        case cause: MXNetError =>
          throw new IllegalArgumentException(s"The graph cannot take $fed: ${cause.getMessage}")
      }
    require(arguments != null, s"Columns $fed leave some shapes open. Is an input not fed?")
    (symbol.listArguments().zip(arguments) ++ symbol.listAuxiliaryStates().zip(auxiliary)).toMap
  }

  private def dtypesOf(symbol: Symbol, feeds: Vector[Feed]): Map[String, DType.DType] = {
    val (names, attributes) = (symbol.listArguments(), symbol.attrMap())
    for (feed <- feeds) {
      require(
        names.contains(feed.variable),
        s"The graph has no input '${feed.variable}' for column '${feed.column}'. " +
          s"Its arguments are: ${names.mkString(", ")}"
      )
    }
    def inferred(floats: Seq[String]) = {
      val open = floats.filterNot(attributes.get(_).exists(_.contains("__dtype__")))
      Some(symbol.inferType(open.map(_ -> DType.Float32).toMap)).filter(_._1 != null)
    }
    val found = inferred(feeds.map(_.variable)).orElse(inferred(names))
    require(found.isDefined, "The graph leaves some dtypes open")
    (names.zip(found.get._1) ++ symbol.listAuxiliaryStates().zip(found.get._3)).toMap
  }
}
