"""The offered command means the same in cmd.exe and in PowerShell."""

import sys

import pytest

from eduscrape.report.shell_quoting import command_line
from tests.support.commands import environment, scrapy


@pytest.mark.parametrize(
    ("word", "written"),
    [
        ("https://school.example:8443/сайт", "https://school.example:8443/сайт"),
        ("common,inter", '"common,inter"'),
        ("C:/Мои сайты/it's (1)", '"C:\\Мои сайты\\it\'s (1)"'),
        ("//server/share/site", r"\\server\share\site"),
        ("//server/c$/A & B", r'"\\server\c$\A & B"'),
        ("my site\\", '"my site\\\\"'),
        ("school.example/%D0%A1%D0%A8", '"school.example/%D0%A1%D0%A8"'),
        ("school.example/$(calc)", '--% "school.example/$(calc)"'),
        ("school.example/a&calc", '--% "school.example/a&calc"'),
        ("Школа “Пример”", '--% "Школа “Пример”"'),
        ('a"&b', '--% "a""&b"'),
        ("a%PATH%b%CD%E0", '--% "a%"PATH"%"b"%"CD"%E0"'),
    ],
)
def test_a_word_is_quoted_for_both_shells(monkeypatch, word, written):
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line(["eduscrape", word]) == f"eduscrape {written}"


def test_the_word_for_powershell_is_ignored_when_cmd_passes_it_on():
    run = scrapy("--%", "settings", "--get", "BOT_NAME", module="eduscrape")
    assert (run.status, run.out.strip()) == (0, "eduscrape")


def test_a_pipe_in_a_western_code_page_ends_no_command():
    env = environment(PYTHONIOENCODING="cp1252")
    run = scrapy("settings", "--get", "BOT_NAME", "-s", "BOT_NAME=бот", module="eduscrape", env=env)
    assert (run.status, run.out.strip()) == (0, "???")
