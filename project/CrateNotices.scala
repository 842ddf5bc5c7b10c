import java.io.IOException

import scala.sys.process.Process

import com.google.gson.{JsonElement, JsonObject, JsonParser}
import sbt._

/** The licences of the crates that are linked into the native library, from cargo's metadata. */
object CrateNotices {
  private val Targets = Seq(
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc"
  )
  private val LicenceName = "(?i)(licen[cs]e|copying|copyright|notice|unlicense).*"
  private val Rule = "\n" + "=" * 100 + "\n"
  private val Opening =
    "Garret's native library holds code of the Rust standard library (MIT OR Apache-2.0, copyright\n" +
      "The Rust Project Contributors), and of these crates. Their licence files follow the list.\n" +
      "The Apache License 2.0 is in the file LICENSE too, for a crate that ships no copy.\n"

  /** None if there is no cargo, which a build with GARRET_NATIVE_LIB does not need. */
  def write(root: File, log: Logger): Option[File] = {
    val crates =
      try Some(linked(root))
      catch { case _: IOException if sys.env.contains("GARRET_NATIVE_LIB") => None }
    if (crates.isEmpty)
      log.warn("Without cargo the jar lacks its crates' licences. Do not ship it.")
    crates.map(noticesOf).map { content =>
      val notices = root / "target" / "THIRD-PARTY-NOTICES"
      if (!notices.exists || IO.read(notices) != content) IO.write(notices, content)
      notices
    }
  }

  /** Other people's crates. The tree chooses them, since the metadata has unused optional ones too. */
  private def linked(root: File): Seq[JsonObject] = {
    def cargo(arguments: String, targetOption: String) =
      Process(
        s"cargo $arguments --quiet --all-features".split(' ') ++ Targets.map(targetOption + _),
        root
      ).!!
    val tree =
      cargo("tree --package=garret-jni --edges=normal,no-proc-macro --prefix=none", "--target=")
    val titles = tree.linesIterator.map(_.split(' ').take(2).mkString(" ").replace(" v", " ")).toSet
    val metadata =
      JsonParser.parseString(cargo("metadata --format-version=1", "--filter-platform="))
    list(metadata.getAsJsonObject, "packages").map(_.getAsJsonObject)
      .filter(crate => titles(title(crate)) && text(crate, "source").isDefined).sortBy(title)
  }

  private def noticesOf(crates: Seq[JsonObject]): String = {
    val listing = crates.map { crate =>
      val authors = Some(list(crate, "authors").map(_.getAsString.replaceAll(" *<.*>", "")))
      val facts =
        text(crate, "license") ++ authors.filter(_.nonEmpty).map(_.mkString("by ", ", ", "")) ++
          text(crate, "repository")
      s"${title(crate)}: ${facts.mkString("; ")}\n"
    }
    val files = for (crate <- crates; file <- licenceFiles(crate))
      yield (s"${title(crate)}, ${file.getName}", IO.read(file).replace("\r\n", "\n").trim)
    val sections = files.map(_._2).distinct.map { content =>
      files.filter(_._2 == content).map(_._1).mkString(Rule, "\n", Rule) + s"\n$content\n"
    }
    (Seq(Opening, "\n") ++ listing ++ sections).mkString
  }

  private def licenceFiles(crate: JsonObject): Seq[File] = {
    val folder = file(text(crate, "manifest_path").get).getParentFile
    val named = IO.listFiles(folder).toSeq.filter(_.getName.matches(LicenceName))
    (named ++ text(crate, "license_file").map(folder / _)).flatMap(_.allPaths.get)
      .filter(_.isFile).distinct.sorted
  }

  private def title(crate: JsonObject): String =
    Seq("name", "version").flatMap(text(crate, _)).mkString(" ")

  private def text(entry: JsonObject, key: String): Option[String] =
    Option(entry.get(key)).filterNot(_.isJsonNull).map(_.getAsString)

  private def list(entry: JsonObject, key: String): Seq[JsonElement] = {
    val array = entry.getAsJsonArray(key)
    (0 until array.size).map(array.get)
  }
}
