"""A site's teachers, each once. A university lists a teacher again under every programme."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.fuzz import token_set_ratio

from eduscrape.catalogue.people import NameKey, has_initials, name_key, name_words, shortened_keys, without_remarks
from eduscrape.catalogue.phrases import fold, pattern
from eduscrape.extract.records import DataRow
from eduscrape.files.packaged import packaged_yaml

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
    #: Of its row, among those that were given.
    number: int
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
    """Return the people in the typed records of the staff section."""
    return [_person(name, mentions) for name, mentions in _mentions_by_person(rows)]


def rows_by_person(rows: Iterable[DataRow]) -> list[list[int]]:
    """Return, for each person in the typed records, the numbers of their rows."""
    return [sorted(mention.number for mention in mentions) for _, mentions in _mentions_by_person(rows)]


def _mentions_by_person(rows: Iterable[DataRow]) -> Iterator[tuple[str, list[_Mention]]]:
    rules = packaged_yaml("glossary", "types.yaml")["people"]
    tags = rules["fields"]
    names: dict[NameKey, str] = {}
    by_name: dict[NameKey, list[_Mention]] = defaultdict(list)
    for number, row in enumerate(rows):
        name = without_remarks(row["fields"].get(tags["name"]) or "")
        is_person = row["type"] == rules["row"] and not row.get("placeholder") and tags["name"] not in row["absent"]
        key = name_key(name_words(name))
        if len(key) == 1:  # «Сотрудник 1» and «Сотрудник 2» differ only in what a name's words leave out.
            key = (fold(name),)
        if is_person and key:
            names.setdefault(key, name)
            by_name[key].append(_mention(number, row, tags))
    _join_initials(by_name, names)
    for key, mentions in by_name.items():
        for own in _split_namesakes(mentions):
            yield names[key], own


def _join_initials(by_name: dict[NameKey, list[_Mention]], names: dict[NameKey, str]) -> None:
    """Give the mentions of «Иванов И. И.» to the full name that it can stand for, if there is just one."""
    full_names = defaultdict(list)
    for key in by_name:
        if len(key) > 1 and not has_initials(key):
            for short in shortened_keys(name_words(names[key])):
                full_names[short].append(key)
    for short, fitting in full_names.items():
        if len(fitting) == 1 and short in by_name:
            by_name[fitting[0]] += by_name.pop(short)


def _mention(number: int, row: DataRow, tags: dict[str, str]) -> _Mention:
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
        number,
        row["url"],
        text("post"),
        rank("degree"),
        science if rank("degree") else "",
        rank("title"),
        years if isinstance(years, int | float) else None,
        fold(text("education")),
    )


def _split_namesakes(mentions: Sequence[_Mention]) -> list[list[_Mention]]:
    """Return the mentions of one name, grouped by person."""
    people: list[list[_Mention]] = []
    for mention in mentions:
        differences = [_difference(mention, person[0]) for person in people]
        if differences and (min(differences) < _PLAIN_DIFFERENCE or len(people) == _MOST_NAMESAKES):
            people[differences.index(min(differences))].append(mention)
        else:
            people.append([mention])
    return people


def _difference(one: _Mention, other: _Mention) -> int:
    """Return how much speaks for two mentions being of two people."""
    difference = _personal_differences(one, other)
    if one.url == other.url:  # One page does not contradict itself about one person.
        difference *= _PLAIN_DIFFERENCE
    if one.post and other.post and fold(one.post) != fold(other.post):
        difference += 1
    return difference


def _personal_differences(one: _Mention, other: _Mention) -> int:
    """Return in how many facts they disagree. What either leaves unsaid does not count."""
    count = 0
    if None not in (one.degree, other.degree):
        count += one.degree != other.degree
    if one.science and other.science:
        count += one.science != other.science
    if None not in (one.title, other.title):
        count += one.title != other.title
    if one.experience is not None and other.experience is not None:
        count += abs(one.experience - other.experience) > _YEARS_BETWEEN_UPDATES
    if one.education and other.education:
        count += token_set_ratio(one.education, other.education) < _SAME_EDUCATION
    return count


def _person(name: str, mentions: Sequence[_Mention]) -> Person:
    degrees = {mention.degree for mention in mentions}
    degree = _highest(_DEGREES, degrees)
    is_degree_known = degree is not None or "" in degrees
    posts = {fold(mention.post): mention.post for mention in reversed(mentions) if mention.post}
    years = [mention.experience for mention in mentions if mention.experience is not None]
    return Person(
        name=name,
        has_degree=degree is not None if is_degree_known else None,
        degree=degree,
        title=_highest(_TITLES, {mention.title for mention in mentions}),
        post="; ".join(reversed(posts.values())) or None,
        experience=max(years, default=None),
        mentions=len(mentions),
    )


def _highest(ranks: Sequence[str], held: set[str | None]) -> str | None:
    return next((rank for rank in ranks if rank in held), None)
