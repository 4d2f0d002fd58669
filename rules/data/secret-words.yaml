# Words that stand where a password could, and are not one.

# name: [kind, English, Japanese]
names:
  password: [password, password, パスワード]
  pin: [password, PIN, 暗証番号]
  recovery: [password, recovery code, リカバリーコード]
  answer: [password, answer to a security question, 秘密の質問の答え]
  seed: [password, recovery phrase, リカバリーフレーズ]
  totp: [password, two-factor setup secret, 二段階認証のシークレット]
  key: [token, key or token, キーまたはトークン]
  private-key: [token, private key, 秘密鍵]
  url: [token, credential in a URL, URL 内の認証情報]
  header: [token, credential in an Authorization header, Authorization ヘッダーの認証情報]
  aws-secret: [token, AWS secret access key, AWS のシークレットアクセスキー]
  cookie: [token, session cookie, セッション Cookie]

# Words that make a run of words a sentence and not a passphrase.
grammar: >-
  a about after all also an and any are as ask at be because been before but by can cannot did do does each every for
  from get had has have her his how i if in into is it its just may me must my never no not of on only or our per same
  see should since so than that the their them then there these they this to under until use used via was we were what when where
  which who will with without would yes you your

# What people say about a password, the places they keep one, and the values that examples use.
ordinary: >-
  above absent account admin administrator again already alphanumeric always anonymous anything anywhere argon array
  attached auto automatic available backup bad bar baz bcrypt below biometric biometrics birthdate birthday blank
  bool boolean broken browser built bytes card case change changeit changeme char character characters check
  chosen chrome clear cleartext click code common complete complex config confirm copy correct credential credentials
  current custom dashlane database date default demo description different difficult digits ditto done dotenv doppler
  down dummy easy elsewhere email empty encrypt enforce enough enpass enter entry entropy env environment
  error everything everywhere example export face faceid fail failure fake false field file fine fingerprint first foo
  foobar forever forgot forgotten form free given gone good google gopass guest hard hardware
  hash here hidden hint history icloud important incomplete incorrect infisical inherit input insecure inside integer
  invalid item keepass keepassx keepassxc keeper kept key keychain keyring keystore keyvault known label lastpass later
  legacy microsoft keeweb passbolt strongbox length letters link local locker login long longer lost lowercase magic manager mandatory manual maximum medium
  memory minimum mismatch moderate multi mysql name new next nil none nordpass note notebook nothing nowhere null
  number numbers numeric object obsolete off offline okay old once one online open other paper parameter
  pass passkey passkeys passphrase passwd password passwords paste personal phone pin placeholder plain plaintext policy
  postgres present private problem prompt proton protonpass public pwd random ready recent recovery redis remote reset right
  roboform root rotate rules safari safe sample screen scrypt secret secrets secretstr secure self sensitive sent separate
  service set settings short shorter shown simple site somewhere something sops sso stale standard static step
  string strong stronger success symbols system tba tbc tbd temp temporary test text time todo token tomorrow touchid
  true type undefined unique unknown unsafe unset update uppercase upstairs downstairs urgent user username usual valid value varchar variable
  varies vault vaultwarden bitwarden wallet weak weaker whatever withheld pending missing nothing working waiting daily weekly monthly yearly
  irrelevant redundant sufficient insufficient permanent word words written wrong yesterday yubikey
  adequate ancient annoying anyone attached awkward behind brittle classified clever compliant consistent constant
  cryptic decent dormant dynamic equivalent everybody everyone excellent factory fragile fresh friendly garbage generic
  gibberish however inadequate inconsistent independent instead intact lengthy lousy mediocre necessary nearby neither
  nonsense obscure online opaque ordinary others outside overdue overkill perfect primary robust rubbish secondary
  shaky silly similar simply solid somehow someone sticky straightforward stupid tricky trivial underneath unclear
  unnecessary unrelated unsure untouched unusual vague whichever
  ひみつ ないしょ いつもの おなじ わからない わすれた

# Places where people keep or use a password, and products that are written with a version number.
products: >-
  android apple authy aws azure chatgpt claude cognito confluence debian discord docker drive dropbox duo entra evernote
  excel fedora firebase firefox galaxy github gitlab gmail imac ios ipad iphone jira keycloak linux macbook macos nginx
  node notion obsidian office okta onedrive onenote openssh openssl outlook pixel python react signal slack supabase
  teams telegram thinkpad ubuntu whatsapp windows

# Parts of the names that programs give to roles, classes and pages.
technical: >-
  api app auth client component config console controller db dialog endpoint field flow form handler helper impl input
  job lambda manager middleware modal module page policy portal provider reader readonly request reset response ro role
  route rw schema screen script service settings svc table util utils validator view widget worker writer

# Endings of words that describe: "the password is unguessable".
endings: ed able ible ive ical ional ial ous less ful tion sion ize ward proof
# Endings that descriptions share with nouns such as `butterfly` and `elephant`.
doubtful_endings: ing ly ment ness ity ory ary ent ant ise

# Numbers that examples use.
example_numbers: '0000 00000 000000 00000000 12345678 123456789'
