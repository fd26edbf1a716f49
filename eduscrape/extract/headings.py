"""How pages head a tag's information, and whether a text is such a heading rather than a value."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import fold, words
from eduscrape.files.packaged import packaged_yaml

_STEM = re.compile(r"(\w{3,5}?)[аеиоуыьюяй]*\b|\w{1,5}")


@dataclass(frozen=True)
class Wording:
    heading: str
    #: What a template says in place of the value.
    prompt: str
    #: Each heading, folded.
    folded: frozenset[str]
    #: The first word of each heading. It must match exactly: «приспособленность» heads what «приспособлен» answers.
    openers: frozenset[str]
    stems: frozenset[str]


def glossary() -> Any:
    return packaged_yaml("glossary", "headings.yaml")


@cache
def wording_of(entry: Entry) -> Wording:
    label = entry.label["ru"]
    is_redefined = packaged_yaml("glossary", "tags.yaml").get(entry.tag, {}).get("ru") != label
    known = {} if is_redefined else glossary()["tags"].get(entry.tag, {})
    headings = [known["heading"], *known.get("also", ())] if known else []
    folded = [fold(heading) for heading in [*headings, *glossary()["kinds"].get(entry.kind, ())]]
    vocabulary = [*" ".join([*folded, fold(label)]).split(), *words("values.heading_openers")]
    return Wording(
        heading=known.get("heading", label),
        prompt=_prompt(entry, known),
        folded=frozenset([*folded, fold(label)]),
        openers=words("values.heading_openers") | {heading.split()[0] for heading in folded},
        stems=frozenset(map(_stem, vocabulary)),
    )


def _prompt(entry: Entry, known: Mapping[str, str]) -> str:
    if "write" in known:
        style, text = "document_prompt" if entry.kind == "document" else "prompt", known["write"]
    else:
        style, text = ("clause_prompt", known["tell"]) if "tell" in known else ("label_prompt", entry.label["ru"])
    return str(glossary()[style]).format(write=text)


def is_heading(entry: Entry, folded: str) -> bool:
    """Whether a folded text names the tag's information and says nothing more."""
    wording, said = wording_of(entry), folded.split()
    return folded in wording.folded or (not wording.openers.isdisjoint(said) and _known_share(wording, said) == 1)


def resembles_heading(entry: Entry, folded: str) -> bool:
    """Too loose for one value, but enough for a cell in a row of headings."""
    wording, said = wording_of(entry), folded.split()
    return not wording.openers.isdisjoint(said[:2]) or _known_share(wording, said) >= 1 / 2


def _known_share(wording: Wording, said: list[str]) -> float:
    telling = [word for word in said if word not in words("values.heading_padding")]
    return sum(_stem(word) in wording.stems for word in telling) / len(telling) if telling else 0.0


def _stem(word: str) -> str:
    found = _STEM.match(word)
    return found[1] or found[0] if found else word
