"""Runs a hand-in's code where it can harm nothing. docs/marking.md says what the boundary is.

Outside it, `runner` follows a process that one of the `hosts` has started. Inside, python.js wakes
the Python that `image` has saved, and `worker` runs the job.
"""
