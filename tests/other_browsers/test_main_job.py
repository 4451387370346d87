"""The main job in Firefox and WebKit, through Selenium. `./build.sh browsers` runs this."""

import base64
import os
import shutil

import pypdfium2
import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser.pixels import START, WAY, DrawnMaze, count, image_of
from tests.browser.server import ROOT, Server
from tests.golden import maze_of
from unionmaze.core.link import squeeze

# Drivers differ in where downloads go, so the file is caught as the page hands it over.
CATCH_DOWNLOADS = """
const create = URL.createObjectURL;
URL.createObjectURL = (blob) => {
    const reader = new FileReader();
    reader.onload = () => { document.body.dataset.saved = reader.result.split(",")[1]; };
    reader.readAsDataURL(blob);
    return create(blob);
};
HTMLAnchorElement.prototype.click = () => {};
"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH. See docs/development.md."
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    options.set_preference("ui.systemUsesDarkTheme", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    assert "DISPLAY" in os.environ, "WebKitGTK needs a display. Install xvfb."
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1280, 850)
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
        yield driver


@pytest.fixture(params=["site", "one file"])
def address(request):
    server = Server()
    yield server.url if request.param == "site" else (ROOT / "dist/unionmaze.html").as_uri()
    server.close()


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def body(self, name):
        return self.find("body").get_attribute(f"data-{name}")

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def wait(self):
        WebDriverWait(self.driver, 120).until(lambda _: self.body("state") in ("ready", "failed"))
        assert self.body("state") == "ready", self.find("#failure").text

    def press(self, selector):
        self.find(selector).click()
        self.wait()


def test_the_lab(driver, address):
    student = Visitor(driver)

    def run(code):
        driver.get(f"{address}#view=lab&exercise=script&code={squeeze(code.encode())}")
        WebDriverWait(driver, 120).until(lambda _: code.split()[-1] in editor_text())
        student.wait()
        student.press("#run")

    def editor_text():
        return driver.execute_script("return window['code-editor'].shadowRoot?.textContent ?? ''")

    run("while 'endless': pass #first")
    assert "still running" in student.find("#crash").text
    run("def f(): f()\nf() #second")
    assert "recursion" in student.find("#crash").text
    run("import queue, js\nprint(hasattr(js, 'fetch'), 6 * 7) #third")
    assert student.find("#output").text == "False 42"
    student.press("#exercises [data-name=sets]")
    student.press("#check")
    assert student.find("#verdict").get_attribute("data-passed") == "true"


def test_generate_click_solve_export(driver, address):
    visitor = Visitor(driver)
    body, wait, press = visitor.body, visitor.wait, visitor.press

    def drawn():
        return DrawnMaze(image_of(driver.execute_script("return maze.toDataURL()")), 10, 10)

    driver.get("about:blank")
    driver.get(f"{address}#rows=10&columns=10")
    wait()
    press("[data-send=generate]")
    press("#animate")
    maze = drawn()
    assert maze.passages() == maze_of(driver.current_url).passages()

    box = driver.execute_script("return maze.getBoundingClientRect().toJSON()")
    x, y = (length * box["width"] / maze.image.width for length in maze.pixel(4, 5))
    actions = ActionBuilder(driver)
    actions.pointer_action.move_to_location(round(box["x"] + x), round(box["y"] + y)).click()
    actions.perform()
    WebDriverWait(driver, 30).until(lambda _: "start=4,5" in driver.current_url)
    press("[data-send=solve]")
    assert drawn().position_of(START) == (4, 5)
    assert count(drawn().image, WAY) > 0

    driver.execute_script(CATCH_DOWNLOADS)
    press("[data-opens=export]")
    press("[value=worksheet]")
    press("[data-export=book]")
    saved = WebDriverWait(driver, 60).until(lambda _: body("saved"))
    assert len(pypdfium2.PdfDocument(base64.b64decode(saved))) == 3
