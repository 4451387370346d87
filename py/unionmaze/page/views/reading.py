"""How the file on show was read."""

from unionmaze.page.protocol import ReadingView, Underlay
from unionmaze.page.state import State

USUAL_CORNERS = [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)]
FAINT, STRONG = 0.3, 0.85  # Fine tiles have no walls of their own to show.


def reading_of(state: State) -> ReadingView | None:
    if not (reading := state.reading_in_view):
        return None
    original, corners, underlay = reading.original, reading.overrule.corners or USUAL_CORNERS, None
    if original and not reading.refusal:
        frame = original.frame_in_shares
        corners = list(frame.corners)
        underlay = Underlay(
            matrix=list(frame.matrix),
            size=state.board.grid.shape.size,
            hasLightWalls=original.has_light_walls,
            opacity=STRONG if original.is_fine else FAINT,
        )
    return ReadingView(
        number=reading.number,
        name=reading.name,
        doubt="" if reading.refusal else reading.doubt,
        isPicture=not isinstance(reading.source, bytes),
        isRefused=bool(reading.refusal),
        canMend=not reading.refusal and not state.shows_fine_tiles,
        corners=corners,
        underlay=underlay,
    )
