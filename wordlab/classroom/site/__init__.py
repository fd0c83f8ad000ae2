"""The site: the same lessons and the same package on JupyterLite, as static files.

`front/` is the page that the class's link opens. `lite/` is what wordlab adds to JupyterLite.
"""
