"""One line of the benchmarks' table, which is printed as Markdown."""

HEADER = "| What | Ours | Baseline | Result | Target | |\n|---|---|---|---|---|---|"


def row(
    what: str, ours: str, baseline: str, result: str, target: str = "", is_met: bool = True
) -> None:
    verdict = "" if not target else "met" if is_met else "**missed**"
    print(f"| {what} | {ours} | {baseline} | {result} | {target} | {verdict} |", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms"


def at_most(what: str, ours: float, baseline: float, name: str, limit: float | None) -> None:
    """Our time as a multiple of the baseline's."""
    ratio, target = ours / baseline, f"≤ {limit}×" if limit else ""
    row(what, ms(ours), f"{ms(baseline)} {name}", f"{ratio:.2f}×", target, ratio <= (limit or 0))
