"""What stands around an assertion: breadcrumbs and labels before it, asides and reasons beside it."""

import re
from typing import NamedTuple

# A colon ends a label unless it is part of a time, a URL, a drive or code.
_LABEL = r"([^:：`。.!?]{1,%d})(?::(?:\s+|$|(?=[^\x00-\x7f])|(?<=[^\x00-\x7f]:)(?!//))|：\s*)"
_LONGEST_LABEL = 40
_LONGEST_TRAIL = 160
_TRAIL_STEP = r"[^\W\d]\)? [>›»] [^\W\d]"
_REASON = (
    r"(?i),? (?:because|so that|in order to|so as to|to (?:make|keep|help|avoid|prevent|save|ensure|reduce))\b.*"
    r"|^[^、]{2,40}(?:ので|ため|ないよう)に?、"
    r"|(?:(?<=使っ)|(?<=[しけれ]))て、?(?!から|[はもいおくほ])[^、をはが]{1,10}くする\W*$"
)


class LabelledText(NamedTuple):
    """A sentence in three parts, as in "Profile > Work: Occupation: baker". Trail and label may be empty."""

    trail: str
    label: str
    body: str

    @property
    def content(self) -> str:
        """The trail says where the text was filed. The label may be its subject, so it stays."""
        return f"{self.label}: {self.body}" if self.label else self.body


def split_labels(text: str) -> LabelledText:
    """`text` is plain: without bullet or emphasis."""
    if ":" not in text and "：" not in text:
        return LabelledText("", "", text)
    trail = ""
    if (found := re.match(_LABEL % _LONGEST_TRAIL, text)) and re.search(_TRAIL_STEP, found[1]):
        trail, text = found[1], text[found.end() :]
    label = re.match(_LABEL % _LONGEST_LABEL, text)
    return LabelledText(trail, label[1], text[label.end() :]) if label else LabelledText(trail, "", text)


def without_reason(text: str) -> str:
    """The rule without what it is for: "Use emoji to make it friendly" is about emoji."""
    return re.sub(_REASON, "", text)
