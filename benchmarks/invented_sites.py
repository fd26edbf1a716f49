"""Learning on invented sites with one record a page. Run as ``python -m benchmarks.invented_sites``.

They are built as sites were in about 2010, with traps: optional blocks that shift positions, values that share a text
with their labels, and lists of other records. The "others' values" are drawn from the same invented stock.
"""

import random
from statistics import fmean

from benchmarks.single_records import LESSON, measure

MONTHS = ["January", "February", "March", "April", "May", "June", "July", "August", "September", "October"]
SYLLABLES = ["ba", "ko", "ri", "mel", "ton", "sa", "vi", "dor", "len", "ga", "fu", "ner", "pa", "lis", "wes", "cor"]
MENU = "<ul id=nav>" + "".join(f"<li><a href=#>{w}</a>" for w in ("Home", "Search", "About us", "Help")) + "</ul>"
FOOTER = "<div class=foot>Call us: <b>(800) 555-0100</b><br>Copyright 2010</div>"


class Stock(random.Random):
    def word(self):
        return "".join(self.choices(SYLLABLES, k=self.randint(2, 3))).title()

    def common(self, kind, count):
        """One of a fixed number of words, the first ones more often."""
        return Stock(f"{kind} {int(count * self.random() ** 2)}").word()

    def person(self):
        return f"{self.common('first', 60)} {self.common('last', 900)}"

    def phrase(self, least, most):
        return " ".join(self.common("word", 500) for _ in range(self.randint(least, most)))

    def town(self):
        return f"{self.common('town', 150)}, {self.common('state', 12)[:2].upper()}"

    def phone(self):
        return f"({self.randint(200, 989)}) 555-{self.randint(1000, 9999)}"

    def date(self):
        return f"{self.choice(MONTHS)} {self.randint(1, 28)}, {self.randint(1995, 2010)}"

    def maybe(self, html, share=0.5):
        return html if self.random() < share else ""

    def prose(self):
        return f"<p>{self.phrase(30, 70).capitalize()}.</p>"


def car(s):
    return {
        "model": f"{s.randint(2009, 2011)} {s.common('make', 20)} {s.common('model', 200)}",
        "price": f"${s.randint(14, 70)},{s.randint(10, 99)}5",
        "engine": f"{s.randint(16, 50) / 10}L {s.choice(['V6', 'V8', 'I4'])}",
        "fuel_economy": f"{s.randint(14, 30)} City / {s.randint(20, 40)} Hwy",
    }


def car_page(s, r):
    rivals = "".join(
        f"<tr><td><a href=#>{c['model']}</a><td>{c['price']}<td>{c['engine']}" for c in (car(s) for _ in range(5))
    )
    return (
        f"<title>{r['model']} Reviews and Specs - Motors</title>{MENU}<table><tr><td>"
        f"{s.maybe('<table><tr><td>Sale this week</table>')}<table><tr><td><font size=5><b>{r['model']}</b></font>"
        f"<tr><td><table>{s.maybe(f'<tr><td>Rebate<td>${s.randint(1, 3)},500')}<tr><td>MSRP<td><b>{r['price']}</b>"
        f"<tr><td>Invoice<td>{car(s)['price']}{s.maybe(f'<tr><td>Colour<td>{s.word()}')}<tr><td>Engine<td>{r['engine']}"
        f"<tr><td>MPG<td>{r['fuel_economy']}</table></table>{s.prose()}<td><b>Compare with</b><table>{rivals}</table>"
        f"</table>{FOOTER}"
    )


def job(s):
    return {
        "title": f"{s.choice(['Senior ', 'Lead ', ''])}{s.phrase(1, 2)} {s.choice(['Engineer', 'Analyst', 'Manager'])}",
        "company": f"{s.common('firm', 400)} {s.choice(['Inc.', 'Systems', 'Group', 'LLC'])}",
        "location": s.town(),
        "date_posted": s.date(),
    }


def job_page(s, r):
    similar = "".join(
        f"<div class=job><a href=#>{j['title']}</a><span class=co>{j['company']}</span><i>{j['location']}</i></div>"
        for j in (job(s) for _ in range(s.randint(2, 8)))
    )
    return (
        f"<title>Job search</title>{MENU}<div id=side><h3>Similar jobs</h3>{similar}</div><div id=main>"
        f"{s.maybe('<div>Featured employer</div>')}<h2>{r['title']}</h2><div>Employer: {r['company']}<br>"
        f"{s.maybe(f'Contact: {s.person()}<br>')}Where: {r['location']}<br>Posted: {r['date_posted']}<br>"
        f"{s.maybe(f'Closes: {s.date()}', 0.7)}</div>{s.prose()}</div>{FOOTER}"
    )


def film(s):
    return {
        "title": s.maybe("The ") + s.phrase(1, 4),
        "director": s.person(),
        "genre": s.choice(["Drama", "Comedy", "Horror", "Action", "Western", "Family"]),
        "mpaa_rating": s.choice(["G", "PG", "PG-13", "R"]),
    }


def film_page(s, r):
    genres = "".join(f"<li><a href=#>{name}</a>" for name in ("Drama", "Comedy", "Horror", "Action"))
    cast = "".join(f"<tr><td><a href=#>{s.person()}</a><td>{s.word()}" for _ in range(s.randint(3, 9)))
    top = "".join(f"<li><a href=#>{film(s)['title']}</a>" for _ in range(10))
    return (
        f"<title>{r['title']} ({s.randint(1950, 2010)}) | Films</title><meta name=title content='{r['title']}'>{MENU}"
        f"<ul>{genres}</ul><p><a href=#>Films</a> &gt; {r['title']}</p><h1>{r['title']} <span>({s.randint(1950, 2010)})"
        f"</span></h1><div>{s.maybe(f'<b>Also known as</b>: {s.phrase(1, 3)}<br>')}<b>Written by</b>: <a href=#>"
        f"{s.person()}</a><br><b>Directed by</b>: <a href=#>{r['director']}</a><br><b>Rated</b>: {r['mpaa_rating']}<br>"
        f"<b>Category</b>: <a href=#>{r['genre']}</a></div>{s.prose()}<table>{cast}</table><ol>{top}</ol>{FOOTER}"
    )


def restaurant(s):
    return {
        "name": f"{s.phrase(1, 2)} {s.choice(['Grill', 'Cafe', 'Kitchen', 'House', ''])}".strip(),
        "address": f"{s.randint(1, 4000)} {s.common('street', 200)} {s.choice(['St', 'Ave', 'Blvd'])}",
        "phone": s.phone(),
        "cuisine": s.common("cuisine", 25),
    }


def restaurant_page(s, r):
    near = "".join(
        f"<li><a href=#>{n['name']}</a><br>{n['address']}<br>{n['phone']}<br><em>{n['cuisine']}</em></li>"
        for n in (restaurant(s) for _ in range(6))
    )
    card = (
        f"<div class=biz><h1>{r['name']}</h1><p>{r['address']}<br>{s.town()}<br>{r['phone']}"
        f"{s.maybe(f'<br>Fax {s.phone()}')}</p>{s.maybe('<p>Book a table</p>')}<p class=tags>{r['cuisine']}</p></div>"
    )
    card = f"<div class=sponsored>{card}</div>" if s.random() < 0.3 else card
    reviews = "".join(f"<div class=rv><b>{s.person()}</b>{s.prose()}</div>" for _ in range(s.randint(0, 3)))
    return f"<title>{r['name']} - {s.town()}</title>{MENU}{card}{reviews}<h2>Nearby</h2><ul>{near}</ul>{FOOTER}"


def player(s):
    return {
        "name": s.person(),
        "team": f"{s.common('town', 30)} Hawks",
        "height": f"{s.randint(6, 7)}-{s.randint(0, 11)}",
        "weight": str(s.randint(170, 290)),
    }


def player_page(s, r):
    seasons = "".join(
        f"<tr><td>{2010 - n}<td>{player(s)['team']}<td>{s.randint(150, 300)}<td>{s.randint(5, 8)}-{s.randint(0, 11)}"
        for n in range(s.randint(1, 8))
    )
    teams = "".join(f"<option>{name}" for name in sorted({player(Stock(n))["team"] for n in range(99)}))
    return (
        f"<title>{r['name']} Stats, News - {r['team']}</title>{MENU}<select>{teams}</select><div class=hd>"
        f"<span class=big>{r['name']}</span> <span>#{s.randint(1, 55)}</span> | <a href=#>{r['team']}</a></div>"
        f"<table><tr><th>Born<th>Ht<th>Wt<th>Games<tr><td>{s.date()}<td>{r['height']}<td>{r['weight']}"
        f"<td>{s.randint(20, 600)}</table><table><tr><th>Year<th>Team<th>Points<th>FG{seasons}</table>{FOOTER}"
    )


def book(s):
    return {
        "title": s.maybe("The ") + s.phrase(2, 5) + s.maybe(f": {s.phrase(2, 4)}", 0.3),
        "author": s.person(),
        "isbn_13": f"978{s.randint(10**9, 10**10 - 1)}",
        "publisher": f"{s.common('house', 80)} {s.choice(['Press', 'Books'])}",
        "publication_date": s.date(),
    }


def book_page(s, r):
    bought = "".join(
        f"<td><a class=t href=#>{b['title']}</a><br>by <a href=#>{b['author']}</a>" for b in (book(s) for _ in range(4))
    )
    author = s.choice(["<a href=#>{}</a>", "<a href=#>{}</a>", "{}"]).format(r["author"])
    return (
        f"<title>Books: {r['title']}, {r['author']}</title>{MENU}<div><span class=t>{r['title']}</span><br>"
        f"{s.maybe(f'<i>{s.phrase(2, 3)}</i><br>')}<span>by {author}</span></div><table><tr>{bought}</table><ul>"
        f"{s.maybe(f'<li>Series: {s.phrase(2, 3)}')}<li>Pub.&nbsp;Date:&nbsp;{r['publication_date']}"
        f"<li>Imprint: {r['publisher']}<li>ISBN: {r['isbn_13'][3:]}<li>EAN: {r['isbn_13']}</ul>{s.prose()}{FOOTER}"
    )


def camera(s):
    maker = s.common("maker", 12)
    return {
        "model": f"{maker} {s.common('line', 15)} {s.choice('ASXZ')}{s.randint(10, 990)} {s.randint(8, 14)}MP Camera",
        "price": f"${s.randint(60, 600)}.{s.choice([99, 95, s.randint(10, 99), s.randint(10, 99)])}",
        "manufacturer": maker,
    }


def camera_page(s, r):
    dollars, cents = r["price"][1:].split(".")
    dearer = int(dollars) // 50 * 50 + 99
    before = f"<tr><td align=right>List Price:<td>${dearer}.99"
    saving = f"<tr><td align=right>You Save:<td>${dearer - int(dollars)}.{99 - int(cents):02}"
    before, saving = (before, saving) if s.random() < 0.85 else ("", "")
    viewed = "".join(
        f"<tr><td><a href=#>{c['model']}</a><tr><td>Our Price: <b>{c['price']}</b>"
        for c in (camera(s) for _ in range(3))
    )
    brands = "".join(f"<a href=#>{Stock(f'maker {n}').word()}</a><br>" for n in range(12))
    return (
        f"<title>Shop.example - {r['model']}</title>{MENU}<table><tr><td>{brands}<table>{viewed}</table><td>"
        f"{s.maybe('<div>Free shipping</div>')}<div style='font-size:18px'>{r['model']}</div><table>{before}"
        f"<tr><td align=right>Our Price:<td><b>$<big>{dollars}</big><sup>.{cents}</sup></b>{saving}"
        f"<tr><td align=right>Shipping:<td>${s.randint(4, 12)}.{s.randint(10, 99)}</table><p>Mfr: {r['manufacturer']}"
        f"<br>Model #: {s.randint(10000, 99999)}B</p>{s.prose()}</table>{FOOTER}"
    )


def college(s):
    name = s.common("college", 2000)
    return {
        "name": s.choice(["University of {}", "{} College", "{} State University"]).format(name),
        "phone": s.phone(),
        "website": f"www.{name.lower()}.example",
        "type": s.choice(["Public", "Private not-for-profit", "Private for-profit"]),
    }


def college_page(s, r):
    others = "".join(f"<dd><a href=#>{college(s)['name']}</a>" for _ in range(5))
    phone = r["phone"].replace("(", "").replace(") ", ".").replace("-", ".")
    return (
        f"<title>{r['name']} information</title>{MENU}<h1>College finder</h1><center><b>{r['name']}</b></center><dl>"
        f"<dt>Similar schools{others}</dl><table>{s.maybe(f'<tr><td><b>Motto</b><tr><td>{s.phrase(2, 4)}')}"
        f"<tr><td><b>Control</b><tr><td>{r['type']}<tr><td><b>Contact</b><tr><td>{s.town()}<br>Tel. {phone}<br>"
        f"Fax {s.phone()}<br><a href=#>{r['website']}</a></table>{s.prose()}{FOOTER}"
    )


SITES = {
    "cars": (car, car_page),
    "jobs": (job, job_page),
    "films": (film, film_page),
    "restaurants": (restaurant, restaurant_page),
    "players": (player, player_page),
    "books": (book, book_page),
    "cameras": (camera, camera_page),
    "colleges": (college, college_page),
}


def site_figures(name, source, test_pages=30):
    (record, page), stock = SITES[name], Stock(name)
    records = [record(stock) for _ in range(LESSON + test_pages)]
    pages = [(page(stock, one), {field: [value] for field, value in one.items()}) for one in records]
    elsewhere = [record(stock) for _ in range(500)]
    others = {field: sorted({one[field] for one in elsewhere}) for field in records[0]}
    return measure(pages, others if source == "others" else None)


if __name__ == "__main__":
    for source in ("own", "others"):
        measured = {name: site_figures(name, source) for name in SITES}
        f1 = fmean(score for figures in measured.values() for score in figures.f1.values())
        single = fmean(figures.one_row for figures in measured.values())
        print(f"Known values: {source}. F1 {f1:.3f}; exactly one row on {single:.1%} of the pages")
        for name, figures in measured.items():
            print(f"    {name}: {figures}")
