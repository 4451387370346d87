"""What is typed in the form. It may be wrong, and then the maze on screen is not what it says."""

from unionmaze.errors import SettingError
from unionmaze.generators.policies import unused_numbers
from unionmaze.link import read_fields
from unionmaze.settings import PAGE_CELL_LIMIT, Settings

FIELDS = ("rows", "columns", "shape", "algorithm", "policy", "beyond", "loops")


class Form:
    def __init__(self, settings: Settings) -> None:
        self.texts = {name: str(getattr(settings, name)) for name in FIELDS}
        # Empty until someone types one, which tells Generate to keep it.
        self.texts["seed"] = ""
        self.problem: SettingError | None = None

    def settings(self, seed: int) -> Settings:
        """The settings as typed, with this seed if none is."""
        texts = dict(self.texts)
        texts["seed"] = texts["seed"].strip() or str(seed)
        for name in unused_numbers(texts["policy"]):
            del texts[name]
        return read_fields(texts, PAGE_CELL_LIMIT)
