"""Links for other devices."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup


@dataclass(frozen=True, slots=True)
class Addresses:
    """Where the product can be reached. Only the front end can know."""

    own: str  # by the reader
    public: str | None = None  # by other devices, if they can
    choices: Sequence[tuple[str, str]] = ()  # what `public` was guessed from: addresses, with their adapters

    @property
    def best(self) -> str:
        return self.public or self.own


@lru_cache(maxsize=256)
def qr_code(link: str) -> Markup:
    """Dark on white in both themes, since some cameras can't read it the other way round."""
    import segno  # the pocket edition, which invites nobody, goes without it

    code = segno.make(link, error="m", micro=False)
    svg = code.svg_inline(omitsize=True, border=4, dark="#000", light="#fff", svgclass="qr", lineclass=None)
    return Markup(svg.replace("<svg ", '<svg role="img" aria-label="QR code for the link" ', 1))
