"""Times a peer on the workloads that arrive on standard input.

    python peers.py PEER THREADS

PEER is mxnet, mxnet-on-garret, numpy, pytorch, onnxruntime, onnxruntime-int8, openvino, openvino-bf16 or openvino-int8.
A request is a line of tab-separated fields: seconds, kind, arguments. The answer is the median milliseconds
of a call. Each timed inference copies the input in and the output out, as a Predictor does.
"""

import logging
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

import numpy as np

Run = Callable[[], object]
Inputs = dict[str, np.ndarray]

SIDE = 4096
EPOCH_IMAGES = 12_800


def uniform(*shape: int) -> np.ndarray:
    return np.random.default_rng(0).uniform(-1, 1, shape).astype(np.float32)


def parse_inputs(specs: list[str]) -> Inputs:
    """Random inputs for specifications such as `data=1,3,224,224`."""
    pairs = (spec.split("=") for spec in specs)
    return {name: uniform(*map(int, shape.split(","))) for name, shape in pairs}


def stored_inputs(prefix: str) -> Inputs:
    import mxnet as mx

    return {name: x.asnumpy() for name, x in mx.nd.load(f"{prefix}-inputs.params").items()}


def mxnet_run(prefix: Path, inputs: Inputs) -> Callable[[], list[np.ndarray]]:
    """MXNet 1.9.1 with oneDNN, whose fusion pass is on by default."""
    import mxnet as mx

    net, args, aux = mx.model.load_checkpoint(str(prefix), 0)
    executor = net.simple_bind(mx.cpu(), grad_req="null", **{name: x.shape for name, x in inputs.items()})
    executor.copy_params_from(args, aux)
    return lambda: [output.asnumpy() for output in executor.forward(**inputs)]


def mxnet_train_run(prefix: Path, data: np.ndarray) -> Run:
    """One training pass, forward and backward, without the optimizer."""
    import mxnet as mx

    net, args, aux = mx.model.load_checkpoint(str(prefix), 0)
    executor = net.simple_bind(mx.cpu(), grad_req=dict.fromkeys(args, "write"), data=data.shape)
    executor.copy_params_from(args, aux)
    head = mx.nd.random.uniform(-1, 1, executor.outputs[0].shape)

    def run() -> np.ndarray:
        executor.forward(is_train=True, data=data)
        executor.backward(head)
        mx.nd.waitall()
        return executor.outputs[0].asnumpy()

    return run


def gluon_step_run(prefix: str, data: np.ndarray, is_on_garret: bool) -> Run:
    import mxnet as mx

    assert hasattr(mx.base._LIB, "MXJniOnLoad") == is_on_garret
    net = mx.gluon.SymbolBlock.imports(f"{prefix}-symbol.json", ["data"], f"{prefix}-0000.params")
    net.hybridize(static_alloc=True, static_shape=True)
    trainer = mx.gluon.Trainer(net.collect_params(), "sgd", {"learning_rate": 1e-4, "momentum": 0.9})
    loss, labels = mx.gluon.loss.SoftmaxCrossEntropyLoss(), mx.nd.arange(len(data))

    def run() -> None:
        with mx.autograd.record():
            losses = loss(net(mx.nd.array(data)), labels)
        losses.backward()
        trainer.step(len(data))
        mx.nd.waitall()

    return run


def mxnet_epoch_run(symbol: str) -> Run:
    """One epoch of `Module.fit` on digit-sized images."""
    import mxnet as mx

    logging.disable(logging.WARNING)
    images = mx.io.NDArrayIter(uniform(EPOCH_IMAGES, 1, 28, 28), np.arange(EPOCH_IMAGES) % 10, batch_size=64)
    module = mx.mod.Module(mx.sym.load(symbol))

    def run() -> None:
        module.fit(images, num_epoch=1, optimizer_params={"learning_rate": 0.01, "momentum": 0.9})
        mx.nd.waitall()

    return run


def mxnet_array_run(operation: str) -> Run:
    import mxnet as mx

    a, b, row = (mx.nd.array(uniform(rows, SIDE)) for rows in (SIDE, SIDE, 1))
    operations = {
        "add": lambda: a + b,
        "relu": lambda: mx.nd.relu(a),
        "exp": lambda: mx.nd.exp(a),
        "broadcast_add": lambda: mx.nd.broadcast_add(a, row),
        "sum": lambda: mx.nd.sum(a),
        "sum_rows": lambda: mx.nd.sum(a, axis=1),
        "sum_columns": lambda: mx.nd.sum(a, axis=0),
        "transpose": lambda: mx.nd.transpose(a),
    }
    return lambda: operations[operation]().wait_to_read()


def numpy_run(kind: str) -> Run:
    side = 1024 if kind == "dot" else SIDE
    a, b = uniform(side, side), uniform(side, side)
    return (lambda: a @ b) if kind == "dot" else (lambda: np.copyto(b, a))


def frozen_onnx(prefix: Path, batch: int) -> bytes:
    """Fix the batch size, and unlist the weights as inputs: listed, they block folding and fusion."""
    import onnx

    model = onnx.load(f"{prefix}.onnx")
    del model.graph.input[1:]
    model.graph.input[0].type.tensor_type.shape.dim[0].dim_value = batch
    return model.SerializeToString()


def quantized_onnx(prefix: Path, data: np.ndarray, is_dynamic: bool) -> bytes:
    """By ONNX Runtime's quantizer, with scales by channel or with ranges found in each call."""
    from onnxruntime import quantization

    result = Path(f"{prefix}-{len(data)}-{'dynamic' if is_dynamic else 'static'}-int8.onnx")
    if not result.exists():
        with tempfile.TemporaryDirectory(dir=prefix.parent) as folder:
            floats, levels = Path(folder, "floats.onnx"), Path(folder, "levels.onnx")
            floats.write_bytes(frozen_onnx(prefix, len(data)))
            quantization.quant_pre_process(floats, floats, skip_symbolic_shape=True)
            if is_dynamic:
                quantization.quantize_dynamic(floats, levels)
            else:
                samples = SimpleNamespace(get_next=iter([{"data": data}, None]).__next__)
                unsigned = quantization.QuantType.QUInt8
                quantization.quantize_static(floats, levels, samples, per_channel=True, activation_type=unsigned)
            levels.replace(result)
    return result.read_bytes()


def onnxruntime_run(prefix: Path, data: np.ndarray, threads: int, precision: str) -> Run:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime as ort

    options = ort.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    is_text = data.ndim < 4
    model = quantized_onnx(prefix, data, is_text) if precision == "int8" else frozen_onnx(prefix, len(data))
    session = ort.InferenceSession(model, options)
    return lambda: session.run(None, {"data": data})[0]


def openvino_run(prefix: Path, data: np.ndarray, threads: int, precision: str) -> Run:
    os.environ["CI"] = "true"  # turns its telemetry off
    import openvino as ov

    core = ov.Core()
    config: dict[str, object] = {"INFERENCE_NUM_THREADS": threads}
    if precision == "int8":
        source = quantized_onnx(prefix, data, is_dynamic=False)
    else:
        source, config["INFERENCE_PRECISION_HINT"] = frozen_onnx(prefix, len(data)), precision or "f32"
    model = core.compile_model(core.read_model(source), "CPU", config)
    request = model.create_infer_request()
    return lambda: request.infer([data])[0]


def median_ms(run: Run, seconds: float) -> float:
    times: list[float] = []
    end = time.perf_counter() + seconds
    while not times or time.perf_counter() < end:
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return 1e3 * statistics.median(times)


def workload(peer: str, threads: int, kind: str, arguments: list[str]) -> Run:
    peer, _, precision = peer.partition("-")
    match peer, kind, arguments:
        case "mxnet", "predict", [prefix]:
            return mxnet_run(Path(prefix), stored_inputs(prefix))
        case "mxnet", "predict", [prefix, *inputs]:
            return mxnet_run(Path(prefix), parse_inputs(inputs))
        case "onnxruntime", "predict", [prefix, *inputs]:
            return onnxruntime_run(Path(prefix), parse_inputs(inputs)["data"], threads, precision)
        case "openvino", "predict", [prefix, *inputs]:
            return openvino_run(Path(prefix), parse_inputs(inputs)["data"], threads, precision)
        case "mxnet", "train", [prefix, *inputs]:
            return mxnet_train_run(Path(prefix), parse_inputs(inputs)["data"])
        case "mxnet", "step", [prefix, *inputs]:
            return gluon_step_run(prefix, parse_inputs(inputs)["data"], precision == "on-garret")
        case "pytorch", "train", [prefix, *inputs]:
            import torch_models

            return torch_models.train_run(Path(prefix).name, parse_inputs(inputs)["data"], threads)
        case "mxnet", "epoch", [symbol]:
            return mxnet_epoch_run(symbol)
        case "mxnet", "array", [operation]:
            return mxnet_array_run(operation)
        case "numpy", "dot" | "array", _:
            return numpy_run(kind)
    raise ValueError(f"{peer} has no workload {kind} {arguments}")


def main(peer: str, threads: str) -> None:
    current: list[str] = []
    for line in sys.stdin:
        seconds, *request = line.rstrip("\n").split("\t")
        if request != current:
            current, run = request, workload(peer, int(threads), request[0], request[1:])
        print(median_ms(run, float(seconds)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
