package org.apache.mxnet

import java.io.{InvalidObjectException, ObjectInputStream, ObjectOutputStream}
import java.nio.charset.StandardCharsets.UTF_8
import java.util.Locale

import org.apache.mxnet.Base.notNull
import org.apache.mxnet.BlockStreams.{readBlock, readList, writeBlock}

class Model

/** Checkpoints: `<prefix>-symbol.json` and `<prefix>-<epoch>.params`. */
object Model {
  private[mxnet] type Params = Map[String, NDArray]

  /** Each file is replaced atomically. */
  def saveCheckpoint(
      prefix: String,
      epoch: Int,
      symbol: Symbol,
      argParams: Map[String, NDArray],
      auxParams: Map[String, NDArray]
  ): Unit = {
    notNull(symbol, "symbol")
    saveParams(checkpointFile(prefix, epoch, "params"), argParams, auxParams)
    symbol.save(s"$prefix-symbol.json")
  }

  /** The symbol, the arguments and the auxiliary states. Arrays with other prefixes are skipped. */
  def loadCheckpoint(
      prefix: String,
      epoch: Int
  ): (Symbol, Map[String, NDArray], Map[String, NDArray]) = ResourceScope.using() {
    val symbol = Symbol.load(s"${notNull(prefix, "prefix")}-symbol.json")
    val arrays = NDArray.load2Map(checkpointFile(prefix, epoch, "params"))
    (symbol, withPrefix("arg:", arrays), withPrefix("aux:", arrays))
  }

  private[mxnet] def checkpointFile(prefix: String, epoch: Int, extension: String): String =
    "%s-%04d.%s".formatLocal(Locale.ROOT, notNull(prefix, "prefix"), epoch, extension)

  private[mxnet] def saveParams(fname: String, argParams: Params, auxParams: Params): Unit = {
    def prefixed(prefix: String, params: Params) =
      orEmpty(params).map { case (name, array) => (prefix + name, array) }
    NDArray.save(fname, prefixed("arg:", argParams) ++ prefixed("aux:", auxParams))
  }

  private[mxnet] def withPrefix(prefix: String, arrays: Params): Params = arrays.collect {
    case (key, array) if key.startsWith(prefix) => (key.drop(prefix.length), array)
  }

  private[mxnet] def orEmpty(params: Params): Params = if (params == null) Map.empty else params

  private[mxnet] def serialize(symbol: Symbol, args: Params, aux: Params): Array[Byte] = {
    def records(params: Params) = orEmpty(params).map(entry => (entry._1, entry._2.serialize()))
    val model = new SerializedModel(symbol.toJson, records(args), records(aux))
    BlockStreams.write(_.writeObject(model))
  }

  private[mxnet] def deserialize(bytes: Array[Byte]): (Symbol, Params, Params) =
    BlockStreams.read(bytes, classOf[SerializedModel])(_.readObject()) match {
      case model: SerializedModel => ResourceScope.using() {
          def arrays(records: Map[String, Array[Byte]]) =
            records.map { case (name, record) => (name, NDArray.deserialize(record)) }
          (Symbol.loadJson(model.symbol), arrays(model.argParams), arrays(model.auxParams))
        }
      case _ => throw new InvalidObjectException("The bytes hold no serialized model")
    }

  /**
   * A graph as JSON, and its arrays as records. It is written without Scala's collections, so that
   * every Scala version can read it.
   */
  @SerialVersionUID(1L)
  class SerializedModel private[mxnet] (
      val symbol: String,
      @transient private var arguments: Map[String, Array[Byte]],
      @transient private var auxiliary: Map[String, Array[Byte]]
  ) extends Serializable {
    def argParams: Map[String, Array[Byte]] = arguments
    def auxParams: Map[String, Array[Byte]] = auxiliary

    private def writeObject(out: ObjectOutputStream): Unit = {
      out.defaultWriteObject()
      for (records <- List(arguments, auxiliary)) {
        out.writeInt(records.size)
        for ((name, record) <- records) {
          writeBlock(out, name.getBytes(UTF_8))
          writeBlock(out, record)
        }
      }
    }

    private def readObject(in: ObjectInputStream): Unit = {
      in.defaultReadObject()
      def records() = readList(in)(new String(readBlock(in), UTF_8) -> readBlock(in)).toMap
      arguments = records()
      auxiliary = records()
    }
  }
}
