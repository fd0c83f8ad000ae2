"""Some files that came together, and all that says whose they are."""

import hashlib
from dataclasses import dataclass, field

from wordlab.classroom.handins.files import File, Parts
from wordlab.classroom.handins.labels import class_in

LASTING = ("Canvas", "Blackboard", "D2L")  # Moodle has a new id for each assignment.


@dataclass(eq=False)
class HandIn:
    name: str  # From the platform, or else from the path or the notebook.
    source: Parts  # The folder or the download that it came in.
    files: dict[File, Parts] = field(default_factory=dict)  # With their paths inside it.
    id: str = ""
    platform: str = ""  # If one named it, no name inside it overrules that.
    is_nameless: bool = False  # `name` is only what the file is called.
    late: bool = False
    turn: int = 0  # A later attempt in the same source has a higher one.
    lessons: set[int] = field(default_factory=set)
    names: dict[str, str] = field(default_factory=dict)  # Each name inside it, and where it is.
    stamps: set[str] = field(default_factory=set)  # The learners' ids in its notebooks.
    doubts: list[str] = field(default_factory=list)

    @property
    def account(self) -> str:
        if self.platform in LASTING:
            return f"{self.platform} {self.id}"
        return self.platform and " ".join(filter(None, [self.platform, self.id, self.name]))

    @property
    def classes(self) -> set[str]:
        """Such as 9B, if it lies in a folder so named."""
        return set(filter(None, map(class_in, self.source)))

    @property
    def fingerprint(self) -> str:
        """The same wherever the download is put."""
        files = sorted((file.parts[-1], file.content) for file in self.files)
        whole = ascii([self.name, sorted(self.classes), files])
        return f"files {hashlib.sha256(whole.encode()).hexdigest()[:12]}"
