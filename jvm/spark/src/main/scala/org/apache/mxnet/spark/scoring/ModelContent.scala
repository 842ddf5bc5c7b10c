package org.apache.mxnet.spark.scoring

import java.io.FileNotFoundException
import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.Files
import java.security.MessageDigest
import java.util.Locale
import java.util.regex.Pattern

import scala.collection.mutable

import org.apache.hadoop.fs.Path
import org.apache.spark.SparkContext
import org.apache.spark.broadcast.Broadcast

import org.apache.mxnet.infer.{ModelFile, Predictor}
import org.apache.mxnet.spark.HadoopFiles
import org.apache.mxnet.{Model, NDArray, ResourceScope, Symbol}

/** @param name without its folder. One file of a model may refer to another by it. */
private[spark] final class NamedFile(val name: String, val bytes: Array[Byte]) extends Serializable

/** The files of a model, in memory. Every copy of a stage shares one, and one broadcast. */
private[spark] final class ModelContent(val files: Array[NamedFile]) extends Serializable {
  @transient private var sent: (SparkContext, Broadcast[Array[NamedFile]]) = null
  @transient private lazy val compiled = mutable.Map.empty[(Seq[String], Seq[String]), Seq[String]]

  /** Stands for the bytes, in the names of training runs and for noticing damage. */
  val digest: String = ModelContent.digest(files.map(_.bytes))

  /** Stands for the model, in executors' caches. */
  def key: String = (digest +: files.map(_.name)).mkString("/")

  @transient lazy val graph: GraphFacts = open(GraphFacts.of)

  /** Whatever native object `body` returns is the caller's. */
  def open[A](body: ModelFile => A): A = ModelContent.open(files)(body)

  /**
   * The inputs that `outputs` need. The first call for them compiles the model, and so finds a wrong
   * name or a missing weight before any task starts.
   *
   * @param fed empty for all the variables that have no weight
   */
  def inputsOf(outputs: Seq[String], fed: Seq[String]): Seq[String] = synchronized {
    compiled.getOrElseUpdate((outputs, fed), open(compile(_, outputs, fed)))
  }

  def broadcast(context: SparkContext): Broadcast[Array[NamedFile]] = synchronized {
    if (sent == null || (sent._1 ne context)) sent = (context, context.broadcast(files))
    sent._2
  }

  private def compile(file: ModelFile, outputs: Seq[String], fed: Seq[String]): Seq[String] = {
    val predictor = Predictor.builder().fromModel(file).inputs(fed: _*).outputs(outputs: _*).build()
    try {
      require(
        predictor.outputNames.length == outputs.length,
        s"A column holds one output. Choose among: ${predictor.outputNames.mkString(", ")}"
      )
      predictor.inputNames
    } finally predictor.close()
  }
}

private[spark] object ModelContent {
  private val Numbered = """(.*)-(\d{1,9})\.params""".r
  private val GraphSuffix = "-symbol.json"

  /** Files whose names are not known are named by their places. */
  def unnamed(contents: Seq[Array[Byte]]): ModelContent = new ModelContent(
    contents.zipWithIndex.map { case (bytes, at) => new NamedFile(at.toString, bytes) }.toArray
  )

  /** The one place where files become a model, on the driver and on executors. */
  def open[A](files: Array[NamedFile])(body: ModelFile => A): A =
    ResourceScope.using()(body(ModelFile.fromNamed(
      files.toVector.map(_.name),
      files.toVector.map(_.bytes)
    )))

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
      unnamed(List(symbol.toJson.getBytes(UTF_8), Files.readAllBytes(file)))
    } finally Files.delete(file)
  }

  /** `<prefix>-symbol.json`, and the weights of `epoch` or else the latest. */
  def filesOfPrefix(files: HadoopFiles, prefix: String, epoch: Option[Int]): Seq[Path] = {
    val graph = new Path(prefix + GraphSuffix)
    val folder = files.status(graph).getOrElse {
      throw new FileNotFoundException(s"There is no file $graph")
    }.getPath.getParent
    val Epoch = (Pattern.quote(graph.getName.stripSuffix(GraphSuffix)) + """-(\d{1,9})\.params""").r
    val weights = epoch.map(number => new Path(Model.checkpointFile(prefix, number, "params")))
    def latest = files.list(folder).map(_.getPath).flatMap {
      path => Epoch.unapplySeq(path.getName).map(groups => (groups.head.toInt, path))
    }.sortBy(_._1).lastOption.map(_._2)
    val found = weights.orElse(latest).getOrElse {
      throw new FileNotFoundException(s"There is no file $prefix-<epoch>.params")
    }
    List(graph, found)
  }

  /** A graph and its weights, an ONNX file, or an archive. A folder stands for the model in it. */
  def filesAmong(files: HadoopFiles, paths: Seq[String]): Seq[Path] =
    paths.map(new Path(_)).flatMap { path =>
      if (files.status(path).exists(_.isDirectory)) inFolder(files, path)
      else if (paths.length == 1 && isOnnx(path.getName)) withExternalWeights(files, path)
      else List(path)
    }

  private def isOnnx(name: String) = name.toLowerCase(Locale.ROOT).endsWith(".onnx")

  /** As exporters name them: `model.onnx.data` or `model.onnx_data`. */
  private def withExternalWeights(files: HadoopFiles, model: Path): Seq[Path] =
    model +: List(".data", "_data").map(model.suffix).filter(files.status(_).isDefined)

  private def inFolder(files: HadoopFiles, folder: Path): Seq[Path] = {
    val names = files.list(folder).map(_.getPath.getName).filterNot(_.startsWith("."))
    def only(role: String, candidates: Seq[String]): Path = {
      require(
        candidates.length == 1,
        s"$folder must hold one $role, but has ${candidates.length}. Name the files. " +
          s"It holds: ${names.take(20).mkString(", ")}"
      )
      new Path(folder, candidates.head)
    }
    val graphs = Some(names.filter(_.endsWith("symbol.json"))).filter(_.nonEmpty)
    if (graphs.isEmpty && names.exists(isOnnx))
      withExternalWeights(files, only("ONNX file", names.filter(isOnnx)))
    else {
      val graph = only("graph", graphs.getOrElse(names.filter(_.endsWith(".json"))))
      val latest = names.collect { case name @ Numbered(stem, epoch) => (stem, epoch.toInt, name) }
        .groupBy(_._1).map { case (stem, own) => stem -> own.maxBy(_._2)._3 }
      val choices = List(
        latest.get(graph.getName.stripSuffix(GraphSuffix)).toVector,
        latest.values.toVector,
        names.filter(name => name.endsWith(".params") || name.endsWith(".safetensors")),
        names.filter(_.endsWith(".npz"))
      )
      List(graph, only("weight file", choices.find(_.nonEmpty).getOrElse(Nil)))
    }
  }
}
