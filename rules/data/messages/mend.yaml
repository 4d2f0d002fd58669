question: {en: "What should be done? ({count} left)", ja: "どうしますか？（残り {count} 件）"}
fix: {en: "Make this change", ja: "この変更を行う"}
move: {en: "Make this move", ja: "この移動を行う"}
keep: {en: "Keep {place}: “{text}”", ja: "{place} を残す:「{text}」"}
archive: {en: "Archive {path}", ja: "{path} をアーカイブする"}
remove: {en: "Remove this text", ja: "この文章を削除する"}
edit: {en: "Edit {place}", ja: "{place} を書き直す"}
allow: {en: "Allow it, with a reason", ja: "理由を書いて許可する"}
skip: {en: "Skip", ja: "今は飛ばす"}
finish: {en: "Finish, and save what I accepted", ja: "ここまでの変更を保存して終了する"}
new-text: {en: "New text:", ja: "新しい文章:"}
reason: {en: "Why is it fine?", ja: "問題ない理由:"}
confirm: {en: "Make this change?", ja: "この変更を行いますか？"}
nothing-changed: {en: "nothing was changed", ja: "何も変更していません"}
place: {en: "{path}:{line}", ja: "{path}:{line}"}
read-by: {en: "{place} is read by {readers}", ja: "{place} を読むのは {readers}"}
nobody: {en: "no agent", ja: "どのエージェントでもない"}
any-agent: {en: "the agent", ja: "エージェント"}
every-prompt: {en: "{title} in every prompt", ja: "{title}（毎回のプロンプト）"}
start-up: {en: "{title} at start-up", ja: "{title}（起動時）"}
in-folder: {en: "{title} in some folders", ja: "{title}（特定のフォルダ）"}
on-demand: {en: "{title} on demand", ja: "{title}（必要なとき）"}
