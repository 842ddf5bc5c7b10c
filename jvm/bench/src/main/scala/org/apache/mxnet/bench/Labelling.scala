package org.apache.mxnet.bench

import java.awt.RenderingHints
import java.awt.image.{BufferedImage, DataBufferByte}
import java.io.ByteArrayInputStream
import java.nio.file.{Files, Paths}
import java.nio.{ByteBuffer, ByteOrder}
import java.util.Collections
import javax.imageio.ImageIO

import scala.util.Using

import ai.onnxruntime.{OnnxTensor, OrtEnvironment, OrtSession}

import org.apache.mxnet.infer.{ImageTransform, Predictor, Synset}

/** From a JPEG's bytes to the five best labels, with ImageNet's preset. */
object Labelling {
  private val (shorter, side, shown) = (256, 224, 5)
  private val labels = Array.tabulate(1000)(index => s"label $index")

  def onGarret(prefix: String, photo: String): Workload = {
    val (jpeg, transform) = (Files.readAllBytes(Paths.get(photo)), ImageTransform.imageNet())
    val synset = Synset.of(java.util.Arrays.asList(labels: _*))
    val predictor = Predictor.builder().fromPrefix(prefix).build()
    def best() =
      Using.resource(predictor.request().picture(transform, jpeg).run())(_.top(shown, synset))
    new Workload(() => best(), predictor)
  }

  /**
   * As quick as the JDK allows: no cache file, one reused direct buffer, and Java2D's bilinear
   * drawing of only the crop. That does not smooth what it shrinks, so it does less than the preset.
   */
  def onOnnxRuntime(prefix: String, photo: String, threads: Int): Workload = {
    ImageIO.setUseCache(false)
    val (jpeg, runtime) = (Files.readAllBytes(Paths.get(photo)), OrtEnvironment.getEnvironment)
    val options = new OrtSession.SessionOptions
    options.setIntraOpNumThreads(threads)
    val session = runtime.createSession(s"$prefix.onnx", options)
    val name = session.getInputNames.iterator.next()
    val input =
      ByteBuffer.allocateDirect(4 * 3 * side * side).order(ByteOrder.nativeOrder).asFloatBuffer
    def best() = {
      input.put(normalized(cropped(ImageIO.read(new ByteArrayInputStream(jpeg))))).rewind()
      Using.Manager { use =>
        val tensor =
          use(OnnxTensor.createTensor(runtime, input, Array(1L, 3L, side.toLong, side.toLong)))
        val result = use(session.run(Collections.singletonMap(name, tensor)))
        top(result.get(0).getValue.asInstanceOf[Array[Array[Float]]](0))
      }.get
    }
    new Workload(() => best(), session, options)
  }

  private def cropped(photo: BufferedImage): Array[Byte] = {
    val least = photo.getWidth.min(photo.getHeight)
    val (width, height) = (photo.getWidth * shorter / least, photo.getHeight * shorter / least)
    val crop = new BufferedImage(side, side, BufferedImage.TYPE_3BYTE_BGR)
    val graphics = crop.createGraphics()
    graphics.setRenderingHint(
      RenderingHints.KEY_INTERPOLATION,
      RenderingHints.VALUE_INTERPOLATION_BILINEAR
    )
    graphics.drawImage(photo, (side - width) / 2, (side - height) / 2, width, height, null)
    graphics.dispose()
    crop.getRaster.getDataBuffer.asInstanceOf[DataBufferByte].getData
  }

  private val values = Array(123.675f -> 58.395f, 116.28f -> 57.12f, 103.53f -> 57.375f).map {
    case (mean, deviation) => Array.tabulate(256)(level => (level - mean) / deviation)
  }

  private def normalized(bgr: Array[Byte]): Array[Float] = {
    val (planes, area) = (new Array[Float](bgr.length), side * side)
    for (channel <- 0 until 3; pixel <- 0 until area)
      planes(channel * area + pixel) = values(channel)(bgr(3 * pixel + 2 - channel) & 0xff)
    planes
  }

  private def top(scores: Array[Float]): Seq[String] = (1 to shown).map { _ =>
    var best = 0
    for (index <- scores.indices) if (scores(index) > scores(best)) best = index
    scores(best) = Float.NegativeInfinity
    labels(best)
  }
}
