package org.apache.mxnet

import java.io.{ByteArrayInputStream, ByteArrayOutputStream, DataInputStream, DataOutputStream}

import org.apache.mxnet.Base._

/**
 * Reads or writes the records of a .rec file, which it opens at once. Using the wrong direction is
 * an AssertionError.
 */
class MXRecordIO(uri: String, flag: MXRecordIO.IOFlag) extends AutoCloseable {
  protected val recordIOHandle: RefLong = new RefLong
  protected var isOpen: Boolean = false
  private var file: MXRecordIO.OpenFile = null

  open()

  protected def open(): Unit = {
    notNull(uri, "uri")
    checkCall(notNull(flag, "flag") match {
      case MXRecordIO.IOWrite => _LIB.mxRecordIOWriterCreate(uri, recordIOHandle)
      case MXRecordIO.IORead => _LIB.mxRecordIOReaderCreate(uri, recordIOHandle)
    })
    file = ResourceScope.within(null)(new MXRecordIO.OpenFile(recordIOHandle.value, flag))
    isOpen = true
  }

  /** Further calls do nothing. */
  def close(): Unit = if (isOpen) {
    isOpen = false
    file.dispose()
  }

  /** Opens the file again, which empties a writer's. */
  def reset(): Unit = {
    close()
    open()
  }

  /** Writes text as UTF-8, and a String with a NUL, as `pack` makes, as one byte for each char. */
  def write(buf: String): Unit = withRecordFile(MXRecordIO.IOWrite) { writer =>
    checkCall(_LIB.mxRecordIOWriterWriteRecord(writer, notNull(buf, "buf"), buf.length))
  }

  /** The reverse of `write`, or null at the end. A binary record has one char for each byte. */
  def read(): String = withRecordFile(MXRecordIO.IORead) { reader =>
    stringResult(_LIB.mxRecordIOReaderReadRecord(reader, _))
  }

  def writeBytes(record: Array[Byte]): Unit =
    withRecordFile(MXRecordIO.IOWrite)(fast.recordWrite(_, notNull(record, "record")))

  /** Null at the end. */
  def readBytes(): Array[Byte] = withRecordFile(MXRecordIO.IORead)(fast.recordRead)

  private[mxnet] def withRecordFile[T](direction: MXRecordIO.IOFlag)(call: Long => T): T = {
    if (direction != flag) throw new AssertionError(s"$uri was opened with $flag, not $direction")
    require(isOpen, s"$uri has been closed")
    file.withHandle(call)
  }
}

object MXRecordIO {
  sealed trait IOFlag
  case object IOWrite extends IOFlag
  case object IORead extends IOFlag

  /** @param flag is not written, and is read as the number of labels */
  case class IRHeader(flag: Int, label: Array[Float], id: Int, id2: Int)

  /** Joins a header and text of up to 65,535 bytes. This is not the header of image records. */
  def pack(header: IRHeader, s: String): String = {
    val bytes = new ByteArrayOutputStream
    val out = new DataOutputStream(bytes)
    out.writeInt(header.label.length)
    header.label.foreach(out.writeFloat)
    out.writeInt(header.id)
    out.writeInt(header.id2)
    out.writeUTF(s)
    new String(bytes.toByteArray.map(_.toChar))
  }

  def unpack(s: String): (IRHeader, String) = {
    val in = new DataInputStream(new ByteArrayInputStream(s.toCharArray.map(_.toByte)))
    val count = in.readInt()
    require(
      count >= 0 && count <= in.available() / 4,
      s"This is not a packed record: it claims $count labels in ${s.length} bytes"
    )
    (IRHeader(count, Array.fill(count)(in.readFloat()), in.readInt(), in.readInt()), in.readUTF())
  }

  /** Lets the reaper close a file that was forgotten. */
  private final class OpenFile(override val nativeAddress: Long, flag: IOFlag)
      extends NativeResource {
    override def nativeDeAllocator: Long => Int = if (flag == IOWrite) closeWriter else closeReader
    override def bytesAllocated: Long = 0
    override val ref: NativeResourceRef = register()
  }

  private val closeWriter: Long => Int = _LIB.mxRecordIOWriterFree(_)
  private val closeReader: Long => Int = _LIB.mxRecordIOReaderFree(_)
}
