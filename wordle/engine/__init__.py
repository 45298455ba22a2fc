"""The solver. Pure Python and standard library only, so that it also runs under Pyodide."""
