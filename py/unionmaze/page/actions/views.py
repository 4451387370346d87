"""Turns from one view to another."""

from unionmaze.common.errors import one_of
from unionmaze.common.jobs import Job
from unionmaze.page.actions.lab import the_lab
from unionmaze.page.actions.sandbox import the_sandbox
from unionmaze.page.state import VIEWS, State, ViewName


def choose_view(state: State, name: str) -> Job[None]:
    if name == "lab":
        the_lab(state)
    return _turn(state, one_of("view", name, VIEWS))


def _turn(state: State, view: ViewName) -> Job[None]:
    if view == "sandbox":
        yield from the_sandbox(state)
    state.turn_to(view)
