import pytest

from unionmaze import MazeError
from unionmaze.cli.commands import main
from unionmaze.printing.books.class_list import read_names


@pytest.mark.parametrize(
    "text",
    [
        "Liam\r\nZoë\r\n",
        "Student Name\nLiam\nZoë",
        "First name,Last name\nLiam,Smith\nZoë,Roy",
        "Surname;Forename;Class\nSmith;Liam;3B\nRoy;Zoë;3B\n;;",
        "Student ID,Name\n101,Liam\n102,Zoë",
        "101\tLiam\n102\tZoë",
        "Liam,liam@example.org\nZoë,zoe@example.org",
        '"Smith, Liam",3B\n"Roy, Zoë",3B',
        "Smith, Liam\nRoy, Zoë",
        "• Liam\n• Zoë",
        "Liam, Zoë",
        "Student ID,Student Name\nS001,Liam\nS002,Zoë",
        "Surname,Name\nSmith,Liam\nRoy,Zoë\nTotal,2",
        "sep=,\nYear 3\nLast name,First name\nSmith,Liam\nRoy,Zoë",
        "Last, First\nSmith, Liam\nRoy, Zoë",
    ],
)
def test_a_class_list_as_people_keep_it(text):
    assert [name for _, name in read_names(text)] == ["Liam", "Zoë"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Liam\nZo\ufffd", "UTF-8"),
        ("Liam\n\n42", "Line 3"),
        (" \n", "some names"),
        ("First name,Last name\n,Roy", "Line 2"),
    ],
)
def test_a_list_that_cannot_be_read(text, cause):
    with pytest.raises(MazeError, match=cause):
        read_names(text)


@pytest.mark.parametrize("flags", ["--ends mouse --paper letter", "--style book --paper 8x10"])
def test_names_are_fitted_to_the_room_that_is_left(tmp_path, capsys, flags):
    (tmp_path / "class").write_text("Emma\nAlexander\nBenjamin")
    files = ["--names", str(tmp_path / "class"), "-o", str(tmp_path / "names.pdf")]
    assert main(["book", "--seed", "1", *files, *flags.split()]) == 0
    assert capsys.readouterr().err == "The names are Emma, Alexander, Benjamin.\n"
