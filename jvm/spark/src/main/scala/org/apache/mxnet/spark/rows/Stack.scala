package org.apache.mxnet.spark.rows

import org.apache.mxnet.{Context, NDArray, Shape, SparseNDArray}

/** Joins cells of one shape into a batch of `rows` rows. Rows beyond the cells are zeros. */
private[spark] object Stack {
  def apply(feed: Feed, cells: collection.IndexedSeq[Cell], rows: Int): NDArray = {
    val shape = Shape(rows +: cells.head.shape.toVector)
    if (feed.isCsr && shape.length == 2) csr(feed, cells, shape)
    else if (feed.isWide) NDArray.array(doubles(cells, shape.product), shape, Context.cpu())
    else NDArray.array(floats(cells, shape.product), shape, Context.cpu())
  }

  def floats(cells: collection.IndexedSeq[Cell], length: Int): Array[Float] = {
    val (all, size) = (new Array[Float](length), cells.head.size)
    for (row <- cells.indices) {
      val cell = cells(row)
      if (cell.indices == null) System.arraycopy(cell.floats, 0, all, row * size, size)
      else for (at <- 0 until cell.stored) all(row * size + cell.indices(at)) = cell.floats(at)
    }
    all
  }

  private def doubles(cells: collection.IndexedSeq[Cell], length: Int): Array[Double] = {
    val (all, size) = (new Array[Double](length), cells.head.size)
    for (row <- cells.indices) {
      val cell = cells(row)
      if (cell.indices == null) System.arraycopy(cell.doubles, 0, all, row * size, size)
      else for (at <- 0 until cell.stored) all(row * size + cell.indices(at)) = cell.doubles(at)
    }
    all
  }

  private def csr(feed: Feed, cells: collection.IndexedSeq[Cell], shape: Shape): NDArray = {
    val starts = cells.map(_.stored).padTo(shape(0), 0).scanLeft(0L)(_ + _).toArray
    val columns = cells.map(cell => Option(cell.indices).getOrElse(Array.range(0, cell.stored)))
    val values: Array[_] =
      if (feed.isWide) cells.map(_.doubles).toArray.flatten else cells.map(_.floats).toArray.flatten
    SparseNDArray.csr(values, columns.toArray.flatten.map(_.toLong), starts, shape, Context.cpu())
  }
}
