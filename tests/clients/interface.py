"""Holds Garret's C headers against MXNet's, and calls every function with null pointers and stale handles.

usage: interface.py MXNET_INCLUDE_FOLDER LIBRARY
"""

import ctypes
import re
import sys
from pathlib import Path

OURS = Path(__file__).resolve().parents[2] / "native/capi/include"
WIDTHS = {"int": 4, "unsigned": 4, "uint32_t": 4, "mx_uint": 4, "nn_uint": 4, "float": 4, "bool": 1, "char": 1}
WIDE = ("int64_t", "uint64_t", "size_t", "dim_t")


def kind(parameter):
    """How many stars, and the bytes of a number behind them. Handles and callbacks count as addresses."""
    words = [word for word in re.findall(r"\w+", re.sub(r"DEFAULT\(.*", "", parameter)) if word not in ("const", "struct")]
    if words[0] == "void" or re.fullmatch("MXKVStore.*(Updater|Controller)", words[0]):
        return max(parameter.count("*"), 1), "raw"
    return parameter.count("*"), WIDTHS.get(words[0], 8 if words[0] in WIDE else "address")


def passed(kinds):
    """What a caller passes. To it a handle, a callback, `void *` and `char *` are all one address."""
    return [(0, "address") if kind == (1, 1) else (kind[0] - 1, "address") if kind[1] == "raw" else kind for kind in kinds]


def functions(*headers):
    text = re.sub(r"/\*.*?\*/|//.*?\n", "", "".join(header.read_text() for header in headers), flags=re.DOTALL)
    found = re.findall(r"\bint\s+((?:MX|NN)\w+)\s*\((.*?)\);", text, flags=re.DOTALL)
    return {name: [kind(part) for part in listed.split(",") if part.strip() not in ("", "void")] for name, listed in found}


def main(include, library):
    headers = ("mxnet/c_api.h", "nnvm/c_api.h")
    ours, theirs = (functions(*(folder / header for header in headers)) for folder in (OURS, Path(include)))
    assert len(theirs) > 250
    different = {name: (ours[name], kinds) for name, kinds in theirs.items() if passed(ours[name]) != passed(kinds)}
    assert not different, different

    library, stale = ctypes.CDLL(library), ctypes.c_void_p()
    library.MXGetLastError.restype = ctypes.c_char_p
    assert library.MXNDArrayCreateNone(ctypes.byref(stale)) == 0 == library.MXNDArrayFree(stale)
    for name, kinds in ours.items():
        for number, handle in ((0, None), (1, None), (-1, stale), (1, stale)):
            # These take the addresses of DLPack's tensors, close a descriptor, or write a file.
            if (handle and "DLPack" in name) or "SharedMem" in name or "Dump" in name:
                continue
            is_handle = [kind == (0, "address") and not re.search("Updater|Callback|Hook|Register", name) for kind in kinds]
            arguments = [handle if flag else None if stars or width == "address" else number for flag, (stars, width) in zip(is_handle, kinds)]
            status = getattr(library, name)(*arguments)
            assert status in (0, -1) and b"internal error" not in library.MXGetLastError(), name
            assert status == -1 or not any(stars for stars, _ in kinds) or re.search("Config|Env|Mark|Gradient$|Backward$", name), name
    print(f"The {len(theirs)} functions of MXNet's headers have the same parameters, and survive bad pointers")


if __name__ == "__main__":
    main(*sys.argv[1:])
