"""Lets the view in the browser ask whether a notebook is trusted, and say that it now is."""

from pathlib import Path

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import to_os_path, url_path_join
from tornado.web import authenticated

from wordlab.course.trust import is_trusted, trust


class TrustHandler(APIHandler):
    auth_resource = "contents"

    @authenticated
    @authorized
    def get(self) -> None:
        self.finish({"trusted": is_trusted(*self._file())})

    @authenticated
    @authorized
    def post(self) -> None:
        trust(*self._file())
        self.finish({"trusted": is_trusted(*self._file())})

    def _file(self) -> tuple[Path, str]:
        path = to_os_path(self.get_argument("path"), self.contents_manager.root_dir)  # type: ignore[arg-type]
        return Path(path), self.get_argument("hash")


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    route = url_path_join(server.base_url, "wordlab", "trust")
    server.web_app.add_handlers(".*$", [(route, TrustHandler)])
