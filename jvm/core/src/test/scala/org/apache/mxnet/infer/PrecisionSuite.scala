package org.apache.mxnet.infer

import java.util.function.DoubleConsumer

import scala.collection.mutable.ArrayBuffer

import org.apache.mxnet._
import org.apache.mxnet.testing.{NativeSuite, SmallModels}

class PrecisionSuite extends NativeSuite {
  private val Width = 64

  /** Sums its inputs into each output. */
  private def summing = SmallModels.save(
    folder,
    Symbol.api.FullyConnected(Some(Symbol.Variable("data")), num_hidden = Width, name = "fc"),
    Map("fc_weight" -> NDArray.ones(Width, Width), "fc_bias" -> NDArray.zeros(Width))
  )

  private def sumOf(builder: PredictorBuilder[Predictor], each: Float): Float = {
    val predictor = builder.input("data", 1, Width).build()
    try predictor.predict(Vector(Array.fill(Width)(each))).head.head
    finally predictor.close()
  }

  test("bf16 is a choice, of a predictor or of the process, and describe tells whether it holds") {
    // It has ten bits after its first, and bfloat16 keeps seven.
    val (prefix, fine) = (summing, 1 + 1f / 1024)
    def builder = Predictor.builder().fromPrefix(prefix)
    assertEquals(sumOf(builder, fine), Width * fine)
    Garret.setPrecision("bf16")
    try {
      val rounds = !Garret.describe.contains("bf16 computes in float32")
      assert(Garret.describe.contains("precision: bf16"), Garret.describe)
      assertEquals(sumOf(builder, fine), if (rounds) Width.toFloat else Width * fine)
      assertEquals(sumOf(builder.precision("f32"), fine), Width * fine)
      val rounded = sumOf(builder, fine)
      Garret.setPrecision("f32")
      assertEquals(sumOf(builder.precision("BF16"), fine), rounded)
    } finally Garret.setPrecision("f32")
    assertMentions(intercept[MXNetError](sumOf(builder.precision("int8"), 1)), "quantize")
  }

  test("a quantized model shows progress, tells its errors, and is saved as a checkpoint") {
    val shares = ArrayBuffer.empty[Double]
    val progress: DoubleConsumer = done => shares += done
    val quantized =
      ModelFile.fromPrefix(summing).quantize(Map("data" -> counting(3, Width)), progress)
    assertEquals((shares.sorted, shares.last), (shares, 1.0))
    val error = quantized.outputErrors.get(0)
    assert(error.output == "fc_output" && error.typical > 0 && error.largest < 0.01, error)
    quantized.save(file("narrow"))
    assertEqualsFloat(
      sumOf(Predictor.builder().fromPrefix(file("narrow")), 0.3f),
      0.3f * Width,
      0.3f * Width / 127
    )
    assert(ModelFile.fromPrefix(file("narrow")).layers.exists(_.operator.contains("quantize")))
  }

  test("quantizing ends with what its progress throws, and names samples that do not fit") {
    val model = ModelFile.fromPrefix(summing)
    val stop: DoubleConsumer = _ => throw new IllegalStateException("enough")
    assertMentions(
      intercept[Exception](model.quantize(Map("data" -> counting(3, Width)), stop)),
      "enough"
    )
    assertMentions(
      intercept[MXNetError](model.quantize(Map("data" -> counting(3, 5)))),
      "do not fit"
    )
    assertMentions(
      intercept[MXNetError](model.quantize(Map("image" -> counting(3, Width)))),
      "image"
    )
  }
}
