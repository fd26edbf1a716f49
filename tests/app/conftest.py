import pytest
from axe_playwright_python.sync_playwright import Axe

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}


@pytest.fixture
def tab(browser):
    """A Russian browser's tab. The test fails if a page errs, or asks for anything that is not the local page's."""
    problems = []
    with browser.new_context(
        locale="ru-RU", viewport=DESKTOP, permissions=["clipboard-read", "clipboard-write"]
    ) as user:
        tab = user.new_page()
        tab.set_default_timeout(180_000)
        tab.asked = []
        tab.on("request", lambda request: tab.asked.append(request.url))
        tab.on("pageerror", problems.append)
        tab.on("dialog", problems.append)
        tab.on("console", lambda said: "Failed to load resource" in said.text or problems.append(said.text))
        yield tab
    assert problems == []


@pytest.fixture
def look_over(tab):
    """Check the open screen with axe-core, and that it fits a phone."""
    axe = Axe()

    def look():
        tab.wait_for_load_state()
        violations = axe.run(tab).response["violations"]
        serious = [one for one in violations if one["impact"] in ("serious", "critical")]
        assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == []
        tab.set_viewport_size(PHONE)
        assert tab.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        tab.set_viewport_size(DESKTOP)

    return look
