"""Expiry dates of short-term notes. Today is 2026-12-25."""

import pytest


@pytest.mark.parametrize(
    "field",
    [
        "expires_at: 2026-12-24",
        "Expires-At: '2026/12/24'",
        "expiresAt: 2026-12-24T23:00:00+09:00",
        "VALID UNTIL: Dec 24, 2026",
        'expiry: "[[2026-12-24]]"',
        "expires:\n  - 24.12.2026",
        "有効期限：２０２６年１２月２４日",
        "title: broken: yaml\nexpires: 20261224 # soon",
    ],
)
def test_a_date_is_good_through_its_day(vault, field):
    vault.write({"a.md": f"---\n{field}\n---\n"})
    assert vault.finding("lifecycle")["message"] == "this note expired on 2026-12-24"
    assert vault.findings("lifecycle", "--today", "2026-12-24") == []


@pytest.mark.parametrize(
    "fields",
    ["expires: 03/04/2026", "expires: 2026-02-30", "expires: soon", "created_at: 2027-02-01\nexpires: 2027-01-01"],
)
def test_invalid_expiry(vault, fields):
    assert vault.write({"a.md": f"---\n{fields}\n---\n"}).rules() == ["invalid-expiry"]


@pytest.mark.parametrize(
    "fields", ["expires:", "expires: never", "expires: 期限なし", "expires: 2020-01-01\nstatus: archived"]
)
def test_no_expiry_to_report(vault, fields):
    assert vault.write({"a.md": f"---\n{fields}\n---\n"}).rules() == []


def test_a_live_episode_needs_an_expiry(vault):
    vault.write({"knowledge/a.md": "Kept", "episodes/a.md": "# Day one", "episodes/README.md": "# About"})
    assert vault.places("invalid-expiry") == ["episodes/a.md:1"]
