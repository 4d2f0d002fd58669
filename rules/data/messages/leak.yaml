# What `history` says to do about a secret.
secret: {en: "{name} in {path} ({commit})", ja: "{path} の{name}（{commit}）"}
revoke:
  en: "1. Revoke it. Only this makes it harmless; the other steps tidy up."
  ja: "1. 失効させます。安全になるのはこの手順だけで、残りは後片付けです。"
at-page: {en: "{secret}: {url}", ja: "{secret}: {url}"}
at-issuer: {en: "{secret}: change it where it was issued", ja: "{secret}: 発行元で変更してください"}
reach: {en: "2. See how far it went.", ja: "2. どこまで広がったかを確かめます。"}
pushed:
  en: "{secret} was pushed to {remotes}. Take it that others have read it."
  ja: "{secret}は {remotes} へプッシュ済みです。誰かに読まれたものと考えてください。"
local:
  en: "{secret} is in history, and on no remote that this clone knows of."
  ja: "{secret}は履歴にありますが、このクローンが知る範囲ではプッシュされていません。"
purge:
  en: "3. Purge it, with git-filter-repo. This drops the versions of each file that hold it and rewrites later commits, so copy the folder first."
  ja: "3. git-filter-repo で履歴から消します。秘密情報を含む版が消え、以後のコミットも書き換わるので、先にフォルダを複製しておいてください。"
clean-first:
  en: "First take it out of the files with `vault-audit fix --interactive`, and commit. Otherwise their newest versions go too."
  ja: "まず `vault-audit fix --interactive` でファイルから取り除き、コミットしてください。そうしないと、最新の版も消えてしまいます。"
command: {en: "{command}", ja: "{command}"}
copies: {en: "4. Clear the other copies.", ja: "4. ほかの場所に残った写しを消します。"}
in-files: {en: "These files still hold it: {files}", ja: "次のファイルにまだ残っています: {files}"}
in-services:
  en: "This folder is synced by {services}, which keeps old versions and has sent them to your other devices."
  ja: "このフォルダは {services} で同期されています。古い版がサービスとほかの端末に残っています。"
in-clones:
  en: "Clone again on every other machine, or its next push brings the secret back. Obsidian's Sync and File recovery keep old versions too, and so does `fix --undo` for a while."
  ja: "ほかのマシンではクローンし直してください。そのままプッシュすると元に戻ってしまいます。Obsidian の Sync とファイル復元、`fix --undo` の記録にも、しばらく古い版が残ります。"
