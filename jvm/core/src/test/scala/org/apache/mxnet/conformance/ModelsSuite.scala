package org.apache.mxnet.conformance

import org.apache.mxnet._
import org.apache.mxnet.infer.{ModelFile, Predictor}
import org.apache.mxnet.testing.NativeSuite

/** Real models against MXNet's recorded outputs, and files from its early releases. */
class ModelsSuite extends NativeSuite {
  private val Tolerance = 1e-4
  private val models =
    "mtcnn_pnet squeezenet resnet18 mobileface_v1 crnn_digits lstm_ptb ssd_resnet50 " +
      "sockeye_transformer mobileface_yolo fcn8s lffd_head deepfm cifar_resnet20"

  for (name <- models.split(' ')) test(s"$name matches, with the passes on and off") {
    val folder = shared(s"models/$name")
    SockeyeOperators.register()
    val model = new NumpyScope(name == "deepfm").withScope(new RecordedModel(folder))
    def check(how: String)(outputs: => Seq[NDArray]): Unit = ResourceScope.using() {
      val errors = model.errors(outputs)
      assert(errors.values.forall(_ <= Tolerance), s"$how: $errors")
    }
    def bound(): Seq[NDArray] = {
      val noGradients = Map.empty[String, NDArray]
      val executor = model.symbol.bind(
        Context.cpu(),
        model.values,
        noGradients,
        "null",
        model.values,
        null,
        null
      )
      executor.forward()
      executor.outputs.toVector
    }

    check("an executor")(bound())
    check("a predictor") {
      val file = ModelFile.fromSymbol(model.symbol, model.values -- model.inputs.keys)
      val predictor =
        Predictor.builder().fromModel(file).inputs(model.inputs.keys.toVector: _*).build()
      try predictor.request().inputs(model.inputs).run().arrays
      finally predictor.close()
    }
    Garret.setGraphPasses(false)
    try check("without passes")(bound())
    finally Garret.setGraphPasses(true)
  }

  test("a list of arrays in the first format loads") {
    val (names, arrays) = NDArray.load(shared("models/legacy/legacy_ndarray.v0").toString)
    assertEquals((names.length, arrays.length), (0, 6))
    arrays.foreach(array => assertEquals(array, counting(128)))
  }

  test("arrays that were saved on a GPU load on the CPU") {
    val weight =
      NDArray.load2Map(shared("models/legacy/gpu_context.params").toString)("arg:conv1_weight")
    assertEquals((weight.context, weight.shape), (Context.cpu(), Shape(32, 4, 8, 8)))
    assertEqualsDouble(weight.toFloat64Array.sum, 12.809387, 1e-4)
  }

  test("a graph of version 0.8 is upgraded") {
    val symbol = Symbol.load(shared("models/legacy/save_000800.json").toString)
    assertEquals(
      symbol.listAuxiliaryStates(),
      Vector("batchnorm0_moving_mean", "batchnorm0_moving_var")
    )
    assertEquals(symbol.inferShape(Map("data" -> Shape(2, 20)))._2, Vector(Shape(2, 10)))
    val attributes = symbol.attrMap()
    assertEquals(attributes("data")("__ctx_group__"), "stage1")
    assertEquals(attributes("fc1_weight")("__wd_mult__"), "0.3")
    assertEquals(attributes("fc1_weight")("__lr_mult__"), "1.2")
  }
}
