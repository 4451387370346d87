"""Bytes whose every change is kept, so that going back is as cheap as going on."""

from array import array


class Tape:
    """An array of bytes that can be wound back or on to the end of any step.

    >>> tape = Tape(bytes(2))
    >>> tape.write(0, 5); tape.end_step()
    >>> tape.write(1, 6); tape.end_step()
    >>> tape.seek(1); list(tape.values)
    [5, 0]
    """

    def __init__(self, values: bytes) -> None:
        self.values = bytearray(values)
        self.step = 0
        # For each write: its slot, and the value that the slot does not hold now. Swapping the
        # two undoes the write, or does it again.
        self._slots, self._others = array("I"), bytearray()
        self._writes_before = array("I", [0])

    @property
    def length(self) -> int:
        return len(self._writes_before) - 1

    def write(self, slot: int, value: int) -> None:
        """Change a byte, as part of the next step. The tape must be at its end."""
        self._slots.append(slot)
        self._others.append(self.values[slot])
        self.values[slot] = value

    def end_step(self) -> None:
        self._writes_before.append(len(self._slots))
        self.step += 1

    def seek(self, step: int) -> None:
        values, slots, others = self.values, self._slots, self._others
        done, wanted = self._writes_before[self.step], self._writes_before[step]
        for write in range(done, wanted) if done < wanted else reversed(range(wanted, done)):
            values[slots[write]], others[write] = others[write], values[slots[write]]
        self.step = step
