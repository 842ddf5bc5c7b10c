"""PySpark loads a saved stage by importing the name of its JVM class."""

from garret_spark import GarretEstimator, GarretModel

__all__ = ["GarretEstimator", "GarretModel"]
