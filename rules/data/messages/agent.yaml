# `init --agent`.
updated:
  en: "Updated {path}"
  ja: "更新しました: {path}"
edited-skill:
  en: "{path} has been edited, and was kept; delete it and run this again for the current skill"
  ja: "{path} は編集されているため、そのままにしました。最新のスキルにするには、削除してからもう一度実行してください"
guard-set:
  en: "Set the guard in {path}: {command}"
  ja: "{path} にガードを設定しました: {command}"
no-hook:
  en: "{title} has no hook for the guard, so only the skill is installed; it is listed from the next session"
  ja: "{title} にはガード用のフックがないため、スキルだけをインストールします。次のセッションから使えます"
next-session:
  en: "{title} takes up the skill and the guard in its next session; there is nothing to approve"
  ja: "スキルとガードは {title} の次のセッションから有効になります。承認は不要です"
approve:
  en: "{title} skips the guard until you approve it: start a new session, and accept it at the prompt. `{command}` shows whether you have"
  ja: "承認するまで {title} はガードを実行しません。新しいセッションを始め、確認が出たら許可してください。状態は `{command}` で確認できます"
trust:
  en: "{title} silently skips the guard until you trust it: start a new session, and trust it under `{command}`"
  ja: "信頼するまで {title} は何も言わずにガードを飛ばします。新しいセッションを始め、`{command}` で信頼してください"
try-it:
  en: "Then ask your agent: \"check my memory\"."
  ja: "あとはエージェントに「記憶を整理して」と頼んでください。"
