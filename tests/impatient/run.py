"""Steps at random, with every device checked after each, and then careful play to the finish."""

import re
import time
from abc import ABC, abstractmethod
from collections import Counter
from random import Random

from playwright.sync_api import Error

from numbersleuth.games.core.seating import duty
from numbersleuth.play.refusals import NotFound
from tests.impatient import screens
from tests.impatient.device import PATIENCE, Device, Stuck
from tests.support.editions import in_pocket

SETTLING = 4  # seconds for which a page may be part-way through a change
# Chromium logs every refusal, and refusing is the server's job. A missing file is not a refusal.
REFUSAL = re.compile(r"Failed to load resource: .* status of 4\d\d (?!.*/static/)")
TEXTS = ("is 2 in the top", "is 1 upstairs", "is the cat downstairs", "wombat?", "12", "345", "a+b", "c x")
DOUBLE_TAPS = {"double-taps": (1, 2), "double-taps, as on iOS,": (1, 1)}


class Run(ABC):
    """A subclass says what is being played. Faults are gathered, and only `Stuck` ends a run early."""

    LENGTH = 1  # how many times the usual number of steps it takes

    def __init__(self, browsers, http, matches, seed, folder, **what):
        self.what = what
        self.browsers = browsers
        self.http = http
        self.matches = matches  # the site's own records, to hold the pages against
        self.seed = seed
        self.folder = folder
        self.rng = Random(seed)
        self.devices = []
        self.steps = []
        self.faults = {}
        self._tried = Counter()
        self._drafts = {}
        self._last = None

    @abstractmethod
    def begin(self, **what):
        """Add the devices, and start the game."""

    @abstractmethod
    def strayed(self, device):
        """Whether the device is on a page that has nothing to do with the game."""

    @abstractmethod
    def bring_back(self, device):
        """Take a device to where it belongs, unless it is there."""

    @abstractmethod
    def advance(self, to_win):
        """One careful move, through the pages. False when there is nothing left to do."""

    def hold_ups(self, device, sight):
        """Why play couldn't go on, beyond what is true of every page."""
        return ()

    def may_be_idle(self, device, sight):
        return False

    def settle(self):
        """Whatever happens between the last random step and the careful play."""
        self.steps.append("Everyone settles down to finish")

    def attention(self, device):
        """The device's share of the steps."""
        return 1

    def add(self, name, size):
        """The pocket edition's games stay in one browser, so there each device is a tab of the first."""
        beside = next((device for device in self.devices if in_pocket(device.page)), None)
        self.devices.append(Device(self.browsers, name, size, beside))
        return self.devices[-1]

    @property
    def here(self):
        return [device for device in self.devices if not device.away and device.sight]

    def play(self, steps):
        try:
            self.begin(**self.what)
            self.check()
            for step in range(steps * self.LENGTH):
                # Each step has dice of its own, so a secret that the server deals doesn't shift the rest.
                self.rng = Random(f"{self.seed} {step}")
                self._step()
            self.settle()
            for _ in range(400):
                if not self.advance(to_win=True):
                    return
            raise Stuck("the game never finished")
        except (Stuck, Error) as stuck:
            self._note(str(stuck), *self.here)

    def report(self):
        return "\n".join(f"{fault}\n    {where}" for fault, where in self.faults.items())

    # Steps

    def _step(self):
        rng = self.rng
        # People stay with what they have opened for a tap or two.
        if not (self._last in self.here and self._last.sight.modal and rng.random() < 0.6):
            self._last = rng.choices(self.devices, list(map(self.attention, self.devices)))[0]
        device = self._last
        if device.away and rng.random() < 0.5:
            return self.advance(to_win=False)
        if device not in self.here or (self.strayed(device) and rng.random() < 0.5):
            return self.bring_back(device)
        # There is most to go wrong once the secrets are hidden, and until the game is over.
        lull = device.sight.data.get("phase") in ("hide", "wait", "finished")
        ways = {
            self._tap: 10,
            self._open: 2,
            self._type: 3,
            self._move_on: 10 if lull else 5,
            self._wander: 3,
        }
        return rng.choices(list(ways), list(ways.values()))[0](device)

    def _move_on(self, device):
        self.advance(to_win=False)

    def meanwhile(self, mover, move):
        """Just before a careful move, someone else starts on what such a move has least often overtaken."""
        others = [device for device in self.here if device is not mover and not self.strayed(device)]
        if not others:
            return
        device = self.rng.choices(others, list(map(self.attention, others)))[0]
        if device.sight.modal and "closer" in device.sight.in_reach:
            self.do(device, "closes what is open", screens.clear_the_way, device, edits=False)
        starts = [c for c in device.look().controls if {"opener", "field"} & {*c["roles"]}]
        if not starts:
            return
        # Dialogs come first, since they can take the whole page with them.
        self.rng.shuffle(starts)
        control = min(
            starts, key=lambda c: (self._tried["before", move, c["name"]], "dialog opener" not in c["roles"])
        )
        self._tried["before", move, control["name"]] += 1
        self.do(device, f"taps {control['name']}", device.tap, control, edits=False)
        if "field" in control["roles"]:
            self._type_there(device, self.rng.choice(TEXTS))
        elif device.sight.modal and self.rng.random() < 0.5:
            self._tap(device, "piece")

    def _pick(self, device, role=None):
        """A control within reach, by preference of a kind not yet tried in this position."""
        sight = device.look()
        # Links to other sites are looked at, but never followed.
        site = sight.url.split("/")[:3]
        controls = [c for c in sight.controls if not c["link"] or c["link"].split("/")[:3] == site]
        controls = [c for c in controls if role is None or role in c["roles"]]
        if not controls:
            return None
        alike = Counter(control["kind"] for control in controls)

        def key(control):
            return sight.data.get("duty"), control["name" if alike[control["kind"]] < 4 else "kind"]

        def weight(control):
            return (
                (0.3 if control["link"] else 1)
                / alike[control["kind"]] ** 0.7
                / (1 + self._tried[key(control)])
            )

        control = self.rng.choices(controls, list(map(weight, controls)))[0]
        self._tried[key(control)] += 1
        return control

    def _tap(self, device, role=None):
        if not (control := self._pick(device, role)):
            return
        edits = "harmless" not in control["roles"]
        if "armed" in control["roles"]:  # it has asked first, so it may empty a dialog that is not on show
            self._drafts.pop((device, self._occasion(device)), None)
        if control["options"]:
            option = self.rng.randrange(control["options"])
            self.do(device, f"chooses option {option} of {control['name']}", device.choose, control, option)
        elif self.rng.random() < 0.3:
            way = self.rng.choice(list(DOUBLE_TAPS))
            self.do(device, f"{way} {control['name']}", device.tap, control, DOUBLE_TAPS[way], edits=edits)
        else:
            self.do(device, f"taps {control['name']}", device.tap, control, edits=edits)
        if role != "armed" and self.rng.random() < 0.4:
            self._tap(device, "armed")

    def _open(self, device):
        self._tap(device, "opener")

    def _type(self, device):
        if not (field := self._pick(device, "field")):
            return
        text = self.rng.choice(TEXTS) + self.rng.choice(("", "", "\n"))
        self.do(device, f"taps {field['name']}", device.tap, field, edits=False)
        self._type_there(device, text)

    def _type_there(self, device, text):
        self.do(device, f"types {text!r}", device.page.keyboard.type, text)

    def _wander(self, device):
        way = self.rng.choice(("reload", "reload", "back", "close", "escape"))
        if way == "reload":
            self.do(device, "reloads", device.reload, edits=False)
        elif way == "back" and device.page.evaluate("top.navigation.canGoBack"):
            self.do(device, "goes back", device.back, edits=False, strays=True)
        elif way == "close" and len(self.here) > 1:
            self.do(device, "closes the page", device.page.close, edits=False)
        else:
            self.do(device, "presses Escape", device.page.keyboard.press, "Escape", edits=False)

    def go(self, device, path):
        self.do(device, f"opens {path}", device.go, path, edits=False, strays=True)

    def calmly(self, device, words, action, *arguments):
        """A step by someone who has gone back to their page, and has closed what was open on it."""
        self.get_ready(device)
        self.do(device, words, action, device, *arguments)

    def get_ready(self, device):
        self.bring_back(device)
        self.wait_for(device, to_catch_up=True)
        if device.sight.modal or "overlay" in device.sight.shown:
            self.do(device, "closes what is open", screens.clear_the_way, device, edits=False)

    def do(self, device, words, action, *arguments, edits=True, strays=False):
        """One step, and the checks. Unless it `edits`, the device's own drafts must survive it too."""
        self.steps.append(f"{device.name} {words}")
        if not device.away:
            device.page.bring_to_front()  # a tab that is behind another draws once a second
        action(*arguments)
        if not device.away:
            device.look()
            self._close_stray_tabs(device)
        if strays:
            self._keep_only_lasting_drafts(device)
        self.check(device, edits=edits)

    def _close_stray_tabs(self, device):
        for tab in {*device.context.pages} - {each.tab for each in self.devices}:
            tab.close()

    # Checks

    def check(self, actor=None, edits=False):
        for device in sorted(self.here, key=lambda device: device is not actor):
            self.wait_for(device)
            if device is actor and edits:
                self._keep_drafts(device)
            deadline = time.monotonic() + SETTLING
            while (flaws := self._new_flaws(device)) and time.monotonic() < deadline:
                device.wait(0.2)
                device.look()
            for flaw in flaws:
                self._note(flaw, device)
        for error in self.browsers.errors:
            if not REFUSAL.match(error):
                self._note(f"console error: {error}", *self.here)
        self.browsers.errors.clear()

    def wait_for(self, device, to_catch_up=False):
        """Until the page is level with the server and offers a way on."""
        deadline = time.monotonic() + PATIENCE
        while hold_up := next(self._hold_ups(device, device.look(), to_catch_up), None):
            if time.monotonic() > deadline:
                raise Stuck(f"{device.name} is stuck: {hold_up}")
            device.wait(0.1)

    def seated(self, device):
        """The match that the device's page shows, and the seats that it holds there."""
        try:
            return self.matches.visit(device.sight.data["code"], device.token)
        except (KeyError, NotFound):
            return None, ()

    def _hold_ups(self, device, sight, to_catch_up):
        if sight.modal and not sight.modal["shown"]:
            yield f"{sight.modal['name']} is open but invisible, so the page takes no taps"
        if sight.is_page and not self.may_be_idle(device, sight):
            if not sight.controls:
                yield "no control can be hit"
            if sight.modal and "closer" not in sight.in_reach:
                yield f"{sight.modal['name']} can’t be closed"
        match, held = self.seated(device)
        if match and (to_catch_up or "paced" not in sight.present):
            yield from _match_hold_ups(match, held, sight)
        yield from self.hold_ups(device, sight)

    def _new_flaws(self, device):
        flaws = [f"{control} can’t be hit: it is behind {over}" for control, over in device.sight.blocked]
        for name, draft in self._drafts.get((device, self._occasion(device)), {}).items():
            if not any(field["name"] == name and _holds(field, draft) for field in device.sight.fields):
                flaws.append(f"{name} on /{device.path.split('/')[1]} has lost “{draft['value']}”")
        return [flaw for flaw in flaws if flaw not in self.faults]

    def _occasion(self, device):
        """Drafts belong to one page, and in a match to one stage of one round."""
        match, held = self.seated(device)
        if not match:
            return device.sight.url, None
        hiding = any(duty(match.state, seat) == "hide" for seat in held)
        half = match.state.asker if device.sight.key and len(held) > 1 else None
        noting = device.sight.data.get("noting")  # on the projector, each half has its own jottings
        return device.sight.url, match.code, match.state.round, hiding, half, noting, match.state.finished

    def _keep_drafts(self, device):
        match, _ = self.seated(device)
        passed_round = match and match.shared and device.sight.data["phase"] == "hide"
        before = self._drafts.get((device, self._occasion(device)), {})
        # Tabs of one browser are one player, whose latest edit is the one that is kept.
        self._drafts = {key: kept for key, kept in self._drafts.items() if key[0].context != device.context}
        for other in self.here:
            if other is not device and other.context == device.context:
                other.page.evaluate("impatient.forgetEdits()")
        if not (match and match.state.finished) and not passed_round:
            fields = device.sight.fields
            made = {f["name"]: f for f in fields if f["edited"] and f["value"].strip("- ")}
            unseen = {f["name"]: before[f["name"]] for f in fields if f["unopened"] and f["name"] in before}
            self._drafts[device, self._occasion(device)] = made | unseen

    def _keep_only_lasting_drafts(self, device):
        for key, drafts in self._drafts.items():
            if key[0] is device:
                self._drafts[key] = {name: draft for name, draft in drafts.items() if draft["lasting"]}

    def _note(self, fault, *devices):
        if fault not in self.faults:
            pictures = [self.folder / f"{len(self.faults) + 1}-{device.name}.png" for device in devices]
            for device, picture in zip(devices, pictures, strict=True):
                device.page.screenshot(path=picture)
            self.faults[fault] = f"after step {len(self.steps)}; see {', '.join(map(str, pictures))}"


def _holds(field, draft):
    """Gaps, which are written “-”, may have been filled in from the notes."""
    kept = zip(draft["value"], field["value"].ljust(len(draft["value"])), strict=False)
    return field["unopened"] or all(was in ("-", now) for was, now in kept)


def _match_hold_ups(match, held, sight):
    state = match.state
    owed = [duty(state, seat) for seat in range(len(state.seats))]
    if sight.data.get("seq") != str(state.seq):
        yield f"the page shows move {sight.data.get('seq')} of {state.seq}"
    elif state.finished:
        if "result" not in sight.shown:
            yield "the game is over, and no result is shown"
    elif match.controls.paused:
        return
    elif match.computer_to_move is not None:
        yield "the computer doesn’t move"
    elif not any(owed) and not match.view(None).open_seats:
        yield "nobody has a move to make"
    elif (own := {owed[seat] for seat in held} - {None}) and not {*own, "pass"} & {*sight.shown}:
        yield f"it must {own.pop()}, and has no control for that"
