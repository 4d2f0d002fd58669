period:
  en: "{title} ({path}): {count:conversation|conversations}, from {first} to {last}"
  ja: "{title}（{path}）: {first} から {last} までの {count} 件の会話"
unknown: {en: "{title}: unknown, because {why}", ja: "{title}: 不明（{why}）"}
not-read: {en: "vault-audit cannot read this host's records", ja: "このホストの記録には対応していません"}
no-records:
  en: "{path} has no record of a conversation here in the period"
  ja: "{path} に、期間内のここでの会話の記録がありません"
records-unreadable: {en: "the records in {path} could not be read", ja: "{path} の記録を読めませんでした"}
unused-total:
  en: "{count:skill was|skills were} never opened, and cost {size:byte|bytes} in every prompt."
  ja: "一度も開かれなかったスキルが {count} 個あり、毎回のプロンプトで合計 {size} バイトを使っています。"
too-few:
  en: "For some skills the records are too few, or incomplete, to say that they are unused."
  ja: "記録が少ないか不完全なため、使われていないと判断できないスキルがあります。"
found: {en: "{count:finding|findings}.", ja: "指摘は {count} 件です。"}
skills: {en: "Skills", ja: "スキル"}
notes: {en: "Notes", ja: "ノート"}
last: {en: "last on {day}", ja: "最終 {day}"}
state-unused: {en: "not opened", ja: "未使用"}
state-new: {en: "too new to tell", ja: "新しいため判断できない"}
state-unknown: {en: "unknown", ja: "不明"}
more: {en: "and {count} more; --verbose shows all", ja: "ほか {count} 件（--verbose ですべて表示）"}

unreadable: {en: "{path}: cannot be read: {cause}", ja: "{path}: 読めません: {cause}"}
unknown-format:
  en: "{path}: not in a format that this version knows, so it was not read"
  ja: "{path}: このバージョンが知らない形式のため、読んでいません"
locked: {en: "{path}: the database is locked; try again later", ja: "{path}: データベースがロックされています。後でもう一度実行してください"}
corrupt:
  en: "{path}: the database is damaged, so it was read only up to the damage"
  ja: "{path}: データベースが壊れているため、壊れた箇所の手前までしか読んでいません"
half-written:
  en: "{path}: its newest records are still in its log, which the host merges when it next starts"
  ja: "{path}: 最新の記録がログに残ったままです。ホストを次に起動すると反映されます"
changed:
  en: "{path}: changed while it was read; run the command again"
  ja: "{path}: 読んでいる間に変更されました。もう一度実行してください"
long-lines:
  en: "{path}: skipped {count:line|lines} of over {limit} MiB"
  ja: "{path}: {limit} MiB を超える {count} 行を飛ばしました"
damaged-lines: {en: "{path}: skipped {count:line that is|lines that are} cut or damaged", ja: "{path}: 途中で切れたか壊れた {count} 行を飛ばしました"}
damaged-rows: {en: "{path}: skipped {count:damaged row|damaged rows}", ja: "{path}: 壊れた {count} 行を飛ばしました"}
