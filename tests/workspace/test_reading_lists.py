"""The ways in which owners ask for start-up reading. In each text, `a` and `b` are asked for and `c` is not."""

import re

import pytest

from vault_audit.notes.note import Note
from vault_audit.notes.reading_lists import find_requests

ASKED = [
    "## Every Session\n\n1. Read `notes/a.md`\n2. Read [[b]]\n\n## When needed\n\n- `notes/c.md`\n",
    "Read these first:\n\n- [A](notes/a.md)\n- /notes/b.md\n\nOnly when needed:\n\n- notes/c.md\n",
    "まず以下のファイルだけ読んでください。\n- notes/a.md\n- notes/b.md\n\n必要な時だけ参照:\n- notes/c.md\n",
    "Read these first:\n\n| File | Why |\n|-|-|\n| `notes/a.md` | now |\n| [[b]] | rules |\n| [[c]] | if needed |",
    "Read these first:\n\n### Core\n- [[a]]\n\n### Style\n- [[b]]\n\n## Other\n- [[c]]",
    "Read [[a]] and [[b]] first, and [[c]] if needed.",
    "最初にnotes/a.mdと [[b]] を読み、必要に応じて [[c]] を読む。",
    "## 毎回読むもの\n①notes/a.md：必要な情報\n② [[b]]\n\n起動時に [[c]] を読む必要はない。",
    "## Boot sequence\n1. [[a]]\n2. `$OBSIDIAN_VAULT_PATH/notes/b.md`\n\n## Startup ideas\n- [[c]] is my list",
    "At the start of every session, read `notes/a.md` and `notes/b.md`. Log to `notes/c.md`.\n",
    "## Read in order\n\n1. `a.md` - what is open\n2. `b.md`\n3. `c.md` — only when planning a menu",
    "Each session, read in this order. Do not read `c.md` for a small job.\n\n1. **`a.md`** — mine\n2. `b.md`",
    "Leave `c.md` alone, do not read it. Read these first:\n\n- `a.md`\n- `b.md`",
    "Read `a.md`. Also read `b.md` because it has the old prices and the mill's number. Use `c.md` for orders.",
    "**Protocolo de apertura:**\n1. Leer `a.md`\n2. Leer `b.md`\n\n## Pedidos\n\n- `c.md`",
    "## Start here\n\n- State: `a.md`\n- Rules: `b.md`\n- Append your results to `c.md`",
    "## What to read\n\n|File|When|\n|-|-|\n|`a.md`|Always |\n| `b.md` | every session |\n| `c.md` | if asked |",
    "- `a.md` (load every session)\n- `b.md`: prices. Read it at session start.\n- `c.md`: updated every session",
    "At the start of every session, read `a.md`\nand then `b.md`.\n\n## Orders\n\nRead `c.md` first.",
    "# Bakery\n\nRead [[a]] -> [[b]].\n\n## Overview\n\nRead `c.md` for details.",
    "## Session start\n\n```bash\ncat a.md  # state\ntail -5 b.md\n```\n\n## Session end\n\n1. Read `c.md`",
    "## Boot\n1. If `a.md` exists, read it\n2. Warm up:\n   a. Read `b.md`\n3. If it is cold:\n   - Read `c.md`",
    "## On startup\n\n1. Read `a.md` — it lists `c.md`\n2. Read `b.md` (prices). If it is stale, say so.",
    "Before writing code, read `a.md` and `b.md`.\n\nBefore writing invoices, read `c.md`.",
    "## Read first\n\nBefore you touch the till:\n\n1. `a.md`\n2. `b.md`\n\nIf they differ:\n\n- `c.md` wins",
    "## Startup\nWhen I say hi, or a new session starts:\n- `a.md`\n- `b.md`\n### Cakes\n1. Read `c.md`",
    "## Context loading\n\n### Tier 1 (always)\n- `a.md`\n- `b.md`\n\n### Tier 2 (as needed)\n- `c.md`",
    "## Startup\n1. Read `a.md` for the orders and when they are due\n2. `cat b.md`\n3. Read `c.md` when baking",
    "## Ovens\n\nBefore any task, read `a.md` and `b.md`. Before any task on the oven, read `c.md`.",
    "## 最初に読む\n\n1. `a.md` で在庫を確認する。\n2. `b.md`\n3. 請求書の作業では `c.md` を読む。",
    "## 会話開始時\n\n- `a.md` を読み、注文があれば伝える\n- `b.md` を読み `c.md` を更新する",
    "作業前に `a.md`、`b.md` を必ず読む。記事を書くときは `c.md` を読む。",
    "## 每次会话\n\n1. 读 `a.md`\n2. `b.md` — 价格\n3. 如果需要开发票，读 `c.md`",
    "## 啟動流程\n\n先讀 `a.md` 和 `b.md`。`c.md` 按需載入。",
    "## 세션 시작 시\n\n1. `a.md`를 읽는다\n2. `b.md`\n3. 배포할 때 `c.md`를 읽는다",
    "Au début de chaque session, lis :\n\n- `a.md`\n- `b.md`\n\nAvant toute commande de farine, lis `c.md`.",
    "## Al inicio de cada sesión\n\n1. Leer `a.md`\n2. `b.md` (precios)\n3. Leer `c.md` solo si hay pedidos",
    "Ao iniciar qualquer sessão, carregar:\n\n1. `a.md` → preços\n2. `b.md`\n3. Atualizar `c.md`",
    "## Zu Beginn jeder Sitzung\n\n- Lies `a.md`\n- Lies `b.md`\n- Bei Bedarf `c.md` lesen",
    "В начале каждой сессии прочитай `a.md` и `b.md`. Перед заказом муки прочитай `c.md`.",
]
NOT_ASKED = [
    "## Invoices\n\nAlways read `c.md`.",
    "## 記事の執筆\n\n必ず `c.md` を読む。",
    "## Rules\n\n- Wedding cakes: read `c.md` first.",
    "## Session start\n\n| Need | Note |\n|-|-|\n| Flour | `c.md` |",
    "## Memory\n\nLoaded in every session.\n\n- `c.md` - the oven",
    "## References\n\n- `c.md` - the oven's manual",
    "When you price a cake:\n\n1. Read `c.md` first",
    "Read the relevant file at session start.\n\n| Topic | File |\n|-|-|\n| Flour | `c.md` |",
    "## Who I am — read this first\n\n- `c.md` has the roster",
    "You wake up fresh each session. These files are your continuity:\n\n- Notes: `c.md`",
    "## Conventions (all agents must follow)\n\n- `c.md` is read-only",
    "## First run\n\nRead `c.md`.",
    "## Every session\n\n<!-- 1. Read `c.md` -->\n\n```python\nread('c.md')\n```",
    "When you need “Oven care”, read `c.md`.",
]


def asked_for(text):
    requests = find_requests(Note("CLAUDE.md", text.encode()))
    return {re.sub(r".*/|\.md", "", request.reference.target) for request in requests if request.is_sure}


@pytest.mark.parametrize("text", ASKED)
def test_start_up_reading_is_told_from_the_rest(text):
    assert asked_for(text) == asked_for("\ufeff" + text.replace("\n", "\r\n")) == {"a", "b"}


@pytest.mark.parametrize("text", NOT_ASKED)
def test_reading_for_one_task_is_on_demand(text):
    assert asked_for("# Bakery\n\nRead `a.md` first.\n\n" + text) == {"a"}
