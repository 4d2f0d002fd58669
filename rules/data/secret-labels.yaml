# RE2 patterns over bytes, so a Japanese character needs a group before `?` and cannot be in a class.
# A new label needs a hint in secret-hints.yaml too.

# Words that announce a secret, by family. `<` and `>` are the edges of a word, also inside an identifier.
labels:
  password:
    - '(?i:pass(?:word|wd|code|[ -]?phrase)s?|<p/?w>|<psk>|<pswd>)'
    - '(?i:<(?:wpa[23]?|wep|wi-?fi|wlan|wireless|network|security|pre-?shared)[ _-]key>)'
    - 'パスワ(?:ード|-ド)?|ぱすわーど|ﾊﾟｽﾜｰﾄﾞ|パスフレーズ|パスコード|暗号(?:化)?キー|セキュリティ(?:ー)?キー|事前共有(?:鍵|キー)|ネットワークキー|(?i:wi-?fi)のキー'
    - '密码|密碼|口令|授权码|授權碼|비밀번호|비번|패스워드|암호'
  # These have everyday meanings too, so they count only near words about an account.
  weak:
    - '(?i:<(?:db|root|user|admin|require|store|key|master)?(?:pass|pwd)>|<(?:root|db|admin|bind)pw>)|[a-z]P(?:ass|wd)>'
    - 'パス|合(?:い)?言葉|あいことば'
  pin:
    - '暗証(?:番号|コード)?|(?:PIN|ピン)(?:コード|番号)|(?:解錠|開錠|解除|ロック|ダイヤル)(?:番号|コード|ナンバー)'
    - '(?:オートロック|キーボックス|ダイヤル錠|南京錠|ロック解除|画面ロック|宅配ボックス)(?:(?:の)?(?:番号|コード))?|(?:金庫|玄関|鍵|ロッカー|ポスト)の番号'
    - '(?i:<pins?(?: ?(?:code|number))?>|<puk>|<cv[vc]>)'
    - '(?i:<(?:(?:un|pad)?lock|entry|disarm|gate|safe) (?:code|combination|combo)>)'
    - '(?i:<(?:door|alarm|garage|lock ?box|key ?(?:box|safe|pad)|locker)>[a-z '']{0,40}? (?:code|combination|combo)>)'
    - '(?i:<(?:code|combination) (?:for|to|on) (?:the |my |our )?(?:\w{1,12} )?(?:door|gate|alarm|garage|safe|(?:pad)?lock(?:er| ?box)?)>)'
  recovery:
    - '(?i:(?:recovery|backup|scratch|emergency|rescue)[ _-]?(?:code|key)s?)'
    - '(?:リカバリ(?:ー)?|バックアップ|回復|復旧|復元|緊急)(?:用)?(?:コード|キー)'
    - '(?:恢复|恢復|备用|備用)(?:代)?(?:码|碼)|(?:복구|백업) ?코드'
  seed:
    - '(?i:(?:seed|recovery|backup|wallet)[ _-]?(?:phrase|words|seed)|mnemonic)'
    - '(?:シード|リカバリ(?:ー)?|復元|回復)フレーズ|ニーモニック|助记词|助記詞|니모닉|(?:시드|복구) ?구문'
  totp:
    - '(?i:<(?:2fa|mfa|t?otp|authenticator|two-factor)>)|(?:二|2|２)(?:段階|要素)認証|認証アプリ|セットアップキー'
  answer:
    - '(?i:<(?:security|secret|recovery|challenge|memorable)[ _-](?:question(?:[ _-]answer)?|answer|q)s?>)'
    - '(?:秘密|ひみつ|セキュリティ(?:ー)?)(?:(?:の)?質問(?:の(?:答え|回答))?|の答え)'
  login:
    - '(?i:<(?:creds|credentials|log(?:ged|s)?[ -]?(?:in|on)(?:to)?|sign(?:ed)?[ -]?in|wi-?fi|ssid|basic[ -]auth(?:entication)?)>)|(?i:basic) ?認証|ベーシック認証|ログイン|認証情報|アカウント'
  key:
    - '(?i:key|token|secret|credential|<bearer>|<auth>|<pat>)'
    - 'キー|トークン|シークレット|鍵'
    - '(?:密|秘|私|金)(?:钥|鑰)|令牌|(?:(?i:api)|액세스|비밀|인증) ?키|토큰|시크릿'

# What a file must hold before these families are worth a closer look: most notes say "key" or "log in" somewhere.
screens:
  # A generated word on the label's line or just below it, or the label in a table's header.
  key: 'LABEL(?:(?:[^\n]*\n\W*){0,2}(?:[^\n]*[ \t"''`=:>*|,\x80-\xff])?GENERATED|[^\n]*\n[ >]*\|? *:?--+:? *\||s?"?(?:[,;\t]["\w\x80-\xff]|\r?\n[^\n ]*[,;\t]\S))|[a-z0-9][0-9A-Z][\w+/=-]*(?:[`"'']|」)?(?: [ia]s (?:the|my|our|your) | ?(?:が|を|という|←|\(|（))[^\n]*LABEL'
  # Three digits, on the label's line or below it, or else a value that is not a number.
  pin: 'LABEL(?:[^\n]*\n\W*){0,4}[^\n]*(?:[0-9](?:[ -]?[0-9]){2}|\xef\xbc[\x90-\x99])|[0-9]{3}[^\n]*LABEL|LABEL[^\n]*(?:[:=|,;\t]|は| is |：)'
  # A sign, a verb or a digit on the label's line, or the label at its end.
  weak: 'LABEL(?:[^\n]*(?:[0-9:=|,;\t?!#$%&@^+~"''`>-]|\b(?:is|was|be|to|are)\b|[\x80-\xff] ?[A-Za-z]|\xef[\xbc\xbd])|\W*\n|[^\n]*[^.\n]\n\W*\w)|[0-9][^\n]*LABEL'
  login: '(?i:cred(?:ential)?s)\W*:|LABEL[^\n]*(?:/|\w:\w|／| and | with |\n?[^\n]*(?i:key|キー))'

# A word in which letters, digits and capitals alternate three times, or a long one with no lower case.
generated: '[A-Z0-9]{12}|(?:/?[\w+-][\w+/.~-]*)?(?:(?:[0-9][A-Za-z]|[A-Za-z][0-9]|[a-z][A-Z])[\w+/.~-]*){3}'
