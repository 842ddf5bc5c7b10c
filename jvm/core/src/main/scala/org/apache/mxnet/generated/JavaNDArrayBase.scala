// Generated from the operator registry by `cargo xtask generate`. Do not edit.
package org.apache.mxnet.javaapi

/** The operators. Null stands for an omitted argument, `out` included. */
abstract class NDArrayBase {
  /** The `abs` operator.
   *
   * @param data An input.
   */
  def abs(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("abs", out, "data", data)

  /** The `Activation` operator.
   *
   * @param data An input.
   * @param act_type One of `relu`, `sigmoid`, `softrelu`, `softsign`, `tanh`.
   */
  def Activation(data: NDArray, act_type: String, out: NDArray): Array[NDArray] =
    JavaOperators.call("Activation", out, "data", data, "act_type", act_type)

  /** The `adam_update` operator. */
  def adam_update(po: adam_updateParam): Array[NDArray] =
    JavaOperators.call("adam_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mean", po.getMean(), "var", po.getVari(), "lr", po.getLr(), "beta1", po.getBeta1(), "beta2", po.getBeta2(), "epsilon", po.getEpsilon(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "lazy_update", po.getLazy_update())

  /** The `add_n` operator.
   *
   * @param args The inputs.
   */
  def add_n(args: Array[NDArray], out: NDArray): Array[NDArray] =
    JavaOperators.call("add_n", out, "args", args)

  /** The `all_finite` operator.
   *
   * @param data An input.
   * @param init_output Default: `1`.
   */
  def all_finite(data: NDArray, init_output: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("all_finite", out, "data", data, "init_output", init_output)

  /** The `amp_cast` operator.
   *
   * @param data An input.
   * @param dtype One of `bfloat16`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`.
   */
  def amp_cast(data: NDArray, dtype: String, out: NDArray): Array[NDArray] =
    JavaOperators.call("amp_cast", out, "data", data, "dtype", dtype)

  /** The `amp_multicast` operator.
   *
   * @param data The inputs.
   * @param num_outputs
   * @param cast_narrow Default: `0`.
   */
  def amp_multicast(data: Array[NDArray], num_outputs: java.lang.Integer, cast_narrow: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("amp_multicast", out, "data", data, "num_outputs", num_outputs, "cast_narrow", cast_narrow)

  /** The `arccos` operator.
   *
   * @param data An input.
   */
  def arccos(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arccos", out, "data", data)

  /** The `arccosh` operator.
   *
   * @param data An input.
   */
  def arccosh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arccosh", out, "data", data)

  /** The `arcsin` operator.
   *
   * @param data An input.
   */
  def arcsin(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arcsin", out, "data", data)

  /** The `arcsinh` operator.
   *
   * @param data An input.
   */
  def arcsinh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arcsinh", out, "data", data)

  /** The `arctan` operator.
   *
   * @param data An input.
   */
  def arctan(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arctan", out, "data", data)

  /** The `arctanh` operator.
   *
   * @param data An input.
   */
  def arctanh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arctanh", out, "data", data)

  /** The `argmax` operator. */
  def argmax(po: argmaxParam): Array[NDArray] =
    JavaOperators.call("argmax", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims())

  /** The `argmax_channel` operator.
   *
   * @param data An input.
   */
  def argmax_channel(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("argmax_channel", out, "data", data)

  /** The `argmin` operator. */
  def argmin(po: argminParam): Array[NDArray] =
    JavaOperators.call("argmin", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims())

  /** The `argsort` operator. */
  def argsort(po: argsortParam): Array[NDArray] =
    JavaOperators.call("argsort", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "is_ascend", po.getIs_ascend(), "dtype", po.getDtype())

  /** The `batch_dot` operator. */
  def batch_dot(po: batch_dotParam): Array[NDArray] =
    JavaOperators.call("batch_dot", po.getOut(), "lhs", po.getLhs(), "rhs", po.getRhs(), "transpose_a", po.getTranspose_a(), "transpose_b", po.getTranspose_b(), "forward_stype", po.getForward_stype())

  /** The `batch_take` operator.
   *
   * @param a An input.
   * @param indices An input.
   */
  def batch_take(a: NDArray, indices: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("batch_take", out, "a", a, "indices", indices)

  /** The `BatchNorm` operator. */
  def BatchNorm(po: BatchNormParam): Array[NDArray] =
    JavaOperators.call("BatchNorm", po.getOut(), "data", po.getData(), "gamma", po.getGamma(), "beta", po.getBeta(), "moving_mean", po.getMoving_mean(), "moving_var", po.getMoving_var(), "eps", po.getEps(), "momentum", po.getMomentum(), "fix_gamma", po.getFix_gamma(), "use_global_stats", po.getUse_global_stats(), "output_mean_var", po.getOutput_mean_var(), "axis", po.getAxis(), "cudnn_off", po.getCudnn_off(), "min_calib_range", po.getMin_calib_range(), "max_calib_range", po.getMax_calib_range())

  /** The `BatchNorm_v1` operator. */
  def BatchNorm_v1(po: BatchNorm_v1Param): Array[NDArray] =
    JavaOperators.call("BatchNorm_v1", po.getOut(), "data", po.getData(), "gamma", po.getGamma(), "beta", po.getBeta(), "eps", po.getEps(), "momentum", po.getMomentum(), "fix_gamma", po.getFix_gamma(), "use_global_stats", po.getUse_global_stats(), "output_mean_var", po.getOutput_mean_var())

  /** The `BilinearSampler` operator.
   *
   * @param data An input.
   * @param grid An input.
   * @param cudnn_off Default: `None`.
   */
  def BilinearSampler(data: NDArray, grid: NDArray, cudnn_off: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("BilinearSampler", out, "data", data, "grid", grid, "cudnn_off", cudnn_off)

  /** The `BlockGrad` operator.
   *
   * @param data An input.
   */
  def BlockGrad(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("BlockGrad", out, "data", data)

  /** The `broadcast_add` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_add(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_add", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_axes` operator. */
  def broadcast_axes(po: broadcast_axesParam): Array[NDArray] =
    JavaOperators.call("broadcast_axes", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "size", po.getSize())

  /** The `broadcast_axis` operator. */
  def broadcast_axis(po: broadcast_axisParam): Array[NDArray] =
    JavaOperators.call("broadcast_axis", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "size", po.getSize())

  /** The `broadcast_div` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_div(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_div", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_equal` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_equal(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_equal", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_greater` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_greater(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_greater", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_greater_equal` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_greater_equal(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_greater_equal", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_hypot` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_hypot(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_hypot", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_lesser` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_lesser(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_lesser", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_lesser_equal` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_lesser_equal(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_lesser_equal", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_like` operator. */
  def broadcast_like(po: broadcast_likeParam): Array[NDArray] =
    JavaOperators.call("broadcast_like", po.getOut(), "lhs", po.getLhs(), "rhs", po.getRhs(), "lhs_axes", po.getLhs_axes(), "rhs_axes", po.getRhs_axes())

  /** The `broadcast_logical_and` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_and(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_logical_and", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_logical_or` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_or(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_logical_or", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_logical_xor` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_xor(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_logical_xor", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_maximum` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_maximum(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_maximum", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_minimum` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_minimum(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_minimum", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_minus` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_minus(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_minus", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_mod` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_mod(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_mod", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_mul` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_mul(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_mul", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_not_equal` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_not_equal(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_not_equal", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_plus` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_plus(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_plus", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_power` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_power(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_power", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_sub` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_sub(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_sub", out, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_to` operator.
   *
   * @param data An input.
   * @param shape Default: `[]`.
   */
  def broadcast_to(data: NDArray, shape: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_to", out, "data", data, "shape", shape)

  /** The `cast` operator.
   *
   * @param data An input.
   * @param dtype One of `bfloat16`, `bool`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`.
   */
  def cast(data: NDArray, dtype: String, out: NDArray): Array[NDArray] =
    JavaOperators.call("cast", out, "data", data, "dtype", dtype)

  /** The `cast_storage` operator.
   *
   * @param data An input.
   * @param stype One of `csr`, `default`, `row_sparse`.
   */
  def cast_storage(data: NDArray, stype: String, out: NDArray): Array[NDArray] =
    JavaOperators.call("cast_storage", out, "data", data, "stype", stype)

  /** The `cbrt` operator.
   *
   * @param data An input.
   */
  def cbrt(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("cbrt", out, "data", data)

  /** The `ceil` operator.
   *
   * @param data An input.
   */
  def ceil(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("ceil", out, "data", data)

  /** The `choose_element_0index` operator. */
  def choose_element_0index(po: choose_element_0indexParam): Array[NDArray] =
    JavaOperators.call("choose_element_0index", po.getOut(), "data", po.getData(), "index", po.getIndex(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "mode", po.getMode())

  /** The `clip` operator.
   *
   * @param data An input.
   * @param a_min
   * @param a_max
   */
  def clip(data: NDArray, a_min: java.lang.Float, a_max: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("clip", out, "data", data, "a_min", a_min, "a_max", a_max)

  /** The `col2im` operator. */
  def col2im(po: col2imParam): Array[NDArray] =
    JavaOperators.call("col2im", po.getOut(), "data", po.getData(), "output_size", po.getOutput_size(), "kernel", po.getKernel(), "stride", po.getStride(), "dilate", po.getDilate(), "pad", po.getPad())

  /** The `concat` operator.
   *
   * @param data The inputs.
   * @param num_args
   * @param dim Default: `1`.
   */
  def concat(data: Array[NDArray], num_args: java.lang.Integer, dim: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("concat", out, "data", data, "num_args", num_args, "dim", dim)

  /** The `Convolution` operator. */
  def Convolution(po: ConvolutionParam): Array[NDArray] =
    JavaOperators.call("Convolution", po.getOut(), "data", po.getData(), "weight", po.getWeight(), "bias", po.getBias(), "kernel", po.getKernel(), "stride", po.getStride(), "dilate", po.getDilate(), "pad", po.getPad(), "num_filter", po.getNum_filter(), "num_group", po.getNum_group(), "workspace", po.getWorkspace(), "no_bias", po.getNo_bias(), "cudnn_tune", po.getCudnn_tune(), "cudnn_off", po.getCudnn_off(), "layout", po.getLayout())

  /** The `Convolution_v1` operator. */
  def Convolution_v1(po: Convolution_v1Param): Array[NDArray] =
    JavaOperators.call("Convolution_v1", po.getOut(), "data", po.getData(), "weight", po.getWeight(), "bias", po.getBias(), "kernel", po.getKernel(), "stride", po.getStride(), "dilate", po.getDilate(), "pad", po.getPad(), "num_filter", po.getNum_filter(), "num_group", po.getNum_group(), "workspace", po.getWorkspace(), "no_bias", po.getNo_bias(), "cudnn_tune", po.getCudnn_tune(), "cudnn_off", po.getCudnn_off(), "layout", po.getLayout())

  /** The `Correlation` operator. */
  def Correlation(po: CorrelationParam): Array[NDArray] =
    JavaOperators.call("Correlation", po.getOut(), "data1", po.getData1(), "data2", po.getData2(), "kernel_size", po.getKernel_size(), "max_displacement", po.getMax_displacement(), "stride1", po.getStride1(), "stride2", po.getStride2(), "pad_size", po.getPad_size(), "is_multiply", po.getIs_multiply())

  /** The `cos` operator.
   *
   * @param data An input.
   */
  def cos(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("cos", out, "data", data)

  /** The `cosh` operator.
   *
   * @param data An input.
   */
  def cosh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("cosh", out, "data", data)

  /** The `crop` operator.
   *
   * @param data An input.
   * @param begin
   * @param end
   * @param step Default: `[]`.
   */
  def crop(data: NDArray, begin: Shape, end: Shape, step: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("crop", out, "data", data, "begin", begin, "end", end, "step", step)

  /** The `ctc_loss` operator. */
  def ctc_loss(po: ctc_lossParam): Array[NDArray] =
    JavaOperators.call("ctc_loss", po.getOut(), "data", po.getData(), "label", po.getLabel(), "data_lengths", po.getData_lengths(), "label_lengths", po.getLabel_lengths(), "use_data_lengths", po.getUse_data_lengths(), "use_label_lengths", po.getUse_label_lengths(), "blank_label", po.getBlank_label())

  /** The `CTCLoss` operator. */
  def CTCLoss(po: CTCLossParam): Array[NDArray] =
    JavaOperators.call("CTCLoss", po.getOut(), "data", po.getData(), "label", po.getLabel(), "data_lengths", po.getData_lengths(), "label_lengths", po.getLabel_lengths(), "use_data_lengths", po.getUse_data_lengths(), "use_label_lengths", po.getUse_label_lengths(), "blank_label", po.getBlank_label())

  /** The `cumsum` operator. */
  def cumsum(po: cumsumParam): Array[NDArray] =
    JavaOperators.call("cumsum", po.getOut(), "a", po.getA(), "axis", po.getAxis(), "dtype", po.getDtype())

  /** The `Deconvolution` operator. */
  def Deconvolution(po: DeconvolutionParam): Array[NDArray] =
    JavaOperators.call("Deconvolution", po.getOut(), "data", po.getData(), "weight", po.getWeight(), "bias", po.getBias(), "kernel", po.getKernel(), "stride", po.getStride(), "dilate", po.getDilate(), "pad", po.getPad(), "adj", po.getAdj(), "target_shape", po.getTarget_shape(), "num_filter", po.getNum_filter(), "num_group", po.getNum_group(), "workspace", po.getWorkspace(), "no_bias", po.getNo_bias(), "cudnn_tune", po.getCudnn_tune(), "cudnn_off", po.getCudnn_off(), "layout", po.getLayout())

  /** The `degrees` operator.
   *
   * @param data An input.
   */
  def degrees(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("degrees", out, "data", data)

  /** The `depth_to_space` operator.
   *
   * @param data An input.
   * @param block_size
   */
  def depth_to_space(data: NDArray, block_size: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("depth_to_space", out, "data", data, "block_size", block_size)

  /** The `diag` operator. */
  def diag(po: diagParam): Array[NDArray] =
    JavaOperators.call("diag", po.getOut(), "data", po.getData(), "k", po.getK(), "axis1", po.getAxis1(), "axis2", po.getAxis2())

  /** The `dot` operator. */
  def dot(po: dotParam): Array[NDArray] =
    JavaOperators.call("dot", po.getOut(), "lhs", po.getLhs(), "rhs", po.getRhs(), "transpose_a", po.getTranspose_a(), "transpose_b", po.getTranspose_b(), "forward_stype", po.getForward_stype())

  /** The `Dropout` operator. */
  def Dropout(po: DropoutParam): Array[NDArray] =
    JavaOperators.call("Dropout", po.getOut(), "data", po.getData(), "p", po.getP(), "mode", po.getMode(), "axes", po.getAxes(), "cudnn_off", po.getCudnn_off())

  /** The `ElementWiseSum` operator.
   *
   * @param args The inputs.
   */
  def ElementWiseSum(args: Array[NDArray], out: NDArray): Array[NDArray] =
    JavaOperators.call("ElementWiseSum", out, "args", args)

  /** The `elemwise_add` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_add(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("elemwise_add", out, "lhs", lhs, "rhs", rhs)

  /** The `elemwise_div` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_div(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("elemwise_div", out, "lhs", lhs, "rhs", rhs)

  /** The `elemwise_mul` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_mul(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("elemwise_mul", out, "lhs", lhs, "rhs", rhs)

  /** The `elemwise_sub` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_sub(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("elemwise_sub", out, "lhs", lhs, "rhs", rhs)

  /** The `Embedding` operator. */
  def Embedding(po: EmbeddingParam): Array[NDArray] =
    JavaOperators.call("Embedding", po.getOut(), "data", po.getData(), "weight", po.getWeight(), "input_dim", po.getInput_dim(), "output_dim", po.getOutput_dim(), "dtype", po.getDtype(), "sparse_grad", po.getSparse_grad())

  /** The `erf` operator.
   *
   * @param data An input.
   */
  def erf(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("erf", out, "data", data)

  /** The `erfinv` operator.
   *
   * @param data An input.
   */
  def erfinv(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("erfinv", out, "data", data)

  /** The `exp` operator.
   *
   * @param data An input.
   */
  def exp(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("exp", out, "data", data)

  /** The `expand_dims` operator.
   *
   * @param data An input.
   * @param axis
   */
  def expand_dims(data: NDArray, axis: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("expand_dims", out, "data", data, "axis", axis)

  /** The `expm1` operator.
   *
   * @param data An input.
   */
  def expm1(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("expm1", out, "data", data)

  /** The `fill_element_0index` operator.
   *
   * @param lhs An input.
   * @param mhs An input.
   * @param rhs An input.
   */
  def fill_element_0index(lhs: NDArray, mhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("fill_element_0index", out, "lhs", lhs, "mhs", mhs, "rhs", rhs)

  /** The `fix` operator.
   *
   * @param data An input.
   */
  def fix(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("fix", out, "data", data)

  /** The `flatten` operator.
   *
   * @param data An input.
   */
  def flatten(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("flatten", out, "data", data)

  /** The `flip` operator.
   *
   * @param data An input.
   * @param axis
   */
  def flip(data: NDArray, axis: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("flip", out, "data", data, "axis", axis)

  /** The `floor` operator.
   *
   * @param data An input.
   */
  def floor(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("floor", out, "data", data)

  /** The `ftml_update` operator. */
  def ftml_update(po: ftml_updateParam): Array[NDArray] =
    JavaOperators.call("ftml_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "d", po.getD(), "v", po.getV(), "z", po.getZ(), "lr", po.getLr(), "beta1", po.getBeta1(), "beta2", po.getBeta2(), "epsilon", po.getEpsilon(), "t", po.getT(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_grad", po.getClip_grad())

  /** The `ftrl_update` operator. */
  def ftrl_update(po: ftrl_updateParam): Array[NDArray] =
    JavaOperators.call("ftrl_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "z", po.getZ(), "n", po.getN(), "lr", po.getLr(), "lamda1", po.getLamda1(), "beta", po.getBeta(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** The `FullyConnected` operator. */
  def FullyConnected(po: FullyConnectedParam): Array[NDArray] =
    JavaOperators.call("FullyConnected", po.getOut(), "data", po.getData(), "weight", po.getWeight(), "bias", po.getBias(), "num_hidden", po.getNum_hidden(), "no_bias", po.getNo_bias(), "flatten", po.getFlatten())

  /** The `gamma` operator.
   *
   * @param data An input.
   */
  def gamma(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("gamma", out, "data", data)

  /** The `gammaln` operator.
   *
   * @param data An input.
   */
  def gammaln(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("gammaln", out, "data", data)

  /** The `gather_nd` operator.
   *
   * @param data An input.
   * @param indices An input.
   */
  def gather_nd(data: NDArray, indices: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("gather_nd", out, "data", data, "indices", indices)

  /** The `GridGenerator` operator.
   *
   * @param data An input.
   * @param transform_type One of `affine`, `warp`.
   * @param target_shape Default: `[0,0]`.
   */
  def GridGenerator(data: NDArray, transform_type: String, target_shape: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("GridGenerator", out, "data", data, "transform_type", transform_type, "target_shape", target_shape)

  /** The `GroupNorm` operator. */
  def GroupNorm(po: GroupNormParam): Array[NDArray] =
    JavaOperators.call("GroupNorm", po.getOut(), "data", po.getData(), "gamma", po.getGamma(), "beta", po.getBeta(), "num_groups", po.getNum_groups(), "eps", po.getEps(), "output_mean_var", po.getOutput_mean_var())

  /** The `hard_sigmoid` operator. */
  def hard_sigmoid(po: hard_sigmoidParam): Array[NDArray] =
    JavaOperators.call("hard_sigmoid", po.getOut(), "data", po.getData(), "alpha", po.getAlpha(), "beta", po.getBeta())

  /** The `identity` operator.
   *
   * @param data An input.
   */
  def identity(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("identity", out, "data", data)

  /** The `IdentityAttachKLSparseReg` operator. */
  def IdentityAttachKLSparseReg(po: IdentityAttachKLSparseRegParam): Array[NDArray] =
    JavaOperators.call("IdentityAttachKLSparseReg", po.getOut(), "data", po.getData(), "sparseness_target", po.getSparseness_target(), "penalty", po.getPenalty(), "momentum", po.getMomentum())

  /** The `im2col` operator. */
  def im2col(po: im2colParam): Array[NDArray] =
    JavaOperators.call("im2col", po.getOut(), "data", po.getData(), "kernel", po.getKernel(), "stride", po.getStride(), "dilate", po.getDilate(), "pad", po.getPad())

  /** The `InstanceNorm` operator.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param eps Default: `0.00100000005`.
   */
  def InstanceNorm(data: NDArray, gamma: NDArray, beta: NDArray, eps: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("InstanceNorm", out, "data", data, "gamma", gamma, "beta", beta, "eps", eps)

  /** The `khatri_rao` operator.
   *
   * @param args The inputs.
   */
  def khatri_rao(args: Array[NDArray], out: NDArray): Array[NDArray] =
    JavaOperators.call("khatri_rao", out, "args", args)

  /** The `L2Normalization` operator. */
  def L2Normalization(po: L2NormalizationParam): Array[NDArray] =
    JavaOperators.call("L2Normalization", po.getOut(), "data", po.getData(), "eps", po.getEps(), "mode", po.getMode())

  /** The `lamb_update_phase1` operator. */
  def lamb_update_phase1(po: lamb_update_phase1Param): Array[NDArray] =
    JavaOperators.call("lamb_update_phase1", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mean", po.getMean(), "var", po.getVari(), "beta1", po.getBeta1(), "beta2", po.getBeta2(), "epsilon", po.getEpsilon(), "t", po.getT(), "bias_correction", po.getBias_correction(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** The `lamb_update_phase2` operator. */
  def lamb_update_phase2(po: lamb_update_phase2Param): Array[NDArray] =
    JavaOperators.call("lamb_update_phase2", po.getOut(), "weight", po.getWeight(), "g", po.getG(), "r1", po.getR1(), "r2", po.getR2(), "lr", po.getLr(), "lower_bound", po.getLower_bound(), "upper_bound", po.getUpper_bound())

  /** The `LayerNorm` operator. */
  def LayerNorm(po: LayerNormParam): Array[NDArray] =
    JavaOperators.call("LayerNorm", po.getOut(), "data", po.getData(), "gamma", po.getGamma(), "beta", po.getBeta(), "axis", po.getAxis(), "eps", po.getEps(), "output_mean_var", po.getOutput_mean_var())

  /** The `LeakyReLU` operator. */
  def LeakyReLU(po: LeakyReLUParam): Array[NDArray] =
    JavaOperators.call("LeakyReLU", po.getOut(), "data", po.getData(), "gamma", po.getGamma(), "act_type", po.getAct_type(), "slope", po.getSlope(), "lower_bound", po.getLower_bound(), "upper_bound", po.getUpper_bound())

  /** The `linalg_det` operator.
   *
   * @param A An input.
   */
  def linalg_det(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_det", out, "A", A)

  /** The `linalg_extractdiag` operator.
   *
   * @param A An input.
   * @param offset Default: `0`.
   */
  def linalg_extractdiag(A: NDArray, offset: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_extractdiag", out, "A", A, "offset", offset)

  /** The `linalg_extracttrian` operator. */
  def linalg_extracttrian(po: linalg_extracttrianParam): Array[NDArray] =
    JavaOperators.call("linalg_extracttrian", po.getOut(), "A", po.getA(), "offset", po.getOffset(), "lower", po.getLower())

  /** The `linalg_gelqf` operator.
   *
   * @param A An input.
   */
  def linalg_gelqf(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_gelqf", out, "A", A)

  /** The `linalg_gemm` operator. */
  def linalg_gemm(po: linalg_gemmParam): Array[NDArray] =
    JavaOperators.call("linalg_gemm", po.getOut(), "A", po.getA(), "B", po.getB(), "C", po.getC(), "transpose_a", po.getTranspose_a(), "transpose_b", po.getTranspose_b(), "alpha", po.getAlpha(), "beta", po.getBeta(), "axis", po.getAxis())

  /** The `linalg_gemm2` operator. */
  def linalg_gemm2(po: linalg_gemm2Param): Array[NDArray] =
    JavaOperators.call("linalg_gemm2", po.getOut(), "A", po.getA(), "B", po.getB(), "transpose_a", po.getTranspose_a(), "transpose_b", po.getTranspose_b(), "alpha", po.getAlpha(), "axis", po.getAxis())

  /** The `linalg_inverse` operator.
   *
   * @param A An input.
   */
  def linalg_inverse(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_inverse", out, "A", A)

  /** The `linalg_makediag` operator.
   *
   * @param A An input.
   * @param offset Default: `0`.
   */
  def linalg_makediag(A: NDArray, offset: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_makediag", out, "A", A, "offset", offset)

  /** The `linalg_maketrian` operator. */
  def linalg_maketrian(po: linalg_maketrianParam): Array[NDArray] =
    JavaOperators.call("linalg_maketrian", po.getOut(), "A", po.getA(), "offset", po.getOffset(), "lower", po.getLower())

  /** The `linalg_potrf` operator.
   *
   * @param A An input.
   */
  def linalg_potrf(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_potrf", out, "A", A)

  /** The `linalg_potri` operator.
   *
   * @param A An input.
   */
  def linalg_potri(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_potri", out, "A", A)

  /** The `linalg_slogdet` operator.
   *
   * @param A An input.
   */
  def linalg_slogdet(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_slogdet", out, "A", A)

  /** The `linalg_sumlogdiag` operator.
   *
   * @param A An input.
   */
  def linalg_sumlogdiag(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_sumlogdiag", out, "A", A)

  /** The `linalg_syrk` operator. */
  def linalg_syrk(po: linalg_syrkParam): Array[NDArray] =
    JavaOperators.call("linalg_syrk", po.getOut(), "A", po.getA(), "transpose", po.getTranspose(), "alpha", po.getAlpha())

  /** The `linalg_trmm` operator. */
  def linalg_trmm(po: linalg_trmmParam): Array[NDArray] =
    JavaOperators.call("linalg_trmm", po.getOut(), "A", po.getA(), "B", po.getB(), "transpose", po.getTranspose(), "rightside", po.getRightside(), "lower", po.getLower(), "alpha", po.getAlpha())

  /** The `linalg_trsm` operator. */
  def linalg_trsm(po: linalg_trsmParam): Array[NDArray] =
    JavaOperators.call("linalg_trsm", po.getOut(), "A", po.getA(), "B", po.getB(), "transpose", po.getTranspose(), "rightside", po.getRightside(), "lower", po.getLower(), "alpha", po.getAlpha())

  /** The `LinearRegressionOutput` operator.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Default: `1`.
   */
  def LinearRegressionOutput(data: NDArray, label: NDArray, grad_scale: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("LinearRegressionOutput", out, "data", data, "label", label, "grad_scale", grad_scale)

  /** The `log` operator.
   *
   * @param data An input.
   */
  def log(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("log", out, "data", data)

  /** The `log10` operator.
   *
   * @param data An input.
   */
  def log10(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("log10", out, "data", data)

  /** The `log1p` operator.
   *
   * @param data An input.
   */
  def log1p(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("log1p", out, "data", data)

  /** The `log2` operator.
   *
   * @param data An input.
   */
  def log2(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("log2", out, "data", data)

  /** The `log_softmax` operator. */
  def log_softmax(po: log_softmaxParam): Array[NDArray] =
    JavaOperators.call("log_softmax", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "temperature", po.getTemperature(), "dtype", po.getDtype(), "use_length", po.getUse_length())

  /** The `logical_not` operator.
   *
   * @param data An input.
   */
  def logical_not(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("logical_not", out, "data", data)

  /** The `LogisticRegressionOutput` operator.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Default: `1`.
   */
  def LogisticRegressionOutput(data: NDArray, label: NDArray, grad_scale: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("LogisticRegressionOutput", out, "data", data, "label", label, "grad_scale", grad_scale)

  /** The `LRN` operator. */
  def LRN(po: LRNParam): Array[NDArray] =
    JavaOperators.call("LRN", po.getOut(), "data", po.getData(), "alpha", po.getAlpha(), "beta", po.getBeta(), "knorm", po.getKnorm(), "nsize", po.getNsize())

  /** The `MAERegressionOutput` operator.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Default: `1`.
   */
  def MAERegressionOutput(data: NDArray, label: NDArray, grad_scale: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("MAERegressionOutput", out, "data", data, "label", label, "grad_scale", grad_scale)

  /** The `make_loss` operator.
   *
   * @param data An input.
   */
  def make_loss(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("make_loss", out, "data", data)

  /** The `MakeLoss` operator. */
  def MakeLoss(po: MakeLossParam): Array[NDArray] =
    JavaOperators.call("MakeLoss", po.getOut(), "data", po.getData(), "grad_scale", po.getGrad_scale(), "valid_thresh", po.getValid_thresh(), "normalization", po.getNormalization())

  /** The `max` operator. */
  def max(po: maxParam): Array[NDArray] =
    JavaOperators.call("max", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The `max_axis` operator. */
  def max_axis(po: max_axisParam): Array[NDArray] =
    JavaOperators.call("max_axis", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The `mean` operator. */
  def mean(po: meanParam): Array[NDArray] =
    JavaOperators.call("mean", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The `min` operator. */
  def min(po: minParam): Array[NDArray] =
    JavaOperators.call("min", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The `min_axis` operator. */
  def min_axis(po: min_axisParam): Array[NDArray] =
    JavaOperators.call("min_axis", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The `moments` operator. */
  def moments(po: momentsParam): Array[NDArray] =
    JavaOperators.call("moments", po.getOut(), "data", po.getData(), "axes", po.getAxes(), "keepdims", po.getKeepdims())

  /** The `mp_lamb_update_phase1` operator. */
  def mp_lamb_update_phase1(po: mp_lamb_update_phase1Param): Array[NDArray] =
    JavaOperators.call("mp_lamb_update_phase1", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mean", po.getMean(), "var", po.getVari(), "weight32", po.getWeight32(), "beta1", po.getBeta1(), "beta2", po.getBeta2(), "epsilon", po.getEpsilon(), "t", po.getT(), "bias_correction", po.getBias_correction(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** The `mp_lamb_update_phase2` operator. */
  def mp_lamb_update_phase2(po: mp_lamb_update_phase2Param): Array[NDArray] =
    JavaOperators.call("mp_lamb_update_phase2", po.getOut(), "weight", po.getWeight(), "g", po.getG(), "r1", po.getR1(), "r2", po.getR2(), "weight32", po.getWeight32(), "lr", po.getLr(), "lower_bound", po.getLower_bound(), "upper_bound", po.getUpper_bound())

  /** The `mp_nag_mom_update` operator. */
  def mp_nag_mom_update(po: mp_nag_mom_updateParam): Array[NDArray] =
    JavaOperators.call("mp_nag_mom_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mom", po.getMom(), "weight32", po.getWeight32(), "lr", po.getLr(), "momentum", po.getMomentum(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** The `mp_sgd_mom_update` operator. */
  def mp_sgd_mom_update(po: mp_sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("mp_sgd_mom_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mom", po.getMom(), "weight32", po.getWeight32(), "lr", po.getLr(), "momentum", po.getMomentum(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "lazy_update", po.getLazy_update())

  /** The `mp_sgd_update` operator. */
  def mp_sgd_update(po: mp_sgd_updateParam): Array[NDArray] =
    JavaOperators.call("mp_sgd_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "weight32", po.getWeight32(), "lr", po.getLr(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "lazy_update", po.getLazy_update())

  /** The `multi_all_finite` operator. */
  def multi_all_finite(po: multi_all_finiteParam): Array[NDArray] =
    JavaOperators.call("multi_all_finite", po.getOut(), "data", po.getData(), "num_arrays", po.getNum_arrays(), "init_output", po.getInit_output())

  /** The `multi_lars` operator.
   *
   * @param lrs An input.
   * @param weights_sum_sq An input.
   * @param grads_sum_sq An input.
   * @param wds An input.
   * @param eta
   * @param eps
   * @param rescale_grad Default: `1`.
   */
  def multi_lars(lrs: NDArray, weights_sum_sq: NDArray, grads_sum_sq: NDArray, wds: NDArray, eta: java.lang.Float, eps: java.lang.Float, rescale_grad: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("multi_lars", out, "lrs", lrs, "weights_sum_sq", weights_sum_sq, "grads_sum_sq", grads_sum_sq, "wds", wds, "eta", eta, "eps", eps, "rescale_grad", rescale_grad)

  /** The `multi_mp_sgd_mom_update` operator. */
  def multi_mp_sgd_mom_update(po: multi_mp_sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("multi_mp_sgd_mom_update", po.getOut(), "data", po.getData(), "lrs", po.getLrs(), "wds", po.getWds(), "momentum", po.getMomentum(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** The `multi_mp_sgd_update` operator. */
  def multi_mp_sgd_update(po: multi_mp_sgd_updateParam): Array[NDArray] =
    JavaOperators.call("multi_mp_sgd_update", po.getOut(), "data", po.getData(), "lrs", po.getLrs(), "wds", po.getWds(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** The `multi_sgd_mom_update` operator. */
  def multi_sgd_mom_update(po: multi_sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("multi_sgd_mom_update", po.getOut(), "data", po.getData(), "lrs", po.getLrs(), "wds", po.getWds(), "momentum", po.getMomentum(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** The `multi_sgd_update` operator. */
  def multi_sgd_update(po: multi_sgd_updateParam): Array[NDArray] =
    JavaOperators.call("multi_sgd_update", po.getOut(), "data", po.getData(), "lrs", po.getLrs(), "wds", po.getWds(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** The `multi_sum_sq` operator.
   *
   * @param data The inputs.
   * @param num_arrays
   */
  def multi_sum_sq(data: Array[NDArray], num_arrays: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("multi_sum_sq", out, "data", data, "num_arrays", num_arrays)

  /** The `nag_mom_update` operator. */
  def nag_mom_update(po: nag_mom_updateParam): Array[NDArray] =
    JavaOperators.call("nag_mom_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mom", po.getMom(), "lr", po.getLr(), "momentum", po.getMomentum(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** The `nanprod` operator. */
  def nanprod(po: nanprodParam): Array[NDArray] =
    JavaOperators.call("nanprod", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The `nansum` operator. */
  def nansum(po: nansumParam): Array[NDArray] =
    JavaOperators.call("nansum", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The `negative` operator.
   *
   * @param data An input.
   */
  def negative(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("negative", out, "data", data)

  /** The `norm` operator. */
  def norm(po: normParam): Array[NDArray] =
    JavaOperators.call("norm", po.getOut(), "data", po.getData(), "ord", po.getOrd(), "axis", po.getAxis(), "out_dtype", po.getOut_dtype(), "keepdims", po.getKeepdims())

  /** The `normal` operator. */
  def normal(po: normalParam): Array[NDArray] =
    JavaOperators.call("normal", po.getOut(), "loc", po.getLoc(), "scale", po.getScale(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** The `one_hot` operator. */
  def one_hot(po: one_hotParam): Array[NDArray] =
    JavaOperators.call("one_hot", po.getOut(), "indices", po.getIndices(), "depth", po.getDepth(), "on_value", po.getOn_value(), "off_value", po.getOff_value(), "dtype", po.getDtype())

  /** The `ones_like` operator.
   *
   * @param data An input.
   */
  def ones_like(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("ones_like", out, "data", data)

  /** The `pad` operator.
   *
   * @param data An input.
   * @param mode One of `constant`, `edge`, `reflect`.
   * @param pad_width
   * @param constant_value Default: `0`.
   */
  def pad(data: NDArray, mode: String, pad_width: Shape, constant_value: java.lang.Double, out: NDArray): Array[NDArray] =
    JavaOperators.call("pad", out, "data", data, "mode", mode, "pad_width", pad_width, "constant_value", constant_value)

  /** The `pick` operator. */
  def pick(po: pickParam): Array[NDArray] =
    JavaOperators.call("pick", po.getOut(), "data", po.getData(), "index", po.getIndex(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "mode", po.getMode())

  /** The `Pooling` operator. */
  def Pooling(po: PoolingParam): Array[NDArray] =
    JavaOperators.call("Pooling", po.getOut(), "data", po.getData(), "kernel", po.getKernel(), "pool_type", po.getPool_type(), "global_pool", po.getGlobal_pool(), "cudnn_off", po.getCudnn_off(), "pooling_convention", po.getPooling_convention(), "stride", po.getStride(), "pad", po.getPad(), "p_value", po.getP_value(), "count_include_pad", po.getCount_include_pad(), "layout", po.getLayout())

  /** The `Pooling_v1` operator. */
  def Pooling_v1(po: Pooling_v1Param): Array[NDArray] =
    JavaOperators.call("Pooling_v1", po.getOut(), "data", po.getData(), "kernel", po.getKernel(), "pool_type", po.getPool_type(), "global_pool", po.getGlobal_pool(), "pooling_convention", po.getPooling_convention(), "stride", po.getStride(), "pad", po.getPad())

  /** The `preloaded_multi_mp_sgd_mom_update` operator. */
  def preloaded_multi_mp_sgd_mom_update(po: preloaded_multi_mp_sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("preloaded_multi_mp_sgd_mom_update", po.getOut(), "data", po.getData(), "momentum", po.getMomentum(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** The `preloaded_multi_mp_sgd_update` operator. */
  def preloaded_multi_mp_sgd_update(po: preloaded_multi_mp_sgd_updateParam): Array[NDArray] =
    JavaOperators.call("preloaded_multi_mp_sgd_update", po.getOut(), "data", po.getData(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** The `preloaded_multi_sgd_mom_update` operator. */
  def preloaded_multi_sgd_mom_update(po: preloaded_multi_sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("preloaded_multi_sgd_mom_update", po.getOut(), "data", po.getData(), "momentum", po.getMomentum(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** The `preloaded_multi_sgd_update` operator. */
  def preloaded_multi_sgd_update(po: preloaded_multi_sgd_updateParam): Array[NDArray] =
    JavaOperators.call("preloaded_multi_sgd_update", po.getOut(), "data", po.getData(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** The `prod` operator. */
  def prod(po: prodParam): Array[NDArray] =
    JavaOperators.call("prod", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The `radians` operator.
   *
   * @param data An input.
   */
  def radians(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("radians", out, "data", data)

  /** The `random_exponential` operator. */
  def random_exponential(po: random_exponentialParam): Array[NDArray] =
    JavaOperators.call("random_exponential", po.getOut(), "lam", po.getLam(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** The `random_gamma` operator. */
  def random_gamma(po: random_gammaParam): Array[NDArray] =
    JavaOperators.call("random_gamma", po.getOut(), "alpha", po.getAlpha(), "beta", po.getBeta(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** The `random_generalized_negative_binomial` operator. */
  def random_generalized_negative_binomial(po: random_generalized_negative_binomialParam): Array[NDArray] =
    JavaOperators.call("random_generalized_negative_binomial", po.getOut(), "mu", po.getMu(), "alpha", po.getAlpha(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** The `random_negative_binomial` operator. */
  def random_negative_binomial(po: random_negative_binomialParam): Array[NDArray] =
    JavaOperators.call("random_negative_binomial", po.getOut(), "k", po.getK(), "p", po.getP(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** The `random_normal` operator. */
  def random_normal(po: random_normalParam): Array[NDArray] =
    JavaOperators.call("random_normal", po.getOut(), "loc", po.getLoc(), "scale", po.getScale(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** The `random_pdf_dirichlet` operator.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Default: `0`.
   */
  def random_pdf_dirichlet(sample: NDArray, alpha: NDArray, is_log: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_dirichlet", out, "sample", sample, "alpha", alpha, "is_log", is_log)

  /** The `random_pdf_exponential` operator.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Default: `0`.
   */
  def random_pdf_exponential(sample: NDArray, lam: NDArray, is_log: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_exponential", out, "sample", sample, "lam", lam, "is_log", is_log)

  /** The `random_pdf_gamma` operator.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Default: `0`.
   * @param beta An input.
   */
  def random_pdf_gamma(sample: NDArray, alpha: NDArray, is_log: java.lang.Boolean, beta: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_gamma", out, "sample", sample, "alpha", alpha, "is_log", is_log, "beta", beta)

  /** The `random_pdf_generalized_negative_binomial` operator.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Default: `0`.
   * @param alpha An input.
   */
  def random_pdf_generalized_negative_binomial(sample: NDArray, mu: NDArray, is_log: java.lang.Boolean, alpha: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_generalized_negative_binomial", out, "sample", sample, "mu", mu, "is_log", is_log, "alpha", alpha)

  /** The `random_pdf_negative_binomial` operator.
   *
   * @param sample An input.
   * @param k An input.
   * @param is_log Default: `0`.
   * @param p An input.
   */
  def random_pdf_negative_binomial(sample: NDArray, k: NDArray, is_log: java.lang.Boolean, p: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_negative_binomial", out, "sample", sample, "k", k, "is_log", is_log, "p", p)

  /** The `random_pdf_normal` operator.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Default: `0`.
   * @param sigma An input.
   */
  def random_pdf_normal(sample: NDArray, mu: NDArray, is_log: java.lang.Boolean, sigma: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_normal", out, "sample", sample, "mu", mu, "is_log", is_log, "sigma", sigma)

  /** The `random_pdf_poisson` operator.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Default: `0`.
   */
  def random_pdf_poisson(sample: NDArray, lam: NDArray, is_log: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_poisson", out, "sample", sample, "lam", lam, "is_log", is_log)

  /** The `random_pdf_uniform` operator.
   *
   * @param sample An input.
   * @param low An input.
   * @param is_log Default: `0`.
   * @param high An input.
   */
  def random_pdf_uniform(sample: NDArray, low: NDArray, is_log: java.lang.Boolean, high: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_uniform", out, "sample", sample, "low", low, "is_log", is_log, "high", high)

  /** The `random_poisson` operator. */
  def random_poisson(po: random_poissonParam): Array[NDArray] =
    JavaOperators.call("random_poisson", po.getOut(), "lam", po.getLam(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** The `random_randint` operator. */
  def random_randint(po: random_randintParam): Array[NDArray] =
    JavaOperators.call("random_randint", po.getOut(), "low", po.getLow(), "high", po.getHigh(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** The `random_uniform` operator. */
  def random_uniform(po: random_uniformParam): Array[NDArray] =
    JavaOperators.call("random_uniform", po.getOut(), "low", po.getLow(), "high", po.getHigh(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** The `ravel_multi_index` operator.
   *
   * @param data An input.
   * @param shape Default: `None`.
   */
  def ravel_multi_index(data: NDArray, shape: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("ravel_multi_index", out, "data", data, "shape", shape)

  /** The `rcbrt` operator.
   *
   * @param data An input.
   */
  def rcbrt(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("rcbrt", out, "data", data)

  /** The `reciprocal` operator.
   *
   * @param data An input.
   */
  def reciprocal(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("reciprocal", out, "data", data)

  /** The `relu` operator.
   *
   * @param data An input.
   */
  def relu(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("relu", out, "data", data)

  /** The `repeat` operator.
   *
   * @param data An input.
   * @param repeats
   * @param axis Default: `None`.
   */
  def repeat(data: NDArray, repeats: java.lang.Integer, axis: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("repeat", out, "data", data, "repeats", repeats, "axis", axis)

  /** The `reset_arrays` operator.
   *
   * @param data The inputs.
   * @param num_arrays
   */
  def reset_arrays(data: Array[NDArray], num_arrays: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("reset_arrays", out, "data", data, "num_arrays", num_arrays)

  /** The `reshape` operator. */
  def reshape(po: reshapeParam): Array[NDArray] =
    JavaOperators.call("reshape", po.getOut(), "data", po.getData(), "shape", po.getShape(), "reverse", po.getReverse(), "target_shape", po.getTarget_shape(), "keep_highest", po.getKeep_highest())

  /** The `reshape_like` operator. */
  def reshape_like(po: reshape_likeParam): Array[NDArray] =
    JavaOperators.call("reshape_like", po.getOut(), "lhs", po.getLhs(), "rhs", po.getRhs(), "lhs_begin", po.getLhs_begin(), "lhs_end", po.getLhs_end(), "rhs_begin", po.getRhs_begin(), "rhs_end", po.getRhs_end())

  /** The `reverse` operator.
   *
   * @param data An input.
   * @param axis
   */
  def reverse(data: NDArray, axis: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("reverse", out, "data", data, "axis", axis)

  /** The `rint` operator.
   *
   * @param data An input.
   */
  def rint(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("rint", out, "data", data)

  /** The `rmsprop_update` operator. */
  def rmsprop_update(po: rmsprop_updateParam): Array[NDArray] =
    JavaOperators.call("rmsprop_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "n", po.getN(), "lr", po.getLr(), "gamma1", po.getGamma1(), "epsilon", po.getEpsilon(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "clip_weights", po.getClip_weights())

  /** The `rmspropalex_update` operator. */
  def rmspropalex_update(po: rmspropalex_updateParam): Array[NDArray] =
    JavaOperators.call("rmspropalex_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "n", po.getN(), "g", po.getG(), "delta", po.getDelta(), "lr", po.getLr(), "gamma1", po.getGamma1(), "gamma2", po.getGamma2(), "epsilon", po.getEpsilon(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "clip_weights", po.getClip_weights())

  /** The `RNN` operator. */
  def RNN(po: RNNParam): Array[NDArray] =
    JavaOperators.call("RNN", po.getOut(), "data", po.getData(), "parameters", po.getParameters(), "state", po.getState(), "state_cell", po.getState_cell(), "sequence_length", po.getSequence_length(), "state_size", po.getState_size(), "num_layers", po.getNum_layers(), "bidirectional", po.getBidirectional(), "mode", po.getMode(), "p", po.getP(), "state_outputs", po.getState_outputs(), "projection_size", po.getProjection_size(), "lstm_state_clip_min", po.getLstm_state_clip_min(), "lstm_state_clip_max", po.getLstm_state_clip_max(), "lstm_state_clip_nan", po.getLstm_state_clip_nan(), "use_sequence_length", po.getUse_sequence_length())

  /** The `ROIPooling` operator.
   *
   * @param data An input.
   * @param rois An input.
   * @param pooled_size
   * @param spatial_scale
   */
  def ROIPooling(data: NDArray, rois: NDArray, pooled_size: Shape, spatial_scale: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("ROIPooling", out, "data", data, "rois", rois, "pooled_size", pooled_size, "spatial_scale", spatial_scale)

  /** The `round` operator.
   *
   * @param data An input.
   */
  def round(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("round", out, "data", data)

  /** The `rsqrt` operator.
   *
   * @param data An input.
   */
  def rsqrt(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("rsqrt", out, "data", data)

  /** The `sample_exponential` operator. */
  def sample_exponential(po: sample_exponentialParam): Array[NDArray] =
    JavaOperators.call("sample_exponential", po.getOut(), "lam", po.getLam(), "shape", po.getShape(), "dtype", po.getDtype())

  /** The `sample_gamma` operator. */
  def sample_gamma(po: sample_gammaParam): Array[NDArray] =
    JavaOperators.call("sample_gamma", po.getOut(), "alpha", po.getAlpha(), "shape", po.getShape(), "dtype", po.getDtype(), "beta", po.getBeta())

  /** The `sample_generalized_negative_binomial` operator. */
  def sample_generalized_negative_binomial(po: sample_generalized_negative_binomialParam): Array[NDArray] =
    JavaOperators.call("sample_generalized_negative_binomial", po.getOut(), "mu", po.getMu(), "shape", po.getShape(), "dtype", po.getDtype(), "alpha", po.getAlpha())

  /** The `sample_multinomial` operator. */
  def sample_multinomial(po: sample_multinomialParam): Array[NDArray] =
    JavaOperators.call("sample_multinomial", po.getOut(), "data", po.getData(), "shape", po.getShape(), "get_prob", po.getGet_prob(), "dtype", po.getDtype())

  /** The `sample_negative_binomial` operator. */
  def sample_negative_binomial(po: sample_negative_binomialParam): Array[NDArray] =
    JavaOperators.call("sample_negative_binomial", po.getOut(), "k", po.getK(), "shape", po.getShape(), "dtype", po.getDtype(), "p", po.getP())

  /** The `sample_normal` operator. */
  def sample_normal(po: sample_normalParam): Array[NDArray] =
    JavaOperators.call("sample_normal", po.getOut(), "mu", po.getMu(), "shape", po.getShape(), "dtype", po.getDtype(), "sigma", po.getSigma())

  /** The `sample_poisson` operator. */
  def sample_poisson(po: sample_poissonParam): Array[NDArray] =
    JavaOperators.call("sample_poisson", po.getOut(), "lam", po.getLam(), "shape", po.getShape(), "dtype", po.getDtype())

  /** The `sample_uniform` operator. */
  def sample_uniform(po: sample_uniformParam): Array[NDArray] =
    JavaOperators.call("sample_uniform", po.getOut(), "low", po.getLow(), "shape", po.getShape(), "dtype", po.getDtype(), "high", po.getHigh())

  /** The `scatter_nd` operator.
   *
   * @param data An input.
   * @param indices An input.
   * @param shape
   */
  def scatter_nd(data: NDArray, indices: NDArray, shape: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("scatter_nd", out, "data", data, "indices", indices, "shape", shape)

  /** The `SequenceLast` operator. */
  def SequenceLast(po: SequenceLastParam): Array[NDArray] =
    JavaOperators.call("SequenceLast", po.getOut(), "data", po.getData(), "sequence_length", po.getSequence_length(), "use_sequence_length", po.getUse_sequence_length(), "axis", po.getAxis())

  /** The `SequenceMask` operator. */
  def SequenceMask(po: SequenceMaskParam): Array[NDArray] =
    JavaOperators.call("SequenceMask", po.getOut(), "data", po.getData(), "sequence_length", po.getSequence_length(), "use_sequence_length", po.getUse_sequence_length(), "value", po.getValue(), "axis", po.getAxis())

  /** The `SequenceReverse` operator. */
  def SequenceReverse(po: SequenceReverseParam): Array[NDArray] =
    JavaOperators.call("SequenceReverse", po.getOut(), "data", po.getData(), "sequence_length", po.getSequence_length(), "use_sequence_length", po.getUse_sequence_length(), "axis", po.getAxis())

  /** The `sgd_mom_update` operator. */
  def sgd_mom_update(po: sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("sgd_mom_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mom", po.getMom(), "lr", po.getLr(), "momentum", po.getMomentum(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "lazy_update", po.getLazy_update())

  /** The `sgd_update` operator. */
  def sgd_update(po: sgd_updateParam): Array[NDArray] =
    JavaOperators.call("sgd_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "lr", po.getLr(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "lazy_update", po.getLazy_update())

  /** The `shape_array` operator.
   *
   * @param data An input.
   */
  def shape_array(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("shape_array", out, "data", data)

  /** The `shuffle` operator.
   *
   * @param data An input.
   */
  def shuffle(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("shuffle", out, "data", data)

  /** The `sigmoid` operator.
   *
   * @param data An input.
   */
  def sigmoid(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("sigmoid", out, "data", data)

  /** The `sign` operator.
   *
   * @param data An input.
   */
  def sign(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("sign", out, "data", data)

  /** The `signsgd_update` operator. */
  def signsgd_update(po: signsgd_updateParam): Array[NDArray] =
    JavaOperators.call("signsgd_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "lr", po.getLr(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** The `signum_update` operator. */
  def signum_update(po: signum_updateParam): Array[NDArray] =
    JavaOperators.call("signum_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mom", po.getMom(), "lr", po.getLr(), "momentum", po.getMomentum(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "wd_lh", po.getWd_lh())

  /** The `sin` operator.
   *
   * @param data An input.
   */
  def sin(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("sin", out, "data", data)

  /** The `sinh` operator.
   *
   * @param data An input.
   */
  def sinh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("sinh", out, "data", data)

  /** The `size_array` operator.
   *
   * @param data An input.
   */
  def size_array(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("size_array", out, "data", data)

  /** The `slice` operator.
   *
   * @param data An input.
   * @param begin
   * @param end
   * @param step Default: `[]`.
   */
  def slice(data: NDArray, begin: Shape, end: Shape, step: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("slice", out, "data", data, "begin", begin, "end", end, "step", step)

  /** The `slice_axis` operator.
   *
   * @param data An input.
   * @param axis
   * @param begin
   * @param end
   */
  def slice_axis(data: NDArray, axis: java.lang.Integer, begin: java.lang.Integer, end: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("slice_axis", out, "data", data, "axis", axis, "begin", begin, "end", end)

  /** The `slice_like` operator.
   *
   * @param data An input.
   * @param shape_like An input.
   * @param axes Default: `[]`.
   */
  def slice_like(data: NDArray, shape_like: NDArray, axes: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("slice_like", out, "data", data, "shape_like", shape_like, "axes", axes)

  /** The `SliceChannel` operator. */
  def SliceChannel(po: SliceChannelParam): Array[NDArray] =
    JavaOperators.call("SliceChannel", po.getOut(), "data", po.getData(), "num_outputs", po.getNum_outputs(), "axis", po.getAxis(), "squeeze_axis", po.getSqueeze_axis())

  /** The `smooth_l1` operator.
   *
   * @param data An input.
   * @param scalar
   */
  def smooth_l1(data: NDArray, scalar: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("smooth_l1", out, "data", data, "scalar", scalar)

  /** The `softmax` operator. */
  def softmax(po: softmaxParam): Array[NDArray] =
    JavaOperators.call("softmax", po.getOut(), "data", po.getData(), "length", po.getLength(), "axis", po.getAxis(), "temperature", po.getTemperature(), "dtype", po.getDtype(), "use_length", po.getUse_length())

  /** The `softmax_cross_entropy` operator.
   *
   * @param data An input.
   * @param label An input.
   */
  def softmax_cross_entropy(data: NDArray, label: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("softmax_cross_entropy", out, "data", data, "label", label)

  /** The `SoftmaxActivation` operator.
   *
   * @param data An input.
   * @param mode One of `channel`, `instance`. Default: `instance`.
   */
  def SoftmaxActivation(data: NDArray, mode: String, out: NDArray): Array[NDArray] =
    JavaOperators.call("SoftmaxActivation", out, "data", data, "mode", mode)

  /** The `SoftmaxOutput` operator. */
  def SoftmaxOutput(po: SoftmaxOutputParam): Array[NDArray] =
    JavaOperators.call("SoftmaxOutput", po.getOut(), "data", po.getData(), "label", po.getLabel(), "grad_scale", po.getGrad_scale(), "ignore_label", po.getIgnore_label(), "multi_output", po.getMulti_output(), "use_ignore", po.getUse_ignore(), "preserve_shape", po.getPreserve_shape(), "normalization", po.getNormalization(), "out_grad", po.getOut_grad(), "smooth_alpha", po.getSmooth_alpha())

  /** The `softmin` operator. */
  def softmin(po: softminParam): Array[NDArray] =
    JavaOperators.call("softmin", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "temperature", po.getTemperature(), "dtype", po.getDtype(), "use_length", po.getUse_length())

  /** The `softsign` operator.
   *
   * @param data An input.
   */
  def softsign(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("softsign", out, "data", data)

  /** The `sort` operator. */
  def sort(po: sortParam): Array[NDArray] =
    JavaOperators.call("sort", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "is_ascend", po.getIs_ascend())

  /** The `space_to_depth` operator.
   *
   * @param data An input.
   * @param block_size
   */
  def space_to_depth(data: NDArray, block_size: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("space_to_depth", out, "data", data, "block_size", block_size)

  /** The `SpatialTransformer` operator. */
  def SpatialTransformer(po: SpatialTransformerParam): Array[NDArray] =
    JavaOperators.call("SpatialTransformer", po.getOut(), "data", po.getData(), "loc", po.getLoc(), "target_shape", po.getTarget_shape(), "transform_type", po.getTransform_type(), "sampler_type", po.getSampler_type(), "cudnn_off", po.getCudnn_off())

  /** The `split` operator. */
  def split(po: splitParam): Array[NDArray] =
    JavaOperators.call("split", po.getOut(), "data", po.getData(), "num_outputs", po.getNum_outputs(), "axis", po.getAxis(), "squeeze_axis", po.getSqueeze_axis())

  /** The `sqrt` operator.
   *
   * @param data An input.
   */
  def sqrt(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("sqrt", out, "data", data)

  /** The `square` operator.
   *
   * @param data An input.
   */
  def square(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("square", out, "data", data)

  /** The `squeeze` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   */
  def squeeze(data: NDArray, axis: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("squeeze", out, "data", data, "axis", axis)

  /** The `stack` operator.
   *
   * @param data The inputs.
   * @param axis Default: `0`.
   * @param num_args
   */
  def stack(data: Array[NDArray], axis: java.lang.Integer, num_args: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("stack", out, "data", data, "axis", axis, "num_args", num_args)

  /** The `stop_gradient` operator.
   *
   * @param data An input.
   */
  def stop_gradient(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("stop_gradient", out, "data", data)

  /** The `sum` operator. */
  def sum(po: sumParam): Array[NDArray] =
    JavaOperators.call("sum", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The `sum_axis` operator. */
  def sum_axis(po: sum_axisParam): Array[NDArray] =
    JavaOperators.call("sum_axis", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The `SVMOutput` operator. */
  def SVMOutput(po: SVMOutputParam): Array[NDArray] =
    JavaOperators.call("SVMOutput", po.getOut(), "data", po.getData(), "label", po.getLabel(), "margin", po.getMargin(), "regularization_coefficient", po.getRegularization_coefficient(), "use_linear", po.getUse_linear())

  /** The `swapaxes` operator. */
  def swapaxes(po: swapaxesParam): Array[NDArray] =
    JavaOperators.call("swapaxes", po.getOut(), "data", po.getData(), "dim1", po.getDim1(), "dim2", po.getDim2())

  /** The `SwapAxis` operator. */
  def SwapAxis(po: SwapAxisParam): Array[NDArray] =
    JavaOperators.call("SwapAxis", po.getOut(), "data", po.getData(), "dim1", po.getDim1(), "dim2", po.getDim2())

  /** The `take` operator. */
  def take(po: takeParam): Array[NDArray] =
    JavaOperators.call("take", po.getOut(), "a", po.getA(), "indices", po.getIndices(), "axis", po.getAxis(), "mode", po.getMode())

  /** The `tan` operator.
   *
   * @param data An input.
   */
  def tan(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("tan", out, "data", data)

  /** The `tanh` operator.
   *
   * @param data An input.
   */
  def tanh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("tanh", out, "data", data)

  /** The `tile` operator.
   *
   * @param data An input.
   * @param reps
   */
  def tile(data: NDArray, reps: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("tile", out, "data", data, "reps", reps)

  /** The `topk` operator. */
  def topk(po: topkParam): Array[NDArray] =
    JavaOperators.call("topk", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "k", po.getK(), "ret_typ", po.getRet_typ(), "is_ascend", po.getIs_ascend(), "dtype", po.getDtype())

  /** The `transpose` operator.
   *
   * @param data An input.
   * @param axes Default: `[]`.
   */
  def transpose(data: NDArray, axes: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("transpose", out, "data", data, "axes", axes)

  /** The `trunc` operator.
   *
   * @param data An input.
   */
  def trunc(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("trunc", out, "data", data)

  /** The `uniform` operator. */
  def uniform(po: uniformParam): Array[NDArray] =
    JavaOperators.call("uniform", po.getOut(), "low", po.getLow(), "high", po.getHigh(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** The `unravel_index` operator.
   *
   * @param data An input.
   * @param shape Default: `None`.
   */
  def unravel_index(data: NDArray, shape: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("unravel_index", out, "data", data, "shape", shape)

  /** The `UpSampling` operator. */
  def UpSampling(po: UpSamplingParam): Array[NDArray] =
    JavaOperators.call("UpSampling", po.getOut(), "data", po.getData(), "scale", po.getScale(), "num_filter", po.getNum_filter(), "sample_type", po.getSample_type(), "multi_input_mode", po.getMulti_input_mode(), "num_args", po.getNum_args(), "workspace", po.getWorkspace())

  /** The `where` operator.
   *
   * @param condition An input.
   * @param x An input.
   * @param y An input.
   */
  def where(condition: NDArray, x: NDArray, y: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("where", out, "condition", condition, "x", x, "y", y)

  /** The `zeros_like` operator.
   *
   * @param data An input.
   */
  def zeros_like(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("zeros_like", out, "data", data)
}
