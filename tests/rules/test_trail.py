import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host.rules.trail import Trail


@given(st.lists(st.integers() | st.none()))
def test_every_version_of_a_trail_stays_like_its_tuple(steps):
    versions = [(Trail(), ())]
    for step in steps:
        trail, items = versions[-1]
        grown = (trail.then(step), (*items, step))
        versions.append((trail.but_last(), items[:-1]) if step is None else grown)
    for trail, items in versions:
        assert trail == items == tuple(trail[at] for at in range(-len(trail), 0))
        assert trail[1:] == tuple(trail.since(1)) == items[1:]
        assert trail != trail.then(0)
        with pytest.raises(IndexError):
            trail[len(items)]


def test_a_long_trail_is_copied_without_recursion():
    trail = Trail(range(20_000))
    assert copy.deepcopy(trail) == trail
