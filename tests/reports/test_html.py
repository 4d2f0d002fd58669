"""The report in a real browser."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from support import EXPIRED, RULE, posix_only, token

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def show(browser, vault):
    """Opens the vault's report. Afterwards it must have fetched nothing and raised nothing."""
    events, contexts = [], []

    def show(*words, **options):
        vault.run("check", "--format", "html", "--output", "../report.html", *words)
        contexts.append(browser.new_context(offline=True, **options))
        page, address = contexts[-1].new_page(), (vault.root.parent / "report.html").as_uri()
        page.on("request", lambda request: request.url == address or events.append(request.url))
        for event in ("pageerror", "console", "dialog"):
            page.on(event, lambda what: events.append(what))
        page.goto(address)
        return page

    yield show
    for context in contexts:
        context.close()
    assert events == []


def shown(page):
    return sorted(page.locator(".finding:visible .rule").all_inner_texts())


def test_tiers_budgets_and_links(demo, show):
    page = show()
    assert shown(page) == demo.rules()
    assert page.locator(".tiers .disc").count() == 6
    assert page.get_by_role("img", name="94 / 80 characters").is_visible()
    link = page.get_by_role("link", name="work-log.md:3").first.get_attribute("href")
    assert link == "obsidian://open?vault=vault&file=20_Projects%2F%E9%80%9A%E8%B2%A9%2Fwork-log.md"


def test_commands_and_code_in_messages_are_set_as_code(demo, show):
    page = show()
    code = page.locator(".help code, .tidy code").all_text_contents()
    assert {"/.env", "vault-audit tidy", "vault-audit tidy ."} <= set(code)
    assert "`" not in "".join(page.locator(".help, .tidy").all_text_contents())


def test_filters(demo, show):
    page = show()
    page.get_by_label("Family").select_option("duplicates")
    assert shown(page) == ["conflicting-rule", "duplicate-rule", "misplaced-content", "similar-rule"]
    page.get_by_label("warning").uncheck()
    assert shown(page) == ["duplicate-rule"]
    page.locator("select[name=file]").select_option(label="hermes/memories/MEMORY.md")
    assert shown(page) == ["duplicate-rule"]
    page.locator("select[name=file]").select_option(label="hermes/memories/USER.md")
    assert page.get_by_text("No finding matches").is_visible()


def test_keyboard(demo, show):
    page = show()
    for key in ("Tab", "Enter", "Tab", "Space"):
        page.keyboard.press(key)
    assert set(page.locator(".finding:visible .badge").all_text_contents()) == {"warning", "info"}


@pytest.mark.parametrize(("width", "side_by_side"), [(1200, True), (360, False)])
def test_copies_fit_the_screen(demo, show, width, side_by_side):
    page = show(viewport={"width": width, "height": 800})
    first, second = (copy.bounding_box() for copy in page.locator(".copies").first.locator("> div").all())
    assert (first["y"] == second["y"]) == side_by_side
    assert page.locator("html").evaluate("page => page.scrollWidth") == width


def test_light_and_dark(demo, show):
    light, dark = (
        show(color_scheme=scheme).locator("body").evaluate("body => getComputedStyle(body).backgroundColor")
        for scheme in ("light", "dark")
    )
    assert (light, dark) == ("rgb(247, 246, 242)", "rgb(22, 22, 24)")


def test_japanese_and_without_scripts(demo, show):
    page = show("--lang", "ja", java_script_enabled=False)
    assert page.get_by_role("heading", name="検出結果").is_visible()
    assert shown(page) == demo.rules()


@posix_only
def test_hostile_text_and_names_stay_text(vault, show):
    name, text = "\"'><img src=x onerror=alert(1)>{{ 7*7 }}.md", "</code></script><script>alert(2)</script><iframe>"
    vault.write({f"10_System/{name}": f"{RULE}\n\n{text} {token()}", "CLAUDE.md": f"# {text}\n{RULE}\n# b"})
    page = show()
    assert page.locator("img, iframe").count() == 0
    assert page.locator("script").count() == 1
    assert all(piece in page.inner_text("main") for piece in (name, text))


def test_what_to_do_first_and_the_date(demo, show):
    page = show()
    assert page.locator(".steps li").count() == 3
    assert "Revoke" in page.locator(".steps li").first.inner_text()
    assert "Audited on 2026-12-25" in page.inner_text("header")


def test_a_bar_shows_how_far_past_its_limit_a_file_is(vault, show):
    vault.write({"memories/USER.md": "あ" * 5500})
    page = show()
    within, excess = (page.locator(f".bar .{part}").bounding_box()["width"] for part in ("within", "excess"))
    assert excess / within == pytest.approx(3, abs=0.05)
    assert "4,125 over" in page.inner_text(".budgets")


def test_grouped_by_note_worst_first(vault, show):
    vault.write({"a.md": EXPIRED, "z.md": EXPIRED + token()})
    page = show()
    page.get_by_label("Group by").select_option("Note")
    assert page.locator(".group:visible summary").all_inner_texts() == ["z.md\n2", "a.md\n1"]
    assert page.locator(".finding:visible .rule").all_inner_texts() == ["secret-token", "expired-note", "expired-note"]


@pytest.mark.parametrize("width", [1200, 360])
def test_five_hundred_findings_start_folded(vault, show, width):
    vault.write({f"{'long-name-' * 9}{number}.md": EXPIRED for number in range(499)} | {"key.md": token()})
    page = show(viewport={"width": width, "height": 800})
    assert (shown(page), page.locator(".group:visible .count").all_inner_texts()) == ([], ["1", "499"])
    page.get_by_role("link", name="See 499 findings").click()
    assert page.locator(".finding:visible").count() == 499
    assert page.locator("html").evaluate("page => page.scrollWidth") == width


def test_it_says_what_tidy_would_free(demo, show):
    steps = [step for step in demo.report(command="tidy")["steps"] if step["status"] == "planned"]
    assert f"would free {sum(step['freed'] for step in steps):,} characters" in show().inner_text(".tidy")
