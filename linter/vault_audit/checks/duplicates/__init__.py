"""Text that is in two places, or in the wrong one.

A finding of `duplicate-rule` or `similar-rule` is made in these steps, one module each:

1. `corpus`: the sentences that each agent reads, from the reading map.
2. `pairs`: which of them match, by `language.compare.matching`.
3. `blocks`: matches that stand together are a copied block. Any other must pass `strength` alone.
4. `keeper`: the copies to keep, so that no agent loses the text.
5. `problems`: the message and severity, with the edits of `fixes`.

`conflicting-rule` starts from the same pairs. `diverged-copy` and `duplicate-skill` compare whole files, by `lines`.
"""
