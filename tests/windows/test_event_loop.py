"""More sockets than Windows' ``select`` takes at once."""

import asyncio
import select
import socket
from contextlib import ExitStack, closing

from eduscrape.crawling.fetching import event_loop
from tests.support.commands import counts, crawl

LOOP = "eduscrape.crawling.fetching.event_loop.ManySocketsLoop"


def test_every_socket_is_heard_and_no_call_takes_too_many(monkeypatch):
    sizes = []
    real_select = select.select

    def counting_select(readers, writers, others, timeout):
        sizes.append(max(len(readers), len(writers)))
        return real_select(readers, writers, others, timeout)

    async def send_late(pair, number):
        await asyncio.sleep(0.03)
        pair[1].send(bytes([number]))

    async def exchange(pairs):
        senders = [send_late(pair, number) for number, pair in enumerate(pairs)]
        heard = await asyncio.gather(*(loop.sock_recv(pair[0], 1) for pair in pairs), *senders)
        return b"".join(heard[: len(pairs)])

    monkeypatch.setattr(event_loop, "_SOCKETS_AT_ONCE", 8)
    monkeypatch.setattr(select, "select", counting_select)
    with closing(event_loop.ManySocketsLoop()) as loop, ExitStack() as stack:
        pairs = [[stack.enter_context(end) for end in socket.socketpair()] for _ in range(20)]
        for receiver, _ in pairs:
            receiver.setblocking(False)
        assert loop.run_until_complete(asyncio.wait_for(exchange(pairs), 10)) == bytes(range(20))
    assert max(sizes) == 8


def test_a_crawl_runs_on_it(serve):
    site = serve({"/sveden/common": '<p itemprop="fullName">Выдуманная школа</p>'})
    run = crawl(site=site.url, sections="common", settings={"ASYNCIO_EVENT_LOOP": LOOP})
    assert counts(run.record) == {"fullName": 1}
