revoke: {en: "Revoke or change it", ja: "まず失効させるか変更してください"}
revoke-at: {en: "Revoke it at {url}", ja: "まず {url} で失効させてください"}
past-limit: {en: "one of {limit} or more possible secrets", ja: "秘密情報らしい値（{limit} 件以上あるうちの 1 つ）"}
search-stopped:
  en: "{path}: the search for secrets stopped at its limit of {limit}, so all quoted text is masked; remove the file or exclude it"
  ja: "{path}: 秘密情報の検索を上限の {limit} 件で打ち切ったため、引用はすべて伏せています。このファイルを削除するか、対象から除外してください"
other-file: {en: "the same value in another file", ja: "別のファイルにも同じ値があります"}
in-plugin:
  en: "{revoke}. Then add `{line}` to .gitignore and untrack the file with `git rm --cached`. If the {plugin} plugin supports Obsidian's secret storage, keep the new one there."
  ja: "{revoke}。次に .gitignore に `{line}` を追加し、`git rm --cached` で追跡を外します。{plugin} プラグインが Obsidian のシークレットストレージに対応していれば、新しい値はそこに保存してください。"
possible: {en: "possible {name}", ja: "{name}らしき値"}
stops-as-warning:
  en: "a new password or token stops the change even as a warning; if it is not real, add `%% vault-audit: allow secrets %%` to its line"
  ja: "新しいパスワードやトークンは、警告であっても変更を止めます。本物でなければ、その行に `%% vault-audit: allow secrets %%` を追加してください"
