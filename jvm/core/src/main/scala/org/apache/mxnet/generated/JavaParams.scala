// Generated from the operator registry by `cargo xtask generate`. Do not edit.
package org.apache.mxnet.javaapi

/** The arguments of `NDArray.adam_update`. */
class adam_updateParam(weight: NDArray, grad: NDArray, mean: NDArray, vari: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getMean(): NDArray = mean

  def getVari(): NDArray = vari

  def getLr(): java.lang.Float = lr

  private var beta1: java.lang.Float = null
  def getBeta1(): java.lang.Float = beta1
  /** The decay of the running mean of the gradient. Default: `0.899999976`. */
  def setBeta1(beta1: java.lang.Float): adam_updateParam = { this.beta1 = beta1; this }

  private var beta2: java.lang.Float = null
  def getBeta2(): java.lang.Float = beta2
  /** The decay of the running mean of its square. Default: `0.999000013`. */
  def setBeta2(beta2: java.lang.Float): adam_updateParam = { this.beta2 = beta2; this }

  private var epsilon: java.lang.Float = null
  def getEpsilon(): java.lang.Float = epsilon
  /** Keeps the divisor away from zero. Default: `9.99999994e-09`. */
  def setEpsilon(epsilon: java.lang.Float): adam_updateParam = { this.epsilon = epsilon; this }

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): adam_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): adam_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): adam_updateParam = { this.clip_gradient = clip_gradient; this }

  private var lazy_update: java.lang.Boolean = null
  def getLazy_update(): java.lang.Boolean = lazy_update
  /** Whether a row-sparse gradient leaves the other rows and their states alone. Default: `1`. */
  def setLazy_update(lazy_update: java.lang.Boolean): adam_updateParam = { this.lazy_update = lazy_update; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): adam_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.argmax`. */
class argmaxParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to search along. Without one, positions count through the whole array. Default: `None`. */
  def setAxis(axis: java.lang.Integer): argmaxParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps that axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): argmaxParam = { this.keepdims = keepdims; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): argmaxParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.argmin`. */
class argminParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to search along. Without one, positions count through the whole array. Default: `None`. */
  def setAxis(axis: java.lang.Integer): argminParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps that axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): argminParam = { this.keepdims = keepdims; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): argminParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.argsort`. */
class argsortParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to order. With None the array is taken as one vector. Default: `-1`. */
  def setAxis(axis: java.lang.Integer): argsortParam = { this.axis = axis; this }

  private var is_ascend: java.lang.Boolean = null
  def getIs_ascend(): java.lang.Boolean = is_ascend
  /** Puts the smallest first. Default: `1`. */
  def setIs_ascend(is_ascend: java.lang.Boolean): argsortParam = { this.is_ascend = is_ascend; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The type of the positions. One of `float16`, `float32`, `float64`, `int32`, `int64`, `uint8`. Default: `float32`. */
  def setDtype(dtype: String): argsortParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): argsortParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.batch_dot`. */
class batch_dotParam(lhs: NDArray, rhs: NDArray) {
  def getLhs(): NDArray = lhs

  def getRhs(): NDArray = rhs

  private var transpose_a: java.lang.Boolean = null
  def getTranspose_a(): java.lang.Boolean = transpose_a
  /** Contracts the first axis of `lhs`, or of each of its matrices, in place of the last. Default: `0`. */
  def setTranspose_a(transpose_a: java.lang.Boolean): batch_dotParam = { this.transpose_a = transpose_a; this }

  private var transpose_b: java.lang.Boolean = null
  def getTranspose_b(): java.lang.Boolean = transpose_b
  /** Contracts the last axis of `rhs`, or of each of its matrices, in place of the first. Default: `0`. */
  def setTranspose_b(transpose_b: java.lang.Boolean): batch_dotParam = { this.transpose_b = transpose_b; this }

  private var forward_stype: String = null
  def getForward_stype(): String = forward_stype
  /** How to store the result of a product with a sparse array. One of None, `csr`, `default`, `row_sparse`. Default: `None`. */
  def setForward_stype(forward_stype: String): batch_dotParam = { this.forward_stype = forward_stype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): batch_dotParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.BatchNorm`. */
class BatchNormParam(data: NDArray, gamma: NDArray, beta: NDArray, moving_mean: NDArray, moving_var: NDArray) {
  def getData(): NDArray = data

  def getGamma(): NDArray = gamma

  def getBeta(): NDArray = beta

  def getMoving_mean(): NDArray = moving_mean

  def getMoving_var(): NDArray = moving_var

  private var eps: java.lang.Double = null
  def getEps(): java.lang.Double = eps
  /** Added to the variance. Default: `0.0010000000474974513`. */
  def setEps(eps: java.lang.Double): BatchNormParam = { this.eps = eps; this }

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the moving statistics that an update keeps. Default: `0.899999976`. */
  def setMomentum(momentum: java.lang.Float): BatchNormParam = { this.momentum = momentum; this }

  private var fix_gamma: java.lang.Boolean = null
  def getFix_gamma(): java.lang.Boolean = fix_gamma
  /** Takes gamma as 1, whatever it holds. Default: `1`. */
  def setFix_gamma(fix_gamma: java.lang.Boolean): BatchNormParam = { this.fix_gamma = fix_gamma; this }

  private var use_global_stats: java.lang.Boolean = null
  def getUse_global_stats(): java.lang.Boolean = use_global_stats
  /** Uses the moving statistics in training too. Default: `0`. */
  def setUse_global_stats(use_global_stats: java.lang.Boolean): BatchNormParam = { this.use_global_stats = use_global_stats; this }

  private var output_mean_var: java.lang.Boolean = null
  def getOutput_mean_var(): java.lang.Boolean = output_mean_var
  /** Also outputs the mean and 1 / sqrt(variance + eps). Default: `0`. */
  def setOutput_mean_var(output_mean_var: java.lang.Boolean): BatchNormParam = { this.output_mean_var = output_mean_var; this }

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis of the channels. Default: `1`. */
  def setAxis(axis: java.lang.Integer): BatchNormParam = { this.axis = axis; this }

  private var cudnn_off: java.lang.Boolean = null
  def getCudnn_off(): java.lang.Boolean = cudnn_off
  /** Has no effect. Default: `0`. */
  def setCudnn_off(cudnn_off: java.lang.Boolean): BatchNormParam = { this.cudnn_off = cudnn_off; this }

  private var min_calib_range: java.lang.Float = null
  def getMin_calib_range(): java.lang.Float = min_calib_range
  /** Has no effect. Default: `None`. */
  def setMin_calib_range(min_calib_range: java.lang.Float): BatchNormParam = { this.min_calib_range = min_calib_range; this }

  private var max_calib_range: java.lang.Float = null
  def getMax_calib_range(): java.lang.Float = max_calib_range
  /** Has no effect. Default: `None`. */
  def setMax_calib_range(max_calib_range: java.lang.Float): BatchNormParam = { this.max_calib_range = max_calib_range; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): BatchNormParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.BatchNorm_v1`. */
class BatchNorm_v1Param(data: NDArray, gamma: NDArray, beta: NDArray) {
  def getData(): NDArray = data

  def getGamma(): NDArray = gamma

  def getBeta(): NDArray = beta

  private var eps: java.lang.Float = null
  def getEps(): java.lang.Float = eps
  /** Added to the variance. Default: `0.00100000005`. */
  def setEps(eps: java.lang.Float): BatchNorm_v1Param = { this.eps = eps; this }

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the moving statistics that an update keeps. Default: `0.899999976`. */
  def setMomentum(momentum: java.lang.Float): BatchNorm_v1Param = { this.momentum = momentum; this }

  private var fix_gamma: java.lang.Boolean = null
  def getFix_gamma(): java.lang.Boolean = fix_gamma
  /** Takes gamma as 1, whatever it holds. Default: `1`. */
  def setFix_gamma(fix_gamma: java.lang.Boolean): BatchNorm_v1Param = { this.fix_gamma = fix_gamma; this }

  private var use_global_stats: java.lang.Boolean = null
  def getUse_global_stats(): java.lang.Boolean = use_global_stats
  /** Uses the moving statistics in training too. Default: `0`. */
  def setUse_global_stats(use_global_stats: java.lang.Boolean): BatchNorm_v1Param = { this.use_global_stats = use_global_stats; this }

  private var output_mean_var: java.lang.Boolean = null
  def getOutput_mean_var(): java.lang.Boolean = output_mean_var
  /** Also outputs the mean and the variance. Default: `0`. */
  def setOutput_mean_var(output_mean_var: java.lang.Boolean): BatchNorm_v1Param = { this.output_mean_var = output_mean_var; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): BatchNorm_v1Param = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.broadcast_axes`. */
class broadcast_axesParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to grow, each of length 1. Default: `[]`. */
  def setAxis(axis: Shape): broadcast_axesParam = { this.axis = axis; this }

  private var size: Shape = null
  def getSize(): Shape = size
  /** Their new lengths. Default: `[]`. */
  def setSize(size: Shape): broadcast_axesParam = { this.size = size; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): broadcast_axesParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.broadcast_axis`. */
class broadcast_axisParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to grow, each of length 1. Default: `[]`. */
  def setAxis(axis: Shape): broadcast_axisParam = { this.axis = axis; this }

  private var size: Shape = null
  def getSize(): Shape = size
  /** Their new lengths. Default: `[]`. */
  def setSize(size: Shape): broadcast_axisParam = { this.size = size; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): broadcast_axisParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.broadcast_like`. */
class broadcast_likeParam(lhs: NDArray, rhs: NDArray) {
  def getLhs(): NDArray = lhs

  def getRhs(): NDArray = rhs

  private var lhs_axes: Shape = null
  def getLhs_axes(): Shape = lhs_axes
  /** The axes of `lhs` to grow; all of them by default. Default: `None`. */
  def setLhs_axes(lhs_axes: Shape): broadcast_likeParam = { this.lhs_axes = lhs_axes; this }

  private var rhs_axes: Shape = null
  def getRhs_axes(): Shape = rhs_axes
  /** The axes of `rhs` that give their lengths. Default: `None`. */
  def setRhs_axes(rhs_axes: Shape): broadcast_likeParam = { this.rhs_axes = rhs_axes; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): broadcast_likeParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.choose_element_0index`. */
class choose_element_0indexParam(data: NDArray, index: NDArray) {
  def getData(): NDArray = data

  def getIndex(): NDArray = index

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to pick along. Default: `-1`. */
  def setAxis(axis: java.lang.Integer): choose_element_0indexParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps that axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): choose_element_0indexParam = { this.keepdims = keepdims; this }

  private var mode: String = null
  def getMode(): String = mode
  /** Whether an index out of range moves to the nearest end or wraps around. One of `clip`, `wrap`. Default: `clip`. */
  def setMode(mode: String): choose_element_0indexParam = { this.mode = mode; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): choose_element_0indexParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.col2im`. */
class col2imParam(data: NDArray, output_size: Shape, kernel: Shape) {
  def getData(): NDArray = data

  def getOutput_size(): Shape = output_size

  def getKernel(): Shape = kernel

  private var stride: Shape = null
  def getStride(): Shape = stride
  /** The distance between windows; 1 by default. Default: `[]`. */
  def setStride(stride: Shape): col2imParam = { this.stride = stride; this }

  private var dilate: Shape = null
  def getDilate(): Shape = dilate
  /** The distance between the elements of a window; 1 by default. Default: `[]`. */
  def setDilate(dilate: Shape): col2imParam = { this.dilate = dilate; this }

  private var pad: Shape = null
  def getPad(): Shape = pad
  /** The border that windows may cover on both sides; none by default. Default: `[]`. */
  def setPad(pad: Shape): col2imParam = { this.pad = pad; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): col2imParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.Convolution`. */
class ConvolutionParam(data: NDArray, weight: NDArray, bias: NDArray, kernel: Shape, num_filter: java.lang.Integer) {
  def getData(): NDArray = data

  def getWeight(): NDArray = weight

  def getBias(): NDArray = bias

  def getKernel(): Shape = kernel

  private var stride: Shape = null
  def getStride(): Shape = stride
  /** The step between windows along each axis; 1 if empty. Default: `[]`. */
  def setStride(stride: Shape): ConvolutionParam = { this.stride = stride; this }

  private var dilate: Shape = null
  def getDilate(): Shape = dilate
  /** The step between a filter's taps along each axis; 1 if empty. Default: `[]`. */
  def setDilate(dilate: Shape): ConvolutionParam = { this.dilate = dilate; this }

  private var pad: Shape = null
  def getPad(): Shape = pad
  /** The zeros added at both ends of each axis; none if empty. Default: `[]`. */
  def setPad(pad: Shape): ConvolutionParam = { this.pad = pad; this }

  def getNum_filter(): java.lang.Integer = num_filter

  private var num_group: java.lang.Integer = null
  def getNum_group(): java.lang.Integer = num_group
  /** Splits channels and filters into this many independent groups. Default: `1`. */
  def setNum_group(num_group: java.lang.Integer): ConvolutionParam = { this.num_group = num_group; this }

  private var workspace: java.lang.Long = null
  def getWorkspace(): java.lang.Long = workspace
  /** Has no effect. Default: `1024`. */
  def setWorkspace(workspace: java.lang.Long): ConvolutionParam = { this.workspace = workspace; this }

  private var no_bias: java.lang.Boolean = null
  def getNo_bias(): java.lang.Boolean = no_bias
  /** Leaves out the bias input. Default: `0`. */
  def setNo_bias(no_bias: java.lang.Boolean): ConvolutionParam = { this.no_bias = no_bias; this }

  private var cudnn_tune: String = null
  def getCudnn_tune(): String = cudnn_tune
  /** Has no effect. One of None, `fastest`, `limited_workspace`, `off`. Default: `None`. */
  def setCudnn_tune(cudnn_tune: String): ConvolutionParam = { this.cudnn_tune = cudnn_tune; this }

  private var cudnn_off: java.lang.Boolean = null
  def getCudnn_off(): java.lang.Boolean = cudnn_off
  /** Has no effect. Default: `0`. */
  def setCudnn_off(cudnn_off: java.lang.Boolean): ConvolutionParam = { this.cudnn_off = cudnn_off; this }

  private var layout: String = null
  def getLayout(): String = layout
  /** The order of the axes of data, weight and output; channels first by default. One of None, `NCDHW`, `NCHW`, `NCW`, `NDHWC`, `NHWC`. Default: `None`. */
  def setLayout(layout: String): ConvolutionParam = { this.layout = layout; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): ConvolutionParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.Convolution_v1`. */
class Convolution_v1Param(data: NDArray, weight: NDArray, bias: NDArray, kernel: Shape, num_filter: java.lang.Integer) {
  def getData(): NDArray = data

  def getWeight(): NDArray = weight

  def getBias(): NDArray = bias

  def getKernel(): Shape = kernel

  private var stride: Shape = null
  def getStride(): Shape = stride
  /** The step between windows along each axis; 1 if empty. Default: `[]`. */
  def setStride(stride: Shape): Convolution_v1Param = { this.stride = stride; this }

  private var dilate: Shape = null
  def getDilate(): Shape = dilate
  /** The step between a filter's taps along each axis; 1 if empty. Default: `[]`. */
  def setDilate(dilate: Shape): Convolution_v1Param = { this.dilate = dilate; this }

  private var pad: Shape = null
  def getPad(): Shape = pad
  /** The zeros added at both ends of each axis; none if empty. Default: `[]`. */
  def setPad(pad: Shape): Convolution_v1Param = { this.pad = pad; this }

  def getNum_filter(): java.lang.Integer = num_filter

  private var num_group: java.lang.Integer = null
  def getNum_group(): java.lang.Integer = num_group
  /** Splits channels and filters into this many independent groups. Default: `1`. */
  def setNum_group(num_group: java.lang.Integer): Convolution_v1Param = { this.num_group = num_group; this }

  private var workspace: java.lang.Long = null
  def getWorkspace(): java.lang.Long = workspace
  /** Has no effect. Default: `1024`. */
  def setWorkspace(workspace: java.lang.Long): Convolution_v1Param = { this.workspace = workspace; this }

  private var no_bias: java.lang.Boolean = null
  def getNo_bias(): java.lang.Boolean = no_bias
  /** Leaves out the bias input. Default: `0`. */
  def setNo_bias(no_bias: java.lang.Boolean): Convolution_v1Param = { this.no_bias = no_bias; this }

  private var cudnn_tune: String = null
  def getCudnn_tune(): String = cudnn_tune
  /** Has no effect. One of None, `fastest`, `limited_workspace`, `off`. Default: `None`. */
  def setCudnn_tune(cudnn_tune: String): Convolution_v1Param = { this.cudnn_tune = cudnn_tune; this }

  private var cudnn_off: java.lang.Boolean = null
  def getCudnn_off(): java.lang.Boolean = cudnn_off
  /** Has no effect. Default: `0`. */
  def setCudnn_off(cudnn_off: java.lang.Boolean): Convolution_v1Param = { this.cudnn_off = cudnn_off; this }

  private var layout: String = null
  def getLayout(): String = layout
  /** The order of the axes of data, weight and output; channels first by default. One of None, `NCDHW`, `NCHW`, `NDHWC`, `NHWC`. Default: `None`. */
  def setLayout(layout: String): Convolution_v1Param = { this.layout = layout; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): Convolution_v1Param = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.Correlation`. */
class CorrelationParam(data1: NDArray, data2: NDArray) {
  def getData1(): NDArray = data1

  def getData2(): NDArray = data2

  private var kernel_size: java.lang.Integer = null
  def getKernel_size(): java.lang.Integer = kernel_size
  /** The odd side of a patch. Default: `1`. */
  def setKernel_size(kernel_size: java.lang.Integer): CorrelationParam = { this.kernel_size = kernel_size; this }

  private var max_displacement: java.lang.Integer = null
  def getMax_displacement(): java.lang.Integer = max_displacement
  /** How far the second patch moves from the first. Default: `1`. */
  def setMax_displacement(max_displacement: java.lang.Integer): CorrelationParam = { this.max_displacement = max_displacement; this }

  private var stride1: java.lang.Integer = null
  def getStride1(): java.lang.Integer = stride1
  /** The step between patches of the first image. Default: `1`. */
  def setStride1(stride1: java.lang.Integer): CorrelationParam = { this.stride1 = stride1; this }

  private var stride2: java.lang.Integer = null
  def getStride2(): java.lang.Integer = stride2
  /** The step between displacements. Default: `1`. */
  def setStride2(stride2: java.lang.Integer): CorrelationParam = { this.stride2 = stride2; this }

  private var pad_size: java.lang.Integer = null
  def getPad_size(): java.lang.Integer = pad_size
  /** The zeros added around both images. Default: `0`. */
  def setPad_size(pad_size: java.lang.Integer): CorrelationParam = { this.pad_size = pad_size; this }

  private var is_multiply: java.lang.Boolean = null
  def getIs_multiply(): java.lang.Boolean = is_multiply
  /** Compares by product, or else by absolute difference. Default: `1`. */
  def setIs_multiply(is_multiply: java.lang.Boolean): CorrelationParam = { this.is_multiply = is_multiply; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): CorrelationParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.ctc_loss`. */
class ctc_lossParam(data: NDArray, label: NDArray, data_lengths: NDArray, label_lengths: NDArray) {
  def getData(): NDArray = data

  def getLabel(): NDArray = label

  def getData_lengths(): NDArray = data_lengths

  def getLabel_lengths(): NDArray = label_lengths

  private var use_data_lengths: java.lang.Boolean = null
  def getUse_data_lengths(): java.lang.Boolean = use_data_lengths
  /** Takes each sample's number of steps from `data_lengths`. Default: `0`. */
  def setUse_data_lengths(use_data_lengths: java.lang.Boolean): ctc_lossParam = { this.use_data_lengths = use_data_lengths; this }

  private var use_label_lengths: java.lang.Boolean = null
  def getUse_label_lengths(): java.lang.Boolean = use_label_lengths
  /** Takes each sample's number of labels from `label_lengths`, not from where the padding starts. Default: `0`. */
  def setUse_label_lengths(use_label_lengths: java.lang.Boolean): ctc_lossParam = { this.use_label_lengths = use_label_lengths; this }

  private var blank_label: String = null
  def getBlank_label(): String = blank_label
  /** Which class is the blank. Labels are padded with 0 if it is the first, and with -1 if the last. One of `first`, `last`. Default: `first`. */
  def setBlank_label(blank_label: String): ctc_lossParam = { this.blank_label = blank_label; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): ctc_lossParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.CTCLoss`. */
class CTCLossParam(data: NDArray, label: NDArray, data_lengths: NDArray, label_lengths: NDArray) {
  def getData(): NDArray = data

  def getLabel(): NDArray = label

  def getData_lengths(): NDArray = data_lengths

  def getLabel_lengths(): NDArray = label_lengths

  private var use_data_lengths: java.lang.Boolean = null
  def getUse_data_lengths(): java.lang.Boolean = use_data_lengths
  /** Takes each sample's number of steps from `data_lengths`. Default: `0`. */
  def setUse_data_lengths(use_data_lengths: java.lang.Boolean): CTCLossParam = { this.use_data_lengths = use_data_lengths; this }

  private var use_label_lengths: java.lang.Boolean = null
  def getUse_label_lengths(): java.lang.Boolean = use_label_lengths
  /** Takes each sample's number of labels from `label_lengths`, not from where the padding starts. Default: `0`. */
  def setUse_label_lengths(use_label_lengths: java.lang.Boolean): CTCLossParam = { this.use_label_lengths = use_label_lengths; this }

  private var blank_label: String = null
  def getBlank_label(): String = blank_label
  /** Which class is the blank. Labels are padded with 0 if it is the first, and with -1 if the last. One of `first`, `last`. Default: `first`. */
  def setBlank_label(blank_label: String): CTCLossParam = { this.blank_label = blank_label; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): CTCLossParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.cumsum`. */
class cumsumParam(a: NDArray) {
  def getA(): NDArray = a

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to add along. Without one the array is taken as one vector. Default: `None`. */
  def setAxis(axis: java.lang.Integer): cumsumParam = { this.axis = axis; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The type of the result, if not that of the input. One of None, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`. Default: `None`. */
  def setDtype(dtype: String): cumsumParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): cumsumParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.Deconvolution`. */
class DeconvolutionParam(data: NDArray, weight: NDArray, bias: NDArray, kernel: Shape, num_filter: java.lang.Integer) {
  def getData(): NDArray = data

  def getWeight(): NDArray = weight

  def getBias(): NDArray = bias

  def getKernel(): Shape = kernel

  private var stride: Shape = null
  def getStride(): Shape = stride
  /** The step between the outputs of neighbouring inputs; 1 if empty. Default: `[]`. */
  def setStride(stride: Shape): DeconvolutionParam = { this.stride = stride; this }

  private var dilate: Shape = null
  def getDilate(): Shape = dilate
  /** The step between a filter's taps along each axis; 1 if empty. Default: `[]`. */
  def setDilate(dilate: Shape): DeconvolutionParam = { this.dilate = dilate; this }

  private var pad: Shape = null
  def getPad(): Shape = pad
  /** How much to cut from both ends of each output axis. Default: `[]`. */
  def setPad(pad: Shape): DeconvolutionParam = { this.pad = pad; this }

  private var adj: Shape = null
  def getAdj(): Shape = adj
  /** How much to add at the far end of each output axis; less than the stride. Default: `[]`. */
  def setAdj(adj: Shape): DeconvolutionParam = { this.adj = adj; this }

  private var target_shape: Shape = null
  def getTarget_shape(): Shape = target_shape
  /** The output's spatial size. If given, it decides `pad` and `adj`. Default: `[]`. */
  def setTarget_shape(target_shape: Shape): DeconvolutionParam = { this.target_shape = target_shape; this }

  def getNum_filter(): java.lang.Integer = num_filter

  private var num_group: java.lang.Integer = null
  def getNum_group(): java.lang.Integer = num_group
  /** Splits channels and filters into this many independent groups. Default: `1`. */
  def setNum_group(num_group: java.lang.Integer): DeconvolutionParam = { this.num_group = num_group; this }

  private var workspace: java.lang.Long = null
  def getWorkspace(): java.lang.Long = workspace
  /** Has no effect. Default: `512`. */
  def setWorkspace(workspace: java.lang.Long): DeconvolutionParam = { this.workspace = workspace; this }

  private var no_bias: java.lang.Boolean = null
  def getNo_bias(): java.lang.Boolean = no_bias
  /** Leaves out the bias input. Default: `1`. */
  def setNo_bias(no_bias: java.lang.Boolean): DeconvolutionParam = { this.no_bias = no_bias; this }

  private var cudnn_tune: String = null
  def getCudnn_tune(): String = cudnn_tune
  /** Has no effect. One of None, `fastest`, `limited_workspace`, `off`. Default: `None`. */
  def setCudnn_tune(cudnn_tune: String): DeconvolutionParam = { this.cudnn_tune = cudnn_tune; this }

  private var cudnn_off: java.lang.Boolean = null
  def getCudnn_off(): java.lang.Boolean = cudnn_off
  /** Has no effect. Default: `0`. */
  def setCudnn_off(cudnn_off: java.lang.Boolean): DeconvolutionParam = { this.cudnn_off = cudnn_off; this }

  private var layout: String = null
  def getLayout(): String = layout
  /** The order of the axes of data, weight and output; channels first by default. One of None, `NCDHW`, `NCHW`, `NCW`, `NDHWC`, `NHWC`. Default: `None`. */
  def setLayout(layout: String): DeconvolutionParam = { this.layout = layout; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): DeconvolutionParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.diag`. */
class diagParam(data: NDArray) {
  def getData(): NDArray = data

  private var k: java.lang.Integer = null
  def getK(): java.lang.Integer = k
  /** How far the diagonal lies above the main one. Default: `0`. */
  def setK(k: java.lang.Integer): diagParam = { this.k = k; this }

  private var axis1: java.lang.Integer = null
  def getAxis1(): java.lang.Integer = axis1
  /** The axis of the matrices' rows. Default: `0`. */
  def setAxis1(axis1: java.lang.Integer): diagParam = { this.axis1 = axis1; this }

  private var axis2: java.lang.Integer = null
  def getAxis2(): java.lang.Integer = axis2
  /** The axis of their columns. Default: `1`. */
  def setAxis2(axis2: java.lang.Integer): diagParam = { this.axis2 = axis2; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): diagParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.dot`. */
class dotParam(lhs: NDArray, rhs: NDArray) {
  def getLhs(): NDArray = lhs

  def getRhs(): NDArray = rhs

  private var transpose_a: java.lang.Boolean = null
  def getTranspose_a(): java.lang.Boolean = transpose_a
  /** Contracts the first axis of `lhs`, or of each of its matrices, in place of the last. Default: `0`. */
  def setTranspose_a(transpose_a: java.lang.Boolean): dotParam = { this.transpose_a = transpose_a; this }

  private var transpose_b: java.lang.Boolean = null
  def getTranspose_b(): java.lang.Boolean = transpose_b
  /** Contracts the last axis of `rhs`, or of each of its matrices, in place of the first. Default: `0`. */
  def setTranspose_b(transpose_b: java.lang.Boolean): dotParam = { this.transpose_b = transpose_b; this }

  private var forward_stype: String = null
  def getForward_stype(): String = forward_stype
  /** How to store the result of a product with a sparse array. One of None, `csr`, `default`, `row_sparse`. Default: `None`. */
  def setForward_stype(forward_stype: String): dotParam = { this.forward_stype = forward_stype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): dotParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.Dropout`. */
class DropoutParam(data: NDArray) {
  def getData(): NDArray = data

  private var p: java.lang.Float = null
  def getP(): java.lang.Float = p
  /** The chance that a value is dropped. Default: `0.5`. */
  def setP(p: java.lang.Float): DropoutParam = { this.p = p; this }

  private var mode: String = null
  def getMode(): String = mode
  /** `always` drops values outside training too. One of `always`, `training`. Default: `training`. */
  def setMode(mode: String): DropoutParam = { this.mode = mode; this }

  private var axes: Shape = null
  def getAxes(): Shape = axes
  /** Axes along which values are kept or dropped together. Default: `[]`. */
  def setAxes(axes: Shape): DropoutParam = { this.axes = axes; this }

  private var cudnn_off: java.lang.Boolean = null
  def getCudnn_off(): java.lang.Boolean = cudnn_off
  /** Has no effect. Default: `0`. */
  def setCudnn_off(cudnn_off: java.lang.Boolean): DropoutParam = { this.cudnn_off = cudnn_off; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): DropoutParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.Embedding`. */
class EmbeddingParam(data: NDArray, weight: NDArray, input_dim: java.lang.Integer, output_dim: java.lang.Integer) {
  def getData(): NDArray = data

  def getWeight(): NDArray = weight

  def getInput_dim(): java.lang.Integer = input_dim

  def getOutput_dim(): java.lang.Integer = output_dim

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The type of the table, unless inference finds another. One of `bfloat16`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`. Default: `float32`. */
  def setDtype(dtype: String): EmbeddingParam = { this.dtype = dtype; this }

  private var sparse_grad: java.lang.Boolean = null
  def getSparse_grad(): java.lang.Boolean = sparse_grad
  /** Makes the table's gradient row-sparse. Default: `0`. */
  def setSparse_grad(sparse_grad: java.lang.Boolean): EmbeddingParam = { this.sparse_grad = sparse_grad; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): EmbeddingParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.ftml_update`. */
class ftml_updateParam(weight: NDArray, grad: NDArray, d: NDArray, v: NDArray, z: NDArray, lr: java.lang.Float, t: java.lang.Integer) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getD(): NDArray = d

  def getV(): NDArray = v

  def getZ(): NDArray = z

  def getLr(): java.lang.Float = lr

  private var beta1: java.lang.Float = null
  def getBeta1(): java.lang.Float = beta1
  /** The decay of the running mean of the gradient. Default: `0.600000024`. */
  def setBeta1(beta1: java.lang.Float): ftml_updateParam = { this.beta1 = beta1; this }

  private var beta2: java.lang.Float = null
  def getBeta2(): java.lang.Float = beta2
  /** The decay of the running mean of its square. Default: `0.999000013`. */
  def setBeta2(beta2: java.lang.Float): ftml_updateParam = { this.beta2 = beta2; this }

  private var epsilon: java.lang.Double = null
  def getEpsilon(): java.lang.Double = epsilon
  /** Keeps the divisor away from zero. Default: `9.9999999392252903e-09`. */
  def setEpsilon(epsilon: java.lang.Double): ftml_updateParam = { this.epsilon = epsilon; this }

  def getT(): java.lang.Integer = t

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): ftml_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): ftml_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_grad: java.lang.Float = null
  def getClip_grad(): java.lang.Float = clip_grad
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_grad(clip_grad: java.lang.Float): ftml_updateParam = { this.clip_grad = clip_grad; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): ftml_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.ftrl_update`. */
class ftrl_updateParam(weight: NDArray, grad: NDArray, z: NDArray, n: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getZ(): NDArray = z

  def getN(): NDArray = n

  def getLr(): java.lang.Float = lr

  private var lamda1: java.lang.Float = null
  def getLamda1(): java.lang.Float = lamda1
  /** The L1 penalty, which sets small weights to exactly zero. Default: `0.00999999978`. */
  def setLamda1(lamda1: java.lang.Float): ftrl_updateParam = { this.lamda1 = lamda1; this }

  private var beta: java.lang.Float = null
  def getBeta(): java.lang.Float = beta
  /** Damps the first steps. Default: `1`. */
  def setBeta(beta: java.lang.Float): ftrl_updateParam = { this.beta = beta; this }

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): ftrl_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): ftrl_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): ftrl_updateParam = { this.clip_gradient = clip_gradient; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): ftrl_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.FullyConnected`. */
class FullyConnectedParam(data: NDArray, weight: NDArray, bias: NDArray, num_hidden: java.lang.Integer) {
  def getData(): NDArray = data

  def getWeight(): NDArray = weight

  def getBias(): NDArray = bias

  def getNum_hidden(): java.lang.Integer = num_hidden

  private var no_bias: java.lang.Boolean = null
  def getNo_bias(): java.lang.Boolean = no_bias
  /** Leaves out the bias input. Default: `0`. */
  def setNo_bias(no_bias: java.lang.Boolean): FullyConnectedParam = { this.no_bias = no_bias; this }

  private var flatten: java.lang.Boolean = null
  def getFlatten(): java.lang.Boolean = flatten
  /** Whether a row is all axes after the first, or only the last axis. Default: `1`. */
  def setFlatten(flatten: java.lang.Boolean): FullyConnectedParam = { this.flatten = flatten; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): FullyConnectedParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.GroupNorm`. */
class GroupNormParam(data: NDArray, gamma: NDArray, beta: NDArray) {
  def getData(): NDArray = data

  def getGamma(): NDArray = gamma

  def getBeta(): NDArray = beta

  private var num_groups: java.lang.Integer = null
  def getNum_groups(): java.lang.Integer = num_groups
  /** The number of groups that the channels divide into. Default: `1`. */
  def setNum_groups(num_groups: java.lang.Integer): GroupNormParam = { this.num_groups = num_groups; this }

  private var eps: java.lang.Float = null
  def getEps(): java.lang.Float = eps
  /** Added to the variance. Default: `9.99999975e-06`. */
  def setEps(eps: java.lang.Float): GroupNormParam = { this.eps = eps; this }

  private var output_mean_var: java.lang.Boolean = null
  def getOutput_mean_var(): java.lang.Boolean = output_mean_var
  /** Also outputs the mean and sqrt(variance + eps). Default: `0`. */
  def setOutput_mean_var(output_mean_var: java.lang.Boolean): GroupNormParam = { this.output_mean_var = output_mean_var; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): GroupNormParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.hard_sigmoid`. */
class hard_sigmoidParam(data: NDArray) {
  def getData(): NDArray = data

  private var alpha: java.lang.Float = null
  def getAlpha(): java.lang.Float = alpha
  /** The slope of the line. Default: `0.200000003`. */
  def setAlpha(alpha: java.lang.Float): hard_sigmoidParam = { this.alpha = alpha; this }

  private var beta: java.lang.Float = null
  def getBeta(): java.lang.Float = beta
  /** The value at zero. Default: `0.5`. */
  def setBeta(beta: java.lang.Float): hard_sigmoidParam = { this.beta = beta; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): hard_sigmoidParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.IdentityAttachKLSparseReg`. */
class IdentityAttachKLSparseRegParam(data: NDArray) {
  def getData(): NDArray = data

  private var sparseness_target: java.lang.Float = null
  def getSparseness_target(): java.lang.Float = sparseness_target
  /** The mean activation to aim for. Default: `0.100000001`. */
  def setSparseness_target(sparseness_target: java.lang.Float): IdentityAttachKLSparseRegParam = { this.sparseness_target = sparseness_target; this }

  private var penalty: java.lang.Float = null
  def getPenalty(): java.lang.Float = penalty
  /** The weight of the penalty. Default: `0.00100000005`. */
  def setPenalty(penalty: java.lang.Float): IdentityAttachKLSparseRegParam = { this.penalty = penalty; this }

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the moving mean that an update keeps. Default: `0.899999976`. */
  def setMomentum(momentum: java.lang.Float): IdentityAttachKLSparseRegParam = { this.momentum = momentum; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): IdentityAttachKLSparseRegParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.im2col`. */
class im2colParam(data: NDArray, kernel: Shape) {
  def getData(): NDArray = data

  def getKernel(): Shape = kernel

  private var stride: Shape = null
  def getStride(): Shape = stride
  /** The distance between windows; 1 by default. Default: `[]`. */
  def setStride(stride: Shape): im2colParam = { this.stride = stride; this }

  private var dilate: Shape = null
  def getDilate(): Shape = dilate
  /** The distance between the elements of a window; 1 by default. Default: `[]`. */
  def setDilate(dilate: Shape): im2colParam = { this.dilate = dilate; this }

  private var pad: Shape = null
  def getPad(): Shape = pad
  /** The zeros to add on both sides; none by default. Default: `[]`. */
  def setPad(pad: Shape): im2colParam = { this.pad = pad; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): im2colParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.L2Normalization`. */
class L2NormalizationParam(data: NDArray) {
  def getData(): NDArray = data

  private var eps: java.lang.Float = null
  def getEps(): java.lang.Float = eps
  /** Added to the sum of squares. Default: `1.00000001e-10`. */
  def setEps(eps: java.lang.Float): L2NormalizationParam = { this.eps = eps; this }

  private var mode: String = null
  def getMode(): String = mode
  /** The length is that of a whole sample, of the channels at one position, or of one channel. One of `channel`, `instance`, `spatial`. Default: `instance`. */
  def setMode(mode: String): L2NormalizationParam = { this.mode = mode; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): L2NormalizationParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.lamb_update_phase1`. */
class lamb_update_phase1Param(weight: NDArray, grad: NDArray, mean: NDArray, vari: NDArray, t: java.lang.Integer, wd: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getMean(): NDArray = mean

  def getVari(): NDArray = vari

  private var beta1: java.lang.Float = null
  def getBeta1(): java.lang.Float = beta1
  /** The decay of the running mean of the gradient. Default: `0.899999976`. */
  def setBeta1(beta1: java.lang.Float): lamb_update_phase1Param = { this.beta1 = beta1; this }

  private var beta2: java.lang.Float = null
  def getBeta2(): java.lang.Float = beta2
  /** The decay of the running mean of its square. Default: `0.999000013`. */
  def setBeta2(beta2: java.lang.Float): lamb_update_phase1Param = { this.beta2 = beta2; this }

  private var epsilon: java.lang.Float = null
  def getEpsilon(): java.lang.Float = epsilon
  /** Keeps the divisor away from zero. Default: `9.99999997e-07`. */
  def setEpsilon(epsilon: java.lang.Float): lamb_update_phase1Param = { this.epsilon = epsilon; this }

  def getT(): java.lang.Integer = t

  private var bias_correction: java.lang.Boolean = null
  def getBias_correction(): java.lang.Boolean = bias_correction
  /** Whether to make up for the running means having started at zero. Default: `1`. */
  def setBias_correction(bias_correction: java.lang.Boolean): lamb_update_phase1Param = { this.bias_correction = bias_correction; this }

  def getWd(): java.lang.Float = wd

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): lamb_update_phase1Param = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): lamb_update_phase1Param = { this.clip_gradient = clip_gradient; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): lamb_update_phase1Param = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.lamb_update_phase2`. */
class lamb_update_phase2Param(weight: NDArray, g: NDArray, r1: NDArray, r2: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getG(): NDArray = g

  def getR1(): NDArray = r1

  def getR2(): NDArray = r2

  def getLr(): java.lang.Float = lr

  private var lower_bound: java.lang.Float = null
  def getLower_bound(): java.lang.Float = lower_bound
  /** The least that the weight's norm counts as; a negative value means no limit. Default: `-1`. */
  def setLower_bound(lower_bound: java.lang.Float): lamb_update_phase2Param = { this.lower_bound = lower_bound; this }

  private var upper_bound: java.lang.Float = null
  def getUpper_bound(): java.lang.Float = upper_bound
  /** The most that the weight's norm counts as; a negative value means no limit. Default: `-1`. */
  def setUpper_bound(upper_bound: java.lang.Float): lamb_update_phase2Param = { this.upper_bound = upper_bound; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): lamb_update_phase2Param = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.LayerNorm`. */
class LayerNormParam(data: NDArray, gamma: NDArray, beta: NDArray) {
  def getData(): NDArray = data

  def getGamma(): NDArray = gamma

  def getBeta(): NDArray = beta

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to normalize along. Default: `-1`. */
  def setAxis(axis: java.lang.Integer): LayerNormParam = { this.axis = axis; this }

  private var eps: java.lang.Float = null
  def getEps(): java.lang.Float = eps
  /** Added to the variance. Default: `9.99999975e-06`. */
  def setEps(eps: java.lang.Float): LayerNormParam = { this.eps = eps; this }

  private var output_mean_var: java.lang.Boolean = null
  def getOutput_mean_var(): java.lang.Boolean = output_mean_var
  /** Also outputs the mean and sqrt(variance + eps). Default: `0`. */
  def setOutput_mean_var(output_mean_var: java.lang.Boolean): LayerNormParam = { this.output_mean_var = output_mean_var; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): LayerNormParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.LeakyReLU`. */
class LeakyReLUParam(data: NDArray, gamma: NDArray) {
  def getData(): NDArray = data

  def getGamma(): NDArray = gamma

  private var act_type: String = null
  def getAct_type(): String = act_type
  /** The function. `prelu` learns a slope for each channel in `gamma`, `rrelu` draws slopes at random in training, and `gelu` is the form with the error function. One of `elu`, `gelu`, `leaky`, `prelu`, `rrelu`, `selu`. Default: `leaky`. */
  def setAct_type(act_type: String): LeakyReLUParam = { this.act_type = act_type; this }

  private var slope: java.lang.Float = null
  def getSlope(): java.lang.Float = slope
  /** The factor on the negative side, for `leaky` and `elu`. Default: `0.25`. */
  def setSlope(slope: java.lang.Float): LeakyReLUParam = { this.slope = slope; this }

  private var lower_bound: java.lang.Float = null
  def getLower_bound(): java.lang.Float = lower_bound
  /** The least slope of `rrelu`. Default: `0.125`. */
  def setLower_bound(lower_bound: java.lang.Float): LeakyReLUParam = { this.lower_bound = lower_bound; this }

  private var upper_bound: java.lang.Float = null
  def getUpper_bound(): java.lang.Float = upper_bound
  /** The greatest slope of `rrelu`. Default: `0.333999991`. */
  def setUpper_bound(upper_bound: java.lang.Float): LeakyReLUParam = { this.upper_bound = upper_bound; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): LeakyReLUParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.linalg_extracttrian`. */
class linalg_extracttrianParam(A: NDArray) {
  def getA(): NDArray = A

  private var offset: java.lang.Integer = null
  def getOffset(): java.lang.Integer = offset
  /** How far above the main diagonal an upper triangle starts, or if negative, a lower one below it. Default: `0`. */
  def setOffset(offset: java.lang.Integer): linalg_extracttrianParam = { this.offset = offset; this }

  private var lower: java.lang.Boolean = null
  def getLower(): java.lang.Boolean = lower
  /** With no offset, whether it is the lower triangle. Default: `1`. */
  def setLower(lower: java.lang.Boolean): linalg_extracttrianParam = { this.lower = lower; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): linalg_extracttrianParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.linalg_gemm`. */
class linalg_gemmParam(A: NDArray, B: NDArray, C: NDArray) {
  def getA(): NDArray = A

  def getB(): NDArray = B

  def getC(): NDArray = C

  private var transpose_a: java.lang.Boolean = null
  def getTranspose_a(): java.lang.Boolean = transpose_a
  /** Whether to use the transpose of `A`. Default: `0`. */
  def setTranspose_a(transpose_a: java.lang.Boolean): linalg_gemmParam = { this.transpose_a = transpose_a; this }

  private var transpose_b: java.lang.Boolean = null
  def getTranspose_b(): java.lang.Boolean = transpose_b
  /** Whether to use the transpose of `B`. Default: `0`. */
  def setTranspose_b(transpose_b: java.lang.Boolean): linalg_gemmParam = { this.transpose_b = transpose_b; this }

  private var alpha: java.lang.Double = null
  def getAlpha(): java.lang.Double = alpha
  /** What the product is multiplied by. Default: `1`. */
  def setAlpha(alpha: java.lang.Double): linalg_gemmParam = { this.alpha = alpha; this }

  private var beta: java.lang.Double = null
  def getBeta(): java.lang.Double = beta
  /** What `C` is multiplied by. Default: `1`. */
  def setBeta(beta: java.lang.Double): linalg_gemmParam = { this.beta = beta; this }

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis of the rows. The columns are the last axis. Default: `-2`. */
  def setAxis(axis: java.lang.Integer): linalg_gemmParam = { this.axis = axis; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): linalg_gemmParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.linalg_gemm2`. */
class linalg_gemm2Param(A: NDArray, B: NDArray) {
  def getA(): NDArray = A

  def getB(): NDArray = B

  private var transpose_a: java.lang.Boolean = null
  def getTranspose_a(): java.lang.Boolean = transpose_a
  /** Whether to use the transpose of `A`. Default: `0`. */
  def setTranspose_a(transpose_a: java.lang.Boolean): linalg_gemm2Param = { this.transpose_a = transpose_a; this }

  private var transpose_b: java.lang.Boolean = null
  def getTranspose_b(): java.lang.Boolean = transpose_b
  /** Whether to use the transpose of `B`. Default: `0`. */
  def setTranspose_b(transpose_b: java.lang.Boolean): linalg_gemm2Param = { this.transpose_b = transpose_b; this }

  private var alpha: java.lang.Double = null
  def getAlpha(): java.lang.Double = alpha
  /** What the product is multiplied by. Default: `1`. */
  def setAlpha(alpha: java.lang.Double): linalg_gemm2Param = { this.alpha = alpha; this }

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis of the rows. The columns are the last axis. Default: `-2`. */
  def setAxis(axis: java.lang.Integer): linalg_gemm2Param = { this.axis = axis; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): linalg_gemm2Param = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.linalg_maketrian`. */
class linalg_maketrianParam(A: NDArray) {
  def getA(): NDArray = A

  private var offset: java.lang.Integer = null
  def getOffset(): java.lang.Integer = offset
  /** How far above the main diagonal an upper triangle starts, or if negative, a lower one below it. Default: `0`. */
  def setOffset(offset: java.lang.Integer): linalg_maketrianParam = { this.offset = offset; this }

  private var lower: java.lang.Boolean = null
  def getLower(): java.lang.Boolean = lower
  /** With no offset, whether it is the lower triangle. Default: `1`. */
  def setLower(lower: java.lang.Boolean): linalg_maketrianParam = { this.lower = lower; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): linalg_maketrianParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.linalg_syrk`. */
class linalg_syrkParam(A: NDArray) {
  def getA(): NDArray = A

  private var transpose: java.lang.Boolean = null
  def getTranspose(): java.lang.Boolean = transpose
  /** Whether the transpose stands on the left. Default: `0`. */
  def setTranspose(transpose: java.lang.Boolean): linalg_syrkParam = { this.transpose = transpose; this }

  private var alpha: java.lang.Double = null
  def getAlpha(): java.lang.Double = alpha
  /** What the product is multiplied by. Default: `1`. */
  def setAlpha(alpha: java.lang.Double): linalg_syrkParam = { this.alpha = alpha; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): linalg_syrkParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.linalg_trmm`. */
class linalg_trmmParam(A: NDArray, B: NDArray) {
  def getA(): NDArray = A

  def getB(): NDArray = B

  private var transpose: java.lang.Boolean = null
  def getTranspose(): java.lang.Boolean = transpose
  /** Whether to use the transpose of `A`. Default: `0`. */
  def setTranspose(transpose: java.lang.Boolean): linalg_trmmParam = { this.transpose = transpose; this }

  private var rightside: java.lang.Boolean = null
  def getRightside(): java.lang.Boolean = rightside
  /** Whether `A` stands on the right of `B`. Default: `0`. */
  def setRightside(rightside: java.lang.Boolean): linalg_trmmParam = { this.rightside = rightside; this }

  private var lower: java.lang.Boolean = null
  def getLower(): java.lang.Boolean = lower
  /** Whether `A` is the lower triangle, rather than the upper one. Default: `1`. */
  def setLower(lower: java.lang.Boolean): linalg_trmmParam = { this.lower = lower; this }

  private var alpha: java.lang.Double = null
  def getAlpha(): java.lang.Double = alpha
  /** What the result is multiplied by. Default: `1`. */
  def setAlpha(alpha: java.lang.Double): linalg_trmmParam = { this.alpha = alpha; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): linalg_trmmParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.linalg_trsm`. */
class linalg_trsmParam(A: NDArray, B: NDArray) {
  def getA(): NDArray = A

  def getB(): NDArray = B

  private var transpose: java.lang.Boolean = null
  def getTranspose(): java.lang.Boolean = transpose
  /** Whether to use the transpose of `A`. Default: `0`. */
  def setTranspose(transpose: java.lang.Boolean): linalg_trsmParam = { this.transpose = transpose; this }

  private var rightside: java.lang.Boolean = null
  def getRightside(): java.lang.Boolean = rightside
  /** Whether `A` stands on the right of `B`. Default: `0`. */
  def setRightside(rightside: java.lang.Boolean): linalg_trsmParam = { this.rightside = rightside; this }

  private var lower: java.lang.Boolean = null
  def getLower(): java.lang.Boolean = lower
  /** Whether `A` is the lower triangle, rather than the upper one. Default: `1`. */
  def setLower(lower: java.lang.Boolean): linalg_trsmParam = { this.lower = lower; this }

  private var alpha: java.lang.Double = null
  def getAlpha(): java.lang.Double = alpha
  /** What the result is multiplied by. Default: `1`. */
  def setAlpha(alpha: java.lang.Double): linalg_trsmParam = { this.alpha = alpha; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): linalg_trsmParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.log_softmax`. */
class log_softmaxParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to normalize along. Default: `-1`. */
  def setAxis(axis: java.lang.Integer): log_softmaxParam = { this.axis = axis; this }

  private var temperature: java.lang.Double = null
  def getTemperature(): java.lang.Double = temperature
  /** Divides the values first. Default: `None`. */
  def setTemperature(temperature: java.lang.Double): log_softmaxParam = { this.temperature = temperature; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The output's type; by default the input's. One of None, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): log_softmaxParam = { this.dtype = dtype; this }

  private var use_length: java.lang.Boolean = null
  def getUse_length(): java.lang.Boolean = use_length
  /** For `softmax` only: the `length` input says how many values of each row count. The rest give 0. Default: `0`. */
  def setUse_length(use_length: java.lang.Boolean): log_softmaxParam = { this.use_length = use_length; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): log_softmaxParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.LRN`. */
class LRNParam(data: NDArray, nsize: java.lang.Integer) {
  def getData(): NDArray = data

  private var alpha: java.lang.Float = null
  def getAlpha(): java.lang.Float = alpha
  /** The weight of the mean square. Default: `9.99999975e-05`. */
  def setAlpha(alpha: java.lang.Float): LRNParam = { this.alpha = alpha; this }

  private var beta: java.lang.Float = null
  def getBeta(): java.lang.Float = beta
  /** The power of the divisor. Default: `0.75`. */
  def setBeta(beta: java.lang.Float): LRNParam = { this.beta = beta; this }

  private var knorm: java.lang.Float = null
  def getKnorm(): java.lang.Float = knorm
  /** The constant in the divisor. Default: `2`. */
  def setKnorm(knorm: java.lang.Float): LRNParam = { this.knorm = knorm; this }

  def getNsize(): java.lang.Integer = nsize

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): LRNParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.MakeLoss`. */
class MakeLossParam(data: NDArray) {
  def getData(): NDArray = data

  private var grad_scale: java.lang.Float = null
  def getGrad_scale(): java.lang.Float = grad_scale
  /** The gradient, ahead of normalization. Default: `1`. */
  def setGrad_scale(grad_scale: java.lang.Float): MakeLossParam = { this.grad_scale = grad_scale; this }

  private var valid_thresh: java.lang.Float = null
  def getValid_thresh(): java.lang.Float = valid_thresh
  /** `valid` normalization counts the values above this. Default: `0`. */
  def setValid_thresh(valid_thresh: java.lang.Float): MakeLossParam = { this.valid_thresh = valid_thresh; this }

  private var normalization: String = null
  def getNormalization(): String = normalization
  /** Divides the gradient by nothing, the number of rows along the last axis, or the number of valid values. One of `batch`, `null`, `valid`. Default: `null`. */
  def setNormalization(normalization: String): MakeLossParam = { this.normalization = normalization; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): MakeLossParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.max`. */
class maxParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxis(axis: Shape): maxParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): maxParam = { this.keepdims = keepdims; this }

  private var exclude: java.lang.Boolean = null
  def getExclude(): java.lang.Boolean = exclude
  /** Reduces the axes that `axis` does not name. Default: `0`. */
  def setExclude(exclude: java.lang.Boolean): maxParam = { this.exclude = exclude; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): maxParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.max_axis`. */
class max_axisParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxis(axis: Shape): max_axisParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): max_axisParam = { this.keepdims = keepdims; this }

  private var exclude: java.lang.Boolean = null
  def getExclude(): java.lang.Boolean = exclude
  /** Reduces the axes that `axis` does not name. Default: `0`. */
  def setExclude(exclude: java.lang.Boolean): max_axisParam = { this.exclude = exclude; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): max_axisParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.mean`. */
class meanParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxis(axis: Shape): meanParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): meanParam = { this.keepdims = keepdims; this }

  private var exclude: java.lang.Boolean = null
  def getExclude(): java.lang.Boolean = exclude
  /** Reduces the axes that `axis` does not name. Default: `0`. */
  def setExclude(exclude: java.lang.Boolean): meanParam = { this.exclude = exclude; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): meanParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.min`. */
class minParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxis(axis: Shape): minParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): minParam = { this.keepdims = keepdims; this }

  private var exclude: java.lang.Boolean = null
  def getExclude(): java.lang.Boolean = exclude
  /** Reduces the axes that `axis` does not name. Default: `0`. */
  def setExclude(exclude: java.lang.Boolean): minParam = { this.exclude = exclude; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): minParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.min_axis`. */
class min_axisParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxis(axis: Shape): min_axisParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): min_axisParam = { this.keepdims = keepdims; this }

  private var exclude: java.lang.Boolean = null
  def getExclude(): java.lang.Boolean = exclude
  /** Reduces the axes that `axis` does not name. Default: `0`. */
  def setExclude(exclude: java.lang.Boolean): min_axisParam = { this.exclude = exclude; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): min_axisParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.moments`. */
class momentsParam(data: NDArray) {
  def getData(): NDArray = data

  private var axes: Shape = null
  def getAxes(): Shape = axes
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxes(axes: Shape): momentsParam = { this.axes = axes; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): momentsParam = { this.keepdims = keepdims; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): momentsParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.mp_lamb_update_phase1`. */
class mp_lamb_update_phase1Param(weight: NDArray, grad: NDArray, mean: NDArray, vari: NDArray, weight32: NDArray, t: java.lang.Integer, wd: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getMean(): NDArray = mean

  def getVari(): NDArray = vari

  def getWeight32(): NDArray = weight32

  private var beta1: java.lang.Float = null
  def getBeta1(): java.lang.Float = beta1
  /** The decay of the running mean of the gradient. Default: `0.899999976`. */
  def setBeta1(beta1: java.lang.Float): mp_lamb_update_phase1Param = { this.beta1 = beta1; this }

  private var beta2: java.lang.Float = null
  def getBeta2(): java.lang.Float = beta2
  /** The decay of the running mean of its square. Default: `0.999000013`. */
  def setBeta2(beta2: java.lang.Float): mp_lamb_update_phase1Param = { this.beta2 = beta2; this }

  private var epsilon: java.lang.Float = null
  def getEpsilon(): java.lang.Float = epsilon
  /** Keeps the divisor away from zero. Default: `9.99999997e-07`. */
  def setEpsilon(epsilon: java.lang.Float): mp_lamb_update_phase1Param = { this.epsilon = epsilon; this }

  def getT(): java.lang.Integer = t

  private var bias_correction: java.lang.Boolean = null
  def getBias_correction(): java.lang.Boolean = bias_correction
  /** Whether to make up for the running means having started at zero. Default: `1`. */
  def setBias_correction(bias_correction: java.lang.Boolean): mp_lamb_update_phase1Param = { this.bias_correction = bias_correction; this }

  def getWd(): java.lang.Float = wd

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): mp_lamb_update_phase1Param = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): mp_lamb_update_phase1Param = { this.clip_gradient = clip_gradient; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): mp_lamb_update_phase1Param = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.mp_lamb_update_phase2`. */
class mp_lamb_update_phase2Param(weight: NDArray, g: NDArray, r1: NDArray, r2: NDArray, weight32: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getG(): NDArray = g

  def getR1(): NDArray = r1

  def getR2(): NDArray = r2

  def getWeight32(): NDArray = weight32

  def getLr(): java.lang.Float = lr

  private var lower_bound: java.lang.Float = null
  def getLower_bound(): java.lang.Float = lower_bound
  /** The least that the weight's norm counts as; a negative value means no limit. Default: `-1`. */
  def setLower_bound(lower_bound: java.lang.Float): mp_lamb_update_phase2Param = { this.lower_bound = lower_bound; this }

  private var upper_bound: java.lang.Float = null
  def getUpper_bound(): java.lang.Float = upper_bound
  /** The most that the weight's norm counts as; a negative value means no limit. Default: `-1`. */
  def setUpper_bound(upper_bound: java.lang.Float): mp_lamb_update_phase2Param = { this.upper_bound = upper_bound; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): mp_lamb_update_phase2Param = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.mp_nag_mom_update`. */
class mp_nag_mom_updateParam(weight: NDArray, grad: NDArray, mom: NDArray, weight32: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getMom(): NDArray = mom

  def getWeight32(): NDArray = weight32

  def getLr(): java.lang.Float = lr

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the last step that carries over. Default: `0`. */
  def setMomentum(momentum: java.lang.Float): mp_nag_mom_updateParam = { this.momentum = momentum; this }

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): mp_nag_mom_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): mp_nag_mom_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): mp_nag_mom_updateParam = { this.clip_gradient = clip_gradient; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): mp_nag_mom_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.mp_sgd_mom_update`. */
class mp_sgd_mom_updateParam(weight: NDArray, grad: NDArray, mom: NDArray, weight32: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getMom(): NDArray = mom

  def getWeight32(): NDArray = weight32

  def getLr(): java.lang.Float = lr

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the last step that carries over. Default: `0`. */
  def setMomentum(momentum: java.lang.Float): mp_sgd_mom_updateParam = { this.momentum = momentum; this }

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): mp_sgd_mom_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): mp_sgd_mom_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): mp_sgd_mom_updateParam = { this.clip_gradient = clip_gradient; this }

  private var lazy_update: java.lang.Boolean = null
  def getLazy_update(): java.lang.Boolean = lazy_update
  /** Whether a row-sparse gradient leaves the other rows and their states alone. Default: `1`. */
  def setLazy_update(lazy_update: java.lang.Boolean): mp_sgd_mom_updateParam = { this.lazy_update = lazy_update; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): mp_sgd_mom_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.mp_sgd_update`. */
class mp_sgd_updateParam(weight: NDArray, grad: NDArray, weight32: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getWeight32(): NDArray = weight32

  def getLr(): java.lang.Float = lr

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): mp_sgd_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): mp_sgd_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): mp_sgd_updateParam = { this.clip_gradient = clip_gradient; this }

  private var lazy_update: java.lang.Boolean = null
  def getLazy_update(): java.lang.Boolean = lazy_update
  /** Whether a row-sparse gradient leaves the other rows and their states alone. Default: `1`. */
  def setLazy_update(lazy_update: java.lang.Boolean): mp_sgd_updateParam = { this.lazy_update = lazy_update; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): mp_sgd_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.multi_all_finite`. */
class multi_all_finiteParam(data: Array[NDArray]) {
  def getData(): Array[NDArray] = data

  private var num_arrays: java.lang.Integer = null
  def getNum_arrays(): java.lang.Integer = num_arrays
  /** The number of arrays. Default: `1`. */
  def setNum_arrays(num_arrays: java.lang.Integer): multi_all_finiteParam = { this.num_arrays = num_arrays; this }

  private var init_output: java.lang.Boolean = null
  def getInit_output(): java.lang.Boolean = init_output
  /** Whether to start from 1, rather than from what the given output holds. Default: `1`. */
  def setInit_output(init_output: java.lang.Boolean): multi_all_finiteParam = { this.init_output = init_output; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): multi_all_finiteParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.multi_mp_sgd_mom_update`. */
class multi_mp_sgd_mom_updateParam(data: Array[NDArray], lrs: Object, wds: Object) {
  def getData(): Array[NDArray] = data

  def getLrs(): Object = lrs

  def getWds(): Object = wds

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the last step that carries over. Default: `0`. */
  def setMomentum(momentum: java.lang.Float): multi_mp_sgd_mom_updateParam = { this.momentum = momentum; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): multi_mp_sgd_mom_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): multi_mp_sgd_mom_updateParam = { this.clip_gradient = clip_gradient; this }

  private var num_weights: java.lang.Integer = null
  def getNum_weights(): java.lang.Integer = num_weights
  /** The number of weights. Default: `1`. */
  def setNum_weights(num_weights: java.lang.Integer): multi_mp_sgd_mom_updateParam = { this.num_weights = num_weights; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): multi_mp_sgd_mom_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.multi_mp_sgd_update`. */
class multi_mp_sgd_updateParam(data: Array[NDArray], lrs: Object, wds: Object) {
  def getData(): Array[NDArray] = data

  def getLrs(): Object = lrs

  def getWds(): Object = wds

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): multi_mp_sgd_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): multi_mp_sgd_updateParam = { this.clip_gradient = clip_gradient; this }

  private var num_weights: java.lang.Integer = null
  def getNum_weights(): java.lang.Integer = num_weights
  /** The number of weights. Default: `1`. */
  def setNum_weights(num_weights: java.lang.Integer): multi_mp_sgd_updateParam = { this.num_weights = num_weights; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): multi_mp_sgd_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.multi_sgd_mom_update`. */
class multi_sgd_mom_updateParam(data: Array[NDArray], lrs: Object, wds: Object) {
  def getData(): Array[NDArray] = data

  def getLrs(): Object = lrs

  def getWds(): Object = wds

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the last step that carries over. Default: `0`. */
  def setMomentum(momentum: java.lang.Float): multi_sgd_mom_updateParam = { this.momentum = momentum; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): multi_sgd_mom_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): multi_sgd_mom_updateParam = { this.clip_gradient = clip_gradient; this }

  private var num_weights: java.lang.Integer = null
  def getNum_weights(): java.lang.Integer = num_weights
  /** The number of weights. Default: `1`. */
  def setNum_weights(num_weights: java.lang.Integer): multi_sgd_mom_updateParam = { this.num_weights = num_weights; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): multi_sgd_mom_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.multi_sgd_update`. */
class multi_sgd_updateParam(data: Array[NDArray], lrs: Object, wds: Object) {
  def getData(): Array[NDArray] = data

  def getLrs(): Object = lrs

  def getWds(): Object = wds

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): multi_sgd_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): multi_sgd_updateParam = { this.clip_gradient = clip_gradient; this }

  private var num_weights: java.lang.Integer = null
  def getNum_weights(): java.lang.Integer = num_weights
  /** The number of weights. Default: `1`. */
  def setNum_weights(num_weights: java.lang.Integer): multi_sgd_updateParam = { this.num_weights = num_weights; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): multi_sgd_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.nag_mom_update`. */
class nag_mom_updateParam(weight: NDArray, grad: NDArray, mom: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getMom(): NDArray = mom

  def getLr(): java.lang.Float = lr

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the last step that carries over. Default: `0`. */
  def setMomentum(momentum: java.lang.Float): nag_mom_updateParam = { this.momentum = momentum; this }

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): nag_mom_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): nag_mom_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): nag_mom_updateParam = { this.clip_gradient = clip_gradient; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): nag_mom_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.nanprod`. */
class nanprodParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxis(axis: Shape): nanprodParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): nanprodParam = { this.keepdims = keepdims; this }

  private var exclude: java.lang.Boolean = null
  def getExclude(): java.lang.Boolean = exclude
  /** Reduces the axes that `axis` does not name. Default: `0`. */
  def setExclude(exclude: java.lang.Boolean): nanprodParam = { this.exclude = exclude; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): nanprodParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.nansum`. */
class nansumParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxis(axis: Shape): nansumParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): nansumParam = { this.keepdims = keepdims; this }

  private var exclude: java.lang.Boolean = null
  def getExclude(): java.lang.Boolean = exclude
  /** Reduces the axes that `axis` does not name. Default: `0`. */
  def setExclude(exclude: java.lang.Boolean): nansumParam = { this.exclude = exclude; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): nansumParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.norm`. */
class normParam(data: NDArray) {
  def getData(): NDArray = data

  private var ord: java.lang.Integer = null
  def getOrd(): java.lang.Integer = ord
  /** 1 sums the magnitudes, and 2 takes the root of the summed squares. Default: `2`. */
  def setOrd(ord: java.lang.Integer): normParam = { this.ord = ord; this }

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxis(axis: Shape): normParam = { this.axis = axis; this }

  private var out_dtype: String = null
  def getOut_dtype(): String = out_dtype
  /** The type of the result, if not that of the input. One of None, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`. Default: `None`. */
  def setOut_dtype(out_dtype: String): normParam = { this.out_dtype = out_dtype; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): normParam = { this.keepdims = keepdims; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): normParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.normal`. */
class normalParam() {
  private var loc: java.lang.Float = null
  def getLoc(): java.lang.Float = loc
  /** The mean. Default: `0`. */
  def setLoc(loc: java.lang.Float): normalParam = { this.loc = loc; this }

  private var scale: java.lang.Float = null
  def getScale(): java.lang.Float = scale
  /** The standard deviation. Default: `1`. */
  def setScale(scale: java.lang.Float): normalParam = { this.scale = scale; this }

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the result. Default: `None`. */
  def setShape(shape: Shape): normalParam = { this.shape = shape; this }

  private var ctx: String = null
  def getCtx(): String = ctx
  /** The context of the result, such as `cpu(0)`. */
  def setCtx(ctx: String): normalParam = { this.ctx = ctx; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): normalParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): normalParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.one_hot`. */
class one_hotParam(indices: NDArray, depth: java.lang.Integer) {
  def getIndices(): NDArray = indices

  def getDepth(): java.lang.Integer = depth

  private var on_value: java.lang.Double = null
  def getOn_value(): java.lang.Double = on_value
  /** The value at each index. Default: `1`. */
  def setOn_value(on_value: java.lang.Double): one_hotParam = { this.on_value = on_value; this }

  private var off_value: java.lang.Double = null
  def getOff_value(): java.lang.Double = off_value
  /** The value everywhere else. Default: `0`. */
  def setOff_value(off_value: java.lang.Double): one_hotParam = { this.off_value = off_value; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The type of the result. One of `bfloat16`, `float16`, `float32`, `float64`, `int32`, `int64`, `int8`, `uint8`. Default: `float32`. */
  def setDtype(dtype: String): one_hotParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): one_hotParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.pick`. */
class pickParam(data: NDArray, index: NDArray) {
  def getData(): NDArray = data

  def getIndex(): NDArray = index

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to pick along. Default: `-1`. */
  def setAxis(axis: java.lang.Integer): pickParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps that axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): pickParam = { this.keepdims = keepdims; this }

  private var mode: String = null
  def getMode(): String = mode
  /** Whether an index out of range moves to the nearest end or wraps around. One of `clip`, `wrap`. Default: `clip`. */
  def setMode(mode: String): pickParam = { this.mode = mode; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): pickParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.Pooling`. */
class PoolingParam(data: NDArray) {
  def getData(): NDArray = data

  private var kernel: Shape = null
  def getKernel(): Shape = kernel
  /** The window's size along each spatial axis. Default: `[]`. */
  def setKernel(kernel: Shape): PoolingParam = { this.kernel = kernel; this }

  private var pool_type: String = null
  def getPool_type(): String = pool_type
  /** How a window is reduced. One of `avg`, `lp`, `max`, `sum`. Default: `max`. */
  def setPool_type(pool_type: String): PoolingParam = { this.pool_type = pool_type; this }

  private var global_pool: java.lang.Boolean = null
  def getGlobal_pool(): java.lang.Boolean = global_pool
  /** Makes the whole image one window, whatever the kernel, stride and pad. Default: `0`. */
  def setGlobal_pool(global_pool: java.lang.Boolean): PoolingParam = { this.global_pool = global_pool; this }

  private var cudnn_off: java.lang.Boolean = null
  def getCudnn_off(): java.lang.Boolean = cudnn_off
  /** Has no effect. Default: `0`. */
  def setCudnn_off(cudnn_off: java.lang.Boolean): PoolingParam = { this.cudnn_off = cudnn_off; this }

  private var pooling_convention: String = null
  def getPooling_convention(): String = pooling_convention
  /** `valid` keeps the windows that fit, `full` adds one that overhangs, and `same` (one axis, no pad) has a window at every stride. One of `full`, `same`, `valid`. Default: `valid`. */
  def setPooling_convention(pooling_convention: String): PoolingParam = { this.pooling_convention = pooling_convention; this }

  private var stride: Shape = null
  def getStride(): Shape = stride
  /** The step between windows along each axis; 1 if empty. Default: `[]`. */
  def setStride(stride: Shape): PoolingParam = { this.stride = stride; this }

  private var pad: Shape = null
  def getPad(): Shape = pad
  /** The padding at both ends of each axis; none if empty. Default: `[]`. */
  def setPad(pad: Shape): PoolingParam = { this.pad = pad; this }

  private var p_value: java.lang.Integer = null
  def getP_value(): java.lang.Integer = p_value
  /** The power for `lp` pooling. Default: `None`. */
  def setP_value(p_value: java.lang.Integer): PoolingParam = { this.p_value = p_value; this }

  private var count_include_pad: java.lang.Boolean = null
  def getCount_include_pad(): java.lang.Boolean = count_include_pad
  /** Whether a mean counts padding; it does by default. Default: `None`. */
  def setCount_include_pad(count_include_pad: java.lang.Boolean): PoolingParam = { this.count_include_pad = count_include_pad; this }

  private var layout: String = null
  def getLayout(): String = layout
  /** The order of the axes; channels first by default. One of None, `NCDHW`, `NCHW`, `NCW`, `NDHWC`, `NHWC`, `NWC`. Default: `None`. */
  def setLayout(layout: String): PoolingParam = { this.layout = layout; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): PoolingParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.Pooling_v1`. */
class Pooling_v1Param(data: NDArray) {
  def getData(): NDArray = data

  private var kernel: Shape = null
  def getKernel(): Shape = kernel
  /** The window's size along each spatial axis. Default: `[]`. */
  def setKernel(kernel: Shape): Pooling_v1Param = { this.kernel = kernel; this }

  private var pool_type: String = null
  def getPool_type(): String = pool_type
  /** How a window is reduced. One of `avg`, `max`, `sum`. Default: `max`. */
  def setPool_type(pool_type: String): Pooling_v1Param = { this.pool_type = pool_type; this }

  private var global_pool: java.lang.Boolean = null
  def getGlobal_pool(): java.lang.Boolean = global_pool
  /** Makes the whole image one window, whatever the kernel, stride and pad. Default: `0`. */
  def setGlobal_pool(global_pool: java.lang.Boolean): Pooling_v1Param = { this.global_pool = global_pool; this }

  private var pooling_convention: String = null
  def getPooling_convention(): String = pooling_convention
  /** `valid` keeps the windows that fit, `full` adds one that overhangs, and `same` (one axis, no pad) has a window at every stride. One of `full`, `valid`. Default: `valid`. */
  def setPooling_convention(pooling_convention: String): Pooling_v1Param = { this.pooling_convention = pooling_convention; this }

  private var stride: Shape = null
  def getStride(): Shape = stride
  /** The step between windows along each axis; 1 if empty. Default: `[]`. */
  def setStride(stride: Shape): Pooling_v1Param = { this.stride = stride; this }

  private var pad: Shape = null
  def getPad(): Shape = pad
  /** The padding at both ends of each axis; none if empty. Default: `[]`. */
  def setPad(pad: Shape): Pooling_v1Param = { this.pad = pad; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): Pooling_v1Param = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.preloaded_multi_mp_sgd_mom_update`. */
class preloaded_multi_mp_sgd_mom_updateParam(data: Array[NDArray]) {
  def getData(): Array[NDArray] = data

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the last step that carries over. Default: `0`. */
  def setMomentum(momentum: java.lang.Float): preloaded_multi_mp_sgd_mom_updateParam = { this.momentum = momentum; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): preloaded_multi_mp_sgd_mom_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): preloaded_multi_mp_sgd_mom_updateParam = { this.clip_gradient = clip_gradient; this }

  private var num_weights: java.lang.Integer = null
  def getNum_weights(): java.lang.Integer = num_weights
  /** The number of weights. Default: `1`. */
  def setNum_weights(num_weights: java.lang.Integer): preloaded_multi_mp_sgd_mom_updateParam = { this.num_weights = num_weights; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): preloaded_multi_mp_sgd_mom_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.preloaded_multi_mp_sgd_update`. */
class preloaded_multi_mp_sgd_updateParam(data: Array[NDArray]) {
  def getData(): Array[NDArray] = data

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): preloaded_multi_mp_sgd_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): preloaded_multi_mp_sgd_updateParam = { this.clip_gradient = clip_gradient; this }

  private var num_weights: java.lang.Integer = null
  def getNum_weights(): java.lang.Integer = num_weights
  /** The number of weights. Default: `1`. */
  def setNum_weights(num_weights: java.lang.Integer): preloaded_multi_mp_sgd_updateParam = { this.num_weights = num_weights; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): preloaded_multi_mp_sgd_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.preloaded_multi_sgd_mom_update`. */
class preloaded_multi_sgd_mom_updateParam(data: Array[NDArray]) {
  def getData(): Array[NDArray] = data

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the last step that carries over. Default: `0`. */
  def setMomentum(momentum: java.lang.Float): preloaded_multi_sgd_mom_updateParam = { this.momentum = momentum; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): preloaded_multi_sgd_mom_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): preloaded_multi_sgd_mom_updateParam = { this.clip_gradient = clip_gradient; this }

  private var num_weights: java.lang.Integer = null
  def getNum_weights(): java.lang.Integer = num_weights
  /** The number of weights. Default: `1`. */
  def setNum_weights(num_weights: java.lang.Integer): preloaded_multi_sgd_mom_updateParam = { this.num_weights = num_weights; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): preloaded_multi_sgd_mom_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.preloaded_multi_sgd_update`. */
class preloaded_multi_sgd_updateParam(data: Array[NDArray]) {
  def getData(): Array[NDArray] = data

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): preloaded_multi_sgd_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): preloaded_multi_sgd_updateParam = { this.clip_gradient = clip_gradient; this }

  private var num_weights: java.lang.Integer = null
  def getNum_weights(): java.lang.Integer = num_weights
  /** The number of weights. Default: `1`. */
  def setNum_weights(num_weights: java.lang.Integer): preloaded_multi_sgd_updateParam = { this.num_weights = num_weights; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): preloaded_multi_sgd_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.prod`. */
class prodParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxis(axis: Shape): prodParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): prodParam = { this.keepdims = keepdims; this }

  private var exclude: java.lang.Boolean = null
  def getExclude(): java.lang.Boolean = exclude
  /** Reduces the axes that `axis` does not name. Default: `0`. */
  def setExclude(exclude: java.lang.Boolean): prodParam = { this.exclude = exclude; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): prodParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.random_exponential`. */
class random_exponentialParam() {
  private var lam: java.lang.Float = null
  def getLam(): java.lang.Float = lam
  /** The rate, which is one over the mean. Default: `1`. */
  def setLam(lam: java.lang.Float): random_exponentialParam = { this.lam = lam; this }

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the result. Default: `None`. */
  def setShape(shape: Shape): random_exponentialParam = { this.shape = shape; this }

  private var ctx: String = null
  def getCtx(): String = ctx
  /** The context of the result, such as `cpu(0)`. */
  def setCtx(ctx: String): random_exponentialParam = { this.ctx = ctx; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): random_exponentialParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): random_exponentialParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.random_gamma`. */
class random_gammaParam() {
  private var alpha: java.lang.Float = null
  def getAlpha(): java.lang.Float = alpha
  /** The shape of the distribution. Default: `1`. */
  def setAlpha(alpha: java.lang.Float): random_gammaParam = { this.alpha = alpha; this }

  private var beta: java.lang.Float = null
  def getBeta(): java.lang.Float = beta
  /** Its scale. Default: `1`. */
  def setBeta(beta: java.lang.Float): random_gammaParam = { this.beta = beta; this }

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the result. Default: `None`. */
  def setShape(shape: Shape): random_gammaParam = { this.shape = shape; this }

  private var ctx: String = null
  def getCtx(): String = ctx
  /** The context of the result, such as `cpu(0)`. */
  def setCtx(ctx: String): random_gammaParam = { this.ctx = ctx; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): random_gammaParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): random_gammaParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.random_generalized_negative_binomial`. */
class random_generalized_negative_binomialParam() {
  private var mu: java.lang.Float = null
  def getMu(): java.lang.Float = mu
  /** The mean. Default: `1`. */
  def setMu(mu: java.lang.Float): random_generalized_negative_binomialParam = { this.mu = mu; this }

  private var alpha: java.lang.Float = null
  def getAlpha(): java.lang.Float = alpha
  /** The dispersion: the variance is `mu + alpha * mu * mu`. Default: `1`. */
  def setAlpha(alpha: java.lang.Float): random_generalized_negative_binomialParam = { this.alpha = alpha; this }

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the result. Default: `None`. */
  def setShape(shape: Shape): random_generalized_negative_binomialParam = { this.shape = shape; this }

  private var ctx: String = null
  def getCtx(): String = ctx
  /** The context of the result, such as `cpu(0)`. */
  def setCtx(ctx: String): random_generalized_negative_binomialParam = { this.ctx = ctx; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): random_generalized_negative_binomialParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): random_generalized_negative_binomialParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.random_negative_binomial`. */
class random_negative_binomialParam() {
  private var k: java.lang.Integer = null
  def getK(): java.lang.Integer = k
  /** The number of successes. Default: `1`. */
  def setK(k: java.lang.Integer): random_negative_binomialParam = { this.k = k; this }

  private var p: java.lang.Float = null
  def getP(): java.lang.Float = p
  /** The chance of a success. Default: `1`. */
  def setP(p: java.lang.Float): random_negative_binomialParam = { this.p = p; this }

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the result. Default: `None`. */
  def setShape(shape: Shape): random_negative_binomialParam = { this.shape = shape; this }

  private var ctx: String = null
  def getCtx(): String = ctx
  /** The context of the result, such as `cpu(0)`. */
  def setCtx(ctx: String): random_negative_binomialParam = { this.ctx = ctx; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): random_negative_binomialParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): random_negative_binomialParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.random_normal`. */
class random_normalParam() {
  private var loc: java.lang.Float = null
  def getLoc(): java.lang.Float = loc
  /** The mean. Default: `0`. */
  def setLoc(loc: java.lang.Float): random_normalParam = { this.loc = loc; this }

  private var scale: java.lang.Float = null
  def getScale(): java.lang.Float = scale
  /** The standard deviation. Default: `1`. */
  def setScale(scale: java.lang.Float): random_normalParam = { this.scale = scale; this }

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the result. Default: `None`. */
  def setShape(shape: Shape): random_normalParam = { this.shape = shape; this }

  private var ctx: String = null
  def getCtx(): String = ctx
  /** The context of the result, such as `cpu(0)`. */
  def setCtx(ctx: String): random_normalParam = { this.ctx = ctx; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): random_normalParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): random_normalParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.random_poisson`. */
class random_poissonParam() {
  private var lam: java.lang.Float = null
  def getLam(): java.lang.Float = lam
  /** The mean. Default: `1`. */
  def setLam(lam: java.lang.Float): random_poissonParam = { this.lam = lam; this }

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the result. Default: `None`. */
  def setShape(shape: Shape): random_poissonParam = { this.shape = shape; this }

  private var ctx: String = null
  def getCtx(): String = ctx
  /** The context of the result, such as `cpu(0)`. */
  def setCtx(ctx: String): random_poissonParam = { this.ctx = ctx; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): random_poissonParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): random_poissonParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.random_randint`. */
class random_randintParam(low: java.lang.Long, high: java.lang.Long) {
  def getLow(): java.lang.Long = low

  def getHigh(): java.lang.Long = high

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the result. Default: `None`. */
  def setShape(shape: Shape): random_randintParam = { this.shape = shape; this }

  private var ctx: String = null
  def getCtx(): String = ctx
  /** The context of the result, such as `cpu(0)`. */
  def setCtx(ctx: String): random_randintParam = { this.ctx = ctx; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: int32 unless an output is given. One of `None`, `int32`, `int64`. Default: `None`. */
  def setDtype(dtype: String): random_randintParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): random_randintParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.random_uniform`. */
class random_uniformParam() {
  private var low: java.lang.Float = null
  def getLow(): java.lang.Float = low
  /** The least value. Default: `0`. */
  def setLow(low: java.lang.Float): random_uniformParam = { this.low = low; this }

  private var high: java.lang.Float = null
  def getHigh(): java.lang.Float = high
  /** The bound that values stay below. Default: `1`. */
  def setHigh(high: java.lang.Float): random_uniformParam = { this.high = high; this }

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the result. Default: `None`. */
  def setShape(shape: Shape): random_uniformParam = { this.shape = shape; this }

  private var ctx: String = null
  def getCtx(): String = ctx
  /** The context of the result, such as `cpu(0)`. */
  def setCtx(ctx: String): random_uniformParam = { this.ctx = ctx; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): random_uniformParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): random_uniformParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.reshape`. */
class reshapeParam(data: NDArray) {
  def getData(): NDArray = data

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The new dimensions. 0 keeps one, -1 is whatever remains, -2 keeps all the rest, -3 joins two, and -4 splits one into the two values that follow. Default: `[]`. */
  def setShape(shape: Shape): reshapeParam = { this.shape = shape; this }

  private var reverse: java.lang.Boolean = null
  def getReverse(): java.lang.Boolean = reverse
  /** Matches the special values to the input's axes from the right. Default: `0`. */
  def setReverse(reverse: java.lang.Boolean): reshapeParam = { this.reverse = reverse; this }

  private var target_shape: Shape = null
  def getTarget_shape(): Shape = target_shape
  /** The older form of `shape`, in which 0 is whatever remains. Default: `[]`. */
  def setTarget_shape(target_shape: Shape): reshapeParam = { this.target_shape = target_shape; this }

  private var keep_highest: java.lang.Boolean = null
  def getKeep_highest(): java.lang.Boolean = keep_highest
  /** With `target_shape`, keeps the first dimension. Default: `0`. */
  def setKeep_highest(keep_highest: java.lang.Boolean): reshapeParam = { this.keep_highest = keep_highest; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): reshapeParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.reshape_like`. */
class reshape_likeParam(lhs: NDArray, rhs: NDArray) {
  def getLhs(): NDArray = lhs

  def getRhs(): NDArray = rhs

  private var lhs_begin: java.lang.Integer = null
  def getLhs_begin(): java.lang.Integer = lhs_begin
  /** The first axis of `lhs` to replace. Default: `None`. */
  def setLhs_begin(lhs_begin: java.lang.Integer): reshape_likeParam = { this.lhs_begin = lhs_begin; this }

  private var lhs_end: java.lang.Integer = null
  def getLhs_end(): java.lang.Integer = lhs_end
  /** The axis of `lhs` after the last one to replace. Default: `None`. */
  def setLhs_end(lhs_end: java.lang.Integer): reshape_likeParam = { this.lhs_end = lhs_end; this }

  private var rhs_begin: java.lang.Integer = null
  def getRhs_begin(): java.lang.Integer = rhs_begin
  /** The first axis of `rhs` to take. Default: `None`. */
  def setRhs_begin(rhs_begin: java.lang.Integer): reshape_likeParam = { this.rhs_begin = rhs_begin; this }

  private var rhs_end: java.lang.Integer = null
  def getRhs_end(): java.lang.Integer = rhs_end
  /** The axis of `rhs` after the last one to take. Default: `None`. */
  def setRhs_end(rhs_end: java.lang.Integer): reshape_likeParam = { this.rhs_end = rhs_end; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): reshape_likeParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.rmsprop_update`. */
class rmsprop_updateParam(weight: NDArray, grad: NDArray, n: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getN(): NDArray = n

  def getLr(): java.lang.Float = lr

  private var gamma1: java.lang.Float = null
  def getGamma1(): java.lang.Float = gamma1
  /** The decay of the running means. Default: `0.949999988`. */
  def setGamma1(gamma1: java.lang.Float): rmsprop_updateParam = { this.gamma1 = gamma1; this }

  private var epsilon: java.lang.Float = null
  def getEpsilon(): java.lang.Float = epsilon
  /** Keeps the divisor away from zero. Default: `9.99999994e-09`. */
  def setEpsilon(epsilon: java.lang.Float): rmsprop_updateParam = { this.epsilon = epsilon; this }

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): rmsprop_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): rmsprop_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): rmsprop_updateParam = { this.clip_gradient = clip_gradient; this }

  private var clip_weights: java.lang.Float = null
  def getClip_weights(): java.lang.Float = clip_weights
  /** The largest magnitude of a new weight; a negative value means no limit. Default: `-1`. */
  def setClip_weights(clip_weights: java.lang.Float): rmsprop_updateParam = { this.clip_weights = clip_weights; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): rmsprop_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.rmspropalex_update`. */
class rmspropalex_updateParam(weight: NDArray, grad: NDArray, n: NDArray, g: NDArray, delta: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getN(): NDArray = n

  def getG(): NDArray = g

  def getDelta(): NDArray = delta

  def getLr(): java.lang.Float = lr

  private var gamma1: java.lang.Float = null
  def getGamma1(): java.lang.Float = gamma1
  /** The decay of the running means. Default: `0.949999988`. */
  def setGamma1(gamma1: java.lang.Float): rmspropalex_updateParam = { this.gamma1 = gamma1; this }

  private var gamma2: java.lang.Float = null
  def getGamma2(): java.lang.Float = gamma2
  /** The share of the last step that carries over. Default: `0.899999976`. */
  def setGamma2(gamma2: java.lang.Float): rmspropalex_updateParam = { this.gamma2 = gamma2; this }

  private var epsilon: java.lang.Float = null
  def getEpsilon(): java.lang.Float = epsilon
  /** Keeps the divisor away from zero. Default: `9.99999994e-09`. */
  def setEpsilon(epsilon: java.lang.Float): rmspropalex_updateParam = { this.epsilon = epsilon; this }

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): rmspropalex_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): rmspropalex_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): rmspropalex_updateParam = { this.clip_gradient = clip_gradient; this }

  private var clip_weights: java.lang.Float = null
  def getClip_weights(): java.lang.Float = clip_weights
  /** The largest magnitude of a new weight; a negative value means no limit. Default: `-1`. */
  def setClip_weights(clip_weights: java.lang.Float): rmspropalex_updateParam = { this.clip_weights = clip_weights; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): rmspropalex_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.RNN`. */
class RNNParam(data: NDArray, parameters: NDArray, state: NDArray, state_cell: NDArray, sequence_length: NDArray, state_size: java.lang.Integer, num_layers: java.lang.Integer, mode: String) {
  def getData(): NDArray = data

  def getParameters(): NDArray = parameters

  def getState(): NDArray = state

  def getState_cell(): NDArray = state_cell

  def getSequence_length(): NDArray = sequence_length

  def getState_size(): java.lang.Integer = state_size

  def getNum_layers(): java.lang.Integer = num_layers

  private var bidirectional: java.lang.Boolean = null
  def getBidirectional(): java.lang.Boolean = bidirectional
  /** Also runs each layer from the last step to the first, and joins both outputs. Default: `0`. */
  def setBidirectional(bidirectional: java.lang.Boolean): RNNParam = { this.bidirectional = bidirectional; this }

  def getMode(): String = mode

  private var p: java.lang.Float = null
  def getP(): java.lang.Float = p
  /** The dropout between layers in training. Default: `0`. */
  def setP(p: java.lang.Float): RNNParam = { this.p = p; this }

  private var state_outputs: java.lang.Boolean = null
  def getState_outputs(): java.lang.Boolean = state_outputs
  /** Also outputs the final states. Default: `0`. */
  def setState_outputs(state_outputs: java.lang.Boolean): RNNParam = { this.state_outputs = state_outputs; this }

  private var projection_size: java.lang.Integer = null
  def getProjection_size(): java.lang.Integer = projection_size
  /** The size that an LSTM projects its output to. Default: `None`. */
  def setProjection_size(projection_size: java.lang.Integer): RNNParam = { this.projection_size = projection_size; this }

  private var lstm_state_clip_min: java.lang.Double = null
  def getLstm_state_clip_min(): java.lang.Double = lstm_state_clip_min
  /** The least value of an LSTM's cell state. Default: `None`. */
  def setLstm_state_clip_min(lstm_state_clip_min: java.lang.Double): RNNParam = { this.lstm_state_clip_min = lstm_state_clip_min; this }

  private var lstm_state_clip_max: java.lang.Double = null
  def getLstm_state_clip_max(): java.lang.Double = lstm_state_clip_max
  /** The greatest value of an LSTM's cell state. Default: `None`. */
  def setLstm_state_clip_max(lstm_state_clip_max: java.lang.Double): RNNParam = { this.lstm_state_clip_max = lstm_state_clip_max; this }

  private var lstm_state_clip_nan: java.lang.Boolean = null
  def getLstm_state_clip_nan(): java.lang.Boolean = lstm_state_clip_nan
  /** Whether clipping also replaces NaN, with the least value. Default: `0`. */
  def setLstm_state_clip_nan(lstm_state_clip_nan: java.lang.Boolean): RNNParam = { this.lstm_state_clip_nan = lstm_state_clip_nan; this }

  private var use_sequence_length: java.lang.Boolean = null
  def getUse_sequence_length(): java.lang.Boolean = use_sequence_length
  /** Takes each sample's number of steps from `sequence_length`. Later steps output 0. Default: `0`. */
  def setUse_sequence_length(use_sequence_length: java.lang.Boolean): RNNParam = { this.use_sequence_length = use_sequence_length; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): RNNParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sample_exponential`. */
class sample_exponentialParam(lam: NDArray) {
  def getLam(): NDArray = lam

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`. */
  def setShape(shape: Shape): sample_exponentialParam = { this.shape = shape; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): sample_exponentialParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sample_exponentialParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sample_gamma`. */
class sample_gammaParam(alpha: NDArray, beta: NDArray) {
  def getAlpha(): NDArray = alpha

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`. */
  def setShape(shape: Shape): sample_gammaParam = { this.shape = shape; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): sample_gammaParam = { this.dtype = dtype; this }

  def getBeta(): NDArray = beta

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sample_gammaParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sample_generalized_negative_binomial`. */
class sample_generalized_negative_binomialParam(mu: NDArray, alpha: NDArray) {
  def getMu(): NDArray = mu

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`. */
  def setShape(shape: Shape): sample_generalized_negative_binomialParam = { this.shape = shape; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): sample_generalized_negative_binomialParam = { this.dtype = dtype; this }

  def getAlpha(): NDArray = alpha

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sample_generalized_negative_binomialParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sample_multinomial`. */
class sample_multinomialParam(data: NDArray) {
  def getData(): NDArray = data

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the samples drawn from each distribution. Default: `[]`. */
  def setShape(shape: Shape): sample_multinomialParam = { this.shape = shape; this }

  private var get_prob: java.lang.Boolean = null
  def getGet_prob(): java.lang.Boolean = get_prob
  /** Whether to return also the log probability of each sample, which has a gradient. Default: `0`. */
  def setGet_prob(get_prob: java.lang.Boolean): sample_multinomialParam = { this.get_prob = get_prob; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the samples. One of `float16`, `float32`, `float64`, `int32`, `uint8`. Default: `int32`. */
  def setDtype(dtype: String): sample_multinomialParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sample_multinomialParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sample_negative_binomial`. */
class sample_negative_binomialParam(k: NDArray, p: NDArray) {
  def getK(): NDArray = k

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`. */
  def setShape(shape: Shape): sample_negative_binomialParam = { this.shape = shape; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): sample_negative_binomialParam = { this.dtype = dtype; this }

  def getP(): NDArray = p

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sample_negative_binomialParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sample_normal`. */
class sample_normalParam(mu: NDArray, sigma: NDArray) {
  def getMu(): NDArray = mu

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`. */
  def setShape(shape: Shape): sample_normalParam = { this.shape = shape; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): sample_normalParam = { this.dtype = dtype; this }

  def getSigma(): NDArray = sigma

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sample_normalParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sample_poisson`. */
class sample_poissonParam(lam: NDArray) {
  def getLam(): NDArray = lam

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`. */
  def setShape(shape: Shape): sample_poissonParam = { this.shape = shape; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): sample_poissonParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sample_poissonParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sample_uniform`. */
class sample_uniformParam(low: NDArray, high: NDArray) {
  def getLow(): NDArray = low

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the samples drawn from each distribution, appended to that of the inputs. Default: `[]`. */
  def setShape(shape: Shape): sample_uniformParam = { this.shape = shape; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): sample_uniformParam = { this.dtype = dtype; this }

  def getHigh(): NDArray = high

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sample_uniformParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.SequenceLast`. */
class SequenceLastParam(data: NDArray, sequence_length: NDArray) {
  def getData(): NDArray = data

  def getSequence_length(): NDArray = sequence_length

  private var use_sequence_length: java.lang.Boolean = null
  def getUse_sequence_length(): java.lang.Boolean = use_sequence_length
  /** Takes each sequence's length from a second input. Otherwise all fill the axis. Default: `0`. */
  def setUse_sequence_length(use_sequence_length: java.lang.Boolean): SequenceLastParam = { this.use_sequence_length = use_sequence_length; this }

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis of time, 0 or 1. The other of the two is the batch. Default: `0`. */
  def setAxis(axis: java.lang.Integer): SequenceLastParam = { this.axis = axis; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): SequenceLastParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.SequenceMask`. */
class SequenceMaskParam(data: NDArray, sequence_length: NDArray) {
  def getData(): NDArray = data

  def getSequence_length(): NDArray = sequence_length

  private var use_sequence_length: java.lang.Boolean = null
  def getUse_sequence_length(): java.lang.Boolean = use_sequence_length
  /** Takes each sequence's length from a second input. Otherwise all fill the axis. Default: `0`. */
  def setUse_sequence_length(use_sequence_length: java.lang.Boolean): SequenceMaskParam = { this.use_sequence_length = use_sequence_length; this }

  private var value: java.lang.Float = null
  def getValue(): java.lang.Float = value
  /** What to write past the end of a sequence. Default: `0`. */
  def setValue(value: java.lang.Float): SequenceMaskParam = { this.value = value; this }

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis of time, 0 or 1. The other of the two is the batch. Default: `0`. */
  def setAxis(axis: java.lang.Integer): SequenceMaskParam = { this.axis = axis; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): SequenceMaskParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.SequenceReverse`. */
class SequenceReverseParam(data: NDArray, sequence_length: NDArray) {
  def getData(): NDArray = data

  def getSequence_length(): NDArray = sequence_length

  private var use_sequence_length: java.lang.Boolean = null
  def getUse_sequence_length(): java.lang.Boolean = use_sequence_length
  /** Takes each sequence's length from a second input. Otherwise all fill the axis. Default: `0`. */
  def setUse_sequence_length(use_sequence_length: java.lang.Boolean): SequenceReverseParam = { this.use_sequence_length = use_sequence_length; this }

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis of time, 0 or 1. The other of the two is the batch. Default: `0`. */
  def setAxis(axis: java.lang.Integer): SequenceReverseParam = { this.axis = axis; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): SequenceReverseParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sgd_mom_update`. */
class sgd_mom_updateParam(weight: NDArray, grad: NDArray, mom: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getMom(): NDArray = mom

  def getLr(): java.lang.Float = lr

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the last step that carries over. Default: `0`. */
  def setMomentum(momentum: java.lang.Float): sgd_mom_updateParam = { this.momentum = momentum; this }

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): sgd_mom_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): sgd_mom_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): sgd_mom_updateParam = { this.clip_gradient = clip_gradient; this }

  private var lazy_update: java.lang.Boolean = null
  def getLazy_update(): java.lang.Boolean = lazy_update
  /** Whether a row-sparse gradient leaves the other rows and their states alone. Default: `1`. */
  def setLazy_update(lazy_update: java.lang.Boolean): sgd_mom_updateParam = { this.lazy_update = lazy_update; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sgd_mom_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sgd_update`. */
class sgd_updateParam(weight: NDArray, grad: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getLr(): java.lang.Float = lr

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): sgd_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): sgd_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): sgd_updateParam = { this.clip_gradient = clip_gradient; this }

  private var lazy_update: java.lang.Boolean = null
  def getLazy_update(): java.lang.Boolean = lazy_update
  /** Whether a row-sparse gradient leaves the other rows and their states alone. Default: `1`. */
  def setLazy_update(lazy_update: java.lang.Boolean): sgd_updateParam = { this.lazy_update = lazy_update; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sgd_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.signsgd_update`. */
class signsgd_updateParam(weight: NDArray, grad: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getLr(): java.lang.Float = lr

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): signsgd_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): signsgd_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): signsgd_updateParam = { this.clip_gradient = clip_gradient; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): signsgd_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.signum_update`. */
class signum_updateParam(weight: NDArray, grad: NDArray, mom: NDArray, lr: java.lang.Float) {
  def getWeight(): NDArray = weight

  def getGrad(): NDArray = grad

  def getMom(): NDArray = mom

  def getLr(): java.lang.Float = lr

  private var momentum: java.lang.Float = null
  def getMomentum(): java.lang.Float = momentum
  /** The share of the last step that carries over. Default: `0`. */
  def setMomentum(momentum: java.lang.Float): signum_updateParam = { this.momentum = momentum; this }

  private var wd: java.lang.Float = null
  def getWd(): java.lang.Float = wd
  /** The weight decay: the share of the weight that joins its gradient. Default: `0`. */
  def setWd(wd: java.lang.Float): signum_updateParam = { this.wd = wd; this }

  private var rescale_grad: java.lang.Float = null
  def getRescale_grad(): java.lang.Float = rescale_grad
  /** What the gradient is multiplied by first. Default: `1`. */
  def setRescale_grad(rescale_grad: java.lang.Float): signum_updateParam = { this.rescale_grad = rescale_grad; this }

  private var clip_gradient: java.lang.Float = null
  def getClip_gradient(): java.lang.Float = clip_gradient
  /** The largest magnitude of the scaled gradient; a negative value means no limit. Default: `-1`. */
  def setClip_gradient(clip_gradient: java.lang.Float): signum_updateParam = { this.clip_gradient = clip_gradient; this }

  private var wd_lh: java.lang.Float = null
  def getWd_lh(): java.lang.Float = wd_lh
  /** A decay that shrinks the weight directly, outside the momentum. Default: `0`. */
  def setWd_lh(wd_lh: java.lang.Float): signum_updateParam = { this.wd_lh = wd_lh; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): signum_updateParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.SliceChannel`. */
class SliceChannelParam(data: NDArray, num_outputs: java.lang.Integer) {
  def getData(): NDArray = data

  def getNum_outputs(): java.lang.Integer = num_outputs

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to cut. Default: `1`. */
  def setAxis(axis: java.lang.Integer): SliceChannelParam = { this.axis = axis; this }

  private var squeeze_axis: java.lang.Boolean = null
  def getSqueeze_axis(): java.lang.Boolean = squeeze_axis
  /** Drops that axis from the parts, in which it must have length 1. Default: `0`. */
  def setSqueeze_axis(squeeze_axis: java.lang.Boolean): SliceChannelParam = { this.squeeze_axis = squeeze_axis; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): SliceChannelParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.softmax`. */
class softmaxParam(data: NDArray, length: NDArray) {
  def getData(): NDArray = data

  def getLength(): NDArray = length

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to normalize along. Default: `-1`. */
  def setAxis(axis: java.lang.Integer): softmaxParam = { this.axis = axis; this }

  private var temperature: java.lang.Double = null
  def getTemperature(): java.lang.Double = temperature
  /** Divides the values first. Default: `None`. */
  def setTemperature(temperature: java.lang.Double): softmaxParam = { this.temperature = temperature; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The output's type; by default the input's. One of None, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): softmaxParam = { this.dtype = dtype; this }

  private var use_length: java.lang.Boolean = null
  def getUse_length(): java.lang.Boolean = use_length
  /** For `softmax` only: the `length` input says how many values of each row count. The rest give 0. Default: `0`. */
  def setUse_length(use_length: java.lang.Boolean): softmaxParam = { this.use_length = use_length; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): softmaxParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.SoftmaxOutput`. */
class SoftmaxOutputParam(data: NDArray, label: NDArray) {
  def getData(): NDArray = data

  def getLabel(): NDArray = label

  private var grad_scale: java.lang.Float = null
  def getGrad_scale(): java.lang.Float = grad_scale
  /** Scales the gradient. Default: `1`. */
  def setGrad_scale(grad_scale: java.lang.Float): SoftmaxOutputParam = { this.grad_scale = grad_scale; this }

  private var ignore_label: java.lang.Float = null
  def getIgnore_label(): java.lang.Float = ignore_label
  /** The label that `use_ignore` skips, and that `valid` normalization does not count. Default: `-1`. */
  def setIgnore_label(ignore_label: java.lang.Float): SoftmaxOutputParam = { this.ignore_label = ignore_label; this }

  private var multi_output: java.lang.Boolean = null
  def getMulti_output(): java.lang.Boolean = multi_output
  /** Takes the softmax along axis 1, with a label for each position along the later axes. Default: `0`. */
  def setMulti_output(multi_output: java.lang.Boolean): SoftmaxOutputParam = { this.multi_output = multi_output; this }

  private var use_ignore: java.lang.Boolean = null
  def getUse_ignore(): java.lang.Boolean = use_ignore
  /** Gives no gradient where the label is `ignore_label`. Default: `0`. */
  def setUse_ignore(use_ignore: java.lang.Boolean): SoftmaxOutputParam = { this.use_ignore = use_ignore; this }

  private var preserve_shape: java.lang.Boolean = null
  def getPreserve_shape(): java.lang.Boolean = preserve_shape
  /** Takes the softmax along the last axis, not over all axes after the first. Default: `0`. */
  def setPreserve_shape(preserve_shape: java.lang.Boolean): SoftmaxOutputParam = { this.preserve_shape = preserve_shape; this }

  private var normalization: String = null
  def getNormalization(): String = normalization
  /** Divides the gradient by nothing, the batch size, or the number of labels that count. One of `batch`, `null`, `valid`. Default: `null`. */
  def setNormalization(normalization: String): SoftmaxOutputParam = { this.normalization = normalization; this }

  private var out_grad: java.lang.Boolean = null
  def getOut_grad(): java.lang.Boolean = out_grad
  /** Multiplies the gradient by the output, value by value. As in MXNet 1.9.1, no head gradient is read. Default: `0`. */
  def setOut_grad(out_grad: java.lang.Boolean): SoftmaxOutputParam = { this.out_grad = out_grad; this }

  private var smooth_alpha: java.lang.Float = null
  def getSmooth_alpha(): java.lang.Float = smooth_alpha
  /** The share of each label that is spread evenly over the other classes. Default: `0`. */
  def setSmooth_alpha(smooth_alpha: java.lang.Float): SoftmaxOutputParam = { this.smooth_alpha = smooth_alpha; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): SoftmaxOutputParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.softmin`. */
class softminParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to normalize along. Default: `-1`. */
  def setAxis(axis: java.lang.Integer): softminParam = { this.axis = axis; this }

  private var temperature: java.lang.Double = null
  def getTemperature(): java.lang.Double = temperature
  /** Divides the values first. Default: `None`. */
  def setTemperature(temperature: java.lang.Double): softminParam = { this.temperature = temperature; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The output's type; by default the input's. One of None, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): softminParam = { this.dtype = dtype; this }

  private var use_length: java.lang.Boolean = null
  def getUse_length(): java.lang.Boolean = use_length
  /** For `softmax` only: the `length` input says how many values of each row count. The rest give 0. Default: `0`. */
  def setUse_length(use_length: java.lang.Boolean): softminParam = { this.use_length = use_length; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): softminParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sort`. */
class sortParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to order. With None the array is taken as one vector. Default: `-1`. */
  def setAxis(axis: java.lang.Integer): sortParam = { this.axis = axis; this }

  private var is_ascend: java.lang.Boolean = null
  def getIs_ascend(): java.lang.Boolean = is_ascend
  /** Puts the smallest first. Default: `1`. */
  def setIs_ascend(is_ascend: java.lang.Boolean): sortParam = { this.is_ascend = is_ascend; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sortParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.SpatialTransformer`. */
class SpatialTransformerParam(data: NDArray, loc: NDArray, transform_type: String, sampler_type: String) {
  def getData(): NDArray = data

  def getLoc(): NDArray = loc

  private var target_shape: Shape = null
  def getTarget_shape(): Shape = target_shape
  /** The output's height and width. Default: `[0,0]`. */
  def setTarget_shape(target_shape: Shape): SpatialTransformerParam = { this.target_shape = target_shape; this }

  def getTransform_type(): String = transform_type

  def getSampler_type(): String = sampler_type

  private var cudnn_off: java.lang.Boolean = null
  def getCudnn_off(): java.lang.Boolean = cudnn_off
  /** Has no effect. Default: `None`. */
  def setCudnn_off(cudnn_off: java.lang.Boolean): SpatialTransformerParam = { this.cudnn_off = cudnn_off; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): SpatialTransformerParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.split`. */
class splitParam(data: NDArray, num_outputs: java.lang.Integer) {
  def getData(): NDArray = data

  def getNum_outputs(): java.lang.Integer = num_outputs

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to cut. Default: `1`. */
  def setAxis(axis: java.lang.Integer): splitParam = { this.axis = axis; this }

  private var squeeze_axis: java.lang.Boolean = null
  def getSqueeze_axis(): java.lang.Boolean = squeeze_axis
  /** Drops that axis from the parts, in which it must have length 1. Default: `0`. */
  def setSqueeze_axis(squeeze_axis: java.lang.Boolean): splitParam = { this.squeeze_axis = squeeze_axis; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): splitParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sum`. */
class sumParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxis(axis: Shape): sumParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): sumParam = { this.keepdims = keepdims; this }

  private var exclude: java.lang.Boolean = null
  def getExclude(): java.lang.Boolean = exclude
  /** Reduces the axes that `axis` does not name. Default: `0`. */
  def setExclude(exclude: java.lang.Boolean): sumParam = { this.exclude = exclude; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sumParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.sum_axis`. */
class sum_axisParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: Shape = null
  def getAxis(): Shape = axis
  /** The axes to reduce; all of them if none is given. Default: `None`. */
  def setAxis(axis: Shape): sum_axisParam = { this.axis = axis; this }

  private var keepdims: java.lang.Boolean = null
  def getKeepdims(): java.lang.Boolean = keepdims
  /** Keeps each reduced axis, with length 1. Default: `0`. */
  def setKeepdims(keepdims: java.lang.Boolean): sum_axisParam = { this.keepdims = keepdims; this }

  private var exclude: java.lang.Boolean = null
  def getExclude(): java.lang.Boolean = exclude
  /** Reduces the axes that `axis` does not name. Default: `0`. */
  def setExclude(exclude: java.lang.Boolean): sum_axisParam = { this.exclude = exclude; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): sum_axisParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.SVMOutput`. */
class SVMOutputParam(data: NDArray, label: NDArray) {
  def getData(): NDArray = data

  def getLabel(): NDArray = label

  private var margin: java.lang.Float = null
  def getMargin(): java.lang.Float = margin
  /** How far a score must lie on the right side of 0 to cost nothing. Default: `1`. */
  def setMargin(margin: java.lang.Float): SVMOutputParam = { this.margin = margin; this }

  private var regularization_coefficient: java.lang.Float = null
  def getRegularization_coefficient(): java.lang.Float = regularization_coefficient
  /** Scales the gradient. Default: `1`. */
  def setRegularization_coefficient(regularization_coefficient: java.lang.Float): SVMOutputParam = { this.regularization_coefficient = regularization_coefficient; this }

  private var use_linear: java.lang.Boolean = null
  def getUse_linear(): java.lang.Boolean = use_linear
  /** Uses the hinge itself, not its square. Default: `0`. */
  def setUse_linear(use_linear: java.lang.Boolean): SVMOutputParam = { this.use_linear = use_linear; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): SVMOutputParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.swapaxes`. */
class swapaxesParam(data: NDArray) {
  def getData(): NDArray = data

  private var dim1: java.lang.Integer = null
  def getDim1(): java.lang.Integer = dim1
  /** One axis. Default: `0`. */
  def setDim1(dim1: java.lang.Integer): swapaxesParam = { this.dim1 = dim1; this }

  private var dim2: java.lang.Integer = null
  def getDim2(): java.lang.Integer = dim2
  /** The other axis. Default: `0`. */
  def setDim2(dim2: java.lang.Integer): swapaxesParam = { this.dim2 = dim2; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): swapaxesParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.SwapAxis`. */
class SwapAxisParam(data: NDArray) {
  def getData(): NDArray = data

  private var dim1: java.lang.Integer = null
  def getDim1(): java.lang.Integer = dim1
  /** One axis. Default: `0`. */
  def setDim1(dim1: java.lang.Integer): SwapAxisParam = { this.dim1 = dim1; this }

  private var dim2: java.lang.Integer = null
  def getDim2(): java.lang.Integer = dim2
  /** The other axis. Default: `0`. */
  def setDim2(dim2: java.lang.Integer): SwapAxisParam = { this.dim2 = dim2; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): SwapAxisParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.take`. */
class takeParam(a: NDArray, indices: NDArray) {
  def getA(): NDArray = a

  def getIndices(): NDArray = indices

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to index. Default: `0`. */
  def setAxis(axis: java.lang.Integer): takeParam = { this.axis = axis; this }

  private var mode: String = null
  def getMode(): String = mode
  /** Whether an index out of range moves to the nearest end, is an error, or wraps around. One of `clip`, `raise`, `wrap`. Default: `clip`. */
  def setMode(mode: String): takeParam = { this.mode = mode; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): takeParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.topk`. */
class topkParam(data: NDArray) {
  def getData(): NDArray = data

  private var axis: java.lang.Integer = null
  def getAxis(): java.lang.Integer = axis
  /** The axis to order. With None the array is taken as one vector. Default: `-1`. */
  def setAxis(axis: java.lang.Integer): topkParam = { this.axis = axis; this }

  private var k: java.lang.Integer = null
  def getK(): java.lang.Integer = k
  /** How many to keep; all of them if it is below 1. Default: `1`. */
  def setK(k: java.lang.Integer): topkParam = { this.k = k; this }

  private var ret_typ: String = null
  def getRet_typ(): String = ret_typ
  /** Gives values and positions, positions, an array with 1 at each pick, or values. One of `both`, `indices`, `mask`, `value`. Default: `indices`. */
  def setRet_typ(ret_typ: String): topkParam = { this.ret_typ = ret_typ; this }

  private var is_ascend: java.lang.Boolean = null
  def getIs_ascend(): java.lang.Boolean = is_ascend
  /** Picks the smallest in place of the largest. Default: `0`. */
  def setIs_ascend(is_ascend: java.lang.Boolean): topkParam = { this.is_ascend = is_ascend; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The type of the positions. One of `float16`, `float32`, `float64`, `int32`, `int64`, `uint8`. Default: `float32`. */
  def setDtype(dtype: String): topkParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): topkParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.uniform`. */
class uniformParam() {
  private var low: java.lang.Float = null
  def getLow(): java.lang.Float = low
  /** The least value. Default: `0`. */
  def setLow(low: java.lang.Float): uniformParam = { this.low = low; this }

  private var high: java.lang.Float = null
  def getHigh(): java.lang.Float = high
  /** The bound that values stay below. Default: `1`. */
  def setHigh(high: java.lang.Float): uniformParam = { this.high = high; this }

  private var shape: Shape = null
  def getShape(): Shape = shape
  /** The shape of the result. Default: `None`. */
  def setShape(shape: Shape): uniformParam = { this.shape = shape; this }

  private var ctx: String = null
  def getCtx(): String = ctx
  /** The context of the result, such as `cpu(0)`. */
  def setCtx(ctx: String): uniformParam = { this.ctx = ctx; this }

  private var dtype: String = null
  def getDtype(): String = dtype
  /** The dtype of the result: float32 unless an output is given. One of `None`, `float16`, `float32`, `float64`. Default: `None`. */
  def setDtype(dtype: String): uniformParam = { this.dtype = dtype; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): uniformParam = { this.out = NDArray.toNDArray(out); this }
}

/** The arguments of `NDArray.UpSampling`. */
class UpSamplingParam(data: Array[NDArray], scale: java.lang.Integer, sample_type: String, num_args: java.lang.Integer) {
  def getData(): Array[NDArray] = data

  def getScale(): java.lang.Integer = scale

  private var num_filter: java.lang.Integer = null
  def getNum_filter(): java.lang.Integer = num_filter
  /** Has no effect: `bilinear` has one filter for each channel. Default: `0`. */
  def setNum_filter(num_filter: java.lang.Integer): UpSamplingParam = { this.num_filter = num_filter; this }

  def getSample_type(): String = sample_type

  private var multi_input_mode: String = null
  def getMulti_input_mode(): String = multi_input_mode
  /** How `nearest` joins several inputs: along the channels, or by adding them. One of `concat`, `sum`. Default: `concat`. */
  def setMulti_input_mode(multi_input_mode: String): UpSamplingParam = { this.multi_input_mode = multi_input_mode; this }

  def getNum_args(): java.lang.Integer = num_args

  private var workspace: java.lang.Long = null
  def getWorkspace(): java.lang.Long = workspace
  /** Has no effect. Default: `512`. */
  def setWorkspace(workspace: java.lang.Long): UpSamplingParam = { this.workspace = workspace; this }

  private var out: org.apache.mxnet.NDArray = null
  def getOut(): org.apache.mxnet.NDArray = out
  def setOut(out: NDArray): UpSamplingParam = { this.out = NDArray.toNDArray(out); this }
}
