package dev.garret.examples

import java.awt.image.BufferedImage
import java.io.{DataOutputStream, File}
import java.nio.file.Files
import java.util.zip.GZIPOutputStream
import javax.imageio.ImageIO

import dev.garret.examples.training._
import org.apache.mxnet.Accuracy
import org.apache.mxnet.Model.loadCheckpoint
import org.apache.mxnet.testing.{ChildJvm, NativeSuite, SmallModels}

class TrainingExamplesSuite extends NativeSuite {

  /** Gzipped files in MNIST's format, in which the place of a bright stripe gives the class. */
  private def writeStripes(): Unit = for ((part, count) <- List("train" -> 1000, "t10k" -> 100)) {
    def write(name: String, header: List[Int], bytes: Seq[Int]): Unit = {
      val file = Files.newOutputStream(folder.resolve(s"$part-$name-ubyte.gz"))
      val out = new DataOutputStream(new GZIPOutputStream(file))
      header.foreach(out.writeInt)
      out.write(bytes.map(_.toByte).toArray)
      out.close()
    }
    val classes = Vector.tabulate(count)(_ % 10)
    val pixels =
      for (label <- classes; at <- 0 until 784) yield if (at / 56 == label + 2) 255 else 0
    write("images-idx3", List(0x803, count, 28, 28), pixels)
    write("labels-idx1", List(0x801, count), classes)
  }

  test("train saves a checkpoint, and fine-tuning changes only its new layer") {
    writeStripes()
    val prefix = file("out/lenet")
    val output =
      ChildJvm.output(Train, List("--data", folder.toString, "--epochs", "2", "--prefix", prefix))
    assert(output.contains("Epoch[1] Validation-accuracy=1.0"), output)

    val images = new MnistFolder(folder)
    val tuned = FineTune.fineTune(prefix, 2, images, epochs = 3)
    val (before, after) = (loadCheckpoint(prefix, 2)._2, tuned.getParams._1)
    assertEquals(
      after.keySet.filterNot(name => before.get(name).contains(after(name))),
      Set("head_weight", "head_bias")
    )
    assertEquals(tuned.score(images.validation(100), new Accuracy).get._2.head, 1f)

    val losses = OwnLoss.fineTune(prefix, images)
    assert(losses.last < losses.head, losses)
    val focal = loadCheckpoint(s"$prefix-focal", 1)._2
    assertEquals(
      focal.keySet.filter(name => before(name) != focal(name)).map(_.take(3)),
      Set("fc1", "fc2")
    )
  }

  test("train names a missing file") {
    assertMentions(
      refused(Train.train(Train.Options(data = folder.toString))),
      "train-images-idx3-ubyte"
    )
  }

  test("the bucketed LSTM learns lines of several lengths") {
    val lines = Vector.tabulate(100)(line => "abcdefg" * (1 + line % 4))
    val perplexity = BucketedLstm.train(lines, epochs = 8)
    assert(perplexity < 1.1, perplexity)
  }

  test("the network with a custom operator learns") {
    val accuracy = CustomOperator.train()
    assert(accuracy > 0.95, accuracy)
  }

  test("detect draws the boxes where they were found") {
    val prefix = SmallModels.detector(folder, gluonCv = true)
    ImageIO.write(
      new BufferedImage(1024, 1024, BufferedImage.TYPE_BYTE_GRAY),
      "png",
      new File(file("in.png"))
    )
    // The JDK's own font code does not pass -Xcheck:jni.
    val args = List(prefix, file("in.png"), file("out.png"))
    val output = ChildJvm.output(DetectCommand, args, List("-XX:-CheckJNICalls"))
    assert(output.contains("dog 0.75 at 10, 12"), output)
    val drawn = ImageIO.read(new File(file("out.png")))
    def isPainted(x: Int, y: Int) = (drawn.getRGB(x, y) & 0xffffff) != 0
    assertEquals(List(isPainted(14, 16), isPainted(500, 500)), List(true, false))
  }
}

object DetectCommand {
  def main(args: Array[String]): Unit = Detect.main(args)
}
