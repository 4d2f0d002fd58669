# The language server's code actions.
fix: {en: "Fix {rule}", ja: "{rule} を修正する"}
move: {en: "Move to {path} ({rule})", ja: "{path} へ移す（{rule}）"}
allow-line: {en: "Allow {rule} on this line", ja: "この行で {rule} を許可する"}
allow-file: {en: "Allow {rule} in this note", ja: "このノートで {rule} を許可する"}
holds-secret:
  en: "this change would repeat a secret, so it was not made; remove the secret first"
  ja: "この変更は秘密情報を書き写すことになるため、行いませんでした。先に秘密情報を取り除いてください"
