"""The pocket edition: a build, a plain web host for it, and its page as a test would use a server's."""

import fcntl
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.browser import Devices

SUB_FOLDER = "/maths/year-5"
AT_REST = "body[aria-busy=false] > main > #page"


def build_once(folder):
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "service-worker.js").exists():
            subprocess.run([sys.executable, "-m", "numbersleuth.pocket.build", folder], check=True)
    return folder


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(SUB_FOLDER)) if path.startswith(SUB_FOLDER) else ""

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Serves a folder's files from a sub-folder, with no special headers. The `folder` can be changed."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_FOLDER}/"
        threading.Thread(target=partial(self.serve_forever, 0.05), daemon=True).start()

    def handle_error(self, *_):
        """A browser that is closed in mid-download is no fault."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class PocketPage:
    """Looks into the frame that holds the page on show. All else goes to the `tab`."""

    def __init__(self, tab, url):
        self.tab = tab
        self._url = url
        self._inside = tab.frame_locator("#page")

    def __getattr__(self, name):
        return getattr(self._inside if name.startswith(("get_by_", "locator")) else self.tab, name)

    @property
    def frame(self):
        return self.tab.wait_for_selector("#page").content_frame()

    def at_rest(self):
        self.tab.wait_for_selector(AT_REST)

    def goto(self, path, **_):
        self.tab.goto(f"{self._url}#{path}")
        self.at_rest()

    def reload(self, **_):
        self.tab.reload()
        self.at_rest()

    def wait_for_url(self, url):
        self.tab.wait_for_url(url)
        self.at_rest()

    def wait_for_selector(self, selector, state="visible"):
        found = self.locator(selector).first
        found.wait_for(state=state)
        return found

    def evaluate(self, *arguments):
        return self.frame.evaluate(*arguments)

    def content(self):
        return self.frame.content()


class PocketDevices(Devices):
    def new(self, *size, **options):
        return PocketPage(super().new(*size, **options), self.url)
