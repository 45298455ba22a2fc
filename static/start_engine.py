"""Pyodide's entry, in the worker."""

from polyscript import xworker  # PyScript looks for this global to deliver a message

from wordle.worker import listen

listen(xworker)
