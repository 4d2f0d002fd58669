"""Where a sentence gives a label's value after other words: "I changed the password yesterday to X"."""

import re
from collections.abc import Iterator

from vault_audit.language.markup import CLAUSE_BREAK
from vault_audit.secrets.candidates import read_candidate
from vault_audit.secrets.labels import SecretLabel
from vault_audit.secrets.vocabulary import phrase

_LONGEST_GAP = 100


def later_value_starts(label: SecretLabel) -> Iterator[int]:
    """The positions on the label's line at which the sentence says what the label's value is.

    The label must head its noun phrase: "the password field" and 「パスワードの期限」 are about something else.
    """
    head = phrase("after-head").match(label.text, label.end)
    if label.family not in ("password", "pin") or label.is_plural or not head:
        return
    rest = label.after[:_LONGEST_GAP]
    if head["particle"]:
        yield from _in_japanese(label, rest, head.end() - label.end)
    else:
        links = phrase("later-link").finditer(rest)
        yield from (label.end + link.end() for link in links if _links_label(label, rest[: link.start()], link))


def _links_label(label: SecretLabel, gap: str, link: re.Match[str]) -> bool:
    """Whether an "is", a "to" or a colon is about the label. `gap` is the text between the two."""
    first, *later = re.split(CLAUSE_BREAK, phrase("inserted-remark").sub(" ", gap))
    if later:
        # A bare "it" after "the password is in the file" means the file, and "it was" may mean anything.
        is_bare = later[-1].strip().lower() == "it" and "now" not in link[0]
        is_ambiguous = is_bare and (link[0].startswith("was") or phrase("place").search(first))
        form = "changed-again" if link["to"] else "refers-back"
        return not is_ambiguous and phrase(form).fullmatch(later[-1].strip()) is not None
    if link["to"]:
        return phrase("being-changed").search(f"{label.before}\0{first}") is not None
    if link["colon"]:
        return phrase("ends-in-time").search(first) is not None and not phrase("place").search(first)
    return label.is_subject and not phrase("later-link").search(first.replace(" to ", " "))


def _in_japanese(label: SecretLabel, rest: str, particle_end: int) -> Iterator[int]:
    """The words in Latin letters that a copula or a verb of setting follows, while the label is still the topic."""
    for word in phrase("latin-start").finditer(rest, particle_end):
        gap, value = rest[particle_end : word.start()], read_candidate(label.text, label.end + word.start())
        refers_back = phrase("refers-back-ja").search(gap)
        is_on_topic = refers_back or not phrase("new-topic").search(gap)
        if is_on_topic and phrase("affirms" if refers_back else "copula").match(label.text, value.after):
            yield label.end + word.start()
