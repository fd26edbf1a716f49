"""``addresses/``, in a real nginx and a real Apache."""

import shutil
from http.client import HTTPConnection
from urllib.parse import quote, urljoin, urlsplit

import pytest
from parsel import Selector

from tests.support.commands import PROJECT, codes, crawl, scrapy
from tests.support.pages import page
from tests.support.web_servers import web_server

SCHOOL = PROJECT / "eduscrape/demo/school"
in_both_servers = pytest.mark.parametrize("server", ["nginx", "apache2"])


def fix(site, output, *words):
    assert scrapy("fix", site, "-o", output, "--profile", "school", "-s", "DOWNLOAD_DELAY=0", *words).status == 0
    return output / "addresses"


def get(url):
    """The status, the Location and the body, with no redirect followed."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=30)
    connection.request("GET", url.split(parts.netloc, 1)[1])
    with connection.getresponse() as response:
        return response.status, response.getheader("Location"), response.read()


def fixed_copy(site, tmp_path):
    addresses = fix(site, tmp_path / "out")
    shutil.copytree(site, tmp_path / "fixed")
    shutil.copytree(tmp_path / "out/site", tmp_path / "fixed", dirs_exist_ok=True)
    return tmp_path / "fixed", addresses, crawl(site=tmp_path / "fixed", profile="school").sections


def figures(sections):
    return {name: (record["status"], record["score"], record["disclosure"]) for name, record in sections.items()}


def away(sections):
    return {name for name, record in sections.items() if "nonstandard-address" in codes(record)}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    return fixed_copy(SCHOOL, tmp_path_factory.mktemp("school"))


@in_both_servers
def test_the_fixed_school_is_found_at_the_standard_addresses_with_its_links_working(server, school):
    folder, addresses, before = school
    with web_server(server, folder, addresses) as url:
        after = crawl(site=url, profile="school").sections
        assert (len(away(before)), away(after)) == (13, set())
        assert figures(after) == figures(before)
        links = set()
        for name in away(before):
            [(status, target)] = {get(f"{url}/sveden/{name}{end}")[:2] for end in ("", "/")}
            assert (status, target) == (302, after[name]["url"])
            hrefs = Selector(get(target)[2].decode()).xpath("//@href | //@src").getall()
            links |= {urljoin(target, href).partition("#")[0] for href in hrefs}
        links = {link for link in links if link.startswith(f"{url}/")}
        assert links >= {f"{url}/style.css", f"{url}/files/ustav.pdf"}
        assert {link for link in links if get(link)[0] != 200} == set()
        assert get(f"{url}/sveden/common/other")[0] == get(f"{url}/old/sveden/common")[0] == 404


@in_both_servers
def test_sections_on_one_page_all_lead_to_it(server, tmp_path):
    parts = {
        "Основные сведения": "<p>Полное наименование: Вымышленная школа № 0</p><p>Телефон: 8 (000) 000-00-01</p>",
        "Документы": '<p><a href="../ustav.pdf">Устав</a></p>',
        "Педагогический состав": "<table><tr><th>ФИО<th>Должность<tr><td>Примерова Анна Ивановна<td>учитель</table>",
        "Платные образовательные услуги": '<p><a href="../dogovor.pdf">Образец договора об оказании платных образовательных услуг</a></p>',
    }
    site, title = tmp_path / "site", "Сведения об образовательной организации"
    (site / "о нас").mkdir(parents=True)
    (site / "index.html").write_text(page(f'<h1>Школа</h1><a href="о нас/">{title}</a>'), "utf-8")
    body = "".join(f"<h2>{heading}</h2>{content}" for heading, content in parts.items())
    (site / "о нас/index.html").write_text(page(f"<h1>{title}</h1>{body}"), "utf-8")
    folder, addresses, before = fixed_copy(site, tmp_path)
    with web_server(server, folder, addresses) as url:
        after = crawl(site=url, profile="school").sections
    assert (away(before), away(after)) == ({"common", "document", "employees", "paid_edu"}, set())
    assert figures(after) == figures(before)


PREFIX = quote("/школа.5")
#: By section: the text of its link, its address under the prefix, and where the rule must lead if that differs.
ODD = {
    "common": ("Основные сведения", "/sveden/common/?page=1", None),
    "struct": ("Структура и органы управления", quote("/о нас/структура.html"), None),
    "document": ("Документы", "/index.php?id=7&name=%E4%EE%EA&next=a%26b%3Fc%20d", None),
    "education": ("Образование", "/$host/$1;(a)*?x=$uri&y=%1", "/%24host/%241;(a)*?x=%24uri&y=%251"),
    "employees": ("Педагогический состав", "/a%22;%7D%0Areturn%20200;%23%5C/%25%7BHTTP_HOST%7D", None),
    "budget": ("Финансово-хозяйственная деятельность", "/b?PHPSESSID=0a1b&p=2", "/b?p=2"),
}


@pytest.fixture(scope="module")
def odd_rules(serve, tmp_path_factory):
    pages = {
        f"{PREFIX}/sveden/grants": "Стипендии и меры поддержки обучающихся",
        f"{PREFIX}/{'x' * 5000}": "Вакантные места",
    }
    pages |= {PREFIX + address: title for title, address, _ in ODD.values()}
    menu = "".join(f'<li><a href="{address}">{title}</a>' for address, title in pages.items())

    def answer(handler):
        title = pages.get(handler.path) or pages.get(handler.path.replace("%251", "%1"))
        handler.answer(
            page(f"<h1>{title}</h1><p>Сведения о том, как всё устроено.</p>") if title else "", 200 if title else 404
        )

    site = serve({f"{PREFIX}/": page(f"<h1>Школа</h1><ul>{menu}</ul>")}, otherwise=answer)
    return fix(site.url + PREFIX, tmp_path_factory.mktemp("odd"), "--lang", "ru")


@in_both_servers
def test_an_odd_address_under_a_prefix_stays_text(server, odd_rules, tmp_path):
    with web_server(server, tmp_path, odd_rules) as url:
        for name, (_, address, target) in ODD.items():
            for asked in (f"{PREFIX}/sveden/{name}", f"{PREFIX.lower()}/sveden/{name}/"):
                assert get(url + asked)[:2] == (302, url + PREFIX + (target or address))
        # The target of a rule, a section at its address, one too long for a rule, and other sites of the host.
        others = ["/sveden/common/?page=1", "/sveden/grants", "/sveden/vacant"]
        for path in (
            *(PREFIX + other for other in others),
            "/sveden/common",
            f"{PREFIX.replace('.', 'x')}/sveden/common",
        ):
            assert get(url + path)[0] == 404


def test_nothing_is_written_for_sections_at_their_addresses(tmp_path):
    assert not fix("demo", tmp_path, "--sections", "common,employees").exists()
