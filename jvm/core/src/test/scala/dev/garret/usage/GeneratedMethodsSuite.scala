package dev.garret.usage

import scala.collection.mutable.ArrayBuffer

import org.apache.mxnet.testing.NativeSuite
import org.apache.mxnet.{Context, MXNetError, NDArray, NameManager, Shape, Symbol, contrib}

/** Calls each family as users' programs do, from outside the library's package. */
class GeneratedMethodsSuite extends NativeSuite {
  test("untyped methods take parameters by position or by keyword") {
    assertValues(NDArray.clip(vector(-3, 3), -1f, 1f), -1, 1)
    assertValues(NDArray.sum(Map("axis" -> 1))(counting(2, 2)), 1, 5)
    assertValues(NDArray.clip(Map("a_min" -> 0, "a_max" -> 2))(vector(-3, 3), -1), -1, 2)
    assertValues(
      NDArray.concat(NDArray.split(counting(2, 2), 2), vector(7, 8).reshape(Array(2, 1))),
      0,
      1,
      7,
      2,
      3,
      8
    )
    refused(NDArray.relu(vector(1), 2))
    refused(NDArray.dot(Map("rhs" -> vector(1)))(vector(1)))
    assertMentions(intercept[MXNetError](NDArray.sum(Map("axes" -> 1))(vector(1))), "axes")
  }

  test("out gives the very arrays that were passed") {
    val (first, second) = (NDArray.zeros(2, 1), NDArray.zeros(2, 1))
    val halves = NDArray.split(Map("out" -> ArrayBuffer(first, second)))(counting(2, 2), 2)
    assert((halves(0) eq first) && (halves(1) eq second) && halves(2) == null)
    assertValues(second, 1, 3)
    refused(halves.get)
    assert(NDArray.api.negative(second, Some(first)).get eq first)
    refused(NDArray.relu(Map("out" -> 1))(first))
  }

  test("typed methods take options, or bare values after an import") {
    import org.apache.mxnet.util.OptionConversion._
    assertValues(NDArray.api.sum(counting(2, 2), axis = Shape(0)), 2, 4)
    val layer = Symbol.api.FullyConnected(
      data = Symbol.Variable("x"),
      num_hidden = 2,
      no_bias = true,
      name = "fc"
    )
    assertEquals(layer.listArguments(), Vector("x", "fc_weight"))
  }

  test("inputs called args are passed, and an optional input may be null") {
    assertValues(NDArray.api.add_n(Array(vector(1), vector(2))), 3)
    assertEquals(
      Symbol.api.add_n(Array(Symbol.Variable("a"), Symbol.Variable("b"))).listArguments(),
      Vector("a", "b")
    )
    assertValues(NDArray.api.FullyConnected(counting(1, 2), counting(1, 2), null, 1, Some(true)), 1)
    assertValues(NDArray.api.softmax(vector(1, 1), null), 0.5f, 0.5f)
  }

  test("samplers take numbers or arrays") {
    def near(centre: Float)(values: Array[Float]) = values.forall(value => (value - centre).abs < 1)
    assert(near(50)(NDArray.random.normal(Some(50f), Some(0.01f), Some(Shape(3))).toArray))
    val drawn =
      NDArray.random.normal(Some(vector(0, 50)), Some(vector(0.01f, 0.01f)), Some(Shape(3)))
    assert(drawn.shape == Shape(2, 3) && near(50)(drawn.toArray.drop(3)))
    assertValues(NDArray.random.randint[Int](4, 5, Some(Shape(2))), 4, 4)
    assertValues(NDArray.random.multinomial(vector(0, 1)), 1)
    val names = new NameManager().withScope {
      val bound = Some(Symbol.Variable("bound"))
      List(Symbol.random.uniform(Some(0), Some(1)), Symbol.random.uniform(bound, bound))
    }
    assertEquals(
      names.map(_.listOutputs().head),
      List("random_uniform0_output", "sample_uniform0_output")
    )
  }

  test("samplers that stock misnames run their own operators") {
    assertEquals(NDArray.random.uniform_like(data = counting(2, 3)).shape, Shape(2, 3))
    assertEquals(NDArray.random.unique_zipfian(100, Some(Shape(1, 5))).toArray.distinct.length, 5)
    assertValues(NDArray.random.pdf_uniform(counting(1, 1), vector(-1), high = vector(3)), 0.25f)
  }

  test("contrib has the public and the contrib operators, and names those that are missing") {
    assertValues(contrib.NDArray._contrib_div_sqrt_dim(counting(1, 4)), 0, 0.5f, 1, 1.5f)
    val priors = contrib.Symbol._contrib_MultiBoxPrior()(
      contrib.Symbol.relu()(Symbol.Variable("x"))()
    )(Map("sizes" -> "(0.2,0.3)"))
    assertEquals(priors.inferShape(Shape(1, 1, 2, 2))._2, Vector(Shape(1, 8, 4)))
    assertMentions(intercept[MXNetError](contrib.NDArray._contrib_fft(vector(1))), "_contrib_fft")
  }

  test("bind and Shape take every kind of collection") {
    val (graph, cpu, one) = (Symbol.Variable("x") * 2, Context.cpu(), vector(1))
    val executors = List(
      graph.bind(cpu, Array(one)),
      graph.bind(cpu, ArrayBuffer(one), Array(vector(0))),
      graph.bind(ctx = cpu, args = Map("x" -> one), argsGrad = Seq(vector(0))),
      graph.bind(cpu, Seq(one), Map.empty[String, NDArray], gradsReq = Seq("null"), Nil, null, null)
    )
    for (executor <- executors) {
      executor.forward()
      assertValues(executor.outputs(0), 2)
    }
    assertEquals(
      List(Shape(Array(1)), Shape(ArrayBuffer(1)), Shape(1 to 1), new Shape(Seq(1))).distinct,
      List(Shape(1))
    )
  }
}
