"""Opens links, and writes the link to what is on show. Each workspace handles its own fields."""

from collections.abc import Mapping
from contextlib import suppress

from unionmaze.common.errors import MazeError, one_of, whole_number
from unionmaze.common.jobs import Job
from unionmaze.core.link import LAST_STEP, join_fields, read_number, split_link
from unionmaze.page.practice import Practice, Score, read_score
from unionmaze.page.shell import FIRST_VIEW, News, Shell
from unionmaze.page.workspace import Workspace
from unionmaze.unionfind.variants import Variant


class LinkError(MazeError):
    """A link cannot be opened. While this is on show, it stays in the address bar to be mended."""


def open_link(shell: Shell, link: str, entry: str = "") -> Job[None]:
    """`entry` is given when the browser has gone back or forward to one, or reloaded it."""
    with suppress(MazeError):  # The job will name the cause.
        shell.workspace(split_link(link).get("view", FIRST_VIEW))  # Its pack may be missing.
    shell.cancel()
    return _open(shell, link, entry)


def _open(shell: Shell, link: str, entry: str) -> Job[None]:
    try:
        fields = split_link(link)
        workspace: Workspace = shell.workspace(fields.get("view", FIRST_VIEW))
        is_presenting, is_practising = is_on(fields, "present"), is_on(fields, "practice")
        score = _score_in(workspace, entry)
        yield from workspace.open_link(fields, entry)
    except MazeError as problem:
        raise LinkError(f"This link cannot be opened. {problem}") from None
    shell.present(is_presenting)
    workspace.practice = None
    if is_practising and workspace.can_practise:
        workspace.practice = Practice(score, stays_at_step="step" in fields)


def _score_in(workspace: Workspace, entry: str) -> Score | None:
    """The Practice score that was earned in this entry of the history, even before a reload."""
    if workspace.practice and entry == workspace.entry:
        return workspace.practice.score
    before = workspace.shell.session.get(workspace.look_key)
    return (
        read_score(before["score"])
        if before and entry in (before["entry"], workspace.entry)
        else None
    )


def choose_view(shell: Shell, name: str) -> Job[None]:
    return _turn_to(shell, shell.workspace(name))


def _turn_to(shell: Shell, workspace: Workspace) -> Job[None]:
    """The first time after a reload, a view gets back its look, if its work is still the same."""
    yield from workspace.prepare()
    before = shell.session.get(workspace.look_key)
    if before and before["look"] and before["link"] == workspace.address_link():
        yield from _open(shell, before["link"] + before["look"], workspace.entry)
    else:
        shell.turn_to(workspace)


def kept_look(workspace: Workspace) -> dict[str, str]:
    """How a view looks, for after a reload. The address has that only for the one on show."""
    return {
        "link": workspace.address_link(),
        "look": write_look(workspace),
        "entry": workspace.entry,
        "score": workspace.practice.score.as_text if workspace.practice else "",
    }


def note_copy(shell: Shell, link: str) -> None:
    shell.news = News("The link is copied.", of_link=link)


def is_on(fields: Mapping[str, str], name: str) -> bool:
    return one_of(name, fields.get(name, "off"), ("on", "off")) == "on"


def read_step(fields: Mapping[str, str]) -> int | None:
    if "step" not in fields:
        return None
    return whole_number("step", read_number(fields["step"]), 0, LAST_STEP)


def variant_fields(variant: Variant) -> dict[str, object]:
    """The fields of a link for those of a variant's choices that are not the usual ones."""
    choices, usual = variant._asdict(), Variant()._asdict()
    names = ("textbook", "union", "compress")
    return {name: choices[name] for name in names if choices[name] != usual[name]}


def write_look(workspace: Workspace, with_moving_step: bool = False) -> str:
    """What to add to the plain link, so that it opens things as they look now."""
    fields, playhead, step = dict(workspace.look()), workspace.playhead, workspace.step_in_link
    if workspace.practice and step is None and workspace.forests():
        step = playhead.number  # With no step, Practice would begin again.
    if step is not None and (with_moving_step or not playhead.is_playing):
        fields["step"] = step
    is_presenting = workspace.is_current and workspace.shell.is_presenting
    switches = {"practice": workspace.practice, "present": is_presenting}
    fields |= {name: "on" for name, is_set in switches.items() if is_set}
    return f"&{join_fields(fields)}" if fields else ""
