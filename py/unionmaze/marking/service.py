"""The entrance for the lab's worker: a request goes in, and JSON comes out."""

import json

from unionmaze.marking.checks.check import check
from unionmaze.marking.program import Program, Pulse
from unionmaze.marking.runs import run


def answer(request: str, pulse: Pulse) -> str:
    """With a case, the answer is the log of a run. With none, it is the verdict of a check."""
    asked = json.loads(request)
    program, exercise, case = Program(asked["code"], pulse), asked["exercise"], asked["case"]
    return json.dumps(run(program, exercise, case) if case else check(program, exercise))
