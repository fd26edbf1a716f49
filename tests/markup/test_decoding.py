import pytest

from eduscrape.files.decoding import decode

TEXTS = ["Иванов Пётр", "Устав", "отсутствует", "ОСНОВНЫЕ СВЕДЕНИЯ", "г. Тула, ул. Мира, д. 5", "нет"]


@pytest.mark.parametrize("declared", [None, "utf-8", "windows-1251", "koi8-r", "iso-8859-1", "nonsense"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1251", "koi8-r", "cp866"])
def test_short_text_in_much_markup_comes_out_right_whatever_is_declared(encoding, declared):
    for text in TEXTS:
        html = f"{'<div class=x></div>' * 500}<p>{text}</p>"
        assert decode(html.encode(encoding), declared and f"text/html; charset={declared}").text == html


@pytest.mark.parametrize(
    ("html", "encoding", "header", "wrong"),
    [
        ("<meta charset=koi8-r>Устав", "cp1251", None, "koi8-r"),
        ("<meta charset=windows-1251>Устав", "cp1251", "text/html; charset=utf-8", "utf-8"),
        ("<meta charset=utf-8>Устав", "cp1251", "text/html; charset=windows-1251", None),
        ("<meta charset=koi8-r>plain ASCII", "utf-8", None, None),
        ("<meta charset=koi8-r>Устав", "utf-8-sig", None, None),
        ("Устав", "cp1251", None, None),
        ("<meta charset=koi8-r>Устав", "koi8-r", None, None),
        ("<p>Устав", "utf-8", "text/html; charset=utf-16", "utf-16-le"),
        ("<p>Устав", "utf-16-le", "text/html; charset=utf-16", None),
    ],
)
def test_a_declaration_is_wrong_only_if_a_browser_would_show_garbled_text(html, encoding, header, wrong):
    assert decode(html.encode(encoding), header).wrongly_declared == wrong


def test_a_letter_cut_in_half_does_not_spoil_utf_8():
    assert decode("Новости шк".encode() + b"\xd0" + "… Устав".encode()).text == "Новости шк\ufffd… Устав"


def test_another_declared_encoding_is_believed_if_it_reads_as_russian():
    assert decode("Сведения".encode("cp866"), "text/html; charset=ibm866").text == "Сведения"
