package dev.garret.examples.training

import java.nio.file.Paths

import dev.garret.examples.Command
import org.apache.mxnet._
import org.apache.mxnet.optimizer.Adam

/** Fine-tunes the dense layers of a checkpoint from [[Train]] by autograd, with a focal loss. */
object OwnLoss {
  private val BatchSize = 100

  def main(args: Array[String]): Unit = Command.run {
    require(args.length == 2, "usage: scripts/run own-loss PREFIX DATA_DIR")
    val losses = fineTune(args(0), new MnistFolder(Paths.get(args(1))))
    losses.grouped(100).foreach(some =>
      println(Command.format("Focal loss: %.4f", some.sum / some.length))
    )
    println(s"Saved ${args(0)}-focal-symbol.json and ${args(0)}-focal-0001.params")
  }

  /** Cross-entropy that counts for less where the answer is already sure. */
  def focalLoss(scores: NDArray, labels: NDArray): NDArray = {
    val logShares = NDArray.api.pick(NDArray.api.log_softmax(scores), labels).head
    val doubts = -NDArray.api.exp(logShares).head + 1
    -NDArray.api.mean(doubts * doubts * logShares).head
  }

  /** Returns each batch's loss. */
  def fineTune(prefix: String, images: MnistFolder): Vector[Float] = ResourceScope.using() {
    val network = Block.fromPrefix(prefix, "fc2")
    val trainer = new Trainer(new Adam(0.0005f)).add(network, _.startsWith("fc"))
    val batches = images.training(BatchSize)
    val losses = Vector.newBuilder[Float]
    while (batches.hasNext) ResourceScope.using() {
      val batch = batches.next()
      val loss = Autograd.record(focalLoss(network(batch.data.head), batch.label.head))
      loss.backward()
      trainer.step()
      losses += loss.toScalar
    }
    trainer.close()
    network.save(s"$prefix-focal", 1)
    losses.result()
  }
}
