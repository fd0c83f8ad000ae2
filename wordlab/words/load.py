"""From a name, a file or an iterable to a WordList."""

import os
import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib import resources
from itertools import islice
from pathlib import Path

from wordlab.common.errors import WordListError
from wordlab.common.files import read_at_most
from wordlab.common.phrases import count, listed, quoted, shorten
from wordlab.common.printed import as_printed
from wordlab.common.progress import progress
from wordlab.common.validation import one_of
from wordlab.words.audit import audit
from wordlab.words.files import read_file
from wordlab.words.layouts import LAYOUTS
from wordlab.words.markup import forms_in, is_plain
from wordlab.words.reading import Reading, shown
from wordlab.words.text import layout_options
from wordlab.words.wordlist import MAX_BYTES, MAX_LETTERS, MAX_WORDS, TOO_MANY, WordList, tidy

EMBEDDED = ("easy", "common", "large")
ARGUMENT = 'load_words(…, {}="{}")'

WordSource = str | os.PathLike[str] | Iterable[str] | None


def load_words(
    source: WordSource = None,
    *,
    column: str | None = None,
    layout: str | None = None,
    school_filter: bool = False,
    exclude: WordSource = None,
) -> WordList:
    """A sorted word list from "easy", "common" (the default), "large", a file or any iterable.

    `column` names the words' column in a table. `layout` settles how a file is read: "lines",
    "rows", "first", "cards" or "pairs". `school_filter` removes English words unfit to project,
    and `exclude` removes the words of another list. Whatever is left out or in doubt is reported
    in a warning and in the list's `notes`.

    >>> list(load_words(["Dog", "cat", "dog"]))
    ['cat', 'dog']
    """
    words = read_words(
        source, column=column, layout=layout, school_filter=school_filter, exclude=exclude
    )
    if words.notes and words is not source:
        warnings.warn(" ".join(words.notes), stacklevel=2)
    return words


def read_words(
    source: WordSource,
    *,
    column: str | None = None,
    layout: str | None = None,
    school_filter: bool = False,
    exclude: WordSource = None,
    form: str = ARGUMENT,
) -> WordList:
    """`load_words` without the warning, for callers that show the notes themselves."""
    if layout is not None:
        one_of(layout, LAYOUTS, "layout")
    if isinstance(source, WordList):
        words = source
    elif source is None or (isinstance(source, str) and source in EMBEDDED):
        words = _embedded(source or "common")
    elif isinstance(source, str | os.PathLike):
        words = words_in_bytes(content_of(Path(source)), Path(source).name, column, layout, form)
    else:
        words = word_list(_with_words(Reading([], entries=list(islice(source, MAX_WORDS + 1)))))
    if school_filter:
        words = _without(words, unsuitable_words(), "The school filter")
    if exclude is not None:
        words = _without(words, read_words(exclude, form="exclude=" + ARGUMENT), "Your exclusions")
    return words


def words_in_bytes(
    content: bytes,
    name: str,
    column: str | None = None,
    layout: str | None = None,
    form: str = ARGUMENT,
) -> WordList:
    """A list in doubt is refused with the options that settle it, each written in this form."""
    reading = read_list(content, name, column, layout)
    is_settled = column or layout or reading.places[:1] == reading.places[-1:]  # It is one line.
    doubt = reading.question or ("" if is_settled else reading.doubt)
    if not doubt:
        return word_list(reading, name)
    ways: dict[frozenset[str], str] = {}
    used = max(LAYOUTS, key=lambda each: LAYOUTS[each] in reading.how)
    offers = reading.answers or [*reading.options, *layout_options(used, "rows", "first")]
    for option, value, gives in offers:  # Each is tried, so that all of them work.
        other = read_list(content, name, **{"column": column, "layout": layout, option: value})
        if other.words and not other.question:
            way = f"{form.format(option, value)} for {gives} ({count(len(other.words), 'word')})"
            ways.setdefault(frozenset(other.words), way)
    advice = f" Use {', or '.join(ways.values())}." if ways else ""
    raise WordListError(f"{name}: {doubt}{advice}")


def read_list(content: bytes, name: str, column: str | None, layout: str | None) -> Reading:
    """The reading of a file, with its words, for a caller that can show it and ask."""
    try:
        if _estimate(content, name, column, layout) > 1.5 * MAX_WORDS:
            raise WordListError(TOO_MANY)
        reading = _with_words(read_file(content, name, column, layout))
    except WordListError as error:
        raise WordListError(f"{name}: {error}") from None
    audit(reading, is_given=bool(column or layout) or name.lower().endswith(".dic"))
    return reading


def _estimate(content: bytes, name: str, column: str | None, layout: str | None) -> float:
    """How many entries a large file has, going by a few pieces, so that a refusal comes at once."""
    if not 2 * MAX_WORDS < len(content) <= MAX_BYTES:
        return 0
    pieces = b"\n".join(
        content[at : at + 5000] for at in range(0, len(content), len(content) // 20)
    )
    layout = layout or ("rows" if pieces.count(b"\n") < 40 else None)  # It has hardly any lines.
    with suppress(WordListError):  # A piece may end inside a quote.
        some = read_file(pieces.decode(errors="ignore").encode(), name, column, layout)
        return len(some.entries) * len(content) / len(pieces)
    return 0


def word_list(reading: Reading, name: str = "") -> WordList:
    source = f"{name}: " if name else ""
    if not reading.words:
        raise WordListError(" ".join([f"{source}There are no words in this list.", *reading.notes]))
    if len(longest := max(reading.words, key=len)) > MAX_LETTERS:
        raise WordListError(
            f"{source}{quoted(longest)} is too long: a word may have at most {MAX_LETTERS} letters."
        )
    name = shorten(name or "your own words")
    return WordList(sorted(reading.words), reading.notes, name=name, how=reading.how)


def summary(words: WordList) -> str:
    """How the list was read, with its first few words.

    >>> summary(words_in_bytes(b"dog: a pet\\ncat: a pet too", "pets.txt"))
    'Read 2 words as the first word of each line: cat and dog.'
    """
    # A rude word may be on the list, but must not be the example that the class sees.
    examples = list(islice((word for word in words if word not in unsuitable_words()), 6))
    if more := len(words) - len(examples):
        examples.append(f"{more:,} more")
    return f"Read {count(len(words), 'word')} {words.how}".strip() + f": {listed(examples)}."


def unsuitable_words() -> WordList:
    return _embedded("school_filter")


@cache
def _embedded(name: str) -> WordList:
    file = resources.files("wordlab_data") / f"{name}.txt"
    return WordList(file.read_text(encoding="utf-8").split(), name=name)


def content_of(path: Path) -> bytes:
    try:
        return read_at_most(path, MAX_BYTES)
    except FileNotFoundError:
        raise WordListError(
            f"There is no file {path}. Give a file's path, or {listed(EMBEDDED, 'or')}."
        ) from None
    except OSError as error:
        raise WordListError(f"Cannot read {path}: {error.strerror}.") from None


def _with_words(reading: Reading) -> Reading:
    """Sort the entries into words, and those that cannot be played."""
    if len(reading.entries) > MAX_WORDS:
        raise WordListError(TOO_MANY)
    # Dictionaries keep their order, and sorting a list that is in order already is quick.
    words: dict[str, None] = {}
    unplayable: dict[int, str] = {}
    more: list[tuple[int, str]] = []
    for number, entry in enumerate(progress(reading.entries, "Checking words")):
        word = tidy(entry) if isinstance(entry, str) else ""
        if word.isalpha() or (not word.isascii() and (word := tidy(as_printed(word))).isalpha()):
            words[word] = None
        elif forms := forms_in(word):
            words |= dict.fromkeys(forms)
            more += [(number, form) for form in forms]
        elif text := str(entry).strip():
            unplayable[number] = text
    reading.words = words
    for number, form in more if reading.places else ():
        reading.take(reading.places[number], form)
    if texts := list(dict.fromkeys(unplayable.values())):
        places = {reading.places[n]: None for n in unplayable if reading.places}
        examples = listed([*map(shown, texts[:5]), *texts[5:]], most=5)
        reading.notes.append(
            f"Left out {count(len(texts), 'entry', 'entries')} with something other than letters: "
            f"{examples}{' ' + reading.at(sorted(places)) if places else ''}."
        )
        reading.doubted.update(places)
        reading.is_certain &= all(map(is_plain, texts))  # "don't" is one entry; "a b" may be two.
    return reading


def _without(words: WordList, unwanted: Iterable[str], remover: str) -> WordList:
    blocked = set(unwanted)
    kept = [word for word in words if word not in blocked]
    if not kept:
        raise WordListError(f"{remover} removed every word.")
    if len(kept) == len(words):
        return words
    # No examples: these are the words that must not be projected.
    note = f"{remover} removed {count(len(words) - len(kept), 'word')}."
    return WordList(kept, [*words.notes, note], name=words.name, how=words.how)
