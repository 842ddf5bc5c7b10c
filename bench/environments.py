"""Interpreters for the peers that cannot share MXNet's old NumPy. Each is made at first need."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

BENCH = Path(__file__).resolve().parent


@cache
def with_requirements(work: Path, name: str) -> Path:
    """A Python with NAME-requirements.txt, or the one that GARRET_NAME_PYTHON names."""
    if given := os.environ.get(f"GARRET_{name.upper()}_PYTHON"):
        return Path(given)
    python = work / f"{name}-venv/bin/python"
    subprocess.run([sys.executable, "-m", "venv", work / f"{name}-venv"], check=True)
    subprocess.run([python, "-m", "pip", "install", "-qr", BENCH / f"{name}-requirements.txt"], check=True)
    return python


def with_pytorch(work: Path) -> Path:
    """Conda-forge has a build for the CPU alone. GARRET_PYTORCH_PYTHON names another."""
    if given := os.environ.get("GARRET_PYTORCH_PYTHON"):
        return Path(given)
    python = work / "torch/bin/python"
    if not python.exists():
        create = ["micromamba", "create", "-qy", "-c", "conda-forge", "-p", str(work / "torch")]
        subprocess.run([*create, "python=3.11", "pytorch-cpu", "numpy"], check=True)
    return python
