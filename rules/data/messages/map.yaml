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

# explain PATH
file: {en: "{path} (tier: {tier})", ja: "{path}（階層: {tier}）"}
any-agent: {en: "Any agent", ja: "任意のエージェント"}
when-every-prompt: {en: "in every prompt", ja: "毎回のプロンプトに入ります"}
when-start-up: {en: "read at start-up", ja: "起動時に読みます"}
when-in-folder: {en: "loaded for certain files only", ja: "特定のファイルを扱うときだけ読み込まれます"}
when-on-demand: {en: "read only if the agent opens it", ja: "エージェントが開いたときだけ読みます"}
when-never: {en: "never read", ja: "読まれません"}
in-project: {en: "{when}, in {project}", ja: "{when}（{project} のみ）"}
part: {en: "lines {first} to {last}: {when}", ja: "{first}〜{last} 行目: {when}"}
with-cost:
  en: "{when} ({chars:character|characters}, about {tokens:token|tokens})"
  ja: "{when}（{chars} 文字、約 {tokens} トークン）"
manual:
  en: "{host} makes this file, but does not put it in every prompt"
  ja: "{host} が作るファイルですが、毎回のプロンプトには入りません"
topic:
  en: "a topic file of {host}'s memory: only the index is loaded, and the agent opens this from there"
  ja: "{host} のメモリのトピックファイルです。読み込まれるのは索引だけで、エージェントはそこから開きます"
why-layout: {en: "the recommended layout makes it always-read", ja: "推奨レイアウトで常時読み込みとされる場所にあります"}
why-assumed:
  en: "the recommended layout makes it always-read, but nothing that this agent loads points to it"
  ja: "推奨レイアウトでは常時読み込みですが、このエージェントが読み込む文章のどこにも案内がありません"
why-configuration: {en: "the configuration makes it always-read", ja: "設定で常時読み込みに指定されています"}
why-start-up-list: {en: "text that the agent reads tells it to", ja: "エージェントが読む文章に、読むよう書かれています"}
why-today: {en: "the agent is told to read today's note", ja: "今日のノートを読むよう書かれています"}
why-yesterday: {en: "the agent is told to read yesterday's note", ja: "昨日のノートを読むよう書かれています"}
why-latest: {en: "the agent is told to read the latest such note", ja: "最新のノートを読むよう書かれています"}
why-embed: {en: "a start-up note embeds it", ja: "起動時に読むノートに埋め込まれています"}
why-conflict-copy: {en: "it is a sync conflict copy, and counts in no agent's reading", ja: "同期の競合コピーなので、どのエージェントの読む対象にも数えません"}
why-not-audited:
  en: "it is excluded, ignored or private, so the audit does not look at it"
  ja: "除外、無視、または非公開のファイルなので、監査の対象外です"
why-not-configured: {en: "it is named, but `always_read` does not list it", ja: "名前は出てきますが、`always_read` に含まれていません"}
why-unsure:
  en: "it is named, but the words leave open whether it is for every session"
  ja: "名前は出てきますが、毎回読むものかどうかが文面から判断できません"
why-mentioned: {en: "it is named, but not as start-up reading", ja: "名前は出てきますが、起動時に読むようには書かれていません"}
why-unnamed:
  en: "the host does not load it, and nothing that the agent always reads names it"
  ja: "ホストは読み込まず、エージェントが毎回読む文章にも名前が出てきません"
why-no-agent: {en: "no agent was found, and it is no always-read note", ja: "エージェントが見つからず、常時読み込みノートでもありません"}
help-import:
  en: "To have it read only when needed, replace the import with a plain path, and say when to open it."
  ja: "必要なときだけ読ませるには、インポートを通常のパスに置き換え、いつ開くかを書き添えます。"
help-start-up-list:
  en: "To have it read only when needed, say so on that line."
  ja: "必要なときだけ読ませるには、その行に「必要なときだけ」と書きます。"
help-embed: {en: "To have it read only when needed, replace the embed with a link.", ja: "必要なときだけ読ませるには、埋め込みをリンクに置き換えます。"}
help-connect:
  en: "No host reads a vault by itself. Put the output of `vault-audit context` in the agent's instructions."
  ja: "ホストが自分から保管庫を読むことはありません。`vault-audit context` の出力をエージェントの指示に入れてください。"
help-conflict-copy: {en: "Merge it into the original, and delete it.", ja: "元のノートに統合してから削除してください。"}
help-not-audited: {en: "See `exclude` in the configuration, and --no-gitignore.", ja: "設定の `exclude` と --no-gitignore を確認してください。"}
help-not-configured:
  en: "If it is read at every start, add it to `always_read:` in .vault-audit.yaml."
  ja: "起動時に毎回読むノートなら、.vault-audit.yaml の `always_read:` に加えてください。"
help-unsure:
  en: "Write “at the start of every session” on that line, or list the start-up notes under `always_read:`."
  ja: "その行に「セッション開始時に読む」と書くか、起動時のノートを `always_read:` に列挙してください。"
help-mentioned:
  en: "To have it read every time, write there: At the start of every session, read `{path}`."
  ja: "毎回読ませるには、そこに「セッション開始時に `{path}` を読む」と書きます。"
help-unnamed:
  en: "Name it in the agent's instructions, with when to read it: At the start of every session, read `{path}`."
  ja: "いつ読むかを添えて、エージェントの指示に書きます。例:「セッション開始時に `{path}` を読む」"
help-no-agent: {en: "Name your agent's home with --home.", ja: "--home でエージェントのホームを指定してください。"}
