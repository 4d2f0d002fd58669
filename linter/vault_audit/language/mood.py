"""What a sentence does, seen from its verb: it tells of the past, gives a rule, or leans on the one before it."""

import re

from vault_audit.language.english.verbs import action_verbs, is_past_form, word_class
from vault_audit.language.markup import CLAUSE_BREAK, HIRAGANA

_QUOTED = r'`[^`]*`|"[^"]*"|“[^”]*”|「[^「」]*」'
_ASIDE = r"\([^()]*\)|（[^（）]*）"
_LONGEST_SUBJECT = 6
_JAPANESE_PAST = r"(?:(?<![まあなか])た|[んい]だ)(?:が|ところ|ので|ため|けれど|けど)?(?:[。、!！]|$)"
_SURE_PAST = (
    r"(?i)\b(?:was|were|had|did|took|went|came|got|gave|grew|rose|fell|ran|saw|spoke|wrote|broke)\b"
    r"|\b(?:i|we|they|he|she|it) [a-z]+ed\b"
    r"|\b(?:[a-z]+ed|met|sent|spent|paid|sold|won|lost|made) (?:the|an?|our|my|from|[$€£¥]?\d)(?![a-z])"
)
_RULE = (
    r"(?i)\b(?:always|never|must|should|shall|do not|don't|avoid|prefers?|unless|whenever)\b"
    r"|(?:^|[.:;] )\W*(?:if|when|while)\b"
    r"|必ず|常に|決して|禁止|厳禁|べき|場合|ときは|時は|(?:こと|ください|ほしい)(?:。|$)"
)
# The plain form of a verb, but not of いる, ある or なる, which describe.
_JAPANESE_INSTRUCTION = r"(?:[うくつぶむ]|(?<![でま])す|[^いあなれき]る|[しわさから]ない)\W*$"
_PRONOUN = r"(?i)\W*(?:(?:it|its|this|that|these|those|they|their|he|she|his|her)\b|[こそ](?:れ|の|こ|ちら))"


def without_mentions(text: str) -> str:
    """The text without the words that it only quotes: in 「作業中です」と伝える nothing is in progress."""
    return re.sub(_QUOTED, "X", text)


def without_asides(text: str) -> str:
    return re.sub(_ASIDE, "", text)


def count_past_clauses(text: str) -> int:
    """How many clauses have their main verb in the past tense."""
    text = without_asides(without_mentions(text)).replace("*", "").strip()
    japanese = 0 if text.isascii() else len(re.findall(_JAPANESE_PAST, text))
    # A label such as "Chapters completed:" names a field.
    text = re.sub(r"^[A-Za-z ]{1,20}ed:", "", text)
    return japanese or sum(map(_is_past_clause, re.split(CLAUSE_BREAK, text)))


def _is_past_clause(clause: str) -> bool:
    words = re.findall(r"[a-z][a-z'-]*", clause.lower())[:_LONGEST_SUBJECT]
    # "Retry failed uploads" and "Failed uploads are retried" have their verb elsewhere.
    if words and (
        (words[0] in action_verbs() and words[2:3] and words[2].endswith("s")) or set(words[1:3]) & word_class("finite")
    ):
        return False
    for previous, word, following in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word in word_class("no_event_after"):
            return False
        is_participle = previous in word_class("before_adjective") or (
            previous and following in word_class("after_participle")
        )
        if is_past_form(word) and not is_participle:
            return True
    return False


def surely_tells_the_past(text: str) -> bool:
    """As `count_past_clauses`, but a form that may be a participle, as in "capped at", is not enough."""
    if not count_past_clauses(text):
        return False
    return re.search(f"[{HIRAGANA}]", text) is not None or re.search(_SURE_PAST, without_asides(text)) is not None


def has_rule_word(text: str) -> bool:
    """Whether a word such as "never" or "when" makes the text hold on every occasion."""
    return re.search(_RULE, without_mentions(text)) is not None


def is_instruction(text: str) -> bool:
    """Whether a sentence tells its reader what to do, and so needs no subject."""
    first_word = re.search("[a-z]+", text.lower())
    if text.isascii() and first_word and (first_word[0] in action_verbs() or first_word[0] in word_class("manner")):
        return True
    return has_rule_word(text) or re.search(_JAPANESE_INSTRUCTION, text) is not None


def lacks_a_subject(text: str) -> bool:
    """As in "Went to Leeds" and 承認待ち, whose subject is that of the sentence before."""
    if re.search(f"[{HIRAGANA}]", text):
        return re.search("[はがも]|:|：", without_mentions(text)) is None
    first_word = re.match(r"\W*([a-z]+)", text.lower())
    return first_word is not None and (
        is_past_form(first_word[1]) or first_word[1].endswith("ing") or first_word[1] in word_class("describing")
    )


def opens_with_pronoun(text: str) -> bool:
    return re.match(_PRONOUN, text) is not None
