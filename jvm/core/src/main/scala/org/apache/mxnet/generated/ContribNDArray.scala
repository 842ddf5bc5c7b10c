// Generated from the operator registry by `cargo xtask generate`. Do not edit.
package org.apache.mxnet.contrib

import org.apache.mxnet

/** The public and the contrib operators, with parameters in a map. */
object NDArray {
  /** The `Activation` operator. */
  def Activation(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Activation", args, kwargs)
  /** The `Activation` operator. */
  def Activation(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Activation", args, null)

  /** The `BatchNorm` operator. */
  def BatchNorm(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("BatchNorm", args, kwargs)
  /** The `BatchNorm` operator. */
  def BatchNorm(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("BatchNorm", args, null)

  /** The `BatchNorm_v1` operator. */
  def BatchNorm_v1(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("BatchNorm_v1", args, kwargs)
  /** The `BatchNorm_v1` operator. */
  def BatchNorm_v1(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("BatchNorm_v1", args, null)

  /** The `BilinearSampler` operator. */
  def BilinearSampler(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("BilinearSampler", args, kwargs)
  /** The `BilinearSampler` operator. */
  def BilinearSampler(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("BilinearSampler", args, null)

  /** The `BlockGrad` operator. */
  def BlockGrad(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("BlockGrad", args, kwargs)
  /** The `BlockGrad` operator. */
  def BlockGrad(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("BlockGrad", args, null)

  /** The `CTCLoss` operator. */
  def CTCLoss(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("CTCLoss", args, kwargs)
  /** The `CTCLoss` operator. */
  def CTCLoss(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("CTCLoss", args, null)

  /** The `Cast` operator. */
  def Cast(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Cast", args, kwargs)
  /** The `Cast` operator. */
  def Cast(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Cast", args, null)

  /** The `Concat` operator. */
  def Concat(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Concat", args, kwargs)
  /** The `Concat` operator. */
  def Concat(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Concat", args, null)

  /** The `Convolution` operator. */
  def Convolution(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Convolution", args, kwargs)
  /** The `Convolution` operator. */
  def Convolution(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Convolution", args, null)

  /** The `Convolution_v1` operator. */
  def Convolution_v1(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Convolution_v1", args, kwargs)
  /** The `Convolution_v1` operator. */
  def Convolution_v1(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Convolution_v1", args, null)

  /** The `Correlation` operator. */
  def Correlation(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Correlation", args, kwargs)
  /** The `Correlation` operator. */
  def Correlation(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Correlation", args, null)

  /** The `Crop` operator. */
  def Crop(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Crop", args, kwargs)
  /** The `Crop` operator. */
  def Crop(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Crop", args, null)

  /** The `Custom` operator. */
  def Custom(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Custom", args, kwargs)
  /** The `Custom` operator. */
  def Custom(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Custom", args, null)

  /** The `Deconvolution` operator. */
  def Deconvolution(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Deconvolution", args, kwargs)
  /** The `Deconvolution` operator. */
  def Deconvolution(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Deconvolution", args, null)

  /** The `Dropout` operator. */
  def Dropout(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Dropout", args, kwargs)
  /** The `Dropout` operator. */
  def Dropout(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Dropout", args, null)

  /** The `ElementWiseSum` operator. */
  def ElementWiseSum(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ElementWiseSum", args, kwargs)
  /** The `ElementWiseSum` operator. */
  def ElementWiseSum(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ElementWiseSum", args, null)

  /** The `Embedding` operator. */
  def Embedding(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Embedding", args, kwargs)
  /** The `Embedding` operator. */
  def Embedding(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Embedding", args, null)

  /** The `Flatten` operator. */
  def Flatten(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Flatten", args, kwargs)
  /** The `Flatten` operator. */
  def Flatten(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Flatten", args, null)

  /** The `FullyConnected` operator. */
  def FullyConnected(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("FullyConnected", args, kwargs)
  /** The `FullyConnected` operator. */
  def FullyConnected(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("FullyConnected", args, null)

  /** The `GridGenerator` operator. */
  def GridGenerator(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("GridGenerator", args, kwargs)
  /** The `GridGenerator` operator. */
  def GridGenerator(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("GridGenerator", args, null)

  /** The `GroupNorm` operator. */
  def GroupNorm(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("GroupNorm", args, kwargs)
  /** The `GroupNorm` operator. */
  def GroupNorm(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("GroupNorm", args, null)

  /** The `IdentityAttachKLSparseReg` operator. */
  def IdentityAttachKLSparseReg(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("IdentityAttachKLSparseReg", args, kwargs)
  /** The `IdentityAttachKLSparseReg` operator. */
  def IdentityAttachKLSparseReg(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("IdentityAttachKLSparseReg", args, null)

  /** The `InstanceNorm` operator. */
  def InstanceNorm(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("InstanceNorm", args, kwargs)
  /** The `InstanceNorm` operator. */
  def InstanceNorm(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("InstanceNorm", args, null)

  /** The `L2Normalization` operator. */
  def L2Normalization(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("L2Normalization", args, kwargs)
  /** The `L2Normalization` operator. */
  def L2Normalization(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("L2Normalization", args, null)

  /** The `LRN` operator. */
  def LRN(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("LRN", args, kwargs)
  /** The `LRN` operator. */
  def LRN(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("LRN", args, null)

  /** The `LayerNorm` operator. */
  def LayerNorm(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("LayerNorm", args, kwargs)
  /** The `LayerNorm` operator. */
  def LayerNorm(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("LayerNorm", args, null)

  /** The `LeakyReLU` operator. */
  def LeakyReLU(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("LeakyReLU", args, kwargs)
  /** The `LeakyReLU` operator. */
  def LeakyReLU(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("LeakyReLU", args, null)

  /** The `LinearRegressionOutput` operator. */
  def LinearRegressionOutput(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("LinearRegressionOutput", args, kwargs)
  /** The `LinearRegressionOutput` operator. */
  def LinearRegressionOutput(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("LinearRegressionOutput", args, null)

  /** The `LogisticRegressionOutput` operator. */
  def LogisticRegressionOutput(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("LogisticRegressionOutput", args, kwargs)
  /** The `LogisticRegressionOutput` operator. */
  def LogisticRegressionOutput(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("LogisticRegressionOutput", args, null)

  /** The `MAERegressionOutput` operator. */
  def MAERegressionOutput(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("MAERegressionOutput", args, kwargs)
  /** The `MAERegressionOutput` operator. */
  def MAERegressionOutput(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("MAERegressionOutput", args, null)

  /** The `MakeLoss` operator. */
  def MakeLoss(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("MakeLoss", args, kwargs)
  /** The `MakeLoss` operator. */
  def MakeLoss(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("MakeLoss", args, null)

  /** The `Pad` operator. */
  def Pad(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Pad", args, kwargs)
  /** The `Pad` operator. */
  def Pad(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Pad", args, null)

  /** The `Pooling` operator. */
  def Pooling(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Pooling", args, kwargs)
  /** The `Pooling` operator. */
  def Pooling(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Pooling", args, null)

  /** The `Pooling_v1` operator. */
  def Pooling_v1(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Pooling_v1", args, kwargs)
  /** The `Pooling_v1` operator. */
  def Pooling_v1(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Pooling_v1", args, null)

  /** The `RNN` operator. */
  def RNN(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("RNN", args, kwargs)
  /** The `RNN` operator. */
  def RNN(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("RNN", args, null)

  /** The `ROIPooling` operator. */
  def ROIPooling(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ROIPooling", args, kwargs)
  /** The `ROIPooling` operator. */
  def ROIPooling(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ROIPooling", args, null)

  /** The `Reshape` operator. */
  def Reshape(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Reshape", args, kwargs)
  /** The `Reshape` operator. */
  def Reshape(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Reshape", args, null)

  /** The `SVMOutput` operator. */
  def SVMOutput(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SVMOutput", args, kwargs)
  /** The `SVMOutput` operator. */
  def SVMOutput(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SVMOutput", args, null)

  /** The `SequenceLast` operator. */
  def SequenceLast(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SequenceLast", args, kwargs)
  /** The `SequenceLast` operator. */
  def SequenceLast(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SequenceLast", args, null)

  /** The `SequenceMask` operator. */
  def SequenceMask(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SequenceMask", args, kwargs)
  /** The `SequenceMask` operator. */
  def SequenceMask(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SequenceMask", args, null)

  /** The `SequenceReverse` operator. */
  def SequenceReverse(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SequenceReverse", args, kwargs)
  /** The `SequenceReverse` operator. */
  def SequenceReverse(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SequenceReverse", args, null)

  /** The `SliceChannel` operator. */
  def SliceChannel(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SliceChannel", args, kwargs)
  /** The `SliceChannel` operator. */
  def SliceChannel(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SliceChannel", args, null)

  /** The `Softmax` operator. */
  def Softmax(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Softmax", args, kwargs)
  /** The `Softmax` operator. */
  def Softmax(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("Softmax", args, null)

  /** The `SoftmaxActivation` operator. */
  def SoftmaxActivation(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SoftmaxActivation", args, kwargs)
  /** The `SoftmaxActivation` operator. */
  def SoftmaxActivation(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SoftmaxActivation", args, null)

  /** The `SoftmaxOutput` operator. */
  def SoftmaxOutput(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SoftmaxOutput", args, kwargs)
  /** The `SoftmaxOutput` operator. */
  def SoftmaxOutput(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SoftmaxOutput", args, null)

  /** The `SpatialTransformer` operator. */
  def SpatialTransformer(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SpatialTransformer", args, kwargs)
  /** The `SpatialTransformer` operator. */
  def SpatialTransformer(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SpatialTransformer", args, null)

  /** The `SwapAxis` operator. */
  def SwapAxis(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SwapAxis", args, kwargs)
  /** The `SwapAxis` operator. */
  def SwapAxis(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("SwapAxis", args, null)

  /** The `UpSampling` operator. */
  def UpSampling(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("UpSampling", args, kwargs)
  /** The `UpSampling` operator. */
  def UpSampling(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("UpSampling", args, null)

  /** The `_contrib_AdaptiveAvgPooling2D` operator. */
  def _contrib_AdaptiveAvgPooling2D(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_AdaptiveAvgPooling2D", args, kwargs)
  /** The `_contrib_AdaptiveAvgPooling2D` operator. */
  def _contrib_AdaptiveAvgPooling2D(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_AdaptiveAvgPooling2D", args, null)

  /** Not supported: it throws. */
  def _contrib_BatchNormWithReLU(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_BatchNormWithReLU", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_BatchNormWithReLU(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_BatchNormWithReLU", args, null)

  /** The `_contrib_BilinearResize2D` operator. */
  def _contrib_BilinearResize2D(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_BilinearResize2D", args, kwargs)
  /** The `_contrib_BilinearResize2D` operator. */
  def _contrib_BilinearResize2D(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_BilinearResize2D", args, null)

  /** The `_contrib_CTCLoss` operator. */
  def _contrib_CTCLoss(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_CTCLoss", args, kwargs)
  /** The `_contrib_CTCLoss` operator. */
  def _contrib_CTCLoss(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_CTCLoss", args, null)

  /** The `_contrib_DeformableConvolution` operator. */
  def _contrib_DeformableConvolution(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_DeformableConvolution", args, kwargs)
  /** The `_contrib_DeformableConvolution` operator. */
  def _contrib_DeformableConvolution(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_DeformableConvolution", args, null)

  /** The `_contrib_DeformablePSROIPooling` operator. */
  def _contrib_DeformablePSROIPooling(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_DeformablePSROIPooling", args, kwargs)
  /** The `_contrib_DeformablePSROIPooling` operator. */
  def _contrib_DeformablePSROIPooling(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_DeformablePSROIPooling", args, null)

  /** The `_contrib_ModulatedDeformableConvolution` operator. */
  def _contrib_ModulatedDeformableConvolution(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_ModulatedDeformableConvolution", args, kwargs)
  /** The `_contrib_ModulatedDeformableConvolution` operator. */
  def _contrib_ModulatedDeformableConvolution(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_ModulatedDeformableConvolution", args, null)

  /** The `_contrib_MultiBoxDetection` operator. */
  def _contrib_MultiBoxDetection(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_MultiBoxDetection", args, kwargs)
  /** The `_contrib_MultiBoxDetection` operator. */
  def _contrib_MultiBoxDetection(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_MultiBoxDetection", args, null)

  /** The `_contrib_MultiBoxPrior` operator. */
  def _contrib_MultiBoxPrior(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_MultiBoxPrior", args, kwargs)
  /** The `_contrib_MultiBoxPrior` operator. */
  def _contrib_MultiBoxPrior(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_MultiBoxPrior", args, null)

  /** The `_contrib_MultiBoxTarget` operator. */
  def _contrib_MultiBoxTarget(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_MultiBoxTarget", args, kwargs)
  /** The `_contrib_MultiBoxTarget` operator. */
  def _contrib_MultiBoxTarget(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_MultiBoxTarget", args, null)

  /** The `_contrib_MultiProposal` operator. */
  def _contrib_MultiProposal(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_MultiProposal", args, kwargs)
  /** The `_contrib_MultiProposal` operator. */
  def _contrib_MultiProposal(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_MultiProposal", args, null)

  /** The `_contrib_PSROIPooling` operator. */
  def _contrib_PSROIPooling(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_PSROIPooling", args, kwargs)
  /** The `_contrib_PSROIPooling` operator. */
  def _contrib_PSROIPooling(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_PSROIPooling", args, null)

  /** The `_contrib_Proposal` operator. */
  def _contrib_Proposal(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_Proposal", args, kwargs)
  /** The `_contrib_Proposal` operator. */
  def _contrib_Proposal(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_Proposal", args, null)

  /** The `_contrib_ROIAlign` operator. */
  def _contrib_ROIAlign(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_ROIAlign", args, kwargs)
  /** The `_contrib_ROIAlign` operator. */
  def _contrib_ROIAlign(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_ROIAlign", args, null)

  /** The `_contrib_RROIAlign` operator. */
  def _contrib_RROIAlign(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_RROIAlign", args, kwargs)
  /** The `_contrib_RROIAlign` operator. */
  def _contrib_RROIAlign(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_RROIAlign", args, null)

  /** Not supported: it throws. */
  def _contrib_SparseEmbedding(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_SparseEmbedding", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_SparseEmbedding(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_SparseEmbedding", args, null)

  /** The `_contrib_SyncBatchNorm` operator. */
  def _contrib_SyncBatchNorm(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_SyncBatchNorm", args, kwargs)
  /** The `_contrib_SyncBatchNorm` operator. */
  def _contrib_SyncBatchNorm(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_SyncBatchNorm", args, null)

  /** Not supported: it throws. */
  def _contrib_allclose(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_allclose", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_allclose(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_allclose", args, null)

  /** The `_contrib_arange_like` operator. */
  def _contrib_arange_like(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_arange_like", args, kwargs)
  /** The `_contrib_arange_like` operator. */
  def _contrib_arange_like(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_arange_like", args, null)

  /** Not supported: it throws. */
  def _contrib_backward_gradientmultiplier(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_backward_gradientmultiplier", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_backward_gradientmultiplier(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_backward_gradientmultiplier", args, null)

  /** Not supported: it throws. */
  def _contrib_backward_hawkesll(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_backward_hawkesll", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_backward_hawkesll(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_backward_hawkesll", args, null)

  /** Not supported: it throws. */
  def _contrib_backward_index_copy(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_backward_index_copy", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_backward_index_copy(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_backward_index_copy", args, null)

  /** Not supported: it throws. */
  def _contrib_backward_quadratic(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_backward_quadratic", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_backward_quadratic(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_backward_quadratic", args, null)

  /** The `_contrib_bipartite_matching` operator. */
  def _contrib_bipartite_matching(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_bipartite_matching", args, kwargs)
  /** The `_contrib_bipartite_matching` operator. */
  def _contrib_bipartite_matching(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_bipartite_matching", args, null)

  /** The `_contrib_boolean_mask` operator. */
  def _contrib_boolean_mask(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_boolean_mask", args, kwargs)
  /** The `_contrib_boolean_mask` operator. */
  def _contrib_boolean_mask(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_boolean_mask", args, null)

  /** The `_contrib_box_decode` operator. */
  def _contrib_box_decode(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_box_decode", args, kwargs)
  /** The `_contrib_box_decode` operator. */
  def _contrib_box_decode(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_box_decode", args, null)

  /** The `_contrib_box_encode` operator. */
  def _contrib_box_encode(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_box_encode", args, kwargs)
  /** The `_contrib_box_encode` operator. */
  def _contrib_box_encode(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_box_encode", args, null)

  /** The `_contrib_box_iou` operator. */
  def _contrib_box_iou(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_box_iou", args, kwargs)
  /** The `_contrib_box_iou` operator. */
  def _contrib_box_iou(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_box_iou", args, null)

  /** The `_contrib_box_nms` operator. */
  def _contrib_box_nms(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_box_nms", args, kwargs)
  /** The `_contrib_box_nms` operator. */
  def _contrib_box_nms(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_box_nms", args, null)

  /** The `_contrib_box_non_maximum_suppression` operator. */
  def _contrib_box_non_maximum_suppression(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_box_non_maximum_suppression", args, kwargs)
  /** The `_contrib_box_non_maximum_suppression` operator. */
  def _contrib_box_non_maximum_suppression(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_box_non_maximum_suppression", args, null)

  /** Not supported: it throws. */
  def _contrib_calibrate_entropy(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_calibrate_entropy", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_calibrate_entropy(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_calibrate_entropy", args, null)

  /** Not supported: it throws. */
  def _contrib_count_sketch(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_count_sketch", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_count_sketch(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_count_sketch", args, null)

  /** The `_contrib_ctc_loss` operator. */
  def _contrib_ctc_loss(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_ctc_loss", args, kwargs)
  /** The `_contrib_ctc_loss` operator. */
  def _contrib_ctc_loss(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_ctc_loss", args, null)

  /** Not supported: it throws. */
  def _contrib_dequantize(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dequantize", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_dequantize(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dequantize", args, null)

  /** Not supported: it throws. */
  def _contrib_dgl_adjacency(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dgl_adjacency", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_dgl_adjacency(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dgl_adjacency", args, null)

  /** Not supported: it throws. */
  def _contrib_dgl_csr_neighbor_non_uniform_sample(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dgl_csr_neighbor_non_uniform_sample", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_dgl_csr_neighbor_non_uniform_sample(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dgl_csr_neighbor_non_uniform_sample", args, null)

  /** Not supported: it throws. */
  def _contrib_dgl_csr_neighbor_uniform_sample(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dgl_csr_neighbor_uniform_sample", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_dgl_csr_neighbor_uniform_sample(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dgl_csr_neighbor_uniform_sample", args, null)

  /** Not supported: it throws. */
  def _contrib_dgl_graph_compact(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dgl_graph_compact", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_dgl_graph_compact(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dgl_graph_compact", args, null)

  /** Not supported: it throws. */
  def _contrib_dgl_subgraph(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dgl_subgraph", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_dgl_subgraph(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_dgl_subgraph", args, null)

  /** The `_contrib_div_sqrt_dim` operator. */
  def _contrib_div_sqrt_dim(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_div_sqrt_dim", args, kwargs)
  /** The `_contrib_div_sqrt_dim` operator. */
  def _contrib_div_sqrt_dim(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_div_sqrt_dim", args, null)

  /** Not supported: it throws. */
  def _contrib_edge_id(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_edge_id", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_edge_id(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_edge_id", args, null)

  /** Not supported: it throws. */
  def _contrib_fft(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_fft", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_fft(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_fft", args, null)

  /** Not supported: it throws. */
  def _contrib_getnnz(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_getnnz", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_getnnz(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_getnnz", args, null)

  /** The `_contrib_gradientmultiplier` operator. */
  def _contrib_gradientmultiplier(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_gradientmultiplier", args, kwargs)
  /** The `_contrib_gradientmultiplier` operator. */
  def _contrib_gradientmultiplier(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_gradientmultiplier", args, null)

  /** Not supported: it throws. */
  def _contrib_group_adagrad_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_group_adagrad_update", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_group_adagrad_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_group_adagrad_update", args, null)

  /** The `_contrib_hawkesll` operator. */
  def _contrib_hawkesll(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_hawkesll", args, kwargs)
  /** The `_contrib_hawkesll` operator. */
  def _contrib_hawkesll(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_hawkesll", args, null)

  /** Not supported: it throws. */
  def _contrib_ifft(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_ifft", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_ifft(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_ifft", args, null)

  /** The `_contrib_index_array` operator. */
  def _contrib_index_array(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_index_array", args, kwargs)
  /** The `_contrib_index_array` operator. */
  def _contrib_index_array(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_index_array", args, null)

  /** The `_contrib_index_copy` operator. */
  def _contrib_index_copy(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_index_copy", args, kwargs)
  /** The `_contrib_index_copy` operator. */
  def _contrib_index_copy(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_index_copy", args, null)

  /** The `_contrib_interleaved_matmul_encdec_qk` operator. */
  def _contrib_interleaved_matmul_encdec_qk(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_interleaved_matmul_encdec_qk", args, kwargs)
  /** The `_contrib_interleaved_matmul_encdec_qk` operator. */
  def _contrib_interleaved_matmul_encdec_qk(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_interleaved_matmul_encdec_qk", args, null)

  /** The `_contrib_interleaved_matmul_encdec_valatt` operator. */
  def _contrib_interleaved_matmul_encdec_valatt(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_interleaved_matmul_encdec_valatt", args, kwargs)
  /** The `_contrib_interleaved_matmul_encdec_valatt` operator. */
  def _contrib_interleaved_matmul_encdec_valatt(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_interleaved_matmul_encdec_valatt", args, null)

  /** The `_contrib_interleaved_matmul_selfatt_qk` operator. */
  def _contrib_interleaved_matmul_selfatt_qk(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_interleaved_matmul_selfatt_qk", args, kwargs)
  /** The `_contrib_interleaved_matmul_selfatt_qk` operator. */
  def _contrib_interleaved_matmul_selfatt_qk(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_interleaved_matmul_selfatt_qk", args, null)

  /** The `_contrib_interleaved_matmul_selfatt_valatt` operator. */
  def _contrib_interleaved_matmul_selfatt_valatt(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_interleaved_matmul_selfatt_valatt", args, kwargs)
  /** The `_contrib_interleaved_matmul_selfatt_valatt` operator. */
  def _contrib_interleaved_matmul_selfatt_valatt(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_interleaved_matmul_selfatt_valatt", args, null)

  /** Not supported: it throws. */
  def _contrib_quadratic(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quadratic", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quadratic(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quadratic", args, null)

  /** Not supported: it throws. */
  def _contrib_quantize(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantize", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantize(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantize", args, null)

  /** Not supported: it throws. */
  def _contrib_quantize_asym(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantize_asym", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantize_asym(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantize_asym", args, null)

  /** Not supported: it throws. */
  def _contrib_quantize_v2(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantize_v2", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantize_v2(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantize_v2", args, null)

  /** Not supported: it throws. */
  def _contrib_quantized_act(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_act", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantized_act(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_act", args, null)

  /** Not supported: it throws. */
  def _contrib_quantized_batch_norm(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_batch_norm", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantized_batch_norm(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_batch_norm", args, null)

  /** Not supported: it throws. */
  def _contrib_quantized_concat(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_concat", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantized_concat(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_concat", args, null)

  /** Not supported: it throws. */
  def _contrib_quantized_conv(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_conv", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantized_conv(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_conv", args, null)

  /** Not supported: it throws. */
  def _contrib_quantized_elemwise_add(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_elemwise_add", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantized_elemwise_add(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_elemwise_add", args, null)

  /** Not supported: it throws. */
  def _contrib_quantized_elemwise_mul(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_elemwise_mul", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantized_elemwise_mul(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_elemwise_mul", args, null)

  /** Not supported: it throws. */
  def _contrib_quantized_embedding(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_embedding", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantized_embedding(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_embedding", args, null)

  /** Not supported: it throws. */
  def _contrib_quantized_flatten(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_flatten", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantized_flatten(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_flatten", args, null)

  /** Not supported: it throws. */
  def _contrib_quantized_fully_connected(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_fully_connected", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantized_fully_connected(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_fully_connected", args, null)

  /** Not supported: it throws. */
  def _contrib_quantized_pooling(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_pooling", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantized_pooling(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_pooling", args, null)

  /** Not supported: it throws. */
  def _contrib_quantized_rnn(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_rnn", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_quantized_rnn(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_quantized_rnn", args, null)

  /** Not supported: it throws. */
  def _contrib_requantize(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_requantize", args, kwargs)
  /** Not supported: it throws. */
  def _contrib_requantize(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_requantize", args, null)

  /** The `_contrib_round_ste` operator. */
  def _contrib_round_ste(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_round_ste", args, kwargs)
  /** The `_contrib_round_ste` operator. */
  def _contrib_round_ste(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_round_ste", args, null)

  /** The `_contrib_sign_ste` operator. */
  def _contrib_sign_ste(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_sign_ste", args, kwargs)
  /** The `_contrib_sign_ste` operator. */
  def _contrib_sign_ste(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("_contrib_sign_ste", args, null)

  /** The `abs` operator. */
  def abs(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("abs", args, kwargs)
  /** The `abs` operator. */
  def abs(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("abs", args, null)

  /** The `adam_update` operator. */
  def adam_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("adam_update", args, kwargs)
  /** The `adam_update` operator. */
  def adam_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("adam_update", args, null)

  /** The `add_n` operator. */
  def add_n(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("add_n", args, kwargs)
  /** The `add_n` operator. */
  def add_n(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("add_n", args, null)

  /** The `all_finite` operator. */
  def all_finite(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("all_finite", args, kwargs)
  /** The `all_finite` operator. */
  def all_finite(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("all_finite", args, null)

  /** The `amp_cast` operator. */
  def amp_cast(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("amp_cast", args, kwargs)
  /** The `amp_cast` operator. */
  def amp_cast(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("amp_cast", args, null)

  /** The `amp_multicast` operator. */
  def amp_multicast(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("amp_multicast", args, kwargs)
  /** The `amp_multicast` operator. */
  def amp_multicast(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("amp_multicast", args, null)

  /** The `arccos` operator. */
  def arccos(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arccos", args, kwargs)
  /** The `arccos` operator. */
  def arccos(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arccos", args, null)

  /** The `arccosh` operator. */
  def arccosh(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arccosh", args, kwargs)
  /** The `arccosh` operator. */
  def arccosh(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arccosh", args, null)

  /** The `arcsin` operator. */
  def arcsin(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arcsin", args, kwargs)
  /** The `arcsin` operator. */
  def arcsin(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arcsin", args, null)

  /** The `arcsinh` operator. */
  def arcsinh(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arcsinh", args, kwargs)
  /** The `arcsinh` operator. */
  def arcsinh(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arcsinh", args, null)

  /** The `arctan` operator. */
  def arctan(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arctan", args, kwargs)
  /** The `arctan` operator. */
  def arctan(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arctan", args, null)

  /** The `arctanh` operator. */
  def arctanh(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arctanh", args, kwargs)
  /** The `arctanh` operator. */
  def arctanh(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("arctanh", args, null)

  /** The `argmax` operator. */
  def argmax(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("argmax", args, kwargs)
  /** The `argmax` operator. */
  def argmax(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("argmax", args, null)

  /** The `argmax_channel` operator. */
  def argmax_channel(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("argmax_channel", args, kwargs)
  /** The `argmax_channel` operator. */
  def argmax_channel(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("argmax_channel", args, null)

  /** The `argmin` operator. */
  def argmin(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("argmin", args, kwargs)
  /** The `argmin` operator. */
  def argmin(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("argmin", args, null)

  /** The `argsort` operator. */
  def argsort(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("argsort", args, kwargs)
  /** The `argsort` operator. */
  def argsort(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("argsort", args, null)

  /** The `batch_dot` operator. */
  def batch_dot(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("batch_dot", args, kwargs)
  /** The `batch_dot` operator. */
  def batch_dot(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("batch_dot", args, null)

  /** The `batch_take` operator. */
  def batch_take(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("batch_take", args, kwargs)
  /** The `batch_take` operator. */
  def batch_take(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("batch_take", args, null)

  /** The `broadcast_add` operator. */
  def broadcast_add(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_add", args, kwargs)
  /** The `broadcast_add` operator. */
  def broadcast_add(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_add", args, null)

  /** The `broadcast_axes` operator. */
  def broadcast_axes(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_axes", args, kwargs)
  /** The `broadcast_axes` operator. */
  def broadcast_axes(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_axes", args, null)

  /** The `broadcast_axis` operator. */
  def broadcast_axis(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_axis", args, kwargs)
  /** The `broadcast_axis` operator. */
  def broadcast_axis(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_axis", args, null)

  /** The `broadcast_div` operator. */
  def broadcast_div(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_div", args, kwargs)
  /** The `broadcast_div` operator. */
  def broadcast_div(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_div", args, null)

  /** The `broadcast_equal` operator. */
  def broadcast_equal(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_equal", args, kwargs)
  /** The `broadcast_equal` operator. */
  def broadcast_equal(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_equal", args, null)

  /** The `broadcast_greater` operator. */
  def broadcast_greater(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_greater", args, kwargs)
  /** The `broadcast_greater` operator. */
  def broadcast_greater(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_greater", args, null)

  /** The `broadcast_greater_equal` operator. */
  def broadcast_greater_equal(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_greater_equal", args, kwargs)
  /** The `broadcast_greater_equal` operator. */
  def broadcast_greater_equal(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_greater_equal", args, null)

  /** The `broadcast_hypot` operator. */
  def broadcast_hypot(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_hypot", args, kwargs)
  /** The `broadcast_hypot` operator. */
  def broadcast_hypot(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_hypot", args, null)

  /** The `broadcast_lesser` operator. */
  def broadcast_lesser(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_lesser", args, kwargs)
  /** The `broadcast_lesser` operator. */
  def broadcast_lesser(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_lesser", args, null)

  /** The `broadcast_lesser_equal` operator. */
  def broadcast_lesser_equal(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_lesser_equal", args, kwargs)
  /** The `broadcast_lesser_equal` operator. */
  def broadcast_lesser_equal(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_lesser_equal", args, null)

  /** The `broadcast_like` operator. */
  def broadcast_like(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_like", args, kwargs)
  /** The `broadcast_like` operator. */
  def broadcast_like(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_like", args, null)

  /** The `broadcast_logical_and` operator. */
  def broadcast_logical_and(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_logical_and", args, kwargs)
  /** The `broadcast_logical_and` operator. */
  def broadcast_logical_and(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_logical_and", args, null)

  /** The `broadcast_logical_or` operator. */
  def broadcast_logical_or(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_logical_or", args, kwargs)
  /** The `broadcast_logical_or` operator. */
  def broadcast_logical_or(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_logical_or", args, null)

  /** The `broadcast_logical_xor` operator. */
  def broadcast_logical_xor(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_logical_xor", args, kwargs)
  /** The `broadcast_logical_xor` operator. */
  def broadcast_logical_xor(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_logical_xor", args, null)

  /** The `broadcast_maximum` operator. */
  def broadcast_maximum(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_maximum", args, kwargs)
  /** The `broadcast_maximum` operator. */
  def broadcast_maximum(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_maximum", args, null)

  /** The `broadcast_minimum` operator. */
  def broadcast_minimum(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_minimum", args, kwargs)
  /** The `broadcast_minimum` operator. */
  def broadcast_minimum(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_minimum", args, null)

  /** The `broadcast_minus` operator. */
  def broadcast_minus(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_minus", args, kwargs)
  /** The `broadcast_minus` operator. */
  def broadcast_minus(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_minus", args, null)

  /** The `broadcast_mod` operator. */
  def broadcast_mod(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_mod", args, kwargs)
  /** The `broadcast_mod` operator. */
  def broadcast_mod(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_mod", args, null)

  /** The `broadcast_mul` operator. */
  def broadcast_mul(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_mul", args, kwargs)
  /** The `broadcast_mul` operator. */
  def broadcast_mul(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_mul", args, null)

  /** The `broadcast_not_equal` operator. */
  def broadcast_not_equal(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_not_equal", args, kwargs)
  /** The `broadcast_not_equal` operator. */
  def broadcast_not_equal(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_not_equal", args, null)

  /** The `broadcast_plus` operator. */
  def broadcast_plus(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_plus", args, kwargs)
  /** The `broadcast_plus` operator. */
  def broadcast_plus(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_plus", args, null)

  /** The `broadcast_power` operator. */
  def broadcast_power(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_power", args, kwargs)
  /** The `broadcast_power` operator. */
  def broadcast_power(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_power", args, null)

  /** The `broadcast_sub` operator. */
  def broadcast_sub(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_sub", args, kwargs)
  /** The `broadcast_sub` operator. */
  def broadcast_sub(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_sub", args, null)

  /** The `broadcast_to` operator. */
  def broadcast_to(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_to", args, kwargs)
  /** The `broadcast_to` operator. */
  def broadcast_to(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("broadcast_to", args, null)

  /** The `cast` operator. */
  def cast(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cast", args, kwargs)
  /** The `cast` operator. */
  def cast(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cast", args, null)

  /** The `cast_storage` operator. */
  def cast_storage(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cast_storage", args, kwargs)
  /** The `cast_storage` operator. */
  def cast_storage(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cast_storage", args, null)

  /** The `cbrt` operator. */
  def cbrt(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cbrt", args, kwargs)
  /** The `cbrt` operator. */
  def cbrt(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cbrt", args, null)

  /** The `ceil` operator. */
  def ceil(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ceil", args, kwargs)
  /** The `ceil` operator. */
  def ceil(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ceil", args, null)

  /** The `choose_element_0index` operator. */
  def choose_element_0index(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("choose_element_0index", args, kwargs)
  /** The `choose_element_0index` operator. */
  def choose_element_0index(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("choose_element_0index", args, null)

  /** The `clip` operator. */
  def clip(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("clip", args, kwargs)
  /** The `clip` operator. */
  def clip(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("clip", args, null)

  /** The `col2im` operator. */
  def col2im(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("col2im", args, kwargs)
  /** The `col2im` operator. */
  def col2im(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("col2im", args, null)

  /** The `concat` operator. */
  def concat(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("concat", args, kwargs)
  /** The `concat` operator. */
  def concat(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("concat", args, null)

  /** The `cos` operator. */
  def cos(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cos", args, kwargs)
  /** The `cos` operator. */
  def cos(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cos", args, null)

  /** The `cosh` operator. */
  def cosh(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cosh", args, kwargs)
  /** The `cosh` operator. */
  def cosh(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cosh", args, null)

  /** The `crop` operator. */
  def crop(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("crop", args, kwargs)
  /** The `crop` operator. */
  def crop(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("crop", args, null)

  /** The `ctc_loss` operator. */
  def ctc_loss(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ctc_loss", args, kwargs)
  /** The `ctc_loss` operator. */
  def ctc_loss(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ctc_loss", args, null)

  /** The `cumsum` operator. */
  def cumsum(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cumsum", args, kwargs)
  /** The `cumsum` operator. */
  def cumsum(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("cumsum", args, null)

  /** The `degrees` operator. */
  def degrees(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("degrees", args, kwargs)
  /** The `degrees` operator. */
  def degrees(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("degrees", args, null)

  /** The `depth_to_space` operator. */
  def depth_to_space(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("depth_to_space", args, kwargs)
  /** The `depth_to_space` operator. */
  def depth_to_space(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("depth_to_space", args, null)

  /** The `diag` operator. */
  def diag(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("diag", args, kwargs)
  /** The `diag` operator. */
  def diag(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("diag", args, null)

  /** The `dot` operator. */
  def dot(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("dot", args, kwargs)
  /** The `dot` operator. */
  def dot(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("dot", args, null)

  /** The `elemwise_add` operator. */
  def elemwise_add(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("elemwise_add", args, kwargs)
  /** The `elemwise_add` operator. */
  def elemwise_add(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("elemwise_add", args, null)

  /** The `elemwise_div` operator. */
  def elemwise_div(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("elemwise_div", args, kwargs)
  /** The `elemwise_div` operator. */
  def elemwise_div(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("elemwise_div", args, null)

  /** The `elemwise_mul` operator. */
  def elemwise_mul(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("elemwise_mul", args, kwargs)
  /** The `elemwise_mul` operator. */
  def elemwise_mul(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("elemwise_mul", args, null)

  /** The `elemwise_sub` operator. */
  def elemwise_sub(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("elemwise_sub", args, kwargs)
  /** The `elemwise_sub` operator. */
  def elemwise_sub(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("elemwise_sub", args, null)

  /** The `erf` operator. */
  def erf(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("erf", args, kwargs)
  /** The `erf` operator. */
  def erf(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("erf", args, null)

  /** The `erfinv` operator. */
  def erfinv(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("erfinv", args, kwargs)
  /** The `erfinv` operator. */
  def erfinv(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("erfinv", args, null)

  /** The `exp` operator. */
  def exp(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("exp", args, kwargs)
  /** The `exp` operator. */
  def exp(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("exp", args, null)

  /** The `expand_dims` operator. */
  def expand_dims(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("expand_dims", args, kwargs)
  /** The `expand_dims` operator. */
  def expand_dims(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("expand_dims", args, null)

  /** The `expm1` operator. */
  def expm1(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("expm1", args, kwargs)
  /** The `expm1` operator. */
  def expm1(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("expm1", args, null)

  /** The `fill_element_0index` operator. */
  def fill_element_0index(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("fill_element_0index", args, kwargs)
  /** The `fill_element_0index` operator. */
  def fill_element_0index(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("fill_element_0index", args, null)

  /** The `fix` operator. */
  def fix(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("fix", args, kwargs)
  /** The `fix` operator. */
  def fix(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("fix", args, null)

  /** The `flatten` operator. */
  def flatten(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("flatten", args, kwargs)
  /** The `flatten` operator. */
  def flatten(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("flatten", args, null)

  /** The `flip` operator. */
  def flip(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("flip", args, kwargs)
  /** The `flip` operator. */
  def flip(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("flip", args, null)

  /** The `floor` operator. */
  def floor(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("floor", args, kwargs)
  /** The `floor` operator. */
  def floor(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("floor", args, null)

  /** The `ftml_update` operator. */
  def ftml_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ftml_update", args, kwargs)
  /** The `ftml_update` operator. */
  def ftml_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ftml_update", args, null)

  /** The `ftrl_update` operator. */
  def ftrl_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ftrl_update", args, kwargs)
  /** The `ftrl_update` operator. */
  def ftrl_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ftrl_update", args, null)

  /** The `gamma` operator. */
  def gamma(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("gamma", args, kwargs)
  /** The `gamma` operator. */
  def gamma(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("gamma", args, null)

  /** The `gammaln` operator. */
  def gammaln(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("gammaln", args, kwargs)
  /** The `gammaln` operator. */
  def gammaln(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("gammaln", args, null)

  /** The `gather_nd` operator. */
  def gather_nd(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("gather_nd", args, kwargs)
  /** The `gather_nd` operator. */
  def gather_nd(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("gather_nd", args, null)

  /** The `hard_sigmoid` operator. */
  def hard_sigmoid(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("hard_sigmoid", args, kwargs)
  /** The `hard_sigmoid` operator. */
  def hard_sigmoid(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("hard_sigmoid", args, null)

  /** The `identity` operator. */
  def identity(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("identity", args, kwargs)
  /** The `identity` operator. */
  def identity(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("identity", args, null)

  /** The `im2col` operator. */
  def im2col(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("im2col", args, kwargs)
  /** The `im2col` operator. */
  def im2col(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("im2col", args, null)

  /** The `khatri_rao` operator. */
  def khatri_rao(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("khatri_rao", args, kwargs)
  /** The `khatri_rao` operator. */
  def khatri_rao(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("khatri_rao", args, null)

  /** The `lamb_update_phase1` operator. */
  def lamb_update_phase1(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("lamb_update_phase1", args, kwargs)
  /** The `lamb_update_phase1` operator. */
  def lamb_update_phase1(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("lamb_update_phase1", args, null)

  /** The `lamb_update_phase2` operator. */
  def lamb_update_phase2(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("lamb_update_phase2", args, kwargs)
  /** The `lamb_update_phase2` operator. */
  def lamb_update_phase2(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("lamb_update_phase2", args, null)

  /** The `linalg_det` operator. */
  def linalg_det(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_det", args, kwargs)
  /** The `linalg_det` operator. */
  def linalg_det(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_det", args, null)

  /** The `linalg_extractdiag` operator. */
  def linalg_extractdiag(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_extractdiag", args, kwargs)
  /** The `linalg_extractdiag` operator. */
  def linalg_extractdiag(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_extractdiag", args, null)

  /** The `linalg_extracttrian` operator. */
  def linalg_extracttrian(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_extracttrian", args, kwargs)
  /** The `linalg_extracttrian` operator. */
  def linalg_extracttrian(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_extracttrian", args, null)

  /** The `linalg_gelqf` operator. */
  def linalg_gelqf(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_gelqf", args, kwargs)
  /** The `linalg_gelqf` operator. */
  def linalg_gelqf(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_gelqf", args, null)

  /** The `linalg_gemm` operator. */
  def linalg_gemm(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_gemm", args, kwargs)
  /** The `linalg_gemm` operator. */
  def linalg_gemm(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_gemm", args, null)

  /** The `linalg_gemm2` operator. */
  def linalg_gemm2(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_gemm2", args, kwargs)
  /** The `linalg_gemm2` operator. */
  def linalg_gemm2(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_gemm2", args, null)

  /** The `linalg_inverse` operator. */
  def linalg_inverse(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_inverse", args, kwargs)
  /** The `linalg_inverse` operator. */
  def linalg_inverse(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_inverse", args, null)

  /** The `linalg_makediag` operator. */
  def linalg_makediag(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_makediag", args, kwargs)
  /** The `linalg_makediag` operator. */
  def linalg_makediag(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_makediag", args, null)

  /** The `linalg_maketrian` operator. */
  def linalg_maketrian(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_maketrian", args, kwargs)
  /** The `linalg_maketrian` operator. */
  def linalg_maketrian(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_maketrian", args, null)

  /** The `linalg_potrf` operator. */
  def linalg_potrf(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_potrf", args, kwargs)
  /** The `linalg_potrf` operator. */
  def linalg_potrf(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_potrf", args, null)

  /** The `linalg_potri` operator. */
  def linalg_potri(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_potri", args, kwargs)
  /** The `linalg_potri` operator. */
  def linalg_potri(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_potri", args, null)

  /** The `linalg_slogdet` operator. */
  def linalg_slogdet(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_slogdet", args, kwargs)
  /** The `linalg_slogdet` operator. */
  def linalg_slogdet(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_slogdet", args, null)

  /** The `linalg_sumlogdiag` operator. */
  def linalg_sumlogdiag(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_sumlogdiag", args, kwargs)
  /** The `linalg_sumlogdiag` operator. */
  def linalg_sumlogdiag(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_sumlogdiag", args, null)

  /** The `linalg_syrk` operator. */
  def linalg_syrk(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_syrk", args, kwargs)
  /** The `linalg_syrk` operator. */
  def linalg_syrk(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_syrk", args, null)

  /** The `linalg_trmm` operator. */
  def linalg_trmm(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_trmm", args, kwargs)
  /** The `linalg_trmm` operator. */
  def linalg_trmm(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_trmm", args, null)

  /** The `linalg_trsm` operator. */
  def linalg_trsm(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_trsm", args, kwargs)
  /** The `linalg_trsm` operator. */
  def linalg_trsm(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("linalg_trsm", args, null)

  /** The `log` operator. */
  def log(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("log", args, kwargs)
  /** The `log` operator. */
  def log(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("log", args, null)

  /** The `log10` operator. */
  def log10(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("log10", args, kwargs)
  /** The `log10` operator. */
  def log10(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("log10", args, null)

  /** The `log1p` operator. */
  def log1p(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("log1p", args, kwargs)
  /** The `log1p` operator. */
  def log1p(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("log1p", args, null)

  /** The `log2` operator. */
  def log2(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("log2", args, kwargs)
  /** The `log2` operator. */
  def log2(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("log2", args, null)

  /** The `log_softmax` operator. */
  def log_softmax(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("log_softmax", args, kwargs)
  /** The `log_softmax` operator. */
  def log_softmax(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("log_softmax", args, null)

  /** The `logical_not` operator. */
  def logical_not(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("logical_not", args, kwargs)
  /** The `logical_not` operator. */
  def logical_not(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("logical_not", args, null)

  /** The `make_loss` operator. */
  def make_loss(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("make_loss", args, kwargs)
  /** The `make_loss` operator. */
  def make_loss(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("make_loss", args, null)

  /** The `max` operator. */
  def max(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("max", args, kwargs)
  /** The `max` operator. */
  def max(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("max", args, null)

  /** The `max_axis` operator. */
  def max_axis(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("max_axis", args, kwargs)
  /** The `max_axis` operator. */
  def max_axis(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("max_axis", args, null)

  /** The `mean` operator. */
  def mean(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mean", args, kwargs)
  /** The `mean` operator. */
  def mean(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mean", args, null)

  /** The `min` operator. */
  def min(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("min", args, kwargs)
  /** The `min` operator. */
  def min(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("min", args, null)

  /** The `min_axis` operator. */
  def min_axis(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("min_axis", args, kwargs)
  /** The `min_axis` operator. */
  def min_axis(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("min_axis", args, null)

  /** The `moments` operator. */
  def moments(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("moments", args, kwargs)
  /** The `moments` operator. */
  def moments(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("moments", args, null)

  /** The `mp_lamb_update_phase1` operator. */
  def mp_lamb_update_phase1(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mp_lamb_update_phase1", args, kwargs)
  /** The `mp_lamb_update_phase1` operator. */
  def mp_lamb_update_phase1(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mp_lamb_update_phase1", args, null)

  /** The `mp_lamb_update_phase2` operator. */
  def mp_lamb_update_phase2(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mp_lamb_update_phase2", args, kwargs)
  /** The `mp_lamb_update_phase2` operator. */
  def mp_lamb_update_phase2(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mp_lamb_update_phase2", args, null)

  /** The `mp_nag_mom_update` operator. */
  def mp_nag_mom_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mp_nag_mom_update", args, kwargs)
  /** The `mp_nag_mom_update` operator. */
  def mp_nag_mom_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mp_nag_mom_update", args, null)

  /** The `mp_sgd_mom_update` operator. */
  def mp_sgd_mom_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mp_sgd_mom_update", args, kwargs)
  /** The `mp_sgd_mom_update` operator. */
  def mp_sgd_mom_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mp_sgd_mom_update", args, null)

  /** The `mp_sgd_update` operator. */
  def mp_sgd_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mp_sgd_update", args, kwargs)
  /** The `mp_sgd_update` operator. */
  def mp_sgd_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("mp_sgd_update", args, null)

  /** The `multi_all_finite` operator. */
  def multi_all_finite(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_all_finite", args, kwargs)
  /** The `multi_all_finite` operator. */
  def multi_all_finite(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_all_finite", args, null)

  /** The `multi_lars` operator. */
  def multi_lars(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_lars", args, kwargs)
  /** The `multi_lars` operator. */
  def multi_lars(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_lars", args, null)

  /** The `multi_mp_sgd_mom_update` operator. */
  def multi_mp_sgd_mom_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_mp_sgd_mom_update", args, kwargs)
  /** The `multi_mp_sgd_mom_update` operator. */
  def multi_mp_sgd_mom_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_mp_sgd_mom_update", args, null)

  /** The `multi_mp_sgd_update` operator. */
  def multi_mp_sgd_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_mp_sgd_update", args, kwargs)
  /** The `multi_mp_sgd_update` operator. */
  def multi_mp_sgd_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_mp_sgd_update", args, null)

  /** The `multi_sgd_mom_update` operator. */
  def multi_sgd_mom_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_sgd_mom_update", args, kwargs)
  /** The `multi_sgd_mom_update` operator. */
  def multi_sgd_mom_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_sgd_mom_update", args, null)

  /** The `multi_sgd_update` operator. */
  def multi_sgd_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_sgd_update", args, kwargs)
  /** The `multi_sgd_update` operator. */
  def multi_sgd_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_sgd_update", args, null)

  /** The `multi_sum_sq` operator. */
  def multi_sum_sq(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_sum_sq", args, kwargs)
  /** The `multi_sum_sq` operator. */
  def multi_sum_sq(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("multi_sum_sq", args, null)

  /** The `nag_mom_update` operator. */
  def nag_mom_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("nag_mom_update", args, kwargs)
  /** The `nag_mom_update` operator. */
  def nag_mom_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("nag_mom_update", args, null)

  /** The `nanprod` operator. */
  def nanprod(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("nanprod", args, kwargs)
  /** The `nanprod` operator. */
  def nanprod(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("nanprod", args, null)

  /** The `nansum` operator. */
  def nansum(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("nansum", args, kwargs)
  /** The `nansum` operator. */
  def nansum(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("nansum", args, null)

  /** The `negative` operator. */
  def negative(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("negative", args, kwargs)
  /** The `negative` operator. */
  def negative(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("negative", args, null)

  /** The `norm` operator. */
  def norm(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("norm", args, kwargs)
  /** The `norm` operator. */
  def norm(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("norm", args, null)

  /** The `normal` operator. */
  def normal(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("normal", args, kwargs)
  /** The `normal` operator. */
  def normal(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("normal", args, null)

  /** The `one_hot` operator. */
  def one_hot(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("one_hot", args, kwargs)
  /** The `one_hot` operator. */
  def one_hot(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("one_hot", args, null)

  /** The `ones_like` operator. */
  def ones_like(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ones_like", args, kwargs)
  /** The `ones_like` operator. */
  def ones_like(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ones_like", args, null)

  /** The `pad` operator. */
  def pad(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("pad", args, kwargs)
  /** The `pad` operator. */
  def pad(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("pad", args, null)

  /** The `pick` operator. */
  def pick(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("pick", args, kwargs)
  /** The `pick` operator. */
  def pick(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("pick", args, null)

  /** The `preloaded_multi_mp_sgd_mom_update` operator. */
  def preloaded_multi_mp_sgd_mom_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("preloaded_multi_mp_sgd_mom_update", args, kwargs)
  /** The `preloaded_multi_mp_sgd_mom_update` operator. */
  def preloaded_multi_mp_sgd_mom_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("preloaded_multi_mp_sgd_mom_update", args, null)

  /** The `preloaded_multi_mp_sgd_update` operator. */
  def preloaded_multi_mp_sgd_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("preloaded_multi_mp_sgd_update", args, kwargs)
  /** The `preloaded_multi_mp_sgd_update` operator. */
  def preloaded_multi_mp_sgd_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("preloaded_multi_mp_sgd_update", args, null)

  /** The `preloaded_multi_sgd_mom_update` operator. */
  def preloaded_multi_sgd_mom_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("preloaded_multi_sgd_mom_update", args, kwargs)
  /** The `preloaded_multi_sgd_mom_update` operator. */
  def preloaded_multi_sgd_mom_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("preloaded_multi_sgd_mom_update", args, null)

  /** The `preloaded_multi_sgd_update` operator. */
  def preloaded_multi_sgd_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("preloaded_multi_sgd_update", args, kwargs)
  /** The `preloaded_multi_sgd_update` operator. */
  def preloaded_multi_sgd_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("preloaded_multi_sgd_update", args, null)

  /** The `prod` operator. */
  def prod(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("prod", args, kwargs)
  /** The `prod` operator. */
  def prod(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("prod", args, null)

  /** The `radians` operator. */
  def radians(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("radians", args, kwargs)
  /** The `radians` operator. */
  def radians(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("radians", args, null)

  /** The `random_exponential` operator. */
  def random_exponential(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_exponential", args, kwargs)
  /** The `random_exponential` operator. */
  def random_exponential(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_exponential", args, null)

  /** The `random_gamma` operator. */
  def random_gamma(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_gamma", args, kwargs)
  /** The `random_gamma` operator. */
  def random_gamma(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_gamma", args, null)

  /** The `random_generalized_negative_binomial` operator. */
  def random_generalized_negative_binomial(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_generalized_negative_binomial", args, kwargs)
  /** The `random_generalized_negative_binomial` operator. */
  def random_generalized_negative_binomial(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_generalized_negative_binomial", args, null)

  /** The `random_negative_binomial` operator. */
  def random_negative_binomial(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_negative_binomial", args, kwargs)
  /** The `random_negative_binomial` operator. */
  def random_negative_binomial(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_negative_binomial", args, null)

  /** The `random_normal` operator. */
  def random_normal(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_normal", args, kwargs)
  /** The `random_normal` operator. */
  def random_normal(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_normal", args, null)

  /** The `random_pdf_dirichlet` operator. */
  def random_pdf_dirichlet(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_dirichlet", args, kwargs)
  /** The `random_pdf_dirichlet` operator. */
  def random_pdf_dirichlet(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_dirichlet", args, null)

  /** The `random_pdf_exponential` operator. */
  def random_pdf_exponential(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_exponential", args, kwargs)
  /** The `random_pdf_exponential` operator. */
  def random_pdf_exponential(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_exponential", args, null)

  /** The `random_pdf_gamma` operator. */
  def random_pdf_gamma(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_gamma", args, kwargs)
  /** The `random_pdf_gamma` operator. */
  def random_pdf_gamma(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_gamma", args, null)

  /** The `random_pdf_generalized_negative_binomial` operator. */
  def random_pdf_generalized_negative_binomial(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_generalized_negative_binomial", args, kwargs)
  /** The `random_pdf_generalized_negative_binomial` operator. */
  def random_pdf_generalized_negative_binomial(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_generalized_negative_binomial", args, null)

  /** The `random_pdf_negative_binomial` operator. */
  def random_pdf_negative_binomial(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_negative_binomial", args, kwargs)
  /** The `random_pdf_negative_binomial` operator. */
  def random_pdf_negative_binomial(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_negative_binomial", args, null)

  /** The `random_pdf_normal` operator. */
  def random_pdf_normal(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_normal", args, kwargs)
  /** The `random_pdf_normal` operator. */
  def random_pdf_normal(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_normal", args, null)

  /** The `random_pdf_poisson` operator. */
  def random_pdf_poisson(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_poisson", args, kwargs)
  /** The `random_pdf_poisson` operator. */
  def random_pdf_poisson(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_poisson", args, null)

  /** The `random_pdf_uniform` operator. */
  def random_pdf_uniform(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_uniform", args, kwargs)
  /** The `random_pdf_uniform` operator. */
  def random_pdf_uniform(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_pdf_uniform", args, null)

  /** The `random_poisson` operator. */
  def random_poisson(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_poisson", args, kwargs)
  /** The `random_poisson` operator. */
  def random_poisson(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_poisson", args, null)

  /** The `random_randint` operator. */
  def random_randint(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_randint", args, kwargs)
  /** The `random_randint` operator. */
  def random_randint(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_randint", args, null)

  /** The `random_uniform` operator. */
  def random_uniform(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_uniform", args, kwargs)
  /** The `random_uniform` operator. */
  def random_uniform(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("random_uniform", args, null)

  /** The `ravel_multi_index` operator. */
  def ravel_multi_index(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ravel_multi_index", args, kwargs)
  /** The `ravel_multi_index` operator. */
  def ravel_multi_index(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("ravel_multi_index", args, null)

  /** The `rcbrt` operator. */
  def rcbrt(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("rcbrt", args, kwargs)
  /** The `rcbrt` operator. */
  def rcbrt(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("rcbrt", args, null)

  /** The `reciprocal` operator. */
  def reciprocal(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("reciprocal", args, kwargs)
  /** The `reciprocal` operator. */
  def reciprocal(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("reciprocal", args, null)

  /** The `relu` operator. */
  def relu(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("relu", args, kwargs)
  /** The `relu` operator. */
  def relu(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("relu", args, null)

  /** The `repeat` operator. */
  def repeat(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("repeat", args, kwargs)
  /** The `repeat` operator. */
  def repeat(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("repeat", args, null)

  /** The `reset_arrays` operator. */
  def reset_arrays(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("reset_arrays", args, kwargs)
  /** The `reset_arrays` operator. */
  def reset_arrays(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("reset_arrays", args, null)

  /** The `reshape` operator. */
  def reshape(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("reshape", args, kwargs)
  /** The `reshape` operator. */
  def reshape(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("reshape", args, null)

  /** The `reshape_like` operator. */
  def reshape_like(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("reshape_like", args, kwargs)
  /** The `reshape_like` operator. */
  def reshape_like(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("reshape_like", args, null)

  /** The `reverse` operator. */
  def reverse(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("reverse", args, kwargs)
  /** The `reverse` operator. */
  def reverse(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("reverse", args, null)

  /** The `rint` operator. */
  def rint(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("rint", args, kwargs)
  /** The `rint` operator. */
  def rint(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("rint", args, null)

  /** The `rmsprop_update` operator. */
  def rmsprop_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("rmsprop_update", args, kwargs)
  /** The `rmsprop_update` operator. */
  def rmsprop_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("rmsprop_update", args, null)

  /** The `rmspropalex_update` operator. */
  def rmspropalex_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("rmspropalex_update", args, kwargs)
  /** The `rmspropalex_update` operator. */
  def rmspropalex_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("rmspropalex_update", args, null)

  /** The `round` operator. */
  def round(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("round", args, kwargs)
  /** The `round` operator. */
  def round(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("round", args, null)

  /** The `rsqrt` operator. */
  def rsqrt(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("rsqrt", args, kwargs)
  /** The `rsqrt` operator. */
  def rsqrt(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("rsqrt", args, null)

  /** The `sample_exponential` operator. */
  def sample_exponential(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_exponential", args, kwargs)
  /** The `sample_exponential` operator. */
  def sample_exponential(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_exponential", args, null)

  /** The `sample_gamma` operator. */
  def sample_gamma(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_gamma", args, kwargs)
  /** The `sample_gamma` operator. */
  def sample_gamma(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_gamma", args, null)

  /** The `sample_generalized_negative_binomial` operator. */
  def sample_generalized_negative_binomial(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_generalized_negative_binomial", args, kwargs)
  /** The `sample_generalized_negative_binomial` operator. */
  def sample_generalized_negative_binomial(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_generalized_negative_binomial", args, null)

  /** The `sample_multinomial` operator. */
  def sample_multinomial(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_multinomial", args, kwargs)
  /** The `sample_multinomial` operator. */
  def sample_multinomial(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_multinomial", args, null)

  /** The `sample_negative_binomial` operator. */
  def sample_negative_binomial(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_negative_binomial", args, kwargs)
  /** The `sample_negative_binomial` operator. */
  def sample_negative_binomial(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_negative_binomial", args, null)

  /** The `sample_normal` operator. */
  def sample_normal(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_normal", args, kwargs)
  /** The `sample_normal` operator. */
  def sample_normal(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_normal", args, null)

  /** The `sample_poisson` operator. */
  def sample_poisson(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_poisson", args, kwargs)
  /** The `sample_poisson` operator. */
  def sample_poisson(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_poisson", args, null)

  /** The `sample_uniform` operator. */
  def sample_uniform(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_uniform", args, kwargs)
  /** The `sample_uniform` operator. */
  def sample_uniform(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sample_uniform", args, null)

  /** The `scatter_nd` operator. */
  def scatter_nd(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("scatter_nd", args, kwargs)
  /** The `scatter_nd` operator. */
  def scatter_nd(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("scatter_nd", args, null)

  /** The `sgd_mom_update` operator. */
  def sgd_mom_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sgd_mom_update", args, kwargs)
  /** The `sgd_mom_update` operator. */
  def sgd_mom_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sgd_mom_update", args, null)

  /** The `sgd_update` operator. */
  def sgd_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sgd_update", args, kwargs)
  /** The `sgd_update` operator. */
  def sgd_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sgd_update", args, null)

  /** The `shape_array` operator. */
  def shape_array(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("shape_array", args, kwargs)
  /** The `shape_array` operator. */
  def shape_array(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("shape_array", args, null)

  /** The `shuffle` operator. */
  def shuffle(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("shuffle", args, kwargs)
  /** The `shuffle` operator. */
  def shuffle(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("shuffle", args, null)

  /** The `sigmoid` operator. */
  def sigmoid(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sigmoid", args, kwargs)
  /** The `sigmoid` operator. */
  def sigmoid(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sigmoid", args, null)

  /** The `sign` operator. */
  def sign(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sign", args, kwargs)
  /** The `sign` operator. */
  def sign(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sign", args, null)

  /** The `signsgd_update` operator. */
  def signsgd_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("signsgd_update", args, kwargs)
  /** The `signsgd_update` operator. */
  def signsgd_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("signsgd_update", args, null)

  /** The `signum_update` operator. */
  def signum_update(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("signum_update", args, kwargs)
  /** The `signum_update` operator. */
  def signum_update(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("signum_update", args, null)

  /** The `sin` operator. */
  def sin(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sin", args, kwargs)
  /** The `sin` operator. */
  def sin(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sin", args, null)

  /** The `sinh` operator. */
  def sinh(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sinh", args, kwargs)
  /** The `sinh` operator. */
  def sinh(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sinh", args, null)

  /** The `size_array` operator. */
  def size_array(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("size_array", args, kwargs)
  /** The `size_array` operator. */
  def size_array(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("size_array", args, null)

  /** The `slice` operator. */
  def slice(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("slice", args, kwargs)
  /** The `slice` operator. */
  def slice(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("slice", args, null)

  /** The `slice_axis` operator. */
  def slice_axis(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("slice_axis", args, kwargs)
  /** The `slice_axis` operator. */
  def slice_axis(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("slice_axis", args, null)

  /** The `slice_like` operator. */
  def slice_like(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("slice_like", args, kwargs)
  /** The `slice_like` operator. */
  def slice_like(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("slice_like", args, null)

  /** The `smooth_l1` operator. */
  def smooth_l1(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("smooth_l1", args, kwargs)
  /** The `smooth_l1` operator. */
  def smooth_l1(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("smooth_l1", args, null)

  /** The `softmax` operator. */
  def softmax(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("softmax", args, kwargs)
  /** The `softmax` operator. */
  def softmax(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("softmax", args, null)

  /** The `softmax_cross_entropy` operator. */
  def softmax_cross_entropy(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("softmax_cross_entropy", args, kwargs)
  /** The `softmax_cross_entropy` operator. */
  def softmax_cross_entropy(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("softmax_cross_entropy", args, null)

  /** The `softmin` operator. */
  def softmin(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("softmin", args, kwargs)
  /** The `softmin` operator. */
  def softmin(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("softmin", args, null)

  /** The `softsign` operator. */
  def softsign(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("softsign", args, kwargs)
  /** The `softsign` operator. */
  def softsign(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("softsign", args, null)

  /** The `sort` operator. */
  def sort(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sort", args, kwargs)
  /** The `sort` operator. */
  def sort(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sort", args, null)

  /** The `space_to_depth` operator. */
  def space_to_depth(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("space_to_depth", args, kwargs)
  /** The `space_to_depth` operator. */
  def space_to_depth(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("space_to_depth", args, null)

  /** The `split` operator. */
  def split(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("split", args, kwargs)
  /** The `split` operator. */
  def split(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("split", args, null)

  /** The `sqrt` operator. */
  def sqrt(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sqrt", args, kwargs)
  /** The `sqrt` operator. */
  def sqrt(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sqrt", args, null)

  /** The `square` operator. */
  def square(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("square", args, kwargs)
  /** The `square` operator. */
  def square(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("square", args, null)

  /** The `squeeze` operator. */
  def squeeze(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("squeeze", args, kwargs)
  /** The `squeeze` operator. */
  def squeeze(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("squeeze", args, null)

  /** The `stack` operator. */
  def stack(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("stack", args, kwargs)
  /** The `stack` operator. */
  def stack(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("stack", args, null)

  /** The `stop_gradient` operator. */
  def stop_gradient(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("stop_gradient", args, kwargs)
  /** The `stop_gradient` operator. */
  def stop_gradient(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("stop_gradient", args, null)

  /** The `sum` operator. */
  def sum(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sum", args, kwargs)
  /** The `sum` operator. */
  def sum(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sum", args, null)

  /** The `sum_axis` operator. */
  def sum_axis(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sum_axis", args, kwargs)
  /** The `sum_axis` operator. */
  def sum_axis(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("sum_axis", args, null)

  /** The `swapaxes` operator. */
  def swapaxes(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("swapaxes", args, kwargs)
  /** The `swapaxes` operator. */
  def swapaxes(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("swapaxes", args, null)

  /** The `take` operator. */
  def take(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("take", args, kwargs)
  /** The `take` operator. */
  def take(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("take", args, null)

  /** The `tan` operator. */
  def tan(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("tan", args, kwargs)
  /** The `tan` operator. */
  def tan(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("tan", args, null)

  /** The `tanh` operator. */
  def tanh(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("tanh", args, kwargs)
  /** The `tanh` operator. */
  def tanh(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("tanh", args, null)

  /** The `tile` operator. */
  def tile(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("tile", args, kwargs)
  /** The `tile` operator. */
  def tile(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("tile", args, null)

  /** The `topk` operator. */
  def topk(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("topk", args, kwargs)
  /** The `topk` operator. */
  def topk(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("topk", args, null)

  /** The `transpose` operator. */
  def transpose(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("transpose", args, kwargs)
  /** The `transpose` operator. */
  def transpose(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("transpose", args, null)

  /** The `trunc` operator. */
  def trunc(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("trunc", args, kwargs)
  /** The `trunc` operator. */
  def trunc(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("trunc", args, null)

  /** The `uniform` operator. */
  def uniform(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("uniform", args, kwargs)
  /** The `uniform` operator. */
  def uniform(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("uniform", args, null)

  /** The `unravel_index` operator. */
  def unravel_index(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("unravel_index", args, kwargs)
  /** The `unravel_index` operator. */
  def unravel_index(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("unravel_index", args, null)

  /** The `where` operator. */
  def where(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("where", args, kwargs)
  /** The `where` operator. */
  def where(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("where", args, null)

  /** The `zeros_like` operator. */
  def zeros_like(kwargs: Map[String, Any] = null)(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("zeros_like", args, kwargs)
  /** The `zeros_like` operator. */
  def zeros_like(args: Any*): mxnet.NDArrayFuncReturn = mxnet.Imperative.untyped("zeros_like", args, null)
}
