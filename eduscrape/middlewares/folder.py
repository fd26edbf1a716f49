from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import Response

from eduscrape.audit.outcomes import Outcome
from eduscrape.crawling.fetching.download_errors import NotFetched
from eduscrape.crawling.fetching.fetch import UNRUN_CODE
from eduscrape.crawling.fetching.visit import Visit
from eduscrape.files.server_code import as_served

#: The key in ``Request.meta`` of the path, under the folder, of the file that answered.
FILE_PATH = "file_path"
#: The key of that file's own bytes, which include its server code.
FILE_BYTES = "file_bytes"
_INDEX_FILES = (
    "index.html", "index.htm", "index.php", "index.phtml", "index.shtml", "index.xhtml", "index.jsp",
    "Default.aspx", "default.aspx", "Default.asp", "default.asp", "Default.htm", "default.htm",
)  # fmt: skip
_PEEK_SIZE = 4096


class ServeFolder:
    """Answer for a local folder, or the demo, as a web server would, but without running any of its code."""

    def __init__(self, maxsize: int) -> None:
        self.maxsize = maxsize

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler.settings.getint("DOWNLOAD_MAXSIZE"))

    def process_request(self, request: Request) -> Response | None:
        visit: Visit | None = request.meta.get("visit")
        if visit is None or not visit.site.folder or not visit.scope.contains(request.url):
            return None
        if visit.site.page and unquote(request.url) != f"{visit.site.bases[0]}/{visit.site.page}":
            raise NotFetched(Outcome.NOT_FOLLOWED)
        try:
            return self._answer(request, visit.site.folder)
        except OSError:
            return Response(request.url, status=403)

    def _answer(self, request: Request, root: Traversable) -> Response:
        url = urlsplit(request.url)
        entry: Traversable | None = root
        for name in filter(None, unquote(url.path).split("/")):
            entry = _child(entry, name)
        if entry and entry.is_dir():
            if not url.path.endswith("/"):
                location = url._replace(path=f"{url.path}/").geturl()
                return Response(request.url, status=301, headers={"Location": location})
            entry = _index_file(entry)
        if entry is None or not entry.is_file():
            return Response(request.url, status=404)
        if isinstance(entry, Path) and not entry.resolve().is_relative_to(Path(str(root)).resolve()):
            raise NotFetched(Outcome.OFFSITE)  # A symbolic link out of the folder.
        request.meta[FILE_PATH] = Path(str(entry)).relative_to(str(root)).as_posix()
        body = self._read(entry, request)
        request.meta[FILE_BYTES] = body
        served = as_served(body, entry.name)
        return Response(request.url, body=served, flags=[UNRUN_CODE] if served != body else [])

    def _read(self, entry: Traversable, request: Request) -> bytes:
        """Return the file's bytes, or its first ones for a peek. Raise ``NotFetched`` if it is too large."""
        with entry.open("rb") as file:
            if request.meta.get("peek"):
                body = file.read(_PEEK_SIZE)
            elif self.maxsize:
                body = file.read(self.maxsize + 1)
            else:
                body = file.read()
        if 0 < self.maxsize < len(body):
            raise NotFetched(Outcome.TOO_LARGE)
        return body


def _index_file(folder: Traversable) -> Traversable | None:
    for name in _INDEX_FILES:
        if entry := _child(folder, name):
            return entry
    return None


def _child(folder: Traversable | None, name: str) -> Traversable | None:
    """Return the folder's entry of this name, or None."""
    if folder is None or not folder.is_dir():
        return None
    # Looking names up in the listing rules out "..", and minds case on Windows as the real server will.
    for entry in folder.iterdir():
        if entry.name == name:
            return entry
    return None
