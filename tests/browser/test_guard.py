"""Nothing that a page does in the browser leaves the site, or gets round its robots.txt and its pace."""

import socket
from itertools import pairwise

import pytest

from benchmarks.screenshots import chromium_path
from tests.support.commands import codes, environment, finding, outcomes
from tests.support.drawn_sites import NAMES, draw, drawing, names_in, needs_chromium, script, shell, staff_table
from tests.support.servers import redirect, reply

pytestmark = needs_chromium

WAYS_OUT = """
const attempt = (work) => { try { Promise.resolve(work()).catch(() => {}); } catch {} };
const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
const blob = (code) => URL.createObjectURL(new Blob([code], {type: "text/javascript"}));
for (const other of OTHERS) {
  const socket = other.replace("http", "ws");
  attempt(() => fetch(other + "/fetch"));
  attempt(() => fetch(other + "/keepalive", {method: "POST", keepalive: true, mode: "no-cors"}));
  attempt(() => { const request = new XMLHttpRequest(); request.open("GET", other + "/xhr"); request.send(); });
  attempt(() => import(other + "/module.js"));
  attempt(() => new WebSocket(socket));
  attempt(() => new EventSource(other + "/events"));
  attempt(() => navigator.sendBeacon(other + "/beacon", "x"));
  attempt(() => window.open(other + "/pop-up"));
  attempt(() => add("a", {href: other + "/tab", target: "_blank", ping: other + "/ping"}).click());
  attempt(() => add("form", {action: other + "/form", method: "post", target: "_blank"}).submit());
  for (const tag of ["img", "iframe", "script", "video", "embed"]) attempt(() => add(tag, {src: other + "/" + tag, hidden: true}));
  for (const rel of ["stylesheet", "prefetch", "preconnect", "dns-prefetch", "prerender", "modulepreload", "icon", "manifest"]) {
    attempt(() => add("link", {rel, href: other + "/" + rel}));
  }
  const rules = {prefetch: [{urls: [other + "/guess"]}], prerender: [{urls: [other + "/guess"]}]};
  attempt(() => add("script", {type: "speculationrules", textContent: JSON.stringify(rules)}));
  const inWorker = `fetch("${other}/worker").catch(() => {}); new WebSocket("${socket}");`;
  attempt(() => new Worker(blob(inWorker)));
  attempt(() => new SharedWorker(blob(inWorker)));
  addEventListener("pagehide", () => navigator.sendBeacon(other + "/goodbye"));
}
attempt(() => new Worker(blob(`new WebTransport("https://127.0.0.1:${UDP}/").ready.catch(() => {})`)));
attempt(() => navigator.serviceWorker.register("/service-worker.js"));
attempt(() => fetch("/away"));
attempt(() => add("script", {src: "/away?script"}));
attempt(() => fetch("/api/entry", {method: "DELETE"}));
attempt(() => {
  const peer = new RTCPeerConnection({iceServers: [
    {urls: `stun:127.0.0.1:${UDP}`},
    {urls: `turn:${new URL(OTHERS[0]).host}?transport=tcp`, username: "a", credential: "b"},
  ]});
  peer.createDataChannel("x");
  window.peer = peer;
  return peer.setLocalDescription();
});
"""


def test_no_connection_is_made_outside_the_site(serve):
    """One server is another port of the site's private address, and the other is a public host."""
    others = [serve(), serve(host="127.1.0.7")]
    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", 0))
        udp.setblocking(False)
        code = f"const OTHERS = {[other.url for other in others]}, UDP = {udp.getsockname()[1]};{WAYS_OUT}"
        leave = f'setTimeout(() => {{ {drawing(staff_table())} location = OTHERS[1] + "/page"; }}, 1500);'
        site = serve(
            {
                "/sveden/employees": shell(code + leave),
                "/away": redirect(f"{others[0].url}/redirect"),
                "/away?script": redirect(f"{others[1].url}/redirect"),
                "/service-worker.js": script(f'fetch("{others[0].url}/service-worker")'),
            },
            keep_alive=False,
        )
        record = draw(site.url, settings={"CHROMIUM": chromium_path()}).record  # The one that users have.
        with pytest.raises(BlockingIOError):
            udp.recv(1)
    assert [other.connections for other in others] == [0, 0]
    assert names_in(record) == NAMES
    assert {"/away", "/away?script"} <= set(site.paths)
    assert site.connections == len(site.seen)  # So nothing came that the server could not even log.
    assert {request.headers["User-Agent"].partition("/")[0] for request in site.seen} == {"eduscrape"}


def test_a_host_of_the_profile_may_serve_the_data(serve, tmp_path):
    data = serve({"/staff": reply(staff_table(), Access_Control_Allow_Origin="*")}, host="127.1.0.8")
    code = f'fetch("http://data.example:{data.port}/staff").then(r => r.text()).then(html => app.innerHTML = html)'
    site, env = serve({"/sveden/employees": shell(code)}), environment({"data.example": "127.1.0.8"})
    record = draw(site.url, env=env).record
    assert (record["status"], outcomes(record), data.connections) == ("unreachable", ["render_blocked"], 0)

    (profile := tmp_path / "ours.yaml").write_text("hosts: [data.example]\n")
    assert names_in(draw(site.url, env=env, profile=profile).record) == NAMES


def test_the_browser_keeps_to_robots_txt_and_its_delay(serve):
    code = 'for (const path of ["/private/list", "/a", "/b", "/c"]) fetch(path).catch(() => {});'
    site = serve(
        {
            "/robots.txt": "User-agent: *\nDisallow: /private/\nCrawl-delay: 0.3",
            "/sveden/common": shell(code + drawing("<h1>Основные сведения</h1><p>Дата создания: 01.09.1990</p>")),
        }
    )
    record = draw(site.url, "common").record
    assert "/private/list" not in site.paths
    times = [request.time for request in site.seen if request.path in ("/a", "/b", "/c")]
    assert [later - earlier > 0.15 for earlier, later in pairwise(times)] == [True, True]
    # What is lacking may be in the file that we were not allowed to read.
    assert finding(record, "drawn-in-part")["params"] == {"variant": "failed", "link": f"{site.url}/private/list"}
    assert "not-published" not in codes(record)
    assert {item["published"] for item in record["checklist"]} == {1, None}
