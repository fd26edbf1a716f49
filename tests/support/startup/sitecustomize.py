"""Loaded by every process that the tests start: no way out of loopback, a stubbed resolver, and fatal deprecations."""

import gc
import ipaddress
import json
import os
import socket
import sys
import warnings

import egg_bytecode
import fork_client

# A command that a forked command starts, such as a check of the local page, is forked too.
if "TEST_PARENT_SERVER" in os.environ and sys.orig_argv[: -len(sys.argv) + 1][-2:] == ["-m", "eduscrape"]:
    fork_client.stand_in(os.environ["TEST_PARENT_SERVER"], "eduscrape")


class MatchedByName(type):
    def __subclasscheck__(cls, other):
        return any(base.__name__ == cls.__name__ for base in other.__mro__)


class ScrapyDeprecationWarning(Warning, metaclass=MatchedByName):
    """Matches Scrapy's class of this name. Importing that would slow every process that has no use for Scrapy."""


warnings.simplefilter("error", ScrapyDeprecationWarning)
gc.set_threshold(50_000)  # With the default, collecting takes a tenth of a short command's time.

HOSTS = {"localhost": "127.0.0.1", socket.gethostname(): "127.0.0.1"}
# These loopback addresses play the part of the internet.
PUBLIC = ipaddress.ip_network("127.1.0.0/16")
real_getaddrinfo = socket.getaddrinfo


def gethostbyname(name):
    name = name.decode() if isinstance(name, bytes) else name
    hosts = HOSTS | json.loads(os.environ.get("TEST_HOSTS", "{}"))  # Read late: a forked command brings its own.
    try:
        return hosts.get(name) or str(ipaddress.ip_address(name))
    except ValueError:
        raise socket.gaierror(socket.EAI_NONAME, "not in the stubbed resolver") from None


def refuse_outside(event, arguments):
    is_connection = event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple)
    if is_connection and not ipaddress.ip_address(gethostbyname(arguments[1][0])).is_loopback:
        print(f"LEFT LOOPBACK: {arguments[1]}", file=sys.stderr)
        raise ConnectionRefusedError


socket.gethostbyname = gethostbyname
socket.getaddrinfo = lambda host, *args, **kwargs: real_getaddrinfo(host and gethostbyname(host), *args, **kwargs)
ipaddress.IPv4Address.is_global = property(lambda address: address in PUBLIC)
sys.addaudithook(refuse_outside)
if "TEST_EGG_BYTECODE" in os.environ:
    egg_bytecode.keep_in(os.environ["TEST_EGG_BYTECODE"])
