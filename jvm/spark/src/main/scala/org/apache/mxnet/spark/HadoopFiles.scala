package org.apache.mxnet.spark

import java.io.{BufferedOutputStream, IOException, OutputStream}
import java.util.UUID

import org.apache.hadoop.conf.Configuration
import org.apache.hadoop.fs.{FileStatus, Path}

/** Whole files on any file system that Hadoop knows. */
private[spark] final class HadoopFiles(configuration: Configuration) {
  def status(path: Path): Option[FileStatus] = {
    val system = path.getFileSystem(configuration)
    if (system.exists(path)) Some(system.getFileStatus(path)) else None
  }

  /** The files of a folder by name, or none if it does not exist. */
  def list(folder: Path): Vector[FileStatus] =
    if (status(folder).isEmpty) Vector.empty
    else {
      val entries = folder.getFileSystem(configuration).listStatus(folder).toVector
      entries.filter(_.isFile).sortBy(_.getPath.getName)
    }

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
}

private object HadoopFiles {
  private val MaxBytes = Int.MaxValue - 8
}
