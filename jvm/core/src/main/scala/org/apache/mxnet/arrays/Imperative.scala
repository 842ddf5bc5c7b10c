package org.apache.mxnet

import scala.collection.mutable.ArrayBuffer

import org.apache.mxnet.Base.{fast, keepAlive, notNull}
import org.apache.mxnet.MX_PRIMITIVES.MX_PRIMITIVE_TYPE
import org.apache.mxnet.NativeResource.withHandles

/** Runs operators on arrays. The generated methods are single calls into this object. */
private[mxnet] object Imperative {

  /** @param outputs where to write, or empty for new arrays */
  def invoke(
      operator: String,
      inputs: collection.Seq[NDArray],
      params: collection.Seq[(String, Any)],
      outputs: collection.Seq[NDArray] = Nil
  ): Array[NDArray] = NativeOperator(operator).withParsed(inputs.length, params) { parsed =>
    withHandles(inputs) { inputHandles =>
      if (outputs.nonEmpty) {
        withHandles(outputs)(fast.invoke(parsed, inputHandles, _))
        outputs.toArray
      } else {
        val results = fast.invoke(parsed, inputHandles, null).map(NDArray.own)
        val sources = inputs.iterator.map(_.lineage).toArray
        results.foreach(_.lineage.descendFrom(sources))
        results
      }
    }
  }

  /** `NDArray.<op>`: arrays among `args` are inputs, and the rest fill parameters in order. */
  def untyped(operator: String, args: Seq[Any], kwargs: Map[String, Any]): NDArrayFuncReturn = {
    val inputs = ArrayBuffer.empty[NDArray]
    val scalars = ArrayBuffer.empty[Any]
    args.foreach {
      case array: NDArray => inputs += array
      case results: NDArrayFuncReturn => inputs ++= results.arr
      case value => scalars += notNull(value, s"An argument of $operator")
    }
    val names = NativeOperator(operator).scalarNames
    require(
      scalars.length <= names.length,
      s"$operator takes ${names.length} parameters (${names.mkString(", ")}), not ${scalars.length}"
    )
    val keywords = if (kwargs == null) Map.empty[String, Any] else kwargs
    val params = keywords - "out" ++ names.zip(scalars)
    params.foreach {
      case (key, _: NDArray | _: NDArrayFuncReturn) =>
        throw new IllegalArgumentException(s"Pass $operator its array '$key' by position")
      case _ =>
    }
    val outputs = keywords.get("out").fold(List.empty[NDArray])(outputsOf)
    new NDArrayFuncReturn(invoke(operator, inputs, params.toList, outputs))
  }

  /** `NDArray.api.<op>`, given key, value, key, value. Null and None stand for "omitted". */
  def typed(operator: String, out: Option[NDArray], keysAndValues: Any*): NDArrayFuncReturn = {
    val inputs = ArrayBuffer.empty[NDArray]
    val params = ArrayBuffer.empty[(String, Any)]
    NativeOperator.foreachGiven(keysAndValues) {
      case (_, array: NDArray) => inputs += array
      case (_, arrays: Array[NDArray]) => inputs ++= arrays
      case param => params += param
    }
    new NDArrayFuncReturn(invoke(operator, inputs, params, if (out == null) Nil else out.toList))
  }

  private def outputsOf(out: Any): List[NDArray] = out match {
    case array: NDArray => List(array)
    case results: NDArrayFuncReturn => results.arr.toList
    case arrays: collection.Seq[_] if arrays.forall(_.isInstanceOf[NDArray]) =>
      arrays.toList.map(_.asInstanceOf[NDArray])
    case _ =>
      throw new IllegalArgumentException(
        "'out' must be an NDArray, an NDArrayFuncReturn or a Seq[NDArray]"
      )
  }

  /**
   * An elementwise operator in its forms with an array and with a scalar. These calls pass no
   * strings and build no collections, since they are often made on very small arrays.
   */
  final class Elementwise(name: String, broadcasts: Boolean = false) {
    private val withArray = NativeOperator(if (broadcasts) s"broadcast_$name" else s"_$name")
    private val withScalar = NativeOperator(s"_${name}_scalar")
    private val reversed = NativeOperator(s"_r${name}_scalar")

    def apply(lhs: NDArray, rhs: NDArray): NDArray = {
      val handle = fast.invoke2(withArray.binary, lhs.handle, notNull(rhs, "The array").handle, 0)
      val likeInputs = !broadcasts && !lhs.isSparse && lhs.description == rhs.description
      val result = if (likeInputs) NDArray.own(handle, lhs.description) else NDArray.own(handle)
      result.lineage.descendFrom(Array(lhs.lineage, rhs.lineage))
      result
    }

    def apply(lhs: NDArray, rhs: MX_PRIMITIVE_TYPE): NDArray = scalarResult(withScalar, lhs, rhs)
    def apply(lhs: MX_PRIMITIVE_TYPE, rhs: NDArray): NDArray = scalarResult(reversed, rhs, lhs)

    def inPlace(lhs: NDArray, rhs: NDArray): NDArray = {
      val target = lhs.writableHandle
      fast.invoke2(withArray.binary, target, notNull(rhs, "The array").handle, target)
      keepAlive(rhs)
      lhs
    }

    def inPlace(lhs: NDArray, rhs: MX_PRIMITIVE_TYPE): NDArray = {
      runScalar(withScalar, lhs, rhs, lhs.writableHandle)
      lhs
    }

    private def scalarResult(
        operator: NativeOperator,
        array: NDArray,
        scalar: MX_PRIMITIVE_TYPE
    ) = {
      val result = NDArray.own(runScalar(operator, array, scalar, 0))
      result.lineage.descendFrom(Array(array.lineage))
      result
    }

    private def runScalar(
        operator: NativeOperator,
        array: NDArray,
        scalar: MX_PRIMITIVE_TYPE,
        out: Long
    ): Long = {
      val value = MX_PRIMITIVES.valueFor(array.dtype, scalar)
      fast.invokeScalar(operator.creator, array.handle, value, out)
    }
  }

  val Plus = new Elementwise("plus")
  val Minus = new Elementwise("minus")
  val Multiply = new Elementwise("mul")
  val Divide = new Elementwise("div")
  val Modulo = new Elementwise("mod")
  val Power = new Elementwise("power")
  val Maximum = new Elementwise("maximum")
  val Minimum = new Elementwise("minimum")
  val Equal = new Elementwise("equal", broadcasts = true)
  val NotEqual = new Elementwise("not_equal", broadcasts = true)
  val Greater = new Elementwise("greater", broadcasts = true)
  val GreaterEqual = new Elementwise("greater_equal", broadcasts = true)
  val Lesser = new Elementwise("lesser", broadcasts = true)
  val LesserEqual = new Elementwise("lesser_equal", broadcasts = true)
}
