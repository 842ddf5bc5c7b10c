"""Trains a small network from PySpark, saves its pipeline, and scores rows that it has not seen."""

import json
import tempfile
import time
from typing import cast

from pyspark.ml import Pipeline, PipelineModel
from pyspark.sql import DataFrame, SparkSession

from garret_spark import GarretEstimator, GarretModel
from garret_spark.training import Accuracy, Adam

TRAINING_ROWS = 20_000
SCORED_ROWS = 100_000
LEAST_ACCURACY = 0.95
# The segments that each digit lights.
LIT = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg"


def network() -> str:
    """The JSON of a symbol with one hidden layer, as MXNet's `symbol.tojson()` would give it."""
    nodes: list[dict[str, object]] = []

    def add(op: str, name: str, *inputs: int, **attrs: str) -> int:
        nodes.append({"op": op, "name": name, "attrs": attrs, "inputs": [[at, 0, 0] for at in inputs]})
        return len(nodes) - 1

    def dense(name: str, data: int, width: int) -> int:
        weight, bias = add("null", f"{name}_weight"), add("null", f"{name}_bias")
        return add("FullyConnected", name, data, weight, bias, num_hidden=str(width))

    hidden = add("relu", "relu", dense("hidden", add("null", "data"), 32))
    head = add("SoftmaxOutput", "softmax", dense("scores", hidden, 10), add("null", "softmax_label"))
    variables = [at for at, node in enumerate(nodes) if node["op"] == "null"]
    return json.dumps({"nodes": nodes, "arg_nodes": variables, "heads": [[head, 0, 0]]})


def digits(spark: SparkSession, first: int, count: int) -> DataFrame:
    """Noisy readings of the seven segments of a display, so that nothing is downloaded."""
    lit = f"split('{LIT}', ' ')[int(id % 10)]"
    segments = [f"int(contains({lit}, '{name}')) + pmod(hash(id, '{name}'), 800) / 1e3" for name in "abcdefg"]
    rows = spark.range(first, first + count, 1, 4)
    return rows.selectExpr(f"array({', '.join(segments)}) AS features", "double(id % 10) AS label")


def main(spark: SparkSession, folder: str) -> None:
    print(f"Training on {TRAINING_ROWS} synthetic digits, from PySpark {spark.version}")
    estimator = GarretEstimator(
        symbol=network(), optimizer=Adam(0.01), metric=Accuracy(), numWorkers=2, epochs=3
    )
    fitted = Pipeline(stages=[estimator]).fit(digits(spark, 0, TRAINING_ROWS))
    for report in cast(GarretModel, fitted.stages[0]).history:
        print(f"epoch {report.epoch}: training accuracy {report.training['accuracy']:.4f}")

    fitted.save(f"{folder}/pipeline")
    loaded = PipelineModel.load(f"{folder}/pipeline")
    started = time.perf_counter()
    scored = loaded.transform(digits(spark, TRAINING_ROWS, SCORED_ROWS))
    accuracy = scored.where("prediction = label").count() / SCORED_ROWS
    print(f"accuracy {accuracy:.4f}, {SCORED_ROWS / (time.perf_counter() - started):.0f} rows per second")
    if accuracy < LEAST_ACCURACY:
        raise SystemExit(f"The accuracy is below {LEAST_ACCURACY}")


if __name__ == "__main__":
    with SparkSession.builder.getOrCreate() as session, tempfile.TemporaryDirectory() as scratch:
        main(session, scratch)
