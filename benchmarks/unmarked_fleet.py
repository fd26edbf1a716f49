"""One process on many copies of the labelled sites. Run as ``python -m benchmarks.unmarked_fleet [SITES...]``.

Copies repeat their texts, which flatters every cache. So the first run, with the caches emptied after each site, bounds
the cost from above, and the others bound it from below. Needs Linux, where all of 127.0.0.0/8 is loopback.
"""

import asyncio
import json
import resource
import sys
import threading
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urlsplit

from benchmarks.corpus import corpus_folder, labelled_sites
from benchmarks.measuring import run_measured
from tests.support.servers import free_port

WARM = [sys.executable, "-m", "scrapy", "crawl", "sections"]
# One site at a time, so that no copy is helped by another that is being read beside it.
COLD = [sys.executable, "-m", "benchmarks.cold_caches", "crawl", "sections"]
COLD += ["-s", "CONCURRENT_SITES=1", "-s", "DOWNLOAD_DELAY=0"]


def pages_of(site):
    return {f"/{page.relative_to(site)}": page.read_bytes() for page in site.rglob("*") if page.is_file()}


class Servers:
    """A static web server, with an address for each copy."""

    def __init__(self, copies):
        originals = [(name, pages_of(corpus_folder() / name)) for name in labelled_sites()]
        self.sites = {f"127.3.{n // 250}.{n % 250 + 1}": originals[n % len(originals)] for n in range(copies)}
        self.port, self.answers, self.keeps_alive = free_port(), Counter(), True
        resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
        loop = asyncio.new_event_loop()
        loop.run_until_complete(asyncio.start_server(self.serve, list(self.sites), self.port))
        threading.Thread(target=loop.run_forever, daemon=True).start()

    async def serve(self, reader, writer):
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            while await self.answer(reader, writer):
                pass
        writer.close()

    async def answer(self, reader, writer):
        """Return whether the connection stays open."""
        request = await reader.readuntil(b"\r\n\r\n")
        target = urlsplit(request.split()[1].decode()).path
        pages, path = self.sites[writer.get_extra_info("sockname")[0]][1], unquote(target)
        body = pages.get(path) or pages.get(f"{path}index.html") or b""
        status, headers = "200 OK" if body else "404 Not Found", ""
        if f"{path}/index.html" in pages:
            status, headers = "301 Moved Permanently", f"Location: {target}/\r\n"
        if not (stays_open := self.keeps_alive and b"Connection: close" not in request):
            headers += "Connection: close\r\n"
        self.answers[status] += 1
        writer.write(f"HTTP/1.1 {status}\r\n{headers}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        await writer.drain()
        return stays_open


def check_copies_agree(servers, result, copies):
    """A site that was given up would be cheap."""
    found = defaultdict(list)
    with result.open("rb") as lines:
        for record in map(json.loads, lines):
            original = servers.sites[urlsplit(record["site"]).hostname][0]
            found[original, record["section"]].append((record["status"], record["disclosure"]))
    assert len({original for original, _ in found}) * len(next(iter(found.values()))) == copies
    assert all(len(set(results)) == 1 for results in found.values()), "copies of one site differ"
    assert {original for (original, _), results in found.items() if results[0][1]} == labelled_sites().keys()


def crawl(servers, copies, command, title):
    servers.answers.clear()
    with TemporaryDirectory() as folder:
        listed, result = Path(folder, "sites.txt"), Path(folder, "result.jsonl")
        listed.write_text("\n".join(f"http://{address}:{servers.port}" for address in list(servers.sites)[:copies]))
        cpu, memory = run_measured([*command, "-a", f"sites={listed}", "-O", result])
        check_copies_agree(servers, result, copies)
    print(f"{copies:,} sites, {title}: {60 * copies / cpu:.0f} sites per CPU-minute, {memory:.0f} MB", flush=True)


if __name__ == "__main__":
    sizes = [int(argument) for argument in sys.argv[1:]] or [100, 1000]
    servers = Servers(max(sizes))
    crawl(servers, sizes[0], COLD, "caches emptied after each")
    for size in sizes:
        crawl(servers, size, WARM, "default settings")
    servers.keeps_alive = False
    crawl(servers, sizes[-1], WARM, "servers that close every connection")
    requests, pages = servers.answers.total() / sizes[-1], servers.answers["200 OK"] / sizes[-1]
    print(f"A site takes {requests:.0f} requests, of which {pages:.0f} give a page.")
