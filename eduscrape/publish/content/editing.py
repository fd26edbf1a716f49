"""Changes to the classes of a post's content, and the bytes that they come to."""

from collections.abc import Iterator
from functools import cached_property
from html import escape

from eduscrape.files.decoding import UTF_8, Decoded
from eduscrape.fix.edits import IN_ATTRIBUTE, Rewrite, Splice, apply_edits, end_of_name, find_attribute, wrapping
from eduscrape.fix.source_elements import SourceElement
from eduscrape.markup.page import ATTRIBUTE
from eduscrape.publish.content import classes
from eduscrape.publish.content.stored import Carrier, NewElement, StoredContent


class Draft:
    """A post's content with the changes made so far."""

    def __init__(self, stored: StoredContent) -> None:
        self.stored = stored
        self._classes: dict[Carrier, list[str]] = {}
        self._removals: list[Rewrite] = []
        self._last_record = 0

    def classes(self, carrier: Carrier) -> list[str]:
        if carrier in self._classes:
            return self._classes[carrier]
        return self.stored.classes(carrier) if isinstance(carrier, SourceElement) else []

    def set_classes(self, carrier: Carrier, names: list[str]) -> None:
        self._classes[carrier] = list(dict.fromkeys(names))

    def add_class(self, carrier: Carrier, name: str) -> None:
        self.set_classes(carrier, [*self.classes(carrier), name])

    def all_classes(self) -> set[str]:
        """Return those that were stored and those that were added."""
        return self._stored_classes.union(*self._classes.values())

    @cached_property
    def _stored_classes(self) -> set[str]:
        return set().union(*map(self.stored.classes, self.stored.elements))

    def next_record_number(self) -> int:
        if not self._last_record:
            self._last_record = max(map(classes.record_number, self._stored_classes), default=0)
        self._last_record += 1
        return self._last_record

    def remove_tag(self, element: SourceElement, tag: str) -> bool:
        """Take away a tag that the element has as an attribute or as a class. Return whether it had the tag."""
        name = classes.on_element(tag)
        if name in self.classes(element):
            self.set_classes(element, [own for own in self.classes(element) if own != name])
            return True
        attribute = find_attribute(self.stored.html, element.start, ATTRIBUTE)
        if attribute is None or tag not in self.stored.tags(element):
            return False
        self._removals.append(Rewrite(attribute.start("name"), tag, None))
        return True

    def html(self) -> bytes:
        """Return the content with the changes made, and with every other byte as it was."""
        html = self.stored.html
        return apply_edits(html, Decoded(html, UTF_8), self._removals, self._splices())

    def _splices(self) -> Iterator[Splice]:
        for carrier, names in self._classes.items():
            attribute = f'class="{escape(" ".join(names))}"'
            if isinstance(carrier, NewElement):
                yield from wrapping(carrier.start, carrier.end, carrier.depth, carrier.name, f" {attribute}")
            elif set(names) != set(self.stored.classes(carrier)):
                yield self._class_attribute(carrier, attribute)
                yield from self._block_attribute(carrier, names)

    def _class_attribute(self, element: SourceElement, attribute: str) -> Splice:
        if old := find_attribute(self.stored.html, element.start, "class"):
            return Splice(old.start("name"), IN_ATTRIBUTE, old.end(), attribute.encode())
        offset = end_of_name(self.stored.html, element.start)
        return Splice(offset, IN_ATTRIBUTE, offset, f" {attribute}".encode())

    def _block_attribute(self, element: SourceElement, names: list[str]) -> Iterator[Splice]:
        """Yield the change to the block's comment, which must name the classes that its root has."""
        if block := self.stored.block_of_root(element):
            theirs = [name for name in block.classes if not name.startswith(classes.PREFIX)]
            ours = [name for name in names if name.startswith(classes.PREFIX)]
            yield Splice(block.start, IN_ATTRIBUTE, block.end, block.opening_with(theirs + ours))
