"""Five-minute challenges: one deal for a whole class, and one picture of how they all played."""
