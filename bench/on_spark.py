"""The Spark benchmarks. Both engines run on the Spark that comes with PySpark."""

import math
import os
import shlex
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import Literal

import environments
from rounds import Setup, ratio_text, ratios

BENCH = Path(__file__).parent
EXAMPLES = BENCH.parent / "jvm/spark/examples"
TABLE_ROWS = 1_000_000
PICTURES = 400
ROUNDS = 3
PYTHON_SHARE = 0.9
ROUND_LIMIT_SECONDS = 1

Ask = Callable[..., list[float]]


def prepare(work: Path) -> Path:
    """Builds the jars and the table. Returns a Python with PySpark, which MXNet's old NumPy cannot share."""
    python = environments.with_requirements(work, "spark")
    subprocess.run([BENCH.parent / "scripts/stage-spark"], check=True)
    if not (work / "table").exists():
        subprocess.run([python, BENCH / "spark_peer.py", work / "table.partial", str(TABLE_ROWS)], check=True)
        (work / "table.partial").rename(work / "table")
    return python


@contextmanager
def driver(python: Path, master: str, program: Literal["scala", "python", "peer"]) -> Iterator[Ask]:
    settings = {"spark.ui.enabled": "false", "spark.ui.showConsoleProgress": "false", "spark.master": master}
    settings |= {"spark.driver.host": "127.0.0.1", "spark.driver.memory": "2g", "spark.executor.memory": "2g"}
    staged = EXAMPLES / "target/staged"
    options = [f"--conf={key}={value}" for key, value in settings.items()]
    if program != "peer":
        options.append(f"--jars={staged}/core.jar,{staged}/spark.jar")
    environment = os.environ | {"SPARK_LOCAL_IP": "127.0.0.1", "SPARK_SCALA_VERSION": "2.13"}
    environment |= {
        "PYSPARK_PYTHON": str(python),
        "PYTHONPATH": str(BENCH.parent / "python"),
        "PYSPARK_SUBMIT_ARGS": shlex.join([*options, "pyspark-shell"]),
    }
    environment.pop("SPARK_HOME", None)
    worker = ["--class", "dev.garret.examples.spark.BenchWorker", f"{staged}/examples.jar"]
    # spark-submit would not hand its standard input on to a Python program.
    command = {
        "scala": [str(python.with_name("spark-submit")), *options, *worker],
        "python": [str(python), str(BENCH / "pyspark_worker.py")],
        "peer": [str(python), str(BENCH / "spark_peer.py")],
    }[program]
    pipe = subprocess.PIPE
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, stderr=log, text=True) as process,
    ):

        def ask(*request: object) -> list[float]:
            assert process.stdout
            print(*request, sep="\t", file=process.stdin, flush=True)
            answer = process.stdout.readline()
            if not answer:
                log.seek(0)
                raise RuntimeError(f"{command[0]} failed:\n{log.read()[-3000:]}")
            return [float(word) for word in answer.split()]

        yield ask


def race(
    label: str,
    rows: int,
    ours: Callable[[], list[float]],
    theirs: Callable[[], list[float]],
    rounds: int = ROUNDS,
) -> float:
    """Times both in turn, after a round to warm up, and checks that their sums agree. Returns the ratio."""
    pairs = [(ours(), theirs()) for _ in range(rounds + 1)][1:]
    for (_, our_sum), (_, their_sum) in pairs:
        if not math.isclose(our_sum, their_sum, rel_tol=1e-4):
            raise RuntimeError(f"{label}: the sums differ, {our_sum} and {their_sum}")
    our_times, their_times = ([pair[side][0] for pair in pairs] for side in (0, 1))
    speeds = f"{rows / median(our_times):,.0f} | {rows / median(their_times):,.0f}"
    print(f"| {label} | {speeds} | {ratio_text(their_times, our_times)} |", flush=True)
    return median(ratios(their_times, our_times))


def spark(setup: Setup) -> None:
    """Scoring on Spark."""
    python = prepare(setup.work)
    mlp, resnet, master = setup.work / "mlp", setup.work / "resnet18", f"local[{setup.threads}]"
    with driver(python, master, "scala") as garret:
        print("| Rows per second | Garret on Spark | The other | Ratio |\n| --- | --- | --- | --- |")
        with driver(python, master, "peer") as peer:
            request = ("table", mlp, setup.work / "table")
            race(
                "mlp, against PySpark and ONNX Runtime",
                TABLE_ROWS,
                partial(garret, *request),
                partial(peer, *request),
            )
        peaks = {rows: garret("memory", mlp, rows) for rows in (TABLE_ROWS // 2, 5 * TABLE_ROWS)}
        on_spark, bare = (partial(garret, kind, resnet, PICTURES) for kind in ("pictures", "bare"))
        race("resnet18, against a bare Predictor", PICTURES, on_spark, bare)
    print("\n| Rows of mlp | Peak live heap, MB | Peak native, MB |\n| --- | --- | --- |")
    for rows, (heap, native) in peaks.items():
        print(f"| {rows:,} | {heap / 1e6:.0f} | {native / 1e6:.1f} |")


def pyspark(setup: Setup) -> None:
    """Scoring from PySpark, against the same query from Scala."""
    python, master = prepare(setup.work), f"local[{setup.threads}]"
    request = ("table", setup.work / "mlp", setup.work / "table")
    print("| Rows per second | From Python | From Scala | Ratio |\n| --- | --- | --- | --- |")
    with driver(python, master, "python") as in_python, driver(python, master, "scala") as in_scala:
        ratio = race("mlp", TABLE_ROWS, partial(in_python, *request), partial(in_scala, *request), setup.rounds)
    if ratio < PYTHON_SHARE:
        setup.misses.append(f"PySpark scores at {ratio:.2f} of Scala's speed, below {PYTHON_SHARE}")


def spark_rounds(setup: Setup) -> None:
    """What a round of training costs on executor processes."""
    python = prepare(setup.work)
    print("| State, MB | Workers | Steps | A round, ms |\n| --- | --- | --- | --- |")
    with driver(python, f"local-cluster[{setup.threads},1,2048]", "scala") as garret:
        garret("round", 256, 8, 1)
        garret("round", 2048, 2, 1)
        for width, workers, steps in (
            (256, 2, 1),
            (256, 2, 32),
            (256, 8, 1),
            (2048, 2, 1),
            (2048, 2, 32),
            (2048, 8, 1),
        ):
            # Two layers, each with a momentum, in floats.
            megabytes = 2 * 2 * 4 * width * (width + 1) / 1e6
            (seconds,) = garret("round", width, workers, steps)
            print(f"| {megabytes:.0f} | {workers} | {steps} | {1000 * seconds:.0f} |", flush=True)
            if (width, workers, steps) == (2048, 2, 1) and seconds >= ROUND_LIMIT_SECONDS:
                setup.misses.append(f"A round with {megabytes:.0f} MB of state took {seconds:.2f} s")
