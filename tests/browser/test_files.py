"""Mazes out of the page and into it."""

import io

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.pixels import WALL, WAY, DrawnMaze, count, where
from tests.formats.test_reading import EXPECTED, SAMPLES, huge_claim, read, summary
from tests.golden import GOLDEN, digest, maze_of


def test_pyodide_makes_every_golden_maze(visitor):
    for link in GOLDEN:
        assert (
            digest(read(visitor.open(link).export("JSON").read_bytes()).passages()) == GOLDEN[link]
        )


def test_the_svg_shows_the_maze_in_a_browser(visitor, newcomer):
    svg, viewer = visitor.export("SVG").read_text(), newcomer().page
    viewer.set_content(svg)
    image = Image.open(io.BytesIO(viewer.locator("svg").screenshot())).convert("RGB")
    maze = maze_of(visitor.link)
    assert set(DrawnMaze(image, 16, 20).passages()) == set(maze.passages())


def test_png_and_text(visitor):
    assert count(Image.open(visitor.export("PNG")).convert("RGB"), WALL) > 0
    assert read(visitor.export("Text").read_bytes()).passages() == maze_of(visitor.link).passages()


def test_pdf_is_fetched_on_demand_and_a_failure_costs_nothing(newcomer, site):
    visitor, requests = newcomer(), []
    visitor.page.on("request", lambda request: requests.append(request.url))
    visitor.page.goto(site.url)
    visitor.wait()
    assert not any("files.bin" in url for url in requests)
    visitor.export("SVG")
    assert not any("pdf.bin" in url for url in requests)

    visitor.page.route("**/*pdf.bin", lambda route: route.abort(), times=1)
    visitor.press("Export").press("Make the PDF")
    expect(visitor.alert).to_contain_text("PDF could not be loaded")
    visitor.field("Title").fill("Привет")
    visitor.press("Make the PDF")
    expect(visitor.alert).to_contain_text("Use Print")
    visitor.field("Title").fill("Café")
    pages = pypdfium2.PdfDocument(visitor.press("Close").export("Make the PDF"))
    assert len(pages) == 3
    assert "Café" in pages[0].get_textpage().get_text_bounded()


def test_print_gives_one_light_sheet_with_the_maze_alone(visitor):
    visitor.page.emulate_media(color_scheme="dark", media="null")
    visitor.open("panel=inside").press("Solve").press("Export").field("Title").fill("迷路 <b>x</b>")
    (sheet,) = pypdfium2.PdfDocument(visitor.press("Close").page.pdf())
    visitor.press("Export").field("Title").fill("")
    assert sheet.get_textpage().get_text_bounded().split()[-3:] == ["<b>x</b>", "S", "E"]
    image = sheet.render(scale=2).to_pil().convert("RGB")
    left, _, right, _ = where(image, WALL).getbbox()
    assert right - left > 0.75 * image.width
    assert count(image, WAY) > 0


@pytest.mark.parametrize("name", EXPECTED)
def test_opening_each_sample(visitor, name):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.button("Open").click()
    chooser.value.set_files(SAMPLES / name)
    expect(visitor.page.locator("#status")).to_contain_text(f"Opened {name}")
    assert summary(maze_of(visitor.wait().link)) == EXPECTED[name]


@pytest.mark.parametrize("gesture", ["drop", "paste"])
def test_dropping_and_pasting(visitor, gesture):
    visitor.page.evaluate(
        """([gesture, text]) => {
            const data = new DataTransfer();
            if (gesture === "drop") data.items.add(new File([text], "dropped.txt"));
            else data.setData("text/plain", text);
            document.body.dispatchEvent(gesture === "drop"
                ? new DragEvent("drop", { dataTransfer: data, bubbles: true })
                : new ClipboardEvent("paste", { clipboardData: data, bubbles: true }));
        }""",
        [gesture, (SAMPLES / "line-art.txt").read_text()],
    )
    expect(visitor.page.locator("#status")).to_contain_text("Opened")
    assert "10 moves" in visitor.press("Solve").status


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (huge_claim(), "60,000×60,000"),
        ("voilà".encode("latin-1"), "no maze"),
        ("a".encode("utf-16"), "no maze"),
    ],
    ids=["huge", "latin-1", "utf-16"],
)
def test_a_refused_file_leaves_the_maze_and_its_name_stays_text(visitor, content, cause):
    before, name = visitor.image(), "<img src=x onerror=alert(1)>"
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    visitor.page.locator("#file").set_input_files(file)
    expect(visitor.alert).to_contain_text(cause)
    expect(visitor.alert).to_contain_text(name)
    assert visitor.image() == before
