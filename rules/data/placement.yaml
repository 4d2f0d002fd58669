# Signs that text belongs in another tier.

# Verbs that begin a concrete step. Verbs of manner (be, prefer, answer, explain) are left out on purpose.
actions: >-
  add adjust announce append apply approve archive assign attach authenticate back begin book boot
  branch build bump calculate call cancel capture change chase check choose clean clear click clone close collect
  combine commit compare compile complete compress configure confirm connect convert copy count create crop cut
  debug decrypt define delete deploy detach disable disconnect distribute download draft drag drop dump
  duplicate edit email empty enable encrypt enter estimate execute export extract fetch file fill filter find finish
  fix flash flush follow format forward gather generate get go grade group hold identify implement import
  initialise initialize insert inspect install investigate invite issue join label launch link list load locate lock
  log look mail mark measure merge migrate mix monitor mount move navigate note notify open order outline pack page
  pair parse paste patch pay pick ping place plug post power prepare press preview print process proofread
  provision publish pull purge push put read rebase reboot rebuild reconcile reconnect record redo refactor refresh
  register reinstall release reload remove rename render replace reproduce request rerun research reset resize resolve
  restart restore retry return revert review revoke rewrite roll rotate run save scan schedule score search seed
  select send serve set share ship shut sign skim sort split ssh stage start stop store submit
  summarise summarize swap switch sync tag take tap test total trace transcribe transfer translate triage trim turn
  type uninstall unlock unmount unplug unzip update upgrade upload validate verify wait watch wipe write
  zip
manner: answer ask be give keep make reply say speak tell treat use
# A sentence that opens with one of these has left out its subject.
describing: based has is likes lives located needs prefers runs uses wants works
irregular_past: >-
  agreed ate became began bought broke brought built came caught chose did didn't drove fell felt flew forgot found gave
  got grew had heard held kept knew led lost made met paid ran rebuilt reran rewrote rose said sat saw sent slept sold
  spent spoke stood taught thought threw told took was wasn't went were woke won wrote
# These look like the past tense, and say how a thing is.
states: >-
  advanced allowed based called detailed experienced hosted interested limited located married named preferred related
  required retired shared skilled stored used
# A past form beside one of these is no main verb: "failed uploads are retried", "is retried by", "when it failed".
finite: is are must should can may will
no_event_after: is are am be been being has have does do can may will must should if when unless once until that which what
before_adjective: a an the of to for with in on at by as no not get gets use uses keep
after_participle: via by as using through

# Each is a list of regular expressions, matched without regard to case. They name classes of words and of grammar,
# never a subject.
patterns:
  # Procedures

  procedure_title:
    - '\b(?:steps?|procedure|how to|runbook|playbook|checklist|workflow|process|routine|recipe|set-?up|as follows|like this)\b'
    - '手順|流れ|やり方|仕方|方法|フロー|ステップ|段取り|チェックリスト'
  # The title of one task's steps, in a file of any kind.
  task_title:
    - '\b(?:steps|procedure|procedimento|procédure|how to|runbook|playbook|workflow|process|recipe|set-?up|install\w*|deploy\w*|releas\w+|troubleshooting|migration|ingest)\b'
    - '手順|やり方|フロー|セットアップ|デプロイ|リリース|流程|步[骤驟]|部署'
  steps_follow:
    - '\b(?:steps|procedure|workflow)(?u:\W){0,3}:|\bwhen (?:the user|asked|\w+) (?:says|asks|types|runs|to)\b|(?:手順|步[骤驟]|流程)(?u:\W){0,3}[:：]'
  # Steps under such a title are needed in every session, or are rules, so no skill could hold them.
  every_session_title:
    - '\b(?:start-?up|boot\w*|(?:every|each) (?:session|task|turn|message|heartbeat)|session (?:start|init\w*)|start(?:ing)? (?:\w+ ){0,3}session|first run|before|always|never|rules|principles|safety|security|heartbeat|compaction)\b'
    - '起動|開始時|最初に|原則|ルール|禁止|安全|[启啟][动動]|每次|[规規][则則]|[铁鐵]律'
  # Under this title, bare nouns are steps too.
  steps_title:
    - '\b(?:steps|procedure|runbook|checklist)$|(?:手順|チェックリスト)$'
  sequence:
    - '\b(?:then|first|next|finally|afterwards|after that|followed by|in (?:that|this) order)\b'
    - '^(?:to|for|when|before|after) [^,:]{3,60}[,:]'
    - 'まず|最初に|次に|最後に|その後|続いて|[てで]から|後に|したら|[うくすつぶむる]には、|うえで|(?:流れ|手順|完了)(?:です)?。?$|^[^、。]{2,20}(?:たら|[時際後前]に?は|ときは)'
  # What a person does at a time of day is a fact about them.
  habit:
    - '^(?:毎[朝晩日]|平日|休日|週末|普段|朝|夜)'
  # Japanese steps are often written as a noun of doing.
  verbal_noun:
    - '(?:作成|提出|確認|送付|送信|登録|入力|出力|準備|調査|設定|実行|公開|承認|申請|報告|共有|更新|追加|削除|停止|起動|変換|保存|発行|依頼|連絡|集計|検索|処理|編集|調整|選択|反映|修正|取得|記録|通知|ビルド|チェック|レビュー|テスト|デプロイ|アップロード)(?u:\W)*$'
  # A list under such a title is not carried out in order.
  not_procedure_title:
    - '\b(?:principles?|values|priorit\w+|precedence|rules|style|tone|voice|questions?|answers?|respon\w+|repl(?:y|ies))\b'
    - '\b(?:preferences?|personality|boundaries|goals|habits|truths|read(?:ing)?|never|always|start-?up|session)\b'
    - '原則|方針|優先|価値観|ルール|心得|口調|文体|スタイル|回答|返答|応答|答え|話し方|好み|目標|禁止|読[むん]|姿勢|性格'
  # Marks of a stance, which a step does not have.
  stance:
    - '\b(?:never|always|prefers?|avoid|rather than|instead of|by default|unless|honest\w*|assum\w+|uncertain\w*)\b'
    - '\b(?:do not|don''t|likes?|conclusion|recommendation|trade-?offs?|opinions?|tone|the answer|the user)\b'
    - '^(?:answer|reply|respond|lead with|say|explain|acknowledge|be)\b'
    - '常に|決して|禁止|好[むみき]|結論|根拠|推測|口調|敬語|丁寧|誠実|正直|率直|簡潔|尊重|相手|姿勢|心がけ|大切|優先'
    - '(?:ない|ません|ほしい)$|ず[に、]'
  standing_rule:
    - '\b(?:before|after|when|whenever|if|every|all|only|not|no|must|should)\b'
    - 'は|必ず|前に|場合|とき|時に'
  reading:
    - '^(?u:\W)*(?:(?:read|load|open|check|skim)\b[^.]{0,30})?(?:\[\[|[\w/.~-]{1,80}\.md\b)|(?:\.md|\]\])(?u:\W){0,3}を?(?:読|確認|参照)'

  # Records of one occasion

  relative_day:
    - '\b(?:yesterday|today|tonight|this (?:morning|afternoon|evening)|last night)\b'
    - '(?:^|\b(?:on|last) )(?:mon|tues|wednes|thurs|fri|satur|sun)day\b'
    - '昨日|本日|今日|今朝|昨夜|昨晩|先日|先ほど|さっき'
  # A stretch of time, or one of a numbered series.
  period:
    - '\b(?:this|last) (?:week(?:end)?|month|quarter|sprint|time|run|session)\b|\bq[1-4]\b|\bh[12] (?:fy|20)\d|#\d+\b'
    - '^(?:january|february|march|april|may|june|july|august|september|october|november|december)\b'
    - '\b(?:run|sprint|attempt|round|trial|week|day|lesson|session|episode|experiment) \d+\b'
    - '[今先][週月]|[今前]回|第\d+[回週]|\d+[回日]目|^(?:20\d\d年)?\d\d?月(?![\d末初])|前[月週日年]比'
  # What is held once and then written up, as the head of a title.
  occasion:
    - '\b(?:meeting|call|interview|stand-?up|retro|outage|incident|post-?mortem|minutes|log|notes|recap|results?|scores?|benchmark)(?: (?:with|on|for|from|of|re)\b|(?u:\W)*$| \d)'
    - '(?:会議|定例|打ち?合わ?せ|商談|面談|訪問|障害|議事録?|作業ログ|記録|調査|日報|週報|結果|実績)(?:メモ)?(?u:\W)*(?:\(.*\))?$'
  # A Japanese record often ends in a noun where a sentence would have the past tense.
  outcome:
    - '(?:完了|終了|合意|実施|決定|発生|復旧|解決|成功|失敗|達成|済み?)(?:[。、]|$)|を[一-鿿ァ-ー]{2,8}(?:[。、]|$)'
  figure:
    - '[$€£¥]\d|\d ?(?:%|ms\b|out of \d)|(?<![:.\d])\d+ ?/ ?\d|\d[\d,.]*万?[件点円問人位秒]|\d ?kg\b|\d,\d{3}'
  attempt:
    - '^(?u:\W)*(?:(?:i|we) )?(?:tried|tested|attempted)\b|(?:試し|てみ)た(?:が|ところ|けれど|ら|。|$)'
  # What makes a dated or past sentence the source of something that still holds.
  lasting:
    - '\b(?:since|as of|born|birthday|anniversary|every|each|prefers?|wants|liked?s?|hated|loved|rule|policy|from now on|usually|target|goal)\b'
    - '\b(?:deadline|is due|expires?|renews?|married|founded|joined|version)\b|^(?u:\W)*(?:last )?(?:updated|modified|reviewed|created)(?u:\W){0,3}(?:on )?\d'
    - '誕生日|生まれ|記念日|毎[年月週日回朝晩]|以降|以来|今後|好[むみ]|ルール|方針|目標|期限|締切|創業|入社|^(?u:\W)*(?:最終)?(?:更新|作成)日?(?u:\W){0,3}\d'

  # The day on which a fact was seen to hold.
  confirmed:
    - '\((?:last )?(?:confirmed|verified|checked|as of)\b[^()]{0,20}\d[^()]{0,12}\)|\([^()]{0,12}\d日? ?に?(?:確認済?み?|時点|現在)\)'

  # Work in hand

  unfinished:
    - '\b(?:half-?way|half[ -](?:done|finished|written)|(?:\d+%|almost|nearly|partly|mostly) (?:done|finished|complete|written|through))\b'
    - '\b(?:so far|in progress|under ?way|pending|for now|to go|left|remaining|outstanding|yet)(?:[.,;:)]|$)|(?:^|[,;:] |\b(?:is|are|but|has|have) )not yet\b'
    - '\bstill (?:needs? to|to \w+|has to|have to|open|red|pending|broken|[a-z]+ing)\b|\b(?:left off|blocked on|(?:stuck|paused|stopped) (?:at|on))\b'
    - '(?:^|[;,:] |\b(?:am|is|are|still|now|currently) )(?:waiting (?:on|for|to)|awaiting)\b'
    - '\b(?:in the middle of)\b|^(?:i |we )?(?:need|have|plan) to\b|\b\d+ of (?:the )?\d+\b'
    - '(?:予定|必要あり)(?:です)?。?$'
    - '(?:執筆|準備|作成|作業|対応|調査|実装|修正|検討|確認|移行|編集|交渉|進行|調整|検証|審査|保留|レビュー|テスト|デバッグ)中(?:[。、(]|です|$)'
    - '(?:待ち|途中|未[着完実対][一-鿿]|まだ)(?:[。、(]|です|$)|(?:^|[。、])残り|まで(?:完了|終了|終わ|進ん)|あとは|まだ[^。、]{1,12}て(?:い?ない|いません)'
  # With a verb of work, the progressive tells what is in hand; "currently living in Oslo" is a fact.
  right_now:
    - '(?:^|\b)(?:currently|now|right now,?|(?:i''m|we''re|i am|we are)) (?P<verb>[a-z]+)ing\b'
  scratch_title:
    - '\b(?:to-?dos?|next (?:steps?|up|actions?)|action items|progress|wip|draft|ideas?|candidates|shortlist|backlog|pending|someday)(?: (?:for|on)\b|(?u:\W)*$)|^(?u:\W)*temp(?:orary)?\b'
    - '\b(?:open (?:items|questions|issues)|(?:shopping|packing|wish) ?list|^draft \w+|to (?:buy|read|try))\b'
    - '(?:アイデア|候補|(?<![方提])案|やること|進捗|残タスク|買い物リスト|下書き|保留|たい[^:]{0,4})$|暫定|一時|todo'

  # Specifications

  spec_title:
    - '\b(?:specs?|specification|requirements|schema|acceptance criteria|data model)\b|(?:仕様|要件|スキーマ|(?<!の)(?:設計|定義))書?$'
  # What is specified by a list of its parts.
  structure:
    - '\b(?:table|columns|fields|payload|request body|schema)\b|テーブル|カラム|フィールド'
  interface:
    - '\b(?:screen|page|form|dialog|feature|endpoint)\b|画面|フォーム'
  requirement:
    - '\b(?:shall|must|should|buttons?|fields?)\b|項目|配置|表示|設け|必須'
  endpoint:
    - '(?<![a-z])(?-i:GET|POST|PUT|PATCH|DELETE) /.{0,120}(?:returns?|accepts?|takes|responds|body|返[すし却]|受け取|→|->)'
    - '\b(?:accepts|takes|expects)\b.{0,80}\breturns\b|受け取[^。]{0,60}返[すし却]'
  url_title:
    - '\b(?:reading list|references|links|bookmarks|to read|resources|sources)\b|参考|リンク集|資料'

  # The label of what an event taught.
  moral:
    - '(?:\b(?:lessons?(?: learned)?|learning|takeaway|rule|prevention)|教[訓训]|学び|再発防止策?) ?:'

  # One repository's rules

  repository:
    - '^(?u:\W)*(?:in|for|inside|when working (?:in|on)) (?:the |this |our )?(?:[^\s,]+ ){0,3}(?:repo|repository|codebase|monorepo)\b'
    - '^(?u:\W)*(?:\S+ ){0,3}(?:repo|repository|codebase)(?: \S+)?(?: (?:rules|conventions))?(?u:\W){0,3}(?::|$)'
    - '^[^。、]{0,30}(?:リポジトリ|レポジトリ|リポ)(?:で[はの]|の(?:ルール|規約)|:|$)'
  directive:
    - '\b(?:always|never|must|do not|don''t)\b(?:(?! and )[^,.;])*|(?:^|[,.;:] (?:and )?|^- )(?:use|run|put|keep|write|name|add)\b'
    - '(?:必ず[^、。]*|こと|ください|禁止|必須|しない|する|使う|通す|置く|書く)(?=[、。]|$)'

  # The user or the agent, described in a skill

  # One of these is in every sentence that the patterns below accept.
  personal_word:
    - '\b(?:user|owner|human|i)\W+(?:\w+ )?(?:prefer|like|dislike|hate|love|does(?:n''t| not) like|wants (?:all|every))|\b(?:always|never) wants|\byour (?:name|person|general)'
    - '\balways\W+(?:address|call|speak|talk|reply|respond|answer)|\b(?:all|every) (?:conversation|repl|chat)|at all times'
    - '好[むみきま]|嫌[いう]|苦手|名前は|性格は|一人称|語尾|口調|話し方|敬語|タメ口'
  preference:
    - '^(?:the |my |our |this )?(?:user|owner|human) (?:always |generally |usually |strongly |really )?(?:prefers|likes|dislikes|hates|loves)\b'
    - '^(?:the )?user (?:always wants|never wants|does not like|doesn''t like|wants (?:all|every))\b'
    - '^i (?:always |generally |usually )?(?:prefer|dislike|hate)\b|^always (?:address|call) (?:me|the user)\b'
    - '^(?:ユーザー?|利用者|私)は[^。]{2,60}(?:好む|好みます|好き|嫌い|嫌う|嫌います|苦手|好まない)(?:だ|です|である)?(?u:\W)*$'
  # What a preference must be about, or say, to reach beyond one skill's task.
  general:
    - '\b(?:repl(?:y|ies)|answers?|responses?|explanations?|conversations?|tone|emojis?|language|jargon|small talk)\b'
    - '\b(?:always|in general|generally|everywhere|everything|being (?:called|addressed)|be (?:called|addressed)|metric|english|japanese)\b'
    - '返答|回答|返信|返事|応答|説明|会話|口調|敬語|絵文字|日本語|英語|専門用語|前置き|常に|いつも|普段|全般|呼ば'
  task_bound:
    - '\b(?:if|when|whenever|unless|whether|for (?:this|these|the)|in (?:this|these)|this (?:skill|task|report)|here)\b'
    - '場合|とき|なら|この(?:スキル|作業|タスク|手順)|今回|では'
  persona:
    - '^your (?:name is|personality is|persona is|general (?:tone|manner) is)\b'
    - '^(?:you )?always (?:speak|talk|respond|reply|answer) (?:in an? [^.]{1,40}(?:tone|voice|manner|style)|like an? )'
    - '^(?:in|across) (?:all|every) (?:conversations?|repl(?:y|ies)|chats?), (?:be|you are|speak|stay|keep)\b'
    - '^you are (?:always )?(?!an? |the )[^.]{3,60}\b(?:in (?:all|every) (?:conversations?|repl(?:y|ies))|at all times)'
    - '^(?:あなたの)?(?:名前|性格|一人称|語尾)は|^(?:常に|いつも|どの会話でも)[^。]{0,30}(?:口調|話し方|敬語|タメ口)で'
