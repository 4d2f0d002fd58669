# Cues about time and what lasts, written as those in cues.yaml are. ◊ stands for the date in question.
# Something that happens once, on that date.
one-off:
  en: [meeting, meet, appointment, deadline, 'due(?! to| diligence)', 'remind(?:er)?', call with, interview, flight, trip,
       'visit(?:ing)?', exam, dentist, doctor, party, dinner, lunch, conference, workshop, demo, presentation,
       'submit(?:ted)?', launch, booked, '(?:re)?scheduled', postponed, vacation, out of office, delivery, renew, expires,
       '(?:until|till|through|by|moved to|planned for|ends?|closes)(?: on| in| the)?(?: end of)?(?: \w+day,?)? ◊',
       '(?:target|goal|milestone|eta)(?: date| is| for)?[:\s]*◊', '◊\W*(?:target|goal|milestone)\W*(?:of )?\$?\d\w*',
       '(?:will|plans? to|going to|aims? to|needs? to) [^.;(]*(?:on|in|before) ◊']
  ja: ['締切|締め切り|〆切|期限|期日|納期|◊.{0,8}まで', '予定|予約|会議|打ち?合わ?せ|面談|面接|商談|定例|ミーティング',
       '出張|旅行|試験|訪問|発表|提出|リマインド|歯医者|通院|開催|イベント|休暇|工事|作業\W*$', '目標\W*◊|◊.{0,20}(?:を目標|目指)']
# A heading under which every dated item is one.
agenda:
  en: [upcoming, deadlines, schedule, 'to-?dos?', reminders, appointments, milestones]
  ja: ['予定|締切|締め切り|スケジュール|リマインド']
# The date says when the entry was written or something began, and is nothing to wait for.
written-on:
  en: ['(?:added|set|updated|confirmed|verified|learned|noted|recorded|fixed|created|requested|as of|status)(?: on| by \w+)?\W*◊',
       'first (?:met|meeting|contact|conversation|chat|boot)\W*◊']
  ja: ['◊\W*に?(?:追加|追記|更新|確認済|設定|記録|指示|修正|学習|時点)', '(?:追加|追記|更新|記録|初対面|初回\w{0,2})日?\W*◊']
lasting:
  en: [since, born, birthday, anniversary, pinned, version, every, each, 'annual(?:ly)?', yearly, always, never, whenever,
       'prefers?', decided, policy, from now on, effective, started, joined, founded, daily, weekly, monthly,
       '(?:mon|tues|wednes|thurs|fri|satur|sun)days']
  ja: ['以降|以来|から(?:は|ずっと)', '誕生日|生まれ|記念日|生年月日', '毎|常に|必ず', 'バージョン|固定', '方針|今後|決定|好む|好み']
# A date with no year may well come round again.
yearly:
  en: ['tax(?:es)?', fiscal, 'year-?end', 'seasons?', 'seasonal', usually, 'holidays?', 'renews']
  ja: ['申告|決算|年度|年末|例年|納税|シーズン|期間は']
relative-time:
  en: ['(?:today|yesterday|tomorrow|tonight)(?!''s|/)', '(?:next|last|this) (?:week|weekend|month)(?!''s)',
       '(?:next|last|this) (?:mon|tues|wednes|thurs|fri|satur|sun)day(?! of)', 'this (?:morning|afternoon|evening)',
       'in (?:\d+|a|two|three|a few) (?:days|weeks?) time']
  ja: ['(?:今日|本日|昨日|明日|今週|今月)(?!の(?:要点|ノート|日記|日報|日付|予定|タスク|デイリー|振り返り)|[子香美菜奈]\w?(?:さん|ちゃん|です|は|が|\W|$))',
       '明後日|一昨日|今朝|今夜|今晩|来週|先週|来月|先月']
same-day:
  en: [today, tonight, 'this (?:morning|afternoon|evening)']
  ja: ['今日|本日|今朝|今夜|今晩']
# The sentence is a routine, or is about the words themselves.
habitual:
  en: [always, never, every, each, when, whenever, if, daily, weekly, usually, 'means?', read, load, should, must, 'prefers?',
       do not, "don't", avoid, '(?:pars|interpret|treat|resolv)\w+', e\.g, such as, for example]
  ja: ['毎|常に|必ず|場合|とき|たら|なら', '(?:こと|ください|ない)。?$', '意味|とは|解釈',
       '(?:日報|週報|月報|日記|朝会|朝礼|夕会|定例)[でに]は']
# The sentence says what a job picks out. Its "today" is the day of each run, if the job recurs.
selects:
  en: ['^\W*(?:conditions?|criteri(?:a|on)|filters?|triggers?|scope|range|query|input) ?:',
       '(?:published|posted|updated|modified|created|received|dated) (?:today|yesterday|(?:this|last) (?:week|month))']
  ja: ['^\W*\w{0,4}(?:条件|対象|範囲|期間|フィルター?|トリガー) ?:', '(?:[今本昨]日|[今先][週月])に?(?:更新|公開|投稿|配信|作成|受信)(?:された|分|の)']
recurs:
  en: ['(?:every|each) (?:day|morning|evening|night|hour|week(?:day)?|month|run|\w+day)', 'cron(?:job|tab)?', recurring,
       '(?:hourly|daily|nightly|weekly|monthly)(?! (?:notes?|logs?|journal))']
  ja: ['毎[時日朝晩夜週月]|定期(?:実行|タスク|ジョブ|処理)|[日週月]次']
# The whole name or title of a note that says how work stands.
progress-note:
  en: ['^\W*(?:\w+[ _-])?(?:progress|status|hand-?(?:off|over))\W*$', '^\W*(?:now|state|wip|(?:session|project|current)[ _-]?state)\W*$',
       '^\W*(?:active|current)[ _-]?(?:context|focus|tasks?|work|sprint|priorities)\W*$']
  ja: ['^.{0,10}(?:進捗|現状|現在地|近況|状況|引き?継ぎ?)(?:メモ|管理|ノート)?$']
# The whole name of a note that explains its folder.
folder-guide:
  en: ['^[\W\d_]*(?:(?:inbox[ _-])?(?:guide|help|rules|usage|instructions|template)|how[ _-]to[ _-]use(?: th\w+)?(?: inbox| folder)?|start[ _-]here|getting[ _-]started|welcome|read[ _-]me(?: first)?|about th\w+ (?:inbox|folder))[\W_]*$']
  ja: ['^[\W\d_]*(?:(?:inbox|インボックス|受信箱|このフォルダー?|ここ)の?)?(?:使い方|つかいかた|はじめに|説明|について|ルール|ガイド|テンプレート?)\W*$']
says-nothing:
  en: ['^\W*(?:nothing|no (?:news|issues|problems|updates|changes))']
  ja: ['^\W*(?:特に|とくに|特記|問題[はも]?(?:な|あり))']
# Its writer asks for it to be kept.
asks-to-keep:
  en: ['remember(?: that| this|:|,)', from now on, going forward, for future reference]
  ja: ['覚えて(?:おい|おく|ください|\W|$)', '記憶して', '今後は|これからは|次回から|以後は']
  unless: ['\?\W*$']
# It holds beyond the task in hand.
standing:
  en: [always, never, must, should, 'prefers?', whenever, every, before, "don't", do not, avoid, only, instead, by default,
       decided, learned, turns out, because]
  ja: ['必ず|常に|毎回|絶対|禁止|方針|原則|統一|決定|決めた|分かった|わかった|判明|ルール', 'ないで|ように|前に|ときは|時は|場合は|は.+(?:にして|でお願い)']
  unless: ['\?\W*$']
# A prompt that states a fact, and so is not an errand.
states-a-fact:
  en: ['^\W*(?:the|our|my|we|i|all|this|that)\b(?! (?:need|want|would|wonder|am|have a)\b)',
       '^(?:[\w''-]+ ){1,3}(?:is|are|has|uses?|includes?|lives?|costs?|needs?)']
  ja: ['[はがを].+(?:る|う|く|す|つ|む|ない|だ|です|ます|こと|[一-龠ァ-ヶa-z0-9])[。!]?$']
  unless: ['\?\W*$', '^\W*(?:what|which|who|where|when|why|how|can|could|please|tell|show|check|see)\b', '(?:ますか|ですか|お願いします?)\W*$']
# A line of a log: what was done that day.
was-done:
  en: ['^\W*(?:(?:i|we) )?(?:\w{2,}(?<!e)ed|ran|sent|did|wrote|took|made|went|met)']
  ja: ['(?:[しっいん][ただ]|ました|済み?|完了|実施)[。!]?$']
points-elsewhere:
  en: ['^\W*(?:see|read|check|refer to)']
  ja: ['(?:参照|を見る|を読む)\w{0,6}\W*$']

# Titles of sections. Those under `ja` are Japanese and Chinese; other languages stand with the English.
# Work in hand.
current-title:
  en: ['^[\W\d]*current \w+\W*$', 'current(?:ly)? (?:\w+ )?(?:state|status|focus|work\w*|priorit\w+|projects?|tasks?|sprint|phase|goals?|context|situation|blockers?|issues)',
       '^[\W\d]*(?:(?:project|system|work|session) )?(?:status|progress|state|current|now|today|active|open|pending|next|blocke(?:rs|d)|backlog)(?: now)?\W*(?:$|\(| - |—)',
       '(?:active|open|ongoing|pending|outstanding) (?:\w+ )?(?:projects?|work|tasks?|threads?|items|issues|questions|loops|decisions|actions|context)',
       'in progress', 'this (?:week|month|quarter)', 'next (?:steps|actions|up)', 'to-?dos?', loose ends, 'hand-?(?:off|over)', 'recent context',
       '(?:estado|état|status|situação) (?:actual|actuel|atual)', 'en cours|em andamento|pendientes|pendências', 'текущ\w+ (?:статус|задач\w*|состояние|фокус)|активные \w+']
  ja: ['現在の(?:状[況態]|タスク|フォーカス|作業|優先|プロジェクト|課題)|現状|現在地|進行中|進捗|近況|今[週月]の|次の(?:アクション|一手|ステップ)|未[完解対]|やること|引き?継ぎ',
       '[当當目]前(?:的)?(?:状态|狀態|任[务務]|重[点點]|[项項]目|工作|[进進][度展]|焦[点點])|进行中|待[办辦]|待[处處]理|本[周週]|下一步|活[跃躍]']
  unless: ['format|template|rules?\b|protocol|how to|workflow|convention|management|tracking|ルール|書式|形式|手順|管理|规[则范]|規[則範]']
# What happened.
log-title:
  en: ['(?:logs?|changelog|history|sessions?|journal|diary|timeline|incidents?|recap|updates|accomplishments)[\W\d]*$',
       '^\W*(?:session|recent|promoted from|histórico|historial|historique|история)']
  ja: ['(?:ログ|履歴|記録|日報|経緯|事故|セッション|日[志誌]|[记記][录錄]|[历歷]史|事件)\W*$']
# What is finished.
closed-title:
  en: ['^[\W\d]*(?:recently )?(?:done|completed?|closed|resolved|finished|shipped)(?: (?:tasks|items|work|projects|issues|today|this \w+))?\W*$']
  ja: ['^[\W\d]*(?:完了|対応済み?|解決済み?|已完成|已解决)(?:済み?|した)?の?(?:タスク|項目|作業|任[务務]|事[项項])?\W*$']
# What is kept because it still holds.
knowledge-title:
  en: ['lessons?(?! \d| plan)', 'learn(?:ings?|ed)', 'gotchas?', pitfalls, mistakes, 'anti-?patterns', rules, 'polic(?:y|ies)', principles,
       preferences, 'corrections?', 'regras?|reglas?|règles?|lições|lecciones|leçons|правил\w+|уроки']
  ja: ['教[訓训]|学び|学んだ|知見|ルール|方針|原則|好み|注意', '[规規][则則范範]|原则|偏好|[经經][验驗]|[铁鐵]律']
# The header of a table's column of deadlines.
deadline-title:
  en: ['^\W*(?:due(?: date| by)?|deadline|target date|eta|by when|prazo|échéance|fecha límite|срок|дедлайн)\W*$']
  ja: ['^\W*(?:期限|期日|締め?切り?|〆切|納期|截止\w{0,2})\W*$']

# The start of a status that says "finished".
closed:
  en: ['^\W*(?:done|completed?|closed|resolved|fixed|merged|shipped|deployed|finished|cancell?ed|concluído|terminé|hecho|готово)(?! (?:[a-z]+s|the|an?|when|if|by)\b)(?=\W*$|\W*\d| ?[-(—→.:,]| (?:to|in|on)\b)']
  ja: ['^\W*(?:完了|済み?|対応済み?|解決済み?|已?完成|已[解修][决復复])(?:\W|$)']
# The date is a day by which something must be done.
deadline:
  en: ['(?:deadline|due|target date|expires?|prazo|дедлайн)(?: date)?(?: is| on| by)?\W{0,5}(?:\w+day,? )?◊', '◊\W{0,3}(?:deadline)',
       '(?:by|until|till|before|no later than)(?: the)?(?: end of)?(?: \w+day,?)? ◊(?!\W*,)', 'remind\w* .{0,30}◊']
  ja: ['(?:締め?切り?|〆切|期限|期日|納期|截止\w{0,2}|到期)(?:は|日)?\W{0,4}◊', '📅 ?◊', '◊\W{0,6}(?:まで|締め?切|〆切|期限|截止|到期|之?前完成)']
# The line tells how a deadline ended.
settled:
  en: [was, were, had, done, completed, submitted, missed, passed, expired, closed, resolved, cancelled, 'from ◊']
  ja: ['済|完了|した|だった|已(?:完|提交|[过過])|✅']
example:
  en: ['e\.g', 'examples?', such as, format]
  ja: ['例']
anniversary:
  en: [born, birthday, anniversary]
  ja: ['誕生日|生まれ|記念日|生日']
# A tool is said to have failed for good.
gives-up:
  en: ['(?:tool|server|api|mcp|plugin|integration|service|browser|skill)s? (?:is broken|is down|(?:does not|doesn''t) work|always fails|fails every time)[^.]{0,80}(?:never|do not|don''t) (?:try|call|use|retry|bother)']
  ja: ['(?:ツール|サーバー?|api|mcp|プラグイン|連携|ブラウザー?)[はが](?:動かない|壊れて|使えない)[^。]{0,40}(?:使わない|試さない|呼ばない)']
  unless: ['\b(?:if|when|while|unless|until|instead)\b|場合|とき|なら|代わり|work (?:on|with|for|in|from)\b']

# Limits on a file's size, where ◊ stands for the amount.
at-most:
  en: ['(?:under|below|within|max(?:imum|imal|imo)?\.?|máx\w*\.?|at most|up to|(?:no|not) (?:more|longer) than|(?:not|never) exceed|cap(?:ped)?|limit(?:ed)?|budget|less than|fewer than|не более|до)(?: (?:of|to|at|is|about))?[\s:~≈]*◊',
       '(?:≤|<=?|≦)[\s~]*◊', '◊\W{0,2}(?:max(?:imum)?|or (?:less|fewer)|at most|limit|cap|budget)',
       '(?:if|when|once) [^,]{0,60}(?:exceeds?|passes|(?:grows?|goes|gets|is) (?:over|past|beyond|longer than))[\s~]*◊']
  ja: ['≤ ?◊|◊\W?(?:以[内內下]|まで|未満|を?[上超]|左右)', '(?:上限|最大|最多|不超[过過]|控制在|限制?)\W{0,3}[は在]?\W{0,2}◊']
  unless: ['\b(?:if|si|when) (?:it is )?(?:<|under)']
roughly:
  en: ['(?:[~≈]|about|around|roughly|approx\w*\.?) ?◊']
  ja: ['[~〜約约] ?◊|◊(?:程度|前後|ほど)']
this-file:
  en: ['this (?:\w+ )?(?:file|note|doc(?:ument)?|page|cache|index)', 'ce fichier', 'este (?:arquivo|archivo)', 'этот файл']
  ja: ['(?:この|本)(?:ファイル|ノート|文書)|[本此]文[件档檔]']
# The limit is on each entry, or on how much to read or to say.
limits-a-part:
  en: [each, per, 'every (?!session|prompt|turn)\w+', 'entr(?:y|ies)', 'repl(?:y|ies)', 'responses?', 'answers?', 'messages?', 'summar(?:y|ies|i[sz]e)', 'first', 'last', 'functions?', 'append', 'sections?']
  ja: ['各|ごと|あたり|每|单条|回答|返[答信]|先頭|末尾|最[初終後]|追記']

# Templates.
first-run-name:
  en: ['bootstrap|onboarding|first[ _-]?run|set-?up']
deletes-itself:
  en: ['(?:delete|remove) this file']
  ja: ['(?:この|本)ファイル[はを]削除|[删刪]除(?:此|本|这个|這個)(?:文件|檔案)']
asks-to-fill:
  en: ['^\W*your[ _](?!answer|reply|response|message|question|query|summary|text|\w*[ _]?(?:key|token))\w+', '^\W*(?:insert|fill[ _](?:in|me|this)|replace (?:this|me|with)|(?:describe|add|enter) your|to be filled)',
       '^\{\{ ?(?:user|owner|agent|bot|project|company|assistant)_?name']
  ja: ['^\W*(?:ここに|あなたの)|(?:を記入|を入力してください|请填写|待填写?)\W*$']
