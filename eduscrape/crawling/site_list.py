"""``-a sites=``: the sites to check, from a text file or a table."""

import posixpath
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from eduscrape.catalogue.loading import names_a_file
from eduscrape.catalogue.phrases import fold, phrase
from eduscrape.catalogue.profiles import Profile
from eduscrape.crawling.site import Site, parse_web_site
from eduscrape.exceptions import InputError
from eduscrape.inputs.files import InputFile
from eduscrape.inputs.tables import TableRow, read_tables

_SAMPLE_ROWS = 100
Columns = dict[str, int]


def read_site_list(
    file: InputFile, default_profile: Profile, profile_named: Callable[[str], Profile]
) -> tuple[list[Site], list[str]]:
    """The sites, once each, and a remark on every row that was left out."""
    sites: dict[str, tuple[Site, int]] = {}
    remarks = []
    for table in read_tables(file):
        rows = [_split_plain_line(row) for row in table if not row.cells[0].startswith("#") or len(row.cells) > 1]
        columns, body = _layout(rows)
        for row in body:
            try:
                site = _site(row, columns)
                named = row.cell(columns.get("profile"))
                site = replace(
                    site, profile=profile_named(_profile_source(named, file.name)) if named else default_profile
                )
            except InputError as error:
                remarks.append(f"{file.name}, line {row.line}: {error}; the row is left out")
                continue
            if site.id in sites:
                remarks.append(f"{file.name}, line {row.line}: {site.id} is already on line {sites[site.id][1]}")
            sites.setdefault(site.id, (site, row.line))
    if not sites:
        raise InputError(remarks[0] if remarks else f"{file.name}: no site addresses found")
    return [site for site, _ in sites.values()], remarks


def _site(row: TableRow, columns: Columns) -> Site:
    if not (address := row.cell(columns["site"]).strip("\"'<>«»").rstrip(",;")):
        raise InputError("no address")
    name, group = (row.cell(columns.get(role)) or None for role in ("name", "group"))
    return replace(parse_web_site(address), name=name, group=group)


def _is_address(text: str) -> bool:
    try:
        parse_web_site(text)
    except InputError:
        return False
    return True


def _split_plain_line(row: TableRow) -> TableRow:
    """In a text file, a name may follow the address after a space."""
    if len(row.cells) == 1:
        address, _, rest = row.cells[0].partition(" ")
        if rest and _is_address(address) and not _is_address(rest.partition(" ")[0]):
            return TableRow(row.line, [address, "" if rest.startswith("#") else rest])
    return row


def _layout(rows: Sequence[TableRow]) -> tuple[Columns, Sequence[TableRow]]:
    """Which column holds what, and the rows below any title and header."""
    first = next((index for index, row in enumerate(rows) if any(map(_is_address, row.cells))), None)
    if first is None:
        return {}, []
    sample = rows[first : first + _SAMPLE_ROWS]
    width = max(len(row.cells) for row in sample)
    addresses = [sum(_is_address(row.cell(column)) for row in sample) for column in range(width)]
    for index in reversed(range(first)):
        headed = _headed_columns(rows[index])
        # «Адрес» may be the postal one: of the columns so headed, take the one that holds web addresses.
        site = max(headed["site"], key=lambda column: addresses[column] if column < width else 0, default=None)
        if (site is not None and site < width and addresses[site]) or sum(map(bool, headed.values())) > 1:
            site = site if site is not None and site < width and addresses[site] else addresses.index(max(addresses))
            others = {role: [column for column in found if column != site] for role, found in headed.items()}
            columns = {role: found[0] for role, found in others.items() if found} | {"site": site}
            return columns, [row for row in rows[index + 1 :] if row.cells != rows[index].cells]
    return _guessed_columns(sample, addresses.index(max(addresses)), width), rows


def _headed_columns(row: TableRow) -> dict[str, list[int]]:
    """For each role, the columns whose heading names it: exact headings first, then longer ones."""
    headings = [fold(cell) for cell in row.cells]
    exact = {heading for names in phrase("site_list").values() for heading in names}
    return {
        role: [column for name in names for column, heading in enumerate(headings) if heading == name]
        + [c for name in names for c, h in enumerate(headings) if h not in exact and h.startswith(f"{name} ")]
        for role, names in phrase("site_list").items()
    }


def _guessed_columns(sample: Sequence[TableRow], site: int, width: int) -> Columns:
    """Without a header: the column of profile names is the profile, and the other texts are the name and the group."""
    columns, roles = {"site": site}, ["name", "group"]
    for column in range(width):
        values = [row.cell(column) for row in sample if row.cell(column)]
        if column == site or (values and all(value.rstrip(".").isdigit() for value in values)):
            continue
        if "profile" not in columns and values and sum(map(_is_profile, values)) * 2 > len(values):
            columns["profile"] = column
        elif roles and (values or roles[0] == "name"):
            columns[roles.pop(0)] = column
    return columns


def _built_in_profile(text: str) -> str | None:
    return next((name for name, others in phrase("profile_names").items() if fold(text) in (name, *others)), None)


def _is_profile(text: str) -> bool:
    return _built_in_profile(text) is not None or text.endswith((".yaml", ".yml"))


def _profile_source(text: str, list_name: str) -> str:
    """A profile's file is sought beside the list."""
    if name := _built_in_profile(text):
        return name
    if "://" in text or not names_a_file(text):
        return text
    if "://" in list_name:
        return posixpath.join(posixpath.dirname(list_name), text)
    beside = Path(list_name).parent / text
    return str(beside) if beside.exists() else text
