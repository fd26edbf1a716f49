from eduscrape.catalogue.phrases import fold


def test_folding_drops_what_makes_no_difference_to_a_reader():
    assert fold("«Приём\xa0№_1», обу\xadче\u0301ние →") == "прием 1 обучение"
