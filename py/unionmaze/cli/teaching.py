"""The commands that teach union-find: `sets` and `quiz`."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from unionmaze.chance import fresh_seed
from unionmaze.cli.console import DONE, run, tell
from unionmaze.errors import MazeError
from unionmaze.formats.reading import plain_text, read_path, read_stream
from unionmaze.formats.writing import save
from unionmaze.handouts import files, slides
from unionmaze.handouts.quiz import quiz_pages
from unionmaze.link import read_number
from unionmaze.replay.typed import record_operations
from unionmaze.unionfind.operations import read_script
from unionmaze.unionfind.variants import read_variant
from unionmaze.wording import counted


def sets(flags: Namespace) -> int:
    kind = _kind(flags.output, ".svg", ".png", ".pdf") if flags.output else ""
    data = read_stream(sys.stdin.buffer) if flags.file == "-" else read_path(flags.file)
    script = run("Reading", read_script(plain_text(data)))
    if script.bad_lines:
        raise MazeError(str(script.bad_lines[0]))
    if script.count_line is None:
        if not script.operations:
            raise MazeError("The file has no operations.")
        tell(f"No first line gives n, so the elements are 0 to {script.n - 1}.")

    variants = [read_variant(vars(flags))]
    timeline = run("Uniting", record_operations(script.n, script.operations, variants))
    first, _, last = (flags.step or str(timeline.length)).partition("-")
    try:
        steps = slides.checked_range(
            read_number(first), read_number(last or first), timeline.length
        )
    except MazeError:
        raise MazeError(
            f"--step takes a step from 0 to {timeline.length:,}, or a range of at most "
            f"{slides.MOST_SLIDES} such as 0-{min(9, timeline.length)}."
        ) from None
    if len(steps) > 1 and kind != ".pdf":
        raise MazeError("A range of steps makes slides, so it needs -o FILE.pdf.")

    pages = run("Drawing", slides.of_operations(timeline, steps))
    if kind:
        write = files.svg_file if kind == ".svg" else files.png_file
        save(
            flags.output, run("Writing", files.pdf_of(pages) if kind == ".pdf" else write(pages[0]))
        )
    recording = timeline.recording
    array, count = recording.arrays[recording.parent_name], recording.forest.set_count
    if flags.json:
        print(json.dumps({"array": array, "sets": count}))
    elif not kind:
        print(*array)
        tell(f"{counted(count, 'set')}.")
    return DONE


def quiz(flags: Namespace) -> int:
    _kind(flags.output, ".pdf")
    seed = fresh_seed() if flags.seed is None else flags.seed
    pages = run("Asking", quiz_pages(read_variant(vars(flags)), flags.count, seed, flags.paper))
    save(flags.output, run("Writing", files.pdf_of(pages)))
    if flags.seed is None:
        tell(f"To make the same again, add --seed {seed}.")
    return DONE


def _kind(path: str, *endings: str) -> str:
    if (ending := Path(path).suffix.lower()) not in endings:
        raise MazeError(f"The file’s name must end in {' or '.join(endings)}.")
    return ending
