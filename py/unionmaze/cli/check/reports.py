"""What `check` says of one submission: a program's verdict, or the facts about a printed maze."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from unionmaze.cli.check.flags import RIGHT, Scheme
from unionmaze.cli.check.programs import SourceFiles
from unionmaze.common.jobs import finish
from unionmaze.common.wording import counted
from unionmaze.core.link import VERSION, join_fields
from unionmaze.marking.assignment import Assignment, link_to_share
from unionmaze.marking.checks.verdict import Finding, Verdict
from unionmaze.marking.exercises.table import EXERCISES
from unionmaze.marking.percolation.interface import BACKWASH
from unionmaze.reading.sketch import Opened


@dataclass
class Report:
    """One row of the result."""

    file: str
    student: str | None = None
    was_run: bool = True
    faults: list[str] = field(default_factory=list)
    has_right_answers: bool = False  # Whatever traits it lacks.
    facts: dict[str, bool | int | None] = field(
        default_factory=dict
    )  # Traits, and a maze's figures.
    about_traits: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    doubt: str = ""  # Why a maze may have been misread, and so wrongly judged.
    link: str | None = None

    @property
    def outcome(self) -> str:
        return "not run" if not self.was_run else "wrong" if self.faults else "right"

    @property
    def passed(self) -> bool:
        return self.outcome == "right"

    def earned(self, points: Mapping[str, float]) -> dict[str, float]:
        """The points that it gets for each criterion. A trait counts only with right answers."""
        return {
            name: worth if self.has_right_answers and (name == RIGHT or self.facts.get(name)) else 0
            for name, worth in points.items()
        }

    def refuse(self, cause: str) -> None:
        self.was_run = False
        self.faults.append(cause)

    def take_verdict(self, verdict: Verdict, files: SourceFiles, scheme: Scheme) -> None:
        findings = verdict["findings"]
        self.was_run = verdict["outcome"] != "not run"
        self.has_right_answers = all(each["trait"] for each in findings if each["kind"] == "fault")
        for finding in findings:
            kind, trait, line = finding["kind"], finding["trait"], finding["line"]
            words = f"Line {line}: {finding['words']}" if line else finding["words"]
            if trait:
                self.facts[trait], self.about_traits[trait] = kind == "has", words
            if kind == "fault":
                self.faults.append(words)
            elif kind == "note" or (kind == "lacks" and trait in scheme.points):
                self.notes.append(words)
        playable = sorted(
            (each for each in findings if each["case"]), key=lambda each: each["kind"]
        )
        if link := playable and _link_to(playable[0], files, scheme):
            self.link = f"{scheme.site}#{link}"

    def take_maze(self, opened: Opened, scheme: Scheme) -> None:
        board, path = opened.board, finish(opened.board.solve()).path
        loops, pieces, self.doubt = board.loop_count, board.set_count, opened.doubt
        self.facts = {"perfect": (loops, pieces) == (0, 1), "loops": loops, "pieces": pieces}
        self.facts["steps"] = len(path) - 1 if path else None
        if not path:
            self.faults.append("There is no path from the start to the end.")
        if pieces > 1:
            self.faults.append(f"The maze is in {pieces:,} pieces, so some cells are cut off.")
        self.has_right_answers = not self.faults
        for trait in scheme.rules.require:
            if trait not in self.facts:
                self.faults.append(
                    f"It is required to be {trait}, and a maze cannot be measured for that."
                )
            elif loops:
                self.faults.append(f"Not perfect. The maze has {counted(loops, 'loop')}.")


def _link_to(finding: Finding, files: SourceFiles, scheme: Scheme) -> str:
    """The case in the lab, with their code. If the lab cannot run that, in a view of its own."""
    assert finding["case"]
    fields, (code, *neighbours) = dict(finding["case"]["fields"]), files.sources.values()
    if finding["exercise"] not in EXERCISES:  # The Maze view shows what should have happened.
        return join_fields({"v": VERSION, **fields})
    if files.language == "python" and not neighbours and not scheme.rules.names:
        takes, trait = scheme.rules.union_takes, finding["trait"]
        assignment = Assignment(
            finding["exercise"],
            code,
            require=(trait,) if trait and trait in scheme.rules.require else (),
            is_roots_only=takes == "roots"
            or (takes == "either" and trait in ("balanced", "compressed")),
            hides_answer=True,
        )
        if link := link_to_share(assignment):
            return f"{link}&{join_fields(fields)}"
    if "sites" in fields:
        fields |= {"backwash": "on"} if BACKWASH in finding["words"] else {}
        return join_fields({"v": VERSION, "view": "percolation", **fields})
    if "ops" not in fields:
        return ""
    return join_fields({"v": VERSION, "view": "sandbox", **fields, "step": 0})
