"""`fix --unsafe` replaces a secret and no word beside it, or leaves the line alone."""

import pytest

from support import token

PASSWORD = "Kuro!mame83x"
SEED = "ridge velvet canyon pepper lunar wagon fabric orbit timber salad piano harvest"
EXACT = {
    f"The router password is {PASSWORD} since last spring.": "The router password is [REDACTED] since last spring.",
    f"password: {PASSWORD} for the till": "password: [REDACTED] for the till",
    f"password: {PASSWORD} (expires in May)": "password: [REDACTED] (expires in May)",
    f"パスワードは{PASSWORD}です。田中さんに確認": "パスワードは[REDACTED]です。田中さんに確認",
    'password: "Plum7! kettle moss" expires soon': 'password: "[REDACTED]" expires soon',
    f"Key {token()} expires 2027-03-01": "Key [REDACTED] expires 2027-03-01",
    "App password: hq2x lm9t vvre 4kpa": "App password: [REDACTED]",
    "Backup codes:\n- 4821-9377 (used by Mio)\n- 5522-1893": "Backup codes:\n- [REDACTED] (used by Mio)\n- [REDACTED]",
    f"Seed phrase: {SEED}": "Seed phrase: [REDACTED]",
    "Wifi password: sunflower": "Wifi password: [REDACTED]",
}
UNCLEAR = [
    f"password: {PASSWORD} expires 2027-03-01",
    f"Router password: {PASSWORD} Call Tanaka first",
    "Password: kettle moss Plum77",
    f"| Site | Password |\n|--|--|\n| Till | {PASSWORD} expires soon |",
    f"Seed phrase: {SEED} keep offline",
    "Wifi password: sunflower\n\nPlant a sunflower by the gate.",
]


def fixed(vault, texts):
    vault.write({f"{number}.md": text for number, text in enumerate(texts)}).run("fix", "--apply", "--unsafe")
    return [vault.read(f"{number}.md") for number in range(len(texts))]


def test_only_the_secret_is_replaced(vault):
    assert fixed(vault, EXACT) == list(EXACT.values())


@pytest.mark.parametrize("text", UNCLEAR)
def test_a_value_with_an_unclear_end_is_reported_with_no_fix(vault, text):
    assert fixed(vault, [text]) == [text]
    assert not vault.finding("secrets")["fixable"]


def test_a_cell_of_an_export_is_replaced_whole(vault):
    vault.write({"a.csv": "site,password\nTill,Plum7! kettle\n"}).run("fix", "--apply", "--unsafe")
    assert vault.read("a.csv") == "site,password\nTill,[REDACTED]\n"
