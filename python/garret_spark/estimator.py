"""Training."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from pyspark.ml.param import Param, TypeConverters
from pyspark.ml.wrapper import JavaEstimator
from pyspark.sql import DataFrame

from garret_spark import jvm
from garret_spark.model import GarretModel
from garret_spark.params import Mapping, declared, to_jvm_object, to_mappings
from garret_spark.scoring import ScoringKeywords, ScoringParams
from garret_spark.training import Initializer, Metric, Optimizer

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Symbol(Protocol):
    """A symbol of MXNet's Python package."""

    def tojson(self) -> str: ...


class EstimatorKeywords(ScoringKeywords, total=False):
    symbol: str | Symbol
    initialModel: GarretModel
    labelCol: str
    labels: list[Mapping]
    optimizer: Optimizer
    initializer: Initializer
    metric: Metric
    epochs: int
    batchSize: int
    numWorkers: int
    stepsPerRound: int
    chunkSize: int
    seed: int
    shuffle: bool
    checkpointDir: str
    validationIndicatorCol: str
    fixedParams: list[str]


class GarretEstimator(ScoringParams, JavaEstimator[GarretModel]):
    """Trains a symbol whose outputs are loss layers, on columns `features` and `label` by default."""

    _jvm_class = "spark.ml.GarretEstimator"

    graph: Param[str] = declared("graph", TypeConverters.toString)
    labels: Param[list[Mapping]] = declared("labels", to_mappings)
    optimizer: Param[Optimizer] = declared("optimizer", to_jvm_object)
    initializer: Param[Initializer] = declared("initializer", to_jvm_object)
    metric: Param[Metric] = declared("metric", to_jvm_object)
    epochs: Param[int] = declared("epochs", TypeConverters.toInt)
    batchSize: Param[int] = declared("batchSize", TypeConverters.toInt)
    numWorkers: Param[int] = declared("numWorkers", TypeConverters.toInt)
    stepsPerRound: Param[int] = declared("stepsPerRound", TypeConverters.toInt)
    chunkSize: Param[int] = declared("chunkSize", TypeConverters.toInt)
    seed: Param[int] = declared("seed", TypeConverters.toInt)
    shuffle: Param[bool] = declared("shuffle", TypeConverters.toBoolean)
    checkpointDir: Param[str] = declared("checkpointDir", TypeConverters.toString)
    validationIndicatorCol: Param[str] = declared("validationIndicatorCol", TypeConverters.toString)
    fixedParams: Param[list[str]] = declared("fixedParams", TypeConverters.toListString)

    def __init__(self, **params: Unpack[EstimatorKeywords]) -> None:
        super().__init__()
        self._java_obj = jvm.garret_class(self._jvm_class)(self.uid)
        self._transfer_params_from_java()
        self.setParams(**params)

    def setParams(self, **params: Unpack[EstimatorKeywords]) -> Self:
        return self._set_by_names(dict(params))

    def setSymbol(self, symbol: str | Symbol) -> Self:
        """Takes a symbol, or its JSON text."""
        # The trainer reads only the spelling that Garret writes, and a file may be of any age.
        loaded = jvm.garret_class("Symbol").loadJson(symbol if isinstance(symbol, str) else symbol.tojson())
        try:
            return self._set(graph=loaded.toJson())
        finally:
            loaded.dispose()

    def getGraph(self) -> str:
        return self.getOrDefault(self.graph)

    def setInitialModel(self, model: GarretModel) -> Self:
        """Starts from those of its weights that the graph has. The initializer gives new layers theirs."""
        self._java_obj.setInitialModel(model._java_obj)
        return self

    def setLabelCol(self, column: str, *shape: int) -> Self:
        """Feeds the argument whose name ends in `label`."""
        return self._set(labels=[Mapping(column, None, shape)])

    def addLabel(self, column: str, label: str, *shape: int) -> Self:
        """Feeds a label of any name, or one of several."""
        return self._append(self.labels, Mapping(column, label, shape))

    def getLabelCol(self) -> str:
        return self.getLabels()[0].column

    def getLabels(self) -> list[Mapping]:
        return self.getOrDefault(self.labels) if self.isSet(self.labels) else [Mapping("label")]

    def setOptimizer(self, value: Optimizer) -> Self:
        return self._set(optimizer=value)

    def getOptimizer(self) -> Optimizer:
        return self.getOrDefault(self.optimizer)

    def setInitializer(self, value: Initializer) -> Self:
        return self._set(initializer=value)

    def getInitializer(self) -> Initializer:
        return self.getOrDefault(self.initializer)

    def setMetric(self, value: Metric) -> Self:
        return self._set(metric=value)

    def getMetric(self) -> Metric:
        return self.getOrDefault(self.metric)

    def setEpochs(self, value: int) -> Self:
        return self._set(epochs=value)

    def getEpochs(self) -> int:
        return self.getOrDefault(self.epochs)

    def setBatchSize(self, value: int) -> Self:
        return self._set(batchSize=value)

    def getBatchSize(self) -> int:
        return self.getOrDefault(self.batchSize)

    def setNumWorkers(self, value: int) -> Self:
        return self._set(numWorkers=value)

    def getNumWorkers(self) -> int:
        return self.getOrDefault(self.numWorkers)

    def setStepsPerRound(self, value: int) -> Self:
        return self._set(stepsPerRound=value)

    def getStepsPerRound(self) -> int:
        return self.getOrDefault(self.stepsPerRound)

    def setChunkSize(self, value: int) -> Self:
        return self._set(chunkSize=value)

    def getChunkSize(self) -> int:
        return self.getOrDefault(self.chunkSize)

    def setSeed(self, value: int) -> Self:
        return self._set(seed=value)

    def getSeed(self) -> int:
        return self.getOrDefault(self.seed)

    def setShuffle(self, value: bool) -> Self:
        return self._set(shuffle=value)

    def getShuffle(self) -> bool:
        return self.getOrDefault(self.shuffle)

    def setCheckpointDir(self, value: str) -> Self:
        return self._set(checkpointDir=value)

    def getCheckpointDir(self) -> str:
        return self.getOrDefault(self.checkpointDir)

    def setValidationIndicatorCol(self, value: str) -> Self:
        return self._set(validationIndicatorCol=value)

    def getValidationIndicatorCol(self) -> str:
        return self.getOrDefault(self.validationIndicatorCol)

    def setFixedParams(self, *names: str) -> Self:
        return self._set(fixedParams=list(names))

    def getFixedParams(self) -> list[str]:
        return self.getOrDefault(self.fixedParams)

    def _create_model(self, java_model: object) -> GarretModel:
        return GarretModel(java_model)

    def _fit(self, dataset: DataFrame) -> GarretModel:
        jvm.require_classic(dataset)
        # PySpark would copy the params over again, and with them lose the shapes that training found.
        return self._create_model(self._fit_java(dataset))
