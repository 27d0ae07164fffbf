"""WebSocket clients of a test's server."""

import json

from websockets.sync.client import connect


def open_socket(server, path, headers=None, **options):
    address = server.url.replace("http", "ws") + path
    return connect(address, additional_headers=headers, proxy=None, open_timeout=120, **options)


def pushed(socket, wanted=lambda _: True):
    """The next push that is wanted."""
    while not wanted(push := json.loads(socket.recv(timeout=120))):
        pass
    return push


def data_after(data, push):
    """A page's data once it has had this push, as static/js/live.js works it out."""
    return _changed(data, push["changes"]) if "changes" in push else push["data"]


def _changed(old, change):
    if isinstance(change, list):
        return change[0]
    new = {str(index): each for index, each in enumerate(old)} if isinstance(old, list) else dict(old)
    for key, inner in change.items():
        if inner is None:
            del new[key]
        else:
            new[key] = _changed(new.get(key), inner)
    return list(new.values()) if isinstance(old, list) else new
