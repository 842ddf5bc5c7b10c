"""Programs for Python's mxnet. Each yields what must be the same on MXNet's library and on Garret's.

usage: programs.py record|compare FOLDER. The library is the one that MXNET_LIBRARY_PATH names, if any.
"""

import ctypes
import json
import os
import pickle
import sys
import threading
import traceback

import mxnet as mx
import numpy as np
from mxnet import autograd, gluon, nd
from mxnet.gluon import nn

PROGRAMS = []


def program(function):
    PROGRAMS.append(function)
    return function


def noise(*shape, low=-1.0):
    return nd.array(np.random.uniform(low, 1, shape))


def fails(function):
    try:
        function()
        nd.waitall()
    except mx.MXNetError:
        return True
    return False


class Noise(mx.init.Initializer):
    """From NumPy's stream, since the libraries' own differ."""

    def _init_weight(self, _, array):
        array[:] = np.random.uniform(-0.3, 0.3, array.shape)


@program
def arrays():
    a = nd.arange(24).reshape((2, 3, 4))
    yield a[1], a[:, 1:, ::-2], a[[0, 1], [2, 0]], a[..., 1], a[None, 0], a.T, a.astype("int32") % 5
    a[0, 1] = 7
    a[:, :, 1:3] = noise(2, 3, 2)
    a[[1], [2]] = nd.ones((1, 4))
    view = a[1]
    view += 1
    yield a, a.sum(axis=(0, 2)), nd.dot(a, a.T), a.copyto(mx.cpu(1)).context.device_id, a.argmax(axis=2)
    yield pickle.loads(pickle.dumps(a)), nd.from_dlpack(a.to_dlpack_for_read()), nd.from_numpy(np.eye(2))
    alias = nd.from_dlpack(a.to_dlpack_for_write())
    alias += 1
    nd.save("a.params", {"a": a, "b": a.astype("float16")})
    yield nd.load("a.params")
    yield fails(lambda: nd.dot(a, a)), fails(lambda: nd.ones(2, ctx=mx.gpu()))


@program
def sparse_arrays():
    dense = noise(5, 4) * (noise(5, 4) > 0)
    csr = dense.tostype("csr")
    rows = nd.sparse.row_sparse_array((nd.ones((2, 3)), [1, 3]), shape=(4, 3))
    yield csr.indptr, csr.indices, csr.data, csr[1:3], nd.dot(csr, rows), (rows + rows).stype, rows.retain(nd.array([3]))
    yield fails(lambda: nd.sparse.csr_matrix(([1], [9], [0, 1]), shape=(1, 2)).check_format())


@program
def numpy_arrays():
    with mx.util.np_shape(), mx.util.np_array():
        a = mx.np.array(np.random.rand(3, 4))
        yield mx.np.zeros((2, 0)), mx.np.zeros(3, dtype="int32"), a.sum(), a[a > 0.5], a[1, 2], a @ a.T
        yield mx.np.tensordot(a, a, 2), mx.np.tensordot(a, a, ([0], [0])), mx.np.einsum("ij,kj->ik", a, a)
        a.attach_grad()
        with autograd.record():
            loss = (mx.np.tanh(a[1:]) * mx.npx.softmax(a)[0] + a[0, 0]).mean()
        loss.backward()
        yield loss, a.grad


@program
def gradients():
    x, y = noise(3, 4), noise(4)
    x.attach_grad()
    y.attach_grad("add")
    for _ in range(2):
        with autograd.record():
            z = nd.broadcast_mul(x[1:], y).reshape((-1,)) * x.detach().sum() + x[0].sum()
        z.backward(nd.arange(8), retain_graph=True)
        z.backward()
        yield x.grad, y.grad, fails(z.backward)
    with autograd.record():
        z = x * 2
        yield fails(lambda: z.__iadd__(1)), autograd.is_training(), (nd.Dropout(nd.ones(500)) == 0).sum().asscalar() > 0
        with autograd.predict_mode():
            yield nd.Dropout(x)
        slope = autograd.grad(nd.sin(nd.sigmoid(x)), x, create_graph=True)
        slope = slope[0] if isinstance(slope, list) else slope
    slope.backward()
    yield slope, x.grad, fails(nd.ones(1).backward)


class Cube(autograd.Function):
    def forward(self, x, y):
        self.save_for_backward(x)
        return x**3 + y, y * 2

    def backward(self, first, second):
        return 3 * self.saved_tensors[0] ** 2 * first, first + 2 * second


class Shift(mx.operator.CustomOp):
    def forward(self, is_train, req, in_data, out_data, aux):
        self.assign(out_data[0], req[0], in_data[0] ** 2 + int(is_train))
        aux[0][:] += 1

    def backward(self, req, out_grad, in_data, out_data, in_grad, aux):
        self.assign(in_grad[0], req[0], 2 * in_data[0] * out_grad[0])


@mx.operator.register("shift")
class ShiftProp(mx.operator.CustomOpProp):
    def list_auxiliary_states(self):
        return ["calls"]

    def infer_shape(self, in_shape):
        return in_shape, in_shape, [(1,)]

    def create_operator(self, ctx, in_shapes, in_dtypes):
        return Shift()


@program
def custom_steps():
    x, y, calls = noise(3), noise(3), nd.zeros(1)
    x.attach_grad()
    y.attach_grad()
    with autograd.record():
        first, second = Cube()(x, y)
        z = nd.Custom(first * second, calls, op_type="shift")
    z.backward()
    yield z, x.grad, y.grad, calls
    executor = mx.sym.Custom(mx.sym.var("x"), op_type="shift").simple_bind(mx.cpu(), x=(3,))
    yield executor.forward(is_train=True, x=x)
    executor.backward(y)
    yield executor.grad_arrays, executor.aux_arrays


def small_network():
    net = nn.HybridSequential(prefix="net_")
    with net.name_scope():
        net.add(nn.Conv2D(8, 3, padding=1, use_bias=False), nn.BatchNorm(), nn.Activation("relu"), nn.MaxPool2D())
        net.add(nn.Conv2D(4, 3, strides=2), nn.ELU(), nn.Dense(6), nn.LayerNorm(), nn.Dense(3))
    net.initialize(Noise())
    return net


def trained(net, data, labels, optimizer="sgd", **settings):
    trainer = gluon.Trainer(net.collect_params(), optimizer, {"learning_rate": 0.05, **settings})
    for _ in range(3):
        with autograd.record():
            loss = gluon.loss.SoftmaxCrossEntropyLoss()(net(data), labels)
        loss.backward()
        trainer.step(len(labels))
    return loss, [parameter.data() for parameter in net.collect_params().values()]


@program
def gluon_training():
    data, labels = noise(6, 3, 10, 10), nd.array([0, 1, 2, 0, 1, 2])
    for flags in ({"active": False}, {}, {"static_alloc": True, "static_shape": True}):
        net = small_network()
        net.hybridize(**flags)
        yield trained(net, data, labels, momentum=0.9), net(data)
    net.export("net")
    loaded = gluon.SymbolBlock.imports("net-symbol.json", ["data"], "net-0000.params")
    yield loaded(data[:2]), trained(loaded, data, labels), loaded(data)
    results = [None] * 4

    def predict(at):
        results[at] = net(data[at : at + 2]).asnumpy()

    # One at a time, since MXNet's own cached graphs take no more.
    for thread in [threading.Thread(target=predict, args=(at,)) for at in range(4)]:
        thread.start()
        thread.join()
    yield results


@program
def optimizers():
    data, labels = noise(6, 5), nd.array([0, 1, 2, 0, 1, 2])
    for name in sorted(set(mx.optimizer.Optimizer.opt_registry) - {"sgld", "ccsgd", "test", "groupadagrad"}):
        net = nn.Dense(3)
        net.initialize(Noise())
        yield name, trained(net, data, labels, name)


@program
def sequences():
    ids, labels = nd.array(np.random.randint(0, 9, (4, 5))), nd.array([0, 1, 2, 0])
    for layer, hybrid in ((gluon.rnn.LSTM(4, 2, "NTC", bidirectional=True), True), (gluon.rnn.GRU(4, layout="NTC"), False)):
        net = nn.HybridSequential()
        net.add(nn.Embedding(20, 6, sparse_grad=True), layer, nn.Dense(3))
        net.initialize(Noise())
        net.hybridize(hybrid)
        yield trained(net, ids, labels), net[0].weight.grad().stype, net[0].weight.grad().indices


class Loops(gluon.HybridBlock):
    def __init__(self, branches):
        super().__init__()
        self.cell, self.branches = gluon.rnn.RNNCell(3, input_size=2), branches

    def hybrid_forward(self, f, x, state):
        outputs, (last,) = f.contrib.foreach(self.cell, x, [state])
        chosen = f.contrib.cond(state.sum() > -99, lambda: state + 1, lambda: state - 1) if self.branches else 0
        return outputs.sum(axis=0) + last + chosen


@program
def control_flow():
    # MXNet fails on the gradient of a branch.
    net, branching, x = Loops(False), Loops(True), noise(4, 2, 2)
    for block in (net, branching):
        block.initialize(Noise())
        block.hybridize()
    yield branching(x, nd.ones((2, 3)))
    x.attach_grad()
    with autograd.record():
        y = net(x, nd.zeros((2, 3)))
    y.backward()
    yield y, x.grad, net.cell.h2h_weight.grad()


@program
def data_loaders():
    pictures = nd.array(np.random.randint(0, 255, (6, 9, 8, 3)), dtype="uint8")
    steps = gluon.data.vision.transforms
    prepare = steps.Compose([steps.CenterCrop(6), steps.ToTensor(), steps.Normalize(0.5, 0.2)])
    # A child of a fork must not wait for the workers of this large sum.
    yield (nd.ones(1 << 22) + 1)[0]
    dataset = gluon.data.ArrayDataset(pictures, np.arange(6)).transform_first(lambda x: prepare(x) * (nd.ones(1 << 22) + 1)[0])
    for workers in (0, 2):
        yield list(gluon.data.DataLoader(dataset, 4, num_workers=workers, timeout=30))


def classifier(data):
    hidden = mx.sym.BatchNorm(mx.sym.FullyConnected(data, num_hidden=5, no_bias=True, name="fc1"), name="norm")
    return mx.sym.SoftmaxOutput(mx.sym.FullyConnected(mx.sym.relu(hidden, name="act"), num_hidden=3, name="fc2"), name="softmax")


@program
def symbols():
    net = classifier(mx.sym.var("data"))
    yield net.list_inputs(), net.infer_shape(data=(2, 4)), net.infer_shape_partial(), str(net.infer_type(data="float64"))
    yield net.get_children().list_outputs(), net.get_internals().list_outputs(), net.name, net.attr_dict()["fc1"]
    yield [node["op"] for node in json.loads(mx.sym.load_json(net.tojson()).tojson())["nodes"]]
    executor = net.simple_bind(mx.cpu(), {"data": "null", "fc1_weight": "add"}, data=(2, 4))
    yield [gradient is None for gradient in executor.grad_arrays]
    seen = []
    executor.set_monitor_callback(lambda name, array: seen.append((name.decode(), nd.NDArray(ctypes.c_void_p(array)).shape)), True)
    yield executor.forward(), [entry for entry in seen if entry[0] in ("fc1_data", "fc1_output", "act_output")]
    yield executor.reshape(allow_up_sizing=True, data=(3, 4), softmax_label=(3,)).outputs[0].shape


@program
def modules():
    batches = mx.io.NDArrayIter(noise(12, 4), nd.arange(12) % 3, 4)
    for store, contexts in (("local", [mx.cpu(0), mx.cpu(1)]), (None, mx.cpu())):
        module = mx.mod.Module(classifier(mx.sym.var("data")), context=contexts)
        batches.reset()
        module.fit(batches, num_epoch=2, initializer=Noise(), kvstore=store)
        yield module.get_params(), module.predict(batches)

    def of_length(_):
        return classifier(mx.sym.mean(mx.sym.var("data"), axis=1)), ["data"], ["softmax_label"]

    module = mx.mod.BucketingModule(of_length, 5)
    module.bind([("data", (3, 5, 4))], [("softmax_label", (3,))])
    module.init_params(Noise())
    module.init_optimizer()
    for length in (3, 5, 2):
        described = {"provide_data": [("data", (3, length, 4))], "provide_label": [("softmax_label", (3,))]}
        module.forward_backward(mx.io.DataBatch([noise(3, length, 4)], [nd.arange(3)], bucket_key=length, **described))
        module.update()
    yield module.get_params()


@program
def files():
    np.savetxt("rows.csv", np.random.rand(6, 3), delimiter=",")
    yield [(batch.data[0].copy(), batch.pad) for batch in mx.io.CSVIter(data_csv="rows.csv", data_shape=(3,), batch_size=3)]
    writer = mx.recordio.MXIndexedRecordIO("a.idx", "a.rec", "w")
    for key in range(3):
        writer.write_idx(key, bytes([key, 0, 255]) * key + b"!")
    writer.close()
    reader = mx.recordio.MXIndexedRecordIO("a.idx", "a.rec", "r")
    yield reader.read_idx(1), reader.read(), reader.read()


@program
def stores():
    store, out = mx.kv.create("local"), nd.zeros((4, 2))
    store.init("w", nd.ones((4, 2)))
    store.set_optimizer(mx.optimizer.SGD(learning_rate=0.5))
    store.pushpull("w", [noise(4, 2), noise(4, 2)], out)
    rows = nd.sparse.zeros("row_sparse", (4, 2))
    store.init("rows", noise(4, 2).tostype("row_sparse"))
    store.row_sparse_pull("rows", rows, row_ids=nd.array([3, 0, 3]))
    yield out, rows, store.rank, store.num_workers, store.type


@program
def profiles():
    mx.profiler.set_config(profile_all=True, aggregate_stats=True, filename="trace.json")
    mx.profiler.set_state("run")
    task = mx.profiler.Domain("own").new_task("work")
    task.start()
    nd.sqrt(nd.ones(3)).wait_to_read()
    task.stop()
    mx.profiler.set_state("stop")
    times = json.loads(mx.profiler.dumps(reset=True, format="json"))["Time"]
    yield times["own"]["work"]["Count"], "sqrt" in times["operator"]


def plain(value):
    if isinstance(value, dict):
        return plain(sorted(value.items()))
    if isinstance(value, (list, tuple)):
        return [plain(part) for part in value]
    return value.asnumpy() if isinstance(value, nd.NDArray) else value


def assert_same(actual, expected, place):
    if isinstance(expected, np.ndarray):
        assert (actual.shape, actual.dtype) == (expected.shape, expected.dtype), f"{place}: {actual!r} for {expected!r}"
        np.testing.assert_allclose(actual, expected, rtol=1e-3, atol=1e-4, err_msg=place)
    elif isinstance(expected, list):
        assert len(actual) == len(expected), f"{place}: {actual} for {expected}"
        for at, parts in enumerate(zip(actual, expected, strict=True)):
            assert_same(*parts, f"{place}[{at}]")
    else:
        assert actual == expected, f"{place}: {actual!r} for {expected!r}"


def results(function):
    np.random.seed(0)
    return [plain(value) for value in function()]


def main(command, folder):
    # Python falls back to its own library without a word, and only Garret's exports this.
    assert hasattr(mx.base._LIB, "MXJniOnLoad") == (command == "compare"), f"the wrong library: {mx.base._LIB}"
    os.makedirs(os.path.join(folder, command), exist_ok=True)
    os.chdir(os.path.join(folder, command))
    if command == "record":
        with open("../python.pickle", "wb") as file:
            return pickle.dump({function.__name__: results(function) for function in PROGRAMS}, file)
    with open("../python.pickle", "rb") as file:
        expected, failures = pickle.load(file), 0
    for function in PROGRAMS:
        try:
            assert_same(results(function), expected[function.__name__], function.__name__)
        except (AssertionError, mx.MXNetError):
            traceback.print_exc()
            failures += 1
    print(f"Python: {len(PROGRAMS) - failures} of {len(PROGRAMS)} programs agree with MXNet")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
