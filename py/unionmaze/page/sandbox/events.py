"""The sandbox's events. Their handlers take its SandboxState."""

from unionmaze.page.event import Event, Work

EVENTS = {
    "operations": Event("editing:type_operations", Work.TYPING, drops=Work.TYPING),
    "elements": Event("editing:set_elements"),
    "example": Event("editing:choose_example"),
    "compare": Event("editing:compare"),
}
