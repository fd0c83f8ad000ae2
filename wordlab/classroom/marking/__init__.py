"""Marks a class's hand-ins. It runs the learners' code, with your rights.

`gradebook` gathers the marks, which `verdicts` gives in each hand-in's own process. `tables` and
`pages` show them, and `saving` writes them without losing earlier ones.
"""
