package org.apache.mxnet.infer

import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.{Files, Path, Paths}

/** The names of a model's classes: one line each, in `synset.txt` beside the model. */
private[mxnet] final class Synset(val path: Path) {
  require(Files.isRegularFile(path), s"The class names should be in $path, which does not exist")

  private val numberedLines = {
    val text = new String(Files.readAllBytes(path), UTF_8).stripPrefix("\uFEFF")
    text.split("\r\n?|\n").toVector.zipWithIndex.map { case (line, index) =>
      require(
        !line.exists(c => c == '\uFFFD' || c == 0),
        s"$path, line ${index + 1}: the text is not UTF-8"
      )
      (line.trim, index + 1)
    }.filter(_._1.nonEmpty)
  }

  val labels: IndexedSeq[String] = numberedLines.map(_._1)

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
    s"$path has ${labels.length} labels for $classes classes. If line ${numberedLines.head._2} " +
      s"(${labels.head}) is a header or a title, remove it."
  )
}

private[mxnet] object Synset {
  def beside(modelPathPrefix: String): Path =
    Paths.get(s"$modelPathPrefix-symbol.json").resolveSibling("synset.txt")
}
