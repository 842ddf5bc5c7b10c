"""PySpark loads a saved stage by importing the name of its JVM class."""

from garret_spark.stock import MXNetModelWrap

__all__ = ["MXNetModelWrap"]
