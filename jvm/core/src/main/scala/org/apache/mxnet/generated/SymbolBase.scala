// Generated from the operator registry by `cargo xtask generate`. Do not edit.
package org.apache.mxnet

/** The operators, with parameters in a map. */
abstract class SymbolBase {
  /** The `Activation` operator. */
  def Activation(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Activation", name, attr, args, kwargs)

  /** The `BatchNorm` operator. */
  def BatchNorm(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("BatchNorm", name, attr, args, kwargs)

  /** The `BatchNorm_v1` operator. */
  def BatchNorm_v1(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("BatchNorm_v1", name, attr, args, kwargs)

  /** The `BilinearSampler` operator. */
  def BilinearSampler(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("BilinearSampler", name, attr, args, kwargs)

  /** The `BlockGrad` operator. */
  def BlockGrad(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("BlockGrad", name, attr, args, kwargs)

  /** The `CTCLoss` operator. */
  def CTCLoss(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("CTCLoss", name, attr, args, kwargs)

  /** The `Cast` operator. */
  def Cast(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Cast", name, attr, args, kwargs)

  /** The `Concat` operator. */
  def Concat(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Concat", name, attr, args, kwargs)

  /** The `Convolution` operator. */
  def Convolution(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Convolution", name, attr, args, kwargs)

  /** The `Convolution_v1` operator. */
  def Convolution_v1(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Convolution_v1", name, attr, args, kwargs)

  /** The `Correlation` operator. */
  def Correlation(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Correlation", name, attr, args, kwargs)

  /** The `Crop` operator. */
  def Crop(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Crop", name, attr, args, kwargs)

  /** The `Custom` operator. */
  def Custom(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Custom", name, attr, args, kwargs)

  /** The `Deconvolution` operator. */
  def Deconvolution(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Deconvolution", name, attr, args, kwargs)

  /** The `Dropout` operator. */
  def Dropout(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Dropout", name, attr, args, kwargs)

  /** The `ElementWiseSum` operator. */
  def ElementWiseSum(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("ElementWiseSum", name, attr, args, kwargs)

  /** The `Embedding` operator. */
  def Embedding(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Embedding", name, attr, args, kwargs)

  /** The `Flatten` operator. */
  def Flatten(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Flatten", name, attr, args, kwargs)

  /** The `FullyConnected` operator. */
  def FullyConnected(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("FullyConnected", name, attr, args, kwargs)

  /** The `GridGenerator` operator. */
  def GridGenerator(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("GridGenerator", name, attr, args, kwargs)

  /** The `GroupNorm` operator. */
  def GroupNorm(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("GroupNorm", name, attr, args, kwargs)

  /** The `IdentityAttachKLSparseReg` operator. */
  def IdentityAttachKLSparseReg(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("IdentityAttachKLSparseReg", name, attr, args, kwargs)

  /** The `InstanceNorm` operator. */
  def InstanceNorm(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("InstanceNorm", name, attr, args, kwargs)

  /** The `L2Normalization` operator. */
  def L2Normalization(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("L2Normalization", name, attr, args, kwargs)

  /** The `LRN` operator. */
  def LRN(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("LRN", name, attr, args, kwargs)

  /** The `LayerNorm` operator. */
  def LayerNorm(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("LayerNorm", name, attr, args, kwargs)

  /** The `LeakyReLU` operator. */
  def LeakyReLU(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("LeakyReLU", name, attr, args, kwargs)

  /** The `LinearRegressionOutput` operator. */
  def LinearRegressionOutput(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("LinearRegressionOutput", name, attr, args, kwargs)

  /** The `LogisticRegressionOutput` operator. */
  def LogisticRegressionOutput(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("LogisticRegressionOutput", name, attr, args, kwargs)

  /** The `MAERegressionOutput` operator. */
  def MAERegressionOutput(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("MAERegressionOutput", name, attr, args, kwargs)

  /** The `MakeLoss` operator. */
  def MakeLoss(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("MakeLoss", name, attr, args, kwargs)

  /** The `Pad` operator. */
  def Pad(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Pad", name, attr, args, kwargs)

  /** The `Pooling` operator. */
  def Pooling(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Pooling", name, attr, args, kwargs)

  /** The `Pooling_v1` operator. */
  def Pooling_v1(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Pooling_v1", name, attr, args, kwargs)

  /** The `RNN` operator. */
  def RNN(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("RNN", name, attr, args, kwargs)

  /** The `ROIPooling` operator. */
  def ROIPooling(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("ROIPooling", name, attr, args, kwargs)

  /** The `Reshape` operator. */
  def Reshape(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Reshape", name, attr, args, kwargs)

  /** The `SVMOutput` operator. */
  def SVMOutput(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("SVMOutput", name, attr, args, kwargs)

  /** The `SequenceLast` operator. */
  def SequenceLast(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("SequenceLast", name, attr, args, kwargs)

  /** The `SequenceMask` operator. */
  def SequenceMask(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("SequenceMask", name, attr, args, kwargs)

  /** The `SequenceReverse` operator. */
  def SequenceReverse(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("SequenceReverse", name, attr, args, kwargs)

  /** The `SliceChannel` operator. */
  def SliceChannel(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("SliceChannel", name, attr, args, kwargs)

  /** The `Softmax` operator. */
  def Softmax(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("Softmax", name, attr, args, kwargs)

  /** The `SoftmaxActivation` operator. */
  def SoftmaxActivation(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("SoftmaxActivation", name, attr, args, kwargs)

  /** The `SoftmaxOutput` operator. */
  def SoftmaxOutput(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("SoftmaxOutput", name, attr, args, kwargs)

  /** The `SpatialTransformer` operator. */
  def SpatialTransformer(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("SpatialTransformer", name, attr, args, kwargs)

  /** The `SwapAxis` operator. */
  def SwapAxis(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("SwapAxis", name, attr, args, kwargs)

  /** The `UpSampling` operator. */
  def UpSampling(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("UpSampling", name, attr, args, kwargs)

  /** The `abs` operator. */
  def abs(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("abs", name, attr, args, kwargs)

  /** The `adam_update` operator. */
  def adam_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("adam_update", name, attr, args, kwargs)

  /** The `add_n` operator. */
  def add_n(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("add_n", name, attr, args, kwargs)

  /** The `all_finite` operator. */
  def all_finite(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("all_finite", name, attr, args, kwargs)

  /** The `amp_cast` operator. */
  def amp_cast(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("amp_cast", name, attr, args, kwargs)

  /** The `amp_multicast` operator. */
  def amp_multicast(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("amp_multicast", name, attr, args, kwargs)

  /** The `arccos` operator. */
  def arccos(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("arccos", name, attr, args, kwargs)

  /** The `arccosh` operator. */
  def arccosh(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("arccosh", name, attr, args, kwargs)

  /** The `arcsin` operator. */
  def arcsin(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("arcsin", name, attr, args, kwargs)

  /** The `arcsinh` operator. */
  def arcsinh(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("arcsinh", name, attr, args, kwargs)

  /** The `arctan` operator. */
  def arctan(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("arctan", name, attr, args, kwargs)

  /** The `arctanh` operator. */
  def arctanh(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("arctanh", name, attr, args, kwargs)

  /** The `argmax` operator. */
  def argmax(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("argmax", name, attr, args, kwargs)

  /** The `argmax_channel` operator. */
  def argmax_channel(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("argmax_channel", name, attr, args, kwargs)

  /** The `argmin` operator. */
  def argmin(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("argmin", name, attr, args, kwargs)

  /** The `argsort` operator. */
  def argsort(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("argsort", name, attr, args, kwargs)

  /** The `batch_dot` operator. */
  def batch_dot(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("batch_dot", name, attr, args, kwargs)

  /** The `batch_take` operator. */
  def batch_take(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("batch_take", name, attr, args, kwargs)

  /** The `broadcast_add` operator. */
  def broadcast_add(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_add", name, attr, args, kwargs)

  /** The `broadcast_axes` operator. */
  def broadcast_axes(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_axes", name, attr, args, kwargs)

  /** The `broadcast_axis` operator. */
  def broadcast_axis(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_axis", name, attr, args, kwargs)

  /** The `broadcast_div` operator. */
  def broadcast_div(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_div", name, attr, args, kwargs)

  /** The `broadcast_equal` operator. */
  def broadcast_equal(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_equal", name, attr, args, kwargs)

  /** The `broadcast_greater` operator. */
  def broadcast_greater(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_greater", name, attr, args, kwargs)

  /** The `broadcast_greater_equal` operator. */
  def broadcast_greater_equal(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_greater_equal", name, attr, args, kwargs)

  /** The `broadcast_hypot` operator. */
  def broadcast_hypot(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_hypot", name, attr, args, kwargs)

  /** The `broadcast_lesser` operator. */
  def broadcast_lesser(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_lesser", name, attr, args, kwargs)

  /** The `broadcast_lesser_equal` operator. */
  def broadcast_lesser_equal(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_lesser_equal", name, attr, args, kwargs)

  /** The `broadcast_like` operator. */
  def broadcast_like(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_like", name, attr, args, kwargs)

  /** The `broadcast_logical_and` operator. */
  def broadcast_logical_and(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_logical_and", name, attr, args, kwargs)

  /** The `broadcast_logical_or` operator. */
  def broadcast_logical_or(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_logical_or", name, attr, args, kwargs)

  /** The `broadcast_logical_xor` operator. */
  def broadcast_logical_xor(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_logical_xor", name, attr, args, kwargs)

  /** The `broadcast_maximum` operator. */
  def broadcast_maximum(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_maximum", name, attr, args, kwargs)

  /** The `broadcast_minimum` operator. */
  def broadcast_minimum(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_minimum", name, attr, args, kwargs)

  /** The `broadcast_minus` operator. */
  def broadcast_minus(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_minus", name, attr, args, kwargs)

  /** The `broadcast_mod` operator. */
  def broadcast_mod(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_mod", name, attr, args, kwargs)

  /** The `broadcast_mul` operator. */
  def broadcast_mul(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_mul", name, attr, args, kwargs)

  /** The `broadcast_not_equal` operator. */
  def broadcast_not_equal(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_not_equal", name, attr, args, kwargs)

  /** The `broadcast_plus` operator. */
  def broadcast_plus(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_plus", name, attr, args, kwargs)

  /** The `broadcast_power` operator. */
  def broadcast_power(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_power", name, attr, args, kwargs)

  /** The `broadcast_sub` operator. */
  def broadcast_sub(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_sub", name, attr, args, kwargs)

  /** The `broadcast_to` operator. */
  def broadcast_to(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("broadcast_to", name, attr, args, kwargs)

  /** The `cast` operator. */
  def cast(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("cast", name, attr, args, kwargs)

  /** The `cast_storage` operator. */
  def cast_storage(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("cast_storage", name, attr, args, kwargs)

  /** The `cbrt` operator. */
  def cbrt(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("cbrt", name, attr, args, kwargs)

  /** The `ceil` operator. */
  def ceil(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("ceil", name, attr, args, kwargs)

  /** The `choose_element_0index` operator. */
  def choose_element_0index(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("choose_element_0index", name, attr, args, kwargs)

  /** The `clip` operator. */
  def clip(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("clip", name, attr, args, kwargs)

  /** The `col2im` operator. */
  def col2im(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("col2im", name, attr, args, kwargs)

  /** The `concat` operator. */
  def concat(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("concat", name, attr, args, kwargs)

  /** The `cos` operator. */
  def cos(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("cos", name, attr, args, kwargs)

  /** The `cosh` operator. */
  def cosh(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("cosh", name, attr, args, kwargs)

  /** The `crop` operator. */
  def crop(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("crop", name, attr, args, kwargs)

  /** The `ctc_loss` operator. */
  def ctc_loss(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("ctc_loss", name, attr, args, kwargs)

  /** The `cumsum` operator. */
  def cumsum(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("cumsum", name, attr, args, kwargs)

  /** The `degrees` operator. */
  def degrees(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("degrees", name, attr, args, kwargs)

  /** The `depth_to_space` operator. */
  def depth_to_space(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("depth_to_space", name, attr, args, kwargs)

  /** The `diag` operator. */
  def diag(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("diag", name, attr, args, kwargs)

  /** The `dot` operator. */
  def dot(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("dot", name, attr, args, kwargs)

  /** The `elemwise_add` operator. */
  def elemwise_add(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("elemwise_add", name, attr, args, kwargs)

  /** The `elemwise_div` operator. */
  def elemwise_div(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("elemwise_div", name, attr, args, kwargs)

  /** The `elemwise_mul` operator. */
  def elemwise_mul(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("elemwise_mul", name, attr, args, kwargs)

  /** The `elemwise_sub` operator. */
  def elemwise_sub(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("elemwise_sub", name, attr, args, kwargs)

  /** The `erf` operator. */
  def erf(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("erf", name, attr, args, kwargs)

  /** The `erfinv` operator. */
  def erfinv(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("erfinv", name, attr, args, kwargs)

  /** The `exp` operator. */
  def exp(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("exp", name, attr, args, kwargs)

  /** The `expand_dims` operator. */
  def expand_dims(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("expand_dims", name, attr, args, kwargs)

  /** The `expm1` operator. */
  def expm1(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("expm1", name, attr, args, kwargs)

  /** The `fill_element_0index` operator. */
  def fill_element_0index(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("fill_element_0index", name, attr, args, kwargs)

  /** The `fix` operator. */
  def fix(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("fix", name, attr, args, kwargs)

  /** The `flatten` operator. */
  def flatten(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("flatten", name, attr, args, kwargs)

  /** The `flip` operator. */
  def flip(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("flip", name, attr, args, kwargs)

  /** The `floor` operator. */
  def floor(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("floor", name, attr, args, kwargs)

  /** The `ftml_update` operator. */
  def ftml_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("ftml_update", name, attr, args, kwargs)

  /** The `ftrl_update` operator. */
  def ftrl_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("ftrl_update", name, attr, args, kwargs)

  /** The `gamma` operator. */
  def gamma(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("gamma", name, attr, args, kwargs)

  /** The `gammaln` operator. */
  def gammaln(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("gammaln", name, attr, args, kwargs)

  /** The `gather_nd` operator. */
  def gather_nd(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("gather_nd", name, attr, args, kwargs)

  /** The `hard_sigmoid` operator. */
  def hard_sigmoid(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("hard_sigmoid", name, attr, args, kwargs)

  /** The `identity` operator. */
  def identity(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("identity", name, attr, args, kwargs)

  /** The `im2col` operator. */
  def im2col(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("im2col", name, attr, args, kwargs)

  /** The `khatri_rao` operator. */
  def khatri_rao(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("khatri_rao", name, attr, args, kwargs)

  /** The `lamb_update_phase1` operator. */
  def lamb_update_phase1(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("lamb_update_phase1", name, attr, args, kwargs)

  /** The `lamb_update_phase2` operator. */
  def lamb_update_phase2(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("lamb_update_phase2", name, attr, args, kwargs)

  /** The `linalg_det` operator. */
  def linalg_det(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_det", name, attr, args, kwargs)

  /** The `linalg_extractdiag` operator. */
  def linalg_extractdiag(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_extractdiag", name, attr, args, kwargs)

  /** The `linalg_extracttrian` operator. */
  def linalg_extracttrian(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_extracttrian", name, attr, args, kwargs)

  /** The `linalg_gelqf` operator. */
  def linalg_gelqf(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_gelqf", name, attr, args, kwargs)

  /** The `linalg_gemm` operator. */
  def linalg_gemm(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_gemm", name, attr, args, kwargs)

  /** The `linalg_gemm2` operator. */
  def linalg_gemm2(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_gemm2", name, attr, args, kwargs)

  /** The `linalg_inverse` operator. */
  def linalg_inverse(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_inverse", name, attr, args, kwargs)

  /** The `linalg_makediag` operator. */
  def linalg_makediag(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_makediag", name, attr, args, kwargs)

  /** The `linalg_maketrian` operator. */
  def linalg_maketrian(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_maketrian", name, attr, args, kwargs)

  /** The `linalg_potrf` operator. */
  def linalg_potrf(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_potrf", name, attr, args, kwargs)

  /** The `linalg_potri` operator. */
  def linalg_potri(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_potri", name, attr, args, kwargs)

  /** The `linalg_slogdet` operator. */
  def linalg_slogdet(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_slogdet", name, attr, args, kwargs)

  /** The `linalg_sumlogdiag` operator. */
  def linalg_sumlogdiag(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_sumlogdiag", name, attr, args, kwargs)

  /** The `linalg_syrk` operator. */
  def linalg_syrk(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_syrk", name, attr, args, kwargs)

  /** The `linalg_trmm` operator. */
  def linalg_trmm(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_trmm", name, attr, args, kwargs)

  /** The `linalg_trsm` operator. */
  def linalg_trsm(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("linalg_trsm", name, attr, args, kwargs)

  /** The `log` operator. */
  def log(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("log", name, attr, args, kwargs)

  /** The `log10` operator. */
  def log10(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("log10", name, attr, args, kwargs)

  /** The `log1p` operator. */
  def log1p(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("log1p", name, attr, args, kwargs)

  /** The `log2` operator. */
  def log2(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("log2", name, attr, args, kwargs)

  /** The `log_softmax` operator. */
  def log_softmax(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("log_softmax", name, attr, args, kwargs)

  /** The `logical_not` operator. */
  def logical_not(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("logical_not", name, attr, args, kwargs)

  /** The `make_loss` operator. */
  def make_loss(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("make_loss", name, attr, args, kwargs)

  /** The `max` operator. */
  def max(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("max", name, attr, args, kwargs)

  /** The `max_axis` operator. */
  def max_axis(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("max_axis", name, attr, args, kwargs)

  /** The `mean` operator. */
  def mean(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("mean", name, attr, args, kwargs)

  /** The `min` operator. */
  def min(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("min", name, attr, args, kwargs)

  /** The `min_axis` operator. */
  def min_axis(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("min_axis", name, attr, args, kwargs)

  /** The `moments` operator. */
  def moments(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("moments", name, attr, args, kwargs)

  /** The `mp_lamb_update_phase1` operator. */
  def mp_lamb_update_phase1(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("mp_lamb_update_phase1", name, attr, args, kwargs)

  /** The `mp_lamb_update_phase2` operator. */
  def mp_lamb_update_phase2(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("mp_lamb_update_phase2", name, attr, args, kwargs)

  /** The `mp_nag_mom_update` operator. */
  def mp_nag_mom_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("mp_nag_mom_update", name, attr, args, kwargs)

  /** The `mp_sgd_mom_update` operator. */
  def mp_sgd_mom_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("mp_sgd_mom_update", name, attr, args, kwargs)

  /** The `mp_sgd_update` operator. */
  def mp_sgd_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("mp_sgd_update", name, attr, args, kwargs)

  /** The `multi_all_finite` operator. */
  def multi_all_finite(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("multi_all_finite", name, attr, args, kwargs)

  /** The `multi_lars` operator. */
  def multi_lars(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("multi_lars", name, attr, args, kwargs)

  /** The `multi_mp_sgd_mom_update` operator. */
  def multi_mp_sgd_mom_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("multi_mp_sgd_mom_update", name, attr, args, kwargs)

  /** The `multi_mp_sgd_update` operator. */
  def multi_mp_sgd_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("multi_mp_sgd_update", name, attr, args, kwargs)

  /** The `multi_sgd_mom_update` operator. */
  def multi_sgd_mom_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("multi_sgd_mom_update", name, attr, args, kwargs)

  /** The `multi_sgd_update` operator. */
  def multi_sgd_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("multi_sgd_update", name, attr, args, kwargs)

  /** The `multi_sum_sq` operator. */
  def multi_sum_sq(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("multi_sum_sq", name, attr, args, kwargs)

  /** The `nag_mom_update` operator. */
  def nag_mom_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("nag_mom_update", name, attr, args, kwargs)

  /** The `nanprod` operator. */
  def nanprod(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("nanprod", name, attr, args, kwargs)

  /** The `nansum` operator. */
  def nansum(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("nansum", name, attr, args, kwargs)

  /** The `negative` operator. */
  def negative(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("negative", name, attr, args, kwargs)

  /** The `norm` operator. */
  def norm(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("norm", name, attr, args, kwargs)

  /** The `normal` operator. */
  def normal(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("normal", name, attr, args, kwargs)

  /** The `one_hot` operator. */
  def one_hot(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("one_hot", name, attr, args, kwargs)

  /** The `ones_like` operator. */
  def ones_like(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("ones_like", name, attr, args, kwargs)

  /** The `pad` operator. */
  def pad(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("pad", name, attr, args, kwargs)

  /** The `pick` operator. */
  def pick(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("pick", name, attr, args, kwargs)

  /** The `preloaded_multi_mp_sgd_mom_update` operator. */
  def preloaded_multi_mp_sgd_mom_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("preloaded_multi_mp_sgd_mom_update", name, attr, args, kwargs)

  /** The `preloaded_multi_mp_sgd_update` operator. */
  def preloaded_multi_mp_sgd_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("preloaded_multi_mp_sgd_update", name, attr, args, kwargs)

  /** The `preloaded_multi_sgd_mom_update` operator. */
  def preloaded_multi_sgd_mom_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("preloaded_multi_sgd_mom_update", name, attr, args, kwargs)

  /** The `preloaded_multi_sgd_update` operator. */
  def preloaded_multi_sgd_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("preloaded_multi_sgd_update", name, attr, args, kwargs)

  /** The `prod` operator. */
  def prod(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("prod", name, attr, args, kwargs)

  /** The `radians` operator. */
  def radians(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("radians", name, attr, args, kwargs)

  /** The `random_exponential` operator. */
  def random_exponential(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_exponential", name, attr, args, kwargs)

  /** The `random_gamma` operator. */
  def random_gamma(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_gamma", name, attr, args, kwargs)

  /** The `random_generalized_negative_binomial` operator. */
  def random_generalized_negative_binomial(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_generalized_negative_binomial", name, attr, args, kwargs)

  /** The `random_negative_binomial` operator. */
  def random_negative_binomial(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_negative_binomial", name, attr, args, kwargs)

  /** The `random_normal` operator. */
  def random_normal(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_normal", name, attr, args, kwargs)

  /** The `random_pdf_dirichlet` operator. */
  def random_pdf_dirichlet(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_pdf_dirichlet", name, attr, args, kwargs)

  /** The `random_pdf_exponential` operator. */
  def random_pdf_exponential(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_pdf_exponential", name, attr, args, kwargs)

  /** The `random_pdf_gamma` operator. */
  def random_pdf_gamma(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_pdf_gamma", name, attr, args, kwargs)

  /** The `random_pdf_generalized_negative_binomial` operator. */
  def random_pdf_generalized_negative_binomial(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_pdf_generalized_negative_binomial", name, attr, args, kwargs)

  /** The `random_pdf_negative_binomial` operator. */
  def random_pdf_negative_binomial(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_pdf_negative_binomial", name, attr, args, kwargs)

  /** The `random_pdf_normal` operator. */
  def random_pdf_normal(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_pdf_normal", name, attr, args, kwargs)

  /** The `random_pdf_poisson` operator. */
  def random_pdf_poisson(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_pdf_poisson", name, attr, args, kwargs)

  /** The `random_pdf_uniform` operator. */
  def random_pdf_uniform(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_pdf_uniform", name, attr, args, kwargs)

  /** The `random_poisson` operator. */
  def random_poisson(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_poisson", name, attr, args, kwargs)

  /** The `random_randint` operator. */
  def random_randint(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_randint", name, attr, args, kwargs)

  /** The `random_uniform` operator. */
  def random_uniform(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("random_uniform", name, attr, args, kwargs)

  /** The `ravel_multi_index` operator. */
  def ravel_multi_index(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("ravel_multi_index", name, attr, args, kwargs)

  /** The `rcbrt` operator. */
  def rcbrt(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("rcbrt", name, attr, args, kwargs)

  /** The `reciprocal` operator. */
  def reciprocal(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("reciprocal", name, attr, args, kwargs)

  /** The `relu` operator. */
  def relu(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("relu", name, attr, args, kwargs)

  /** The `repeat` operator. */
  def repeat(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("repeat", name, attr, args, kwargs)

  /** The `reset_arrays` operator. */
  def reset_arrays(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("reset_arrays", name, attr, args, kwargs)

  /** The `reshape` operator. */
  def reshape(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("reshape", name, attr, args, kwargs)

  /** The `reshape_like` operator. */
  def reshape_like(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("reshape_like", name, attr, args, kwargs)

  /** The `reverse` operator. */
  def reverse(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("reverse", name, attr, args, kwargs)

  /** The `rint` operator. */
  def rint(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("rint", name, attr, args, kwargs)

  /** The `rmsprop_update` operator. */
  def rmsprop_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("rmsprop_update", name, attr, args, kwargs)

  /** The `rmspropalex_update` operator. */
  def rmspropalex_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("rmspropalex_update", name, attr, args, kwargs)

  /** The `round` operator. */
  def round(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("round", name, attr, args, kwargs)

  /** The `rsqrt` operator. */
  def rsqrt(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("rsqrt", name, attr, args, kwargs)

  /** The `sample_exponential` operator. */
  def sample_exponential(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sample_exponential", name, attr, args, kwargs)

  /** The `sample_gamma` operator. */
  def sample_gamma(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sample_gamma", name, attr, args, kwargs)

  /** The `sample_generalized_negative_binomial` operator. */
  def sample_generalized_negative_binomial(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sample_generalized_negative_binomial", name, attr, args, kwargs)

  /** The `sample_multinomial` operator. */
  def sample_multinomial(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sample_multinomial", name, attr, args, kwargs)

  /** The `sample_negative_binomial` operator. */
  def sample_negative_binomial(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sample_negative_binomial", name, attr, args, kwargs)

  /** The `sample_normal` operator. */
  def sample_normal(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sample_normal", name, attr, args, kwargs)

  /** The `sample_poisson` operator. */
  def sample_poisson(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sample_poisson", name, attr, args, kwargs)

  /** The `sample_uniform` operator. */
  def sample_uniform(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sample_uniform", name, attr, args, kwargs)

  /** The `scatter_nd` operator. */
  def scatter_nd(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("scatter_nd", name, attr, args, kwargs)

  /** The `sgd_mom_update` operator. */
  def sgd_mom_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sgd_mom_update", name, attr, args, kwargs)

  /** The `sgd_update` operator. */
  def sgd_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sgd_update", name, attr, args, kwargs)

  /** The `shape_array` operator. */
  def shape_array(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("shape_array", name, attr, args, kwargs)

  /** The `shuffle` operator. */
  def shuffle(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("shuffle", name, attr, args, kwargs)

  /** The `sigmoid` operator. */
  def sigmoid(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sigmoid", name, attr, args, kwargs)

  /** The `sign` operator. */
  def sign(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sign", name, attr, args, kwargs)

  /** The `signsgd_update` operator. */
  def signsgd_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("signsgd_update", name, attr, args, kwargs)

  /** The `signum_update` operator. */
  def signum_update(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("signum_update", name, attr, args, kwargs)

  /** The `sin` operator. */
  def sin(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sin", name, attr, args, kwargs)

  /** The `sinh` operator. */
  def sinh(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sinh", name, attr, args, kwargs)

  /** The `size_array` operator. */
  def size_array(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("size_array", name, attr, args, kwargs)

  /** The `slice` operator. */
  def slice(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("slice", name, attr, args, kwargs)

  /** The `slice_axis` operator. */
  def slice_axis(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("slice_axis", name, attr, args, kwargs)

  /** The `slice_like` operator. */
  def slice_like(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("slice_like", name, attr, args, kwargs)

  /** The `smooth_l1` operator. */
  def smooth_l1(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("smooth_l1", name, attr, args, kwargs)

  /** The `softmax` operator. */
  def softmax(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("softmax", name, attr, args, kwargs)

  /** The `softmax_cross_entropy` operator. */
  def softmax_cross_entropy(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("softmax_cross_entropy", name, attr, args, kwargs)

  /** The `softmin` operator. */
  def softmin(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("softmin", name, attr, args, kwargs)

  /** The `softsign` operator. */
  def softsign(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("softsign", name, attr, args, kwargs)

  /** The `sort` operator. */
  def sort(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sort", name, attr, args, kwargs)

  /** The `space_to_depth` operator. */
  def space_to_depth(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("space_to_depth", name, attr, args, kwargs)

  /** The `split` operator. */
  def split(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("split", name, attr, args, kwargs)

  /** The `sqrt` operator. */
  def sqrt(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sqrt", name, attr, args, kwargs)

  /** The `square` operator. */
  def square(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("square", name, attr, args, kwargs)

  /** The `squeeze` operator. */
  def squeeze(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("squeeze", name, attr, args, kwargs)

  /** The `stack` operator. */
  def stack(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("stack", name, attr, args, kwargs)

  /** The `stop_gradient` operator. */
  def stop_gradient(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("stop_gradient", name, attr, args, kwargs)

  /** The `sum` operator. */
  def sum(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sum", name, attr, args, kwargs)

  /** The `sum_axis` operator. */
  def sum_axis(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("sum_axis", name, attr, args, kwargs)

  /** The `swapaxes` operator. */
  def swapaxes(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("swapaxes", name, attr, args, kwargs)

  /** The `take` operator. */
  def take(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("take", name, attr, args, kwargs)

  /** The `tan` operator. */
  def tan(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("tan", name, attr, args, kwargs)

  /** The `tanh` operator. */
  def tanh(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("tanh", name, attr, args, kwargs)

  /** The `tile` operator. */
  def tile(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("tile", name, attr, args, kwargs)

  /** The `topk` operator. */
  def topk(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("topk", name, attr, args, kwargs)

  /** The `transpose` operator. */
  def transpose(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("transpose", name, attr, args, kwargs)

  /** The `trunc` operator. */
  def trunc(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("trunc", name, attr, args, kwargs)

  /** The `uniform` operator. */
  def uniform(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("uniform", name, attr, args, kwargs)

  /** The `unravel_index` operator. */
  def unravel_index(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("unravel_index", name, attr, args, kwargs)

  /** The `where` operator. */
  def where(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("where", name, attr, args, kwargs)

  /** The `zeros_like` operator. */
  def zeros_like(name: String = null, attr: Map[String, String] = null)(args: Symbol*)(kwargs: Map[String, Any] = null): Symbol =
    Symbolic.untyped("zeros_like", name, attr, args, kwargs)
}
