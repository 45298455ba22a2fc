"""Immutable values with named fields. MicroPython has no dataclasses, so this stands in."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dataclasses import replace as replace
    from typing import dataclass_transform

    @dataclass_transform(kw_only_default=True, frozen_default=True)
    class Value:
        """A subclass lists its fields and their defaults, and is made with keywords."""

else:

    class Value:
        def __init__(self, **fields):
            for name in fields:
                setattr(self, name, fields[name])

        def __eq__(self, other):
            if type(self) is not type(other):
                return False
            if self is other:
                return True
            for name in set(self.__dict__) | set(other.__dict__):
                mine, theirs = getattr(self, name), getattr(other, name)
                if mine is not theirs and mine != theirs:
                    return False
            return True

        def __repr__(self):
            return type(self).__name__ + repr(self.__dict__)

    def replace(value, **changes):
        return type(value)(**dict(value.__dict__, **changes))

    class _Generic:
        """Stands in for `typing.Generic`: a class that inherits from it needs only a base."""

        class _Base:
            pass

        def __getitem__(self, _):
            return self._Base

    Generic = _Generic()
