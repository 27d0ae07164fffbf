"""Carries out `--keep-days`: at start-up, and then every hour."""

import asyncio
import logging
import time

from starlette.concurrency import run_in_threadpool

from ..store.expiry import expire
from .site import Site

log = logging.getLogger(__name__)

HOUR = 3600


async def sweep(site: Site) -> None:
    while days := site.settings.keep_days:
        try:
            await run_in_threadpool(expire, site.matches.database, time.time() - days * 24 * HOUR)
        except Exception:
            log.exception("Old games could not be deleted. It will be tried again in an hour.")
        await asyncio.sleep(HOUR)
