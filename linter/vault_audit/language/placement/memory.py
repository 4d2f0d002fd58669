"""Recognise misplaced content by grammar alone, which is safe in a memory file only.

In a user file the past tense is a life story, and in a persona a run of commands is a manner. Memory holds how things
are, so an entry there that only tells what happened, or what to do in turn, belongs elsewhere.
"""

import re

from vault_audit.language.markup import URL
from vault_audit.language.placement.chains import is_chain_of_steps
from vault_audit.language.placement.jottings import jotting_kind
from vault_audit.language.placement.kinds import BULLET, Misplaced, plain_text
from vault_audit.language.placement.patterns import has_pattern

# A longer entry mixes tenses and moods, so that one of them shows little.
_LONGEST_ENTRY = 240


def misplaced_in_memory(entry: str, heading: str = "") -> Misplaced | None:
    """What a short entry of a memory file is, if its grammar shows that it is no standing fact or rule."""
    if len(entry) > _LONGEST_ENTRY or (heading and has_pattern("standing_title", heading)):
        return None
    text = re.sub(URL, "URL", plain_text(entry))
    if len(BULLET.findall(text)) > 1:
        # Bullets with no line of their own above them are separate points on their heading's subject.
        return "procedure" if not (heading and BULLET.match(text)) and is_chain_of_steps(text) else None
    text = BULLET.sub("", text)
    return "procedure" if is_chain_of_steps(text) else jotting_kind(text)
