"""What import-linter can't see: circles through a package's own file, and what is needed at run time."""

import json
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from numbersleuth.games.registry import GAMES

BLOCKED = ("sqlalchemy", "alembic", "starlette", "fastapi", "pydantic", "numba", "llvmlite", "typst")


def test_no_file_imports_itself_by_any_route():
    graph = grimp.build_graph("numbersleuth", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # raises CycleError, with the circle
    assert order.index("numbersleuth.games.core.state") < order.index("numbersleuth.server.app")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_match_is_played_hinted_reviewed_and_drawn_with_no_server_or_compiler(game):
    script = f"""if True:
        import sys
        sys.modules.update(dict.fromkeys({BLOCKED}))
        from tests.support.bare_front_end import print_report
        print_report({game.key!r})
    """
    project = Path(__file__).parents[1]
    done = subprocess.run([sys.executable, "-c", script], cwd=project, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert (report["ending"], report["reopens"]) == ("solved", True)
    facts = [fact for hint in report["hints"] for fact in hint["facts"]]
    assert facts
    assert all((report["secrets"][1][fact["slot"]] == fact["value"]) == fact["holds"] for fact in facts)
    assert all(counts == sorted(counts, reverse=True) for counts in report["counts"])
    assert min(counts[-1] for counts in report["counts"]) == 1
    assert "known" not in report["choices"]
    assert "Your turn" in report["match_page"]
    assert f"{report['counts'][0][0]:,} {game.words.worlds}" in report["review_page"]
