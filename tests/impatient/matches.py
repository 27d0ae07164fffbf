"""Runs over a match in any way to play, over a review, and over a puzzle."""

from numbersleuth.games.core.seating import present
from tests.impatient import careful, screens
from tests.impatient.device import Device, Stuck
from tests.impatient.run import Run
from tests.support.browser import LAPTOP, PHONE
from tests.support.playing import start
from tests.support.reviews import played_out, upload

TABLET = (768, 1024)
NAMES = ("Fox", "Owl", "Hare")


def gather(run, count):
    """Phones and larger devices, with the seed choosing who has which."""
    sizes = [*run.rng.sample([PHONE, run.rng.choice([TABLET, LAPTOP])], 2), PHONE]
    return [run.add(name, size) for name, size in zip(NAMES[:count], sizes, strict=False)]


class MatchRun(Run):
    """The first device starts the match. The rest join it if they can, and otherwise watch."""

    code = None

    def begin(self, game, way, devices, settings):
        host, *_ = gather(self, devices)
        host.page.bring_to_front()
        self.code = start(host.page, game, way, **settings)
        host.look()
        for device in self.devices:
            self.bring_back(device)

    @property
    def match(self):
        """The latest in the run of rematches."""
        while (match := self.matches.get(self.code)).rematch:
            self.code = match.rematch
        return match

    def holders(self, match, seats):
        return [d for d in self.devices if {*seats} & {*self.matches.visit(match.code, d.token)[1]}]

    def attention(self, device):
        return 4 if self.matches.has_seat(self.match.code, device.token or "") else 1

    def strayed(self, device):
        return device.path != f"/m/{self.match.code}"

    def bring_back(self, device, to_join=False):
        if device.away or self.strayed(device) or to_join:
            self.go(device, f"/j/{self.match.code}")
            if device.path.startswith("/j/") or to_join:
                self.do(device, "joins or watches", screens.take_a_seat, device)

    def settle(self):
        """Half the time, one of the players never comes back."""
        players = self._players(self.match)
        if len(players) > 1 and self.rng.random() < 0.5:
            self.devices.remove(leaver := self.rng.choice(players))
            self.do(leaver, "leaves for good", leaver.page.close)
        super().settle()

    def advance(self, to_win):
        match = self.match
        state, players, owing = match.state, self._players(match), careful.owing(match)
        movers, hosts = self.holders(match, owing), self.holders(match, present(state)[:1])
        if state.finished:
            if not to_win and players:
                self.calmly(players[0], "plays again", screens.play_again)
            return not to_win
        staying = [device for device in players if not device.away and device not in movers]
        if to_win and hosts and state.setup.mode == "group" and any(seat.solved for seat in state.seats):
            self.calmly(hosts[0], "ends the game", screens.from_the_menu, "stop")
        elif movers and not (staying and movers[0].away and self.rng.random() < 0.5):
            careful.move(self, self.rng.choice(movers), to_win)
        elif owing and players:
            self.calmly((staying or players)[0], "goes on without them", screens.from_the_menu, "drop")
        elif match.computer_to_move is not None and players:
            self.calmly(players[0], "waits for the computer", Device.look)
        elif newcomers := [device for device in self.devices if device not in players]:
            self.bring_back(newcomers[0], to_join=True)
        else:
            raise Stuck("no device can make the next move")
        return True

    def _players(self, match):
        return self.holders(match, [i for i in present(match.state) if not match.state.seats[i].level])


class PageRun(MatchRun):
    """Two devices with a link to one page."""

    link = None

    def share(self, link):
        self.link = link
        for device in self.devices:
            self.bring_back(device)

    def attention(self, device):
        return 1

    def settle(self):
        Run.settle(self)

    def strayed(self, device):
        return super().strayed(device) if self.code else device.path != self.link

    def bring_back(self, device, to_join=False):
        if self.code:
            super().bring_back(device, to_join)
        elif device.away or device.address != self.link:
            self.go(device, self.link)


class ReviewRun(PageRun):
    """It finishes by trying the game again from the review."""

    def begin(self, game, preset):
        gather(self, 2)
        self.share(f"/r/{upload(self.http, played_out(game, preset))}")

    def hold_ups(self, device, sight):
        if device.path == self.link and "replay" not in sight.shown:
            yield "the replay can’t be stepped through"

    def advance(self, to_win):
        if to_win and not self.code:
            device = self.rng.choice(self.devices)
            self.go(device, self.link)
            self.do(device, "tries it from the start", screens.try_from_the_review, device)
            self.code = device.path.removeprefix("/m/")
        return to_win and super().advance(to_win)


class PuzzleRun(PageRun):
    def begin(self, game, preset):
        maker, _ = gather(self, 2)
        maker.go(f"/puzzles/new?game={game}&preset={preset}")
        self.share(maker.path)

    def hold_ups(self, device, sight):
        if device.path == self.link and not {"puzzle", "result"} & {*sight.shown}:
            yield "the puzzle can’t be answered"

    def advance(self, to_win):
        for device in self.devices if to_win else ():
            self.bring_back(device)
            if "result" not in device.look().shown:
                solution = self.matches.puzzle(self.link).puzzle.solution
                screens.clear_the_way(device)
                self.do(device, f"answers {solution}", screens.solve_the_puzzle, device, solution)
            if "result" not in device.look().shown:
                raise Stuck(f"{device.name}’s right answer doesn’t finish the puzzle")
        return False


class StudyRun(PageRun):
    """A study board has no end, so it has only to stay usable."""

    def begin(self, game, preset):
        gather(self, 2)
        self.share(f"/study/{game}?preset={preset}")

    def strayed(self, device):
        return device.path != self.link.partition("?")[0]

    def hold_ups(self, device, sight):
        """It owes no move, so the checks on every page are enough."""
        return ()

    def advance(self, to_win):
        return False
