"""The pocket edition: a build, a plain web host for it, and its page as a test would use a server's."""

import fcntl
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import httpx

from tests.support.browser import SCHOOL_HOST, Devices

SUB_FOLDER = "/maths/year-5"
AT_REST = "body[aria-busy=false] > main > #page"
_SEND = """async ([path, method, body]) => {
    const response = await document.getElementById("page").site.send(path, { method, body });
    return [response.status, await response.text()];
}"""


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
        """One that is replaced just as it is found has no content."""
        while not (frame := self.tab.wait_for_selector("#page", state="attached").content_frame()):
            pass
        return frame

    def at_rest(self):
        self.tab.wait_for_selector(AT_REST)

    def goto(self, path, **_):
        self.tab.goto(path if "://" in path else f"{self._url}#{path}")
        self.at_rest()

    def reload(self, **_):
        self.tab.reload()
        self.at_rest()

    def go_back(self, **_):
        self.tab.go_back()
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

    def evaluate_handle(self, *arguments):
        return self.frame.evaluate_handle(*arguments)

    def wait_for_function(self, *arguments, **options):
        self.at_rest()
        return self.frame.wait_for_function(*arguments, **options)

    def content(self):
        return self.frame.content()


class PocketDevices(Devices):
    def __init__(self, browser, url):
        super().__init__(browser, url)
        self._pages = []

    def new(self, *size, secure=True, **options):
        url = self.url if secure else self.url.replace("127.0.0.1", SCHOOL_HOST)
        self._pages.append(PocketPage(super().new(*size, **options), url))
        return self._pages[-1]

    def new_tab(self, page):
        self._pages.append(PocketPage(page.context.new_page(), page._url))
        return self._pages[-1]

    def open_page(self):
        """The first that has the site open, if any has."""
        return next((p for p in self._pages if not p.is_closed() and p.url != "about:blank"), None)

    def page_on_site(self):
        if not self.open_page():
            self._pages[0].goto("/")
        return self.open_page()

    def answer(self, request):
        """An httpx request, as if the page on show had made it."""
        (page := self.page_on_site()).at_rest()
        sent = [request.url.raw_path.decode(), request.method, request.content.decode()]
        status, text = page.tab.evaluate(_SEND, sent)
        return httpx.Response(status, text=text)
