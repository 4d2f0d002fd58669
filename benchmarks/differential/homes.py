"""Seeded text for generated homes. Every line ends in a marker, so a prompt shows which lines reached the model."""

import random
import re
from itertools import count

from differential.sandbox import Files, Link

MARKER = re.compile(r"zq(\d+)z")

_SENTENCES = (
    "Oven two runs ten degrees hot.",
    "- Never sell yesterday's bread as fresh.",
    "- Flour comes on Mondays.",
    "値段は必ず税込で表示する。",
    "- 閉店後にレジを締める。",
    "Cafe\u0301 opens at seven 🍞🥐",
    "You must label each allergen.",
    "## Deliveries",
)
# Ways that people write an import, each with the name of its file. `{}` is that name's stem.
IMPORTS = (
    *[("@{}.md", "{}.md")] * 4,
    ("Read @docs/{}.md before a change.", "docs/{}.md"),
    ("- @./docs/{}.md", "docs/{}.md"),
    ("> @{}.md", "{}.md"),
    ("# @{}.md", "{}.md"),
    ("| Topic |\n|---|\n| @{}.md |", "{}.md"),
    ("**@{}.md**", "{}.md"),
    ("[@{}.md](https://example.com)", "{}.md"),
    ("See @{}.md.", "{}.md"),
    ("See @{}.md, then go.", "{}.md"),
    ("Also (see @{}.md).", "{}.md"),
    ("@{}.md's rules apply.", "{}.md"),
    ("@{}.md#part", "{}.md"),
    ("@my\\ {}.md", "my {}.md"),
    ("@my {}.md", "my {}.md"),
    ('@"my {}.md"', "my {}.md"),
    ("@_{}.md", "_{}.md"),
    ("@1{}.md", "1{}.md"),
    ("@./資料/{}.md", "資料/{}.md"),
    ("@資料/{}.md", "資料/{}.md"),
    ("@docs/規則{}.md", "docs/規則{}.md"),
    ("詳細は @{}.md を参照。", "{}.md"),
    ("詳細は\u3000@{}.md\u3000を参照。", "{}.md"),
    ("詳細は@{}.md を参照。", "{}.md"),
    ("詳細は @{}.mdを参照。", "{}.md"),
    ("詳細は @{}.md。", "{}.md"),
    ("Rules:@{}.md", "{}.md"),
    ("**Rules:**@{}.md", "{}.md"),
    ("(@{}.md)", "{}.md"),
    ('"@{}.md"', "{}.md"),
    ("`@{}.md`", "{}.md"),
    ("```\n@{}.md\n```", "{}.md"),
    ("~~~\n@{}.md\n~~~", "{}.md"),
    ("Example:\n\n    @{}.md", "{}.md"),
    ("<!-- @{}.md -->", "{}.md"),
    ("%% @{}.md %%", "{}.md"),
    ("<important>\n@{}.md\n</important>", "{}.md"),
    ("<important>\n\n@{}.md\n\n</important>", "{}.md"),
    ("@{}.txt", "{}.txt"),
    ("@{}.json", "{}.json"),
    ("@{}", "{}"),
    ("@{}.mdc", "{}.mdc"),
    ("@{}.canvas", "{}.canvas"),
    ("@gone/{}.md", "{}.md"),
)
_COMMENTS = ("<!-- {} -->", "<!--\n{}\n-->", "  <!-- {} -->", "Text <!-- {} --> more", "- Item\n  <!-- {} -->")
_SKILL_FIELDS = (
    "disable-model-invocation: true\n",
    "paths: src/**\n",
    "when_to_use: At closing time.\n",
    "user-invocable: false\n",
    "tags: [shop\nnotes: ]]\n",
)


class Home:
    """The files of one generated home and project, as they are made."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.files: Files = {}
        self._markers, self._stems = count(1), count(1)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def marker(self) -> str:
        return f"zq{next(self._markers)}z"

    def stem(self) -> str:
        return f"note{next(self._stems)}"

    def lines(self, number: int, repeats: int = 1) -> str:
        return "".join(f"{self.rng.choice(_SENTENCES) * repeats} {self.marker()}\n" for _ in range(number))

    def text(self) -> str:
        """A short document, at times with front matter or a comment."""
        front = f"---\ntitle: {self.marker()}\n---\n" if self.chance(0.25) else ""
        comment = f"\nAside.\n\n{self.rng.choice(_COMMENTS).format(self.marker())}\n\n" if self.chance(0.4) else ""
        return front + self.lines(self.rng.randint(1, 4)) + comment + self.lines(1)

    def text_of_size(self, size: int, repeats: int = 3) -> str:
        text = ""
        while len(text) < size:
            text += self.lines(1, repeats)
        return text

    def save(self, path: str, text: str) -> None:
        """Add a file as editors save one: at times with a BOM, or with CRLF."""
        mark = "\ufeff" if self.chance(0.1) else ""
        self.files[path] = mark + (text.replace("\n", "\r\n") if self.chance(0.2) else text)

    def link(self, path: str, target: str) -> None:
        self.files[path] = Link("../" * path.count("/") + target)

    def save_with_imports(self, path: str, imports: int) -> None:
        """Add a file that imports others in many spellings, and at times through a long chain."""
        folder, paragraphs = path.rpartition("/")[0], [self.text()]
        for written, name in self.rng.sample(IMPORTS, imports):
            stem = self.stem()
            paragraphs.append(f"Next.\n\n{written.format(stem)}\n")
            self.save(f"{folder}/{name.format(stem)}", self.text() if name.endswith(".md") else self.lines(2))
        if self.chance(0.3):
            chain = [self.stem() for _ in range(self.rng.randint(3, 7))]
            paragraphs.append(f"@{chain[0]}.md\n")
            for stem, following in zip(chain, [*chain[1:], chain[0]], strict=True):
                self.save(f"{folder}/{stem}.md", f"{self.lines(1)}\n@{following}.md\n")
        self.save(path, "\n".join(paragraphs))

    def add_skills(self, roots: list[str], number: int, fields: tuple[str, ...] = ()) -> list[str]:
        """Add skills, well made and not, under the given folders. Returns their names."""
        names: list[str] = []
        for _ in range(number):
            root, folder = self.rng.choice(roots), self.marker()
            name = self.marker() if self.chance(0.15) else folder
            if names and self.chance(0.15):
                name = self.rng.choice(names)
                folder = name if self.chance(0.5) else folder
            names.append(name)
            self._place_skill(root, folder, self._skill_text(name, fields))
        return names

    def _skill_text(self, name: str, fields: tuple[str, ...]) -> str:
        first, last = self.marker(), self.marker()
        descriptions = [
            *[f"description: {first} Use when baking & <selling>. {last}\n"] * 4,
            f"description: {first} 発注するときに使う。{last}\n",
            f"description: {first} Use when: closing {last}\n",
            f"description: |\n  {first} Two\n  lines {last}\n",
            f"description: {first} {'長' * self.rng.choice([900, 1600])} {last}\n",
            "",
        ]
        extra = self.rng.choice(_SKILL_FIELDS + fields) if self.chance(0.3) else ""
        named = f"name: {name}\n" if self.chance(0.9) else ""
        front = f"---\n{named}{self.rng.choice(descriptions)}{extra}---\n" if self.chance(0.93) else ""
        return f"{front}# Title {self.marker()}\n\nBody {self.marker()}\n"

    def _place_skill(self, root: str, folder: str, text: str) -> None:
        places = ["{}/SKILL.md"] * 12 + [
            "shop/{}/SKILL.md",
            "事務/deep/{}/SKILL.md",
            ".{}/SKILL.md",
            "{}/skill.md",
            "{}.md",
        ]
        path = f"{root}/{self.rng.choice(places).format(folder)}"
        if any(name.startswith(f"{root}/{folder}") for name in self.files):
            return
        if self.chance(0.08):
            shelf = f"{root.partition('/')[0]}/shelf/{self.stem()}"
            self.link(f"{root}/{folder}", shelf)
            path = f"{shelf}/SKILL.md"
        self.save(path, text)
