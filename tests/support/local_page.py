"""The real ``eduscrape serve``, and a user of it who has no browser."""

import re
import signal
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin

import requests
from parsel import Selector

from tests.support.commands import QUICK, environment, start_scrapy
from tests.support.servers import wait_until


class LocalPage:
    def __init__(self, data, *words, settings=None, path=None, is_forked=True):
        self.data = data
        tuned = [word for name, value in (QUICK | (settings or {})).items() for word in ("-s", f"{name}={value}")]
        self._words = ["serve", "--data", data, "--no-browser", *words, *tuned]
        self._environment = environment(path=path)
        if not is_forked:  # Python reads this as it starts, so the page and its jobs each need an interpreter.
            self._environment["PYTHONFAULTHANDLER"] = "1"
        self._error_readers = []
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.headers["Accept-Language"] = "en"
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self):
        self.process = start_scrapy(*self._words, env=self._environment, cwd=self.data.parent, module="eduscrape")
        self._error_readers.append(ThreadPoolExecutor().submit(self.process.stderr.read))
        lines = (line.decode() for line in self.process.stdout)
        self.address = next(line.strip() for line in lines if re.match("http://", line))

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stop(self):
        if self.process.returncode is None:
            self.process.send_signal(signal.SIGINT)
            assert self.process.wait(60) == 0
        self.process.stdout.close()
        errors = b"".join(reader.result(60) for reader in self._error_readers)
        assert not errors, errors.decode(errors="replace")

    def get(self, path="", **options):
        return Answer(self.session.get(urljoin(self.address, path), **options))

    def post(self, path, files=None, **fields):
        return Answer(self.session.post(urljoin(self.address, path), data=fields, files=files))

    def finished(self, answer):
        """The page to which a started check or fix leads once it has ended."""
        if progress := answer.css("#progress::attr(data-address)").get():
            wait_until(lambda: self.get(progress).response.json()["state"] != "running", timeout=180)
        return self.get(answer.url)

    def check(self, address, **fields):
        return self.finished(self.post("checks", address=address, **fields))

    def check_list(self, content, name="sites.csv"):
        return self.finished(self.post("checks", files={"list": (name, content)}))


class Answer:
    def __init__(self, response):
        self.response, self.status, self.url = response, response.status_code, response.url

    def css(self, query):
        return Selector(self.response.text).css(query)

    def text(self, query="main"):
        return " ".join("".join(self.css(query).xpath("string()").getall()).split())
