"""The answer to a security question, which resets a password and is usually a plain name."""

from vault_audit.secrets.candidates import REACH, line_end, read_candidate
from vault_audit.secrets.labels import SecretLabel
from vault_audit.secrets.model import TextRange
from vault_audit.secrets.spelling import is_ordinary, is_placeholder
from vault_audit.secrets.vocabulary import phrase


def security_answer(label: SecretLabel) -> list[TextRange]:
    """The range of the answer that follows a label such as "security question", if one does."""
    text = label.text
    if phrase("answer-word").search(label.before + label.word):
        link = phrase("assigned").match(text, label.end) or phrase("stated").match(text, label.end)
    else:
        link = phrase("question-then-answer").match(text, label.end, label.end + REACH)
    if not link:
        return []
    value = read_candidate(text, link.end())
    start, end = value.span if value.quoted else (link.end(), line_end(text, link.end()))
    answer = phrase("short-answer").match(text, start, end)
    if not answer or is_placeholder(answer[0]) or phrase("not-answer").search(answer[0]):
        return []
    return [] if any(map(is_ordinary, answer[0].split())) else [answer.span()]
