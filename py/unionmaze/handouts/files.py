"""Finished pages as SVG, PDF or PNG."""

import io

from unionmaze.drawing.figure import Figure
from unionmaze.drawing.png import png_of
from unionmaze.drawing.svg import svg_of
from unionmaze.errors import MazeError
from unionmaze.jobs import Job, part_of

PIXELS_A_POINT = 2
SMOOTHING = 2  # A PNG is drawn this many times too large, and shrunk.


def svg_file(page: Figure) -> Job[bytes]:
    return (yield from svg_of(page, unit=1)).encode()


def pdf_of(pages: list[Figure]) -> Job[bytes]:
    from unionmaze.drawing.pdf import Document  # The page fetches this only when needed.

    document = Document()
    for done, page in enumerate(pages):
        yield from part_of(document.add_page(page), done, len(pages))
    return (yield from document.finished())


def png_file(page: Figure) -> Job[bytes]:
    """Outside the page, where there is no browser to set the text."""
    try:
        from PIL import Image, ImageDraw, ImageFont
    except ImportError:
        raise MazeError("A PNG with text needs Pillow. Install it: pip install pillow") from None

    scale = PIXELS_A_POINT * SMOOTHING
    image = Image.open(io.BytesIO((yield from png_of(page, scale)))).convert("RGB")
    draw = ImageDraw.Draw(image)
    for text, (x, y), size, colour, _, is_centred in page.labels:
        plain = text.replace("→", "->").replace("−", "-")
        font, anchor = ImageFont.load_default(size * scale), "mm" if is_centred else "lm"
        draw.text((x * scale, y * scale), plain, colour, font, anchor)
    image.reduce(SMOOTHING).save(output := io.BytesIO(), "PNG")
    return output.getvalue()
