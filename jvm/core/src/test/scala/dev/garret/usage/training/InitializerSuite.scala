package dev.garret.usage.training

import org.apache.mxnet._

class InitializerSuite extends TrainingSuite {
  private def filled(initializer: Initializer, name: String, dims: Int*): Vector[Double] = {
    val array = NDArray.full(Shape(dims), 9f)
    initializer(name, array)
    array.toFloat64Array.toVector
  }

  private def deviation(values: Vector[Double]) =
    math.sqrt(values.map(v => v * v).sum / values.length)

  test("the name chooses the rule") {
    val names = List("a_bias", "a_gamma", "a_beta", "a_moving_mean", "a_moving_var", "a_moving_avg")
    assertEquals(names.flatMap(filled(new Uniform(), _, 1)), List(0.0, 1.0, 0.0, 0.0, 0.0, 0.0))
    assertMentions(refused(filled(new Uniform(), "mystery", 1)), "mystery")
  }

  test("upsampling weights are bilinear") {
    val tent = Vector(0.25, 0.75, 0.75, 0.25)
    val kernel = tent.flatMap(row => tent.map(_ * row))
    assertEquals(filled(new Uniform(), "upsampling0_weight", 2, 1, 4, 4), kernel ++ kernel)
  }

  test("weights are drawn at their scales") {
    Random.seed(5)
    def drawn(initializer: Initializer) = filled(javaCopy(initializer), "a_weight", 100, 25, 4, 4)
    assertEqualsDouble(drawn(new Uniform(0.5f)).map(_.abs).max, 0.5, 0.001)
    assertEqualsDouble(deviation(drawn(new Normal(2f))), 2, 0.03)
    assertEqualsDouble(drawn(new Xavier(magnitude = 10)).map(_.abs).max, 0.2, 0.001)
    assertEqualsDouble(deviation(drawn(new Xavier("gaussian", "in", 4))), 0.1, 0.002)
    assertEqualsDouble(deviation(drawn(new Xavier("gaussian", "out", 4))), 0.2, 0.004)
    refused(drawn(new Xavier("gaussian", "sideways")))
  }

  test("Mixed takes the first pattern that is found") {
    val mixed = javaCopy(new Mixed(List("fc\\d", "weight"), List(new Uniform(0f), new Uniform(1f))))
    assertEquals(filled(mixed, "my_fc1_weight", 2).map(_.abs), Vector(0.0, 0.0))
    assert(filled(mixed, "conv_weight", 2).forall(v => v != 0 && v.abs <= 1))
    refused(filled(mixed, "conv_bias", 2))
  }
}
