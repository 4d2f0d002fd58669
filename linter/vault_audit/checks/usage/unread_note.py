from collections.abc import Iterator

from vault_audit.checks.model import Context, Problem, Related
from vault_audit.checks.shared.next_steps import command_in, tidy_command
from vault_audit.messages.message import FilePath, Message
from vault_audit.workspace.map.model import Reader, Reading
from vault_audit.workspace.usage import FEWEST_CONVERSATIONS, HomeUsage, Usage


def check_usage(usage: Usage, context: Context) -> Iterator[Problem]:
    for home in usage.homes:
        for reader in home.readers:
            asked = (one for one in reader.at_startup if not (one.is_assumed or one.turnover or one.project))
            for reading in {one.path: one for one in asked}.values():
                if message := _in_part(context, home, reading) or _skipped(context, home, reader, reading):
                    related = [Related(reading.because, Message("asked"))] if reading.because else []
                    yield Problem(
                        reading.note.top(), message, related=related, identity=home.host, cost=reading.span.size
                    )


def _in_part(context: Context, home: HomeUsage, reading: Reading) -> Message | None:
    """The message for a note that is asked for whole, if most conversations that opened it stopped early."""
    reads = home.notes.get(reading.path, {}).values()
    partial = sum(not read.is_whole for read in reads)
    if reading.span.text.strip() != reading.note.text.strip() or 2 * partial <= len(reads):
        return None
    return Message("part", host=home.title, part=partial, count=len(reads), command=tidy_command(context.workspace))


def _skipped(context: Context, home: HomeUsage, reader: Reader, reading: Reading) -> Message | None:
    """The message for a note that most conversations did not open, counted from when it was asked for."""
    if not home.shows_absence(reader, context.today):
        return None
    reads, asker = home.notes.get(reading.path, {}), reading.because.path if reading.because else reading.path
    changed = context.workspace.versions.last_changed([asker]).get(asker, context.today)
    since = min([changed, *(day for read in reads.values() for day in read.days)])
    conversations = [name for name, day in home.conversations[reader].items() if day >= since]
    opened = sum(name in reads for name in conversations)
    if len(conversations) < FEWEST_CONVERSATIONS or 2 * opened >= len(conversations):
        return None
    command = command_in(context.workspace, "archive", FilePath(reading.path))
    return Message("skipped", host=home.title, opened=opened, count=len(conversations), command=command)
