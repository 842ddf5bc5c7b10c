"""Times Garret beside its peers. Times are in milliseconds; a speed-up above 1 means Garret is faster."""

import argparse
import os
import sys
from pathlib import Path

import make_models
from rounds import Setup
from sections import SECTIONS


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument(
        "sections", nargs="*", default=["models"], help=f"all, or any of: {', '.join(SECTIONS)}"
    )
    parser.add_argument("--work", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--checkpoints", type=Path, default=Path("../shared/models"), help="recorded models")
    parser.add_argument("--threads", type=int, default=min(2, os.cpu_count() or 1))
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--seconds", type=float, default=0.6, help="for each engine in each round")
    parser.add_argument(
        "--models",
        nargs="+",
        default=[],
        help="only these, of a section that has several",
    )
    parser.add_argument(
        "--avx2", action="store_true", help="cap the engines at AVX2, and leave out ONNX Runtime, which has no cap"
    )
    options = parser.parse_args()
    names = list(SECTIONS) if options.sections == ["all"] else options.sections
    for name in names:
        if name not in SECTIONS:
            parser.error(f"there is no section {name!r}; choose from all, {', '.join(SECTIONS)}")
    if not (options.work / "models.tsv").exists():
        make_models.main(options.work)
    classpath = (options.work / "classpath").read_text().strip()
    setup = Setup(
        options.work,
        options.checkpoints,
        classpath,
        options.threads,
        options.rounds,
        options.seconds,
        options.models,
        options.avx2,
    )
    for name in names:
        print(f"\n## {SECTIONS[name].__doc__}\n")
        SECTIONS[name](setup)
    if setup.misses:
        sys.exit("\n".join(["\nMissed:", *setup.misses]))


if __name__ == "__main__":
    main()
