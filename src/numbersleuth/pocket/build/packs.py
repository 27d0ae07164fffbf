"""Files gathered into one download. static/unpack.js reads it."""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

Files = dict[str, bytes]


@dataclass(frozen=True)
class Pack:
    name: str
    content: bytes

    @classmethod
    def of(cls, name: str, files: Mapping[str, bytes]) -> "Pack":
        names = sorted(files)
        index = json.dumps([(each, len(files[each])) for each in names]).encode()
        return cls(name, gzip.compress(b"".join([index, b"\n", *(files[each] for each in names)]), mtime=0))

    @property
    def file_name(self) -> str:
        """Not `.gz`, which some hosts tell the browser to unzip, nor an ending that IIS would refuse."""
        return f"{self.name}-{sha256(self.content).hexdigest()[:12]}.bin"

    @property
    def base64(self) -> str:
        return b64encode(self.content).decode()


def files_in(folder: Path, prefix: str = "") -> Files:
    found = (path for path in folder.rglob("*") if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
