package org.apache.mxnet.spark.utils

/** Gives the elements of an iterator `repetition` times over, holding them in memory meanwhile. */
class RepIterator[T](iteratorInternal: Iterator[T], repetition: Int = 1) extends Iterator[T] {
  require(repetition > 0, s"repetition must be positive, not $repetition")

  /** The passes that are still to come after this one. */
  var counter: Int = repetition - 1
  var currentIter: Iterator[T] = iteratorInternal
  var backupIter: Iterator[T] = Iterator.empty
  startPass(iteratorInternal)

  override def hasNext: Boolean = currentIter.hasNext || counter > 0 && backupIter.hasNext

  override def next(): T = {
    if (!currentIter.hasNext && hasNext) {
      counter -= 1
      startPass(backupIter)
    }
    currentIter.next()
  }

  private def startPass(source: Iterator[T]): Unit = {
    val (pass, rest) = if (counter > 0) source.duplicate else (source, Iterator.empty)
    currentIter = pass
    backupIter = rest
  }
}
