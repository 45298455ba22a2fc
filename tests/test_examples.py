"""The examples in the API's docstrings, the README and docs/ give what they show.

A `pycon` block is a doctest, and shares its names with the later ones of its page. In a `console`
block each `$ ` line runs in a shell, in a scratch folder for the page, and what follows is its
output and its errors. In both, `...` stands for any text. Other blocks, such as `sh`, are not run.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

import wordle

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    found = re.findall(rf"(?ms)^ *```{language}\n(.*?)^ *```", page.read_text("utf-8"))
    return list(map(dedent, found))


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def check_doctest(text, names, title):
    test = doctest.DocTestParser().get_doctest(text, names, title, title, 0)
    failed, tried = doctest.DocTestRunner(optionflags=FLAGS).run(test)
    assert tried and not failed


@pytest.mark.parametrize("name", [name for name in wordle.__all__ if name.islower()])
def test_the_docstring_of_each_function(name):
    function = getattr(wordle, name)
    check_doctest(function.__doc__, {name: function}, name)


@pages_with("pycon")
def test_python_examples(page):
    check_doctest("\n".join(blocks(page, "pycon")), {}, page.name)


@pages_with("console")
def test_shell_examples(page, tmp_path):
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    for block in blocks(page, "console"):
        assert block.startswith("$ ")
        for example in re.split(r"(?m)^\$ ", block)[1:]:
            command, _, wanted = example.partition("\n")
            shown = subprocess.run(
                command,
                shell=True,
                cwd=tmp_path,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                timeout=120,
            ).stdout
            assert doctest.OutputChecker().check_output(wanted, shown, FLAGS), f"{command}\n{shown}"
