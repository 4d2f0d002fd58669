"""markdown-it's block parser, set up to try on each line only the rules that can apply to it."""

from collections.abc import Callable, Sequence

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from vault_audit import limits

_BlockRule = Callable[[StateBlock, int, int, bool], bool]

# In markdown-it's order, with the characters that can start each.
_OPENED_BY: dict[_BlockRule, str] = {
    rules_block.fence: "`~",
    rules_block.blockquote: ">",
    rules_block.hr: "*-_",
    rules_block.list_block: "*-+0123456789",
    rules_block.heading: "#",
}
_ENDS_LIST = [rules_block.fence, rules_block.blockquote, rules_block.hr]


class _BoundedTokens(list[Token]):
    """A list of the parser's tokens that refuses to outgrow the limit."""

    def append(self, token: Token) -> None:
        if len(self) == limits.PARSED_TOKENS:
            raise OverflowError
        list.append(self, token)


def _first_of(marked: Sequence[_BlockRule], unmarked: Sequence[_BlockRule] = (), *, tables: bool = False) -> _BlockRule:
    """One rule in place of several. `unmarked` ones can start with any character."""
    by_mark = {
        mark: [*(rule for rule in marked if mark in _OPENED_BY[rule]), *unmarked]
        for mark in "".join(_OPENED_BY.values())
    }

    def run(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        start = state.bMarks[line] + state.tShift[line]
        has_pipe = tables and state.src.find("|", start, state.eMarks[line]) >= 0
        if has_pipe and rules_block.table(state, line, end, silent):
            return True
        if unmarked and state.is_code_block(line):
            return rules_block.code(state, line, end, silent)
        for rule in by_mark.get(state.src[start : start + 1], unmarked):  # noqa: SIM110
            if rule(state, line, end, silent):
                return True
        return False

    return run


def _make_parser() -> MarkdownIt:
    # Inline syntax is found by search. Without the HTML and reference rules, text inside them stays visible.
    parser = MarkdownIt("commonmark")
    ruler, marked = parser.block.ruler, list(_OPENED_BY)
    ruler.enableOnly(["code"])
    ruler.before("code", "any", _first_of(marked, [rules_block.lheading, rules_block.paragraph], tables=True))
    ruler.push("ends_paragraph", _first_of(marked, tables=True), {"alt": ["paragraph"]})
    ruler.push("ends_quote", _first_of(marked), {"alt": ["blockquote"]})
    ruler.push("ends_list", _first_of(_ENDS_LIST), {"alt": ["list"]})
    return parser


_PARSER = _make_parser()


def parse_blocks(source: str) -> list[Token]:
    """Raises OverflowError past the limit on tokens."""
    tokens = _BoundedTokens()
    _PARSER.block.parse(source, _PARSER, {}, tokens)
    return tokens
