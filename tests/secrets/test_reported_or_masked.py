"""What is reported, what is only masked, and what is left alone."""

import random

import pytest

from cases import generate, unmark
from vault_audit.secrets import find_secrets
from vault_audit.secrets.label_search import MOST_EMPTY_LABELS
from vault_audit.secrets.masking import redact

JWT = "eyJ{{b64url:33}}.eyJ{{b64url:60}}.{{b64url:43}}"


def filled(template):
    return unmark(generate(template, random.Random(template)) + "\n")


def reported(text):
    return [secret[:2] for secret in find_secrets(text) if secret.confidence]


@pytest.mark.parametrize(
    "template",
    [
        "ブログのアプリケーションパスワードを再発行: ⟦Hq2x Lm9T vvRe 4kPa Zt71 b0Wd⟧",
        "パスワードは更新済み → ⟦Hoshi!zora41⟧",
        "Password reset: ⟦Hoshi!zora41⟧",
        "検証環境のBasic認証は editor / ⟦Hoshi!zora41⟧",
        "Preview basic auth is editor:⟦Hoshi!zora41⟧",
        "The tills use the passwords ⟦Fig!2207⟧ / ⟦Yew#9130⟧, ⟦oak7731x⟧ for now.",
        "Password: ⟦Hoshi!zora41⟧ / hanako1985",
        'password: "⟦Plum7! kettle moss⟧"',
        "Password: ⟦kettle moss Plum77⟧",
        "Password:\n⟦Plum7! kettle moss⟧",
        "密码：⟦Hoshi!zora41⟧",
        "路由器的密码是 ⟦tiger8842x⟧",
        "账号密码：admin / ⟦Hoshi!zora41⟧",
        "WiFi密碼已改為⟦88217734⟧。",
        "API密钥：⟦{{alnum:32}}⟧",
        "비밀번호: ⟦Hoshi!zora41⟧",
        "와이파이 비밀번호는 ⟦tiger8842x⟧입니다",
        "비밀번호를 ⟦Hoshi!zora41⟧로 변경",
        "액세스 토큰: ⟦{{alnum:32}}⟧",
        "https://maps.example.com/tile.png?api_key=⟦{{alnum:32}}⟧",
        "https://files.example.com/a.png?token=⟦ghp_{{alnum:36}}⟧",
        "https://shop.blob.example.net/backups?sv=2024&se=2030-01-01&sig=⟦{{alnum:44}}⟧",
        "client_id:{{hex:32}}\nclient_secret:⟦{{hex:32}}⟧",
        "VITE_GEMINI_KEY=⟦AIza{{b64url:35}}⟧",
        "postgres://shop:⟦Hoshi!zora41⟧@localhost/shop",
        "Bash(SAFE_PIN=⟦730418⟧ ./open.sh)",
        "The router's password is ⟦admin1234⟧",
    ],
)
def test_reported(template):
    text, spans = filled(template)
    assert reported(text) == spans


@pytest.mark.parametrize(
    "template",
    [
        'create_user(password="⟦password123⟧")',
        "unlock --password=⟦mysecret1⟧ report.pdf",
        'password: "⟦P@ssw0rd!⟧"',
        "postgres://shop:⟦shop_develop⟧@localhost/shop",
        "amqp://courier7:⟦courier7⟧@queue.example.com/",
        '<img src="https://cdn.example.com/o/a.png?v=2&amp;token=⟦{{uuid}}⟧">',
        "https://video.example.com/play?expire=1790000000&sig=⟦{{alnum:60}}⟧",
        f"![shot](https://img.example.com/1/2.png?jwt=⟦{JWT}⟧)",
        "https://social.example.com/post/1?share_token=⟦{{alnum:32}}⟧",
        "https://b.s3.example.com/a.zip?X-Amz-Credential=⟦AKIA{{base32:16}}⟧%2F2026",
        "pottery:{{hex:32}}\nshop-auth:⟦{{hex:32}}⟧",
        "Bitable app_token: ⟦{{alnum:27}}⟧, table_id: 7",
        '{"token": "⟦9wFFyRfZBsuAha4YcuxcXLKwMxJR43S7fPfQLusDBzvT⟧", "symbol": "RYE"}',
        "Pick a long one, e.g. password: ⟦otter4kelp⟧",
        "NEXT_PUBLIC_SEARCH_KEY=⟦{{alnum:32}}⟧",
        'apiKey: "⟦AIza{{b64url:35}}⟧",\nauthDomain: "shop.example.com",',
    ],
)
def test_masked_but_not_reported(template):
    text, [(start, end)] = filled(template)
    assert reported(text) == []
    assert text[start + 4 : end] not in redact(text)


@pytest.mark.parametrize(
    "template",
    [
        "Trial on 40 loaves: Crumb=0.82 (PASS), Crust=0.31 (FAIL).",
        "oven_check.py ALL PASS: probe+dial agree for id 7.",
        "7,Rye,mock,pass,rise_ratio=1-AUC",
        "Sec-WebSocket-Key: {{alnum:22}}==",
        '{"sessionKey":"agent:main:cron:{{uuid}}"}',
        "input[type='password']:focus, input[type='email']:focus",
        "SMTP_PASSWORD=\nADMIN_MAIL=owner_mail_here2",
        "Formulario de password\n- Caduca tras dos horas",
        "| Identity | `SignUp`, `ResetPassword`, `SignOut` |\n| Shop | `Order`, `AddToBasket`, `Refund` |",
        "spreadsheet_token: {{alnum:27}}",
        "PASS: test_oven_probe2",
        "WiFi: Shop_5G / 2.4GHz",
        "密码至少8位",
        "密码学 sha256abc",
        "비밀번호는 1Password에 저장",
        "암호화: AES256GCM",
    ],
)
def test_left_alone(template):
    assert find_secrets(filled(template)[0]) == []


@pytest.mark.parametrize(
    "rows",
    [
        'name,notes,login_password\nMail,"one\ntwo, three",⟦Hoshi!zora41⟧\nBank,,⟦Yew#9130⟧',
        'name,password,note\nMail,⟦Hoshi!zora41⟧,"one\n\ntwo"\nBank,⟦Yew#9130⟧,',
        "site,password,\nMail,⟦Hoshi!zora41⟧,\n\nBank,⟦Yew#9130⟧,",
        'site,password\n"Mail,⟦Hoshi!zora41⟧\nBank,⟦Yew#9130⟧',
        'site;password\n"A ""B""; C";"⟦Hoshi;zora41⟧"\nstray\nBank;⟦Yew#9130⟧',
        "site,password\nMail,⟦Hoshi!zora41⟧\nA,⟦Otter⟧\nB,⟦ひみつのことば⟧\nC,⟦so be it 9⟧\nD,none\nE,${PW}\nF,",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_row_of_an_export(rows, line_end):
    text, spans = unmark(f"{rows}\n".replace("\n", line_end))
    assert reported(text) == spans


def test_rows_in_a_note_end_where_its_prose_begins():
    text, spans = filled("Logins:\n\nsite,user,password\nMail,ann,⟦Hoshi!zora41⟧\n\nThen, later\nflour,rye,barley")
    assert reported(text) == spans


def test_a_password_is_found_in_a_flood_of_labels():
    flood = "password is " * (MOST_EMPTY_LABELS + 50)
    text, spans = filled(f"{flood}⟦Hoshi!zora41⟧, {flood}sha256\npassword: ⟦Yew#9130⟧")
    assert reported(text) == spans
