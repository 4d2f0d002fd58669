# What `--help` prints. A command's entry has its summary and its own options; the others are under `shared`.

overview:
  en: |-
    usage: vault-audit [COMMAND] [PATH...] [OPTIONS]

    The linter for AI-agent memory kept in Markdown.

    commands:
    {commands}

    See `vault-audit COMMAND --help` for its options.
  ja: |-
    使い方: vault-audit [コマンド] [パス...] [オプション]

    Markdown で管理する AI エージェントのメモリのためのリンターです。

    コマンド:
    {commands}

    各コマンドのオプションは `vault-audit コマンド --help` で確認できます。
usage-line: {en: "usage: {command} [OPTIONS]", ja: "使い方: {command} [オプション]"}
arguments: {en: "arguments:", ja: "引数:"}
options: {en: "options:", ja: "オプション:"}

shared:
  paths: {en: "a vault, a home, or a file or folder in one", ja: "保管庫、ホーム、またはその中のファイルやフォルダ"}
  path: {en: "a vault or a home", ja: "保管庫またはホーム"}
  --home: {en: "also read this agent home; repeatable", ja: "このエージェントのホームも読む（複数回指定できる）"}
  --config:
    en: "use this configuration instead of the nearest .vault-audit.yaml"
    ja: "最寄りの .vault-audit.yaml の代わりにこの設定を使う"
  --no-gitignore: {en: "read git-ignored files too", ja: "git で無視されているファイルも読む"}
  --today: {en: "the day against which dates are judged", ja: "日付を判定する基準日"}
  --select: {en: "run only these rules or families, comma-separated", ja: "これらのルールや分類だけを実行する（カンマ区切り）"}
  --ignore: {en: "leave out these rules or families", ja: "これらのルールや分類を除く"}
  --since:
    en: "report what has changed since this branch left REF"
    ja: "このブランチが REF から分かれた後の変更について報告する"
  --apply: {en: "make the changes", ja: "変更を適用する"}
  --format: {en: "default: text", ja: "出力形式（既定: text）"}
  --output: {en: "write to this file instead of stdout", ja: "標準出力の代わりにこのファイルへ書く"}
  --fail-on:
    en: "the least severity that gives exit 1; default: error"
    ja: "終了コードを 1 にする最低の重大度（既定: error）"
  --verbose: {en: "show everything, with nothing folded", ja: "省略せずにすべて表示する"}
  --lang:
    en: "default: the locale's for people, en for programs"
    ja: "言語（既定: 人が読む出力はロケールに従い、プログラム向けは en）"
  --color: {en: "default: auto, which honours NO_COLOR", ja: "色付け（既定: auto。NO_COLOR に従う）"}
  --traceback: {en: "on an internal error, print where it happened", ja: "内部エラーの発生箇所を表示する"}
  --agent: {en: "only this host's share", ja: "このホストの分だけを表示する"}
  --help: {en: "show this help", ja: "このヘルプを表示する"}

check:
  summary: {en: "audit a vault and its agents (the default)", ja: "保管庫とエージェントを監査する（既定）"}
  --staged:
    en: "audit the git index, and report what is new or worse than at HEAD"
    ja: "ステージされた内容を監査し、HEAD より増えた問題や悪化した問題を報告する"
  --pre-commit:
    en: "choose --since, --staged or everything from pre-commit's environment"
    ja: "pre-commit の環境に応じて --since、--staged、全体のいずれかを選ぶ"
  --watch: {en: "audit again on each change", ja: "変更のたびに監査し直す"}
  --stdin-filename:
    en: "audit stdin as if it were saved at this path"
    ja: "標準入力を、このパスに保存されたものとして監査する"

budget:
  summary: {en: "show what every prompt pays for", ja: "毎回のプロンプトに載る量を表示する"}

context:
  summary: {en: "print the start-up reading prompt", ja: "起動時に読ませるプロンプトを出力する"}
  --project: {en: "add this project's notes to the shared ones", ja: "共通のノートにこのプロジェクトのノートを加える"}
  --inline: {en: "print the notes' text itself, with embeds expanded", ja: "ノートの本文を、埋め込みを展開して出力する"}

usage:
  summary:
    en: "show which skills and notes the agents really opened, from their hosts' records"
    ja: "エージェントが実際に開いたスキルやノートを、ホストの記録から表示する"
  --days: {en: "how far back to look; default: 90", ja: "さかのぼる日数（既定: 90）"}

fix:
  summary: {en: "show fixes as a diff, or make them", ja: "修正を差分で表示する、または適用する"}
  --unsafe:
    en: "add the fixes that remove or move text that you may want"
    ja: "必要かもしれない文章を削除・移動する修正も含める"
  --finding:
    en: "fix only this finding, as `check --format json` names it"
    ja: "この指摘だけを修正する（`check --format json` のフィンガープリントで指定）"
  --choose:
    en: "with --finding: take this choice, as `fix --format json` names it"
    ja: "--finding の問題でこの選択肢を実行する（名前は `fix --format json` で確認）"
  --text: {en: "with --choose: the new text, or the reason", ja: "--choose に渡す新しい文章、または理由"}
  --interactive:
    en: "go through the problems, worst first, and choose what to do about each"
    ja: "問題を深刻な順に 1 つずつ表示し、どうするかを選ぶ"
  --undo:
    en: "take back the last run that changed files; again for the one before"
    ja: "ファイルを変更した直前の実行を元に戻す（繰り返すとさらに前へ戻る）"
  --runs: {en: "list the runs that can be undone", ja: "元に戻せる実行を一覧にする"}
  --run: {en: "with --undo: this run of the list, not the last", ja: "--undo で、直前ではなく一覧のこの実行を戻す"}

tidy:
  summary:
    en: "plan the moves that bring memory within its tiers and budgets, or make them"
    ja: "メモリを適切な置き場所と予算に収める移動を提案する、または適用する"
  --interactive:
    en: "ask about each step, and make those that are accepted"
    ja: "手順を 1 つずつ確認し、了承したものを適用する"
  --only: {en: "take only these steps", ja: "これらの手順だけを行う"}

move:
  summary:
    en: "move a passage to a note or a skill, or rename a note or folder, and mend what refers to it"
    ja: "文章をノートやスキルへ移す、またはノートやフォルダの名前を変え、参照も直す"
  place:
    en: "the entry, section, list item or paragraph there, or these lines; with no line, the note or folder"
    ja: "その行にある項目、節、リスト項目、段落、または指定した行範囲。行を省くとノートやフォルダ全体"
  --to:
    en: "the note to move it to, created if it is missing; or the new path"
    ja: "移動先のノート（なければ作る）、または新しいパス"
  --to-skill: {en: "the skill to move it to; created if it is missing", ja: "移動先のスキル（なければ作る）"}
  --no-pointer: {en: "leave no line that says where it went", ja: "移動先を示す行を残さない"}
  --expect:
    en: "move the text that a finding printed this for, wherever it is now"
    ja: "指摘が示した文章を、今どの行にあっても移す"

archive:
  summary:
    en: "retire notes, a project or a skill, and take them off start-up lists and indexes"
    ja: "ノート、プロジェクト、スキルをアーカイブし、起動時のリストや索引から外す"
  paths: {en: "a note, a project's folder or a skill's", ja: "ノート、またはプロジェクトやスキルのフォルダ"}

review:
  summary:
    en: "have a model judge what words cannot, and record its verdicts"
    ja: "意味の判断が要る問題をモデルに見てもらい、結果を記録する"
  --record:
    en: "check a model's answer and store what holds; - is stdin"
    ja: "モデルの回答を検証し、正しいものを記録する（- は標準入力）"
  --with: {en: "ask this host's model, and record its answers", ja: "このホストのモデルに尋ね、回答を記録する"}
  --command:
    en: "ask this program on its stdin, and record its answers"
    ja: "このプログラムの標準入力に渡して尋ね、回答を記録する"
  --packet: {en: "this packet, instead of the next unanswered one", ja: "次の未回答のパケットではなく、この番号のパケットを使う"}
  --max-bytes: {en: "the largest packet; default: 80000", ja: "パケットの最大バイト数（既定: 80000）"}
  --timeout: {en: "the time limit for each answer; default: 600", ja: "1 回の回答を待つ秒数（既定: 600）"}

history:
  summary: {en: "find secrets anywhere in git history", ja: "git の履歴全体から秘密情報を探す"}
  --since: {en: "read only the commits after REF", ja: "REF より後のコミットだけを読む"}
  --accept:
    en: "accept the secrets found, once revoked, into the baseline"
    ja: "見つかった秘密情報を、失効させたうえでベースラインに登録する"
  --pre-push:
    en: "as a pre-push hook: read only the commits being pushed"
    ja: "pre-push フックとして、プッシュされるコミットだけを読む"
  --remote: {en: "with --pre-push, the remote that is pushed to", ja: "--pre-push でのプッシュ先のリモート"}

baseline:
  summary:
    en: "accept today's findings, so that only new ones are reported"
    ja: "現在の指摘を受け入れ、以後は新しい指摘だけを報告する"

explain:
  summary:
    en: "print a rule's page, or say who reads a file and why"
    ja: "ルールの説明を表示する、またはファイルを誰がなぜ読むのかを示す"
  rule:
    en: "a rule or a family; or a file, to see who reads it and why"
    ja: "ルールまたは分類。ファイルを指定すると、誰がなぜ読むのかを示す"

init:
  summary:
    en: "find the vault and its agents, and set up the configuration, hooks, guards and skills"
    ja: "保管庫とエージェントを見つけ、設定、フック、ガード、スキルを用意する"
  --scaffold: {en: "create the recommended vault", ja: "推奨構成の保管庫を作る"}
  --hook:
    en: "install a git hook that blocks secrets, or the rules of --select"
    ja: "秘密情報（または --select のルール）でコミットを止める git フックを入れる"
  --pre-push:
    en: "install a git hook that blocks a push whose commits bring a secret"
    ja: "秘密情報を含むコミットのプッシュを止める git フックを入れる"
  --agent: {en: "install the skill and the guard for this host", ja: "このホストにスキルとガードを入れる"}
  --ci: {en: "write a GitHub workflow", ja: "GitHub のワークフローを書き出す"}
  --remove:
    en: "take out what init has installed; with --hook, --pre-push or --agent, only that"
    ja: "init が入れたものを取り除く（--hook、--pre-push、--agent を付けるとそれだけ）"
  --source:
    en: "the git URL from which the workflow installs vault-audit"
    ja: "ワークフローが vault-audit をインストールする git の URL"

guard:
  summary:
    en: "check an agent's write before it happens; reads a hook payload on stdin"
    ja: "エージェントの書き込みを事前に検査する（標準入力からフックのデータを読む）"
  host: {en: "the host that sends the payload", ja: "データを送ってくるホスト"}
  --vault: {en: "also guard this vault; repeatable", ja: "この保管庫も保護する（複数回指定できる）"}

server:
  summary: {en: "run the language server, for an editor", ja: "エディタ向けの言語サーバーを起動する"}
  --stdio:
    en: "speak on stdin and stdout, as it always does; some editors pass this"
    ja: "標準入出力で通信する（常にそうだが、これを渡すエディタがある）"

redact:
  summary: {en: "copy stdin to stdout with secrets masked", ja: "標準入力の秘密情報を伏せて標準出力へ書く"}
