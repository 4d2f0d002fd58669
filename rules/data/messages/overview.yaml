# The reports that help an owner decide: the health note, the HTML page, and the end of a long run.
first: {en: "Do first", ja: "まずやること"}
budgets: {en: "Budgets", ja: "サイズと上限"}
by-note: {en: "Findings by note", ja: "ノート別の検出結果"}
over: {en: "{count} over", ja: "{count} 超過"}
quote: {en: "“{text}”", ja: "「{text}」"}
files-left-out:
  en: "{count:more finding|more findings} in {files:file|files} did not fit; `vault-audit check` lists them."
  ja: "ほかに {files} ファイルの {count} 件があります。`vault-audit check` ですべて表示できます。"
health-footer:
  en: "vault-audit rewrites this note when its findings change, so edits here are lost."
  ja: "このノートは検出結果が変わると vault-audit が書き直します。ここへの編集は残りません。"
audited-on: {en: "Audited on {day}.", ja: "監査日: {day}"}
group-by: {en: "Group by", ja: "まとめ方"}
note: {en: "Note", ja: "ノート"}
show-all: {en: "See {count:finding|findings}", ja: "{count} 件を見る"}
tidy: {en: "What tidying would free", ja: "整理で空く量"}
tidy-frees:
  en: "`vault-audit tidy` would free {size:character|characters} of always-read text in {count:step|steps}, and delete nothing."
  ja: "`vault-audit tidy` は {count} 件の移動で、毎回読まれる文章を {size} 文字減らせます。何も削除しません。"
watching:
  en: "{time} {verdict} Watching for changes; Ctrl-C stops."
  ja: "{time} {verdict} 変更を監視しています（Ctrl-C で終了）。"
next: {en: "Next: {step}", ja: "次にやること: {step}"}
next-secrets:
  en: "revoke the secrets, then `vault-audit fix --interactive` takes you through every problem."
  ja: "秘密情報を失効させてください。その後 `vault-audit fix --interactive` で、問題を 1 つずつ直せます。"
next-mend:
  en: "`vault-audit fix --interactive` takes you through them, worst first."
  ja: "`vault-audit fix --interactive` で、深刻な問題から順に直せます。"
next-rule:
  en: "`vault-audit check --select {rule}` shows one rule at a time; `vault-audit baseline` accepts what you keep."
  ja: "`vault-audit check --select {rule}` でルールごとに確認できます。残すものは `vault-audit baseline` でベースラインに登録します。"
copy:
  en: "Copy"
  ja: "コピー"
copied:
  en: "Copied"
  ja: "コピーしました"
search:
  en: "Search by file or word"
  ja: "ファイル名や語句で検索"
reset:
  en: "Show all"
  ja: "すべて表示"
has-fix:
  en: "This shows the fix, and makes it with --apply:"
  ja: "次のコマンドで修正内容を確認できます（--apply で適用）:"
all-at-once:
  en: "Or go through them all, one question each:"
  ja: "すべての問題を 1 つずつ確認しながら直すには:"
picture:
  en: "What each agent reads"
  ja: "各エージェントが読むもの"
every-prompt:
  en: "in every prompt"
  ja: "毎回のプロンプト"
start-up:
  en: "at start-up"
  ja: "起動時"
cut:
  en: "cut by the host"
  ja: "ホストが切り捨てる"
never:
  en: "never loaded"
  ja: "読み込まれない"
tokens:
  en: "about {count:token|tokens}"
  ja: "約 {count} トークン"
family-secrets:
  en: "secrets"
  ja: "秘密情報"
family-size:
  en: "size"
  ja: "サイズ"
family-duplicates:
  en: "duplicates"
  ja: "重複と矛盾"
family-lifecycle:
  en: "lifecycle"
  ja: "期限と鮮度"
family-archive:
  en: "archive"
  ja: "アーカイブ"
family-hygiene:
  en: "hygiene"
  ja: "整合性"
family-custom:
  en: "custom"
  ja: "独自ルール"
