"""Parts of the program that the page fetches only when they are first needed."""

from importlib.util import find_spec

# A module from each pack. tools/site/precompile.py works out what else belongs with it.
PACKS = {"files": "unionmaze.formats", "pdf": "pydyf"}


class NotFetchedError(Exception):
    """The page is to fetch the pack, and send the same event again."""


def require(*packs: str) -> None:
    """Call this before changing anything."""
    for pack in packs:
        if not find_spec(PACKS[pack]):
            raise NotFetchedError(pack)
