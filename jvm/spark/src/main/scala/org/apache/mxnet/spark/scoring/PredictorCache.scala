package org.apache.mxnet.spark.scoring

import scala.collection.mutable

import org.apache.mxnet.infer.Predictor

/** A process's loaded models. Tasks share them, and the last few stay for later jobs. */
private[spark] object PredictorCache {
  private val IdleLimit = 4

  /** Empty `inputs` stand for all that the outputs need. */
  final case class Key(
      model: String,
      inputs: Vector[String],
      outputs: Vector[String],
      threads: Int,
      clampsIds: Boolean,
      precision: String
  )

  private final class Entry {
    var users = 0
    var predictor: Predictor = null
  }

  // The entry that was released last comes last.
  private val entries = mutable.LinkedHashMap.empty[Key, Entry]
  private var loadCount = 0L

  /** How many models this process has loaded. */
  def loads: Long = synchronized(loadCount)

  /** Each call that returns must be followed by one of `release`. */
  def acquire(key: Key, files: => Array[NamedFile]): Predictor = {
    val entry = synchronized {
      val found = entries.getOrElseUpdate(key, new Entry)
      found.users += 1
      found
    }
    // Tasks of other models need not wait for this one to load.
    try entry.synchronized {
        if (entry.predictor == null) {
          entry.predictor = ModelContent.open(files) {
            Predictor.builder().fromModel(_)
              .inputs(key.inputs: _*).outputs(key.outputs: _*).threads(key.threads)
              .clampIds(key.clampsIds).precision(key.precision).build()
          }
          synchronized(loadCount += 1)
        }
        entry.predictor
      }
    catch {
      case failure: Throwable =>
        release(key)
        throw failure
    }
  }

  def release(key: Key): Unit = synchronized {
    val entry = entries.remove(key).get
    entry.users -= 1
    if (entry.users > 0 || entry.predictor != null) entries(key) = entry
    for ((oldKey, old) <- entries.toVector.filter(_._2.users == 0).dropRight(IdleLimit)) {
      entries -= oldKey
      old.predictor.close()
    }
  }
}
