"""The benchmarks. Each prints a Markdown table."""

import json
import subprocess
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import geometric_mean, median

import checkpoints
from chart import speedup_chart
from on_spark import spark, spark_rounds
from rounds import GARRET, Setup, compare, engines, interleave, ratio_text, ratios

PEERS = ("mxnet", "onnxruntime", "openvino")
ARRAY_OPERATIONS = ("add", "relu", "exp", "broadcast_add", "sum", "sum_rows", "sum_columns", "transpose")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))


def ms(times: list[float]) -> str:
    value = median(times)
    return f"{value:.0f}" if value >= 100 else f"{value:#.3g}"


def input_shape(setup: Setup, model: str, batch: int) -> tuple[int, ...]:
    samples = dict(line.split("\t") for line in (setup.work / "models.tsv").read_text().splitlines())
    return (batch, *map(int, samples[model].split(",")))


def arguments(setup: Setup, model: str, batch: int) -> list[str]:
    return [str(setup.work / model), "data=" + ",".join(map(str, input_shape(setup, model, batch)))]


def models(setup: Setup) -> None:
    """Inference against every peer."""
    cases = [("resnet18", 1, 1), ("resnet18", 1, setup.threads), ("resnet50", 1, 1)]
    cases += [("resnet50", 1, setup.threads), ("resnet50", 8, setup.threads)]
    cases += [(model, 1, setup.threads) for model in ("mobilenet_v2", "encoder", "lstm", "mlp")]
    peak = float(subprocess.check_output([setup.work / "fma_peak"], text=True))
    header(
        "Model, batch, threads", "Garret", "MXNet", "ONNX Runtime", "OpenVINO", "Speed-up", "Share of peak"
    )
    speedups = []
    for model, batch, threads in dict.fromkeys(cases):
        with engines(setup, (GARRET, *PEERS), threads) as team:
            ours, *peers = compare(setup, team, "predict", *arguments(setup, model, batch))
        fastest = min(peers, key=median)
        gigaflops = 2e-6 * checkpoints.multiply_adds(setup.work / model, input_shape(setup, model, batch))
        share = gigaflops / median(ours) / (peak * threads)
        label = f"{model}, {batch}, {threads}"
        row(label, ms(ours), *map(ms, peers), ratio_text(fastest, ours), f"{share:.0%}")
        speedups.append((label, median(ratios(fastest, ours))))
    print(f"\nGeometric mean speed-up over the fastest peer: {geometric_mean(s for _, s in speedups):.2f}")
    print(f"FMA peak of one core: {peak:.0f} GFLOP/s")
    title = "Garret's speed over the fastest peer (model, batch, threads)"
    (setup.work / "speedup.svg").write_text(speedup_chart(title, speedups))


def recorded(setup: Setup) -> None:
    """Published convolutional models against MXNet."""
    folders = [check.parent for check in sorted(setup.checkpoints.glob("*/check.params"))]
    if not folders:
        print(f"Skipped: {setup.checkpoints} holds no recorded models. Name a folder with --checkpoints.")
        return
    header("Model", "Input", "Garret", "MXNet", "Speed-up")
    with engines(setup, (GARRET, "mxnet"), setup.threads) as team:
        for folder in filter(checkpoints.is_convolutional, folders):
            request = checkpoints.seeded(folder, setup.work)
            ours, theirs = compare(replace(setup, seconds=setup.seconds / 2), team, "predict", *request)
            shape = next(spec for spec in request if spec.startswith("data=")).removeprefix("data=")
            row(folder.name, shape.replace(",", "x"), ms(ours), ms(theirs), ratio_text(theirs, ours))


def training(setup: Setup) -> None:
    """Training against MXNet."""
    header("Work", "Garret", "MXNet", "Speed-up")
    with engines(setup, (GARRET, "mxnet"), setup.threads) as team:
        ours, theirs = compare(setup, team, "train", *arguments(setup, "resnet18", 8))
        row("ResNet-18 pass, batch 8", ms(ours), ms(theirs), ratio_text(theirs, ours))
        ours, theirs = compare(replace(setup, rounds=3), team, "epoch", str(checkpoints.lenet(setup.work)))
        row("LeNet epoch", ms(ours), ms(theirs), ratio_text(theirs, ours))


def dot(setup: Setup) -> None:
    """A product of two 1024-square matrices against NumPy's OpenBLAS."""
    header("Threads", "Garret", "NumPy", "Speed-up")
    for threads in dict.fromkeys((1, setup.threads)):
        with engines(setup, (GARRET, "numpy"), threads) as team:
            ours, theirs = compare(setup, team, "dot")
        row(threads, ms(ours), ms(theirs), ratio_text(theirs, ours))


def arrays(setup: Setup) -> None:
    """Operators on 16 million floats against MXNet, beside a one-thread copy of as many."""
    header("Operator", "Garret", "MXNet", "Memory copy", "Speed-up")
    brief = replace(setup, seconds=setup.seconds / 5, rounds=min(setup.rounds, 4))
    with engines(setup, (GARRET, "mxnet", "numpy"), setup.threads) as team:
        for operation in ARRAY_OPERATIONS:
            ours, theirs, copy = compare(brief, team, "array", operation)
            row(operation, ms(ours), ms(theirs), ms(copy), ratio_text(theirs, ours))


def bridge(setup: Setup) -> None:
    """The cost of calls and copies, by JMH."""
    results = setup.work / "bridge.json"
    command = setup.java("org.openjdk.jmh.Main", "-foe", "true", "-rf", "json", "-rff", str(results))
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    scores = {
        Path(r["benchmark"]).suffix[1:]: r["primaryMetric"]["score"] for r in json.loads(results.read_text())
    }
    header("Call", "Microseconds", "Times a JVM array clone")
    row("Add, wait and dispose, 16 floats", f"{scores['addWaitDispose']:.2f}", "")
    for call in ("toArray", "set", "cloneArray"):
        row(f"{call}, a million floats", f"{scores[call]:.0f}", f"{scores[call] / scores['cloneArray']:.2f}")


def serving(setup: Setup) -> None:
    """Two callers, native memory and denormal weights."""
    header("Measure", "Result")
    resnet18, resnet50 = arguments(setup, "resnet18", 1), arguments(setup, "resnet50", 1)
    with engines(setup, (GARRET, GARRET), 1) as (first, second):
        one, two = interleave(
            setup, [(first, ["callers", "1", *resnet18]), (second, ["callers", "2", *resnet18])]
        )
        row("Throughput of two callers over one, ResNet-18", ratio_text(one, two))
        denormal = [str(checkpoints.with_denormals(setup.work / "resnet18")), *resnet18[1:]]
        plain, slow = interleave(setup, [(first, ["predict", *resnet18]), (second, ["predict", *denormal])])
        row("Time with denormal weights over without, ResNet-18", ratio_text(slow, plain))
    weights = (setup.work / "resnet50-0000.params").stat().st_size
    for callers in (1, 2):
        with engines(setup, (GARRET,), 1) as (engine,):
            peak = engine.ask(setup.seconds, ["memory", str(callers), *resnet50])
        row(f"Peak native memory over weights, ResNet-50, {callers} calling", f"{peak / weights:.2f}")


SECTIONS: dict[str, Callable[[Setup], None]] = {
    section.__name__: section
    for section in (models, recorded, training, dot, arrays, bridge, serving, spark, spark_rounds)
}
