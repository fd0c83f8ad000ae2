"""Hosts and filters that get in the way, a browser that is too old, and a site that is rebuilt."""

import pytest
from playwright.sync_api import expect

from tools.lite import LONG, SCHOOL, Tab, device

pytestmark = pytest.mark.long

FIRST = "01_binary_search.ipynb"


@pytest.fixture
def browser(site, playwright, tmp_path):
    site.host.blocked, site.host.types = {}, {}
    with device(playwright, tmp_path / "profile") as opened:
        yield opened


@pytest.mark.parametrize(
    ("host", "file", "status", "came_back"),
    [
        ("127.0.0.1", "/python/interpreter.", 403, "HTTP status 403, with a web page"),
        (SCHOOL, "/build/jlab_core.", 200, 'a web page titled "Blocked by the filter"'),
        ("127.0.0.1", f"/files/{FIRST}", 200, "in place of the file"),
    ],
)
def test_a_blocked_file_is_named(site, browser, host, file, status, came_back):
    site.host.blocked = {file: status}
    tab = Tab(browser, site.address.replace("127.0.0.1", host))
    tab.page.goto(tab.link(FIRST))
    alert = tab.page.locator("#wl-blocked")
    expect(alert).to_contain_text(f"The file: {tab.address}course{file}", timeout=LONG)
    expect(alert).to_contain_text(came_back)


def test_an_old_browser_is_told_what_is_needed(site, browser):
    tab = Tab(browser, site.address)
    tab.page.add_init_script("delete AbortSignal.any")
    for address in (site.address, tab.link(FIRST)):
        tab.page.goto(address, wait_until="commit")
        expect(tab.page.locator("body")).to_contain_text("It needs Chrome or Edge 119")
        expect(tab.page.locator("a, #wl-loading")).to_have_count(0)
        assert tab.page.inner_text("body").strip().endswith("or try another.")


def test_a_rebuilt_site_arrives_whole_from_a_host_that_knows_few_types_and_caches_for_a_year(
    site, build, browser, tmp_path
):
    unknown = dict.fromkeys([".wasm", ".bin", ".json", ".ipynb"], "application/octet-stream")
    site.host.types, site.host.cache_control = unknown | {".mjs": "text/plain"}, "max-age=31536000"
    tabs = [Tab(browser, site.address.replace("127.0.0.1", host)) for host in ("127.0.0.1", SCHOOL)]
    for tab in tabs:
        tab.open("our games.ipynb").start_cell("# mine")
        tab.wait_until_saved()
        tab.page.goto("about:blank")

    (site.folder / "CNAME").write_text("class.example", encoding="utf-8")
    (tmp_path / "birds.txt").write_text("owl\nwren\nrook", encoding="utf-8")
    build(site.folder, "--words", tmp_path / "birds.txt", heading="Second edition")
    assert (site.folder / "CNAME").exists()
    for tab in tabs:
        tab.open("play_birds.ipynb").lesson.wait_until_live()
        tab.board(0).type("o", then="perfect made")
        assert tab.problems == []
        tab.page.goto("about:blank")

    tab = tabs[0].open("our games.ipynb")
    assert tab.cells()[-1]["source"] == "# mine"
    expect(tab.notices).to_contain_text("This lesson has changed")
    tab.page.get_by_role("link", name="Lessons").click()
    expect(tab.page.get_by_role("link", name="Second edition")).to_be_visible()
