"""The checks, hints and questions that the lessons call."""
