# Sourced by ./run and ./test, from the project's folder.

fail() {
  echo "$1" >&2
  exit 2
}

find_python() {
  for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  return 1
}

# set_up FILE: make sure that .venv holds this project and the versions pinned in FILE.
set_up() {
  stamp=".venv/$1.installed"
  # The folder counts too: an environment stops working when it is moved.
  wanted=$({ pwd -P; cat "$1" pyproject.toml; } | cksum)
  if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && [ -x .venv/bin/python ]; then return; fi
  echo "Setting up. The first time takes a minute or two." >&2
  if ! .venv/bin/python -m pip --version >/dev/null 2>&1; then
    python=$(find_python) || fail "Number Sleuth needs Python 3.11 or newer: https://www.python.org/downloads/"
    "$python" -m venv --clear .venv ||
      fail "Python could not make an environment. On Debian or Ubuntu, run: sudo apt install python3-venv"
  fi
  .venv/bin/python -m pip install --quiet --disable-pip-version-check --requirement "$1" --editable . ||
    fail "Setting up failed. Check the internet connection, then try again."
  .venv/bin/python -m compileall -q src
  echo "$wanted" >"$stamp"
}
