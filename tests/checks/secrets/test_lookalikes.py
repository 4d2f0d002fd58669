"""Ids, samples and binary data that look like secrets, beside the credentials that they resemble."""

import json
import random

import pytest

from cases import generate
from support import token

PASSWORD = "Hoshi!zora41"
DRAWING = b"%PDF-1.6\n%\xe2\xe3\xcf\xd3\n" + b"<x:label>oven</x:label>\n" * 400 + b"\x00\x81\xff\xfe pW Xk#93jq!a \xfd"


def key(seed=0):
    return generate("{{alnum:40}}", random.Random(seed))


def severities(vault, name, text):
    return [finding["severity"] for finding in vault.write({name: text}).findings("secrets")]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("results/rye.json", '{"hit": true, "key": "KEY"}', None),
        ("results/rye.json", '{"total": 9, "offset_token": "KEY"}', None),
        ("results/rye.json", '{"next": "https://shop.example/list?token=KEY"}', None),
        ("results/State", '{"receiverToken":"KEY"}', None),
        ("raw/auth.html", """<b data-beacon='{"token":"KEY"}'>""", None),
        ("cards.md", '```json\n{"tag": "img", "banner_key": "KEY"}\n```', None),
        ("cards.md", "banner_key: KEY", "warning"),
        ("cards.md", '```json\n{"token": "KEY"}\n```', "warning"),
        (".env.example", "api_key=KEY", "warning"),
        ("config.json", '{"weatherKey": "KEY"}', "warning"),
        ("results/rye.json", '{"api_key": "KEY"}', "error"),
        ("results/rye.json", '{"auth": {"mode": "on", "token": "KEY"}}', "error"),
        ("results/chat.jsonl", '{"text": "the till token: KEY"}', "error"),
        ("config.json", '{"token": "KEY"}', "error"),
        (".shop/till.json", '{"token": "KEY"}', "error"),
        ("till.yaml", "token: KEY", "error"),
        ("till.md", "Till token: KEY", "error"),
        ("till.md", "notion_token: KEY", "error"),
        ("till.md", "TILL_KEY=KEY_", "error"),
        ("till.md", "https://till.example/?token=KEY", "error"),
        ("till.md", 'encryption:\n  key: "KEY"', "error"),
    ],
)
def test_a_fields_name_and_its_file_decide_how_sure_a_key_is(vault, name, text, expected):
    text = text.replace("=KEY_", f"={key()}") if "KEY_" in text else text.replace("KEY", key())
    assert severities(vault, name, text) == ([expected] if expected else [])
    assert key() not in vault.run("redact", stdin=text).out


@pytest.mark.parametrize(("field", "count"), [("banner_key", 0), ("api_key", 5), ("Token", 5)])
def test_a_field_with_many_values_belongs_to_records(vault, field, count):
    assert len(severities(vault, "a.md", "\n\n".join(f"{field}: {key(seed)}" for seed in range(5)))) == count


def test_a_providers_format_is_an_error_in_any_field(vault):
    assert severities(vault, "results/rye.json", json.dumps({"offset_token": token()})) == ["error"]


@pytest.mark.parametrize(
    ("name", "text", "count"),
    [
        ("secret-scanning.md", f'```js\nconst password = "{PASSWORD}";\n```', 0),
        ("シークレット検出のテスト.md", f"```\npassword={PASSWORD}\n```", 0),
        ("a.md", "Use `password=hotate4kg` in the fixture.", 0),
        ("a.md", "ダミーとして `password=hotate4kg` を書く", 0),
        ("a.md", f"The scanner's password: `{PASSWORD}`", 1),
        ("a.md", f"```\npassword={PASSWORD}\n```", 1),
        ("secret-scanning.md", f"The dashboard's password is {PASSWORD}", 1),
        ("secret-scanning.md", f"```\n{token()}\n```", 1),
        ("pages.csv", "shop,https://shop.example/partner/pwd,2026-03-02T10:11:12+00:00,https://shop.example/a.xml", 0),
        ("a.md", f"https://shop.example/help/sign-in-to-the-till/{PASSWORD}", 0),
        ("a.md", f"https://shop.example/login editor / {PASSWORD}", 1),
        ("a.md", f"https://shop.example/open/password={PASSWORD}", 1),
        ("a.md", "```\n*_password*\nkeystore4.p12x\n```", 0),
        ("a.md", "Password reset:\n`ResetForm2.tsx:118`", 0),
        ("a.md", "*Made from the daily logs in memory/ drawer*", 0),
        ("a.md", "## Password\n\n- [ ] Hanako, Jun: draft quarterly bakery newsletter outline", 0),
        ("a.md", "`counts_max_tokens()` 仅覆盖（gx-4o/gx-41/q1/q3/q4z）", 0),
        ("a.md", f"API key: appl_{key()[:27]}", 0),
        ("a.md", "curl -d 'client_secret=qXvZkWj@^!bbQzx9&grant=all'", 1),
        ("a.md", "App password: abcd efgh ijkl mnop", 0),
        ("a.py", """HIDE = r"|password=[^\\s&,;\\"']{1,255}\"""", 0),
        ("a.md", "```\nserver { host a; proxy_pass oven4:8022; }\n```", 0),
        ("a.md", """```\nkind?: "password" | "voucher7x";\n```""", 0),
        ("a.md", "Format: `ssh://user:<pass>@<host>:<port>#Front2@front`", 0),
        ("a.md", "Sudo NOPASSWD: oven4restart", 0),
        ("a.md", "- `db-password` → clave usuario base datos", 0),
        ("a.md", "Passphrase: clave usuario base datos", 1),
        ("a.md", f"api_key={key()[:20]}...", 0),
        ("a.md", "Call `derive(password, salt1024, 384)`", 0),
        ("a.md", "Seal it with passwords (Twofish256 via the tool).", 0),
        ("a.md", "Seal it with passwords (AES-256 via the tool).", 0),
        ("a.md", "Use the password (hotate4kg) there.", 1),
        ("a.md", "As admin: **run them to see that they pass (green)**", 0),
        ("a.md", "For a user's chats, pass `--types=p2p,group`", 0),
        ("a.md", "Ask the host *when in the\npass that reading was taken* and why.", 0),
        ("a.md", "1. **Login** — by mail, email/password\n2. **Home** — 5 cards, revenue by product chart, tags", 0),
        ("a.md", f"name, password\nkim, {PASSWORD}", 1),
        ("a.yml", "- DB=postgres://${DB_USER:-shop_user}:${DB_PASSWORD:-shop_pass}@db:5432/shop", 0),
        ("a.yml", f"- DB=postgres://${{DB_USER:-shop_user}}:{PASSWORD}@db.shop.example/shop", 1),
        ("a.yml", f"- DB=postgres://${{DB_USER}}:{PASSWORD}@db.shop.example/shop", 1),
        ("a.yml", f"- X=${{DB_PASSWORD:-{PASSWORD}}}", 1),
        ("a.yml", "- X=${DB_PASSWORD:-admin123}", 0),
        ("a.yml", "- X=${DB_PASSWORD:?required}", 0),
        ("config.json", '{"source": "keychain", "id": "appsecret:cli_k7qz2mv9xw41hrbd"}', 0),
        ("a.md", "Card: 4242 4242 4242 4242\nCVC: 738", 0),
        ("a.md", "The shop's card\nCVC: 738", 1),
        ("a.md", f"Web login **editor / {PASSWORD}** (new)", 1),
    ],
)
def test_samples_and_addresses(vault, name, text, count):
    assert severities(vault, name, text) == ["error"] * count


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("logo.ai", DRAWING, []),
        ("cache/f_01", DRAWING, []),
        ("objects/1a/2b", b"x\x01\x9d\x8e\xc1\x81\xff\x11", []),
        ("._a.md", b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X" + bytes(40), []),
        ("menu.dat", b"cr\xe8me \x81\xff", ["warning"]),
        ("menu.txt", b"cr\xe8me \x81\xff", ["error"]),
        ("menu", b"cr\xe8me \x81\xff", ["error"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_only_text_is_badly_encoded(vault, name, content, expected):
    assert [finding["severity"] for finding in vault.write({"b.md": "Hi", name: content}).findings()] == expected


def test_a_token_in_a_drawing_stops_a_commit(repo):
    repo.commit({"a.md": "Hi"})
    repo.stage({"logo.ai": DRAWING + f" {token()} ".encode()})
    assert repo.rules() == repo.rules("--staged") == ["secret-token"]


@pytest.mark.parametrize(
    ("text", "severity"),
    [("```\npassword: marmaladecat\n```", "info"), ("password: `marmaladecat`", "error")],
)
def test_a_plain_word_in_code_may_be_a_stand_in(vault, text, severity):
    assert severities(vault, "a.md", text) == [severity]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.md", "https://crm.shop.example/main.aspx?appid=7c1e4b92-5fa3-4d08-b6e1-92ad07c35f4b", []),
        ("a.md", "https://weather.shop.example/now?appid=7c1e4b925fa34d08b6e192ad07c35f4b", ["error"]),
        ("app.manifest", 'publicKeyToken="6c1e4b925fa34d08"', []),
        ("a.md", "```js\npassword: await hashPassword(formData.step1.password),\n```", []),
        ("a.md", "- Email: kim@example.com\n- Password: admin123", ["info"]),
        ("a.md", "- Email: kim@leeds-bakery.co.uk\n- Password: admin123", ["warning"]),
        ("a.md", f"- Email: kim@example.com\n- Password: {PASSWORD}", ["error"]),
    ],
)
def test_public_ids_and_sample_accounts(vault, name, text, expected):
    assert severities(vault, name, text) == expected


@pytest.mark.parametrize(("label", "count"), [("`/login`, `/reset-password`", 0), ("Admin password", 1)])
def test_a_route_announces_no_password(vault, label, count):
    assert len(vault.write({"a.md": f"- {label} — hotate4kg"}).findings("secret-password")) == count
