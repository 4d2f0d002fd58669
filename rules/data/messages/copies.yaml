# Why one file should keep a rule that several have. Each completes the advice "Keep it in {owner}".
fuller: {en: ", which has the fuller wording", ja: "（こちらのほうが詳しく書かれています）"}
room: {en: ", since the other file is over its limit or not loaded whole", ja: "（もう一方は上限を超えているか、全文が読み込まれません）"}
nearly-full: {en: ", since the other file is nearly full", ja: "（もう一方は上限に近づいています）"}
unread:
  en: " once the agent is told to read that note"
  ja: "（先に、このノートを読むようエージェントに指示してください）"
