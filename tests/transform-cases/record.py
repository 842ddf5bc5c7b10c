"""Records what torchvision, through Pillow, makes of photos, for ImageTransformSuite.

    pip install pillow torchvision
    python record.py

The photos are copies of the examples' cat, whose credit is beside it. Each row of cases.tsv has a photo, a
transform, and a PNG file of the expected levels.
"""

from pathlib import Path

from PIL import Image
from torchvision.transforms import CenterCrop, Compose, InterpolationMode, Pad, Resize

HERE = Path(__file__).parent
CAT = HERE.parents[1] / "jvm/examples/src/main/resources/photos/cat.png"
PRESET = [Resize(256), CenterCrop(224)]
CASES = [
    ("wide.jpg", "imagenet", PRESET),
    ("tall.jpg", "imagenet", PRESET),
    ("small.png", "shorter=32 crop=27x27", [Resize(32), CenterCrop(27)]),
    ("small.png", "shorter=100 crop=33x40", [Resize(100), CenterCrop((40, 33))]),
    ("small.png", "shorter=40 longest=50", [Resize(40, max_size=50)]),
    ("small.png", "shorter=20 crop=24x25", [Resize(20), CenterCrop((25, 24))]),
    ("small.png", "stretch=19x70 filter=bicubic", [Resize((70, 19), InterpolationMode.BICUBIC)]),
    ("small.png", "letterbox=40x40 padding=114", [Resize((27, 40)), Pad((0, 6, 0, 7), 114)]),
    ("small.png", "cover=30x30", [CenterCrop(61), Resize(30)]),
]

cat = Image.open(CAT).convert("RGB")
cat.save(HERE / "wide.jpg", quality=85)
cat.resize((901, 611)).transpose(Image.Transpose.ROTATE_90).save(HERE / "tall.jpg", quality=60, progressive=True)
cat.resize((91, 61)).save(HERE / "small.png", optimize=True)
with open(HERE / "cases.tsv", "w") as table:
    for number, (photo, transform, steps) in enumerate(CASES):
        Compose(steps)(Image.open(HERE / photo).convert("RGB")).save(HERE / f"{number}.png", optimize=True)
        print(photo, transform, f"{number}.png", sep="\t", file=table)
