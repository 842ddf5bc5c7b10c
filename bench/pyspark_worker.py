"""Garret's Python package. It answers as BenchWorker does."""

import sys
import time
from functools import cache

from pyspark.sql import SparkSession

from garret_spark import GarretModel


@cache
def model(prefix: str) -> GarretModel:
    return GarretModel.fromPrefix(prefix).setOutputType("array")


if __name__ == "__main__":
    with SparkSession.builder.getOrCreate() as spark:
        for line in sys.stdin:
            _, prefix, path = line.rstrip("\n").split("\t")
            started = time.perf_counter()
            scored = model(prefix).transform(spark.read.parquet(path))
            total = scored.selectExpr("sum(output[0])").head()[0]
            print(time.perf_counter() - started, total, flush=True)
