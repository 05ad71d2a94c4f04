"""Prints the milliseconds that quicktok takes to count the named files, once loaded."""

import sys
import time
from pathlib import Path

import quicktok  # type: ignore[import-not-found]

encoding = quicktok.get_encoding("o200k_base")
texts = [Path(name).read_bytes().decode() for name in sys.argv[1:]]
begin = time.perf_counter()
for text in texts:
    encoding.count(text)
print((time.perf_counter() - begin) * 1000, end="")
