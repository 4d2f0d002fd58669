"""A small vault in the recommended layout, and what `budget` says is read at start-up."""

LAYOUT = {
    "10_System/user-rules.md": "Short words.\n",
    "20_Projects/通販/current-state.md": "Drafting the price table.\n",
    "20_Projects/通販/work-log.md": "Long log.\n",
    "20_Projects/refit/rules.md": "Keep the door clear.\n",
    "90_Archive/old.md": "Outdated advice.\n",
}


def sets(vault):
    return {
        found["project"]: {file["path"]: file["reason"] for file in found["files"]}
        for found in vault.report(command="budget")["reading_sets"]
    }
