"""PDF files drawn operator by operator. Their text is Russian, though a viewer has no such glyphs for it."""

COLUMNS = [30, 220, 340, 530, 790]
TOP, ROW_HEIGHT, PADDING = 500, 20, 5
#: In Courier of 10 points.
LETTER_WIDTH = 6
_TO_UNICODE = (
    "/CIDInit /ProcSet findresource begin 9 dict begin begincmap 1 begincodespacerange <00> <FF> endcodespacerange "
    "2 beginbfrange <20> <7E> <0020> <C0> <FF> <0410> endbfrange endcmap end end"
)


def text(x, y, words, size=10):
    return f"BT /Mono {size} Tf {x} {y} Td <{words.encode('cp1251').hex()}> Tj ET\n"


def origin(row, column):
    """Return where the text of a cell starts."""
    return COLUMNS[column] + PADDING, TOP - ROW_HEIGHT * row - 14


def clipped(row, column, drawing):
    width = COLUMNS[column + 1] - COLUMNS[column]
    return f"q {COLUMNS[column]} {TOP - ROW_HEIGHT * (row + 1)} {width} {ROW_HEIGHT} re W n {drawing} Q\n"


def ruled_table(rows):
    """A cell that starts with an operator is drawn as it is."""
    drawing = ""
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            width = COLUMNS[column + 1] - COLUMNS[column]
            drawing += f"{COLUMNS[column]} {TOP - ROW_HEIGHT * (row + 1)} {width} {ROW_HEIGHT} re S\n"
            drawing += cell if cell.startswith(("BT ", "q ")) else text(*origin(row, column), cell)
    return drawing


def pdf_file(*pages, form=""):
    """A page may draw ``form`` as ``/Form Do``."""

    def stream(content, entries=""):
        return f"<<{entries}/Length {len(content)}>>\nstream\n{content}\nendstream"

    fonts = "/Font<</Mono 3 0 R>>"
    resources = f"<<{fonts}/XObject<</Form 5 0 R>>/ExtGState<</Faint<</ca 0.2>>>>>>"
    kids = " ".join(f"{6 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 842 595]/Resources{resources}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding/ToUnicode 4 0 R>>",
        stream(_TO_UNICODE),
        stream(form, f"/Subtype/Form/BBox[0 0 842 595]/Resources<<{fonts}>>"),
    ]
    for page in pages:
        objects += f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R>>", stream(page)
    body, offsets = "%PDF-1.4\n", ""
    for number, content in enumerate(objects, 1):
        offsets += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    size = len(objects) + 1
    trailer = f"trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n"
    return f"{body}xref\n0 {size}\n0000000000 65535 f \n{offsets}{trailer}".encode()
