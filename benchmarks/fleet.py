"""One process on 100 and on 1,000 generated sites, half of them unmarked and 5% dead, slow or looping.

Run as ``python -m benchmarks.fleet``. Needs Linux, where all of 127.0.0.0/8 is loopback.
"""

import asyncio
import json
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import eduscrape
from benchmarks.measuring import crawl_command, run_measured
from benchmarks.staff_table import staff_page
from tests.support.pages import template_site
from tests.support.servers import free_port

SITES_PER_ADDRESS, OPEN_FILES, DEADLINE = 4, 1024, 120
MENU = "<ul>" + '<li class="item"><a href="/news/item">Ещё одна страница этого сайта</a></li>' * 300 + "</ul>"
PAGES = {path: html.replace("<body>", f"<body>{MENU}").encode() for path, html in template_site().items()}
PAGES |= {"/": MENU.encode(), "/sveden/employees": staff_page(60).replace(b"<body>", f"<body>{MENU}".encode())}
SCHOOL = Path(eduscrape.__file__).parent / "demo/school"
UNMARKED = {
    f"/{path.relative_to(SCHOOL)}": path.read_bytes().replace(b"</body>", f"<nav>{MENU}</nav></body>".encode())
    for path in SCHOOL.rglob("*.html")
}
UNMARKED["/"] = UNMARKED["/index.html"]


def is_marked(number):
    return number % 2 == 0


def ailment(number):
    return ("dead", "slow", "looping")[number // 20 % 3] if number % 40 in (19, 38) else None


class Servers:
    marked, unmarked, ailment = PAGES, UNMARKED, staticmethod(ailment)

    def __init__(self, sites):
        self.port, self.dead_port = free_port(), free_port()
        self.addresses = [f"127.2.{n // 250}.{n % 250 + 1}" for n in range(sites // SITES_PER_ADDRESS + 1)]
        self.active, self.peak = Counter(), 0
        loop = asyncio.new_event_loop()
        loop.run_until_complete(asyncio.start_server(self.answer, self.addresses, self.port))
        threading.Thread(target=loop.run_forever, daemon=True).start()

    def url(self, number):
        port = self.dead_port if self.ailment(number) == "dead" else self.port
        return f"http://{self.addresses[number // SITES_PER_ADDRESS]}:{port}/{number}"

    async def answer(self, reader, writer):
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            target = (await reader.readuntil(b"\r\n\r\n")).split()[1].decode()
            site, _, path = target[1:].partition("/")
            status, headers, body = "404 Not Found", "", b""
            if site.isdigit():
                self.active[site] += 1
                self.peak = max(self.peak, self.active[site])
                try:  # A slow site says nothing until the client hangs up.
                    await (reader.read() if self.ailment(int(site)) == "slow" and path else asyncio.sleep(0.02))
                finally:
                    self.active[site] -= 1
                if self.ailment(int(site)) == "looping":
                    status, headers = "302 Found", f"Location: {target}\r\n"
                elif f"/{path}" in (pages := self.marked if is_marked(int(site)) else self.unmarked):
                    status, body = "200 OK", pages[f"/{path}"]
            writer.write(
                f"HTTP/1.1 {status}\r\n{headers}Connection: close\r\nContent-Length: {len(body)}\r\n\r\n".encode()
                + body
            )
            await writer.drain()
        writer.close()


def crawl(servers, sites):
    with TemporaryDirectory() as folder:
        listed, result = Path(folder, "sites.txt"), Path(folder, "result.jsonl")
        listed.write_text("\n".join(map(servers.url, range(sites))))
        started = time.monotonic()
        command = crawl_command(result, f"sites={listed}", f"SITE_DEADLINE={DEADLINE}")
        cpu, memory = run_measured(command, OPEN_FILES)
        wall = time.monotonic() - started
        with result.open("rb") as lines:
            figures = [
                (int(r["site_id"].rpartition("/")[2]), r["score"], r["disclosure"]) for r in map(json.loads, lines)
            ]
    healthy = [(is_marked(number), score, disclosure) for number, score, disclosure in figures if not ailment(number)]
    assert {(marked, score) for marked, score, _ in healthy} == {(True, 100), (False, 0)}, "a healthy site was harmed"
    assert fmean(disclosure or 0 for marked, _, disclosure in healthy if not marked) > 50, (
        "unmarked sites were not read"
    )
    print(
        f"{sites:,} sites: {len(figures):,} records, {memory:.0f} MB,"
        f" {60 * sites / cpu:.0f} sites per CPU-minute, {wall:.0f} s"
    )
    return memory


if __name__ == "__main__":
    servers = Servers(1000)
    small, large = crawl(servers, 100), crawl(servers, 1000)
    print(f"Memory grew {large / small:.2f} times, under a limit of {OPEN_FILES:,} open files.")
    print(f"The most requests at once for one site: {servers.peak}.")
    for kind, pages in (("A marked", PAGES), ("An unmarked", UNMARKED)):
        print(f"{kind} site is {len(pages)} pages and {sum(map(len, pages.values())) / 1e6:.1f} MB.")
