"""Make ``files/`` again with LibreOffice and Chromium: ``python -m tests.document_tables.make_files``."""

import subprocess
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import xlsxwriter
from docx import Document
from docx.enum.section import WD_ORIENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt

from tests.document_tables.invented_lists import (
    LONG_VACANCIES,
    MANAGERS,
    OTHER_PAPERS,
    PROGRAMMES,
    STAFF,
    STAFF_TITLE,
    VACANCIES,
)

FILES = Path(__file__).with_name("files")
WIDE, NARROW = [1.2, 4, 3.5, 3.2, 4.5, 3, 4.5, 2.3], [1, 2.4, 2.2, 2.2, 2.8, 2, 3.4, 1.6]
STAMP = "ДОКУМЕНТ ПОДПИСАН\nЭЛЕКТРОННОЙ ПОДПИСЬЮ\nСертификат: 00A1B2C3D4E5F60718\nВладелец: Орлова Нина Сергеевна"
CLAUSE = "Учреждение является некоммерческой организацией, и директор действует от его имени без доверенности. "


def with_groups(rows):
    """With a row that numbers the columns, and a subheading over every twenty people."""
    width = len(rows[0])
    result = [rows[0], [str(n + 1) for n in range(width)]]
    for index, row in enumerate(rows[1:]):
        if index % 20 == 0:
            result.append([f"Методическое объединение № {index // 20 + 1}", *["<"] * (width - 1)])
        result.append(row)
    return result


def with_a_row_for_each_course(rows, column=6):
    return [
        [course if n == column else "^" if index else text for n, text in enumerate(row)]
        for row in rows
        for index, course in enumerate(row[column].split("\n"))
    ]


def without(rows, *columns):
    return [[text for n, text in enumerate(row) if n not in columns] for row in rows]


def spans(rows):
    """Each cell's row, column, last row, last column and text."""
    for top, row in enumerate(rows):
        for left, text in enumerate(row):
            if text not in ("<", "^"):
                bottom = next(n for n in range(top, len(rows)) if n + 1 == len(rows) or rows[n + 1][left] != "^")
                right = next(n for n in range(left, len(row)) if n + 1 == len(row) or row[n + 1] != "<")
                yield top, left, bottom, right, text


def write_docx(path, tables, widths=None, *, repeat=0, ruled=True, landscape=True, clauses=0, approved=True):
    document = Document()
    style, page = document.styles["Normal"], document.sections[0]
    style.font.name, style.font.size = "Liberation Serif", Pt(10)
    page.left_margin = page.right_margin = Cm(1.5)
    page.page_width, page.page_height = (Cm(29.7), Cm(21)) if landscape else (Cm(21), Cm(29.7))
    page.orientation = WD_ORIENT.LANDSCAPE if landscape else WD_ORIENT.PORTRAIT
    if approved:
        page.footer.paragraphs[0]._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))
        document.add_paragraph("УТВЕРЖДАЮ\nДиректор школы Н. С. Орлова").alignment = 2
    for clause in range(clauses):
        document.add_paragraph(f"1.{clause + 1}.\t{CLAUSE * 3}")
    for title, rows in tables.items():
        document.add_paragraph(title).alignment = 1
        table = document.add_table(len(rows), len(rows[0]), "Table Grid" if ruled else None)
        table.autofit = not widths
        for column, width in zip(table.columns, widths or (), strict=False):
            column.width = Cm(width)
        cells = [row.cells for row in table.rows]
        for top, left, bottom, right, text in spans(rows):
            cell = cells[top][left]
            if widths:
                cell.width = Cm(widths[left])
            (cell if (top, left) == (bottom, right) else cell.merge(cells[bottom][right])).text = text
        for row in table.rows[:repeat]:
            row._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
    document.save(path)


def write_xlsx(path, tables, widths=WIDE):
    with xlsxwriter.Workbook(path) as book:
        boxed = book.add_format({"border": 1, "text_wrap": True, "valign": "vcenter", "font_name": "Liberation Sans"})
        for number, (title, rows) in enumerate(tables.items(), 1):
            sheet = book.add_worksheet(f"Лист{number}")
            sheet.set_landscape()
            sheet.fit_to_pages(1, 0)
            sheet.merge_range(0, 0, 0, len(rows[0]) - 1, title)
            for column, width in enumerate(widths):
                sheet.set_column(column, column, width * 6)
            for top, row in enumerate(rows):
                lines = (
                    sum(len(line) // (w * 4.5) + 1 for line in t.split("\n")) for t, w in zip(row, widths, strict=False)
                )
                sheet.set_row(top + 2, 14 * max(lines) + 14)
            for top, left, bottom, right, text in spans(rows):
                if (top, left) != (bottom, right):
                    sheet.merge_range(top + 2, left, bottom + 2, right, text, boxed)
                else:
                    sheet.write(top + 2, left, int(text) if text.isdecimal() else text, boxed)


def write_html(path, tables, style, head=1):
    parts = [
        f"<meta charset=utf-8><style>body {{font: 10pt 'Liberation Sans'}} td {{padding: 3pt 6pt}} {style}</style>"
    ]
    for title, rows in tables.items():
        lines = [""] * len(rows)
        for top, left, bottom, right, text in spans(rows):
            shown = escape(text).replace("\n", "<br>")
            lines[top] += f"<td rowspan={bottom - top + 1} colspan={right - left + 1}>{shown}"
        header, body = ("".join(f"<tr>{line}" for line in own) for own in (lines[:head], lines[head:]))
        parts.append(f"<h3>{title}</h3><table><thead>{header}<tbody>{body}</table>")
    path.write_text("".join(parts), "utf-8")


def convert(sources, extension, folder):
    profile = f"-env:UserInstallation={(sources[0].parent / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", extension, "--outdir", folder, *sources], check=True
    )


def print_to_pdf(source, folder):
    offline = ["--host-resolver-rules=MAP * ~NOTFOUND", "--disable-background-networking", "--no-sandbox"]
    output = [f"--print-to-pdf={folder / source.stem}.pdf", "--no-pdf-header-footer", "--disable-pdf-tagging"]
    profile = f"--user-data-dir={source.parent / 'browser'}"
    subprocess.run(["chromium", "--headless", profile, *offline, *output, source], check=True, capture_output=True)


def main(work):
    staff, grouped = {STAFF_TITLE: STAFF}, {STAFF_TITLE: with_groups(STAFF)}
    lists = {"Руководство": MANAGERS, "Реализуемые образовательные программы": PROGRAMMES, "Вакантные места": VACANCIES}
    write_docx(work / "staff.docx", grouped, WIDE, repeat=2)
    write_docx(work / "staff-narrow.docx", staff, NARROW, landscape=False)
    write_docx(work / "staff-unnumbered.docx", {"": without(STAFF, 0)}, NARROW[1:], landscape=False)
    write_docx(work / "staff-unruled.docx", grouped, WIDE, ruled=False)
    write_docx(work / "staff-merged.docx", {STAFF_TITLE: with_a_row_for_each_course(STAFF)}, NARROW, landscape=False)
    write_docx(work / "stamp.docx", {"": [[STAMP]]}, [6], approved=False)
    write_docx(work / "lists.docx", lists)
    write_docx(work / "other-papers.docx", OTHER_PAPERS, landscape=False, clauses=12)
    write_xlsx(work / "staff.xlsx", grouped)
    write_xlsx(work / "staff-sheet.xlsx", staff)
    write_xlsx(work / "lists.xlsx", lists)
    write_xlsx(work / "other-papers.xlsx", OTHER_PAPERS)
    ruled = "@page {size: A4 landscape} table {border-collapse: collapse} td {border: 1px solid}"
    write_html(work / "staff-browser.html", grouped, ruled, head=2)
    write_html(work / "staff-browser-unruled.html", {STAFF_TITLE: without(STAFF, 0)}, "@page {size: A4 landscape}")
    courses = {STAFF_TITLE: with_a_row_for_each_course(STAFF)}
    write_html(work / "staff-browser-unruled-merged.html", courses, "@page {size: A4 landscape}", head=0)
    short_pages = "@page {size: 190mm 100mm} td {padding: 3pt 12pt}"
    write_html(work / "vacancies-browser-unruled.html", {"Вакантные места": LONG_VACANCIES}, short_pages, head=0)
    level = "table {border-collapse: collapse} td {border-bottom: 1px solid; vertical-align: top}"
    write_html(work / "lists-browser-unruled.html", lists, level, head=0)

    convert([*work.glob("*.docx"), work / "staff-sheet.xlsx"], "pdf", FILES)
    for extension in ("docx", "xlsx"):
        convert([work / f"{name}.{extension}" for name in ("staff", "lists", "other-papers")], extension, FILES)
    for source in work.glob("*.html"):
        print_to_pdf(source, FILES)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
