"""The entrance: a submission, an exercise and the rules go in, and a verdict comes out."""

import re

# A script needs this. Imported here, it takes nothing from the script's budget or the page's time.
import unionmaze.library.maze  # noqa: F401
from unionmaze.marking.checks.findings import fault, not_run_verdict, note, verdict
from unionmaze.marking.checks.runner import TrialRunner, failure_of
from unionmaze.marking.checks.verdict import Finding, Verdict
from unionmaze.marking.exercises.table import MARKERS, without_helpers
from unionmaze.marking.faults import CrashError, NotRunError
from unionmaze.marking.interfaces import USUAL_CLASS
from unionmaze.marking.languages.python import PythonSubmission
from unionmaze.marking.languages.submission import Submission
from unionmaze.marking.rules import Rules

DRAWS = r"\.draw_?[wW]alls\("
USUAL_EXERCISE = "sets"


def check(code: Submission, exercise: str, rules: Rules) -> Verdict:
    """Check a submission as an answer to the exercise with this name; or, with none, to any.

    >>> verdict = check(PythonSubmission("def generate(grid): pass"), "generator", Rules())
    >>> verdict["outcome"], verdict["findings"][0]["case"]["fields"]["columns"]
    ('wrong', '2')
    """
    notes: list[str] = []
    exercises = [exercise] if exercise else _scripts(code)
    try:
        if not exercises or MARKERS[exercises[0]].wants:
            notes = code.load()
            exercises = exercises or _answered(code, rules)
        verdicts = {name: _check_one(code, name, rules) for name in exercises}
    except NotRunError as obstacle:
        return not_run_verdict(failure_of(obstacle), *map(note, notes))

    findings = [
        finding | {"exercise": name, "words": f"{name}: " * (len(verdicts) > 1) + finding["words"]}
        for name, each in verdicts.items()
        for finding in each["findings"]
    ]
    if rules.has_usual_task:
        rules = rules._replace(require=(*rules.require, *MARKERS[exercises[0]].requires))
    summary = " ".join(each["summary"] for each in verdicts.values())
    return verdict(summary, *_held_to(rules, findings), *map(note, notes))


def _scripts(code: Submission) -> list[str]:
    """A script's top level needs `Maze`, so it is known by its text, and never loaded to look."""
    if not isinstance(code, PythonSubmission) or not re.search(DRAWS, code.code):
        return []
    if any(row.wants and row.wants.is_written_in(code.code) for row in MARKERS.values()):
        return []
    return [name for name, row in MARKERS.items() if not row.wants]


def _answered(code: Submission, rules: Rules) -> list[str]:
    """The exercises that a loaded submission answers; or else the one that it comes nearest to."""
    found = [
        name for name, row in MARKERS.items() if row.wants and row.wants.is_in(code, rules.names)
    ]
    # A disjoint set of another name, beside some other answer, is only that one's helper.
    if len(found) > 1 and not any(each.name == USUAL_CLASS for each in code.classes()):
        return [name for name in found if name != USUAL_EXERCISE]
    text = code.code if isinstance(code, PythonSubmission) else ""
    written = (name for name, row in MARKERS.items() if row.wants and row.wants.is_written_in(text))
    return without_helpers(found) or [next(written, USUAL_EXERCISE)]


def _check_one(code: Submission, exercise: str, rules: Rules) -> Verdict:
    row = MARKERS[exercise]
    try:
        theirs = row.wants.find_in(code, rules.names) if row.wants else None
        return row.check(TrialRunner(code, rules), theirs)
    except NotRunError:
        raise
    except CrashError as crash:
        failure = failure_of(crash)
        return verdict("The check could not go on.", fault(failure.words, failure.line))


def _held_to(rules: Rules, findings: list[Finding]) -> list[Finding]:
    """A required trait that is lacking, or that could not be measured, becomes a fault."""
    held: list[Finding] = [
        each | {"kind": "fault", "words": f"Not {each['trait']}. {each['words']}"}
        if each["kind"] == "lacks" and each["trait"] in rules.require
        else each
        for each in findings
    ]
    is_right = all(each["kind"] != "fault" for each in findings)
    measured = {each["trait"] for each in findings}
    for trait in dict.fromkeys(rules.require) if is_right else ():
        if trait not in measured:
            words = f"It is required to be {trait}, and nothing in it can be measured for that."
            held.append(fault(words) | {"trait": trait})
    return held
