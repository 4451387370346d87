"""What any view shows round a forest: the variant, its code, and the race of all the variants."""

from collections.abc import Mapping

from unionmaze.page.protocol import Chart, Code, Standing, Standings, VariantChoice
from unionmaze.unionfind import race
from unionmaze.unionfind.listing import listing_of
from unionmaze.unionfind.recording import MOST_HOPS, Moment, Recording
from unionmaze.unionfind.variants import Variant

MOST_READ_IN_MOTION = 200  # Elements. A larger forest shows only its find paths while it plays.

RACERS = {
    ("size", "on"): "By size, with compression",
    ("rank", "on"): "By rank, with compression",
    ("none", "on"): "Compression alone",
    ("size", "off"): "By size alone",
    ("rank", "off"): "By rank alone",
    ("none", "off"): "Neither",
}
RANK_NOTE = (
    "A rank is only an upper bound on a tree’s height. Compression flattens trees but never "
    "lowers a rank, so the two can differ. That is no bug."
)
QUICK_FIND_NOTE = (
    "Quick-find has nothing to compress. Its cost is in each link, which reads every entry."
)


def choice_of(variant: Variant) -> VariantChoice:
    note = RANK_NOTE if variant.union == "rank" and variant.compresses else ""
    return VariantChoice(
        union=variant.union,
        compress=variant.compress,
        textbook=variant.textbook,
        canCompress=not variant.is_quick_find,
        note=QUICK_FIND_NOTE if variant.is_quick_find else note,
    )


def code_of(variant: Variant, recording: Recording | None) -> Code:
    """The variant's `union` and `find`, with the line that the recording has just run."""
    listing = listing_of(variant)
    return Code(lines=listing.lines, current=listing.running(recording) if recording else None)


def chart_of(recordings: list[Recording], across: str = "walls tried") -> Chart | None:
    if not recordings:
        return None
    lines, ticks, is_logarithmic = race.chart(recordings)
    walls = len(recordings[0].operations)
    return Chart(
        title="Pointer hops in all" + (" (log scale)" if is_logarithmic else ""),
        across=across,
        lines=lines,
        ticks=[(height, f"{hops:,}") for height, hops in ticks],
        wallTicks=[(0, "0"), (walls // 2 / max(1, walls), f"{walls // 2:,}"), (1, f"{walls:,}")],
    )


def standings_of(
    racers: Mapping[Variant, Recording], moment: Moment, chosen: Variant | None = None
) -> Standings:
    """How many hops each variant has taken by this moment."""
    rows = [
        Standing(
            name=RACERS.get((variant.union, variant.compress), variant.name),
            union=variant.union,
            compress=variant.compress,
            hops=hops_of(recording, moment),
            isChosen=variant == chosen,
        )
        for variant, recording in racers.items()
    ]
    total = len(next(iter(racers.values())).operations)
    return Standings(rows=rows, progress=(moment.operation + bool(moment.part)) / max(1, total))


def hops_of(recording: Recording, moment: Moment) -> str:
    if recording.reaches(moment):
        return f"{recording.hops(moment):,}"
    return f"over {MOST_HOPS:,}" if recording.is_too_costly else "…"
