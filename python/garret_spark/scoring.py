"""What the model and the estimator share: how columns meet the graph."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypedDict

from pyspark.ml.param import Param, TypeConverters

from garret_spark.params import Mapping, Stage, declared, to_mappings

if TYPE_CHECKING:
    from typing_extensions import Self

OutputType = Literal["vector", "array"]
HandleInvalid = Literal["error", "null"]
Precision = Literal["f32", "bf16"]
ImageLayout = Literal["CHW", "HWC"]
ImageChannels = Literal["RGB", "BGR"]
ImageResize = Literal["crop", "stretch"]


class ScoringKeywords(TypedDict, total=False):
    inputCol: str
    outputCol: str
    inputs: list[Mapping]
    outputs: list[Mapping]
    outputType: OutputType
    predictionCol: str
    handleInvalid: HandleInvalid
    clampIds: bool
    precision: Precision
    scoringBatchSize: int
    imageTransform: str
    imageMean: list[float]
    imageStd: list[float]
    imageLayout: ImageLayout
    imageChannels: ImageChannels
    imageResize: ImageResize


class ScoringParams(Stage):
    inputs: Param[list[Mapping]] = declared("inputs", to_mappings)
    outputs: Param[list[Mapping]] = declared("outputs", to_mappings)
    outputType: Param[OutputType] = declared("outputType", TypeConverters.toString)
    predictionCol: Param[str] = declared("predictionCol", TypeConverters.toString)
    handleInvalid: Param[HandleInvalid] = declared("handleInvalid", TypeConverters.toString)
    clampIds: Param[bool] = declared("clampIds", TypeConverters.toBoolean)
    precision: Param[Precision] = declared("precision", TypeConverters.toString)
    scoringBatchSize: Param[int] = declared("scoringBatchSize", TypeConverters.toInt)
    imageTransform: Param[str] = declared("imageTransform", TypeConverters.toString)
    imageMean: Param[list[float]] = declared("imageMean", TypeConverters.toListFloat)
    imageStd: Param[list[float]] = declared("imageStd", TypeConverters.toListFloat)
    imageLayout: Param[ImageLayout] = declared("imageLayout", TypeConverters.toString)
    imageChannels: Param[ImageChannels] = declared("imageChannels", TypeConverters.toString)
    imageResize: Param[ImageResize] = declared("imageResize", TypeConverters.toString)

    def setInputCol(self, column: str, *shape: int) -> Self:
        """Feeds the graph's only input. The shape is that of one row, and is optional."""
        return self._set(inputs=[Mapping(column, None, shape)])

    def addInput(self, column: str, input: str, *shape: int) -> Self:
        """Feeds one of several inputs."""
        return self._append(self.inputs, Mapping(column, input, shape))

    def getInputCol(self) -> str:
        return self.getInputs()[0].column

    def getInputs(self) -> list[Mapping]:
        return self.getOrDefault(self.inputs)

    def setOutputCol(self, column: str) -> Self:
        """Writes the graph's first output."""
        return self._set(outputs=[Mapping(column)])

    def addOutput(self, output: str, column: str) -> Self:
        """Writes any output or node, an inner one too."""
        return self._append(self.outputs, Mapping(column, output))

    def getOutputCol(self) -> str:
        return self.getOutputs()[0].column

    def getOutputs(self) -> list[Mapping]:
        return self.getOrDefault(self.outputs)

    def setOutputType(self, value: OutputType) -> Self:
        return self._set(outputType=value)

    def getOutputType(self) -> OutputType:
        return self.getOrDefault(self.outputType)

    def setPredictionCol(self, value: str) -> Self:
        return self._set(predictionCol=value)

    def getPredictionCol(self) -> str:
        return self.getOrDefault(self.predictionCol)

    def setHandleInvalid(self, value: HandleInvalid) -> Self:
        return self._set(handleInvalid=value)

    def getHandleInvalid(self) -> HandleInvalid:
        return self.getOrDefault(self.handleInvalid)

    def setClampIds(self, value: bool) -> Self:
        return self._set(clampIds=value)

    def getClampIds(self) -> bool:
        return self.getOrDefault(self.clampIds)

    def setPrecision(self, value: Precision) -> Self:
        return self._set(precision=value)

    def getPrecision(self) -> Precision:
        return self.getOrDefault(self.precision)

    def setImageTransform(self, value: str) -> Self:
        """Takes a transform's text, such as "imagenet" or "shorter=256 crop=224x224"."""
        return self._set(imageTransform=value)

    def getImageTransform(self) -> str:
        return self.getOrDefault(self.imageTransform)

    def setImageMean(self, *levels: float) -> Self:
        return self._set(imageMean=list(levels))

    def getImageMean(self) -> list[float]:
        return self.getOrDefault(self.imageMean)

    def setImageStd(self, *levels: float) -> Self:
        return self._set(imageStd=list(levels))

    def getImageStd(self) -> list[float]:
        return self.getOrDefault(self.imageStd)

    def setImageLayout(self, value: ImageLayout) -> Self:
        return self._set(imageLayout=value)

    def getImageLayout(self) -> ImageLayout:
        return self.getOrDefault(self.imageLayout)

    def setImageChannels(self, value: ImageChannels) -> Self:
        return self._set(imageChannels=value)

    def getImageChannels(self) -> ImageChannels:
        return self.getOrDefault(self.imageChannels)

    def setImageResize(self, value: ImageResize) -> Self:
        return self._set(imageResize=value)

    def getImageResize(self) -> ImageResize:
        return self.getOrDefault(self.imageResize)
