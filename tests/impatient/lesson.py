"""A run over a lesson, in which the teacher is as impatient as the pupils."""

from types import SimpleNamespace

from numbersleuth.play.lessons import projector, teams
from numbersleuth.play.refusals import NotFound
from numbersleuth.store import lessons
from tests.impatient import careful, screens
from tests.impatient.device import Device
from tests.impatient.matches import gather
from tests.impatient.run import Run
from tests.support.browser import LAPTOP
from tests.support.lessons import open_desk, open_lesson

WALL = (1280, 720)


class LessonRun(Run):
    """It finishes when each pupil's game is over, and so is a class game."""

    LENGTH = 2

    def begin(self, game, preset, class_game):
        self.plan, self.way = (game, preset), class_game
        self.pupils = gather(self, 3)
        self.desk, self.wall = self.add("The desk", LAPTOP), self.add("The projector", WALL)
        self._open_lesson()
        for pupil in self.pupils[:2]:  # the third is late
            self._join(pupil)
        self.calmly(self.desk, "starts a round", screens.start_a_round, *self.plan)
        self.calmly(self.desk, "starts a class game", screens.start_a_class_game, *self.plan, self.way)

    def _open_lesson(self):
        self.steps.append("The desk opens a lesson")
        self.desk.go("/teach")
        self.code, wall = open_lesson(self.desk.page, *self.plan)
        self.links = {self.desk: self.desk.path, self.wall: wall}
        self.key = self.desk.look().key
        self.go(self.wall, wall)

    def _join(self, pupil, team=None):
        if team:
            self.calmly(pupil, f"joins team {team.name}", screens.join_a_team, team.code)
        else:
            self.calmly(pupil, "joins as a new team", screens.join_the_lesson)

    def lesson(self):
        """As the server has it. None once the teacher has deleted it, or has replaced the desk's link."""
        tokens = {pupil: pupil.token for pupil in self.pupils}
        try:
            with lessons.linked(self.matches, "key_hash", self.key) as lesson:
                joined = {pupil: teams.place_of(lesson, token).team for pupil, token in tokens.items()}
                games = {pupil: lesson.match_of(team) for pupil, team in joined.items() if team}
                used = {team.id for team in joined.values() if team}
                return SimpleNamespace(
                    record=lesson.record,
                    paused=lesson.controls.paused,
                    teams=lesson.teams,
                    games=games,
                    playing={
                        pupil: game for pupil, game in games.items() if game and not game.state.finished
                    },
                    deserted=[team for team in lesson.teams if team.id not in used],
                    scene=projector.projection(lesson).scene,
                    class_game=projector.class_game(lesson),
                )
        except NotFound:
            return None

    def attention(self, device):
        return 2 if device is self.desk else 1

    def strayed(self, device):
        if device in self.links:
            return device.path != self.links[device]
        game = (lesson := self.lesson()) and lesson.playing.get(device)
        return device.path != (f"/m/{game.code}" if game else f"/l/{self.code}")

    def bring_back(self, device):
        if device not in self.here or self.strayed(device):
            self.go(device, self.links.get(device, f"/l/{self.code}"))

    def may_be_idle(self, device, sight):
        return "pause cover" in sight.shown or (device is self.wall and "code" not in sight.data)

    def hold_ups(self, device, sight):
        if not (lesson := self.lesson()) or not sight.is_page:
            return
        projecting = device is self.wall and not self.strayed(device) and lesson.scene == "game"
        if projecting and sight.data.get("code") != lesson.class_game.code:
            yield "the class game is not on show"
        if device not in lesson.games or "pause cover" not in sight.present:
            return  # it is in no team, or on one of a teacher's pages
        covered = "pause cover" in sight.shown
        if covered != (lesson.paused and "spared the pause" not in sight.present):
            yield "the pause cover stays up" if covered else "the pause doesn’t reach it"
        game = lesson.playing.get(device)
        if game and sight.data.get("code") != game.code and "way back" not in sight.shown:
            yield "its game is waiting, and nothing leads there"

    def advance(self, to_win):
        """Play on if anyone can. Otherwise the teacher, or a pupil with no team, does what is needed."""
        if not (lesson := self.lesson()):
            self._open_lesson()
            return True
        outside = [pupil for pupil in self.pupils if pupil not in lesson.games]
        movers = [pupil for pupil, game in lesson.playing.items() if self._owes(pupil, game)]
        class_playing = lesson.class_game and not lesson.class_game.state.finished
        if class_playing and lesson.scene == "game" and (to_win or self.rng.random() < 0.4):
            movers.append(self.wall)
        if lesson.paused:
            self.calmly(self.desk, "carries on", screens.flip, "pause")
        elif outside and (to_win or not movers or self.rng.random() < 0.3):
            if lesson.record.locked:
                self.calmly(self.desk, "lets them join", screens.flip, "locked")
            self._join(outside[0], self.rng.choice([None, *(lesson.deserted or lesson.teams[:1])]))
        elif movers:
            careful.move(self, self.rng.choice(movers), to_win)
        elif lesson.playing and lesson.deserted:
            self.calmly(
                self.desk, "removes a team with no device", screens.remove_a_team, lesson.deserted[0].id
            )
        elif lesson.playing:
            self.calmly(next(iter(lesson.playing)), "waits for the computer", Device.look)
        elif not to_win or not any(lesson.games.values()):
            self.calmly(self.desk, "starts a round", screens.start_a_round, *self.plan)
        elif class_playing or not lesson.class_game:
            self.calmly(self.desk, "shows a class game", screens.start_a_class_game, *self.plan, self.way)
        else:
            return False
        return True

    def _owes(self, pupil, game):
        return {*careful.owing(game)} & {*self.matches.visit(game.code, pupil.token)[1]}


class ClassRun(Run):
    """The pocket edition's lesson, in two tabs that are each desk and projector. A class game ends it."""

    def begin(self, game, preset, class_game):
        self.plan, self.way = (game, preset), class_game
        first, _ = self.add("The projector", WALL), self.add("The laptop", LAPTOP)
        first.page.bring_to_front()
        open_desk(first.page, *self.plan)
        self.link = first.path
        for device in self.devices:
            self.bring_back(device)
        self.advance(to_win=False)

    def shown(self):
        """The scene, and the class game."""
        lesson = self.matches.lesson(self.link.removeprefix("/desk/"))
        return projector.projection(lesson).scene, projector.class_game(lesson)

    def strayed(self, device):
        return device.path != self.link

    def bring_back(self, device):
        if device not in self.here or self.strayed(device):
            self.go(device, self.link)

    def hold_ups(self, device, sight):
        if self.strayed(device):
            return
        scene, game = self.shown()
        if scene not in sight.shown:
            yield f"the scene, “{scene}”, is not on show"
        elif scene == "game" and sight.data.get("code") != game.code:
            yield "the class game is not on show"

    def advance(self, to_win):
        device, (scene, game) = self.rng.choice(self.devices), self.shown()
        playing = game and not game.state.finished
        if game and not playing and to_win:
            return False
        if playing and scene == "game":
            careful.move(self, device, to_win)
        else:
            self.calmly(device, "shows a class game", screens.start_a_class_game, *self.plan, self.way)
        return True
