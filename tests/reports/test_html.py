"""The report in a real browser."""

import contextlib
import shlex
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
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


def test_budgets_and_links(demo, show):
    page = show()
    assert shown(page) == demo.rules()
    assert page.get_by_role("img", name="94 / 80 characters").is_visible()
    link = page.get_by_role("link", name="work-log.md:3").first.get_attribute("href")
    assert link == "obsidian://open?vault=vault&file=20_Projects%2F%E9%80%9A%E8%B2%A9%2Fwork-log.md"


@posix_only
def test_each_command_runs_as_copied_from_any_folder(demo, home, show):
    shutil.move(demo / "hermes", home.root)
    demo.write({".vault-audit.yaml": ""})
    page = show("--home", home.root)
    commands = set(page.locator(".command code").all_text_contents())
    assert len(commands) > 5
    assert "`" not in "".join(page.locator(".help, .tidy").all_text_contents())
    with contextlib.chdir("/"):
        for command in (one for one in commands if "--interactive" not in one):
            name, *words = shlex.split(command)[1:]
            assert (words.count("--home"), words.count("--today")) == (1, 1), command
            result = demo.run(name, *words)
            assert (result.code != 2, "nothing to" in result.err) == (True, False), (command, result.err)


def test_counts_agree_between_the_summary_the_filters_and_the_lists(demo, show):
    page, summary = show(), demo.report()["summary"]
    for grouping in ("Rule", "Note"):
        page.get_by_label("Group by").select_option(grouping)
        for severity in ("error", "warning", "info"):
            in_groups = sum(map(int, page.locator(f".count.{severity}:visible b").all_inner_texts()))
            counts = (
                in_groups,
                int(page.inner_text(f".chip.{severity} b")),
                page.locator(f".finding.{severity}").count(),
            )
            assert counts == (summary[f"{severity}s"],) * 3


def test_filters_and_search(demo, show):
    page = show()
    page.get_by_label("Family").select_option("duplicates")
    assert shown(page) == sorted(one["rule"] for one in demo.findings("duplicates"))
    page.get_by_label("Search").fill("ＭＥＭＯＲＹ.md duplicate-rule")
    assert shown(page) == ["duplicate-rule"]
    page.get_by_label("error").uncheck()
    assert page.get_by_text("No finding matches").is_visible()
    page.get_by_role("button", name="Show all").click()
    assert shown(page) == demo.rules()


def test_by_keyboard_alone(demo, show):
    page = show(permissions=["clipboard-read", "clipboard-write"])
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("duplicate-rule")
    assert shown(page) == ["duplicate-rule"]
    for _ in range(20):
        if page.locator(".command button:focus").count():
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()").startswith(f"vault-audit fix {demo.root.as_posix()} ")


@pytest.mark.parametrize(
    ("language", "width", "scheme"),
    [("en", 1200, "light"), ("ja", 1200, "dark"), ("en", 360, "dark"), ("ja", 360, "light")],
)
def test_it_is_accessible_and_opens_on_something_to_do(demo, show, language, width, scheme):
    page = show("--lang", language, viewport={"width": width, "height": 640}, color_scheme=scheme)
    assert [(one["id"], one["nodes"][0]["html"]) for one in Axe().run(page).response["violations"]] == []
    first = page.locator(".steps li").first.bounding_box()
    assert first["y"] + first["height"] < 640
    assert page.locator("html").evaluate("page => page.scrollWidth") == width
    assert ("duplicates" in page.locator("option").all_inner_texts()) == (language == "en")


def test_the_picture_sizes_each_part_marks_what_is_lost_and_leads_to_findings(vault, show):
    soul = "Read `today.md` first.\n\n" + "\n\n".join(f"Shelf{number} holds tins." for number in range(1500))
    vault.write(
        {
            "SOUL.md": soul,
            "IDENTITY.md": "Crab.",
            "today.md": "Rye.",
            "AGENTS.md": "Be brief.",
            "HEARTBEAT.md": "Check the oven.",
        }
    )
    page = show()
    rows = {
        (row.locator(".label").inner_text(), row.locator(".track span").get_attribute("class")): row
        for row in page.locator(".picture").first.locator(".parts li").all()
    }
    assert {("SOUL.md", "every-prompt"), ("SOUL.md", "cut"), ("today.md", "start-up")} <= rows.keys()
    large, small = (
        rows[name, "every-prompt"].locator(".track span").bounding_box()["width"] for name in ("SOUL.md", "IDENTITY.md")
    )
    assert large > 20 * small
    rows["SOUL.md", "cut"].get_by_role("link").click()
    assert "truncated-by-host" in shown(page)
    assert all("SOUL.md" in text for text in page.locator(".finding:visible").all_inner_texts())


@pytest.mark.parametrize("text", ["あ" * 5000, "Keep this file under 50 lines.\n" + "A line.\n" * 90])
def test_a_bar_is_over_wherever_a_finding_says_so(vault, show, text):
    vault.write({"AGENTS.md": text}).finding("oversized-file")
    assert show().locator(".budget.error").count() == 1


def test_the_title_and_links_take_the_vaults_configured_name(demo, show):
    demo.append(".vault-audit.yaml", "vault_name: 私の庭\n")
    page = show()
    assert page.title() == "私の庭 · vault-audit"
    assert "vault=%E7%A7%81" in page.locator("a.place").first.get_attribute("href")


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
    assert page.locator(".group:visible summary h3").all_inner_texts() == ["z.md", "a.md"]
    assert page.locator(".finding:visible .rule").all_inner_texts() == ["secret-token", "expired-note", "expired-note"]


@pytest.mark.parametrize("width", [1200, 360])
def test_five_hundred_findings_start_folded(vault, show, width):
    vault.write({f"{'long-name-' * 9}{number}.md": EXPIRED for number in range(499)} | {"key.md": token()})
    page = show(viewport={"width": width, "height": 800})
    assert (shown(page), page.locator(".group:visible .count b").all_inner_texts()) == ([], ["1", "499"])
    page.get_by_role("link", name="See 499 findings").click()
    assert page.locator(".finding:visible").count() == 499
    assert page.locator("html").evaluate("page => page.scrollWidth") == width


def test_it_says_what_tidy_would_free(demo, show):
    steps = [step for step in demo.report(command="tidy")["steps"] if step["status"] == "planned"]
    assert f"would free {sum(step['freed'] for step in steps):,} characters" in show().inner_text(".tidy")
