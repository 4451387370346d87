"""Small helpers for messages."""


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "wall"), counted(2500, "wall")
    ('1 wall', '2,500 walls')
    """
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def place_in_words(position: tuple[int, int]) -> str:
    return f"row {position[0]}, column {position[1]}"


def sentences(*parts: str) -> str:
    """
    >>> sentences("Saved.", "", "Done.")
    'Saved. Done.'
    """
    return " ".join(filter(None, parts))
