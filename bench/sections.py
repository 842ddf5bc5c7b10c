"""The benchmarks. Each prints a Markdown table."""

import json
import subprocess
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

import checkpoints
import exports
import loop_models
import spelling_models
import zoo_models
from accuracy import accuracy
from clients import clients
from on_spark import pyspark, spark, spark_rounds
from onnx_models import onnx, twins
from rounds import GARRET, Setup, compare, engines, interleave, ratio_text, ratios
from service import cancelling, pictures
from standard_models import bf16, int8, models, training
from tables import arguments, header, ms, row

ARRAY_OPERATIONS = ("add", "relu", "exp", "broadcast_add", "sum", "sum_rows", "sum_columns", "transpose")
SPELLING_LIMIT = 1.25
ERROR_LIMIT = 1e-3
LOOP_STEPS = (200, 500, 1000, 2000)
LOOP_SPEEDUP = 2
# Of the cost of a step in the longest loop over that in the shortest.
LOOP_GROWTH_LIMIT = 1.5


def recorded(setup: Setup) -> None:
    """Published convolutional models against MXNet."""
    folders = [check.parent for check in sorted(setup.checkpoints.glob("*/check.params"))]
    if not folders:
        print(f"Skipped: {setup.checkpoints} holds no recorded models. Name a folder with --checkpoints.")
        return
    names = setup.chosen([folder.name for folder in folders if checkpoints.is_convolutional(folder)])
    header("Model", "Input", "Garret", "MXNet", "Speed-up")
    with engines(setup, (GARRET, "mxnet"), setup.threads) as team:
        for folder in (setup.checkpoints / name for name in names):
            request = checkpoints.seeded(folder, setup.work)
            ours, theirs = compare(replace(setup, seconds=setup.seconds / 2), team, "predict", *request)
            shape = next(spec for spec in request if spec.startswith("data=")).removeprefix("data=")
            row(folder.name, shape.replace(",", "x"), ms(ours), ms(theirs), ratio_text(theirs, ours))


def spellings(setup: Setup) -> None:
    """Other spellings of a model against the usual one, on one thread."""
    pairs = {
        name: spelling_models.export(setup.work, name) for name in setup.chosen(spelling_models.SPELLINGS)
    }
    header("Spelling", "Usual", "This", "Ratio")
    with engines(setup, (GARRET, GARRET), 1) as team:
        for name, prefixes in pairs.items():
            requests = [["predict", str(prefix)] for prefix in prefixes]
            usual, other = interleave(setup, list(zip(team, requests, strict=True)))
            row(name, ms(usual), ms(other), ratio_text(other, usual))
            if median(ratios(other, usual)) > SPELLING_LIMIT:
                setup.misses.append(f"{name} takes over {SPELLING_LIMIT} times as long as its twin")


def zoo(setup: Setup) -> None:
    """GluonCV's and GluonNLP's models against MXNet, and what a Predictor holds."""
    names = setup.chosen([*zoo_models.MODELS, "resnet50"])
    exported = [name for name in names if name in zoo_models.MODELS]
    zoo_models.prepare(setup.work, exported)
    header("Model", "Garret", "MXNet", "Speed-up", "Largest error")
    with engines(setup, (GARRET, "mxnet"), setup.threads) as team:
        for name in exported:
            prefix, outputs = str(zoo_models.prefix_of(setup.work, name)), setup.work / "outputs.params"
            team[0].ask(0, ["record", prefix, str(outputs), f"{prefix}-inputs.params"])
            error = exports.largest_error(outputs, zoo_models.recorded_outputs(setup.work, name))
            ours, theirs = compare(setup, team, "predict", prefix)
            row(name, ms(ours), ms(theirs), ratio_text(theirs, ours), f"{error:.0e}")
            if not error <= ERROR_LIMIT:
                setup.misses.append(f"{name} disagrees with MXNet")
            if median(ratios(theirs, ours)) < 1:
                setup.misses.append(f"{name} is slower than on MXNet")
    held_memory(setup, names)


def held_memory(setup: Setup, names: list[str]) -> None:
    cases = [
        ("bert_base", [str(zoo_models.prefix_of(setup.work, "bert_base"))], 1.15),
        ("resnet50", arguments(setup, "resnet50", 1), 1.8),
    ]
    print()
    header("Model", "Live native bytes after a call, over weights", "Target")
    for name, request, target in (case for case in cases if case[0] in names):
        with engines(setup, (GARRET,), setup.threads) as (engine,):
            ratio = engine.ask(0, ["held", *request]) / Path(f"{request[0]}-0000.params").stat().st_size
        row(name, f"{ratio:.2f}", target)
        if ratio > target:
            setup.misses.append(f"{name} holds over {target} times its weights")


def loops(setup: Setup) -> None:
    """An LSTM as a `_foreach` loop against MXNet, and its cost as the steps grow."""
    requests = {steps: loop_models.lstm(setup.work, steps) for steps in LOOP_STEPS}
    header("Steps", "Garret", "MXNet", "Speed-up")
    with engines(setup, (GARRET, "mxnet"), setup.threads) as team:
        ours, theirs = compare(setup, team, "predict", *requests[LOOP_STEPS[0]])
    row(LOOP_STEPS[0], ms(ours), ms(theirs), ratio_text(theirs, ours))
    if median(ratios(theirs, ours)) < LOOP_SPEEDUP:
        setup.misses.append(f"the loop is not {LOOP_SPEEDUP} times as fast as on MXNet")
    print()
    header("Work", "Steps", "Time", "Peak native MB")
    for work in ("predict", "train"):
        with engines(setup, [GARRET] * len(requests), setup.threads) as team:
            turns = [(engine, [work, *r]) for engine, r in zip(team, requests.values(), strict=True)]
            times = interleave(setup, turns)
        with engines(setup, [GARRET] * len(requests), setup.threads) as team:
            peaks = [e.ask(setup.seconds, ["memory", "1", *r]) for e, (_, r) in zip(team, turns, strict=True)]
        for steps, series, peak in zip(LOOP_STEPS, times, peaks, strict=True):
            row(work, steps, ms(series), f"{peak / 1e6:.1f}")
        growth = max(median(ratios(times[-1], times[0])), peaks[-1] / peaks[0])
        if growth > LOOP_GROWTH_LIMIT * LOOP_STEPS[-1] / LOOP_STEPS[0]:
            setup.misses.append(f"the cost to {work} grows faster than a loop's steps")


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
    small = {"addWaitDispose": "Add, wait and dispose", "typedOperator": "`api.clip` and dispose", "directBuffer": "Copy to a direct buffer"}
    for call, title in small.items():
        row(f"{title}, 16 floats", f"{scores[call]:.2f}", "")
    for call in ("toArray", "set", "cloneArray"):
        row(f"{call}, a million floats", f"{scores[call]:.0f}", f"{scores[call] / scores['cloneArray']:.2f}")


def serving(setup: Setup) -> None:
    """Two callers, native memory and denormal weights."""
    header("Measure", "Result")
    resnet18, resnet50 = arguments(setup, "resnet18", 1), arguments(setup, "resnet50", 1)
    with engines(setup, (GARRET, GARRET), 1) as (first, second):
        one, two = interleave(
            setup,
            [
                (first, ["callers", "1", "predict", *resnet18]),
                (second, ["callers", "2", "predict", *resnet18]),
            ],
        )
        row("Throughput of two callers over one, ResNet-18", ratio_text(one, two))
        denormal = [str(checkpoints.with_denormals(setup.work / "resnet18")), *resnet18[1:]]
        plain, slow = interleave(setup, [(first, ["predict", *resnet18]), (second, ["predict", *denormal])])
        row("Time with denormal weights over without, ResNet-18", ratio_text(slow, plain))
    weights = (setup.work / "resnet50-0000.params").stat().st_size
    for callers in (1, 2):
        with engines(setup, (GARRET,), 1) as (engine,):
            peak = engine.ask(setup.seconds, ["memory", str(callers), "predict", *resnet50])
        row(f"Peak native memory over weights, ResNet-50, {callers} calling", f"{peak / weights:.2f}")


SECTIONS: dict[str, Callable[[Setup], None]] = {
    section.__name__: section
    for section in (
        models,
        bf16,
        int8,
        accuracy,
        recorded,
        spellings,
        zoo,
        onnx,
        twins,
        training,
        clients,
        loops,
        dot,
        arrays,
        bridge,
        serving,
        pictures,
        cancelling,
        spark,
        pyspark,
        spark_rounds,
    )
}
