"""markdown-it's block parser, with a limit on its output."""

from markdown_it import MarkdownIt
from markdown_it.token import Token

from vault_audit import limits

# Inline syntax is found by search. Without the HTML and reference rules, text inside them stays visible.
_PARSER = MarkdownIt("commonmark").enable("table").disable(["html_block", "reference"])


class _BoundedTokens(list[Token]):
    """A list of the parser's tokens that refuses to outgrow the limit."""

    def append(self, token: Token) -> None:
        if len(self) == limits.PARSED_TOKENS:
            raise OverflowError
        list.append(self, token)


def parse_blocks(source: str) -> list[Token]:
    """The block tokens of a text. Raises `OverflowError` past the limit on their number."""
    tokens = _BoundedTokens()
    _PARSER.block.parse(source, _PARSER, {}, tokens)
    return tokens
