package org.apache.mxnet.spark

import java.io.{BufferedOutputStream, IOException, OutputStream}
import java.util.UUID

import org.apache.hadoop.conf.Configuration
import org.apache.hadoop.fs.{FileStatus, Path}
import org.apache.spark.SparkContext
import org.apache.spark.sql.SparkSession

/** Whole files on any file system that Hadoop knows. */
private[spark] final class HadoopFiles private (val configuration: Configuration) {
  def status(path: Path): Option[FileStatus] = {
    val system = path.getFileSystem(configuration)
    if (system.exists(path)) Some(system.getFileStatus(path)) else None
  }

  /** The files of a folder by name, or none if it does not exist. */
  def list(folder: Path): Vector[FileStatus] = entries(folder).filter(_.isFile)

  def folders(folder: Path): Vector[String] =
    entries(folder).filter(_.isDirectory).map(_.getPath.getName)

  private def entries(folder: Path): Vector[FileStatus] =
    if (status(folder).isEmpty) Vector.empty
    else folder.getFileSystem(configuration).listStatus(folder).toVector.sortBy(_.getPath.getName)

  def read(path: Path): Array[Byte] = {
    val length = path.getFileSystem(configuration).getFileStatus(path).getLen
    require(length <= HadoopFiles.MaxBytes, s"$path has $length bytes, and the limit is 2 GiB")
    val content = new Array[Byte](length.toInt)
    open(path)(_.readFully(content))
    content
  }

  def open[A](path: Path)(body: java.io.DataInputStream => A): A = {
    val in = path.getFileSystem(configuration).open(path)
    try body(in)
    finally in.close()
  }

  /** The file appears under its name only when it is whole. */
  def write(path: Path)(body: OutputStream => Unit): Unit = {
    val system = path.getFileSystem(configuration)
    val partial = new Path(path.getParent, s"_${UUID.randomUUID}.partial")
    try {
      val out = new BufferedOutputStream(system.create(partial))
      try body(out)
      finally out.close()
      delete(path)
      if (!system.rename(partial, path)) throw new IOException(s"Cannot rename $partial to $path")
    } finally delete(partial)
  }

  def delete(path: Path): Unit = path.getFileSystem(configuration).delete(path, false)

  def deleteTree(path: Path): Unit = path.getFileSystem(configuration).delete(path, true)
}

private[spark] object HadoopFiles {
  private val MaxBytes = Int.MaxValue - 8

  /** With the context's Hadoop settings and, as in Spark's own readers, the session's over them. */
  def apply(session: SparkSession): HadoopFiles =
    new HadoopFiles(Sessions.classic(session).sessionState.newHadoopConf())

  /** A program of RDDs alone may have no session. */
  def apply(context: SparkContext): HadoopFiles =
    SparkSession.getActiveSession.orElse(SparkSession.getDefaultSession)
      .filter(_.sparkContext eq context)
      .fold(new HadoopFiles(context.hadoopConfiguration))(apply(_))
}
