"""The rows that a linked file's tables give a section."""

from eduscrape.catalogue.model import Section
from eduscrape.documents.file_tables import Attachment
from eduscrape.extract.marks import SectionMarks
from eduscrape.unmarked.files.known_rows import KnownRows
from eduscrape.unmarked.files.lists import kinds_in_files, match_file
from eduscrape.unmarked.learned import Learned, Unread
from eduscrape.unmarked.learned_rows import judged_row
from eduscrape.unmarked.targets import all_kinds


def may_hold_rows(section: Section) -> bool:
    """Return whether the tables of the section's files are worth reading."""
    return bool(kinds_in_files(section))


class FileRows:
    """Adds the rows of a section's files, one file after another, to what was learned from its pages."""

    def __init__(self, section: Section, marks: SectionMarks, learned: Learned) -> None:
        self._section = section
        self._learned = learned
        self._known = KnownRows()
        for kind in kinds_in_files(section):
            for row in (*marks.all_rows(kind), *learned.rows.get(kind, ()), *learned.marked_rows.get(kind, ())):
                if not (row.is_placeholder or row.is_filler):
                    self._known.add(row)

    def add(self, attachment: Attachment, url: str, link_text: str) -> bool:
        """Return whether the file has any of the section's lists."""
        learned, kinds, new = self._learned, set(), []
        entries = {kind: {e.tag: e for e in own if e.kind != "row"} for kind, own in self._section.rows.items()}
        for found in match_file(attachment, url, link_text, self._section):
            row = judged_row(found, entries[found.kind])
            if row.is_filler:
                continue
            kinds.add(row.type)
            if same := self._known.find(row):
                for known in same:
                    learned.repeats.setdefault(known, []).append(row)
                continue
            learned.file_rows.setdefault(row.type, []).append(row)
            # As on a page, a manager is taken once, and a teacher as often as the list has them.
            if all_kinds()[row.type].is_of_managers:
                self._known.add(row)
            else:
                new.append(row)
        for row in new:
            self._known.add(row)
        for kind in kinds:
            if attachment.is_cut:
                learned.add_unreadable([kind], Unread("file", url))
            else:
                learned.mark_read(kind, url)
        return bool(kinds)
