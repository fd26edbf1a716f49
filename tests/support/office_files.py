"""DOCX and XLSX files written part by part, in the forms that the usual libraries will not make."""

import io
import zipfile

import xlsxwriter

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = {
    RELATIONS: "http://purl.oclc.org/ooxml/officeDocument/relationships",
    WORD: "http://purl.oclc.org/ooxml/wordprocessingml/main",
    "http://schemas.openxmlformats.org/spreadsheetml/2006/main": "http://purl.oclc.org/ooxml/spreadsheetml/main",
}
NAMESPACES = (
    f'xmlns:w="{WORD}" xmlns:r="{RELATIONS}" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
)
INSERTED_FILE = '<w:altChunk r:id="aFChunk"/>'


def packed(parts):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(content, changes):
    """Return the file with each text replaced, in all its parts."""
    parts = parts_of(content)
    for old, new in changes.items():
        parts = {name: part.replace(old.encode(), new.encode()) for name, part in parts.items()}
    assert parts != parts_of(content)
    return packed(parts)


def _relations(**targets):
    listed = "".join(
        f'<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{to}"/>' for kind, to in targets.items()
    )
    return (
        f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{listed}</Relationships>'
    )


def word_file(body, inserted=b"", styles=""):
    return packed({
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": _relations(officeDocument="word/document.xml"),
        "word/_rels/document.xml.rels": _relations(styles="styles.xml", aFChunk="/word/inserted.dat"),
        "word/document.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
        "word/styles.xml": f"<w:styles {NAMESPACES}>{styles}</w:styles>",
        "word/inserted.dat": inserted,
    })  # fmt: skip


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(content):
    """``content`` is a text, or the XML of runs."""
    return f"<w:p>{content if content.startswith('<') else run(content)}</w:p>"


def cell(content, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{paragraph(content)}</w:tc>"


def row(contents, properties=""):
    cells = (content if content.startswith("<w:tc>") else cell(content) for content in contents)
    return f"<w:tr><w:trPr>{properties}</w:trPr>{''.join(cells)}</w:tr>"


def table(rows):
    return "<w:tbl>" + "".join(own if isinstance(own, str) else row(own) for own in rows) + "</w:tbl>"


def text_box(content):
    """Return a run with a text box, which Word writes twice."""
    box = f"<w:txbxContent>{content}</w:txbxContent>"
    return (
        f'<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wps:txbx>{box}</wps:txbx></w:drawing></mc:Choice>'
        f"<mc:Fallback><w:pict><v:textbox>{box}</v:textbox></w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def workbook(rows, footer="", **options):
    """A cell that is a pair is a text and its raised mark."""
    with xlsxwriter.Workbook(content := io.BytesIO(), options) as book:
        sheet, raised = book.add_worksheet(), book.add_format({"font_script": 1})
        sheet.set_footer(footer)
        for line, values in enumerate(rows):
            for column, value in enumerate(values):
                if isinstance(value, tuple):
                    sheet.write_rich_string(line, column, value[0], raised, value[1])
                else:
                    sheet.write(line, column, value)
    return content.getvalue()
