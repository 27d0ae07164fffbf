"""A real PostgreSQL of the tests' own, on loopback."""

import os
import pwd
import secrets
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support.server import free_port


def programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if initdb is None:
        raise RuntimeError("Install PostgreSQL (on Debian: apt install postgresql), or put initdb on PATH.")
    return Path(initdb).resolve().parent


def _account():
    """PostgreSQL refuses to run as root."""
    if os.geteuid():
        return None
    with suppress(KeyError):
        return pwd.getpwnam("postgres")
    return pwd.getpwnam("nobody")


class Postgres:
    def __init__(self):
        self.port = free_port()
        self.password = secrets.token_hex(12)
        # Not under pytest's folder, which another account can't enter.
        self.folder = Path(tempfile.mkdtemp(prefix="sleuth-postgres-"))
        self._account = _account()
        if self._account:
            os.chown(self.folder, self._account.pw_uid, self._account.pw_gid)

    def run(self, program, *arguments):
        account = self._account
        who = {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []} if account else {}
        command = [programs() / program, *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=120, **who)
        assert done.returncode == 0, done.stdout + done.stderr

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
        self.run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", settings)

    def stop(self, mode="fast"):
        self.run("pg_ctl", "stop", "--wait", "-D", "data", "-m", mode)

    def url(self, name, scheme="postgresql+psycopg"):
        return f"{scheme}://sleuth:{self.password}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url("postgres", "postgresql"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self):
        """The URL of an empty database."""
        name = f"test_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def __enter__(self):
        (self.folder / "password").write_text(self.password)
        (self.folder / "password").chmod(0o644)
        options = "-D data -U sleuth --pwfile password --auth scram-sha-256 -E UTF8 --no-locale --no-sync"
        self.run("initdb", *options.split())
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.stop("immediate")
        finally:
            shutil.rmtree(self.folder)
