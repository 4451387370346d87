"""The command `sets`, which does a file of unions and finds."""

import json
from argparse import Namespace

from unionmaze.cli.console import DONE, read, run, show, tell
from unionmaze.common.errors import MazeError
from unionmaze.common.wording import counted
from unionmaze.core.link import read_number
from unionmaze.exporting.saving import kind_of, save
from unionmaze.printing.handouts import files, slides
from unionmaze.reading.any_file import plain_text
from unionmaze.replay.typed import record_operations
from unionmaze.unionfind.operations import read_script
from unionmaze.unionfind.variants import read_variant


def sets(flags: Namespace) -> int:
    kind = kind_of(flags.output, ("svg", "png", "pdf")) if flags.output else ""
    script = run("Reading", read_script(plain_text(read(flags.file))))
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
    if len(steps) > 1 and kind != "pdf":
        raise MazeError("A range of steps makes slides, so it needs -o FILE.pdf.")

    pages = run("Drawing", slides.of_operations(timeline, steps))
    if kind:
        file = files.pdf_file(pages) if kind == "pdf" else files.file_of(pages[0], kind)
        save(flags.output, run("Writing", file))
    recording = timeline.recording
    array, count = recording.arrays[recording.parent_name], recording.forest.set_count
    if flags.json:
        show(json.dumps({"array": array, "sets": count}) + "\n")
    elif not kind:
        show(" ".join(map(str, array)) + "\n")
        tell(f"{counted(count, 'set')}.")
    return DONE
