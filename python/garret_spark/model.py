"""Scoring."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, NamedTuple

from pyspark.ml.wrapper import JavaModel
from pyspark.sql import DataFrame, SparkSession

from garret_spark import jvm
from garret_spark.scoring import ScoringKeywords, ScoringParams

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class EpochReport(NamedTuple):
    """How an epoch went. The dicts hold the metric's values by name, and are empty without a metric."""

    epoch: int
    rounds: int
    seconds: float
    training: dict[str, float]
    validation: dict[str, float]


class GarretModel(ScoringParams, JavaModel):
    """Scores column `features` into column `output` by default.

    A path may be on any file system that Hadoop knows. Only the driver reads it, and at once.
    """

    _jvm_class = "spark.ml.GarretModel"

    def __init__(self, java_model: object = None) -> None:
        """For PySpark's readers. Use `fromPrefix`, `fromPaths`, `fromBytes` or `load`."""
        super().__init__(java_model)
        if java_model is not None:
            self._transfer_params_from_java()

    @classmethod
    def fromPrefix(cls, prefix: str | os.PathLike[str], epoch: int | None = None) -> Self:
        """Reads `<prefix>-symbol.json` and `<prefix>-<epoch>.params`, by default the latest."""
        chosen = () if epoch is None else (epoch,)
        return cls(jvm.garret_class(cls._jvm_class).fromPrefix(os.fspath(prefix), *chosen))

    @classmethod
    def fromPaths(cls, *paths: str | os.PathLike[str]) -> Self:
        """Reads a model's files in any order, or one folder, .tar.gz or .zip."""
        texts = jvm.array_of([os.fspath(path) for path in paths], "java.lang.String")
        return cls(jvm.garret_class(cls._jvm_class).fromPaths(texts))

    @classmethod
    def fromBytes(cls, *contents: bytes) -> Self:
        """Takes the content of a model's files in any order, or of one archive."""
        return cls(jvm.garret_class(cls._jvm_class).fromBytes(jvm.array_of(contents, "byte", 0)))

    def setParams(self, **params: Unpack[ScoringKeywords]) -> Self:
        return self._set_by_names(dict(params))

    def setBatchSize(self, rows: int) -> Self:
        return self._set(scoringBatchSize=rows)

    def getBatchSize(self) -> int:
        return self.getOrDefault(self.scoringBatchSize)

    @property
    def history(self) -> list[EpochReport]:
        """A report of each epoch, if an estimator has just trained this model."""

        def values(by_name: Any) -> dict[str, float]:
            return {pair._1(): pair._2() for pair in jvm.elements(by_name)}

        return [
            EpochReport(
                each.epoch(),
                each.rounds(),
                each.seconds(),
                values(each.training()),
                values(each.validation()),
            )
            for each in jvm.elements(self._java_obj.history())
        ]

    def registerFunction(self, spark: SparkSession, name: str) -> None:
        """Offers the model to SQL, as it is set now. That scores a row at a time, so `transform` is faster."""
        jvm.require_classic(spark)
        self._to_java().registerFunction(spark._jsparkSession, name)

    def _transform(self, dataset: DataFrame) -> DataFrame:
        jvm.require_classic(dataset)
        return super()._transform(dataset)
