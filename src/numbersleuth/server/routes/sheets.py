"""The page of printable sheets, their PDFs and their previews."""

from fastapi import APIRouter, Depends, Request
from starlette.responses import Response

from ...games.coaching.puzzle_sets import MIXED
from ...games.coaching.puzzles import GRADES
from ...games.core.refusals import Refusal
from ...games.registry import GAMES
from ...paper import catalogue
from ...paper.typesetter import require_typst
from ...present.game_picker import picked
from ...present.rendering import render
from ..devices import page
from ..site import TheSite

router = APIRouter(include_in_schema=False)

# Bounded, since only a real game, preset and sheet can be a key.
_previews: dict[tuple[str, str, str], bytes] = {}


@router.get("/print")
def print_page(
    request: Request, game: str = next(iter(GAMES)), preset: str = "classic", options: str = ""
) -> Response:
    chosen = picked(game, preset, options)
    try:
        require_typst()
    except Refusal as refusal:
        return page(request, render("no_printing.html", message=refusal.message))
    from ...paper import press

    sheets = catalogue.suited_first(catalogue.sheets_of(chosen["game"]), preset)
    html = render(
        "print.html",
        **chosen,
        sheets=sheets,
        papers=catalogue.PAPERS,
        press=press,
        grades=(MIXED, *GRADES),
    )
    return page(request, html)


@router.get("/print/{game}/{sheet}.pdf", dependencies=[Depends(require_typst)])
async def sheet_pdf(
    site: TheSite,
    game: str,
    sheet: str,
    preset: str | None = None,
    options: str = "",
    paper: str = "a4",
    heading: str = "",
    count: int | None = None,
    grade: str | None = None,
    seed: int | None = None,
    worked: bool = False,
) -> Response:
    from ...paper import press

    wanted = press.order(
        game,
        sheet,
        preset,
        paper,
        options=options,
        heading=heading,
        count=count,
        grade=grade,
        seed=seed,
        worked=worked,
    )
    document = await site.workers.craft.run(press.pdf, wanted)
    headers = {"Content-Disposition": f'attachment; filename="{wanted.file_name}"'}
    return Response(document, media_type="application/pdf", headers=headers)


@router.get("/print/{game}/{sheet}.png", dependencies=[Depends(require_typst)])
async def sheet_preview(site: TheSite, game: str, sheet: str, preset: str | None = None) -> Response:
    from ...paper import press

    wanted = press.order(game, sheet, preset)
    key = (wanted.setup.game, wanted.setup.preset, wanted.sheet.name)
    if key not in _previews:
        _previews[key] = await site.workers.craft.run(press.preview, wanted)
    return Response(_previews[key], media_type="image/png")
