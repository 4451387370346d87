"""Events about the code in the editor, and the drafts."""

from unionmaze.common.errors import one_of
from unionmaze.common.jobs import Job
from unionmaze.marking.assignment import Assignment, checked_code
from unionmaze.marking.exercises.table import EXERCISES, exercises_in
from unionmaze.marking.sources import is_notebook, source_of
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
    if one_of("code", name, (STARTER, ANSWER)) == STARTER:
        origin = STARTER if drafts.own_work(assignment) else ""
        lab.show(drafts.begin(assignment, assignment.starter, origin))
    elif not assignment.hides_answer:
        lab.show(drafts.begin(assignment, lab.exercise.answer, ANSWER))


def open_built_in(lab: LabState) -> None:
    lab.show(lab.drafts.draft_for(Assignment(lab.exercise_name)))


def assign(lab: LabState, fields: dict[str, str]) -> None:
    """The teacher's form has changed. The view makes a link of it and of the code on show."""
    lab.set_by_teacher = fields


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


def open_code(lab: LabState, name: str, data: bytes) -> Job[None] | None:
    """Open a program or a notebook. None if it answers no exercise, and so may hold a maze."""
    code = source_of(name, data)
    exercises = exercises_in(code)
    if lab.exercise_name in exercises or (not exercises and (lab.is_current or is_notebook(name))):
        exercises = [lab.exercise_name]
    return _open_as_draft(lab, name, checked_code(code), exercises[0]) if exercises else None


def _open_as_draft(lab: LabState, name: str, code: str, exercise: str) -> Job[None]:
    """It belongs to the assignment that the exercise has open."""
    yield from lab.prepare()
    assignment = lab.works[exercise].draft.assignment
    draft = lab.drafts.begin(assignment, code, name)
    lab.show(draft)
    _store(lab, draft)
    lab.shell.turn_to(lab)
    lab.shell.news = News(f"Opened {name}.")


def save_code(lab: LabState) -> None:
    effect = Effect(do="save", name=f"my_{lab.exercise_name}.py", type=PYTHON)
    lab.shell.save(effect, lab.draft.code.encode(errors="replace"))
