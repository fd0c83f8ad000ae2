"""What a class handed in: who the learners are, and the functions that each of them wrote.

A `Learner` has a `HandIn` for each upload, a `Work` for each notebook or script in those, and
perhaps an `Enrolment` on the class list. `reading.read_class` finds them all, and runs nothing.
"""
