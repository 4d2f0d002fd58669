# How a label is tied to its value, in English and Japanese, and more briefly in Chinese and Korean. These are Python
# patterns, matched without regard to case against a short stretch of one line. `<name>` inserts another entry.
# Full-width ASCII has been made plain by then, except （ ） and ，, which end a value.

# Pieces
ja: '[^\x00-\x7f]'
aside: ' ?[(（][^()（）\n]{1,40}[)）]'
closers: '[\\"''`*_\]】」』》〉]{0,4}(?:</\w{1,8}>)?'
label-end: '<closers>(?:<aside>)?<closers>'
owner: ' (?:for|on|of|to|at|in|from|i|we|you|they|he|she|that|which|used|here|there|this|today)\b(?: (?!(?:and|but|then) \w+ (?:it|them|the)\b)[^\s:=,;]{0,40}[^\s:=,;.?!]){0,8}?(?:<aside>)?<closers>'
adverbs: '(?:(?:now|still|just|simply|currently|always|actually|probably|literally|also|temporarily|either|apparently|the same[:,]|as follows|this|set to|reset to|changed to|updated to|rotated to|back to):? ){0,3}'
sign: '(?:::?=?|=>?|(?<![a-z])-{1,2}>|[→⇒➡…]{1,2}|・・・|\.\.\.|[-–—]{1,2}(?= )|[—―])'
word-start: '(?<![a-z])|(?-i:(?<=[a-z])(?=[A-Z]))'
bullet: '[ \t>]{0,16}(?:(?:[-*+•]|\d{1,2}[.)]) (?:\[.\] )?|・)?'

# What may end an identifier without changing what it names: DB_PASSWORD_PROD, but not DB_PASSWORD_FILE.
suffix: '(?<=<ja>)(?:\d(?= ?[は:]))?(?![ァ-ー学學화])|(?<!<ja>)(?:s| \d(?=:)|[_-]?(?:\d|value|data|base|plain|prod|production|dev|staging|stg|test|live|old|new|main|work|personal|admin|root|v\d))?(?!_{0,9}[a-z0-9]|-[a-z]|\(\))'

# Links, from the label's end to the value, firmest first
assigned: '(?:<label-end>[ \t]{0,40}(?:: ?(?:str|string) ?=|<sign>|\||\t)(?:(?:\*\*?|__?|==|</\w{1,6}>)(?= |<ja>))?|(?:</t[dh]><td)?>(?=[^<\n]{1,200}</)|["''] value=|[\]】》](?=[ \w]))[ \t]{0,40}'
paired: '["'']?(?:, ?(?:"value": ?)?(?=["''])| ?\n {0,20}value: )'
stated: '<label-end>(?:(?:<owner>)?(?:(?:''s|’s| (?:is|was|are|remains|stays|becomes|became|(?:will|should|would|used to|might|must|seems to) be|has been|(?:now |got )?(?:changed|reset|set|updated|rotated|defaults) to))[:,]? <adverbs>|(?: now| again)? ?[:=→] {0,4}(?:\*\* )?)|(?:の(?:値|方|ほう)|だけ)? ?(?:は|が|も|って|なら|[都也就还]?[是为為]|[는은가이](?![다에]))[、，,:]? ?)'
renewed: '<label-end>(?: ?[をはも]? ?(?:変更|更新|再?設定|リセット|再?発行|再?生成)(?:済み?|後|しました|した)?[。、]? ?(?:<sign>|は) ?[新旧]?| (?:was |has been )?(?:reset|changed|updated|rotated|re-?issued|regenerated):|已?经?(?:修改|更改|改|设置|設置|设定|設定|设|重置|更新)[为為成]:?|[를을](?= [!-~]+ ?으?로 (?:변경|바꾸|바꿨|설정))) ?'
changed: '<label-end>(?: ?[はをも](?:(?![「]|<new-topic>)<ja>){2,16}? ?(?=[!-~「])|(?:<owner>)?(?: from \S{1,40})?(?: back)? (?:to|as):? | ?(?:を|には?|として|欄には?)[、，,]? ?)'
beside: '<label-end>(?:[,、] ?| {1,20}|(?<=<ja>)/?|(?<=>)|(?=[「『]))'
# After Japanese words that stand between a label and a value, what follows the value must say that it is the password.
affirms: '(?:$| ?(?:[。、（(]|です|でした|だ|らしい|のはず|のまま|に(?:し|な|変|再?設定|更新|リセット|統一)|で(?:統一|ログイン|入れ|開|す|お願)|を(?:使|入力|設定)|と入力))'
# `to` and を also say where a password goes, so they need a verb of change or use.
change-verb: 'chang|set|updat|rotat|switch|made|\buse|変更|変え|設定|更新|リセット|にし|入力|入れ|使|指定|統一|ログイン|です|だっ|にな|のまま|だよ|だ。|らしい|はず'
# From the value's end to the label
reversed-link: '(?: (?:is|was|as|for) (?:the|my|our|your|his|her|their|its|a) (?:[\w-]{1,20} ){0,3}| ?(?:[がを]|という|って)[^\n。、]{0,12}| ?(?:←|<-) ?[^\n]{0,16}| ?[(（][\w ]{0,16})$'
reversed: '(?P<value>(?<![!-~])[!-~]{4,80}+|「[^「」]{4,80}」)<reversed-link>'
reversed-end: '[ ]?(?:$|[.,;!)）。、]|(?:for|on|to|of|if|and|at|in|when|there|here|now|from|until|but)\b|で|だ|な|が|を|に(?:し|設定|な|使)|として)'
alternative: ',? (?:to|or|and|now) | ?(?:→|->|から|または|か) ?新?|(?P<list> / |,? and |, ?| ?[、，・] ?)'
header-cell-end: '<label-end> {0,80}(?:[|,;\t]|$)'

# A value that the sentence gives after other words
time-word: 'now|today|yesterday|tonight|again|recently|just|earlier|last|this|morning|afternoon|evening|night|week(?:end)?|month|year|(?:mon|tues|wednes|thurs|fri|satur|sun)day'
function-word: '<time-word>|for|on|of|to|at|in|from|by|with|over|after|before|as|i|we|you|they|he|she|that|which|is|was|has|had|got|gets|will|back|up|here|there'
# What follows a label that is the head of its noun phrase
after-head: '<label-end>(?:(?P<particle>(?:について|に関して)?[はをも、]|って|なら)|[,;.]| (?:\w+ed )?<function-word>\b)'
later-link: '(?:(?<= )(?:is|was|be|been|being)|(?<=it)[''’]s)[:,]? <adverbs>|(?<= )(?P<to>to):? |(?P<colon>[:→]) ?'
inserted-remark: '<aside>|^, [^,.;]{1,60}, $'
refers-back: '(?:now )?it|which|(?:(?:the|my|our|its) )?(?:new|current|old|temporary) (?:one|value)(?: <time-word>)?'
changed-again: '(?:\w+ )?(?:chang|reset|set|updat|rotat|switch)\w* it(?: back)?(?: <time-word>){0,2}'
# A verb of change that governs the label, which is written as \0 here
being-changed: '\b(?:chang|reset|set|updat|rotat|switch)\w* (?:[\w''’-]+ ){0,4}\x00|\x00.*\b(?:changed|reset|set|updated|rotated|switched)\b'
has-password: '\b(?:with|without|needs?|has|uses) (?:an?|the|no) \Z'
ends-in-time: '\b<time-word> ?\Z'
place: ' (?:in|into|on|to|at|under) (?:the|a|my|our) |\b(?:sav|stor|mov|sent|kept|put)'
latin-start: '(?:(?<=<ja>)|(?<=<ja> ))[!-~「]'
refers-back-ja: '(?:今|現在|次|今回|それ|(?:新し|古)い(?:の|方|ほう|もの|やつ)|変更後)は[、:]? ?\Z'
# In Japanese, another topic or object, or the end of a clause other than one about changing the password
new-topic: '[はを。]|(?<!変更|発行|設定|更新|ット)して'
copula: ' ?(?:です|でした|だ(?:[。よっね]|$)|らしい|のまま|のはず|[にへ](?:し[たてま]|な[っり]|変[更え]|再?設定|更新|リセット|統一)|と聞)'

# A plain word as a password. The label says whose it is, the wording gives the word, and the clause ends with it.
modifier: '(?:(?P<whose>\b(?:my|our|his|her|their|admin|root|guest|master|email|phone|login|account|wi-?fi|\w+[''’]s) |[のー用] ?)|\b(?P<word>[a-z][\w-]*) )\**\Z'
for-account: ' (?:(?:for|to|on|of) (?:the|my|our|his|her|(?-i:[A-Z]))|(?:i|we) use)'
single-word: '(?=.{6})(?-i:[A-Z]?[a-z]{2,}(?:_[a-z]{2,})?)(?<!ing)!?'
kana-word: '[ぁ-ゖー]{4,20}(?<![しなかたる]い)'
says: '(?:\b(?:is|was|be|to|now|still|being)|[''’]s|[:は])[*, ]{0,4}[`"「]?\Z'
goes-on: ' (?:(?P<time>since|until|for now|now|from now|these days|at the moment)|and|but|so|on|for|at|if|because)\b'
# A generated password with punctuation. Ranges, escapes and variables belong to patterns and programs.
jumble: '(?-i:(?=.*[a-z])(?=.*[A-Z])(?=.*[0-9])(?=.*[][(){}<>|"'',;])(?!.*(?:a-z|A-Z|0-9|\\[dnsw]|://|\$[{(]|[a-z]{4}|\(["'']|\(\)))[!-~]{8,40})'

# An identifier or a product's name is a password only where the wording gives it as one. \0 is the label.
gives: '(?:[:=はを]|\b(?:is|was|be|being|to|as|now|still)\b|[''’]s|[是为為는은])[^a-z|→]{0,20}\Z|--?[\w-]*\x00|\b(?:with|use|using)(?: the)? \x00|\x00["'']?, ?["'']|value\W{1,6}\Z'
password-action: '\b(?:reset|change|forgot|update|enter)[ -]\x00\W*\Z|\x00 ?(?:reset|リセット|再設定)\W{0,4}\Z'
menu-step: '[`*」"]{0,2} ?(?:→|⇒|›|»|-?>) ?[`*「"]{0,2}(?:[a-z]+\b|<ja>{2})'

# In a file's name, the wording before a password: a link word, or a label that says whose it is
given-in-name: '(?:[=:：は]|[ _-](?:is|was))[ _-]?\Z'
owned-label: '(?:wi-?fi|router|admin|root|bank|my|の)[ _-]?(?:password|pw|パスワード)[ _-]{0,3}\Z'

# The answer to a security question
answer-word: '\banswers?\b|答え|回答'
question-then-answer: '(?![がはをもに])(?:[^\n]*\n){0,2}?[^\n]*?(?:\b(?:answer|ans|(?-i:A))\**(?: ?[:=]| is| was)|(?:答え?|回答)\** ?[:=は])[*、 ]{0,4}|(?: ?[(（][^()（）\n]{4,60})?[)）]\** ?[:=は]\** ?|[^\n?]{0,12}\b(?:first|favou?rite|maiden|born|childhood)\b[^\n?:]{0,40}[?:] ?(?:[-–—→:] ?)?'
short-answer: '(?:[a-z0-9][\w''’-]+(?: [\w''’-]+){0,2}|[ぁ-ゖァ-ヺー々一-鿿]{2,12}?)(?= ?(?:$|[.,;(（。、|]|です|だ。|にし))'
not-answer: '\A(?:n/a|\d{1,2})\Z|[をにはで](?:保|記|書|あ|入|聞)|未|不明|不要|なし|無効|忘れ|同じ|参照|別途|秘密|内緒|ランダム|適当|嘘|[なれ]い\Z|[るす]\Z|こと'

# The rest of a line whose value is on a later line
announces: '<label-end>(?:<owner>)?(?: (?:is|are))?(?: below| as follows|の?一覧|メモ|[はを]?(?:以下|下記|次|こちら|これ)(?:(?!。)<ja>){0,12}|は)?(?: again)?[ :.。?↓*]{0,5}(?:[|>]-?)? {0,4}$'
asks: '\?|:\W{0,3}$|教えて|ですか|っけ|送ります|お知らせ'
filler-line: '[\s>]{0,40}(?:(?:```|~~~)[\w-]{0,20}\s{0,4})?$'
line-start: '<bullet>(?:[→⇒] ?|: ?)?'
named-line-start: '<bullet>(?:\[?\d\d?:\d\d\]? )?(?P<name>[^:=\n]{1,40}?)(?:::?|=| [-–—→] |→)(?:\*\*)? {0,20}'
answer: '(?:it[''’]?s|it is|try|use|sure,|now) '
# What may come before the first of a list of recovery codes, on the label's line or at the start of another
code-link: '<label-end>[ はも、]{0,4}[`"「]?|.{0,60}(?:[:=→は]| is| are|[-–—] )[\s*`"''「\[、]{0,6}'
code-line-start: '[\W\dx]{0,16}'

# A user name and a password given together, from the label's end to the password
user: '(?:`|\*\*)?[\w.+@\\-]{2,60}(?:`|\*\*)?'
pair: '<label-end>(?:<owner>)?(?:(?: (?:is|are|was|with|as|using))?(?: ?(?:情報)?[:=→は-]{1,2})?(?:\*\*)? ?<user>(?: ?/ ?|:(?! ))| (?:with|as|using) <user> (?:and|with|using) )|(?<=ssid)[^\n]{1,60}\n?[^\n]{0,12}?(?:\bkey|キー)\*{0,2} ?[:=]\*{0,2} ?'
pair-label: '(?:user ?(?:name)?|login|id|e-?mail|ユーザー?名?|アカウント|メール(?:アドレス)?|아이디) ?(?:[/・&と]|and) ?$|(?:账号|帳號|账户|用户名)[/和与]?$'
pair-separator: ' ?[/・,、:|と] ?| and '

# The end of the words that lead to a value in the sentence after its label's
next-sentence: '(?:(?:\b(?:one|it|value|this|that)(?: is|''s|’s| was)(?: now)?|\b(?:new|now|here|it is)[a-z ]{0,8}:) |(?:の|値|今|次|これ|以下|後)[は:] ?)$'

# What may follow a value that is the whole of a statement
alone: '[ \t]{0,40}(?:$|[(（#|←※。、，,;)）}」"''`<]|[.!](?:\s|$)|%%|-->|[-–—/] |\*\*|(?:です|でした|だよ|だった|だ|입니다|이다|이?야|이에요|예요|으?로|のまま|にし|になり|になっ|に変[更え]|でログイン|で入れ|で開|でお願い|ね|よ))'
# What shows that the word before it is a place, a method or a count
not-value: '[)）」]? ?(?:参照|(?:で|に|にて|へ)(?:管理|保[存管]|格納|記[載録]|登録済|ハッシュ|暗号化|生成|共有|送|修正|対応|移|入っ|入れて(?:あ|おく)|(?<=に)あ[るり]|書い|聞|確認|問い)|を(?:参照|見|確認)|と(?:同じ|共通|一緒)|から(?:取|読|始)|で始|の(?:中|項目|メモ|設定|保管|ノート|もの|やつ)|以[上下降]|形式|方式|準拠|経由|さん|様|氏|号|のよう|など|等|みたい|は(?:避|使わ|禁止|NG)|[桁回年月円件個人番]|文字|[位个個次天]|字符|자리|글자|[에]|日[間後ご]|(?:char|digit|bit|byte|time|day|word|iteration|round|hash|encrypt|encod|compliant|attempt|users\b|ms\b))'
# Words near a label that make it about an account
account: 'user|login|log in|account|e-?mail|ssid|wi-?fi|admin|host|smtp|ftp|ssh|db_|mysql|router|(?<![a-z])id(?![a-z])|\w@\w|ユーザ|ログイン|アカウント|メール|管理者|管理画面|解凍|zip|無線|ルータ|合い?言葉|账号|帳號|账户|用户|登录|邮箱|아이디|계정|로그인'
# Words before a label that make it about something that is not secret
not-password: '(?:(?<!\w)(?:1|(?-i:NO))|type=["'']?|<word-start>(?:(?:hashed|encrypted|example|sample|weak|bad|common|forgot|invalid|wrong|prohibit|min|max|has|show|use)[_-]|(?:hashed|example|sample|weak|bad|common) )|弱い|悪い|よくある|ダメな|危険な)$'
not-weak: '(?:[?&]|<word-start>(?:all|tests?|checks?|proxy|\w{1,4}cgi|uwsgi|grpc|partial|first|second|third|final|last|next|\d(?:st|nd|rd|th))[ _-]|[✅✓✔] ?|[ァ-ー](?<!ログイン)(?<!ゲスト)(?<!アプリ)(?<!メール)|相対|絶対|保存先の?|出力)$'
not-pin: '(?:gpio|version|map|postal|commit|dependency)[ _-]?$'
# In lower case, "pin" is more often a verb, a wire or a fixed version, unless it stands first or after one of these.
pin-owner: '(?:^\W*|[(,;] ?|(?:<word-start>(?:the|my|our|your|his|her|new|its|card|debit|credit|visa|bank|atm|sim|phone|ipad|tablet|door|gate|alarm|lock|unlock|safe|voicemail|parental|admin|user|account|login|security)|<ja>)[ _-]?)$'
not-key: '(?:<word-start>(?:(?:pub|public|publishable|anon|search-only)(?:[ _-]?(?:api|key))?|hashed|site|sec-websocket|storage|message|thread|conversation|routing|file|image|doc|document|sheet|spreadsheet|wiki|lock|lease|claim|by|folder|node|sync|resume|cursor|context|idempotency|cache|primary|foreign|partition|sort|row|object|dedupe?|cite|citation|item|host|gpg|pgp|recv|page|next|continuation|csrf|xsrf|verification|issue|lookup|unique|hot|kms)[ _-]?|(?:文档|表格) ?|公開(?:可能)?|冪等|主|外部|サイト|キャッシュ|ホスト|ページ|ソート|パーティション|一意|ホット|パス|クッ)$'
# Between a key's label and a random string, these say that the string names something and opens nothing.
identifier: '(?<![a-z])(?:u?u?ids?|sid|commit|hash|sha\d*|md5|digest|checksum|fingerprint|thumbprint|address|public|etag|revision|request|trace|ref|name|version|contract|mint)(?![a-z])|(?-i:Id)|コミット|ハッシュ|指紋|フィンガープリント|アドレス|公開|識別'
not-list-name: 'user|login|mail|ssid|url|host|server|site$|port|date|updated|changed|ticket|issue|model|hint|algorithm|tool|manager|ユーザ|メール|サーバ|ホスト|日$|型番|ヒント|方式'
# A label that makes a random string a credential even if it is short or a UUID
firm-key: '(?:api|access|auth|secret|private|client|app|bot|license|subscription|signing|master|admin|encryption|アクセス|認証|秘密|ライセンス)[ _-]?(?:key|キー|鍵|키)$|(?:token|secret|bearer|トークン|シークレット|钥|鑰|令牌|토큰|시크릿)$'
# The name of the field that a value is in, up to the value
key-ending: '(?:key|token)s?\Z'
key-field: '(?<![\w-])(?P<name>[\w-]{0,60}(?:key|token)s?)(?P<quote>\\*["''])? ?[:=] ?\\*["''`]?\Z'
# A word of such a name that makes it a credential's. So does any vendor in tokens.yaml.
credential-word: '\w*(?:api|auth|secret|crypt|cipher|passw)(?!or\b|ors|d)\w*|password|access|private|priv|client|app|application|bot|licen[cs]e|subscription|sign(?:ing)?|master|admin|root|refresh|bearer|session|login|user|account|personal|service|deploy|webhook|hook|gateway|jwt|hmac|aes|ssh|consumer|shared|write|security|unseal|wallet|integration|developer|live|prod|my'
# A field just above a bare "key" or "token" that does so
credential-section: '(?<![a-z])(?:o?auth(?:entication|orization)?|credentials?|secrets?|encryption|api|bot|gateway|login|user(?:name)?|password|provider|telegram|discord|slack)\\*["'']? ?[:=\]]'
# Words on the line that make "pass" a result
verdict: '\bfail|\bpassed|\bassert|\bverdict|不合格|[✅❌✓✔]'
totp-secret: 'secret|seed|key|シークレット|シード|キー'

# Values that are not passwords, matched whole
reference: >-
  \$[{(].*|\$(?:(?-i:[A-Z_][A-Z0-9_]*)|[a-z_:]+|\d)|%\w+%|%[s(].*|\{.*\}|\{\{.*|<.*>|<[a-z_-]*|!?\[.*[\])]|!?\[\[.*|\[[a-z]*|\(.*\)|[#^@!&*][a-z/_-]+|@[a-z]+[_.-]\w+|\#\d+|\^\w+|--?[a-z][\w=-]*|--[a-z-]+=.*|[a-z][a-z0-9+]{1,20}://.*|www\..*|(?:~|\.{1,2}|[a-z]:|\$\w+)[/\\].*|[/\\].*[/\\].*|/[a-z]+|(?=.*(?-i:[a-z]{3}))(?:[\w.-]+/){2,}[\w.-]*|[a-z_-]+/[a-z_/-]*\d{0,2}|[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}|[\w./\\-]+\.(?:md|txt|jso?n|ya?ml|env|kdbx|gpg|age|pem|key|png|jpe?g|pdf|csv|xlsx?|docx?|zip|conf|ini|toml|sh|py|[jt]sx?|html?|com|net|org|io|jp|lan|local)|[\w./\\-]+\.[a-z]{1,4}:\d{1,5}(?:[-:,]\d{1,5})*|\*\.[a-z][\w.*]*|\*[_.-]?[a-z_.-]+\*|(?:env|file|vault|op|pass|secret|keychain|keyring|arn|sha\d+|enc):.*|enc[\[(].*
code: >-
  [a-z_][\w.:]*[(\[<](?:.*[)\]>"'].?|[a-z_.]*)|[a-z_]+(?:\??\.[a-z_]+)+!?|(?:process|os|self|this|config|env|settings|var|secrets|args|req)\.[a-z_][\w.]*|(?-i:[A-Z][A-Z0-9]*(?:_[A-Z]+)+\d?)|[a-z_-]*(?:password|passwd|_pass|_pwd?|secret|token|_hash|(?-i:Pass|Pwd?|Hash))[a-z_-]*[?!]?|\$(?:2[aby]?|[156y]|argon2\w*|apr1|pbkdf2[\w-]*|scrypt)\$.*|pbkdf2.*|\{\w+\}.*|\^.*\$|\[\^.*|\[\w-\w.*|\w+=\w*|test_\w+_\w+|[a-z][\w-]*[=<>]+[-+]?\d+\.\d+%?|[\w-]+=[{$<].*|[a-z]+(?:_[a-z0-9]+)+=.+|(?-i:[a-z]{3,}[+&][a-z]{3,})|str\w*\|\w+|\$?[a-z_]\w*(?:::|->).*|[\w.]*[a-z]{2}\((?-i:[a-z_]+)[,=.+)].*|[a-z_]+(?:\.\w+)+[(=].*|.*(?:\(["']|\(\)|\)\.[a-z]{2}|&(?:quot|lt|gt|amp|\#x?\w\w);|><|\\n$|\]\{\d|\]\*|=["']|\]\(|://|\\\||\\s[*+?{]).*
term: >-
  (?:(?:sha|aes|rsa|md|utf|wpa|wep|argon|pbkdf|base|ed|oauth|fido|gpio|ipv|tls|ssl|hs|rs|iso|rfc|nist|sp|cve|chacha|ntlmv|scram-sha|hmac-sha|int|uint|varchar)[-_ ]?\d{1,5}(?:[a-z]{1,2})?(?:[-./_](?:[a-z]{2,11}\d{0,3}|\d{1,5}))*)|(?:win|windows|ios|macos|iphone|android|office|microsoft|python|auth|ec|[mu])[-_ ]?(?:\d\d?|365)|v\d{1,3}|v\d+(?:\.\d+)+|<package-version>|[a-z-]+-\d\d?\.\d\d?(?:-[a-z]+)*|\d+(?:\.\d+)?[kmg]hz|x25519|x\.?509|k8s|1password.*|[2m]fa(?:[-/].*)?|\d{1,4}[+-]?-?(?:char|digit|bit|byte|day|word|month|year|hour|min|letter|week|factor)[a-z-]*|\d+(?:k|m|[kmg]b|ms|us|s|h|d|hz|px|x|%|\+|st|nd|rd|th)|\d{1,3}[-~]\d{1,3}|(?:19|20)\d\d[-/.]\d\d?(?:[-/.]\d\d?(?:t[\d:.+z-]*)?)?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d+(?:[.:,/]\d+)+|(?-i:[A-Z]{2,6}-\d{1,5})|(?:ctrl|cmd|alt|shift|win)\+.*|.*(?:yyyy|mmdd).*|[a-z]{0,3}[x*#_.?-]{3,}\w{0,4}
# What a manifest gives after a package's name, which may well end in "password"
package-version: '(?:workspace:|npm:[@\w/.-]+@)?(?:(?:[~^]|[<>=~]=?)\d{1,3}\.\d{1,3}(?:\.[\dx*]{1,4})?|\d{1,3}\.\d{1,3}\.[\dx*]{1,4})(?:-(?:alpha|beta|rc|next|canary|dev|pre)[\w.-]*)?(?:\(.*|,[<>!=].*)?'
# Random strings that are meant to be seen
public: '(?:(?-i:(?:[a-z]+:){2}|[a-z]+:[0-9a-f]{8}-)|pk[_-]|(?:appl|goog|amzn)_|sb_publishable_|phc_|ssh-|age1|npub1|(?-i:AAAA[BCE])|sha\d+[:-]|req_|msg_|org-|proj_|price_|prod_|cus_|asst_|toolu_|call_|0x[0-9a-f]{40}$|(?-i:eyJ)(?:[\w-]*\.eyJ|[\w-]{0,60}$))'

# A password's further words. A flag, a remark in brackets and the name of the next field are none.
next-word: '(?: |(?P<slash> / ))(?P<word>[a-z0-9][!#-&*-9;?-Z^_a-z~]*+(?:''[a-z]+)?)(?![:=])'
rest-of-setting: '(?: [a-z][a-z0-9!]*)+(?= ?$)'
plain-words: '[ !#-''*+./0-9?-Z^_a-z~-]+'

# Doubts. A value that meets one is still masked.
sample-word: 'pass(?:word|wd)?|secret|secure|test|demo|example|sample|dummy|fake|change'
sample-part: '<sample-word>|my|your|some|super|very|strong|new|old|wrong|valid|invalid|user|dev|local|default|foo|bar|me|db|pw'
counting: '(?:1|2|12|0?123(?:4(?:56?)?)?|456|789)?!?'
throwaway: '(?:<sample-part>[_-]?){1,5}<counting>|hunter2'
# Matched once the digits and signs that stand for letters have been read as letters
easy: '(?:(?:<sample-part>|admin|root|guest|qwerty|abc|letmein|welcome)[_@!-]?){1,5}<counting>'
expression: '\A[\w.]+\.pass(?:word)?\Z|\A[a-z]+=\[|\.\*[a-z]+\\|>[@:]<|\)[{;.?]|[a-z)]=>|[!=]==.|[\w)](?:&&|\|\|)[\w(!]|\}\)|,[a-z]\w*[:=]'
# The name of a file, a pattern for such names, or a database migration's
file-name: '[\w./*{},-]+\.(?:ps1|bat|exe|sh|sql|prisma|graphql|proto|xml|lock|log|db|sqlite3?|bak|mdx?|txt|jsonl?|ya?ml|toml|csv|[cm]?[jt]sx?|py|rb|php|java|swift|vue|s?css|html|svg|png|tar|t?gz)|(?:0\d{2,4}|20\d{10,15}|v\d[\d.]*_|(?:19|20)\d\d(?:_\d\d){2}_\d{6})(?-i:(?:[_-][a-z][a-z0-9]*){2,}|_init(?:ial)?)'
local-host: '@(?:localhost|127\.0\.0\.1|[a-z_-]+)(?![\w.-])'
url: '://[^\s"''<>`]+'
# A URL up to its password, or to the value of a parameter
url-credential: '://(?:[^\s/:@]*:?|[^\s"''?]*\?[^\s"'']*=)\Z'
media-address: '\.(?:png|jpe?g|gif|webp|avif|svg|heic|bmp|ico|mp[34]|m4[av]|mov|webm|wav|ogg|m3u8|pdf)$|/(?:images?|img|avatars?|thumbnails?|attachments?|assets)/'
one-off-link: '[?&;](?:alt=media|(?:x-\w+-)?expir(?:es?|y|ation)\w*=|exp=|utm_)|unsubscribe'
# A parameter that names an account's credential, wherever the link leads
account-parameter: 'x-(?!amz|goog-s|oss|cos)[\w-]+|(?:[\w-]*[_-])?(?:(?:api|app|access|auth|private|client|secret|refresh|bot|subscription)[_-]?(?:key|token|secret)|appid|secret|pass(?:word|wd)?)'
plain-parameter: 'token|key|auth|sig|code|jwt|pwd?'
# A signed link names its signer's key, which opens nothing without the secret half.
signer-id: '[?&;](?:x-\w+-credential|\w*accesskeyid|q-ak)=$'
checksum-row: '(?![\w./-]*id:)[\w./-]+:(?P<digest>[0-9a-f]{32,64})'
# Web frameworks hand these settings to every visitor.
public-setting: '(?-i:\b(?:[A-Z]+_)?PUBLIC_[A-Z_]+)\W{1,5}$'
# Blockchains and Feishu call a coin's address and a document's id a token.
bare-token: '(?:(?<![a-z_-])|(?:base|quote|from|to|input|output|app|obj|table)[_-]?)token\W{1,6}$'
coin-address: '(?-i:[1-9A-HJ-NP-Za-km-z]{43,44})'
uuid: '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}'
document-id: '[a-z0-9]{27}'
document-token: '(?<![a-z])(?:app|share|base)[ _-]?token\W{1,8}$|(?<![a-z])app[ _]token *\|(?s:.*)$'
# A field that names an entry of a key store, up to the part after the entry's kind: `"id": "appsecret:`
store-entry: '(?<![\w-])(?:id|name|ref)["'']? ?[:=] ?["''][\w-]+:\Z'
in-expansion: '\$\{\w+:\Z'
open-emphasis: '(?<![\w*])\*\w(?:[^*.\n]|\n(?! *\n))*\Z'
card-code: '\bcv[vc]\W{1,8}\Z'
# Payment services publish such numbers for trying a checkout.
test-card: '\btest(?:ing)?[ -]card|テスト用?の?カード|\b(?:(?:4242[ -]?){3}4242|4111(?:[ -]?1111){3}|4000[ -]?0000[ -]?0000)\b'
# An agent's host names each conversation by its channel and its id.
session-key: 'session[ _-]?key\W{1,8}$'
# Wording that names the credential of an account, and not a key that a program made for its own use
account-credential: '(?:(?<![a-z])(?:api[ _-]?keys?|bearer|basic|authorization|(?:access|refresh|auth|bot|private)[ _-]?(?:key|token)|(?<= )token(?=:))|secret|(?-i:[A-Z]_(?:KEY|TOKEN))|[^\x00-\x7f])(?: is)?\W{0,8}\Z'
# The end of a label's line that leaves its value to the next: nothing more, a colon, a question or an open list
opens-list: '^\W{0,8}$|[:?\[][*_\s]{0,4}$|[^\x00-\x7f]\s{0,4}$'
public-base58: '(?-i:[1-9A-HJ-NP-Za-km-z]{43,44})'
coins: 'solana|lamport|\bmint\b|(?-i:\bSOL\b)'
secret-label: '(?:api|secret|priv|auth|access|bearer|seed|pass|秘密)[^\n]{0,20}\Z'
# The end of a label that introduces a specimen, with the lines between it and its value
example-label: '(?:\b(?:example|sample)s? (?:\w+ ){0,2}(?:password|passphrase|key|token)s?|(?:パスワード|キー)の例)\W{0,16}\Z'
# These domains are reserved for documentation.
example-account: '\w@example\.(?:com|org|net)\b'
about-tests: '(?<![a-z])(?:tests?|testing|qa)(?![a-z])|テスト'
# What lies between a setting's name and its value, where each is a field of one record
# A table's cell of plain words, and a column's title under which such a cell may be a secret
lower-case-words: '(?-i:[a-z]+(?:[-_][a-z*]+)*)'
value-title: 'val|default|pass|secret|setting|current|prod|dev|stag|local|[^\x00-\x7f]|\A\s*\Z'
value-field: '\W{1,40}value\W{1,6}'
# A command, a URL or a user's field, up to the password that signs in
login-syntax: '(?:(?: -u ?| --user[ =])["'']?[^\s:]+:| -p ?| --password[ =]|://[^\s/:]+:|user\w*["'']? ?[:=] ?\S+\s+\W*\w*pass\w*["'']? ?[:=] ?)["'']?\Z'
credential-noun: 'key|token|pw|user'
# A sentence's words up to a value that is a word of its own
stated-in-prose: '(?:\b(?:is|was|to|now|being) |<ja> ?)\Z'
after-colon: ':[*`"'' ]{1,6}\Z'
id-subject: 'solana|mint|symbol|swap|feishu|lark|bitable|table_?id|飞书|飛書'
# A scanner's report quotes someone's code, beside a grade and the name of the file.
scanner-row: '\| *(?:critical|high|medium|low) *\|.*\| *[\w./-]+\.[a-z]{1,4} *\| *\d+ *\|'
# Punctuation that programs, patterns and records have, and that people do not put in a password
syntax: '[][(){}<>|\\"''`,;]|=[^=]|:.*:|/.*/|^[*.]|[_.]\*|\*\*|~~'
value-end: '[ \t]*(?:\r?$|\|)|\*\*|[」』”]'
# Letters, a digit and one of the signs that a sign-up form asks for
chosen-password: '(?=.*[a-z]{2})(?=.*[0-9])(?=.*[!#$%&*@^])(?!.*@[\w-]+\.\w|.*\*\*)[\w!#$%&*@^+?~.-]{8,}'
# With no wording to tie it to its label, anything else is an address, a version or a piece of code.
loose-password: '<chosen-password>|[a-z0-9]+(?:[ -][a-z0-9]+)*'
function-name: '(?-i:[a-z]+(?:[A-Z][a-z]+){1,2})'
# 1Password names an item by 26 such characters.
vault-item: '(?-i:[a-z0-9]{26})'
# A note's name, and words beside a piece of code, which show that a value in that code is a sample or is not
about-scanning: '(?:secret|credential|password|leak)s?[ _-]?(?:scan|detect|redact|mask|lint)|redaction|gitleaks|trufflehog|(?:シークレット|機密|秘密|認証)\w{0,3}<ja>{0,3}(?:検[出知]|スキャン|マスキング)'
real-wording: '\bnot (?:an? |the )?(?:dummy|fake|placeholder|fixture)|(?<!not )(?<!not a )(?<!not the )\b(?:real|actual|live|production)\b|ダミー(?:では|じゃ)な|本物(?!では)|本番'
sample-wording: '\b(?:fixtures?|dummy|fake|assert\w*|regexp?|scanner|false positives?|placeholder)\b|patterns?\b.{0,40}\b(?:match|trigger)|\bmatch\w* .{0,20}pattern|ダミー|架空|誤検[出知]|正規表現'
# The line up to a label that is a word of a URL's path, or of a pattern for files' names
in-address: '`/[\w/-]*\Z|(?:://[^\s/]+|(?<![^\s`(])/[\w-]+)/[\w./%~+-]*\Z|(?<![\w*])\*[_.][\w.-]*\Z'
# The text up to a value that is the next argument of a call, or the first word of a remark in brackets, and
# what such a value looks like. Words after a dash or an arrow explain the label.
next-argument: '\((?:\w+, )*pass\w*, \Z'
technical-word: '[\w./,-]+'
after-dash: '(?:[→⇒–—]|->| -) \Z'
opens-remark: '[a-z] \(\Z'
# From a label's end to the next cell or item, where the label is the first word of a method's name
after-method: '(?:[ -](?:auth(?:entication|n)?|log-?in|sign-?in|based|flow|grant|policy|hashing)\b|認証|ログイン|方式|ポリシー|认证|認證|登录| ?인증)(?:[^:=|\n]{0,40}\||[*`]{0,2} ?[/・,、と])[ *`]{0,40}'
# Earlier on the line, these make a value an illustration.
illustration: '\be\.g\.|\bex[.:]|\bfor example|\b(?:bad|wrong|never)\W{0,2}:|❌|例えば|例[:：]|例如'
