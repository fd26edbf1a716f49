"""A file with a mistake is refused before any request, with the line and the cause."""

import pytest

from eduscrape.catalogue import load_catalogue
from eduscrape.corrections.file import load_corrections
from eduscrape.exceptions import InputError
from eduscrape.files.input_file import InputFile
from tests.support.commands import crawl, scrapy

START = "format: 1\ncorrections:\n  - {site: a.example, section: document, tag: ustavDocLink, verdict: not_due}\n"
CHARTER, STAFF = "site: b.example, section: document, tag: ustavDocLink", "site: b.example, section: employees"


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "c.yaml").write_bytes(text.encode(encoding))
    return load_corrections(InputFile.from_path(tmp_path / "c.yaml", 10_000), load_catalogue())


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (f"{CHARTER}, verdict: yes", "verdict: Input should be 'published', 'wrong', 'not_due' or 'lacking'"),
        (CHARTER, "verdict: Field required"),
        (f"{CHARTER}, verdict: lacking, who: me", "who: unknown key"),
        (f"{CHARTER}, verdict: published", "published needs values"),
        (f"{CHARTER}, verdict: wrong", "wrong needs the values"),
        (f"{CHARTER}, verdict: not_due, values: [Устав]", "not_due takes no values"),
        (f"{CHARTER}, verdict: published, values: ['…']", "has no letter or digit"),
        (f"{CHARTER}, verdict: published, rows: [{{fio: А}}]", "ustavDocLink is not a list"),
        (f"{CHARTER}, verdict: published, wrapper: {{fields: {{a: {{xpaths: ['//[']}}}}}}", "not valid XPath"),
        ("site: b.example, section: documents, tag: x, verdict: lacking", "did you mean 'document'"),
        ("site: b.example, section: document, tag: ustav_doc_link, verdict: lacking", "did you mean 'ustavDocLink'"),
        (f"{STAFF}, tag: ustavDocLink, verdict: lacking", "is in the section document"),
        (f"{STAFF}, tag: post, verdict: lacking", "its parent must be teachingStaff"),
        (f"{STAFF}, tag: teachingStaff, verdict: published, rows: [{{fioo: А}}]", "did you mean 'fio'"),
        ("site: '*', section: document, tag: ustavDocLink, verdict: lacking", "lacking needs a site"),
        ("site: a.example, section: document, tag: ustavDocLink, verdict: lacking", "line 3 says not_due"),
        ("site: *, section: document", "not valid YAML"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, entry, cause):
    with pytest.raises(InputError, match=r"c\.yaml, line 4: ") as refusal:
        load(tmp_path, f"{START}  - {{{entry}}}\n")
    assert cause in str(refusal.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_as_notepad_saves_it(tmp_path, encoding):
    text = f"{START}  - {{{CHARTER}, verdict: published, values: [Устав\xa0школы № 1, 2026]}}\n".replace("\n", "\r\n")
    assert load(tmp_path, text, encoding).of_site("b.example")[0].values == ["Устав школы № 1", "2026"]


def test_every_command_refuses_it_before_any_request(serve, tmp_path):
    site, file = serve({}), tmp_path / "c.yaml"
    file.write_text(f"{START}  - {{{CHARTER}, verdict: published}}\n", "utf-8")
    (tmp_path / "sites.txt").write_text(site.url)
    for run in (
        crawl(site=site.url, corrections=file),
        scrapy("fix", site.url, "-o", tmp_path / "out", "--corrections", file),
        scrapy("schedule", tmp_path / "sites.txt", "--node", site.url, "-o", "s3://b/p", "--corrections", file),
    ):
        assert (run.status, run.err.count("\n")) == (2, 1)
        assert "c.yaml, line 4: published needs" in run.err
    assert site.paths == []


def test_a_misspelt_site_is_pointed_out(tmp_path):
    (tmp_path / "c.yaml").write_text(START, "utf-8")
    run = crawl(site="demo-school", sections="document", corrections=tmp_path / "c.yaml")
    assert "corrections for sites that this run does not have (1): a.example" in run.err
