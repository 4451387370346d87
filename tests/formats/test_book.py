import pypdfium2
import pytest
import zxingcpp

from tests.browser.pixels import WAY, count
from tests.golden import maze_of
from unionmaze.cli.commands import main


@pytest.fixture
def book(tmp_path):
    def make(*flags):
        path = tmp_path / "book.pdf"
        assert (
            main(["book", "--rows", "6", "--columns", "8", "--seed", "7", *flags, "-o", str(path)])
            == 0
        )
        return list(pypdfium2.PdfDocument(path.read_bytes()))

    return make


def picture(page):
    return page.render(scale=3).to_pil().convert("RGB")


def text(page):
    return page.get_textpage().get_text_bounded()


@pytest.mark.parametrize(("per_page", "puzzle_pages"), [(1, 7), (2, 4), (4, 2), (6, 2)])
def test_puzzles_come_first_and_answers_at_the_back(book, per_page, puzzle_pages):
    pages = book("--count", "7", "--per-page", str(per_page), "--paper", "letter")
    assert [count(picture(page), WAY) > 0 for page in pages] == [False] * puzzle_pages + [True] * 2
    assert pages[0].get_size() == (612, 792)
    assert "Name" in text(pages[0])
    assert "Maze 7" in text(pages[-1])
    assert zxingcpp.read_barcodes(picture(pages[0])) == []


def test_each_qr_code_opens_its_maze(book):
    site = "https://example.org/mazes/"
    (page,) = book(
        "--count",
        "6",
        "--per-page",
        "6",
        "--grow",
        "--no-answers",
        "--mask",
        "ring",
        "--site",
        site,
    )
    links = [code.text for code in zxingcpp.read_barcodes(picture(page))]
    assert all(link.startswith(f"{site}#v=1") for link in links)
    mazes = sorted(map(maze_of, links), key=lambda maze: maze.seed)
    assert [maze.seed for maze in mazes] == [7, 8, 9, 10, 11, 12]
    sizes = [len(maze.cells()) for maze in mazes]
    assert sizes == sorted(set(sizes))


def test_a_title_stays_text(book):
    title = r"Zoë’s ) Tj \ (<b>€"
    assert title in text(book("--count", "1", "--title", title)[0])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--title", "迷路"], "Use Print"),
        (["--count", "201"], "1 to 200"),
        (["--rows", "300", "--columns", "300"], "40,000 cells"),
        (["--site", "example.org"], "must be an address"),
    ],
)
def test_a_book_that_cannot_be_made(tmp_path, capsys, flags, cause):
    assert main(["book", *flags, "-o", str(tmp_path / "book.pdf")]) == 2
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
