package org.apache.mxnet.spark

import org.apache.spark.ml.linalg.{DenseMatrix, DenseVector, Matrix, SparseMatrix, Vector}

import org.apache.mxnet.DType.DType
import org.apache.mxnet.{Context, DType, NDArray, ResourceScope, Shape, SparseFormat, SparseNDArray}

/** Copies between arrays and Spark ML's vectors and matrices. */
object Linalg {

  /** A dense float32 array of one axis. */
  def toNDArray(vector: Vector): NDArray = toNDArray(vector, DType.Float32)

  def toNDArray(vector: Vector, dtype: DType): NDArray =
    dense(vector.toArray, Shape(vector.size), dtype)

  /** A float32 array of two axes, which is csr if the matrix is sparse. */
  def toNDArray(matrix: Matrix): NDArray = toNDArray(matrix, DType.Float32)

  def toNDArray(matrix: Matrix, dtype: DType): NDArray = ResourceScope.using() {
    val shape = Shape(matrix.numRows, matrix.numCols)
    matrix match {
      case _: SparseMatrix =>
        require(
          dtype == DType.Float32 || dtype == DType.Float64,
          s"A sparse matrix converts to float32 or float64, not $dtype"
        )
        val byRow = matrix.toSparseRowMajor
        val values: Array[_] =
          if (dtype == DType.Float64) byRow.values else byRow.values.map(_.toFloat)
        SparseNDArray.csr(
          values,
          byRow.rowIndices.map(_.toLong),
          byRow.colPtrs.map(_.toLong),
          shape
        )
      case _ => dense(matrix.toDenseRowMajor.values, shape, dtype)
    }
  }

  /** All the values of an array of any shape, row-major. */
  def toVector(array: NDArray): Vector = new DenseVector(array.toFloat64Array)

  /** A matrix of an array with two axes, which is sparse if the array is csr. */
  def toMatrix(array: NDArray): Matrix = ResourceScope.using() {
    val shape = array.shape
    require(shape.length == 2, s"A matrix has two axes, so an array of shape $shape is not one")
    array match {
      case csr: SparseNDArray if csr.sparseFormat == SparseFormat.CSR =>
        val values = csr.getValues.toFloat64Array
        val starts = if (values.isEmpty) new Array[Int](shape(0) + 1) else csr.getIndptr.toIntArray
        new SparseMatrix(shape(0), shape(1), starts, csr.getIndices.toIntArray, values, true)
      case _ => new DenseMatrix(shape(0), shape(1), array.toFloat64Array, true)
    }
  }

  private def dense(values: Array[Double], shape: Shape, dtype: DType): NDArray =
    NDArray.filled(shape, Context.cpu(), dtype)(_.set(values))
}
