"""What a check has found. The page and the command show the same."""

from typing import Any, Literal, TypedDict, get_args

from unionmaze.common.errors import one_of
from unionmaze.marking.cases import Case
from unionmaze.marking.log import read_line, read_texts, read_words

MOST_FINDINGS = 20

# A fault fails the check. A trait that is missing fails it only where it is required.
FindingKind = Literal["fault", "lacks", "has", "note"]
Trait = Literal["", "balanced", "compressed", "shortest", "perfect"]


class Finding(TypedDict):
    """One thing that a check has to say."""

    kind: FindingKind
    trait: Trait
    words: str
    line: int | None
    case: Case | None  # The smallest that shows it, to be played.


class Verdict(TypedDict):
    """The result of a check."""

    passed: bool
    summary: str  # What was tried.
    findings: list[Finding]


def read_verdict(data: Any) -> Verdict:
    """Read what came from beside a learner's code. Nonsense raises as it does in `read_log`."""
    findings = [
        Finding(
            kind=one_of("kind", each["kind"], get_args(FindingKind)),
            trait="",
            words=read_words(each["words"]),
            line=read_line(each["line"]),
            case=_read_case(each["case"]) if each["case"] else None,
        )
        for each in data["findings"][:MOST_FINDINGS]
    ]
    passed = all(each["kind"] != "fault" for each in findings)
    return Verdict(passed=passed, summary=read_words(data["summary"]), findings=findings)


def _read_case(data: Any) -> Case:
    return Case(fields=read_texts(data["fields"]), is_second_go=bool(data["is_second_go"]))
