"""The file of corrections, format 1."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from eduscrape.catalogue.model import Catalogue, Entry, Pair, Section, pair_name
from eduscrape.catalogue.schema import FormatNumber
from eduscrape.corrections.quoting import is_quotable
from eduscrape.exceptions import InputError, not_one_of
from eduscrape.files.cleaning import one_line
from eduscrape.files.input_file import InputFile
from eduscrape.files.yaml_files import Schema, line_of, load_yaml
from eduscrape.learn.wrapper import Wrapper
from eduscrape.unmarked.learned import Verdict

ANY_SITE = "*"
_LONGEST_PIECE = 2000


def _as_list(given: Any) -> Any:
    if given is None:
        return []
    return [given] if isinstance(given, str) else given


def _checked_piece(text: str) -> str:
    if not is_quotable(text):
        raise ValueError(f"{text!r} has no letter or digit, so it cannot be found on a page")
    if len(text) > _LONGEST_PIECE:
        raise ValueError(f"it is over {_LONGEST_PIECE:,} characters long; a few words of it are enough")
    return one_line(text)


#: Some of a page's text, or a link's address.
Piece = Annotated[str, AfterValidator(_checked_piece)]


class Correction(Schema):
    site: str
    section: str
    tag: str
    parent: str | None = None
    verdict: Verdict
    values: Annotated[list[Piece], BeforeValidator(_as_list)] = []
    rows: list[dict[str, Piece]] = []
    wrapper: Wrapper | None = None
    by: str | None = None
    note: str | None = None

    @property
    def pair(self) -> Pair:
        return self.parent, self.tag

    @property
    def is_shared(self) -> bool:
        return self.site == ANY_SITE


class _File(Schema):
    format: FormatNumber
    corrections: Annotated[list[Correction], BeforeValidator(_as_list)]


class Corrections:
    def __init__(self, corrections: Iterable[Correction] = ()) -> None:
        #: In the file's order.
        self.entries = list(corrections)
        self._by_site: dict[str, list[Correction]] = defaultdict(list)
        for correction in self.entries:
            self._by_site[correction.site].append(correction)

    @property
    def sites(self) -> set[str]:
        return set(self._by_site)

    def of_site(self, site_id: str) -> tuple[Correction, ...]:
        """Return the site's own corrections, and those for every site that they do not overrule."""
        own = self._by_site.get(site_id, [])
        settled = {(one.section, one.pair) for one in own if one.verdict != "wrong"}
        shared = [one for one in self._by_site.get(ANY_SITE, ()) if (one.section, one.pair) not in settled]
        return (*own, *shared)


def in_section(corrections: Iterable[Correction], section_id: str) -> list[Correction]:
    return [correction for correction in corrections if correction.section == section_id]


def digests_of(corrections: Iterable[Correction]) -> dict[str, str]:
    """Return a short hash for each corrected item. It changes with what was decided, and not with who said so."""
    by_item = defaultdict(list)
    for correction in corrections:
        by_item[pair_name(correction.pair)].append(correction.model_dump_json(exclude={"site", "by", "note"}))
    return {name: hashlib.sha256("".join(sorted(own)).encode()).hexdigest()[:8] for name, own in by_item.items()}


def load_corrections(file: InputFile, catalogue: Catalogue, site_id_of: Callable[[str], str] = str) -> Corrections:
    """Return a file's corrections. Raise ``InputError``, with the line and the cause, at the first mistake."""
    corrections: list[Correction] = []
    verdicts: dict[tuple[str, str, Pair], int] = {}
    for number, correction in enumerate(load_yaml(file, _File, with_line=True).corrections):
        try:
            if not correction.is_shared:
                correction = correction.model_copy(update={"site": site_id_of(correction.site)})
            _check(correction, catalogue)
            if correction.verdict != "wrong":
                first = verdicts.setdefault((correction.site, correction.section, correction.pair), number)
                if first != number and corrections[first].verdict != correction.verdict:
                    line = line_of(file, ("corrections", first))
                    raise InputError(f"line {line} says {corrections[first].verdict} of the same item; keep one")
        except InputError as error:
            raise InputError(f"{file.name}, line {line_of(file, ('corrections', number))}: {error}") from None
        corrections.append(correction)
    return Corrections(corrections)


def _check(correction: Correction, catalogue: Catalogue) -> None:
    section = catalogue.sections.get(correction.section)
    if section is None:
        raise InputError(not_one_of("section", correction.section, catalogue.sections))
    entry = _entry_of(correction, section, catalogue)
    _check_verdict(correction)
    fields = [field.tag for field in section.rows.get(entry.tag, ())] if entry.kind == "row" else []
    if correction.rows and not fields:
        raise InputError(f"{entry.tag} is not a list, so give values and not rows")
    for row in correction.rows:
        _check_fields(list(row), fields)
    if correction.wrapper and fields:
        _check_fields(list(correction.wrapper.fields), fields)
    elif correction.wrapper and len(correction.wrapper.fields) != 1 and entry.tag not in correction.wrapper.fields:
        raise InputError(f"the wrapper must have the field {entry.tag}, or just one field")


def _entry_of(correction: Correction, section: Section, catalogue: Catalogue) -> Entry:
    if correction.pair in section.entries:
        return section.entries[correction.pair]
    parents = [parent for parent, tag in section.entries if parent and tag == correction.tag]
    if parents:
        raise InputError(f"{correction.tag} is a field, so its parent must be {' or '.join(parents)}")
    if correction.tag in section.names:
        raise InputError(f"{correction.tag} is not a field, so it takes no parent")
    if others := catalogue.sections_listing(correction.pair):
        raise InputError(f"{correction.tag} is in the section {' and '.join(others)}, not in {section.id}")
    raise InputError(not_one_of("tag", correction.tag, sorted(section.names)))


def _check_verdict(correction: Correction) -> None:
    verdict, has_pieces = correction.verdict, bool(correction.values or correction.rows)
    if verdict == "published" and not (has_pieces or correction.wrapper):
        raise InputError("published needs values, rows or a wrapper, to tell when the item is gone")
    if verdict == "wrong" and not has_pieces:
        raise InputError("wrong needs the values or rows that were misread")
    if verdict in ("not_due", "lacking") and has_pieces:
        raise InputError(f"{verdict} takes no values or rows")
    if verdict != "published" and correction.wrapper:
        raise InputError(f"{verdict} takes no wrapper")
    if verdict == "lacking" and correction.is_shared:
        raise InputError("lacking needs a site, since nobody has looked at every site")


def _check_fields(names: Sequence[str], fields: Sequence[str]) -> None:
    if not names:
        raise InputError("a row or a wrapper has no fields")
    for name in names:
        if name not in fields:
            raise InputError(not_one_of("field", name, fields))
