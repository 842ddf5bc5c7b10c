package org.apache.mxnet.spark.training

import java.io.{Externalizable, ObjectInput, ObjectOutput}
import java.nio.{ByteBuffer, ByteOrder}

/**
 * A part of the state, on its way between processes. Java serialization would turn each float of a
 * bare array around on its own, which costs more than all else in a round.
 */
private[training] final class Chunk(var values: Array[Float]) extends Externalizable {
  def this() = this(null)

  override def writeExternal(out: ObjectOutput): Unit = {
    out.writeInt(values.length)
    eachBlock { (block, start, count) =>
      block.asFloatBuffer.put(values, start, count)
      out.write(block.array, 0, 4 * count)
    }
  }

  override def readExternal(in: ObjectInput): Unit = {
    values = new Array[Float](in.readInt())
    eachBlock { (block, start, count) =>
      in.readFully(block.array, 0, 4 * count)
      block.asFloatBuffer.get(values, start, count)
    }
  }

  private def eachBlock(copy: (ByteBuffer, Int, Int) => Any): Unit = {
    val block = ByteBuffer.allocate(4 * Chunk.BlockSize).order(ByteOrder.LITTLE_ENDIAN)
    for (start <- 0 until values.length by Chunk.BlockSize)
      copy(block, start, Chunk.BlockSize.min(values.length - start))
  }
}

private[training] object Chunk {

  /** So many values stay in the nearest cache while they are worked on. */
  val BlockSize = 2048
}
