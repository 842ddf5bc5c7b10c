"""Engines in processes of their own, timed in turn so that a noisy machine treats them alike."""

import importlib.util
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO

import environments

GARRET = "garret"
ROOT = Path(__file__).resolve().parents[1]
THREAD_VARIABLES = ("MXNET_NUM_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")
AVX2_CAPS = {f"{engine}_MAX_CPU_ISA": "AVX2" for engine in ("MXNET", "ONEDNN", "DNNL")}
# Long enough for the last engine's threads to stop spinning.
PAUSE_SECONDS = 0.2


@dataclass(frozen=True)
class Setup:
    work: Path
    checkpoints: Path
    classpath: str
    threads: int
    rounds: int
    seconds: float
    models: Sequence[str]
    is_avx2: bool = False
    # The targets that were missed, which fail the run once every section has printed.
    misses: list[str] = field(default_factory=list)

    def chosen(self, names: Collection[str]) -> list[str]:
        """Those of a section's models that the command line names, or all if it names none."""
        unknown = [name for name in self.models if name not in names]
        if unknown:
            sys.exit(f"This section has no model {unknown[0]!r}. Choose from: {', '.join(names)}")
        return list(self.models or names)

    def java(self, *arguments: str) -> list[str]:
        home = os.environ.get("JAVA_HOME")
        return [str(Path(home, "bin", "java")) if home else "java", "-cp", self.classpath, *arguments]


def interpreter(setup: Setup, peer: str) -> Path:
    if peer == "pytorch":
        return environments.with_pytorch(setup.work)
    return environments.with_requirements(setup.work, "int8") if peer.endswith("-int8") else Path(sys.executable)


class Engine:
    """A process that answers timing requests."""

    def __init__(self, setup: Setup, name: str, threads: int, log: IO[str], stack: ExitStack) -> None:
        peer = [str(interpreter(setup, name)), str(Path(__file__).with_name("peers.py")), name, str(threads)]
        variables = dict.fromkeys(THREAD_VARIABLES, str(threads)) | (AVX2_CAPS if setup.is_avx2 else {})
        variables["MXNET_PRECISION"] = "bf16" if name == f"{GARRET}-bf16" else "f32"
        if name.endswith("-on-garret"):
            variables["MXNET_LIBRARY_PATH"] = str(ROOT / "dist/shared/libmxnet.so")
        if name.startswith("djl"):
            package = importlib.util.find_spec("mxnet")
            assert package and package.origin
            variables = {"MXNET_LIBRARY_PATH": str(Path(package.origin).parent), "DJL_OFFLINE": "true", "OPT_OUT_TRACKING": "true"} | variables
            peer = replace(setup, classpath=f"{setup.work}/djl/*").java(str(ROOT / "bench/Djl.java"))
        self.name = name
        self.log = log
        process = subprocess.Popen(
            setup.java("org.apache.mxnet.bench.Worker") if name.startswith(GARRET) else peer,
            env=os.environ | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            text=True,
        )
        self.process = stack.enter_context(process)

    def send(self, seconds: float, request: Sequence[str]) -> None:
        print(seconds, *request, sep="\t", file=self.process.stdin, flush=True)

    def receive(self) -> float:
        assert self.process.stdout
        answer = self.process.stdout.readline()
        if not answer:
            self.log.seek(0)
            raise RuntimeError(f"{self.name} failed:\n{self.log.read()[-3000:]}")
        return float(answer)

    def ask(self, seconds: float, request: Sequence[str]) -> float:
        self.send(seconds, request)
        return self.receive()


@contextmanager
def engines(setup: Setup, names: Sequence[str], threads: int) -> Iterator[list[Engine]]:
    with ExitStack() as stack:
        logs = [stack.enter_context(tempfile.TemporaryFile("w+")) for _ in names]
        yield [Engine(setup, name, threads, log, stack) for name, log in zip(names, logs, strict=True)]


def interleave(setup: Setup, turns: Sequence[tuple[Engine, Sequence[str]]]) -> list[list[float]]:
    """The milliseconds of each engine on its request, round by round, after a round to warm up."""
    for engine, request in turns:
        engine.send(0, request)
    for engine, _ in turns:
        engine.receive()
    times: list[list[float]] = [[] for _ in turns]
    for round_number in range(setup.rounds + 1):
        for step in range(len(turns)):
            index = (step + round_number) % len(turns)
            engine, request = turns[index]
            time.sleep(PAUSE_SECONDS)
            times[index].append(engine.ask(setup.seconds, request))
    return [series[1:] for series in times]


def compare(setup: Setup, team: Sequence[Engine], *request: str) -> list[list[float]]:
    return interleave(setup, [(engine, request) for engine in team])


def ratios(numerators: Sequence[float], denominators: Sequence[float]) -> list[float]:
    return [above / below for above, below in zip(numerators, denominators, strict=True)]


def ratio_text(numerators: Sequence[float], denominators: Sequence[float]) -> str:
    """The median ratio within a round, and its range."""
    each = ratios(numerators, denominators)
    return f"{statistics.median(each):.2f} ({min(each):.2f} to {max(each):.2f})"
