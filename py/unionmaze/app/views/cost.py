"""What the Cost tab shows: the hops of every variant, on the same walls."""

from unionmaze.app.actions.panels import rivals
from unionmaze.app.protocol import Chart, Standing, Standings
from unionmaze.app.state import State
from unionmaze.unionfind import race
from unionmaze.unionfind.recording import MOST_HOPS, Moment, Recording

NAMES = {"size": "By size", "rank": "By rank", "none": "Neither"}


def chart_of(state: State) -> Chart | None:
    if not (recordings := list(rivals(state).values())):
        return None
    lines, ticks, is_logarithmic = race.chart(recordings)
    return Chart(
        title="Hops as walls are tried" + (" (log scale)" if is_logarithmic else ""),
        lines=lines,
        ticks=[(height, f"{hops:,}") for height, hops in ticks],
    )


def standings_of(state: State) -> Standings | None:
    making, recordings = state.shown.making, rivals(state)
    if not making.timeline or not recordings:
        return None
    moment = making.timeline.moment(making.cue)
    rows = [
        Standing(
            name=NAMES[variant.union] + (", compressed" if variant.compress == "on" else ""),
            union=variant.union,
            compress=variant.compress,
            hops=_hops(recording, moment),
            isChosen=variant == state.panel.variant,
        )
        for variant, recording in recordings.items()
    ]
    walls = len(next(iter(recordings.values())).operations)
    return Standings(rows=rows, progress=(moment.operation + bool(moment.part)) / max(1, walls))


def _hops(recording: Recording, moment: Moment) -> str:
    if recording.reaches(moment):
        return f"{recording.hops(moment):,}"
    return f"over {MOST_HOPS:,}" if recording.is_too_costly else "…"
