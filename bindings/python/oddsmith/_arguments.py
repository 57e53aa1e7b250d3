"""Python's values as a question's settings and files."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Mapping
from datetime import date, timedelta
from decimal import Decimal
from typing import IO, TYPE_CHECKING, Any, TypeAlias

from . import _core
from ._errors import Error

if TYPE_CHECKING:
    import pandas

Path: TypeAlias = "str | os.PathLike[str]"
Rows: TypeAlias = "Path | bytes | IO[Any] | pandas.DataFrame | Iterable[Any]"

_DRIVER = ("threads", "simd", "force", "lang", "format")
_ASSIGNMENTS = ("set", "vary", "prize")

# Past any list that a question takes, and short of filling the memory.
_MOST_ITEMS = 100_000


class Call:
    """One call's keywords, parted into the question and how to answer it."""

    def __init__(self, keywords: Mapping[str, Any]) -> None:
        given = {name.rstrip("_"): value for name, value in keywords.items() if value is not None}
        out, progress = given.pop("out", None), given.pop("progress", None)
        _expect("out", out, str | os.PathLike | None, "a path")
        _expect("progress", progress, Callable | None, "a function of (done, total)")
        given.setdefault("lang", os.environ.get("ODDSMITH_LANG") or None)
        driver = {name: _plain(name, given.pop(name)) for name in _DRIVER if name in given}
        self._files: dict[str, bytes] = {}
        self.settings = json.dumps({name: self._setting(name, value) for name, value in given.items()})
        self.work = _core.Work(self._files, json.dumps(driver), out, progress)

    def _setting(self, name: str, value: Any) -> Any:
        if name in ("tickets", "history", "input") and not isinstance(value, str | os.PathLike):
            return self._file(name, _contents(name, value))
        if name == "rules" and isinstance(value, Mapping):
            return self._file("rules.toml", _rule_file(value))
        if name in _ASSIGNMENTS and isinstance(value, Mapping):
            return [[key, _range(it) if name == "vary" else _plain(name, it)] for key, it in _flat(value)]
        return _plain(name, value)

    def _file(self, name: str, contents: bytes) -> str:
        self._files[name] = contents
        return name


def _expect(keyword: str, value: object, kind: Any, wanted: str) -> None:
    if not isinstance(value, kind):
        raise Error(f"{keyword}= must be {wanted}, not {type(value).__name__}", keyword=keyword)


def _plain(keyword: str, value: Any) -> Any:
    """A value as JSON has it."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    match value:
        case None | bool() | str():
            return value
        case int() if abs(value) < 2**63:
            return value
        case float() if abs(value) < float("inf"):
            return value
        case timedelta():
            return value.total_seconds()
        case int() | float() | Decimal() | date():
            return str(value)
        case os.PathLike():
            return os.fsdecode(value)
        case Mapping():
            return {str(key): _plain(keyword, it) for key, it in value.items() if it is not None}
    _expect(keyword, value, Iterable, "a number, text or a list")
    items = [_plain(keyword, item) for item, _ in zip(value, range(_MOST_ITEMS + 1), strict=False)]
    if len(items) > _MOST_ITEMS:
        raise Error(f"{keyword}= may have at most {_MOST_ITEMS:,} items", keyword=keyword)
    return items


def _range(values: Any) -> Any:
    """A range stays one, since a target may search one of any length."""
    if isinstance(values, range) and values and values.step > 0:
        return f"{values[0]}..{values[-1]}:{values.step}"
    return _plain("vary", values)


def _flat(keys: Mapping[Any, Any], prefix: str = "") -> Iterable[tuple[str, Any]]:
    for key, value in keys.items():
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _rule_file(rules: Mapping[str, Any]) -> bytes:
    keys = json.dumps({"format": 1, **_plain("rules", rules)})
    try:
        return _core.to_toml(keys).encode()
    except ValueError as cause:
        raise Error(f"rules= cannot be a rule file: {cause}", keyword="rules") from None


def _contents(keyword: str, rows: Any) -> bytes:
    """Rows as the file that a person would have saved, so that one reader serves for all."""
    if hasattr(rows, "read"):
        rows = rows.read()
    elif hasattr(rows, "to_csv") and hasattr(rows, "columns"):
        is_named = list(rows.columns) != list(range(len(rows.columns)))
        is_keyed = any(rows.index.names) or rows.index.dtype.kind == "M"
        rows = rows.to_csv(header=is_named, index=is_keyed, float_format="%.15g")
    elif not isinstance(rows, bytes):
        _expect(keyword, rows, Iterable, "a path, a list or a DataFrame")
        lines = list(rows.tolist() if hasattr(rows, "tolist") else rows)
        is_one_row = not any(isinstance(line, Iterable) for line in lines)
        rows = "".join(f"{_line(keyword, line)}\n" for line in ([lines] if is_one_row else lines))
    # The mark says that this is UTF-8, which a short text might not show.
    return rows if isinstance(rows, bytes) else rows.encode("utf-8" if rows.isascii() else "utf-8-sig", "replace")


def _line(keyword: str, row: Any) -> str:
    """`[1, 2, 3]` as "1 2 3", and `([1, 2, 3], 4)` as "1 2 3 + 4"."""
    row = _plain(keyword, row)
    if not isinstance(row, list):
        return f"{row:.15g}" if isinstance(row, float) else str(row)
    parts = [_line(keyword, part) for part in row]
    drums = [at for at, part in enumerate(row[:-1]) if isinstance(part, list)]
    return " ".join(f"{part} +" if at in drums else part for at, part in enumerate(parts))
