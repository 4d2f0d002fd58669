# What `tidy` leaves loaded, in the form of cues.yaml. The first two are matched on one clause at a time.
forbids:
  en:
    - '^\W*(?:(?:and|but|so|please|also|then|just) )?(?:never(?! (?:\w+(?:[^s]s|ed|[^r]ing)|an?|the|in|on|by|to|from|as|for|at|got|saw|did|ran)\b)|do not|don''t|avoid|refuse|under no circumstances)'
    - '(?:must|shall|should|may)(?: not| never|n''t)|(?:you|we|i) (?:never|do not|don''t|cannot)(?! (?:have|know|need|see)\b)'
    - '^\W*(?:nunca|jam[aá]i?s|niemals|никогда)|prohibido|proibido|interdit|verboten|запрещено'
    - 'forbidden|prohibited|not (?:allowed|permitted)|off[ -]limits'
    - '(?:ask|confirm|check with \w+|get \w+)(?: \w+){0,3} (?:first|before)|(?:without|requires?|needs?|only (?:with|after)) (?:\S+ ){0,3}(?:approval|permission|consent|confirmation|asking)'
    - '^\W*no (?:\w+ing|secrets?|credentials?|force|direct|[\w ]{1,30}(?=!))'
  ja: [禁止, 厳禁, 禁ずる, 不可, 絶対, べからず, 'べきで(?:は)?ない', '[てで]は(?:いけ|なら|だめ|ダメ)', 'ない(?:こと|で(?:ください|ね|\W*$)|ように(?:する|して|\W*$))',
       '(?<!分か)(?<!わか)(?<!存在)(?<!変わ)(?<!動作)(?<!発生)(?<!再現)[しかがさたばまらわせめげえけ](?:ない|ません)\W*(?:$|[(→])', '(?<!さ)れない\W*$', '避け(?:る|て)', '(?:承認|許可|了承)(?:を|が|なし|後)', '(?<![a-z])ng(?![a-z])',
       严禁, 不得, 切勿, '^\W*(?:不要|绝不|永远不)(?=[一-鿿])']
  unless: ['^\W*(?:i|we) (?:do not|don''t) (?:think|remember)']
obliges:
  en:
    - '^\W*(?:always|only (?:load|read|use|run|share|send|edit|write|push|commit)|important|critical|danger|caution|remember to|make sure|be sure|be careful)'
    - '(?:you|we|agents?|it|they|every \w+(?: \w+)?|all \w+(?: \w+)?) must|\w+ must (?!have (?:been|had|\w+ed))\w+|must (?:always|be)|mandatory'
    - '^\W*(?:siempre|sempre|toujours|immer|всегда)|obrigat[oó]rio|obligatorio|obligatoire'
    - '^\W*(?:when|whenever|if) (?:the user|a user|the owner|asked|someone|told)'
  ja: [必ず, 必須, 必须, 务必, '常に.{0,40}(?:する|こと|使う|ください)\W*$', 厳守, '(?:言われ|頼まれ|依頼され)たら']
# Something to do whenever an occasion arises. The agent cannot look it up, since it does not know that it should.
standing-order:
  en: ['^\W*(?:when(?:ever)?|after|before|every|each time|at the (?:start|end)|on (?:every|each)|if you)']
  ja: ['たら[、,]', '(?:とき|時|際|場合|たび|前|後)(?:は|に|には)[、,]', 毎回]
advises:
  en: [should, must, always, prefer, '^\W*(?:use|keep|be|treat|follow|stay|only|no|say|tell|ask|respond|reply|make)']
  ja: ['(?:こと|ください|する|します|使う|書く|置く|従う|守る|べき)\W*$', 優先]
safety-heading:
  en: ['safety|security|privacy|permissions?|secrets?|critical|important|non-negotiable|never|always|must|don''ts?|do not|warnings?']
  ja: [禁止, 安全, セキュリティ, 機密, 重要, 必須, 厳守]
loaded-heading:
  en:
    - 'rules?|laws?|principles?|polic(?:y|ies)|guidelines?|conventions?|constraints?|boundaries|guardrails?|requirements?|standards?|mandates?|red lines?|contracts?|protocols?|gates?'
    - 'gotchas?|pitfalls?|lessons?|learn(?:ed|ings?)|profile|^\W*(?:about|projects?\W*$|people|key (?:dates|facts|context))|owner'
    - 'identity|persona(?:lity)?|role|tone|voice|style|values|stance|behaviou?r|communication|preferences?|who (?:you are|i am)|about (?:me|the user)'
    - '^\W*(?:project )?(?:overview|purpose|mission|goals?|summary)\W*$|north star|current(?:ly)?|active|now|next|to-?dos?|priorities|status|in progress'
    - '^\W*(?:before|after|when|if)|(?:start|end)(?:ing)? (?:\w+ ){0,3}session|first run|heartbeats?|compaction|group chats?'
    - 'ownership|routing|hand-?offs?|triage|reglas?|regras?|règles?|regeln?|protocolo|protocole|правила'
    - 'memory|self-\w+|authority|delegation|escalation|autonomy|triggers?|danger|(?:all|every) (?:agents?|tasks?)'
  ja: [ルール, 規則, 規約, 原則, 方針, 制約, 注意, 心得, 人格, 性格, 役割, 口調, 文体, 好み, 振る舞い, '^\W*(?:プロジェクト)?(?:概要|目的)\W*$',
       目標, 現在, 現状, 進行中, 次の, 優先, '(?:前|後)に', 記憶, メモリ, 権限, 自己,
       规则, 规范, 規範, 协议, 協議, 约定, 約定, 原则, 约束, 铁律]
# Anywhere in a sentence of a memory entry, in the languages that owners most often write.
rule-word:
  en: ['never|always|must|do not|don''t|avoid|should|prefers?|wants?', 'nunca|jam[aá]i?s|siempre|sempre|toujours|niemals|immer|никогда|всегда|нельзя']
  ja: [禁止, 必ず, 必須, 絶対, 必须, 不要, 不得, 勿, 严禁, 务必, 一律, 须, 偏好]
# The label of an entry that bears on every task.
general-label:
  en: ['user|owner|style|tone|preferences?|rules?|polic(?:y|ies)|principles?|identity|language|timezone|environment|paths?|general|communication']
  ja: [ユーザー, 用户, 好み, ルール, 方針, 原則, 原则, 规则, 策略, 口調, 環境, 环境, 路径, 基本]
# A heading over dated items that are still to be done.
open-heading:
  en: ['to-?dos?|tasks?|pending|waiting|open|upcoming|next|deadlines?|reminders?|in progress|active|blocked|inbox']
  ja: [タスク, 予定, 待ち, 未完了, 進行中, やること, 締切, 期限, 待办]
# A note or a section whose entries are dated by when they were learnt.
knowledge:
  en: [knowledge, 'lessons?', learnings, 'gotchas?', 'pitfalls?', 'anti-?patterns?', insights, tips]
  ja: [知識, 知見, ナレッジ, 教訓, 学び, ノウハウ, 落とし穴]
reference-heading:
  en:
    - 'references?|architecture|structure|layout|director(?:y|ies)|folders?|schemas?|api|endpoints?|glossary|catalog(?:ue)?|inventory|appendix|cheat ?sheet|faq|examples?|templates?'
    - 'cli|hooks|subagents|integrations?|infrastructure|configuration|environment variables|data model|modules?|components?|framework|methodology|types|properties|links|resources'
    - 'background|history|changelog|troubleshooting|how to|set-?up|install(?:ation|ing)?|deploy(?:ment|ing)?|releas(?:e|es|ing)|migrations?|runbook|procedures?|workflows?'
  ja: [リファレンス, 参考, 資料, 一覧, 構成, 構造, アーキテクチャ, 仕様, 用語, スキーマ, 設計, 付録, 例, テンプレート, 背景, 経緯, 履歴, トラブル, 手順, セットアップ, 環境構築, 環境変数, デプロイ, リリース, ワークフロー, エンドポイント, '(?<![a-z])api']
# Sections that are reference, but wanted in most tasks.
everyday-heading:
  en: ['commands?', build, 'test(?:s|ing)', 'quick ?start', '(?:tech )?stack', where to put]
  ja: [コマンド, ビルド, テスト, 技術スタック]
# Reference in memory, but in a file of instructions the map by which all work is done.
map-heading:
  en: ['structure|layout|director(?:y|ies)|folders?|architecture|workflows?']
  ja: [構成, 構造, アーキテクチャ, ワークフロー]
# At the top of a file, the sign that a program writes it.
generated:
  en: ['auto-?generated|automatically generated|generated (?:automatically|by|from|file)|do not (?:edit|modify) (?:this file|by hand|manually|directly)|do not edit\W*$']
  ja: [自動生成, 自动生成, '(?:直接|手動で|手で)編集しない', 請勿手動, 请勿手动]
# A title that makes sense only under its parent's.
vague-heading:
  en: ['it|they|this|these|^(?:what|which|how|why|where)|^quick reference$']
  ja: ['^(?:例|一覧|構成|手順|詳細|参考)$']
# A title that is one of a sequence, which makes no sense without the others.
sequence-heading:
  en: ['^\W*(?:step|phase|stage|layer|level|tier|part|paso|fase|etapa) ?(?:\d|[a-z]\b)']
  ja: ['^\W*(?:ステップ|フェーズ|手順|步骤|阶段) ?\d', '^\W*第.{1,2}(?:步|段階|阶段)']
