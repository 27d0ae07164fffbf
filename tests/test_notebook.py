"""The tutorial runs, and shows what it was saved with. To mend it, run it in Jupyter and save it."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

TESTS = Path(__file__).parent
NOTEBOOK = TESTS.parent / "examples" / "tutorial.ipynb"


def saved(cell):
    shown = defaultdict(str)
    for output in cell["outputs"]:
        for kind, lines in (output.get("data") or {output["name"]: output["text"]}).items():
            shown[kind] += "".join(lines)
    return dict(shown)


def test_the_tutorial(tmp_path):
    command = [sys.executable, "-P", TESTS / "support" / "notebook.py", NOTEBOOK]
    settings = os.environ | {"IPYTHONDIR": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    shown, cells = json.loads(done.stdout), json.loads(NOTEBOOK.read_text("utf-8"))["cells"]
    assert shown == [saved(cell) for cell in cells if cell["cell_type"] == "code"]
    assert set().union(*shown) == {"stdout", "text/plain", "text/html", "image/svg+xml"}
