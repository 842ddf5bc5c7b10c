"""Writes the small network that the linking, consumer and platform tests run, with MXNet's answer.

    pip install mxnet==1.9.1 numpy==1.23.5
    python record.py FOLDER

Its input `data` has shape (1, 3, 24, 24), and value i is (i * 37 % 101) / 50 - 1.
"""

import sys
from pathlib import Path
from typing import Any

import mxnet as mx
import numpy as np

SHAPE = (1, 3, 24, 24)


def layer(data: Any, name: str, side: int, groups: int = 1) -> Any:
    window = {"kernel": (side, side), "pad": (side // 2, side // 2)}
    data = mx.sym.Convolution(data, num_filter=16, num_group=groups, name=name, **window)
    return mx.sym.relu(mx.sym.BatchNorm(data, name=f"{name}_norm"), name=f"{name}_relu")


def main() -> None:
    folder = Path(sys.argv[1])
    stem = layer(mx.sym.var("data"), "stem", 3)
    block = layer(layer(layer(stem, "full", 3), "depthwise", 3, groups=16), "pointwise", 1)
    pooled = mx.sym.Pooling(stem + block, kernel=(8, 8), stride=(8, 8), name="pool")
    network = mx.sym.FullyConnected(pooled, num_hidden=10, name="scores")

    executor = network.simple_bind(mx.cpu(), data=SHAPE, grad_req="null")
    weights = {name: array for name, array in executor.arg_dict.items() if name != "data"}
    random = np.random.RandomState(1)
    for array in weights.values():
        array[:] = random.normal(0, 0.15, array.shape)
    for array in executor.aux_dict.values():
        array[:] = random.uniform(0.3, 1, array.shape)
    data = (np.arange(np.prod(SHAPE)) * 37 % 101 / 50 - 1).reshape(SHAPE)
    scores = executor.forward(data=mx.nd.array(data))[0].asnumpy()[0]

    mx.model.save_checkpoint(str(folder / "small"), 0, network, weights, executor.aux_dict)
    (folder / "scores.txt").write_text("".join(f"{score:.6f}\n" for score in scores))


if __name__ == "__main__":
    main()
