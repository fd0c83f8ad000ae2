"""The teacher's kit: opening lessons, presenting, handouts, marking and judging a word list."""
