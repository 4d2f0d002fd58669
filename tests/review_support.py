"""A small home with problems that only meaning shows, and a model's answer about it."""

import json

REVIEW = ".vault-audit-review.json"
HOME = {
    "SOUL.md": "# Soul\n\nYou are calm and brief.\nNever publish a thing on your own. Mistakes in public are costly.\n",
    "memories/MEMORY.md": "The bakery opens at six.\n§\nOnce an article is finished, post it live at once.\n§\n"
    "At month end the till is counted, the slips go to Mori,\nand the sheet gets locked afterwards.\n",
    "memories/USER.md": "Hana runs a bakery.\n§\n口数は少なめに、落ち着いて。\n",
    "skills/blog/SKILL.md": "---\nname: blog\ndescription: Write for the blog.\n---\n# Blog\n\n## Last step\n\n"
    "Post the finished article to the live blog.\n\nPhotos are cropped square with ImageMagick.\n",
}


def place(path, line, quote, **more):
    return {"path": path, "line": line, "quote": quote, **more}


def finding(kind, *places, why="They cannot both hold.", **more):
    return {"kind": kind, "why": why, "places": list(places), **more}


CONFLICT = finding("conflict", place("SOUL.md", 4, "Never publish"), place("memories/MEMORY.md", 3, "post it live"))
DUPLICATE = finding("duplicate", place("memories/USER.md", 3, "口数は少なめ"), place("SOUL.md", 3, "calm and brief"))
MISPLACED = finding("misplaced", place("memories/MEMORY.md", 5, "At month end"), content="procedure")
STALE = finding("stale", place("memories/MEMORY.md", 1, "opens at six"))


def record(sandbox, *findings, dismiss=(), words=(), **more):
    answer = json.dumps({"findings": findings, "dismiss": dismiss, **more})
    return sandbox.run("review", "--record", "-", *words, stdin=answer)


def reviewed(sandbox, *words):
    return [one for one in sandbox.findings("", *words) if one.get("source") == "review"]


def edit(sandbox, name, old, new):
    assert old in sandbox.read(name)
    sandbox.write({name: sandbox.read(name).replace(old, new)})
