# budget
unsure-reading:
  en: "not counted, though perhaps read at start-up: {places}. To settle it, list the start-up notes under `always_read:` in .vault-audit.yaml"
  ja: "起動時に読むかどうか判断できないため、数えていません: {places}。.vault-audit.yaml の `always_read:` に起動時のノートを列挙すると確定します"
named-at: {en: "{name} ({path}:{line})", ja: "{name}（{path}:{line}）"}
reason-named: {en: "{reason}; named at {via}", ja: "{reason}、{via} で指定"}
reason-assumed: {en: "{reason}; nothing loaded points to it", ja: "{reason}、ただし読み込まれる文章からの案内なし"}
reason-import: {en: "imported at {via}", ja: "{via} でインポート"}
reading-sets-of: {en: "{title}, for {agents}", ja: "{title}（{agents}）"}

# context
prompt-today: {en: "today", ja: "今日"}
prompt-yesterday: {en: "yesterday", ja: "昨日"}
prompt-last-lines: {en: "the last {count} lines", ja: "末尾 {count} 行"}
prompt-latest: {en: "the latest {count}", ja: "最新 {count} 件"}
