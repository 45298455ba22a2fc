"""What the API's functions share: running a report's job, and handing on its answer."""

from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import fields
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from wordle.errors import InputError
from wordle.jobs import DraftingJob, Progress, T, finish, relayed

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Result = TypeVar("Result", bound="DataclassInstance")
OnProgress: TypeAlias = Callable[[Progress], object] | None


def run(job: DraftingJob[object, T], progress: OnProgress) -> T:
    """Ctrl-C, or any error in the callback, closes the job, and that ends its processes."""
    if progress is not None and not callable(progress):
        raise InputError("`progress` must be a function of one argument.", field="progress")

    def hear(step: object) -> None:
        if progress is not None and isinstance(step, Progress):
            progress(step)

    with closing(job):
        return finish(relayed(job, hear))


def result_of(kind: type[Result], report: Mapping[str, object], **changed: object) -> Result:
    """The report's values of the same names as the result's fields, with tuples for lists."""
    given = {**report, **changed}
    values = (given[field.name] for field in fields(kind))
    return kind(*(tuple(value) if isinstance(value, list) else value for value in values))
