"""A site's teachers, each once. A university lists a teacher again under every programme."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz.fuzz import token_set_ratio

from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.extract.records import DataRow
from eduscrape.files.packaged import packaged_yaml

_REMARK = re.compile(r"\([^)]*\)?|\*")
_DEGREES = ("doctor", "candidate", "phd")
_TITLES = ("professor", "associate_professor", "senior_researcher")
_SAME_EDUCATION = 60
_YEARS_BETWEEN_UPDATES = 3
# A page may be out of date and a person may have two posts, so one difference alone does not make two people.
_PLAIN_DIFFERENCE = 2
_MOST_NAMESAKES = 20


class Person(NamedTuple):
    name: str
    #: None if the site does not say.
    has_degree: bool | None
    degree: str | None
    title: str | None
    #: Each distinct one, with semicolons between them.
    post: str | None
    experience: float | None
    #: The number of rows that are this person.
    mentions: int


class _Mention(NamedTuple):
    url: str
    post: str
    #: Empty if declared absent, and None if nothing that can be read is said.
    degree: str | None
    science: str
    title: str | None
    experience: float | None
    education: str


def staff_section() -> str:
    return str(packaged_yaml("glossary", "types.yaml")["people"]["section"])


def people_in(rows: Iterable[DataRow]) -> list[Person]:
    """From the typed records of the staff section."""
    rules = packaged_yaml("glossary", "types.yaml")["people"]
    tags = rules["fields"]
    names: dict[tuple[str, ...], str] = {}
    by_name: dict[tuple[str, ...], list[_Mention]] = defaultdict(list)
    for row in rows:
        name = " ".join(_REMARK.sub(" ", row["fields"].get(tags["name"]) or "").split()).strip(" ,;")
        is_person = row["type"] == rules["row"] and not row.get("placeholder") and tags["name"] not in row["absent"]
        if is_person and (key := _key(name)):
            names.setdefault(key, name)
            by_name[key].append(_mention(row, tags))
    _join_initials(by_name, names)
    return [_person(names[key], same) for key, mentions in by_name.items() for same in _namesakes(mentions)]


def _key(name: str) -> tuple[str, ...]:
    """The words in any order, since the surname may come first or last. Initials keep theirs."""
    words = [word for word in fold(name).split() if word.isalpha()]
    return (*sorted(word for word in words if len(word) > 1), *(word for word in words if len(word) == 1))


def _join_initials(by_name: dict[tuple[str, ...], list[_Mention]], names: dict[tuple[str, ...], str]) -> None:
    """«Иванов И. И.» is the one full name that it can stand for, if there is just one."""
    full_names = defaultdict(list)
    for key in (key for key in by_name if len(key) > 1 and len(key[-1]) > 1):
        words = fold(names[key]).split()
        for short in {(words[0], *(w[0] for w in words[1:])), (words[-1], *(w[0] for w in words[:-1]))}:
            full_names[short].append(key)
    for short, fitting in full_names.items():
        if len(fitting) == 1 and short in by_name:
            by_name[fitting[0]] += by_name.pop(short)


def _mention(row: DataRow, tags: dict[str, str]) -> _Mention:
    def text(column: str) -> str:
        return "" if tags[column] in row["absent"] else row["fields"].get(tags[column]) or ""

    def rank(column: str) -> str | None:
        if tags[column] in row["typed"]:
            return str(row["typed"][tags[column]])
        return "" if tags[column] in row["absent"] or pattern("terms.not_held").search(fold(text(column))) else None

    years = row["typed"].get(tags["experience"])
    # «к.ф.-м.н.» and «кандидат физико-математических наук» agree in the first letter of their second word.
    science = "".join(word[0] for word in fold(text("degree")).split()[1:-1][:1])
    return _Mention(
        row["url"],
        text("post"),
        rank("degree"),
        science if rank("degree") else "",
        rank("title"),
        years if isinstance(years, int | float) else None,
        fold(text("education")),
    )


def _namesakes(mentions: Sequence[_Mention]) -> list[list[_Mention]]:
    people: list[list[_Mention]] = []
    for mention in mentions:
        differences = [_difference(mention, person[0]) for person in people]
        if differences and (min(differences) < _PLAIN_DIFFERENCE or len(people) == _MOST_NAMESAKES):
            people[differences.index(min(differences))].append(mention)
        else:
            people.append([mention])
    return people


def _difference(one: _Mention, other: _Mention) -> int:
    if one == other:
        return 0
    personal = sum(
        (
            None not in (one.degree, other.degree) and one.degree != other.degree,
            bool(one.science and other.science) and one.science != other.science,
            None not in (one.title, other.title) and one.title != other.title,
            one.experience is not None
            and other.experience is not None
            and abs(one.experience - other.experience) > _YEARS_BETWEEN_UPDATES,
            bool(one.education and other.education)
            and token_set_ratio(one.education, other.education) < _SAME_EDUCATION,
        )
    )
    # One page does not contradict itself about one person.
    weight = _PLAIN_DIFFERENCE if one.url == other.url else 1
    return personal * weight + (bool(one.post and other.post) and fold(one.post) != fold(other.post))


def _person(name: str, mentions: Sequence[_Mention]) -> Person:
    degrees, titles = {m.degree for m in mentions}, {m.title for m in mentions}
    degree = next((degree for degree in _DEGREES if degree in degrees), None)
    posts = {fold(m.post): m.post for m in reversed(mentions) if m.post}
    return Person(
        name,
        True if degree else False if "" in degrees else None,
        degree,
        next((title for title in _TITLES if title in titles), None),
        "; ".join(reversed(posts.values())) or None,
        max((m.experience for m in mentions if m.experience is not None), default=None),
        len(mentions),
    )
