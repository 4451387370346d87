"""Short ways to write a finding or a verdict."""

from unionmaze.marking.cases import Case
from unionmaze.marking.checks.verdict import Finding, Trait, Verdict


def fault(words: str, line: int | None = None) -> Finding:
    return Finding(kind="fault", trait="", words=words, line=line, case=None)


def has(trait: Trait, words: str) -> Finding:
    return Finding(kind="has", trait=trait, words=words, line=None, case=None)


def lacks(trait: Trait, words: str, case: Case | None = None) -> Finding:
    return Finding(kind="lacks", trait=trait, words=words, line=None, case=case)


def note(words: str) -> Finding:
    return Finding(kind="note", trait="", words=words, line=None, case=None)


def verdict(summary: str, *findings: Finding) -> Verdict:
    passed = all(finding["kind"] != "fault" for finding in findings)
    return Verdict(passed=passed, summary=summary, findings=list(findings))
