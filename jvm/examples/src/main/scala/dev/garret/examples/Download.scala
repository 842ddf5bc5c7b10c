package dev.garret.examples

import java.io.IOException
import java.net.{HttpURLConnection, URI, URL, URLConnection}
import java.nio.file.{Files, Path, Paths, StandardCopyOption}

import scala.annotation.tailrec
import scala.util.Try

/** Fetches a file once, with a progress bar. A broken download leaves nothing behind. */
object Download {
  private val ConnectMillis = 15000
  private val ReadMillis = 300000
  private val BarWidth = 30
  private val Redirects = Set(301, 302, 303, 307, 308)
  private val MostRedirects = 10

  def onHub(repository: String, file: String): String = {
    val hub = sys.env.getOrElse("HF_ENDPOINT", "https://huggingface.co").stripSuffix("/")
    s"$hub/$repository/resolve/main/$file"
  }

  def cacheFolder(name: String): Path = {
    val cache =
      sys.env.get("XDG_CACHE_HOME").fold(Paths.get(sys.props("user.home"), ".cache"))(Paths.get(_))
    cache.resolve("garret").resolve(name)
  }

  /** @param check throws unless the file is whole and of the right kind, which no header proves */
  def unlessWhole(address: String, destination: Path)(check: Path => Unit): Unit =
    if (!Files.exists(destination) || Try(check(destination)).isFailure) {
      Files.createDirectories(destination.getParent)
      val partial = Files.createTempFile(destination.getParent, "download", ".part")
      partial.toFile.deleteOnExit()
      try {
        copy(open(URI.create(address).toURL, 0), partial, destination.getFileName.toString)
        for (fault <- Try(check(partial)).failed) {
          throw new IOException(s"$address sent a broken file: ${fault.getMessage}")
        }
        Files.move(partial, destination, StandardCopyOption.ATOMIC_MOVE)
      } finally Files.deleteIfExists(partial)
    }

  // Java follows neither a 308 nor a move from http to https, and would hand over the notice's text.
  @tailrec private def open(address: URL, redirects: Int): URLConnection = {
    val connection = address.openConnection()
    connection.setConnectTimeout(ConnectMillis)
    connection.setReadTimeout(ReadMillis)
    connection match {
      case http: HttpURLConnection =>
        http.setInstanceFollowRedirects(false)
        val (status, location) = (http.getResponseCode, http.getHeaderField("Location"))
        if (status == HttpURLConnection.HTTP_OK) http
        else {
          http.disconnect()
          if (!Redirects(status) || location == null)
            throw new IOException(s"$address answered $status")
          if (redirects == MostRedirects) throw new IOException(s"$address redirects without end")
          open(target(address, location), redirects + 1)
        }
      case local => local
    }
  }

  private def target(from: URL, location: String): URL =
    Try(from.toURI.resolve(location).toURL).toOption
      .filter(to => to.getProtocol == "https" || to.getProtocol == from.getProtocol)
      .getOrElse(throw new IOException(
        s"$from redirects to $location, which is not safe to follow"
      ))

  private def copy(connection: URLConnection, file: Path, label: String): Unit = {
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
