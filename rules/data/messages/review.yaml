# `review`, and the findings that it records.
packet:
  en: "packet {number} of {total}: {size:byte|bytes} from {files:file|files}, secrets masked"
  ja: "パケット {number}/{total}: {files} ファイル、{size} バイト（秘密情報は伏せてあります）"
nothing-new:
  en: "Nothing has changed since the last review."
  ja: "前回のレビューから変更はありません。"
sending:
  en: "making {count:call|calls}, with about {tokens} tokens of masked memory text in all, to: {program}"
  ja: "秘密情報を伏せたメモリを、{count} 回の呼び出し（合計およそ {tokens} トークン）で次に送ります: {program}"
waiting:
  en: "waiting for {program}"
  ja: "{program} の回答を待っています"
answer-of:
  en: "the answer of {program}"
  ja: "{program} の回答"
keeps-tools:
  en: "{title} cannot turn off every tool, so it runs read-only in an empty folder"
  ja: "{title} はすべてのツールを無効にはできないため、空のフォルダで読み取り専用として実行します"
recorded:
  en: "Recorded {findings:finding|findings} and {dismissed:dismissal|dismissals} in {path}; rejected {rejected}."
  ja: "指摘 {findings} 件と取り下げ {dismissed} 件を {path} に記録しました。不採用は {rejected} 件です。"
packets-left:
  en: "{count:packet is|packets are} left. Run `vault-audit review` again for the next."
  ja: "残りは {count} パケットです。次は `vault-audit review` をもう一度実行してください。"
complete:
  en: "The review is complete. `vault-audit check` shows its findings."
  ja: "レビューが完了しました。指摘は `vault-audit check` で表示されます。"
text-changed:
  en: "the answer is to no packet of the text as it is now, so that text will be sent again"
  ja: "この回答は現在の内容のパケットに対するものではないため、その内容は次回も送られます"

left-out-foreign:
  en: "left out: {count:file|files} of installed, stock or copied text"
  ja: "対象外: インストール・初期文面・転載のファイル {count} 件"
left-out-excluded:
  en: "left out: {count:file|files}, excluded or archived"
  ja: "対象外: 除外またはアーカイブ済みのファイル {count} 件"
left-out-unreadable:
  en: "left out: {count:file|files} that cannot be read; `vault-audit check` says why"
  ja: "対象外: 読めないファイル {count} 件。理由は `vault-audit check` で確認できます"
left-out-stock:
  en: "left out: {count:line|lines} of a host's own template"
  ja: "対象外: ホストのテンプレートのままの {count} 行"
left-out-near:
  en: "left out: {count:line|lines} of long skills and notes, beyond the {size:byte|bytes} of each that are nearest to other text"
  ja: "対象外: 長いスキルやノートのうち、ほかの文章に近い {size} バイトを除いた {count} 行"
left-out-unchanged:
  en: "not asked again: {count:unchanged line|unchanged lines}"
  ja: "前回から変わっていない {count} 行は尋ね直しません"

rejected-finding:
  en: "rejected finding {number} ({name}): {reason}"
  ja: "指摘 {number}（{name}）は不採用です: {reason}"
rejected-dismissal:
  en: "rejected dismissal {number} ({name}): {reason}"
  ja: "取り下げ {number}（{name}）は不採用です: {reason}"
missing:
  en: "it has no usable `{field}`"
  ja: "有効な `{field}` がありません"
unknown-kind:
  en: "its kind is none of {kinds}"
  ja: "kind が {kinds} のどれでもありません"
too-few-places:
  en: "it needs {count:place|different places}"
  ja: "別々の場所が {count} か所必要です"
unknown-path:
  en: "{path} is not a file under review"
  ja: "{path} はレビュー対象のファイルではありません"
no-such-line:
  en: "{path} has no line {line}"
  ja: "{path} に {line} 行目はありません"
short-quote:
  en: "the quote for {path}:{line} is too short to check"
  ja: "{path}:{line} の引用が短すぎて確認できません"
wrong-quote:
  en: "the quote is not at {path}:{line}"
  ja: "引用が {path}:{line} にありません"
no-text:
  en: "its place in {path} has no statement"
  ja: "{path} のその場所に文がありません"
no-such-finding:
  en: "no finding of the rules has that fingerprint"
  ja: "そのフィンガープリントを持つルールの検出結果はありません"
not-a-judgement:
  en: "a review cannot dismiss {rule}"
  ja: "{rule} はレビューでは取り下げられません"

found:
  en: "a review found this"
  ja: "レビューによる指摘です"
reason:
  en: "review: {why}"
  ja: "レビュー: {why}"
also:
  en: "also here"
  ja: "ここにもあります"
stale-help:
  en: "Correct it, or remove it."
  ja: "書き直すか、削除してください。"
with-dismissed:
  en: "{sentence} A review dismissed {count}."
  ja: "{sentence}レビューで {count} 件を取り下げ済みです。"
edit-dropped:
  en: "dropped the edit for {path}:{line}: {why}"
  ja: "{path}:{line} の修正案は採用しません: {why}"
edit-malformed:
  en: "it needs a `place` of its finding and a text `replace_with`"
  ja: "`place`（指摘の場所の番号）と文字列の `replace_with` が必要です"
edit-not-wanted:
  en: "that text is to be kept or moved, not rewritten"
  ja: "その文章は残すか移すもので、書き換えるものではありません"
edit-out-of-place:
  en: "it would change more than the quoted statement"
  ja: "引用された文より広い範囲を変えてしまいます"
edit-secret:
  en: "it touches or brings a secret"
  ja: "秘密情報に触れるか、秘密情報を持ち込みます"
edit-hidden:
  en: "it brings hidden text, an import, an address or new structure"
  ja: "隠れた文字、インポート、URL、または新しい構造を持ち込みます"
edit-loses-rule:
  en: "an agent would lose a rule"
  ja: "ルールを読めなくなるエージェントがいます"
keep:
  en: "Keep {path}:{line}, which each of these agents reads, and remove the rest."
  ja: "どのエージェントも読む {path}:{line} を残し、ほかを削除してください。"
align:
  en: "Make the others say what {path}:{line} says. They are read where it is not, so they must stay."
  ja: "ほかの箇所を {path}:{line} の内容に合わせてください。読まれる場面が違うため、削除はできません。"
due:
  en: "Always-read text has changed since the last review: {command}"
  ja: "常に読まれる文章が前回のレビューから変わりました: {command}"
first:
  en: "No model has read this memory for contradictions yet: {command}"
  ja: "このメモリの矛盾は、まだモデルに確認させていません: {command}"
