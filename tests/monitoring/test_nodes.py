"""Nodes that do not answer as Scrapyd does."""

import pytest

from eduscrape.cluster import client
from eduscrape.cluster.nodes import Node, NodeError
from tests.support.servers import hang


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (hang, "no answer (ReadTimeout)"),
        ("<h1>A web page</h1>", "not an answer of Scrapyd's"),
        ('{"status": "ok"}', "not an answer of Scrapyd's"),
        ('{"status": "error", "message": "Traceback\\nno such project"}', "no such project"),
    ],
)
def test_it_is_said_in_one_line_without_the_password(serve, monkeypatch, answer, said):
    monkeypatch.setattr(client, "_TIMEOUT", 0.5 if answer is hang else 30)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server = serve({"/listprojects.json": answer})
    with pytest.raises(NodeError) as raised:
        Node(server.url.replace("//", "//user:secret@"), "eduscrape").check_deployed()
    assert str(raised.value) == f"{server.url}: {said}"
