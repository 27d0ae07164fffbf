import os
import shutil
import subprocess
import sys
from pathlib import Path

import numbersleuth


def test_kernels_compile_where_no_cache_can_be_written(tmp_path):
    # A file stands where each cache folder would be, which stops even a superuser.
    package = tmp_path / "numbersleuth"
    shutil.copytree(Path(numbersleuth.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__"))
    blocked = package / "games" / "disguises" / "solver" / "__pycache__"
    blocked.touch()
    script = (
        "from numbersleuth.games.disguises.solver import code_sets, greedy, kernels;"
        "print(kernels.__file__, greedy.splits(code_sets.fitting(4, []))[0].sum())"
    )
    folders = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    environment = os.environ | folders | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=environment)
    assert done.stdout.split() == [str(blocked.with_name("kernels.py")), "24"], done.stderr
