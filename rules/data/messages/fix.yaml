# Changing files, and taking the changes back.
not-fixed: {en: "{path} was not fixed: {why}", ja: "{path} は修正していません。{why}"}
not-moved: {en: "{path} was not archived: {why}", ja: "{path} はアーカイブしていません。{why}"}
link-stays: {en: "a link would break, and {why}", ja: "移動するとリンクが切れます。{why}"}
unknown-encoding:
  en: "the encoding of {path} is unknown; save it as UTF-8"
  ja: "{path} の文字コードが不明です。UTF-8 で保存し直してください"
narrow-encoding:
  en: "the encoding of {path} cannot hold the new text; save it as UTF-8"
  ja: "{path} の文字コードでは新しい内容を書き込めません。UTF-8 で保存し直してください"
hard-link:
  en: "{path} is a hard link, whose other names would keep the old text; edit it by hand"
  ja: "{path} はハードリンクのため、別名のファイルに元の内容が残ります。手動で編集してください"
excluded:
  en: "{path}, which holds it, is excluded; edit it by hand"
  ja: "リンク元の {path} は除外されているため、手動で書き換えてください"
symlink:
  en: "the symlink {path} would point at nothing; remove it first"
  ja: "シンボリックリンク {path} の参照先がなくなります。先にリンクを削除してください"
is-symlink:
  en: "{path} is a symlink to a file elsewhere; deal with it by hand"
  ja: "{path} は別の場所へのシンボリックリンクです。手動で整理してください"
would-be-ignored:
  en: "git ignores {path}, so the next commit would lose it"
  ja: "{path} は git の管理外なので、次のコミットで失われます"
would-be-exposed:
  en: "git ignores it now, but would commit {path}"
  ja: "今は git の管理外ですが、{path} はコミットされてしまいます"
waiting:
  en: "{folder} is locked by {holder}; waiting for up to {seconds:second|seconds}"
  ja: "{folder} は {holder} がロックしています。最大 {seconds} 秒待ちます"
earlier-runs:
  en: "{count:more run|more runs} can be undone; `vault-audit fix --runs {root}` lists them"
  ja: "ほかにも {count} 回分の実行を元に戻せます。`vault-audit fix --runs {root}` で一覧を表示します"
skip-run:
  en: "the rest of this run is kept for another try; `--undo --run N` undoes another run"
  ja: "戻せなかった分は、やり直せるよう残してあります。ほかの実行は `--undo --run N` で元に戻せます"
no-runs: {en: "there is no run to undo", ja: "元に戻せる実行はありません"}
run:
  en: "{number}  {made}  {command}  {count:file|files}, kept until {expires}: {files}"
  ja: "{number}  {made}  {command}  {count} ファイル（{expires} まで保存）: {files}"
unreadable-run:
  en: "{number}  {made}  its journal cannot be read: {path}"
  ja: "{number}  {made}  ジャーナルを読めません: {path}"
