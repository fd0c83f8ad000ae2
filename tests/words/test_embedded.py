import codecs

import pytest

from wordlab import load_words

LISTS = ["easy", "common", "large"]
# In ROT13, so that this file can be projected too.
UNSUITABLE = codecs.decode(
    "shpx shpxvat fuvg fuvgf ovgpurf avttre snttbgf juber cravfrf frk frkl encrq encvfg ergneqrq "
    "nefr gvgf cbea betnfzf fyhgf tlccrq qntbrf qvyqbrf jnaxre",
    "rot13",
).split()


@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_sorted_plain_words(name):
    words = load_words(name)
    assert list(words) == sorted(set(words))
    assert words.alphabet == "abcdefghijklmnopqrstuvwxyz"
    assert [word for word in words if len(word) == 1] == ["a", "i"]


@pytest.mark.parametrize("name", LISTS)
def test_a_list_has_nothing_unsuitable_and_no_non_words(name):
    non_words = ["cs", "ks", "hims", "mes", "kb", "ssh", "london", "etc", "mr"]
    assert [word for word in [*UNSUITABLE, *non_words] if word in load_words(name)] == []


def test_ordinary_words_survive_the_filter():
    ordinary = (
        "badger hexagon radar color colour banana adult attack assess spices butter priced shave "
        "peer pudding cunning class cocktail analyst grape therapist title test sextet ebb"
    )
    assert [word for word in ordinary.split() if word not in load_words()] == []


def test_each_list_holds_the_one_before():
    easy, common, large = (set(load_words(name)) for name in LISTS)
    assert easy < common < large
    assert load_words() == load_words("common")


def test_the_filter_applies_to_any_list_without_naming_what_it_removed():
    with pytest.warns(UserWarning, match=f"removed {len(UNSUITABLE)} words.$"):
        assert list(load_words(["cat", *UNSUITABLE], school_filter=True)) == ["cat"]
