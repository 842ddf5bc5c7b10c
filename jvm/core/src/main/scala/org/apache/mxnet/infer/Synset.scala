package org.apache.mxnet.infer

import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.{Files, Path, Paths}

import org.apache.mxnet.JavaCollections._

/** The names of a model's classes, and the file that they came from. */
final class Synset(val path: Path, val labels: IndexedSeq[String]) {
  def apply(index: Int): String = {
    require(
      labels.indices.contains(index),
      s"$path names ${labels.length} classes, so not class $index"
    )
    labels(index)
  }

  /** A line too many or too few shifts the labels after it, and only the count gives it away. */
  def requireCount(classes: Int): Unit = {
    def advice =
      if (labels.length < classes) "Give each class a line, in the model's order."
      else if (labels.contains(""))
        s"Line ${labels.indexOf("") + 1} is empty, and counts as a class."
      else s"If its first line (${labels.head}) is a header, a title or the background, remove it."
    require(
      labels.length == classes,
      s"$path has ${labels.length} labels for $classes classes. $advice"
    )
  }
}

object Synset {

  /** Where the classifiers look for a checkpoint's `synset.txt`. */
  def beside(modelPathPrefix: String): Path =
    Paths.get(s"$modelPathPrefix-symbol.json").resolveSibling("synset.txt")

  /** Names that come from elsewhere than a file. */
  def of(labels: java.lang.Iterable[String]): Synset =
    new Synset(Paths.get("the list of labels"), labels.asScala.toVector)

  /** Reads UTF-8 text with one line for each class. Only the empty lines at its end do not count. */
  def read(path: Path): Synset = {
    require(Files.isRegularFile(path), s"The class names should be in $path, which does not exist")
    val lines = new String(Files.readAllBytes(path), UTF_8).stripPrefix("\uFEFF").split("\r\n?|\n")
    val garbled = lines.indexWhere(_.exists(letter => letter == '\uFFFD' || letter == 0))
    require(garbled < 0, s"$path, line ${garbled + 1}: the text is not UTF-8")
    val labels = lines.toVector.map(_.trim)
    new Synset(path, labels.take(labels.lastIndexWhere(_.nonEmpty) + 1))
  }
}
