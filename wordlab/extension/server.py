"""What the view in the browser asks of the server: trust, whose folder it is, and the route."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import authorized
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.web import HTTPError, authenticated

from wordlab.common.writing import digest_of
from wordlab.course import learners
from wordlab.course.folder import Course
from wordlab.course.learners_folder import LessonCopy, copy_lessons, route_in
from wordlab.course.trust import is_trusted, trust
from wordlab.extension.authoring import AudienceHandler, PreviewHandler
from wordlab.extension.handler import Handler


@dataclass
class Shared:
    """A folder of lessons that further learners may join, and the course to give them."""

    folder: Path
    course: Course


shared: list[Shared] = []  # `wordlab lab` adds its own. On a hub, each learner has a login.
being_saved: set[Path] = set()  # Trusted notebooks whose page has said that a save is on its way.


class TrustHandler(Handler):
    @authenticated
    @authorized
    def get(self) -> None:
        self.finish({"trusted": is_trusted(self.notebook, self.get_argument("hash"))})

    @authenticated
    @authorized
    def post(self) -> None:
        being_saved.discard(self.notebook)
        trust(self.notebook, self.get_argument("hash"))
        self.get()

    @authenticated
    @authorized
    def patch(self) -> None:
        being_saved.add(self.notebook)
        self.finish({})

    @authenticated
    @authorized
    def put(self) -> None:
        """The user has accepted this notebook, and so the rest of that learner's work beside it."""
        owner = learners.stamp_of(self.notebook).get("learner_id")
        for path in self.notebook.parent.glob("*.ipynb") if owner else ():
            if path != self.notebook and learners.stamp_of(path).get("learner_id") == owner:
                trust(path, digest_of(path.read_bytes()))
        self.finish({})


class RouteHandler(Handler):
    @authenticated
    @authorized
    def get(self) -> None:
        self.finish(route_in(self.notebook.parent))


class LearnersHandler(Handler):
    @authenticated
    @authorized
    def get(self) -> None:
        folder, joined = self.notebook.parent, self._joined()
        own = self._about(folder)
        everyone = learners.folders_in(joined.folder) if joined else []
        others = [each for each in everyone if each != folder and each.is_relative_to(self.root)]
        copies = map(LessonCopy.at, [] if own["name"] else folder.glob("*.ipynb"))
        self.finish(
            {
                "own": own,
                "others": [self._about(each) for each in others],
                "canShare": bool(joined),
                "hasWork": any(
                    each and "lesson" in each.stamp and each.has_work for each in copies
                ),
            }
        )

    @authenticated
    @authorized
    def put(self) -> None:
        learners.learner_from(self.get_json_body()).keep_in(self.notebook.parent)
        self.finish({})

    @authenticated
    @authorized
    def post(self) -> None:
        if not (joined := self._joined()):
            raise HTTPError(404)
        folder = learners.new_folder(joined.folder, self.get_argument("name"))
        copy_lessons(folder, course=joined.course)
        self.finish(self._about(folder))

    def _joined(self) -> Shared | None:
        folder = self.notebook.parent
        return next((each for each in shared if folder in learners.folders_in(each.folder)), None)

    def _about(self, folder: Path) -> dict[str, Any]:
        place = "".join(f"{part}/" for part in folder.relative_to(self.root).parts)
        return asdict(learners.learner_of(folder)) | {"place": place}


def _trust_own_save(os_path: str, **_: object) -> None:
    """The page may be closed before it hears that its save is done, and so never say so."""
    if (path := Path(os_path).resolve()) in being_saved:
        being_saved.remove(path)
        trust(path, digest_of(path.read_bytes()))


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    handlers = {"trust": TrustHandler, "route": RouteHandler, "learners": LearnersHandler}
    handlers |= {"audience": AudienceHandler, "preview": PreviewHandler}
    routes = [
        (url_path_join(server.base_url, "wordlab", name), handlers[name]) for name in handlers
    ]
    server.web_app.add_handlers(".*$", routes)
    server.contents_manager.register_post_save_hook(_trust_own_save)
