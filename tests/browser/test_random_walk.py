import random

from tests.golden import maze_of
from tests.reading.test_reading import read

KEYS = [
    "ArrowUp",
    "ArrowRight",
    "ArrowDown",
    "Enter",
    "Escape",
    ".",
    ",",
    "Home",
    "k",
    "+",
    "0",
    "h",
    "Control+z",
]

# Works one of the controls that can be reached, as a person would, but much faster.
MEDDLE = """([which, how]) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const controls = [...scope.querySelectorAll("button, input, select, summary, a[href^='#']")]
        .filter((each) => each.checkVisibility() && !each.matches(":disabled"))
        // These open the system's own windows, or take long.
        .filter((each) => !each.matches("#open, #pick-picture, #print"))
        .filter((each) => !each.matches("[data-export=book], [data-export=png]"));
    const control = controls[Math.floor(which * controls.length)];
    const pick = (options) => options[Math.floor(how * options.length)];
    if (control.matches("select")) {
        control.value = pick([...control.options].filter((option) => !option.disabled)).value;
    } else if (control.matches("[type=range]")) {
        control.value = how * control.max;
    } else if (control.matches("input:not([type])")) {
        control.value = pick(["1", "3", "7", "12", "25", "", "x"]);
    } else {
        return control.click();
    }
    for (const name of ["input", "change"]) control.dispatchEvent(new Event(name));
}"""


def test_hundreds_of_random_actions(newcomer, site):
    visitor, chance = newcomer(reduced_motion="no-preference"), random.Random(6)
    page = visitor.page
    page.goto(site.url)
    visitor.wait().more().type("Seed", 1)
    for number in range(300):
        dice = chance.random()
        if dice < 0.6:
            page.evaluate(MEDDLE, [chance.random(), chance.random()])
        elif dice < 0.75:
            page.evaluate("(window.maze.checkVisibility() ? window.maze : window.toggle).focus()")
            page.keyboard.press(chance.choice(KEYS))
        elif not page.locator("dialog[open]").count():
            page.mouse.move(chance.uniform(330, 780), chance.uniform(130, 480))
            chance.choice([page.mouse.down, page.mouse.up])()

        if number % 50 == 49:
            page.mouse.up()
            for _ in range(4):
                page.keyboard.press("Escape")
            visitor.button("Maze").click()
            for key in ("Escape", "End", "0"):
                page.locator("#maze").press(key)
            # Exports may still be under way, and each closes the dialog when it is saved.
            visitor.look_away().press("Export").field("Picture").check()
            page.keyboard.press("Escape")
            exported = visitor.export("JSON").read_bytes()
            assert read(exported).passages() == maze_of(visitor.link).passages()
            if visitor.button("Hide solution").is_visible():
                visitor.press("Hide solution")
            image = visitor.look_away().image()
            assert visitor.open(visitor.link).image() == image
    assert visitor.errors == []
