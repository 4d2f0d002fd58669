# The wording of each `AuditError` and `Phrase`. An error is one line that names the file and the cause.

# Any command
worded: {en: "{text}", ja: "{text}"}
system: {en: "{path}: {cause}", ja: "{path}: {cause}"}
internal:
  en: "internal error ({place}); please report it, with --traceback"
  ja: "内部エラーです（{place}）。--traceback を付けた出力を添えて報告してください"
interrupted: {en: "interrupted", ja: "中断しました"}

# The command line
usage: {en: "{cause}; see `{command} --help`", ja: "{cause}。`{command} --help` を参照してください"}
unknown-arguments: {en: "unrecognized arguments: {words}", ja: "認識できない引数があります: {words}"}
missing-arguments: {en: "the following arguments are required: {words}", ja: "次の引数が必要です: {words}"}
needs-value: {en: "{option} needs a value", ja: "{option} には値が必要です"}
takes-no-value: {en: "{option} takes no value", ja: "{option} に値は付けられません"}
invalid-choice:
  en: "{option}: invalid choice: {word} (choose from {choices})"
  ja: "{option} に {word} は指定できません（選べる値: {choices}）"
invalid-value: {en: "{option}: invalid value: {word}", ja: "{option} に {word} は指定できません"}
not-a-number:
  en: "{text!r} is not a whole number of {least} or more"
  ja: "{text!r} は {least} 以上の整数ではありません"
not-a-date:
  en: "{text!r} is not a date in the form YYYY-MM-DD"
  ja: "{text!r} は YYYY-MM-DD 形式の日付ではありません"
choose-one: {en: "choose one of {options}", ja: "{options} のうち、指定できるのは 1 つだけです"}
stdin-filename-with-path:
  en: "--stdin-filename takes no other PATH; the vault is found from the name"
  ja: "--stdin-filename にほかの PATH は付けられません。保管庫はファイル名から探します"
stdin-filename-is-folder:
  en: "{path}: is a folder; --stdin-filename takes the name of a file"
  ja: "{path}: フォルダです。--stdin-filename にはファイル名を指定してください"
runs-with-options:
  en: "--runs only lists runs, and takes no --apply, --unsafe, --select, --ignore or --finding"
  ja: "--runs は実行の一覧を表示するだけです。--apply、--unsafe、--select、--ignore、--finding は付けられません"
undo-with-options:
  en: "--undo restores the whole of the last run, and takes no --apply, --unsafe, --select, --ignore, --finding or --runs"
  ja: "--undo は直前の実行をまるごと元に戻します。--apply、--unsafe、--select、--ignore、--finding、--runs は付けられません"
run-without-undo:
  en: "--run says which run to take back, and needs --undo"
  ja: "--run は元に戻す実行を選ぶオプションです。--undo と一緒に使ってください"
pre-push-with-options:
  en: "--pre-push takes neither --since nor --accept"
  ja: "--pre-push に --since や --accept は付けられません"
pre-push-by-hand:
  en: "--pre-push is run by git or pre-commit; `vault-audit init --pre-push` installs it"
  ja: "--pre-push は git か pre-commit から実行されるものです。`vault-audit init --pre-push` で設定できます"
pre-push-input:
  en: "stdin: --pre-push takes the lines that git gives a pre-push hook"
  ja: "stdin: --pre-push には、git が pre-push フックに渡す行が必要です"
review-modes:
  en: "--record, --with and --command exclude one another"
  ja: "--record、--with、--command は同時に指定できません"
remove-with-options:
  en: "--remove takes no --scaffold, --ci or --source; delete those files yourself"
  ja: "--remove に --scaffold、--ci、--source は付けられません。それらのファイルは手動で削除してください"
not-a-payload:
  en: "stdin is not a hook payload, so the write was not checked"
  ja: "標準入力がフックのデータではないため、この書き込みは検査していません"
stdin-encoding:
  en: "stdin is in a damaged or mixed encoding, so its secrets cannot be masked; save it as UTF-8"
  ja: "標準入力の文字コードが壊れているか混在しているため、秘密情報を伏せられません。UTF-8 で保存し直してください"
no-lsp:
  en: "the language server needs the extra `lsp`; in a clone, run: pip install '.[lsp]'"
  ja: "言語サーバーには追加パッケージ `lsp` が必要です。クローンしたフォルダで実行してください: pip install '.[lsp]'"
stdout: {en: "stdout: {cause}", ja: "標準出力: {cause}"}
unknown-rule:
  en: "no rule or family is called {name!r}; did you mean {nearest!r}?"
  ja: "{name!r} というルールや分類はありません。{nearest!r} の間違いではありませんか？"
no-rule-left:
  en: "no rule is left to run; see --select, --ignore and `rules:` in the configuration"
  ja: "実行するルールがありません。--select、--ignore、設定の `rules:` を確認してください"

# Finding what to read
home-not-folder: {en: "{path}: a home must be a folder", ja: "{path}: ホームにはフォルダを指定してください"}
missing: {en: "{path}: No such file or directory", ja: "{path}: ファイルまたはフォルダがありません"}
not-read: {en: "{path}: cannot be read: {cause}", ja: "{path}: 読み込めません: {cause}"}
too-large: {en: "too large", ja: "大きすぎます"}
vanished: {en: "no such file", ja: "ファイルがありません"}
vault-variable:
  en: "{path}: OBSIDIAN_VAULT_PATH names no folder; give the vault's path as an argument"
  ja: "{path}: OBSIDIAN_VAULT_PATH のフォルダがありません。保管庫のパスを引数で指定してください"
nothing-to-read: {en: "{path}: no text file to read", ja: "{path}: 読み込めるテキストファイルがありません"}
all-skipped:
  en: "{path}: no text file to read (skipped: {skipped})"
  ja: "{path}: 読み込めるテキストファイルがありません（対象外: {skipped}）"
not-a-folder: {en: "{path}: not a folder", ja: "{path}: フォルダではありません"}
unknown-encoding:
  en: "{path}: cannot be read: unknown encoding; save it as UTF-8"
  ja: "{path}: 文字コードが分からず、読み込めません。UTF-8 で保存し直してください"
check-failed:
  en: "the {rule} check failed ({cause}), so nothing was done; please report it"
  ja: "{rule} の検査が失敗したため（{cause}）、何も行っていません。不具合として報告してください"
no-always-read:
  en: "{path}: no always-read notes; list them under `always_read:`, or run `init --scaffold`"
  ja: "{path}: 起動時に読むノートがありません。`always_read:` に列挙するか、`init --scaffold` を実行してください"
unknown-project:
  en: "no project is called {name!r}; did you mean {nearest!r}?"
  ja: "{name!r} というプロジェクトはありません。{nearest!r} の間違いではありませんか？"
no-projects: {en: "no project is called {name!r}", ja: "{name!r} というプロジェクトはありません"}
other-agents:
  en: "no {host} agent reads anything here (found: {found}); name its home with --home"
  ja: "ここを読む {host} のエージェントがありません（見つかったもの: {found}）。--home でホームを指定してください"
no-agent:
  en: "no {host} agent reads anything here; name its home with --home"
  ja: "ここを読む {host} のエージェントがありません。--home でホームを指定してください"
no-shared-notes:
  en: "there are no shared notes, so choose a project with --project: {names}"
  ja: "共通のノートがないため、--project でプロジェクトを選んでください: {names}"
several-vaults:
  en: "several vaults have always-read notes; name one: {names}"
  ja: "起動時に読むノートが複数の保管庫にあります。1 つを指定してください: {names}"

# Git
no-repository-to-push:
  en: "{path}: not in a git repository, so nothing is pushed from it"
  ja: "{path}: git リポジトリの中ではないため、プッシュされるものはありません"
no-repository-for-history:
  en: "{path}: not in a git repository, so it has no history"
  ja: "{path}: git リポジトリの中ではないため、履歴がありません"
no-repository-for-change:
  en: "{path}: not in a git repository, which --staged and --since need"
  ja: "{path}: git リポジトリの中ではありません。--staged と --since にはリポジトリが必要です"
no-repository-for-hook:
  en: "{path}: not in a git repository, which --hook and --ci need; run `git init` first"
  ja: "{path}: git リポジトリの中ではありません。--hook と --ci を使う前に `git init` を実行してください"
history-rules-off:
  en: "history runs secret-token and secret-password, and both are turned off"
  ja: "history が使う secret-token と secret-password が、どちらも無効になっています"
no-history:
  en: "{path}: no commit has a file here, so there is no history to read"
  ja: "{path}: ここのファイルを含むコミットがなく、読める履歴がありません"
no-merge-base:
  en: "{path}: {revision!r} and HEAD share no commit here; fetch the full history"
  ja: "{path}: {revision!r} と HEAD に共通のコミットがありません。履歴をすべて取得してください"
unmerged:
  en: "{path}: has unresolved merge conflicts; resolve and stage it first"
  ja: "{path}: マージの競合が残っています。解消してステージしてください"
no-git: {en: "{path}: cannot run git: {cause}", ja: "{path}: git を実行できません: {cause}"}
no-revision:
  en: "{path}: git knows no revision {revision!r}; in CI, fetch the full history"
  ja: "{path}: リビジョン {revision!r} が見つかりません。CI では履歴をすべて取得してください"
git-other-owner:
  en: "{path}: git cannot open this repository: {cause}; another user owns it, so run this as its owner, or add it to git's safe.directory"
  ja: "{path}: git がこのリポジトリを開けません: {cause}。所有者が別のユーザーです。所有者として実行するか、git の safe.directory に追加してください"
git-refuses:
  en: "{path}: git cannot open this repository: {cause}"
  ja: "{path}: git がこのリポジトリを開けません: {cause}"
git-failed: {en: "{path}: git {command} failed: {cause}", ja: "{path}: git {command} が失敗しました: {cause}"}

# Stored files
invalid-json:
  en: "{path}:{line}: not valid JSON: {cause}"
  ja: "{path}:{line}: JSON として正しくありません: {cause}"
json-empty: {en: "the file is empty; restore it or delete it", ja: "ファイルが空です。復元するか削除してください"}
json-comma: {en: "remove the comma after the last entry", ja: "最後の項目の後ろのカンマを削除してください"}
json-conflict:
  en: "resolve the merge conflict; the entries of both sides can stay"
  ja: "マージの競合を解消してください。両方の項目を残してかまいません"
newer-format:
  en: "{path}: has format {version}, which needs a newer vault-audit"
  ja: "{path}: 形式が {version} のため、新しい vault-audit が必要です"
not-a-review:
  en: "{path}: not a review; restore it, or delete it and run `vault-audit review`"
  ja: "{path}: レビューのファイルではありません。復元するか、削除して `vault-audit review` を実行してください"
infinite-size:
  en: "{path}: a `size` is infinite; make it a whole number"
  ja: "{path}: `size` が無限大になっています。整数にしてください"
not-a-baseline:
  en: "{path}: not a baseline; delete it and run `vault-audit baseline`"
  ja: "{path}: ベースラインのファイルではありません。削除して `vault-audit baseline` を実行してください"
changed-while-written:
  en: "{path}: changed while it was being written, so it was kept"
  ja: "{path}: 書き込み中に変更されたため、そのまま残しました"
not-written: {en: "{path}: cannot be written: {cause}", ja: "{path}: 書き込めません: {cause}"}
output-not-ours:
  en: "{path}: vault-audit did not write this file, or it was edited since, so it was kept; choose another name, or delete it"
  ja: "{path}: vault-audit が書いたファイルではないか、その後に編集されているため、そのまま残しました。別の名前にするか、ファイルを削除してください"
it-changed: {en: "it changed meanwhile", ja: "途中で変更されました"}

# Changing files
no-lock:
  en: "{path}: cannot take a lock: {cause}; nothing was changed"
  ja: "{path}: ロックを取得できません（{cause}）。何も変更していません"
locked:
  en: "{path}: locked by {holder}; nothing was changed"
  ja: "{path}: {holder} がロックしています。何も変更していません"
locked-by-agent:
  en: "{path}: the agent has held its lock for {seconds} seconds; nothing was changed"
  ja: "{path}: エージェントが {seconds} 秒間ロックしたままです。何も変更していません"
nothing-to-undo:
  en: "{path}: there is no fix to undo; a run can be undone for {days} days"
  ja: "{path}: 元に戻せる修正がありません。戻せるのは実行から {days} 日間です"
no-such-run:
  en: "{path}: there is no run {number}; `fix --runs` lists them, from 1 to {count}"
  ja: "{path}: {number} 番の実行はありません。`fix --runs` で 1 から {count} までを確認できます"
stopped-midway:
  en: "{path}: {cause}. Every file is whole; `fix --undo` on the same path restores those that were changed"
  ja: "{path}: {cause}。壊れたファイルはありません。同じパスで `fix --undo` を実行すると、変更済みのファイルを元に戻せます"
no-such-finding:
  en: "--finding: no finding has that fingerprint; it may be mended, allowed, in the baseline or outside these paths and rules. `check --format json` lists them"
  ja: "--finding: そのフィンガープリントの指摘はありません。修正済み、許可済み、ベースライン登録済み、または対象のパスやルールの範囲外かもしれません。`check --format json` で確認できます"
journal-inside:
  en: "{path}: the undo journal would lie inside what is being fixed; name the vault or home itself"
  ja: "{path}: 取り消し用の記録が修正対象の中に入ってしまいます。保管庫かホームを直接指定してください"
finding-has-no-fix:
  en: "--finding: this {rule} finding has no fix; `vault-audit explain {rule}` says what to do"
  ja: "--finding: この {rule} の指摘に自動修正はありません。対処方法は `vault-audit explain {rule}` で確認できます"
journal-not-written:
  en: "{path}: cannot write the undo journal: {cause}"
  ja: "{path}: 取り消し用の記録を書き込めません: {cause}"
journal-damaged:
  en: "{path}: the undo journal is damaged or unreadable; nothing was changed"
  ja: "{path}: 取り消し用の記録が壊れているか、読み込めません。何も変更していません"

# Setting up
settings-encoding:
  en: "{path}: is not UTF-8 text; nothing was changed"
  ja: "{path}: UTF-8 のテキストではありません。何も変更していません"
settings-not-a-list:
  en: "{path}: {key} is not a list in a mapping; nothing was changed"
  ja: "{path}: {key} がマッピング内のリストになっていません。何も変更していません"
settings-not-editable:
  en: "{path}: cannot be edited without changing other settings; nothing was changed. {advice}"
  ja: "{path}: ほかの設定を変えずに編集できないため、何も変更していません。{advice}"
remove-by-hand: {en: "Remove {key} yourself.", ja: "{key} を手動で削除してください。"}
set-by-hand: {en: "Set {key} yourself, to: {value}", ja: "{key} を手動で次の値にしてください: {value}"}
add-by-hand: {en: "Add this under {key} yourself: {value}", ja: "{key} の下に次を手動で追加してください: {value}"}
settings-invalid:
  en: "{path}: not valid {format}; nothing was changed"
  ja: "{path}: {format} として正しくありません。何も変更していません"
changed-meanwhile:
  en: "{path}: changed meanwhile, and was left alone; run this again"
  ja: "{path}: 途中で変更されたため、そのままにしました。もう一度実行してください"
hooks-path-shared:
  en: "{path}: core.hooksPath is shared with other repositories; in the {stage} hook, {advice}"
  ja: "{path}: core.hooksPath がほかのリポジトリと共有されています。{stage} フックで、{advice}"
pre-commit-entry:
  en: "{path}: pre-commit will run vault-audit once its configuration has that entry"
  ja: "{path}: 上の項目を pre-commit の設定に追加すると、vault-audit が実行されるようになります"
other-hook:
  en: "{path}: another hook is there, and was kept. To use both, {advice}"
  ja: "{path}: 別のフックがあるため、そのまま残しました。両方を使うには、{advice}"
add-hook-line: {en: "add this right after its first line: {line}", ja: "1 行目の直後に次の行を追加してください: {line}"}

# Review
answer-not-json:
  en: "{name}: holds no whole JSON object with \"findings\" or \"dismiss\"; nothing was recorded"
  ja: "{name}: \"findings\" か \"dismiss\" を含む完全な JSON オブジェクトがありません。何も記録していません"
answer-not-lists:
  en: "{name}: \"findings\" and \"dismiss\" must be lists; nothing was recorded"
  ja: "{name}: \"findings\" と \"dismiss\" はリストにしてください。何も記録していません"
answer-unreadable: {en: "{name}: {cause}; nothing was recorded", ja: "{name}: {cause}。何も記録していません"}
answer-rejected:
  en: "{name}: every item was rejected; nothing was recorded"
  ja: "{name}: すべての項目が不採用でした。何も記録していません"
no-such-packet:
  en: "--packet {number}: this review has {count} in all"
  ja: "--packet {number}: このレビューのパケットは全部で {count} 個です"
nothing-to-review:
  en: "{path}: no always-loaded text to review; name an agent's home, or add --home"
  ja: "{path}: レビューできる常時読み込みのテキストがありません。エージェントのホームを指定するか、--home を付けてください"
no-mcp-list:
  en: "{program}: did not list its MCP servers, so nothing was sent"
  ja: "{program}: MCP サーバーの一覧を返さなかったため、何も送信していません"
command-empty: {en: "--command: names no program", ja: "--command: プログラムが指定されていません"}
command-invalid: {en: "--command: {cause}", ja: "--command: コマンドとして読めません（{cause}）"}
no-program:
  en: "{program}: no such program on PATH; nothing was sent"
  ja: "{program}: PATH に見つかりません。何も送信していません"
packet-too-long:
  en: "{program}: takes the packet as an argument, and this is too long; lower --max-bytes"
  ja: "{program}: パケットを引数で受け取りますが、長すぎます。--max-bytes を小さくしてください"
program-not-run: {en: "{program}: cannot be run: {cause}", ja: "{program}: 実行できません: {cause}"}
program-timeout:
  en: "{program}: gave no answer in {seconds:g} seconds, and was stopped; see --timeout"
  ja: "{program}: {seconds:g} 秒以内に応答がなく、停止しました。--timeout で調整できます"
program-failed:
  en: "{program}: ended with status {status}{said}"
  ja: "{program}: 終了コード {status} で終了しました{said}"

# Configuration
config: {en: "{path}:{line}: {cause}", ja: "{path}:{line}: {cause}"}
invalid-yaml:
  en: "{path}:{line}: not valid YAML: {cause}"
  ja: "{path}:{line}: YAML として正しくありません: {cause}"
invalid-yaml-hint:
  en: "{path}:{line}: not valid YAML: {cause}; {hint}"
  ja: "{path}:{line}: YAML として正しくありません: {cause}。{hint}"
quote-pattern:
  en: "put quotes around a pattern that starts with ! or *"
  ja: "! や * で始まるパターンは引用符で囲んでください"
tab: {en: "indent with spaces, not tabs", ja: "字下げにはタブではなく半角スペースを使ってください"}
no-break-space:
  en: "replace the no-break space with a plain one"
  ja: "ノーブレークスペースを通常の半角スペースに置き換えてください"
wide-space: {en: "replace the full-width space with a plain one", ja: "全角スペースを半角スペースに置き換えてください"}
wide-colon: {en: "replace the full-width colon with a plain one", ja: "全角のコロンを半角に置き換えてください"}
fence: {en: "remove the Markdown fence", ja: "Markdown のコードフェンスを削除してください"}
rule-name:
  en: "a rule's name has only lower-case letters, digits and hyphens"
  ja: "ルール名に使えるのは英小文字、数字、ハイフンだけです"
name-taken: {en: "the name {name!r} is taken", ja: "{name!r} という名前はすでに使われています"}
not-re2:
  en: "not an RE2 pattern ({cause}); RE2 has no look-around or back-references"
  ja: "RE2 のパターンとして正しくありません（{cause}）。RE2 では先読み・後読みと後方参照は使えません"
not-pairs:
  en: "expected `{what}: value` pairs, such as `{example}:`"
  ja: "`{example}:` のような `{what}: 値` の組で書いてください"
given-twice: {en: "{name!r} is given twice", ja: "{name!r} が 2 回書かれています"}
key-missing: {en: "{name!r} is missing", ja: "{name!r} がありません"}
not-a-glob: {en: "not a gitignore-style pattern", ja: "gitignore 形式のパターンではありません"}
value-missing: {en: "a value is missing", ja: "値がありません"}
not-text:
  en: "expected text; quote it if it has brackets, braces or a colon"
  ja: "文字列で書いてください。角かっこ、波かっこ、コロンを含む場合は引用符で囲みます"
not-whole: {en: "{key!r} takes a whole number", ja: "{key!r} には整数を指定してください"}
unknown-word:
  en: "unknown {what} {word!r}; did you mean {nearest!r}?"
  ja: "{what} に {word!r} は指定できません。{nearest!r} の間違いではありませんか？"

# What the system says, by the name of its error number
ENOENT: {en: "No such file or directory", ja: "ファイルまたはフォルダがありません"}
EACCES: {en: "Permission denied", ja: "アクセスする権限がありません"}
EPERM: {en: "Operation not permitted", ja: "許可されていない操作です"}
EISDIR: {en: "Is a directory", ja: "フォルダです"}
ENOTDIR: {en: "Not a directory", ja: "フォルダではありません"}
EEXIST: {en: "File exists", ja: "すでに存在します"}
ENOSPC: {en: "No space left on device", ja: "ディスクの空き容量がありません"}
EDQUOT: {en: "Disk quota exceeded", ja: "ディスクの割り当て量を超えています"}
EROFS: {en: "Read-only file system", ja: "読み取り専用のファイルシステムです"}
ENAMETOOLONG: {en: "File name too long", ja: "ファイル名が長すぎます"}
ELOOP: {en: "Too many levels of symbolic links", ja: "シンボリックリンクが循環しています"}
EIO: {en: "Input/output error", ja: "入出力エラーです"}
EFBIG: {en: "File too large", ja: "ファイルが大きすぎます"}
folder-not-read:
  en: "{path}: no agent is given anything in this folder; name a file in it to see why"
  ja: "{path}: このフォルダにエージェントへ渡されるものはありません。理由を見るには、中のファイルを指定してください"
page-is-text:
  en: "--format json is for `explain PATH`; a rule's page is text"
  ja: "--format json は `explain パス` で使えます。ルールの説明はテキストのみです"
needs-terminal:
  en: "--interactive needs a terminal; a program gets the same choices from `vault-audit fix --format json`"
  ja: "--interactive には端末が必要です。プログラムからは `vault-audit fix --format json` で同じ選択肢を得られます"
choose-needs-finding:
  en: "--choose goes with --finding, and --text with --choose"
  ja: "--choose は --finding と、--text は --choose と一緒に指定してください"
no-such-choice:
  en: "this problem has no choice “{name}”; it has: {names}"
  ja: "この問題に「{name}」という選択肢はありません。選べるのは次のものです: {names}"
choice-needs-text: {en: "the choice “{name}” needs --text", ja: "選択肢「{name}」には --text が必要です"}
choice-takes-no-text: {en: "the choice “{name}” takes no --text", ja: "選択肢「{name}」に --text は指定できません"}
batch-file:
  en: "{path} is a batch file, and cmd.exe would act on the notes in its argument; ask the agent to review in its chat, or use `review --output` and `--record`"
  ja: "{path} はバッチファイルのため、引数に入れたノートの内容を cmd.exe が解釈してしまいます。エージェントとのチャットでレビューを頼むか、`review --output` と `--record` を使ってください"
usage-rules:
  en: "the rules of the family `usage` read the hosts' records, so only `vault-audit usage` runs them"
  ja: "分類 `usage` のルールはホストの記録を読むため、`vault-audit usage` でのみ実行できます"
no-agent-for-usage:
  en: "{path}: no agent was found here; name its home with --home"
  ja: "{path}: エージェントが見つかりません。--home でホームを指定してください"
cause:
  en: "{cause}"
  ja: "{cause}"
guard-does-not-run:
  en: "the guard is in {title}'s settings, but its command failed when it was tried, so nothing is guarded: {cause}"
  ja: "{title} の設定にガードを追加しましたが、試しに実行したところ失敗しました。このままでは何も保護されません: {cause}"
