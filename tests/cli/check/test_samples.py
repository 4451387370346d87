"""Programs of each kind that students hand in, in all three languages, against written verdicts."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.page.driver import Page

DATA = Path(__file__).parents[2] / "data"
PYTHON, COMPILED = DATA / "submissions", DATA / "compiled"
WORDS = {
    "bare_assert.py": "`assert x in self.parent`",
    "union_changes_nothing.py": "union changed nothing",
    "larger_goes_under.py": "A tree of 2 went under a tree of 1",
    "compresses_only_x.py": "Path compression is broken",
    "one_based.py": "counted from 1",
    "own_solve_function.py": "__main__",
}


def marked(folder, *flags, **environment):
    command = [sys.executable, "-m", "unionmaze", "check", folder, "--json", *flags]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)} | environment
    rows = json.loads(subprocess.run(command, capture_output=True, env=environment).stdout)
    return {row.get("student") or Path(row["file"]).name: row for row in rows}


def expected_in(folder):
    return json.loads((folder / "expected.json").read_text())


def assert_agrees(name, row, expected):
    facts = {key: value for key, value in expected.items() if key not in ("why", "says")}
    assert {key: row.get(key) for key in facts} == facts, (name, row)
    assert row["passed"] == (expected["outcome"] == "right")
    assert expected.get("says", "") in " ".join(row["faults"] + row["notes"]), (name, row)


def test_python_gets_its_verdict_at_the_command_and_each_link_plays_the_failure():
    rows = marked(PYTHON, "--exercise", "sets", "--points", "balanced=1,compressed=1")
    for name, expected in expected_in(PYTHON).items():
        assert_agrees(name, rows[name], expected | {"says": WORDS.get(name, "")})
        # One object at a time, as in a run, cannot show that two share their sets.
        if expected["outcome"] == "wrong" and name != "shared_between_objects.py":
            page = Page(rows[name]["link"]).run()
            assert page.code == (PYTHON / name).read_text()
            assert page.view["lab"]["fault"] or "but they are in one set" in page.status, name


@pytest.mark.parametrize(
    "name", sorted(expected_in(PYTHON).keys() - {"UnionFind.java", "imports_neighbour.py"})
)
def test_python_gets_the_same_verdict_in_the_page(name):
    page = Page("view=lab&exercise=sets&require=balanced,compressed")
    page.do("open", name=name, payload=(PYTHON / name).read_bytes())
    page.do("exercise", name="sets")
    if name == "wrong_exercise.py":
        page.write((PYTHON / name).read_text())
    page.ask_the_lab("check")
    expected = expected_in(PYTHON)[name]
    heading = "Right" if expected.get("balanced") and expected["compressed"] else "Not right yet"
    assert page.view["verdict"]["heading"] == (
        "Not run" if expected["outcome"] == "not run" else heading
    )


@pytest.mark.parametrize("language", ["java", "cpp"])
def test_a_compiled_program_gets_its_verdict_and_a_link_to_its_case(language):
    rows = marked(COMPILED / language, "--by-student", "--exercise", "sets")
    for name, row in rows.items():
        assert_agrees(name, row, expected_in(COMPILED)[f"{language}/{name}"])
        if row["outcome"] == "wrong":
            page = Page(row["link"])
            assert (page.problem, page.view["mode"]["view"]) == (None, "sandbox")
            assert page.length > page.step == 0
    assert len(rows) == sum(name.startswith(language) for name in expected_in(COMPILED))


@pytest.mark.parametrize("flags", [["--roots-only"], []])
def test_a_union_for_roots_passes_unless_the_exercise_is_named(flags):
    (row,) = marked(COMPILED / "cpp/roots_only", *flags).values()
    assert (row["outcome"], row["balanced"], row["compressed"]) == ("right", True, True)
    assert any("two different roots" in note for note in row["notes"]) == (not flags)


@pytest.mark.parametrize(("language", "compiler"), [("java", "javac"), ("cpp", "c++")])
def test_a_missing_compiler_is_no_fault_of_the_student(language, compiler):
    (row,) = marked(COMPILED / language / "textbook", PATH="").values()
    assert row["outcome"] == "not run"
    assert f"There is no {compiler} on this machine" in row["faults"][0]


@pytest.mark.parametrize("folder", ["java/textbook", "cpp/textbook", "../submissions/one_based.py"])
def test_names_overrule_what_is_inferred(folder, tmp_path):
    path = COMPILED / folder
    source = path if path.is_file() else next(path.iterdir())
    text = source.read_text()
    for old, new in {
        "union(": "glue(",
        "Union(": "glue(",
        "find(": "boss(",
        "Find(": "boss(",
    }.items():
        text = text.replace(f" {old}", f" {new}").replace(f".{old}", f".{new}")
    (tmp_path / source.name).write_text(text)
    assert marked(tmp_path)[source.name]["outcome"] == "not run"
    assert marked(tmp_path, "--names", "find=boss,union=glue")[source.name]["outcome"] == "right"


@pytest.mark.parametrize("name", ["a.java", "a.txt", "a.c", "a.js"])
def test_source_code_is_never_read_as_a_maze(name, tmp_path):
    (tmp_path / name).write_bytes((PYTHON / "UnionFind.java").read_bytes())
    row = marked(tmp_path)[name]
    assert (row["outcome"], "loops" in row) == ("not run", False)
