# The headings of a translated rule page's examples.
examples: {en: "Examples", ja: "例"}
reported: {en: "Reported at {places}", ja: "{places} で検出されます"}
not-reported: {en: "Not reported", ja: "検出されません"}
committed: {en: " as last committed", ja: "（直前のコミット時点）"}
