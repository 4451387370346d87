"""Small helpers for messages."""


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "wall"), counted(2500, "wall")
    ('1 wall', '2,500 walls')
    """
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
