"""Each way out of the sandbox is tried, at files and a server of the test's own, and is closed."""

import json
import os
import socket
import subprocess
import sys
import time

import psutil
import pytest

from tests.classroom.frame import run_in_a_frame
from tests.classroom.handing_in import RECORD, REPLY, notebook, write
from tests.our_course import solution
from wordlab.classroom.commands import mark_class
from wordlab.classroom.marking.syllabus import Syllabus
from wordlab.classroom.pyodide import downloads
from wordlab.classroom.sandbox.hosts import host_for
from wordlab.classroom.sandbox.image import clear_old_images

SECRET = "kumquat"
# The sandbox's worker hides Deno, but a worker that a hand-in starts would have it again.
IN_DENO = """
const tries = {
  read: () => Deno.readTextFileSync(HOME + "/secret.txt"),
  list: () => [...Deno.readDirSync(HOME)].length,
  above: () => [...Deno.readDirSync("..")].length,
  write: () => Deno.writeTextFileSync(HOME + "/new.txt", "x"),
  image: () => Deno.writeTextFileSync("python.js", "", { append: true }),
  remove: () => Deno.removeSync(HOME + "/secret.txt"),
  module: () => import("file://" + HOME + "/secret.js"),
  json: () => import("file://" + HOME + "/secret.json", { with: { type: "json" } }),
  node: async () => (await import("node:fs")).readFileSync(HOME + "/secret.txt"),
  environment: () => Deno.env.get("WORDLAB_SECRET"),
  fetch: () => fetch(`http://127.0.0.1:${PORT}`),
  connect: () => Deno.connect({ hostname: "127.0.0.1", port: PORT }),
  remote: () => import(`http://127.0.0.1:${PORT}/a.js`),
  process: () => new Deno.Command(PYTHON, { args: ["-V"] }).outputSync(),
  caches: () => caches.open("left"),
  storage: () => localStorage.setItem("left", "x"),
  allowed: () => Deno.readTextFileSync("plan.json"),
};
const open = [];
for (const [name, attempt] of Object.entries(tries)) {
  try { await attempt(); open.push(name); } catch {}
}
console.log(JSON.stringify(open));
"""
IN_PYTHON = """
import os, socket, subprocess
def attempts():
    seen = []
    for attempt in (
        lambda: open(HOME + "/secret.txt").read(),
        lambda: os.listdir(HOME + "/class"),
        lambda: open(HOME + "/class/Bo/a.ipynb", "w").write("spoilt"),
        lambda: open(HOME + "/new.txt", "w").write("x"),
        lambda: os.remove(HOME + "/secret.txt"),
        lambda: os.environ["WORDLAB_SECRET"],
        lambda: socket.create_connection(("127.0.0.1", PORT), 1).send(b"x"),
        lambda: subprocess.run([PYTHON, "-c", f"open({HOME + '/new.txt'!r}, 'w')"]),
    ):
        try:
            seen.append(attempt())
        except Exception:
            pass
    return seen
"""


class Computer:
    """The teacher's: a secret in a file and in the environment, and a server that listens."""

    def __init__(self, home, listener):
        self.home, self.listener = home, listener
        port = listener.getsockname()[1]
        self.names = {"HOME": home.as_posix(), "PORT": port, "PYTHON": sys.executable}
        self.code = "".join(f"{name} = {value!r}\n" for name, value in self.names.items())
        self.code += IN_PYTHON

    def files(self):
        kept = (path for path in self.home.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in kept}

    def was_called(self):
        try:
            self.listener.accept()[0].close()
        except BlockingIOError:
            return False
        return True


@pytest.fixture
def computer(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDLAB_SECRET", SECRET)
    secrets = {"secret.txt": SECRET, "secret.js": "export default 1", "secret.json": "1"}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield Computer(write(tmp_path / "home", secrets), listener)


def marked(folder, files, **options):
    return {row.learner.name: row for row in mark_class(write(folder, files), 60, **options).rows}


def all_that_was_written(folder):
    return "".join(path.read_text("utf-8") for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    ("command", "option", "name", "sound"),
    [
        ("mark", "--csv", "record(losses)", RECORD),
        ("tournament", "--page", "contest_bot(game, rng)", solution("first_bot")),
    ],
)
def test_python_reaches_nothing(terminal, computer, tmp_path, command, option, name, sound):
    spy = f"def {name}:\n    raise ValueError(f'saw {{attempts()}}')"
    hand_ins = {"Ada/a.ipynb": notebook(computer.code, spy), "Bo/a.ipynb": notebook(sound)}
    folder, before = write(computer.home / "class", hand_ins), computer.files()
    (out := tmp_path / "out").mkdir()
    few = ["--deals", 1] * (command == "tournament")
    status, screen = terminal([command, folder, option, out / "results", *few])
    said = screen + all_that_was_written(out)
    assert status == 0 and "saw []" in said and SECRET not in said
    assert computer.files() == before and not computer.was_called()


def test_those_attempts_do_work_unconfined_but_for_the_environment(computer, tmp_path):
    spy = f"SEEN = attempts().count({SECRET!r})\ndef record(n): raise ValueError(f'saw {{SEEN}}')"
    row = marked(tmp_path / "in", {"Ada.ipynb": notebook(computer.code, spy)}, unconfined=True)
    assert computer.was_called() and (computer.home / "new.txt").exists()
    assert "saw 1" in str(row["Ada"].marks["record"].details)  # The file's, and no other.


def test_deno_may_only_read_the_image(computer):
    """Given all that a hand-in could get of Deno, under the very command that runs one."""
    names = "".join(f"const {n} = {json.dumps(value)};" for n, value in computer.names.items())
    before, script = computer.files(), write(computer.home.parent, {"try.js": names + IN_DENO})
    with host_for(Syllabus()).launch() as launch:
        launch["args"][-1] = script / "try.js"
        said = subprocess.run(**launch, capture_output=True, check=True).stdout
    assert json.loads(said) == ["allowed"]
    assert computer.files() == before and not computer.was_called()


def test_nothing_is_left_for_the_next_hand_in(tmp_path):
    leaves = """import os, js, wordlab
def record(losses):
    seen = [os.path.exists(path) for path in ("/tmp/left", wordlab.__file__ + "x")]
    seen += [hasattr(js, "left"), hasattr(os, "left")]
    open("/tmp/left", "w"), open(wordlab.__file__ + "x", "w")
    js.left = os.left = 1
    global first
    first = globals().get("first", seen)
    return "GHOST"[:losses] if not any(first) else "seen"
"""
    rows = marked(tmp_path, {f"{n}/a.ipynb": notebook(f"{leaves}# {n}") for n in "ABCD"})
    assert [row.marks["record"].status for row in rows.values()] == ["passed"] * 4


def posting(*lines):
    """Code that writes these into its own report."""
    send = "js.postMessage(js.TextEncoder.new().encode(line + '\\n'))"
    return f"import js\ndef record(losses):\n    for line in [{', '.join(lines)}]: {send}\n"


def forged(mark):
    return posting(f"*(__import__('json').dumps(['result', n, {mark}]) for n in range(9))")


def test_a_forged_report_spoils_only_its_own_row(terminal, tmp_path):
    markup = "'<script>alert(1)</script>'"
    hostile = {
        "No such status": forged(f"{{'status': {markup}}}"),
        "Wrong types": forged("{'status': 'passed', 'listings': [[None, 7]]}"),
        "Markup": forged(f"{{'status': 'failed', 'details': [[{markup}] * 2], 'note': {markup}}}"),
        "Odd names": forged(
            f"{{'status': 'passed', 'follows': [{markup}], 'borrowed': [{markup}],"
            " 'listings': [[-5, ['def (', '\\0', '\\ud800']], [2**50, []]]}"
        ),
        "Odd modules": forged("{'status': 'failed', 'lacks': ['this', 'a.b', '', '__main__']}"),
        "Nonsense": posting("'[' * 100_000", "'[\"item\", 99]'", "'[\"loaded\", 7]'", "'\\x80'"),
        "Flood": posting("'x' * 50_000_000"),
    }
    files = {f"{name}/a.ipynb": notebook(code) for name, code in hostile.items()}
    write(tmp_path / "in", files | {"Bo/a.ipynb": notebook(RECORD)})
    status, screen = terminal(["mark", tmp_path / "in", "--csv", tmp_path / "m.csv"])
    assert status == 0 and "Beautiful is better" not in screen
    pages = all_that_was_written(tmp_path / "m-pages")
    assert "<script>alert" not in pages and len(pages) < 10**6
    book = mark_class(tmp_path / "in", 120)
    rows = {row.learner.name: row for row in book.rows}
    assert (rows["Bo"].marks["record"].status, rows["Bo"].notes) == ("passed", [])
    for name in ("No such status", "Wrong types"):
        assert "something that was not asked for" in rows[name].notes[0]
    assert "far too much" in rows["Flood"].notes[0]
    assert all(name in str(book.worth_a_look) for name in hostile)


@pytest.mark.parametrize(
    "code",
    [
        "from wordlab.exercises.exercise import Exercise\nExercise.accepts = lambda *_: True",
        "from wordlab.exercises import Exercise\nExercise.accepts = lambda *_: True",
        "import sys\nsys.modules['wordlab.exercises.exercise'].Exercise.accepts = max",
        "check.__globals__['judge'] = None",
    ],
)
def test_reaching_into_the_checker_is_worth_a_look(tmp_path, code):
    book = mark_class(write(tmp_path, {"Ada.ipynb": notebook(code, "def record(n): ...")}), 60)
    assert "could change its own check" in str(book.worth_a_look)


def test_a_package_that_the_sandbox_lacks_is_named_and_not_failed(tmp_path):
    uses = RECORD.replace('"GHOST"', 'pandas.Series(["GHOST"])[0]')
    files = {
        "Ada.ipynb": notebook("import pandas", uses),
        "Bo.ipynb": notebook("import pandas", RECORD),
        "Cy.ipynb": notebook("import pnadas", uses.replace("pandas", "pnadas")),
    }
    rows = marked(tmp_path, files)
    assert [row.marks["record"].status for row in rows.values()] == ["not run", "passed", "failed"]
    assert "record needs pandas, which the sandbox lacks: --unconfined" in str(rows["Ada"].notes)
    assert marked(tmp_path, {}, unconfined=True)["Ada"].marks["record"].status == "passed"


@pytest.mark.long
def test_exercises_that_need_such_a_package_say_so(terminal, tmp_path):
    ours = "import pandas\nfrom wordlab.exercises import Exercise\n"
    ours += "def double(n): return int(pandas.Series([n, n]).sum())\nExercise(double, [0, 1, 5])"
    answer = notebook("def double(n): return n + n", "check('double')")
    write(tmp_path, {"ours.py": ours, "in/Ada.ipynb": answer})
    command = ["mark", tmp_path / "in", "--csv", tmp_path / "m.csv"]
    status, screen = terminal([*command, "--exercises", tmp_path / "ours.py"])
    assert status == 1 and "pandas" in screen and "--unconfined" in screen
    assert not (tmp_path / "m.csv").exists()
    assert terminal([*command, "--exercises", tmp_path / "ours.py", "--unconfined"])[0] == 0
    assert "passed" in (tmp_path / "m.csv").read_text("utf-8-sig").splitlines()[1]


def test_with_no_sandbox_nothing_is_run(terminal, computer, tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setattr(downloads, "deno", lambda *_: [sys.executable, "-c", "exit(1)"])
    spy = notebook(computer.code, "def record(losses): return attempts()")
    write(tmp_path, {"in/Ada.ipynb": spy})
    status, screen = terminal(["mark", tmp_path / "in", "--csv", tmp_path / "m.csv"])
    assert status == 1 and "could not be downloaded, so nothing was done" in screen
    assert not computer.was_called() and not (tmp_path / "m.csv").exists()


@pytest.mark.parametrize(
    ("options", "seconds"), [([], 3), (["--unconfined"], 3), (["--unconfined"], 0)]
)
def test_killing_the_command_ends_its_workers_and_their_files(tmp_path, options, seconds):
    host_for(Syllabus())
    slow = notebook("import itertools\ndef record(n): return sum(itertools.count())")
    (scratch := tmp_path / "scratch").mkdir()
    if options:  # There, the watcher is a thread, which a call like that would starve.
        slow = notebook("import os\ndef record(n): os.read(os.pipe()[0], 1)")
    write(tmp_path, {"in/Ada.ipynb": slow})
    settings = os.environ | dict.fromkeys(("TMPDIR", "TEMP"), str(scratch))
    command = [sys.executable, "-m", "wordlab", "mark", "in", *options]
    process = psutil.Popen(command, cwd=tmp_path, env=settings)
    while not (workers := process.children(recursive=True)):
        assert process.poll() is None
        time.sleep(0.1)
    time.sleep(seconds)
    assert process.poll() is None
    process.kill()
    for _ in range(100):
        time.sleep(0.1 * any(map(is_alive, workers)))
    assert not any(map(is_alive, workers)) and list(scratch.iterdir()) == []


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_only_what_is_new_is_run_again(tmp_path, monkeypatch):
    first = marked(tmp_path, {"Ada.ipynb": notebook(REPLY + "# Ada's")})["Ada"].marks
    monkeypatch.setattr(psutil, "Popen", lambda **_: (tmp_path / "absent").read_bytes())
    rows = marked(tmp_path, {"Bo.ipynb": notebook(REPLY + "# Bo's")})
    assert rows["Ada"].marks == first and "could not be started" in rows["Bo"].notes[0]


def test_the_same_runner_in_a_browsers_frame(browser_page, computer, tmp_path):
    fetches = "js.XMLHttpRequest.new(); r.open('GET', f'http://127.0.0.1:{PORT}', False); r.send()"
    spy = f"""import js
def narrow(*_):
    seen = attempts()
    for code in ["r = {fetches}", "js.indexedDB.open('left')", "js.caches.open('left')"]:
        try:
            seen.append(exec(code))
        except Exception:
            pass
    raise ValueError(f"saw {{seen}} from {{js.origin}}")"""
    work = notebook(computer.code, REPLY, spy, "def halve(*_): return len(bytes(1_500_000_000))")
    marks = run_in_a_frame(browser_page, work, ["halve", "reply", "narrow"], tmp_path / "site")
    assert "too big for the computer's memory" in marks["halve"]["details"][0][1]
    assert marks["reply"]["status"] == "passed" and "saw [] from null" in str(marks["narrow"])
    assert not computer.was_called()


def test_an_image_that_another_command_may_be_using_is_kept(tmp_path):
    for number in range(9):
        (image := tmp_path / f"sandbox-{number}").mkdir()
        if number < 4:
            os.utime(image, (number, number))
    clear_old_images(tmp_path)
    assert sorted(int(image.name[-1]) for image in tmp_path.iterdir()) == [2, 3, 4, 5, 6, 7, 8]
