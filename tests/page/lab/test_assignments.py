"""A teacher's link: making one, and what a student sees and is held to."""

import pytest

from tests.marking.programs.sample import changed
from tests.marking.programs.sets import NAIVE, TEXTBOOK, WEISS
from tests.page.driver import Page, Storage
from unionmaze.marking.exercises.table import EXERCISES

FORM = {"title": "", "task": "", "require": "", "roots": "any", "answer": "on"}
TASK = "Do <b>#1</b> & 100% of C++.\n\nThen stop (really)."


def assigned(code=None, exercise="sets", **form):
    teacher = Page(f"view=lab&exercise={exercise}")
    if code:
        teacher.write(code)
    teacher.do("assign", fields=FORM | form)
    return teacher.view["lab"]["assigning"]


def heading(page, code):
    page.write(code)
    page.ask_the_lab("check")
    return page.view["verdict"]["heading"]


@pytest.mark.parametrize("after", ["", ".", ")."])
@pytest.mark.parametrize("code", [None, "# Begin here\n"])
def test_a_student_sees_the_teacher_s_words_and_none_of_ours(code, after):
    page = Page(assigned(code, title="Zoë’s week 3?", task=TASK)["link"] + after)
    for each in page, page.reload():
        shown = each.view["lab"]["assignment"]
        assert (shown["title"], shown["paragraphs"][0]) == ("Zoë’s week 3?", TASK)
        assert EXERCISES["sets"].task not in str(shown)
    page.write("mine")
    page.do("show-code", name="starter")
    assert page.code == (code or EXERCISES["sets"].starter)


def test_a_hidden_answer_stays_hidden_in_the_student_s_own_link():
    page = Page(assigned(answer="off")["link"])
    page.write("mine")
    for each in page, Page(page.view["plainLink"]):
        each.do("show-code", name="answer")
        assert (each.code, each.view["lab"]["assignment"]["offersAnswer"]) == ("mine", False)
    page.do("built-in")
    assert page.view["lab"]["assignment"]["isBuiltIn"]


def test_check_holds_a_student_to_the_rules_that_are_on_screen():
    usual, strict = Page("view=lab"), Page(assigned(require="balanced", roots="only")["link"])
    assert [heading(each, NAIVE) for each in (usual, strict)] == [
        "Right, but it can be better",
        "Not right yet",
    ]
    assert [heading(each, WEISS) for each in (usual, strict)] == ["Not right yet", "Right"]
    assert "Check requires: balanced" in str(strict.view["lab"]["assignment"]["paragraphs"])
    assert "only two different roots" in str(strict.view["lab"]["assignment"]["paragraphs"])


def test_a_verdict_under_other_rules_is_stale():
    page = Page("view=lab")
    page.ask_the_lab("check")
    page.open("view=lab&require=balanced")
    assert page.view["verdict"]["isStale"]


def test_two_assignments_with_one_starter_have_a_draft_each():
    storage, links = Storage(), [assigned(title="Lab", task=task)["link"] for task in "AB"]
    for link in links:
        Page(link, storage=storage).write(f"# {link}")
    assert [Page(link, storage=storage).code for link in links] == [f"# {each}" for each in links]
    assert Page("view=lab", storage=storage).code == EXERCISES["sets"].starter


def test_the_form_leaves_out_the_rules_of_another_exercise_and_explains_its_limits():
    link = assigned(exercise="solver", require="balanced,shortest", roots="only")["link"]
    assert link == "v=1&view=lab&exercise=solver&require=shortest"
    assert "at most 100 characters" in assigned(title="x" * 101)["problem"]


def test_run_gives_union_the_cells_so_that_linking_them_can_be_watched():
    page = Page("view=lab&rows=4&columns=6&seed=9")
    page.run(changed(TEXTBOOK, "[rb] = ra", "[b] = a"))
    assert "but they are in one set" in page.status
    page.do("seek", step=int(page.status.split("At step ")[1].split(",")[0]))
    assert "That is wrong" in page.caption


def test_a_run_says_what_it_inferred_and_what_it_left_out():
    code = changed(TEXTBOOK, "DisjointSet", "UF") + "if __name__ == '__main__':\n    print(1)"
    notes = " ".join(Page("view=lab").run(code).view["lab"]["notes"])
    assert "made with UF(n)" in notes
    assert "__main__" in notes


def test_an_unseeded_script_is_checked_on_the_maze_that_is_on_screen():
    page = Page("view=lab&exercise=script")
    page.write("m = Maze(80, 50).decimateWalls(100)\nm.drawWalls()\nprint(len(m.solve()) - 1)")
    mazes = set()
    for _ in range(3):
        moves = int(page.run().view["output"])
        mazes.add(bytes(page.buffers["walls"]))
        assert not page.view["verdict"] or page.view["verdict"]["isStale"]
        page.ask_the_lab("check")
        assert f"path of {moves:,} moves" in page.view["verdict"]["findings"][0]["words"]
    assert len(mazes) == 3


def test_java_is_not_opened_as_a_maze_in_the_lab():
    page = Page("view=lab")
    page.do("open", name="UnionFind.java", payload=b"class A {\n  int f() {\n  }\n}\n")
    assert "runs only Python" in page.problem
