"""What the class sees of each game. A scene is drawn only when the teacher steps to it."""

from collections.abc import Callable

from wordlab.ui.boards.stepper import Step

Scene = Callable[[], Step]
