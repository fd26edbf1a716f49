"""The template that serves unless an office brings its own."""

from io import BytesIO

from docx import Document
from docx.document import Document as WordDocument
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.ns import qn
from docx.shared import Mm, Pt

from eduscrape.report.letters.duties import wording


def default_template() -> bytes:
    document = _blank_document()
    for paragraph in wording()["paragraphs"]:
        [(style, text)] = paragraph.items()
        document.add_paragraph(text, style)
    stream = BytesIO()
    document.save(stream)
    return stream.getvalue()


def _blank_document() -> WordDocument:
    """Return an A4 page with the margins of ГОСТ Р 7.0.97, and only the letter's own styles."""
    document = Document()
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin, page.right_margin, page.top_margin, page.bottom_margin = Mm(30), Mm(15), Mm(20), Mm(20)
    document.core_properties.author = document.core_properties.comments = ""
    # The library's own blank has hundreds of styles, which every letter would read and carry.
    for style in list(document.styles):
        if style.name != "Normal":
            style.delete()
    document.styles.latent_styles.element.clear()
    for name, relation in list(document.part.rels.items()):
        if relation.reltype.endswith(("stylesWithEffects", "numbering")):
            del document.part.rels[name]
    for language in document.styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), "ru-RU")
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size = "Times New Roman", Pt(12)
    normal.paragraph_format.line_spacing, normal.paragraph_format.space_after = 1, Pt(6)
    for name, look in wording()["styles"].items():
        _add_style(document, name, look)
    return document


def _add_style(document: WordDocument, name: str, look: dict[str, str]) -> None:
    style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    style.base_style = document.styles["Normal"]
    style.font.bold = "bold" in look
    shape = style.paragraph_format
    shape.alignment = getattr(WD_ALIGN_PARAGRAPH, look.get("align", "left").upper())
    shape.left_indent, shape.first_line_indent = Mm(int(look.get("left", 0))), Mm(int(look.get("first", 0)))
    shape.space_before = Pt(int(look.get("before", 0)))
    shape.keep_with_next = "keep" in look
