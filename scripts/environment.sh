# Sourced by ./run and ./test, from the project's folder.

fail() {
  echo "$1" >&2
  exit 2
}

suits() {
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

find_python() {
  for python in python3 python3.14 python3.13 python3.12 python3.11 python .venv/bin/python; do
    if suits "$python"; then
      echo "$python"
      return
    fi
  done
  return 1
}

# set_up FILE: make sure that .venv holds this project and the versions pinned in FILE.
set_up() {
  python=$(find_python) || fail "Number Sleuth needs Python 3.11 or newer: https://www.python.org/downloads/"
  "$python" scripts/set_up.py "$1" || exit
}

# Make sure that node_modules holds what package-lock.json pins.
set_up_node() {
  if cmp -s package-lock.json node_modules/.installed; then return; fi
  command -v npm >/dev/null || fail "This needs Node.js 20 or newer, with npm: https://nodejs.org/"
  npm ci --loglevel=error --no-audit --no-fund >/dev/null || fail "Setting up failed. The lines above say why."
  cp package-lock.json node_modules/.installed
}
