"""The architectures of make_models.py in PyTorch, for its training pass. Weights are PyTorch's defaults."""

from collections.abc import Callable

import numpy as np
import torch
from torch import nn


class Residual(nn.Module):
    def __init__(self, body: nn.Module, shortcut: nn.Module | None = None) -> None:
        super().__init__()
        self.body, self.shortcut = body, shortcut or nn.Identity()

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.body(x) + self.shortcut(x)


class Lstm(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.cells = nn.LSTM(256, 256, num_layers=2, batch_first=True)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.cells(x)[0]


def normalized(inputs: int, outputs: int, side: int = 1, stride: int = 1, groups: int = 1) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, side, stride, side // 2, groups=groups, bias=False), nn.BatchNorm2d(outputs)]


def resnet18() -> nn.Module:
    layers, width = [*normalized(3, 64, 7, 2), nn.ReLU(inplace=True), nn.MaxPool2d(3, 2, 1)], 64
    for wider in (64 << (block // 2) for block in range(8)):
        stride = wider // width
        body = nn.Sequential(*normalized(width, wider, 3, stride), nn.ReLU(inplace=True), *normalized(wider, wider, 3))
        shortcut = nn.Sequential(*normalized(width, wider, stride=2)) if stride > 1 else None
        layers, width = [*layers, Residual(body, shortcut), nn.ReLU(inplace=True)], wider
    return nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(512, 1000))


def mobilenet_v2() -> nn.Module:
    """As Gluon builds it, with a pointwise layer in the first block too."""
    layers, width = [*normalized(3, 32, 3, 2), nn.ReLU6(inplace=True)], 32
    stages = [(16, 1, 1), (24, 2, 2), (32, 3, 2), (64, 4, 2), (96, 3, 1), (160, 3, 2), (320, 1, 1)]
    for outputs, blocks, first_stride in stages:
        for stride in [first_stride] + [1] * (blocks - 1):
            wide = width * (1 if outputs == 16 else 6)
            body = nn.Sequential(
                *normalized(width, wide),
                nn.ReLU6(inplace=True),
                *normalized(wide, wide, 3, stride, groups=wide),
                nn.ReLU6(inplace=True),
                *normalized(wide, outputs),
            )
            layers.append(Residual(body) if (stride, width) == (1, outputs) else body)
            width = outputs
    layers += [*normalized(width, 1280), nn.ReLU6(inplace=True), nn.AdaptiveAvgPool2d(1)]
    return nn.Sequential(*layers, nn.Conv2d(1280, 1000, 1, bias=False), nn.Flatten())


def encoder() -> nn.Module:
    def layer() -> nn.Module:
        return nn.TransformerEncoderLayer(384, 12, 1536, dropout=0, activation="gelu", batch_first=True)

    return nn.Sequential(*(layer() for _ in range(6)))


def train_run(name: str, data: np.ndarray, threads: int) -> Callable[[], np.ndarray]:
    """Images are channels-last, which is PyTorch's fast layout on a CPU."""
    torch.set_num_threads(threads)
    builders: dict[str, Callable[[], nn.Module]] = {
        "resnet18": resnet18,
        "mobilenet_v2": mobilenet_v2,
        "encoder": encoder,
        "lstm": Lstm,
    }
    model, batch = builders[name](), torch.from_numpy(data)
    if data.ndim == 4:
        model, batch = (x.to(memory_format=torch.channels_last) for x in (model, batch))
    head = torch.rand_like(model(batch))

    def run() -> np.ndarray:
        model.zero_grad()
        output = model(batch)
        output.backward(head)
        return output.detach().numpy()

    return run
