"""What the Cost tab shows: the hops of every variant, on the same walls."""

from unionmaze.page.actions.panels import RACERS, racers
from unionmaze.page.protocol import Chart, Standing, Standings
from unionmaze.page.state import State
from unionmaze.unionfind import race
from unionmaze.unionfind.recording import MOST_HOPS, Moment, Recording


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


def standings_of(state: State) -> Standings | None:
    making, recordings = state.shown.making, racers(state)
    if not making.timeline or not recordings:
        return None
    moment = making.timeline.moment(making.cue)
    rows = [
        Standing(
            name=RACERS.get((variant.union, variant.compress), variant.name),
            union=variant.union,
            compress=variant.compress,
            hops=hops_of(recording, moment),
            isChosen=variant == state.panel.variant,
        )
        for variant, recording in recordings.items()
    ]
    walls = len(next(iter(recordings.values())).operations)
    return Standings(rows=rows, progress=(moment.operation + bool(moment.part)) / max(1, walls))


def hops_of(recording: Recording, moment: Moment) -> str:
    if recording.reaches(moment):
        return f"{recording.hops(moment):,}"
    return f"over {MOST_HOPS:,}" if recording.is_too_costly else "…"
