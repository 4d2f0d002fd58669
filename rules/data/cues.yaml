# Regular expressions for what a sentence is doing, matched on its lower-case NFKC form.
# English ones match whole words. A match under `unless` cancels the cue. ◊ stands for the reference in question.
# A mention of an archived file that does not send the agent there.
sets-aside:
  en:
    - '(?:do not|don''t|never|no need to|must ?n[o'']t|should ?n[o'']t|no longer|not) (?:\w+ ){0,2}(?:read|load|open|consult|use|used|follow|cite|run|rely|trust|touch|refer|look|apply|applies|current|valid|maintained)'
    - '(?:ignore|disregard|skip|avoid|stay away from|stop (?:using|reading))'
    - '(?:is|are|was|were|been|now) (?:\w+ )?(?:archived|retired|deprecated|obsolete|superseded|replaced|outdated|out of date|stale|histor(?:y|ical))'
    - '\((?:archived|retired|deprecated|obsolete|superseded)|(?:archived|retired) skills? ◊'
    - '(?:supersedes|replaces|superseded by|replaced by|former(?:ly)?|absorb(?:s|ed)|(?:merged|folded|consolidated) (?:in|from)\w*|instead of|rather than)|(?:, |but |and )not ◊|~~ ?◊'
    - '(?:moved?|moves|moving|archived?|goes|go) (?:\S+ ){0,4}(?:to|into)'
    - 'only (?:\S+ ){0,3}(?:when|if|on) (?:\w+ ){0,3}(?:asked|asks|ask|requested|request|explicit\w*|told)'
    - 'unless (?:\w+ ){0,3}(?:asked|asks|ask|requested|told)'
  ja: ['(?:読ま|見|使わ|従わ|開か)(?:ない|ず|なくて)', '(?:読み|見|使い|従い|開き|使ってい?)(?:ません|ない)',
       '(?:参照|使用|利用|実行)は?(?:しない|しません|してい?(?:ない|ません)|禁止|不要|不可)', '(?:読んで|見て|使って)は', 無視,
       '廃止|アーカイブ済|アーカイブし|移動|移し|移す|退避', '明示|指示が(?:ある|あった|ない)', 頼まれ,
       '◊ ?(?:ではなく|でなく|の代わり|は古い|は無効)']
  unless:
    - '(?:not|n''t|never) (?:forget|skip|ignore|miss)\b'
    - '\b(?:without|except|other than|(?:replaced|superseded) by|by (?:reading|following|using)) (?:\w+ ){0,2}◊'
    - '◊ (?:instead|rather than|replaces|supersedes)\b'
    - '(?:\b(?:and|but|then|instead)|[,:—]) (?:use|follow|read|see|check|consult|run|open) ◊'
    - '◊ ?以外|◊ ?[をも] ?\S{1,4}(?:ずに|ないで)\S+(?:ない|禁止)|(?:ではなく|の代わりに)、? ?◊|忘れ(?:ず|ない)'
finished-heading:
  en: [finished, done, 'completed?', closed, 'archived?', archives, past, former, retired, shipped, inactive, 'cancell?ed',
       deprecated, '(?:do not|don''t|never) read']
  ja: [完了, 終了, アーカイブ, 過去, 廃止, 中止, 読まない]
  unless: ['\b(?:definition of|when|once|after|before|until|not yet|how to|criteria)\b|\bnot (?!read)', '未完了|(?:完了|終了)の?(?:条件|基準|定義|時|前|後|手順|報告)']
# A pointer into the archive that is meant as one.
looks-back:
  en: ['archiv\w+', 'histor\w+', old, older, past, previous, earlier, original, legacy, backup]
  ja: [アーカイブ, 過去, 履歴, 経緯, 旧, 以前, 古い, バックアップ]
# What a skill says of itself, in its description, title or first line.
is-retired:
  en: ['^\W*(?:deprecated|retired|obsolete|superseded)(?= *(?:$|[^\w\s]|in favou?r|since|by|as of|on \d))',
       '[(\[](?:deprecated|retired|obsolete)[)\]]', 'this skill (?:is|has been) (?:\w+ )?(?:deprecated|retired|obsolete|superseded|deactivated)']
  ja: ['(?:^\W*|[(\[【])已?(?:廃止|非推奨|废弃|弃用)(?:済み?)?(?:\W|$)', 'このスキルは.{0,12}(?:廃止|非推奨)']
# A sentence that sends its reader to a file, or says that something is in it.
consults:
  en:
    - '(?:see|read|reading|follow|following|consult|check|open|load|run|execute|use|using|apply|review|refer to|look at|according to|based on|start from|per|via|with)\W+(?:[^\s,]+ ){0,4}◊'
    - '(?:is|are|lives?|found|kept|defined|described|documented|listed|explained|details?|rules?|guide) (?:\w+ )?(?:in|at) ◊|(?:is|are) ◊'
    - '◊ (?:has|holds|contains|lists|defines|describes|explains|covers|says|is the)'
  ja: ['◊\W* ?[をもにのでへが]?[^、]{0,12}(?:従|沿|読|参照|参考|見[るてよ]|確認|実行|使[ういっ用]|行[ういっ]|記載|まとめ[てた]|定義|ある|あり|正本)',
       '(?:詳細|詳しく|参照|参考|手順)[はも:] ?◊', '(?:[详詳参參]?[见見]|[读讀]取?|[运執执][行]|使?用) ?:? ?◊']
illustrates:
  en: ['e\.g|eg|for example|for instance|such as|examples?|like|syntax|(?:format|good|bad|wrong|correct)(?=:)|(?:style|format)\W*$']
  ja: ['例|たとえば|のよう[なに]|形式|記法|◊ ?(?:など|等)']
  unless: ['\b(?:see|read|follow|consult|refer to) ◊', '◊ ?(?:に従|を読|を参照)', '^\W*◊ ?[-–—:|]']
# A sentence about how to write links, in which one is a specimen.
about-links:
  en: ['(?:wiki-?|back|cross-?)?link(?:s|ed|ing)?|embed(?:s|ded)?|brackets?|markdown|images?']
  ja: ['リンク|埋め込|[链鏈][接结]']
related-topics:
  en: ['related|topics?|tags?']
  ja: ['関連|トピック|タグ']
# A file that may rightly not exist, or is said not to.
may-be-absent:
  en:
    - '(?:if|when|once|where|unless) (?:\S+ ){0,4}(?:exists?|present|available|missing|absent|any)|if (?:there is|you have)'
    - 'optional(?:ly)?|git-?ignored|planned|to be written|not yet|tbd|generated|created'
    - '(?:no|not|don''t|never|without|formerly|instead of) (?!skip|forget|ignore)(?:\w+ )?◊|~~ ?◊'
    - '(?:does|do|did) ?n[o'']t exist|no longer|(?:i|we) (?:once|used to)|◊ (?:is|was) (?:gone|retired|deprecated|replaced)'
    - '(?:its|their) (?:\w+ ){0,4}◊|(?:other|another|that|target|upstream|each) (?:repo|repository|project)'
    - 'in (?:the )?(?!this|the |our)\S+ (?:repo|repository)|in `[\w-]+/[\w-]+`'
  ja: ['如果?(?:有|存在)|あれば|なければ|無ければ|存在する|存在しな|任意|生成|未作成|予定|廃止|削除', '◊ ?[はが](?:ない|無い|ありません)',
       '(?:別|他|対象|各)の?(?:リポジトリ|プロジェクト)']
creates:
  en:
    - '(?:creat|generat|sav|writ|produc|export|renam|regenerat|scaffold|stor|plac|cop)(?:e|es|ed|ing|ten|y|ies|ied)'
    - '(?:outputs?|results?|append(?:s|ed)?|put|add(?:s|ed)?|touch|emits?|new|delete[ds]?|remove[ds]?|move[ds]?)'
    - '^\W*(?:location|destination)\W*◊'
    - '(?:routes?|goes|go|logs?|records?) (?:\w+ )?(?:to|in|into)'
  ja: ['作成|生成|保存|出力|追記|追加|新規|作る|書き出|書き込|置く|置き']
  unless:
    - '^\W*◊ ?[-–—:|]'  # what follows describes the file
    - '\b(?:read|reading|see|follow|following|consult|refer to|style of|according to|based on|described in|run) ◊'
    - '◊ ?(?:に従|に沿|を読|を参照|を参考|を見|を実行)'
# A name that stands for one file in each of many places.
in-each-place:
  en: ['(?:each|every|any|per)[ -](?:project|repo|repository|folder|client)', '(?:project|repo|repository)''s ◊', 'an? ◊']
  ja: ['各(?:プロジェクト|リポジトリ|フォルダ|案件)', '(?:プロジェクト|リポジトリ|フォルダ|案件)(?:ごと|毎)']
updated-label:
  en: ['(?:^|(?<=[^\w\s])|(?<=_)) *last[ _-](?:updated?|modified|reviewed|revised|edited|sync(?:ed)?)',
       '^[\W_]*(?:updated?|modified)(?: on| at)?[\W_]*◊', 'última (?:atualização|actualización)|mise à jour|(?:обновлен\w+|atualizad[oa]|actualizad[oa])\W*◊']
  ja: ['最[終後后](?:更新|同期)|更新[时時][间間]', '(?<!\w)更新日', '^\W*更新\W*◊', '^\W*◊\W*(?:に)?更新\W*$']
status:
  en: ['status(?! (?!as |of |update)[a-z])', 'current(?:ly)? (?:state|focus|work|working|priorit\w+|projects?|tasks?|sprint|phase|goals?|context)',
       'currently', 'in progress', 'this (?:week|month|quarter)', 'week of', 'active (?:projects?|work|tasks?)', '^\W*now']
  ja: ['現在|現状|状況|進行中|進捗|ステータス|今週|今月']
as-of:
  en: [as of]
  ja: [時点, '[\d日] ?現在']
capture-noise:
  en: [your job is to provide a short title, '^generate a concise ui title']
# Which file should own a rule.
about-stance:
  en: [tone, voice, speak, 'polite(?:ly)?', warm, calm, 'honest(?:ly|y)?', 'humou?r', personality, concise, flatter\w*, 'opinions?',
       you are, disagree, 'apologi[sz]e', '^be']
  ja: [口調, 語尾, 敬語, 丁寧, 一人称, 誠実, 態度, 性格, 簡潔, 迎合]
about-user:
  en: ['user (?:prefers?|likes?|wants?|dislikes?|is|lives|works)', '^(?:prefers?|likes?|dislikes?)', 'i (?:prefer|like)', call me]
  ja: ['ユーザーは', '好む|好み|好き|嫌い|苦手']
about-repository:
  en: [repo, repository, 'commits?', 'branch(?:es)?', 'pull requests?', 'prs?', merge, rebase, 'lint(?:er)?', codebase]
  ja: [リポジトリ, コミット, ブランチ, マージ, プルリク]
