package org.apache.mxnet.infer

import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.{Files, Path, Paths}

/** The names of a model's classes, and the file that they came from. */
final class Synset(val path: Path, val labels: IndexedSeq[String]) {
  def apply(index: Int): String = {
    require(
      labels.indices.contains(index),
      s"$path names ${labels.length} classes, so not class $index"
    )
    labels(index)
  }

  /** A header would shift every label by one, and only the count gives it away. */
  def requireNoMoreThan(classes: Int): Unit = require(
    labels.length <= classes,
    s"$path has ${labels.length} labels for $classes classes. If its first line " +
      s"(${labels.head}) is a header or a title, remove it."
  )
}

object Synset {

  /** Where the classifiers look for a checkpoint's `synset.txt`. */
  def beside(modelPathPrefix: String): Path =
    Paths.get(s"$modelPathPrefix-symbol.json").resolveSibling("synset.txt")

  /** Reads UTF-8 text with one line for each class. Empty lines do not count. */
  def read(path: Path): Synset = {
    require(Files.isRegularFile(path), s"The class names should be in $path, which does not exist")
    val lines = new String(Files.readAllBytes(path), UTF_8).stripPrefix("\uFEFF").split("\r\n?|\n")
    val garbled = lines.indexWhere(_.exists(letter => letter == '\uFFFD' || letter == 0))
    require(garbled < 0, s"$path, line ${garbled + 1}: the text is not UTF-8")
    new Synset(path, lines.toVector.map(_.trim).filter(_.nonEmpty))
  }
}
