"""The embedded word lists. Installed as the package `wordlab_data`."""
