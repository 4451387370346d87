"""Draws a quiz's questions down a page, with room to answer or with their answers."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace

from unionmaze.core.grids import Point
from unionmaze.drawing.page_drawing import PAPER, RULE, SOFT, PageDrawing, Rect
from unionmaze.drawing.page_drawing import TEXT as INK
from unionmaze.printing.handouts.trees import draw_array, draw_trees
from unionmaze.unionfind import diagram
from unionmaze.unionfind.forest import Forest, parent_of
from unionmaze.unionfind.pane import pane_of, still_pane
from unionmaze.unionfind.quiz.kinds import Item
from unionmaze.unionfind.quiz.mst import ABREAST, NAMES
from unionmaze.unionfind.quiz.question import Question, QuizEdge
from unionmaze.unionfind.variants import Variant

MARGIN, TEXT, LINE, GAP = 46, 11, 14.5, 8
LETTER_WIDTH = 5.3  # A little over the average of these sentences, in points.
LIST_WIDTH, ARRAY_HEIGHT = 96, 38
GRAPH_HEIGHT, VERTEX, LONGEST_EDGE = 88, 10, 105
ROOM_TO_ANSWER = {"trace": 125, "possible": 110, "height": 60, "mst": 70}


@dataclass
class QuizPage:
    """A page, and how far down it is filled."""

    page: PageDrawing
    width: float
    top: float
    variant: Variant
    is_key: bool
    task: str = ""  # The last that was stated on this page.

    def scrap(self) -> "QuizPage":
        """A copy to draw on, to see how much room something takes."""
        return replace(self, page=PageDrawing((0, 0)))

    def add(self, item: Item) -> None:
        number, kind, task, question = item
        if task != self.task:
            if self.task:
                self._rule(INK, 1.5)
                self.top += GAP
            self.task = task
            self._write(task)
        self._rule(RULE, 0.75)
        self.page.label(f"Question {number}", (MARGIN, self.top + 15), TEXT + 1, style="bold")
        self.top += 26

        room = 0 if self.is_key else ROOM_TO_ANSWER[kind]
        if kind == "trace":
            self._add_operations(question, room)
            return
        if kind == "possible":
            self._add_array(question.array)
        elif kind == "mst":
            self._add_graph(question)
        else:
            self._write("\n".join(question.given))
        if self.is_key:
            self._write(question.answer)
        self.top += room

    def _rule(self, colour: str, thickness: float) -> None:
        self.page.stroke([(MARGIN, self.top), (MARGIN + self.width, self.top)], colour, thickness)

    def _take(self, height: float, indent: float = 0) -> Rect:
        self.top += height
        return Rect(MARGIN + indent, self.top - height, self.width - indent, height)

    def _write(self, text: str) -> None:
        # A no-break space keeps a call such as union(4, 3) on one line.
        for paragraph in re.sub(r"(\(\d,) ", "\\1\xa0", text).splitlines():
            letters = int(self.width / LETTER_WIDTH)
            for line in textwrap.wrap(paragraph, letters, break_on_hyphens=False):
                middle = self._take(LINE).top + LINE / 2
                self.page.label(line.replace("\xa0", " "), (MARGIN, middle), TEXT)
        self.top += GAP

    def _list(self, lines: list[str], left: float = MARGIN) -> None:
        for row, line in enumerate(lines):
            self.page.label(line, (left, self.top + LINE * (row + 0.5)), TEXT, style="mono")

    def _box_for(self, forest: Forest) -> diagram.Box:
        """Room beside the list for the whole forest, however deep, at the size of the text."""
        height = diagram.HEADROOM + diagram.FOOTROOM + forest.tallest * diagram.CLOSEST_LEVELS
        return diagram.Box(self.width - LIST_WIDTH, height * TEXT / diagram.TEXT + 1, TEXT)

    def _add_operations(self, question: Question, room: float) -> None:
        assert question.recording
        self._list(question.given)
        end_of_list = self.top + LINE * len(question.given)
        box = self._box_for(question.recording.forest)
        pane = pane_of(question.recording, self.variant, box, lambda _: 0)
        if self.is_key:
            middle = MARGIN + LIST_WIDTH + box.width / 2, self.top - 11
            self.page.centred(pane["note"], middle, TEXT - 1, SOFT)
            draw_trees(self.page, pane, self._take(box.height, LIST_WIDTH))
        self.top = max(self.top + room, end_of_list - ARRAY_HEIGHT)
        area = self._take(ARRAY_HEIGHT, LIST_WIDTH)
        draw_array(self.page, pane["array"], area, TEXT, is_blank=not self.is_key)
        self.top += GAP

    def _add_array(self, array: Sequence[int]) -> None:
        forest = Forest.of([parent_of(node, entry) for node, entry in enumerate(array)])
        box = self._box_for(forest)
        pane = still_pane(forest, list(array), box, lambda _: 0)
        self.top -= 2 * GAP  # It fits beside the question's number.
        draw_array(self.page, pane["array"], self._take(ARRAY_HEIGHT, LIST_WIDTH), TEXT)
        if self.is_key:
            draw_trees(self.page, pane, self._take(box.height, LIST_WIDTH))

    def _add_graph(self, question: Question) -> None:
        half = len(question.given) // 2
        self._list(question.given[:half])
        self._list(question.given[half:], MARGIN + LIST_WIDTH / 2)
        area = self._take(GRAPH_HEIGHT, LIST_WIDTH + GAP)
        self.top += 2 * GAP
        pitch = min(LONGEST_EDGE, (area.width - 2 * VERTEX) / (ABREAST - 1))
        left = area.left + (area.width - pitch * (ABREAST - 1)) / 2
        places = [
            (left + pitch * (vertex % ABREAST), area.top + area.height * (vertex // ABREAST))
            for vertex in range(len(NAMES))
        ]
        for edge in question.edges:
            self._draw_edge(edge, places[edge.a], places[edge.b])
        for name, (x, y) in zip(NAMES, places, strict=True):
            self.page.box(Rect(x - VERTEX, y - VERTEX, 2 * VERTEX, 2 * VERTEX), VERTEX, PAPER, INK)
            self.page.centred(name, (x, y), TEXT)

    def _draw_edge(self, edge: QuizEdge, start: Point, end: Point) -> None:
        is_bold = self.is_key and edge.is_taken
        self.page.stroke([start, end], INK if is_bold else RULE, 2.5 if is_bold else 1)
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        self.page.box(Rect(x - 9, y - 8, 18, 16), 6, PAPER)
        self.page.centred(str(edge.weight), (x, y), TEXT, style="bold" if is_bold else "")
