"""Fetches or exports public transformers as ONNX, and records ONNX Runtime's answers for real inputs.

Each becomes a folder in the form of ONNX's conformance cases. It needs PyTorch and transformers-requirements.txt.
"""

import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
import safetensors.numpy
import torch
import transformers
from huggingface_hub import hf_hub_download
from PIL import Image

PHOTO = Path(__file__).resolve().parents[1] / "jvm/examples/src/main/resources/photos/cat.png"
SENTENCES = [
    "The kettle is boiling.",
    "A small library that runs neural networks on the JVM should give the same answers as the large ones do.",
    " ".join(f"On day {day} the walkers crossed another river, and slept in a barn." for day in range(1, 9)),
]
CACHE = [f"{layer}.{kind}" for layer in range(6) for kind in ("key", "value")]

Call = dict[str, Any]


class Wrapped(torch.nn.Module):
    """A model with tensors for its arguments and results."""

    def __init__(self, model: Any, call: Callable[..., Any]) -> None:
        super().__init__()
        self.model, self.call = model, call

    def forward(self, *inputs: Any) -> Any:
        return self.call(self.model, *inputs)


def export(path: Path, module: Wrapped, example: Call, outputs: Sequence[str]) -> None:
    """By PyTorch's present exporter, or for a folder named `..._traced` by its older one."""
    inputs = tuple(torch.from_numpy(value) for value in example.values())
    open_axes = {name: (0, 1) if value.ndim == 2 else (0, 2) if "past" in name else (0,) for name, value in example.items()}
    options: Call = {"dynamic_shapes": (tuple(dict.fromkeys(axes, torch.export.Dim.DYNAMIC) for axes in open_axes.values()),)}
    if path.parent.name.endswith("_traced"):
        named = {name: {axis: f"{name}_{axis}" for axis in axes} for name, axes in open_axes.items()}
        options = {"dynamo": False, "opset_version": 17, "dynamic_axes": named}
    torch.onnx.export(module.eval(), inputs, path, input_names=list(example), output_names=list(outputs), **options)


def record(folder: Path, calls: Sequence[Call], share: float, plan: str) -> list[Any]:
    """Returns the outputs of the last call."""
    session = onnxruntime.InferenceSession(folder / "model.onnx", providers=["CPUExecutionProvider"])
    (folder / "expect.txt").write_text(f"{share}\n{plan}")
    for number, call in enumerate(calls):
        data = folder / f"test_data_set_{number}"
        data.mkdir(exist_ok=True)
        inputs = {given.name: call[given.name] for given in session.get_inputs()}
        outputs: list[Any] = session.run(None, inputs)
        safetensors.numpy.save_file(inputs, data / "inputs.safetensors")
        for stem, arrays in (("input", inputs.values()), ("output", outputs)):
            for at, array in enumerate(arrays):
                onnx.save_tensor(onnx.numpy_helper.from_array(array), data / f"{stem}_{at}.pb")
    return outputs


def sentences(name: str) -> list[Call]:
    """Each by itself, and then all as a padded batch."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    batches = [[sentence] for sentence in SENTENCES] + [SENTENCES]
    return [dict(tokenizer(batch, padding=True, return_tensors="np", return_token_type_ids=True)) for batch in batches]


def minilm(folder: Path) -> None:
    name, is_int8 = "Xenova/all-MiniLM-L6-v2", folder.name.endswith("int8")
    shutil.copy(hf_hub_download(name, f"onnx/model{'_quantized' if is_int8 else ''}.onnx"), folder / "model.onnx")
    # Rounding to levels turns a last bit into a whole level, and six layers spread that.
    record(folder, sentences(name), 0.1 if is_int8 else 1e-4, "uint8 dense" if is_int8 else "attention")


def vit(folder: Path) -> None:
    name, photo = "google/vit-base-patch16-224", Image.open(PHOTO).convert("RGB").resize((224, 224))
    pixels = (np.asarray(photo, np.float32).transpose(2, 0, 1)[None] / 127.5 - 1).copy()
    calls = [{"pixel_values": pixels}, {"pixel_values": np.concatenate([pixels, pixels[..., ::-1]])}]
    if not (folder / "model.onnx").exists():
        model = transformers.AutoModelForImageClassification.from_pretrained(name)
        export(folder / "model.onnx", Wrapped(model, lambda model, x: model(x).logits), calls[1], ["logits"])
    record(folder, calls, 1e-4, "attention")


def distilbert(folder: Path) -> None:
    name = "distilbert/distilbert-base-uncased"
    calls = [{key: call[key] for key in ("input_ids", "attention_mask")} for call in sentences(name)]
    if not (folder / "model.onnx").exists():
        module = Wrapped(transformers.AutoModel.from_pretrained(name), lambda model, ids, mask: model(ids, attention_mask=mask)[0])
        export(folder / "model.onnx", module, calls[-1], ["last_hidden_state"])
    record(folder, calls, 1e-4, "attention")


def with_cache(model: Any, ids: Any, mask: Any, *past: Any) -> tuple[Any, ...]:
    cache = transformers.DynamicCache()
    for layer in range(len(past) // 2):
        cache.update(past[2 * layer], past[2 * layer + 1], layer)
    result = model(ids, attention_mask=mask, past_key_values=cache, use_cache=True)
    return (result.logits, *[part for layer in result.past_key_values.layers for part in (layer.keys, layer.values)])


def distilgpt2(folder: Path) -> None:
    """A prompt with an empty cache, and then two steps that each add a token to it."""
    name = "distilbert/distilgpt2"

    def call(ids: Any, past: Sequence[Any]) -> Call:
        mask = np.ones((len(ids), ids.shape[1] + past[0].shape[2]), np.int64)
        return {"input_ids": ids, "attention_mask": mask} | {f"past.{key}": value for key, value in zip(CACHE, past, strict=True)}

    if not (folder / "model.onnx").exists():
        example = call(np.ones((2, 9), np.int64), [np.ones((2, 12, 5, 64), np.float32) for _ in CACHE])
        module = Wrapped(transformers.AutoModelForCausalLM.from_pretrained(name), with_cache)
        export(folder / "model.onnx", module, example, ["logits", *[f"present.{key}" for key in CACHE]])
    prompt = transformers.AutoTokenizer.from_pretrained(name)([SENTENCES[1]], return_tensors="np")["input_ids"]
    calls = [call(prompt, [np.zeros((1, 12, 0, 64), np.float32)] * len(CACHE))]
    for _ in range(3):
        logits, *present = record(folder, calls, 1e-4, "attention")
        calls.append(call(logits[:, -1:].argmax(2), present))


def main(work: Path, names: Sequence[str]) -> None:
    for name in names:
        (work / name).mkdir(parents=True, exist_ok=True)
        {make.__name__: make for make in (minilm, vit, distilbert, distilgpt2)}[name.split("_")[0]](work / name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
