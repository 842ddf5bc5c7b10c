"""The models of make_models.py against the fastest peer: at each precision, and in training."""

import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import geometric_mean, median

import checkpoints
from chart import speedup_chart
from rounds import GARRET, Setup, compare, engines, interleave, ratio_text, ratios
from tables import arguments, header, input_shape, ms, row

TITLES = {"mxnet": "MXNet", "onnxruntime": "ONNX Runtime", "openvino": "OpenVINO", "pytorch": "PyTorch"}
LOW_PRECISION = [("resnet18", 1), ("resnet50", 1), ("resnet50", 8), ("mobilenet_v2", 1), ("encoder", 1), ("lstm", 1)]
TRAINED = [("resnet18", 8), ("mobilenet_v2", 8), ("encoder", 8), ("lstm", 32)]


@dataclass(frozen=True)
class Case:
    model: str
    batch: int
    threads: int

    def __str__(self) -> str:
        return f"{self.model}, {self.batch}, {self.threads}"


def against_fastest(
    setup: Setup,
    cases: Sequence[Case],
    names: Sequence[str],
    kind: str = "predict",
    suffix: str = "",
    extra: tuple[str, Callable[[Case, float], str]] | None = None,
) -> list[tuple[str, float]]:
    """Prints a table, and returns its speed-ups. Garret is the first engine, and its models end in `suffix`."""
    names = [name for name in names if not (setup.is_avx2 and name.startswith("onnxruntime"))]
    chosen = setup.chosen(dict.fromkeys(case.model for case in cases))
    titles = [TITLES[name.partition("-")[0]] for name in names[1:]]
    header("Model, batch, threads", "Garret", *titles, "Speed-up", *(extra[:1] if extra else ()))
    speedups = []
    for case in dict.fromkeys(case for case in cases if case.model in chosen):
        prefix, data = arguments(setup, case.model, case.batch)
        with engines(setup, names, case.threads) as team:
            turns = [(engine, [kind, prefix + (suffix if engine is team[0] else ""), data]) for engine in team]
            ours, *peers = interleave(setup, turns)
        fastest = min(peers, key=median)
        last = [extra[1](case, median(ours))] if extra else []
        row(case, ms(ours), *map(ms, peers), ratio_text(fastest, ours), *last)
        speedups.append((str(case), median(ratios(fastest, ours))))
    print(f"\nGeometric mean speed-up over the fastest peer: {geometric_mean(s for _, s in speedups):.2f}")
    return speedups


def models(setup: Setup) -> None:
    """Inference in float32."""
    cases = [Case(model, 1, threads) for model in ("resnet18", "resnet50") for threads in (1, setup.threads)]
    cases += [Case("resnet50", 8, setup.threads)]
    cases += [Case(model, 1, setup.threads) for model in ("mobilenet_v2", "encoder", "lstm", "mlp")]
    peak = float(subprocess.check_output([setup.work / "fma_peak"], text=True))

    def share_of_peak(case: Case, time: float) -> str:
        work = checkpoints.multiply_adds(setup.work / case.model, input_shape(setup, case.model, case.batch))
        return f"{2e-6 * work / time / (peak * case.threads):.0%}"

    names = (GARRET, "mxnet", "onnxruntime", "openvino")
    speedups = against_fastest(setup, cases, names, extra=None if setup.is_avx2 else ("Share of peak", share_of_peak))
    print(f"FMA peak of one core: {peak:.0f} GFLOP/s")
    title = "Garret's speed over the fastest peer (model, batch, threads)"
    (setup.work / "speedup.svg").write_text(speedup_chart(title, speedups))


def bf16(setup: Setup) -> None:
    """Inference in bf16. On a CPU without it, both engines compute in float32."""
    cases = [Case(*case, setup.threads) for case in LOW_PRECISION]
    against_fastest(setup, cases, (f"{GARRET}-bf16", "openvino-bf16"))


def int8(setup: Setup) -> None:
    """Inference in int8. The models are calibrated on noise, by Garret and by ONNX Runtime."""
    with engines(setup, (GARRET,), setup.threads) as (engine,):
        for model in setup.chosen(dict(LOW_PRECISION)):
            engine.ask(0, ["quantize", *arguments(setup, model, 1), f"{setup.work / model}_int8"])
    cases = [Case(*case, setup.threads) for case in LOW_PRECISION]
    if setup.is_avx2:
        print("Skipped the encoder and the LSTM: capped OpenVINO cannot compile them.\n")
        cases = [case for case in cases if case.model not in ("encoder", "lstm")]
    against_fastest(setup, cases, (GARRET, "onnxruntime-int8", "openvino-int8"), suffix="_int8")


def training(setup: Setup) -> None:
    """A forward and a backward pass, and an epoch of `Module.fit`."""
    cases = [Case(*case, setup.threads) for case in TRAINED]
    against_fastest(setup, cases, (GARRET, "mxnet", "pytorch"), kind="train")
    print()
    header("Work", "Garret", "MXNet", "Speed-up")
    with engines(setup, (GARRET, "mxnet"), setup.threads) as team:
        ours, theirs = compare(replace(setup, rounds=3), team, "epoch", str(checkpoints.lenet(setup.work)))
    row("LeNet epoch", ms(ours), ms(theirs), ratio_text(theirs, ours))
