package org.apache.mxnet

import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.{Files, Paths}

import scala.collection.mutable

import org.apache.mxnet.Base.{fast, notNull}
import org.apache.mxnet.MXRecordIO.{IORead, IOWrite}

/** A .rec file with a .idx file that finds records by whole-number keys. `close` writes the index. */
class MXIndexedRecordIO(
    idxPath: String,
    uri: String,
    flag: MXRecordIO.IOFlag,
    keyType: MXIndexedRecordIO.KeyType = MXIndexedRecordIO.TyepInt
) extends MXRecordIO(uri, flag) {
  private val offsets = mutable.LinkedHashMap.empty[Long, Long]

  // Without an index, the records can still be read in order.
  if (Files.exists(Paths.get(notNull(idxPath, "idxPath"))) && flag == IORead) {
    try fast.recordIndex(idxPath).grouped(2).foreach(entry => offsets(entry(0)) = entry(1))
    catch {
      case failure: MXNetError =>
        close()
        throw failure
    }
  }

  override def close(): Unit = if (isOpen) {
    super.close()
    if (flag == IOWrite) {
      val lines = offsets.iterator.map { case (key, offset) => s"$key\t$offset\n" }
      AtomicFile.write(idxPath, lines.mkString.getBytes(UTF_8))
    }
  }

  /** A reader keeps its index. A writer starts both files afresh. */
  override def reset(): Unit = {
    if (flag == IOWrite) offsets.clear()
    super.reset()
  }

  def seek(idx: Any): Unit = withRecordFile(IORead) { reader =>
    val offset =
      offsets.getOrElse(keyOf(idx), throw new NoSuchElementException(s"$idxPath has no key $idx"))
    fast.recordSeek(reader, offset)
  }

  /** The byte offset of a writer's next record. Past 2 GiB, use `tellLong`. */
  def tell(): Int = {
    val offset = tellLong()
    require(offset.isValidInt, s"The offset $offset is too large for an Int: use tellLong")
    offset.toInt
  }

  def tellLong(): Long = withRecordFile(IOWrite)(fast.recordTell)

  def readIdx(idx: Any): String = {
    seek(idx)
    read()
  }

  def readIdxBytes(idx: Any): Array[Byte] = {
    seek(idx)
    readBytes()
  }

  def writeIdx(idx: Any, buf: String): Unit = indexed(idx)(write(buf))
  def writeIdxBytes(idx: Any, record: Array[Byte]): Unit = indexed(idx)(writeBytes(record))

  /** Ints, or Longs where they are too large, in the order of the index. */
  def keys(): Iterable[Any] =
    offsets.keys.toVector.map(key => if (key.isValidInt) key.toInt: Any else key: Any)

  private def indexed(idx: Any)(writeRecord: => Unit): Unit = {
    val entry = (keyOf(idx), tellLong())
    writeRecord
    offsets += entry
  }

  private def keyOf(idx: Any): Long = {
    val text = String.valueOf(idx)
    require(text.matches("-?\\d+"), s"A record's key must be a whole number, not $text")
    text.toLong
  }
}

object MXIndexedRecordIO {
  sealed trait KeyType
  case object TyepInt extends KeyType
}
