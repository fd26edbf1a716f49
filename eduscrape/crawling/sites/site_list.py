"""``-a sites=``: the sites to check, from a text file or a table."""

import posixpath
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import filterfalse
from pathlib import Path
from typing import Literal, NamedTuple, NoReturn

from eduscrape.catalogue.loading import names_a_file
from eduscrape.catalogue.profiles import Profile
from eduscrape.crawling.sites.list_addresses import is_folder, is_surely_address, mention_in
from eduscrape.crawling.sites.list_columns import Layout, find_layout
from eduscrape.crawling.sites.profile_names import built_in_profile
from eduscrape.crawling.sites.site import Site, parse_site, parse_web_site
from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile
from eduscrape.files.table_files import TableRow, read_tables

RemarkKind = Literal["no_site", "no_profile", "repeated", "doubtful"]


class RowRemark(NamedTuple):
    kind: RemarkKind
    row: TableRow
    #: In English, with the list's name and the row's place.
    text: str


def read_site_list(
    file: InputFile, default_profile: Profile, profile_named: Callable[[str], Profile], *, is_uploaded: bool = False
) -> tuple[list[Site], list[RowRemark]]:
    """Return the sites, once each, and a remark on every row that was left out or could be read in another way.

    An uploaded list may have come from anybody, so it can name no folder and no file.
    """
    tables = [list(filterfalse(_is_comment, table)) for table in read_tables(file)]
    reader = _ListReader(file.name, None if is_uploaded else file.name, default_profile, profile_named)
    for layout in filter(None, map(find_layout, tables)):
        for row in layout.body:
            reader.add_row(row, layout)
    if not reader.sites:
        raise InputError(reader.first_refusal or _no_addresses_message(file.name, tables))
    return list(reader.sites.values()), reader.remarks


def _is_comment(row: TableRow) -> bool:
    return len(row.cells) == 1 and row.cells[0].startswith("#")


def _no_addresses_message(list_name: str, tables: list[list[TableRow]]) -> str:
    message = f"{list_name}: no site addresses found"
    for table in tables:
        if table:
            return f"{message}: {table[0].place} has {table[0].filled[0][:80]!r}"
    return message


class _ListReader:
    def __init__(
        self, list_name: str, location: str | None, default_profile: Profile, profile_named: Callable[[str], Profile]
    ) -> None:
        self.sites: dict[str, Site] = {}
        self.remarks: list[RowRemark] = []
        self.first_refusal: str | None = None
        self._list_name = list_name
        #: What the files that it names are sought beside. None if it may name none.
        self._location = location
        self._default_profile = default_profile
        self._profile_named = profile_named
        self._places: dict[str, str] = {}

    def add_row(self, row: TableRow, layout: Layout) -> None:
        if not layout.width:
            row = _aligned(row, layout.columns["site"])
        sites = []
        try:
            sites = _sites(row, layout, self._location)
            profile = self._profile(row.cell(layout.columns.get("profile")))
        except InputError as error:
            self.first_refusal = self.first_refusal or f"{self._list_name}, {row.place}: {error}"
            self._remark("no_profile" if sites else "no_site", row, f"{error}; the row is left out")
            return
        for doubt in _doubts(row, layout, sites):
            self._remark("doubtful", row, doubt)
        for site in sites:
            if site.id in self.sites:
                self._remark("repeated", row, f"{site.id} is already on {self._places[site.id]}")
            else:
                self.sites[site.id] = replace(site, profile=profile)
                self._places[site.id] = row.place

    def _remark(self, kind: RemarkKind, row: TableRow, text: str) -> None:
        self.remarks.append(RowRemark(kind, row, f"{self._list_name}, {row.place}: {text}"))

    def _profile(self, text: str) -> Profile:
        return self._profile_named(_profile_source(text, self._location)) if text else self._default_profile


def _aligned(row: TableRow, site: int) -> TableRow:
    """Return the row with its address in the sites' column. Without a header, a row may have another order."""
    if row.links or mention_in(row, site).addresses:
        return row
    for actual in range(len(row.cells)):
        if mention_in(row, actual).addresses:
            cells = [row.cell(column) for column in range(max(len(row.cells), site + 1))]
            cells[site], cells[actual] = cells[actual], cells[site]
            return row._replace(cells=cells)
    return row


def _sites(row: TableRow, layout: Layout, location: str | None) -> list[Site]:
    mention = mention_in(row, layout.columns["site"])
    if not mention.addresses:
        _refuse(row.cell(layout.columns["site"]))
    if not layout.width and _is_only_addresses(row):
        return [_site(address, location) for address in _all_addresses(row)]
    name = row.cell(layout.columns.get("name")) or mention.rest or None
    group = row.cell(layout.columns.get("group")) or None
    extra = _other_cells(row, layout)
    return [replace(_site(address, location), name=name, group=group, extra=extra) for address in mention.addresses]


def _refuse(text: str) -> NoReturn:
    """Raise ``InputError`` with the reason why a cell is not a site."""
    if not text:
        raise InputError("no address")
    parse_web_site(text)  # For its account of what is wrong.
    raise InputError(f"{text!r} does not look like a site; if it is, start it with https://")


def _is_only_addresses(row: TableRow) -> bool:
    mentions = [mention_in(row, column) for column, cell in enumerate(row.cells) if cell]
    return len(mentions) > 1 and all(not one.rest and any(map(is_surely_address, one.addresses)) for one in mentions)


def _all_addresses(row: TableRow) -> list[str]:
    addresses = []
    for column in range(len(row.cells)):
        addresses += mention_in(row, column).addresses
    return addresses


def _other_cells(row: TableRow, layout: Layout) -> dict[str, str]:
    """Return the cells that have no role, by their headings. One with no heading of its own goes by its number."""
    headings = [*layout.headings, *[""] * len(row.cells)]
    cells = {}
    for column, cell in enumerate(row.cells):
        if not cell or column in layout.columns.values():
            continue
        heading = headings[column]
        if not heading or heading in headings[:column]:
            heading = f"{heading} #{column + 1}".lstrip()
        cells[heading] = cell
    return cells


def _site(address: str, location: str | None) -> Site:
    if not is_folder(address):
        return parse_web_site(address)
    if location is None or "://" in location:
        raise InputError(f"{address} is a folder, which only a list on this machine may name")
    beside = Path(location).parent / address
    with suppress(OSError, ValueError):  # A cell may be no possible path.
        site = parse_site(str(beside.absolute()) if beside.is_dir() else address)
        if not site.page:  # One page needs its section named, which a list cannot do.
            return site
    raise InputError(f"{address}: no such folder")


def _doubts(row: TableRow, layout: Layout, sites: list[Site]) -> Iterator[str]:
    """Yield what the row says that its sites do not show."""
    column = layout.columns["site"]
    ids = dict.fromkeys(site.id for site in sites)
    mention = mention_in(row, column)
    if mention.rest and not mention.is_link and (len(sites) > 1 or mention.rest != sites[0].name):
        yield f"{row.cell(column)!r} is read as {' and '.join(ids)}"
    if layout.width and row.text and any(row.cells[layout.width :]):
        yield "more cells than headings, so the name or group may be wrong; put a text with a separator in quotes"
    others = [row.links.get(column, "")]
    if not layout.is_site_headed:
        others += _all_addresses(row)
    for other in dict.fromkeys(filter(is_surely_address, others)):
        if parse_web_site(other).id not in ids:
            yield f"{sites[0].id} is checked, and {other} is not; give it a row of its own if it should be"


def _profile_source(text: str, location: str | None) -> str:
    """Return a built-in profile's name, or the location of a profile's file, which is sought beside the list."""
    if "://" not in text and not text.lower().endswith((".yaml", ".yml")):
        name = built_in_profile(text)
        if name:
            return name
    if not names_a_file(text):
        return text
    if location is None:
        raise InputError(f"{text} is a file, which an uploaded list may not name")
    if "://" in text:
        return text
    if "://" in location:
        return posixpath.join(posixpath.dirname(location), text)
    beside = Path(location).parent / text
    return str(beside) if beside.exists() else text
