"""The page's one loop: event → action → new state → view(state) → tree → DOM.

Only this package touches the browser. docs/internals/page.md explains how to build on it.
"""
