"""Writes models to a folder, with ONNX Runtime's answers: what the conformance cases leave out, and at sizes that compile."""

import itertools
import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper, parser
from onnx.reference import ReferenceEvaluator

random = np.random.default_rng(17)


def floats(*shape):
    return random.normal(size=shape).astype(np.float32)


def ints(*values):
    return np.array(values, np.int64)


def levels(dtype, *shape):
    return random.integers(np.iinfo(dtype).min, np.iinfo(dtype).max + 1, shape).astype(dtype)


class Cases:
    def __init__(self, folder):
        self.folder, self.numbers = folder, itertools.count()

    def add(self, model, calls, share=1e-5, plan=(), external=False, by_reference=False):
        """`share` is of the largest output, and `plan` has words that Garret's plan must have.

        Without VNNI, ONNX Runtime's products of uint8 and int8 saturate. So weights have 7 bits, or ONNX's reference answers.
        """
        case = self.folder / f"{next(self.numbers)}_{model.graph.name}"
        case.mkdir(parents=True)
        onnx.save(model, str(case / "model.onnx"), save_as_external_data=external, location="weights.bin")
        (case / "expect.txt").write_text("\n".join([str(share), *plan]))
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        session = onnxruntime.InferenceSession(case / "model.onnx", options, providers=["CPUExecutionProvider"])
        if by_reference:
            session = ReferenceEvaluator(model)
        for number, inputs in enumerate(calls):
            data = case / f"test_data_set_{number}"
            data.mkdir()
            outputs = session.run(None, {given.name: value for given, value in zip(model.graph.input, inputs, strict=True)})
            for stem, arrays in (("input", inputs), ("output", outputs)):
                for at, array in enumerate(arrays):
                    onnx.save_tensor(numpy_helper.from_array(np.asarray(array)), str(data / f"{stem}_{at}.pb"))

    def node(self, op, *inputs, outputs=1, opset=19, share=1e-5, plan=(), **attributes):
        """One operator. An input of None is left out."""
        names = ["" if value is None else f"i{at}" for at, value in enumerate(inputs)]
        given = [(name, np.asarray(value)) for name, value in zip(names, inputs, strict=True) if name]
        declared = [helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(value.dtype), value.shape) for name, value in given]
        results = [f"o{at}" for at in range(outputs)]
        only = helper.make_node(op, names, results, **attributes)
        graph = helper.make_graph([only], op, declared, [onnx.ValueInfoProto(name=name) for name in results])
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)], ir_version=9)
        self.add(model, [[value for _, value in given]], share, plan)

    def text(self, text, calls, weights=None, opset=18, **options):
        model = parser.parse_model(f'<ir_version: 9, opset_import: ["": {opset}, "own": 1, "com.microsoft": 1]> {text}')
        model.graph.initializer.extend(numpy_helper.from_array(np.asarray(value), name) for name, value in (weights or {}).items())
        self.add(model, calls, **options)


def windows(cases):
    for rank, padding in itertools.product((1, 2, 3), ("pads", "SAME_UPPER", "SAME_LOWER", "VALID")):
        x, kernel, strides = floats(2, 8, *[13, 10, 7][:rank]), [3, 2, 4][:rank], [2, 1, 3][:rank]
        edges = {"pads": [1, 0, 2][:rank] + [2, 1, 1][:rank]} if padding == "pads" else {"auto_pad": padding}
        cases.node("Conv", x, floats(12, 4, *kernel), floats(12), group=2, strides=strides, plan=["convolution"], **edges)
        cases.node("ConvTranspose", x, floats(8, 3, *kernel), floats(6), group=2, strides=strides, **edges)
        for ceil, counts in itertools.product((0, 1) if padding == "pads" else (0,), (0, 1)):
            window = {"kernel_shape": kernel, "strides": strides, "ceil_mode": ceil, **edges}
            cases.node("AveragePool", x, count_include_pad=counts, **window)
            cases.node("MaxPool", x, outputs=1 + counts, **window)
    x = floats(2, 4, 12, 9)
    cases.node("ConvTranspose", x, floats(4, 5, 3, 3), strides=[2, 2], pads=[1] * 4, output_padding=[1, 1])
    cases.node("ConvTranspose", x, floats(4, 5, 4, 3), strides=[2, 2], output_shape=[23, 18])
    cases.node("Conv", x, floats(6, 4, 3, 3), dilations=[2, 3], pads=[0, 3, 2, 1])
    cases.node("MaxPool", levels(np.uint8, 2, 16, 12, 9), kernel_shape=[3, 3], pads=[1] * 4)
    cases.node("AveragePool", floats(1, 1, 32, 32, 32), kernel_shape=[5] * 3, strides=[3] * 3, dilations=[2] * 3, count_include_pad=1, ceil_mode=1)
    cases.node("MaxUnpool", floats(1, 1, 2, 2), ints(5, 7, 13, 15).reshape(1, 1, 2, 2), ints(1, 1, 5, 5), kernel_shape=[2, 2], strides=[2, 2])
    cases.node("LRN", floats(2, 9, 8, 8), size=5, alpha=0.1)


def sampling(cases):
    x = floats(2, 3, 14, 11)
    mappings = ("half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric")
    for mode, mapping in itertools.product(("nearest", "linear", "cubic"), mappings):
        settings = {"mode": mode, "coordinate_transformation_mode": mapping, "share": 1e-4}
        for scales in ([1, 1, 2, 2], [1, 1, 0.6, 1.7]):
            cases.node("Resize", x, None, np.float32(scales), nearest_mode="floor", **settings)
        cases.node("Resize", x, None, None, ints(2, 3, 37, 6), **settings)
    cases.node("Resize", x, np.float32([1, 1, 2.5, 0.6]), opset=10)
    cases.node("Upsample", x, np.float32([1, 1, 2, 3]), mode="linear", opset=9)
    for mode, padding, corners in itertools.product(("bilinear", "nearest", "bicubic"), ("zeros", "border", "reflection"), (0, 1)):
        grid = floats(2, 15, 16, 2).clip(-1, 1) if (mode, padding) == ("bicubic", "border") else floats(2, 15, 16, 2)
        cases.node("GridSample", x, grid, mode=mode, padding_mode=padding, align_corners=corners, share=1e-4)
    boxes = np.sort(floats(30, 2, 2) * 5 + 5, axis=1).reshape(30, 4)
    for ratio, mapping in itertools.product((0, 2), ("half_pixel", "output_half_pixel")):
        cases.node("RoiAlign", x, boxes, np.arange(30) % 2, output_height=4, output_width=3, sampling_ratio=ratio, coordinate_transformation_mode=mapping, share=1e-4)
    cases.node("NonMaxSuppression", boxes.reshape(2, 15, 4), floats(2, 3, 15), ints(5), np.float32([0.2]), np.float32([-0.5]))
    cases.node("STFT", floats(2, 900, 1), np.int64(70), floats(120), share=1e-4)


def recurrent(cases):
    for (op, gates), direction in itertools.product((("RNN", 1), ("GRU", 3), ("LSTM", 4)), ("forward", "reverse", "bidirectional")):
        count = 1 + (direction == "bidirectional")
        inputs = [floats(9, 5, 7), floats(count, gates * 24, 7) / 3, floats(count, gates * 24, 24) / 5, floats(count, gates * 48)]
        states = [floats(count, 5, 24) for _ in range(1 + (op == "LSTM"))]
        settings = {"hidden_size": 24, "direction": direction, "outputs": 1 + len(states), "share": 1e-4}
        fused = {"linear_before_reset": 1} if op == "GRU" else {}
        cases.node(op, *inputs, None, *states, plan=["recurrent"], **settings, **fused)
        cases.node(op, *inputs, np.int32([9, 1, 4, 9, 6]), *states, *[floats(count, 72)] * (op == "LSTM"), **settings)
        activations = {"RNN": ["Relu"], "GRU": ["HardSigmoid", "Tanh"], "LSTM": ["HardSigmoid", "Tanh", "Softsign"]}[op] * count
        alphas = {"activation_alpha": [0.2] * count, "activation_beta": [0.5] * count} if op != "RNN" else {}
        cases.node(op, *inputs, activations=activations, clip=2.0, **settings, **alphas)


def arrays(cases):
    x = floats(6, 20, 18)
    cases.node("Div", np.arange(1, 2001, dtype=np.float32) * 49, np.float32(49), share=0)
    cases.text("halves (float[n] x) => (float[n] y) { half = Cast <to = 16> (x)  y = Cast <to = 1> (half) }", [[floats(2000)]], share=0)
    cases.node("Slice", x, ints(-1, 3), ints(-100, 15), ints(2, 1), ints(-3, 2))
    cases.node("TopK", x.round(), ints(7), axis=1, outputs=2)
    cases.node("Where", floats(20, 1) > 0, x, floats(18))
    cases.node("Concat", floats(6, 0, 18), x, x, axis=1)
    cases.node("MatMul", floats(3, 1, 30, 20), x)
    cases.node("MatMul", floats(40, 0), floats(0, 40))
    cases.node("GatherND", x, random.integers(-18, 18, (6, 300, 2)), batch_dims=1)
    cases.node("ScatterElements", x, random.integers(0, 20, (6, 30, 9)), floats(6, 30, 9), axis=1, reduction="add")
    cases.node("LayerNormalization", x.astype(np.float16), floats(18).astype(np.float16), share=2e-3, plan=["layer normalization"])
    for last in ("Sub (scaled, shift)", "Sub (shift, scaled)"):
        normalized = f"shifted (float[6, 20, 18] x) => (float[6, 20, 18] y) {{ scaled = LayerNormalization (x, gain)  y = {last} }}"
        cases.text(normalized, [[x]], {"gain": floats(18), "shift": floats(18)})
    for mode in ("constant", "edge", "reflect", "wrap"):
        cases.node("Pad", x, ints(0, 3, 2, 1, 0, 5), mode=mode)
    for equation, other in (("bij,bkj->bik", x), ("...j,jk", floats(18, 9)), ("bij,ii->jb", floats(20, 20))):
        cases.node("Einsum", x, other, equation=equation)
    for op in ("ReduceMean", "ReduceMax", "ReduceL2", "ReduceLogSumExp"):
        cases.node(op, x, ints(0, 2))
    for kinds, depth in itertools.product(((np.uint8, np.uint8), (np.uint8, np.int8)), (40, 900)):
        a, b = levels(kinds[0], 3, 11, depth), levels(kinds[1], depth, 40) // 2
        cases.node("MatMulInteger", a, b, levels(kinds[0]), levels(kinds[1], 40))
    for (kind, zero), size in itertools.product(((np.int8, 0), (np.uint8, 128)), (64, 65, -65)):
        # Weights of 7 bits take a faster kernel on AVX2, where these sums would saturate with any more.
        weights = {"w": (np.where(floats(96, 40) > -1, size, -64 * np.sign(size)) + zero).astype(kind), "zero": kind(zero), "none": np.uint8(0)}
        small = "small (uint8[n, 96] x) => (int32[n, 40] y) { y = MatMulInteger (x, w, none, zero) }"
        cases.text(small, [[np.full((30, 96), 255, np.uint8)], [levels(np.uint8, 30, 96)]], weights, share=0, plan=["uint8 dense"], by_reference=True)
    cases.node("ConvInteger", levels(np.uint8, 2, 8, 9, 9), levels(np.uint8, 12, 4, 3, 3), np.uint8(77), np.uint8(120), group=2, pads=[1] * 4, plan=["uint8"])


def graphs(cases):
    pairs = [[floats(2, 5, 32)], [floats(3, 1, 32)], [floats(1, 40, 32)]]
    cases.text(
        """heads (float[b, s, 32] x) => (float[b, s, 32] y) {
            shape = Shape <end = 2> (x)
            split = Concat <axis = 0> (shape, sizes)
            heads = own.Heads (x, split)
            keys = Transpose <perm = [0, 1, 3, 2]> (heads)
            scores = MatMul (heads, keys)
            weights = own.Tempered <by = 0.25> (scores)
            mixed = MatMul (weights, heads)
            joined = Transpose <perm = [0, 2, 1, 3]> (mixed)
            whole = Shape (x)
            rows = Reshape (joined, whole)
            y = MatMul (rows, w)
        }
        <domain: "own", opset_import: ["": 18]> Heads (x, shape) => (y) {
            split = Reshape (x, shape)
            y = Transpose <perm = [0, 2, 1, 3]> (split)
        }
        <domain: "own", opset_import: ["": 18]> Tempered <by> (x) => (y) {
            factor = Constant <value_float: float = @by> ()
            scaled = Mul (x, factor)
            y = Softmax (scaled)
        }""",
        pairs, {"sizes": ints(4, 8), "w": floats(32, 32)}, plan=["attention", "dense"], external=True,
    )
    # The second query may attend to nothing.
    mask = np.where((floats(40, 40) > 1) | (np.arange(40) == 1)[:, None], np.float32(-np.inf), np.float32(0))
    cases.text(
        """mended (float[3, 40, 16] x, float[40, 40] mask) => (float[3, 40, 16] y) {
            keys = Transpose <perm = [0, 2, 1]> (x)  scores = MatMul (x, keys)  masked = Add (scores, mask)
            shares = Softmax (masked)  lost = IsNaN (shares)  mended = Where (lost, zero, shares)  y = MatMul (mended, x)
        }""",
        [[floats(3, 40, 16), mask], [floats(3, 40, 16), floats(40, 40)]], {"zero": np.float32(0)}, plan=["after softmax"],
    )
    cases.text(
        """branches (float[b, s, 32] x) => (float[b, t, 32] y, float[n] found) {
            total = ReduceSum <keepdims = 0> (x)
            positive = Greater (total, zero)
            chosen = If (positive) <
                then_branch = first () => (float[b, s, 32] a) { a = MatMul (x, w) },
                else_branch = second () => (float[b, t, 32] c) { c = Concat <axis = 1> (x, x) }>
            batch = Shape <end = 1> (x)
            single = Equal (batch, one)
            y = If (single) <
                then_branch = third () => (float[b, t, 32] d) { d = Relu (chosen) },
                else_branch = fourth () => (float[b, t, 32] e) { e = Neg (chosen) }>
            large = Greater (x, zero)
            where = NonZero (large)
            tuples = Transpose (where)
            picked = GatherND (x, tuples)
            count = Cast <to = 1> (batch)
            found = Mul (picked, count)
        }""",
        pairs + [[-x] for (x,) in pairs] + [[-np.ones((1, 2, 32), np.float32)]],
        {"w": floats(32, 32), "zero": np.float32(0), "one": ints(1)},
    )
    cases.text(
        """growing (float[b, 32] x, int64 steps) => (float[m, 32] all, float[k, b, 32] each, float[b, 32] last) {
            empty = SequenceEmpty ()
            first = SequenceInsert (empty, x)
            last, list, each = Loop (steps, yes, x, first) <body = step (int64 at, bool going, float[b, 32] state, seq(float) so_far)
                => (bool more, float[b, 32] next, seq(float) longer, float[b, 32] seen) {
                product = MatMul (state, w)
                next = Tanh (product)
                longer = SequenceInsert (so_far, next)
                seen = Identity (state)
                more = Less (at, limit)
            }>
            all = ConcatFromSequence <axis = 0> (list)
        }""",
        [[floats(2, 32), np.array(steps, np.int64)] for steps in (1, 3, 50)],
        {"w": floats(32, 32) / 8, "yes": np.array(True), "limit": np.int64(5)}, share=1e-4,
    )


def quantized(cases):
    for kind, zeros in ((np.uint8, (120, 0, 131)), (np.int8, (-3, -128, 0)), (np.uint8, (128, 0, 7))):
        weights = {f"z{at}": kind(zero) for at, zero in enumerate(zeros)} | {"s0": np.float32(0.031), "s1": np.float32(0.047), "s2": np.float32(0.23)}
        weights |= {"w1": levels(np.int8, 16, 8, 3, 3) // 2, "w2": levels(np.int8, 16, 16, 3, 3) // 2, "w3": levels(np.int8, 10, 16) // 2}
        weights |= {"ws": np.abs(floats(16)) / 300 + 0.002, "wz": np.zeros(16, np.int8), "one": np.float32(0.013), "none": np.int8(0)}
        weights |= {"bias": floats(16), "whole": levels(np.int8, 16).astype(np.int32) * 9}
        calls, header = [[floats(2, 8, 12, 12)], [floats(1, 8, 9, 15)]], "(float[n, 8, h, w] x) => (float[n, 10] y)"
        cases.text(
            f"""qdq {header} {{
                q0 = QuantizeLinear (x, s0, z0)  d0 = DequantizeLinear (q0, s0, z0)
                f1 = DequantizeLinear <axis = 0> (w1, ws, wz)  c1 = Conv <pads = [1, 1, 1, 1]> (d0, f1, bias)  r1 = Relu (c1)
                q1 = QuantizeLinear (r1, s1, z1)  d1 = DequantizeLinear (q1, s1, z1)
                f2 = DequantizeLinear <axis = 0> (w2, ws, wz)  c2 = Conv <pads = [1, 1, 1, 1]> (d1, f2)
                q2 = QuantizeLinear (c2, s2, z2)  d2 = DequantizeLinear (q2, s2, z2)
                sum = Add (d1, d2)  pooled = GlobalMaxPool (sum)  rows = Flatten (pooled)
                q3 = QuantizeLinear (rows, s2, z0)  d3 = DequantizeLinear (q3, s2, z0)
                f3 = DequantizeLinear (w3, one, none)  y = Gemm <transB = 1> (d3, f3)
            }}""",
            calls, weights, share=1e-2, plan=["int8 direct 3x3", "int8 dense"],
        )
        for rectifies in (True, False):
            cases.text(
                f"""residual (float[n, 8, h, w] x) => (float[n, 16, h, w] y) {{
                    q0 = QuantizeLinear (x, s0, z0)
                    q1 = QLinearConv <pads = [1, 1, 1, 1]> (q0, s0, z0, w1, ws, wz, s1, z1, whole)
                    q2 = QLinearConv <pads = [1, 1, 1, 1]> (q1, s1, z1, w2, ws, wz, s2, z2)
                    d1 = DequantizeLinear (q1, s1, z1)  d2 = DequantizeLinear (q2, s2, z2)  sum = Add (d1, d2)
                    {"kept = Relu (sum)" if rectifies else ""}
                    q3 = QuantizeLinear ({"kept" if rectifies else "sum"}, s3, z0)  y = DequantizeLinear (q3, s3, z0)
                }}""",
                calls, weights | {"s3": np.float32(0.2713)}, share=0, plan=["rounding and rescaling + residual"],
            )
        for scale, zero in (("s0", "z0"), ("s1", "z0"), ("s0", "z2")):
            cases.text(
                f"""pooled (float[n, 8, h, w] x) => (float[n, 8, ?, ?] y) {{
                    q0 = QuantizeLinear (x, s0, z0)  d0 = DequantizeLinear (q0, s0, z0)
                    most = MaxPool <kernel_shape = [3, 3], pads = [1, 1, 1, 1], strides = [2, 2]> (d0)
                    q1 = QuantizeLinear (most, {scale}, {zero})  y = DequantizeLinear (q1, {scale}, {zero})
                }}""",
                calls, weights, share=0,
            )
        cases.text(
            f"""operators {header} {{
                q0 = QuantizeLinear (x, s0, z0)
                q1 = QLinearConv <pads = [1, 1, 1, 1]> (q0, s0, z0, w1, ws, wz, s1, z1, whole)
                q2 = QLinearConv <pads = [1, 1, 1, 1]> (q1, s1, z1, w2, ws, wz, s2, z2)
                sum = com.microsoft.QLinearAdd (q1, s1, z1, q2, s2, z2, s2, z0)
                pooled = com.microsoft.QLinearGlobalAveragePool (sum, s2, z0, s1, z2)  rows = Flatten (pooled)
                y = com.microsoft.QGemm <transB = 1> (rows, s1, z2, w3, one, none)
            }}""",
            calls, weights, share=1e-2, plan=["int8 direct 3x3", "int8 dense"],
        )
    cases.text(
        """dynamic (float[b, s, 400] x) => (float[b, s, 48] y) {
            q, scale, zero = DynamicQuantizeLinear (x)
            sums = MatMulInteger (q, w, zero, wz)
            wide = Cast <to = 1> (sums)
            y = Mul (wide, scale)
        }""",
        [[floats(2, 9, 400)], [np.zeros((1, 3, 400), np.float32)]],
        {"w": levels(np.uint8, 400, 48), "wz": levels(np.uint8, 48)}, plan=["uint8 dense"],
    )


if __name__ == "__main__":
    onnxruntime.set_default_logger_severity(3)
    all_cases = Cases(Path(sys.argv[1]))
    for family in (windows, sampling, recurrent, arrays, graphs, quantized):
        family(all_cases)
