"""The candidates of a page's lines: shaped values, texts, denials and links."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import unquote

from eduscrape.extract.filler import is_dummy
from eduscrape.extract.values import is_stub
from eduscrape.layout.cells import Cell, LabelledCell
from eduscrape.layout.labels import LABEL_LEVEL
from eduscrape.unmarked.candidates.candidate import Candidate, Heading
from eduscrape.unmarked.candidates.links import TitledLink, is_blank
from eduscrape.unmarked.candidates.values import found_values, labelled_values
from eduscrape.unmarked.lexicon import Lexicon, names_another_document, tags_spoken_of
from eduscrape.unmarked.targets import OTHER, Item
from eduscrape.unmarked.text.sentences import (
    answers_none,
    clauses,
    denies,
    has_digit,
    has_verb,
    is_link,
    only_names_topic,
    sentences,
)
from eduscrape.unmarked.text.words import transliterated, vocabulary, word_pattern, words_of

_LONGEST_PASSAGE, _LONGEST_TITLE, _SHORTEST_TEXT, _FEW_WORDS, _FEW_CELLS = 3000, 600, 12, 8, 3
_NEARNESS_OF_LATER_CELLS, _NEARNESS_OF_OUTER_HEADINGS = 0.6, 0.3
_LITTLE_TEXT = 150


def title_of(cell: LabelledCell) -> Cell | None:
    """Return the cell's label, or the cell itself if it is a heading."""
    is_heading = cell.heading_level > 0 and cell.end - cell.start <= _LONGEST_TITLE and not cell.hrefs
    return cell.label or (cell if is_heading else None)


class LineCandidates:
    """``foreignness`` tells, by a cell's index, how surely it is about someone other than the institution."""

    def __init__(self, cells: Sequence[LabelledCell], lexicon: Lexicon, foreignness: Mapping[int, float]) -> None:
        self._cells = cells
        self._lexicon = lexicon
        self._foreignness = foreignness
        self._titles = _titles_of_each(cells, lexicon)
        self._headings = _headings_of_each(cells, self._titles)

    def values(self, items: Sequence[Item]) -> list[Candidate]:
        """Return the values of these items' shapes: what follows such an item's label, and what any text holds."""
        found = [
            value
            for index, cell in enumerate(self._cells)
            if cell.end > cell.start
            for value in self._values_in(index, items)
        ]
        bare = {item.tag for item in items if item.bare}
        first: dict[str | None, Candidate] = {}
        # A value that may be another party's, or has no label, is in its place only where the page has no other.
        for candidate in sorted(found, key=lambda one: (one.foreignness, bare.isdisjoint(one.named))):
            if candidate.evidence_of_shape and candidate.foreignness < 1:
                first.setdefault(candidate.shape, candidate).is_in_position = True
        return found

    def _values_in(self, index: int, items: Sequence[Item]) -> Iterator[Candidate]:
        labels = self._labels_of_value(index)
        named = self._lexicon.named_by(labels[0]) if labels else {}
        labelled = labelled_values(self._cells, index, [item for item in items if item.tag in named])
        # With nothing under it, a label is followed by the next.
        labelled = [value for value in labelled if has_digit(value.cell.text) or not self._is_label(value.cell.text)]
        others = [item for item in items if all(item.shape != value.shape for value in labelled)]
        above = [heading.text for heading in self._headings[index][:1]]
        for value in (*labelled, *found_values(self._cells, index, others)):
            yield Candidate(
                "value",
                [value.cell],
                self._lexicon,
                labels if value in labelled else [*labels, *above],
                self._headings[index],
                value.words,
                value.shape,
                evidence_of_shape=value.is_evident,
                foreignness=self._foreignness.get(index, 0.0),
            )

    def _is_label(self, text: str) -> bool:
        return not self._lexicon.named_by(text).keys().isdisjoint(self._lexicon.targets) and text[:1].islower()

    def texts(self) -> Iterator[Candidate]:
        """Yield all that stands under each title, and each sentence by itself."""
        for index, cell in enumerate(self._cells):
            passage = self._passage(index)
            if passage:
                first = next(clauses(passage)).text
                yield self._text(index, passage, [self._titles[index]], first, is_title=self._is_title(cell, first))
            # A label that is no item's may be just the start of a sentence: «В школе есть: пандус, поручни».
            is_one_line = cell.label is not None and "\n" not in cell.content.text[cell.label.start : cell.start]
            for sentence in sentences(cell.whole if is_one_line and not passage else cell):
                for clause in clauses(sentence) if denies(sentence.text) else [sentence]:
                    text = clause.text
                    is_sentence = len(text) >= _SHORTEST_TEXT and " " in text
                    if is_sentence and not denies(text) and (has_verb(text) or not is_link(clause)):
                        is_title = only_names_topic(text) or _is_bare_heading(cell, text)
                        yield self._text(index, clause, [], text, is_title=is_title)

    def denials(self) -> Iterator[Candidate]:
        for index, cell in enumerate(self._cells):
            if not cell.text.strip("_") or _leads_somewhere(cell):
                continue
            if _is_denial_itself(cell.label_text):
                yield Candidate("denial", [cell.whole], self._lexicon, words=cell.label_text)
            for clause in clauses(cell):
                is_bare_answer = clause.start == cell.start and cell.label and answers_none(clause.text)
                if denies(clause.text) or is_bare_answer:
                    yield self._denial(index, clause)

    def _denial(self, index: int, clause: Cell) -> Candidate:
        cell, labels, headings = self._cells[index], [], self._headings[index]
        words = word_pattern("side_topic", "(?i){0}[^,;]*").sub("", clause.text)
        if clause.start == cell.start:
            is_understood = bool(self._labels_of_value(index)) or not self._lexicon.spoken_of(words)
            if cell.label or (_is_short(clause) and is_understood):
                labels = self._question(index)
            else:
                headings = [*(Heading(text, 1) for text in self._question(index)), *headings]
        elif cell.label:
            headings = [Heading(cell.label_text, _NEARNESS_OF_LATER_CELLS), *headings]
        elif cell.end - cell.start <= _LONGEST_PASSAGE and answers_none(clause.text.rpartition(": ")[2]):
            labels = [cell.text]  # A title that is too long for a label, and its answer.
        is_little_else = len(self._cells) <= _FEW_CELLS and sum(len(one.text) for one in self._cells) <= _LITTLE_TEXT
        is_alone = is_little_else and _is_short(clause) and words == clause.text
        if is_alone and (spoken_of := tags_spoken_of(" ".join([*labels, words]))):  # «Общежития нет» denies no grant.
            is_alone = not spoken_of.isdisjoint(self._lexicon.targets)
        return Candidate("denial", [clause], self._lexicon, labels, headings, words, is_in_position=is_alone)

    def _text(self, index: int, cell: Cell, labels: Sequence[str], words: str, *, is_title: bool) -> Candidate:
        own, headings = self._cells[index], self._headings[index]
        if own.label and not labels:
            headings = [Heading(self._titles[index], 1), *headings]
        return Candidate(
            "text",
            [cell],
            self._lexicon,
            labels,
            headings,
            words,
            is_title=is_title,
            foreignness=self._foreignness.get(index, 0.0),
        )

    def _is_title(self, cell: LabelledCell, first: str) -> bool:
        """Return whether a value only names a topic, or is the rest of a template's prompt or of a heading."""
        if cell.label and cell.block.heading_level and cell.block.holds(cell.whole) and not has_digit(first):
            return self._lexicon.labels.best(cell.whole.text) != self._lexicon.labels.best(cell.label_text)
        is_prompt = cell.block.end - cell.block.start <= _LONGEST_TITLE and is_dummy(cell.block.text)
        return is_prompt or only_names_topic(first)

    def _labels_of_value(self, index: int) -> list[str]:
        """Return a cell's own label, or the title just above it that has no value of its own."""
        cell = self._cells[index]
        if cell.label:
            return [self._titles[index]]
        above = self._cells[index - 1] if index else None
        is_under_title = (
            above and _stands_alone(above) and any(above.whole.holds(title) for title in cell.headings[-1:])
        )
        return [self._titles[index - 1]] if is_under_title else []

    def _question(self, index: int) -> list[str]:
        """Return what a bare «нет» answers: its label, or else the heading or the line just above."""
        if self._cells[index].label:
            return [] if denies(self._titles[index]) else [self._titles[index]]
        above = self._cells[index - 1] if index else None
        if above is None or (above.label and not _stands_alone(above)):
            return []
        title = title_of(above) or above
        if title is above and has_verb(title.text) and not only_names_topic(title.text):  # A statement asks nothing.
            return []
        return [] if denies(title.text) or _leads_somewhere(title) else [self._titles[index - 1] or title.text]

    def _passage(self, index: int) -> Cell | None:
        """Return a title's own value with the paragraphs that it governs, up to another item or a denial of one."""
        cell = self._cells[index]
        title = title_of(cell)
        named = self._lexicon.named_by(self._titles[index])
        if title is None or not named:
            return None
        # «В колледже 734 студента: 590 на бюджете» has a part of its value before the colon.
        own = cell.whole if word_pattern("counting").match(cell.label_text) else cell
        parts: list[Cell] = [own] if cell.label and cell.end > cell.start else []
        for position in range(index + 1, len(self._cells) if cell.heading_level else 0):
            following = self._cells[position]
            if self._ends_passage(title, position, named) or (
                parts and following.end - parts[0].start > _LONGEST_PASSAGE
            ):
                break
            if parts or following.end > following.start:
                parts.append(following.whole)
        return parts[0].through(parts[-1]) if parts and self._may_open_passage(parts[0]) else None

    def _may_open_passage(self, cell: Cell) -> bool:
        """Return False for a link, a file's details, a denial, or the title of something that no tag is for."""
        if is_link(cell) or (len(cell.text) > 8 and is_blank(cell.text)):
            return False
        first = next(clauses(cell)).text
        if denies(first) or answers_none(first):
            return False
        return self._lexicon.named_by(first) != {OTHER: 0} or has_verb(first) or has_digit(first)

    def _ends_passage(self, title: Cell, position: int, named: Mapping[str, float]) -> bool:
        cell = self._cells[position]
        if all(heading.start != title.start for heading in cell.headings):
            return True
        if self._lexicon.named_by(self._titles[position]).keys() - {OTHER}:
            return True
        first = next(clauses(cell)).text
        if cell.label and only_names_topic(cell.label_text) and self._lexicon.spoken_of(cell.whole.text):
            return named.keys().isdisjoint(self._lexicon.spoken_of(cell.whole.text))
        spoken_of = self._lexicon.spoken_of(first) if denies(first) else ()
        return bool(spoken_of) and named.keys().isdisjoint(spoken_of)


def link_candidates(
    links: Sequence[TitledLink], lexicon: Lexicon, column_headings: Mapping[int, str]
) -> list[Candidate]:
    """Return a candidate for each link. ``column_headings`` has the heading over a link, by the link's start."""
    return [
        _link(link, lexicon, column_headings.get(link.start, ""), is_alone=len(links) <= _FEW_CELLS) for link in links
    ]


def _link(link: TitledLink, lexicon: Lexicon, column_heading: str, *, is_alone: bool) -> Candidate:
    above = column_heading or link.above
    labels = list(link.titles)
    is_beside_label = (
        "\n" not in link.stands_in.whole.through(link).raw_text or link.stands_in.block.table_cell is not None
    )
    if labels and (_is_another_document(link, lexicon) or _only_follows_a_title(link)):
        return Candidate("link", [link], lexicon, labels[:1], is_ruled_out=not lexicon.named_by(labels[0]))
    if not labels or column_heading or (link.is_labelled and (not link.is_page_of_site or is_beside_label)):
        labels.append(above)
    if link.is_file and link.titles and link.text[:1].isascii():
        labels.append(transliterated(link.text))
    headings = [Heading(above, 1 if link.is_first_under_title else _NEARNESS_OF_LATER_CELLS)]
    if link.is_file and not lexicon.named_by(link.text):
        name = transliterated(unquote(link.url.rpartition("/")[2]))
        if is_blank(link.raw_text) and not link.titles[1:]:
            labels.append(name)
        headings += [Heading(name, _NEARNESS_OF_LATER_CELLS), Heading(_sentence_of(link), _NEARNESS_OF_LATER_CELLS)]
    headings += [Heading(heading.text, _NEARNESS_OF_OUTER_HEADINGS) for heading in reversed(link.stands_in.headings)]
    return Candidate("link", [link], lexicon, labels, headings, "".join(link.titles[:1]), is_in_position=is_alone)


def _is_another_document(link: TitledLink, lexicon: Lexicon) -> bool:
    """Return whether its title names what only another section asks for."""
    # In «Программы аккредитованы: [выписка из реестра]», the sentence tells of which register.
    own = link.titles[:2] if link.text[:1].islower() else link.titles[:1]
    return not any(map(lexicon.named_by, own)) and names_another_document(link.text, lexicon)


def _only_follows_a_title(link: TitledLink) -> bool:
    """Return whether a titled document is next in a list after one that is named there and not linked."""
    cell = link.stands_in
    if cell.heading_level != LABEL_LEVEL or not cell.label or not cell.content.text.startswith("\n", cell.label.end):
        return False
    return all(word_pattern("document_title").match(text) for text in (cell.label_text, link.text, link.raw_text))


def _sentence_of(link: TitledLink) -> str:
    whole = link.stands_in.whole
    near = whole.part(max(0, link.start - whole.start - _LONGEST_TITLE), link.end - whole.start + _LONGEST_TITLE)
    return next((sentence.text for sentence in sentences(near) if sentence.end > link.start), "")


def _headings_of_each(cells: Sequence[LabelledCell], titles: Sequence[str]) -> list[list[Heading]]:
    found = []
    title_at = {cell.whole.start: title for cell, title in zip(cells, titles, strict=True) if title}
    cells_under: Counter[int] = Counter()
    for cell in cells:
        headings: list[Heading] = []
        for heading in reversed(cell.headings):
            nearness = _NEARNESS_OF_LATER_CELLS if cells_under[heading.start] else 1
            title = title_at.get(heading.start, heading.text)
            headings.append(Heading(title, _NEARNESS_OF_OUTER_HEADINGS if headings else nearness))
            cells_under[heading.start] += 1
        found.append(headings)
    return found


def _titles_of_each(cells: Sequence[LabelledCell], lexicon: Lexicon) -> list[str]:
    """Return each cell's title or an empty string. A title that only goes on from the one before is completed by it."""
    titles, last = [], ""
    for index, cell in enumerate(cells):
        title = title_of(cell)
        text = title.text if title else ""
        if word_pattern("including_adapted").match(text.lower()):
            text = f"{last} {vocabulary('words')['disability_word']}"
        elif text and index and _stands_alone(cells[index - 1]) and _is_lesser(text, last, lexicon):
            text = last
        elif text:
            last = text
        titles.append(text)
    return titles


def _is_lesser(title: str, above: str, lexicon: Lexicon) -> bool:
    """Return whether a title says less than the one just above, as «Здание по адресу:» under «Места практики» does."""
    named = lexicon.named_by(title).keys()
    targets = (lexicon.targets.get(tag) for tag in lexicon.named_by(above))
    return any(
        isinstance(target, Item) and target.rather_than and named <= set(target.rather_than) for target in targets
    )


def _stands_alone(cell: LabelledCell) -> bool:
    return cell.end == cell.start if cell.label else title_of(cell) is not None


def _is_bare_heading(cell: LabelledCell, text: str) -> bool:
    is_set_apart = cell.heading_level > 0 or text.endswith(":")
    return is_set_apart and _stands_alone(cell) and not has_digit(text) and not has_verb(text)


def _is_denial_itself(label: str) -> bool:
    """Return whether what stands before a colon is a denial already, as in «Аккредитации нет: она не проводится»."""
    return denies(label) and (has_verb(label) or answers_none(label.rpartition(" ")[2]))


def _is_short(clause: Cell) -> bool:
    return sum(not word.is_padding for word in words_of(clause.text).words) <= _FEW_WORDS


def _leads_somewhere(cell: Cell) -> bool:
    return is_link(cell) and not all(map(is_stub, cell.hrefs))
