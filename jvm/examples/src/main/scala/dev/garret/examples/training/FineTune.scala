package dev.garret.examples.training

import java.nio.file.Paths

import dev.garret.examples.Command
import org.apache.mxnet._
import org.apache.mxnet.module.{FitParams, Module}
import org.apache.mxnet.optimizer.Adam

/** Gives a checkpoint of [[Train]] a new last layer, and trains that layer alone. */
object FineTune {
  private val BatchSize = 100

  def main(args: Array[String]): Unit = Command.run {
    require(args.length == 3, "usage: scripts/run finetune PREFIX EPOCH DATA_DIR")
    ResourceScope.using() {
      val tuned = fineTune(args(0), args(1).toInt, new MnistFolder(Paths.get(args(2))), epochs = 1)
      tuned.saveCheckpoint(s"${args(0)}-tuned", 1)
      println(s"Saved ${args(0)}-tuned-symbol.json and ${args(0)}-tuned-0001.params")
    }
  }

  def fineTune(prefix: String, epoch: Int, images: MnistFolder, epochs: Int): Module = {
    val (trained, args, aux) = Model.loadCheckpoint(prefix, epoch)
    val features = trained.getInternals().get("features_output")
    val frozen = features.listArguments().toSet - "data"

    val scores = Symbol.api.FullyConnected(Some(features), num_hidden = 10, name = "head")
    val network = Symbol.api.SoftmaxOutput(Some(scores), name = "softmax")
    val module = new Module(network, fixedParamNames = Some(frozen))

    // The initializer fills in the new layer, which the checkpoint lacks.
    val settings = new FitParams()
      .setArgParams(args)
      .setAuxParams(aux)
      .setAllowMissing(true)
      .setInitializer(new Xavier())
      .setOptimizer(new Adam())
    module.fit(images.training(BatchSize), Some(images.validation(BatchSize)), epochs, settings)
    module
  }
}
