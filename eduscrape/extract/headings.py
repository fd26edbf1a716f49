"""How pages head a tag's information, and whether a text is such a heading rather than a value."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from eduscrape.catalogue.lemmas import stem
from eduscrape.catalogue.model import Entry
from eduscrape.catalogue.phrases import fold, words
from eduscrape.files.packaged import packaged_yaml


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
        stems=frozenset(map(stem, vocabulary)),
    )


def _prompt(entry: Entry, known: Mapping[str, str]) -> str:
    if "write" in known:
        style = "document_prompt" if entry.kind == "document" else "prompt"
        return str(glossary()[style]).format(write=known["write"])
    if "tell" in known:
        return str(glossary()["clause_prompt"]).format(write=known["tell"])
    return str(glossary()["label_prompt"]).format(write=entry.label["ru"])


def is_heading(entry: Entry, folded: str) -> bool:
    """Return whether a folded text names the tag's information and says nothing more."""
    wording, said = wording_of(entry), folded.split()
    return folded in wording.folded or (not wording.openers.isdisjoint(said) and _known_share(wording, said) == 1)


def resembles_heading(entry: Entry, folded: str) -> bool:
    """Return whether it is like enough for a cell in a row of headings. This is too loose for a lone value."""
    wording, said = wording_of(entry), folded.split()
    return not wording.openers.isdisjoint(said[:2]) or _known_share(wording, said) >= 1 / 2


def _known_share(wording: Wording, said: list[str]) -> float:
    telling = [word for word in said if word not in words("values.heading_padding")]
    return sum(stem(word) in wording.stems for word in telling) / len(telling) if telling else 0.0
