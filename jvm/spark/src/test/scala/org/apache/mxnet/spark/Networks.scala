package org.apache.mxnet.spark

import scala.util.Random

import org.apache.mxnet.infer.Predictor
import org.apache.mxnet.spark.ml.GarretModel
import org.apache.mxnet.{NDArray, ResourceScope, Shape, Symbol}

/** Small graphs and seeded data. */
object Networks {
  val Width = 6

  def layer(operator: String, name: String, input: Symbol, settings: (String, Any)*): Symbol =
    Symbol.createFromNamedSymbols(operator, name)(
      Map("data" -> input),
      settings.map { case (key, value) => key -> value.toString }.toMap
    )

  /** Three classes from [[Width]] features. `middle` comes before the hidden layer's activation. */
  def classifier(middle: Symbol => Symbol = identity, label: String = "softmax_label"): Symbol = {
    val hidden = layer("FullyConnected", "fc1", Symbol.Variable("data"), "num_hidden" -> 16)
    val active = layer("Activation", "hidden", middle(hidden), "act_type" -> "tanh")
    val scores = layer("FullyConnected", "fc2", active, "num_hidden" -> 3)
    Symbol.api.SoftmaxOutput(Some(scores), Some(Symbol.Variable(label)), name = "softmax")
  }

  def seededModel(symbol: Symbol, inputs: (String, Shape)*): GarretModel = ResourceScope.using() {
    val random = new Random(1)
    val shapes = symbol.listArguments().zip(symbol.inferShape(inputs.toMap)._1)
    val weights = shapes.collect {
      case (name, shape) if !inputs.toMap.contains(name) && !name.endsWith("label") =>
        name -> NDArray.array(Array.fill(shape.product)(random.nextFloat() - 0.5f), shape)
    }
    GarretModel.fromSymbol(symbol, weights.toMap)
  }

  def seededClassifier(): GarretModel = seededModel(classifier(), "data" -> Shape(1, Width))

  def features(id: Long): Array[Float] = {
    val random = new Random(id * 0x9e3779b97f4a7c15L)
    Array.fill(Width)(2 * random.nextFloat() - 1)
  }

  /** The place of the largest of the first three features. */
  def label(id: Long): Double = (0 until 3).maxBy(features(id)(_)).toDouble

  /** What one predictor gives for each row on its own. */
  def singly(model: GarretModel, output: String)(rows: Seq[Array[Float]]): Seq[Vector[Double]] =
    ResourceScope.using() {
      val predictor = Predictor.builder().fromModel(model.modelFile()).outputs(output).build()
      try rows.toVector.map { row =>
          val result = predictor.request().input("data", row, 1, row.length).run()
          try result.arrays.head.toFloat64Array.toVector
          finally result.close()
        }
      finally predictor.close()
    }

  def weights(model: GarretModel): Map[String, Vector[Float]] = ResourceScope.using() {
    model.modelFile().weights().map { case (name, array) => name -> array.toArray.toVector }
  }
}
