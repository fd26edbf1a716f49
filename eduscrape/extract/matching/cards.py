"""Records laid out as cards, lists or runs of «label: value» lines."""

from collections.abc import Collection, Iterator, Sequence

from eduscrape.extract.matching.card_bounds import Card, find_cards, until_second, with_leading_posts
from eduscrape.extract.matching.card_fields import BY_LABEL, BY_VALUE, Found, confidence_of, fields_in, guess_field
from eduscrape.extract.matching.fields import fields_headed, fields_of, role
from eduscrape.extract.matching.people import starts_with_post
from eduscrape.extract.matching.row_kinds import (
    FoundRow,
    family,
    fits,
    fits_plainly,
    is_teaching_post,
    kind_by_post,
    manager_kinds,
    row_rules,
)
from eduscrape.extract.matching.shapes import is_person
from eduscrape.layout.cells import Cell, LabelledCell

_FEWEST_BARE_NAMES = 3


def read_people(cells: Sequence[LabelledCell], wanted: Collection[str]) -> Iterator[FoundRow]:
    kinds = [row for row in (*family("people"), *manager_kinds()) if row in wanted]
    starts = [index for index, cell in enumerate(cells) if _is_name(cell)] if kinds else []
    cards = [until_second(cells, card, _is_labelled_post) for card in find_cards(cells, starts)]
    for card in with_leading_posts(cells, cards, _is_post):
        if row := _read_person(cells, card, kinds, in_list=len(starts) >= _FEWEST_BARE_NAMES):
            yield row


def row_of(kind: str, cells: Sequence[LabelledCell], card: Card, found: Found) -> FoundRow:
    extent = card.block or cells[card.cells[0]].whole.through(cells[card.cells[-1]].whole)
    return FoundRow(kind, extent, {name: [cell] for name, (cell, _) in found.items()}, confidence_of(found))


def _is_name(cell: LabelledCell) -> bool:
    person = role("person")
    return is_person(cell.text) and (not cell.label or person in fields_headed(cell.label_text, (person,)))


def _is_labelled_post(cell: LabelledCell) -> bool:
    return cell.label is not None and fields_headed(cell.label_text, (role("post"),)) == (role("post"),)


def _is_post(cell: LabelledCell) -> bool:
    if cell.label:
        return _is_labelled_post(cell)
    return guess_field(cell.text, fields_of(family("people")[0])) == role("post")


def _read_person(cells: Sequence[LabelledCell], card: Card, kinds: list[str], *, in_list: bool) -> FoundRow | None:
    staff, name = family("people")[0], cells[card.start]
    read = {role("person"): (name, BY_LABEL)} | fields_in(cells, card.cells, card.start, fields_of(staff))
    read[role("person")] = (name, BY_LABEL)
    post = read.get(role("post")) or _post_above(name)
    kind = kind_by_post(post[0].text) if post else None
    if post and kind in kinds:
        found = fields_in(cells, card.cells, card.start, fields_of(kind))
        return row_of(kind, cells, card, found | {role("person"): (name, BY_LABEL), role("post"): post})
    # A manager who also teaches is staff, but only if the card says so.
    if staff not in kinds or (
        post and kind and row_rules()[staff]["despite_post"] not in read and not is_teaching_post(post[0].text)
    ):
        return None
    is_listed = (
        in_list and len(read) == 1 and (name.block.element == "li" or name.heading_level > 0 or bool(name.headings))
    )
    return row_of(staff, cells, card, read) if fits(staff, read) or fits_plainly(staff, read) or is_listed else None


def _post_above(name: LabelledCell) -> tuple[Cell, float] | None:
    """«Руководитель:» before a name, or «Заместители директора» over several."""
    if name.label and starts_with_post(name.label_text):
        return name.label, BY_VALUE
    heading = name.headings[-1] if name.headings else None
    return (heading, BY_VALUE) if heading and kind_by_post(heading.text) == family("people")[-1] else None
