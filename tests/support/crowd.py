"""Many cheap devices playing real matches, for the load benchmark and the fault tests."""

import asyncio
import json
import time
from contextlib import suppress
from random import Random

from pydantic_core import from_json
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from numbersleuth.games.core import referee, seating
from numbersleuth.play import keys
from numbersleuth.play.matches import runner
from numbersleuth.play.matches.runner import Player
from tests.support.sockets import data_after


class Device:
    """Speaks as our pages do, or as a program does. A general HTTP client would cost more than the server."""

    def __init__(self, port, *, page=True, token=None):
        self.port, self.page = port, page
        self.token = token or keys.new_token()
        self.seq = -1  # the latest that was pushed
        self.owes = False
        self.finished = False
        self.heard_at = 0.0
        self.dropped = False
        self._news = asyncio.Event()
        self._idle = []  # connections. Requests that overlap take one each, as in a browser.
        self.sockets = []

    @property
    def _headers(self):
        if not self.page:
            return {"Authorization": f"Bearer {self.token}"}
        origin = f"http://127.0.0.1:{self.port}"
        return {"Cookie": f"sleuth={self.token}", "X-Sleuth-Page": "1", "Origin": origin}

    async def request(self, method, path, data=b""):
        """The status and the reply's bytes. Raises `OSError` if the server is gone."""
        while self._idle and self._idle[-1][0].at_eof():
            self._idle.pop()[1].close()
        streams = self._idle.pop() if self._idle else await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = streams
        headers = {"Host": f"127.0.0.1:{self.port}", "Content-Type": "application/json", **self._headers}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        try:
            start = f"{method} {path} HTTP/1.1\r\n{lines}Content-Length: {len(data)}\r\n\r\n"
            writer.write(start.encode() + data)
            head = await reader.readuntil(b"\r\n\r\n")
            length = head.partition(b"content-length: ")[2].partition(b"\r")[0]
            reply = await reader.readexactly(int(length or 0))
        except (OSError, asyncio.IncompleteReadError) as error:
            writer.close()
            raise ConnectionError("The server has gone.") from error
        except asyncio.CancelledError:
            writer.close()
            raise
        self._idle.append(streams)
        return int(head[9:12]), reply

    async def post(self, path, body):
        return await self.request("POST", path, json.dumps(body).encode())

    async def ask(self, path, body=None):
        """The reply to a request that must succeed."""
        status, reply = await (self.request("GET", path) if body is None else self.post(path, body))
        assert status < 300, reply
        return from_json(reply or "{}")

    async def send(self, code, move_id, move):
        return await self.post(f"/api/matches/{code}/moves", {"id": move_id, "move": move})

    async def listen(self, path, heard=None):
        """Keep a socket open, and give its pushes to `heard`."""
        socket = await connect(
            f"ws://127.0.0.1:{self.port}{path}",
            additional_headers=self._headers,
            compression=None,
            ping_interval=None,
            open_timeout=60,
            max_size=None,
            proxy=None,
        )
        self.sockets.append((socket, asyncio.create_task(self._read(socket, heard))))

    async def follow(self, code):
        """Leave every other socket for this match's."""
        await self._unfollow()
        self.seq, data = -1, None

        def heard(push):
            nonlocal data
            if self.page:
                data = data_after(data, push)
                self.seq, self.owes, self.finished = data["seq"], data["duty"], data["phase"] == "finished"
            else:
                self.seq, self.owes, self.finished = push["seq"], push["your_turn"], push["finished"]
            self.heard_at = time.perf_counter()
            self._news.set()

        await self.listen(f"/{'m' if self.page else 'api/matches'}/{code}/live", heard)
        await self.until(lambda: self.seq >= 0)

    async def until(self, condition):
        async with asyncio.timeout(120):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def close(self):
        while self._idle:
            self._idle.pop()[1].close()
        await self._unfollow()

    async def _read(self, socket, heard):
        with suppress(ConnectionClosed):
            while True:
                push = await socket.recv(decode=False)
                if heard:
                    heard(from_json(push))
        self.dropped = True

    async def _unfollow(self):
        while self.sockets:
            socket, reader = self.sockets.pop()
            reader.cancel()
            await socket.close()


class Pair:
    """Two people who ask at random, answer rightly, and never find the secret. It keeps its own copy."""

    def __init__(self, game, port, seed, *, page=True):
        self.game, self.rng = game, Random(seed)
        self.devices = [Device(port, page=page), Device(port, page=page)]
        self.code = self.state = None
        self.busy = asyncio.Lock()

    def store(self, matches, connection, moves=0):
        """Put the match straight into the database, with its secrets hidden and this many moves made."""
        players = [Player(holders=[keys.digest(device.token)], dealt=True) for device in self.devices]
        match = matches.save(connection, runner.begin(self.game.setup(mode="versus"), players))
        self.code, self.state = match.code, match.state
        for _ in range(moves):
            match = matches.save(connection, runner.play(match, *self.next_move()))
            self.state = match.state
        return self

    def next_move(self):
        game, state = self.game, self.state
        if asked := state.pending:
            truth = game.truth(state.rules, state.secrets[asked.target], asked.question)
            return asked.target, game.answer_move(asked.seq, truth)
        assert seating.duty(state, state.asker) == "ask"
        while True:
            question = game.random_question(state.rules, self.rng)
            if game.say_question(question) != state.secrets[1 - state.asker]:
                return state.asker, game.question_move(question)

    def made(self, seat, move):
        self.state = referee.apply(
            self.game, self.state, seat, referee.check(self.game, self.state, seat, move)
        )

    async def follow(self):
        for device in self.devices:
            await device.follow(self.code)

    async def move(self, *chosen):
        """Make a seat's move, or else the next one, and wait for both screens. Gives when the rival heard."""
        async with self.busy:
            seat, move = chosen or self.next_move()
            status, reply = await self.devices[seat].send(self.code, str(self.state.seq), move)
            assert status == 200, reply
            self.made(seat, move)
            for device in self.devices:
                await device.until(lambda device=device: device.seq >= self.state.seq)
            return self.devices[1 - seat].heard_at

    async def close(self):
        for device in self.devices:
            await device.close()
