"""Makes findings and verdicts."""

from unionmaze.marking.cases import Case
from unionmaze.marking.checks.trial import Failure
from unionmaze.marking.checks.verdict import Finding, Verdict
from unionmaze.marking.rules import Trait


def fault(words: str, line: int | None = None, case: Case | None = None) -> Finding:
    return Finding(kind="fault", trait="", words=words, line=line, case=case)


def has(trait: Trait, words: str) -> Finding:
    return Finding(kind="has", trait=trait, words=words, line=None, case=None)


def lacks(trait: Trait, words: str, case: Case | None = None) -> Finding:
    return Finding(kind="lacks", trait=trait, words=words, line=None, case=case)


def note(words: str) -> Finding:
    return Finding(kind="note", trait="", words=words, line=None, case=None)


def verdict(summary: str, *findings: Finding) -> Verdict:
    is_wrong = any(finding["kind"] == "fault" for finding in findings)
    return Verdict(outcome="wrong" if is_wrong else "right", summary=summary, findings=[*findings])


def not_run_verdict(obstacle: Failure, *notes: Finding) -> Verdict:
    findings = [fault(obstacle.words, obstacle.line), *notes]
    return Verdict(outcome="not run", summary="No case was tried.", findings=findings)
