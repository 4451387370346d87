"""Reads a square maze off the canvas's pixels, knowing nothing of how it was laid out."""

import base64
import io

from PIL import Image, ImageChops, ImageColor

PAPER, WALL, START, END, SOLUTION = map(
    ImageColor.getrgb, ("#ffffff", "#1f2733", "#00795c", "#c2410c", "#1d4ed8")
)


def image_of(data_url):
    return Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2]))).convert("RGB")


def where(image, colour):
    """A 1-bit image of the pixels in just this colour."""
    difference = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    red, green, blue = difference.split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return worst.point(lambda value: 255 * (value < 4), "1")


def count(image, colour):
    return where(image, colour).histogram()[255]


class DrawnMaze:
    def __init__(self, image, rows, columns):
        self.image, self.rows, self.columns = image, rows, columns
        self.box = left, top, right, bottom = where(image, WALL).getbbox()
        # The box is a whole number of cells and one wall's width.
        self.wall = next(
            wall
            for wall in range(1, 40)
            if (right - left - wall) % columns == 0 and (bottom - top - wall) % rows == 0
            if image.getpixel((left + (right - left) * 2 // (2 * columns + 1) // 2, top + wall))
            != WALL
        )
        self.cell = (right - left - self.wall) / columns

    def pixel(self, row, column):
        """The pixel at a position; halves are on walls."""
        left, top, *_ = self.box
        return tuple(
            int(origin + self.wall / 2 + (index + 0.5) * self.cell)
            for origin, index in ((left, column), (top, row))
        )

    def colour(self, row, column):
        return self.image.getpixel(self.pixel(row, column))

    def passages(self):
        return [
            ((row, column), (row + down, column + across))
            for row in range(self.rows)
            for column in range(self.columns)
            for down, across in ((0, 1), (1, 0))
            if row + down < self.rows and column + across < self.columns
            if self.colour(row + down / 2, column + across / 2) != WALL
        ]

    def position_of(self, colour):
        left, top, right, bottom = where(self.image, colour).getbbox()
        x, y = self.pixel(0, 0)
        return round(((top + bottom - 1) / 2 - y) / self.cell), round(
            ((left + right - 1) / 2 - x) / self.cell
        )
