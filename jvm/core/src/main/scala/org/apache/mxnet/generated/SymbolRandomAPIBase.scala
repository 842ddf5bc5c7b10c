// Generated from the operator registry by `cargo xtask generate`. Do not edit.
package org.apache.mxnet

import scala.reflect.ClassTag

/** The samplers. Their parameters are all numbers, or all arrays with a distribution per element. */
abstract class SymbolRandomAPIBase {
  /** Draws values from an exponential distribution.
   *
   * @param lam The rate, which is one over the mean. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def exponential[T: SymbolOrScalar: ClassTag](lam: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_exponential", name, attr, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_exponential", name, attr, "lam", lam, "shape", shape, "dtype", dtype)

  /** Draws values from an exponential distribution, in the shape and dtype of the input.
   *
   * @param lam The rate, which is one over the mean. Default: `1`.
   * @param data An input.
   */
  def exponential_like[T: SymbolOrScalar: ClassTag](lam: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_exponential_like", name, attr, "lam", lam, "data", data)

  /** Draws values from a gamma distribution.
   *
   * @param alpha The shape of the distribution. Default: `1`.
   * @param beta Its scale. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def gamma[T: SymbolOrScalar: ClassTag](alpha: Option[T] = None, beta: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_gamma", name, attr, "alpha", alpha, "beta", beta, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_gamma", name, attr, "alpha", alpha, "shape", shape, "dtype", dtype, "beta", beta)

  /** Draws values from a gamma distribution, in the shape and dtype of the input.
   *
   * @param alpha The shape of the distribution. Default: `1`.
   * @param beta Its scale. Default: `1`.
   * @param data An input.
   */
  def gamma_like[T: SymbolOrScalar: ClassTag](alpha: Option[T] = None, beta: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_gamma_like", name, attr, "alpha", alpha, "beta", beta, "data", data)

  /** Draws negative binomial counts of a given mean and dispersion.
   *
   * @param mu The mean. Default: `1`.
   * @param alpha The dispersion: the variance is `mu + alpha * mu * mu`. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def generalized_negative_binomial[T: SymbolOrScalar: ClassTag](mu: Option[T] = None, alpha: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_generalized_negative_binomial", name, attr, "mu", mu, "alpha", alpha, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_generalized_negative_binomial", name, attr, "mu", mu, "shape", shape, "dtype", dtype, "alpha", alpha)

  /** Draws negative binomial counts of a given mean and dispersion, in the shape and dtype of the input.
   *
   * @param mu The mean. Default: `1`.
   * @param alpha The dispersion: the variance is `mu + alpha * mu * mu`. Default: `1`.
   * @param data An input.
   */
  def generalized_negative_binomial_like[T: SymbolOrScalar: ClassTag](mu: Option[T] = None, alpha: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_generalized_negative_binomial_like", name, attr, "mu", mu, "alpha", alpha, "data", data)

  /** Draws categories by the probabilities along the last axis, which should sum to 1.
   *
   * @param data An input.
   * @param shape The shape of the samples drawn from each distribution. Default: `[]`.
   * @param get_prob Whether to return also the log probability of each sample, which has a gradient. Default: `0`.
   * @param dtype The dtype of the samples. One of `float16`, `float32`, `float64`, `int32`, `uint8`. Default: `int32`.
   */
  def multinomial[T: SymbolOrScalar: ClassTag](data: Option[T] = None, shape: Option[Shape] = None, get_prob: Option[Boolean] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_multinomial", name, attr, "data", data, "shape", shape, "get_prob", get_prob, "dtype", dtype)

  /** Draws counts of the failures before a number of successes.
   *
   * @param k The number of successes. Default: `1`.
   * @param p The chance of a success. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def negative_binomial[T: SymbolOrScalar: ClassTag](k: Option[T] = None, p: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_negative_binomial", name, attr, "k", k, "p", p, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_negative_binomial", name, attr, "k", k, "shape", shape, "dtype", dtype, "p", p)

  /** Draws counts of the failures before a number of successes, in the shape and dtype of the input.
   *
   * @param k The number of successes. Default: `1`.
   * @param p The chance of a success. Default: `1`.
   * @param data An input.
   */
  def negative_binomial_like[T: SymbolOrScalar: ClassTag](k: Option[T] = None, p: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_negative_binomial_like", name, attr, "k", k, "p", p, "data", data)

  /** Draws values from a normal distribution.
   *
   * @param mu The mean. Default: `0`.
   * @param sigma The standard deviation. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def normal[T: SymbolOrScalar: ClassTag](mu: Option[T] = None, sigma: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_normal", name, attr, "loc", mu, "scale", sigma, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_normal", name, attr, "mu", mu, "shape", shape, "dtype", dtype, "sigma", sigma)

  /** Draws values from a normal distribution, in the shape and dtype of the input.
   *
   * @param mu The mean. Default: `0`.
   * @param sigma The standard deviation. Default: `1`.
   * @param data An input.
   */
  def normal_like[T: SymbolOrScalar: ClassTag](mu: Option[T] = None, sigma: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_normal_like", name, attr, "loc", mu, "scale", sigma, "data", data)

  /** The density of points along the last axis under Dirichlet distributions.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def pdf_dirichlet[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, alpha: Option[T] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_dirichlet", name, attr, "sample", sample, "alpha", alpha, "is_log", is_log)

  /** The density of samples under exponential distributions.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def pdf_exponential[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, lam: Option[T] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_exponential", name, attr, "sample", sample, "lam", lam, "is_log", is_log)

  /** The density of samples under gamma distributions of rate `beta`.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param beta An input.
   */
  def pdf_gamma[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, alpha: Option[T] = None, is_log: Option[Boolean] = None, beta: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_gamma", name, attr, "sample", sample, "alpha", alpha, "is_log", is_log, "beta", beta)

  /** The negative binomial probability of counts, by mean and dispersion.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param alpha An input.
   */
  def pdf_generalized_negative_binomial[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, mu: Option[T] = None, is_log: Option[Boolean] = None, alpha: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_generalized_negative_binomial", name, attr, "sample", sample, "mu", mu, "is_log", is_log, "alpha", alpha)

  /** The probability of counts of failures before `k` successes.
   *
   * @param sample An input.
   * @param k An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param p An input.
   */
  def pdf_negative_binomial[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, k: Option[T] = None, is_log: Option[Boolean] = None, p: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_negative_binomial", name, attr, "sample", sample, "k", k, "is_log", is_log, "p", p)

  /** The density of samples under normal distributions.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param sigma An input.
   */
  def pdf_normal[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, mu: Option[T] = None, is_log: Option[Boolean] = None, sigma: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_normal", name, attr, "sample", sample, "mu", mu, "is_log", is_log, "sigma", sigma)

  /** The probability of counts under Poisson distributions.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def pdf_poisson[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, lam: Option[T] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_poisson", name, attr, "sample", sample, "lam", lam, "is_log", is_log)

  /** The density inside uniform distributions, for each sample.
   *
   * @param sample An input.
   * @param low An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param high An input.
   */
  def pdf_uniform[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, low: Option[T] = None, is_log: Option[Boolean] = None, high: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_uniform", name, attr, "sample", sample, "low", low, "is_log", is_log, "high", high)

  /** Draws counts from a Poisson distribution.
   *
   * @param lam The mean. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def poisson[T: SymbolOrScalar: ClassTag](lam: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_poisson", name, attr, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_poisson", name, attr, "lam", lam, "shape", shape, "dtype", dtype)

  /** Draws counts from a Poisson distribution, in the shape and dtype of the input.
   *
   * @param lam The mean. Default: `1`.
   * @param data An input.
   */
  def poisson_like[T: SymbolOrScalar: ClassTag](lam: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_poisson_like", name, attr, "lam", lam, "data", data)

  /** Draws integers evenly from a range.
   *
   * @param low The least value.
   * @param high The bound that values stay below.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: int32 unless an output is given. One of `None`, `int32`, `int64`. Default: `None`.
   */
  def randint[T: SymbolOrScalar: ClassTag](low: Long, high: Long, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_randint", name, attr, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** Draws values evenly from an interval.
   *
   * @param low The least value. Default: `0`.
   * @param high The bound that values stay below. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def uniform[T: SymbolOrScalar: ClassTag](low: Option[T] = None, high: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_uniform", name, attr, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_uniform", name, attr, "low", low, "shape", shape, "dtype", dtype, "high", high)

  /** Draws values evenly from an interval, in the shape and dtype of the input.
   *
   * @param low The least value. Default: `0`.
   * @param high The bound that values stay below. Default: `1`.
   * @param data An input.
   */
  def uniform_like[T: SymbolOrScalar: ClassTag](low: Option[T] = None, high: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_uniform_like", name, attr, "low", low, "high", high, "data", data)

  /** Draws rows of different classes, low ones likelier as by Zipf's law, and counts each row's tries.
   *
   * @param range_max The number of classes.
   * @param shape The number of rows, and of samples in each. Default: `None`.
   */
  def unique_zipfian[T: SymbolOrScalar: ClassTag](range_max: T, shape: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_sample_unique_zipfian", name, attr, "range_max", range_max, "shape", shape)
}
