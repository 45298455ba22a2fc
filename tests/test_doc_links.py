"""What the manual points at exists: each page and heading, source file, and label of the page.

The reference also names every command, option and variable.
"""

import re
from pathlib import Path

import click
import pytest

from wordle.builder.manual import anchor_of
from wordle.cli.main import wordle

ROOT = Path(__file__).parent.parent
MANUAL = sorted((ROOT / "docs").rglob("*.md"))


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def found(pattern, page):
    return re.findall(pattern, page.read_text("utf-8"))


def anchors(page):
    headings = found(r"(?m)^#+ (.*)", page)
    return {anchor_of(heading) for heading in headings}


@each([ROOT / "README.md", ROOT / "data/README.md", *MANUAL])
def test_links_lead_somewhere(page):
    for name, anchor in found(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_leads_to_every_page():
    linked = {ROOT / name for name in found(r"\]\((docs/[^)#]*\.md)", ROOT / "README.md")}
    assert linked == set(MANUAL)


def test_the_files_and_folders_that_the_internals_name_exist():
    names = {
        name
        for page in (ROOT / "docs/internals").glob("*.md")
        for name in found(r"`(\w[\w/]*(?:\.py|\.js|/))`", page)
    }
    missing = [
        name
        for name in names - {"dist/"}
        if not (ROOT / name).exists() and not any((ROOT / "wordle").rglob(name))
    ]
    assert names and not missing


@each([page for page in MANUAL if page.parent.name == "guide"])
def test_what_the_guide_puts_in_bold_is_a_label_in_the_source(page):
    files = [file for file in (ROOT / "wordle").rglob("*") if file.suffix in (".py", ".html")]
    source = "".join(file.read_text("utf-8") for file in files)
    labels = [label.rstrip(" 0123456789") for label in found(r"\*\*([^*]+)\*\*", page)]
    missing = [text for text in labels if not re.search(f'[">] ?{re.escape(text)} ?["<{{]', source)]
    assert labels and not missing


def names_under(group):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield name
        for option in command.params:
            yield from (flag for flag in option.opts if flag.startswith("--"))
        if isinstance(command, click.Group):
            yield from names_under(command)


def test_the_reference_names_every_command_option_and_variable():
    variables = {
        name for file in (ROOT / "wordle").rglob("*.py") for name in found(r"WORDPATH_\w+", file)
    }
    quoted = " ".join(found(r"`([^`\n]+)`", ROOT / "docs/reference/command-line.md"))
    assert {*names_under(wordle), *variables} - set(re.findall(r"[\w-]+", quoted)) == set()
