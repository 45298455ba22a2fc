"""The one way into the engine: a function for each question, with a typed result.

Each takes its `Setting` first, if it needs one, and the rest by keyword. It is a job, and its
result is fit for JSON. The command, the API and the page all show these same results.
"""
