"""A progress bar that appears only when work turns out to be slow."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], doing: str) -> Iterable[T]:
    return tqdm(items, desc=doing, delay=1, leave=False)
