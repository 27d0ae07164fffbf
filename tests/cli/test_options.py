import pytest

from numbersleuth.cli import main


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("puzzle where --count thirty", "--count must be a whole number."),
        ("print where --seed 1.5", "--seed must be a whole number."),
        ("serve --port 99999", "--port must be a whole number from 0 to 65535."),
        ("serve --keep-days 0", "--keep-days must be a whole number from 1 to 36500."),
    ],
)
def test_a_bad_number_is_refused_in_plain_words(capsys, command, message):
    assert main(command.split()) == 2
    assert capsys.readouterr().err == f"{message}\n"
