# When a text is read. Each completes a message such as "a procedure in MEMORY.md is paid for {often}".
every-prompt: {en: "in every prompt", ja: "毎回のプロンプトで"}
start-up: {en: "in every session", ja: "セッションを始めるたびに"}
manual: {en: "whenever the file is read", ja: "このファイルを読むたびに"}
