"""Writes a few valid inputs for each parser into DIR/<parser>/, for the fuzzer to start from."""

import csv
import gzip
import importlib.util
import io
import json
import re
import struct
import sys
import tarfile
import zipfile
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent


def shape(*dims: int) -> bytes:
    return struct.pack(f"<i{len(dims)}q", len(dims), *dims)


def params() -> bytes:
    floats, on_cpu, int64 = struct.pack("<2f", 1, 2), struct.pack("<3i", 1, 0, 0), struct.pack("<i", 6)
    oldest = struct.pack("<2I", 1, 2) + on_cpu + floats
    dense = struct.pack("<Ii", 0xF993FACA, 0) + shape(1, 2) + on_cpu + floats
    csr = struct.pack("<Ii", 0xF993FAC9, 2) + shape(2) + shape(1, 3) + on_cpu + (int64 + shape(2)) * 2
    csr += floats + struct.pack("<4q", 0, 2, 0, 2)
    names = b"".join(struct.pack("<Q", 1) + name for name in (b"a", b"b", b"c"))
    return struct.pack("<3Q", 0x112, 0, 3) + oldest + dense + csr + struct.pack("<Q", 3) + names


def safetensors() -> bytes:
    header = json.dumps({"w": {"dtype": "F32", "shape": [1, 2], "data_offsets": [0, 8]}}).encode()
    return struct.pack("<Q", len(header)) + header + bytes(8)


def graphs() -> list[bytes]:
    """A graph of one node for each operator of the recorded cases."""
    found: dict[str, object] = {}
    for table in sorted(TESTS.glob("operator-cases/*.tsv")):
        for row in csv.DictReader(table.read_text().splitlines(), delimiter="\t"):
            count = int(row["n_inputs"])
            hints = [{"__shape__": "(2,4,6,6)"}, *[{}] * count]
            nodes: list[object] = [
                {"op": "null", "name": f"x{i}", "attrs": hints[i], "inputs": []} for i in range(count)
            ]
            attrs = dict(pair.split("=", 1) for pair in row["attrs"].split("|") if pair)
            nodes.append(
                {"op": row["op"], "name": "n", "attrs": attrs, "inputs": [[i, 0] for i in range(count)]}
            )
            found.setdefault(
                row["id"].split(".")[1], {"nodes": nodes, "arg_nodes": [], "heads": [[count, 0]]}
            )
    return [json.dumps(graph).encode() for graph in found.values()]


def small_model() -> bytes:
    graph = json.loads((TESTS / "model/small-symbol.json").read_text())
    graph["nodes"][0]["attrs"] = {"__shape__": "(1,3,24,24)"}
    return json.dumps(graph).encode()


def exports(pattern: str, ending: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted(TESTS.glob(f"exports/{pattern}/model-{ending}"))]


def nested_graphs() -> list[bytes]:
    """Graphs with subgraphs, and with shapes for their inputs."""
    inputs = {
        "cond": {"data": "(2,4)"},
        "foreach": {"data0": "(5,2,4)", "data1": "(2,8)"},
        "while_loop": {"data0": "(2,4)", "data1": "(1,)"},
        "fused_resnet": {"data": "(1,3,8,8)"},
    }
    seeds = []
    for name, shapes in inputs.items():
        graph = json.loads(exports(name, "symbol.json")[0])
        for node in graph["nodes"]:
            if node["name"] in shapes:
                node["attrs"] = {"__shape__": shapes[node["name"]]}
        seeds.append(json.dumps(graph).encode())
    return seeds


def archives(files: dict[str, bytes]) -> list[bytes]:
    tar, zipped = io.BytesIO(), io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w") as tar_file, zipfile.ZipFile(zipped, "w") as zip_file:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar_file.addfile(entry, io.BytesIO(content))
            zip_file.writestr(name, content)
    return [tar.getvalue(), gzip.compress(tar.getvalue()), zipped.getvalue()]


def pictures(cases: bytes) -> list[bytes]:
    """The recorded files: the arrays of uint8 with one axis, each after its length, device and dtype."""
    headers = re.finditer(rb"\x01\0\0\0(....)\0{4}\x01\0{7}\x03\0\0\0", cases, re.DOTALL)
    return [cases[header.end() :][: int.from_bytes(header[1], "little")] for header in headers]


def onnx_models() -> list[bytes]:
    """The small ones of the conformance cases."""
    package = importlib.util.find_spec("onnx")
    if package is None or package.origin is None:
        print("The onnx target has no seeds, since this Python lacks onnx==1.15.0.", file=sys.stderr)
        return []
    paths = sorted(Path(package.origin).parent.glob("backend/test/data/*/*/model.onnx"))
    return [path.read_bytes() for path in paths if path.stat().st_size < 8192]


def main(folder: Path) -> None:
    def recorded(pattern: str) -> list[bytes]:
        return [path.read_bytes() for path in TESTS.glob(f"picture-cases/{pattern}")]

    labels = struct.pack(">2I", 0x801, 4) + bytes(4)
    images = struct.pack(">4I", 0x803, 4, 2, 2) + bytes(16)
    seeds = {
        "params": [params()],
        "npz": [path.read_bytes() for path in sorted(TESTS.glob("model-files/numpy/*"))],
        "safetensors": [safetensors()],
        "json": [*graphs(), small_model(), *exports("*", "symbol.json")],
        "run": [*graphs(), small_model(), *nested_graphs()],
        "archive": archives({"m-symbol.json": graphs()[0], "m-0001.params": params()})
        + archives({"m-symbol.json": graphs()[0], "m.npz": exports("mxnet2_lstm", "0000.params")[0]}),
        "onnx": onnx_models(),
        "picture": pictures(recorded("cases.params")[0]),
        "recordio": recorded("*.rec"),
        "lists": recorded("*.idx") + recorded("*.lst"),
        "csv": [b"1,2\n3.5,-4e1\n", b'\xef\xbb\xbfTitle\r\n"a";"b"\r\n1;2\r\n\r\n3;4\r\n'],
        "libsvm": [b"1 0:1.5 8:2\n0 qid:3 2:1 # note\n"],
        "mnist": [labels + images, labels + gzip.compress(images)],
    }
    for parser, inputs in seeds.items():
        (folder / parser).mkdir(parents=True, exist_ok=True)
        for number, content in enumerate(inputs):
            (folder / parser / f"seed-{number}").write_bytes(content)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
