"""Loaded by every Python under Wine, whose os.symlink reports success and makes nothing."""

import errno
import os


def _refuse(*_, **__):
    """As Windows does outside developer mode."""
    raise OSError(errno.EINVAL, "A required privilege is not held by the client")


os.symlink = _refuse
