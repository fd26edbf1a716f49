"""Checking the feeds before the crawl, since Scrapy finds most of their faults only at its end, or never."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePath, PureWindowsPath
from typing import Any
from urllib.parse import urlsplit

from scrapy.extensions.feedexport import apply_uri_params
from scrapy.settings import BaseSettings
from scrapy.utils.conf import feed_complete_default_values_from_settings
from scrapy.utils.misc import load_object
from w3lib.url import file_uri_to_path

from eduscrape.exceptions import InputError, not_one_of
from eduscrape.exporters.base import ContainedExporter
from eduscrape.exporters.csv_tables import TableExporter
from eduscrape.files.input_file import InputFile
from eduscrape.files.keys import is_s3
from eduscrape.files.local import is_stream
from eduscrape.files.storage import Storage, is_same_file
from eduscrape.files.table_files import read_tables

STDOUT = "stdout:"
_LONGEST_HEADER = 64 * 1024
_WHOLE_FILE_FORMATS = frozenset({"json", "xml", "xlsx", "html"})
_SCRAPY_PARAMETERS = {"time": "time", "batch_time": "time", "batch_id": 1}


def check_feeds(
    settings: BaseSettings, parameters: Mapping[str, Any], inputs: Sequence[str], section_ids: Sequence[str]
) -> None:
    """Raise ``InputError`` for a feed that could not be stored, or that would destroy one of ``inputs``."""
    storage = Storage(settings)
    outputs: list[str] = []
    for template, options in settings.getdict("FEEDS").items():
        feed_format = _feed_format(template, options, settings)
        place = _path_or_s3_address(_fill_placeholders(template, parameters), settings)
        if place is None:
            continue
        if any(is_same_file(place, source) for source in inputs):
            raise InputError(f"{place}: this run reads that file, so it cannot also write to it; choose another name")
        if any(is_same_file(place, other) for other in outputs) and not is_stream(Path(place)):
            raise InputError(f"{place}: two feeds would write to it; give each its own name")
        outputs.append(place)
        appends = not options.get("overwrite", is_s3(place))  # Scrapy's defaults.
        storage.check_writable(place, append=appends)
        if appends:
            _check_appendable(place, feed_format, storage, is_unique=options.get("unique", False))
            _check_header(place, _columns_written(template, options, settings, section_ids))


def check_feed_options(settings: BaseSettings, section_ids: Sequence[str]) -> list[str]:
    """Raise ``InputError`` for a column that a feed does not have. Return a remark for each option that is ignored."""
    remarks = []
    for uri, given in settings.getdict("FEEDS").items():
        options = feed_complete_default_values_from_settings(given, settings, str(uri))
        exporter = load_object(settings.getwithbase("FEED_EXPORTERS")[options["format"]])
        if not (isinstance(exporter, type) and issubclass(exporter, ContainedExporter)):
            continue
        encoding = options["encoding"]
        if encoding and not re.fullmatch(r"utf[-_]?8([-_]sig)?", encoding.lower()):
            remarks.append(f"{uri}: the encoding {encoding} is ignored, since this format is always UTF-8")
        if options["fields"] and not exporter.selects_fields:
            remarks.append(f"{uri}: FEED_EXPORT_FIELDS is ignored, since this format has a fixed layout")
        if options["fields"] and issubclass(exporter, TableExporter):
            _check_columns(uri, options["fields"], exporter.columns_for(section_ids))
    return remarks


def check_new_object(uri: str, exists: bool | None) -> None:
    """Raise ``InputError`` unless the object is known to be new, since S3 would replace it in place of appending."""
    if exists:
        raise InputError(f"{uri}: S3 cannot append to an object; use -O to replace it")
    if exists is None:
        raise InputError(
            f"{uri}: S3 cannot append, and this key may not check that the object is new; "
            "put %(run_id)s in the address, or use -O to replace the object"
        )


def _feed_format(template: str, options: Mapping[str, Any], settings: BaseSettings) -> str:
    """Return the feed's format. Raise ``InputError`` if no exporter writes it."""
    formats = [name for name, exporter in settings.getwithbase("FEED_EXPORTERS").items() if exporter]
    feed_format: str = options.get("format") or PurePath(template).suffix.removeprefix(".")
    if feed_format not in formats:
        raise InputError(f"{template}: {not_one_of('feed format', feed_format, map(str, formats))}")
    return feed_format


def _fill_placeholders(template: str, parameters: Mapping[str, Any]) -> str:
    try:
        return apply_uri_params(str(template), {**parameters, **_SCRAPY_PARAMETERS})
    except KeyError as error:
        raise InputError(f"{template}: {not_one_of('placeholder', error.args[0], parameters)}") from None


def _check_columns(uri: str, fields: Iterable[str], columns: Sequence[str]) -> None:
    if not columns:  # Only the items can tell.
        return
    for field in fields:
        if field not in columns:
            raise InputError(f"{uri}: FEED_EXPORT_FIELDS: {not_one_of('column', field, columns)}")


def _check_appendable(place: str, feed_format: str, storage: Storage, *, is_unique: bool) -> None:
    if is_s3(place):
        if not is_unique:
            check_new_object(place, storage.s3.exists(place))
    elif feed_format in _WHOLE_FILE_FORMATS and Path(place).is_file() and Path(place).stat().st_size:
        raise InputError(f"{place}: appending would corrupt this file; use -O to replace it")


def _columns_written(
    template: str, given: dict[str, Any], settings: BaseSettings, section_ids: Sequence[str]
) -> list[str]:
    """Return the header of a plain CSV feed. It is empty for any other feed, or if only the items can tell."""
    options = feed_complete_default_values_from_settings(given, settings, str(template))
    exporter = load_object(settings.getwithbase("FEED_EXPORTERS")[options["format"]])
    if options.get("postprocessing") or not (isinstance(exporter, type) and issubclass(exporter, TableExporter)):
        return []
    if isinstance(options["fields"], Mapping):
        return list(options["fields"].values())
    return list(options["fields"] or exporter.columns_for(section_ids))


def _check_header(place: str, columns: list[str]) -> None:
    """Raise ``InputError`` if appended rows would stand under other headings. New columns only go at the end."""
    if not columns or is_s3(place) or not Path(place).is_file():
        return
    with Path(place).open("rb") as file:
        first_line = file.readline(_LONGEST_HEADER)
    for header in read_tables(InputFile(place, first_line))[0]:
        if header.cells != columns[: len(header.cells)]:
            raise InputError(f"{place}: it has other columns than this run would append; choose another name")


def _path_or_s3_address(uri: str, settings: BaseSettings) -> str | None:
    """Return the path or S3 address of a feed, or None for the storages that we cannot check."""
    scheme = "" if PureWindowsPath(uri).drive else urlsplit(uri).scheme
    if scheme not in settings.getwithbase("FEED_STORAGES"):
        raise InputError(f"{uri}: feeds cannot be stored at {scheme}: addresses")
    if scheme == "file":
        return file_uri_to_path(uri)
    if scheme in ("", "s3"):
        return uri
    return None
