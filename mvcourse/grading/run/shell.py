"""IPython, as a notebook's kernel has it, less what would install packages or open windows."""

import ast
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

Run = Callable[[], Awaitable[BaseException | None]]  # runs one statement, and gives its error


class Shell(InteractiveShell):
    """``supervise`` is handed each statement of a cell with the means to run it."""

    skipped_command = skipped_output = False
    supervise: Callable[[ast.stmt, Run], Awaitable[BaseException | None]]

    async def run_ast_nodes(
        self,
        nodelist: list[ast.stmt],
        cell_name: str,
        interactivity: str = "last_expr",
        compiler: Any = compile,
        result: Any = None,
    ) -> bool:
        run_nodes = super().run_ast_nodes
        for node in nodelist:

            async def run(node: ast.stmt = node) -> BaseException | None:
                result.error_in_exec = result.error_before_exec = None
                shown = interactivity if node is nodelist[-1] else "none"
                await run_nodes([node], cell_name, shown, compiler, result)
                return result.error_in_exec or result.error_before_exec

            result.error_in_exec = await self.supervise(node, run)
            if result.error_in_exec is not None:
                return True
        return False

    def showtraceback(self, *args: Any, **options: Any) -> None:
        pass

    showsyntaxerror = showindentationerror = ask_exit = enable_gui = showtraceback

    def init_completer(self) -> None:
        """Nobody presses Tab, so the completer is made only if a cell asks for it."""

    @cached_property
    def Completer(self) -> Any:
        super().init_completer()
        return vars(self)["Completer"]

    def enable_matplotlib(self, gui: str | None = None) -> tuple[None, str]:
        return None, "agg"

    def system(self, cmd: Any, split: Any = True, depth: Any = 0) -> Any:
        self.skipped_command = True
        return []

    def getoutput(self, cmd: Any, split: Any = True, depth: Any = 0) -> Any:
        self.skipped_output = True
        return self.system(cmd)


def new_shell(namespace: dict[str, Any]) -> Shell:
    config = Config({"HistoryManager": {"enabled": False}})
    shell = Shell.instance(user_ns=namespace, config=config)
    # A cell's last value becomes `_`, but nobody is there to look at it.
    shell.displayhook.compute_format_data = lambda result: ({}, {})
    shell.displayhook.write_output_prompt = lambda: None
    for installer in ("pip", "conda", "mamba", "micromamba", "uv"):
        shell.register_magic_function(shell.system, "line", installer)
    return shell
