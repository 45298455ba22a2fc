"""The game, without a screen. Runs on CPython and MicroPython."""
