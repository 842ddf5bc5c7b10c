"""DJL and Python's mxnet, on Garret's library against their own."""

import subprocess
from statistics import median

from rounds import ROOT, Setup, compare, engines, ratio_text, ratios
from tables import arguments, header, ms, row

SPEEDUP = 1.3
WORK = [("DJL, inference", "djl", "predict", 1), ("DJL, training step", "djl", "step", 8), ("Gluon, training step", "mxnet", "step", 8)]


def clients(setup: Setup) -> None:
    """ResNet-18 through other bindings. A step includes the loss and SGD with momentum."""
    subprocess.run([ROOT / "scripts/build", "--shared"], check=True, stdout=subprocess.DEVNULL)
    copy = ["dependency:copy-dependencies", f"-DoutputDirectory={setup.work / 'djl'}"]
    subprocess.run(["mvn", "-q", "-f", ROOT / "tests/clients/djl/pom.xml", *copy], check=True, stdout=subprocess.DEVNULL)
    header("Work, batch", "On Garret", "On MXNet", "Speed-up")
    for title, client, kind, batch in WORK:
        with engines(setup, (f"{client}-on-garret", client), setup.threads) as team:
            ours, theirs = compare(setup, team, kind, *arguments(setup, "resnet18", batch))
        row(f"{title}, {batch}", ms(ours), ms(theirs), ratio_text(theirs, ours))
        if median(ratios(theirs, ours)) < SPEEDUP:
            setup.misses.append(f"{title} is not {SPEEDUP} times as fast as on MXNet's library")
