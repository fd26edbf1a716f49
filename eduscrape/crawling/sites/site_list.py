"""``-a sites=``: the sites to check, from a text file or a table."""

import posixpath
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from eduscrape.catalogue.loading import names_a_file
from eduscrape.catalogue.profiles import Profile
from eduscrape.crawling.sites.list_addresses import is_folder, is_surely_address, mention_in
from eduscrape.crawling.sites.list_columns import Layout, find_layout
from eduscrape.crawling.sites.profile_names import built_in_profile
from eduscrape.crawling.sites.site import Site, parse_site, parse_web_site
from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile
from eduscrape.files.table_files import TableRow, read_tables


def read_site_list(
    file: InputFile, default_profile: Profile, profile_named: Callable[[str], Profile]
) -> tuple[list[Site], list[str]]:
    """The sites, once each, and a remark on every row that was left out or could be read in another way."""
    sites: dict[str, tuple[Site, str]] = {}
    remarks, refusals = [], []
    tables = [
        [row for row in table if not row.cells[0].startswith("#") or row.cells[1:]] for table in read_tables(file)
    ]
    for layout in filter(None, map(find_layout, tables)):
        for row in layout.body:
            where = f"{file.name}, {row.place}"
            row = row if layout.width else _aligned(row, layout.columns["site"])
            try:
                found = _sites(row, layout, file.name)
                named = row.cell(layout.columns.get("profile"))
                profile = profile_named(_profile_source(named, file.name)) if named else default_profile
            except InputError as error:
                refusals.append(f"{where}: {error}")
                remarks.append(f"{where}: {error}; the row is left out")
                continue
            remarks += [f"{where}: {doubt}" for doubt in _doubts(row, layout, found)]
            for site in found:
                if site.id in sites:
                    remarks.append(f"{where}: {site.id} is already on {sites[site.id][1]}")
                sites.setdefault(site.id, (replace(site, profile=profile), row.place))
    if not sites:
        first = next((f": {table[0].place} has {table[0].filled[0][:80]!r}" for table in tables if table), "")
        raise InputError(refusals[0] if refusals else f"{file.name}: no site addresses found{first}")
    return [site for site, _ in sites.values()], remarks


def _aligned(row: TableRow, site: int) -> TableRow:
    """Without a header, a row may have its address and its name in the other order."""
    columns = (column for column in (site, *range(len(row.cells))) if mention_in(row, column).addresses)
    if (actual := next(columns, site)) == site or row.links:
        return row
    cells = [row.cell(column) for column in range(max(len(row.cells), site + 1))]
    cells[site], cells[actual] = cells[actual], cells[site]
    return row._replace(cells=cells)


def _sites(row: TableRow, layout: Layout, list_name: str) -> list[Site]:
    mention = mention_in(row, layout.columns["site"])
    if not mention.addresses:
        text = row.cell(layout.columns["site"])
        if text:
            parse_web_site(text)  # For its account of what is wrong.
        raise InputError(
            f"{text!r} does not look like a site; if it is, start it with https://" if text else "no address"
        )
    others = [mention_in(row, column) for column in range(len(row.cells)) if row.cells[column] and not layout.width]
    if others[1:] and all(any(map(is_surely_address, other.addresses)) and not other.rest for other in others):
        return [_site(address, list_name) for other in others for address in other.addresses]
    name, group = (row.cell(layout.columns.get(role)) or None for role in ("name", "group"))
    name = name or mention.rest or None
    extra = _other_cells(row, layout)
    return [replace(_site(address, list_name), name=name, group=group, extra=extra) for address in mention.addresses]


def _other_cells(row: TableRow, layout: Layout) -> dict[str, str]:
    """A column with no heading, or with one that an earlier column has, is known by its number."""
    headings = [" ".join(heading.split()) for heading in layout.headings] + [""] * len(row.cells)
    return {
        heading if heading and heading not in headings[:column] else f"{heading} #{column + 1}".lstrip(): cell
        for column, (heading, cell) in enumerate(zip(headings, row.cells, strict=False))
        if cell and column not in layout.columns.values()
    }


def _site(address: str, list_name: str) -> Site:
    if not is_folder(address):
        return parse_web_site(address)
    if "://" in list_name:
        raise InputError(f"{address} is a folder, which only a list on this machine may name")
    beside = Path(list_name).parent / address
    with suppress(OSError, ValueError):  # A cell may be no possible path.
        site = parse_site(str(beside.absolute()) if beside.is_dir() else address)
        if not site.page:  # One page needs its section named, which a list cannot do.
            return site
    raise InputError(f"{address}: no such folder")


def _doubts(row: TableRow, layout: Layout, sites: list[Site]) -> Iterator[str]:
    """What the row says that its sites do not show."""
    column, ids = layout.columns["site"], dict.fromkeys(site.id for site in sites)
    mention = mention_in(row, column)
    if mention.rest and not mention.is_link and (sites[1:] or mention.rest != sites[0].name):
        yield f"{row.cell(column)!r} is read as {' and '.join(ids)}"
    if layout.width and row.text and any(row.cells[layout.width :]):
        yield "more cells than headings, so the name or group may be wrong; put a text with a separator in quotes"
    others = [row.links.get(column, "")]
    if not layout.is_site_headed:
        others += [address for other in range(len(row.cells)) for address in mention_in(row, other).addresses]
    for other in dict.fromkeys(filter(is_surely_address, others)):
        if parse_web_site(other).id not in ids:
            yield f"{sites[0].id} is checked, and {other} is not; give it a row of its own if it should be"


def _profile_source(text: str, list_name: str) -> str:
    """A profile's file is sought beside the list."""
    if "://" in text:
        return text
    if not text.lower().endswith((".yaml", ".yml")) and (name := built_in_profile(text)):
        return name
    if not names_a_file(text):
        return text
    if "://" in list_name:
        return posixpath.join(posixpath.dirname(list_name), text)
    beside = Path(list_name).parent / text
    return str(beside) if beside.exists() else text
