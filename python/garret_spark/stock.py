"""The stage that MXNet's own Scala API fits, so that pipelines which hold it load in Python."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyspark.ml.param.shared import HasFeaturesCol, HasPredictionCol
from pyspark.ml.wrapper import JavaModel

from garret_spark.params import Stage

if TYPE_CHECKING:
    from typing_extensions import Self


class MXNetModelWrap(Stage, JavaModel, HasFeaturesCol, HasPredictionCol):
    """Predicts a model's only output value, or else the place of its largest."""

    _jvm_class = "spark.transformer.MXNetModelWrap"

    def setFeaturesCol(self, value: str) -> Self:
        return self._set(featuresCol=value)

    def setPredictionCol(self, value: str) -> Self:
        return self._set(predictionCol=value)
