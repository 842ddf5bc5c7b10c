// Generated from the operator registry by `cargo xtask generate`. Do not edit.
package org.apache.mxnet

import scala.reflect.ClassTag

/** The samplers. Their parameters are all numbers, or all arrays with a distribution per element. */
abstract class SymbolRandomAPIBase {
  /** The `random_exponential` operator.
   *
   * @param lam Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def exponential[T: SymbolOrScalar: ClassTag](lam: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_exponential", name, attr, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_exponential", name, attr, "lam", lam, "shape", shape, "dtype", dtype)

  /** The `_random_exponential_like` operator.
   *
   * @param lam Default: `1`.
   * @param data An input.
   */
  def exponential_like[T: SymbolOrScalar: ClassTag](lam: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_exponential_like", name, attr, "lam", lam, "data", data)

  /** The `random_gamma` operator.
   *
   * @param alpha Default: `1`.
   * @param beta Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def gamma[T: SymbolOrScalar: ClassTag](alpha: Option[T] = None, beta: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_gamma", name, attr, "alpha", alpha, "beta", beta, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_gamma", name, attr, "alpha", alpha, "shape", shape, "dtype", dtype, "beta", beta)

  /** The `_random_gamma_like` operator.
   *
   * @param alpha Default: `1`.
   * @param beta Default: `1`.
   * @param data An input.
   */
  def gamma_like[T: SymbolOrScalar: ClassTag](alpha: Option[T] = None, beta: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_gamma_like", name, attr, "alpha", alpha, "beta", beta, "data", data)

  /** The `random_generalized_negative_binomial` operator.
   *
   * @param mu Default: `1`.
   * @param alpha Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def generalized_negative_binomial[T: SymbolOrScalar: ClassTag](mu: Option[T] = None, alpha: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_generalized_negative_binomial", name, attr, "mu", mu, "alpha", alpha, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_generalized_negative_binomial", name, attr, "mu", mu, "shape", shape, "dtype", dtype, "alpha", alpha)

  /** The `_random_generalized_negative_binomial_like` operator.
   *
   * @param mu Default: `1`.
   * @param alpha Default: `1`.
   * @param data An input.
   */
  def generalized_negative_binomial_like[T: SymbolOrScalar: ClassTag](mu: Option[T] = None, alpha: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_generalized_negative_binomial_like", name, attr, "mu", mu, "alpha", alpha, "data", data)

  /** The `sample_multinomial` operator.
   *
   * @param data An input.
   * @param shape Default: `[]`.
   * @param get_prob Default: `0`.
   * @param dtype One of `float16`, `float32`, `float64`, `int32`, `uint8`. Default: `int32`.
   */
  def multinomial[T: SymbolOrScalar: ClassTag](data: Option[T] = None, shape: Option[Shape] = None, get_prob: Option[Boolean] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_multinomial", name, attr, "data", data, "shape", shape, "get_prob", get_prob, "dtype", dtype)

  /** The `random_negative_binomial` operator.
   *
   * @param k Default: `1`.
   * @param p Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def negative_binomial[T: SymbolOrScalar: ClassTag](k: Option[T] = None, p: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_negative_binomial", name, attr, "k", k, "p", p, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_negative_binomial", name, attr, "k", k, "shape", shape, "dtype", dtype, "p", p)

  /** The `_random_negative_binomial_like` operator.
   *
   * @param k Default: `1`.
   * @param p Default: `1`.
   * @param data An input.
   */
  def negative_binomial_like[T: SymbolOrScalar: ClassTag](k: Option[T] = None, p: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_negative_binomial_like", name, attr, "k", k, "p", p, "data", data)

  /** The `random_normal` operator.
   *
   * @param mu Default: `0`.
   * @param sigma Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def normal[T: SymbolOrScalar: ClassTag](mu: Option[T] = None, sigma: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_normal", name, attr, "loc", mu, "scale", sigma, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_normal", name, attr, "mu", mu, "shape", shape, "dtype", dtype, "sigma", sigma)

  /** The `_random_normal_like` operator.
   *
   * @param mu Default: `0`.
   * @param sigma Default: `1`.
   * @param data An input.
   */
  def normal_like[T: SymbolOrScalar: ClassTag](mu: Option[T] = None, sigma: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_normal_like", name, attr, "loc", mu, "scale", sigma, "data", data)

  /** The `random_pdf_dirichlet` operator.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Default: `0`.
   */
  def pdf_dirichlet[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, alpha: Option[T] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_dirichlet", name, attr, "sample", sample, "alpha", alpha, "is_log", is_log)

  /** The `random_pdf_exponential` operator.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Default: `0`.
   */
  def pdf_exponential[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, lam: Option[T] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_exponential", name, attr, "sample", sample, "lam", lam, "is_log", is_log)

  /** The `random_pdf_gamma` operator.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Default: `0`.
   * @param beta An input.
   */
  def pdf_gamma[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, alpha: Option[T] = None, is_log: Option[Boolean] = None, beta: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_gamma", name, attr, "sample", sample, "alpha", alpha, "is_log", is_log, "beta", beta)

  /** The `random_pdf_generalized_negative_binomial` operator.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Default: `0`.
   * @param alpha An input.
   */
  def pdf_generalized_negative_binomial[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, mu: Option[T] = None, is_log: Option[Boolean] = None, alpha: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_generalized_negative_binomial", name, attr, "sample", sample, "mu", mu, "is_log", is_log, "alpha", alpha)

  /** The `random_pdf_negative_binomial` operator.
   *
   * @param sample An input.
   * @param k An input.
   * @param is_log Default: `0`.
   * @param p An input.
   */
  def pdf_negative_binomial[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, k: Option[T] = None, is_log: Option[Boolean] = None, p: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_negative_binomial", name, attr, "sample", sample, "k", k, "is_log", is_log, "p", p)

  /** The `random_pdf_normal` operator.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Default: `0`.
   * @param sigma An input.
   */
  def pdf_normal[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, mu: Option[T] = None, is_log: Option[Boolean] = None, sigma: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_normal", name, attr, "sample", sample, "mu", mu, "is_log", is_log, "sigma", sigma)

  /** The `random_pdf_poisson` operator.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Default: `0`.
   */
  def pdf_poisson[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, lam: Option[T] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_poisson", name, attr, "sample", sample, "lam", lam, "is_log", is_log)

  /** The `random_pdf_uniform` operator.
   *
   * @param sample An input.
   * @param low An input.
   * @param is_log Default: `0`.
   * @param high An input.
   */
  def pdf_uniform[T: SymbolOrScalar: ClassTag](sample: Option[T] = None, low: Option[T] = None, is_log: Option[Boolean] = None, high: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_uniform", name, attr, "sample", sample, "low", low, "is_log", is_log, "high", high)

  /** The `random_poisson` operator.
   *
   * @param lam Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def poisson[T: SymbolOrScalar: ClassTag](lam: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_poisson", name, attr, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_poisson", name, attr, "lam", lam, "shape", shape, "dtype", dtype)

  /** The `_random_poisson_like` operator.
   *
   * @param lam Default: `1`.
   * @param data An input.
   */
  def poisson_like[T: SymbolOrScalar: ClassTag](lam: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_poisson_like", name, attr, "lam", lam, "data", data)

  /** The `random_randint` operator.
   *
   * @param low
   * @param high
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `int32`, `int64`. Default: `None`.
   */
  def randint[T: SymbolOrScalar: ClassTag](low: Long, high: Long, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_randint", name, attr, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `random_uniform` operator.
   *
   * @param low Default: `0`.
   * @param high Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def uniform[T: SymbolOrScalar: ClassTag](low: Option[T] = None, high: Option[T] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    if (SymbolOrScalar[T].isScalar) Symbolic.typed("random_uniform", name, attr, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)
    else Symbolic.typed("sample_uniform", name, attr, "low", low, "shape", shape, "dtype", dtype, "high", high)

  /** The `_random_uniform_like` operator.
   *
   * @param low Default: `0`.
   * @param high Default: `1`.
   * @param data An input.
   */
  def uniform_like[T: SymbolOrScalar: ClassTag](low: Option[T] = None, high: Option[T] = None, data: Option[T] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_random_uniform_like", name, attr, "low", low, "high", high, "data", data)

  /** The `_sample_unique_zipfian` operator.
   *
   * @param range_max
   * @param shape Default: `None`.
   */
  def unique_zipfian[T: SymbolOrScalar: ClassTag](range_max: T, shape: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("_sample_unique_zipfian", name, attr, "range_max", range_max, "shape", shape)
}
