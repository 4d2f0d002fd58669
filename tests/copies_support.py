"""What the tests of the duplicates family write and ask."""

MEMORY, USER = "memories/MEMORY.md", "memories/USER.md"
LINES = [
    "Confirm the recipient before sending any invoice.",
    "Weigh the starter on the small scale every morning.",
    "Store the proofing baskets above the flour bins.",
    "Never promise a delivery before seven o'clock.",
]
OPENCLAW = {"SOUL.md": "Be kind.", "AGENTS.md": "Be brief.", "IDENTITY.md": "Crab."}


def bullets(lines):
    return "".join(f"- {line}\n" for line in lines)


def listed(*paths):
    return {"CLAUDE.md": "Read these first:\n\n" + bullets(f"`{path}`" for path in paths)}


def severities(vault, select="duplicate-rule,similar-rule"):
    return [finding["severity"] for finding in vault.findings(select)]
