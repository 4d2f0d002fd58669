# What a tool leaves in text that it has mangled. Each is matched against one line, less its list marker or comment marks.

# The notice that a read tool puts where it stopped.
cut-notice:
  - '(?:output |content |file |text |response )?truncated\b'
  - '[\d,]+ (?:more |additional |remaining )?(?:lines?|chars?|characters|tokens|bytes)\b.{0,20}\b(?:truncated|omitted|in (?:the )?file|not shown|remaining|left)'
  - '[\d,]+ more lines'
  - 'showing (?:first |last )?(?:lines? )?\d+'
  - 'file has more lines'
  - '(?:\d+ ?(?:行|文字)を?(?:省略|切り捨て)|出力.{0,6}(?:省略|切り詰め)|已?截断)'

# What a model writes in place of the text that it was to keep.
rest-unchanged:
  - '(?:the |all )?(?:rest|remainder|remaining|existing|previous|other|original|everything else)\b.{0,50}\b(?:unchanged|the same|as before|as is|omitted|preserved|retained|remains?|continues?|here)\b'
  - '(?:keep|same as) (?:the )?(?:existing|before|previous|original|rest)\b'
  - 'rest of (?:the )?(?:file|content|document)\W*$'
  - '(?:以下|残り|以降|既存|他|その他).{0,12}(?:変更なし|そのまま|同じ|同様|省略)|以下略'
  - '(?:其余|其他|以下|原有).{0,10}(?:不变|省略|保留)'

# For each encoding that UTF-8 is commonly misread as, characters that the misreading makes and that real text seldom has.
mojibake:
  cp932: '[縺繧繝]'
  gbk: '[鈥銆锛鐨涓浣銇銈銉]'
  cp1252: '[ÂÃÐÑâ-éð][€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ\x80-\xbf]'
