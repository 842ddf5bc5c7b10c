"""scripts/test-pyspark runs these on an installed package, and names the jars in GARRET_JARS."""

import os

import pytest
from pyspark.sql import SparkSession


@pytest.fixture(scope="session")
def spark():
    settings = {
        "spark.jars": os.environ["GARRET_JARS"],
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
        "spark.sql.shuffle.partitions": "2",
    }
    with SparkSession.builder.master("local[2]").config(map=settings).getOrCreate() as session:
        yield session


@pytest.fixture(scope="session")
def rows(spark):
    """Those of tests/released/spark, with the sparse zeros that Spark 3.5 gave them."""
    from pyspark.ml.linalg import Vectors

    def features(at):
        return Vectors.dense(at % 7 / 7, at % 5 / 5) if at % 35 else Vectors.sparse(2, [])

    values = spark.sparkContext.range(0, 50, 1, 3).map(lambda at: (features(at), float(at % 7 > 3), at > 43))
    return values.toDF(["features", "label", "held"]).localCheckpoint()
