package dev.garret.examples

import java.io.{BufferedReader, IOException, InputStreamReader}
import java.net.{InetAddress, ServerSocket}
import java.nio.charset.StandardCharsets.ISO_8859_1
import java.nio.file.{Files, Path}

import scala.util.Try

import org.apache.mxnet.testing.NativeSuite

/** Against a server on the loopback interface. */
class DownloadSuite extends NativeSuite {
  private val Content = "the whole model"
  private lazy val server = new ServerSocket(0, 10, InetAddress.getByName("127.0.0.1"))
  private def host = s"127.0.0.1:${server.getLocalPort}"

  private def reply(status: Int, header: String, body: String) =
    s"HTTP/1.1 $status Status\r\nConnection: close\r\n$header\r\n\r\n$body"

  private def replyTo(path: String): String = path.split('/').toList.tail match {
    case List("model") => reply(200, s"Content-Length: ${Content.length}", Content)
    case List("moved", status) => reply(status.toInt, "Location: /model", "Moved")
    case List("to", protocol) => reply(301, s"Location: $protocol://$host/model", "Moved")
    case List("loop") => reply(302, "Location: loop", "Moved")
    case List("short") => reply(200, "Content-Length: 1000", Content)
    case List("unmeasured") => reply(200, "Server: test", Content.take(5))
    case List("part") => reply(206, "Server: test", Content)
    case _ => reply(404, "Server: test", Content)
  }

  private def serveOne(): Unit = {
    val socket = server.accept()
    try {
      val request = new BufferedReader(new InputStreamReader(socket.getInputStream, ISO_8859_1))
      // It hangs up on anything but a GET, such as the start of TLS.
      if (request.read() == 'G') {
        val lines = Iterator.continually(request.readLine()).takeWhile(_.nonEmpty).toList
        socket.getOutputStream.write(replyTo(lines.head.split(' ')(1)).getBytes(ISO_8859_1))
      }
    } finally socket.close()
  }

  override def beforeAll(): Unit =
    new Thread(() => while (!server.isClosed) Try(serveOne())).start()
  override def afterAll(): Unit = server.close()

  private def text(file: Path) = new String(Files.readAllBytes(file), ISO_8859_1)

  private def download(path: String): String = {
    val destination = folder.resolve("model")
    Download.unlessWhole(s"http://$host/$path", destination)(file => require(text(file) == Content))
    try text(destination)
    finally Files.delete(destination)
  }

  test("every kind of redirect is followed") {
    for (status <- List(301, 302, 303, 307, 308)) assertEquals(download(s"moved/$status"), Content)
    assertEquals(download("to/http"), Content)
  }

  test("nothing is kept but a whole file") {
    val causes = Map(
      "absent" -> "404",
      "part" -> "206",
      "moved/304" -> "304",
      "loop" -> "without end",
      "to/ftp" -> "not safe",
      "short" -> "15 of 1000",
      "unmeasured" -> "broken file"
    )
    for ((path, cause) <- causes) assertMentions(intercept[IOException](download(path)), cause)
    val inTls = intercept[IOException](download("to/https")).getStackTrace
    assert(inTls.exists(_.getClassName.contains("Https")), inTls.toList)
    assertEquals(folder.toFile.list().toList, Nil)
  }

  test("a broken file in the cache is fetched again, and a whole one is not") {
    Files.write(folder.resolve("model"), "Moved".getBytes(ISO_8859_1))
    assertEquals(download("model"), Content)
    Files.write(folder.resolve("model"), Content.getBytes(ISO_8859_1))
    assertEquals(download("absent"), Content)
  }
}
