# Sourced by ./run and ./test, from the project's folder.

fail() {
  echo "$1" >&2
  exit 2
}

suits() {
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

find_python() {
  for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if suits "$python"; then
      echo "$python"
      return
    fi
  done
  return 1
}

# why_not TEXT: what to do about an install that failed with pip saying TEXT.
why_not() {
  case $1 in
  *"No space left"*) echo "The disk is full. Free some space, then try again." ;;
  *"Permission denied"* | *"Read-only file system"*)
    echo "This folder can't be written to. Copy it to one of your own, and run it there."
    ;;
  # Hatchling is fetched first and runs anywhere, so only a blocked connection can hide it.
  *"Retrying (Retry"* | *"timed out"* | *"distribution found for hatchling"*)
    echo "The downloads can't be reached. Check the internet connection, then try again."
    ;;
  *"No matching distribution found for "*)
    package=${1##*No matching distribution found for }
    echo "${package%%[[:space:];]*} has no build for $(.venv/bin/python -V) on this computer ($(uname -sm))." \
      "docs/hosting.md lists the computers and Pythons that work."
    ;;
  *) echo "The lines above say why." ;;
  esac
}

# set_up FILE: make sure that .venv holds this project and the versions pinned in FILE.
set_up() {
  stamp=".venv/$1.installed"
  # The folder counts too: an environment stops working when it is moved.
  wanted=$({ pwd -P; cat "$1" pyproject.toml; } | cksum)
  if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && [ -x .venv/bin/python ]; then return; fi
  echo "Setting up. The first time takes a minute or two." >&2
  [ -w . ] || [ -w .venv ] || fail "Setting up failed. $(why_not "Permission denied")"
  if ! suits .venv/bin/python || ! .venv/bin/python -m pip --version >/dev/null 2>&1; then
    python=$(find_python) ||
      fail "Number Sleuth needs Python 3.11 or newer: https://www.python.org/downloads/"
    "$python" -m venv --clear .venv ||
      fail "Python could not make an environment. On Debian or Ubuntu, run: sudo apt install python3-venv"
  fi
  # Without --only-binary, a missing build ends in pages of a compiler's errors.
  if ! said=$(.venv/bin/python -m pip install --quiet --disable-pip-version-check --only-binary :all: \
    --requirement "$1" --editable . 2>&1); then
    printf '%s\n' "$said" >&2
    fail "Setting up failed. $(why_not "$said")"
  fi
  .venv/bin/python -m compileall -q src
  echo "$wanted" >"$stamp"
}
