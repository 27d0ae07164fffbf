"""What a page's socket says after its first snapshot: only what has changed. static/js/live.js reads it."""

from typing import Any

from ...games.core.fields import Json

_STEPS_BACK = (512, 2048, 8192)
_NOTHING = object()


def news(sent: Json, latest: Json) -> Json:
    """The `regions` that differ, and the `changes` to `data`. The API's views have neither, and go whole."""
    if "regions" not in sent:
        return latest
    before = sent["regions"]
    changed = ((name, region) for name, region in latest["regions"].items() if before.get(name) != region)
    regions = {name: _shortened(before.get(name, ("", ""))[1], *region) for name, region in changed}
    return {"regions": regions, "changes": _change(sent.get("data", {}), latest.get("data", {}))}


def _shortened(before: str, version: str, html: str) -> tuple[str, str] | tuple[str, str, int]:
    """A chart grows at its end. A third item says how many lines to keep of what was sent before."""
    for step in _STEPS_BACK:
        cut = before.rfind("\n", 0, max(0, len(before) - step))
        if cut > 0 and html.startswith(before[:cut]):
            return version, html[cut:], before.count("\n", 0, cut) + 1
    return version, html


def _change(before: Any, after: Any) -> Any:
    """`[value]` replaces. An object holds a change for each key or index that has one, and null removes."""
    if isinstance(before, list) and isinstance(after, list) and len(before) <= len(after):
        before, after = dict(enumerate(before)), dict(enumerate(after))
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return [after]
    changed = {
        key: _change(before.get(key), new) for key, new in after.items() if before.get(key, _NOTHING) != new
    }
    return changed | {key: None for key in before if key not in after}
