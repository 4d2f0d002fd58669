# What comparing statements needs to know in every language.
patterns:
  # A word or ending that negates. It is matched on the lower-case NFKC form.
  negation:
    - '\b(?:not?|never|none|cannot|avoid|without|forbidden|prohibited|banned)\b|n[''’]t\b|❌|🚫|⛔'
    - '\b(?:nicht|nie|niemals|kein\w*|pas|jamais|nunca|não|non|mai|niet|nooit|geen|inte|ikke|tidak|jangan|không|đừng)\b'
    - '(?<![а-яё])(?:не|нет|никогда|нельзя)(?![а-яё])'
    - 'ない|ません|[かがさたなばまらわせ]ず|するな|禁止|厳禁|[不没沒無无勿别]|않|금지|말 ?것|마세요'
  # A sentence about the file that it is in, which each file may say of itself.
  this-file:
    - '\bthis (?:file|note|document|page)\b|^\W*this is\b'
    - '^[\W_]*(?:(?:last )?(?:updated|modified|reviewed)|最[終后後]更新|更新日?).?[*_]*[:：]|^[\W_]*(?:version|版本|バージョン)[*_]*[:：][*_ ]*v?\d'
    - '(?:この|(?<![一-龠])[本当此])(?:ファイル|ノート|文書|ドキュメント|メモ(?!リ)|ページ|文件)'
# The kinds of value of which one key can have only one. The first kind that matches at a place wins.
values:
  zone:
    - '\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Pacific)/[A-Z_]+'
    - '\b(?:UTC|GMT)(?: ?[+-]\d\d?(?::\d\d)?|\b)'
    - '(?-i:\b(?:[EMP][SD]T|CES?T|JST|KST|SGT|HKT|BRT|MSK)\b)'
  model:
    - '\b(?:[\w-]+/)*(?:claude[ -]?)?(?:opus|sonnet|haiku)(?:[ -]?\d[\w.-]*)?\b'
    - '\b(?:[\w-]+/)*(?:gpt|gemini|glm|qwen|deepseek|kimi|llama|minimax|mistral|grok|gemma)(?:-\w[\w.-]*| ?[vk]?\d[\w.-]*)'
  address: ['\b(?:https?://)?(?:localhost|\d{1,3}(?:\.\d{1,3}){3})(?::\d+)?', '\bhttps?://[^\s`)>\]]+', '\b[\w.+-]+@[\w-]+\.[\w.-]*\w']
  path: ['(?<![\w/.])(?:~|\.\.?)?/[\w.-]+(?:/[\w.-]+)+', '`[\w.~/-]+(?:/|\.[a-z]{2,4})`']
  time: ['\b\d\d?(?::\d\d)? ?[ap]m\b', '\b\d\d?:\d\d\b', '(?<!\d)\d\d?[時点](?!間)(?:\d\d?分|半)?']
  version: ['\bv\d+(?:\.\d+)*\b', '\b\d+(?:\.\d+){2}\b']
  number: ['(?<![\w.#/-])\d+(?:[,.]\d+)*k?(?![\w/-])']
  status: ['\b(?:enabled|disabled)\b|(?<=: )(?:true|false|on|off)\b|有効|無効']
# A place for each abbreviation of a time zone. CST and IST stand for several zones, and are not read.
zones:
  America/New_York: EST EDT
  America/Denver: MST MDT
  America/Los_Angeles: PST PDT
  America/Sao_Paulo: BRT
  Europe/Paris: CET CEST
  Europe/Moscow: MSK
  Asia/Singapore: SGT HKT
  Asia/Tokyo: JST KST
