"""Which sections a link's text or a heading names."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import takewhile
from urllib.parse import unquote

from rapidfuzz import process
from rapidfuzz.distance import OSA

from eduscrape.catalogue.model import Catalogue
from eduscrape.catalogue.phrases import fold, pattern, phrase

#: These stand among the section ids, none of which can be them: the «Сведения» page, and a page that may lead to it.
INDEX, ABOUT = "/", "//"
#: What an unexplained link or title may lead to.
ANY = "*"

# The quality of a name that is not one of the section's titles, which have about 1.
LOOSE = 0.8
#: The title of a former section that is now a part of this one.
ANNEX = 0.6
#: A title with words added counts only among other sections' names: «Основные сведения о ЕГЭ» is no section.
EXTENDED = 0.5
#: What any site may call a page, such as «Стоимость обучения».
VAGUE = 0.4
#: A few words, of which one belongs to the section's topic: «Наша база».
HINT = 0.2

LONGEST_NAME = 250
_NUMBERING = re.compile(r"^(\d+ ?|[ivx]+ )+")
_JOINTS = re.compile(r"[.,;/|&+]| и ", re.IGNORECASE)
_ADDRESS_END = re.compile(r"(/index)?\.(s?html?|php|aspx?)$|/(0-\d+)?$")
_LETTERS_PER_TYPO = 8
_ABOUT_EQUAL = 0.02
_MOST_WORDS_IN_GUESS = 16

_folded = lru_cache(maxsize=1024)(fold)


class SectionNames:
    def __init__(self, catalogue: Catalogue) -> None:
        titles = {section.id: section.menu_names for section in catalogue.sections.values()}
        titles[INDEX] = phrase("navigation.index_titles")
        self._titles = [(target, rank) for target, names in titles.items() for rank in range(len(names))]
        self._folded_titles = tuple(fold(name) for names in titles.values() for name in names)
        self._patterns = [
            (name, quality, names)
            for kind, quality in (("loose", LOOSE), ("extended", EXTENDED), ("vague", VAGUE))
            for name, names in _patterns_of(kind).items()
        ]
        self._targets = titles.keys()
        self._cached = lru_cache(maxsize=8192)(self._named_by)

    def named_by(self, text: str) -> Mapping[str, float]:
        """The quality of the text as a name of each thing that it names. A joint title names several."""
        return self._cached(text) if 2 < len(text) <= LONGEST_NAME else {}

    def sections_named_by(self, text: str) -> dict[str, float]:
        return {target: quality for target, quality in self.named_by(text).items() if target not in (INDEX, ABOUT)}

    def guess(self, text: str) -> dict[str, float]:
        """Return the sections at which a text hints, else ``ANY``, and nothing if it is surely about something else."""
        folded = _folded(text[:LONGEST_NAME])
        if folded.count(" ") >= _MOST_WORDS_IN_GUESS or pattern("section_names.unrelated").search(folded):
            return {}
        return {name: HINT for name, hints in _patterns_of("hints").items() if hints.search(folded)} or {ANY: 0}

    def named_by_address(self, url: str) -> set[str]:
        """Return the sections that the last step of an address names."""
        slug = _ADDRESS_END.sub("", unquote(url).lower()).rpartition("/")[2]
        return {name for name, slugs in _patterns_of("slugs").items() if slugs.search(slug)}

    def _named_by(self, text: str) -> Mapping[str, float]:
        whole = self._match(text)
        if max(whole.values(), default=0) >= LOOSE:
            return whole
        texts = [piece for piece in _JOINTS.split(text) if any(map(str.isalpha, piece))]
        pieces = list(takewhile(bool, map(self._match, texts))) if len(texts) > 1 else []
        if len(pieces) < max(2, len(texts)) or any(INDEX in piece or ABOUT in piece for piece in pieces):
            return whole
        best = min(LOOSE, max(quality for piece in pieces for quality in piece.values()))
        return {target: best for piece in pieces for target in piece}

    def _match(self, text: str) -> dict[str, float]:
        folded = _NUMBERING.sub("", fold(text))
        if not folded or folded.isascii():
            return self._by_title(folded)
        found = self._by_title(folded)
        if max(found.values(), default=0) > EXTENDED:
            return found
        core = pattern("section_names.lead", "^(?:{0} )+").sub("", folded)
        core = pattern("section_names.tail", "(?: {0})+$").sub("", core)
        for name, quality, names in self._patterns:
            if names.match(core) if quality == EXTENDED else names.fullmatch(core):
                if name not in self._targets:
                    name, quality = phrase("section_names.merged_into").get(name), min(quality, ANNEX)
                if name in self._targets:
                    found[name] = max(quality, found.get(name, 0))
        if max(found.values(), default=0) <= EXTENDED:
            for target, key in ((INDEX, "section_names.index"), (ABOUT, "section_names.about")):
                if pattern(key).fullmatch(folded):
                    return {target: LOOSE}
        return _best_of(found)

    def _by_title(self, folded: str) -> dict[str, float]:
        most_typos = len(folded) // (_LETTERS_PER_TYPO - 1)
        close = process.extract(folded, self._folded_titles, scorer=OSA.distance, score_cutoff=most_typos, limit=None)
        places = [place for _, _, place in close]
        if folded.startswith(self._folded_titles):
            places += [place for place, title in enumerate(self._folded_titles) if folded.startswith(title)]
        found: dict[str, float] = {}
        for place in places:
            (target, rank), similarity = self._titles[place], _similarity(folded, self._folded_titles[place])
            if similarity:
                found[target] = max(similarity - rank / 1000 * (similarity > EXTENDED), found.get(target, 0))
        return _best_of(found)


@lru_cache(maxsize=8)
def names_of(catalogue: Catalogue) -> SectionNames:
    return SectionNames(catalogue)


def title_quality(text: str, titles: Iterable[str]) -> float:
    """From 1 for the first title itself, down through later titles and typos, to 0 for no match."""
    return folded_title_quality(fold(text), titles) if len(text) <= 2 * LONGEST_NAME else 0.0


def folded_title_quality(folded: str, titles: Iterable[str]) -> float:
    if len(folded) > 2 * LONGEST_NAME:
        return 0.0
    text = _NUMBERING.sub("", folded)
    return max((_similarity(text, _folded(title)) - rank / 1000 for rank, title in enumerate(titles)), default=0.0)


@cache
def _patterns_of(kind: str) -> dict[str, re.Pattern[str]]:
    names = [key.removesuffix("_pattern") for key in phrase(f"section_names.{kind}")]
    return {name: pattern(f"section_names.{kind}.{name}") for name in names}


def _best_of(qualities: dict[str, float]) -> dict[str, float]:
    """A joint title such as «Руководство. Педагогический состав» names two sections about equally well."""
    best = max(qualities.values(), default=0)
    return {target: quality for target, quality in qualities.items() if quality > best - _ABOUT_EQUAL}


def _similarity(text: str, title: str) -> float:
    allowed = len(title) // _LETTERS_PER_TYPO
    typos = OSA.distance(text, title, score_cutoff=allowed) if abs(len(text) - len(title)) <= allowed else allowed + 1
    # In a single word the ending is grammar, not a typo: «Преподавателю» is not «Преподаватели».
    if typos <= allowed and (" " in title or text[-1:] == title[-1:]):
        return 1 - typos / len(title)
    return EXTENDED if " " in title and text.startswith(f"{title} ") else 0.0
