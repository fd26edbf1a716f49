"""Many small sites in one crawl, which is quicker than a crawl each and shows that they do not harm one another."""

from collections import defaultdict

from tests.support.commands import crawl


def crawl_fleet(folder, addresses, profiles=None, **options):
    """Crawl ``{name: address}`` and return ``{name: {section: record}}``. ``profiles`` has some sites' own."""
    rows = [f"{url};{name};{(profiles or {}).get(name, '')}\n" for name, url in addresses.items()]
    (folder / "sites.csv").write_text("site;name;profile\n" + "".join(rows), "utf-8")
    run = crawl(sites=folder / "sites.csv", **options)
    assert run.status == 0, run.err
    results = defaultdict(dict)
    for record in run.records:
        assert record["section"] not in results[record["name"]]
        results[record["name"]][record["section"]] = record
    assert results.keys() == addresses.keys()
    return results


def check_named_sites(serve, folder, routes, **options):
    """Serve each named set of routes as a site, and return each site's records by section."""
    return crawl_fleet(folder, {name: serve(own).url for name, own in routes.items()}, **options)
