"""Has ONNX's checker read, and ONNX Runtime run, the cases that Garret wrote to a folder."""

import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import numpy_helper

# Neither the standard nor ONNX Runtime has every operator for every dtype.
LACKS = ("NOT_IMPLEMENTED", "unsupported type", "Type Error", "does not support double")
SKIPPED = {
    "reduce.max.018": "ONNX leaves open what a NaN does to a maximum",
    "reduce.min.016": "ONNX leaves open what a NaN does to a minimum",
    "rare_numpy._npi_pad.063": "ONNX Runtime reflects only once",
}


def stored(folder, stem):
    count = len(list(folder.glob(f"{stem}_*.pb")))
    return [numpy_helper.to_array(onnx.load_tensor(str(folder / f"{stem}_{at}.pb"))) for at in range(count)]


def check(case):
    onnx.checker.check_model(str(case / "model.onnx"), full_check=True)
    session = onnxruntime.InferenceSession(case / "model.onnx", providers=["CPUExecutionProvider"])
    share = float((case / "expect.txt").read_text())
    for data in sorted(case.glob("test_data_set_*")):
        names = [given.name for given in session.get_inputs()]
        outputs = session.run(None, dict(zip(names, stored(data, "input"), strict=True)))
        for actual, expected in zip(outputs, stored(data, "output"), strict=True):
            assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape), (actual, expected)
            largest = np.abs(expected[np.isfinite(expected)].astype(float)).max(initial=1e-3)
            allowed = share * largest if expected.dtype.kind == "f" else 0
            np.testing.assert_allclose(actual.astype(float), expected.astype(float), rtol=0, atol=allowed)


def main(folder):
    onnxruntime.set_default_logger_severity(4)
    cases, failed, lacking = [path.parent for path in sorted(folder.rglob("model.onnx"))], [], 0
    print(*(f"skipped {name}: {reason}" for name, reason in SKIPPED.items()), sep="\n")
    cases = [case for case in cases if case.name not in SKIPPED]
    for case in cases:
        try:
            check(case)
        except Exception as fault:  # noqa: BLE001 (the runtime's errors share no other class)
            is_lack = any(sign in str(fault) for sign in LACKS)
            if is_lack and case.parent.name == "operators" and "tensor(float)" not in str(fault):
                lacking += 1
            else:
                failed.append(f"{case.name}: {' '.join(str(fault).split())[:400]}")
    print(f"ONNX Runtime gives Garret's answers in {len(cases) - len(failed) - lacking} of {len(cases)} cases", end="")
    print(f", and lacks the dtype of {lacking}", *failed, sep="\n")
    sys.exit(bool(failed) or not cases)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
