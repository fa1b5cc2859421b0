"""Taking the cost of a fork out of a benchmark."""

import ctypes
from contextlib import suppress
from pathlib import Path

_POPULATE_READ = 22
_POPULATE_WRITE = 23
_LARGEST_REGION = 32 << 20
"""A larger one is most likely a reserve that is never used, such as those of NumPy's BLAS."""


def touch_pages() -> None:
    """Fault in this process's memory pages, which takes several milliseconds.

    A fork otherwise copies each page on first use, which triples a quick part's time. Before Linux
    5.14 this does nothing.
    """
    madvise = ctypes.CDLL(None).madvise
    with suppress(FileNotFoundError):
        for region in Path("/proc/self/maps").read_bytes().splitlines():
            span, access, *_ = region.split()
            start, end = (int(address, 16) for address in span.split(b"-"))
            if access.startswith(b"r") and end - start < _LARGEST_REGION:
                advice = _POPULATE_WRITE if access == b"rw-p" else _POPULATE_READ
                madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), advice)
