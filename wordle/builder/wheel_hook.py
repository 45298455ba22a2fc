"""Hatch's build hook: a wheel carries the data and the built site inside the package."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # a checkout uses its own data/ and dist/
            return
        sys.path.insert(0, self.root)
        from wordle.builder.node import CACHE, ROOT
        from wordle.builder.site import build_site

        site = CACHE / "wheel-site"  # not dist/, where the wheel itself may be written
        build_site(site)
        build_data["force_include"][str(site)] = "wordle/site"
        build_data["force_include"][str(ROOT / "data")] = "wordle/data"
