"""The whole command on the largest saved site, against a spider that only fetches and parses the same pages.

Run as ``python -m benchmarks.whole_command``.
"""

import compileall
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import eduscrape
from benchmarks.corpus import corpus_folder
from benchmarks.measuring import Seconds, crawl_command, run_measured
from tests.support.servers import Site

BARE_SPIDER = """
import sys
from scrapy import Spider
from scrapy.crawler import AsyncCrawlerProcess

class Bare(Spider):
    name, start_urls = "bare", open(sys.argv[1]).read().split()

    def parse(self, response):
        yield {"title": response.xpath("//title/text()").get()}

consoles = {"TELNETCONSOLE_ENABLED": False, "REMOTE_CONTROL_ENABLED": False}
extras = {"COOKIES_ENABLED": False, "METAREFRESH_ENABLED": False}
process = AsyncCrawlerProcess({"LOG_LEVEL": "ERROR", **consoles, **extras})
process.crawl(Bare)
process.start()
"""

if __name__ == "__main__":
    compileall.compile_dir(Path(eduscrape.__file__).parent, quiet=1)  # As pip has done for Scrapy.
    site = Site(folder=corpus_folder() / "dgu-2026")
    with TemporaryDirectory() as folder:
        result, listed = Path(folder, "result.jsonl"), Path(folder, "urls.txt")
        ours = crawl_command(result, f"site={site.url}", "DOWNLOAD_DELAY=0")
        ours += ["-a", "links=off"]
        run_measured(ours)
        urls = [
            page["url"]
            for line in result.read_bytes().splitlines()
            for page in json.loads(line)["pages"]
            if page["outcome"] == "ok"
        ]
        listed.write_text("\n".join(urls))
        pairs = [
            (run_measured([sys.executable, "-c", BARE_SPIDER, listed])[0], run_measured(ours)[0]) for _ in range(9)
        ]
    bare, whole = map(Seconds, zip(*pairs, strict=True))
    print(f"{len(urls)} pages: {whole.over(bare)} times the CPU of a bare spider ({bare.median:.1f} s)")
