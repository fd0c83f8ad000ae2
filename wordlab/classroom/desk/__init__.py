"""The teacher's desk: the marking of `wordlab mark`, in a browser. site/desk/ has its page.

This Python is trusted, and runs in a worker. Each hand-in runs in a frame, as `frames` arranges.
"""
