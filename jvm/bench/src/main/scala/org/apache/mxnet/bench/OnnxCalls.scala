package org.apache.mxnet.bench

import java.nio.{ByteBuffer, ByteOrder}

import scala.jdk.CollectionConverters._
import scala.util.Using

import ai.onnxruntime.{OnnxJavaType, OnnxTensor, OrtEnvironment, OrtSession}

import org.apache.mxnet.infer.Predictor
import org.apache.mxnet.{DType, NDArray}

/** An ONNX model on stored inputs, which are in native memory. The first output goes to the heap. */
object OnnxCalls {
  def onGarret(model: String, inputsFile: String): Workload = {
    val (predictor, inputs) =
      (Predictor.builder().fromFiles(model).build(), NDArray.load2Map(inputsFile))
    def call() = Using.resource(predictor.request().inputs(inputs).run())(_.arrays.head.toArray)
    new Workload(() => call(), predictor +: inputs.values.toSeq: _*)
  }

  def onOnnxRuntime(model: String, inputsFile: String, threads: Int): Workload = {
    val session = sessionOf(model, threads)
    val inputs = NDArray.load2Map(inputsFile).map { case (name, array) => name -> tensorOf(array) }
    val byName = inputs.asJava
    def call() =
      Using.resource(session.run(byName))(_.get(0).asInstanceOf[OnnxTensor].getFloatBuffer)
    new Workload(() => call(), session +: inputs.values.toSeq: _*)
  }

  def sessionOf(model: String, threads: Int): OrtSession = {
    val runtime = OrtEnvironment.getEnvironment
    Using.resource(new OrtSession.SessionOptions) { options =>
      options.setIntraOpNumThreads(threads)
      runtime.createSession(model, options)
    }
  }

  private def tensorOf(array: NDArray): OnnxTensor = Using.resource(array) { _ =>
    val (kind, width) =
      if (array.dtype == DType.Int64) (OnnxJavaType.INT64, 8) else (OnnxJavaType.FLOAT, 4)
    val bytes = ByteBuffer.allocateDirect(width * array.size).order(ByteOrder.nativeOrder)
    array.copyTo(bytes)
    OnnxTensor.createTensor(
      OrtEnvironment.getEnvironment,
      bytes,
      array.shape.toArray.map(_.toLong),
      kind
    )
  }
}
