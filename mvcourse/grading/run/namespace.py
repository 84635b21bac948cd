"""The notebook's variables, with a record of which question set each."""

import builtins
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any

_ABSENT = object()


class Namespace(dict[str, Any]):
    """Sheets reuse names, and ``S`` from one question must never answer the next."""

    def __init__(self, names: dict[str, list[str]]) -> None:
        super().__init__()
        self.wanted = names
        self.answers: dict[str, dict[str, Any]] = {question: {} for question in names}
        self.question = ""
        self.tools: dict[str, Any] = {}
        self.modules: dict[ModuleType, dict[str, Any]] = {}

    def __setitem__(self, name: str, value: Any) -> None:
        super().__setitem__(name, value)
        if name in self.wanted.get(self.question, ()):
            self.answers[self.question][name] = value

    @contextmanager
    def cell(self, question: str) -> Iterator[None]:
        """Credit what is assigned to ``question``, also from a function through ``global``."""
        self.question = question
        before = {name: self.get(name, _ABSENT) for name in self.wanted.get(question, ())}
        try:
            yield
        finally:
            for name, value in before.items():
                if self.get(name, value) is not value:
                    self[name] = self[name]
            self.question = ""

    def seen_by(self, question: str) -> dict[str, Any]:
        return {**self, **dict.fromkeys(self.wanted[question], ...), **self.answers[question]}

    def left_over(self, question: str) -> list[str]:
        """The question's variables that have a value only from elsewhere."""
        unset = (name for name in self.wanted[question] if name not in self.answers[question])
        return [name for name in unset if self.get(name, ...) is not ...]

    def remember_tools(self, code: str) -> None:
        """Note what the sheet's first cells provide: ``np``, ``mv``, ``sheet`` and the like."""
        self.tools = {k: v for k, v in (vars(builtins) | self).items() if not k.startswith("_")}
        for module, name in set(re.findall(r"(\w{1,20})\.(\w+) *=", code)):
            with suppress(Exception):  # a name that loads on first use would be missed below
                getattr(self.tools[module], name)
        modules = (value for value in self.values() if isinstance(value, ModuleType))
        self.modules = {
            module: {k: v for k, v in vars(module).items() if callable(v) and k[0] != "_"}
            for module in modules
        }

    def mend_modules(self) -> list[str]:
        """Undo a slip such as ``np.mean = 3``, which would break the checks too."""
        mended = []
        for module, original in self.modules.items():
            now = vars(module)
            for name, value in original.items():
                if now.get(name) is not value:
                    mended.append(f"{module.__name__}.{name}")
                    now[name] = value
        return mended

    def hidden_tools(self) -> list[str]:
        """The tools whose names now mean something else, or nothing."""
        current = vars(builtins) | self
        return [name for name, tool in self.tools.items() if current.get(name, _ABSENT) is not tool]

    @contextmanager
    def lending(self, names: list[str]) -> Iterator[None]:
        """Give these names their first meaning for a while."""
        own = {name: self[name] for name in names if name in self}
        self.update({name: self.tools[name] for name in names})
        try:
            yield
        finally:
            self.update({k: v for k, v in own.items() if self.get(k) is self.tools[k]})
