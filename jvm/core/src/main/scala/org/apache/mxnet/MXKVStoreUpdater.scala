package org.apache.mxnet

import java.io.IOException
import java.nio.file.{Files, Paths}

import scala.collection.mutable

import org.apache.mxnet.BlockStreams.{readBlock, readList, writeBlock}
import org.apache.mxnet.Ownership.madeIn

/** Says what a push to a [[KVStore]] does. The native library calls `update` by name. */
trait MXKVStoreUpdater extends NativeResource {

  /**
   * @param key the key's place in the order of `init`
   * @param recv the sum of the pushed values
   * @param local the stored value, to be changed in place
   */
  def update(key: Int, recv: NDArray, local: NDArray): Unit

  override def nativeAddress: Long = 0L
  override def nativeDeAllocator: Long => Int = NativeResource.noHandle
  override val bytesAllocated: Long = 0L
  override val ref: NativeResourceRef = register()
}

/** An updater's states, which can be saved. */
trait MXKVStoreCachedStates {
  protected val states: mutable.HashMap[Int, AnyRef] = new mutable.HashMap[Int, AnyRef]

  def serializeState(): Array[Byte]
  def deserializeState(bytes: Array[Byte]): Unit
}

/** Reads and writes .states files. */
private[mxnet] object StatesFile {
  def save(updater: MXKVStoreCachedStates, fname: String): Unit =
    AtomicFile.write(fname, updater.serializeState())

  def load(updater: MXKVStoreCachedStates, fname: String): Unit =
    try updater.deserializeState(Files.readAllBytes(Paths.get(Base.notNull(fname, "fname"))))
    catch {
      case cause @ (_: IOException | _: MXNetError) =>
        throw new IOException(s"Cannot read the optimizer states in $fname: $cause", cause)
    }
}

/** Applies an optimizer. The states belong to this updater's scope, whenever they are made. */
private[mxnet] final class OptimizerUpdater(optimizer: Optimizer)
    extends MXKVStoreUpdater
    with MXKVStoreCachedStates {
  Base.notNull(optimizer, "optimizer")

  override def update(key: Int, recv: NDArray, local: NDArray): Unit = {
    if (isDisposed) throw new MXNetError("This updater has been disposed")
    val state = states.getOrElseUpdate(key, madeIn(scope)(optimizer.createState(key, local)))
    optimizer.update(key, local, recv, state)
  }

  override def serializeState(): Array[Byte] = BlockStreams.write { out =>
    out.writeInt(states.size)
    for ((key, state) <- states.toVector.sortBy(_._1)) {
      out.writeInt(key)
      writeBlock(out, if (state == null) null else optimizer.serializeState(state))
    }
  }

  /** Replaces the states that `bytes` holds, or none of them if it is corrupt. */
  override def deserializeState(bytes: Array[Byte]): Unit = {
    val blocks = BlockStreams.read(bytes)(in => readList(in)(in.readInt() -> readBlock(in)))
    val loaded = mutable.ArrayBuffer.empty[(Int, AnyRef)]
    Ownership.disposeOnFailure(loaded.flatMap(entry => resourcesIn(entry._2))) {
      for ((key, block) <- blocks if block.nonEmpty) {
        loaded += key -> madeIn(scope)(optimizer.deserializeState(block))
      }
    }
    for ((key, _) <- blocks) states.remove(key).foreach(release)
    states ++= loaded
  }

  override def dispose(): Unit = {
    states.values.foreach(release)
    states.clear()
    ref.release()
  }

  override private[mxnet] def dependents: Iterable[NativeResource] =
    states.values.toList.flatMap(resourcesIn)

  private def release(state: AnyRef): Unit = if (state != null) optimizer.disposeState(state)

  private def resourcesIn(state: Any): List[NativeResource] = state match {
    case resource: NativeResource => List(resource)
    case parts: Array[_] => parts.toList.flatMap(resourcesIn)
    case parts: Iterable[_] => parts.toList.flatMap(resourcesIn)
    case parts: Product => parts.productIterator.toList.flatMap(resourcesIn)
    case _ => Nil
  }
}
