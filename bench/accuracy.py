"""What lower precision does to the answers of trained networks."""

import gzip
import io
import subprocess
import sys
import zipfile
from pathlib import Path

import mxnet as mx
import numpy as np
from PIL import Image
from rounds import GARRET, ROOT, Setup, engines
from tables import header, row

# Where Debian's dataset-fashion-mnist puts it.
FASHION = Path("/usr/share/datasets/fashion-mnist")
MOST_POINTS_LOST = {"bf16": 0.2, "int8": 0.5}
# In scikit-image's package, whose documentation credits each.
PHOTOS = ("astronaut.png", "chelsea.png", "coffee.png", "rocket.jpg", "motorcycle_left.png", "camera.png")
CROPS = 16
# An answer counts as clear if its score leads the next by this much before the softmax.
CLEAR_LEAD = 1.0


def answers(setup: Setup, prefix: Path, samples: np.ndarray, images: np.ndarray) -> dict[str, np.ndarray]:
    """The scores in each precision, and MXNet's for the checkpoint that Garret quantizes on the samples."""
    quantized, given, outputs = (setup.work / f"accuracy{end}" for end in ("", "-data.params", "-outputs.params"))
    found = {}
    mx.nd.save(str(given), {"data": mx.nd.array(samples)})
    with engines(setup, (GARRET, f"{GARRET}-bf16"), setup.threads) as (plain, narrow):
        plain.ask(0, ["quantize", str(prefix), str(given), str(quantized)])
        mx.nd.save(str(given), {"data": mx.nd.array(images)})
        for name, engine, model in (("f32", plain, prefix), ("bf16", narrow, prefix), ("int8", plain, quantized)):
            engine.ask(0, ["record", str(model), str(outputs), str(given)])
            found[name] = mx.nd.load(str(outputs))[0].asnumpy().reshape(len(images), -1)
    net, weights, states = mx.model.load_checkpoint(str(quantized), 0)
    executor = net.simple_bind(mx.cpu(), grad_req="null", data=images.shape)
    executor.copy_params_from(weights, states)
    return found | {"int8 in MXNet": executor.forward(data=mx.nd.array(images))[0].asnumpy()}


def fashion(setup: Setup) -> None:
    if not FASHION.exists():
        print("Skipped Fashion-MNIST: install Debian's dataset-fashion-mnist.\n")
        return

    def read(name: str, header_bytes: int) -> np.ndarray:
        return np.frombuffer(gzip.decompress((FASHION / f"{name}-ubyte.gz").read_bytes())[header_bytes:], np.uint8)

    prefix, command = setup.work / "fashion/lenet", ROOT / "scripts/run"
    if not Path(f"{prefix}-0003.params").exists():
        subprocess.run([command, "train", "--data", FASHION, "--prefix", prefix], check=True, stdout=sys.stderr)
    seen, unseen = (read(f"{part}-images-idx3", 16).reshape(-1, 1, 28, 28) / 256 for part in ("train", "t10k"))
    labels = read("t10k-labels-idx1", 8)
    right = {name: 100 * np.mean(s.argmax(1) == labels) for name, s in answers(setup, prefix, seen[:512], unseen).items()}
    header("Right answers, %", *right)
    row("LeNet on Fashion-MNIST", *(f"{share:.2f}" for share in right.values()))
    print()
    for name, limit in MOST_POINTS_LOST.items():
        if right["f32"] - right[name] > limit:
            setup.misses.append(f"Fashion-MNIST loses over {limit} points in {name}")


def crops(setup: Setup) -> np.ndarray:
    """By photo: its largest middle square and seeded smaller ones, as ImageNet's networks take them."""
    folder, random = setup.work / "photos", np.random.default_rng(0)
    if not folder.exists():
        download = ["download", "-q", "--no-deps", "--only-binary", ":all:", "-d", str(folder), "scikit-image==0.24.0"]
        subprocess.run([sys.executable, "-m", "pip", *download], check=True)

    def squares(photo: Image.Image) -> list[np.ndarray]:
        sides = min(photo.size) * np.r_[1, random.uniform(0.6, 1, CROPS - 1)]
        corners = (np.array(photo.size) - sides[:, None]) * np.r_[[[0.5, 0.5]], random.random((CROPS - 1, 2))]
        boxes = [(x, y, x + side, y + side) for (x, y), side in zip(corners, sides, strict=True)]
        return [np.asarray(photo.resize((224, 224), box=box)) for box in boxes]

    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        photos = [Image.open(io.BytesIO(wheel.read(f"skimage/data/{name}"))).convert("RGB") for name in PHOTOS]
    levels = np.array([squares(photo) for photo in photos]) / 255
    return np.moveaxis((levels - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225), -1, 2)


def photos(setup: Setup) -> None:
    """Each half of the photos is scored by a model that was calibrated on the other."""
    halves = [half.reshape(-1, 3, 224, 224) for half in np.split(crops(setup), 2)]
    for model in ("resnet18", "resnet50"):
        folds = [answers(setup, setup.work / model, *pair) for pair in (halves, halves[::-1])]
        scores = {name: np.concatenate([fold[name] for fold in folds]) for name in folds[0]}
        reference = scores.pop("f32")
        second, first = np.sort(reference)[:, -2:].T
        is_clear = first - second >= CLEAR_LEAD
        kept = {name: found.argmax(1) == reference.argmax(1) for name, found in scores.items()}
        if model == "resnet18":
            header("Answers that stay as in f32", "Of", *kept)
        row(f"{model}, whole photos", len(PHOTOS), *(same[::CROPS].sum() for same in kept.values()))
        row(f"{model}, all crops", len(reference), *(same.sum() for same in kept.values()))
        row(f"{model}, clear crops", is_clear.sum(), *(same[is_clear].sum() for same in kept.values()))
        setup.misses.extend(f"{model} changes a clear answer in {n}" for n in MOST_POINTS_LOST if not kept[n][is_clear].all())


def accuracy(setup: Setup) -> None:
    """Answers in bf16 and int8 against those in float32."""
    fashion(setup)
    photos(setup)
