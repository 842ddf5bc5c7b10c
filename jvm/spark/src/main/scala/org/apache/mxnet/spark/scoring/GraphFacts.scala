package org.apache.mxnet.spark.scoring

import com.fasterxml.jackson.databind.ObjectMapper

import org.apache.mxnet.DType
import org.apache.mxnet.JavaCollections._
import org.apache.mxnet.infer.ModelFile

/**
 * What the driver must know of a model in order to plan a query.
 *
 * @param inputs the variables that have no weight
 * @param widths for each input that goes straight into a dense layer, the values in a row
 * @param rowShapes for each input whose file declares it, the shape of a row
 */
private[spark] final case class GraphFacts(
    inputs: Vector[String],
    outputs: Vector[String],
    wideInputs: Set[String],
    csrInputs: Set[String],
    widths: Map[String, Int],
    rowShapes: Map[String, Vector[Int]]
)

private[spark] object GraphFacts {
  private val WideDTypes = List(DType.Float64, DType.Int32, DType.Int64).map(_.id.toString)
  private val CsrStorage = "2"

  def of(model: ModelFile): GraphFacts = if (model.isOnnx) declared(model) else inferred(model)

  private def declared(model: ModelFile): GraphFacts = {
    val inputs = model.inputSignatures.asScala.toVector
    val wide = inputs.filter(input => WideDTypes.contains(input.dtype.id.toString)).map(_.name)
    val rowShapes = for {
      input <- inputs
      row <- input.knownShape.map(_.toVector.drop(1)) if row.nonEmpty && row.forall(_ > 0)
    } yield input.name -> row
    GraphFacts(
      inputs.map(_.name),
      model.outputs.toVector,
      wide.toSet,
      Set.empty,
      Map.empty,
      rowShapes.toMap
    )
  }

  private def inferred(model: ModelFile): GraphFacts = {
    val (symbol, weights, inputs) = (model.symbol(), model.weights(), model.inputs.toVector)
    val attributes = symbol.attrMap()
    def having(key: String)(values: String*) =
      inputs.filter(attributes.get(_).flatMap(_.get(key)).exists(values.contains)).toSet
    val isFloat64 = weights.values.exists(_.dtype == DType.Float64)

    val nodes = new ObjectMapper().readTree(symbol.toJson).get("nodes")
    val widths = for {
      node <- nodes.asScala.toVector if node.path("op").asText == "FullyConnected"
      if !Set("False", "false", "0")(node.path("attrs").path("flatten").asText)
      sources = node.get("inputs").asScala.map(in => nodes.get(in.get(0).asInt).get("name").asText)
      weight <- weights.get(sources.toVector(1))
      if inputs.contains(sources.head) && weight.shape.length == 2
    } yield sources.head -> weight.shape(1)

    GraphFacts(
      inputs,
      model.outputs.toVector,
      if (isFloat64) inputs.toSet else having("__dtype__")(WideDTypes: _*),
      having("__storage_type__")(CsrStorage),
      widths.toMap,
      Map.empty
    )
  }
}
