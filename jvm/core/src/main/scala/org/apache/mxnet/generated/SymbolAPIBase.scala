// Generated from the operator registry by `cargo xtask generate`. Do not edit.
package org.apache.mxnet

/** The operators, with typed parameters. An input that the operator can do without may be null. */
abstract class SymbolAPIBase {
  /** Applies an activation function to each value.
   *
   * @param data An input.
   * @param act_type The function. `softrelu` is log(1 + exp(x)), and `softsign` is x / (1 + |x|). One of `relu`, `sigmoid`, `softrelu`, `softsign`, `tanh`.
   */
  def Activation(data: Option[Symbol] = None, act_type: String, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Activation", name, attr, "data", data, "act_type", act_type)

  /** Brings each channel to mean 0 and variance 1, then scales by gamma and adds beta. Training uses the batch's statistics, and updates the moving ones that inference uses.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param moving_mean An input.
   * @param moving_var An input.
   * @param eps Added to the variance. Default: `0.0010000000474974513`.
   * @param momentum The share of the moving statistics that an update keeps. Default: `0.899999976`.
   * @param fix_gamma Takes gamma as 1, whatever it holds. Default: `1`.
   * @param use_global_stats Uses the moving statistics in training too. Default: `0`.
   * @param output_mean_var Also outputs the mean and 1 / sqrt(variance + eps). Default: `0`.
   * @param axis The axis of the channels. Default: `1`.
   * @param cudnn_off Has no effect. Default: `0`.
   * @param min_calib_range Has no effect. Default: `None`.
   * @param max_calib_range Has no effect. Default: `None`.
   */
  def BatchNorm(data: Option[Symbol] = None, gamma: Option[Symbol] = None, beta: Option[Symbol] = None, moving_mean: Option[Symbol] = None, moving_var: Option[Symbol] = None, eps: Option[Double] = None, momentum: Option[Float] = None, fix_gamma: Option[Boolean] = None, use_global_stats: Option[Boolean] = None, output_mean_var: Option[Boolean] = None, axis: Option[Int] = None, cudnn_off: Option[Boolean] = None, min_calib_range: Option[Float] = None, max_calib_range: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("BatchNorm", name, attr, "data", data, "gamma", gamma, "beta", beta, "moving_mean", moving_mean, "moving_var", moving_var, "eps", eps, "momentum", momentum, "fix_gamma", fix_gamma, "use_global_stats", use_global_stats, "output_mean_var", output_mean_var, "axis", axis, "cudnn_off", cudnn_off, "min_calib_range", min_calib_range, "max_calib_range", max_calib_range)

  /** BatchNorm over axis 1, under the name that early graphs use.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param eps Added to the variance. Default: `0.00100000005`.
   * @param momentum The share of the moving statistics that an update keeps. Default: `0.899999976`.
   * @param fix_gamma Takes gamma as 1, whatever it holds. Default: `1`.
   * @param use_global_stats Uses the moving statistics in training too. Default: `0`.
   * @param output_mean_var Also outputs the mean and the variance. Default: `0`.
   */
  def BatchNorm_v1(data: Option[Symbol] = None, gamma: Option[Symbol] = None, beta: Option[Symbol] = None, eps: Option[Float] = None, momentum: Option[Float] = None, fix_gamma: Option[Boolean] = None, use_global_stats: Option[Boolean] = None, output_mean_var: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("BatchNorm_v1", name, attr, "data", data, "gamma", gamma, "beta", beta, "eps", eps, "momentum", momentum, "fix_gamma", fix_gamma, "use_global_stats", use_global_stats, "output_mean_var", output_mean_var)

  /** Reads images at the (x, y) positions of a grid, where -1 and 1 are the outermost pixels and beyond them lie zeros.
   *
   * @param data An input.
   * @param grid An input.
   * @param cudnn_off Has no effect. Default: `None`.
   */
  def BilinearSampler(data: Option[Symbol] = None, grid: Option[Symbol] = None, cudnn_off: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("BilinearSampler", name, attr, "data", data, "grid", grid, "cudnn_off", cudnn_off)

  /** Passes values on, but no gradient back.
   *
   * @param data An input.
   */
  def BlockGrad(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("BlockGrad", name, attr, "data", data)

  /** The negative log chance of each sample's labels under any alignment with scores of (steps, batch, classes). It is 0 if the steps are too few.
   *
   * @param data An input.
   * @param label An input.
   * @param data_lengths An input.
   * @param label_lengths An input.
   * @param use_data_lengths Takes each sample's number of steps from `data_lengths`. Default: `0`.
   * @param use_label_lengths Takes each sample's number of labels from `label_lengths`, not from where the padding starts. Default: `0`.
   * @param blank_label Which class is the blank. Labels are padded with 0 if it is the first, and with -1 if the last. One of `first`, `last`. Default: `first`.
   */
  def CTCLoss(data: Option[Symbol] = None, label: Option[Symbol] = None, data_lengths: Option[Symbol] = None, label_lengths: Option[Symbol] = None, use_data_lengths: Option[Boolean] = None, use_label_lengths: Option[Boolean] = None, blank_label: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("CTCLoss", name, attr, "data", data, "label", label, "data_lengths", data_lengths, "label_lengths", label_lengths, "use_data_lengths", use_data_lengths, "use_label_lengths", use_label_lengths, "blank_label", blank_label)

  /** Converts to another type. Fractions are cut off on the way to an integer.
   *
   * @param data An input.
   * @param dtype The type of the result. One of `bfloat16`, `bool`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`.
   */
  def Cast(data: Option[Symbol] = None, dtype: String, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Cast", name, attr, "data", data, "dtype", dtype)

  /** Joins arrays along one of their axes.
   *
   * @param data The inputs.
   * @param num_args The number of inputs.
   * @param dim The axis to join along. Default: `1`.
   */
  def Concat(data: Array[Symbol], num_args: Int, dim: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Concat", name, attr, "data", data, "num_args", num_args, "dim", dim)

  /** Slides learned filters over one to three spatial axes. The weight is (filters, channels per group, kernel...).
   *
   * @param data An input.
   * @param weight An input.
   * @param bias An input.
   * @param kernel The filter's size along each spatial axis.
   * @param stride The step between windows along each axis; 1 if empty. Default: `[]`.
   * @param dilate The step between a filter's taps along each axis; 1 if empty. Default: `[]`.
   * @param pad The zeros added at both ends of each axis; none if empty. Default: `[]`.
   * @param num_filter The number of output channels.
   * @param num_group Splits channels and filters into this many independent groups. Default: `1`.
   * @param workspace Has no effect. Default: `1024`.
   * @param no_bias Leaves out the bias input. Default: `0`.
   * @param cudnn_tune Has no effect. One of None, `fastest`, `limited_workspace`, `off`. Default: `None`.
   * @param cudnn_off Has no effect. Default: `0`.
   * @param layout The order of the axes of data, weight and output; channels first by default. One of None, `NCDHW`, `NCHW`, `NCW`, `NDHWC`, `NHWC`. Default: `None`.
   */
  def Convolution(data: Option[Symbol] = None, weight: Option[Symbol] = None, bias: Option[Symbol] = None, kernel: Shape, stride: Option[Shape] = None, dilate: Option[Shape] = None, pad: Option[Shape] = None, num_filter: Int, num_group: Option[Int] = None, workspace: Option[Long] = None, no_bias: Option[Boolean] = None, cudnn_tune: Option[String] = None, cudnn_off: Option[Boolean] = None, layout: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Convolution", name, attr, "data", data, "weight", weight, "bias", bias, "kernel", kernel, "stride", stride, "dilate", dilate, "pad", pad, "num_filter", num_filter, "num_group", num_group, "workspace", workspace, "no_bias", no_bias, "cudnn_tune", cudnn_tune, "cudnn_off", cudnn_off, "layout", layout)

  /** Convolution, under the name that early graphs use.
   *
   * @param data An input.
   * @param weight An input.
   * @param bias An input.
   * @param kernel The filter's size along each spatial axis.
   * @param stride The step between windows along each axis; 1 if empty. Default: `[]`.
   * @param dilate The step between a filter's taps along each axis; 1 if empty. Default: `[]`.
   * @param pad The zeros added at both ends of each axis; none if empty. Default: `[]`.
   * @param num_filter The number of output channels.
   * @param num_group Splits channels and filters into this many independent groups. Default: `1`.
   * @param workspace Has no effect. Default: `1024`.
   * @param no_bias Leaves out the bias input. Default: `0`.
   * @param cudnn_tune Has no effect. One of None, `fastest`, `limited_workspace`, `off`. Default: `None`.
   * @param cudnn_off Has no effect. Default: `0`.
   * @param layout The order of the axes of data, weight and output; channels first by default. One of None, `NCDHW`, `NCHW`, `NDHWC`, `NHWC`. Default: `None`.
   */
  def Convolution_v1(data: Option[Symbol] = None, weight: Option[Symbol] = None, bias: Option[Symbol] = None, kernel: Shape, stride: Option[Shape] = None, dilate: Option[Shape] = None, pad: Option[Shape] = None, num_filter: Int, num_group: Option[Int] = None, workspace: Option[Long] = None, no_bias: Option[Boolean] = None, cudnn_tune: Option[String] = None, cudnn_off: Option[Boolean] = None, layout: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Convolution_v1", name, attr, "data", data, "weight", weight, "bias", bias, "kernel", kernel, "stride", stride, "dilate", dilate, "pad", pad, "num_filter", num_filter, "num_group", num_group, "workspace", workspace, "no_bias", no_bias, "cudnn_tune", cudnn_tune, "cudnn_off", cudnn_off, "layout", layout)

  /** Compares each patch of the first image with displaced patches of the second. Each displacement is an output channel.
   *
   * @param data1 An input.
   * @param data2 An input.
   * @param kernel_size The odd side of a patch. Default: `1`.
   * @param max_displacement How far the second patch moves from the first. Default: `1`.
   * @param stride1 The step between patches of the first image. Default: `1`.
   * @param stride2 The step between displacements. Default: `1`.
   * @param pad_size The zeros added around both images. Default: `0`.
   * @param is_multiply Compares by product, or else by absolute difference. Default: `1`.
   */
  def Correlation(data1: Option[Symbol] = None, data2: Option[Symbol] = None, kernel_size: Option[Int] = None, max_displacement: Option[Int] = None, stride1: Option[Int] = None, stride2: Option[Int] = None, pad_size: Option[Int] = None, is_multiply: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Correlation", name, attr, "data1", data1, "data2", data2, "kernel_size", kernel_size, "max_displacement", max_displacement, "stride1", stride1, "stride2", stride2, "pad_size", pad_size, "is_multiply", is_multiply)

  /** Cuts a window out of a batch of images.
   *
   * @param data The inputs.
   * @param num_args 1 to crop to `h_w`, or 2 to crop to the size of the second input.
   * @param offset The top and the left edge of the window. Default: `[0,0]`.
   * @param h_w The height and width of the window. Default: `[0,0]`.
   * @param center_crop Centres the window, whatever `offset` says. Default: `0`.
   */
  def Crop(data: Array[Symbol], num_args: Int, offset: Option[Shape] = None, h_w: Option[Shape] = None, center_crop: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Crop", name, attr, "data", data, "num_args", num_args, "offset", offset, "h_w", h_w, "center_crop", center_crop)

  /** The transpose of a convolution, which enlarges its input by the stride. The weight is (channels, filters per group, kernel...).
   *
   * @param data An input.
   * @param weight An input.
   * @param bias An input.
   * @param kernel The filter's size along each spatial axis.
   * @param stride The step between the outputs of neighbouring inputs; 1 if empty. Default: `[]`.
   * @param dilate The step between a filter's taps along each axis; 1 if empty. Default: `[]`.
   * @param pad How much to cut from both ends of each output axis. Default: `[]`.
   * @param adj How much to add at the far end of each output axis; less than the stride. Default: `[]`.
   * @param target_shape The output's spatial size. If given, it decides `pad` and `adj`. Default: `[]`.
   * @param num_filter The number of output channels.
   * @param num_group Splits channels and filters into this many independent groups. Default: `1`.
   * @param workspace Has no effect. Default: `512`.
   * @param no_bias Leaves out the bias input. Default: `1`.
   * @param cudnn_tune Has no effect. One of None, `fastest`, `limited_workspace`, `off`. Default: `None`.
   * @param cudnn_off Has no effect. Default: `0`.
   * @param layout The order of the axes of data, weight and output; channels first by default. One of None, `NCDHW`, `NCHW`, `NCW`, `NDHWC`, `NHWC`. Default: `None`.
   */
  def Deconvolution(data: Option[Symbol] = None, weight: Option[Symbol] = None, bias: Option[Symbol] = None, kernel: Shape, stride: Option[Shape] = None, dilate: Option[Shape] = None, pad: Option[Shape] = None, adj: Option[Shape] = None, target_shape: Option[Shape] = None, num_filter: Int, num_group: Option[Int] = None, workspace: Option[Long] = None, no_bias: Option[Boolean] = None, cudnn_tune: Option[String] = None, cudnn_off: Option[Boolean] = None, layout: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Deconvolution", name, attr, "data", data, "weight", weight, "bias", bias, "kernel", kernel, "stride", stride, "dilate", dilate, "pad", pad, "adj", adj, "target_shape", target_shape, "num_filter", num_filter, "num_group", num_group, "workspace", workspace, "no_bias", no_bias, "cudnn_tune", cudnn_tune, "cudnn_off", cudnn_off, "layout", layout)

  /** In training, zeroes values at random and scales the rest to keep their expected sum.
   *
   * @param data An input.
   * @param p The chance that a value is dropped. Default: `0.5`.
   * @param mode `always` drops values outside training too. One of `always`, `training`. Default: `training`.
   * @param axes Axes along which values are kept or dropped together. Default: `[]`.
   * @param cudnn_off Has no effect. Default: `0`.
   */
  def Dropout(data: Option[Symbol] = None, p: Option[Float] = None, mode: Option[String] = None, axes: Option[Shape] = None, cudnn_off: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Dropout", name, attr, "data", data, "p", p, "mode", mode, "axes", axes, "cudnn_off", cudnn_off)

  /** Adds any number of arrays of one shape.
   *
   * @param args The inputs.
   */
  def ElementWiseSum(args: Array[Symbol], name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ElementWiseSum", name, attr, "args", args)

  /** Replaces each index with that row of a table. Indices out of range move to the nearest end.
   *
   * @param data An input.
   * @param weight An input.
   * @param input_dim The number of rows of the table.
   * @param output_dim The length of each row.
   * @param dtype The type of the table, unless inference finds another. One of `bfloat16`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`. Default: `float32`.
   * @param sparse_grad Makes the table's gradient row-sparse. Default: `0`.
   */
  def Embedding(data: Option[Symbol] = None, weight: Option[Symbol] = None, input_dim: Int, output_dim: Int, dtype: Option[String] = None, sparse_grad: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Embedding", name, attr, "data", data, "weight", weight, "input_dim", input_dim, "output_dim", output_dim, "dtype", dtype, "sparse_grad", sparse_grad)

  /** Joins all axes after the first into one.
   *
   * @param data An input.
   */
  def Flatten(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Flatten", name, attr, "data", data)

  /** Multiplies each row of the data by the transposed weight, and adds the bias.
   *
   * @param data An input.
   * @param weight An input.
   * @param bias An input.
   * @param num_hidden The number of outputs for each row.
   * @param no_bias Leaves out the bias input. Default: `0`.
   * @param flatten Whether a row is all axes after the first, or only the last axis. Default: `1`.
   */
  def FullyConnected(data: Option[Symbol] = None, weight: Option[Symbol] = None, bias: Option[Symbol] = None, num_hidden: Int, no_bias: Option[Boolean] = None, flatten: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("FullyConnected", name, attr, "data", data, "weight", weight, "bias", bias, "num_hidden", num_hidden, "no_bias", no_bias, "flatten", flatten)

  /** Makes a grid for BilinearSampler from affine maps of (batch, 6), or from a flow in pixels of (batch, 2, height, width).
   *
   * @param data An input.
   * @param transform_type Whether the data holds affine maps or a flow. One of `affine`, `warp`.
   * @param target_shape The grid's height and width, for `affine`. Default: `[0,0]`.
   */
  def GridGenerator(data: Option[Symbol] = None, transform_type: String, target_shape: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("GridGenerator", name, attr, "data", data, "transform_type", transform_type, "target_shape", target_shape)

  /** Brings each group of channels of each sample to mean 0 and variance 1. Gamma and beta have one entry for each group.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param num_groups The number of groups that the channels divide into. Default: `1`.
   * @param eps Added to the variance. Default: `9.99999975e-06`.
   * @param output_mean_var Also outputs the mean and sqrt(variance + eps). Default: `0`.
   */
  def GroupNorm(data: Option[Symbol] = None, gamma: Option[Symbol] = None, beta: Option[Symbol] = None, num_groups: Option[Int] = None, eps: Option[Float] = None, output_mean_var: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("GroupNorm", name, attr, "data", data, "gamma", gamma, "beta", beta, "num_groups", num_groups, "eps", eps, "output_mean_var", output_mean_var)

  /** Outputs the data, and adds a gradient that pulls each unit's mean activation towards a target.
   *
   * @param data An input.
   * @param sparseness_target The mean activation to aim for. Default: `0.100000001`.
   * @param penalty The weight of the penalty. Default: `0.00100000005`.
   * @param momentum The share of the moving mean that an update keeps. Default: `0.899999976`.
   */
  def IdentityAttachKLSparseReg(data: Option[Symbol] = None, sparseness_target: Option[Float] = None, penalty: Option[Float] = None, momentum: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("IdentityAttachKLSparseReg", name, attr, "data", data, "sparseness_target", sparseness_target, "penalty", penalty, "momentum", momentum)

  /** Brings each channel of each sample to mean 0 and variance 1, then scales by gamma and adds beta.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param eps Added to the variance. Default: `0.00100000005`.
   */
  def InstanceNorm(data: Option[Symbol] = None, gamma: Option[Symbol] = None, beta: Option[Symbol] = None, eps: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("InstanceNorm", name, attr, "data", data, "gamma", gamma, "beta", beta, "eps", eps)

  /** Divides values by their Euclidean length.
   *
   * @param data An input.
   * @param eps Added to the sum of squares. Default: `1.00000001e-10`.
   * @param mode The length is that of a whole sample, of the channels at one position, or of one channel. One of `channel`, `instance`, `spatial`. Default: `instance`.
   */
  def L2Normalization(data: Option[Symbol] = None, eps: Option[Float] = None, mode: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("L2Normalization", name, attr, "data", data, "eps", eps, "mode", mode)

  /** Divides each value by (knorm + alpha * the mean square of nearby channels) to the power beta.
   *
   * @param data An input.
   * @param alpha The weight of the mean square. Default: `9.99999975e-05`.
   * @param beta The power of the divisor. Default: `0.75`.
   * @param knorm The constant in the divisor. Default: `2`.
   * @param nsize The odd number of channels in a neighbourhood.
   */
  def LRN(data: Option[Symbol] = None, alpha: Option[Float] = None, beta: Option[Float] = None, knorm: Option[Float] = None, nsize: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("LRN", name, attr, "data", data, "alpha", alpha, "beta", beta, "knorm", knorm, "nsize", nsize)

  /** Brings the values along one axis to mean 0 and variance 1, then scales by gamma and adds beta.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param axis The axis to normalize along. Default: `-1`.
   * @param eps Added to the variance. Default: `9.99999975e-06`.
   * @param output_mean_var Also outputs the mean and sqrt(variance + eps). Default: `0`.
   */
  def LayerNorm(data: Option[Symbol] = None, gamma: Option[Symbol] = None, beta: Option[Symbol] = None, axis: Option[Int] = None, eps: Option[Float] = None, output_mean_var: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("LayerNorm", name, attr, "data", data, "gamma", gamma, "beta", beta, "axis", axis, "eps", eps, "output_mean_var", output_mean_var)

  /** Applies a rectifier that lets some of each negative value through.
   *
   * @param data An input.
   * @param gamma An input.
   * @param act_type The function. `prelu` learns a slope for each channel in `gamma`, `rrelu` draws slopes at random in training, and `gelu` is the form with the error function. One of `elu`, `gelu`, `leaky`, `prelu`, `rrelu`, `selu`. Default: `leaky`.
   * @param slope The factor on the negative side, for `leaky` and `elu`. Default: `0.25`.
   * @param lower_bound The least slope of `rrelu`. Default: `0.125`.
   * @param upper_bound The greatest slope of `rrelu`. Default: `0.333999991`.
   */
  def LeakyReLU(data: Option[Symbol] = None, gamma: Option[Symbol] = None, act_type: Option[String] = None, slope: Option[Float] = None, lower_bound: Option[Float] = None, upper_bound: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("LeakyReLU", name, attr, "data", data, "gamma", gamma, "act_type", act_type, "slope", slope, "lower_bound", lower_bound, "upper_bound", upper_bound)

  /** Outputs the data. Its gradient is that of half the squared error.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Scales the gradient, which is also divided by the number of outputs for each sample. Default: `1`.
   */
  def LinearRegressionOutput(data: Option[Symbol] = None, label: Option[Symbol] = None, grad_scale: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("LinearRegressionOutput", name, attr, "data", data, "label", label, "grad_scale", grad_scale)

  /** Outputs the sigmoid of the data. Its gradient is that of the binary cross-entropy.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Scales the gradient, which is also divided by the number of outputs for each sample. Default: `1`.
   */
  def LogisticRegressionOutput(data: Option[Symbol] = None, label: Option[Symbol] = None, grad_scale: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("LogisticRegressionOutput", name, attr, "data", data, "label", label, "grad_scale", grad_scale)

  /** Outputs the data. Its gradient is that of the absolute error.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Scales the gradient, which is also divided by the number of outputs for each sample. Default: `1`.
   */
  def MAERegressionOutput(data: Option[Symbol] = None, label: Option[Symbol] = None, grad_scale: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("MAERegressionOutput", name, attr, "data", data, "label", label, "grad_scale", grad_scale)

  /** Outputs the data and makes it a loss: its gradient is a constant.
   *
   * @param data An input.
   * @param grad_scale The gradient, ahead of normalization. Default: `1`.
   * @param valid_thresh `valid` normalization counts the values above this. Default: `0`.
   * @param normalization Divides the gradient by nothing, the number of rows along the last axis, or the number of valid values. One of `batch`, `null`, `valid`. Default: `null`.
   */
  def MakeLoss(data: Option[Symbol] = None, grad_scale: Option[Float] = None, valid_thresh: Option[Float] = None, normalization: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("MakeLoss", name, attr, "data", data, "grad_scale", grad_scale, "valid_thresh", valid_thresh, "normalization", normalization)

  /** Adds a border around the array.
   *
   * @param data An input.
   * @param mode Fills with `constant_value`, repeats the outermost value, or mirrors the values next to it. One of `constant`, `edge`, `reflect`.
   * @param pad_width How much to add before and after each axis, in turn.
   * @param constant_value The value for the constant mode. Default: `0`.
   */
  def Pad(data: Option[Symbol] = None, mode: String, pad_width: Shape, constant_value: Option[Double] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Pad", name, attr, "data", data, "mode", mode, "pad_width", pad_width, "constant_value", constant_value)

  /** Reduces each window of each channel to its maximum, mean, sum or p-norm.
   *
   * @param data An input.
   * @param kernel The window's size along each spatial axis. Default: `[]`.
   * @param pool_type How a window is reduced. One of `avg`, `lp`, `max`, `sum`. Default: `max`.
   * @param global_pool Makes the whole image one window, whatever the kernel, stride and pad. Default: `0`.
   * @param cudnn_off Has no effect. Default: `0`.
   * @param pooling_convention `valid` keeps the windows that fit, `full` adds one that overhangs, and `same` (one axis, no pad) has a window at every stride. One of `full`, `same`, `valid`. Default: `valid`.
   * @param stride The step between windows along each axis; 1 if empty. Default: `[]`.
   * @param pad The padding at both ends of each axis; none if empty. Default: `[]`.
   * @param p_value The power for `lp` pooling. Default: `None`.
   * @param count_include_pad Whether a mean counts padding; it does by default. Default: `None`.
   * @param layout The order of the axes; channels first by default. One of None, `NCDHW`, `NCHW`, `NCW`, `NDHWC`, `NHWC`, `NWC`. Default: `None`.
   */
  def Pooling(data: Option[Symbol] = None, kernel: Option[Shape] = None, pool_type: Option[String] = None, global_pool: Option[Boolean] = None, cudnn_off: Option[Boolean] = None, pooling_convention: Option[String] = None, stride: Option[Shape] = None, pad: Option[Shape] = None, p_value: Option[Int] = None, count_include_pad: Option[Boolean] = None, layout: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Pooling", name, attr, "data", data, "kernel", kernel, "pool_type", pool_type, "global_pool", global_pool, "cudnn_off", cudnn_off, "pooling_convention", pooling_convention, "stride", stride, "pad", pad, "p_value", p_value, "count_include_pad", count_include_pad, "layout", layout)

  /** The pooling of early graphs: padding counts as zeros in a maximum, and a mean always divides by the whole kernel.
   *
   * @param data An input.
   * @param kernel The window's size along each spatial axis. Default: `[]`.
   * @param pool_type How a window is reduced. One of `avg`, `max`, `sum`. Default: `max`.
   * @param global_pool Makes the whole image one window, whatever the kernel, stride and pad. Default: `0`.
   * @param pooling_convention `valid` keeps the windows that fit, `full` adds one that overhangs, and `same` (one axis, no pad) has a window at every stride. One of `full`, `valid`. Default: `valid`.
   * @param stride The step between windows along each axis; 1 if empty. Default: `[]`.
   * @param pad The padding at both ends of each axis; none if empty. Default: `[]`.
   */
  def Pooling_v1(data: Option[Symbol] = None, kernel: Option[Shape] = None, pool_type: Option[String] = None, global_pool: Option[Boolean] = None, pooling_convention: Option[String] = None, stride: Option[Shape] = None, pad: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Pooling_v1", name, attr, "data", data, "kernel", kernel, "pool_type", pool_type, "global_pool", global_pool, "pooling_convention", pooling_convention, "stride", stride, "pad", pad)

  /** Runs stacked recurrent layers over data of (steps, batch, features). `parameters` holds the weights of every layer and direction, then their biases.
   *
   * @param data An input.
   * @param parameters An input.
   * @param state An input.
   * @param state_cell An input.
   * @param sequence_length An input.
   * @param state_size The size of each layer's state.
   * @param num_layers The number of stacked layers.
   * @param bidirectional Also runs each layer from the last step to the first, and joins both outputs. Default: `0`.
   * @param mode The cell. LSTM gates are ordered input, forget, cell, output; GRU gates reset, update, new. One of `gru`, `lstm`, `rnn_relu`, `rnn_tanh`.
   * @param p The dropout between layers in training. Default: `0`.
   * @param state_outputs Also outputs the final states. Default: `0`.
   * @param projection_size The size that an LSTM projects its output to. Default: `None`.
   * @param lstm_state_clip_min The least value of an LSTM's cell state. Default: `None`.
   * @param lstm_state_clip_max The greatest value of an LSTM's cell state. Default: `None`.
   * @param lstm_state_clip_nan Whether clipping also replaces NaN, with the least value. Default: `0`.
   * @param use_sequence_length Takes each sample's number of steps from `sequence_length`. Later steps output 0. Default: `0`.
   */
  def RNN(data: Option[Symbol] = None, parameters: Option[Symbol] = None, state: Option[Symbol] = None, state_cell: Option[Symbol] = None, sequence_length: Option[Symbol] = None, state_size: Int, num_layers: Int, bidirectional: Option[Boolean] = None, mode: String, p: Option[Float] = None, state_outputs: Option[Boolean] = None, projection_size: Option[Int] = None, lstm_state_clip_min: Option[Double] = None, lstm_state_clip_max: Option[Double] = None, lstm_state_clip_nan: Option[Boolean] = None, use_sequence_length: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("RNN", name, attr, "data", data, "parameters", parameters, "state", state, "state_cell", state_cell, "sequence_length", sequence_length, "state_size", state_size, "num_layers", num_layers, "bidirectional", bidirectional, "mode", mode, "p", p, "state_outputs", state_outputs, "projection_size", projection_size, "lstm_state_clip_min", lstm_state_clip_min, "lstm_state_clip_max", lstm_state_clip_max, "lstm_state_clip_nan", lstm_state_clip_nan, "use_sequence_length", use_sequence_length)

  /** Divides each region of (image, left, top, right, bottom) into bins of whole pixels, and takes the maximum of each.
   *
   * @param data An input.
   * @param rois An input.
   * @param pooled_size The number of bins down and across.
   * @param spatial_scale The factor from the regions' coordinates to pixels of the data.
   */
  def ROIPooling(data: Option[Symbol] = None, rois: Option[Symbol] = None, pooled_size: Shape, spatial_scale: Float, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ROIPooling", name, attr, "data", data, "rois", rois, "pooled_size", pooled_size, "spatial_scale", spatial_scale)

  /** Gives the elements, in their order, another shape of the same size.
   *
   * @param data An input.
   * @param shape The new dimensions. 0 keeps one, -1 is whatever remains, -2 keeps all the rest, -3 joins two, and -4 splits one into the two values that follow. Default: `[]`.
   * @param reverse Matches the special values to the input's axes from the right. Default: `0`.
   * @param target_shape The older form of `shape`, in which 0 is whatever remains. Default: `[]`.
   * @param keep_highest With `target_shape`, keeps the first dimension. Default: `0`.
   */
  def Reshape(data: Option[Symbol] = None, shape: Option[Shape] = None, reverse: Option[Boolean] = None, target_shape: Option[Shape] = None, keep_highest: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Reshape", name, attr, "data", data, "shape", shape, "reverse", reverse, "target_shape", target_shape, "keep_highest", keep_highest)

  /** Outputs the data. Its gradient is that of the hinge loss of each class against the rest.
   *
   * @param data An input.
   * @param label An input.
   * @param margin How far a score must lie on the right side of 0 to cost nothing. Default: `1`.
   * @param regularization_coefficient Scales the gradient. Default: `1`.
   * @param use_linear Uses the hinge itself, not its square. Default: `0`.
   */
  def SVMOutput(data: Option[Symbol] = None, label: Option[Symbol] = None, margin: Option[Float] = None, regularization_coefficient: Option[Float] = None, use_linear: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SVMOutput", name, attr, "data", data, "label", label, "margin", margin, "regularization_coefficient", regularization_coefficient, "use_linear", use_linear)

  /** The last step of each sequence.
   *
   * @param data An input.
   * @param sequence_length An input.
   * @param use_sequence_length Takes each sequence's length from a second input. Otherwise all fill the axis. Default: `0`.
   * @param axis The axis of time, 0 or 1. The other of the two is the batch. Default: `0`.
   */
  def SequenceLast(data: Option[Symbol] = None, sequence_length: Option[Symbol] = None, use_sequence_length: Option[Boolean] = None, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SequenceLast", name, attr, "data", data, "sequence_length", sequence_length, "use_sequence_length", use_sequence_length, "axis", axis)

  /** Sets what lies past the end of each sequence to one value.
   *
   * @param data An input.
   * @param sequence_length An input.
   * @param use_sequence_length Takes each sequence's length from a second input. Otherwise all fill the axis. Default: `0`.
   * @param value What to write past the end of a sequence. Default: `0`.
   * @param axis The axis of time, 0 or 1. The other of the two is the batch. Default: `0`.
   */
  def SequenceMask(data: Option[Symbol] = None, sequence_length: Option[Symbol] = None, use_sequence_length: Option[Boolean] = None, value: Option[Float] = None, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SequenceMask", name, attr, "data", data, "sequence_length", sequence_length, "use_sequence_length", use_sequence_length, "value", value, "axis", axis)

  /** Reverses each sequence, and leaves its padding in place.
   *
   * @param data An input.
   * @param sequence_length An input.
   * @param use_sequence_length Takes each sequence's length from a second input. Otherwise all fill the axis. Default: `0`.
   * @param axis The axis of time, 0 or 1. The other of the two is the batch. Default: `0`.
   */
  def SequenceReverse(data: Option[Symbol] = None, sequence_length: Option[Symbol] = None, use_sequence_length: Option[Boolean] = None, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SequenceReverse", name, attr, "data", data, "sequence_length", sequence_length, "use_sequence_length", use_sequence_length, "axis", axis)

  /** Cuts an axis into equal parts.
   *
   * @param data An input.
   * @param num_outputs The number of equal parts.
   * @param axis The axis to cut. Default: `1`.
   * @param squeeze_axis Drops that axis from the parts, in which it must have length 1. Default: `0`.
   */
  def SliceChannel(data: Option[Symbol] = None, num_outputs: Int, axis: Option[Int] = None, squeeze_axis: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SliceChannel", name, attr, "data", data, "num_outputs", num_outputs, "axis", axis, "squeeze_axis", squeeze_axis)

  /** Outputs the softmax of the data. Its gradient is that of the cross-entropy with the labels.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Scales the gradient. Default: `1`.
   * @param ignore_label The label that `use_ignore` skips, and that `valid` normalization does not count. Default: `-1`.
   * @param multi_output Takes the softmax along axis 1, with a label for each position along the later axes. Default: `0`.
   * @param use_ignore Gives no gradient where the label is `ignore_label`. Default: `0`.
   * @param preserve_shape Takes the softmax along the last axis, not over all axes after the first. Default: `0`.
   * @param normalization Divides the gradient by nothing, the batch size, or the number of labels that count. One of `batch`, `null`, `valid`. Default: `null`.
   * @param out_grad Multiplies the gradient by the output, value by value. As in MXNet 1.9.1, no head gradient is read. Default: `0`.
   * @param smooth_alpha The share of each label that is spread evenly over the other classes. Default: `0`.
   */
  def Softmax(data: Option[Symbol] = None, label: Option[Symbol] = None, grad_scale: Option[Float] = None, ignore_label: Option[Float] = None, multi_output: Option[Boolean] = None, use_ignore: Option[Boolean] = None, preserve_shape: Option[Boolean] = None, normalization: Option[String] = None, out_grad: Option[Boolean] = None, smooth_alpha: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Softmax", name, attr, "data", data, "label", label, "grad_scale", grad_scale, "ignore_label", ignore_label, "multi_output", multi_output, "use_ignore", use_ignore, "preserve_shape", preserve_shape, "normalization", normalization, "out_grad", out_grad, "smooth_alpha", smooth_alpha)

  /** The softmax along the last axis, or of the channels at each position.
   *
   * @param data An input.
   * @param mode `instance` runs along the last axis, and `channel` along the second. One of `channel`, `instance`. Default: `instance`.
   */
  def SoftmaxActivation(data: Option[Symbol] = None, mode: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SoftmaxActivation", name, attr, "data", data, "mode", mode)

  /** Outputs the softmax of the data. Its gradient is that of the cross-entropy with the labels.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Scales the gradient. Default: `1`.
   * @param ignore_label The label that `use_ignore` skips, and that `valid` normalization does not count. Default: `-1`.
   * @param multi_output Takes the softmax along axis 1, with a label for each position along the later axes. Default: `0`.
   * @param use_ignore Gives no gradient where the label is `ignore_label`. Default: `0`.
   * @param preserve_shape Takes the softmax along the last axis, not over all axes after the first. Default: `0`.
   * @param normalization Divides the gradient by nothing, the batch size, or the number of labels that count. One of `batch`, `null`, `valid`. Default: `null`.
   * @param out_grad Multiplies the gradient by the output, value by value. As in MXNet 1.9.1, no head gradient is read. Default: `0`.
   * @param smooth_alpha The share of each label that is spread evenly over the other classes. Default: `0`.
   */
  def SoftmaxOutput(data: Option[Symbol] = None, label: Option[Symbol] = None, grad_scale: Option[Float] = None, ignore_label: Option[Float] = None, multi_output: Option[Boolean] = None, use_ignore: Option[Boolean] = None, preserve_shape: Option[Boolean] = None, normalization: Option[String] = None, out_grad: Option[Boolean] = None, smooth_alpha: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SoftmaxOutput", name, attr, "data", data, "label", label, "grad_scale", grad_scale, "ignore_label", ignore_label, "multi_output", multi_output, "use_ignore", use_ignore, "preserve_shape", preserve_shape, "normalization", normalization, "out_grad", out_grad, "smooth_alpha", smooth_alpha)

  /** Warps each image by the affine map in its row of `loc`.
   *
   * @param data An input.
   * @param loc An input.
   * @param target_shape The output's height and width. Default: `[0,0]`.
   * @param transform_type The kind of map. One of `affine`.
   * @param sampler_type How to read between pixels. One of `bilinear`.
   * @param cudnn_off Has no effect. Default: `None`.
   */
  def SpatialTransformer(data: Option[Symbol] = None, loc: Option[Symbol] = None, target_shape: Option[Shape] = None, transform_type: String, sampler_type: String, cudnn_off: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SpatialTransformer", name, attr, "data", data, "loc", loc, "target_shape", target_shape, "transform_type", transform_type, "sampler_type", sampler_type, "cudnn_off", cudnn_off)

  /** Exchanges two axes.
   *
   * @param data An input.
   * @param dim1 One axis. Default: `0`.
   * @param dim2 The other axis. Default: `0`.
   */
  def SwapAxis(data: Option[Symbol] = None, dim1: Option[Int] = None, dim2: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SwapAxis", name, attr, "data", data, "dim1", dim1, "dim2", dim2)

  /** Enlarges images by a whole factor.
   *
   * @param data The inputs.
   * @param scale The factor on the first input's height and width. Further inputs are enlarged to match.
   * @param num_filter Has no effect: `bilinear` has one filter for each channel. Default: `0`.
   * @param sample_type `nearest` repeats pixels. `bilinear` is a transposed convolution with the `weight` input. One of `bilinear`, `nearest`.
   * @param multi_input_mode How `nearest` joins several inputs: along the channels, or by adding them. One of `concat`, `sum`. Default: `concat`.
   * @param num_args The number of inputs.
   * @param workspace Has no effect. Default: `512`.
   */
  def UpSampling(data: Array[Symbol], scale: Int, num_filter: Option[Int] = None, sample_type: String, multi_input_mode: Option[String] = None, num_args: Int, workspace: Option[Long] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("UpSampling", name, attr, "data", data, "scale", scale, "num_filter", num_filter, "sample_type", sample_type, "multi_input_mode", multi_input_mode, "num_args", num_args, "workspace", workspace)

  /** The magnitude of each element.
   *
   * @param data An input.
   */
  def abs(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("abs", name, attr, "data", data)

  /** One step of Adam without bias correction; updates `mean` and `var` and returns the new weight.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mean An input.
   * @param vari An input.
   * @param lr The learning rate.
   * @param beta1 The decay of the running mean of the gradient. Default: `0.899999976`.
   * @param beta2 The decay of the running mean of its square. Default: `0.999000013`.
   * @param epsilon Keeps the divisor away from zero. Default: `9.99999994e-09`.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param lazy_update Whether a row-sparse gradient leaves the other rows and their states alone. Default: `1`.
   */
  def adam_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mean: Option[Symbol] = None, vari: Option[Symbol] = None, lr: Float, beta1: Option[Float] = None, beta2: Option[Float] = None, epsilon: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, lazy_update: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("adam_update", name, attr, "weight", weight, "grad", grad, "mean", mean, "var", vari, "lr", lr, "beta1", beta1, "beta2", beta2, "epsilon", epsilon, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "lazy_update", lazy_update)

  /** Adds any number of arrays of one shape.
   *
   * @param args The inputs.
   */
  def add_n(args: Array[Symbol], name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("add_n", name, attr, "args", args)

  /** 1 if the array holds no NaN and no infinity, else 0.
   *
   * @param data An input.
   * @param init_output Whether to start from 1, rather than from what the given output holds. Default: `1`.
   */
  def all_finite(data: Option[Symbol] = None, init_output: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("all_finite", name, attr, "data", data, "init_output", init_output)

  /** Converts floats to another type, for mixed precision.
   *
   * @param data An input.
   * @param dtype The type of the result. One of `bfloat16`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`.
   */
  def amp_cast(data: Option[Symbol] = None, dtype: String, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("amp_cast", name, attr, "data", data, "dtype", dtype)

  /** Converts several float arrays to the widest of their types, for mixed precision.
   *
   * @param data The inputs.
   * @param num_outputs The number of inputs, and of outputs.
   * @param cast_narrow Casts to the narrowest of the float types instead. Default: `0`.
   */
  def amp_multicast(data: Array[Symbol], num_outputs: Int, cast_narrow: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("amp_multicast", name, attr, "data", data, "num_outputs", num_outputs, "cast_narrow", cast_narrow)

  /** The inverse cosine of each element, in radians.
   *
   * @param data An input.
   */
  def arccos(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arccos", name, attr, "data", data)

  /** The inverse hyperbolic cosine of each element.
   *
   * @param data An input.
   */
  def arccosh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arccosh", name, attr, "data", data)

  /** The inverse sine of each element, in radians.
   *
   * @param data An input.
   */
  def arcsin(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arcsin", name, attr, "data", data)

  /** The inverse hyperbolic sine of each element.
   *
   * @param data An input.
   */
  def arcsinh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arcsinh", name, attr, "data", data)

  /** The inverse tangent of each element, in radians.
   *
   * @param data An input.
   */
  def arctan(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arctan", name, attr, "data", data)

  /** The inverse hyperbolic tangent of each element.
   *
   * @param data An input.
   */
  def arctanh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arctanh", name, attr, "data", data)

  /** The first position of the largest value, in the input's type.
   *
   * @param data An input.
   * @param axis The axis to search along. Without one, positions count through the whole array. Default: `None`.
   * @param keepdims Keeps that axis, with length 1. Default: `0`.
   */
  def argmax(data: Option[Symbol] = None, axis: Option[Int] = None, keepdims: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("argmax", name, attr, "data", data, "axis", axis, "keepdims", keepdims)

  /** `argmax` along the second axis.
   *
   * @param data An input.
   */
  def argmax_channel(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("argmax_channel", name, attr, "data", data)

  /** The first position of the smallest value, in the input's type.
   *
   * @param data An input.
   * @param axis The axis to search along. Without one, positions count through the whole array. Default: `None`.
   * @param keepdims Keeps that axis, with length 1. Default: `0`.
   */
  def argmin(data: Option[Symbol] = None, axis: Option[Int] = None, keepdims: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("argmin", name, attr, "data", data, "axis", axis, "keepdims", keepdims)

  /** The positions that would order the values along an axis.
   *
   * @param data An input.
   * @param axis The axis to order. With None the array is taken as one vector. Default: `-1`.
   * @param is_ascend Puts the smallest first. Default: `1`.
   * @param dtype The type of the positions. One of `float16`, `float32`, `float64`, `int32`, `int64`, `uint8`. Default: `float32`.
   */
  def argsort(data: Option[Symbol] = None, axis: Option[Int] = None, is_ascend: Option[Boolean] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("argsort", name, attr, "data", data, "axis", axis, "is_ascend", is_ascend, "dtype", dtype)

  /** Multiplies the matrices in the last two axes, pair by pair.
   *
   * @param lhs An input.
   * @param rhs An input.
   * @param transpose_a Contracts the first axis of `lhs`, or of each of its matrices, in place of the last. Default: `0`.
   * @param transpose_b Contracts the last axis of `rhs`, or of each of its matrices, in place of the first. Default: `0`.
   * @param forward_stype How to store the result of a product with a sparse array. One of None, `csr`, `default`, `row_sparse`. Default: `None`.
   */
  def batch_dot(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, transpose_a: Option[Boolean] = None, transpose_b: Option[Boolean] = None, forward_stype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("batch_dot", name, attr, "lhs", lhs, "rhs", rhs, "transpose_a", transpose_a, "transpose_b", transpose_b, "forward_stype", forward_stype)

  /** Picks one element, by index, from each row.
   *
   * @param a An input.
   * @param indices An input.
   */
  def batch_take(a: Option[Symbol] = None, indices: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("batch_take", name, attr, "a", a, "indices", indices)

  /** `lhs + rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_add(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_add", name, attr, "lhs", lhs, "rhs", rhs)

  /** Repeats chosen axes of length 1.
   *
   * @param data An input.
   * @param axis The axes to grow, each of length 1. Default: `[]`.
   * @param size Their new lengths. Default: `[]`.
   */
  def broadcast_axes(data: Option[Symbol] = None, axis: Option[Shape] = None, size: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_axes", name, attr, "data", data, "axis", axis, "size", size)

  /** Repeats chosen axes of length 1.
   *
   * @param data An input.
   * @param axis The axes to grow, each of length 1. Default: `[]`.
   * @param size Their new lengths. Default: `[]`.
   */
  def broadcast_axis(data: Option[Symbol] = None, axis: Option[Shape] = None, size: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_axis", name, attr, "data", data, "axis", axis, "size", size)

  /** `lhs / rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_div(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_div", name, attr, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs == rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_equal(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_equal", name, attr, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs > rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_greater(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_greater", name, attr, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs >= rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_greater_equal(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_greater_equal", name, attr, "lhs", lhs, "rhs", rhs)

  /** `sqrt(lhs^2 + rhs^2)`. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_hypot(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_hypot", name, attr, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs < rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_lesser(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_lesser", name, attr, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs <= rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_lesser_equal(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_lesser_equal", name, attr, "lhs", lhs, "rhs", rhs)

  /** Repeats axes of length 1 in `lhs` to match `rhs`.
   *
   * @param lhs An input.
   * @param rhs An input.
   * @param lhs_axes The axes of `lhs` to grow; all of them by default. Default: `None`.
   * @param rhs_axes The axes of `rhs` that give their lengths. Default: `None`.
   */
  def broadcast_like(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, lhs_axes: Option[Shape] = None, rhs_axes: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_like", name, attr, "lhs", lhs, "rhs", rhs, "lhs_axes", lhs_axes, "rhs_axes", rhs_axes)

  /** 1 where neither element is zero, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_and(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_logical_and", name, attr, "lhs", lhs, "rhs", rhs)

  /** 0 where both elements are zero, and 1 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_or(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_logical_or", name, attr, "lhs", lhs, "rhs", rhs)

  /** 1 where just one element is zero, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_xor(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_logical_xor", name, attr, "lhs", lhs, "rhs", rhs)

  /** The larger of each pair of elements. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_maximum(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_maximum", name, attr, "lhs", lhs, "rhs", rhs)

  /** The smaller of each pair of elements. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_minimum(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_minimum", name, attr, "lhs", lhs, "rhs", rhs)

  /** `lhs - rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_minus(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_minus", name, attr, "lhs", lhs, "rhs", rhs)

  /** The remainder of `lhs / rhs`, with the sign of `rhs`. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_mod(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_mod", name, attr, "lhs", lhs, "rhs", rhs)

  /** `lhs * rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_mul(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_mul", name, attr, "lhs", lhs, "rhs", rhs)

  /** 1 where `lhs != rhs`, and 0 elsewhere. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_not_equal(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_not_equal", name, attr, "lhs", lhs, "rhs", rhs)

  /** `lhs + rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_plus(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_plus", name, attr, "lhs", lhs, "rhs", rhs)

  /** Raises `lhs` to `rhs`. Broadcasts.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_power(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_power", name, attr, "lhs", lhs, "rhs", rhs)

  /** `lhs - rhs`, repeating axes of length 1 to match.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_sub(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_sub", name, attr, "lhs", lhs, "rhs", rhs)

  /** Repeats axes of length 1 to fill a shape.
   *
   * @param data An input.
   * @param shape The shape of the result, in which 0 keeps a dimension of the input. Default: `[]`.
   */
  def broadcast_to(data: Option[Symbol] = None, shape: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_to", name, attr, "data", data, "shape", shape)

  /** Converts to another type. Fractions are cut off on the way to an integer.
   *
   * @param data An input.
   * @param dtype The type of the result. One of `bfloat16`, `bool`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`.
   */
  def cast(data: Option[Symbol] = None, dtype: String, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cast", name, attr, "data", data, "dtype", dtype)

  /** Stores the array as dense, row-sparse or csr.
   *
   * @param data An input.
   * @param stype How to store the result. One of `csr`, `default`, `row_sparse`.
   */
  def cast_storage(data: Option[Symbol] = None, stype: String, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cast_storage", name, attr, "data", data, "stype", stype)

  /** The cube root of each element.
   *
   * @param data An input.
   */
  def cbrt(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cbrt", name, attr, "data", data)

  /** Rounds each element up to a whole number.
   *
   * @param data An input.
   */
  def ceil(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ceil", name, attr, "data", data)

  /** Picks one element, by index, from each run along an axis.
   *
   * @param data An input.
   * @param index An input.
   * @param axis The axis to pick along. Default: `-1`.
   * @param keepdims Keeps that axis, with length 1. Default: `0`.
   * @param mode Whether an index out of range moves to the nearest end or wraps around. One of `clip`, `wrap`. Default: `clip`.
   */
  def choose_element_0index(data: Option[Symbol] = None, index: Option[Symbol] = None, axis: Option[Int] = None, keepdims: Option[Boolean] = None, mode: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("choose_element_0index", name, attr, "data", data, "index", index, "axis", axis, "keepdims", keepdims, "mode", mode)

  /** Limits each element to a range.
   *
   * @param data An input.
   * @param a_min The lowest value to let through.
   * @param a_max The highest value to let through.
   */
  def clip(data: Option[Symbol] = None, a_min: Float, a_max: Float, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("clip", name, attr, "data", data, "a_min", a_min, "a_max", a_max)

  /** Adds the columns that `im2col` makes back into images; overlaps sum.
   *
   * @param data An input.
   * @param output_size The size of the images along each spatial axis.
   * @param kernel The size of a window along each spatial axis.
   * @param stride The distance between windows; 1 by default. Default: `[]`.
   * @param dilate The distance between the elements of a window; 1 by default. Default: `[]`.
   * @param pad The border that windows may cover on both sides; none by default. Default: `[]`.
   */
  def col2im(data: Option[Symbol] = None, output_size: Shape, kernel: Shape, stride: Option[Shape] = None, dilate: Option[Shape] = None, pad: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("col2im", name, attr, "data", data, "output_size", output_size, "kernel", kernel, "stride", stride, "dilate", dilate, "pad", pad)

  /** Joins arrays along one of their axes.
   *
   * @param data The inputs.
   * @param num_args The number of inputs.
   * @param dim The axis to join along. Default: `1`.
   */
  def concat(data: Array[Symbol], num_args: Int, dim: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("concat", name, attr, "data", data, "num_args", num_args, "dim", dim)

  /** The cosine of each element, taken in radians.
   *
   * @param data An input.
   */
  def cos(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cos", name, attr, "data", data)

  /** The hyperbolic cosine of each element.
   *
   * @param data An input.
   */
  def cosh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cosh", name, attr, "data", data)

  /** Cuts a range, with a step, out of each of the leading axes.
   *
   * @param data An input.
   * @param begin The first position along each of the leading axes. Negative ones count from the end.
   * @param end The position at which to stop along each; it is left out.
   * @param step The distance between positions along each; 1 by default. Default: `[]`.
   */
  def crop(data: Option[Symbol] = None, begin: Shape, end: Shape, step: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("crop", name, attr, "data", data, "begin", begin, "end", end, "step", step)

  /** The negative log chance of each sample's labels under any alignment with scores of (steps, batch, classes). It is 0 if the steps are too few.
   *
   * @param data An input.
   * @param label An input.
   * @param data_lengths An input.
   * @param label_lengths An input.
   * @param use_data_lengths Takes each sample's number of steps from `data_lengths`. Default: `0`.
   * @param use_label_lengths Takes each sample's number of labels from `label_lengths`, not from where the padding starts. Default: `0`.
   * @param blank_label Which class is the blank. Labels are padded with 0 if it is the first, and with -1 if the last. One of `first`, `last`. Default: `first`.
   */
  def ctc_loss(data: Option[Symbol] = None, label: Option[Symbol] = None, data_lengths: Option[Symbol] = None, label_lengths: Option[Symbol] = None, use_data_lengths: Option[Boolean] = None, use_label_lengths: Option[Boolean] = None, blank_label: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ctc_loss", name, attr, "data", data, "label", label, "data_lengths", data_lengths, "label_lengths", label_lengths, "use_data_lengths", use_data_lengths, "use_label_lengths", use_label_lengths, "blank_label", blank_label)

  /** The running totals along an axis.
   *
   * @param a An input.
   * @param axis The axis to add along. Without one the array is taken as one vector. Default: `None`.
   * @param dtype The type of the result, if not that of the input. One of None, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`. Default: `None`.
   */
  def cumsum(a: Option[Symbol] = None, axis: Option[Int] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cumsum", name, attr, "a", a, "axis", axis, "dtype", dtype)

  /** Turns radians into degrees.
   *
   * @param data An input.
   */
  def degrees(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("degrees", name, attr, "data", data)

  /** Spreads the channels of images over square blocks of pixels.
   *
   * @param data An input.
   * @param block_size The side of a block, in pixels.
   */
  def depth_to_space(data: Option[Symbol] = None, block_size: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("depth_to_space", name, attr, "data", data, "block_size", block_size)

  /** Lays a vector on the diagonal of a matrix, or takes the diagonals out of a larger array.
   *
   * @param data An input.
   * @param k How far the diagonal lies above the main one. Default: `0`.
   * @param axis1 The axis of the matrices' rows. Default: `0`.
   * @param axis2 The axis of their columns. Default: `1`.
   */
  def diag(data: Option[Symbol] = None, k: Option[Int] = None, axis1: Option[Int] = None, axis2: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("diag", name, attr, "data", data, "k", k, "axis1", axis1, "axis2", axis2)

  /** The matrix product: sums over the last axis of `lhs` and the first of `rhs`.
   *
   * @param lhs An input.
   * @param rhs An input.
   * @param transpose_a Contracts the first axis of `lhs`, or of each of its matrices, in place of the last. Default: `0`.
   * @param transpose_b Contracts the last axis of `rhs`, or of each of its matrices, in place of the first. Default: `0`.
   * @param forward_stype How to store the result of a product with a sparse array. One of None, `csr`, `default`, `row_sparse`. Default: `None`.
   */
  def dot(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, transpose_a: Option[Boolean] = None, transpose_b: Option[Boolean] = None, forward_stype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("dot", name, attr, "lhs", lhs, "rhs", rhs, "transpose_a", transpose_a, "transpose_b", transpose_b, "forward_stype", forward_stype)

  /** Adds two arrays of one shape.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_add(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("elemwise_add", name, attr, "lhs", lhs, "rhs", rhs)

  /** `lhs / rhs`, for arrays of one shape.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_div(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("elemwise_div", name, attr, "lhs", lhs, "rhs", rhs)

  /** Multiplies two arrays of one shape.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_mul(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("elemwise_mul", name, attr, "lhs", lhs, "rhs", rhs)

  /** `lhs - rhs`, for arrays of one shape.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_sub(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("elemwise_sub", name, attr, "lhs", lhs, "rhs", rhs)

  /** The error function of each element.
   *
   * @param data An input.
   */
  def erf(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("erf", name, attr, "data", data)

  /** The inverse error function of each element.
   *
   * @param data An input.
   */
  def erfinv(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("erfinv", name, attr, "data", data)

  /** Raises e to each element.
   *
   * @param data An input.
   */
  def exp(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("exp", name, attr, "data", data)

  /** Adds an axis of length 1.
   *
   * @param data An input.
   * @param axis Where the new axis stands in the result.
   */
  def expand_dims(data: Option[Symbol] = None, axis: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("expand_dims", name, attr, "data", data, "axis", axis)

  /** `exp(x) - 1` for each element, accurate near zero.
   *
   * @param data An input.
   */
  def expm1(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("expm1", name, attr, "data", data)

  /** `lhs` with, in each row, the column that `rhs` names set to the value in `mhs`.
   *
   * @param lhs An input.
   * @param mhs An input.
   * @param rhs An input.
   */
  def fill_element_0index(lhs: Option[Symbol] = None, mhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("fill_element_0index", name, attr, "lhs", lhs, "mhs", mhs, "rhs", rhs)

  /** Rounds each element towards zero.
   *
   * @param data An input.
   */
  def fix(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("fix", name, attr, "data", data)

  /** Joins all axes after the first into one.
   *
   * @param data An input.
   */
  def flatten(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("flatten", name, attr, "data", data)

  /** Reverses the order along some axes.
   *
   * @param data An input.
   * @param axis The axes to run backwards.
   */
  def flip(data: Option[Symbol] = None, axis: Shape, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("flip", name, attr, "data", data, "axis", axis)

  /** Rounds each element down to a whole number.
   *
   * @param data An input.
   */
  def floor(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("floor", name, attr, "data", data)

  /** One step of Follow the Moving Leader; updates `d`, `v` and `z` and returns the new weight.
   *
   * @param weight An input.
   * @param grad An input.
   * @param d An input.
   * @param v An input.
   * @param z An input.
   * @param lr The learning rate.
   * @param beta1 The decay of the running mean of the gradient. Default: `0.600000024`.
   * @param beta2 The decay of the running mean of its square. Default: `0.999000013`.
   * @param epsilon Keeps the divisor away from zero. Default: `9.9999999392252903e-09`.
   * @param t The number of this update, from 1.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_grad The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   */
  def ftml_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, d: Option[Symbol] = None, v: Option[Symbol] = None, z: Option[Symbol] = None, lr: Float, beta1: Option[Float] = None, beta2: Option[Float] = None, epsilon: Option[Double] = None, t: Int, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_grad: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ftml_update", name, attr, "weight", weight, "grad", grad, "d", d, "v", v, "z", z, "lr", lr, "beta1", beta1, "beta2", beta2, "epsilon", epsilon, "t", t, "wd", wd, "rescale_grad", rescale_grad, "clip_grad", clip_grad)

  /** One step of FTRL-Proximal; updates `z` and `n` and returns the new weight.
   *
   * @param weight An input.
   * @param grad An input.
   * @param z An input.
   * @param n An input.
   * @param lr The learning rate.
   * @param lamda1 The L1 penalty, which sets small weights to exactly zero. Default: `0.00999999978`.
   * @param beta Damps the first steps. Default: `1`.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   */
  def ftrl_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, z: Option[Symbol] = None, n: Option[Symbol] = None, lr: Float, lamda1: Option[Float] = None, beta: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ftrl_update", name, attr, "weight", weight, "grad", grad, "z", z, "n", n, "lr", lr, "lamda1", lamda1, "beta", beta, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** The gamma function of each element.
   *
   * @param data An input.
   */
  def gamma(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("gamma", name, attr, "data", data)

  /** `log(abs(gamma(x)))` for each element.
   *
   * @param data An input.
   */
  def gammaln(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("gammaln", name, attr, "data", data)

  /** Picks elements or slices by coordinates, which lie along the first axis of `indices`.
   *
   * @param data An input.
   * @param indices An input.
   */
  def gather_nd(data: Option[Symbol] = None, indices: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("gather_nd", name, attr, "data", data, "indices", indices)

  /** `alpha * x + beta` for each element, limited to the range from 0 to 1.
   *
   * @param data An input.
   * @param alpha The slope of the line. Default: `0.200000003`.
   * @param beta The value at zero. Default: `0.5`.
   */
  def hard_sigmoid(data: Option[Symbol] = None, alpha: Option[Float] = None, beta: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("hard_sigmoid", name, attr, "data", data, "alpha", alpha, "beta", beta)

  /** A copy of the array.
   *
   * @param data An input.
   */
  def identity(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("identity", name, attr, "data", data)

  /** Lays out each sliding window of a batch of images as a column.
   *
   * @param data An input.
   * @param kernel The size of a window along each spatial axis.
   * @param stride The distance between windows; 1 by default. Default: `[]`.
   * @param dilate The distance between the elements of a window; 1 by default. Default: `[]`.
   * @param pad The zeros to add on both sides; none by default. Default: `[]`.
   */
  def im2col(data: Option[Symbol] = None, kernel: Shape, stride: Option[Shape] = None, dilate: Option[Shape] = None, pad: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("im2col", name, attr, "data", data, "kernel", kernel, "stride", stride, "dilate", dilate, "pad", pad)

  /** Each column of the result is the Kronecker product of that column of all the inputs.
   *
   * @param args The inputs.
   */
  def khatri_rao(args: Array[Symbol], name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("khatri_rao", name, attr, "args", args)

  /** The first half of LAMB: updates `mean` and `var`, and returns the direction of the step.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mean An input.
   * @param vari An input.
   * @param beta1 The decay of the running mean of the gradient. Default: `0.899999976`.
   * @param beta2 The decay of the running mean of its square. Default: `0.999000013`.
   * @param epsilon Keeps the divisor away from zero. Default: `9.99999997e-07`.
   * @param t The number of this update, from 1.
   * @param bias_correction Whether to make up for the running means having started at zero. Default: `1`.
   * @param wd The weight decay: the share of the weight that joins its gradient.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   */
  def lamb_update_phase1(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mean: Option[Symbol] = None, vari: Option[Symbol] = None, beta1: Option[Float] = None, beta2: Option[Float] = None, epsilon: Option[Float] = None, t: Int, bias_correction: Option[Boolean] = None, wd: Float, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("lamb_update_phase1", name, attr, "weight", weight, "grad", grad, "mean", mean, "var", vari, "beta1", beta1, "beta2", beta2, "epsilon", epsilon, "t", t, "bias_correction", bias_correction, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** The second half of LAMB: steps along `g`, scaled by the weight's norm `r1` over the direction's `r2`.
   *
   * @param weight An input.
   * @param g An input.
   * @param r1 An input.
   * @param r2 An input.
   * @param lr The learning rate.
   * @param lower_bound The least that the weight's norm counts as; a negative value means no limit. Default: `-1`.
   * @param upper_bound The most that the weight's norm counts as; a negative value means no limit. Default: `-1`.
   */
  def lamb_update_phase2(weight: Option[Symbol] = None, g: Option[Symbol] = None, r1: Option[Symbol] = None, r2: Option[Symbol] = None, lr: Float, lower_bound: Option[Float] = None, upper_bound: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("lamb_update_phase2", name, attr, "weight", weight, "g", g, "r1", r1, "r2", r2, "lr", lr, "lower_bound", lower_bound, "upper_bound", upper_bound)

  /** The determinant of a square matrix.
   *
   * @param A An input.
   */
  def linalg_det(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_det", name, attr, "A", A)

  /** One diagonal of a square matrix.
   *
   * @param A An input.
   * @param offset How far above the main diagonal it lies; below if negative. Default: `0`.
   */
  def linalg_extractdiag(A: Option[Symbol] = None, offset: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_extractdiag", name, attr, "A", A, "offset", offset)

  /** A triangle of a square matrix as a vector: a lower one by rows, an upper one by columns.
   *
   * @param A An input.
   * @param offset How far above the main diagonal an upper triangle starts, or if negative, a lower one below it. Default: `0`.
   * @param lower With no offset, whether it is the lower triangle. Default: `1`.
   */
  def linalg_extracttrian(A: Option[Symbol] = None, offset: Option[Int] = None, lower: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_extracttrian", name, attr, "A", A, "offset", offset, "lower", lower)

  /** `Q` with orthonormal rows and lower triangular `L`, such that `A = L Q`.
   *
   * @param A An input.
   */
  def linalg_gelqf(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_gelqf", name, attr, "A", A)

  /** `alpha * A B + beta * C`, for each matrix of a batch.
   *
   * @param A An input.
   * @param B An input.
   * @param C An input.
   * @param transpose_a Whether to use the transpose of `A`. Default: `0`.
   * @param transpose_b Whether to use the transpose of `B`. Default: `0`.
   * @param alpha What the product is multiplied by. Default: `1`.
   * @param beta What `C` is multiplied by. Default: `1`.
   * @param axis The axis of the rows. The columns are the last axis. Default: `-2`.
   */
  def linalg_gemm(A: Option[Symbol] = None, B: Option[Symbol] = None, C: Option[Symbol] = None, transpose_a: Option[Boolean] = None, transpose_b: Option[Boolean] = None, alpha: Option[Double] = None, beta: Option[Double] = None, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_gemm", name, attr, "A", A, "B", B, "C", C, "transpose_a", transpose_a, "transpose_b", transpose_b, "alpha", alpha, "beta", beta, "axis", axis)

  /** `alpha * A B`, for each matrix of a batch.
   *
   * @param A An input.
   * @param B An input.
   * @param transpose_a Whether to use the transpose of `A`. Default: `0`.
   * @param transpose_b Whether to use the transpose of `B`. Default: `0`.
   * @param alpha What the product is multiplied by. Default: `1`.
   * @param axis The axis of the rows. The columns are the last axis. Default: `-2`.
   */
  def linalg_gemm2(A: Option[Symbol] = None, B: Option[Symbol] = None, transpose_a: Option[Boolean] = None, transpose_b: Option[Boolean] = None, alpha: Option[Double] = None, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_gemm2", name, attr, "A", A, "B", B, "transpose_a", transpose_a, "transpose_b", transpose_b, "alpha", alpha, "axis", axis)

  /** The inverse of a square matrix.
   *
   * @param A An input.
   */
  def linalg_inverse(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_inverse", name, attr, "A", A)

  /** A square matrix of zeros with a vector as one diagonal.
   *
   * @param A An input.
   * @param offset How far above the main diagonal it lies; below if negative. Default: `0`.
   */
  def linalg_makediag(A: Option[Symbol] = None, offset: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_makediag", name, attr, "A", A, "offset", offset)

  /** A square matrix of zeros with a triangle filled from a vector.
   *
   * @param A An input.
   * @param offset How far above the main diagonal an upper triangle starts, or if negative, a lower one below it. Default: `0`.
   * @param lower With no offset, whether it is the lower triangle. Default: `1`.
   */
  def linalg_maketrian(A: Option[Symbol] = None, offset: Option[Int] = None, lower: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_maketrian", name, attr, "A", A, "offset", offset, "lower", lower)

  /** The lower Cholesky factor of a positive definite matrix.
   *
   * @param A An input.
   */
  def linalg_potrf(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_potrf", name, attr, "A", A)

  /** The inverse of a matrix, given its lower Cholesky factor.
   *
   * @param A An input.
   */
  def linalg_potri(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_potri", name, attr, "A", A)

  /** The sign of a determinant, and the logarithm of its magnitude.
   *
   * @param A An input.
   */
  def linalg_slogdet(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_slogdet", name, attr, "A", A)

  /** The sum of the logarithms of a square matrix's diagonal.
   *
   * @param A An input.
   */
  def linalg_sumlogdiag(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_sumlogdiag", name, attr, "A", A)

  /** The product of a matrix with its own transpose.
   *
   * @param A An input.
   * @param transpose Whether the transpose stands on the left. Default: `0`.
   * @param alpha What the product is multiplied by. Default: `1`.
   */
  def linalg_syrk(A: Option[Symbol] = None, transpose: Option[Boolean] = None, alpha: Option[Double] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_syrk", name, attr, "A", A, "transpose", transpose, "alpha", alpha)

  /** Multiplies `B` by the triangular matrix `A`.
   *
   * @param A An input.
   * @param B An input.
   * @param transpose Whether to use the transpose of `A`. Default: `0`.
   * @param rightside Whether `A` stands on the right of `B`. Default: `0`.
   * @param lower Whether `A` is the lower triangle, rather than the upper one. Default: `1`.
   * @param alpha What the result is multiplied by. Default: `1`.
   */
  def linalg_trmm(A: Option[Symbol] = None, B: Option[Symbol] = None, transpose: Option[Boolean] = None, rightside: Option[Boolean] = None, lower: Option[Boolean] = None, alpha: Option[Double] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_trmm", name, attr, "A", A, "B", B, "transpose", transpose, "rightside", rightside, "lower", lower, "alpha", alpha)

  /** Multiplies `B` by the inverse of the triangular matrix `A`.
   *
   * @param A An input.
   * @param B An input.
   * @param transpose Whether to use the transpose of `A`. Default: `0`.
   * @param rightside Whether `A` stands on the right of `B`. Default: `0`.
   * @param lower Whether `A` is the lower triangle, rather than the upper one. Default: `1`.
   * @param alpha What the result is multiplied by. Default: `1`.
   */
  def linalg_trsm(A: Option[Symbol] = None, B: Option[Symbol] = None, transpose: Option[Boolean] = None, rightside: Option[Boolean] = None, lower: Option[Boolean] = None, alpha: Option[Double] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_trsm", name, attr, "A", A, "B", B, "transpose", transpose, "rightside", rightside, "lower", lower, "alpha", alpha)

  /** The natural logarithm of each element.
   *
   * @param data An input.
   */
  def log(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("log", name, attr, "data", data)

  /** The logarithm to base 10 of each element.
   *
   * @param data An input.
   */
  def log10(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("log10", name, attr, "data", data)

  /** `log(1 + x)` for each element, accurate near zero.
   *
   * @param data An input.
   */
  def log1p(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("log1p", name, attr, "data", data)

  /** The logarithm to base 2 of each element.
   *
   * @param data An input.
   */
  def log2(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("log2", name, attr, "data", data)

  /** The logarithm of the softmax, computed without underflow.
   *
   * @param data An input.
   * @param axis The axis to normalize along. Default: `-1`.
   * @param temperature Divides the values first. Default: `None`.
   * @param dtype The output's type; by default the input's. One of None, `float16`, `float32`, `float64`. Default: `None`.
   * @param use_length For `softmax` only: the `length` input says how many values of each row count. The rest give 0. Default: `0`.
   */
  def log_softmax(data: Option[Symbol] = None, axis: Option[Int] = None, temperature: Option[Double] = None, dtype: Option[String] = None, use_length: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("log_softmax", name, attr, "data", data, "axis", axis, "temperature", temperature, "dtype", dtype, "use_length", use_length)

  /** 1 where an element is zero, and 0 elsewhere.
   *
   * @param data An input.
   */
  def logical_not(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("logical_not", name, attr, "data", data)

  /** Outputs the data and makes it a loss: its gradient is 1.
   *
   * @param data An input.
   */
  def make_loss(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("make_loss", name, attr, "data", data)

  /** The largest value along the given axes; NaN wins.
   *
   * @param data An input.
   * @param axis The axes to reduce; all of them if none is given. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   * @param exclude Reduces the axes that `axis` does not name. Default: `0`.
   */
  def max(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("max", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The largest value along the given axes; NaN wins.
   *
   * @param data An input.
   * @param axis The axes to reduce; all of them if none is given. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   * @param exclude Reduces the axes that `axis` does not name. Default: `0`.
   */
  def max_axis(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("max_axis", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** Averages the values along the given axes.
   *
   * @param data An input.
   * @param axis The axes to reduce; all of them if none is given. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   * @param exclude Reduces the axes that `axis` does not name. Default: `0`.
   */
  def mean(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mean", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The smallest value along the given axes; NaN wins.
   *
   * @param data An input.
   * @param axis The axes to reduce; all of them if none is given. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   * @param exclude Reduces the axes that `axis` does not name. Default: `0`.
   */
  def min(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("min", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The smallest value along the given axes; NaN wins.
   *
   * @param data An input.
   * @param axis The axes to reduce; all of them if none is given. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   * @param exclude Reduces the axes that `axis` does not name. Default: `0`.
   */
  def min_axis(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("min_axis", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The mean and the variance along the given axes.
   *
   * @param data An input.
   * @param axes The axes to reduce; all of them if none is given. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   */
  def moments(data: Option[Symbol] = None, axes: Option[Shape] = None, keepdims: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("moments", name, attr, "data", data, "axes", axes, "keepdims", keepdims)

  /** As `lamb_update_phase1`, computed on a float32 copy of the weight.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mean An input.
   * @param vari An input.
   * @param weight32 An input.
   * @param beta1 The decay of the running mean of the gradient. Default: `0.899999976`.
   * @param beta2 The decay of the running mean of its square. Default: `0.999000013`.
   * @param epsilon Keeps the divisor away from zero. Default: `9.99999997e-07`.
   * @param t The number of this update, from 1.
   * @param bias_correction Whether to make up for the running means having started at zero. Default: `1`.
   * @param wd The weight decay: the share of the weight that joins its gradient.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   */
  def mp_lamb_update_phase1(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mean: Option[Symbol] = None, vari: Option[Symbol] = None, weight32: Option[Symbol] = None, beta1: Option[Float] = None, beta2: Option[Float] = None, epsilon: Option[Float] = None, t: Int, bias_correction: Option[Boolean] = None, wd: Float, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mp_lamb_update_phase1", name, attr, "weight", weight, "grad", grad, "mean", mean, "var", vari, "weight32", weight32, "beta1", beta1, "beta2", beta2, "epsilon", epsilon, "t", t, "bias_correction", bias_correction, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** As `lamb_update_phase2`, computed from a float32 copy of the weight, which it leaves as it is.
   *
   * @param weight An input.
   * @param g An input.
   * @param r1 An input.
   * @param r2 An input.
   * @param weight32 An input.
   * @param lr The learning rate.
   * @param lower_bound The least that the weight's norm counts as; a negative value means no limit. Default: `-1`.
   * @param upper_bound The most that the weight's norm counts as; a negative value means no limit. Default: `-1`.
   */
  def mp_lamb_update_phase2(weight: Option[Symbol] = None, g: Option[Symbol] = None, r1: Option[Symbol] = None, r2: Option[Symbol] = None, weight32: Option[Symbol] = None, lr: Float, lower_bound: Option[Float] = None, upper_bound: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mp_lamb_update_phase2", name, attr, "weight", weight, "g", g, "r1", r1, "r2", r2, "weight32", weight32, "lr", lr, "lower_bound", lower_bound, "upper_bound", upper_bound)

  /** As `nag_mom_update`, computed on a float32 copy of the weight, which it also updates.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mom An input.
   * @param weight32 An input.
   * @param lr The learning rate.
   * @param momentum The share of the last step that carries over. Default: `0`.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   */
  def mp_nag_mom_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mom: Option[Symbol] = None, weight32: Option[Symbol] = None, lr: Float, momentum: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mp_nag_mom_update", name, attr, "weight", weight, "grad", grad, "mom", mom, "weight32", weight32, "lr", lr, "momentum", momentum, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** As `sgd_mom_update`, computed on a float32 copy of the weight, which it also updates.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mom An input.
   * @param weight32 An input.
   * @param lr The learning rate.
   * @param momentum The share of the last step that carries over. Default: `0`.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param lazy_update Whether a row-sparse gradient leaves the other rows and their states alone. Default: `1`.
   */
  def mp_sgd_mom_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mom: Option[Symbol] = None, weight32: Option[Symbol] = None, lr: Float, momentum: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, lazy_update: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mp_sgd_mom_update", name, attr, "weight", weight, "grad", grad, "mom", mom, "weight32", weight32, "lr", lr, "momentum", momentum, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "lazy_update", lazy_update)

  /** As `sgd_update`, computed on a float32 copy of the weight, which it also updates.
   *
   * @param weight An input.
   * @param grad An input.
   * @param weight32 An input.
   * @param lr The learning rate.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param lazy_update Whether a row-sparse gradient leaves the other rows and their states alone. Default: `1`.
   */
  def mp_sgd_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, weight32: Option[Symbol] = None, lr: Float, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, lazy_update: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mp_sgd_update", name, attr, "weight", weight, "grad", grad, "weight32", weight32, "lr", lr, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "lazy_update", lazy_update)

  /** 1 if none of the arrays holds a NaN or an infinity, else 0.
   *
   * @param data The inputs.
   * @param num_arrays The number of arrays. Default: `1`.
   * @param init_output Whether to start from 1, rather than from what the given output holds. Default: `1`.
   */
  def multi_all_finite(data: Array[Symbol], num_arrays: Option[Int] = None, init_output: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_all_finite", name, attr, "data", data, "num_arrays", num_arrays, "init_output", init_output)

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
  def multi_lars(lrs: Option[Symbol] = None, weights_sum_sq: Option[Symbol] = None, grads_sum_sq: Option[Symbol] = None, wds: Option[Symbol] = None, eta: Float, eps: Float, rescale_grad: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_lars", name, attr, "lrs", lrs, "weights_sum_sq", weights_sum_sq, "grads_sum_sq", grads_sum_sq, "wds", wds, "eta", eta, "eps", eps, "rescale_grad", rescale_grad)

  /** `mp_sgd_mom_update` on several weights, each followed by its other inputs.
   *
   * @param data The inputs.
   * @param lrs The learning rate of each weight.
   * @param wds The decay of each weight.
   * @param momentum The share of the last step that carries over. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param num_weights The number of weights. Default: `1`.
   */
  def multi_mp_sgd_mom_update(data: Array[Symbol], lrs: Any, wds: Any, momentum: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_mp_sgd_mom_update", name, attr, "data", data, "lrs", lrs, "wds", wds, "momentum", momentum, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** `mp_sgd_update` on several weights, each followed by its other inputs.
   *
   * @param data The inputs.
   * @param lrs The learning rate of each weight.
   * @param wds The decay of each weight.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param num_weights The number of weights. Default: `1`.
   */
  def multi_mp_sgd_update(data: Array[Symbol], lrs: Any, wds: Any, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_mp_sgd_update", name, attr, "data", data, "lrs", lrs, "wds", wds, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** `sgd_mom_update` on several weights, each followed by its other inputs.
   *
   * @param data The inputs.
   * @param lrs The learning rate of each weight.
   * @param wds The decay of each weight.
   * @param momentum The share of the last step that carries over. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param num_weights The number of weights. Default: `1`.
   */
  def multi_sgd_mom_update(data: Array[Symbol], lrs: Any, wds: Any, momentum: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_sgd_mom_update", name, attr, "data", data, "lrs", lrs, "wds", wds, "momentum", momentum, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** `sgd_update` on several weights, given as weight, gradient, weight and so on.
   *
   * @param data The inputs.
   * @param lrs The learning rate of each weight.
   * @param wds The decay of each weight.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param num_weights The number of weights. Default: `1`.
   */
  def multi_sgd_update(data: Array[Symbol], lrs: Any, wds: Any, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_sgd_update", name, attr, "data", data, "lrs", lrs, "wds", wds, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** The sum of the squares of each array.
   *
   * @param data The inputs.
   * @param num_arrays The number of arrays.
   */
  def multi_sum_sq(data: Array[Symbol], num_arrays: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_sum_sq", name, attr, "data", data, "num_arrays", num_arrays)

  /** One step with Nesterov's momentum; updates `mom` and returns the new weight.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mom An input.
   * @param lr The learning rate.
   * @param momentum The share of the last step that carries over. Default: `0`.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   */
  def nag_mom_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mom: Option[Symbol] = None, lr: Float, momentum: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("nag_mom_update", name, attr, "weight", weight, "grad", grad, "mom", mom, "lr", lr, "momentum", momentum, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** Multiplies the values along the given axes, skipping NaN.
   *
   * @param data An input.
   * @param axis The axes to reduce; all of them if none is given. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   * @param exclude Reduces the axes that `axis` does not name. Default: `0`.
   */
  def nanprod(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("nanprod", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** Adds up the values along the given axes, skipping NaN.
   *
   * @param data An input.
   * @param axis The axes to reduce; all of them if none is given. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   * @param exclude Reduces the axes that `axis` does not name. Default: `0`.
   */
  def nansum(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("nansum", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** Flips the sign of each element.
   *
   * @param data An input.
   */
  def negative(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("negative", name, attr, "data", data)

  /** The 1-norm or 2-norm of the values along the given axes, taken as one vector.
   *
   * @param data An input.
   * @param ord 1 sums the magnitudes, and 2 takes the root of the summed squares. Default: `2`.
   * @param axis The axes to reduce; all of them if none is given. Default: `None`.
   * @param out_dtype The type of the result, if not that of the input. One of None, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   */
  def norm(data: Option[Symbol] = None, ord: Option[Int] = None, axis: Option[Shape] = None, out_dtype: Option[String] = None, keepdims: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("norm", name, attr, "data", data, "ord", ord, "axis", axis, "out_dtype", out_dtype, "keepdims", keepdims)

  /** Draws values from a normal distribution.
   *
   * @param loc The mean. Default: `0`.
   * @param scale The standard deviation. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def normal(loc: Option[Float] = None, scale: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("normal", name, attr, "loc", loc, "scale", scale, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** Turns each index into a row that is marked there. An index out of range marks nothing.
   *
   * @param indices An input.
   * @param depth The length of the new last axis.
   * @param on_value The value at each index. Default: `1`.
   * @param off_value The value everywhere else. Default: `0`.
   * @param dtype The type of the result. One of `bfloat16`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`. Default: `float32`.
   */
  def one_hot(indices: Option[Symbol] = None, depth: Int, on_value: Option[Double] = None, off_value: Option[Double] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("one_hot", name, attr, "indices", indices, "depth", depth, "on_value", on_value, "off_value", off_value, "dtype", dtype)

  /** Ones of the input's shape and type.
   *
   * @param data An input.
   */
  def ones_like(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ones_like", name, attr, "data", data)

  /** Adds a border around the array.
   *
   * @param data An input.
   * @param mode Fills with `constant_value`, repeats the outermost value, or mirrors the values next to it. One of `constant`, `edge`, `reflect`.
   * @param pad_width How much to add before and after each axis, in turn.
   * @param constant_value The value for the constant mode. Default: `0`.
   */
  def pad(data: Option[Symbol] = None, mode: String, pad_width: Shape, constant_value: Option[Double] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("pad", name, attr, "data", data, "mode", mode, "pad_width", pad_width, "constant_value", constant_value)

  /** Picks one element, by index, from each run along an axis.
   *
   * @param data An input.
   * @param index An input.
   * @param axis The axis to pick along. Default: `-1`.
   * @param keepdims Keeps that axis, with length 1. Default: `0`.
   * @param mode Whether an index out of range moves to the nearest end or wraps around. One of `clip`, `wrap`. Default: `clip`.
   */
  def pick(data: Option[Symbol] = None, index: Option[Symbol] = None, axis: Option[Int] = None, keepdims: Option[Boolean] = None, mode: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("pick", name, attr, "data", data, "index", index, "axis", axis, "keepdims", keepdims, "mode", mode)

  /** `multi_mp_sgd_mom_update` with the rates and decays as two last inputs.
   *
   * @param data The inputs.
   * @param momentum The share of the last step that carries over. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param num_weights The number of weights. Default: `1`.
   */
  def preloaded_multi_mp_sgd_mom_update(data: Array[Symbol], momentum: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("preloaded_multi_mp_sgd_mom_update", name, attr, "data", data, "momentum", momentum, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** `multi_mp_sgd_update` with the rates and decays as two last inputs.
   *
   * @param data The inputs.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param num_weights The number of weights. Default: `1`.
   */
  def preloaded_multi_mp_sgd_update(data: Array[Symbol], rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("preloaded_multi_mp_sgd_update", name, attr, "data", data, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** `multi_sgd_mom_update` with the rates and decays as two last inputs.
   *
   * @param data The inputs.
   * @param momentum The share of the last step that carries over. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param num_weights The number of weights. Default: `1`.
   */
  def preloaded_multi_sgd_mom_update(data: Array[Symbol], momentum: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("preloaded_multi_sgd_mom_update", name, attr, "data", data, "momentum", momentum, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** `multi_sgd_update` with the rates and decays as two last inputs.
   *
   * @param data The inputs.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param num_weights The number of weights. Default: `1`.
   */
  def preloaded_multi_sgd_update(data: Array[Symbol], rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("preloaded_multi_sgd_update", name, attr, "data", data, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** Multiplies the values along the given axes.
   *
   * @param data An input.
   * @param axis The axes to reduce; all of them if none is given. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   * @param exclude Reduces the axes that `axis` does not name. Default: `0`.
   */
  def prod(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("prod", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** Turns degrees into radians.
   *
   * @param data An input.
   */
  def radians(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("radians", name, attr, "data", data)

  /** Draws values from an exponential distribution.
   *
   * @param lam The rate, which is one over the mean. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_exponential(lam: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_exponential", name, attr, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** Draws values from a gamma distribution.
   *
   * @param alpha The shape of the distribution. Default: `1`.
   * @param beta Its scale. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_gamma(alpha: Option[Float] = None, beta: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_gamma", name, attr, "alpha", alpha, "beta", beta, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** Draws negative binomial counts of a given mean and dispersion.
   *
   * @param mu The mean. Default: `1`.
   * @param alpha The dispersion: the variance is `mu + alpha * mu * mu`. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_generalized_negative_binomial(mu: Option[Float] = None, alpha: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_generalized_negative_binomial", name, attr, "mu", mu, "alpha", alpha, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** Draws counts of the failures before a number of successes.
   *
   * @param k The number of successes. Default: `1`.
   * @param p The chance of a success. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_negative_binomial(k: Option[Int] = None, p: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_negative_binomial", name, attr, "k", k, "p", p, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** Draws values from a normal distribution.
   *
   * @param loc The mean. Default: `0`.
   * @param scale The standard deviation. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_normal(loc: Option[Float] = None, scale: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_normal", name, attr, "loc", loc, "scale", scale, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The density of points along the last axis under Dirichlet distributions.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def random_pdf_dirichlet(sample: Option[Symbol] = None, alpha: Option[Symbol] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_dirichlet", name, attr, "sample", sample, "alpha", alpha, "is_log", is_log)

  /** The density of samples under exponential distributions.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def random_pdf_exponential(sample: Option[Symbol] = None, lam: Option[Symbol] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_exponential", name, attr, "sample", sample, "lam", lam, "is_log", is_log)

  /** The density of samples under gamma distributions of rate `beta`.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param beta An input.
   */
  def random_pdf_gamma(sample: Option[Symbol] = None, alpha: Option[Symbol] = None, is_log: Option[Boolean] = None, beta: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_gamma", name, attr, "sample", sample, "alpha", alpha, "is_log", is_log, "beta", beta)

  /** The negative binomial probability of counts, by mean and dispersion.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param alpha An input.
   */
  def random_pdf_generalized_negative_binomial(sample: Option[Symbol] = None, mu: Option[Symbol] = None, is_log: Option[Boolean] = None, alpha: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_generalized_negative_binomial", name, attr, "sample", sample, "mu", mu, "is_log", is_log, "alpha", alpha)

  /** The probability of counts of failures before `k` successes.
   *
   * @param sample An input.
   * @param k An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param p An input.
   */
  def random_pdf_negative_binomial(sample: Option[Symbol] = None, k: Option[Symbol] = None, is_log: Option[Boolean] = None, p: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_negative_binomial", name, attr, "sample", sample, "k", k, "is_log", is_log, "p", p)

  /** The density of samples under normal distributions.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param sigma An input.
   */
  def random_pdf_normal(sample: Option[Symbol] = None, mu: Option[Symbol] = None, is_log: Option[Boolean] = None, sigma: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_normal", name, attr, "sample", sample, "mu", mu, "is_log", is_log, "sigma", sigma)

  /** The probability of counts under Poisson distributions.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   */
  def random_pdf_poisson(sample: Option[Symbol] = None, lam: Option[Symbol] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_poisson", name, attr, "sample", sample, "lam", lam, "is_log", is_log)

  /** The density inside uniform distributions, for each sample.
   *
   * @param sample An input.
   * @param low An input.
   * @param is_log Whether to return the logarithm of the density. Default: `0`.
   * @param high An input.
   */
  def random_pdf_uniform(sample: Option[Symbol] = None, low: Option[Symbol] = None, is_log: Option[Boolean] = None, high: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_uniform", name, attr, "sample", sample, "low", low, "is_log", is_log, "high", high)

  /** Draws counts from a Poisson distribution.
   *
   * @param lam The mean. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_poisson(lam: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_poisson", name, attr, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** Draws integers evenly from a range.
   *
   * @param low The least value.
   * @param high The bound that values stay below.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: int32 unless an output is given. One of `None`, `int32`, `int64`. Default: `None`.
   */
  def random_randint(low: Long, high: Long, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_randint", name, attr, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** Draws values evenly from an interval.
   *
   * @param low The least value. Default: `0`.
   * @param high The bound that values stay below. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_uniform(low: Option[Float] = None, high: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_uniform", name, attr, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** Turns columns of coordinates into element numbers.
   *
   * @param data An input.
   * @param shape The shape that the positions refer to. Its first dimension may be -1. Default: `None`.
   */
  def ravel_multi_index(data: Option[Symbol] = None, shape: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ravel_multi_index", name, attr, "data", data, "shape", shape)

  /** One over the cube root of each element.
   *
   * @param data An input.
   */
  def rcbrt(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("rcbrt", name, attr, "data", data)

  /** One over each element.
   *
   * @param data An input.
   */
  def reciprocal(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("reciprocal", name, attr, "data", data)

  /** Replaces negative elements with zero.
   *
   * @param data An input.
   */
  def relu(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("relu", name, attr, "data", data)

  /** Repeats each element in its place.
   *
   * @param data An input.
   * @param repeats How often each element appears.
   * @param axis The axis to repeat along. Without one the result is a vector. Default: `None`.
   */
  def repeat(data: Option[Symbol] = None, repeats: Int, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("repeat", name, attr, "data", data, "repeats", repeats, "axis", axis)

  /** Sets the arrays to zero, and has no output.
   *
   * @param data The inputs.
   * @param num_arrays The number of arrays.
   */
  def reset_arrays(data: Array[Symbol], num_arrays: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("reset_arrays", name, attr, "data", data, "num_arrays", num_arrays)

  /** Gives the elements, in their order, another shape of the same size.
   *
   * @param data An input.
   * @param shape The new dimensions. 0 keeps one, -1 is whatever remains, -2 keeps all the rest, -3 joins two, and -4 splits one into the two values that follow. Default: `[]`.
   * @param reverse Matches the special values to the input's axes from the right. Default: `0`.
   * @param target_shape The older form of `shape`, in which 0 is whatever remains. Default: `[]`.
   * @param keep_highest With `target_shape`, keeps the first dimension. Default: `0`.
   */
  def reshape(data: Option[Symbol] = None, shape: Option[Shape] = None, reverse: Option[Boolean] = None, target_shape: Option[Shape] = None, keep_highest: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("reshape", name, attr, "data", data, "shape", shape, "reverse", reverse, "target_shape", target_shape, "keep_highest", keep_highest)

  /** Gives `lhs` the shape of `rhs`, or a range of its axes the dimensions of a range of the other's.
   *
   * @param lhs An input.
   * @param rhs An input.
   * @param lhs_begin The first axis of `lhs` to replace. Default: `None`.
   * @param lhs_end The axis of `lhs` after the last one to replace. Default: `None`.
   * @param rhs_begin The first axis of `rhs` to take. Default: `None`.
   * @param rhs_end The axis of `rhs` after the last one to take. Default: `None`.
   */
  def reshape_like(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, lhs_begin: Option[Int] = None, lhs_end: Option[Int] = None, rhs_begin: Option[Int] = None, rhs_end: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("reshape_like", name, attr, "lhs", lhs, "rhs", rhs, "lhs_begin", lhs_begin, "lhs_end", lhs_end, "rhs_begin", rhs_begin, "rhs_end", rhs_end)

  /** Reverses the order along some axes.
   *
   * @param data An input.
   * @param axis The axes to run backwards.
   */
  def reverse(data: Option[Symbol] = None, axis: Shape, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("reverse", name, attr, "data", data, "axis", axis)

  /** Rounds to the nearest whole number; halves go down.
   *
   * @param data An input.
   */
  def rint(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("rint", name, attr, "data", data)

  /** One step of RMSProp, which divides the gradient by the root of its running mean square `n`.
   *
   * @param weight An input.
   * @param grad An input.
   * @param n An input.
   * @param lr The learning rate.
   * @param gamma1 The decay of the running means. Default: `0.949999988`.
   * @param epsilon Keeps the divisor away from zero. Default: `9.99999994e-09`.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param clip_weights The largest magnitude of a new weight; a negative value means no limit. Default: `-1`.
   */
  def rmsprop_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, n: Option[Symbol] = None, lr: Float, gamma1: Option[Float] = None, epsilon: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, clip_weights: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("rmsprop_update", name, attr, "weight", weight, "grad", grad, "n", n, "lr", lr, "gamma1", gamma1, "epsilon", epsilon, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "clip_weights", clip_weights)

  /** One step of centred RMSProp with momentum, which divides the gradient by its running deviation.
   *
   * @param weight An input.
   * @param grad An input.
   * @param n An input.
   * @param g An input.
   * @param delta An input.
   * @param lr The learning rate.
   * @param gamma1 The decay of the running means. Default: `0.949999988`.
   * @param gamma2 The share of the last step that carries over. Default: `0.899999976`.
   * @param epsilon Keeps the divisor away from zero. Default: `9.99999994e-09`.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param clip_weights The largest magnitude of a new weight; a negative value means no limit. Default: `-1`.
   */
  def rmspropalex_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, n: Option[Symbol] = None, g: Option[Symbol] = None, delta: Option[Symbol] = None, lr: Float, gamma1: Option[Float] = None, gamma2: Option[Float] = None, epsilon: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, clip_weights: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("rmspropalex_update", name, attr, "weight", weight, "grad", grad, "n", n, "g", g, "delta", delta, "lr", lr, "gamma1", gamma1, "gamma2", gamma2, "epsilon", epsilon, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "clip_weights", clip_weights)

  /** Rounds to the nearest whole number; halves go away from zero.
   *
   * @param data An input.
   */
  def round(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("round", name, attr, "data", data)

  /** One over the square root of each element.
   *
   * @param data An input.
   */
  def rsqrt(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("rsqrt", name, attr, "data", data)

  /** As `_random_exponential`, with one distribution for each element of the inputs.
   *
   * @param lam An input.
   * @param shape The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def sample_exponential(lam: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_exponential", name, attr, "lam", lam, "shape", shape, "dtype", dtype)

  /** As `_random_gamma`, with one distribution for each element of the inputs.
   *
   * @param alpha An input.
   * @param shape The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   * @param beta An input.
   */
  def sample_gamma(alpha: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, beta: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_gamma", name, attr, "alpha", alpha, "shape", shape, "dtype", dtype, "beta", beta)

  /** As `_random_generalized_negative_binomial`, with one distribution for each element of the inputs.
   *
   * @param mu An input.
   * @param shape The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   * @param alpha An input.
   */
  def sample_generalized_negative_binomial(mu: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, alpha: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_generalized_negative_binomial", name, attr, "mu", mu, "shape", shape, "dtype", dtype, "alpha", alpha)

  /** Draws categories by the probabilities along the last axis, which should sum to 1.
   *
   * @param data An input.
   * @param shape The shape of the samples drawn from each distribution. Default: `[]`.
   * @param get_prob Whether to return also the log probability of each sample, which has a gradient. Default: `0`.
   * @param dtype The dtype of the samples. One of `float16`, `float32`, `float64`, `int32`, `uint8`. Default: `int32`.
   */
  def sample_multinomial(data: Option[Symbol] = None, shape: Option[Shape] = None, get_prob: Option[Boolean] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_multinomial", name, attr, "data", data, "shape", shape, "get_prob", get_prob, "dtype", dtype)

  /** As `_random_negative_binomial`, with one distribution for each element of the inputs.
   *
   * @param k An input.
   * @param shape The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   * @param p An input.
   */
  def sample_negative_binomial(k: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, p: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_negative_binomial", name, attr, "k", k, "shape", shape, "dtype", dtype, "p", p)

  /** As `_random_normal`, with one distribution for each element of the inputs.
   *
   * @param mu An input.
   * @param shape The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   * @param sigma An input.
   */
  def sample_normal(mu: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, sigma: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_normal", name, attr, "mu", mu, "shape", shape, "dtype", dtype, "sigma", sigma)

  /** As `_random_poisson`, with one distribution for each element of the inputs.
   *
   * @param lam An input.
   * @param shape The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def sample_poisson(lam: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_poisson", name, attr, "lam", lam, "shape", shape, "dtype", dtype)

  /** As `_random_uniform`, with one distribution for each element of the inputs.
   *
   * @param low An input.
   * @param shape The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   * @param high An input.
   */
  def sample_uniform(low: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, high: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_uniform", name, attr, "low", low, "shape", shape, "dtype", dtype, "high", high)

  /** Zeros, with `data` written at the coordinates in `indices`. Of repeats the last counts.
   *
   * @param data An input.
   * @param indices An input.
   * @param shape The shape of the result.
   */
  def scatter_nd(data: Option[Symbol] = None, indices: Option[Symbol] = None, shape: Shape, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("scatter_nd", name, attr, "data", data, "indices", indices, "shape", shape)

  /** One step of gradient descent with momentum; updates `mom` and returns the new weight.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mom An input.
   * @param lr The learning rate.
   * @param momentum The share of the last step that carries over. Default: `0`.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param lazy_update Whether a row-sparse gradient leaves the other rows and their states alone. Default: `1`.
   */
  def sgd_mom_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mom: Option[Symbol] = None, lr: Float, momentum: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, lazy_update: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sgd_mom_update", name, attr, "weight", weight, "grad", grad, "mom", mom, "lr", lr, "momentum", momentum, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "lazy_update", lazy_update)

  /** One step of gradient descent; returns the new weight.
   *
   * @param weight An input.
   * @param grad An input.
   * @param lr The learning rate.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param lazy_update Whether a row-sparse gradient leaves the other rows and their states alone. Default: `1`.
   */
  def sgd_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, lr: Float, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, lazy_update: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sgd_update", name, attr, "weight", weight, "grad", grad, "lr", lr, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "lazy_update", lazy_update)

  /** The input's dimensions, as int64.
   *
   * @param data An input.
   */
  def shape_array(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("shape_array", name, attr, "data", data)

  /** Puts the rows of the first axis in a random order.
   *
   * @param data An input.
   */
  def shuffle(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("shuffle", name, attr, "data", data)

  /** `1 / (1 + exp(-x))` for each element.
   *
   * @param data An input.
   */
  def sigmoid(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sigmoid", name, attr, "data", data)

  /** -1, 0 or 1, by the sign of each element.
   *
   * @param data An input.
   */
  def sign(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sign", name, attr, "data", data)

  /** Moves each weight by `lr` against the sign of its gradient.
   *
   * @param weight An input.
   * @param grad An input.
   * @param lr The learning rate.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   */
  def signsgd_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, lr: Float, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("signsgd_update", name, attr, "weight", weight, "grad", grad, "lr", lr, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** Moves each weight by `lr` along the sign of its momentum, which it updates.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mom An input.
   * @param lr The learning rate.
   * @param momentum The share of the last step that carries over. Default: `0`.
   * @param wd The weight decay: the share of the weight that joins its gradient. Default: `0`.
   * @param rescale_grad What the gradient is multiplied by first. Default: `1`.
   * @param clip_gradient The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`.
   * @param wd_lh A decay that shrinks the weight directly, outside the momentum. Default: `0`.
   */
  def signum_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mom: Option[Symbol] = None, lr: Float, momentum: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, wd_lh: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("signum_update", name, attr, "weight", weight, "grad", grad, "mom", mom, "lr", lr, "momentum", momentum, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "wd_lh", wd_lh)

  /** The sine of each element, taken in radians.
   *
   * @param data An input.
   */
  def sin(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sin", name, attr, "data", data)

  /** The hyperbolic sine of each element.
   *
   * @param data An input.
   */
  def sinh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sinh", name, attr, "data", data)

  /** The number of elements, as int64.
   *
   * @param data An input.
   */
  def size_array(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("size_array", name, attr, "data", data)

  /** Cuts a range, with a step, out of each of the leading axes.
   *
   * @param data An input.
   * @param begin The first position along each of the leading axes. Negative ones count from the end.
   * @param end The position at which to stop along each; it is left out.
   * @param step The distance between positions along each; 1 by default. Default: `[]`.
   */
  def slice(data: Option[Symbol] = None, begin: Shape, end: Shape, step: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("slice", name, attr, "data", data, "begin", begin, "end", end, "step", step)

  /** Cuts a range out of one axis.
   *
   * @param data An input.
   * @param axis The axis to cut.
   * @param begin The first position. A negative one counts from the end.
   * @param end The position at which to stop, or None for the end of the axis.
   */
  def slice_axis(data: Option[Symbol] = None, axis: Int, begin: Int, end: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("slice_axis", name, attr, "data", data, "axis", axis, "begin", begin, "end", end)

  /** Keeps the start of each axis, up to its length in another array.
   *
   * @param data An input.
   * @param shape_like An input.
   * @param axes The axes to cut; all of them by default. Default: `[]`.
   */
  def slice_like(data: Option[Symbol] = None, shape_like: Option[Symbol] = None, axes: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("slice_like", name, attr, "data", data, "shape_like", shape_like, "axes", axes)

  /** The magnitude of each element, rounded off to a parabola within `1 / scalar^2` of zero.
   *
   * @param data An input.
   * @param scalar The number to combine each element with.
   */
  def smooth_l1(data: Option[Symbol] = None, scalar: Float, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("smooth_l1", name, attr, "data", data, "scalar", scalar)

  /** Exponentiates the values along an axis and scales them to sum to 1.
   *
   * @param data An input.
   * @param length An input.
   * @param axis The axis to normalize along. Default: `-1`.
   * @param temperature Divides the values first. Default: `None`.
   * @param dtype The output's type; by default the input's. One of None, `float16`, `float32`, `float64`. Default: `None`.
   * @param use_length For `softmax` only: the `length` input says how many values of each row count. The rest give 0. Default: `0`.
   */
  def softmax(data: Option[Symbol] = None, length: Option[Symbol] = None, axis: Option[Int] = None, temperature: Option[Double] = None, dtype: Option[String] = None, use_length: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("softmax", name, attr, "data", data, "length", length, "axis", axis, "temperature", temperature, "dtype", dtype, "use_length", use_length)

  /** The cross-entropy of each row's softmax with its label, summed over the batch.
   *
   * @param data An input.
   * @param label An input.
   */
  def softmax_cross_entropy(data: Option[Symbol] = None, label: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("softmax_cross_entropy", name, attr, "data", data, "label", label)

  /** The softmax of the negated values.
   *
   * @param data An input.
   * @param axis The axis to normalize along. Default: `-1`.
   * @param temperature Divides the values first. Default: `None`.
   * @param dtype The output's type; by default the input's. One of None, `float16`, `float32`, `float64`. Default: `None`.
   * @param use_length For `softmax` only: the `length` input says how many values of each row count. The rest give 0. Default: `0`.
   */
  def softmin(data: Option[Symbol] = None, axis: Option[Int] = None, temperature: Option[Double] = None, dtype: Option[String] = None, use_length: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("softmin", name, attr, "data", data, "axis", axis, "temperature", temperature, "dtype", dtype, "use_length", use_length)

  /** `x / (1 + abs(x))` for each element.
   *
   * @param data An input.
   */
  def softsign(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("softsign", name, attr, "data", data)

  /** Orders the values along an axis.
   *
   * @param data An input.
   * @param axis The axis to order. With None the array is taken as one vector. Default: `-1`.
   * @param is_ascend Puts the smallest first. Default: `1`.
   */
  def sort(data: Option[Symbol] = None, axis: Option[Int] = None, is_ascend: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sort", name, attr, "data", data, "axis", axis, "is_ascend", is_ascend)

  /** Gathers square blocks of pixels into channels.
   *
   * @param data An input.
   * @param block_size The side of a block, in pixels.
   */
  def space_to_depth(data: Option[Symbol] = None, block_size: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("space_to_depth", name, attr, "data", data, "block_size", block_size)

  /** Cuts an axis into equal parts.
   *
   * @param data An input.
   * @param num_outputs The number of equal parts.
   * @param axis The axis to cut. Default: `1`.
   * @param squeeze_axis Drops that axis from the parts, in which it must have length 1. Default: `0`.
   */
  def split(data: Option[Symbol] = None, num_outputs: Int, axis: Option[Int] = None, squeeze_axis: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("split", name, attr, "data", data, "num_outputs", num_outputs, "axis", axis, "squeeze_axis", squeeze_axis)

  /** The square root of each element.
   *
   * @param data An input.
   */
  def sqrt(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sqrt", name, attr, "data", data)

  /** Multiplies each element by itself.
   *
   * @param data An input.
   */
  def square(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("square", name, attr, "data", data)

  /** Drops axes of length 1.
   *
   * @param data An input.
   * @param axis The axes to drop, each of length 1; all such axes if none is given. Default: `None`.
   */
  def squeeze(data: Option[Symbol] = None, axis: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("squeeze", name, attr, "data", data, "axis", axis)

  /** Joins arrays of one shape along a new axis.
   *
   * @param data The inputs.
   * @param axis Where the new axis stands in the result. Default: `0`.
   * @param num_args The number of inputs.
   */
  def stack(data: Array[Symbol], axis: Option[Int] = None, num_args: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("stack", name, attr, "data", data, "axis", axis, "num_args", num_args)

  /** Passes values on, but no gradient back.
   *
   * @param data An input.
   */
  def stop_gradient(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("stop_gradient", name, attr, "data", data)

  /** Adds up the values along the given axes.
   *
   * @param data An input.
   * @param axis The axes to reduce; all of them if none is given. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   * @param exclude Reduces the axes that `axis` does not name. Default: `0`.
   */
  def sum(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sum", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** Adds up the values along the given axes.
   *
   * @param data An input.
   * @param axis The axes to reduce; all of them if none is given. Default: `None`.
   * @param keepdims Keeps each reduced axis, with length 1. Default: `0`.
   * @param exclude Reduces the axes that `axis` does not name. Default: `0`.
   */
  def sum_axis(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sum_axis", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** Exchanges two axes.
   *
   * @param data An input.
   * @param dim1 One axis. Default: `0`.
   * @param dim2 The other axis. Default: `0`.
   */
  def swapaxes(data: Option[Symbol] = None, dim1: Option[Int] = None, dim2: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("swapaxes", name, attr, "data", data, "dim1", dim1, "dim2", dim2)

  /** Picks slices along an axis by index.
   *
   * @param a An input.
   * @param indices An input.
   * @param axis The axis to index. Default: `0`.
   * @param mode Whether an index out of range moves to the nearest end, is an error, or wraps around. One of `clip`, `raise`, `wrap`. Default: `clip`.
   */
  def take(a: Option[Symbol] = None, indices: Option[Symbol] = None, axis: Option[Int] = None, mode: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("take", name, attr, "a", a, "indices", indices, "axis", axis, "mode", mode)

  /** The tangent of each element, taken in radians.
   *
   * @param data An input.
   */
  def tan(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("tan", name, attr, "data", data)

  /** The hyperbolic tangent of each element.
   *
   * @param data An input.
   */
  def tanh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("tanh", name, attr, "data", data)

  /** Lays copies of the whole array side by side.
   *
   * @param data An input.
   * @param reps How many copies to make along each axis, counted from the last.
   */
  def tile(data: Option[Symbol] = None, reps: Shape, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("tile", name, attr, "data", data, "reps", reps)

  /** The `k` largest or smallest values along an axis, in order.
   *
   * @param data An input.
   * @param axis The axis to order. With None the array is taken as one vector. Default: `-1`.
   * @param k How many to keep; all of them if it is below 1. Default: `1`.
   * @param ret_typ Gives values and positions, positions, an array with 1 at each pick, or values. One of `both`, `indices`, `mask`, `value`. Default: `indices`.
   * @param is_ascend Picks the smallest in place of the largest. Default: `0`.
   * @param dtype The type of the positions. One of `float16`, `float32`, `float64`, `int32`, `int64`, `uint8`. Default: `float32`.
   */
  def topk(data: Option[Symbol] = None, axis: Option[Int] = None, k: Option[Int] = None, ret_typ: Option[String] = None, is_ascend: Option[Boolean] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("topk", name, attr, "data", data, "axis", axis, "k", k, "ret_typ", ret_typ, "is_ascend", is_ascend, "dtype", dtype)

  /** Reorders the axes.
   *
   * @param data An input.
   * @param axes The input axis that each output axis comes from. By default the axes are reversed. Default: `[]`.
   */
  def transpose(data: Option[Symbol] = None, axes: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("transpose", name, attr, "data", data, "axes", axes)

  /** Drops the fraction of each element.
   *
   * @param data An input.
   */
  def trunc(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("trunc", name, attr, "data", data)

  /** Draws values evenly from an interval.
   *
   * @param low The least value. Default: `0`.
   * @param high The bound that values stay below. Default: `1`.
   * @param shape The shape of the result. Default: `None`.
   * @param ctx The context of the result, such as `cpu(0)`.
   * @param dtype The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def uniform(low: Option[Float] = None, high: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("uniform", name, attr, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** Turns element numbers into coordinates along a new first axis.
   *
   * @param data An input.
   * @param shape The shape that the positions refer to. Its first dimension may be -1. Default: `None`.
   */
  def unravel_index(data: Option[Symbol] = None, shape: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("unravel_index", name, attr, "data", data, "shape", shape)

  /** `x` where the condition is not zero, and `y` elsewhere. A vector of conditions chooses rows.
   *
   * @param condition An input.
   * @param x An input.
   * @param y An input.
   */
  def where(condition: Option[Symbol] = None, x: Option[Symbol] = None, y: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("where", name, attr, "condition", condition, "x", x, "y", y)

  /** Zeros of the input's shape and type.
   *
   * @param data An input.
   */
  def zeros_like(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("zeros_like", name, attr, "data", data)
}
