revoke: {en: "Revoke or change it", ja: "まず失効させるか変更してください"}
revoke-at: {en: "Revoke it at {url}", ja: "まず {url} で失効させてください"}
in-plugin:
  en: "{revoke}. Then add `{line}` to .gitignore and untrack the file with `git rm --cached`. If the {plugin} plugin supports Obsidian's secret storage, keep the new one there."
  ja: "{revoke}。次に .gitignore に `{line}` を追加し、`git rm --cached` で追跡を外します。{plugin} プラグインが Obsidian のシークレットストレージに対応していれば、新しい値はそこに保存してください。"
