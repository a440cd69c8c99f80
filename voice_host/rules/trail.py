"""A sequence that grows at its end without being copied.

Every snapshot of a game is kept for undo. With tuples, each would hold its own copy of all that
came before, and a long game would cost the square of its length.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar, overload

T = TypeVar("T")

# The last item, and the link to those before it.
_Link = tuple[T, "_Link[T]"] | None


class Trail(Sequence[T]):
    """It never changes, and equals a tuple of its items. Items near the end are quick to reach."""

    __slots__ = ("_length", "_link")

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._link: _Link[T] = None
        self._length = 0
        for item in items:
            self._link, self._length = (item, self._link), self._length + 1

    def then(self, item: T) -> "Trail[T]":
        return self._linked((item, self._link), self._length + 1)

    def but_last(self) -> "Trail[T]":
        return self._linked(self._link[1], self._length - 1) if self._link else self

    def since(self, start: int) -> list[T]:
        """The items from that index on."""
        return list(islice(reversed(self), max(self._length - start, 0)))[::-1]

    @staticmethod
    def _linked(link: _Link[T], length: int) -> "Trail[T]":
        trail: Trail[T] = Trail()
        trail._link, trail._length = link, length
        return trail

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[T]:
        link = self._link
        while link:
            item, link = link
            yield item

    def __iter__(self) -> Iterator[T]:
        return iter(self.since(0))

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        if isinstance(index, slice):
            return tuple(self)[index]
        return self.since(range(self._length)[index])[0]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Trail) and other._link is self._link:
            return True
        return isinstance(other, Trail | tuple) and tuple(self) == tuple(other)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickling or copying the links themselves would recurse once for each."""
        return Trail, (tuple(self),)

    def __repr__(self) -> str:
        return repr(tuple(self))
