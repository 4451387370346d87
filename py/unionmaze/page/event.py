"""What a row in a table of events says."""

from collections.abc import Callable, Mapping
from enum import Flag, auto
from typing import NamedTuple


class Work(Flag):
    """Kinds of job. A job can be dropped at any pause, so it must leave the state sound there."""

    LINK = auto()
    FILE = auto()
    FORM = auto()
    GENERATE = auto()
    SOLVE = auto()
    SEEK = auto()
    PENDING = auto()  # What the open view is waiting for. It asks again if it still needs that.
    EXPORT = auto()
    TYPING = auto()
    PREVIEW = auto()
    RUN = auto()
    EXPERIMENT = auto()
    OTHER = auto()

    ON_THE_TIMELINE = SEEK | PENDING
    ON_THE_OLD_MAZE = SOLVE | ON_THE_TIMELINE


class Event(NamedTuple):
    """Something that the page can send.

    Its handler takes the workspace whose table has the row (or the shell), and the event's
    details; that signature is the event's type in static/types.d.ts. It does at once what must not
    be lost, and may return a job for the rest. It is named, not imported, because its module may
    be in a pack that is not fetched yet.
    """

    handler: str  # As "module:function", in the folder of the table.
    work: Work = Work.OTHER
    drops: Work = Work(0)  # Waiting jobs whose results this would only replace.
    is_incidental: bool = False  # The user meant nothing by it, so a problem stays on show.
    pack: str | Callable[[Mapping[str, object]], str] = ""  # Or how to tell it from the details.
