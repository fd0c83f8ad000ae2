"""What a class handed in: who the learners are, and the functions that each of them wrote.

A `Learner` has a `HandIn` for each upload, a `Work` for each notebook or script in those, and
perhaps an `Enrolment` on the class list. `reading.read_class` finds them all, and runs nothing.
"""

ARRANGEMENTS = {
    "top": "each folder, zip or file at the top is one learner",
    "inside": "the learners are inside the folders at the top",
    "files": "every notebook is a learner, however deep it lies",
    "canvas": "the files have Canvas's names",
}
