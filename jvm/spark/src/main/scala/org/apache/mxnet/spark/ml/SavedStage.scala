package org.apache.mxnet.spark.ml

import java.io.IOException
import java.nio.charset.StandardCharsets.UTF_8

import scala.util.control.NonFatal

import com.fasterxml.jackson.databind.{JsonNode, ObjectMapper}
import com.fasterxml.jackson.databind.node.ObjectNode
import org.apache.hadoop.fs.Path
import org.apache.spark.ml.param.Params
import org.apache.spark.ml.util.{MLReader, MLWriter}
import org.apache.spark.sql.SparkSession

import org.apache.mxnet.JavaCollections._
import org.apache.mxnet.spark.scoring.{ModelContent, NamedFile}
import org.apache.mxnet.spark.{HadoopFiles, Sessions}

/**
 * A stage in a folder: `metadata/part-00000` is the line of JSON that `Pipeline` expects, with our
 * format version and the model's digest, and `model/0` and so on are the model's own files. Their
 * `names` are optional.
 */
private[spark] object SavedStage {
  private val FormatVersion = 1

  class Writer(stage: Params, content: Option[ModelContent]) extends MLWriter {

    // Spark 3.5's own looks at the path without the session's Hadoop settings.
    override def save(path: String): Unit = {
      Sessions.requireActiveIsClassic()
      val files = HadoopFiles(sparkSession)
      // A stage that cannot be saved fails here, before it costs the one that it was to replace.
      metadataOf(stage, content, sparkSession)
      if (files.status(new Path(path)).isDefined) {
        if (!shouldOverwrite)
          throw new IOException(s"Path $path already exists. Call write.overwrite().save(path).")
        files.deleteTree(new Path(path))
      }
      saveImpl(path)
    }

    override protected def saveImpl(path: String): Unit = {
      val files = HadoopFiles(sparkSession)
      for (model <- content; (file, at) <- model.files.zipWithIndex)
        files.write(modelFile(path, at))(_.write(file.bytes))
      val line = metadataOf(stage, content, sparkSession) + "\n"
      files.write(metadataFile(path))(_.write(line.getBytes(UTF_8)))
    }
  }

  /** @param create makes the stage from its uid and its model */
  final class Reader[A <: Params](kind: Class[A])(create: (String, Option[ModelContent]) => A)
      extends MLReader[A] {
    override def load(path: String): A = {
      Sessions.requireActiveIsClassic()
      SavedStage.load(sparkSession, path, kind)(create)
    }
  }

  private def metadataOf(
      stage: Params,
      content: Option[ModelContent],
      session: SparkSession
  ): String = {
    val json = new ObjectMapper
    val metadata = json.createObjectNode()
      .put("class", stage.getClass.getName)
      .put("timestamp", System.currentTimeMillis)
      .put("sparkVersion", session.version)
      .put("uid", stage.uid)
      .put("formatVersion", FormatVersion)
    metadata.putObject("defaultParamMap")
    val values = metadata.putObject("paramMap")
    for (name <- stage.params.map(_.name); value <- stage.get(stage.getParam(name))) {
      values.set[ObjectNode](name, json.readTree(stage.getParam(name).jsonEncode(value)))
    }
    for (model <- content) {
      val entry =
        metadata.putObject("model").put("files", model.files.length).put("sha256", model.digest)
      model.files.foldLeft(entry.putArray("names"))((names, file) => names.add(file.name))
    }
    metadata.toString
  }

  def load[A <: Params](session: SparkSession, path: String, kind: Class[A])(
      create: (String, Option[ModelContent]) => A
  ): A = {
    val files = HadoopFiles(session)
    try {
      val metadata = new ObjectMapper().readTree(files.read(metadataFile(path)))
      val saved = metadata.required("class").asText
      if (saved != kind.getName) throw new IOException(s"it is a $saved")
      val version = metadata.required("formatVersion").asInt
      if (version != FormatVersion) {
        throw new IOException(
          s"it has format version $version, and this release of Garret reads $FormatVersion"
        )
      }
      val content = Option(metadata.get("model")).map(readModel(files, path, _))
      val stage = create(metadata.required("uid").asText, content)
      val values = metadata.required("paramMap")
      for (name <- values.fieldNames.asScala) {
        val param = stage.getParam(name)
        stage.set(param, param.jsonDecode(values.get(name).toString))
      }
      stage
    } catch {
      case NonFatal(cause) =>
        val message = s"Cannot load a ${kind.getSimpleName} from $path: ${cause.getMessage}"
        throw new IOException(message, cause)
    }
  }

  private def readModel(files: HadoopFiles, path: String, entry: JsonNode): ModelContent = {
    val places = Iterator.range(0, entry.required("files").asInt)
    val content = new ModelContent(places.map { at =>
      new NamedFile(
        entry.path("names").path(at).asText(at.toString),
        files.read(modelFile(path, at))
      )
    }.toArray)
    if (content.digest != entry.required("sha256").asText) {
      throw new IOException("the files in its model folder are damaged")
    }
    content
  }

  private def metadataFile(path: String) = new Path(path, "metadata/part-00000")
  private def modelFile(path: String, at: Int) = new Path(path, s"model/$at")
}
