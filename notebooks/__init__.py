"""The lesson notebooks. Installed as the package `wordlab_lessons`."""
