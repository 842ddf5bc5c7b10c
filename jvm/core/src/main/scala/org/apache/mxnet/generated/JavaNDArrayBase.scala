// Generated from the operator registry by `cargo xtask generate`. Do not edit.
package org.apache.mxnet.javaapi

/** The operators. Null stands for an omitted argument, `out` included. */
abstract class NDArrayBase {
  /** The magnitude of each element.
   *
   * @param data An input.
   */
  def abs(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("abs", out, "data", data)

  /** Applies an activation function to each value.
   *
   * @param data An input.
   * @param act_type The function. `softrelu` is log(1 + exp(x)), and `softsign` is x / (1 + |x|). One of `relu`, `sigmoid`, `softrelu`, `softsign`, `tanh`.
   */
  def Activation(data: NDArray, act_type: String, out: NDArray): Array[NDArray] =
    JavaOperators.call("Activation", out, "data", data, "act_type", act_type)

  /** One step of Adam without bias correction; updates `mean` and `var` and returns the new weight. */
  def adam_update(po: adam_updateParam): Array[NDArray] =
    JavaOperators.call("adam_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mean", po.getMean(), "var", po.getVari(), "lr", po.getLr(), "beta1", po.getBeta1(), "beta2", po.getBeta2(), "epsilon", po.getEpsilon(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "lazy_update", po.getLazy_update())

  /** Adds any number of arrays of one shape.
   *
   * @param args The inputs.
   */
  def add_n(args: Array[NDArray], out: NDArray): Array[NDArray] =
    JavaOperators.call("add_n", out, "args", args)

  /** 1 if the array holds no NaN and no infinity, else 0.
   *
   * @param data An input.
   * @param init_output Whether to start from 1, rather than from what the given output holds. Default: `1`.
   */
  def all_finite(data: NDArray, init_output: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("all_finite", out, "data", data, "init_output", init_output)

  /** Converts floats to another type, for mixed precision.
   *
   * @param data An input.
   * @param dtype The type of the result. One of `bfloat16`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`.
   */
  def amp_cast(data: NDArray, dtype: String, out: NDArray): Array[NDArray] =
    JavaOperators.call("amp_cast", out, "data", data, "dtype", dtype)

  /** Converts several float arrays to the widest of their types, for mixed precision.
   *
   * @param data The inputs.
   * @param num_outputs The number of inputs, and of outputs.
   * @param cast_narrow Casts to the narrowest of the float types instead. Default: `0`.
   */
  def amp_multicast(data: Array[NDArray], num_outputs: java.lang.Integer, cast_narrow: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("amp_multicast", out, "data", data, "num_outputs", num_outputs, "cast_narrow", cast_narrow)

  /** The inverse cosine of each element, in radians.
   *
   * @param data An input.
   */
  def arccos(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arccos", out, "data", data)

  /** The inverse hyperbolic cosine of each element.
   *
   * @param data An input.
   */
  def arccosh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arccosh", out, "data", data)

  /** The inverse sine of each element, in radians.
   *
   * @param data An input.
   */
  def arcsin(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arcsin", out, "data", data)

  /** The inverse hyperbolic sine of each element.
   *
   * @param data An input.
   */
  def arcsinh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arcsinh", out, "data", data)

  /** The inverse tangent of each element, in radians.
   *
   * @param data An input.
   */
  def arctan(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arctan", out, "data", data)

  /** The inverse hyperbolic tangent of each element.
   *
   * @param data An input.
   */
  def arctanh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("arctanh", out, "data", data)

  /** The first position of the largest value, in the input's type. */
  def argmax(po: argmaxParam): Array[NDArray] =
    JavaOperators.call("argmax", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims())

  /** `argmax` along the second axis.
   *
   * @param data An input.
   */
  def argmax_channel(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("argmax_channel", out, "data", data)

  /** The first position of the smallest value, in the input's type. */
  def argmin(po: argminParam): Array[NDArray] =
    JavaOperators.call("argmin", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims())

  /** The positions that would order the values along an axis. */
  def argsort(po: argsortParam): Array[NDArray] =
    JavaOperators.call("argsort", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "is_ascend", po.getIs_ascend(), "dtype", po.getDtype())

  /** Multiplies the matrices in the last two axes, pair by pair. */
  def batch_dot(po: batch_dotParam): Array[NDArray] =
    JavaOperators.call("batch_dot", po.getOut(), "lhs", po.getLhs(), "rhs", po.getRhs(), "transpose_a", po.getTranspose_a(), "transpose_b", po.getTranspose_b(), "forward_stype", po.getForward_stype())

  /** Picks one element, by index, from each row.
   *
   * @param a An input.
   * @param indices An input.
   */
  def batch_take(a: NDArray, indices: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("batch_take", out, "a", a, "indices", indices)

  /** Brings each channel to mean 0 and variance 1, then scales by gamma and adds beta. Training uses the batch's statistics, and updates the moving ones that inference uses. */
  def BatchNorm(po: BatchNormParam): Array[NDArray] =
    JavaOperators.call("BatchNorm", po.getOut(), "data", po.getData(), "gamma", po.getGamma(), "beta", po.getBeta(), "moving_mean", po.getMoving_mean(), "moving_var", po.getMoving_var(), "eps", po.getEps(), "momentum", po.getMomentum(), "fix_gamma", po.getFix_gamma(), "use_global_stats", po.getUse_global_stats(), "output_mean_var", po.getOutput_mean_var(), "axis", po.getAxis(), "cudnn_off", po.getCudnn_off(), "min_calib_range", po.getMin_calib_range(), "max_calib_range", po.getMax_calib_range())

  /** BatchNorm over axis 1, under the name that early graphs use. */
  def BatchNorm_v1(po: BatchNorm_v1Param): Array[NDArray] =
    JavaOperators.call("BatchNorm_v1", po.getOut(), "data", po.getData(), "gamma", po.getGamma(), "beta", po.getBeta(), "eps", po.getEps(), "momentum", po.getMomentum(), "fix_gamma", po.getFix_gamma(), "use_global_stats", po.getUse_global_stats(), "output_mean_var", po.getOutput_mean_var())

  /** Reads images at the (x, y) positions of a grid, where -1 and 1 are the outermost pixels and beyond them lie zeros.
   *
   * @param data An input.
   * @param grid An input.
   * @param cudnn_off Has no effect. Default: `None`.
   */
  def BilinearSampler(data: NDArray, grid: NDArray, cudnn_off: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("BilinearSampler", out, "data", data, "grid", grid, "cudnn_off", cudnn_off)

  /** Passes values on, but no gradient back.
   *
   * @param data An input.
   */
  def BlockGrad(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("BlockGrad", out, "data", data)

  /** `lhs + rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_add(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_add", out, "lhs", lhs, "rhs", rhs)

  /** Repeats chosen axes of length 1. */
  def broadcast_axes(po: broadcast_axesParam): Array[NDArray] =
    JavaOperators.call("broadcast_axes", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "size", po.getSize())

  /** Repeats chosen axes of length 1. */
  def broadcast_axis(po: broadcast_axisParam): Array[NDArray] =
    JavaOperators.call("broadcast_axis", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "size", po.getSize())

  /** `lhs / rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_div(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_div", out, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs == rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_equal(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_equal", out, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs > rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_greater(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_greater", out, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs >= rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_greater_equal(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_greater_equal", out, "lhs", lhs, "rhs", rhs)

  /** `sqrt(lhs^2 + rhs^2)`. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_hypot(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_hypot", out, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs < rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_lesser(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_lesser", out, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs <= rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_lesser_equal(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_lesser_equal", out, "lhs", lhs, "rhs", rhs)

  /** Repeats axes of length 1 in `lhs` to match `rhs`. */
  def broadcast_like(po: broadcast_likeParam): Array[NDArray] =
    JavaOperators.call("broadcast_like", po.getOut(), "lhs", po.getLhs(), "rhs", po.getRhs(), "lhs_axes", po.getLhs_axes(), "rhs_axes", po.getRhs_axes())

  /** 1 where neither element is zero, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_and(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_logical_and", out, "lhs", lhs, "rhs", rhs)

  /** 0 where both elements are zero, and 1 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_or(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_logical_or", out, "lhs", lhs, "rhs", rhs)

  /** 1 where just one element is zero, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_xor(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_logical_xor", out, "lhs", lhs, "rhs", rhs)

  /** The larger of each pair of elements. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_maximum(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_maximum", out, "lhs", lhs, "rhs", rhs)

  /** The smaller of each pair of elements. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_minimum(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_minimum", out, "lhs", lhs, "rhs", rhs)

  /** `lhs - rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_minus(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_minus", out, "lhs", lhs, "rhs", rhs)

  /** The remainder of `lhs / rhs`, with the sign of `rhs`. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_mod(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_mod", out, "lhs", lhs, "rhs", rhs)

  /** `lhs * rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_mul(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_mul", out, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs != rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_not_equal(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_not_equal", out, "lhs", lhs, "rhs", rhs)

  /** `lhs + rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_plus(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_plus", out, "lhs", lhs, "rhs", rhs)

  /** Raises `lhs` to `rhs`. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_power(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_power", out, "lhs", lhs, "rhs", rhs)

  /** `lhs - rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_sub(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_sub", out, "lhs", lhs, "rhs", rhs)

  /** Repeats axes of length 1 to fill a shape.
   *
   * @param data An input.
   * @param shape The shape of the result, in which 0 keeps a dimension of the input. Default: `[]`.
   */
  def broadcast_to(data: NDArray, shape: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("broadcast_to", out, "data", data, "shape", shape)

  /** Converts to another type. Fractions are cut off on the way to an integer.
   *
   * @param data An input.
   * @param dtype The type of the result. One of `bfloat16`, `bool`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`.
   */
  def cast(data: NDArray, dtype: String, out: NDArray): Array[NDArray] =
    JavaOperators.call("cast", out, "data", data, "dtype", dtype)

  /** Stores the array as dense, row-sparse or csr.
   *
   * @param data An input.
   * @param stype How to store the result. One of `csr`, `default`, `row_sparse`.
   */
  def cast_storage(data: NDArray, stype: String, out: NDArray): Array[NDArray] =
    JavaOperators.call("cast_storage", out, "data", data, "stype", stype)

  /** The cube root of each element.
   *
   * @param data An input.
   */
  def cbrt(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("cbrt", out, "data", data)

  /** Rounds each element up to a whole number.
   *
   * @param data An input.
   */
  def ceil(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("ceil", out, "data", data)

  /** Picks one element, by index, from each run along an axis. */
  def choose_element_0index(po: choose_element_0indexParam): Array[NDArray] =
    JavaOperators.call("choose_element_0index", po.getOut(), "data", po.getData(), "index", po.getIndex(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "mode", po.getMode())

  /** Limits each element to a range.
   *
   * @param data An input.
   * @param a_min The lowest value to let through.
   * @param a_max The highest value to let through.
   */
  def clip(data: NDArray, a_min: java.lang.Float, a_max: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("clip", out, "data", data, "a_min", a_min, "a_max", a_max)

  /** Adds the columns that `im2col` makes back into images; overlaps sum. */
  def col2im(po: col2imParam): Array[NDArray] =
    JavaOperators.call("col2im", po.getOut(), "data", po.getData(), "output_size", po.getOutput_size(), "kernel", po.getKernel(), "stride", po.getStride(), "dilate", po.getDilate(), "pad", po.getPad())

  /** Joins arrays along one of their axes.
   *
   * @param data The inputs.
   * @param num_args The number of inputs.
   * @param dim The axis to join along. Default: `1`.
   */
  def concat(data: Array[NDArray], num_args: java.lang.Integer, dim: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("concat", out, "data", data, "num_args", num_args, "dim", dim)

  /** Slides learned filters over one to three spatial axes. The weight is (filters, channels per group, kernel...). */
  def Convolution(po: ConvolutionParam): Array[NDArray] =
    JavaOperators.call("Convolution", po.getOut(), "data", po.getData(), "weight", po.getWeight(), "bias", po.getBias(), "kernel", po.getKernel(), "stride", po.getStride(), "dilate", po.getDilate(), "pad", po.getPad(), "num_filter", po.getNum_filter(), "num_group", po.getNum_group(), "workspace", po.getWorkspace(), "no_bias", po.getNo_bias(), "cudnn_tune", po.getCudnn_tune(), "cudnn_off", po.getCudnn_off(), "layout", po.getLayout())

  /** Convolution, under the name that early graphs use. */
  def Convolution_v1(po: Convolution_v1Param): Array[NDArray] =
    JavaOperators.call("Convolution_v1", po.getOut(), "data", po.getData(), "weight", po.getWeight(), "bias", po.getBias(), "kernel", po.getKernel(), "stride", po.getStride(), "dilate", po.getDilate(), "pad", po.getPad(), "num_filter", po.getNum_filter(), "num_group", po.getNum_group(), "workspace", po.getWorkspace(), "no_bias", po.getNo_bias(), "cudnn_tune", po.getCudnn_tune(), "cudnn_off", po.getCudnn_off(), "layout", po.getLayout())

  /** Compares each patch of the first image with displaced patches of the second. Each displacement is an output channel. */
  def Correlation(po: CorrelationParam): Array[NDArray] =
    JavaOperators.call("Correlation", po.getOut(), "data1", po.getData1(), "data2", po.getData2(), "kernel_size", po.getKernel_size(), "max_displacement", po.getMax_displacement(), "stride1", po.getStride1(), "stride2", po.getStride2(), "pad_size", po.getPad_size(), "is_multiply", po.getIs_multiply())

  /** The cosine of each element, taken in radians.
   *
   * @param data An input.
   */
  def cos(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("cos", out, "data", data)

  /** The hyperbolic cosine of each element.
   *
   * @param data An input.
   */
  def cosh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("cosh", out, "data", data)

  /** Cuts a range, with a step, out of each of the leading axes.
   *
   * @param data An input.
   * @param begin The first position along each of the leading axes. Negative ones count from the end.
   * @param end The position at which to stop along each; it is left out.
   * @param step The distance between positions along each; 1 by default. Default: `[]`.
   */
  def crop(data: NDArray, begin: Shape, end: Shape, step: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("crop", out, "data", data, "begin", begin, "end", end, "step", step)

  /** The negative log chance of each sample's labels under any alignment with scores of (steps, batch, classes). It is 0 if the steps are too few. */
  def ctc_loss(po: ctc_lossParam): Array[NDArray] =
    JavaOperators.call("ctc_loss", po.getOut(), "data", po.getData(), "label", po.getLabel(), "data_lengths", po.getData_lengths(), "label_lengths", po.getLabel_lengths(), "use_data_lengths", po.getUse_data_lengths(), "use_label_lengths", po.getUse_label_lengths(), "blank_label", po.getBlank_label())

  /** The negative log chance of each sample's labels under any alignment with scores of (steps, batch, classes). It is 0 if the steps are too few. */
  def CTCLoss(po: CTCLossParam): Array[NDArray] =
    JavaOperators.call("CTCLoss", po.getOut(), "data", po.getData(), "label", po.getLabel(), "data_lengths", po.getData_lengths(), "label_lengths", po.getLabel_lengths(), "use_data_lengths", po.getUse_data_lengths(), "use_label_lengths", po.getUse_label_lengths(), "blank_label", po.getBlank_label())

  /** The running totals along an axis. */
  def cumsum(po: cumsumParam): Array[NDArray] =
    JavaOperators.call("cumsum", po.getOut(), "a", po.getA(), "axis", po.getAxis(), "dtype", po.getDtype())

  /** The transpose of a convolution, which enlarges its input by the stride. The weight is (channels, filters per group, kernel...). */
  def Deconvolution(po: DeconvolutionParam): Array[NDArray] =
    JavaOperators.call("Deconvolution", po.getOut(), "data", po.getData(), "weight", po.getWeight(), "bias", po.getBias(), "kernel", po.getKernel(), "stride", po.getStride(), "dilate", po.getDilate(), "pad", po.getPad(), "adj", po.getAdj(), "target_shape", po.getTarget_shape(), "num_filter", po.getNum_filter(), "num_group", po.getNum_group(), "workspace", po.getWorkspace(), "no_bias", po.getNo_bias(), "cudnn_tune", po.getCudnn_tune(), "cudnn_off", po.getCudnn_off(), "layout", po.getLayout())

  /** Turns radians into degrees.
   *
   * @param data An input.
   */
  def degrees(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("degrees", out, "data", data)

  /** Spreads the channels of images over square blocks of pixels.
   *
   * @param data An input.
   * @param block_size The side of a block, in pixels.
   */
  def depth_to_space(data: NDArray, block_size: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("depth_to_space", out, "data", data, "block_size", block_size)

  /** Lays a vector on the diagonal of a matrix, or takes the diagonals out of a larger array. */
  def diag(po: diagParam): Array[NDArray] =
    JavaOperators.call("diag", po.getOut(), "data", po.getData(), "k", po.getK(), "axis1", po.getAxis1(), "axis2", po.getAxis2())

  /** The matrix product: sums over the last axis of `lhs` and the first of `rhs`. */
  def dot(po: dotParam): Array[NDArray] =
    JavaOperators.call("dot", po.getOut(), "lhs", po.getLhs(), "rhs", po.getRhs(), "transpose_a", po.getTranspose_a(), "transpose_b", po.getTranspose_b(), "forward_stype", po.getForward_stype())

  /** In training, zeroes values at random and scales the rest to keep their expected sum. */
  def Dropout(po: DropoutParam): Array[NDArray] =
    JavaOperators.call("Dropout", po.getOut(), "data", po.getData(), "p", po.getP(), "mode", po.getMode(), "axes", po.getAxes(), "cudnn_off", po.getCudnn_off())

  /** Adds any number of arrays of one shape.
   *
   * @param args The inputs.
   */
  def ElementWiseSum(args: Array[NDArray], out: NDArray): Array[NDArray] =
    JavaOperators.call("ElementWiseSum", out, "args", args)

  /** Adds two arrays of one shape.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_add(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("elemwise_add", out, "lhs", lhs, "rhs", rhs)

  /** `lhs / rhs`, for arrays of one shape.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_div(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("elemwise_div", out, "lhs", lhs, "rhs", rhs)

  /** Multiplies two arrays of one shape.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_mul(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("elemwise_mul", out, "lhs", lhs, "rhs", rhs)

  /** `lhs - rhs`, for arrays of one shape.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_sub(lhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("elemwise_sub", out, "lhs", lhs, "rhs", rhs)

  /** Replaces each index with that row of a table. Indices out of range move to the nearest end. */
  def Embedding(po: EmbeddingParam): Array[NDArray] =
    JavaOperators.call("Embedding", po.getOut(), "data", po.getData(), "weight", po.getWeight(), "input_dim", po.getInput_dim(), "output_dim", po.getOutput_dim(), "dtype", po.getDtype(), "sparse_grad", po.getSparse_grad())

  /** The error function of each element.
   *
   * @param data An input.
   */
  def erf(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("erf", out, "data", data)

  /** The inverse error function of each element.
   *
   * @param data An input.
   */
  def erfinv(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("erfinv", out, "data", data)

  /** Raises e to each element.
   *
   * @param data An input.
   */
  def exp(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("exp", out, "data", data)

  /** Adds an axis of length 1.
   *
   * @param data An input.
   * @param axis Where the new axis stands in the result.
   */
  def expand_dims(data: NDArray, axis: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("expand_dims", out, "data", data, "axis", axis)

  /** `exp(x) - 1` for each element, accurate near zero.
   *
   * @param data An input.
   */
  def expm1(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("expm1", out, "data", data)

  /** `lhs` with, in each row, the column that `rhs` names set to the value in `mhs`.
   *
   * @param lhs An input.
   * @param mhs An input.
   * @param rhs An input.
   */
  def fill_element_0index(lhs: NDArray, mhs: NDArray, rhs: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("fill_element_0index", out, "lhs", lhs, "mhs", mhs, "rhs", rhs)

  /** Rounds each element towards zero.
   *
   * @param data An input.
   */
  def fix(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("fix", out, "data", data)

  /** Joins all axes after the first into one.
   *
   * @param data An input.
   */
  def flatten(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("flatten", out, "data", data)

  /** Reverses the order along some axes.
   *
   * @param data An input.
   * @param axis The axes to run backwards.
   */
  def flip(data: NDArray, axis: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("flip", out, "data", data, "axis", axis)

  /** Rounds each element down to a whole number.
   *
   * @param data An input.
   */
  def floor(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("floor", out, "data", data)

  /** One step of Follow the Moving Leader; updates `d`, `v` and `z` and returns the new weight. */
  def ftml_update(po: ftml_updateParam): Array[NDArray] =
    JavaOperators.call("ftml_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "d", po.getD(), "v", po.getV(), "z", po.getZ(), "lr", po.getLr(), "beta1", po.getBeta1(), "beta2", po.getBeta2(), "epsilon", po.getEpsilon(), "t", po.getT(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_grad", po.getClip_grad())

  /** One step of FTRL-Proximal; updates `z` and `n` and returns the new weight. */
  def ftrl_update(po: ftrl_updateParam): Array[NDArray] =
    JavaOperators.call("ftrl_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "z", po.getZ(), "n", po.getN(), "lr", po.getLr(), "lamda1", po.getLamda1(), "beta", po.getBeta(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** Multiplies each row of the data by the transposed weight, and adds the bias. */
  def FullyConnected(po: FullyConnectedParam): Array[NDArray] =
    JavaOperators.call("FullyConnected", po.getOut(), "data", po.getData(), "weight", po.getWeight(), "bias", po.getBias(), "num_hidden", po.getNum_hidden(), "no_bias", po.getNo_bias(), "flatten", po.getFlatten())

  /** The gamma function of each element.
   *
   * @param data An input.
   */
  def gamma(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("gamma", out, "data", data)

  /** `log(abs(gamma(x)))` for each element.
   *
   * @param data An input.
   */
  def gammaln(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("gammaln", out, "data", data)

  /** Picks elements or slices by coordinates, which lie along the first axis of `indices`.
   *
   * @param data An input.
   * @param indices An input.
   */
  def gather_nd(data: NDArray, indices: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("gather_nd", out, "data", data, "indices", indices)

  /** Makes a grid for BilinearSampler from affine maps of (batch, 6), or from a flow in pixels of (batch, 2, height, width).
   *
   * @param data An input.
   * @param transform_type Whether the data holds affine maps or a flow. One of `affine`, `warp`.
   * @param target_shape The grid's height and width, for `affine`. Default: `[0,0]`.
   */
  def GridGenerator(data: NDArray, transform_type: String, target_shape: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("GridGenerator", out, "data", data, "transform_type", transform_type, "target_shape", target_shape)

  /** Brings each group of channels of each sample to mean 0 and variance 1. Gamma and beta have one entry for each group. */
  def GroupNorm(po: GroupNormParam): Array[NDArray] =
    JavaOperators.call("GroupNorm", po.getOut(), "data", po.getData(), "gamma", po.getGamma(), "beta", po.getBeta(), "num_groups", po.getNum_groups(), "eps", po.getEps(), "output_mean_var", po.getOutput_mean_var())

  /** `alpha * x + beta` for each element, limited to the range from 0 to 1. */
  def hard_sigmoid(po: hard_sigmoidParam): Array[NDArray] =
    JavaOperators.call("hard_sigmoid", po.getOut(), "data", po.getData(), "alpha", po.getAlpha(), "beta", po.getBeta())

  /** A copy of the array.
   *
   * @param data An input.
   */
  def identity(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("identity", out, "data", data)

  /** Outputs the data, and adds a gradient that pulls each unit's mean activation towards a target. */
  def IdentityAttachKLSparseReg(po: IdentityAttachKLSparseRegParam): Array[NDArray] =
    JavaOperators.call("IdentityAttachKLSparseReg", po.getOut(), "data", po.getData(), "sparseness_target", po.getSparseness_target(), "penalty", po.getPenalty(), "momentum", po.getMomentum())

  /** Lays out each sliding window of a batch of images as a column. */
  def im2col(po: im2colParam): Array[NDArray] =
    JavaOperators.call("im2col", po.getOut(), "data", po.getData(), "kernel", po.getKernel(), "stride", po.getStride(), "dilate", po.getDilate(), "pad", po.getPad())

  /** Brings each channel of each sample to mean 0 and variance 1, then scales by gamma and adds beta.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param eps Added to the variance. Default: `0.00100000005`.
   */
  def InstanceNorm(data: NDArray, gamma: NDArray, beta: NDArray, eps: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("InstanceNorm", out, "data", data, "gamma", gamma, "beta", beta, "eps", eps)

  /** Each column of the result is the Kronecker product of that column of all the inputs.
   *
   * @param args The inputs.
   */
  def khatri_rao(args: Array[NDArray], out: NDArray): Array[NDArray] =
    JavaOperators.call("khatri_rao", out, "args", args)

  /** Divides values by their Euclidean length. */
  def L2Normalization(po: L2NormalizationParam): Array[NDArray] =
    JavaOperators.call("L2Normalization", po.getOut(), "data", po.getData(), "eps", po.getEps(), "mode", po.getMode())

  /** The first half of LAMB: updates `mean` and `var`, and returns the direction of the step. */
  def lamb_update_phase1(po: lamb_update_phase1Param): Array[NDArray] =
    JavaOperators.call("lamb_update_phase1", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mean", po.getMean(), "var", po.getVari(), "beta1", po.getBeta1(), "beta2", po.getBeta2(), "epsilon", po.getEpsilon(), "t", po.getT(), "bias_correction", po.getBias_correction(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** The second half of LAMB: steps along `g`, scaled by the weight's norm `r1` over the direction's `r2`. */
  def lamb_update_phase2(po: lamb_update_phase2Param): Array[NDArray] =
    JavaOperators.call("lamb_update_phase2", po.getOut(), "weight", po.getWeight(), "g", po.getG(), "r1", po.getR1(), "r2", po.getR2(), "lr", po.getLr(), "lower_bound", po.getLower_bound(), "upper_bound", po.getUpper_bound())

  /** Brings the values along one axis to mean 0 and variance 1, then scales by gamma and adds beta. */
  def LayerNorm(po: LayerNormParam): Array[NDArray] =
    JavaOperators.call("LayerNorm", po.getOut(), "data", po.getData(), "gamma", po.getGamma(), "beta", po.getBeta(), "axis", po.getAxis(), "eps", po.getEps(), "output_mean_var", po.getOutput_mean_var())

  /** Applies a rectifier that lets some of each negative value through. */
  def LeakyReLU(po: LeakyReLUParam): Array[NDArray] =
    JavaOperators.call("LeakyReLU", po.getOut(), "data", po.getData(), "gamma", po.getGamma(), "act_type", po.getAct_type(), "slope", po.getSlope(), "lower_bound", po.getLower_bound(), "upper_bound", po.getUpper_bound())

  /** The determinant of a square matrix.
   *
   * @param A An input.
   */
  def linalg_det(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_det", out, "A", A)

  /** One diagonal of a square matrix.
   *
   * @param A An input.
   * @param offset How far above the main diagonal it lies; below if negative. Default: `0`.
   */
  def linalg_extractdiag(A: NDArray, offset: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_extractdiag", out, "A", A, "offset", offset)

  /** A triangle of a square matrix as a vector: a lower one by rows, an upper one by columns. */
  def linalg_extracttrian(po: linalg_extracttrianParam): Array[NDArray] =
    JavaOperators.call("linalg_extracttrian", po.getOut(), "A", po.getA(), "offset", po.getOffset(), "lower", po.getLower())

  /** `Q` with orthonormal rows and lower triangular `L`, such that `A = L Q`.
   *
   * @param A An input.
   */
  def linalg_gelqf(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_gelqf", out, "A", A)

  /** `alpha * A B + beta * C`, for each matrix of a batch. */
  def linalg_gemm(po: linalg_gemmParam): Array[NDArray] =
    JavaOperators.call("linalg_gemm", po.getOut(), "A", po.getA(), "B", po.getB(), "C", po.getC(), "transpose_a", po.getTranspose_a(), "transpose_b", po.getTranspose_b(), "alpha", po.getAlpha(), "beta", po.getBeta(), "axis", po.getAxis())

  /** `alpha * A B`, for each matrix of a batch. */
  def linalg_gemm2(po: linalg_gemm2Param): Array[NDArray] =
    JavaOperators.call("linalg_gemm2", po.getOut(), "A", po.getA(), "B", po.getB(), "transpose_a", po.getTranspose_a(), "transpose_b", po.getTranspose_b(), "alpha", po.getAlpha(), "axis", po.getAxis())

  /** The inverse of a square matrix.
   *
   * @param A An input.
   */
  def linalg_inverse(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_inverse", out, "A", A)

  /** A square matrix of zeros with a vector as one diagonal.
   *
   * @param A An input.
   * @param offset How far above the main diagonal it lies; below if negative. Default: `0`.
   */
  def linalg_makediag(A: NDArray, offset: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_makediag", out, "A", A, "offset", offset)

  /** A square matrix of zeros with a triangle filled from a vector. */
  def linalg_maketrian(po: linalg_maketrianParam): Array[NDArray] =
    JavaOperators.call("linalg_maketrian", po.getOut(), "A", po.getA(), "offset", po.getOffset(), "lower", po.getLower())

  /** The lower Cholesky factor of a positive definite matrix.
   *
   * @param A An input.
   */
  def linalg_potrf(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_potrf", out, "A", A)

  /** The inverse of a matrix, given its lower Cholesky factor.
   *
   * @param A An input.
   */
  def linalg_potri(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_potri", out, "A", A)

  /** The sign of a determinant, and the logarithm of its magnitude.
   *
   * @param A An input.
   */
  def linalg_slogdet(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_slogdet", out, "A", A)

  /** The sum of the logarithms of a square matrix's diagonal.
   *
   * @param A An input.
   */
  def linalg_sumlogdiag(A: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("linalg_sumlogdiag", out, "A", A)

  /** The product of a matrix with its own transpose. */
  def linalg_syrk(po: linalg_syrkParam): Array[NDArray] =
    JavaOperators.call("linalg_syrk", po.getOut(), "A", po.getA(), "transpose", po.getTranspose(), "alpha", po.getAlpha())

  /** Multiplies `B` by the triangular matrix `A`. */
  def linalg_trmm(po: linalg_trmmParam): Array[NDArray] =
    JavaOperators.call("linalg_trmm", po.getOut(), "A", po.getA(), "B", po.getB(), "transpose", po.getTranspose(), "rightside", po.getRightside(), "lower", po.getLower(), "alpha", po.getAlpha())

  /** Multiplies `B` by the inverse of the triangular matrix `A`. */
  def linalg_trsm(po: linalg_trsmParam): Array[NDArray] =
    JavaOperators.call("linalg_trsm", po.getOut(), "A", po.getA(), "B", po.getB(), "transpose", po.getTranspose(), "rightside", po.getRightside(), "lower", po.getLower(), "alpha", po.getAlpha())

  /** Outputs the data. Its gradient is that of half the squared error.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Scales the gradient, which is also divided by the number of outputs for each sample. Default: `1`.
   */
  def LinearRegressionOutput(data: NDArray, label: NDArray, grad_scale: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("LinearRegressionOutput", out, "data", data, "label", label, "grad_scale", grad_scale)

  /** The natural logarithm of each element.
   *
   * @param data An input.
   */
  def log(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("log", out, "data", data)

  /** The logarithm to base 10 of each element.
   *
   * @param data An input.
   */
  def log10(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("log10", out, "data", data)

  /** `log(1 + x)` for each element, accurate near zero.
   *
   * @param data An input.
   */
  def log1p(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("log1p", out, "data", data)

  /** The logarithm to base 2 of each element.
   *
   * @param data An input.
   */
  def log2(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("log2", out, "data", data)

  /** The logarithm of the softmax, computed without underflow. */
  def log_softmax(po: log_softmaxParam): Array[NDArray] =
    JavaOperators.call("log_softmax", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "temperature", po.getTemperature(), "dtype", po.getDtype(), "use_length", po.getUse_length())

  /** 1 where an element is zero, and 0 elsewhere.
   *
   * @param data An input.
   */
  def logical_not(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("logical_not", out, "data", data)

  /** Outputs the sigmoid of the data. Its gradient is that of the binary cross-entropy.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Scales the gradient, which is also divided by the number of outputs for each sample. Default: `1`.
   */
  def LogisticRegressionOutput(data: NDArray, label: NDArray, grad_scale: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("LogisticRegressionOutput", out, "data", data, "label", label, "grad_scale", grad_scale)

  /** Divides each value by (knorm + alpha * the mean square of nearby channels) to the power beta. */
  def LRN(po: LRNParam): Array[NDArray] =
    JavaOperators.call("LRN", po.getOut(), "data", po.getData(), "alpha", po.getAlpha(), "beta", po.getBeta(), "knorm", po.getKnorm(), "nsize", po.getNsize())

  /** Outputs the data. Its gradient is that of the absolute error.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Scales the gradient, which is also divided by the number of outputs for each sample. Default: `1`.
   */
  def MAERegressionOutput(data: NDArray, label: NDArray, grad_scale: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("MAERegressionOutput", out, "data", data, "label", label, "grad_scale", grad_scale)

  /** Outputs the data and makes it a loss: its gradient is 1.
   *
   * @param data An input.
   */
  def make_loss(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("make_loss", out, "data", data)

  /** Outputs the data and makes it a loss: its gradient is a constant. */
  def MakeLoss(po: MakeLossParam): Array[NDArray] =
    JavaOperators.call("MakeLoss", po.getOut(), "data", po.getData(), "grad_scale", po.getGrad_scale(), "valid_thresh", po.getValid_thresh(), "normalization", po.getNormalization())

  /** The largest value along the given axes; NaN wins. */
  def max(po: maxParam): Array[NDArray] =
    JavaOperators.call("max", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The largest value along the given axes; NaN wins. */
  def max_axis(po: max_axisParam): Array[NDArray] =
    JavaOperators.call("max_axis", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** Averages the values along the given axes. */
  def mean(po: meanParam): Array[NDArray] =
    JavaOperators.call("mean", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The smallest value along the given axes; NaN wins. */
  def min(po: minParam): Array[NDArray] =
    JavaOperators.call("min", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The smallest value along the given axes; NaN wins. */
  def min_axis(po: min_axisParam): Array[NDArray] =
    JavaOperators.call("min_axis", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** The mean and the variance along the given axes. */
  def moments(po: momentsParam): Array[NDArray] =
    JavaOperators.call("moments", po.getOut(), "data", po.getData(), "axes", po.getAxes(), "keepdims", po.getKeepdims())

  /** As `lamb_update_phase1`, computed on a float32 copy of the weight. */
  def mp_lamb_update_phase1(po: mp_lamb_update_phase1Param): Array[NDArray] =
    JavaOperators.call("mp_lamb_update_phase1", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mean", po.getMean(), "var", po.getVari(), "weight32", po.getWeight32(), "beta1", po.getBeta1(), "beta2", po.getBeta2(), "epsilon", po.getEpsilon(), "t", po.getT(), "bias_correction", po.getBias_correction(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** As `lamb_update_phase2`, computed from a float32 copy of the weight, which it leaves as it is. */
  def mp_lamb_update_phase2(po: mp_lamb_update_phase2Param): Array[NDArray] =
    JavaOperators.call("mp_lamb_update_phase2", po.getOut(), "weight", po.getWeight(), "g", po.getG(), "r1", po.getR1(), "r2", po.getR2(), "weight32", po.getWeight32(), "lr", po.getLr(), "lower_bound", po.getLower_bound(), "upper_bound", po.getUpper_bound())

  /** As `nag_mom_update`, computed on a float32 copy of the weight, which it also updates. */
  def mp_nag_mom_update(po: mp_nag_mom_updateParam): Array[NDArray] =
    JavaOperators.call("mp_nag_mom_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mom", po.getMom(), "weight32", po.getWeight32(), "lr", po.getLr(), "momentum", po.getMomentum(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** As `sgd_mom_update`, computed on a float32 copy of the weight, which it also updates. */
  def mp_sgd_mom_update(po: mp_sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("mp_sgd_mom_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mom", po.getMom(), "weight32", po.getWeight32(), "lr", po.getLr(), "momentum", po.getMomentum(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "lazy_update", po.getLazy_update())

  /** As `sgd_update`, computed on a float32 copy of the weight, which it also updates. */
  def mp_sgd_update(po: mp_sgd_updateParam): Array[NDArray] =
    JavaOperators.call("mp_sgd_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "weight32", po.getWeight32(), "lr", po.getLr(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "lazy_update", po.getLazy_update())

  /** 1 if none of the arrays holds a NaN or an infinity, else 0. */
  def multi_all_finite(po: multi_all_finiteParam): Array[NDArray] =
    JavaOperators.call("multi_all_finite", po.getOut(), "data", po.getData(), "num_arrays", po.getNum_arrays(), "init_output", po.getInit_output())

  /** The LARS learning rate of each layer, from the squared norms of its weight and gradient.
   *
   * @param lrs An input.
   * @param weights_sum_sq An input.
   * @param grads_sum_sq An input.
   * @param wds An input.
   * @param eta The trust coefficient.
   * @param eps Keeps the divisor away from zero.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   */
  def multi_lars(lrs: NDArray, weights_sum_sq: NDArray, grads_sum_sq: NDArray, wds: NDArray, eta: java.lang.Float, eps: java.lang.Float, rescale_grad: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("multi_lars", out, "lrs", lrs, "weights_sum_sq", weights_sum_sq, "grads_sum_sq", grads_sum_sq, "wds", wds, "eta", eta, "eps", eps, "rescale_grad", rescale_grad)

  /** `mp_sgd_mom_update` on several weights, each followed by its other inputs. */
  def multi_mp_sgd_mom_update(po: multi_mp_sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("multi_mp_sgd_mom_update", po.getOut(), "data", po.getData(), "lrs", po.getLrs(), "wds", po.getWds(), "momentum", po.getMomentum(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** `mp_sgd_update` on several weights, each followed by its other inputs. */
  def multi_mp_sgd_update(po: multi_mp_sgd_updateParam): Array[NDArray] =
    JavaOperators.call("multi_mp_sgd_update", po.getOut(), "data", po.getData(), "lrs", po.getLrs(), "wds", po.getWds(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** `sgd_mom_update` on several weights, each followed by its other inputs. */
  def multi_sgd_mom_update(po: multi_sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("multi_sgd_mom_update", po.getOut(), "data", po.getData(), "lrs", po.getLrs(), "wds", po.getWds(), "momentum", po.getMomentum(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** `sgd_update` on several weights, given as weight, gradient, weight and so on. */
  def multi_sgd_update(po: multi_sgd_updateParam): Array[NDArray] =
    JavaOperators.call("multi_sgd_update", po.getOut(), "data", po.getData(), "lrs", po.getLrs(), "wds", po.getWds(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** The sum of the squares of each array.
   *
   * @param data The inputs.
   * @param num_arrays The number of arrays.
   */
  def multi_sum_sq(data: Array[NDArray], num_arrays: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("multi_sum_sq", out, "data", data, "num_arrays", num_arrays)

  /** One step with Nesterov's momentum; updates `mom` and returns the new weight. */
  def nag_mom_update(po: nag_mom_updateParam): Array[NDArray] =
    JavaOperators.call("nag_mom_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mom", po.getMom(), "lr", po.getLr(), "momentum", po.getMomentum(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** Multiplies the values along the given axes, skipping NaN. */
  def nanprod(po: nanprodParam): Array[NDArray] =
    JavaOperators.call("nanprod", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** Adds up the values along the given axes, skipping NaN. */
  def nansum(po: nansumParam): Array[NDArray] =
    JavaOperators.call("nansum", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** Flips the sign of each element.
   *
   * @param data An input.
   */
  def negative(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("negative", out, "data", data)

  /** The 1-norm or 2-norm of the values along the given axes, taken as one vector. */
  def norm(po: normParam): Array[NDArray] =
    JavaOperators.call("norm", po.getOut(), "data", po.getData(), "ord", po.getOrd(), "axis", po.getAxis(), "out_dtype", po.getOut_dtype(), "keepdims", po.getKeepdims())

  /** Draws values from a normal distribution. */
  def normal(po: normalParam): Array[NDArray] =
    JavaOperators.call("normal", po.getOut(), "loc", po.getLoc(), "scale", po.getScale(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** Turns each index into a row that is marked there. An index out of range marks nothing. */
  def one_hot(po: one_hotParam): Array[NDArray] =
    JavaOperators.call("one_hot", po.getOut(), "indices", po.getIndices(), "depth", po.getDepth(), "on_value", po.getOn_value(), "off_value", po.getOff_value(), "dtype", po.getDtype())

  /** Ones of the input's shape and type.
   *
   * @param data An input.
   */
  def ones_like(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("ones_like", out, "data", data)

  /** Adds a border around the array.
   *
   * @param data An input.
   * @param mode Fills with `constant_value`, repeats the outermost value, or mirrors the values next to it. One of `constant`, `edge`, `reflect`.
   * @param pad_width How much to add before and after each axis, in turn.
   * @param constant_value The value for the constant mode. Default: `0`.
   */
  def pad(data: NDArray, mode: String, pad_width: Shape, constant_value: java.lang.Double, out: NDArray): Array[NDArray] =
    JavaOperators.call("pad", out, "data", data, "mode", mode, "pad_width", pad_width, "constant_value", constant_value)

  /** Picks one element, by index, from each run along an axis. */
  def pick(po: pickParam): Array[NDArray] =
    JavaOperators.call("pick", po.getOut(), "data", po.getData(), "index", po.getIndex(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "mode", po.getMode())

  /** Reduces each window of each channel to its maximum, mean, sum or p-norm. */
  def Pooling(po: PoolingParam): Array[NDArray] =
    JavaOperators.call("Pooling", po.getOut(), "data", po.getData(), "kernel", po.getKernel(), "pool_type", po.getPool_type(), "global_pool", po.getGlobal_pool(), "cudnn_off", po.getCudnn_off(), "pooling_convention", po.getPooling_convention(), "stride", po.getStride(), "pad", po.getPad(), "p_value", po.getP_value(), "count_include_pad", po.getCount_include_pad(), "layout", po.getLayout())

  /** The pooling of early graphs: padding counts as zeros in a maximum, and a mean always divides by the whole kernel. */
  def Pooling_v1(po: Pooling_v1Param): Array[NDArray] =
    JavaOperators.call("Pooling_v1", po.getOut(), "data", po.getData(), "kernel", po.getKernel(), "pool_type", po.getPool_type(), "global_pool", po.getGlobal_pool(), "pooling_convention", po.getPooling_convention(), "stride", po.getStride(), "pad", po.getPad())

  /** `multi_mp_sgd_mom_update` with the rates and decays as two last inputs. */
  def preloaded_multi_mp_sgd_mom_update(po: preloaded_multi_mp_sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("preloaded_multi_mp_sgd_mom_update", po.getOut(), "data", po.getData(), "momentum", po.getMomentum(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** `multi_mp_sgd_update` with the rates and decays as two last inputs. */
  def preloaded_multi_mp_sgd_update(po: preloaded_multi_mp_sgd_updateParam): Array[NDArray] =
    JavaOperators.call("preloaded_multi_mp_sgd_update", po.getOut(), "data", po.getData(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** `multi_sgd_mom_update` with the rates and decays as two last inputs. */
  def preloaded_multi_sgd_mom_update(po: preloaded_multi_sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("preloaded_multi_sgd_mom_update", po.getOut(), "data", po.getData(), "momentum", po.getMomentum(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** `multi_sgd_update` with the rates and decays as two last inputs. */
  def preloaded_multi_sgd_update(po: preloaded_multi_sgd_updateParam): Array[NDArray] =
    JavaOperators.call("preloaded_multi_sgd_update", po.getOut(), "data", po.getData(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "num_weights", po.getNum_weights())

  /** Multiplies the values along the given axes. */
  def prod(po: prodParam): Array[NDArray] =
    JavaOperators.call("prod", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** Turns degrees into radians.
   *
   * @param data An input.
   */
  def radians(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("radians", out, "data", data)

  /** Draws values from an exponential distribution. */
  def random_exponential(po: random_exponentialParam): Array[NDArray] =
    JavaOperators.call("random_exponential", po.getOut(), "lam", po.getLam(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** Draws values from a gamma distribution. */
  def random_gamma(po: random_gammaParam): Array[NDArray] =
    JavaOperators.call("random_gamma", po.getOut(), "alpha", po.getAlpha(), "beta", po.getBeta(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** Draws negative binomial counts of a given mean and dispersion. */
  def random_generalized_negative_binomial(po: random_generalized_negative_binomialParam): Array[NDArray] =
    JavaOperators.call("random_generalized_negative_binomial", po.getOut(), "mu", po.getMu(), "alpha", po.getAlpha(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** Draws counts of the failures before a number of successes. */
  def random_negative_binomial(po: random_negative_binomialParam): Array[NDArray] =
    JavaOperators.call("random_negative_binomial", po.getOut(), "k", po.getK(), "p", po.getP(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** Draws values from a normal distribution. */
  def random_normal(po: random_normalParam): Array[NDArray] =
    JavaOperators.call("random_normal", po.getOut(), "loc", po.getLoc(), "scale", po.getScale(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** The density of points along the last axis under Dirichlet distributions.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def random_pdf_dirichlet(sample: NDArray, alpha: NDArray, is_log: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_dirichlet", out, "sample", sample, "alpha", alpha, "is_log", is_log)

  /** The density of samples under exponential distributions.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def random_pdf_exponential(sample: NDArray, lam: NDArray, is_log: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_exponential", out, "sample", sample, "lam", lam, "is_log", is_log)

  /** The density of samples under gamma distributions of rate `beta`.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param beta An input.
   */
  def random_pdf_gamma(sample: NDArray, alpha: NDArray, is_log: java.lang.Boolean, beta: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_gamma", out, "sample", sample, "alpha", alpha, "is_log", is_log, "beta", beta)

  /** The negative binomial probability of counts, by mean and dispersion.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param alpha An input.
   */
  def random_pdf_generalized_negative_binomial(sample: NDArray, mu: NDArray, is_log: java.lang.Boolean, alpha: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_generalized_negative_binomial", out, "sample", sample, "mu", mu, "is_log", is_log, "alpha", alpha)

  /** The probability of counts of failures before `k` successes.
   *
   * @param sample An input.
   * @param k An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param p An input.
   */
  def random_pdf_negative_binomial(sample: NDArray, k: NDArray, is_log: java.lang.Boolean, p: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_negative_binomial", out, "sample", sample, "k", k, "is_log", is_log, "p", p)

  /** The density of samples under normal distributions.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param sigma An input.
   */
  def random_pdf_normal(sample: NDArray, mu: NDArray, is_log: java.lang.Boolean, sigma: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_normal", out, "sample", sample, "mu", mu, "is_log", is_log, "sigma", sigma)

  /** The probability of counts under Poisson distributions.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def random_pdf_poisson(sample: NDArray, lam: NDArray, is_log: java.lang.Boolean, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_poisson", out, "sample", sample, "lam", lam, "is_log", is_log)

  /** The density inside uniform distributions, for each sample.
   *
   * @param sample An input.
   * @param low An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param high An input.
   */
  def random_pdf_uniform(sample: NDArray, low: NDArray, is_log: java.lang.Boolean, high: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("random_pdf_uniform", out, "sample", sample, "low", low, "is_log", is_log, "high", high)

  /** Draws counts from a Poisson distribution. */
  def random_poisson(po: random_poissonParam): Array[NDArray] =
    JavaOperators.call("random_poisson", po.getOut(), "lam", po.getLam(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** Draws integers evenly from a range. */
  def random_randint(po: random_randintParam): Array[NDArray] =
    JavaOperators.call("random_randint", po.getOut(), "low", po.getLow(), "high", po.getHigh(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** Draws values evenly from an interval. */
  def random_uniform(po: random_uniformParam): Array[NDArray] =
    JavaOperators.call("random_uniform", po.getOut(), "low", po.getLow(), "high", po.getHigh(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** Turns columns of coordinates into element numbers.
   *
   * @param data An input.
   * @param shape The shape that the positions refer to. Its first dimension may be -1. Default: `None`.
   */
  def ravel_multi_index(data: NDArray, shape: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("ravel_multi_index", out, "data", data, "shape", shape)

  /** One over the cube root of each element.
   *
   * @param data An input.
   */
  def rcbrt(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("rcbrt", out, "data", data)

  /** One over each element.
   *
   * @param data An input.
   */
  def reciprocal(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("reciprocal", out, "data", data)

  /** Replaces negative elements with zero.
   *
   * @param data An input.
   */
  def relu(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("relu", out, "data", data)

  /** Repeats each element in its place.
   *
   * @param data An input.
   * @param repeats How often each element appears.
   * @param axis The axis to repeat along. Without one the result is a vector. Default: `None`.
   */
  def repeat(data: NDArray, repeats: java.lang.Integer, axis: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("repeat", out, "data", data, "repeats", repeats, "axis", axis)

  /** Sets the arrays to zero, and has no output.
   *
   * @param data The inputs.
   * @param num_arrays The number of arrays.
   */
  def reset_arrays(data: Array[NDArray], num_arrays: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("reset_arrays", out, "data", data, "num_arrays", num_arrays)

  /** Gives the elements, in their order, another shape of the same size. */
  def reshape(po: reshapeParam): Array[NDArray] =
    JavaOperators.call("reshape", po.getOut(), "data", po.getData(), "shape", po.getShape(), "reverse", po.getReverse(), "target_shape", po.getTarget_shape(), "keep_highest", po.getKeep_highest())

  /** Gives `lhs` the shape of `rhs`, or a range of its axes the dimensions of a range of the other's. */
  def reshape_like(po: reshape_likeParam): Array[NDArray] =
    JavaOperators.call("reshape_like", po.getOut(), "lhs", po.getLhs(), "rhs", po.getRhs(), "lhs_begin", po.getLhs_begin(), "lhs_end", po.getLhs_end(), "rhs_begin", po.getRhs_begin(), "rhs_end", po.getRhs_end())

  /** Reverses the order along some axes.
   *
   * @param data An input.
   * @param axis The axes to run backwards.
   */
  def reverse(data: NDArray, axis: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("reverse", out, "data", data, "axis", axis)

  /** Rounds to the nearest whole number; halves go down.
   *
   * @param data An input.
   */
  def rint(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("rint", out, "data", data)

  /** One step of RMSProp, which divides the gradient by the root of its running mean square `n`. */
  def rmsprop_update(po: rmsprop_updateParam): Array[NDArray] =
    JavaOperators.call("rmsprop_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "n", po.getN(), "lr", po.getLr(), "gamma1", po.getGamma1(), "epsilon", po.getEpsilon(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "clip_weights", po.getClip_weights())

  /** One step of centred RMSProp with momentum, which divides the gradient by its running deviation. */
  def rmspropalex_update(po: rmspropalex_updateParam): Array[NDArray] =
    JavaOperators.call("rmspropalex_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "n", po.getN(), "g", po.getG(), "delta", po.getDelta(), "lr", po.getLr(), "gamma1", po.getGamma1(), "gamma2", po.getGamma2(), "epsilon", po.getEpsilon(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "clip_weights", po.getClip_weights())

  /** Runs stacked recurrent layers over data of (steps, batch, features). `parameters` holds the weights of every layer and direction, then their biases. */
  def RNN(po: RNNParam): Array[NDArray] =
    JavaOperators.call("RNN", po.getOut(), "data", po.getData(), "parameters", po.getParameters(), "state", po.getState(), "state_cell", po.getState_cell(), "sequence_length", po.getSequence_length(), "state_size", po.getState_size(), "num_layers", po.getNum_layers(), "bidirectional", po.getBidirectional(), "mode", po.getMode(), "p", po.getP(), "state_outputs", po.getState_outputs(), "projection_size", po.getProjection_size(), "lstm_state_clip_min", po.getLstm_state_clip_min(), "lstm_state_clip_max", po.getLstm_state_clip_max(), "lstm_state_clip_nan", po.getLstm_state_clip_nan(), "use_sequence_length", po.getUse_sequence_length())

  /** Divides each region of (image, left, top, right, bottom) into bins of whole pixels, and takes the maximum of each.
   *
   * @param data An input.
   * @param rois An input.
   * @param pooled_size The number of bins down and across.
   * @param spatial_scale The factor from the regions' coordinates to pixels of the data.
   */
  def ROIPooling(data: NDArray, rois: NDArray, pooled_size: Shape, spatial_scale: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("ROIPooling", out, "data", data, "rois", rois, "pooled_size", pooled_size, "spatial_scale", spatial_scale)

  /** Rounds to the nearest whole number; halves go away from zero.
   *
   * @param data An input.
   */
  def round(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("round", out, "data", data)

  /** One over the square root of each element.
   *
   * @param data An input.
   */
  def rsqrt(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("rsqrt", out, "data", data)

  /** As `_random_exponential`, with one distribution for each element of the inputs. */
  def sample_exponential(po: sample_exponentialParam): Array[NDArray] =
    JavaOperators.call("sample_exponential", po.getOut(), "lam", po.getLam(), "shape", po.getShape(), "dtype", po.getDtype())

  /** As `_random_gamma`, with one distribution for each element of the inputs. */
  def sample_gamma(po: sample_gammaParam): Array[NDArray] =
    JavaOperators.call("sample_gamma", po.getOut(), "alpha", po.getAlpha(), "shape", po.getShape(), "dtype", po.getDtype(), "beta", po.getBeta())

  /** As `_random_generalized_negative_binomial`, with one distribution for each element of the inputs. */
  def sample_generalized_negative_binomial(po: sample_generalized_negative_binomialParam): Array[NDArray] =
    JavaOperators.call("sample_generalized_negative_binomial", po.getOut(), "mu", po.getMu(), "shape", po.getShape(), "dtype", po.getDtype(), "alpha", po.getAlpha())

  /** Draws categories by the probabilities along the last axis, which should sum to 1. */
  def sample_multinomial(po: sample_multinomialParam): Array[NDArray] =
    JavaOperators.call("sample_multinomial", po.getOut(), "data", po.getData(), "shape", po.getShape(), "get_prob", po.getGet_prob(), "dtype", po.getDtype())

  /** As `_random_negative_binomial`, with one distribution for each element of the inputs. */
  def sample_negative_binomial(po: sample_negative_binomialParam): Array[NDArray] =
    JavaOperators.call("sample_negative_binomial", po.getOut(), "k", po.getK(), "shape", po.getShape(), "dtype", po.getDtype(), "p", po.getP())

  /** As `_random_normal`, with one distribution for each element of the inputs. */
  def sample_normal(po: sample_normalParam): Array[NDArray] =
    JavaOperators.call("sample_normal", po.getOut(), "mu", po.getMu(), "shape", po.getShape(), "dtype", po.getDtype(), "sigma", po.getSigma())

  /** As `_random_poisson`, with one distribution for each element of the inputs. */
  def sample_poisson(po: sample_poissonParam): Array[NDArray] =
    JavaOperators.call("sample_poisson", po.getOut(), "lam", po.getLam(), "shape", po.getShape(), "dtype", po.getDtype())

  /** As `_random_uniform`, with one distribution for each element of the inputs. */
  def sample_uniform(po: sample_uniformParam): Array[NDArray] =
    JavaOperators.call("sample_uniform", po.getOut(), "low", po.getLow(), "shape", po.getShape(), "dtype", po.getDtype(), "high", po.getHigh())

  /** Zeros, with `data` written at the coordinates in `indices`. Of repeats the last counts.
   *
   * @param data An input.
   * @param indices An input.
   * @param shape The shape of the result.
   */
  def scatter_nd(data: NDArray, indices: NDArray, shape: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("scatter_nd", out, "data", data, "indices", indices, "shape", shape)

  /** The last step of each sequence. */
  def SequenceLast(po: SequenceLastParam): Array[NDArray] =
    JavaOperators.call("SequenceLast", po.getOut(), "data", po.getData(), "sequence_length", po.getSequence_length(), "use_sequence_length", po.getUse_sequence_length(), "axis", po.getAxis())

  /** Sets what lies past the end of each sequence to one value. */
  def SequenceMask(po: SequenceMaskParam): Array[NDArray] =
    JavaOperators.call("SequenceMask", po.getOut(), "data", po.getData(), "sequence_length", po.getSequence_length(), "use_sequence_length", po.getUse_sequence_length(), "value", po.getValue(), "axis", po.getAxis())

  /** Reverses each sequence, and leaves its padding in place. */
  def SequenceReverse(po: SequenceReverseParam): Array[NDArray] =
    JavaOperators.call("SequenceReverse", po.getOut(), "data", po.getData(), "sequence_length", po.getSequence_length(), "use_sequence_length", po.getUse_sequence_length(), "axis", po.getAxis())

  /** One step of gradient descent with momentum; updates `mom` and returns the new weight. */
  def sgd_mom_update(po: sgd_mom_updateParam): Array[NDArray] =
    JavaOperators.call("sgd_mom_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mom", po.getMom(), "lr", po.getLr(), "momentum", po.getMomentum(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "lazy_update", po.getLazy_update())

  /** One step of gradient descent; returns the new weight. */
  def sgd_update(po: sgd_updateParam): Array[NDArray] =
    JavaOperators.call("sgd_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "lr", po.getLr(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "lazy_update", po.getLazy_update())

  /** The input's dimensions, as int64.
   *
   * @param data An input.
   */
  def shape_array(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("shape_array", out, "data", data)

  /** Puts the rows of the first axis in a random order.
   *
   * @param data An input.
   */
  def shuffle(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("shuffle", out, "data", data)

  /** `1 / (1 + exp(-x))` for each element.
   *
   * @param data An input.
   */
  def sigmoid(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("sigmoid", out, "data", data)

  /** -1, 0 or 1, by the sign of each element.
   *
   * @param data An input.
   */
  def sign(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("sign", out, "data", data)

  /** Moves each weight by `lr` against the sign of its gradient. */
  def signsgd_update(po: signsgd_updateParam): Array[NDArray] =
    JavaOperators.call("signsgd_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "lr", po.getLr(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient())

  /** Moves each weight by `lr` along the sign of its momentum, which it updates. */
  def signum_update(po: signum_updateParam): Array[NDArray] =
    JavaOperators.call("signum_update", po.getOut(), "weight", po.getWeight(), "grad", po.getGrad(), "mom", po.getMom(), "lr", po.getLr(), "momentum", po.getMomentum(), "wd", po.getWd(), "rescale_grad", po.getRescale_grad(), "clip_gradient", po.getClip_gradient(), "wd_lh", po.getWd_lh())

  /** The sine of each element, taken in radians.
   *
   * @param data An input.
   */
  def sin(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("sin", out, "data", data)

  /** The hyperbolic sine of each element.
   *
   * @param data An input.
   */
  def sinh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("sinh", out, "data", data)

  /** The number of elements, as int64.
   *
   * @param data An input.
   */
  def size_array(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("size_array", out, "data", data)

  /** Cuts a range, with a step, out of each of the leading axes.
   *
   * @param data An input.
   * @param begin The first position along each of the leading axes. Negative ones count from the end.
   * @param end The position at which to stop along each; it is left out.
   * @param step The distance between positions along each; 1 by default. Default: `[]`.
   */
  def slice(data: NDArray, begin: Shape, end: Shape, step: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("slice", out, "data", data, "begin", begin, "end", end, "step", step)

  /** Cuts a range out of one axis.
   *
   * @param data An input.
   * @param axis The axis to cut.
   * @param begin The first position. A negative one counts from the end.
   * @param end The position at which to stop, or None for the end of the axis.
   */
  def slice_axis(data: NDArray, axis: java.lang.Integer, begin: java.lang.Integer, end: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("slice_axis", out, "data", data, "axis", axis, "begin", begin, "end", end)

  /** Keeps the start of each axis, up to its length in another array.
   *
   * @param data An input.
   * @param shape_like An input.
   * @param axes The axes to cut; all of them by default. Default: `[]`.
   */
  def slice_like(data: NDArray, shape_like: NDArray, axes: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("slice_like", out, "data", data, "shape_like", shape_like, "axes", axes)

  /** Cuts an axis into equal parts. */
  def SliceChannel(po: SliceChannelParam): Array[NDArray] =
    JavaOperators.call("SliceChannel", po.getOut(), "data", po.getData(), "num_outputs", po.getNum_outputs(), "axis", po.getAxis(), "squeeze_axis", po.getSqueeze_axis())

  /** The magnitude of each element, rounded off to a parabola within `1 / scalar^2` of zero.
   *
   * @param data An input.
   * @param scalar The number to combine each element with.
   */
  def smooth_l1(data: NDArray, scalar: java.lang.Float, out: NDArray): Array[NDArray] =
    JavaOperators.call("smooth_l1", out, "data", data, "scalar", scalar)

  /** Exponentiates the values along an axis and scales them to sum to 1. */
  def softmax(po: softmaxParam): Array[NDArray] =
    JavaOperators.call("softmax", po.getOut(), "data", po.getData(), "length", po.getLength(), "axis", po.getAxis(), "temperature", po.getTemperature(), "dtype", po.getDtype(), "use_length", po.getUse_length())

  /** The cross-entropy of each row's softmax with its label, summed over the batch.
   *
   * @param data An input.
   * @param label An input.
   */
  def softmax_cross_entropy(data: NDArray, label: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("softmax_cross_entropy", out, "data", data, "label", label)

  /** The softmax along the last axis, or of the channels at each position.
   *
   * @param data An input.
   * @param mode `instance` runs along the last axis, and `channel` along the second. One of `channel`, `instance`. Default: `instance`.
   */
  def SoftmaxActivation(data: NDArray, mode: String, out: NDArray): Array[NDArray] =
    JavaOperators.call("SoftmaxActivation", out, "data", data, "mode", mode)

  /** Outputs the softmax of the data. Its gradient is that of the cross-entropy with the labels. */
  def SoftmaxOutput(po: SoftmaxOutputParam): Array[NDArray] =
    JavaOperators.call("SoftmaxOutput", po.getOut(), "data", po.getData(), "label", po.getLabel(), "grad_scale", po.getGrad_scale(), "ignore_label", po.getIgnore_label(), "multi_output", po.getMulti_output(), "use_ignore", po.getUse_ignore(), "preserve_shape", po.getPreserve_shape(), "normalization", po.getNormalization(), "out_grad", po.getOut_grad(), "smooth_alpha", po.getSmooth_alpha())

  /** The softmax of the negated values. */
  def softmin(po: softminParam): Array[NDArray] =
    JavaOperators.call("softmin", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "temperature", po.getTemperature(), "dtype", po.getDtype(), "use_length", po.getUse_length())

  /** `x / (1 + abs(x))` for each element.
   *
   * @param data An input.
   */
  def softsign(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("softsign", out, "data", data)

  /** Orders the values along an axis. */
  def sort(po: sortParam): Array[NDArray] =
    JavaOperators.call("sort", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "is_ascend", po.getIs_ascend())

  /** Gathers square blocks of pixels into channels.
   *
   * @param data An input.
   * @param block_size The side of a block, in pixels.
   */
  def space_to_depth(data: NDArray, block_size: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("space_to_depth", out, "data", data, "block_size", block_size)

  /** Warps each image by the affine map in its row of `loc`. */
  def SpatialTransformer(po: SpatialTransformerParam): Array[NDArray] =
    JavaOperators.call("SpatialTransformer", po.getOut(), "data", po.getData(), "loc", po.getLoc(), "target_shape", po.getTarget_shape(), "transform_type", po.getTransform_type(), "sampler_type", po.getSampler_type(), "cudnn_off", po.getCudnn_off())

  /** Cuts an axis into equal parts. */
  def split(po: splitParam): Array[NDArray] =
    JavaOperators.call("split", po.getOut(), "data", po.getData(), "num_outputs", po.getNum_outputs(), "axis", po.getAxis(), "squeeze_axis", po.getSqueeze_axis())

  /** The square root of each element.
   *
   * @param data An input.
   */
  def sqrt(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("sqrt", out, "data", data)

  /** Multiplies each element by itself.
   *
   * @param data An input.
   */
  def square(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("square", out, "data", data)

  /** Drops axes of length 1.
   *
   * @param data An input.
   * @param axis The axes to drop, each of length 1; all such axes if none is given. Default: `None`.
   */
  def squeeze(data: NDArray, axis: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("squeeze", out, "data", data, "axis", axis)

  /** Joins arrays of one shape along a new axis.
   *
   * @param data The inputs.
   * @param axis Where the new axis stands in the result. Default: `0`.
   * @param num_args The number of inputs.
   */
  def stack(data: Array[NDArray], axis: java.lang.Integer, num_args: java.lang.Integer, out: NDArray): Array[NDArray] =
    JavaOperators.call("stack", out, "data", data, "axis", axis, "num_args", num_args)

  /** Passes values on, but no gradient back.
   *
   * @param data An input.
   */
  def stop_gradient(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("stop_gradient", out, "data", data)

  /** Adds up the values along the given axes. */
  def sum(po: sumParam): Array[NDArray] =
    JavaOperators.call("sum", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** Adds up the values along the given axes. */
  def sum_axis(po: sum_axisParam): Array[NDArray] =
    JavaOperators.call("sum_axis", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "keepdims", po.getKeepdims(), "exclude", po.getExclude())

  /** Outputs the data. Its gradient is that of the hinge loss of each class against the rest. */
  def SVMOutput(po: SVMOutputParam): Array[NDArray] =
    JavaOperators.call("SVMOutput", po.getOut(), "data", po.getData(), "label", po.getLabel(), "margin", po.getMargin(), "regularization_coefficient", po.getRegularization_coefficient(), "use_linear", po.getUse_linear())

  /** Exchanges two axes. */
  def swapaxes(po: swapaxesParam): Array[NDArray] =
    JavaOperators.call("swapaxes", po.getOut(), "data", po.getData(), "dim1", po.getDim1(), "dim2", po.getDim2())

  /** Exchanges two axes. */
  def SwapAxis(po: SwapAxisParam): Array[NDArray] =
    JavaOperators.call("SwapAxis", po.getOut(), "data", po.getData(), "dim1", po.getDim1(), "dim2", po.getDim2())

  /** Picks slices along an axis by index. */
  def take(po: takeParam): Array[NDArray] =
    JavaOperators.call("take", po.getOut(), "a", po.getA(), "indices", po.getIndices(), "axis", po.getAxis(), "mode", po.getMode())

  /** The tangent of each element, taken in radians.
   *
   * @param data An input.
   */
  def tan(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("tan", out, "data", data)

  /** The hyperbolic tangent of each element.
   *
   * @param data An input.
   */
  def tanh(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("tanh", out, "data", data)

  /** Lays copies of the whole array side by side.
   *
   * @param data An input.
   * @param reps How many copies to make along each axis, counted from the last.
   */
  def tile(data: NDArray, reps: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("tile", out, "data", data, "reps", reps)

  /** The `k` largest or smallest values along an axis, in order. */
  def topk(po: topkParam): Array[NDArray] =
    JavaOperators.call("topk", po.getOut(), "data", po.getData(), "axis", po.getAxis(), "k", po.getK(), "ret_typ", po.getRet_typ(), "is_ascend", po.getIs_ascend(), "dtype", po.getDtype())

  /** Reorders the axes.
   *
   * @param data An input.
   * @param axes The input axis that each output axis comes from. By default the axes are reversed. Default: `[]`.
   */
  def transpose(data: NDArray, axes: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("transpose", out, "data", data, "axes", axes)

  /** Drops the fraction of each element.
   *
   * @param data An input.
   */
  def trunc(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("trunc", out, "data", data)

  /** Draws values evenly from an interval. */
  def uniform(po: uniformParam): Array[NDArray] =
    JavaOperators.call("uniform", po.getOut(), "low", po.getLow(), "high", po.getHigh(), "shape", po.getShape(), "ctx", po.getCtx(), "dtype", po.getDtype())

  /** Turns element numbers into coordinates along a new first axis.
   *
   * @param data An input.
   * @param shape The shape that the positions refer to. Its first dimension may be -1. Default: `None`.
   */
  def unravel_index(data: NDArray, shape: Shape, out: NDArray): Array[NDArray] =
    JavaOperators.call("unravel_index", out, "data", data, "shape", shape)

  /** Enlarges images by a whole factor. */
  def UpSampling(po: UpSamplingParam): Array[NDArray] =
    JavaOperators.call("UpSampling", po.getOut(), "data", po.getData(), "scale", po.getScale(), "num_filter", po.getNum_filter(), "sample_type", po.getSample_type(), "multi_input_mode", po.getMulti_input_mode(), "num_args", po.getNum_args(), "workspace", po.getWorkspace())

  /** `x` where the condition is not zero, and `y` elsewhere. A vector of conditions chooses rows.
   *
   * @param condition An input.
   * @param x An input.
   * @param y An input.
   */
  def where(condition: NDArray, x: NDArray, y: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("where", out, "condition", condition, "x", x, "y", y)

  /** Zeros of the input's shape and type.
   *
   * @param data An input.
   */
  def zeros_like(data: NDArray, out: NDArray): Array[NDArray] =
    JavaOperators.call("zeros_like", out, "data", data)
}
