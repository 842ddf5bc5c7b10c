package dev.garret.examples.training

import java.nio.file.{Files, Path}

import org.apache.mxnet.{DataIter, IO}

/** A folder with the four files of MNIST or Fashion-MNIST, gzipped or not. */
final class MnistFolder(folder: Path) {
  def training(batchSize: Int): DataIter = open("train", batchSize, shuffle = true)
  def validation(batchSize: Int): DataIter = open("t10k", batchSize, shuffle = false)

  private def open(part: String, batchSize: Int, shuffle: Boolean): DataIter = IO.MNISTIter(Map(
    "image" -> find(s"$part-images", "idx3-ubyte"),
    "label" -> find(s"$part-labels", "idx1-ubyte"),
    "label_name" -> "softmax_label",
    "batch_size" -> batchSize.toString,
    "shuffle" -> shuffle.toString,
    "silent" -> "true"
  ))

  // Some unpackers turn the last hyphen into a dot.
  private def find(stem: String, format: String): String = {
    val names = List(s"$stem-$format", s"$stem-$format.gz", s"$stem.$format", s"$stem.$format.gz")
    val found = names.map(folder.resolve).find(Files.isRegularFile(_))
    require(found.isDefined, s"$folder has neither ${names(0)} nor ${names(1)}")
    found.get.toString
  }
}
