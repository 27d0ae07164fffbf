import os
import re
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from typing import Annotated
from urllib.parse import urlsplit

import typer

from ..games.core.refusals import Malformed

_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


def command(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes any free one.")
    ] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on this network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address for invitations. It may have a path.")
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="A SQLAlchemy URL. The default is a SQLite file.")
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=36500,
            metavar="DAYS",
            help="Delete games and lessons unused for this long, and puzzles this old. Default: keep all.",
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open a browser.")] = False,
) -> None:
    """Run the web app."""
    public_url = _tidy_url(public_url) if public_url else None

    from ..server import listening
    from ..server.addresses import lan_address
    from ..server.site import Settings
    from ..store.database import Database

    with listening.listen(port, lan) as listener, closing(Database(database)) as opened:
        port = listener.getsockname()[1]
        settings = Settings(port, lan, public_url, keep_days)
        here = f"http://localhost:{port}{settings.root}"
        print(f"Number Sleuth is at {here}")
        if public_url:
            print(f"Other devices join at {public_url}")
        elif not lan:
            print("To let other devices on your network join, start it with --lan.")
        elif address := lan_address():
            print(f"Other devices join at http://{address}:{port}")
        else:
            print("This computer is not on a network, so other devices can’t join yet.")
        print("Press Ctrl-C to stop. Games are saved as you play.", flush=True)
        if not no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            listening.run(listener, opened, settings)


def _tidy_url(url: str) -> str:
    """The origin as a browser would write it in an Origin header, and then any path."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        extras = parts.query or parts.fragment or "@" in parts.netloc or " " in parts.netloc
        path = parts.path.rstrip("/")
        if usual_port and parts.hostname and parts.port != 0 and not extras and _PATH.fullmatch(path):
            host = parts.netloc.lower().removesuffix(f":{usual_port}").encode("idna").decode()
            return f"{parts.scheme}://{host}{path}"
    raise Malformed(
        "bad_url",
        "--public-url needs a scheme and a host, as in https://sleuth.example. "
        "A path of letters, digits and dashes may follow, as in https://school.example/sleuth.",
    )


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
