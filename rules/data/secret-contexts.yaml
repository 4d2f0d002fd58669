# Places where syntax alone says that a value is secret. These are RE2 patterns over bytes; the one group is the value.
# A group is tried only when its entry under `contexts` in secret-hints.yaml occurs in the file.

macros:
  # The rest of one command, up to the space before an argument.
  args: '(?: (?:[^\n|;&`]|\\\r?\n)*?)? '
  value: '(?:''[^''\n]+''|"[^"\n]+"|[^\s''"`\x80-\xff]+)'
  bare: '[^\s''"`\x80-\xff]+'
  address: '(?:[0-9]{1,3}\.){3}[0-9]{1,3}(?::[0-9]+)?'
  # A word of prose, without the punctuation after it.
  word: '[^\s''"`|\x80-\xff]*[^\s''"`|).,;*\x80-\xff]'
  line-break: '(?:[\s>"'',+#]|\\+[nr]|<br ?/?>|- )'

# `judge` is the test that the value must pass: `password` for one a person chose, `random` for a generated one,
# `strong` where it could as well be the rest of a path, `mixed` where it could be a word or a phone number.
groups:
  private-key:
    - name: private-key
      judge: block
      patterns:
        - '(-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:<line-break>|(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{1,100})*[A-Za-z0-9+/]{32}(?:(?:[A-Za-z0-9+/=.]|\\/|<line-break>)*-----END [A-Z0-9 ]{1,40}-----|[A-Za-z0-9+/=]*(?:<line-break>+[A-Za-z0-9+/]{20,}={0,2})*(?:<line-break>+[A-Za-z0-9+/]+={1,2})?))'
        - 'Private-Lines: [0-9]+\s+([A-Za-z0-9+/=]{32,}(?:\s+[A-Za-z0-9+/=]+)*?)\s+Private-MAC'
  url:
    - name: url
      judge: password
      patterns:
        - '[A-Za-z0-9]://(?:\{[^\s/@}]*\}|[^\s/:@{])*:([^\s/"`\x80-\xff]+)@[A-Za-z0-9\[$<{]'
  query:
    - name: url
      judge: random
      patterns:
        - '[?&](?i:appid|sig)=([A-Za-z0-9%_-]{24,})'
        - '\.azurewebsites\.net/[^\s?]*\?code=([A-Za-z0-9%_=-]{24,})'
        - '/calendar/ical/[^\s/]+/private-([0-9a-f]{32})'
  header:
    - name: header
      judge: basic
      patterns:
        - '(?i:authorization)\W{1,6}(?i:basic) +([A-Za-z0-9+/]{8,}={0,2})'
    - name: header
      judge: random
      patterns:
        - '(?i:authorization)[\\"''\]]* *[:=][ \\"'']*(?:(?:[AC-Zac-z][A-Za-z-]{2,20}|(?i:bearer|bot)) +)?([A-Za-z0-9+/_.~|:-]{16,}={0,2})'
    - name: cookie
      judge: random
      patterns:
        - '(?i:cookie)[\\"'']*:(?:[^\n]*?[ ;"''])?[\w.-]*(?i:sess|sid|auth|token)[\w.-]*=([A-Za-z0-9+/_.%:-]{20,}={0,2})'
  aws-pair:
    - name: aws-secret
      judge: random
      patterns:
        - 'A[KS]IA[A-Z0-9]{16}[^\n]{0,40}?(?:\n[^\n]{0,40}?)??(?:\n|[^A-Za-z0-9+/\n])([A-Za-z0-9+/]{40})(?:[^A-Za-z0-9+/=]|$)'
  account:
    - name: password
      judge: strong
      patterns:
        - '<address>[^\n/]{0,20}[ (`\x80-\xff][a-z][\w-]{1,15}`? ?/ ?`?(<word>)'
        - '\w@<address>`? / `?(<word>)'
        - '(?m:^|[ (`\x80-\xff])(?:root|[Aa]dmin(?:istrator)?)`? ?/ ?`?(<word>)'
    # A login by itself: an e-mail address, or a well-known user name, with nothing but the password after it.
    - name: password
      judge: mixed
      patterns:
        - '\w@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}`? / `([^\s`]+)`'
        - '(?m)\w@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,} / (<word>)[.,]? *(?:$|[|)\r\x80-\xff])'
        - '(?:\(|（|[:|] |：)(?:root|[Aa]dmin) / (<word>)'
        - '(?:\(|（)(?:root|[Aa]dmin)/(<word>)(?:\)|）)'
  # People leave out the word "key": "read API: …".
  service:
    - name: key
      judge: random
      patterns:
        - '(?:(?:\b|_)(?i:api|licen[cs]e)|ライセンス)[*]{0,2} ?(?:[:=]|：|は)[*]{0,2} ?(?:[`"'']|「)?((?:[\w-]{1,12}[_-])?[A-Za-z0-9]{16,}[\w-]*)(?:[^\w/.(-]|\.\s|\.?$)'
    # Some providers' secrets are too short to be told from a word by their look alone.
    - name: key
      judge: mixed
      patterns:
        - '(?i:(?:app|api|client|consumer)[ _-]?secret)[*"'']{0,2} ?(?:[:=]|：)[*]{0,2} ?[`"'']?([A-Za-z0-9]{12,15})(?:[^\w/.(-]|\.\s|\.?$)'
  wifi-code:
    - name: password
      judge: password
      patterns:
        - 'WIFI:(?:[A-Z]:[^;\n]*;)*?P:([^;\n]+);'
  command:
    - name: key
      judge: random
      patterns:
        - '\b(?:wandb|vault|vercel) login +(?:--relogin +)?([\w.-]+)'
    - name: password
      judge: password
      patterns:
        - '\b(?:(?:mysql|mariadb)[a-z-]*|7z[az]?|(?:un)?rar)<args>-p(<value>)'
        - '\bsshpass +-p *(<value>)'
        - '\b(?:(?:docker|podman|az|oc|helm registry) login|mongo(?:sh|dump|restore)?)<args>-p +(<value>)'
        - '\b(?:(?:un)?zip|sqlcmd|mosquitto_[ps]ub|ipmitool)<args>-P *(<value>)'
        - '\bredis-cli<args>-a +(<value>)'
        - '\b(?:ldap[a-z]+|add-(?:generic|internet)-password)<args>-w +(<value>)'
        - '\bcurl<args>(?:-u *|--user[ =])["'']?[^\s:]+:(<bare>)'
        - '\bsmbclient<args>-U *["'']?[^\s%]+%(<bare>)'
        - '\blftp<args>-u +["'']?[^\s,]+,(<bare>)'
        - '\bsqlplus +\w+/([^\s@]+)'
        - '\bnet use<args>/(?i:user):\S+ +(<value>)'
        - '\bnet use<args>\\\\\S+ +(<value>) +/(?i:user):'
        - '\bnet user +\S+ +(<value>)'
        - '\bConvertTo-SecureString +(?:-String +)?(<value>)'
        - '\becho +["'']?[\w.-]+:(<bare>)["'']? *\| *(?:sudo +)?chpasswd'
        - '\becho +(?:-n +)?(<value>) *\| *(?:sudo -S|(?:docker|podman) login)'
        - '\bhtpasswd +-[a-zA-Z]*b[a-zA-Z]* +(?:\S*[/.]\S* +)?[\w-]+ +(<value>)'
        - '\bwpa_passphrase +<value> +(<value>)'
        - ' -pass(?:in|out|word)? +["'']?pass:(<bare>)'
        - '(?i:\bidentified (?:with \w+ )?by) +(''[^''\n]+''|"[^"\n]+")'
        - '(?:\.login|BasicAuth|\bauth ?= ?)\([^,()\n]+, *(''[^''\n]+''|"[^"\n]+")\)'
