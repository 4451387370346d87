"""Every event that the page can send, and the function that handles it.

A handler takes the state and the event's details. It does at once what must not be lost, and may
return a job for the rest.
"""

from collections.abc import Callable

from unionmaze.app.actions import (
    files,
    links,
    making,
    masking,
    panels,
    pointer,
    solving,
    stats,
    transport,
)
from unionmaze.app.state import State
from unionmaze.app.tools import distance_map, paint, play
from unionmaze.errors import MazeError
from unionmaze.jobs import Job


def refuse(state: State, text: str) -> None:
    """The browser could not read what it was given."""
    raise MazeError(text)


HANDLERS: dict[str, Callable[..., Job[None] | None]] = {
    "link": links.open_link,
    "share": files.share,
    "open": files.open_file,
    "pixels": files.open_pixels,
    "export": files.export,
    "set": making.set_fields,
    "generate": making.generate,
    "restart": making.restart,
    "solve": solving.solve,
    "solver": solving.choose_solver,
    "unsolve": solving.hide_solution,
    "watch": solving.watch_solver,
    "panel": panels.open_panel,
    "variant": panels.choose_variant,
    "node": panels.point_at_node,
    "tick": transport.tick,
    "speed": transport.set_speed,
    "animate": transport.set_animate,
    "toggle": transport.toggle_playing,
    "step": transport.step_by,
    "seek": transport.seek,
    "skip": transport.skip_to_end,
    "press": pointer.press,
    "point": pointer.point,
    "release": pointer.release,
    "leave": pointer.leave,
    "key": pointer.key,
    "zoom": pointer.zoom,
    "fit": pointer.fit,
    "mask": masking.choose_mask,
    "silhouette": masking.use_silhouette,
    "paint": paint.paint,
    "undo": masking.undo,
    "play": play.play,
    "hint": play.hint,
    "run-on": play.set_run_on,
    "distances": distance_map.map_distances,
    "spread": stats.spread_ends,
    "done": State.put_tool_down,
    "resize": pointer.resize,
    "cancel": making.reset_form,
    "refuse": refuse,
    "dismiss": lambda state: None,
}

# The waiting jobs that an event throws away, because it would only replace their results. That is
# safe for a job that changes the state only at its end. A "chore" is work for the side panel, which
# asks for it again if it is still needed.
_SOLVING = {"solve", "solver", "watch"}
_ABOUT_THE_OLD_MAZE = {*_SOLVING, "toggle", "step", "seek", "skip", "chore"}
_EVERYTHING = {*HANDLERS, "chore"}
SUPERSEDES = {
    "set": {*_ABOUT_THE_OLD_MAZE, "set"},
    "generate": {*_ABOUT_THE_OLD_MAZE, "set", "generate"},
    "restart": {*_ABOUT_THE_OLD_MAZE, "generate"},
    "open": {*_ABOUT_THE_OLD_MAZE, "open"},
    "link": _EVERYTHING - {"export", "share"},
    "cancel": _EVERYTHING,
    "solve": _SOLVING,
    "watch": _SOLVING,
    "unsolve": _SOLVING,
    "panel": {"chore"},
    "variant": {"chore"},
    "point": {"point"},
}

# These happen without the user's meaning anything, so they leave a problem on show.
INCIDENTAL = {"tick", "point", "node", "leave", "resize", "animate", "speed"}
