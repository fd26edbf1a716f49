import pytest

from eduscrape.catalogue.kinds import fits_kind

# kind: (what people really type, what cannot be one)
SAMPLES = {
    "date": (
        ["01.09.1931", "1 сентября 1931 г.", "«01» сентября 1931 года", "1931-09-01", "1.9.31", "1931 год"],
        ["31.02.2020", "давно", "12"],
    ),
    "year": (["2025", "2024/2025 уч. г."], ["прошлый", "25"]),
    "number": (["1 234,5", "12 лет", "0", "менее года", "3 г. 2 мес."], ["много", "___ руб."]),
    "phone": (["+7 (495) 000-00-00", "8‑000‑000‑00‑00; 2-12-34", "тел. 21234 (доб. 5)"], ["2000", "в приёмной"]),
    "email": (["a@uni.example", "почта: а@школа.рф, b@uni.example"], ["a@uni", "uni.example"]),
    "url": (["https://uni.example/a", "www.uni.example", "школа.рф"], ["наш сайт", "a@uni.example", "г.Тула"]),
    "code": (["09.03.01", "5.8.7.", "080100.62", "09.03.01 Информатика"], ["Информатика", "09.03", "7"]),
}


@pytest.mark.parametrize("kind", SAMPLES)
def test_values_are_judged_by_their_kind(kind):
    fitting, unfitting = SAMPLES[kind]
    assert [text for text in fitting + unfitting if fits_kind(kind, text, [])] == fitting


def test_a_link_can_carry_the_value():
    assert fits_kind("email", "написать", ["mailto:a@uni.example"])
    assert fits_kind("url", "сайт", ["/faculty/"])
    assert not fits_kind("phone", "позвонить", ["/contacts/"])
