"""The cost of ``documents=yes``: for each kind of file, and for 200 files of 10 MB through the whole command.

Run as ``python -m benchmarks.documents``. Needs Linux, where all of 127.0.0.0/8 is loopback.
"""

import io
import json
import random
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pypdfium2 as pdfium
from PIL import Image

from benchmarks.measuring import cpu_seconds, crawl_command
from eduscrape.documents.readers import inspect_file
from tests.support.documents import FILES
from tests.support.pages import page
from tests.support.servers import Site

COUNT, SIZE, MEMORY_TARGET = 200, 10 * 2**20, 400
SMALL = ("signed.pdf", "scan-stamp.pdf", "text.docx", "text.xlsx", "text.doc", "text.rtf")


def large_scan():
    """Pages of noise, which no compression shrinks."""
    noise, pages, body = random.Random(0), [], b""
    while len(body) < SIZE:
        pages.append(Image.frombytes("L", (700, 990), noise.randbytes(700 * 990)))
        pages[0].save(stream := io.BytesIO(), "pdf", save_all=True, append_images=pages[1:], resolution=85)
        body = stream.getvalue()
    return body


def long_text(path, pages=300):
    document, source = pdfium.PdfDocument.new(), pdfium.PdfDocument(FILES / "text.pdf")
    document.import_pages(source, [0] * pages)
    document.save(path)


def run_watched(command):
    """The seconds, the CPU seconds, and the peak of the resident MB of the command and its workers together."""
    start, before, peak = time.perf_counter(), psutil.Process().cpu_times(), 0
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in (watched, *watched.children())))
            time.sleep(0.02)
    after = psutil.Process().cpu_times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - start, cpu, peak / 2**20


def check_sites(folder, scan, count):
    """The files are shared out among so many sites."""
    numbers = range(COUNT // count)
    links = "".join(f'<p itemprop="localActStud"><a href="/{n}.pdf">Положение {n}</a></p>' for n in numbers)
    files = {f"/{n}.pdf": lambda handler, n=n: handler.answer(b"%b%% %d\n" % (scan, n)) for n in numbers}
    sites = [Site({"/sveden/document": page(links), **files}, host=f"127.0.0.{n + 1}") for n in range(count)]
    (folder / "sites.txt").write_text("\n".join(site.url for site in sites))
    command = crawl_command(result := folder / "result.jsonl", f"sites={folder / 'sites.txt'}", "DOWNLOAD_DELAY=0")
    command += ["-a", "sections=document"]
    (_, bare_cpu, bare_memory), (seconds, cpu, memory) = map(run_watched, (command, [*command, "-a", "documents=yes"]))
    documents = [document for line in result.read_bytes().splitlines() for document in json.loads(line)["documents"]]
    assert [(document["outcome"], document["text"]) for document in documents] == [("ok", False)] * COUNT
    print(
        f"{COUNT} files of {len(scan) / 2**20:.1f} MB, sites: {count}: {seconds:.1f} s, "
        f"{(cpu - bare_cpu) / COUNT * 1000:.0f} ms of CPU each, {memory:.0f} MB ({bare_memory:.0f} MB without them)"
    )
    return memory


def main():
    with TemporaryDirectory() as name:
        folder, scan = Path(name), large_scan()
        (folder / "scan-of-10-MB.pdf").write_bytes(scan)
        long_text(folder / "text-of-300-pages.pdf")
        paths = [*(FILES / name for name in SMALL), *sorted(folder.iterdir())]
        for name, seconds in cpu_seconds({path.name: partial(inspect_file, path) for path in paths}, 5).items():
            print(f"{name:24}{seconds.median * 1000:6.1f} ms of a worker's CPU")
        memory = max(check_sites(folder, scan, count) for count in (1, 20))
    sys.exit(f"Over the target of {MEMORY_TARGET} MB" if memory > MEMORY_TARGET else 0)


if __name__ == "__main__":
    main()
