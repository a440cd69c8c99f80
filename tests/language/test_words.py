from voice_host.language.words import digit_words, number_words, ordinal_words


def test_numbers_are_plain_words_without_hyphens():
    assert [number_words(n) for n in (0, 15, 21, 90)] == ["zero", "fifteen", "twenty one", "ninety"]
    assert [ordinal_words(n) for n in (2, 21)] == ["second", "twenty first"]
    assert digit_words(20) == "two zero"
