"""What bad input raises, and the checks that many modules share."""

import operator
from collections.abc import Collection
from contextlib import suppress
from typing import Any, TypeVar

Name = TypeVar("Name", bound=str)


class MazeError(ValueError):
    """Bad input. The message names the cause, and nothing has been changed."""


class SettingError(MazeError):
    """A bad value for one named setting, so that the page can explain it beside its field."""

    def __init__(self, message: str, setting: str = "", rule: str = "") -> None:
        super().__init__(message)
        self.setting = setting
        self.rule = rule  # What the value must be, if the message says only that.

    def labelled(self, label: str) -> str:
        """The message, with the setting called what the user sees it called."""
        return f"{label} {self.rule}" if self.rule else str(self)


def _broken_rule(setting: str, rule: str) -> SettingError:
    return SettingError(f"{setting.capitalize()} {rule}", setting, rule)


def quoted(value: object) -> str:
    """The value as it can stand in a message: short, and on one line."""
    if isinstance(value, str) and not value:
        return "empty"
    if isinstance(value, int) and abs(value) > 10**30:
        return "a number that long"
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def whole_number(setting: str, value: Any, low: int, high: int, why: str = "") -> int:
    """The value as an int, if it is a whole number from `low` to `high`."""
    with suppress(TypeError):
        if low <= operator.index(value) <= high and not isinstance(value, bool):
            return operator.index(value)
    allowed = f"a whole number from {low:,} to {high:,}" + (f" ({why})" if why else "")
    raise _broken_rule(setting, f"must be {allowed}, not {quoted(value)}.")


def one_of(setting: str, value: object, names: Collection[Name]) -> Name:
    """The value, if it is one of the names."""
    for name in names:
        if isinstance(value, str) and value == name:
            return name
    raise _broken_rule(setting, f"must be one of {', '.join(names)}; not {quoted(value)}.")
