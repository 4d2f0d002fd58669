"""Commands and key files whose syntax marks the secret. The labelled cases cover the commoner ones."""

import random
from base64 import b64encode

import pytest

from vault_audit.secrets import find_secrets

COMMANDS = [
    "docker login -u ci -p {} images.example.com",
    "mongosh -u app -p {}",
    "sqlcmd -S db -U sa -P '{}'",
    "mosquitto_sub -t home -u hub -P {}",
    "ipmitool -U admin -P {} power on",
    "unrar x -p{} old.rar",
    "ldapsearch -D cn=me -w {}",
    "security add-generic-password -s mail -w {}",
    "lftp -u web,{} files.example.com",
    "sqlplus scott/{}@orcl",
    "net user kiosk {} /add",
    "net use Z: \\\\nas\\share {} /user:kana",
    "echo '{}' | sudo -S reboot",
    'wpa_passphrase "Home Net" {}',
    "CREATE USER a IDENTIFIED WITH caching_sha2_password BY '{}';",
    "get(url, auth=('me', '{}'))",
    "mysql -u root \\\n  -p{} shop",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_password_in_a_command(command: str) -> None:
    password = f"Otter!{random.Random(command).randrange(1000, 9999)}"
    text = command.format(password)
    assert [text[secret.start : secret.end] for secret in find_secrets(text)] == [password]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("stand_in", ["$SECRET", "<password>", "xxxxxxxx"])
def test_a_stand_in_in_a_command_is_silent(command: str, stand_in: str) -> None:
    assert find_secrets(command.format(stand_in)) == []


@pytest.mark.parametrize("password", ["Otter!4821x", "aB3dE9fGh2Kq"])
@pytest.mark.parametrize(
    "form",
    [
        "VPS 203.0.113.7:22 root/{}",
        "服务器 203.0.113.7:2222 deploy/{}，已配置",
        "ssh pi@203.0.113.7 / {}",
        "The router (admin / {}), upstairs",
        "管理画面は`admin`/`{}`で入る",
    ],
)
def test_a_password_after_an_account_and_a_slash(form: str, password: str) -> None:
    text = form.format(password)
    assert [text[secret.start : secret.end] for secret in find_secrets(text)] == [password]


@pytest.mark.parametrize(
    "text",
    [
        "203.0.113.7 tcp/8080",
        "See admin/Users2Table.tsx",
        "root/.cache/aB3dE9fGh2Kq",
        "admin/settings",
        "admin/$PASSWORD",
    ],
)
def test_a_path_or_a_port_after_such_a_word_is_silent(text: str) -> None:
    assert find_secrets(text) == []


def test_only_the_private_lines_of_a_putty_key() -> None:
    public, first, second = (b64encode(random.Random(seed).randbytes(48)).decode() for seed in range(3))
    text = f"Public-Lines: 1\n{public}\nPrivate-Lines: 2\n{first}\n{second}\nPrivate-MAC: 00\n"
    assert [text[secret.start : secret.end] for secret in find_secrets(text)] == [f"{first}\n{second}"]


@pytest.mark.parametrize(
    "form", ["https://x.example/a?api_key={}&q=1", "<https://x.example/a?token={}>", "token={}&v2.a=1"]
)
def test_a_key_ends_where_its_url_goes_on(form: str) -> None:
    key = "q8Zr2LmX7vTn4KpW9sYb3HdF6jCe"
    text = form.format(key)
    assert [text[secret.start : secret.end] for secret in find_secrets(text)] == [key]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("| Prices | `kana@bakery.example` / `4821973k.` |", ["4821973k."]),
        ("Prices: kana@bakery.example / hotate4kg", ["hotate4kg"]),
        ("端口7500（admin/hotate4kg）", ["hotate4kg"]),
        ("凭据: admin / hotate4kg", ["hotate4kg"]),
        ("App key: on the page, App secret: qzvk7wmxhtrplbd", ["qzvk7wmxhtrplbd"]),
        ("App secret: stored1elsewhere/notes", []),
        ("client_secret = getClientSecret()", []),
        ("Contact: kana@bakery.example / 090-1234-5678", []),
        ("Contact: kana@bakery.example / kana2@mill.example", []),
        ("Contact: kana@bakery.example / Slack", []),
        ("The page (admin/settings) and admin/page2list", []),
    ],
)
def test_a_login_with_no_label_and_a_short_secret_with_one(text, found):
    assert [text[one.start : one.end] for one in find_secrets(text)] == found
