"""The checkpoints that the benchmarks need besides those of make_models.py."""

import json
import math
from pathlib import Path

import mxnet as mx
import numpy as np
from make_models import seeded_weight


def lenet(work: Path) -> Path:
    x = mx.sym.var("data")
    for filters in (20, 50):
        x = mx.sym.Activation(mx.sym.Convolution(x, kernel=(5, 5), num_filter=filters), act_type="tanh")
        x = mx.sym.Pooling(x, pool_type="max", kernel=(2, 2), stride=(2, 2))
    x = mx.sym.Activation(mx.sym.FullyConnected(mx.sym.Flatten(x), num_hidden=500), act_type="tanh")
    path = work / "lenet-symbol.json"
    mx.sym.SoftmaxOutput(mx.sym.FullyConnected(x, num_hidden=10), name="softmax").save(str(path))
    return path


def with_denormals(prefix: Path) -> Path:
    """A copy of a checkpoint in which every other weight is denormal."""
    net, args, aux = mx.model.load_checkpoint(str(prefix), 0)
    for name in [name for name in args if name.endswith("weight")]:
        values = args[name].asnumpy()
        values.reshape(-1)[::2] = 1e-40
        args[name] = mx.nd.array(values)
    copy = prefix.with_name(f"{prefix.name}_denormal")
    mx.model.save_checkpoint(str(copy), 0, net, args, aux)
    return copy


def is_convolutional(folder: Path) -> bool:
    nodes = json.loads((folder / "model-symbol.json").read_text())["nodes"]
    return any(node["op"] == "Convolution" for node in nodes)


def seeded(folder: Path, work: Path) -> list[str]:
    """Gives a recorded model seeded weights. Returns the prefix, then each input with its recorded shape."""
    recorded = mx.nd.load(str(folder / "check.params"))
    shapes = {
        key.removeprefix("shape:"): tuple(int(size) for size in value.asnumpy())
        for key, value in recorded.items()
        if key.startswith("shape:")
    }
    prefix = work / f"recorded_{folder.name}"
    if not Path(f"{prefix}-0000.params").exists():
        net = mx.sym.load(str(folder / "model-symbol.json"))
        arg_shapes, _, aux_shapes = net.infer_shape(**shapes)
        np.random.seed(0)
        args, aux = (
            {
                n: mx.nd.array(seeded_weight(n, s))
                for n, s in zip(names, sizes, strict=True)
                if n not in shapes
            }
            for names, sizes in (
                (net.list_arguments(), arg_shapes),
                (net.list_auxiliary_states(), aux_shapes),
            )
        )
        mx.model.save_checkpoint(str(prefix), 0, net, args, aux)
    inputs = {name: shape for name, shape in shapes.items() if not name.endswith("label")}
    return [str(prefix), *(f"{name}={','.join(map(str, shape))}" for name, shape in inputs.items())]


def multiply_adds(prefix: Path, shape: tuple[int, ...]) -> int:
    """What the model's products take by the textbook method."""
    inner = mx.sym.load(f"{prefix}-symbol.json").get_internals()
    shapes = dict(zip(inner.list_outputs(), inner.infer_shape(data=shape)[1], strict=True))
    total = 0
    for output in inner:
        name, children = output.list_outputs()[0], output.get_children()
        operands = [shapes[child] for child in children.list_outputs()] if children is not None else []
        attrs = output.list_attr() if operands else {}
        if "num_filter" in attrs or "num_hidden" in attrs:
            total += math.prod(shapes[name]) * math.prod(operands[1][1:])
        elif name.startswith("batch_dot"):
            total += math.prod(shapes[name]) * operands[0][-1]
        elif "state_size" in attrs and "state" not in name:
            total += math.prod(operands[0][:2]) * operands[1][0]
    return total
