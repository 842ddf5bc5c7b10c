"""Garret's stages for pyspark.ml. Each wraps its JVM class, so rows never pass through Python."""

from garret_spark.estimator import GarretEstimator
from garret_spark.model import EpochReport, GarretModel
from garret_spark.params import Mapping

__all__ = ["EpochReport", "GarretEstimator", "GarretModel", "Mapping"]
