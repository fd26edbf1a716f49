"""``-a documents=yes``, through the real command."""

import hashlib
import os
import signal
import sys

import openpyxl
import psutil
import pytest

from eduscrape.catalogue import load_catalogue
from tests.support.commands import codes, crawl, environment, finding, read_lines, scrapy, start_crawl
from tests.support.documents import content, file, heavy_pdf, zip_bomb
from tests.support.pages import page, template
from tests.support.servers import redirect, reply, wait_until


@pytest.fixture(scope="module")
def slow_pdf():
    return reply(heavy_pdf(b"q Q ", 200))


def links(*hrefs):
    return "".join(f'<p><a href="{href}">Пример названия</a></p>' for href in hrefs)


def found(record, *fields):
    return {"/" + d["url"].split("/", 3)[3]: tuple(d[field] for field in fields) for d in record["documents"]}


def reported(record, code):
    findings = (finding for finding in record["findings"] if finding["code"] == code)
    return {example["snippet"].split("/", 3)[3][:-2] for finding in findings for example in finding["examples"]}


def paid_services(serve, files, body=None):
    """A site whose ``paidEdu``, which needs a signature, links to these files."""
    section = template("paid_edu", every=links("/signed.pdf"), paidEdu=body or links(*files))
    return serve({"/sveden/paid_edu": page(section), "/signed.pdf": file("signed.pdf"), **files})


def read(site, *words, sections="paid_edu", **options):
    return crawl(*words, site=site.url, sections=sections, documents="yes", lang="en", **options)


@pytest.fixture(scope="module")
def mixed(serve, tmp_path_factory):
    body = template(
        "paid_edu",
        paidEdu=links("/signed.pdf#page=2", "/stamped.pdf", "/get?id=1", "/gone.pdf", "/error.pdf", "/locked.pdf"),
        paidDog=links("/contract.pdf", "http://127.0.0.3:9/elsewhere.pdf"),
        paidSt=links("/price.pdf"),
        paidParents=links("/signed.pdf"),
    )
    site = serve({
        "/sveden/paid_edu": page(body + links("/<b>other.pdf", "/dead.pdf")),
        "/signed.pdf": file("signed-gost.pdf", Content_Type="text/html"),
        "/stamped.pdf": file("scan-stamp.pdf"),
        "/get?id=1": file("text.doc", Content_Disposition='attachment; filename="a.pdf"'),
        "/error.pdf": reply(page("<h1>Ой</h1>"), Content_Type="application/pdf"),
        "/locked.pdf": file("locked.pdf"),
        "/contract.pdf": file("text.docx"),
        "/price.pdf": file("scan.pdf"),
        "/%3Cb%3Eother.pdf": file("scan.pdf"),
    })  # fmt: skip
    folder = tmp_path_factory.mktemp("documents")
    run = read(site, *(word for name in ("r.jsonl", "r.html", "r.xlsx") for word in ("-O", folder / name)))
    assert run.status == 0
    return site, read_lines(folder / "r.jsonl")[0], folder, run


def test_the_record_lists_each_file_with_what_is_in_it(mixed):
    site, record, _, _ = mixed
    assert record["documents"][0] == {
        "url": f"{site.url}/signed.pdf",
        "tag": "paidEdu",
        "outcome": "ok",
        "format": "pdf",
        "bytes": len(content("signed-gost.pdf")),
        "sha256": hashlib.sha256(content("signed-gost.pdf")).hexdigest(),
        "text": True,
        "signature": "embedded",
    }
    assert found(record, "tag", "outcome", "format", "text", "signature") == {
        "/signed.pdf": ("paidEdu", "ok", "pdf", True, "embedded"),
        "/stamped.pdf": ("paidEdu", "ok", "pdf", False, "stamp"),
        "/get?id=1": ("paidEdu", "ok", "doc", True, "none"),
        "/gone.pdf": ("paidEdu", "not_found", None, None, None),
        "/error.pdf": ("paidEdu", "disguised_not_found", "html", None, None),
        "/locked.pdf": ("paidEdu", "encrypted", "pdf", None, None),
        "/contract.pdf": ("paidDog", "ok", "docx", True, "none"),
        "/price.pdf": ("paidSt", "ok", "pdf", False, "none"),
        "/%3Cb%3Eother.pdf": (None, "ok", "pdf", False, "none"),
        "/dead.pdf": (None, "not_found", None, None, None),
    }


def test_findings_cost_no_points_and_stand_in_the_verdict(mixed):
    _, record, _, run = mixed
    assert reported(record, "document-no-text") == {"stamped.pdf", "price.pdf", "%3Cb%3Eother.pdf"}
    assert reported(record, "document-unsigned") == {"get?id=1", "price.pdf"}
    assert reported(record, "document-unread") == {"locked.pdf"}
    assert reported(record, "link-broken") == {"gone.pdf", "error.pdf", "dead.pdf"}
    assert (record["score"], all(finding["message"] for finding in record["findings"])) == (100, True)
    said = " ".join((run.out + run.err).split())
    assert "no searchable text was found: 3" in said
    assert "signature" not in said.partition("Section")[0]
    assert "the documents that could not be read" in said


def test_the_report_and_the_workbook_show_the_documents(mixed, open_report):
    site, _, folder, _ = mixed
    rows = list(openpyxl.load_workbook(folder / "r.xlsx")["documents"].values)
    assert len(rows) == 11
    assert rows[2][4:10] == (
        f"{site.url}/stamped.pdf",
        "read",
        "pdf",
        len(content("scan-stamp.pdf")),
        "none found",
        "a stamp",
    )
    shown = open_report(folder / "r.html").locator("details.documents")
    assert shown.locator("tbody tr").count() == 10
    assert all(words in shown.text_content() for words in ("<b>other.pdf", "a password", "verify no certificate"))


def test_without_the_option_nothing_is_asked_for_or_changed(mixed, tmp_path):
    site, _, folder, _ = mixed
    site.seen.clear()
    assert crawl("-O", tmp_path / "r.jsonl", site=site.url, sections="paid_edu", links="off").status == 0
    assert "documents" not in read_lines(tmp_path / "r.jsonl")[0]
    assert [path for path in site.paths if "pdf" in path or "get" in path] == []
    changes = scrapy("diff", tmp_path / "r.jsonl", folder / "r.jsonl", "--json")
    assert (changes.status, "regressions" in changes.out, "document-" in changes.out) == (0, True, False)
    assert "documents" in read(site, resume=tmp_path / "r.jsonl").record


def test_signature_files_beside_their_documents(serve):
    body = (
        links("/a.pdf", "/b.pdf") + '<p><a href="/b.pdf.p7s">p7s</a> <a href="/a.sgn">sgn</a></p>'
        '<p><a href="/get?id=1">Положение</a> <a href="/get?id=2">Электронная подпись</a></p>'
        '<p><a href="/dead.pdf">Положение</a> <a href="/dead.pdf.sig">sig</a></p>'
    ) + links("/unlinked.pdf", "/soft.pdf")
    texts = ("/a.pdf", "/b.pdf", "/get?id=1", "/dead.pdf", "/unlinked.pdf", "/soft.pdf")
    files = dict.fromkeys(texts, file("text.pdf")) | {
        "/soft.pdf.sig": page("<h1>Школа</h1>"),
        "/a.sgn": file("armoured.sig"),
    }
    files |= dict.fromkeys(("/b.pdf.p7s", "/get?id=2", "/unlinked.pdf.sig"), file("detached.sig"))
    record = read(paid_services(serve, files, body)).record
    assert found(record, "signature") == dict.fromkeys(texts, ("detached",)) | {
        "/dead.pdf": ("none",),
        "/soft.pdf": ("none",),
        "/signed.pdf": ("embedded",),
    }


def test_unmarked_documents_are_found_and_each_file_is_downloaded_once(serve):
    footer = '<footer><a href="/privacy.pdf">Политика обработки данных</a></footer>'
    documents = (
        '<h1>Документы</h1><p><a href="/view/7">Устав школы</a></p><p><a href="/moved">Правила приема обучающихся</a></p>'
        '<p><a href="/gone.pdf">Правила внутреннего трудового распорядка</a></p>'
    )
    site = serve({
        "/": page("<h1>Школа</h1>" + footer),
        "/sveden/document": page(documents + footer),
        "/sveden/paid_edu": page(template("paid_edu", every=links("/rules.pdf", "/view/7"))),
        "/view/7": file("scan.pdf"),
        "/moved": redirect("/rules.pdf"),
        "/rules.pdf": file("text-stamp.pdf"),
    })  # fmt: skip
    record = read(site, sections="document,paid_edu", links="site").sections["document"]
    assert found(record, "tag", "text", "signature") == {
        "/view/7": ("ustavDocLink", False, "none"),
        "/moved": ("priemDocLink", True, "stamp"),
        "/gone.pdf": ("localActOrder", None, None),
    }
    assert [site.paths.count(path) for path in ("/view/7", "/rules.pdf", "/gone.pdf", "/privacy.pdf")] == [1, 1, 1, 0]
    assert (
        finding(crawl(site=site.url, sections="document", links="site").record, "link-broken")["tag"] == "localActOrder"
    )


def test_bad_files_get_an_outcome_and_never_count_against_the_site(serve, tmp_path):
    files = {
        "/locked.docx": file("locked.docx"),
        "/cut.pdf": reply(content("signed.pdf")[:9000]),
        "/huge.pdf": reply("%PDF-1.4", Content_Length=10**10),
        "/bomb.docx": reply(zip_bomb()),
        "/noise.pdf": reply(bytes(range(256)) * 50),
    }
    run = read(paid_services(serve, files), env=environment(TMPDIR=str(tmp_path)))
    assert [outcome for (outcome,) in found(run.record, "outcome").values()] == [
        "encrypted", "damaged", "too_large", "zip_bomb", "unknown_format", "ok"
    ]  # fmt: skip
    assert (run.status, codes(run.record), run.record["score"], list(tmp_path.iterdir())) == (
        0,
        ["document-unread"],
        100,
        [],
    )


@pytest.mark.parametrize(("limit", "outcome"), [
    ({"DOCUMENT_PARSE_TIMEOUT": 1, "DOCUMENT_WORKER_MEMORY": 2**31}, "parser_timeout"),
    pytest.param({"DOCUMENT_WORKER_MEMORY": 150 * 2**20}, "parser_failed", marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory")),
])  # fmt: skip
def test_a_worker_past_its_limit_is_replaced(serve, slow_pdf, limit, outcome):
    run = read(
        paid_services(serve, {"/slow.pdf": slow_pdf}),
        settings=limit | {"DOCUMENT_WORKERS": 1, "CONCURRENT_DOCUMENTS": 1},
    )
    assert (run.status, found(run.record, "outcome")) == (0, {"/slow.pdf": (outcome,), "/signed.pdf": ("ok",)})


def test_a_limit_leaves_one_file_of_each_tag(serve):
    site = paid_services(serve, {f"/{number}.pdf": file("signed.pdf") for number in range(3)})
    for limit in ("SECTION_MAX_DOCUMENTS", "SITE_MAX_DOCUMENTS"):
        record = read(site, settings={limit: 2}).record
        assert [outcome for (outcome,) in found(record, "outcome").values()] == ["ok", *["document_limit"] * 2, "ok"]
        assert codes(record) == ["document-unread"]


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_a_stop_ends_the_workers_and_blames_nobody(serve, slow_pdf, tmp_path):
    site = paid_services(serve, {"/slow.pdf": slow_pdf})
    with start_crawl("-O", tmp_path / "r.jsonl", site=site.url, sections="paid_edu", documents="yes") as process:
        workers = wait_until(psutil.Process(process.pid).children)
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == 1
    [record] = read_lines(tmp_path / "r.jsonl")
    assert (found(record, "outcome")["/slow.pdf"], codes(record)) == (("interrupted",), ["document-unread"])
    assert not any(worker.is_running() for worker in workers)


def test_the_libraries_are_needed_only_under_the_option(tmp_path):
    (tmp_path / "bare_settings.py").write_text(
        "import sys\nfrom eduscrape.settings import *\n"
        "sys.modules.update(dict.fromkeys(['pypdfium2', 'olefile', 'xlrd', 'striprtf']))\n"
    )
    env = environment(path=tmp_path, SCRAPY_SETTINGS_MODULE="bare_settings")
    run = crawl(site="demo", documents="yes", env=env)
    assert (run.status, run.err.count("\n"), "pip install" in run.err) == (2, 1, True)
    assert crawl(site="demo", sections="document", env=env).status == 0


def test_the_catalogue_says_which_tags_need_a_signature(tmp_path):
    (tmp_path / "own.yaml").write_text("version: own\nextends: 9.0.0\nneeds_signature: [paidDog]\n")
    for source, more in [("10.0.0", []), (tmp_path / "own.yaml", ["paidDog"])]:
        entries = load_catalogue(source).sections["paid_edu"].entries.values()
        assert {entry.tag for entry in entries if entry.needs_signature} == {"paidEdu", "paidSt", "paidParents", *more}


def test_what_stands_where_a_document_is_due_is_read_whatever_its_extension(serve):
    [record] = read(paid_services(serve, {"/rules.txt": file("text.pdf")})).records
    assert found(record, "format")["/rules.txt"] == ("pdf",)


def test_the_demo_school_has_each_kind_of_document():
    records = crawl(site="demo-school", sections="document,budget", documents="yes").records
    kinds = {(document["text"], document["signature"]) for record in records for document in record["documents"]}
    assert kinds == {(True, "stamp"), (True, "embedded"), (True, "none"), (False, "none")}
