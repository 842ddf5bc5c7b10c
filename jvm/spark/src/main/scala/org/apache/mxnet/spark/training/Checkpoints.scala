package org.apache.mxnet.spark.training

import java.io._
import java.nio.ByteBuffer
import java.util.zip.{CRC32, CheckedInputStream, CheckedOutputStream}

import org.apache.hadoop.fs.Path

import org.apache.mxnet.BlockStreams.readList
import org.apache.mxnet.spark.HadoopFiles
import org.apache.mxnet.spark.ml.EpochReport

/**
 * Training as it stands between rounds.
 *
 * @param steps how often the optimizer has updated each parameter
 */
private[training] final case class Standing(
    chunks: Array[Array[Float]],
    steps: Long,
    history: Vector[EpochReport]
) {
  def nonFiniteCount: Long = chunks.map { chunk =>
    var count, at = 0
    while (at < chunk.length) {
      if (!java.lang.Float.isFinite(chunk(at))) count += 1
      at += 1
    }
    count.toLong
  }.sum
}

/**
 * The files `epoch-<n>.garret` of one run. Each is big-endian: the magic, the format version, the
 * steps, the epochs' reports, the count of floats, the floats, and a CRC-32 of all before it.
 */
private[training] final class Checkpoints(files: HadoopFiles, folder: Path) {
  import Checkpoints._

  /** The furthest checkpoint within `epochs`. Its floats overwrite those of `start`. */
  def resume(start: Standing, epochs: Int): Option[Standing] = {
    val saved = files.list(folder).map(_.getPath.getName).collect { case Name(epoch) =>
      epoch.toInt
    }
    saved.filter(_ <= epochs).sorted.lastOption.map(fileOf).map { file =>
      try files.open(file)(read(_, start.chunks))
      catch {
        case cause: IOException =>
          val reason = if (cause.isInstanceOf[EOFException]) "it is cut short" else cause.getMessage
          throw new IOException(
            s"Cannot resume from $file: $reason. Delete it to start anew.",
            cause
          )
      }
    }
  }

  /** Replaces the checkpoint of the epoch before, once this one is whole. */
  def save(standing: Standing): Unit = {
    files.write(fileOf(standing.history.length))(write(_, standing))
    files.delete(fileOf(standing.history.length - 1))
  }

  private def fileOf(epoch: Int) = new Path(folder, s"epoch-$epoch.garret")
}

private object Checkpoints {
  private val Name = """epoch-(\d{1,9})\.garret""".r
  private val Magic = 0x4741525245544350L // GARRETCP
  private val FormatVersion = 1

  private def write(sink: OutputStream, standing: Standing): Unit = {
    val checksum = new CRC32
    val out = new DataOutputStream(new CheckedOutputStream(sink, checksum))
    out.writeLong(Magic)
    out.writeInt(FormatVersion)
    out.writeLong(standing.steps)
    out.writeInt(standing.history.length)
    for (report <- standing.history) {
      out.writeInt(report.epoch)
      out.writeInt(report.rounds)
      out.writeDouble(report.seconds)
      for (values <- List(report.training, report.validation)) {
        out.writeInt(values.size)
        for ((name, value) <- values) {
          out.writeUTF(name)
          out.writeDouble(value)
        }
      }
    }
    out.writeLong(standing.chunks.map(_.length.toLong).sum)
    for (chunk <- standing.chunks) {
      val bytes = ByteBuffer.allocate(4 * chunk.length)
      bytes.asFloatBuffer.put(chunk)
      out.write(bytes.array)
    }
    out.writeInt(checksum.getValue.toInt)
  }

  private def read(source: InputStream, chunks: Array[Array[Float]]): Standing = {
    val checksum = new CRC32
    val in = new DataInputStream(new CheckedInputStream(new BufferedInputStream(source), checksum))
    def expect(holds: Boolean, problem: => String): Unit =
      if (!holds) throw new IOException(problem)
    expect(in.readLong() == Magic, "it is no checkpoint of Garret's")
    val version = in.readInt()
    expect(
      version == FormatVersion,
      s"it has format version $version, and this release of Garret reads $FormatVersion"
    )
    val steps = in.readLong()
    def values() = readList(in)(in.readUTF() -> in.readDouble()).toMap
    val history =
      readList(in)(EpochReport(in.readInt(), in.readInt(), in.readDouble(), values(), values()))
    expect(in.readLong() == chunks.map(_.length.toLong).sum, "it is damaged")
    for (chunk <- chunks) {
      val bytes = new Array[Byte](4 * chunk.length)
      in.readFully(bytes)
      ByteBuffer.wrap(bytes).asFloatBuffer.get(chunk)
    }
    expect(checksum.getValue.toInt == in.readInt(), "it is damaged")
    Standing(chunks, steps, history.toVector)
  }
}
