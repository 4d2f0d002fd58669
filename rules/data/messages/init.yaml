# `init` with no option, and `init --remove`.
found-vault: {en: "Found a vault: {path}", ja: "Vault が見つかりました: {path}"}
found-home:
  en: "Found {title}: {path} ({why})"
  ja: "{title} が見つかりました: {path}（{why}）"
named: {en: "named in the command or the configuration", ja: "コマンドか設定で指定されています"}
points-here: {en: "it points into this folder", ja: "このフォルダを参照しています"}
has-memory: {en: "it has a memory, and names no other vault", ja: "記憶があり、ほかの Vault は指定されていません"}
works-here: {en: "this folder has its instructions", ja: "このフォルダに指示ファイルがあります"}
homes-added:
  en: "Added {homes} to {path}"
  ja: "{path} に {homes} を追加しました"
ask-hook:
  en: "Install a git hook that stops a commit with a secret in it?"
  ja: "秘密情報を含むコミットを止める git フックを入れますか？"
ask-agent:
  en: "Give {title} the guard, which stops it from saving a secret, and the skill that tidies its memory?"
  ja: "{title} に、秘密情報の保存を止めるガードと、記憶を整理するスキルを入れますか？"
ask-skill:
  en: "Give {title} the skill that tidies its memory?"
  ja: "{title} に、記憶を整理するスキルを入れますか？"
hint-hook:
  en: "`{command}` installs the commit hook"
  ja: "コミット時のフックは `{command}` でインストールできます"
hint-agent:
  en: "`{command}` sets up that agent"
  ja: "このエージェントの設定は `{command}` で行えます"
in-folder:
  en: "{step} Run it in {path}."
  ja: "{step}（{path} で実行してください）"
removed: {en: "Removed {path}", ja: "削除しました: {path}"}
guard-removed: {en: "Removed the guard from {path}", ja: "{path} からガードを外しました"}
edited:
  en: "{path} has your own changes, and was kept; delete it, or its lines for vault-audit, yourself"
  ja: "{path} には独自の変更があるため、残しました。ファイルか vault-audit の行を手で削除してください"
other-vaults-hook:
  en: "{path} checks another folder of this repository, and was kept"
  ja: "{path} はこのリポジトリの別のフォルダを検査しているため、残しました"
left:
  en: "{path} was kept; delete it if you no longer need it"
  ja: "{path} は残しました。不要なら削除してください"
nothing-installed: {en: "Nothing to remove.", ja: "削除するものはありません。"}
