"""What every request from the view has: the notebook that it is about."""

from pathlib import Path

from jupyter_server.base.handlers import APIHandler
from jupyter_server.utils import to_os_path
from tornado.web import HTTPError


class Handler(APIHandler):
    auth_resource = "contents"

    @property
    def root(self) -> Path:
        return Path(self.contents_manager.root_dir).resolve()

    @property
    def notebook(self) -> Path:
        path = Path(to_os_path(self.get_argument("path"), str(self.root)))  # type: ignore[arg-type]
        if ".." in path.parts or not path.is_relative_to(self.root) or path == self.root:
            raise HTTPError(404)
        return path
