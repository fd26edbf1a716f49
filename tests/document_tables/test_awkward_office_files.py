"""Word files, workbooks and RTF files in their less usual forms, through the real command."""

import io
import quopri
import re
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from eduscrape.documents.readers import read_attachment
from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile
from eduscrape.files.table_files import read_tables
from tests.support.documents import FILES
from tests.support.office_files import (
    INSERTED_FILE,
    STRICT,
    cell,
    edited,
    packed,
    paragraph,
    parts_of,
    row,
    run,
    table,
    text_box,
    word_file,
    workbook,
)
from tests.support.small_sites import (
    STAFF_HEADER,
    STAFF_ROWS,
    STAFF_TAGS,
    all_of,
    check_staff_files,
    html_table,
    staff_in,
    with_cell,
)

ROWS = [STAFF_HEADER, *STAFF_ROWS]
STAMP, PROSE = "ДОКУМЕНТ ПОДПИСАН ЭЛЕКТРОННОЙ ПОДПИСЬЮ", "Правила приёма в школу"
RAISED = '<w:vertAlign w:val="superscript"/>'
PAGE = f"<html><body><h1>Педагогический состав</h1>{html_table(ROWS)}</body></html>"
WEB_ARCHIVE = (
    b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="part"\n\n--part\n'
    b'Content-Type: text/html; charset="utf-8"\nContent-Transfer-Encoding: quoted-printable\n\n%b\n--part--\n'
) % quopri.encodestring(PAGE.encode())


def recased(content):
    return packed(
        {name.replace("shared", "Shared").replace("sheet1", "Sheet1"): part for name, part in parts_of(content).items()}
    )


def with_texts_in_cells(content):
    """Return the workbook as scripts export it, with each text stored as a formula's result."""
    parts, sheet = parts_of(content), "xl/worksheets/sheet1.xml"
    parts[sheet] = re.sub(rb't="inlineStr"><is><t>(.*?)</t></is>', rb't="str"><v>\1</v>', parts[sheet])
    return packed(parts)


def with_first_row_deleted(name):
    """Return a list in which a person of two rows stands second, and loses the first of them."""
    starts, goes_on = '<w:vMerge w:val="restart"/>', "<w:vMerge/>"
    gone = "<w:del><w:r><w:delText>рисование</w:delText></w:r></w:del>"
    first = row([cell(name or gone, starts), cell("учитель" if name else gone, starts), gone, gone], "<w:del/>")
    second = row([cell("", goes_on), cell("", goes_on), *STAFF_ROWS[1][2:]])
    return word_file(table([*ROWS[:2], first, second, ROWS[3]]))


SAME_LIST = {
    "text box.docx": word_file(paragraph(text_box(table(ROWS)))),
    "cell in a text box.docx": word_file(table(with_cell(ROWS, "физика", text_box(paragraph("физика"))))),
    "stamp over a cell.docx": word_file(table(with_cell(ROWS, "физика", run("физика") + text_box(paragraph(STAMP))))),
    "deleted row.docx": with_first_row_deleted(STAFF_ROWS[1][0]),
    "strict.docx": edited(word_file(table(ROWS)), STRICT),
    "page.docx": word_file(INSERTED_FILE, PAGE.encode()),
    "page in windows-1251.docx": word_file(INSERTED_FILE, PAGE.encode("cp1251")),
    "web archive.docx": word_file(INSERTED_FILE, WEB_ARCHIVE),
    "file in a file.docx": word_file(INSERTED_FILE, word_file(table(ROWS))),
    "untidy.docx": word_file(table(with_cell(ROWS, "физика", run("фи\u200bзи\xadка") + run("2", RAISED)))),
    "strict.xlsx": edited(workbook(ROWS), STRICT),
    "case.xlsx": recased(workbook(ROWS)),
    "empty fill.xlsx": edited(workbook(ROWS), {"</fills>": "<fill/></fills>"}),
    "short colour.xlsx": edited(workbook(ROWS), {'<color theme="1"/>': '<color rgb="000"/>'}),
    "line end.xlsx": workbook(with_cell(ROWS, STAFF_ROWS[0][0], STAFF_ROWS[0][0].replace(" ", "\r\n", 1))),
    "inline.xlsx": workbook(ROWS, constant_memory=True),
    "results.xlsx": with_texts_in_cells(workbook(ROWS, constant_memory=True)),
}
MARKED = {
    "mark.docx": word_file(table(with_cell(ROWS, "7", run("7") + run("1", RAISED)))),
    "styled mark.docx": word_file(
        table(with_cell(ROWS, "7", run("7") + run("1", '<w:rStyle w:val="note"/>'))),
        styles=f'<w:style w:styleId="note"><w:rPr>{RAISED}</w:rPr></w:style>',
    ),
    "mark.xlsx": workbook(with_cell(ROWS, "7", ("7", "1"))),
}


def rtf(body, encoding="ascii", declared=r"\ansicpg1251"):
    if encoding == "ascii":
        body = "".join(letter if letter.isascii() else rf"\'{letter.encode('cp1251').hex()}" for letter in body)
    return rf"{{\rtf1\ansi{declared}{{\fonttbl{{\f0\fcharset0 Arial;}}}}\f0 {body}}}".encode(encoding)


SHAPE = r"{\shp{\*\shpinst\shpleft0{\sp{\sn shapeType}{\sv 202}}{\shptxt %s\par}}{\shprslt x}}"
#: Each file's ``text`` and ``signature``.
INSPECTED = {
    "footer.rtf": (rtf(rf"{{\footer {STAMP}\par}}{PROSE}"), True, "stamp"),
    "header only.rtf": (rtf(rf"{{\headerf {PROSE}\par}}"), False, "none"),
    "text box.rtf": (rtf(PROSE + SHAPE % STAMP), True, "stamp"),
    "old text box.rtf": (rtf(rf"{PROSE}{{\*\do\dptxbx{{\dptxbxtext {STAMP}\par}}}}"), True, "stamp"),
    "all in a box.rtf": (rtf(SHAPE % PROSE), True, "none"),
    "raw.rtf": (rtf(rf"{PROSE}\par {STAMP}", "cp1251"), True, "stamp"),
    "utf-8.rtf": (rtf(rf"{PROSE}\par {STAMP}", "utf-8"), True, "stamp"),
    "western.rtf": (rtf(PROSE, declared=r"\ansicpg1252"), True, "none"),
    "inserted rtf.docx": (word_file(INSERTED_FILE, rtf(PROSE)), True, "none"),
    "empty page.docx": (
        word_file(INSERTED_FILE, b"<html><style>p {color: red}</style><img src=scan.png>"),
        False,
        "none",
    ),
    "footer.xlsx": (workbook([[PROSE]], footer=f'&L&P&C&"Arial,Bold"&10{STAMP}'), True, "stamp"),
    "stamp in lines.xlsx": (workbook([[PROSE], [STAMP.replace(" ", "\r\n")]]), True, "stamp"),
}


@pytest.fixture(scope="module")
def records(serve, tmp_path_factory):
    files = SAME_LIST | MARKED | {name: content for name, (content, _, _) in INSPECTED.items()}
    files["deleted name.docx"] = with_first_row_deleted("")
    return check_staff_files(serve, tmp_path_factory.mktemp("sites"), files)


@pytest.mark.parametrize("name", SAME_LIST)
def test_the_list_is_read_in_any_form(records, name):
    [document] = records[name]["documents"]
    assert (document["outcome"], document["text"], staff_in(records[name])) == ("ok", True, STAFF_ROWS)


@pytest.mark.parametrize("name", MARKED)
def test_a_raised_mark_is_no_digit_of_its_number(records, name):
    assert staff_in(records[name]) == with_cell(STAFF_ROWS, "7", "7¹")
    assert all_of(records[name], "typed", "specExperience") == [12, 7, 21]


def test_the_rest_of_a_deleted_person_does_not_go_to_the_one_above(records):
    assert staff_in(records["deleted name.docx"]) == [STAFF_ROWS[0], STAFF_ROWS[2]]


@pytest.mark.parametrize("name", INSPECTED)
def test_text_and_stamps_are_found_wherever_they_are_kept(records, name):
    [document] = records[name]["documents"]
    assert (document["outcome"], document["text"], document["signature"]) == ("ok", *INSPECTED[name][1:])


@pytest.mark.parametrize("name", ["strict.xlsx", "case.xlsx", "empty fill.xlsx", "results.xlsx"])
def test_such_a_workbook_may_also_be_a_users_list(name):
    [rows] = read_tables(InputFile(name, SAME_LIST[name]))
    assert [line.cells for line in rows] == ROWS


def with_after_the_rows(xml):
    return edited(workbook(ROWS), {"</sheetData>": xml})


def test_a_stray_cell_in_a_sheets_last_row_is_one_more_row():
    content = with_after_the_rows('<row r="1048576"><c r="CV1048576"><v>1</v></c></row></sheetData>')
    [rows] = read_tables(InputFile("list.xlsx", content))
    assert [line.filled for line in rows] == [*ROWS, ["1"]]


@pytest.mark.parametrize(
    "xml",
    [
        '</sheetData><mergeCells><mergeCell ref="A9:XFD1048576"/></mergeCells>',
        f"<row>{'<c/>' * 1_000_000}</row></sheetData>",
    ],
    ids=["merged", "empty"],
)
def test_a_workbook_of_too_many_cells_is_refused_before_it_is_loaded(tmp_path, xml):
    (tmp_path / "list.xlsx").write_bytes(with_after_the_rows(xml))
    with pytest.raises(InputError, match="over 1,000,000 cells"):
        read_tables(InputFile.from_path(tmp_path / "list.xlsx"))
    assert read_attachment(tmp_path / "list.xlsx", "xlsx").is_cut


def test_a_workbook_that_is_a_bomb_is_refused():
    with ZipFile(content := io.BytesIO(workbook(ROWS)), "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 30_000_000)
    with pytest.raises(InputError, match="unpacks to too many bytes"):
        read_tables(InputFile("list.xlsx", content.getvalue()))


def test_a_list_in_a_file_that_gives_no_rows_is_never_called_lacking(serve, tmp_path):
    names = ["text.doc", "text.xls", "text.odt", "text.ods", "text.rtf", "scan.pdf", "text.docx"]
    records = check_staff_files(serve, tmp_path, {name: (FILES / name).read_bytes() for name in names})
    for name, record in records.items():
        assert {item["state"] for item in record["checklist"] if item["tag"] in STAFF_TAGS} == {"unknown"}, name
