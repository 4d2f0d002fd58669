"""Find secrets in text. Text goes in and spans come out; nothing here touches a file or prints a value."""

from vault_audit.secrets.model import Confidence, Secret
from vault_audit.secrets.scan import find_secrets

__all__ = ["Confidence", "Secret", "find_secrets"]
