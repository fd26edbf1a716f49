"""Pages of any size, each of a shape that invites a loop inside a loop."""

NAME = "Примерова{} Анна Ивановна"


def name(number):
    return NAME.format("".join("абвгдежзик"[int(digit)] for digit in str(number)))


def repeated(part, before=""):
    def make(count, first=0):
        return before + "".join(part.format(n=n, name=name(n)) for n in range(first, first + count))

    return make


#: For each shape, its section and a function from the number of parts, and the first one's number, to the page's body.
PAGES = {
    "table": ("employees", repeated("<tr><td>{name}<td>учитель<td>{n}", "<table><tr><th>ФИО<th>Должность<th>Стаж")),
    "cards": ("managers", repeated("<div><h3>{name}</h3><p>заместитель директора, тел. 8 (000) 000-00-01</p></div>")),
    "prose": ("objects", repeated("<p>В корпусе {n} работает библиотека. Общежития при нём нет.</p>")),
    "prose-in-one-line": ("objects", repeated("В корпусе {n} работает библиотека. Общежития при нём нет. ")),
    "tiles": ("objects", repeated("<div><div>{n}0</div><div>мест в общежитии</div></div>")),
    "links-to-pages": ("eduStandarts", repeated('<li><a href="/news/{n}">Новость {n}</a>', "<ul>")),
    "unclosed-cards": ("employees", repeated("<div><h3>{name}</h3><p>Должность: учитель</p>")),
    "names-in-one-line": ("employees", repeated("<b>ФИО:</b> {name} <b>Должность:</b> учитель ")),
    "links-in-a-list": ("document", repeated('<li><a href="/{n}.pdf">Правила приёма {n}</a>')),
    "links-in-one-line": ("document", repeated('<a href="/{n}.pdf">Приказ {n}</a> ')),
    "file-names-in-one-line": ("catering", repeated('<a href="/food/2026-{n}-sm.xlsx">2026-{n}-sm.xlsx</a> ')),
    "file-names-in-one-row": ("catering", repeated('<a href="/{n}.xlsx">{n}.xlsx</a><br>', "<table><tr><td>")),
    "buttons-under-a-heading": ("document", repeated('<p><a href="/{n}.pdf">Скачать</a>', "<h2>Предписания</h2>")),
    "links-under-a-label": ("document", repeated('<li><a href="/{n}.pdf">Акт {n}</a>', "<p>Предписания:</p><ul>")),
    "cards-with-links": (
        "struct",
        repeated('<h3>Отдел {n}</h3><p>Руководитель: {name}<p><a href="/{n}.pdf">Положение</a>'),
    ),
    "tables-of-rows": ("employees", repeated("<table><tr><th>ФИО<th>Должность<tr><td>{name}<td>учитель</table>")),
    "tables-of-items": (
        "objects",
        repeated("<p>Общежитие</p><table><tr><th>Мест в общежитии<th>Год<tr><td>{n}<td>2025</table>"),
    ),
    "menus-and-pictures": ("common", repeated('<nav>Меню {n}</nav><p>Новость {n}</p><img src="/{n}.jpg">')),
    "founders": ("common", repeated("<p>Учредитель: Фонд {n}</p><p>Телефон: 8 (000) 000-00-01</p>")),
    "marked-values": (
        "document",
        repeated('<p><a itemprop="ustavDocLink" href="/u.pdf">Устав</a><p><a href="/{n}.pdf">Правила приёма</a>'),
    ),
    "rooms": ("objects", repeated("<li>Кабинет {n} — доска", "<h2>Учебные кабинеты</h2><ul>")),
}
