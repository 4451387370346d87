"""Drives the App as the page does, and keeps the sum of its replies."""

import json

from unionmaze.app.app import App
from unionmaze.drawing.inks import Ink


class Page:
    def __init__(self, link="", animate=False):
        # With no time for a slice, each event moves a job on by exactly one pause.
        self.app = App(slice_seconds=0)
        self.view, self.buffers, self.effects = {}, {}, []
        self.do("animate", on=animate)
        self.do("link", link=link)

    def send(self, event, **details):
        view, buffers = self.app.handle(event, **details)
        view = json.loads(json.dumps(view, allow_nan=False))
        for number, effect in enumerate(view.pop("effects", [])):
            self.effects.append(effect | {"content": buffers.pop(f"content{number}")})
        self.view |= view
        self.buffers |= buffers

    def do(self, event, **details):
        self.send(event, **details)
        for _ in range(1_000_000):
            if self.view["phase"] != "busy":
                return
            self.send("tick", seconds=0)
        raise AssertionError("The app is stuck")

    def set(self, **texts):
        self.do("set", texts={name: str(text) for name, text in texts.items()})

    def point_of(self, position):
        """The canvas point over a cell's centre, from what the painter was told."""
        viewport = self.view["viewport"]
        x, y = self.app.state.board.grid.shape.centre(*position)
        unit = 1000 / viewport["pixels"][0]
        return {
            "x": (viewport["x"] + x * viewport["scale"]) * unit,
            "y": (viewport["y"] + y * viewport["scale"]) * unit,
        }

    def click(self, position):
        self.do("press", **self.point_of(position))
        self.do("release")

    def drag(self, *positions):
        self.do("press", **self.point_of(positions[0]))
        for position in positions[1:]:
            self.do("point", **self.point_of(position))
        self.do("release")

    def key(self, *names, shift=False):
        for name in names:
            self.do("key", name=name, shift=shift)

    @property
    def fields(self):
        return dict(part.split("=") for part in self.view["link"].split("&"))

    @property
    def status(self):
        return "{message} {prompt}".format(**self.view["status"])

    @property
    def problem(self):
        return self.view["problem"] and self.view["problem"]["text"]

    @property
    def step(self):
        return self.view["transport"]["step"]

    @property
    def length(self):
        return self.view["transport"]["length"]

    @property
    def layers(self):
        return [self.buffers[name] for name in ("floors", "trails", "dots", "walls")]

    def passages(self):
        """The open inner walls in the picture."""
        first, across, wall_at = (self.buffers[name] for name in ("firstSide", "across", "wallAt"))
        cells = list(self.app.state.board.grid.positions())
        return sorted(
            (cells[cell], cells[across[side]])
            for cell in range(len(cells))
            for side in range(first[cell], first[cell + 1])
            if across[side] > cell and self.buffers["walls"][wall_at[side]] == Ink.NONE
        )

    def count(self, layer, ink):
        return self.buffers[layer].count(ink)
