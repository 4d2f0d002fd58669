"""The owner's choice of a side, for copies and for conflicts. No agent is left without the text that is kept."""

from collections.abc import Iterator, Sequence

from vault_audit.checks.duplicates.keeper import Choice, is_covered
from vault_audit.checks.model import Edit, Fix, KeepOption
from vault_audit.checks.shared.removal import merged_removals, remove_text
from vault_audit.grouping import group_by
from vault_audit.notes.note import Span
from vault_audit.workspace.workspace import Workspace


def keep_options(workspace: Workspace, sides: Sequence[Sequence[Span]]) -> list[KeepOption]:
    """An option for each side whose choice changes something. A side is one place, or the places of one block."""
    options = []
    for side in sides:
        others = [place for other in sides if other is not side for place in other]
        if edits := _joined([edit for place in others for edit in _giving_way(workspace, side, place)]):
            fix = Fix(edits, safe=False, relies_on=[side[0].path], keeps=side)
            options.append(KeepOption(side[0], fix))
    return options


def spare_options(choice: Choice) -> list[KeepOption]:
    """The option that removes each spare copy, if any can be removed."""
    edits = _joined([edit for copy in choice.spare if (edit := remove_text(copy.at))])
    kept = [copy.at for copy in choice.kept]
    fix = Fix(edits, safe=False, relies_on=list(dict.fromkeys(at.path for at in kept)), keeps=kept)
    return [KeepOption(choice.keeper.at, fix)] if edits else []


def value_options(sides: Sequence[Span], values: Sequence[Span]) -> list[KeepOption]:
    """For statements that differ in one value: an option for each, which writes its value in the others."""
    return [
        KeepOption(side, Fix([Edit(other, value.text) for other in values if other != value], False, keeps=[side]))
        for side, value in zip(sides, values, strict=True)
    ]


def _giving_way(workspace: Workspace, kept: Sequence[Span], place: Span) -> Iterator[Edit]:
    """Its removal, if all its readers get the kept text too. Otherwise a lone sentence takes the kept wording."""
    if is_covered(workspace, list(kept), place):
        yield from filter(None, [remove_text(place)])
    elif len(kept) == 1 and "\n" not in kept[0].text + place.text and kept[0].text != place.text:
        yield Edit(place, kept[0].text)


def _joined(edits: list[Edit]) -> list[Edit]:
    removals = group_by((edit for edit in edits if not edit.replacement), lambda edit: edit.span.path)
    return [*(edit for own in removals.values() for edit in merged_removals(own)), *(one for one in edits if one[1])]
