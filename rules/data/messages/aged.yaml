# Remarks on the further places of a finding about text that time has overtaken.
log: {en: "more records of past work", ja: "ここにも過去の作業記録があります"}
closed: {en: "more finished items", ja: "ここにも完了済みの項目があります"}
temporary: {en: "a temporary state", ja: "一時的な状況です"}
status: {en: "this status is old too", ja: "この状況も古くなっています"}
outdated: {en: "time has overtaken this too", ja: "これも時期を過ぎています"}
