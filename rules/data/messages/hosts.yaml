not-read:
  en: "{path} was not read, though the agent at {root} loads it; name that agent's folder, or this one, as PATH"
  ja: "{root} のエージェントが読み込む {path} は監査していません。エージェントのフォルダか、この場所を PATH に指定してください"
absent:
  en: "{path} was not read: the settings at {root} name it, but it is not on this machine"
  ja: "{root} の設定にある {path} は、このマシンにないため監査していません"
by-name:
  en: "{host} loads {name} into every prompt"
  ja: "{host} は {name} を毎回プロンプトに読み込みます"
by-setting:
  en: "{host} loads it into every prompt because of `{setting}`"
  ja: "`{setting}` の設定により、{host} は毎回プロンプトに読み込みます"
imported:
  en: "{host} follows the import of it"
  ja: "インポートされているため、{host} が読み込みます"
unscoped-rule:
  en: "{host} loads a rule into every prompt unless `{key}` limits it to some paths"
  ja: "`{key}` で対象を絞っていないルールは、{host} が毎回プロンプトに読み込みます"
memory-index:
  en: "{host} loads it as the memory index of {project}"
  ja: "{project} のメモリの索引として、{host} が読み込みます"
working-folder:
  en: "{host} loads it from the folder that `terminal.cwd` names"
  ja: "`terminal.cwd` のフォルダにあるため、{host} が読み込みます"
assumed-folder:
  en: "{host} loads it when started in this folder"
  ja: "このフォルダで起動したとき、{host} が読み込みます"
for-paths:
  en: "{host} loads it while the agent works on {globs}"
  ja: "{globs} に一致するファイルを扱う間、{host} が読み込みます"
in-folder:
  en: "{host} loads it while the agent works in {folder}"
  ja: "{folder} で作業する間、{host} が読み込みます"
on-request:
  en: "{host} loads it when you mention it, or the agent chooses it by its description"
  ja: "指定されたとき、または説明を見てエージェントが選んだとき、{host} が読み込みます"
if-sent-there:
  en: "{host} does not load it by itself; the agent opens it if its instructions say so"
  ja: "{host} は自動では読み込みません。指示に書かれていれば、エージェントが開きます"
subagent:
  en: "{host} gives it to a subagent, when that is started"
  ja: "サブエージェントの起動時に、{host} が読み込みます"
skill-listed:
  en: "{host} lists this skill in every prompt, and loads its text when it is used"
  ja: "{host} はこのスキルを毎回一覧に載せ、使うときに本文を読み込みます"
skill-unlisted:
  en: "{host} does not list this skill: it is switched off, left to be called by hand, or not for this machine"
  ja: "無効、手動呼び出し専用、または別の環境向けのため、{host} はこのスキルを一覧に載せません"
