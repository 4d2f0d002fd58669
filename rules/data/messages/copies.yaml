kept: {en: "the copy to keep", ja: "こちらを残します"}
spare: {en: "another copy", ja: "ここも重複しています"}
cloned: {en: "the same copies, in another folder", ja: "別のフォルダにある同じ重複"}
keep-one:
  en: "Keep one; removing the rest frees {freed:character|characters}."
  ja: "ひとつだけ残してください。{freed} 文字空きます。"
keep:
  en: "Keep it in {owner}{reason}; removing the rest frees {freed:character|characters}."
  ja: "{owner} に残してください{reason}。ほかを消すと {freed} 文字空きます。"
merge-one:
  en: "Merge them into one; that frees up to {freed:character|characters}."
  ja: "ひとつにまとめてください。最大で {freed} 文字空きます。"
merge:
  en: "Keep it in {owner}{reason}; merging the rest into it frees up to {freed:character|characters}."
  ja: "{owner} にまとめてください{reason}。最大で {freed} 文字空きます。"
needed:
  en: >-
    Each copy is the only one that some agent or project gets, so keep them all, and alike. Once `vault-audit baseline`
    has accepted them, a change to one is reported.
  ja: >-
    どの写しにも、それしか読まないエージェントやプロジェクトがあります。すべて残し、内容をそろえてください。`vault-audit baseline`
    で受け入れておくと、片方だけ変わったときに知らせます。
# Why one file should keep a rule that several have. Each completes the advice "Keep it in {owner}".
home-of-fact: {en: ", where facts and short rules belong", ja: "（事実と短いルールの置き場所です）"}
home-of-user: {en: ", where the user's preferences belong", ja: "（ユーザーの好みの置き場所です）"}
home-of-stance: {en: ", where stance and tone belong", ja: "（姿勢と口調の置き場所です）"}
home-of-repository: {en: ", where repository rules belong", ja: "（リポジトリのルールの置き場所です）"}
home-of-long:
  en: ", since long or dated material belongs in the vault"
  ja: "（長い内容や日付つきの内容は保管庫に置きます）"
read-by-all: {en: ", which is read wherever the others are", ja: "（ほかの写しが読まれる場面では必ず読まれます）"}
fuller: {en: ", which has the fuller wording", ja: "（こちらのほうが詳しく書かれています）"}
room: {en: ", since the other file is over its limit", ja: "（もう一方は上限を超えています）"}
nearly-full: {en: ", since the other file is nearly full", ja: "（もう一方は上限に近づいています）"}
first: {en: "", ja: ""}
