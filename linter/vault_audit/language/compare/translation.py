"""English and Japanese statements that say the same thing word for word, or the same but for a value."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice

from vault_audit.language.compare.glossary import Gloss, find_glosses, is_translatable, unspoken
from vault_audit.language.compare.relation import Relation, compare
from vault_audit.language.terms import NAME, NUMBER, ParsedSentence, Term, Word

# The index entries read are shared out among the Japanese statements.
_POSTINGS_IN_ALL = 1_000_000
_PAIRS_EACH = 8
# With this many content words matched, one side may have one more.
_ENOUGH_TO_ADD_ONE = 4


def find_translations(
    english: Mapping[int, ParsedSentence], japanese: Mapping[int, ParsedSentence], anchors: Sequence[bool]
) -> Iterator[tuple[int, int, ParsedSentence]]:
    """The indexes of two statements worth comparing, and the Japanese one in the words of the English one."""
    glosses = {index: list(find_glosses(statement.terms)) for index, statement in japanese.items()}
    sayable = {index: frozenset().union(*(gloss.keys for gloss in found)) for index, found in glosses.items()}
    counts = Counter(chain.from_iterable(sayable.values()))
    needed = {index: statement.core - unspoken() for index, statement in english.items()}
    postings: defaultdict[str, list[int]] = defaultdict(list)
    for index, keys in needed.items():
        # At most one word goes unmatched, so one of any two finds the pair.
        if sum(key not in counts for key in keys) <= 1:
            for _, key in sorted((counts[key], key) for key in keys)[:2]:
                postings[key].append(index)
    budget = max(_POSTINGS_IN_ALL // len(japanese), 50)
    for index, keys in sayable.items():
        rarest_first = sorted((len(postings[key]), key) for key in keys if key in postings)
        hits = set(islice(chain.from_iterable(postings[key] for _, key in rarest_first), budget))
        close = [
            (missing, -len(needed[other]), other)
            for other in hits
            if (anchors[index] or anchors[other]) and (missing := len(needed[other] - keys)) <= 1
        ]
        for *_, other in sorted(close)[:_PAIRS_EACH]:
            yield other, index, _in_english(japanese[index], glosses[index], english[other])


def _in_english(japanese: ParsedSentence, glosses: list[Gloss], model: ParsedSentence) -> ParsedSentence:
    """Each word takes those of its senses that the model has, and stays Japanese if there is none."""
    words = {term.word.key: term.word for term in model.terms}
    fitting = [gloss for gloss in glosses if gloss.keys <= model.keys]
    terms: list[Term] = []
    for index, term in enumerate(japanese.terms):
        covering = [gloss for gloss in fitting if gloss.start <= index < gloss.end]
        # A phrase takes the particle of its last word.
        keys = sorted({key for gloss in covering if gloss.end == index + 1 for key in gloss.keys})
        terms += [replace(term, word=words[key]) for key in keys] if covering else [term]
    return japanese.with_terms(terms)


def compare_translation(english: ParsedSentence, japanese: ParsedSentence) -> Relation | None:
    """Stricter than within a language, because a word that is left over may mean anything."""
    shared = english.keys & japanese.keys
    relation = compare(english, japanese) if len(shared) >= 2 else None
    if not relation or not _run_the_same_way(english, japanese, shared):
        return None
    ours, theirs = _left_over(english, shared | unspoken()), _left_over(japanese, shared)
    extra = [word for word in ours + theirs if not word.weak]
    if relation.kind == "conflict":
        # In real translations, a negation on one side only is more often misread than meant.
        return relation if relation.first_value and all(map(_is_plain_value, extra)) else None
    if ours and theirs:
        return None
    if len(shared) == 2:
        # Two words leave the verb to be guessed ("has a cat", "likes cats"), unless they are forbidden.
        return relation if english.negated and not (ours or theirs) else None
    is_aside = len(extra) == 1 and not (extra[0].family or extra[0].scope or extra[0].reverses)
    return relation if not extra or (is_aside and len(shared & english.core) >= _ENOUGH_TO_ADD_ONE) else None


def _left_over(statement: ParsedSentence, matched: frozenset[str]) -> list[Word]:
    return [term.word for term in statement.terms if term.word.key not in matched and not term.word.light]


def _is_plain_value(word: Word) -> bool:
    """A quantity or a listed value that would have been matched, had the other side said the same."""
    return word.family not in ("", NAME, NUMBER + "count") and is_translatable(word)


def _run_the_same_way(english: ParsedSentence, japanese: ParsedSentence, shared: frozenset[str]) -> bool:
    """Whether both sides agree on what comes first, where it goes and who does it."""
    ours, theirs = _parts(english, shared), _parts(japanese, shared)
    for part in ours.keys() & theirs.keys() - {"means", "condition"}:
        # A topic may be anything, and に also marks a time.
        if ours[part].isdisjoint(theirs[part] | theirs.get("topic", set()) if part == "to" else theirs[part]):
            return False
    for one, other in ((ours, theirs), (theirs, ours)):
        if "after" in one and other.keys().isdisjoint(["before", "after", "condition"]):
            return False
        if "before" in one and other.keys().isdisjoint(["before", "after"]):
            return False
    # English marks doer and object by their order alone.
    order = [term.word.key for term in english.terms if not (term.role or term.conditional)]
    doers, objects = (
        [at for at, key in enumerate(order) if key in theirs.get(role, ())] for role in ("subject", "object")
    )
    return not (doers and objects and min(doers) > max(objects))


def _parts(statement: ParsedSentence, shared: frozenset[str]) -> dict[str, set[str]]:
    parts: dict[str, set[str]] = {}
    for term in statement.terms:
        if term.word.key in shared:
            if term.conditional:
                parts.setdefault("condition", set()).add(term.word.key)
            if term.role:
                parts.setdefault(term.role, set()).add(term.word.key)
    return parts
