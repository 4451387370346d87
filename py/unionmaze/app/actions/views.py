"""Turns from one view to another."""

from unionmaze.app.actions.lab import the_lab
from unionmaze.app.actions.sandbox import the_sandbox
from unionmaze.app.state import VIEWS, State, ViewName
from unionmaze.errors import one_of
from unionmaze.jobs import Job


def choose_view(state: State, name: str) -> Job[None]:
    if name == "lab":
        the_lab(state)
    return _turn(state, one_of("view", name, VIEWS))


def _turn(state: State, view: ViewName) -> Job[None]:
    if view == "sandbox":
        yield from the_sandbox(state)
    state.turn_to(view)
