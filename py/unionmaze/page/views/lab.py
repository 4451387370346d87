"""The parts of the view that are the lab's own while it is on show."""

from unionmaze.common.wording import counted, sentences
from unionmaze.drawing.scene import Scene
from unionmaze.marking.exercises.table import EXERCISES
from unionmaze.marking.program import MOST_OUTPUT
from unionmaze.marking.replays.sets import SetsReplay
from unionmaze.page.actions.panels import RACERS, racers
from unionmaze.page.lab import Lab
from unionmaze.page.protocol import (
    FindingRow,
    LabView,
    Standing,
    Standings,
    VerdictView,
    View,
)
from unionmaze.page.state import State
from unionmaze.page.views import cost, picture, tables
from unionmaze.page.views.inside import MOST_READ_IN_MOTION
from unionmaze.unionfind.pane import Interest, Pane, pane_of

MOST_PRINTED_IN_MOTION = 2000  # Characters.
BEFORE_A_RUN = "Press Run to see your own list of parents as a forest, and what it costs."


def in_lab(view: View, state: State, lab: Lab, scene: Scene) -> View:
    replay, playhead, desk = lab.replay, lab.playhead, lab.desk
    is_settled = bool(replay and replay.is_at(playhead.cue))
    is_current = bool(desk.outcome and desk.outcome.errand.code == lab.code)
    line = playhead.frame.line if playhead.frame and is_current else None
    has_canvas, tab = lab.has_canvas, lab.tab
    has_forest = lab.exercise == "sets" and (tab == "forest" or not has_canvas)
    why_no_forest = replay.why_no_forest if isinstance(replay, SetsReplay) else BEFORE_A_RUN
    racing = [*racers(state).values()]
    racing += [replay.recording] if racing and replay and replay.recording else []
    # The forest is about to be replaced, and laying it out again would hold the run up.
    is_running = lab.errand and lab.errand.case
    is_drawn = has_forest and is_settled and not why_no_forest and not is_running
    marks = [*(replay.marks() if replay and is_settled else ()), *picture.cursor_marks(state)]

    view["mode"]["layout"] = "lab" if has_canvas else "lab-forest"
    view["status"]["message"], view["status"]["isSolved"] = _message(lab, is_current), False
    view["transport"]["whyNot"] = (
        "" if replay else "There is nothing to replay until you press Run."
    )
    view["exports"]["hasSteps"] = view["exports"]["isAtAStep"] = False
    subject = "sandbox" if lab.uses_sandbox else "maze"
    return view | {
        "lab": LabView(
            exercise=lab.exercise,
            exercises=[(name, each.label) for name, each in EXERCISES.items()],
            task=EXERCISES[lab.exercise].task,
            code=lab.code,
            revision=lab.revision,
            isTypingKept=lab.is_typing_kept,
            guest=_about_the_guest(lab),
            hasDraft=lab.has_draft,
            isBusy=bool(lab.errand),
            subject=subject if lab.exercise == "sets" else "",
            tabs=lab.tabs,
            tab=tab,
            fault=desk.outcome.fault if desk.outcome and is_current else None,
            offersMaze=bool(replay and replay.has_made_it and replay.board and playhead.is_over),
        ),
        "verdict": _verdict(lab),
        "output": _output(lab),
        "runningLine": line - 1 if line else None,
        "overlay": picture.overlay_of(state, scene, marks, wants_numbers=True),
        "panes": _panes(state, lab) if is_drawn else None,
        "forestNote": why_no_forest if has_forest or (tab == "cost" and not racing) else "",
        "chart": cost.chart_of(racing, "walls tried" if has_canvas else "operations"),
        "standings": _standings(state, lab) if racing else None,
        "comparison": tables.comparison_of(state) if tab == "compare" else [],
    }


def _message(lab: Lab, is_current: bool) -> str:
    outcome, replay = lab.desk.outcome, lab.replay
    if lab.errand:
        return "Running your code…" if lab.errand.case else "Checking your code…"
    if not outcome:
        return "Press Run to watch your code, or Check to have it tested."
    since = "" if is_current else "The code has changed since this run."
    if not replay:
        return sentences("There are no steps to show, so this is the Maze view’s maze.", since)
    if not lab.playhead.is_over:
        return sentences("Playing…" if lab.playhead.is_playing else "Paused.", since)
    case = outcome.errand.case
    again = "This is its second go at the same job." if case and case["is_second_go"] else ""
    lines_run = f"{counted(replay.log['lines_run'], 'line')} ran."
    return sentences(again, replay.summary, lines_run, since)


def _about_the_guest(lab: Lab) -> str:
    if not (guest := lab.desk.guest):
        return ""
    return sentences(guest.origin, "Your draft is kept." if lab.has_draft else "")


def _output(lab: Lab) -> str:
    if not (replay := lab.replay):
        return ""
    if lab.playhead.is_playing:
        return replay.printed[-MOST_PRINTED_IN_MOTION:]
    if replay.is_at_result and replay.log["is_output_cut"]:
        return f"{replay.printed}\n… Only the first {MOST_OUTPUT:,} characters are kept."
    return replay.printed


def _verdict(lab: Lab) -> VerdictView | None:
    if not lab.desk.verdict or (lab.errand and not lab.errand.case):
        return None
    code, verdict = lab.desk.verdict
    lacks = any(each["kind"] == "lacks" for each in verdict["findings"])
    heading = "Not right yet"
    if verdict["passed"]:
        heading = "Right, but it can be better" if lacks else "Right"
    return VerdictView(
        passed=verdict["passed"],
        heading=heading,
        summary=verdict["summary"],
        isStale=code != lab.code,
        findings=[
            FindingRow(
                kind=each["kind"],
                words=each["words"],
                line=each["line"],
                canPlay=bool(each["case"]),
            )
            for each in verdict["findings"]
        ],
    )


def _panes(state: State, lab: Lab) -> list[Pane]:
    replay, board = lab.replay, lab.replay and lab.replay.board
    if not isinstance(replay, SetsReplay) or not replay.recording or not replay.variant:
        return []
    pointed = board.grid.cell(state.cursor.position) if board and state.cursor else state.pointed
    is_on_node = not state.cursor or state.cursor.moved_by == "forest"
    kept = [] if pointed is None or (is_on_node and not state.is_pointed_by_keys) else [pointed]
    is_brief = lab.playhead.is_playing and replay.n > MOST_READ_IN_MOTION
    interest = Interest(pointed, kept, is_brief=is_brief)
    pane = pane_of(replay.recording, replay.variant, state.forest_box, replay.ink_of, interest)
    return [pane | {"arrayName": replay.log["parent_name"]}]


def _standings(state: State, lab: Lab) -> Standings | None:
    replay = lab.replay
    if not isinstance(replay, SetsReplay):
        return None
    moment, total = replay.moment(lab.playhead.cue), len(replay.operations)
    rows = [
        Standing(
            name=RACERS[variant.union, variant.compress],
            union=variant.union,
            compress=variant.compress,
            hops=cost.hops_of(recording, moment),
            isChosen=False,
        )
        for variant, recording in racers(state).items()
    ]
    is_known = replay.recording and not replay.why_no_forest
    hops = cost.hops_of(replay.recording, moment) if replay.recording and is_known else "no forest"
    rows.append(Standing(name="Your class", union="you", compress="on", hops=hops, isChosen=True))
    return Standings(rows=rows, progress=(moment.operation + bool(moment.part)) / max(1, total))
