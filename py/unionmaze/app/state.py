"""Everything that the page remembers between two events."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from unionmaze.app.form import Form
from unionmaze.app.run import Run
from unionmaze.board import Board, Solution
from unionmaze.drawing.canvas import Buffers, geometry_of
from unionmaze.drawing.scene import Scene
from unionmaze.drawing.surface import drawing_on
from unionmaze.drawing.viewport import Viewport
from unionmaze.errors import MazeError
from unionmaze.grids import Grid, Position
from unionmaze.grids.stencils import Stencil
from unionmaze.jobs import Job, finish
from unionmaze.link import write_link
from unionmaze.maze import Maze
from unionmaze.replay.forest import Variant
from unionmaze.settings import Settings

if TYPE_CHECKING:
    from unionmaze.app.actions.pointer import Gesture
    from unionmaze.app.tools.tool import Tool


class State:
    scene: Scene  # The maze as `draw_walls` last drew it.

    def __init__(self, board: Board, usual_tool: Callable[[], "Tool"]) -> None:
        self.board = board
        self.geometry = finish(geometry_of(board.grid))
        self.viewport = Viewport(board.grid.shape)
        self.form = Form(board.settings)
        self.message = ""
        self.problem: MazeError | None = None
        # Things for the page to do once, such as copying the link.
        self.effects: list[dict[str, Any]] = []

        self.making = Run(board.step_count + 1)
        self.solving: Run | None = None
        self.solution: Solution | None = None
        self.solver = "bfs"
        self.animate = True
        self.speed = 50.0

        self._usual_tool = usual_tool
        self.tool = usual_tool()
        self.run_on = False  # In play, whether a move runs on to the next junction.
        self.gesture: Gesture | None = None
        self.cursor: Position | None = None  # The place under the pointer or the keyboard's cursor.
        self.is_cursor_on_node = False

        # What the mask was made from, to make it again on another grid; and masks to undo to.
        self.stencil: Stencil | None = None
        self.earlier_masks: list[tuple[Settings, Stencil | None]] = []

        self.panel = ""
        self.variant = Variant()

        self.draw(board)

    @property
    def run(self) -> Run:
        """The run that the timeline's controls apply to."""
        return self.solving or self.making

    @property
    def watched_variant(self) -> Variant | None:
        return self.variant if self.panel in ("inside", "cost") else None

    def geometry_for(self, grid: Grid) -> Job[Buffers]:
        return self.geometry if grid is self.board.grid else (yield from geometry_of(grid))

    def draw(self, board: Board) -> None:
        """Put the board on the canvas and in the address bar."""
        self.board = board
        self.comparison: list[dict[str, str]] | None = None
        self.figures: list[tuple[str, str]] | None = None
        if not self.tool.outlasts_maze:
            self.put_tool_down()
        self.link = write_link(board.settings)
        with drawing_on(self._take_scene):
            Maze._around(board).draw_walls()

    def replace_walls(self, board: Board, run: Run | None = None) -> None:
        """Draw a board whose walls came about in another way than the present ones."""
        self.making = run or Run(board.step_count + 1)
        self.draw(board)

    def take_up(self, tool: "Tool") -> None:
        """Change tools, on the finished and unsolved maze."""
        self.making.seek(self.making.length)
        self.show_solution(None)
        self.tool, self.gesture, self.message = tool, None, ""

    def put_tool_down(self) -> None:
        if not self.tool.outlasts_maze:
            self.message = ""
        self.tool, self.gesture = self._usual_tool(), None

    def _take_scene(self, scene: Scene) -> None:
        self.scene = scene

    def show_solution(self, solution: Solution | None, run: Run | None = None) -> None:
        self.solution, self.solving = solution, run
        self.solved_scene = self.scene.with_way(solution.way) if solution else self.scene
