"""A run of any number of invented sites with weeks of history, made as it is read."""

import random
from datetime import date, timedelta

from eduscrape.results.run import Point, Run
from eduscrape.results.summary import SiteResult

DAYS = [(date(2026, 8, 31) + timedelta(weeks=week)).isoformat() for week in range(10)]


class InventedRun(Run):
    """One site in twenty differs from the week before."""

    has_history = True
    shortfall = None
    day, earlier_days = DAYS[-1], DAYS[:-1]

    def __init__(self, sites, sections):
        self.count = sites
        self.section_ids = dict.fromkeys(sections)

    def close(self):
        pass

    def site_ids(self):
        return [f"s{number}.example" for number in range(self.count)]

    def site(self, site_id, *, with_data=False):
        return self._result(site_id, site_id, self.day)

    def baseline(self, site_id, *, with_data=False):
        seed = f"earlier {site_id}" if _number(site_id) % 20 == 0 else site_id
        return self._result(site_id, seed, DAYS[-2])

    def result_at(self, site_id, point):
        """The points are random, and only the last two results are made to differ."""
        return self.baseline(site_id) if _number(site_id) % 20 == 0 else None

    def points(self, site_id):
        chance, rules = random.Random(site_id), ("10.0.0", "school", 2)
        figures = [(chance.randrange(100), chance.randrange(100)) for _ in DAYS]
        return [
            Point(day, day, score, disclosure, disclosure, False, rules)
            for day, (score, disclosure) in zip(DAYS, figures, strict=True)
        ]

    def _result(self, site_id, seed, day):
        chance, number = random.Random(seed), _number(site_id)
        site = {
            "site": f"https://{site_id}",
            "site_id": site_id,
            "name": f"Вымышленная школа № {number}",
            "group": f"Округ {number % 8}",
            "extra": {"Район": f"Район {number % 900}", "ИНН": f"{number:010}"},
            "catalogue": "10.0.0",
            "profile": "school",
            "checked_at": f"{day}T01:00:00Z",
            "status": "checked",
            "url": f"https://{site_id}/sveden/",
            "tags": [],
            "skipped": [],
            "findings": [],
            "records": [],
        }
        figures = ({"score": chance.randrange(101), **_disclosure(chance)} for _ in self.section_ids)
        return SiteResult([site | own | {"section": id_} for id_, own in zip(self.section_ids, figures, strict=True)])


def _number(site_id):
    return int(site_id[1:].partition(".")[0])


def _disclosure(chance):
    """One section in ten has a range."""
    least = chance.randrange(101)
    return {"disclosure": least, "disclosure_max": 100 if chance.random() < 0.1 else least}
