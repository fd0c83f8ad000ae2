"""Runs a hand-in's code where it can harm nothing. docs/marking.md says what the boundary is.

Outside it, one of the `hosts` starts a process and the `runner` follows it. Inside, python.js wakes
the Python that `image` has saved, and `worker` runs the job.
"""
