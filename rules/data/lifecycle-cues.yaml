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
