"""What a service does around its model: pictures in, and calls that are stopped."""

from dataclasses import replace
from statistics import median

import mxnet as mx
import zoo_models
from PIL import Image
from rounds import GARRET, ROOT, Setup, engines, interleave, ratio_text, ratios
from tables import header, ms, row

PHOTO = ROOT / "jvm/examples/src/main/resources/photos/cat.png"
# ImageNet's commonest size, a web page's, and a phone's.
PHOTO_SIZES = ((500, 375), (1600, 1200), (4032, 3024))
LABEL_SPEEDUP = 1.5
CANCEL_BATCHES = (1, 8)
CANCEL_LIMIT_MS = 50


def pictures(setup: Setup) -> None:
    """From a JPEG's bytes to five labels, against ImageIO with ONNX Runtime's Java API."""
    header("Model", "Photo", "Garret", "ImageIO and ONNX Runtime", "Speed-up")
    for model in setup.chosen(("resnet18", "mobilenet_v2")):
        # Each side has a JVM of its own, with the same class path.
        with engines(setup, (GARRET, GARRET), setup.threads) as (own, peer):
            for width, height in PHOTO_SIZES:
                photo = setup.work / f"photo-{width}.jpg"
                Image.open(PHOTO).resize((width, height), Image.Resampling.LANCZOS).save(photo, quality=90)
                files = [str(setup.work / model), str(photo)]
                turns = [(own, ["label", *files]), (peer, ["label-on-onnxruntime", *files, str(setup.threads)])]
                ours, theirs = interleave(setup, turns)
                row(model, f"{width}x{height}", ms(ours), ms(theirs), ratio_text(theirs, ours))
                if median(ratios(theirs, ours)) < LABEL_SPEEDUP:
                    setup.misses.append(f"{model} on {width}x{height} is not {LABEL_SPEEDUP} times as fast")


def cancelling(setup: Setup) -> None:
    """The longest that BERT-base goes on once it is stopped, and the native bytes and handles left behind."""
    zoo_models.prepare(setup.work, ["bert_base"])
    prefix = zoo_models.prefix_of(setup.work, "bert_base")
    sample = mx.nd.load(f"{prefix}-inputs.params")
    header("Batch x tokens", "Whole call", "After an interrupt", "After a deadline", "Leaked")
    for batch in CANCEL_BATCHES:
        inputs = str(setup.work / "cancelling-inputs.params")
        mx.nd.save(inputs, {name: array.repeat(batch, axis=0) for name, array in sample.items()})
        work = ["predict", str(prefix), inputs]
        with engines(setup, (GARRET,), setup.threads) as (engine,):
            (whole,) = interleave(replace(setup, rounds=min(setup.rounds, 3)), [(engine, work)])
            seconds = setup.rounds * setup.seconds * batch
            delays = []
            for way in ("interrupt", "deadline"):
                # The first call compiles.
                engine.ask(0, ["cancel", way, *work])
                delays.append(engine.ask(seconds, ["cancel", way, *work]))
            leaked = engine.ask(seconds / 4, ["leak", *work])
        shape = f"{batch}x{sample['data'].shape[1]}"
        row(shape, ms(whole), *(ms([delay]) for delay in delays), f"{leaked:.0f}")
        if max(delays) > CANCEL_LIMIT_MS:
            setup.misses.append(f"a stopped call of {shape} goes on for over {CANCEL_LIMIT_MS} ms")
        if leaked:
            setup.misses.append(f"stopped calls of {shape} leak")
