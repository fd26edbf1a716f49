"""How many requests a labelled site takes. Run as ``python -m benchmarks.site_requests``."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.corpus import corpus_folder, labelled_sites
from tests.support.fleet import crawl_fleet
from tests.support.servers import Site


def requests_by_site(**arguments):
    """Return the requests that each labelled site got in one run."""
    servers = {name: Site(folder=corpus_folder() / name) for name in labelled_sites()}
    with TemporaryDirectory() as folder:
        crawl_fleet(Path(folder), {name: server.url for name, server in servers.items()}, **arguments)
    return {name: server.seen for name, server in servers.items()}


if __name__ == "__main__":
    for links in ("off", "sample"):
        counts = [len(seen) for seen in requests_by_site(links=links).values()]
        print(f"links={links}: the median site takes {median(counts):g} requests ({min(counts)} to {max(counts)})")
