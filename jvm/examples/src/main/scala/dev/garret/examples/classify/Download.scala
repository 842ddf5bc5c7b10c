package dev.garret.examples.classify

import java.io.IOException
import java.net.URI
import java.nio.file.{Files, Path, StandardCopyOption}

import dev.garret.examples.Command

/** Fetches a file once, with a progress bar. A broken download leaves nothing behind. */
object Download {
  private val ConnectMillis = 15000
  private val ReadMillis = 300000
  private val BarWidth = 30

  def ifAbsent(address: String, destination: Path): Unit = if (!Files.exists(destination)) {
    Files.createDirectories(destination.getParent)
    val partial = Files.createTempFile(destination.getParent, "download", ".part")
    partial.toFile.deleteOnExit()
    try {
      copy(address, partial, destination.getFileName.toString)
      Files.move(partial, destination, StandardCopyOption.ATOMIC_MOVE)
    } finally Files.deleteIfExists(partial)
  }

  private def copy(address: String, file: Path, label: String): Unit = {
    val connection = URI.create(address).toURL.openConnection()
    connection.setConnectTimeout(ConnectMillis)
    connection.setReadTimeout(ReadMillis)
    val source = connection.getInputStream
    val total = connection.getContentLengthLong
    val target = Files.newOutputStream(file)
    var done = 0L
    try {
      val chunk = new Array[Byte](1 << 16)
      for (count <- Iterator.continually(source.read(chunk)).takeWhile(_ >= 0)) {
        target.write(chunk, 0, count)
        val before = done
        done += count
        if (before == 0 || filled(before, total) != filled(done, total)) show(label, done, total)
      }
    } finally {
      target.close()
      source.close()
      System.err.println()
    }
    if (done < total) throw new IOException(s"the download ended after $done of $total bytes")
  }

  private def filled(done: Long, total: Long): Int =
    if (total > 0) (BarWidth * done / total).toInt else 0

  private def show(label: String, done: Long, total: Long): Unit = {
    val bar = ("#" * filled(done, total)).padTo(BarWidth, '.')
    System.err.print(Command.format("\r%-17s [%s] %.1f MB", label, bar, done / 1e6))
  }
}
