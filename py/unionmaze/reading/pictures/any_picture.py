"""Reads a picture in each way that it might be meant, and keeps the reading that fits best."""

from unionmaze.common.errors import MazeError, SettingError
from unionmaze.common.jobs import Job, part_of
from unionmaze.reading.pictures.decoding import decode
from unionmaze.reading.pictures.fine import PlacedSketch, read_finely
from unionmaze.reading.pictures.guesses import GUESS_COUNT, WallGuess, guesses_of
from unionmaze.reading.pictures.ink import darker, otsu_threshold, sample_of, without_marks
from unionmaze.reading.pictures.judging import RULED_OUT, Candidate
from unionmaze.reading.pictures.kinds import Format, check_whole
from unionmaze.reading.pictures.pixels import Pixels, pixels_of
from unionmaze.reading.pictures.quad import Quad, is_convex
from unionmaze.reading.pictures.square import fit_squares, outlines_of
from unionmaze.reading.pictures.tiles import Tiled
from unionmaze.reading.pictures.tracing import Original
from unionmaze.reading.sketch import Caveat, Opened, Overrule

SHARP = 0.85  # See `otsu_threshold`.
DOUBTFUL_TILES = "It may not be meant as tiles, or its walls may be the light ones."
NO_MAZE = "The picture is no maze: no walls and corridors were found in it."


def read_picture_file(data: bytes, kind: Format, limit: int, overrule: Overrule) -> Job[Opened]:
    check_whole(kind, data)
    pixels = yield from pixels_of(*decode(data, kind))
    opened, _ = yield from read_picture(pixels, limit, overrule)
    return opened


def read_picture(
    pixels: Pixels, limit: int, overrule: Overrule, has_light_walls: bool | None = None
) -> Job[tuple[Opened, Original]]:
    if overrule.wall_chars:
        raise SettingError("A picture has no characters to name as walls.")
    sketch, corners = yield from _Reader(pixels, limit, overrule, has_light_walls).read()
    is_light, is_fine = Caveat.LIGHT_WALLS in sketch.notes, Caveat.FINE_TILES in sketch.doubts
    return (yield from sketch.opened()), Original(pixels, Quad(corners), is_light, is_fine)


class _Reader:
    """Reads one picture: as whole tiles, as a grid of squares, or else as fine tiles."""

    def __init__(
        self, pixels: Pixels, limit: int, overrule: Overrule, is_light: bool | None
    ) -> None:
        self._pixels, self._limit, self._size = pixels, limit, overrule.size
        self._corners = [(x * pixels.width, y * pixels.height) for x, y in overrule.corners or ()]
        if self._corners and not is_convex(self._corners):
            raise SettingError("The four corners must go round the maze, and not cross over.")
        self._dark = darker(pixels.grey, pixels.width)
        if 1 not in self._dark.flags:
            raise MazeError("The picture is no maze: it is all of one colour.")
        self._is_light = is_light
        self._is_plain = pixels.is_plain
        self._guesses: list[WallGuess] = []

    def read(self) -> Job[PlacedSketch]:
        tilings = self._tilings()
        if tilings and self._is_plain and tilings[0][0].is_small_map and not tilings[0][1]:
            return (yield from self._of_small_map(tilings[0][0]))
        for tiled, is_light in tilings:
            if tiled.is_lattice and (tiled.gap_count == 2 or (tiled.has_border and self._is_plain)):
                return self._of_tiles(tiled, is_light)
        tiles = tilings[0] if tilings and (yield from tilings[0][0].may_be_a_maze()) else None
        is_narrow = bool(tiles and tiles[0].is_narrow)
        has_lattice = any(tiled.is_lattice for tiled, _ in tilings)
        if tiles and is_narrow and self._is_plain and not has_lattice:
            return self._of_tiles(*tiles)

        best = yield from self._as_squares()
        is_insisted_on = self._size or (self._corners and best and best.penalty < RULED_OUT)
        if best and (is_insisted_on or (best.is_clear if is_narrow else best.is_plausible)):
            return best.sketch, list(best.lattice.frame.corners)
        if tiles:
            return self._of_tiles(*tiles)
        if fine := (yield from part_of(self._as_fine_tiles(), GUESS_COUNT, GUESS_COUNT + 1)):
            return fine
        if tilings and self._is_plain and tilings[0][0].is_walled_map:
            return self._of_tiles(*tilings[0])
        raise MazeError(NO_MAZE)

    def _of_small_map(self, tiled: Tiled) -> Job[PlacedSketch]:
        """Read a small tile map as tiles, unless a coarser grid fits it without a fault."""
        best = yield from self._as_squares()
        if best and not best.sketch.doubts and best.is_perfect and best.has_square_cells:
            return best.sketch, list(best.lattice.frame.corners)
        return self._of_tiles(tiled, is_light=False)

    def _tilings(self) -> list[tuple[Tiled, bool]]:
        """The picture as tiles, with dark walls and with light, if it is sharp enough for that."""
        if self._corners or otsu_threshold(sample_of(self._pixels.grey))[1] < SHARP:
            return []
        tried = [False, True] if self._is_light is None else [self._is_light]
        inks = [(~self._dark if is_light else self._dark, is_light) for is_light in tried]
        if not self._is_plain:  # A solution may be drawn in it, as dark as its walls.
            inks += [(without_marks(ink, self._pixels), is_light) for ink, is_light in inks]
        tilings = ((Tiled(ink), is_light) for ink, is_light in inks if 1 in ink.flags)
        return [each for each in tilings if self._size in (None, each[0].cells)]

    def _of_tiles(self, tiled: Tiled, is_light: bool) -> PlacedSketch:
        sketch = tiled.sketch(self._pixels, self._limit)
        if is_light:
            sketch.notes.insert(0, Caveat.LIGHT_WALLS)
        is_sound = tiled.has_border if tiled.is_lattice else tiled.is_narrow and self._is_plain
        if not is_sound:
            sketch.doubts.append(DOUBTFUL_TILES)
        return sketch, tiled.corners

    def _as_squares(self) -> Job[Candidate | None]:
        best = None
        for number, making in enumerate(guesses_of(self._pixels, self._dark, self._is_light)):
            candidate = yield from part_of(self._fit(making), number, GUESS_COUNT + 1)
            best = _better(best, candidate)
            if best and best.is_seen_well and (best.is_perfect or number > 0):
                break
        return best

    def _fit(self, making: Job[WallGuess]) -> Job[Candidate | None]:
        guess, best, tried = (yield from making), None, []
        yield from guess.find_groups(self._corners)
        if not guess.is_retouched:
            self._guesses.append(guess)
        for group in guess.groups:
            maze = guess.only(group)
            for corners in [*outlines_of(maze), *filter(None, [self._corners])]:
                if corners in tried:
                    continue
                tried.append(corners)
                candidate = yield from fit_squares(
                    self._pixels, guess.ink, corners, self._size, self._limit
                )
                best = _better(best, candidate)
                if best and best is candidate:
                    if guess.is_light:
                        best.sketch.notes.insert(0, Caveat.LIGHT_WALLS)
                    if best.is_plausible and guess.has_another_like(group):
                        best.sketch.doubts.append("The picture may hold more than one maze.")
                if best and best.is_seen_well:
                    return best
        return best

    def _as_fine_tiles(self) -> Job[PlacedSketch | None]:
        # Evenly lit first: a shadow would pass for a wall, and nothing here could tell.
        for guess in sorted(self._guesses, key=lambda guess: not guess.is_relit):
            for group in sorted(guess.groups[:3], key=len, reverse=True):
                if fine := (yield from read_finely(without_marks(guess.only(group), self._pixels))):
                    sketch, _ = fine
                    if guess.is_light:
                        sketch.notes.append(Caveat.LIGHT_WALLS)
                    sketch.doubts.append(Caveat.FINE_TILES)
                    return fine
        return None


def _better(best: Candidate | None, other: Candidate | None) -> Candidate | None:
    return other if other and (not best or other.penalty < best.penalty) else best
