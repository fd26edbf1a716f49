"""Many one-section sites, checked by one run of the real command."""

from tests.support.commands import crawl
from tests.support.pages import page
from tests.support.servers import reply


def check_sites(serve, folder, section, bodies, files=None, **arguments):
    """Return the section's record for each named body. ``files`` gives, by the same names, a path and its bytes."""
    sites = {}
    for name, body in bodies.items():
        routes = {f"/sveden/{section}": page(body)}
        if files:
            path, content = files[name]
            routes[path] = reply(content, Content_Type="application/octet-stream")
        sites[name] = serve(routes)
    (folder / "sites.txt").write_text("\n".join(site.url for site in sites.values()), "utf-8")
    run = crawl(sites=folder / "sites.txt", sections=section, profile="school", **arguments)
    assert run.status == 0, run.err
    records = {record["site_id"]: record for record in run.records}
    return {name: records[site.id] for name, site in sites.items()}


def html_table(rows):
    return "<table>" + "".join("<tr>" + "".join(f"<td>{text}</td>" for text in row) for row in rows) + "</table>"


def all_of(record, part, tag):
    """Return the ``fields`` or the ``typed`` values of a tag, from each row that has one."""
    return [row[part][tag] for row in record["records"] if row[part].get(tag) is not None]


STAFF_HEADER = ["ФИО", "Должность", "Преподаваемые предметы", "Стаж работы по специальности"]
STAFF_TAGS = ["fio", "post", "teachingDiscipline", "specExperience"]
STAFF_ROWS = [
    ["Зайцева Анна Петровна", "учитель", "история", "12"],
    ["Лесной Олег Ильич", "учитель", "физика", "7"],
    ["Полевая Вера Олеговна", "учитель", "химия", "21"],
]


def with_cell(rows, old, new):
    return [[new if text == old else text for text in row] for row in rows]


def check_staff_files(serve, folder, contents):
    """Return the record of a site whose staff page only links to each file. A file's name ends in its extension."""
    files = {name: (f"/list.{name.rpartition('.')[2]}", content) for name, content in contents.items()}
    bodies = {
        name: f'<p><a href="{path}">Список педагогических работников</a></p>' for name, (path, _) in files.items()
    }
    return check_sites(serve, folder, "employees", bodies, files, documents="yes")


def staff_in(record):
    return [[row["fields"][tag] for tag in STAFF_TAGS] for row in record["records"]]
