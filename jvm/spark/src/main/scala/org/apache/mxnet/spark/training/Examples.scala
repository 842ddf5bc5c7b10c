package org.apache.mxnet.spark.training

import com.fasterxml.jackson.databind.node.{ArrayNode, ObjectNode}
import com.fasterxml.jackson.databind.{JsonNode, ObjectMapper}
import org.apache.spark.rdd.RDD

import org.apache.mxnet.JavaCollections._
import org.apache.mxnet.spark.rows.{BadRowException, Cell, Feed}
import org.apache.mxnet.spark.scoring.{ModelContent, ScoringJob}
import org.apache.mxnet.{NDArray, ResourceScope, Shape, Symbol}

/** A row as its source gave it: a value for each input, and then for each label. */
private[spark] final case class SourceRow(values: Seq[Any], isHeldOut: Boolean = false)

/** Decodes rows, and refuses or skips the bad ones. */
private[training] object Examples {
  private val RowsSampled = 33

  private sealed trait Origin
  private case object Rows extends Origin
  private case object Weights extends Origin

  /** Gives each feed without a shape the one that most of the first rows have. */
  def withShapes(rows: RDD[SourceRow], feeds: Vector[Feed], skips: Boolean): Vector[Feed] =
    if (feeds.forall(_.shape.isDefined)) feeds
    else {
      val shapes = decoded(rows.filter(!_.isHeldOut), feeds, skips).map(_.cells.map(_.shape))
      val sample = shapes.take(RowsSampled).toVector
      require(sample.nonEmpty, "There are no rows to train on")
      feeds.zipWithIndex.map { case (feed, at) =>
        val own = sample.map(_(at).toVector)
        feed.copy(shape = Some(own.maxBy(shape => own.count(_ == shape))))
      }
    }

  def apply(rows: RDD[SourceRow], feeds: Vector[Feed], recipe: Recipe): RDD[Example] = {
    val all = decoded(rows, feeds, recipe.skipsBadRows)
    val lookUps = if (recipe.clampsIds) None else lookUpsOf(recipe.graph, feeds)
    lookUps.fold(all) { content =>
      val places = feeds.indices.filter(at => content.graph.inputs.contains(feeds(at).variable))
      val job = new ScoringJob(
        content.broadcast(rows.sparkContext),
        content.key,
        places.map(feeds).toVector,
        widths = Map.empty,
        content.graph.outputs,
        columns = Vector.empty,
        Some(recipe.batchSize),
        recipe.skipsBadRows,
        clampsIds = false,
        precision = Some("f32")
      )
      all.mapPartitions { own =>
        job.scoreAll(own.map(row => (row, places.map(row.cells(_)).toArray[Any])))
          .collect { case (row, result) if result != null => row }
      }
    }
  }

  def decoded(rows: RDD[SourceRow], feeds: Vector[Feed], skips: Boolean): RDD[Example] =
    rows.flatMap { row =>
      def cells = Array.tabulate(feeds.length)(at => Cell(feeds(at), row.values(at)))
      try List(new Example(cells, row.isHeldOut))
      catch { case _: BadRowException if skips => Nil }
    }

  /**
   * A model that only looks up the ids that follow from a row, in tables one value wide. A predictor
   * refuses an id past a table, where training's executor would take the last row.
   */
  private def lookUpsOf(json: String, feeds: Vector[Feed]): Option[ModelContent] = {
    val graph = new ObjectMapper().readTree(json).asInstanceOf[ObjectNode]
    val nodes = graph.get("nodes").asInstanceOf[ArrayNode]
    def sources(node: JsonNode) = node.get("inputs").asScala.map(_.get(0).asInt)
    val origins = nodes.asScala.foldLeft(Vector.empty[Set[Origin]]) { (sofar, node) =>
      val origin =
        if (node.get("op").asText != "null") sources(node).flatMap(sofar).toSet
        else Set[Origin](if (feeds.exists(_.variable == node.get("name").asText)) Rows else Weights)
      sofar :+ origin
    }
    val embeddings = nodes.asScala.toVector.filter { node =>
      node.get("op").asText.endsWith("Embedding") && origins(sources(node).head) == Set(Rows)
    }
    val heads = graph.putArray("heads")
    graph.remove("node_row_ptr")
    val tables = for ((embedding, at) <- embeddings.zipWithIndex) yield {
      val (table, rows) = (s"stand-in table $at", embedding.get("attrs").get("input_dim").asInt)
      graph.get("arg_nodes").asInstanceOf[ArrayNode].add(nodes.size)
      nodes.addObject().put("op", "null").put("name", table).putArray("inputs")
      val lookUp =
        nodes.addObject().put("op", "Embedding").put("name", embedding.get("name").asText)
      lookUp.putObject("attrs").put("input_dim", rows.toString).put("output_dim", "1")
      lookUp.putArray("inputs").add(embedding.get("inputs").get(0))
        .addArray().add(nodes.size - 2).add(0).add(0)
      heads.addArray().add(nodes.size - 1).add(0).add(0)
      table -> Shape(rows, 1)
    }
    if (tables.isEmpty) None
    else ResourceScope.using() {
      val weights = tables.map { case (name, shape) => name -> NDArray.zeros(shape) }
      Some(ModelContent.of(Symbol.loadJson(graph.toString), weights.toMap))
    }
  }
}
