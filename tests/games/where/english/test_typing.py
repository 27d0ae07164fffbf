"""Text is read after every key, from the work that was done for the key before."""

from random import Random

from numbersleuth.caches import SharedCache
from numbersleuth.games.registry import GAMES
from numbersleuth.games.where.english.parser import chart
from numbersleuth.games.where.english.reader import reader_for
from tests.games.where.english.labels import corpus

GAME = GAMES["where"]


def forget(monkeypatch):
    monkeypatch.setattr(chart, "_columns", SharedCache(chart._KEPT_STEPS))
    reader_for(GAME.rules().board)._outcome.cache_clear()


def test_a_text_reads_the_same_whatever_was_typed_before(monkeypatch):
    texts = [case.text for case in Random(1).sample(corpus(), 12)]
    keys = [text[:length] for length in range(1, 80) for text in texts if length <= len(text)]
    typed = [GAME.read(GAME.rules(), text) for text in keys]
    for text, read in zip(keys, typed, strict=True):
        forget(monkeypatch)
        assert GAME.read(GAME.rules(), text) == read


def test_one_more_word_is_parsed_alone_and_a_space_not_at_all(monkeypatch):
    forget(monkeypatch)
    parsed, column = [], chart.Chart._column

    def counted(self, grammar, words, following):
        if self._effort is not chart.EXACT:
            parsed.append(words[0].end)
        return column(self, grammar, words, following)

    def columns_for(text):
        parsed.clear()
        assert GAME.read(GAME.rules(), text)["readings"]
        return len(parsed)

    monkeypatch.setattr(chart.Chart, "_column", counted)
    start = "is 3 in the top row and 4 in the bottom"
    assert [columns_for(text) for text in (start, f"{start} ", f"{start} left")] == [13, 0, 3]
