"""The events that only typed operations have. Their handlers take the sandbox's workspace."""

from unionmaze.page.event import Event

EVENTS = {"compare": Event("editing:compare")}
