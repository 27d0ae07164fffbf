import pytest

from numbersleuth.cli import main
from numbersleuth.games.registry import GAMES
from tests.paper.reading import pages, words


@pytest.mark.parametrize("game", GAMES)
def test_a_game_and_a_file_are_enough(game, tmp_path, capsys):
    assert main(["print", game, "--output", str(tmp_path / "sheet.pdf")]) == 0
    assert GAMES[game].title in words(*pages((tmp_path / "sheet.pdf").read_bytes()))
    assert capsys.readouterr().out == ""


def test_the_same_seed_prints_the_same_set(tmp_path):
    def class_set(seed):
        options = f"--sheet puzzles --preset beginner --paper letter --count 2 --seed {seed} --heading 4B"
        assert main(["print", "codebreaker", *options.split(), "--output", str(tmp_path / "set.pdf")]) == 0
        return words(*pages((tmp_path / "set.pdf").read_bytes()))

    assert class_set(5) == class_set(5) != class_set(6).replace("Set 6", "Set 5")
    assert "4B" in class_set(5)


def test_the_sheets_are_listed(capsys):
    assert main(["print", "where", "--list"]) == 0
    names = [line for line in capsys.readouterr().out.splitlines() if not line.startswith(" ")]
    assert names == [
        "stand",
        "picture-house",
        "picture-house-colour",
        "puzzles",
        "guide",
        "lesson-3",
        "lesson-4",
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "--output"),
        ("--output {folder}/missing/sheet.pdf", "Can’t save"),
        ("--output {folder}", "Can’t save"),
        ("--output {folder}/kept.pdf --sheet poster", "no sheet “poster”"),
        ("--output {folder}/kept.pdf --paper a5", "no paper “a5”"),
        ("--output {folder}/kept.pdf --heading 四", "can’t draw"),
    ],
)
def test_a_mistake_is_one_message_and_spoils_no_file(options, cause, tmp_path, capsys):
    (tmp_path / "kept.pdf").write_text("kept")
    assert main(["print", "codebreaker", *(word.format(folder=tmp_path) for word in options.split())]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message
    assert (tmp_path / "kept.pdf").read_text() == "kept"


def test_options_change_the_rules(tmp_path):
    assert main(["print", "codebreaker", "--option", "length=2", "--output", str(tmp_path / "two.pdf")]) == 0
    assert "Custom rules: 2 digits, 0 to 9" in words(*pages((tmp_path / "two.pdf").read_bytes()))
