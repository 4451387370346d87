"""Gives the maze the outline of a word. This needs the fonts."""

from unionmaze.common.errors import SettingError
from unionmaze.common.jobs import Job
from unionmaze.core.grids import stencils
from unionmaze.page.maze.masking import change_outline, lay, own_shape
from unionmaze.page.maze.shown import Outline
from unionmaze.page.maze.state import MazeState
from unionmaze.printing.lettering import lettering


def use_word(maze: MazeState, text: str) -> Job[None]:
    if not text.strip():
        raise SettingError("Type a word or a name first.", "word")
    layout, start, end = lettering(text)
    width, height = layout.shape.size
    stencil = stencils.from_mask(layout.shape, layout.mask or b"")._replace(aspect=width / height)
    if not maze.board.grid.shape.is_rectilinear:
        yield from lay(maze, Outline(stencil))
        return
    outline = Outline(stencil, grown=(own_shape(maze), layout.shape))
    yield from change_outline(maze, layout, outline, (start, end))
