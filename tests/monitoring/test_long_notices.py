from tests.support.commands import environment, scrapy
from tests.support.webhook import Webhook

LINES = [f"school{number}.example: " + "хуже " * 48 + "стало" for number in range(10)]


def test_a_notice_that_is_too_long_for_a_service_arrives_whole_in_parts():
    with Webhook(longest=1000) as chat, Webhook() as webhook:  # Rocket.Chat takes 1,000 characters.
        addresses = f"rocket://hookid%2Fhooktoken@127.0.0.1:{chat.server_address[1]} {webhook.address}"
        run = scrapy("notify", "\n".join(LINES), env=environment(EDUSCRAPE_NOTIFY=addresses))
    assert (run.status, len(chat.notices) > 2) == (0, True)
    received = " ".join(text for _, text in chat.notices).replace("\\", "")  # Without Markdown's escapes.
    assert received.split() == ["#", "eduscrape", *" ".join(LINES).split()]
    assert webhook.notices == [("eduscrape", "\n".join(LINES))]
