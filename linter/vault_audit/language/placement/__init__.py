"""What kind of content a text holds, where that puts it in another tier."""

from vault_audit.language.placement.kinds import (
    Misplaced,
    may_be_personal,
    may_hold_personal,
    misplaced_kind,
    personal_kind,
)

__all__ = ["Misplaced", "may_be_personal", "may_hold_personal", "misplaced_kind", "personal_kind"]
