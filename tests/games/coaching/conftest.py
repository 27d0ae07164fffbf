import pytest

from numbersleuth.games.registry import GAMES
from tests.support.coaching import SmallGame


@pytest.fixture(params=GAMES)
def small(request):
    return SmallGame(request.param)
