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
