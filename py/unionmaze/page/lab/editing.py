"""Events about the code in the editor, and the drafts."""

from unionmaze.common.errors import one_of
from unionmaze.common.jobs import Job
from unionmaze.marking.exercises.table import EXERCISES
from unionmaze.page.lab.assignment import checked_code, with_plain_newlines
from unionmaze.page.lab.drafts import ANSWER, STARTER, Draft
from unionmaze.page.lab.state import LabState
from unionmaze.page.protocol import Effect
from unionmaze.page.shell import News

PYTHON = "text/x-python"


def choose_exercise(lab: LabState, name: str) -> None:
    lab.show(lab.works[one_of("exercise", name, EXERCISES)].draft, lab.entry)
    lab.shell.forget_what_was_said()


def type_code(lab: LabState, draft: str, text: str, is_saved: bool) -> None:
    """The page has already tried to store the text, under the key of the draft that it showed."""
    if edited := lab.drafts.by_key.get(draft):
        edited.edit(text, is_saved)


def show_copy(lab: LabState, name: str) -> None:
    """Show the "starter" or the worked "answer". Typing in it begins a draft of its own."""
    assignment, drafts = lab.draft.assignment, lab.drafts
    if one_of("code", name, (STARTER, ANSWER)) == ANSWER:
        lab.show(drafts.begin(assignment, lab.exercise.answer, ANSWER))
    else:
        origin = STARTER if drafts.own_work(assignment) else ""
        lab.show(drafts.begin(assignment, assignment.starter, origin))


def open_draft(lab: LabState, name: str) -> None:
    """`name` is its key. One that was deleted is stored again."""
    if draft := lab.drafts.by_key.get(name):
        lab.show(draft)
        if draft.state == "deleted":
            _store(lab, draft)


def delete_draft(lab: LabState, name: str) -> None:
    """It stays in the list until the page is closed, so that it can be restored."""
    if not (draft := lab.drafts.by_key.get(name)):
        return
    draft.state = "deleted"
    lab.shell.effects.append((Effect(do="delete", name=name, type=""), b""))
    work = lab.works[draft.assignment.exercise]
    if work.draft is draft:
        work.draft = lab.drafts.draft_for(draft.assignment)
    for other in lab.drafts.latest_first():
        if other.state == "unsaved":  # There may be room for it now.
            _store(lab, other)


def _store(lab: LabState, draft: Draft) -> None:
    """Have the page store a draft. It answers as if that had been typed."""
    effect = Effect(do="keep", name=draft.key, type=PYTHON, about=draft.about)
    lab.shell.effects.append((effect, draft.code.encode(errors="replace")))


def open_code(lab: LabState, name: str, code: str, exercise: str) -> Job[None]:
    """A file becomes a draft of the assignment that its exercise has open."""
    yield from lab.prepare()
    assignment = lab.works[exercise].draft.assignment
    draft = lab.drafts.begin(assignment, checked_code(with_plain_newlines(code)), name)
    lab.show(draft)
    _store(lab, draft)
    lab.shell.turn_to(lab)
    lab.shell.news = News(f"Opened {name}.")


def save_code(lab: LabState) -> None:
    effect = Effect(do="save", name=f"my_{lab.exercise_name}.py", type=PYTHON)
    lab.shell.save(effect, lab.draft.code.encode(errors="replace"))
