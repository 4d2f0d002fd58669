"""A secret of no known format is an error only if its file, its label and its value all convince."""

import json
import random

import pytest

from cases import generate
from support import token

KEY = generate("{{alnum:40}}", random.Random(0))
STRONG = "Hoshi!zora41"
BASE58 = KEY.translate(str.maketrans("0OIl", "2345")) + "k7Qz"
PAGES = "A page.\n\f" * 30
SERVED = '<script src="https://cdn.example/a.js"></script>\n' + "<i></i>" * 800 + "\n"


def severities(vault, name, text):
    return [finding["severity"] for finding in vault.write({name: text}).findings("secrets")]


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        ("The till's API key is {}", KEY, "error"),
        ("API key `{}` opens the till.", KEY, "error"),
        ("API key:\n{}", KEY, "error"),
        ('{{"auth": {{"mode": "token", "token": "{}"}}}}', KEY, "error"),
        ("The API key from Mio this week {} went in.", KEY, "info"),
        ("The API key is kept in 1Password under `{}`.", "k3vq7zt5mw2xj6rb4hn7cy5dfe", None),
        ("The password was corrected yesterday ({}) by Mio.", STRONG, "error"),
        ("The password mail went through the relay ({}) today.", "q7ZtK3vmW2xJ6rBh", "info"),
        ("検証機はパスワード{}でログインできる。", "Kensho-09", "error"),
        ("Password: {}", "k(9]xQp#2;Lm", "error"),
        ("Password: `{}`", "koha;ku41", "warning"),
        ("sed -i 's|^DB_PASSWORD={} .env", ".*|DB_", None),
        ("Password: {}", "marmaladecat", "error"),
        ("Session Key: {}", f"bot:{KEY}", None),
        ("Session Key: {}", KEY, "error"),
        ('APP_TOKEN = "{}"', KEY[:27], None),
        ('APP_TOKEN = "{}"', KEY, "error"),
        ("| Name | app_token |\n|---|---|\n| Orders | `{}` |", KEY[:27], None),
        ("Seen since the morning pass — `{}`", "q7ZtK3vmW2xJ6rBh", "info"),
        ("The password goes to ssh {} by hand.", "ubuntu@192.168.10.24", None),
        ("What is the wifi password?\n{}", "hotate4kg", "error"),
        ("Trades on Solana.\n\nRYE_TOKEN={}", BASE58, None),
        ("Trades on Solana.\n\nRYE_API_KEY={}", BASE58, "error"),
        ("RYE_TOKEN={}", BASE58, "error"),
        ("**Example strong password:**\n```\n{}\n```", STRONG, "info"),
        ("mio@example.com password: {}", STRONG, "error"),
        ("Password: {}", "admin123", "warning"),
        ('{{"name": "x-api-key", "value": "{}"}}', KEY, "error"),
        ("API key for backups, as of today (ask Mio): `{}`", KEY, "warning"),
        ("- sync the admin password on startup\n- `{}`", "hotate4kg", "info"),
        ("[Save](https://news.example/flag?token={})", KEY, "info"),
        ("[Orders](https://till.example/orders?api_key={})", KEY, "error"),
        ("Door PIN: {}", "4817", "error"),
        ("| Var | Used by | Default |\n|-|-|-|\n| `SEED_USER_PASSWORD` | {} | none |", "provision-*", None),
        ("| Var | Value | Note |\n|-|-|-|\n| `SEED_USER_PASSWORD` | {} | none |", "provision-*", "error"),
        ("- Route: `/auth/reset-password`\n- `{}`, `Other`: new ids", "VehicleList4View", None),
        ("SMTP 授权码：{}", "xq4vbn7kplr2wsdf", "error"),
        ("User: marmaladecat\nPassword: {}", "marmaladecat", "warning"),
        ("```\nDB_USER: marmaladecat\nDB_PASSWORD: {}\n```", "marmaladecat", None),
        ("Sign in with no password: `{}`", "generateLink", None),
        ("```\nDB_PASSWORD={}\n```", "hotate4kg", "error"),
        ("```\nDB_PASSWORD={}\n```", "hotate123", "warning"),
        ("```\nDB_PASSWORD={}\n```", "HotateSecure41", "info"),
        ("```\nDB_PASSWORD={}\n```", "postgres123", "info"),
        ("```\nmysql -u shop -p{} shopdb\n```", "marmaladecat", "warning"),
        ("Use `password={}` in the fixture.", STRONG, "info"),
        ("ダミーとして `password={}` を書く", STRONG, "info"),
        ("`mysql -p{}` (not a dummy)", STRONG, "error"),
        ("`mysql -p{}` はダミーではない", STRONG, "error"),
        ("The wifi password is {}.", "sunflower", "error"),
        ("The wifi password is {}.", "Marmalade", "warning"),
        ("The NAS password is {} since May.", "x7(Qp]2{mZ;9", "error"),
        ("Password: {}", "HotateSecure41", "error"),
        ('| HIGH | S105 | views.py | 86 | Found: password="{}" |', STRONG, None),
        ('| High | Till | password="{}" |', STRONG, "error"),
    ],
)
def test_label_and_value_in_a_note(vault, text, value, expected):
    text = text.format(value)
    assert severities(vault, "a.md", text) == ([expected] if expected else [])
    assert value not in vault.run("redact", stdin=text).out


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("book.md", f"{PAGES}Password: {STRONG}", None),
        ("book.md", f"{PAGES}{token()}", "error"),
        ("test-plan.md", "Password: `HotateTest41`", "info"),
        ("test-plan.md", f"Password: `{STRONG}`", "error"),
        ("till.py", f'RYE_TOKEN = "{KEY}"', "warning"),
        ("till.py", f'RYE_API_KEY = "{KEY}"', "error"),
        ("till.py", f'NOTION_TOKEN = "{KEY}"', "error"),
        ("till.log.20260310", f'{{"order": 4, "auth": "{KEY}"}}', "info"),
        ("memo.txt", f"Till token: {KEY}", "error"),
        ("dump.txt", "Menu\n" * 5000 + f'{{"_key": "{KEY}"}}', None),
        ("dump.txt", "Menu\n" * 5000 + f"API_KEY={KEY}", "error"),
        ("agent.json", json.dumps({"gateway": {"auth": {"mode": "token", "token": KEY}}}, indent=4), "error"),
        ("letter.md", f"Dear Mio\n\fPassword: {STRONG}", "error"),
        ("page.html", f'{SERVED}<script>api_key = "{KEY}"</script>', None),
        ("page.html", f'<script>api_key = "{KEY}"</script>', "warning"),
        ("page.html", f'<script>password = "{STRONG}"</script>', "error"),
        ("flows/rye.json", '{"credentials":{"smtp":{"id":"q7ZtK3vmW2xJ6rBh","name":"Shop mail"}}}', None),
        ("flows/rye.json", '{"password": "hotate4kg"}', "error"),
        ("flows/rye.json", '{"text": "then password: hotate4kg and so on"}', "warning"),
        ("chat.jsonl", f'{{"text": "then password: {STRONG} and so on"}}', "error"),
        ("chat.jsonl", f'{{"text": "https://files.example/a?sig={KEY}"}}', None),
        ("site/.next/manifest.json", f'{{"signingKey": "{KEY}"}}', None),
        ("site/.next/manifest.json", f'{{"key": "{token()}"}}', "error"),
        ("state/profile.json", f'{{"encryptionKey": "{KEY}"}}', "info"),
        (".secrets.baseline", f'{{"hashed_secret": "{KEY}"}}', None),
    ],
    ids=lambda value: str(value)[:24],
)
def test_the_kind_of_file(vault, name, text, expected):
    assert severities(vault, name, text) == ([expected] if expected else [])


def test_each_of_a_labels_values_is_as_sure_as_the_first(vault):
    assert severities(vault, "a.md", "Starter passwords hotate4kg / kohaku7go") == ["error", "error"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("test_till.py", []), ("till.py", ["warning"]), ("config.yaml", ["warning"]), (".env", ["error"])],
)
def test_someone_elses_project(vault, name, expected):
    vault.write({"package.json": "{}"})
    text = f'password: "{STRONG}"' if name.endswith("yaml") else f'password = "{STRONG}"'
    assert severities(vault, f"vendor/till/{name}", text) == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("pnpm-lock.yaml", "      '@oven/password': 4.0.9(@types/node@22.1.0)", []),
        ("package.json", '{"dependencies": {"@oven/password": "^4.0.9", "ask-password": "~1.7.1-beta.2"}}', []),
        ("a.md", '```\n"@oven/password": "workspace:^4.0.9"\n```', []),
        ("yarn.lock", f"  oven-token: {KEY}\n  password: {STRONG}", []),
        ("package-lock.json", f'{{"api-key": "{KEY}"}}', []),
        ("uv.lock", f'url = "https://mio:{STRONG}@pkg.bakery.example/rye.whl"', ["error"]),
        ("yarn.lock", f'  resolved "https://pkg.bakery.example/rye.tgz?access_token={KEY}"', ["error"]),
        ("Cargo.lock", token(), ["error"]),
        ("door-lock.md", f"Password: {STRONG}", ["error"]),
        ("package.json", f'{{"config": {{"password": "{STRONG}"}}}}', ["error"]),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_packages_and_lock_files(vault, name, text, expected):
    assert severities(vault, name, text) == expected


@pytest.mark.parametrize(
    ("text", "is_password"),
    [
        ("Password: `0007_*.sql`", False),
        ("Password reset: `0012_brave_rye_loaf`", False),
        ("Password: 20260401093000_add_hash_column", False),
        ("Password: V2__oven_users.sql", False),
        ("パスワード: `seed2.prisma`", False),
        ("Password: 2024_rye_loaf", True),
        ("Password: Kettle#2291.sql", True),
        ("| `Basic` | ユーザー名/パスワード認証 | OvenDb2x + JWT |", False),
        ("| Basic | Email/password authentication | OvenDb2x |", False),
        ("メール/パスワード認証、OvenDb2x に対応", False),
        ("| メール/パスワード認証 | Hoshi!zora41 |", True),
        ("| NAS | パスワード | hotate4kg |", True),
    ],
)
def test_names_of_files_and_methods(vault, text, is_password):
    assert severities(vault, "a.md", text) == ["error"] * is_password


@pytest.mark.parametrize(
    ("name", "login", "expected"),
    [
        ("HEARTBEAT.md", "marmaladecat:marmaladecat", ["warning"]),
        ("AGENTS.md", "mio:marmaladecat", ["warning"]),
        ("AGENTS.md", "admin:admin", []),
        ("AGENTS.md", "mio:$TILL_PASSWORD", []),
        ("notes/curl.md", "marmaladecat:marmaladecat", []),
    ],
)
def test_a_login_that_the_agent_runs(vault, name, login, expected):
    vault.write({"SOUL.md": "Be calm.", "AGENTS.md": "Bake.", "IDENTITY.md": "Pip"})
    assert severities(vault, name, f"- Till: `curl -s http://localhost:8080/status -u {login} | jq .`") == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [(".env.test", "warning"), (".env.ci", "warning"), (".env.test.local", "error"), (".env.production", "error")],
)
def test_settings_for_tests_are_no_sure_store(repo, name, expected):
    assert repo.stage({name: "PORT=1\n"}).finding("secrets")["severity"] == expected


@pytest.mark.parametrize(("value", "code"), [(token(), 1), ("hotate4kg", 0)], ids=["provider's key", "made up"])
def test_a_key_in_settings_for_tests_stops_a_commit(repo, value, code):
    assert repo.stage({".env.test": f"DB_PASSWORD={value}\n"}).run("check", "--staged").code == code
