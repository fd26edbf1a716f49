import pytest
from openpyxl import Workbook

from eduscrape.catalogue import load_profile
from eduscrape.crawling.site_list import read_site_list
from eduscrape.exceptions import InputError
from eduscrape.inputs.files import InputFile
from tests.support.commands import crawl, read_csv
from tests.support.pages import template_site
from tests.support.servers import free_port

EXPECTED = [("uni.example", "Университет, главный", "university", "Север"), ("школа.рф", 'Школа "Луч"', "school", None)]
SEMICOLONS = 'uni.example;Университет, главный;;Север\r\nhttp://www.школа.рф/;"Школа ""Луч""";school;\r\n'


def read(content, name="sites.csv"):
    sites, remarks = read_site_list(InputFile(name, content), load_profile(), load_profile)
    return [(site.id, site.name, site.profile.name, site.group) for site in sites], remarks


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        SEMICOLONS,
        SEMICOLONS.replace("Север", "Север\0"),
        "URL;Name;PROFILE;Group\n" + SEMICOLONS,
        "sep=;\nСписок сайтов, 2026 год;;;\n;;;\nАдрес сайта;Название;Профиль;Регион\n\n" + SEMICOLONS + ";;;\n",
        '№,Регион,Адрес,Наименование организации,Сайт организации,Тип\n1,Север,"г. Тула, ул. Мира","Университет, главный", uni.example ,ВУЗ\n2,,,Школа "Луч",школа.рф,Школа',
        'site\tname\tprofile\tgroup\runi.example\tУниверситет, главный\t\tСевер\rшкола.рф\tШкола "Луч"\tschool',
    ],
)
def test_a_list_is_taken_as_people_save_it(text, encoding):
    assert read(text.encode(encoding)) == (EXPECTED, [])


def test_a_workbook_is_read_from_every_sheet_that_has_addresses(tmp_path):
    workbook = Workbook()
    workbook.active.append(["Пояснения к списку"])
    for rows in ([["uni.example", "Университет, главный", None, "Север"]], [["школа.рф", 'Школа "Луч"', "школа"]]):
        sheet = workbook.create_sheet()
        for row in (["Сайты"], [], ["Сайт", "Название", "Тип", "Район"], *rows):
            sheet.append(row)
    workbook.save(tmp_path / "sites.xlsx")
    assert read((tmp_path / "sites.xlsx").read_bytes(), "sites.xlsx") == (EXPECTED, [])


def test_a_text_file_may_have_comments_and_names():
    sites, remarks = read("# Сайты\nuni.example Главный вуз\n\n#old.example\n  b.example/s1  # переехал\n".encode())
    assert ([site[:2] for site in sites], remarks) == ([("uni.example", "Главный вуз"), ("b.example/s1", None)], [])


def test_a_bad_row_is_named_with_its_line_and_the_rest_is_kept():
    text = 'site;name;profile\na.example\nнет сайта;Б\n;В\nc.example;"Г;scool\nftp://d.example\nWWW.A.example/sveden/\ne.example;Д\nf.example;Е;scool'
    sites, remarks = read(text.encode())
    assert [site[0] for site in sites] == ["a.example", "e.example"]
    assert [remark.split(":")[0] for remark in remarks] == [f"sites.csv, line {line}" for line in (3, 4, 5, 6, 7, 9)]
    assert "did you mean 'school'" in remarks[-1]


@pytest.mark.parametrize(
    ("content", "said"),
    [(b"", "no site addresses"), (b"\xd0\xcf\x11\xe0", "save it as .xlsx"), (b"PK\x03\x04", "not a readable XLSX")],
)
def test_a_file_with_no_sites_is_refused(content, said):
    with pytest.raises(InputError, match=said):
        read(content)


def test_records_carry_the_name_profile_and_group_and_dead_sites_are_in_the_summary(serve, tmp_path):
    (tmp_path / "own.yaml").write_text("extends: school")
    rows = [f"{serve(template_site('school')).id};Школа;own.yaml;Юг", "плохо;;;", f"127.0.0.1:{free_port()};Нет;;Юг"]
    (tmp_path / "sites.csv").write_text("\n".join(["сайт;название;профиль;группа", *rows]), "cp1251")
    run = crawl("-o", "-:jsonl", "-o", f"{tmp_path}/s.csv:summary", sites=tmp_path / "sites.csv")
    assert (run.status, len(run.records), "line 3" in run.err) == (0, 28, True)
    summary = {
        row["name"]: (row["profile"], row["group"], row["score"], row["provisional"], row["budget"])
        for row in read_csv(tmp_path / "s.csv")
    }
    assert summary == {
        "Школа": ("own", "Юг", "100", "false", "checked"),
        "Нет": ("university", "Юг", "", "true", "unreachable"),
    }


def test_a_list_over_the_limit_is_refused(tmp_path):
    (tmp_path / "sites.txt").write_text("a.example\n" * 100)
    run = crawl(sites=tmp_path / "sites.txt", settings={"LIST_MAXSIZE": 100})
    assert (run.status, "larger than the limit of 100 bytes" in run.err) == (2, True)
