"""Near misses of a tag's name, or of the attribute's."""

from eduscrape.audit.context import AuditContext
from eduscrape.extract.marks import Mark
from eduscrape.markup.lookalikes import skeleton
from eduscrape.markup.page import ATTRIBUTE


def check_spelling(context: AuditContext) -> None:
    for mark in context.marks.misspelt:
        name = mark.meaning.name
        variant, written = _misspelling(mark)
        html = f'<{mark.tag.element} {ATTRIBUTE}="{name}">'
        finding = context.findings.get_or_create(
            "misspelt-tag", (mark.parent, name), variant=variant, written=written, html=html
        )
        finding.add_occurrence(mark.tag)


def _misspelling(mark: Mark) -> tuple[str, str]:
    """Return the kind of the mistake, and what was written."""
    extras = mark.tag.extras
    if extras and extras.miswritten and extras.miswritten[0] != ATTRIBUTE:
        return "attribute", extras.miswritten[0]
    written, name = mark.written, mark.meaning.name
    if written.lower() == name.lower():
        return "case", written
    if any(letter.isalpha() and not letter.isascii() for letter in written):
        return "cyrillic", written
    if skeleton(written) == skeleton(name) and not (written[0].isalnum() and written[-1].isalnum()):
        return "quotes", written
    return "typo", written
