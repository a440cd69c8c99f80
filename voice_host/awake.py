"""A hands-free game looks idle to the computer, which would go to sleep in the middle of it."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

log = logging.getLogger(__name__)


@contextmanager
def staying_awake() -> Iterator[None]:
    """The screen stays on too, for it shows the scores. A refusal is only logged."""
    from wakepy import keep

    held = ExitStack()
    mode = held.enter_context(keep.presenting(on_fail="pass"))
    if mode.active:
        log.info("The computer is kept awake through %s", mode.active_method)
    else:
        log.info("The computer can't be kept awake")
    try:
        yield
    finally:
        # Raised if the desktop has gone first, and then nothing is held.
        with suppress(RuntimeError):
            held.close()
