package org.apache.mxnet.spark.scoring

import java.io.FileNotFoundException
import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.Files
import java.security.MessageDigest
import java.util.regex.Pattern

import org.apache.hadoop.fs.Path
import org.apache.spark.SparkContext
import org.apache.spark.broadcast.Broadcast

import org.apache.mxnet.infer.ModelFile
import org.apache.mxnet.spark.HadoopFiles
import org.apache.mxnet.{Model, NDArray, ResourceScope, Symbol}

/** The files of a checkpoint, in memory. Every copy of a stage shares one, and one broadcast. */
private[spark] final class ModelContent(val files: Array[Array[Byte]]) extends Serializable {
  @transient private var sent: (SparkContext, Broadcast[Array[Array[Byte]]]) = null

  /** Names the content, for executors' caches and for noticing damage. */
  val digest: String = ModelContent.digest(files)

  @transient lazy val graph: GraphFacts = open(GraphFacts.of)

  /** Whatever native object `body` returns is the caller's. */
  def open[A](body: ModelFile => A): A =
    ResourceScope.using()(body(ModelFile.fromBytes(files.toVector: _*)))

  def broadcast(context: SparkContext): Broadcast[Array[Array[Byte]]] = synchronized {
    if (sent == null || (sent._1 ne context)) sent = (context, context.broadcast(files))
    sent._2
  }
}

private[spark] object ModelContent {
  private val Numbered = """(.*)-(\d{1,9})\.params""".r
  private val GraphSuffix = "-symbol.json"

  def digest(parts: Array[Array[Byte]]): String = {
    val hash = MessageDigest.getInstance("SHA-256")
    parts.foreach(part => hash.update(part))
    hash.digest().map(byte => Integer.toHexString(byte & 0xff | 0x100).tail).mkString
  }

  def of(symbol: Symbol, weights: Map[String, NDArray]): ModelContent = {
    val isAuxiliary = symbol.listAuxiliaryStates().toSet
    val (auxiliary, arguments) = weights.partition(entry => isAuxiliary(entry._1))
    val file = Files.createTempFile("garret", ".params")
    try {
      Model.saveParams(file.toString, arguments, auxiliary)
      new ModelContent(Array(symbol.toJson.getBytes(UTF_8), Files.readAllBytes(file)))
    } finally Files.delete(file)
  }

  /** Reads `<prefix>-symbol.json`, and the weights of `epoch` or else the latest. */
  def fromPrefix(files: HadoopFiles, prefix: String, epoch: Option[Int]): ModelContent = {
    val graph = new Path(prefix + GraphSuffix)
    val graphBytes = files.read(graph)
    val Epoch = (Pattern.quote(graph.getName.stripSuffix(GraphSuffix)) + """-(\d{1,9})\.params""").r
    val weights = epoch.map(number => new Path(Model.checkpointFile(prefix, number, "params")))
    def latest = files.list(files.status(graph).get.getPath.getParent).map(_.getPath).flatMap {
      path => Epoch.unapplySeq(path.getName).map(groups => (groups.head.toInt, path))
    }.sortBy(_._1).lastOption.map(_._2)
    val found = weights.orElse(latest).getOrElse {
      throw new FileNotFoundException(s"There is no file $prefix-<epoch>.params")
    }
    new ModelContent(Array(graphBytes, files.read(found)))
  }

  /** Reads a graph and its weights, or an archive or a folder that holds them. */
  def fromPaths(files: HadoopFiles, paths: Seq[String]): ModelContent = {
    val all = paths.map(new Path(_)).flatMap { path =>
      if (files.status(path).exists(_.isDirectory)) inFolder(files, path) else List(path)
    }
    new ModelContent(all.map(files.read).toArray)
  }

  private def inFolder(files: HadoopFiles, folder: Path): Seq[Path] = {
    val names = files.list(folder).map(_.getPath.getName).filterNot(_.startsWith("."))
    def only(role: String, candidates: Seq[String]): Path = {
      require(
        candidates.length == 1,
        s"$folder must hold one $role, but has ${candidates.length}. Name the two files. " +
          s"It holds: ${names.take(20).mkString(", ")}"
      )
      new Path(folder, candidates.head)
    }
    val graphs = Some(names.filter(_.endsWith("symbol.json"))).filter(_.nonEmpty)
    val latest = names.collect { case name @ Numbered(stem, epoch) => (stem, epoch.toInt, name) }
      .groupBy(_._1).values.map(_.maxBy(_._2)._3).toVector
    val unnumbered = names.filter(name => name.endsWith(".params") || name.endsWith(".safetensors"))
    List(
      only("graph", graphs.getOrElse(names.filter(_.endsWith(".json")))),
      only("weight file", if (latest.nonEmpty) latest else unnumbered)
    )
  }
}
