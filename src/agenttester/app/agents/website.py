"""Collects business facts from a website, its most helpful pages first."""

import heapq
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from urllib.parse import unquote, urlsplit

from agenttester.app.workspace.cancelling import run_unless_cancelled
from agenttester.authoring.questions.phrases import listed, topic_of
from agenttester.clients.http.website import NotAllowedError, SiteClosedError, Website
from agenttester.domain.errors import RefusedError
from agenttester.formats.documents.web_page import read_page
from agenttester.i18n import _, ngettext

USUAL_PAGES = 20
MAX_PAGES = 200
_MAX_LINKS_OF_A_PAGE = 2000
_NO_PAGE = re.compile(
    r"\.(pdf|jpe?g|png|gif|webp|avif|svg|ico|zip|gz|mp[34]|mov|docx?|xlsx?|css|js|xml|exe|dmg)$",
    re.IGNORECASE,
)
Progress = Callable[[int, int], None]


class NoTextError(RefusedError):
    """The site was reached, but writes all its text by scripts."""


@dataclass(slots=True)
class WebsiteFacts:
    title: str
    texts: list[str] = field(default_factory=list)
    forbidden: int = 0
    failed: int = 0
    unvisited: int = 0

    @property
    def facts(self) -> tuple[str, str]:
        return self.title, "\n\n".join(self.texts)

    def sentences(self) -> str:
        pages, forbidden, failed = len(self.texts), self.forbidden, self.failed
        counted = (
            (pages, ngettext("Read {n} page of {site}.", "Read {n} pages of {site}.", pages)),
            (
                forbidden,
                ngettext(
                    "Its robots.txt rules out {n} page.",
                    "Its robots.txt rules out {n} pages.",
                    forbidden,
                ),
            ),
            (
                failed,
                ngettext("{n} page could not be read.", "{n} pages could not be read.", failed),
            ),
            (
                self.unvisited,
                ngettext(
                    "{n} more page was not opened.",
                    "{n} more pages were not opened.",
                    self.unvisited,
                ),
            ),
        )
        return " ".join(text.format(n=n, site=self.title) for n, text in counted if n)


def collect(
    address: str,
    most_pages: int = USUAL_PAGES,
    progress: Progress = lambda _done, _total: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> WebsiteFacts | None:
    """Read up to `most_pages` pages of a website. Return None if the user cancels."""
    if not 1 <= most_pages <= MAX_PAGES:
        raise RefusedError(_("Between 1 and {limit} pages can be read.").format(limit=MAX_PAGES))

    async def read() -> WebsiteFacts:
        async with Website(address) as site:
            return await _walk(site, most_pages, progress)

    return run_unless_cancelled(read(), cancelled)


async def _walk(site: Website, most_pages: int, progress: Progress) -> WebsiteFacts:
    found, order = WebsiteFacts(site.title), count()
    waiting, seen, opened = [(0, 0, next(order), site.start)], {site.start}, 0
    language = None
    while waiting and opened < most_pages:
        __, depth, __, address = heapq.heappop(waiting)
        try:
            fetched = await site.page(address)
            page = read_page(fetched.content)
        except RefusedError as error:
            if not depth:
                text = _("{site} could not be read. {reason}")
                raise RefusedError(text.format(site=site.title, reason=error)) from error
            if isinstance(error, NotAllowedError):
                found.forbidden += 1
                continue
            opened, found.failed = opened + 1, found.failed + 1
            if isinstance(error, SiteClosedError):
                break
            continue
        opened += 1
        seen.add(fetched.url)
        language = page.language if language is None else language
        if language and page.language not in ("", language):
            continue  # A translated page only repeats the facts.
        if page.text and page.text not in found.texts:
            found.texts.append(page.text)
        for link, words in page.links[:_MAX_LINKS_OF_A_PAGE]:
            url = site.own_link(fetched.url, page.base, link)
            if url and url not in seen and (rank := _rank(url, words)) is not None:
                seen.add(url)
                heapq.heappush(waiting, (rank, depth + 1, next(order), url))
        progress(opened, min(most_pages, opened + len(waiting)))
    if not found.texts:
        text = _(
            "{site} shows no text without a browser. Save its pages in your browser and add them "
            "as files, or paste their text."
        )
        raise NoTextError(text.format(site=site.title))
    found.unvisited = len(waiting)
    return found


def _rank(url: str, link_words: str) -> int | None:
    """Rank a link, lowest first. Return None for a file, or an action such as adding to a cart."""
    parts = urlsplit(url)
    words = re.sub(r"[\W_]+", " ", f"{unquote(parts.path)} {parts.query} {link_words}"[:400])
    if _NO_PAGE.search(parts.path) or listed("pages_never").search(words):
        return None
    helpful = listed("pages_first").search(words) or topic_of(words)
    return (0 if helpful else 2) + bool(parts.query)
