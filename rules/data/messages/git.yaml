# Git hooks, history and the formats for CI.

sarif-cut:
  en: "GitHub takes at most {limit} results, so SARIF leaves out the {count} least severe: {rules}. `--format json` has them all"
  ja: "GitHub が受け付けるのは {limit} 件までのため、重大度の低い {count} 件を SARIF から省きました: {rules}。全件は `--format json` で確認できます"
name-not-utf8:
  en: "the name of {path} is not UTF-8, so its stray bytes are shown as codes; rename it"
  ja: "{path} の名前は UTF-8 ではないため、読めないバイトをコードで表示しています。名前を変更してください"
settings-not-staged:
  en: "{path} has changes that are not staged, and only what is staged applies; `git add` it"
  ja: "{path} にステージされていない変更があります。適用されるのはステージした内容だけなので、`git add` してください"
settings-not-committed:
  en: "{path} differs from the commit under audit, and only what is committed applies"
  ja: "{path} は監査対象のコミットと内容が異なります。適用されるのはコミットした内容だけです"
folder-gone:
  en: "{path} is not in this checkout, so the whole repository was audited; if the vault has moved, change its path in the hook"
  ja: "このチェックアウトに {path} がないため、リポジトリ全体を監査しました。保管庫を移動した場合は、フックのパスを直してください"
read-because-committed:
  en: "{path} is read only when it is committed, so the baseline cannot accept it; keep it out of git, or list it under `exclude:`"
  ja: "{path} はコミットするときだけ読むファイルなので、ベースラインには登録できません。git の管理から外すか、`exclude:` に加えてください"
with-accepted-secrets:
  en: "{sentence} {count:accepted secret is|accepted secrets are} still in the notes; revoke any that is real."
  ja: "{sentence}ベースライン登録済みの秘密情報が {count} 件、ノートに残っています。本物であれば失効させてください。"
submodule-not-read:
  en: "{path} is a submodule, whose history was not read; once it is checked out, run `{command}`"
  ja: "{path} はサブモジュールのため、履歴を読んでいません。チェックアウトしてから `{command}` を実行してください"
in-commit: {en: "{message} (commit {commit})", ja: "{message}（コミット {commit}）"}
rewrite-commits:
  en: "a later commit cannot take these back: rewrite the commits named, as with `git rebase -i`; or revoke each secret, run `vault-audit history --accept` and commit the baseline"
  ja: "後からのコミットで消しても履歴には残ります。`git rebase -i` などで該当のコミットを書き換えるか、秘密情報を失効させたうえで `vault-audit history --accept` を実行し、ベースラインをコミットしてください"

# init
push-blocked:
  en: "vault-audit blocked this push: one of its commits has a secret. Backups are paused until it is taken out of that commit."
  ja: "vault-audit: 送信するコミットに秘密情報が含まれるためプッシュを止めました。そのコミットから取り除くまでバックアップは止まります。"
push-unread:
  en: "vault-audit blocked this push: it could not read a file in it. Backups are paused until that is mended."
  ja: "vault-audit: 読めないファイルがあるためプッシュを止めました。直すまでバックアップは止まります。"
push-broken:
  en: "vault-audit blocked this push: it could not check for secrets. Backups are paused until that is mended."
  ja: "vault-audit: 秘密情報を検査できなかったためプッシュを止めました。直すまでバックアップは止まります。"
commit-unread:
  en: "vault-audit blocked this commit: it could not read a file in it. Backups are paused until that is mended."
  ja: "vault-audit: 読めないファイルがあるためコミットを止めました。直すまでバックアップは止まります。"
offer-pre-push:
  en: "a rebase or a cherry-pick runs no commit hook; `{command}` also checks what is pushed"
  ja: "rebase や cherry-pick ではコミット時のフックが動きません。`{command}` でプッシュする内容も検査できます"
add-to-pre-commit:
  en: "{path} is pre-commit's own hook, and was kept. Add this under `repos:` in .pre-commit-config.yaml:"
  ja: "{path} は pre-commit のフックなので、そのままにしました。.pre-commit-config.yaml の `repos:` に次を追加してください:"
in-pre-commit:
  en: "Kept {path}: pre-commit runs vault-audit already"
  ja: "pre-commit がすでに vault-audit を実行するため、そのままにしました: {path}"
not-executable:
  en: "{path} is not executable, so git does not run it; use `chmod +x`"
  ja: "{path} に実行権限がないため、git はこのフックを実行しません。`chmod +x` してください"
line: {en: "{text}", ja: "{text}"}

# history
no-repository:
  en: "{path} is not in a git repository, so it has no history to read"
  ja: "{path} は git リポジトリに含まれていないため、読む履歴がありません"
other-repository:
  en: "{path} is in another repository, which is read only without --since"
  ja: "{path} は別のリポジトリにあります。--since を付けない場合にだけ読みます"
also-unread: {en: "a version of this file was not fully read either", ja: "このファイルにも、すべては読めなかった版があります"}
read-it-yourself:
  en: "A secret in that version would not be found. Look at it with `git show`, or pass `--ignore unreadable-file`."
  ja: "その版に秘密情報があっても検出できません。`git show` で確認するか、`--ignore unreadable-file` を指定してください。"
encrypted-versions:
  en: "{count:version of a file is|versions of files are} encrypted and could not be searched, starting with this one"
  ja: "暗号化されているため検索できなかったファイルの版が、これを含めて {count} 件あります"
encrypted-help:
  en: "Only someone with the key can read a secret in them. `vault-audit check` searches today's decrypted files."
  ja: "中の秘密情報を読めるのは鍵を持つ人だけです。復号済みの現在のファイルは `vault-audit check` で検索できます。"
