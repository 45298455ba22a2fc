"""The page: PyScript's MicroPython on the main thread. Each view is a package of its own."""
