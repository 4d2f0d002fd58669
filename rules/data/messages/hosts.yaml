not-read:
  en: "{path} was not read, though the agent at {root} loads it; name that agent's folder, or this one, as PATH"
  ja: "{root} のエージェントが読み込む {path} は監査していません。エージェントのフォルダか、この場所を PATH に指定してください"
absent:
  en: "{path} was not read: the settings at {root} name it, but it is not on this machine"
  ja: "{root} の設定にある {path} は、このマシンにないため監査していません"
