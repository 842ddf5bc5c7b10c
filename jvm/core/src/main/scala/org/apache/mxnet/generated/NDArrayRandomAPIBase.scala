// Generated from the operator registry by `cargo xtask generate`. Do not edit.
package org.apache.mxnet

import scala.reflect.ClassTag

/** The samplers. Their parameters are all numbers, or all arrays with a distribution per element. */
abstract class NDArrayRandomAPIBase {
  /** Draws values from an exponential distribution.
   *
   * @param lam The rate, which is one over the mean. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def exponential[T: NDArrayOrScalar: ClassTag](lam: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_exponential", out, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_exponential", out, "lam", lam, "shape", shape, "dtype", dtype)

  /** Draws values from an exponential distribution, in the shape and dtype of the input.
   *
   * @param lam The rate, which is one over the mean. Default: `1`.
   * @param data An input.
   */
  def exponential_like[T: NDArrayOrScalar: ClassTag](lam: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_exponential_like", out, "lam", lam, "data", data)

  /** Draws values from a gamma distribution.
   *
   * @param alpha The shape of the distribution. Default: `1`.
   * @param beta Its scale. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def gamma[T: NDArrayOrScalar: ClassTag](alpha: Option[T] = None, beta: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_gamma", out, "alpha", alpha, "beta", beta, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_gamma", out, "alpha", alpha, "shape", shape, "dtype", dtype, "beta", beta)

  /** Draws values from a gamma distribution, in the shape and dtype of the input.
   *
   * @param alpha The shape of the distribution. Default: `1`.
   * @param beta Its scale. Default: `1`.
   * @param data An input.
   */
  def gamma_like[T: NDArrayOrScalar: ClassTag](alpha: Option[T] = None, beta: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_gamma_like", out, "alpha", alpha, "beta", beta, "data", data)

  /** Draws negative binomial counts of a given mean and dispersion.
   *
   * @param mu The mean. Default: `1`.
   * @param alpha The dispersion: the variance is `mu + alpha * mu * mu`. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def generalized_negative_binomial[T: NDArrayOrScalar: ClassTag](mu: Option[T] = None, alpha: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_generalized_negative_binomial", out, "mu", mu, "alpha", alpha, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_generalized_negative_binomial", out, "mu", mu, "shape", shape, "dtype", dtype, "alpha", alpha)

  /** Draws negative binomial counts of a given mean and dispersion, in the shape and dtype of the input.
   *
   * @param mu The mean. Default: `1`.
   * @param alpha The dispersion: the variance is `mu + alpha * mu * mu`. Default: `1`.
   * @param data An input.
   */
  def generalized_negative_binomial_like[T: NDArrayOrScalar: ClassTag](mu: Option[T] = None, alpha: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_generalized_negative_binomial_like", out, "mu", mu, "alpha", alpha, "data", data)

  /** Draws categories by the probabilities along the last axis, which should sum to 1.
   *
   * @param data An input.
   * @param shape The shape of the samples drawn from each distribution. Default: `[]`.
   * @param get_prob Whether to return also the log probability of each sample, which has a gradient. Default: `0`.
   * @param dtype The dtype of the samples. One of `float16`, `float32`, `float64`, `int32`, `uint8`. Default: `int32`.
   */
  def multinomial[T: NDArrayOrScalar: ClassTag](data: T, shape: Option[Shape] = None, get_prob: Option[Boolean] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("sample_multinomial", out, "data", data, "shape", shape, "get_prob", get_prob, "dtype", dtype)

  /** Draws counts of the failures before a number of successes.
   *
   * @param k The number of successes. Default: `1`.
   * @param p The chance of a success. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def negative_binomial[T: NDArrayOrScalar: ClassTag](k: Option[T] = None, p: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_negative_binomial", out, "k", k, "p", p, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_negative_binomial", out, "k", k, "shape", shape, "dtype", dtype, "p", p)

  /** Draws counts of the failures before a number of successes, in the shape and dtype of the input.
   *
   * @param k The number of successes. Default: `1`.
   * @param p The chance of a success. Default: `1`.
   * @param data An input.
   */
  def negative_binomial_like[T: NDArrayOrScalar: ClassTag](k: Option[T] = None, p: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_negative_binomial_like", out, "k", k, "p", p, "data", data)

  /** Draws values from a normal distribution.
   *
   * @param mu The mean. Default: `0`.
   * @param sigma The standard deviation. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def normal[T: NDArrayOrScalar: ClassTag](mu: Option[T] = None, sigma: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_normal", out, "loc", mu, "scale", sigma, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_normal", out, "mu", mu, "shape", shape, "dtype", dtype, "sigma", sigma)

  /** Draws values from a normal distribution, in the shape and dtype of the input.
   *
   * @param mu The mean. Default: `0`.
   * @param sigma The standard deviation. Default: `1`.
   * @param data An input.
   */
  def normal_like[T: NDArrayOrScalar: ClassTag](mu: Option[T] = None, sigma: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_normal_like", out, "loc", mu, "scale", sigma, "data", data)

  /** The density of points along the last axis under Dirichlet distributions.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def pdf_dirichlet[T: NDArrayOrScalar: ClassTag](sample: T, alpha: T, is_log: Option[Boolean] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_dirichlet", out, "sample", sample, "alpha", alpha, "is_log", is_log)

  /** The density of samples under exponential distributions.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def pdf_exponential[T: NDArrayOrScalar: ClassTag](sample: T, lam: T, is_log: Option[Boolean] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_exponential", out, "sample", sample, "lam", lam, "is_log", is_log)

  /** The density of samples under gamma distributions of rate `beta`.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param beta An input.
   */
  def pdf_gamma[T: NDArrayOrScalar: ClassTag](sample: T, alpha: T, is_log: Option[Boolean] = None, beta: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_gamma", out, "sample", sample, "alpha", alpha, "is_log", is_log, "beta", beta)

  /** The negative binomial probability of counts, by mean and dispersion.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param alpha An input.
   */
  def pdf_generalized_negative_binomial[T: NDArrayOrScalar: ClassTag](sample: T, mu: T, is_log: Option[Boolean] = None, alpha: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_generalized_negative_binomial", out, "sample", sample, "mu", mu, "is_log", is_log, "alpha", alpha)

  /** The probability of counts of failures before `k` successes.
   *
   * @param sample An input.
   * @param k An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param p An input.
   */
  def pdf_negative_binomial[T: NDArrayOrScalar: ClassTag](sample: T, k: T, is_log: Option[Boolean] = None, p: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_negative_binomial", out, "sample", sample, "k", k, "is_log", is_log, "p", p)

  /** The density of samples under normal distributions.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param sigma An input.
   */
  def pdf_normal[T: NDArrayOrScalar: ClassTag](sample: T, mu: T, is_log: Option[Boolean] = None, sigma: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_normal", out, "sample", sample, "mu", mu, "is_log", is_log, "sigma", sigma)

  /** The probability of counts under Poisson distributions.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def pdf_poisson[T: NDArrayOrScalar: ClassTag](sample: T, lam: T, is_log: Option[Boolean] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_poisson", out, "sample", sample, "lam", lam, "is_log", is_log)

  /** The density inside uniform distributions, for each sample.
   *
   * @param sample An input.
   * @param low An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param high An input.
   */
  def pdf_uniform[T: NDArrayOrScalar: ClassTag](sample: T, low: T, is_log: Option[Boolean] = None, high: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_pdf_uniform", out, "sample", sample, "low", low, "is_log", is_log, "high", high)

  /** Draws counts from a Poisson distribution.
   *
   * @param lam The mean. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def poisson[T: NDArrayOrScalar: ClassTag](lam: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_poisson", out, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_poisson", out, "lam", lam, "shape", shape, "dtype", dtype)

  /** Draws counts from a Poisson distribution, in the shape and dtype of the input.
   *
   * @param lam The mean. Default: `1`.
   * @param data An input.
   */
  def poisson_like[T: NDArrayOrScalar: ClassTag](lam: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_poisson_like", out, "lam", lam, "data", data)

  /** Draws integers evenly from a range.
   *
   * @param low The least value.
   * @param high The bound that values stay below.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: int32 unless an output is given. One of `None`, `int32`, `int64`. Default: `None`.
   */
  def randint[T: NDArrayOrScalar: ClassTag](low: Long, high: Long, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("random_randint", out, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** Draws values evenly from an interval.
   *
   * @param low The least value. Default: `0`.
   * @param high The bound that values stay below. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def uniform[T: NDArrayOrScalar: ClassTag](low: Option[T] = None, high: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    if (NDArrayOrScalar[T].isScalar) Imperative.typed("random_uniform", out, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Imperative.typed("sample_uniform", out, "low", low, "shape", shape, "dtype", dtype, "high", high)

  /** Draws values evenly from an interval, in the shape and dtype of the input.
   *
   * @param low The least value. Default: `0`.
   * @param high The bound that values stay below. Default: `1`.
   * @param data An input.
   */
  def uniform_like[T: NDArrayOrScalar: ClassTag](low: Option[T] = None, high: Option[T] = None, data: T, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_random_uniform_like", out, "low", low, "high", high, "data", data)

  /** Draws rows of different classes, low ones likelier as by Zipf's law, and counts each row's tries.
   *
   * @param range_max The number of classes.
   * @param shape The number of rows, and of samples in each. Default: `None`.
   */
  def unique_zipfian[T: NDArrayOrScalar: ClassTag](range_max: T, shape: Option[Shape] = None, out: Option[NDArray] = None): NDArrayFuncReturn =
    Imperative.typed("_sample_unique_zipfian", out, "range_max", range_max, "shape", shape)
}
