// Generated from the operator registry by `cargo xtask generate`. Do not edit.
package org.apache.mxnet

/** The operators, with typed parameters. An input that the operator can do without may be null. */
abstract class SymbolAPIBase {
  /** The `Activation` operator.
   *
   * @param data An input.
   * @param act_type One of `relu`, `sigmoid`, `softrelu`, `softsign`, `tanh`.
   */
  def Activation(data: Option[Symbol] = None, act_type: String, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Activation", name, attr, "data", data, "act_type", act_type)

  /** The `BatchNorm` operator.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param moving_mean An input.
   * @param moving_var An input.
   * @param eps Default: `0.0010000000474974513`.
   * @param momentum Default: `0.899999976`.
   * @param fix_gamma Default: `1`.
   * @param use_global_stats Default: `0`.
   * @param output_mean_var Default: `0`.
   * @param axis Default: `1`.
   * @param cudnn_off Default: `0`.
   * @param min_calib_range Default: `None`.
   * @param max_calib_range Default: `None`.
   */
  def BatchNorm(data: Option[Symbol] = None, gamma: Option[Symbol] = None, beta: Option[Symbol] = None, moving_mean: Option[Symbol] = None, moving_var: Option[Symbol] = None, eps: Option[Double] = None, momentum: Option[Float] = None, fix_gamma: Option[Boolean] = None, use_global_stats: Option[Boolean] = None, output_mean_var: Option[Boolean] = None, axis: Option[Int] = None, cudnn_off: Option[Boolean] = None, min_calib_range: Option[Float] = None, max_calib_range: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("BatchNorm", name, attr, "data", data, "gamma", gamma, "beta", beta, "moving_mean", moving_mean, "moving_var", moving_var, "eps", eps, "momentum", momentum, "fix_gamma", fix_gamma, "use_global_stats", use_global_stats, "output_mean_var", output_mean_var, "axis", axis, "cudnn_off", cudnn_off, "min_calib_range", min_calib_range, "max_calib_range", max_calib_range)

  /** The `BatchNorm_v1` operator.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param eps Default: `0.00100000005`.
   * @param momentum Default: `0.899999976`.
   * @param fix_gamma Default: `1`.
   * @param use_global_stats Default: `0`.
   * @param output_mean_var Default: `0`.
   */
  def BatchNorm_v1(data: Option[Symbol] = None, gamma: Option[Symbol] = None, beta: Option[Symbol] = None, eps: Option[Float] = None, momentum: Option[Float] = None, fix_gamma: Option[Boolean] = None, use_global_stats: Option[Boolean] = None, output_mean_var: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("BatchNorm_v1", name, attr, "data", data, "gamma", gamma, "beta", beta, "eps", eps, "momentum", momentum, "fix_gamma", fix_gamma, "use_global_stats", use_global_stats, "output_mean_var", output_mean_var)

  /** The `BilinearSampler` operator.
   *
   * @param data An input.
   * @param grid An input.
   * @param cudnn_off Default: `None`.
   */
  def BilinearSampler(data: Option[Symbol] = None, grid: Option[Symbol] = None, cudnn_off: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("BilinearSampler", name, attr, "data", data, "grid", grid, "cudnn_off", cudnn_off)

  /** The `BlockGrad` operator.
   *
   * @param data An input.
   */
  def BlockGrad(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("BlockGrad", name, attr, "data", data)

  /** The `CTCLoss` operator.
   *
   * @param data An input.
   * @param label An input.
   * @param data_lengths An input.
   * @param label_lengths An input.
   * @param use_data_lengths Default: `0`.
   * @param use_label_lengths Default: `0`.
   * @param blank_label One of `first`, `last`. Default: `first`.
   */
  def CTCLoss(data: Option[Symbol] = None, label: Option[Symbol] = None, data_lengths: Option[Symbol] = None, label_lengths: Option[Symbol] = None, use_data_lengths: Option[Boolean] = None, use_label_lengths: Option[Boolean] = None, blank_label: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("CTCLoss", name, attr, "data", data, "label", label, "data_lengths", data_lengths, "label_lengths", label_lengths, "use_data_lengths", use_data_lengths, "use_label_lengths", use_label_lengths, "blank_label", blank_label)

  /** The `Cast` operator.
   *
   * @param data An input.
   * @param dtype One of `bfloat16`, `bool`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`.
   */
  def Cast(data: Option[Symbol] = None, dtype: String, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Cast", name, attr, "data", data, "dtype", dtype)

  /** The `Concat` operator.
   *
   * @param data The inputs.
   * @param num_args
   * @param dim Default: `1`.
   */
  def Concat(data: Array[Symbol], num_args: Int, dim: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Concat", name, attr, "data", data, "num_args", num_args, "dim", dim)

  /** The `Convolution` operator.
   *
   * @param data An input.
   * @param weight An input.
   * @param bias An input.
   * @param kernel
   * @param stride Default: `[]`.
   * @param dilate Default: `[]`.
   * @param pad Default: `[]`.
   * @param num_filter
   * @param num_group Default: `1`.
   * @param workspace Default: `1024`.
   * @param no_bias Default: `0`.
   * @param cudnn_tune One of None, `fastest`, `limited_workspace`, `off`. Default: `None`.
   * @param cudnn_off Default: `0`.
   * @param layout One of None, `NCDHW`, `NCHW`, `NCW`, `NDHWC`, `NHWC`. Default: `None`.
   */
  def Convolution(data: Option[Symbol] = None, weight: Option[Symbol] = None, bias: Option[Symbol] = None, kernel: Shape, stride: Option[Shape] = None, dilate: Option[Shape] = None, pad: Option[Shape] = None, num_filter: Int, num_group: Option[Int] = None, workspace: Option[Long] = None, no_bias: Option[Boolean] = None, cudnn_tune: Option[String] = None, cudnn_off: Option[Boolean] = None, layout: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Convolution", name, attr, "data", data, "weight", weight, "bias", bias, "kernel", kernel, "stride", stride, "dilate", dilate, "pad", pad, "num_filter", num_filter, "num_group", num_group, "workspace", workspace, "no_bias", no_bias, "cudnn_tune", cudnn_tune, "cudnn_off", cudnn_off, "layout", layout)

  /** The `Convolution_v1` operator.
   *
   * @param data An input.
   * @param weight An input.
   * @param bias An input.
   * @param kernel
   * @param stride Default: `[]`.
   * @param dilate Default: `[]`.
   * @param pad Default: `[]`.
   * @param num_filter
   * @param num_group Default: `1`.
   * @param workspace Default: `1024`.
   * @param no_bias Default: `0`.
   * @param cudnn_tune One of None, `fastest`, `limited_workspace`, `off`. Default: `None`.
   * @param cudnn_off Default: `0`.
   * @param layout One of None, `NCDHW`, `NCHW`, `NDHWC`, `NHWC`. Default: `None`.
   */
  def Convolution_v1(data: Option[Symbol] = None, weight: Option[Symbol] = None, bias: Option[Symbol] = None, kernel: Shape, stride: Option[Shape] = None, dilate: Option[Shape] = None, pad: Option[Shape] = None, num_filter: Int, num_group: Option[Int] = None, workspace: Option[Long] = None, no_bias: Option[Boolean] = None, cudnn_tune: Option[String] = None, cudnn_off: Option[Boolean] = None, layout: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Convolution_v1", name, attr, "data", data, "weight", weight, "bias", bias, "kernel", kernel, "stride", stride, "dilate", dilate, "pad", pad, "num_filter", num_filter, "num_group", num_group, "workspace", workspace, "no_bias", no_bias, "cudnn_tune", cudnn_tune, "cudnn_off", cudnn_off, "layout", layout)

  /** The `Correlation` operator.
   *
   * @param data1 An input.
   * @param data2 An input.
   * @param kernel_size Default: `1`.
   * @param max_displacement Default: `1`.
   * @param stride1 Default: `1`.
   * @param stride2 Default: `1`.
   * @param pad_size Default: `0`.
   * @param is_multiply Default: `1`.
   */
  def Correlation(data1: Option[Symbol] = None, data2: Option[Symbol] = None, kernel_size: Option[Int] = None, max_displacement: Option[Int] = None, stride1: Option[Int] = None, stride2: Option[Int] = None, pad_size: Option[Int] = None, is_multiply: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Correlation", name, attr, "data1", data1, "data2", data2, "kernel_size", kernel_size, "max_displacement", max_displacement, "stride1", stride1, "stride2", stride2, "pad_size", pad_size, "is_multiply", is_multiply)

  /** The `Crop` operator.
   *
   * @param data The inputs.
   * @param num_args
   * @param offset Default: `[0,0]`.
   * @param h_w Default: `[0,0]`.
   * @param center_crop Default: `0`.
   */
  def Crop(data: Array[Symbol], num_args: Int, offset: Option[Shape] = None, h_w: Option[Shape] = None, center_crop: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Crop", name, attr, "data", data, "num_args", num_args, "offset", offset, "h_w", h_w, "center_crop", center_crop)

  /** The `Deconvolution` operator.
   *
   * @param data An input.
   * @param weight An input.
   * @param bias An input.
   * @param kernel
   * @param stride Default: `[]`.
   * @param dilate Default: `[]`.
   * @param pad Default: `[]`.
   * @param adj Default: `[]`.
   * @param target_shape Default: `[]`.
   * @param num_filter
   * @param num_group Default: `1`.
   * @param workspace Default: `512`.
   * @param no_bias Default: `1`.
   * @param cudnn_tune One of None, `fastest`, `limited_workspace`, `off`. Default: `None`.
   * @param cudnn_off Default: `0`.
   * @param layout One of None, `NCDHW`, `NCHW`, `NCW`, `NDHWC`, `NHWC`. Default: `None`.
   */
  def Deconvolution(data: Option[Symbol] = None, weight: Option[Symbol] = None, bias: Option[Symbol] = None, kernel: Shape, stride: Option[Shape] = None, dilate: Option[Shape] = None, pad: Option[Shape] = None, adj: Option[Shape] = None, target_shape: Option[Shape] = None, num_filter: Int, num_group: Option[Int] = None, workspace: Option[Long] = None, no_bias: Option[Boolean] = None, cudnn_tune: Option[String] = None, cudnn_off: Option[Boolean] = None, layout: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Deconvolution", name, attr, "data", data, "weight", weight, "bias", bias, "kernel", kernel, "stride", stride, "dilate", dilate, "pad", pad, "adj", adj, "target_shape", target_shape, "num_filter", num_filter, "num_group", num_group, "workspace", workspace, "no_bias", no_bias, "cudnn_tune", cudnn_tune, "cudnn_off", cudnn_off, "layout", layout)

  /** The `Dropout` operator.
   *
   * @param data An input.
   * @param p Default: `0.5`.
   * @param mode One of `always`, `training`. Default: `training`.
   * @param axes Default: `[]`.
   * @param cudnn_off Default: `0`.
   */
  def Dropout(data: Option[Symbol] = None, p: Option[Float] = None, mode: Option[String] = None, axes: Option[Shape] = None, cudnn_off: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Dropout", name, attr, "data", data, "p", p, "mode", mode, "axes", axes, "cudnn_off", cudnn_off)

  /** The `ElementWiseSum` operator.
   *
   * @param args The inputs.
   */
  def ElementWiseSum(args: Array[Symbol], name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ElementWiseSum", name, attr, "args", args)

  /** The `Embedding` operator.
   *
   * @param data An input.
   * @param weight An input.
   * @param input_dim
   * @param output_dim
   * @param dtype One of `bfloat16`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`. Default: `float32`.
   * @param sparse_grad Default: `0`.
   */
  def Embedding(data: Option[Symbol] = None, weight: Option[Symbol] = None, input_dim: Int, output_dim: Int, dtype: Option[String] = None, sparse_grad: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Embedding", name, attr, "data", data, "weight", weight, "input_dim", input_dim, "output_dim", output_dim, "dtype", dtype, "sparse_grad", sparse_grad)

  /** The `Flatten` operator.
   *
   * @param data An input.
   */
  def Flatten(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Flatten", name, attr, "data", data)

  /** The `FullyConnected` operator.
   *
   * @param data An input.
   * @param weight An input.
   * @param bias An input.
   * @param num_hidden
   * @param no_bias Default: `0`.
   * @param flatten Default: `1`.
   */
  def FullyConnected(data: Option[Symbol] = None, weight: Option[Symbol] = None, bias: Option[Symbol] = None, num_hidden: Int, no_bias: Option[Boolean] = None, flatten: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("FullyConnected", name, attr, "data", data, "weight", weight, "bias", bias, "num_hidden", num_hidden, "no_bias", no_bias, "flatten", flatten)

  /** The `GridGenerator` operator.
   *
   * @param data An input.
   * @param transform_type One of `affine`, `warp`.
   * @param target_shape Default: `[0,0]`.
   */
  def GridGenerator(data: Option[Symbol] = None, transform_type: String, target_shape: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("GridGenerator", name, attr, "data", data, "transform_type", transform_type, "target_shape", target_shape)

  /** The `GroupNorm` operator.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param num_groups Default: `1`.
   * @param eps Default: `9.99999975e-06`.
   * @param output_mean_var Default: `0`.
   */
  def GroupNorm(data: Option[Symbol] = None, gamma: Option[Symbol] = None, beta: Option[Symbol] = None, num_groups: Option[Int] = None, eps: Option[Float] = None, output_mean_var: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("GroupNorm", name, attr, "data", data, "gamma", gamma, "beta", beta, "num_groups", num_groups, "eps", eps, "output_mean_var", output_mean_var)

  /** The `IdentityAttachKLSparseReg` operator.
   *
   * @param data An input.
   * @param sparseness_target Default: `0.100000001`.
   * @param penalty Default: `0.00100000005`.
   * @param momentum Default: `0.899999976`.
   */
  def IdentityAttachKLSparseReg(data: Option[Symbol] = None, sparseness_target: Option[Float] = None, penalty: Option[Float] = None, momentum: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("IdentityAttachKLSparseReg", name, attr, "data", data, "sparseness_target", sparseness_target, "penalty", penalty, "momentum", momentum)

  /** The `InstanceNorm` operator.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param eps Default: `0.00100000005`.
   */
  def InstanceNorm(data: Option[Symbol] = None, gamma: Option[Symbol] = None, beta: Option[Symbol] = None, eps: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("InstanceNorm", name, attr, "data", data, "gamma", gamma, "beta", beta, "eps", eps)

  /** The `L2Normalization` operator.
   *
   * @param data An input.
   * @param eps Default: `1.00000001e-10`.
   * @param mode One of `channel`, `instance`, `spatial`. Default: `instance`.
   */
  def L2Normalization(data: Option[Symbol] = None, eps: Option[Float] = None, mode: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("L2Normalization", name, attr, "data", data, "eps", eps, "mode", mode)

  /** The `LRN` operator.
   *
   * @param data An input.
   * @param alpha Default: `9.99999975e-05`.
   * @param beta Default: `0.75`.
   * @param knorm Default: `2`.
   * @param nsize
   */
  def LRN(data: Option[Symbol] = None, alpha: Option[Float] = None, beta: Option[Float] = None, knorm: Option[Float] = None, nsize: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("LRN", name, attr, "data", data, "alpha", alpha, "beta", beta, "knorm", knorm, "nsize", nsize)

  /** The `LayerNorm` operator.
   *
   * @param data An input.
   * @param gamma An input.
   * @param beta An input.
   * @param axis Default: `-1`.
   * @param eps Default: `9.99999975e-06`.
   * @param output_mean_var Default: `0`.
   */
  def LayerNorm(data: Option[Symbol] = None, gamma: Option[Symbol] = None, beta: Option[Symbol] = None, axis: Option[Int] = None, eps: Option[Float] = None, output_mean_var: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("LayerNorm", name, attr, "data", data, "gamma", gamma, "beta", beta, "axis", axis, "eps", eps, "output_mean_var", output_mean_var)

  /** The `LeakyReLU` operator.
   *
   * @param data An input.
   * @param gamma An input.
   * @param act_type One of `elu`, `gelu`, `leaky`, `prelu`, `rrelu`, `selu`. Default: `leaky`.
   * @param slope Default: `0.25`.
   * @param lower_bound Default: `0.125`.
   * @param upper_bound Default: `0.333999991`.
   */
  def LeakyReLU(data: Option[Symbol] = None, gamma: Option[Symbol] = None, act_type: Option[String] = None, slope: Option[Float] = None, lower_bound: Option[Float] = None, upper_bound: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("LeakyReLU", name, attr, "data", data, "gamma", gamma, "act_type", act_type, "slope", slope, "lower_bound", lower_bound, "upper_bound", upper_bound)

  /** The `LinearRegressionOutput` operator.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Default: `1`.
   */
  def LinearRegressionOutput(data: Option[Symbol] = None, label: Option[Symbol] = None, grad_scale: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("LinearRegressionOutput", name, attr, "data", data, "label", label, "grad_scale", grad_scale)

  /** The `LogisticRegressionOutput` operator.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Default: `1`.
   */
  def LogisticRegressionOutput(data: Option[Symbol] = None, label: Option[Symbol] = None, grad_scale: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("LogisticRegressionOutput", name, attr, "data", data, "label", label, "grad_scale", grad_scale)

  /** The `MAERegressionOutput` operator.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Default: `1`.
   */
  def MAERegressionOutput(data: Option[Symbol] = None, label: Option[Symbol] = None, grad_scale: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("MAERegressionOutput", name, attr, "data", data, "label", label, "grad_scale", grad_scale)

  /** The `MakeLoss` operator.
   *
   * @param data An input.
   * @param grad_scale Default: `1`.
   * @param valid_thresh Default: `0`.
   * @param normalization One of `batch`, `null`, `valid`. Default: `null`.
   */
  def MakeLoss(data: Option[Symbol] = None, grad_scale: Option[Float] = None, valid_thresh: Option[Float] = None, normalization: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("MakeLoss", name, attr, "data", data, "grad_scale", grad_scale, "valid_thresh", valid_thresh, "normalization", normalization)

  /** The `Pad` operator.
   *
   * @param data An input.
   * @param mode One of `constant`, `edge`, `reflect`.
   * @param pad_width
   * @param constant_value Default: `0`.
   */
  def Pad(data: Option[Symbol] = None, mode: String, pad_width: Shape, constant_value: Option[Double] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Pad", name, attr, "data", data, "mode", mode, "pad_width", pad_width, "constant_value", constant_value)

  /** The `Pooling` operator.
   *
   * @param data An input.
   * @param kernel Default: `[]`.
   * @param pool_type One of `avg`, `lp`, `max`, `sum`. Default: `max`.
   * @param global_pool Default: `0`.
   * @param cudnn_off Default: `0`.
   * @param pooling_convention One of `full`, `same`, `valid`. Default: `valid`.
   * @param stride Default: `[]`.
   * @param pad Default: `[]`.
   * @param p_value Default: `None`.
   * @param count_include_pad Default: `None`.
   * @param layout One of None, `NCDHW`, `NCHW`, `NCW`, `NDHWC`, `NHWC`, `NWC`. Default: `None`.
   */
  def Pooling(data: Option[Symbol] = None, kernel: Option[Shape] = None, pool_type: Option[String] = None, global_pool: Option[Boolean] = None, cudnn_off: Option[Boolean] = None, pooling_convention: Option[String] = None, stride: Option[Shape] = None, pad: Option[Shape] = None, p_value: Option[Int] = None, count_include_pad: Option[Boolean] = None, layout: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Pooling", name, attr, "data", data, "kernel", kernel, "pool_type", pool_type, "global_pool", global_pool, "cudnn_off", cudnn_off, "pooling_convention", pooling_convention, "stride", stride, "pad", pad, "p_value", p_value, "count_include_pad", count_include_pad, "layout", layout)

  /** The `Pooling_v1` operator.
   *
   * @param data An input.
   * @param kernel Default: `[]`.
   * @param pool_type One of `avg`, `max`, `sum`. Default: `max`.
   * @param global_pool Default: `0`.
   * @param pooling_convention One of `full`, `valid`. Default: `valid`.
   * @param stride Default: `[]`.
   * @param pad Default: `[]`.
   */
  def Pooling_v1(data: Option[Symbol] = None, kernel: Option[Shape] = None, pool_type: Option[String] = None, global_pool: Option[Boolean] = None, pooling_convention: Option[String] = None, stride: Option[Shape] = None, pad: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Pooling_v1", name, attr, "data", data, "kernel", kernel, "pool_type", pool_type, "global_pool", global_pool, "pooling_convention", pooling_convention, "stride", stride, "pad", pad)

  /** The `RNN` operator.
   *
   * @param data An input.
   * @param parameters An input.
   * @param state An input.
   * @param state_cell An input.
   * @param sequence_length An input.
   * @param state_size
   * @param num_layers
   * @param bidirectional Default: `0`.
   * @param mode One of `gru`, `lstm`, `rnn_relu`, `rnn_tanh`.
   * @param p Default: `0`.
   * @param state_outputs Default: `0`.
   * @param projection_size Default: `None`.
   * @param lstm_state_clip_min Default: `None`.
   * @param lstm_state_clip_max Default: `None`.
   * @param lstm_state_clip_nan Default: `0`.
   * @param use_sequence_length Default: `0`.
   */
  def RNN(data: Option[Symbol] = None, parameters: Option[Symbol] = None, state: Option[Symbol] = None, state_cell: Option[Symbol] = None, sequence_length: Option[Symbol] = None, state_size: Int, num_layers: Int, bidirectional: Option[Boolean] = None, mode: String, p: Option[Float] = None, state_outputs: Option[Boolean] = None, projection_size: Option[Int] = None, lstm_state_clip_min: Option[Double] = None, lstm_state_clip_max: Option[Double] = None, lstm_state_clip_nan: Option[Boolean] = None, use_sequence_length: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("RNN", name, attr, "data", data, "parameters", parameters, "state", state, "state_cell", state_cell, "sequence_length", sequence_length, "state_size", state_size, "num_layers", num_layers, "bidirectional", bidirectional, "mode", mode, "p", p, "state_outputs", state_outputs, "projection_size", projection_size, "lstm_state_clip_min", lstm_state_clip_min, "lstm_state_clip_max", lstm_state_clip_max, "lstm_state_clip_nan", lstm_state_clip_nan, "use_sequence_length", use_sequence_length)

  /** The `ROIPooling` operator.
   *
   * @param data An input.
   * @param rois An input.
   * @param pooled_size
   * @param spatial_scale
   */
  def ROIPooling(data: Option[Symbol] = None, rois: Option[Symbol] = None, pooled_size: Shape, spatial_scale: Float, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ROIPooling", name, attr, "data", data, "rois", rois, "pooled_size", pooled_size, "spatial_scale", spatial_scale)

  /** The `Reshape` operator.
   *
   * @param data An input.
   * @param shape Default: `[]`.
   * @param reverse Default: `0`.
   * @param target_shape Default: `[]`.
   * @param keep_highest Default: `0`.
   */
  def Reshape(data: Option[Symbol] = None, shape: Option[Shape] = None, reverse: Option[Boolean] = None, target_shape: Option[Shape] = None, keep_highest: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Reshape", name, attr, "data", data, "shape", shape, "reverse", reverse, "target_shape", target_shape, "keep_highest", keep_highest)

  /** The `SVMOutput` operator.
   *
   * @param data An input.
   * @param label An input.
   * @param margin Default: `1`.
   * @param regularization_coefficient Default: `1`.
   * @param use_linear Default: `0`.
   */
  def SVMOutput(data: Option[Symbol] = None, label: Option[Symbol] = None, margin: Option[Float] = None, regularization_coefficient: Option[Float] = None, use_linear: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SVMOutput", name, attr, "data", data, "label", label, "margin", margin, "regularization_coefficient", regularization_coefficient, "use_linear", use_linear)

  /** The `SequenceLast` operator.
   *
   * @param data An input.
   * @param sequence_length An input.
   * @param use_sequence_length Default: `0`.
   * @param axis Default: `0`.
   */
  def SequenceLast(data: Option[Symbol] = None, sequence_length: Option[Symbol] = None, use_sequence_length: Option[Boolean] = None, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SequenceLast", name, attr, "data", data, "sequence_length", sequence_length, "use_sequence_length", use_sequence_length, "axis", axis)

  /** The `SequenceMask` operator.
   *
   * @param data An input.
   * @param sequence_length An input.
   * @param use_sequence_length Default: `0`.
   * @param value Default: `0`.
   * @param axis Default: `0`.
   */
  def SequenceMask(data: Option[Symbol] = None, sequence_length: Option[Symbol] = None, use_sequence_length: Option[Boolean] = None, value: Option[Float] = None, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SequenceMask", name, attr, "data", data, "sequence_length", sequence_length, "use_sequence_length", use_sequence_length, "value", value, "axis", axis)

  /** The `SequenceReverse` operator.
   *
   * @param data An input.
   * @param sequence_length An input.
   * @param use_sequence_length Default: `0`.
   * @param axis Default: `0`.
   */
  def SequenceReverse(data: Option[Symbol] = None, sequence_length: Option[Symbol] = None, use_sequence_length: Option[Boolean] = None, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SequenceReverse", name, attr, "data", data, "sequence_length", sequence_length, "use_sequence_length", use_sequence_length, "axis", axis)

  /** The `SliceChannel` operator.
   *
   * @param data An input.
   * @param num_outputs
   * @param axis Default: `1`.
   * @param squeeze_axis Default: `0`.
   */
  def SliceChannel(data: Option[Symbol] = None, num_outputs: Int, axis: Option[Int] = None, squeeze_axis: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SliceChannel", name, attr, "data", data, "num_outputs", num_outputs, "axis", axis, "squeeze_axis", squeeze_axis)

  /** The `Softmax` operator.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Default: `1`.
   * @param ignore_label Default: `-1`.
   * @param multi_output Default: `0`.
   * @param use_ignore Default: `0`.
   * @param preserve_shape Default: `0`.
   * @param normalization One of `batch`, `null`, `valid`. Default: `null`.
   * @param out_grad Default: `0`.
   * @param smooth_alpha Default: `0`.
   */
  def Softmax(data: Option[Symbol] = None, label: Option[Symbol] = None, grad_scale: Option[Float] = None, ignore_label: Option[Float] = None, multi_output: Option[Boolean] = None, use_ignore: Option[Boolean] = None, preserve_shape: Option[Boolean] = None, normalization: Option[String] = None, out_grad: Option[Boolean] = None, smooth_alpha: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("Softmax", name, attr, "data", data, "label", label, "grad_scale", grad_scale, "ignore_label", ignore_label, "multi_output", multi_output, "use_ignore", use_ignore, "preserve_shape", preserve_shape, "normalization", normalization, "out_grad", out_grad, "smooth_alpha", smooth_alpha)

  /** The `SoftmaxActivation` operator.
   *
   * @param data An input.
   * @param mode One of `channel`, `instance`. Default: `instance`.
   */
  def SoftmaxActivation(data: Option[Symbol] = None, mode: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SoftmaxActivation", name, attr, "data", data, "mode", mode)

  /** The `SoftmaxOutput` operator.
   *
   * @param data An input.
   * @param label An input.
   * @param grad_scale Default: `1`.
   * @param ignore_label Default: `-1`.
   * @param multi_output Default: `0`.
   * @param use_ignore Default: `0`.
   * @param preserve_shape Default: `0`.
   * @param normalization One of `batch`, `null`, `valid`. Default: `null`.
   * @param out_grad Default: `0`.
   * @param smooth_alpha Default: `0`.
   */
  def SoftmaxOutput(data: Option[Symbol] = None, label: Option[Symbol] = None, grad_scale: Option[Float] = None, ignore_label: Option[Float] = None, multi_output: Option[Boolean] = None, use_ignore: Option[Boolean] = None, preserve_shape: Option[Boolean] = None, normalization: Option[String] = None, out_grad: Option[Boolean] = None, smooth_alpha: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SoftmaxOutput", name, attr, "data", data, "label", label, "grad_scale", grad_scale, "ignore_label", ignore_label, "multi_output", multi_output, "use_ignore", use_ignore, "preserve_shape", preserve_shape, "normalization", normalization, "out_grad", out_grad, "smooth_alpha", smooth_alpha)

  /** The `SpatialTransformer` operator.
   *
   * @param data An input.
   * @param loc An input.
   * @param target_shape Default: `[0,0]`.
   * @param transform_type One of `affine`.
   * @param sampler_type One of `bilinear`.
   * @param cudnn_off Default: `None`.
   */
  def SpatialTransformer(data: Option[Symbol] = None, loc: Option[Symbol] = None, target_shape: Option[Shape] = None, transform_type: String, sampler_type: String, cudnn_off: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SpatialTransformer", name, attr, "data", data, "loc", loc, "target_shape", target_shape, "transform_type", transform_type, "sampler_type", sampler_type, "cudnn_off", cudnn_off)

  /** The `SwapAxis` operator.
   *
   * @param data An input.
   * @param dim1 Default: `0`.
   * @param dim2 Default: `0`.
   */
  def SwapAxis(data: Option[Symbol] = None, dim1: Option[Int] = None, dim2: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("SwapAxis", name, attr, "data", data, "dim1", dim1, "dim2", dim2)

  /** The `UpSampling` operator.
   *
   * @param data The inputs.
   * @param scale
   * @param num_filter Default: `0`.
   * @param sample_type One of `bilinear`, `nearest`.
   * @param multi_input_mode One of `concat`, `sum`. Default: `concat`.
   * @param num_args
   * @param workspace Default: `512`.
   */
  def UpSampling(data: Array[Symbol], scale: Int, num_filter: Option[Int] = None, sample_type: String, multi_input_mode: Option[String] = None, num_args: Int, workspace: Option[Long] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("UpSampling", name, attr, "data", data, "scale", scale, "num_filter", num_filter, "sample_type", sample_type, "multi_input_mode", multi_input_mode, "num_args", num_args, "workspace", workspace)

  /** The `abs` operator.
   *
   * @param data An input.
   */
  def abs(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("abs", name, attr, "data", data)

  /** The `adam_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mean An input.
   * @param vari An input.
   * @param lr
   * @param beta1 Default: `0.899999976`.
   * @param beta2 Default: `0.999000013`.
   * @param epsilon Default: `9.99999994e-09`.
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param lazy_update Default: `1`.
   */
  def adam_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mean: Option[Symbol] = None, vari: Option[Symbol] = None, lr: Float, beta1: Option[Float] = None, beta2: Option[Float] = None, epsilon: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, lazy_update: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("adam_update", name, attr, "weight", weight, "grad", grad, "mean", mean, "var", vari, "lr", lr, "beta1", beta1, "beta2", beta2, "epsilon", epsilon, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "lazy_update", lazy_update)

  /** The `add_n` operator.
   *
   * @param args The inputs.
   */
  def add_n(args: Array[Symbol], name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("add_n", name, attr, "args", args)

  /** The `all_finite` operator.
   *
   * @param data An input.
   * @param init_output Default: `1`.
   */
  def all_finite(data: Option[Symbol] = None, init_output: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("all_finite", name, attr, "data", data, "init_output", init_output)

  /** The `amp_cast` operator.
   *
   * @param data An input.
   * @param dtype One of `bfloat16`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`.
   */
  def amp_cast(data: Option[Symbol] = None, dtype: String, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("amp_cast", name, attr, "data", data, "dtype", dtype)

  /** The `amp_multicast` operator.
   *
   * @param data The inputs.
   * @param num_outputs
   * @param cast_narrow Default: `0`.
   */
  def amp_multicast(data: Array[Symbol], num_outputs: Int, cast_narrow: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("amp_multicast", name, attr, "data", data, "num_outputs", num_outputs, "cast_narrow", cast_narrow)

  /** The `arccos` operator.
   *
   * @param data An input.
   */
  def arccos(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arccos", name, attr, "data", data)

  /** The `arccosh` operator.
   *
   * @param data An input.
   */
  def arccosh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arccosh", name, attr, "data", data)

  /** The `arcsin` operator.
   *
   * @param data An input.
   */
  def arcsin(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arcsin", name, attr, "data", data)

  /** The `arcsinh` operator.
   *
   * @param data An input.
   */
  def arcsinh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arcsinh", name, attr, "data", data)

  /** The `arctan` operator.
   *
   * @param data An input.
   */
  def arctan(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arctan", name, attr, "data", data)

  /** The `arctanh` operator.
   *
   * @param data An input.
   */
  def arctanh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("arctanh", name, attr, "data", data)

  /** The `argmax` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   */
  def argmax(data: Option[Symbol] = None, axis: Option[Int] = None, keepdims: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("argmax", name, attr, "data", data, "axis", axis, "keepdims", keepdims)

  /** The `argmax_channel` operator.
   *
   * @param data An input.
   */
  def argmax_channel(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("argmax_channel", name, attr, "data", data)

  /** The `argmin` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   */
  def argmin(data: Option[Symbol] = None, axis: Option[Int] = None, keepdims: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("argmin", name, attr, "data", data, "axis", axis, "keepdims", keepdims)

  /** The `argsort` operator.
   *
   * @param data An input.
   * @param axis Default: `-1`.
   * @param is_ascend Default: `1`.
   * @param dtype One of `float16`, `float32`, `float64`, `int32`, `int64`, `uint8`. Default: `float32`.
   */
  def argsort(data: Option[Symbol] = None, axis: Option[Int] = None, is_ascend: Option[Boolean] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("argsort", name, attr, "data", data, "axis", axis, "is_ascend", is_ascend, "dtype", dtype)

  /** The `batch_dot` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   * @param transpose_a Default: `0`.
   * @param transpose_b Default: `0`.
   * @param forward_stype One of None, `csr`, `default`, `row_sparse`. Default: `None`.
   */
  def batch_dot(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, transpose_a: Option[Boolean] = None, transpose_b: Option[Boolean] = None, forward_stype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("batch_dot", name, attr, "lhs", lhs, "rhs", rhs, "transpose_a", transpose_a, "transpose_b", transpose_b, "forward_stype", forward_stype)

  /** The `batch_take` operator.
   *
   * @param a An input.
   * @param indices An input.
   */
  def batch_take(a: Option[Symbol] = None, indices: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("batch_take", name, attr, "a", a, "indices", indices)

  /** The `broadcast_add` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_add(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_add", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_axes` operator.
   *
   * @param data An input.
   * @param axis Default: `[]`.
   * @param size Default: `[]`.
   */
  def broadcast_axes(data: Option[Symbol] = None, axis: Option[Shape] = None, size: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_axes", name, attr, "data", data, "axis", axis, "size", size)

  /** The `broadcast_axis` operator.
   *
   * @param data An input.
   * @param axis Default: `[]`.
   * @param size Default: `[]`.
   */
  def broadcast_axis(data: Option[Symbol] = None, axis: Option[Shape] = None, size: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_axis", name, attr, "data", data, "axis", axis, "size", size)

  /** The `broadcast_div` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_div(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_div", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_equal` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_equal(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_equal", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_greater` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_greater(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_greater", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_greater_equal` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_greater_equal(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_greater_equal", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_hypot` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_hypot(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_hypot", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_lesser` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_lesser(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_lesser", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_lesser_equal` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_lesser_equal(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_lesser_equal", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_like` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   * @param lhs_axes Default: `None`.
   * @param rhs_axes Default: `None`.
   */
  def broadcast_like(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, lhs_axes: Option[Shape] = None, rhs_axes: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_like", name, attr, "lhs", lhs, "rhs", rhs, "lhs_axes", lhs_axes, "rhs_axes", rhs_axes)

  /** The `broadcast_logical_and` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_and(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_logical_and", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_logical_or` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_or(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_logical_or", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_logical_xor` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_logical_xor(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_logical_xor", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_maximum` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_maximum(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_maximum", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_minimum` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_minimum(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_minimum", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_minus` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_minus(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_minus", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_mod` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_mod(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_mod", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_mul` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_mul(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_mul", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_not_equal` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_not_equal(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_not_equal", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_plus` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_plus(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_plus", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_power` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_power(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_power", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_sub` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def broadcast_sub(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_sub", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `broadcast_to` operator.
   *
   * @param data An input.
   * @param shape Default: `[]`.
   */
  def broadcast_to(data: Option[Symbol] = None, shape: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("broadcast_to", name, attr, "data", data, "shape", shape)

  /** The `cast` operator.
   *
   * @param data An input.
   * @param dtype One of `bfloat16`, `bool`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`.
   */
  def cast(data: Option[Symbol] = None, dtype: String, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cast", name, attr, "data", data, "dtype", dtype)

  /** The `cast_storage` operator.
   *
   * @param data An input.
   * @param stype One of `csr`, `default`, `row_sparse`.
   */
  def cast_storage(data: Option[Symbol] = None, stype: String, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cast_storage", name, attr, "data", data, "stype", stype)

  /** The `cbrt` operator.
   *
   * @param data An input.
   */
  def cbrt(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cbrt", name, attr, "data", data)

  /** The `ceil` operator.
   *
   * @param data An input.
   */
  def ceil(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ceil", name, attr, "data", data)

  /** The `choose_element_0index` operator.
   *
   * @param data An input.
   * @param index An input.
   * @param axis Default: `-1`.
   * @param keepdims Default: `0`.
   * @param mode One of `clip`, `wrap`. Default: `clip`.
   */
  def choose_element_0index(data: Option[Symbol] = None, index: Option[Symbol] = None, axis: Option[Int] = None, keepdims: Option[Boolean] = None, mode: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("choose_element_0index", name, attr, "data", data, "index", index, "axis", axis, "keepdims", keepdims, "mode", mode)

  /** The `clip` operator.
   *
   * @param data An input.
   * @param a_min
   * @param a_max
   */
  def clip(data: Option[Symbol] = None, a_min: Float, a_max: Float, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("clip", name, attr, "data", data, "a_min", a_min, "a_max", a_max)

  /** The `col2im` operator.
   *
   * @param data An input.
   * @param output_size
   * @param kernel
   * @param stride Default: `[]`.
   * @param dilate Default: `[]`.
   * @param pad Default: `[]`.
   */
  def col2im(data: Option[Symbol] = None, output_size: Shape, kernel: Shape, stride: Option[Shape] = None, dilate: Option[Shape] = None, pad: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("col2im", name, attr, "data", data, "output_size", output_size, "kernel", kernel, "stride", stride, "dilate", dilate, "pad", pad)

  /** The `concat` operator.
   *
   * @param data The inputs.
   * @param num_args
   * @param dim Default: `1`.
   */
  def concat(data: Array[Symbol], num_args: Int, dim: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("concat", name, attr, "data", data, "num_args", num_args, "dim", dim)

  /** The `cos` operator.
   *
   * @param data An input.
   */
  def cos(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cos", name, attr, "data", data)

  /** The `cosh` operator.
   *
   * @param data An input.
   */
  def cosh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cosh", name, attr, "data", data)

  /** The `crop` operator.
   *
   * @param data An input.
   * @param begin
   * @param end
   * @param step Default: `[]`.
   */
  def crop(data: Option[Symbol] = None, begin: Shape, end: Shape, step: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("crop", name, attr, "data", data, "begin", begin, "end", end, "step", step)

  /** The `ctc_loss` operator.
   *
   * @param data An input.
   * @param label An input.
   * @param data_lengths An input.
   * @param label_lengths An input.
   * @param use_data_lengths Default: `0`.
   * @param use_label_lengths Default: `0`.
   * @param blank_label One of `first`, `last`. Default: `first`.
   */
  def ctc_loss(data: Option[Symbol] = None, label: Option[Symbol] = None, data_lengths: Option[Symbol] = None, label_lengths: Option[Symbol] = None, use_data_lengths: Option[Boolean] = None, use_label_lengths: Option[Boolean] = None, blank_label: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ctc_loss", name, attr, "data", data, "label", label, "data_lengths", data_lengths, "label_lengths", label_lengths, "use_data_lengths", use_data_lengths, "use_label_lengths", use_label_lengths, "blank_label", blank_label)

  /** The `cumsum` operator.
   *
   * @param a An input.
   * @param axis Default: `None`.
   * @param dtype One of None, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`. Default: `None`.
   */
  def cumsum(a: Option[Symbol] = None, axis: Option[Int] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("cumsum", name, attr, "a", a, "axis", axis, "dtype", dtype)

  /** The `degrees` operator.
   *
   * @param data An input.
   */
  def degrees(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("degrees", name, attr, "data", data)

  /** The `depth_to_space` operator.
   *
   * @param data An input.
   * @param block_size
   */
  def depth_to_space(data: Option[Symbol] = None, block_size: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("depth_to_space", name, attr, "data", data, "block_size", block_size)

  /** The `diag` operator.
   *
   * @param data An input.
   * @param k Default: `0`.
   * @param axis1 Default: `0`.
   * @param axis2 Default: `1`.
   */
  def diag(data: Option[Symbol] = None, k: Option[Int] = None, axis1: Option[Int] = None, axis2: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("diag", name, attr, "data", data, "k", k, "axis1", axis1, "axis2", axis2)

  /** The `dot` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   * @param transpose_a Default: `0`.
   * @param transpose_b Default: `0`.
   * @param forward_stype One of None, `csr`, `default`, `row_sparse`. Default: `None`.
   */
  def dot(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, transpose_a: Option[Boolean] = None, transpose_b: Option[Boolean] = None, forward_stype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("dot", name, attr, "lhs", lhs, "rhs", rhs, "transpose_a", transpose_a, "transpose_b", transpose_b, "forward_stype", forward_stype)

  /** The `elemwise_add` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_add(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("elemwise_add", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `elemwise_div` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_div(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("elemwise_div", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `elemwise_mul` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_mul(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("elemwise_mul", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `elemwise_sub` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   */
  def elemwise_sub(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("elemwise_sub", name, attr, "lhs", lhs, "rhs", rhs)

  /** The `erf` operator.
   *
   * @param data An input.
   */
  def erf(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("erf", name, attr, "data", data)

  /** The `erfinv` operator.
   *
   * @param data An input.
   */
  def erfinv(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("erfinv", name, attr, "data", data)

  /** The `exp` operator.
   *
   * @param data An input.
   */
  def exp(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("exp", name, attr, "data", data)

  /** The `expand_dims` operator.
   *
   * @param data An input.
   * @param axis
   */
  def expand_dims(data: Option[Symbol] = None, axis: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("expand_dims", name, attr, "data", data, "axis", axis)

  /** The `expm1` operator.
   *
   * @param data An input.
   */
  def expm1(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("expm1", name, attr, "data", data)

  /** The `fill_element_0index` operator.
   *
   * @param lhs An input.
   * @param mhs An input.
   * @param rhs An input.
   */
  def fill_element_0index(lhs: Option[Symbol] = None, mhs: Option[Symbol] = None, rhs: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("fill_element_0index", name, attr, "lhs", lhs, "mhs", mhs, "rhs", rhs)

  /** The `fix` operator.
   *
   * @param data An input.
   */
  def fix(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("fix", name, attr, "data", data)

  /** The `flatten` operator.
   *
   * @param data An input.
   */
  def flatten(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("flatten", name, attr, "data", data)

  /** The `flip` operator.
   *
   * @param data An input.
   * @param axis
   */
  def flip(data: Option[Symbol] = None, axis: Shape, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("flip", name, attr, "data", data, "axis", axis)

  /** The `floor` operator.
   *
   * @param data An input.
   */
  def floor(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("floor", name, attr, "data", data)

  /** The `ftml_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param d An input.
   * @param v An input.
   * @param z An input.
   * @param lr
   * @param beta1 Default: `0.600000024`.
   * @param beta2 Default: `0.999000013`.
   * @param epsilon Default: `9.9999999392252903e-09`.
   * @param t
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_grad Default: `-1`.
   */
  def ftml_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, d: Option[Symbol] = None, v: Option[Symbol] = None, z: Option[Symbol] = None, lr: Float, beta1: Option[Float] = None, beta2: Option[Float] = None, epsilon: Option[Double] = None, t: Int, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_grad: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ftml_update", name, attr, "weight", weight, "grad", grad, "d", d, "v", v, "z", z, "lr", lr, "beta1", beta1, "beta2", beta2, "epsilon", epsilon, "t", t, "wd", wd, "rescale_grad", rescale_grad, "clip_grad", clip_grad)

  /** The `ftrl_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param z An input.
   * @param n An input.
   * @param lr
   * @param lamda1 Default: `0.00999999978`.
   * @param beta Default: `1`.
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   */
  def ftrl_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, z: Option[Symbol] = None, n: Option[Symbol] = None, lr: Float, lamda1: Option[Float] = None, beta: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ftrl_update", name, attr, "weight", weight, "grad", grad, "z", z, "n", n, "lr", lr, "lamda1", lamda1, "beta", beta, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** The `gamma` operator.
   *
   * @param data An input.
   */
  def gamma(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("gamma", name, attr, "data", data)

  /** The `gammaln` operator.
   *
   * @param data An input.
   */
  def gammaln(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("gammaln", name, attr, "data", data)

  /** The `gather_nd` operator.
   *
   * @param data An input.
   * @param indices An input.
   */
  def gather_nd(data: Option[Symbol] = None, indices: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("gather_nd", name, attr, "data", data, "indices", indices)

  /** The `hard_sigmoid` operator.
   *
   * @param data An input.
   * @param alpha Default: `0.200000003`.
   * @param beta Default: `0.5`.
   */
  def hard_sigmoid(data: Option[Symbol] = None, alpha: Option[Float] = None, beta: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("hard_sigmoid", name, attr, "data", data, "alpha", alpha, "beta", beta)

  /** The `identity` operator.
   *
   * @param data An input.
   */
  def identity(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("identity", name, attr, "data", data)

  /** The `im2col` operator.
   *
   * @param data An input.
   * @param kernel
   * @param stride Default: `[]`.
   * @param dilate Default: `[]`.
   * @param pad Default: `[]`.
   */
  def im2col(data: Option[Symbol] = None, kernel: Shape, stride: Option[Shape] = None, dilate: Option[Shape] = None, pad: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("im2col", name, attr, "data", data, "kernel", kernel, "stride", stride, "dilate", dilate, "pad", pad)

  /** The `khatri_rao` operator.
   *
   * @param args The inputs.
   */
  def khatri_rao(args: Array[Symbol], name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("khatri_rao", name, attr, "args", args)

  /** The `lamb_update_phase1` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mean An input.
   * @param vari An input.
   * @param beta1 Default: `0.899999976`.
   * @param beta2 Default: `0.999000013`.
   * @param epsilon Default: `9.99999997e-07`.
   * @param t
   * @param bias_correction Default: `1`.
   * @param wd
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   */
  def lamb_update_phase1(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mean: Option[Symbol] = None, vari: Option[Symbol] = None, beta1: Option[Float] = None, beta2: Option[Float] = None, epsilon: Option[Float] = None, t: Int, bias_correction: Option[Boolean] = None, wd: Float, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("lamb_update_phase1", name, attr, "weight", weight, "grad", grad, "mean", mean, "var", vari, "beta1", beta1, "beta2", beta2, "epsilon", epsilon, "t", t, "bias_correction", bias_correction, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** The `lamb_update_phase2` operator.
   *
   * @param weight An input.
   * @param g An input.
   * @param r1 An input.
   * @param r2 An input.
   * @param lr
   * @param lower_bound Default: `-1`.
   * @param upper_bound Default: `-1`.
   */
  def lamb_update_phase2(weight: Option[Symbol] = None, g: Option[Symbol] = None, r1: Option[Symbol] = None, r2: Option[Symbol] = None, lr: Float, lower_bound: Option[Float] = None, upper_bound: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("lamb_update_phase2", name, attr, "weight", weight, "g", g, "r1", r1, "r2", r2, "lr", lr, "lower_bound", lower_bound, "upper_bound", upper_bound)

  /** The `linalg_det` operator.
   *
   * @param A An input.
   */
  def linalg_det(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_det", name, attr, "A", A)

  /** The `linalg_extractdiag` operator.
   *
   * @param A An input.
   * @param offset Default: `0`.
   */
  def linalg_extractdiag(A: Option[Symbol] = None, offset: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_extractdiag", name, attr, "A", A, "offset", offset)

  /** The `linalg_extracttrian` operator.
   *
   * @param A An input.
   * @param offset Default: `0`.
   * @param lower Default: `1`.
   */
  def linalg_extracttrian(A: Option[Symbol] = None, offset: Option[Int] = None, lower: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_extracttrian", name, attr, "A", A, "offset", offset, "lower", lower)

  /** The `linalg_gelqf` operator.
   *
   * @param A An input.
   */
  def linalg_gelqf(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_gelqf", name, attr, "A", A)

  /** The `linalg_gemm` operator.
   *
   * @param A An input.
   * @param B An input.
   * @param C An input.
   * @param transpose_a Default: `0`.
   * @param transpose_b Default: `0`.
   * @param alpha Default: `1`.
   * @param beta Default: `1`.
   * @param axis Default: `-2`.
   */
  def linalg_gemm(A: Option[Symbol] = None, B: Option[Symbol] = None, C: Option[Symbol] = None, transpose_a: Option[Boolean] = None, transpose_b: Option[Boolean] = None, alpha: Option[Double] = None, beta: Option[Double] = None, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_gemm", name, attr, "A", A, "B", B, "C", C, "transpose_a", transpose_a, "transpose_b", transpose_b, "alpha", alpha, "beta", beta, "axis", axis)

  /** The `linalg_gemm2` operator.
   *
   * @param A An input.
   * @param B An input.
   * @param transpose_a Default: `0`.
   * @param transpose_b Default: `0`.
   * @param alpha Default: `1`.
   * @param axis Default: `-2`.
   */
  def linalg_gemm2(A: Option[Symbol] = None, B: Option[Symbol] = None, transpose_a: Option[Boolean] = None, transpose_b: Option[Boolean] = None, alpha: Option[Double] = None, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_gemm2", name, attr, "A", A, "B", B, "transpose_a", transpose_a, "transpose_b", transpose_b, "alpha", alpha, "axis", axis)

  /** The `linalg_inverse` operator.
   *
   * @param A An input.
   */
  def linalg_inverse(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_inverse", name, attr, "A", A)

  /** The `linalg_makediag` operator.
   *
   * @param A An input.
   * @param offset Default: `0`.
   */
  def linalg_makediag(A: Option[Symbol] = None, offset: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_makediag", name, attr, "A", A, "offset", offset)

  /** The `linalg_maketrian` operator.
   *
   * @param A An input.
   * @param offset Default: `0`.
   * @param lower Default: `1`.
   */
  def linalg_maketrian(A: Option[Symbol] = None, offset: Option[Int] = None, lower: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_maketrian", name, attr, "A", A, "offset", offset, "lower", lower)

  /** The `linalg_potrf` operator.
   *
   * @param A An input.
   */
  def linalg_potrf(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_potrf", name, attr, "A", A)

  /** The `linalg_potri` operator.
   *
   * @param A An input.
   */
  def linalg_potri(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_potri", name, attr, "A", A)

  /** The `linalg_slogdet` operator.
   *
   * @param A An input.
   */
  def linalg_slogdet(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_slogdet", name, attr, "A", A)

  /** The `linalg_sumlogdiag` operator.
   *
   * @param A An input.
   */
  def linalg_sumlogdiag(A: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_sumlogdiag", name, attr, "A", A)

  /** The `linalg_syrk` operator.
   *
   * @param A An input.
   * @param transpose Default: `0`.
   * @param alpha Default: `1`.
   */
  def linalg_syrk(A: Option[Symbol] = None, transpose: Option[Boolean] = None, alpha: Option[Double] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_syrk", name, attr, "A", A, "transpose", transpose, "alpha", alpha)

  /** The `linalg_trmm` operator.
   *
   * @param A An input.
   * @param B An input.
   * @param transpose Default: `0`.
   * @param rightside Default: `0`.
   * @param lower Default: `1`.
   * @param alpha Default: `1`.
   */
  def linalg_trmm(A: Option[Symbol] = None, B: Option[Symbol] = None, transpose: Option[Boolean] = None, rightside: Option[Boolean] = None, lower: Option[Boolean] = None, alpha: Option[Double] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_trmm", name, attr, "A", A, "B", B, "transpose", transpose, "rightside", rightside, "lower", lower, "alpha", alpha)

  /** The `linalg_trsm` operator.
   *
   * @param A An input.
   * @param B An input.
   * @param transpose Default: `0`.
   * @param rightside Default: `0`.
   * @param lower Default: `1`.
   * @param alpha Default: `1`.
   */
  def linalg_trsm(A: Option[Symbol] = None, B: Option[Symbol] = None, transpose: Option[Boolean] = None, rightside: Option[Boolean] = None, lower: Option[Boolean] = None, alpha: Option[Double] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("linalg_trsm", name, attr, "A", A, "B", B, "transpose", transpose, "rightside", rightside, "lower", lower, "alpha", alpha)

  /** The `log` operator.
   *
   * @param data An input.
   */
  def log(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("log", name, attr, "data", data)

  /** The `log10` operator.
   *
   * @param data An input.
   */
  def log10(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("log10", name, attr, "data", data)

  /** The `log1p` operator.
   *
   * @param data An input.
   */
  def log1p(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("log1p", name, attr, "data", data)

  /** The `log2` operator.
   *
   * @param data An input.
   */
  def log2(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("log2", name, attr, "data", data)

  /** The `log_softmax` operator.
   *
   * @param data An input.
   * @param axis Default: `-1`.
   * @param temperature Default: `None`.
   * @param dtype One of None, `float16`, `float32`, `float64`. Default: `None`.
   * @param use_length Default: `0`.
   */
  def log_softmax(data: Option[Symbol] = None, axis: Option[Int] = None, temperature: Option[Double] = None, dtype: Option[String] = None, use_length: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("log_softmax", name, attr, "data", data, "axis", axis, "temperature", temperature, "dtype", dtype, "use_length", use_length)

  /** The `logical_not` operator.
   *
   * @param data An input.
   */
  def logical_not(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("logical_not", name, attr, "data", data)

  /** The `make_loss` operator.
   *
   * @param data An input.
   */
  def make_loss(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("make_loss", name, attr, "data", data)

  /** The `max` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   * @param exclude Default: `0`.
   */
  def max(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("max", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The `max_axis` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   * @param exclude Default: `0`.
   */
  def max_axis(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("max_axis", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The `mean` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   * @param exclude Default: `0`.
   */
  def mean(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mean", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The `min` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   * @param exclude Default: `0`.
   */
  def min(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("min", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The `min_axis` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   * @param exclude Default: `0`.
   */
  def min_axis(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("min_axis", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The `moments` operator.
   *
   * @param data An input.
   * @param axes Default: `None`.
   * @param keepdims Default: `0`.
   */
  def moments(data: Option[Symbol] = None, axes: Option[Shape] = None, keepdims: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("moments", name, attr, "data", data, "axes", axes, "keepdims", keepdims)

  /** The `mp_lamb_update_phase1` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mean An input.
   * @param vari An input.
   * @param weight32 An input.
   * @param beta1 Default: `0.899999976`.
   * @param beta2 Default: `0.999000013`.
   * @param epsilon Default: `9.99999997e-07`.
   * @param t
   * @param bias_correction Default: `1`.
   * @param wd
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   */
  def mp_lamb_update_phase1(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mean: Option[Symbol] = None, vari: Option[Symbol] = None, weight32: Option[Symbol] = None, beta1: Option[Float] = None, beta2: Option[Float] = None, epsilon: Option[Float] = None, t: Int, bias_correction: Option[Boolean] = None, wd: Float, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mp_lamb_update_phase1", name, attr, "weight", weight, "grad", grad, "mean", mean, "var", vari, "weight32", weight32, "beta1", beta1, "beta2", beta2, "epsilon", epsilon, "t", t, "bias_correction", bias_correction, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** The `mp_lamb_update_phase2` operator.
   *
   * @param weight An input.
   * @param g An input.
   * @param r1 An input.
   * @param r2 An input.
   * @param weight32 An input.
   * @param lr
   * @param lower_bound Default: `-1`.
   * @param upper_bound Default: `-1`.
   */
  def mp_lamb_update_phase2(weight: Option[Symbol] = None, g: Option[Symbol] = None, r1: Option[Symbol] = None, r2: Option[Symbol] = None, weight32: Option[Symbol] = None, lr: Float, lower_bound: Option[Float] = None, upper_bound: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mp_lamb_update_phase2", name, attr, "weight", weight, "g", g, "r1", r1, "r2", r2, "weight32", weight32, "lr", lr, "lower_bound", lower_bound, "upper_bound", upper_bound)

  /** The `mp_nag_mom_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mom An input.
   * @param weight32 An input.
   * @param lr
   * @param momentum Default: `0`.
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   */
  def mp_nag_mom_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mom: Option[Symbol] = None, weight32: Option[Symbol] = None, lr: Float, momentum: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mp_nag_mom_update", name, attr, "weight", weight, "grad", grad, "mom", mom, "weight32", weight32, "lr", lr, "momentum", momentum, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** The `mp_sgd_mom_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mom An input.
   * @param weight32 An input.
   * @param lr
   * @param momentum Default: `0`.
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param lazy_update Default: `1`.
   */
  def mp_sgd_mom_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mom: Option[Symbol] = None, weight32: Option[Symbol] = None, lr: Float, momentum: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, lazy_update: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mp_sgd_mom_update", name, attr, "weight", weight, "grad", grad, "mom", mom, "weight32", weight32, "lr", lr, "momentum", momentum, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "lazy_update", lazy_update)

  /** The `mp_sgd_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param weight32 An input.
   * @param lr
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param lazy_update Default: `1`.
   */
  def mp_sgd_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, weight32: Option[Symbol] = None, lr: Float, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, lazy_update: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("mp_sgd_update", name, attr, "weight", weight, "grad", grad, "weight32", weight32, "lr", lr, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "lazy_update", lazy_update)

  /** The `multi_all_finite` operator.
   *
   * @param data The inputs.
   * @param num_arrays Default: `1`.
   * @param init_output Default: `1`.
   */
  def multi_all_finite(data: Array[Symbol], num_arrays: Option[Int] = None, init_output: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_all_finite", name, attr, "data", data, "num_arrays", num_arrays, "init_output", init_output)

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
  def multi_lars(lrs: Option[Symbol] = None, weights_sum_sq: Option[Symbol] = None, grads_sum_sq: Option[Symbol] = None, wds: Option[Symbol] = None, eta: Float, eps: Float, rescale_grad: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_lars", name, attr, "lrs", lrs, "weights_sum_sq", weights_sum_sq, "grads_sum_sq", grads_sum_sq, "wds", wds, "eta", eta, "eps", eps, "rescale_grad", rescale_grad)

  /** The `multi_mp_sgd_mom_update` operator.
   *
   * @param data The inputs.
   * @param lrs
   * @param wds
   * @param momentum Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param num_weights Default: `1`.
   */
  def multi_mp_sgd_mom_update(data: Array[Symbol], lrs: Any, wds: Any, momentum: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_mp_sgd_mom_update", name, attr, "data", data, "lrs", lrs, "wds", wds, "momentum", momentum, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** The `multi_mp_sgd_update` operator.
   *
   * @param data The inputs.
   * @param lrs
   * @param wds
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param num_weights Default: `1`.
   */
  def multi_mp_sgd_update(data: Array[Symbol], lrs: Any, wds: Any, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_mp_sgd_update", name, attr, "data", data, "lrs", lrs, "wds", wds, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** The `multi_sgd_mom_update` operator.
   *
   * @param data The inputs.
   * @param lrs
   * @param wds
   * @param momentum Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param num_weights Default: `1`.
   */
  def multi_sgd_mom_update(data: Array[Symbol], lrs: Any, wds: Any, momentum: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_sgd_mom_update", name, attr, "data", data, "lrs", lrs, "wds", wds, "momentum", momentum, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** The `multi_sgd_update` operator.
   *
   * @param data The inputs.
   * @param lrs
   * @param wds
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param num_weights Default: `1`.
   */
  def multi_sgd_update(data: Array[Symbol], lrs: Any, wds: Any, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_sgd_update", name, attr, "data", data, "lrs", lrs, "wds", wds, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** The `multi_sum_sq` operator.
   *
   * @param data The inputs.
   * @param num_arrays
   */
  def multi_sum_sq(data: Array[Symbol], num_arrays: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("multi_sum_sq", name, attr, "data", data, "num_arrays", num_arrays)

  /** The `nag_mom_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mom An input.
   * @param lr
   * @param momentum Default: `0`.
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   */
  def nag_mom_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mom: Option[Symbol] = None, lr: Float, momentum: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("nag_mom_update", name, attr, "weight", weight, "grad", grad, "mom", mom, "lr", lr, "momentum", momentum, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** The `nanprod` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   * @param exclude Default: `0`.
   */
  def nanprod(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("nanprod", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The `nansum` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   * @param exclude Default: `0`.
   */
  def nansum(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("nansum", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The `negative` operator.
   *
   * @param data An input.
   */
  def negative(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("negative", name, attr, "data", data)

  /** The `norm` operator.
   *
   * @param data An input.
   * @param ord Default: `2`.
   * @param axis Default: `None`.
   * @param out_dtype One of None, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`. Default: `None`.
   * @param keepdims Default: `0`.
   */
  def norm(data: Option[Symbol] = None, ord: Option[Int] = None, axis: Option[Shape] = None, out_dtype: Option[String] = None, keepdims: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("norm", name, attr, "data", data, "ord", ord, "axis", axis, "out_dtype", out_dtype, "keepdims", keepdims)

  /** The `normal` operator.
   *
   * @param loc Default: `0`.
   * @param scale Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def normal(loc: Option[Float] = None, scale: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("normal", name, attr, "loc", loc, "scale", scale, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `one_hot` operator.
   *
   * @param indices An input.
   * @param depth
   * @param on_value Default: `1`.
   * @param off_value Default: `0`.
   * @param dtype One of `bfloat16`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`. Default: `float32`.
   */
  def one_hot(indices: Option[Symbol] = None, depth: Int, on_value: Option[Double] = None, off_value: Option[Double] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("one_hot", name, attr, "indices", indices, "depth", depth, "on_value", on_value, "off_value", off_value, "dtype", dtype)

  /** The `ones_like` operator.
   *
   * @param data An input.
   */
  def ones_like(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ones_like", name, attr, "data", data)

  /** The `pad` operator.
   *
   * @param data An input.
   * @param mode One of `constant`, `edge`, `reflect`.
   * @param pad_width
   * @param constant_value Default: `0`.
   */
  def pad(data: Option[Symbol] = None, mode: String, pad_width: Shape, constant_value: Option[Double] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("pad", name, attr, "data", data, "mode", mode, "pad_width", pad_width, "constant_value", constant_value)

  /** The `pick` operator.
   *
   * @param data An input.
   * @param index An input.
   * @param axis Default: `-1`.
   * @param keepdims Default: `0`.
   * @param mode One of `clip`, `wrap`. Default: `clip`.
   */
  def pick(data: Option[Symbol] = None, index: Option[Symbol] = None, axis: Option[Int] = None, keepdims: Option[Boolean] = None, mode: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("pick", name, attr, "data", data, "index", index, "axis", axis, "keepdims", keepdims, "mode", mode)

  /** The `preloaded_multi_mp_sgd_mom_update` operator.
   *
   * @param data The inputs.
   * @param momentum Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param num_weights Default: `1`.
   */
  def preloaded_multi_mp_sgd_mom_update(data: Array[Symbol], momentum: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("preloaded_multi_mp_sgd_mom_update", name, attr, "data", data, "momentum", momentum, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** The `preloaded_multi_mp_sgd_update` operator.
   *
   * @param data The inputs.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param num_weights Default: `1`.
   */
  def preloaded_multi_mp_sgd_update(data: Array[Symbol], rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("preloaded_multi_mp_sgd_update", name, attr, "data", data, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** The `preloaded_multi_sgd_mom_update` operator.
   *
   * @param data The inputs.
   * @param momentum Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param num_weights Default: `1`.
   */
  def preloaded_multi_sgd_mom_update(data: Array[Symbol], momentum: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("preloaded_multi_sgd_mom_update", name, attr, "data", data, "momentum", momentum, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** The `preloaded_multi_sgd_update` operator.
   *
   * @param data The inputs.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param num_weights Default: `1`.
   */
  def preloaded_multi_sgd_update(data: Array[Symbol], rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, num_weights: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("preloaded_multi_sgd_update", name, attr, "data", data, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "num_weights", num_weights)

  /** The `prod` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   * @param exclude Default: `0`.
   */
  def prod(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("prod", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The `radians` operator.
   *
   * @param data An input.
   */
  def radians(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("radians", name, attr, "data", data)

  /** The `random_exponential` operator.
   *
   * @param lam Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_exponential(lam: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_exponential", name, attr, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `random_gamma` operator.
   *
   * @param alpha Default: `1`.
   * @param beta Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_gamma(alpha: Option[Float] = None, beta: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_gamma", name, attr, "alpha", alpha, "beta", beta, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `random_generalized_negative_binomial` operator.
   *
   * @param mu Default: `1`.
   * @param alpha Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_generalized_negative_binomial(mu: Option[Float] = None, alpha: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_generalized_negative_binomial", name, attr, "mu", mu, "alpha", alpha, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `random_negative_binomial` operator.
   *
   * @param k Default: `1`.
   * @param p Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_negative_binomial(k: Option[Int] = None, p: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_negative_binomial", name, attr, "k", k, "p", p, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `random_normal` operator.
   *
   * @param loc Default: `0`.
   * @param scale Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_normal(loc: Option[Float] = None, scale: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_normal", name, attr, "loc", loc, "scale", scale, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `random_pdf_dirichlet` operator.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Default: `0`.
   */
  def random_pdf_dirichlet(sample: Option[Symbol] = None, alpha: Option[Symbol] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_dirichlet", name, attr, "sample", sample, "alpha", alpha, "is_log", is_log)

  /** The `random_pdf_exponential` operator.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Default: `0`.
   */
  def random_pdf_exponential(sample: Option[Symbol] = None, lam: Option[Symbol] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_exponential", name, attr, "sample", sample, "lam", lam, "is_log", is_log)

  /** The `random_pdf_gamma` operator.
   *
   * @param sample An input.
   * @param alpha An input.
   * @param is_log Default: `0`.
   * @param beta An input.
   */
  def random_pdf_gamma(sample: Option[Symbol] = None, alpha: Option[Symbol] = None, is_log: Option[Boolean] = None, beta: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_gamma", name, attr, "sample", sample, "alpha", alpha, "is_log", is_log, "beta", beta)

  /** The `random_pdf_generalized_negative_binomial` operator.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Default: `0`.
   * @param alpha An input.
   */
  def random_pdf_generalized_negative_binomial(sample: Option[Symbol] = None, mu: Option[Symbol] = None, is_log: Option[Boolean] = None, alpha: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_generalized_negative_binomial", name, attr, "sample", sample, "mu", mu, "is_log", is_log, "alpha", alpha)

  /** The `random_pdf_negative_binomial` operator.
   *
   * @param sample An input.
   * @param k An input.
   * @param is_log Default: `0`.
   * @param p An input.
   */
  def random_pdf_negative_binomial(sample: Option[Symbol] = None, k: Option[Symbol] = None, is_log: Option[Boolean] = None, p: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_negative_binomial", name, attr, "sample", sample, "k", k, "is_log", is_log, "p", p)

  /** The `random_pdf_normal` operator.
   *
   * @param sample An input.
   * @param mu An input.
   * @param is_log Default: `0`.
   * @param sigma An input.
   */
  def random_pdf_normal(sample: Option[Symbol] = None, mu: Option[Symbol] = None, is_log: Option[Boolean] = None, sigma: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_normal", name, attr, "sample", sample, "mu", mu, "is_log", is_log, "sigma", sigma)

  /** The `random_pdf_poisson` operator.
   *
   * @param sample An input.
   * @param lam An input.
   * @param is_log Default: `0`.
   */
  def random_pdf_poisson(sample: Option[Symbol] = None, lam: Option[Symbol] = None, is_log: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_poisson", name, attr, "sample", sample, "lam", lam, "is_log", is_log)

  /** The `random_pdf_uniform` operator.
   *
   * @param sample An input.
   * @param low An input.
   * @param is_log Default: `0`.
   * @param high An input.
   */
  def random_pdf_uniform(sample: Option[Symbol] = None, low: Option[Symbol] = None, is_log: Option[Boolean] = None, high: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_pdf_uniform", name, attr, "sample", sample, "low", low, "is_log", is_log, "high", high)

  /** The `random_poisson` operator.
   *
   * @param lam Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_poisson(lam: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_poisson", name, attr, "lam", lam, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `random_randint` operator.
   *
   * @param low
   * @param high
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `int32`, `int64`. Default: `None`.
   */
  def random_randint(low: Long, high: Long, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_randint", name, attr, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `random_uniform` operator.
   *
   * @param low Default: `0`.
   * @param high Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def random_uniform(low: Option[Float] = None, high: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("random_uniform", name, attr, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `ravel_multi_index` operator.
   *
   * @param data An input.
   * @param shape Default: `None`.
   */
  def ravel_multi_index(data: Option[Symbol] = None, shape: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("ravel_multi_index", name, attr, "data", data, "shape", shape)

  /** The `rcbrt` operator.
   *
   * @param data An input.
   */
  def rcbrt(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("rcbrt", name, attr, "data", data)

  /** The `reciprocal` operator.
   *
   * @param data An input.
   */
  def reciprocal(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("reciprocal", name, attr, "data", data)

  /** The `relu` operator.
   *
   * @param data An input.
   */
  def relu(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("relu", name, attr, "data", data)

  /** The `repeat` operator.
   *
   * @param data An input.
   * @param repeats
   * @param axis Default: `None`.
   */
  def repeat(data: Option[Symbol] = None, repeats: Int, axis: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("repeat", name, attr, "data", data, "repeats", repeats, "axis", axis)

  /** The `reset_arrays` operator.
   *
   * @param data The inputs.
   * @param num_arrays
   */
  def reset_arrays(data: Array[Symbol], num_arrays: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("reset_arrays", name, attr, "data", data, "num_arrays", num_arrays)

  /** The `reshape` operator.
   *
   * @param data An input.
   * @param shape Default: `[]`.
   * @param reverse Default: `0`.
   * @param target_shape Default: `[]`.
   * @param keep_highest Default: `0`.
   */
  def reshape(data: Option[Symbol] = None, shape: Option[Shape] = None, reverse: Option[Boolean] = None, target_shape: Option[Shape] = None, keep_highest: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("reshape", name, attr, "data", data, "shape", shape, "reverse", reverse, "target_shape", target_shape, "keep_highest", keep_highest)

  /** The `reshape_like` operator.
   *
   * @param lhs An input.
   * @param rhs An input.
   * @param lhs_begin Default: `None`.
   * @param lhs_end Default: `None`.
   * @param rhs_begin Default: `None`.
   * @param rhs_end Default: `None`.
   */
  def reshape_like(lhs: Option[Symbol] = None, rhs: Option[Symbol] = None, lhs_begin: Option[Int] = None, lhs_end: Option[Int] = None, rhs_begin: Option[Int] = None, rhs_end: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("reshape_like", name, attr, "lhs", lhs, "rhs", rhs, "lhs_begin", lhs_begin, "lhs_end", lhs_end, "rhs_begin", rhs_begin, "rhs_end", rhs_end)

  /** The `reverse` operator.
   *
   * @param data An input.
   * @param axis
   */
  def reverse(data: Option[Symbol] = None, axis: Shape, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("reverse", name, attr, "data", data, "axis", axis)

  /** The `rint` operator.
   *
   * @param data An input.
   */
  def rint(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("rint", name, attr, "data", data)

  /** The `rmsprop_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param n An input.
   * @param lr
   * @param gamma1 Default: `0.949999988`.
   * @param epsilon Default: `9.99999994e-09`.
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param clip_weights Default: `-1`.
   */
  def rmsprop_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, n: Option[Symbol] = None, lr: Float, gamma1: Option[Float] = None, epsilon: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, clip_weights: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("rmsprop_update", name, attr, "weight", weight, "grad", grad, "n", n, "lr", lr, "gamma1", gamma1, "epsilon", epsilon, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "clip_weights", clip_weights)

  /** The `rmspropalex_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param n An input.
   * @param g An input.
   * @param delta An input.
   * @param lr
   * @param gamma1 Default: `0.949999988`.
   * @param gamma2 Default: `0.899999976`.
   * @param epsilon Default: `9.99999994e-09`.
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param clip_weights Default: `-1`.
   */
  def rmspropalex_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, n: Option[Symbol] = None, g: Option[Symbol] = None, delta: Option[Symbol] = None, lr: Float, gamma1: Option[Float] = None, gamma2: Option[Float] = None, epsilon: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, clip_weights: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("rmspropalex_update", name, attr, "weight", weight, "grad", grad, "n", n, "g", g, "delta", delta, "lr", lr, "gamma1", gamma1, "gamma2", gamma2, "epsilon", epsilon, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "clip_weights", clip_weights)

  /** The `round` operator.
   *
   * @param data An input.
   */
  def round(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("round", name, attr, "data", data)

  /** The `rsqrt` operator.
   *
   * @param data An input.
   */
  def rsqrt(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("rsqrt", name, attr, "data", data)

  /** The `sample_exponential` operator.
   *
   * @param lam An input.
   * @param shape Default: `[]`.
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def sample_exponential(lam: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_exponential", name, attr, "lam", lam, "shape", shape, "dtype", dtype)

  /** The `sample_gamma` operator.
   *
   * @param alpha An input.
   * @param shape Default: `[]`.
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   * @param beta An input.
   */
  def sample_gamma(alpha: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, beta: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_gamma", name, attr, "alpha", alpha, "shape", shape, "dtype", dtype, "beta", beta)

  /** The `sample_generalized_negative_binomial` operator.
   *
   * @param mu An input.
   * @param shape Default: `[]`.
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   * @param alpha An input.
   */
  def sample_generalized_negative_binomial(mu: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, alpha: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_generalized_negative_binomial", name, attr, "mu", mu, "shape", shape, "dtype", dtype, "alpha", alpha)

  /** The `sample_multinomial` operator.
   *
   * @param data An input.
   * @param shape Default: `[]`.
   * @param get_prob Default: `0`.
   * @param dtype One of `float16`, `float32`, `float64`, `int32`, `uint8`. Default: `int32`.
   */
  def sample_multinomial(data: Option[Symbol] = None, shape: Option[Shape] = None, get_prob: Option[Boolean] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_multinomial", name, attr, "data", data, "shape", shape, "get_prob", get_prob, "dtype", dtype)

  /** The `sample_negative_binomial` operator.
   *
   * @param k An input.
   * @param shape Default: `[]`.
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   * @param p An input.
   */
  def sample_negative_binomial(k: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, p: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_negative_binomial", name, attr, "k", k, "shape", shape, "dtype", dtype, "p", p)

  /** The `sample_normal` operator.
   *
   * @param mu An input.
   * @param shape Default: `[]`.
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   * @param sigma An input.
   */
  def sample_normal(mu: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, sigma: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_normal", name, attr, "mu", mu, "shape", shape, "dtype", dtype, "sigma", sigma)

  /** The `sample_poisson` operator.
   *
   * @param lam An input.
   * @param shape Default: `[]`.
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def sample_poisson(lam: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_poisson", name, attr, "lam", lam, "shape", shape, "dtype", dtype)

  /** The `sample_uniform` operator.
   *
   * @param low An input.
   * @param shape Default: `[]`.
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   * @param high An input.
   */
  def sample_uniform(low: Option[Symbol] = None, shape: Option[Shape] = None, dtype: Option[String] = None, high: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sample_uniform", name, attr, "low", low, "shape", shape, "dtype", dtype, "high", high)

  /** The `scatter_nd` operator.
   *
   * @param data An input.
   * @param indices An input.
   * @param shape
   */
  def scatter_nd(data: Option[Symbol] = None, indices: Option[Symbol] = None, shape: Shape, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("scatter_nd", name, attr, "data", data, "indices", indices, "shape", shape)

  /** The `sgd_mom_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mom An input.
   * @param lr
   * @param momentum Default: `0`.
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param lazy_update Default: `1`.
   */
  def sgd_mom_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mom: Option[Symbol] = None, lr: Float, momentum: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, lazy_update: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sgd_mom_update", name, attr, "weight", weight, "grad", grad, "mom", mom, "lr", lr, "momentum", momentum, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "lazy_update", lazy_update)

  /** The `sgd_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param lr
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param lazy_update Default: `1`.
   */
  def sgd_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, lr: Float, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, lazy_update: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sgd_update", name, attr, "weight", weight, "grad", grad, "lr", lr, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "lazy_update", lazy_update)

  /** The `shape_array` operator.
   *
   * @param data An input.
   */
  def shape_array(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("shape_array", name, attr, "data", data)

  /** The `shuffle` operator.
   *
   * @param data An input.
   */
  def shuffle(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("shuffle", name, attr, "data", data)

  /** The `sigmoid` operator.
   *
   * @param data An input.
   */
  def sigmoid(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sigmoid", name, attr, "data", data)

  /** The `sign` operator.
   *
   * @param data An input.
   */
  def sign(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sign", name, attr, "data", data)

  /** The `signsgd_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param lr
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   */
  def signsgd_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, lr: Float, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("signsgd_update", name, attr, "weight", weight, "grad", grad, "lr", lr, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient)

  /** The `signum_update` operator.
   *
   * @param weight An input.
   * @param grad An input.
   * @param mom An input.
   * @param lr
   * @param momentum Default: `0`.
   * @param wd Default: `0`.
   * @param rescale_grad Default: `1`.
   * @param clip_gradient Default: `-1`.
   * @param wd_lh Default: `0`.
   */
  def signum_update(weight: Option[Symbol] = None, grad: Option[Symbol] = None, mom: Option[Symbol] = None, lr: Float, momentum: Option[Float] = None, wd: Option[Float] = None, rescale_grad: Option[Float] = None, clip_gradient: Option[Float] = None, wd_lh: Option[Float] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("signum_update", name, attr, "weight", weight, "grad", grad, "mom", mom, "lr", lr, "momentum", momentum, "wd", wd, "rescale_grad", rescale_grad, "clip_gradient", clip_gradient, "wd_lh", wd_lh)

  /** The `sin` operator.
   *
   * @param data An input.
   */
  def sin(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sin", name, attr, "data", data)

  /** The `sinh` operator.
   *
   * @param data An input.
   */
  def sinh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sinh", name, attr, "data", data)

  /** The `size_array` operator.
   *
   * @param data An input.
   */
  def size_array(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("size_array", name, attr, "data", data)

  /** The `slice` operator.
   *
   * @param data An input.
   * @param begin
   * @param end
   * @param step Default: `[]`.
   */
  def slice(data: Option[Symbol] = None, begin: Shape, end: Shape, step: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("slice", name, attr, "data", data, "begin", begin, "end", end, "step", step)

  /** The `slice_axis` operator.
   *
   * @param data An input.
   * @param axis
   * @param begin
   * @param end
   */
  def slice_axis(data: Option[Symbol] = None, axis: Int, begin: Int, end: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("slice_axis", name, attr, "data", data, "axis", axis, "begin", begin, "end", end)

  /** The `slice_like` operator.
   *
   * @param data An input.
   * @param shape_like An input.
   * @param axes Default: `[]`.
   */
  def slice_like(data: Option[Symbol] = None, shape_like: Option[Symbol] = None, axes: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("slice_like", name, attr, "data", data, "shape_like", shape_like, "axes", axes)

  /** The `smooth_l1` operator.
   *
   * @param data An input.
   * @param scalar
   */
  def smooth_l1(data: Option[Symbol] = None, scalar: Float, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("smooth_l1", name, attr, "data", data, "scalar", scalar)

  /** The `softmax` operator.
   *
   * @param data An input.
   * @param length An input.
   * @param axis Default: `-1`.
   * @param temperature Default: `None`.
   * @param dtype One of None, `float16`, `float32`, `float64`. Default: `None`.
   * @param use_length Default: `0`.
   */
  def softmax(data: Option[Symbol] = None, length: Option[Symbol] = None, axis: Option[Int] = None, temperature: Option[Double] = None, dtype: Option[String] = None, use_length: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("softmax", name, attr, "data", data, "length", length, "axis", axis, "temperature", temperature, "dtype", dtype, "use_length", use_length)

  /** The `softmax_cross_entropy` operator.
   *
   * @param data An input.
   * @param label An input.
   */
  def softmax_cross_entropy(data: Option[Symbol] = None, label: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("softmax_cross_entropy", name, attr, "data", data, "label", label)

  /** The `softmin` operator.
   *
   * @param data An input.
   * @param axis Default: `-1`.
   * @param temperature Default: `None`.
   * @param dtype One of None, `float16`, `float32`, `float64`. Default: `None`.
   * @param use_length Default: `0`.
   */
  def softmin(data: Option[Symbol] = None, axis: Option[Int] = None, temperature: Option[Double] = None, dtype: Option[String] = None, use_length: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("softmin", name, attr, "data", data, "axis", axis, "temperature", temperature, "dtype", dtype, "use_length", use_length)

  /** The `softsign` operator.
   *
   * @param data An input.
   */
  def softsign(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("softsign", name, attr, "data", data)

  /** The `sort` operator.
   *
   * @param data An input.
   * @param axis Default: `-1`.
   * @param is_ascend Default: `1`.
   */
  def sort(data: Option[Symbol] = None, axis: Option[Int] = None, is_ascend: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sort", name, attr, "data", data, "axis", axis, "is_ascend", is_ascend)

  /** The `space_to_depth` operator.
   *
   * @param data An input.
   * @param block_size
   */
  def space_to_depth(data: Option[Symbol] = None, block_size: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("space_to_depth", name, attr, "data", data, "block_size", block_size)

  /** The `split` operator.
   *
   * @param data An input.
   * @param num_outputs
   * @param axis Default: `1`.
   * @param squeeze_axis Default: `0`.
   */
  def split(data: Option[Symbol] = None, num_outputs: Int, axis: Option[Int] = None, squeeze_axis: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("split", name, attr, "data", data, "num_outputs", num_outputs, "axis", axis, "squeeze_axis", squeeze_axis)

  /** The `sqrt` operator.
   *
   * @param data An input.
   */
  def sqrt(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sqrt", name, attr, "data", data)

  /** The `square` operator.
   *
   * @param data An input.
   */
  def square(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("square", name, attr, "data", data)

  /** The `squeeze` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   */
  def squeeze(data: Option[Symbol] = None, axis: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("squeeze", name, attr, "data", data, "axis", axis)

  /** The `stack` operator.
   *
   * @param data The inputs.
   * @param axis Default: `0`.
   * @param num_args
   */
  def stack(data: Array[Symbol], axis: Option[Int] = None, num_args: Int, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("stack", name, attr, "data", data, "axis", axis, "num_args", num_args)

  /** The `stop_gradient` operator.
   *
   * @param data An input.
   */
  def stop_gradient(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("stop_gradient", name, attr, "data", data)

  /** The `sum` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   * @param exclude Default: `0`.
   */
  def sum(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sum", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The `sum_axis` operator.
   *
   * @param data An input.
   * @param axis Default: `None`.
   * @param keepdims Default: `0`.
   * @param exclude Default: `0`.
   */
  def sum_axis(data: Option[Symbol] = None, axis: Option[Shape] = None, keepdims: Option[Boolean] = None, exclude: Option[Boolean] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("sum_axis", name, attr, "data", data, "axis", axis, "keepdims", keepdims, "exclude", exclude)

  /** The `swapaxes` operator.
   *
   * @param data An input.
   * @param dim1 Default: `0`.
   * @param dim2 Default: `0`.
   */
  def swapaxes(data: Option[Symbol] = None, dim1: Option[Int] = None, dim2: Option[Int] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("swapaxes", name, attr, "data", data, "dim1", dim1, "dim2", dim2)

  /** The `take` operator.
   *
   * @param a An input.
   * @param indices An input.
   * @param axis Default: `0`.
   * @param mode One of `clip`, `raise`, `wrap`. Default: `clip`.
   */
  def take(a: Option[Symbol] = None, indices: Option[Symbol] = None, axis: Option[Int] = None, mode: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("take", name, attr, "a", a, "indices", indices, "axis", axis, "mode", mode)

  /** The `tan` operator.
   *
   * @param data An input.
   */
  def tan(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("tan", name, attr, "data", data)

  /** The `tanh` operator.
   *
   * @param data An input.
   */
  def tanh(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("tanh", name, attr, "data", data)

  /** The `tile` operator.
   *
   * @param data An input.
   * @param reps
   */
  def tile(data: Option[Symbol] = None, reps: Shape, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("tile", name, attr, "data", data, "reps", reps)

  /** The `topk` operator.
   *
   * @param data An input.
   * @param axis Default: `-1`.
   * @param k Default: `1`.
   * @param ret_typ One of `both`, `indices`, `mask`, `value`. Default: `indices`.
   * @param is_ascend Default: `0`.
   * @param dtype One of `float16`, `float32`, `float64`, `int32`, `int64`, `uint8`. Default: `float32`.
   */
  def topk(data: Option[Symbol] = None, axis: Option[Int] = None, k: Option[Int] = None, ret_typ: Option[String] = None, is_ascend: Option[Boolean] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("topk", name, attr, "data", data, "axis", axis, "k", k, "ret_typ", ret_typ, "is_ascend", is_ascend, "dtype", dtype)

  /** The `transpose` operator.
   *
   * @param data An input.
   * @param axes Default: `[]`.
   */
  def transpose(data: Option[Symbol] = None, axes: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("transpose", name, attr, "data", data, "axes", axes)

  /** The `trunc` operator.
   *
   * @param data An input.
   */
  def trunc(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("trunc", name, attr, "data", data)

  /** The `uniform` operator.
   *
   * @param low Default: `0`.
   * @param high Default: `1`.
   * @param shape Default: `None`.
   * @param ctx
   * @param dtype One of `None`, `float16`, `float32`, `float64`. Default: `None`.
   */
  def uniform(low: Option[Float] = None, high: Option[Float] = None, shape: Option[Shape] = None, ctx: Option[String] = None, dtype: Option[String] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("uniform", name, attr, "low", low, "high", high, "shape", shape, "ctx", ctx, "dtype", dtype)

  /** The `unravel_index` operator.
   *
   * @param data An input.
   * @param shape Default: `None`.
   */
  def unravel_index(data: Option[Symbol] = None, shape: Option[Shape] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("unravel_index", name, attr, "data", data, "shape", shape)

  /** The `where` operator.
   *
   * @param condition An input.
   * @param x An input.
   * @param y An input.
   */
  def where(condition: Option[Symbol] = None, x: Option[Symbol] = None, y: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("where", name, attr, "condition", condition, "x", x, "y", y)

  /** The `zeros_like` operator.
   *
   * @param data An input.
   */
  def zeros_like(data: Option[Symbol] = None, name: String = null, attr: Map[String, String] = null): Symbol =
    Symbolic.typed("zeros_like", name, attr, "data", data)
}
