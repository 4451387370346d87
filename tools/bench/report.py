"""One line of the benchmarks' table, which is printed as Markdown."""

HEADER = "| What | Ours | Baseline | Ours ÷ baseline |\n| --- | --- | --- | --- |"


def row(what: str, ours: str, baseline: str = "", ratio: str = "") -> None:
    print(f"| {what} | {ours} | {baseline} | {ratio} |", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{int(seconds < 0.001)}f} ms"


def compare(what: str, ours: float, baseline: float, name: str) -> None:
    """A row of two times, in seconds."""
    row(what, ms(ours), f"{ms(baseline)}, {name}", f"{ours / baseline:.3g}")
