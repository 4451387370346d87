"""What a check has found. The page and the command show the same."""

from typing import Literal, TypedDict

from unionmaze.marking.cases import Case

# A fault fails the check. A trait that is missing fails it only where it is required.
Kind = Literal["fault", "lacks", "has", "note"]
Trait = Literal["", "balanced", "compressed", "shortest", "perfect"]


class Finding(TypedDict):
    kind: Kind
    trait: Trait
    words: str
    line: int | None
    case: Case | None  # The smallest that shows it, to be played.


class Verdict(TypedDict):
    passed: bool
    summary: str  # What was tried.
    findings: list[Finding]
