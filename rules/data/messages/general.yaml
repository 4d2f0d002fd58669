# The program's own wording. A rule's messages are on its page.
# `{count:note|notes}` is a number with the noun that agrees with it.

# Severities and the summary
error: {en: "error", ja: "エラー"}
warning: {en: "warning", ja: "警告"}
info: {en: "info", ja: "情報"}
help: {en: "help:", ja: "対処:"}
errors: {en: "{count:error|errors}", ja: "エラー {count} 件"}
warnings: {en: "{count:warning|warnings}", ja: "警告 {count} 件"}
infos: {en: "{count:info}", ja: "情報 {count} 件"}
found: {en: "Found {counts}.", ja: "{counts}が見つかりました。"}
all-clear: {en: "No problems found.", ja: "問題は見つかりませんでした。"}
all-clear-new: {en: "Nothing new or worse.", ja: "新しい問題も、悪化した問題もありません。"}
incomplete: {en: "The audit is incomplete; so far: {counts}.", ja: "監査は完了していません（ここまでで{counts}）。"}
with-suppressed:
  en: "{sentence} {count} allowed or in the baseline."
  ja: "{sentence}（許可済み・ベースライン登録済み {count} 件）"
nothing-staged: {en: "Nothing is staged.", ja: "ステージされた変更はありません。"}
read-all: {en: "Read {count:file|files}: {places}.", ja: "{count} ファイルを読みました: {places}"}
read-staged:
  en: "Read {count:file|files} for the staged change: {places}."
  ja: "ステージされた変更について {count} ファイルを読みました: {places}"
read-since:
  en: "Read {count:file|files} for this branch's changes: {places}."
  ja: "このブランチの変更について {count} ファイルを読みました: {places}"
read-history:
  en: "Read {count:file version|file versions} from git history."
  ja: "git の履歴から {count} 個の版を読みました。"
a-vault: {en: "vault ({path})", ja: "保管庫（{path}）"}
an-agent: {en: "{title} ({path})", ja: "{title}（{path}）"}
more-places: {en: "and {count} more", ja: "ほか {count} 件"}
no-memory:
  en: "No agent's SOUL, memory or skills were among them."
  ja: "エージェントの SOUL・メモリ・スキルは含まれていません。"
skipped: {en: "Skipped {reasons}.", ja: "対象外: {reasons}"}
skipped-binary: {en: "{count} binary", ja: "バイナリ {count} 件"}
skipped-encrypted: {en: "{count} encrypted", ja: "暗号化済み {count} 件"}
skipped-excluded: {en: "{count} excluded", ja: "除外設定 {count} 件"}
skipped-ignored: {en: "{count} git-ignored", ja: "git で無視 {count} 件"}
skipped-link:
  en: "{count:symlink|symlinks} leading outside or nowhere"
  ja: "外部または存在しない先へのシンボリックリンク {count} 件"
skipped-private: {en: "{count} private to a home", ja: "ホームの認証情報やログ {count} 件"}
skipped-submodule: {en: "{count:submodule|submodules}", ja: "サブモジュール {count} 件"}
skipped-unreadable: {en: "{count} unreadable", ja: "読めないもの {count} 件"}
skipped-vanished: {en: "{count} deleted during the run", ja: "実行中に消えたもの {count} 件"}
skipped-vendored: {en: "{count} of bundled code, caches or logs", ja: "同梱コード・キャッシュ・ログ {count} 件"}
fixable:
  en: "{count} fixable with `vault-audit fix`."
  ja: "{count} 件は `vault-audit fix` で修正できます。"
fixable-unsafe:
  en: "{count} fixable with `vault-audit fix --unsafe`."
  ja: "{count} 件は `vault-audit fix --unsafe` で修正できます。"
folded:
  en: "and {count} more in {files:file|files}; --verbose shows them"
  ja: "ほか {count} 件（{files} ファイル）。--verbose ですべて表示します"
not-blocking:
  en: "This is outside the repository, so it does not block."
  ja: "リポジトリの外の問題なので、コミットは止めません。"
many-duplicate-rule:
  en: "{count} statements are also in {other}"
  ja: "{count} 個の文が {other} にもあります"
many-similar-rule:
  en: "{count} rules are also in {other}, in other words"
  ja: "{count} 個のルールが、言い回しを変えて {other} にもあります"
many-copies-help:
  en: "Keep each in one file (--verbose says which). If the copies are deliberate, run `vault-audit baseline --select {rule}`."
  ja: "それぞれ片方のファイルだけに残してください（残す側は --verbose で表示）。意図した重複なら `vault-audit baseline --select {rule}` を実行してください。"
explain-more:
  en: "`vault-audit explain RULE` prints a rule's page."
  ja: "`vault-audit explain RULE` でルールの説明を表示します。"

# Shared by several rules
large-entry: {en: "this entry takes {size:character|characters}", ja: "このエントリは {size} 文字です"}
large-section:
  en: "the section “{title}” takes {size:character|characters}"
  ja: "セクション「{title}」は {size} 文字です"
limit-set-here: {en: "the limit is set here", ja: "上限はここで設定されています"}
no-archive-folder:
  en: "The vault has no archive folder; create one, such as 90_Archive, and move it there."
  ja: "保管庫にアーカイブフォルダがありません。90_Archive などを作って移してください。"
archive-name-taken:
  en: "{path} exists already; rename one of the two, then archive it."
  ja: "{path} がすでにあります。どちらかの名前を変えてからアーカイブしてください。"
move-by-hand:
  en: "Move it to the archive yourself, taking care of {path}: it is git-ignored, a link or a repository."
  ja: "手動でアーカイブへ移してください。{path} は git で無視されているか、リンクまたはリポジトリなので注意が必要です。"
revoke:
  en: "Revoke or change it first, then remove it: sync and git history keep old copies."
  ja: "まず失効させるか変更し、その後で削除してください。同期先と git の履歴には残ります。"
revoke-at:
  en: "Revoke it first, at {url}, then remove it: sync and git history keep old copies."
  ja: "まず {url} で失効させ、その後で削除してください。同期先と git の履歴には残ります。"
in-history:
  en: "{name} entered history in commit {commit} on {day}"
  ja: "{name}がコミット {commit}（{day}）で履歴に入りました"
still-present: {en: "{message}, and is still present", ja: "{message}。現在も残っています"}
since-removed: {en: "{message}; it has since been removed", ja: "{message}。現在は削除されています"}

# Notices
check-failed:
  en: "the {rule} check failed ({error}); please report it, with --traceback"
  ja: "{rule} の検査が異常終了しました（{error}）。--traceback を付けた出力を添えて報告してください"
check-failed-on:
  en: "the {rule} check failed on {path} ({error}); please report it, with --traceback"
  ja: "{rule} の検査が {path} で異常終了しました（{error}）。--traceback を付けた出力を添えて報告してください"
home-absent:
  en: "the configured home {home} is not on this machine, so it was not read"
  ja: "設定されたホーム {home} がこのマシンにないため、読んでいません"
home-not-read:
  en: "a {host} home exists and was not read; add `--home {home}`, or `homes:` to the configuration"
  ja: "{host} のホームがありますが読んでいません。`--home {home}` か、設定の `homes:` で指定してください"
config-not-used:
  en: "{path} was not used; name its folder as PATH"
  ja: "{path} は使われていません。そのフォルダを PATH に指定してください"
pattern-unmatched:
  en: "always_read: no note matches {pattern}"
  ja: "always_read: {pattern} に一致するノートがありません"
git-unusable:
  en: "{detail}; going by .gitignore files and modification times instead"
  ja: "{detail}。代わりに .gitignore と更新日時を使います"
shallow-ages:
  en: "{detail} is a shallow clone, so the age of undated notes is unknown"
  ja: "{detail} は浅いクローンのため、日付のないノートの古さは分かりません"
shallow-history:
  en: "this is a shallow clone, so its history is incomplete; run `git fetch --unshallow`"
  ja: "浅いクローンのため、履歴が不完全です。`git fetch --unshallow` を実行してください"
not-audited:
  en: "{path} could not be read in full; `--select unreadable-file` says why"
  ja: "{path} は完全には読めませんでした。理由は `--select unreadable-file` で確認できます"
link-not-followed:
  en: "{path} is a symlink that leads outside the audited folders, or nowhere, and was not read"
  ja: "{path} は監査対象の外か存在しない先を指すシンボリックリンクのため、読んでいません"
text-lost:
  en: "the host leaves out text because of {path}; `vault-audit check --select size` says what"
  ja: "{path} が原因で、ホストが読み込まない部分があります。詳細は `vault-audit check --select size`"
nothing-to-measure:
  en: "found no agent and no always-read notes; name a home with --home"
  ja: "エージェントも常時読み込みノートも見つかりません。--home でホームを指定してください"
choose-project:
  en: "these are the shared notes; --project adds one of: {names}"
  ja: "共通ノートだけです。--project で指定できるプロジェクト: {names}"

# budget
budget-title: {en: "What every prompt pays for", ja: "毎回のプロンプトのコスト"}
cost:
  en: "{chars:character|characters}, {bytes:byte|bytes}, ~{tokens:token|tokens}"
  ja: "{chars} 文字、{bytes} バイト、約 {tokens} トークン"
each-prompt: {en: "Every prompt: {cost}{change}", ja: "プロンプトごと: {cost}{change}"}
reading-sets: {en: "Always-read notes ({path})", ja: "常時読み込みノート（{path}）"}
shared-notes: {en: "shared notes", ja: "共通ノート"}
in-chars: {en: "{amount} characters", ja: "{amount} 文字"}
in-bytes: {en: "{amount} bytes", ja: "{amount} バイト"}
in-lines: {en: "{amount} lines", ja: "{amount} 行"}
in-utf16: {en: "{amount} UTF-16 units", ja: "{amount} UTF-16 単位"}
is-estimate: {en: " (estimated)", ja: "（推定）"}
is-advice: {en: " (advised)", ja: "（目安）"}
descriptions-cut:
  en: "the host cuts {count:description|descriptions}: {names}"
  ja: "ホストが切り詰める説明 {count} 件: {names}"
reason-layout: {en: "recommended layout", ja: "推奨レイアウト"}
reason-configuration: {en: "configuration", ja: "設定"}
reason-start-up-list: {en: "start-up list at {via}", ja: "{via} の起動時リスト"}
reason-embed: {en: "embedded at {via}", ja: "{via} で埋め込み"}
changes-since: {en: "Changes are in characters, since {revision}.", ja: "増減は {revision} からの文字数です。"}
tokens-are-estimates:
  en: "Token figures are estimates: four characters each in English, one in Japanese."
  ja: "トークン数は推定値です（英語は 4 文字、日本語は 1 文字で 1 トークン）。"
block: {en: "Block", ja: "ブロック"}
fill: {en: "Fill", ja: "使用率"}
size: {en: "Size", ja: "サイズ"}
change: {en: "Change", ja: "増減"}
dearest: {en: "Dearest parts", ja: "大きい部分"}

# context
prompt-vault: {en: "The vault is at `{vault}`.", ja: "保管庫は `{vault}` にあります。"}
prompt-always: {en: "Read only these files first:", ja: "まず以下のファイルだけ読んでください。"}
prompt-when-needed: {en: "Open these only when needed:", ja: "以下は必要になった場合だけ参照してください。"}
prompt-archive: {en: "Do not read these unless explicitly asked to:", ja: "以下は明示指示がない限り読まないでください。"}
prompt-left-out: {en: "Left out, so do not read:", ja: "以下は除外しました。読まないでください。"}
prompt-archived: {en: "archived", ja: "アーカイブ済み"}
prompt-expired: {en: "expired", ja: "期限切れ"}
prompt-unreadable: {en: "unreadable", ja: "読み取り不可"}

# fix
nothing-to-fix: {en: "nothing to fix", ja: "修正するものはありません"}
would-change:
  en: "{count:file|files} would change; --apply makes the changes"
  ja: "{count} ファイルが変更されます。--apply で適用します"
changed:
  en: "changed {count:file|files}; `vault-audit fix --undo {root}` restores them"
  ja: "{count} ファイルを変更しました。`vault-audit fix --undo {root}` で元に戻せます"
restored: {en: "restored {count:file|files}", ja: "{count} ファイルを元に戻しました"}
unsafe-left:
  en: "{count:more finding|more findings} can be fixed with --unsafe"
  ja: "ほかの {count} 件は --unsafe で修正できます"
not-archived: {en: "{path} was not archived. {why}", ja: "{path} はアーカイブしていません。{why}"}
changed-meanwhile:
  en: "{path} changed after it was read, so its fixes were not made; run again"
  ja: "{path} は読み込み後に変更されたため、修正していません。もう一度実行してください"
edited-later:
  en: "{path} was edited after the fix, so that fix was not undone"
  ja: "{path} は修正の後に編集されたため、元に戻していません"
new-conversation:
  en: "the agent sees the changed memory only in a new conversation"
  ja: "変更したメモリは、新しい会話からエージェントに反映されます"
revoke-anyway:
  en: "a masked secret is still in git history, on synced devices and in the undo journal; revoke it"
  ja: "伏せた秘密情報は git の履歴・同期先・取り消し用ジャーナルに残っています。失効させてください"

# baseline, init and guard
accepted: {en: "Accepted {count:finding|findings} into {path}.", ja: "{count} 件を {path} に登録しました。"}
accepted-secrets:
  en: "the baseline now accepts {count:secret|secrets}; revoke any that is real"
  ja: "秘密情報 {count} 件もベースラインに登録しました。本物であれば失効させてください"
created: {en: "Created {path}", ja: "作成しました: {path}"}
kept: {en: "Kept {path}, which exists already", ja: "すでにあるため、そのままにしました: {path}"}
set-source:
  en: "set the repository variable VAULT_AUDIT_SOURCE to vault-audit's git URL, so that the workflow can install it"
  ja: "ワークフローがインストールできるよう、リポジトリ変数 VAULT_AUDIT_SOURCE に vault-audit の git URL を設定してください"
hook-blocked-secret:
  en: "vault-audit blocked this commit: it has a secret. Backups are paused until you remove it."
  ja: "vault-audit: 秘密情報が含まれるためコミットを止めました。削除するまでバックアップは止まります。"
hook-blocked:
  en: "vault-audit blocked this commit: it adds an error. Backups are paused until you fix it."
  ja: "vault-audit: 新しいエラーがあるためコミットを止めました。直すまでバックアップは止まります。"
hook-broken:
  en: "vault-audit blocked this commit: it could not check for secrets. Backups are paused until that is mended."
  ja: "vault-audit: 秘密情報を検査できなかったためコミットを止めました。直すまでバックアップは止まります。"
guard-secret:
  en: "This write puts a secret ({name}) in {file}. Write only where it is kept, such as an environment variable's name."
  ja: "この書き込みは {file} に秘密情報（{name}）を保存します。環境変数名など、保管場所だけを書いてください。"
guard-lost:
  en: "This write drops {lost} of the {count} lines of {file}, and no other note has them. To add text, append it. To drop old facts, first move them to another note."
  ja: "この書き込みで {file} の {count} 行のうち {lost} 行が失われ、ほかのノートにも残りません。追加したいなら末尾に追記してください。古い内容を消したいなら、先に別のノートへ移してください。"
guard-a-file: {en: "the file", ja: "ファイル"}
guard-copy:
  en: "“{rule}” is already at {where}. Leave it out, or remove it there first."
  ja: "「{rule}」はすでに {where} にあります。書かずにおくか、先にそちらから削除してください。"

# The HTML and Markdown reports
severity: {en: "Severity", ja: "重大度"}
rule: {en: "Rule", ja: "ルール"}
where: {en: "Where", ja: "場所"}
finding: {en: "Finding", ja: "内容"}
family: {en: "Family", ja: "分類"}
file: {en: "File", ja: "ファイル"}
all: {en: "All", ja: "すべて"}
findings-title: {en: "Findings", ja: "検出結果"}
skip-to-findings: {en: "Skip to the findings", ja: "検出結果へ移動"}
no-match: {en: "No finding matches these filters.", ja: "条件に合う検出結果はありません。"}
open-in-obsidian: {en: "Open in Obsidian", ja: "Obsidian で開く"}
