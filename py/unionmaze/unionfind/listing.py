"""The source of a variant's `union` and `find`, and the line that a step runs."""

import inspect
import re
from functools import cache
from textwrap import dedent

from unionmaze.unionfind.recording import Part, Recording
from unionmaze.unionfind.variants import Variant

# Every union begins alike: its heading, its two finds, and the test of their roots.
FINDS_LINE, TEST_LINE = 1, 2
READS = re.compile(r"self\.(parent|id)\[")
MOVES_A_POINTER = re.compile(r"self\.(parent|id)\[\w+\] = ")


class Listing:
    """The lines of `union` and then those of `find`, as textbook.py has them."""

    def __init__(self, variant: Variant) -> None:
        union, find = (
            dedent(inspect.getsource(function)).splitlines()
            for function in (variant.kind.union, variant.kind.find)
        )
        self.lines = union + find
        reads = [at for at, line in enumerate(find, len(union)) if READS.search(line)]
        moves = [at for at, line in enumerate(self.lines) if MOVES_A_POINTER.search(line)]
        # A find's first read tests for a root. Its second, if it has one, makes a hop.
        self._root_test, self._hop = reads[0], reads[:2][-1]
        self._link, self._compression = moves[0], moves[-1]

    def running(self, recording: Recording) -> int | None:
        """The index of the line that does the work of the recording's present step."""
        operation, part = recording.moment
        match part:
            case Part.PICK:
                return FINDS_LINE
            case Part.FIND_A | Part.FIND_B:
                element = recording.operations[operation][part == Part.FIND_B]
                return self._root_test if recording.forest.parent[element] == element else self._hop
            case Part.COMPRESS_A | Part.COMPRESS_B:
                return self._compression
            case Part.LINK:
                return self._link if recording.writes(recording.moment) else TEST_LINE
        return None


listing_of = cache(Listing)
