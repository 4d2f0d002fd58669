"""Findings as diagnostics, and a rule's explanation as a hover."""

from lsprotocol import types

from vault_audit.config.catalog import Rule
from vault_audit.engine.findings import make_finding
from vault_audit.lsp.documents import Documents
from vault_audit.lsp.vault import Marker
from vault_audit.messages.message import Language
from vault_audit.messages.renderer import MessageRenderer
from vault_audit.reports.rule_pages import explanation
from vault_audit.reports.terminal import one_line

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "info": types.DiagnosticSeverity.Information,
}


def make_diagnostic(marker: Marker, renderer: MessageRenderer, documents: Documents) -> types.Diagnostic:
    violation = marker.violation
    finding, places = make_finding(violation, renderer), violation.problem.places
    messages = dict(zip(places, (place.message for place in (finding, *finding.related)), strict=True))
    related = [
        types.DiagnosticRelatedInformation(types.Location(documents.uri(at.path), documents.range(at)), one_line(text))
        for at, text in messages.items()
        # A URI cannot be masked, so a file with a secret in its name is left out.
        if at != marker.at and renderer.mask.path(at.path) == at.path
    ]
    headline = finding.message
    if marker.at != places[0]:
        headline = f"{messages[marker.at]} ({finding.path}:{finding.line}: {finding.message})"
    return types.Diagnostic(
        range=documents.range(marker.at),
        message=f"{one_line(headline)}\n{one_line(finding.help)}",
        severity=_SEVERITIES[finding.severity],
        code=finding.rule,
        source="vault-audit",
        related_information=related or None,
    )


def hover_text(rule: Rule, language: Language) -> str:
    """The rule's page as Markdown, without its examples."""
    heading = f"**{rule.name}**"
    if rule.family == "custom":
        return heading  # its words are the vault's, and the diagnostic shows them as text
    return f"{heading}: {rule.page.summary[language]}\n\n{explanation(rule, language)}"
