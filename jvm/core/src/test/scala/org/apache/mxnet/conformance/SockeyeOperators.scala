package org.apache.mxnet.conformance

import org.apache.mxnet.DType.DType
import org.apache.mxnet._

/** The three custom operators that Sockeye's transformer needs. */
object SockeyeOperators {
  private val Masked = -99999999f

  def register(): Unit = {
    Operator.register(
      "positional_encodings",
      new Table(Array.empty) {
        def shape(inputs: Array[Shape]): Shape = Shape(1, setting("length"), setting("depth"))
        def cell(inputs: Array[Float], columns: Int, position: Int, column: Int): Float = {
          val angle = position / math.pow(10000, 2.0 * (column % (columns / 2)) / columns)
          (if (column < columns / 2) math.sin(angle) else math.cos(angle)).toFloat
        }
      }
    )
    Operator.register(
      "auto_regressive_bias",
      new Table(Array.empty) {
        def shape(inputs: Array[Shape]): Shape = Shape(1, setting("length"), setting("length"))
        def cell(inputs: Array[Float], columns: Int, row: Int, column: Int): Float =
          if (column > row) Masked else 0
      }
    )
    Operator.register(
      "variable_length_bias",
      new Table(Array("data")) {
        def shape(inputs: Array[Shape]): Shape = Shape(inputs(0)(0), setting("max_length"))
        def cell(lengths: Array[Float], columns: Int, row: Int, column: Int): Float =
          if (column < lengths(row)) 0 else Masked
      }
    )
  }

  /** An operator whose one float32 output is filled cell by cell. */
  private abstract class Table(arguments: Array[String]) extends CustomOpProp {
    def shape(inputs: Array[Shape]): Shape
    def cell(inputs: Array[Float], columns: Int, row: Int, column: Int): Float

    def setting(key: String): Int = kwargs(key).toInt

    override def listArguments(): Array[String] = arguments

    override def inferShape(inShape: Array[Shape]): (Array[Shape], Array[Shape], Array[Shape]) =
      (inShape, Array(shape(inShape)), null)

    override def inferType(inType: Array[DType]): (Array[DType], Array[DType], Array[DType]) =
      (inType, Array(DType.Float32), null)

    override def createOperator(
        ctx: String,
        inShapes: Array[Array[Int]],
        inDtypes: Array[Int]
    ): CustomOp =
      new CustomOp {
        override def forward(
            isTrain: Boolean,
            req: Array[String],
            inData: Array[NDArray],
            outData: Array[NDArray],
            aux: Array[NDArray]
        ): Unit = {
          val (inputs, columns) = (inData.flatMap(_.toArray.toList), outData(0).shape.toVector.last)
          outData(0).set(Array.tabulate(outData(0).size)(at =>
            cell(inputs, columns, at / columns, at % columns)
          ))
        }

        override def backward(
            req: Array[String],
            outGrad: Array[NDArray],
            inData: Array[NDArray],
            outData: Array[NDArray],
            inGrad: Array[NDArray],
            aux: Array[NDArray]
        ): Unit =
          throw new UnsupportedOperationException("only inference is recorded")
      }
  }
}
