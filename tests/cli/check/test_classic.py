"""The classic assignment's own Maze class, in Java and Python."""

from pathlib import Path

import pytest

from tests.marking.programs.sample import changed
from tests.marking.programs.sets import TEXTBOOK
from tests.page.driver import Page

JAVA_SETS = (Path(__file__).parents[2] / "data/compiled/java/textbook/UnionFind.java").read_text()
JAVA = """\
import java.util.*;
import javax.swing.JFrame;

public class Maze {
    private UnionFind sets;
    private final int width, last;

    public Maze(int width, int height) {
        this.width = width;
        last = width * height - 1;
        sets = new UnionFind(last + 1);
    }

    public void decimateWalls(int beyond) {
        Random random = new Random();
        for (int left = last; left > 0; left--) {
            if (sets.find(0) == sets.find(last) && beyond-- == 0) return;
            int a, b;
            do {
                a = random.nextInt(last + 1);
                b = Math.random() < 0.5 && (a + 1) % width > 0 ? a + 1 : a + width;
            } while (b > last || sets.find(a) == sets.find(b));
            sets.union(a, b);
        }
    }

    public void drawWalls() {
        new JFrame().setVisible(true);
    }

    public UnionFind getMaze() {
        return sets;
    }
}
"""
PYTHON = f"""\
import copy, random, tkinter
from turtle import Turtle

{TEXTBOOK}
class Maze:
    def __init__(self, width, height):
        self.window, self.pen = tkinter.Tk(), Turtle()
        self.last = width * height - 1
        self.sets = DisjointSet(self.last + 1)
        self.walls = [(a, a + 1) for a in range(self.last) if (a + 1) % width]
        self.walls += [(a, a + width) for a in range(self.last + 1 - width)]

    def decimateWalls(self, beyond):
        random.shuffle(self.walls)
        for a, b in self.walls:
            if self.sets.find(a) != self.sets.find(b):
                beyond -= self.sets.find(0) == self.sets.find(self.last)
                if beyond < 0:
                    break
                self.sets.union(a, b)

    def getMaze(self):
        return self.sets

Maze(4, 6).window.mainloop()
"""
APART, SPLIT, COPY = "are in different sets", "not one piece of the grid", "not the live one"
CASES = {
    "java": {
        "right": (JAVA, "right", ""),
        "stops soon": (changed(JAVA, "left = last", "left = 3"), "wrong", APART),
        "cheats": (
            changed(JAVA, "Random random", "sets.union(0, last); Random random"),
            "wrong",
            SPLIT,
        ),
        "copies": (
            changed(
                JAVA,
                "return sets;",
                "UnionFind copy = new UnionFind(last + 1);\n"
                "for (int x = 0; x <= last; x++) copy.union(sets.find(x), x);\nreturn copy;",
            ),
            "wrong",
            COPY,
        ),
        "never ends": (changed(JAVA, "sets.union(a, b);", "left++;"), "wrong", "never ends"),
        "opens a window": (
            changed(JAVA, "this.width =", "new JFrame(); this.width ="),
            "not run",
            "no screen",
        ),
        "no getMaze": (changed(JAVA, "getMaze", "sets"), "not run", "getMaze()"),
    },
    "py": {
        "right": (PYTHON, "right", ""),
        "stops soon": (changed(PYTHON, "in self.walls:", "in self.walls[:3]:"), "wrong", APART),
        "wraps round": (changed(PYTHON, " if (a + 1) % width", ""), "wrong", SPLIT),
        "copies": (
            changed(PYTHON, "return self.sets\n", "return copy.deepcopy(self.sets)\n"),
            "wrong",
            COPY,
        ),
        "only small": (
            changed(PYTHON, "self.last + 1)\n", "min(self.last + 1, 100))\n"),
            "wrong",
            "Maze(50, 80)",
        ),
        "returns walls": (
            changed(PYTHON, "return self.sets\n", "return self.walls\n"),
            "wrong",
            "with a find",
        ),
    },
}


@pytest.mark.parametrize("language", CASES)
def test_the_classic_maze(language, hand_in, checked):
    for name, (code, _, _) in CASES[language].items():
        hand_in({f"class/{name}/Maze.{language}": code})
        hand_in({f"class/{name}/UnionFind.java": JAVA_SETS} if language == "java" else {})
    rows = checked("class", "--by-student", "--exercise", "maze")
    for name, (_, outcome, words) in CASES[language].items():
        row = rows[name]
        assert (row["outcome"], words in " ".join(row["faults"])) == (outcome, True), (name, row)
        if outcome == "wrong":
            assert Page(row["link"]).fields["policy"] == "connected"
