"""A Hermes home's `config.yaml`."""

from vault_audit.hosts.model import Agent, OmittedText
from vault_audit.hosts.settings import Settings
from vault_audit.messages.message import Message
from vault_audit.notes import yaml_text
from vault_audit.notes.note import Note

# What 0.19.0 writes as `_config_version`.
_MEASURED_CONFIG_VERSION = 33


def read_config(agent: Agent, note: Note | None) -> Settings:
    if note is None:
        return Settings()
    try:
        values = yaml_text.load(note.text)
    except yaml_text.YamlError as error:
        agent.drops.append(OmittedText(note.line(error.line + 1).point, Message("broken-config", cause=error.cause)))
        return Settings()
    if not note.is_utf8 or not isinstance(values, dict | None):
        agent.drops.append(OmittedText(note.top(), Message("broken-config", cause=Message("not-settings"))))
        return Settings()
    return Settings((note, values))


def is_later_release(settings: Settings) -> bool:
    """Whether a Hermes after 0.19.0 has written the settings. Those forgive more."""
    return (settings.positive("_config_version") or 0) > _MEASURED_CONFIG_VERSION


def may_be_later_release(settings: Settings) -> bool:
    """Whether the settings leave that open, as those written by hand do."""
    return is_later_release(settings) or not settings.positive("_config_version")
