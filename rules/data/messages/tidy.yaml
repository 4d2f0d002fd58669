reason-procedure: {en: "a procedure belongs in a skill", ja: "手順はスキルに置きます"}
reason-log: {en: "records of past work belong in a log", ja: "過去の作業記録はログに置きます"}
reason-temporary: {en: "passing state belongs in a current-state note", ja: "一時的な状況は current-state に置きます"}
reason-urls: {en: "a list of links can be read on demand", ja: "URL の一覧は必要なときに読めば足ります"}
reason-spec: {en: "a specification can be read on demand", ja: "仕様は必要なときに読めば足ります"}
reason-repository:
  en: "one repository's rules belong in that repository"
  ja: "特定のリポジトリのルールは、そのリポジトリに置きます"
reason-misplaced: {en: "a review found this in the wrong tier", ja: "レビューで置き場所が違うと指摘された内容です"}
reason-copy:
  en: "memory is full, and its agents read this in another file too"
  ja: "メモリに空きがなく、同じ内容をエージェントが別のファイルでも読んでいます"
reason-stale: {en: "memory is full, and this is out of date", ja: "メモリに空きがなく、この内容は古くなっています"}
reason-one-task:
  en: "memory is full, and only one kind of task needs this"
  ja: "メモリに空きがなく、この内容は特定の作業でしか使いません"
reason-history:
  en: "older dated entries belong in the work log"
  ja: "古い日付の記録は作業ログに置きます"
reason-reference:
  en: "over budget, and this reference text can be read on demand"
  ja: "上限を超えているため、参照用の内容を必要なときに読むノートへ移します"

stays: {en: "[stays]", ja: "[移動しません]"}
more-passages: {en: "and {count} more", ja: "ほか {count} 件"}
to-note: {en: "to {path}; frees {freed:character|characters}", ja: "移動先: {path}（{freed} 文字空きます）"}
to-new-note:
  en: "to a new note, {path}; frees {freed:character|characters}"
  ja: "移動先: 新しいノート {path}（{freed} 文字空きます）"
to-new-skill:
  en: "to a new skill, {path}; frees {freed:character|characters}"
  ja: "移動先: 新しいスキル {path}（{freed} 文字空きます）"
kept-in:
  en: "the copy in {path} stays; frees {freed:character|characters}"
  ja: "{path} にある同じ内容を残します（{freed} 文字空きます）"
leaves: {en: "leaves: {pointer}", ja: "残す案内: {pointer}"}
budgets: {en: "Budgets, before -> after / limit", ja: "サイズ（整理前 -> 整理後 / 上限）"}
project-set: {en: "always-read notes for {name}", ja: "{name} の常時読み込みノート"}
still-over: {en: "Still too large", ja: "まだ大きすぎるもの"}
total:
  en: "{count:step frees|steps free} {freed:character|characters}. Nothing is lost or reworded."
  ja: "{count} 件の移動で {freed} 文字空きます。内容は失われず、書き換えもしません。"
nothing: {en: "nothing to move", ja: "移動するものはありません"}

# Why a step is refused.
holds-a-rule:
  en: "it holds a rule, which must stay loaded; put the rule on a line of its own, or use `vault-audit move`"
  ja: "常に読み込むべきルールを含んでいます。ルールを別の行に分けるか、`vault-audit move` で移してください"
is-fact:
  en: "it reads as a lasting fact; if you disagree, use `vault-audit move`"
  ja: "今後も使う事実のようです。移してよければ `vault-audit move` を使ってください"
no-title:
  en: "it has no title to name a note or skill after; give it a heading, or use `vault-audit move`"
  ja: "ノートやスキルの名前にできる見出しがありません。見出しを付けるか、`vault-audit move` で移してください"
no-current-destination:
  en: "it may be old, or no current-state note is being kept up; update or delete it, or use `vault-audit move`"
  ja: "古い内容かもしれないか、更新され続けている current-state ノートがありません。書き直すか削除するか、`vault-audit move` で移してください"
is-stance:
  en: "its heading says that the agent must have it; if you disagree, use `vault-audit move`"
  ja: "見出しから、常に読み込むべき内容と判断しました。移してよければ `vault-audit move` を使ってください"
part-of-more:
  en: "it is tied to the text around it; choose its lines yourself, with `vault-audit move`"
  ja: "前後の内容とつながっています。`vault-audit move` で範囲を指定して移してください"
no-destination:
  en: "only you can tell where it belongs; use `vault-audit move`"
  ja: "移動先を自動では決められません。`vault-audit move` で指定してください"
private:
  en: "git ignores this file, and would commit the destination"
  ja: "このファイルは git の管理外ですが、移動先はコミットされてしまいます"
causes-error: {en: "moving it would cause a {rule} error", ja: "移動すると {rule} のエラーが発生します"}
frees-nothing: {en: "a pointer would be as long as the text", ja: "案内の 1 行のほうが本文より長くなります"}

# Why a budget is not reached.
remains-rules:
  en: "What is left is rules, instructions and short sections, which stay loaded."
  ja: "残りはルールや指示、短いセクションなので、読み込んだままにします。"
remains-facts:
  en: "What is left is facts and rules, which only you can merge or drop."
  ja: "残りは事実やルールです。まとめるか削るかは、ご自身で判断してください。"
remains-soul:
  en: "It is the agent's stance, which stays loaded."
  ja: "エージェントの人格や方針なので、読み込んだままにします。"
remains-user:
  en: "It describes the user, which only you can shorten."
  ja: "ユーザーについての記述です。短くするかは、ご自身で判断してください。"
remains-start-up:
  en: "What is left is rules, the newest state, or notes that you chose to have read at every start."
  ja: "残りはルールや最新の状況、または起動時に読むよう指定されたノートです。"
remains-not-owners:
  en: "The file was installed, copied or recorded, so it is left as it is."
  ja: "インストール・転載・自動記録されたファイルなので、そのままにします。"
remains-generated:
  en: "A program writes this file, so shorten what it is made from."
  ja: "プログラムが生成するファイルです。生成元を短くしてください。"
remains-skills:
  en: "Moving text does not shorten the list of skills: disable or merge those that you do not use."
  ja: "スキルの一覧は移動では短くなりません。使わないスキルを無効にするか、まとめてください。"
remains-skipped: {en: "Some of its steps were not chosen.", ja: "選ばれなかった移動があります。"}
remains-refused:
  en: "Some of it stays for the reasons given, and the rest is rules and facts."
  ja: "一部は記載の理由で移動できず、残りはルールや事実です。"
heaviest:
  en: "{why} Largest: {sections}. `vault-audit move` takes any that you can do without."
  ja: "{why}大きいのは{sections}です。常に読む必要のないものがあれば `vault-audit move` で移せます。"
section: {en: "“{title}” ({size})", ja: "「{title}」（{size} 文字）"}
opening: {en: "“{title}…” ({size})", ja: "「{title}…」（{size} 文字）"}

unknown-step:
  en: "no step can be taken under the id {ids}; the files may have changed, so run `vault-audit tidy` again"
  ja: "ID {ids} で実行できる移動はありません。ファイルが変わった可能性があるので、`vault-audit tidy` をもう一度実行してください"
# Named by size findings and by `budget`.
plans-moves: {en: "To plan the moves: {command}", ja: "移動の計画を見るには: {command}"}
