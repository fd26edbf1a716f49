import io

import pytest
from openpyxl import Workbook

from eduscrape.catalogue import load_profile
from eduscrape.crawling.sites.profile_names import built_in_profile
from eduscrape.crawling.sites.site_list import read_site_list
from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile
from tests.support.commands import crawl, read_csv, scrapy
from tests.support.pages import template_site
from tests.support.servers import free_port

EXPECTED = [("uni.example", "Университет, главный", "university", "Север"), ("школа.рф", 'Школа "Луч"', "school", None)]
SEMICOLONS = 'uni.example;Университет, главный;;Север\r\nhttp://www.школа.рф/;"Школа ""Луч""";school;\r\n'


def read(content, name="sites.csv"):
    sites, remarks = read_site_list(InputFile(name, content), load_profile(), load_profile)
    return [(site.id, site.name, site.profile.name, site.group) for site in sites], [remark.text for remark in remarks]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251", "koi8-r", "cp866", "utf-16"])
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
    assert read(text.encode(encoding, "replace")) == (EXPECTED, [])


def test_other_columns_are_kept_under_their_headings():
    text = "ИНН;Сайт;Название;Директор\n0770100001;a.example;Школа;=Примерова\n;b.example;Лицей;"
    sites, remarks = read_site_list(InputFile("sites.csv", text.encode()), load_profile(), load_profile)
    assert ([dict(site.extra) for site in sites], remarks) == (
        [{"ИНН": "0770100001", "Директор": "=Примерова"}, {}],
        [],
    )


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
    [
        (b"", "no site addresses"),
        ("школа.рф;Школа".encode("utf-16-le"), "text in a known encoding"),
        (b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
        (b"PK\x03\x04", "not a readable XLSX"),
    ],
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


def saved(workbook):
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    ("text", "name", "group"),
    [
        ("Школа 1;г.Москва;s1.example", "Школа 1", "г.Москва"),
        ("Школа 1;гор.Москва;s1.example;8.30;10:30;a@s1.example", "Школа 1", "гор.Москва"),
        ("School 1,St.Petersburg,s1.example", "School 1", "St.Petersburg"),
        ("1. s1.example", None, None),
        ("12) https://s1.example/sveden/;", None, None),
        ("• s1.example.", None, None),
        ("Школа № 1 - s1.example", "Школа № 1", None),
        ("3. Школа им.Пушкина, г.Москва: www.s1.example", "Школа им.Пушкина, г.Москва", None),
        ("Школа #1 (s1.example)", "Школа #1", None),
        ("s1.example — Школа «Луч», корпус 2", "Школа «Луч», корпус 2", None),
        ("[Школа 1](https://s1.example/)", "Школа 1", None),
        ("Сайты по данным edu.example\nНазвание;Сайт\nШкола 1;s1.example", "Школа 1", None),
        ("Регион;Организация;\n;Название;Сайт\n1;2;3\nЮг;Школа 1;s1.example", "Школа 1", "Юг"),
        ("Ссылка;Сайт;Название\nvk.example/s1;s1.example;Школа 1", "Школа 1", None),
    ],
)
def test_the_address_is_told_from_the_words_around_it(text, name, group):
    assert read(text.encode()) == ([("s1.example", name, "university", group)], [])


@pytest.mark.parametrize("header", ["", "Сайт\n"])
@pytest.mark.parametrize("separator", [", ", ",", "; ", " ", "/ ", "\t"])
def test_a_line_of_addresses_is_that_many_sites(header, separator):
    hosts = ["s1.example", "школа.москва", "s3.example"]
    assert read((header + separator.join(hosts)).encode()) == ([(host, None, "university", None) for host in hosts], [])


@pytest.mark.parametrize(
    ("text", "kept", "said"),
    [
        ("s1.example\nг.Москва", ["s1.example"], "line 2: 'г.Москва' does not look like a site"),
        ("s1.example\nsch2. edu.example", ["s1.example"], "line 2: 'sch2. edu.example' is not a site's address"),
        ("Школа 2;Город Тула;нет\nШкола 1;Город Тула;s1.example", ["s1.example"], "line 1: 'нет' is not"),
        ("Школа;s1.example;vk.example/s1", ["s1.example"], "line 1: s1.example is checked, and vk.example/s1 is not"),
        ("name;site\nШкола;был s1.example", ["s1.example"], "line 2: 'был s1.example' is read as s1.example"),
        ("site,name,group\ns1.example,Школа, главная,Юг", ["s1.example"], "line 2: more cells than headings"),
        ("сайт;тип\ns1.example\ns2.example;Школа - детский сад", ["s1.example"], "may be kindergarten or school"),
        ("сайт;тип\ns1.example\ns2.example;Школа искусств", ["s1.example"], "line 3: no built-in profile fits"),
        ("s1.example\n./nowhere", ["s1.example"], "line 2: ./nowhere: no such folder"),
    ],
)
def test_a_doubtful_row_is_named_with_its_cause(text, kept, said):
    sites, [remark] = read(text.encode())
    assert [site[0] for site in sites] == kept
    assert said in remark


def test_a_type_column_that_names_no_kind_of_institution_is_an_ordinary_column():
    text = "Сайт;Тип;Вид\ns1.example;бюджетное;школа\ns2.example;автономное;детский сад"
    sites, remarks = read_site_list(InputFile("sites.csv", text.encode()), load_profile(), load_profile)
    assert [(site.profile.name, site.extra) for site in sites] == [
        ("school", {"Тип": "бюджетное"}),
        ("kindergarten", {"Тип": "автономное"}),
    ]
    assert not remarks
    with pytest.raises(InputError, match="unknown profile 'scool'"):
        read(b"site;profile\ns1.example;scool")


@pytest.mark.parametrize(
    ("text", "profile"),
    [
        ("Общеобразовательная организация", "school"),
        ("МБОУ СОШ", "school"),
        ("Дошкольные образовательные учреждения", "kindergarten"),
        ("Профессиональная образовательная организация", "college"),
        ("Учреждение среднего профессионального образования", "college"),
        ("Образовательная организация высшего образования", "university"),
        ("Образовательная организация", None),
    ],
)
def test_a_type_of_institution_names_a_profile(text, profile):
    assert built_in_profile(text) == profile


def test_a_typed_list_is_crawled(serve, tmp_path):
    ids = [serve().id for _ in range(5)]
    for folder, body in (("built", "<p itemprop='fullName'>Один</p>"), ("built two", "<p itemprop='fullName'>Два</p>")):
        (tmp_path / folder / "sveden").mkdir(parents=True)
        (tmp_path / folder / "sveden/common.html").write_text(body, "utf-8")
    lines = [f"1. {ids[0]}", f"Школа № 2 - {ids[1]}", ", ".join(ids[2:]), "./built", str(tmp_path / "built two")]
    (tmp_path / "sites.txt").write_text("\n".join(lines), "utf-8")
    run = crawl(sites=tmp_path / "sites.txt", sections="common")
    records = {record["site_id"]: record for record in run.records}
    folders = [(tmp_path / folder).as_posix() for folder in ("built", "built two")]
    assert {key: record["name"] for key, record in records.items()} == dict.fromkeys(ids + folders) | {
        ids[1]: "Школа № 2"
    }
    assert [records[folder]["records"][0]["fields"]["fullName"] for folder in folders] == ["Один", "Два"]
    assert "sites.txt, line" not in run.err


def test_a_workbook_with_links_merged_cells_and_two_header_rows_is_crawled(serve, tmp_path):
    sites = [serve() for _ in range(5)]
    workbook = Workbook()
    sheet = workbook.active
    sheet.append(["Регион", "Организация", None, "Профиль"])
    sheet.append([None, "Название", "Сайт"])
    sheet.append(["Юг", "Первая", "перейти", "Общеобразовательная организация"])
    sheet.append([None, "Вторая", f'=HYPERLINK("{sites[1].url}","открыть")'])
    sheet.append([None, "Третий", sites[2].id])
    sheet["C3"].hyperlink = sites[0].url
    for area in ("A1:A2", "B1:C1", "D1:D2", "A3:A5", "D3:D4"):
        sheet.merge_cells(area)
    unknown = workbook.create_sheet("Ещё")
    for row in (["Кто", "Где", "Куда"], ["Школа 4", "г.Москва", sites[3].id]):
        unknown.append(row)
    workbook.create_sheet().append([f'=HYPERLINK("{sites[4].url}","Школа 5")'])
    (tmp_path / "sites.xlsx").write_bytes(saved(workbook))
    run = crawl(sites=tmp_path / "sites.xlsx", sections="common")
    assert {r["site_id"]: (r["name"], r["profile"], r["group"]) for r in run.records} == {
        sites[0].id: ("Первая", "school", "Юг"),
        sites[1].id: ("Вторая", "school", "Юг"),
        sites[2].id: ("Третий", "university", "Юг"),
        sites[3].id: ("Школа 4", "school", "г.Москва"),
        sites[4].id: ("Школа 5", "school", None),
    }
    assert "line 1 of sheet 'Ещё': 'Куда' is not a site's address" in run.err


def test_a_link_that_disagrees_with_its_text_and_an_uncalculated_formula_are_named():
    workbook = Workbook()
    for row in (["Сайт", "Тип"], ["s1.example"], ["s2.example", "=C3"]):
        workbook.active.append(row)
    workbook.active["A2"].hyperlink = "https://old.example"
    sites, remarks = read(saved(workbook))
    assert [site[0] for site in sites] == ["s1.example"]
    assert ("https://old.example is not" in remarks[0], "'=C3'" in remarks[1]) == (True, True)


def test_a_folder_is_refused_where_other_machines_would_read_the_list(s3, tmp_path):
    with pytest.raises(InputError, match=r"line 1: .* only a list on this machine"):
        read(str(tmp_path).encode(), "s3://bucket/sites.csv")
    (tmp_path / "sites.txt").write_text(str(tmp_path))
    words = ["--node", f"http://127.0.0.1:{free_port()}", "--output", "s3://results/folder"]
    run = scrapy("schedule", tmp_path / "sites.txt", *words, env=s3.env)
    assert (run.status, "is a folder, which the nodes cannot read" in run.err) == (2, True)
