"""ONNX models against ONNX Runtime's Java API, and against their MXNet twins."""

import subprocess
from pathlib import Path
from statistics import geometric_mean, median

import environments
from rounds import GARRET, Setup, engines, interleave, ratio_text, ratios
from tables import arguments, header, ms, row

SENTENCES = {1: "25 tokens", 2: "122 tokens", 3: "3 x 122 tokens"}
STEPS = {0: "prompt of 22 tokens", 1: "1 more token"}
# By model, the calls that transformer_models.py records.
CALLS = {
    "minilm": {0: "7 tokens"} | SENTENCES,
    "minilm_int8": {0: "7 tokens"} | SENTENCES,
    "vit": {0: "1 picture"},
    "vit_traced": {0: "1 picture"},
    "distilbert": SENTENCES,
    "distilbert_traced": SENTENCES,
    "distilgpt2": STEPS,
    "distilgpt2_traced": STEPS,
}
SPEEDUP = 1.15
TWINS = ("resnet18", "resnet50", "mobilenet_v2", "encoder", "lstm", "mlp")
# What is left of noise in a median.
TWIN_LIMIT = 1.05


def prepare(work: Path, names: list[str]) -> Path:
    folder = work / "transformers"
    missing = [name for name in names if not (folder / name / "test_data_set_1/inputs.safetensors").exists()]
    if missing:
        python, here = environments.with_pytorch(work), environments.BENCH
        subprocess.run([python, "-m", "pip", "install", "-qr", here / "transformers-requirements.txt"], check=True)
        subprocess.run([python, "-B", here / "transformer_models.py", folder, *missing], check=True)
    return folder


def onnx(setup: Setup) -> None:
    """Public transformers as ONNX files, against ONNX Runtime's Java API."""
    names = setup.chosen(CALLS)
    folder, speedups = prepare(setup.work, names), []
    header("Model", "Input", "Garret", "ONNX Runtime", "Speed-up")
    for name in names:
        # Each side has a JVM of its own, with the same class path.
        with engines(setup, (GARRET, GARRET), setup.threads) as (own, peer):
            for number, title in CALLS[name].items():
                files = [str(folder / name / file) for file in ("model.onnx", f"test_data_set_{number}/inputs.safetensors")]
                turns = [(own, ["onnx", *files]), (peer, ["onnx-on-onnxruntime", *files, str(setup.threads)])]
                ours, theirs = interleave(setup, turns)
                row(name, title, ms(ours), ms(theirs), ratio_text(theirs, ours))
                speedups.append(median(ratios(theirs, ours)))
    print(f"\nGeometric mean speed-up: {geometric_mean(speedups):.2f}")
    if geometric_mean(speedups) < SPEEDUP:
        setup.misses.append(f"the ONNX models are not {SPEEDUP} times as fast as on ONNX Runtime")


def twins(setup: Setup) -> None:
    """The standard models from their ONNX files, against the same from MXNet's."""
    header("Model", "From MXNet's files", "From ONNX", "Ratio")
    for name in setup.chosen(TWINS):
        prefix, data = arguments(setup, name, 1)
        with engines(setup, (GARRET, GARRET), setup.threads) as (first, second):
            turns = [(first, ["predict", prefix, data]), (second, ["predict", f"{prefix}.onnx", data])]
            usual, imported = interleave(setup, turns)
        row(name, ms(usual), ms(imported), ratio_text(imported, usual))
        if median(ratios(imported, usual)) > TWIN_LIMIT:
            setup.misses.append(f"{name} is slower from its ONNX file")
