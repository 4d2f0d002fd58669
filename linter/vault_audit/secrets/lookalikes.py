"""Surroundings that speak against a value: it stays masked, but is less of a finding or none."""

import re

from vault_audit.resources import load_data
from vault_audit.secrets.model import Confidence, Secret
from vault_audit.secrets.spelling import is_several_words
from vault_audit.secrets.vocabulary import phrase

_LONGEST_URL = 4000
_NEARBY = 200
_SAME_TOPIC = 4000
_SAME_CLAUSE = 40
_DIGEST_LENGTHS = (32, 40, 64)
_LOOKALIKES = str.maketrans("@4301$5", "aaeoiss")


def with_lookalikes_lowered(secret: Secret, text: str) -> Secret:
    """The secret, with no more confidence than its value and its surroundings bear out."""
    value = text[secret.start : min(secret.end, secret.start + _NEARBY)]
    before = text[max(secret.start - _NEARBY, 0) : secret.start]
    after = text[secret.end : secret.end + _NEARBY]
    if secret.confidence == Confidence.CERTAIN:
        is_lookalike = _is_public_format(value, before)
    else:
        is_no_key = (secret.kind == "token" and _is_public_setting(before)) or _is_id(value, before, after)
        is_no_key = is_no_key or _is_coin_address(secret, text, before)
        is_no_key = is_no_key or (secret.kind == "token" and after.startswith(("...", "…")))
        is_lookalike = is_no_key or _signs_link(secret, text) or _is_listed_checksum(secret, text, before)
        secret = secret._replace(confidence=min(secret.confidence, _most_for_value(value, before, after)))
    is_illustration = secret.confidence < Confidence.HIGH and secret.kind == "password" and _is_illustration(before)
    return secret._replace(confidence=Confidence.NONE) if is_lookalike or is_illustration else secret


def _most_for_value(value: str, before: str, after: str) -> Confidence:
    if value.startswith(("-", "?")) and phrase("in-expansion").search(before):
        # `${NAME:-default}` gives a value, and `${NAME:?words}` an error message.
        default = value[1:].partition("}")[0]
        return Confidence.NONE if value[0] == "?" else _most_for_default(default)
    is_quoted = before.endswith(("'", '"'))
    if phrase("throwaway").fullmatch(value) or (not is_quoted and phrase("expression").search(value)):
        return Confidence.NONE
    if after.startswith("@") and _is_development_login(value, before, after):
        return Confidence.NONE
    if _is_beside_by_chance(value, before, after) or phrase("file-name").fullmatch(value):
        return Confidence.NONE
    if _ends_emphasis(value, before) or _is_code_of_test_card(value, before, after):
        return Confidence.NONE
    if is_easy(value):
        # People do choose these, but in code they are samples.
        is_code = is_quoted or before.endswith("=") or after.startswith("@")
        return Confidence.NONE if is_code else Confidence.LOW
    return Confidence.MEDIUM if has_sample_word(value) else Confidence.HIGH


def _most_for_default(default: str) -> Confidence:
    """The most confidence for a shell default. Plain words are there so that a developer's copy starts."""
    return Confidence.NONE if _is_plain_words(default) else _most_for_value(default, "=", "")


def _is_plain_words(value: str) -> bool:
    return value.replace("_", "").replace("-", "").isalpha() and value.islower()


def is_easy(value: str) -> bool:
    """Whether it is a default or a first guess, such as `admin123`."""
    return phrase("easy").fullmatch(_in_plain_letters(value)) is not None


def has_sample_word(value: str) -> bool:
    return phrase("sample-word").search(_in_plain_letters(value)) is not None


def _in_plain_letters(value: str) -> str:
    stem = value.rstrip("0123456789!")
    return stem.translate(_LOOKALIKES) + value[len(stem) :]


def _is_beside_by_chance(value: str, before: str, after: str) -> bool:
    """Whether it is a call's next argument, or a remark or the first word of one about the password."""
    if is_several_words(value) and phrase("after-dash").search(before):
        return True
    # The bracket may have been read as part of the value.
    word = value.removeprefix("(")
    is_in_remark = (
        after.startswith(" ") and phrase("opens-remark").search(before + value.removesuffix(word)) is not None
    )
    is_plain = phrase("technical-word").fullmatch(word) is not None
    return is_plain and (is_in_remark or phrase("next-argument").search(before) is not None)


def _ends_emphasis(value: str, before: str) -> bool:
    """Whether it is a plain word, and its star closes italics that began earlier in the sentence."""
    return value.endswith("*") and value[:-1].isalpha() and phrase("open-emphasis").search(before) is not None


def _is_code_of_test_card(value: str, before: str, after: str) -> bool:
    is_card_code = value.isdigit() and phrase("card-code").search(before) is not None
    return is_card_code and phrase("test-card").search(f"{before} {after}") is not None


def _is_development_login(password: str, before: str, after: str) -> bool:
    """Whether a URL's password repeats its user's name, or is plain words that open a service on this machine."""
    is_local = phrase("local-host").match(after) is not None
    return before.endswith(f"//{password}:") or (is_local and _is_plain_words(password))


def _signs_link(secret: Secret, text: str) -> bool:
    """Whether the value is a parameter that opens one picture or page, and no account."""
    if not text.endswith("=", 0, secret.start):
        return False
    scheme_end = text.rfind("://", max(secret.start - _LONGEST_URL, 0), secret.start)
    url = phrase("url").match(text, scheme_end, secret.end + _LONGEST_URL) if scheme_end >= 0 else None
    if not url or url.end() < secret.end:
        return False
    address, _, query = text[scheme_end : secret.start].partition("?")
    parameter = re.split("[&;?]|u0026", query)[-1].removesuffix("=")
    if not query or phrase("account-parameter").fullmatch(parameter):
        return False
    is_for_one_thing = phrase("media-address").search(address) or phrase("one-off-link").search(url[0])
    return bool(is_for_one_thing) or not phrase("plain-parameter").fullmatch(parameter)


def _is_listed_checksum(secret: Secret, text: str, before: str) -> bool:
    """Whether the line is one of a manifest's `name:digest` rows, whose name merely looks like a label."""
    length = secret.end - secret.start
    if length not in _DIGEST_LENGTHS or not before.endswith(":"):
        return False
    lines = (before + text[secret.start : secret.end + _NEARBY]).split("\n")
    own = before.count("\n")
    rows = [phrase("checksum-row").fullmatch(line.strip()) for line in lines[max(own - 1, 0) : own + 2]]
    return sum(row is not None and len(row["digest"]) == length for row in rows) > 1


def _is_public_format(value: str, before: str) -> bool:
    names_signer = before.endswith("=") and phrase("signer-id").search(before) is not None
    return names_signer or value.startswith(tuple(load_data("secret-shapes")["public_starts"]))


def _is_public_setting(before: str) -> bool:
    return "PUBLIC_" in before and phrase("public-setting").search(before.rpartition("\n")[2]) is not None


def _is_id(value: str, before: str, after: str) -> bool:
    if phrase("store-entry").search(before) or (":" in value and phrase("session-key").search(before)):
        return True
    if before.lower().endswith("appid=") and phrase("uuid").fullmatch(value):
        return True  # Microsoft's name for an application; the keys that go by this name have no hyphens
    if phrase("document-id").fullmatch(value) and phrase("document-token").search(before):
        return True
    if "1password" in before.rpartition("\n")[2].lower() and phrase("vault-item").fullmatch(value):
        return True
    is_shaped = phrase("coin-address").fullmatch(value) or phrase("document-id").fullmatch(value)
    is_called_token = is_shaped and phrase("bare-token").search(before.rpartition("\n")[2])
    return bool(is_called_token and phrase("id-subject").search(before + after))


def _is_coin_address(secret: Secret, text: str, before: str) -> bool:
    """A public key in base58, in a text about coins. A wallet's private key is twice as long."""
    if not phrase("public-base58").fullmatch(text, secret.start, secret.end) or phrase("secret-label").search(before):
        return False
    return phrase("coins").search(text, max(secret.start - _SAME_TOPIC, 0), secret.end + _SAME_TOPIC) is not None


def _is_illustration(before: str) -> bool:
    return phrase("illustration").search(before.rpartition("\n")[2][-_SAME_CLAUSE:]) is not None
