"""What `check` says of each file: as a table, JSON or CSV. Names and messages are not trusted."""

import csv
import io
import json
import re
from dataclasses import dataclass, field

TRAITS = ("balanced", "compressed", "shortest", "perfect")
FACTS = (*TRAITS, "loops", "pieces", "steps")

# A spreadsheet takes these for the start of a formula. Some begin a new cell at a semicolon.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@])""")


@dataclass
class Report:
    file: str
    faults: list[str] = field(default_factory=list)
    facts: dict[str, bool | int | None] = field(default_factory=dict)  # Those of FACTS that apply.
    notes: list[str] = field(default_factory=list)
    doubt: str = ""  # Why a maze may have been misread, and so wrongly judged.

    @property
    def passed(self) -> bool:
        return not self.faults


def as_json(reports: list[Report]) -> str:
    rows = [
        {"file": each.file, "passed": each.passed, "faults": each.faults, **each.facts}
        | ({"doubt": each.doubt} if each.doubt else {})
        for each in reports
    ]
    return json.dumps(rows, indent=2) + "\n"


def as_csv(reports: list[Report]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["file", "passed", *FACTS, "faults", "doubt", "notes"])
    for report in reports:
        values = [report.passed, *map(report.facts.get, FACTS)]
        cells = ["" if value is None else json.dumps(value) for value in values]
        words = (" ".join(report.faults), report.doubt, " ".join(report.notes))
        writer.writerow([_inert(report.file), *cells, *map(_inert, words)])
    return text.getvalue()


def as_table(reports: list[Report]) -> str:
    """Only the columns that apply to some file. Faults and doubts go under their file's row."""
    names = [name for name in FACTS if any(name in report.facts for report in reports)]
    rows = [["file", "result", *names]]
    for report in reports:
        facts = (_in_table(report.facts.get(name)) for name in names)
        result = ("passed" if report.passed else "FAILED") + ("?" if report.doubt else "")
        rows.append([printable(report.file), result, *facts])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    heading, *bodies = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    lines = [heading]
    for body, report in zip(bodies, reports, strict=True):
        remarks = [*report.faults, report.doubt and f"It may be misread. {report.doubt}"]
        remarks += (f"Note: {note}" for note in report.notes)
        lines += [body, *(f"    {printable(remark)}" for remark in remarks if remark)]
    return "\n".join(lines) + "\n"


def _in_table(value: bool | int | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else f"{value:,}"


def printable(text: str) -> str:
    r"""With nothing in it that a terminal would obey.

    >>> print(printable("Zoë\x1b[2J\n"))
    Zoë\x1b[2J\n
    """
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _inert(text: str) -> str:
    """
    >>> _inert("=1+1.py")
    "'=1+1.py"
    """
    return _FORMULA.sub(r"\1'", printable(text))
