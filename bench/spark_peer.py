"""PySpark's predict_batch_udf with ONNX Runtime. It answers as BenchWorker does."""

import sys
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import pyarrow
from pyarrow import parquet
from pyspark.ml.functions import predict_batch_udf
from pyspark.sql import SparkSession
from pyspark.sql.types import ArrayType, FloatType

WIDTH = 128
FILES = 8
BATCH_ROWS = 2048


def write_table(folder: Path, rows: int) -> None:
    folder.mkdir(exist_ok=True)
    random = np.random.default_rng(0)
    for part in range(FILES):
        values = random.random(rows // FILES * WIDTH, dtype=np.float32)
        column = pyarrow.ListArray.from_arrays(np.arange(0, len(values) + 1, WIDTH, dtype=np.int32), values)
        table = pyarrow.table({"features": column})
        parquet.write_table(table, folder / f"{part}.parquet", compression="none", use_dictionary=False)


def load(prefix: str) -> Callable[[Any], Any]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(f"{prefix}.onnx", options)
    return lambda batch: session.run(None, {"data": batch})[0]


def main() -> None:
    spark = SparkSession.builder.getOrCreate()
    result_type = ArrayType(FloatType())

    # Made once, since Python's workers keep a model for as long as its function is the same.
    def function_for(prefix: str) -> Any:
        return predict_batch_udf(
            partial(load, prefix),
            return_type=result_type,
            batch_size=BATCH_ROWS,
            input_tensor_shapes=[[WIDTH]],
        )

    cached_function = cache(function_for)
    for line in sys.stdin:
        _, prefix, path = line.rstrip("\n").split("\t")
        started = time.perf_counter()
        scored = spark.read.parquet(path).withColumn("output", cached_function(prefix)("features"))
        total = scored.selectExpr("sum(output[0])").collect()[0][0]
        print(time.perf_counter() - started, total, flush=True)
    spark.stop()


if __name__ == "__main__":
    if len(sys.argv) > 1:
        write_table(Path(sys.argv[1]), int(sys.argv[2]))
    else:
        main()
