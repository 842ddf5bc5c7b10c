// Generated from the operator registry by `cargo xtask generate`. Do not edit.
package org.apache.mxnet

import scala.reflect.ClassTag

/** The samplers. Their parameters are all numbers, or all arrays with a distribution per element. */
abstract class NDArrayRandomAPIBase {
  /** The `random_exponential` operator.
   *
   * @param lam Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def exponential[T: NDArrayOrScalar: ClassTag](lam: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_exponential", out, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_exponential", out, "lam", lam, "shape", shape, "dtype", dtype)

  /** The `_random_exponential_like` operator.
   *
   * @param lam Default: `1`.
   * @param data An input.
   */
  def exponential_like[T: NDArrayOrScalar: ClassTag](lam: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_exponential_like", out, "lam", lam, "data", data)

  /** The `random_gamma` operator.
   *
   * @param alpha Default: `1`.
   * @param beta Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def gamma[T: NDArrayOrScalar: ClassTag](alpha: Option[T] = None, beta: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_gamma", out, "alpha", alpha, "beta", beta, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_gamma", out, "alpha", alpha, "shape", shape, "dtype", dtype, "beta", beta)

  /** The `_random_gamma_like` operator.
   *
   * @param alpha Default: `1`.
   * @param beta Default: `1`.
   * @param data An input.
   */
  def gamma_like[T: NDArrayOrScalar: ClassTag](alpha: Option[T] = None, beta: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_gamma_like", out, "alpha", alpha, "beta", beta, "data", data)

  /** The `random_generalized_negative_binomial` operator.
   *
   * @param mu Default: `1`.
   * @param alpha Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def generalized_negative_binomial[T: NDArrayOrScalar: ClassTag](mu: Option[T] = None, alpha: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_generalized_negative_binomial", out, "mu", mu, "alpha", alpha, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_generalized_negative_binomial", out, "mu", mu, "shape", shape, "dtype", dtype, "alpha", alpha)

  /** The `_random_generalized_negative_binomial_like` operator.
   *
   * @param mu Default: `1`.
   * @param alpha Default: `1`.
   * @param data An input.
   */
  def generalized_negative_binomial_like[T: NDArrayOrScalar: ClassTag](mu: Option[T] = None, alpha: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_generalized_negative_binomial_like", out, "mu", mu, "alpha", alpha, "data", data)

  /** The `sample_multinomial` operator.
   *
   * @param data An input.
   * @param shape Default: `[]`.
   * @param get_prob Default: `0`.
   * @param dtype One of `float16`, `float32`, `float64`, `int32`, `uint8`. Default: `int32`.
   */
  def multinomial[T: NDArrayOrScalar: ClassTag](data: T, shape: Option[Shape] = None, get_prob: Option[Boolean] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("sample_multinomial", out, "data", data, "shape", shape, "get_prob", get_prob, "dtype", dtype)

  /** The `random_negative_binomial` operator.
   *
   * @param k Default: `1`.
   * @param p Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def negative_binomial[T: NDArrayOrScalar: ClassTag](k: Option[T] = None, p: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_negative_binomial", out, "k", k, "p", p, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_negative_binomial", out, "k", k, "shape", shape, "dtype", dtype, "p", p)

  /** The `_random_negative_binomial_like` operator.
   *
   * @param k Default: `1`.
   * @param p Default: `1`.
   * @param data An input.
   */
  def negative_binomial_like[T: NDArrayOrScalar: ClassTag](k: Option[T] = None, p: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_negative_binomial_like", out, "k", k, "p", p, "data", data)

  /** The `random_normal` operator.
   *
   * @param mu Default: `0`.
   * @param sigma Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def normal[T: NDArrayOrScalar: ClassTag](mu: Option[T] = None, sigma: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_normal", out, "loc", mu, "scale", sigma, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_normal", out, "mu", mu, "shape", shape, "dtype", dtype, "sigma", sigma)

  /** The `_random_normal_like` operator.
   *
   * @param mu Default: `0`.
   * @param sigma Default: `1`.
   * @param data An input.
   */
  def normal_like[T: NDArrayOrScalar: ClassTag](mu: Option[T] = None, sigma: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_normal_like", out, "loc", mu, "scale", sigma, "data", data)

  /** The `random_pdf_dirichlet` operator.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Default: `0`.
   */
  def pdf_dirichlet[T: NDArrayOrScalar: ClassTag](sample: T, alpha: T, is_log: Option[Boolean] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_dirichlet", out, "sample", sample, "alpha", alpha, "is_log", is_log)

  /** The `random_pdf_exponential` operator.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Default: `0`.
   */
  def pdf_exponential[T: NDArrayOrScalar: ClassTag](sample: T, lam: T, is_log: Option[Boolean] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_exponential", out, "sample", sample, "lam", lam, "is_log", is_log)

  /** The `random_pdf_gamma` operator.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Default: `0`.
   * @param beta An input.
   */
  def pdf_gamma[T: NDArrayOrScalar: ClassTag](sample: T, alpha: T, is_log: Option[Boolean] = None, beta: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_gamma", out, "sample", sample, "alpha", alpha, "is_log", is_log, "beta", beta)

  /** The `random_pdf_generalized_negative_binomial` operator.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Default: `0`.
   * @param alpha An input.
   */
  def pdf_generalized_negative_binomial[T: NDArrayOrScalar: ClassTag](sample: T, mu: T, is_log: Option[Boolean] = None, alpha: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_generalized_negative_binomial", out, "sample", sample, "mu", mu, "is_log", is_log, "alpha", alpha)

  /** The `random_pdf_negative_binomial` operator.
   *
   * @param sample An input.
   * @param k An input.
   * @param is_log Default: `0`.
   * @param p An input.
   */
  def pdf_negative_binomial[T: NDArrayOrScalar: ClassTag](sample: T, k: T, is_log: Option[Boolean] = None, p: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_negative_binomial", out, "sample", sample, "k", k, "is_log", is_log, "p", p)

  /** The `random_pdf_normal` operator.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Default: `0`.
   * @param sigma An input.
   */
  def pdf_normal[T: NDArrayOrScalar: ClassTag](sample: T, mu: T, is_log: Option[Boolean] = None, sigma: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_normal", out, "sample", sample, "mu", mu, "is_log", is_log, "sigma", sigma)

  /** The `random_pdf_poisson` operator.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Default: `0`.
   */
  def pdf_poisson[T: NDArrayOrScalar: ClassTag](sample: T, lam: T, is_log: Option[Boolean] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_poisson", out, "sample", sample, "lam", lam, "is_log", is_log)

  /** The `random_pdf_uniform` operator.
   *
   * @param sample An input.
   * @param low An input.
   * @param is_log Default: `0`.
   * @param high An input.
   */
  def pdf_uniform[T: NDArrayOrScalar: ClassTag](sample: T, low: T, is_log: Option[Boolean] = None, high: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_uniform", out, "sample", sample, "low", low, "is_log", is_log, "high", high)

  /** The `random_poisson` operator.
   *
   * @param lam Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def poisson[T: NDArrayOrScalar: ClassTag](lam: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_poisson", out, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_poisson", out, "lam", lam, "shape", shape, "dtype", dtype)

  /** The `_random_poisson_like` operator.
   *
   * @param lam Default: `1`.
   * @param data An input.
   */
  def poisson_like[T: NDArrayOrScalar: ClassTag](lam: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_poisson_like", out, "lam", lam, "data", data)

  /** The `random_randint` operator.
   *
   * @param low
   * @param high
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `int32`, `int64`. Default: `None`.
   */
  def randint[T: NDArrayOrScalar: ClassTag](low: Long, high: Long, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_randint", out, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `random_uniform` operator.
   *
   * @param low Default: `0`.
   * @param high Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def uniform[T: NDArrayOrScalar: ClassTag](low: Option[T] = None, high: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_uniform", out, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_uniform", out, "low", low, "shape", shape, "dtype", dtype, "high", high)

  /** The `_random_uniform_like` operator.
   *
   * @param low Default: `0`.
   * @param high Default: `1`.
   * @param data An input.
   */
  def uniform_like[T: NDArrayOrScalar: ClassTag](low: Option[T] = None, high: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_uniform_like", out, "low", low, "high", high, "data", data)

  /** The `_sample_unique_zipfian` operator.
   *
   * @param range_max
   * @param shape Default: `None`.
   */
  def unique_zipfian[T: NDArrayOrScalar: ClassTag](range_max: T, shape: Option[Shape] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_sample_unique_zipfian", out, "range_max", range_max, "shape", shape)
}
