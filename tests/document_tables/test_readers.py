"""What Word files and workbooks hold besides what they show."""

from datetime import date

import xlsxwriter
from docx import Document

from eduscrape.documents.readers import read_attachment


def texts(path):
    tables = read_attachment(path, path.suffix[1:]).tables
    return [[[cell and cell.text for cell in row] for row in table.rows] for table in tables]


def test_a_workbook_is_read_as_it_is_shown(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "f.xlsx") as book:
        sheet, hidden = book.add_worksheet(), book.add_worksheet()
        sheet.write(0, 0, date(2007, 2, 9), book.add_format({"num_format": "dd.mm.yy"}))  # A programme's code.
        sheet.write_row(0, 1, [2.5, "hidden column", 12])
        sheet.write(1, 0, "hidden row")
        sheet.set_column(2, 2, options={"hidden": True})
        sheet.set_row(1, options={"hidden": True})
        hidden.write(0, 0, "hidden sheet")
        hidden.hide()
    assert texts(tmp_path / "f.xlsx") == [[["09.02.07", "2,5", "12"]]]


def test_a_word_table_is_read_without_its_hidden_text_and_the_table_that_frames_it(tmp_path):
    document = Document()
    table = document.add_table(1, 1).cell(0, 0).add_table(1, 2)
    table.cell(0, 0).text = "препода\xadватель"
    table.cell(0, 1).text = "one\ntwo"
    table.cell(0, 1).paragraphs[0].add_run(" hidden").font.hidden = True
    document.save(tmp_path / "f.docx")
    assert texts(tmp_path / "f.docx") == [[["преподаватель", "one\ntwo"]]]
