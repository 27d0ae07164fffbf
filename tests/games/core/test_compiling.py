import os
import subprocess
import sys

KERNELS = """
from numbersleuth.games.core.compiling import compiled

@compiled()
def double(number):
    return 2 * number

@compiled("i8(i8)")
def treble(number):
    return 3 * number

print(double(2), treble(2), len(double.signatures), len(treble.signatures))
"""


def test_kernels_compile_where_no_cache_can_be_written(tmp_path):
    # A file stands where each cache folder would be, which stops even a superuser.
    (blocked := tmp_path / "__pycache__").touch()
    (script := tmp_path / "kernels.py").write_text(KERNELS)
    folders = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, env=os.environ | folders)
    assert done.stdout == "4 6 1 1\n", done.stderr
