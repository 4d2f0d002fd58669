# Fragments that are searched for in every file, in one pass and in any case. Only a file that holds one gets the closer
# look that it is listed under. These are RE2 patterns over bytes. Keep them short, and start each with plain text:
# RE2 shares those starts, and a class or a repeat there can double the time of the pass.

# For the groups in secret-contexts.yaml
contexts:
  private-key: [private k, '-lines:']
  url: ['://[\w.%+@${}<>-]*:']
  query: [appid=, sig=, code=, /private-]
  header: [horizat, 'ookie[\\"'':]']
  aws-pair: [akia, 'asia[a-z0-9]{2}']
  account: ['root`? ?/', 'dmin`? ?/', 'rator`? ?/', '@[\w.-]+`? / ', '[0-9]\.[0-9]+\.[0-9]+\.[0-9]']
  service: ['api[*]{0,2} ?(?:[:=]|：|は)', 'licen[cs]e[*]{0,2} ?[:=]', ライセンス, 'secret[*"'']{0,2} ?(?:[:=]|：)']
  wifi-code: ['ifi:[a-z]:']
  command: [mysq, riadb, sshp, 'curl ', redis-, zip -, '7z ', '7za ', '7zz ', 'rar [aetx] ', net use, curestr, htpa, chpa,
    udo -s, 'pass:', 'fied by ["'']', 'fied with \w+_', smbc, wpa_, sqlc, ldap, tto_, mongo, c-pas, t-pas, sqlp, lftp, ipmi,
    'login[ (]', 'auth ?=? ?\(']

# For the families in secret-labels.yaml
labels:
  password: ['pass[wcp -]', pw, p/w, psk, pswd, wpa, wep, wlan, 'fi[ _-]k', 'ss[ _-]k', 'ty[ _-]k', 'rk[ _-]k', 'red[ _-]k',
    パス, ぱす, ﾊﾟｽ, キー, 共有鍵, 密码, 密碼, 口令, 授权码, 授權碼, 비밀번호, 비번, 패스워드, 암호]
  weak: ['pass(?:[^a-z]|$)', pw, パス, 言葉, ことば]
  pin: ['pin(?:[^a-z]|s[^a-z]|co|nu|$)', puk, cvv, cvc, door, alarm, garage, 'lock ?(?:co|box|er)', 'key ?(?:box|safe|pad)',
    try cod, arm cod, gate co, safe co, bination, 'code (?:for|to|on) (?:the|my|our|gate|safe|lock|pad)',
    暗証, 番号, コード, ロック, ボックス, 錠, ナンバー]
  recovery: ['(?:very|kup|atch|ency|scue)[ _-]?(?:cod|key)', コード, キー, 码, 碼, 코드]
  seed: ['seed[ _-]?(?:ph|wo|se)', '(?:very|kup|llet)[ _-]?(?:ph|wo|se)', mnem, フレーズ, ニーモ, 助记词, 助記詞, 니모닉, 구문]
  totp: [2fa, mfa, otp, nticator, o-fac, 認証, アップキー]
  answer: ['(?:ty|et|ry|ge|le)[ _-](?:quest|answ|q[^a-z])', 質問, の答え]
  login: [creds, crede, 'log(?:s|ged)?[ -]?[io]n', 'sign(?:ed)?[ -]?in', wifi, wi-fi, ssid, 'basic[ -]au', ログイン, 認証, アカウント]
  key: [key, token, secret, crede, earer, 'auth[^o]', 'pat[^a-z]', キー, トークン, シークレ, 鍵, 钥, 鑰, 令牌, 키, 토큰, 시크릿]

# Any label may be hidden in full-width letters, or in JSON's escapes for Japanese.
disguised: ['(?-i:\xef\xbc[\xa1-\xba]|\xef\xbd[\x81-\x9a])', '\\u30', '\\u6697', '\\u5bc6', '\\ube44']
