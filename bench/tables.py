"""What the sections share: Markdown rows, and the requests for the standard models."""

from statistics import median

from rounds import Setup


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))


def ms(times: list[float]) -> str:
    value = median(times)
    return f"{value:.0f}" if value >= 100 else f"{value:#.3g}"


def input_shape(setup: Setup, model: str, batch: int) -> tuple[int, ...]:
    samples = dict(line.split("\t") for line in (setup.work / "models.tsv").read_text().splitlines())
    return (batch, *map(int, samples[model].split(",")))


def arguments(setup: Setup, model: str, batch: int) -> list[str]:
    return [str(setup.work / model), "data=" + ",".join(map(str, input_shape(setup, model, batch)))]
