"""Records what MXNet 1.9.1 (with OpenCV 3.4) makes of pictures, for native/data's tests.

    pip install mxnet==1.9.1 numpy==1.23.5 pillow
    python record.py FOLDER [PHOTO]

The picture is drawn here unless a photo is given. Each row of cases.tsv names an operator or an
iterator, its parameters, and the greatest and the mean difference allowed, in levels of 255.
"""

import io
import os
import sys
from pathlib import Path
from typing import Any

import mxnet as mx
import numpy as np
from PIL import Image

Array = Any
Bound = tuple[float, float]

EXACT: Bound = (0, 0)
FLOAT: Bound = (0.01, 0.001)
ROUNDED: Bound = (1, 0.3)
# MXNet's PNG decoder truncates a weighted sum that Garret rounds.
TRUNCATED: Bound = (1, 0.6)


def drawn(height: int, width: int) -> Array:
    """Waves, a sharp-edged block and a little noise."""
    y, x = np.mgrid[:height, :width]
    planes = [127 + 100 * np.sin(x / (3 + c) + c) * np.cos(y / (5 - c)) for c in range(3)]
    picture = np.stack(planes, -1) + np.random.RandomState(1).normal(0, 6, (height, width, 3))
    picture[height // 3 : height // 2, width // 4 : width // 2] = (250, 10, 40)
    return picture.clip(0, 255).astype("uint8")


def encoded(picture: Image.Image, kind: str, **options: Any) -> bytes:
    content = io.BytesIO()
    picture.save(content, kind, **options)
    return content.getvalue()


def write_records(path: str, records: list[tuple[Any, bytes]]) -> None:
    file = mx.recordio.MXIndexedRecordIO(f"{path}.idx", f"{path}.rec", "w")
    for index, (label, content) in enumerate(records):
        header = mx.recordio.IRHeader(0, label, 10 + index, 0)
        file.write_idx(index, mx.recordio.pack(header, content))
    file.close()


class Recorder:
    def __init__(self) -> None:
        self.rows = ["name\tinput\tparameters\tgreatest\tmean"]
        self.arrays: dict[str, Any] = {}

    def add(self, name: str, source: str, options: dict[str, Any], bound: Bound) -> str:
        parameters = "|".join(f"{key}={value}" for key, value in options.items())
        self.rows.append(f"{name}\t{source}\t{parameters}\t{bound[0]}\t{bound[1]}")
        return str(len(self.rows) - 2)

    def keep(self, key: str, values: Array) -> None:
        self.arrays[key] = mx.nd.array(values, dtype=values.dtype)

    def operator(self, name: str, source: str, bound: Bound, **options: Any) -> None:
        case = self.add(name, source, options, bound)
        function = getattr(mx.nd._internal, name, None) or getattr(mx.nd.image, name[7:])
        self.keep(case, function(self.arrays[source], **options).asnumpy())

    def iterator(self, name: str, bound: Bound, **options: Any) -> None:
        options = {"data_shape": (3, 8, 10), "batch_size": 2, "verbose": 0, **options}
        case = self.add(name, "", options, bound)
        batches = [
            (batch.data[0].asnumpy(), batch.label[0].asnumpy()) for batch in getattr(mx.io, name)(**options)
        ]
        self.keep(case, np.concatenate([data for data, _ in batches]))
        self.keep(f"{case}/label", np.concatenate([label for _, label in batches]))


def record_geometry(recorder: Recorder, pixels: Array) -> None:
    height, width = pixels.shape[:2]
    recorder.keep("uint8", pixels)
    recorder.keep("float32", pixels[..., :1].astype("float32"))
    for code in range(6):
        for across, down in (0.5, 0.5), (0.3, 0.41), (1.3, 1.2), (1.15, 0.45):
            size = {"w": int(width * across), "h": int(height * down), "interp": code}
            recorder.operator("_cvimresize", "uint8", ROUNDED if code else EXACT, **size)
            if code < 5:
                recorder.operator("_cvimresize", "float32", FLOAT, **size)
    recorder.keep("tiny", pixels[:2, :3])
    for kind in range(5):
        margins = {"top": 5, "bot": 4, "left": 7, "right": 8}
        recorder.operator("_cvcopyMakeBorder", "tiny", EXACT, type=kind, value=300, **margins)
    recorder.keep("small", pixels[4:12, 4:12])
    for name, factor in ("brightness", 1.4), ("contrast", 0.6), ("hue", 0.3), ("hue", 0.8):
        factors = {"min_factor": factor, "max_factor": factor}
        recorder.operator(f"_image_random_{name}", "small", ROUNDED, **factors)


def record_decoding(recorder: Recorder, picture: Image.Image) -> None:
    deep = Image.fromarray(np.asarray(picture)[..., 0].astype("uint16") * 250)
    files = {
        "png": encoded(picture, "PNG"),
        "palette.png": encoded(picture.quantize(16), "PNG"),
        "alpha.png": encoded(picture.convert("RGBA"), "PNG"),
        "16-bit.png": encoded(deep, "PNG"),
        "bmp": encoded(picture, "BMP"),
        "tiff": encoded(picture, "TIFF", compression="tiff_lzw"),
        "444.jpg": encoded(picture, "JPEG", quality=90, subsampling=0),
        "422.jpg": encoded(picture, "JPEG", quality=90, subsampling=1),
        "420.jpg": encoded(picture, "JPEG", quality=90),
        "progressive.jpg": encoded(picture, "JPEG", progressive=True),
        "grey.jpg": encoded(picture.convert("L"), "JPEG"),
    }
    for name, content in files.items():
        recorder.keep(name, np.frombuffer(content, "uint8"))
        recorder.operator("_cvimdecode", name, EXACT)
    recorder.operator("_cvimdecode", "png", EXACT, to_rgb=False)
    recorder.operator("_cvimdecode", "png", TRUNCATED, flag=0)
    for name in "420.jpg", "progressive.jpg", "grey.jpg":
        recorder.operator("_cvimdecode", name, EXACT, flag=0)


def record_classification(recorder: Recorder, pixels: Array) -> None:
    sizes = [(14, 19), (21, 12), (6, 7), (12, 12), (9, 22)]
    pictures = [Image.fromarray(pixels[:height, :width]) for height, width in sizes]
    write_records("classes", [(i * 1.5, encoded(p, "PNG")) for i, p in enumerate(pictures)])
    Path("classes.lst").write_text("".join(f"{10 + i}\t{i}\t{-i}\t{i} a.png\n" for i in range(5)))
    variants: list[dict[str, Any]] = [
        {},
        {"resize": 11, "inter_method": 9},
        {"mirror": True, "pad": 3, "fill_value": 9},
        {"mean_r": 120, "mean_g": 110, "mean_b": 100, "std_r": 2, "std_b": 4, "scale": 0.5},
        {"min_crop_size": 5, "max_crop_size": 5},
        {"data_shape": (1, 8, 10)},
        {"path_imglist": "classes.lst", "label_width": 2},
        {"num_parts": 2, "part_index": 1, "batch_size": 1},
        {"num_parts": 2, "part_index": 1, "batch_size": 1, "path_imgidx": "classes.idx"},
        {"rotate": 30},
        {"rotate": 75, "inter_method": 2, "fill_value": 0},
        {"min_random_scale": 2, "max_random_scale": 2, "inter_method": 4},
        {"min_aspect_ratio": 1.5, "max_aspect_ratio": 1.5},
    ]
    for options in variants:
        bound = (2, 0.6) if options.get("data_shape") else (2, 0.3)
        recorder.iterator("ImageRecordIter", bound, path_imgrec="classes.rec", **options)
    for name in "ImageRecordIter_v1", "ImageRecordUInt8Iter", "ImageRecordUInt8Iter_v1":
        recorder.iterator(name, ROUNDED, path_imgrec="classes.rec")
    recorder.iterator("ImageRecordInt8Iter", ROUNDED, path_imgrec="classes.rec", mean_r=100.6)

    turned = []
    for turn in range(1, 9):
        exif = Image.Exif()
        exif[0x0112] = turn
        turned.append((turn, encoded(pictures[0].convert("L"), "JPEG", exif=exif)))
    write_records("turned", turned)
    recorder.iterator("ImageRecordUInt8Iter", ROUNDED, path_imgrec="turned.rec")


def record_detection(recorder: Recorder, pixels: Array) -> None:
    content = encoded(Image.fromarray(pixels[:16, :20]), "PNG")
    one, two = [1, 0.125, 0.25, 0.5, 0.75, 0], [2, 0.5, 0.125, 0.875, 0.5, 1]
    write_records("boxes", [([3, 6, 9, *one], content), ([3, 6, 9, *one, *two], content)])
    variants: list[dict[str, Any]] = [
        {},
        {"rand_mirror_prob": 1, "label_pad_width": 20, "label_pad_value": -2},
        {"resize_mode": "fit", "mean_r": 100, "std_g": 2, "scale": 0.5},
    ]
    for options in variants:
        recorder.iterator("ImageDetRecordIter", ROUNDED, path_imgrec="boxes.rec", **options)


def main() -> None:
    folder, *photo = sys.argv[1:]
    pixels = np.asarray(Image.open(photo[0]).convert("RGB")) if photo else drawn(22, 26)
    os.chdir(folder)
    recorder = Recorder()
    record_geometry(recorder, pixels)
    record_decoding(recorder, Image.fromarray(pixels))
    record_classification(recorder, pixels)
    record_detection(recorder, pixels)
    Path("cases.tsv").write_text("\n".join(recorder.rows) + "\n")
    mx.nd.save("cases.params", recorder.arrays)


if __name__ == "__main__":
    main()
