"""The system's WebKitGTK, which is Safari's engine, on a display of its own."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

from tests.support.driven import PATIENCE, Driven
from tests.support.server import free_port
from tests.support.waiting import eventually

# The driver can neither read the console nor run a script before a page's own. A server that is started
# with this prelude puts one first in each page.
KEEP_ERRORS = f"""
import jinja2
from numbersleuth.present import rendering
from numbersleuth.server import app
app.FOLDERS["/listening"] = {str(Path(__file__).with_name("listening"))!r}
loader = rendering.templates.loader
base = loader.get_source(rendering.templates, "base.html")[0]
base = base.replace("<title>", '<script src="/listening/errors.js"></script><title>')
rendering.templates.loader = jinja2.ChoiceLoader([jinja2.DictLoader({{"base.html": base}}), loader])
"""


class WebKit(Driven):
    def __init__(self, http):
        self._http = http
        self._session = "/session"
        self._session += "/" + self._call("", capabilities={})["sessionId"]

    def _call(self, command, **parameters):
        response = self._http.post(self._session + command, json=parameters)
        assert response.is_success, response.text
        return response.json()["value"]

    @property
    def errors(self):
        """Those since the last look."""
        script = "const { errors } = sessionStorage; delete sessionStorage.errors; return errors ?? ''"
        return self._call("/execute/sync", script=script, args=[]).splitlines()

    def goto(self, url):
        self._call("/url", url=url)

    def value_of(self, script):
        reply = self._http.post(
            f"{self._session}/execute/sync", json={"script": f"return {script}", "args": []}
        )
        return reply.json()["value"] if reply.is_success else None

    def perform(self, source):
        self._call("/actions", actions=[source])

    def close(self):
        self._http.delete(self._session)


def _answers(http):
    try:
        return http.get("/status").is_success
    except httpx.ConnectError:
        return False


@contextmanager
def webkit(home):
    with ExitStack() as stack:

        def start(*command, **options):
            process = stack.enter_context(subprocess.Popen(command, text=True, **options))
            stack.callback(process.terminate)
            return process

        display = start(
            "Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE
        ).stdout.readline()
        environment = os.environ | {
            "HOME": str(home),
            "DISPLAY": f":{int(display)}",
            "GDK_BACKEND": "x11",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # far less work, with no graphics card
        }
        start("WebKitWebDriver", f"--port={(port := free_port())}", env=environment)
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)
        stack.enter_context(http)
        eventually(lambda: _answers(http))
        browser = WebKit(http)
        stack.callback(browser.close)
        yield browser
