"""What is typed in the form. It may be wrong, and then the maze on screen is not what it says."""

from unionmaze.common.errors import SettingError
from unionmaze.common.jobs import finish
from unionmaze.core.generators.policies import unused_numbers
from unionmaze.core.link import plain_fields, read_fields
from unionmaze.core.recipe import MOST_CELLS_IN_PAGE, Recipe
from unionmaze.page.typed_numbers import typed_number


class Form:
    """The texts of the settings, and which of them are yet to be acted on."""

    def __init__(self, recipe: Recipe) -> None:
        # The seed is empty until someone types one, which tells Generate to keep it.
        self.texts = plain_fields(recipe) | {"seed": ""}
        self.pending: dict[str, str] = {}  # Typed, and not yet true of the maze.
        self.problem: SettingError | None = None

    def type_in(self, texts: dict[str, str]) -> None:
        self.texts |= texts
        self.pending |= texts
        self.problem = None

    def recipe(self, seed: int) -> Recipe:
        """The recipe that is typed, with this seed if none is."""
        texts = {name: self._meaning(name) for name in self._used()}
        return finish(read_fields(texts | {"seed": texts["seed"] or str(seed)}, MOST_CELLS_IN_PAGE))

    def says(self, recipe: Recipe) -> bool:
        return not self._untrue_of(recipe)

    def accept(self, texts: dict[str, str]) -> None:
        """Note that these have been acted on. Any that were typed since are still pending."""
        self.pending = dict(self.pending.items() - texts.items())

    def follow(self, recipe: Recipe) -> None:
        """Take back whatever is not true of the maze, unless it is yet to be acted on."""
        if self.problem:
            self.pending, self.problem = {}, None
        fields = plain_fields(recipe) | {"seed": ""}
        if "policy" not in self.pending:  # First, because it says which numbers matter.
            self.texts["policy"] = fields["policy"]
        self.texts |= {name: fields[name] for name in self._untrue_of(recipe)} | self.pending

    def _untrue_of(self, recipe: Recipe) -> list[str]:
        fields = plain_fields(recipe)
        typed = (name for name in self._used() if name != "seed" or self._meaning(name))
        return [name for name in typed if self._meaning(name) != fields[name]]

    def _used(self) -> list[str]:
        return [name for name in self.texts if name not in unused_numbers(self.texts["policy"])]

    def _meaning(self, name: str) -> str:
        """A field's text as a link would have it."""
        text = self.texts[name].strip().removesuffix("%" if name in ("loops", "weave") else "")
        return str(typed_number(text))
