"""The system's Chromium, and devices made from it."""

import os
import shutil

PHONE, LAPTOP, PROJECTOR = (360, 640), (1024, 768), (1920, 1080)

# Chromium treats localhost as secure. This name reaches the same loopback server, and is not secure.
SCHOOL_HOST = "school.test"


def chromium_path(*, whole=False):
    # The headless shell is the same engine with no browser round it, and opens a profile sooner.
    names = (
        *["chromium-headless-shell"] * (not whole),
        "chromium",
        "chromium-browser",
        "google-chrome",
        "chrome",
    )
    path = os.environ.get("NUMBERSLEUTH_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise RuntimeError("Install Chromium, or set NUMBERSLEUTH_CHROMIUM to its path.")
    return path


ARGUMENTS = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {SCHOOL_HOST} 127.0.0.1"]


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=ARGUMENTS)


def lasting_browser(playwright, profile, size=LAPTOP):
    """A browser that keeps its storage in that folder, so that it can be closed and started again."""
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=chromium_path(),
        args=ARGUMENTS,
        viewport={"width": size[0], "height": size[1]},
        reduced_motion="reduce",
    )
    context.set_default_timeout(45_000)
    context.add_init_script("""try { localStorage.setItem("#pace", '"0"') } catch {}""")
    return context


class Devices:
    """Makes devices, each with its own cookies, and gathers the errors in their consoles."""

    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.errors = []
        self._contexts = []

    def new(self, size=LAPTOP, *, pace="0", secure=True, **options):
        context = self.browser.new_context(
            base_url=self.url if secure else self.url.replace("127.0.0.1", SCHOOL_HOST),
            viewport={"width": size[0], "height": size[1]},
            **{"has_touch": size == PHONE, "reduced_motion": "reduce", **options},
        )
        context.set_default_timeout(45_000)
        for name in ("pace", "#pace"):  # on a server, and in the pocket edition
            context.add_init_script(f"try {{ localStorage.setItem('{name}', '\"{pace}\"') }} catch {{}}")
        context.on("console", self._heard)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self._contexts.append(context)
        return context.new_page()

    def new_tab(self, page):
        """Another tab of the page's browser."""
        return page.context.new_page()

    def _heard(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def forgive(self, *fragments):
        """Forget errors that a test caused on purpose: Chromium logs every refusal and lost connection."""
        self.errors[:] = [error for error in self.errors if not any(part in error for part in fragments)]

    def close(self):
        for context in self._contexts:
            context.close()
