import pytest

from unionmaze.common.jobs import finish
from unionmaze.unionfind.operations import read_script


def read(text, n=None):
    return finish(read_script(text, n))


@pytest.mark.parametrize(
    "text",
    [
        "4 3\n3 8\nfind 3",
        "10\n4 3\n3 8\nfind 3\n",
        "n = 10\n\n  union 4 3  # first\r\nUNION(3,8);\nFind( 3 ) // last",
        "4-3,3-8,f3",
        '```csv\n"4","3"\n"3","8"\nf3\n```',
        "4–3, 3 - 8; f 3",
        "(4, 3), (3, 8) find(3)",
        "10,\n4,3\n3;8\n,\nf3",
        "4\t3\nu 3 8\nfind\xa03",
    ],
)
def test_the_ways_that_people_write_them(text):
    script = read(text)
    assert (script.operations, script.bad_lines) == ([(4, 3), (3, 8), (3,)], [])
    assert script.n == (10 if "10" in text else 9)


@pytest.mark.parametrize(
    "line",
    [
        "4 3 5",
        "4 -3",
        "-4 3",
        "4 3 0.5",
        "1 2 3 4",
        "4.5 3",
        "4 3.5",
        "7",
        "find",
        "4 10",
        "1,2,3",
        "1,2,3,4",
        "find 1, 2, 3",
        "f 1 2 3",
        "#N/A,3",
        "#DIV/0!,3",
    ],
)
def test_a_bad_line_is_named_and_the_rest_stays(line):
    script = read(f"0 1\n{line}\n2 3", n=10)
    assert (script.operations, script.lines) == ([(0, 1), (2, 3)], [0, 2])
    assert [str(each)[:7] for each in script.bad_lines] == ["Line 2:"]


def test_the_limits():
    assert "1 to 1,000 elements" in str(read("1001\n0 1").bad_lines[0])
    script = read("0 1\n" * 10_001)
    assert (len(script.operations), script.bad_lines[0].line) == (10_000, 10_000)
