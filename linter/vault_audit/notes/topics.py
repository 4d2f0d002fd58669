"""What a passage is about, in a few of its own words, for naming the place that it moves to."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from hashlib import sha256

from vault_audit.notes.chunks import LIST_ITEM, chunks_in, heading_over
from vault_audit.notes.note import Span

_LONGEST_TOPIC, _LONGEST_SLUG, _WORDS_IN_A_NAME = 60, 48, 4
_LINK = re.compile(r"!?\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|!?\[([^\[\]]*)\](?:\([^()]*\)|\[[^\]]*\])")
# Marks that would make a topic load a file, open a comment or read as markup.
_MARKS = re.compile(r"\w+://\S+|<!--.*?-->|\[\^[^\]]*\]|\[[ xX]\]|\^[\w-]+$|^[\s#>]+|[*`@\[\]<>|§\"“”「」]|%%|~~|#+$")
_CLAUSE_END = re.compile(r"(?<!\d)[:：]|[:：](?!\d)|[。！？（]|(?<!\d)[.!?](?: |$)| [-–—]+ | \(| 1[.)] ")
_NUMBERING = re.compile(r"^\W*(?:\d{1,2}(?:\.\d+)*[.)] +)?")
# An ordinary word or product name. Anything odder could be part of a password, which a name must not repeat.
_PLAIN_WORD = re.compile(r"(?<![!-~])(?:[A-Z]{2,5}|[A-Z]?[a-z]+(?:-[a-z]+|[A-Z][a-z]{2,})?)(?![!-+\--~])")
_FILLERS = frozenset({"a", "an", "the", "to", "how", "of", "for", "and", "in", "on", "when", "steps", "with", "is"})
_JAPANESE_FILLERS = re.compile(
    "手順書?|方法|やり方|仕方|流れ|(?<![ァ-ヿ])(?:フロー|ステップ)|場合|とき|[のる](?:時|際)(?!間)"
)
_JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
_WORDS_IN_A_TITLE = 6
_SUBJECT = (
    r"(?!(?:I|We|You|It|They|There|This|That|If|When)\b)(?:The )?((?:\S+ ){0,4}?\S+) "
    r"(?:is|are|has|have|uses|runs|lives|needs|requires|holds|keeps|works|supports|stores|tracks)\b"
    r"|([^、。]{2,20}?)(?<![でにと])は"
)
_OPENING_CHARS = 200
_KANA = re.compile("[ぁ-ヿ]")
# In Japanese that is full of code and English terms, still about one letter in ten is kana.
_LEAST_KANA_SHARE = 0.05


def topic_of(span: Span) -> str:
    """A section's title; else a passage's own label, its heading or its opening words."""
    line = span.note.line_at(span.start).text
    item = LIST_ITEM.match(line)
    own = topic_in(line[item.end() :] if item else line)
    heading, chunks = heading_over(span), chunks_in(span)
    is_labelled = not item and bool(re.match(r"[^:：]{1,60}[:：](?!//|\d)", line))
    has_no_words = not own or (bool(chunks) and chunks[0].kind in ("code", "table"))
    # A heading that is only a date or a time says nothing about its text.
    if heading and not is_labelled and re.search(r"[^\W\d_年月日]", title := topic_of(heading)):
        return title
    return "" if has_no_words else own if is_labelled or line.lstrip().startswith("#") else _subject(own) or own


def own_title(span: Span) -> str | None:
    """The few words with which a paragraph opens, if they say what it is about: a label, or its sentence's subject."""
    line = span.note.line_at(span.start).text
    label = re.match(r"\W*([^:：。,、;`\n]{2,50})[:：](?!//|\d\d\b)", line)
    is_label = label is not None and len(label[1].split()) <= _WORDS_IN_A_TITLE
    return topic_in(line) if is_label else _subject(topic_in(line))


def _subject(sentence: str) -> str | None:
    found = re.match(_SUBJECT, sentence)
    return found[1] or found[2] if found else None


def topic_in(line: str) -> str:
    """The first clause of a line, without markup or numbering."""
    plain = _MARKS.sub("", _LINK.sub(lambda link: link[1] or link[2] or "", line[:400]))
    words = " ".join(_CLAUSE_END.split(_NUMBERING.sub("", plain))[0].split()).rstrip("】")
    if len(words) <= _LONGEST_TOPIC:
        return words
    return (words[:_LONGEST_TOPIC].rpartition(" ")[0] or words[:_LONGEST_TOPIC]) + "…"


def file_name_for(topic: str) -> str:
    """A name without its ending that every system and every kind of link can hold."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", topic).lower().replace("'", ""))
    name = "-".join(words)
    return name if len(name) <= _LONGEST_SLUG else name[:_LONGEST_SLUG].rpartition("-")[0] or name[:_LONGEST_SLUG]


def naming_style(names: list[str]) -> Callable[[list[str]], str]:
    """What writes words as most of these names are written: `work-log`, `work_log`, `WORK_LOG` or `Work Log`."""
    styles: Counter[tuple[str, bool, bool]] = Counter()
    for name in names:
        if joint := re.search(r"[A-Za-z]([-_ ])[A-Za-z]", name):
            styles[joint[1], name.isupper(), name[0].isupper()] += 1
    usual = (style for style, count in styles.items() if count > max(styles.total() / 2, 1))
    separator, is_upper, is_capitalized = next(usual, ("-", False, False))
    return lambda words: separator.join(
        word.upper() if is_upper else word.capitalize() if is_capitalized else word for word in words
    )


def skill_name_for(topic: str, text: str = "") -> str:
    """Hosts allow only ASCII in a skill's name. If the topic has no word for it, the text's first words serve."""
    words = _name_words(topic) or _name_words(text[:_OPENING_CHARS])
    if not words:
        return "procedure-" + sha256(topic.encode("utf-8", "replace")).hexdigest()[:4]
    return "-".join(words if len(words) > 1 or words == ["procedure"] else [*words, "procedure"])


def _name_words(text: str) -> list[str]:
    if _JAPANESE.search(text):
        from vault_audit.language.japanese.headwords import with_english_words

        text = with_english_words(_JAPANESE_FILLERS.sub(" ", unicodedata.normalize("NFKC", text)))
    words = (word.lower() for word in _PLAIN_WORD.findall(text))
    return list(dict.fromkeys(word for word in words if word not in _FILLERS))[:_WORDS_IN_A_NAME]


def is_written_in_japanese(text: str) -> bool:
    return len(_KANA.findall(text)) > _LEAST_KANA_SHARE * sum(map(str.isalpha, text))
