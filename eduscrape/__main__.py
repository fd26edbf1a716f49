"""The ``eduscrape`` command: ``scrapy`` for those who have no checkout, and so no scrapy.cfg."""

import os
import pkgutil
import sys
from importlib import import_module

import scrapy
from scrapy.cmdline import execute

import eduscrape
from eduscrape import commands
from eduscrape.exceptions import not_one_of
from eduscrape.exits import Exit
from eduscrape.report.console import replace_what_cannot_be_encoded, tell
from eduscrape.report.shell_quoting import STOP_PARSING

_SCRAPY_TOOLS = ("fetch", "list", "runspider", "settings", "shell", "version", "view")
_FOR_OTHER_PROJECTS = ("bench", "check", "edit", "genspider", "startproject")
_VERSION = f"eduscrape {eduscrape.__version__} (Scrapy {scrapy.__version__})"


def main() -> None:
    replace_what_cannot_be_encoded(sys.stdout)
    words = sys.argv[1:] = [word for word in sys.argv[1:] if word != STOP_PARSING]
    name = next((word for word in words if not word.startswith("-")), None)
    ours = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    if words == ["version"] or (name is None and {"--version", "-V"} & set(words)):
        print(_VERSION)
    elif name is None or words == ["help"]:
        print(_overview(ours))
    elif name in (*ours, *_SCRAPY_TOOLS):
        os.environ["SCRAPY_SETTINGS_MODULE"] = "eduscrape.settings"
        execute()
    elif name in _FOR_OTHER_PROJECTS:
        tell(f"{name} is for writing Scrapy projects; run it with scrapy")
        sys.exit(Exit.BAD_USAGE)
    else:
        tell(not_one_of("command", name, ours))
        sys.exit(Exit.BAD_USAGE)


def _overview(names: list[str]) -> str:
    lines = [_VERSION, str(eduscrape.__doc__), "", "usage: eduscrape COMMAND [options]", "", "commands:"]
    for name in names:
        if name != "parse":
            lines.append(f"  {name:<10} {import_module(f'{commands.__name__}.{name}').Command().short_desc()}")
    lines += [
        "",
        f"Scrapy's own {', '.join(_SCRAPY_TOOLS)} work too, with eduscrape's settings.",
        "See `eduscrape COMMAND -h`, or try `eduscrape crawl sections -a site=demo -O report.html`.",
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    main()
