"""The part of a table that one page holds."""

from dataclasses import dataclass, field

from eduscrape.documents.pdf.words import Word
from eduscrape.documents.pdf.wrapping import text_of


@dataclass(slots=True, eq=False)
class PdfCell:
    page: int
    width: float
    lines: list[list[Word]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return text_of(self.lines, self.width)


#: A merged cell stands in every place that it covers.
PdfRow = list[PdfCell]


def has_merged_cells(row: PdfRow) -> bool:
    return len(set(row)) < len(row)


@dataclass
class Piece:
    page: int
    #: The borders of its columns, and of its rows where they are painted.
    xs: list[float]
    ys: list[float]
    rows: list[PdfRow]
    #: The lines between it and the piece before it, running heads aside.
    title: list[str] = field(default_factory=list)
