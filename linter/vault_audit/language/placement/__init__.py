"""What kind of content a text holds, where that puts it in another tier."""

from vault_audit.language.placement.kinds import Misplaced, misplaced_kind, personal_kind

__all__ = ["Misplaced", "misplaced_kind", "personal_kind"]
