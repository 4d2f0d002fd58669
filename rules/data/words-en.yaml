# English words that the comparison of statements treats specially.
# A list is one string of words. Inflected forms are found by stemming, except under `grammar` and `roles`.

grammar:
  filler: >-
    a an the this these those it its itself i me my we us our you your yours she her he him his they them their there
    here all any each every both some also too very really just simply please always ever even still only own such
    of or nor up out back one ones thing things something anything everything anyone someone way how what why
    s ll re ve d m etc eg ie e.g i.e either whether again already currently generally usually normally strictly
    completely entirely actually genuinely absolutely per away anymore
  copula: is are was were be been being am
  auxiliary: has have had do does did must should shall will would ought need needs needed required mandatory
  permission: may can could allow allows allowed permit permits permitted ok okay fine acceptable welcome
  negation: not never no nothing none neither nobody
  # These turn a clause round as "not" does, and cancel one: "never skip".
  refusal: >-
    avoid avoids avoided omit omits omitted skip skips skipped forbid forbids forbidden prohibit prohibits prohibited
    ban bans banned disallow disallowed disable disables disabled exclude excludes excluded refrain dislike dislikes
    hate hates forget withhold
  waiver: optional unnecessary
  exclusion: rather-than
  without: without
  condition: if when whenever while where once because since although
  exception: unless until except
  relative: that which who whose
  conjunction: and
  break: but then so however otherwise instead yet
  use: use uses used prefer prefers preferred favour favours favor favors

# What a preposition makes of the words after it.
roles:
  means: with via using as by through
  place: in inside within
  point: at on
  to: to into onto
  from: from
  before: before
  after: after
  than: than over
  purpose: for about during across between among against outside

phrases:
  can't: can not
  cannot: can not
  won't: will not
  instead of: rather-than
  rather than: rather-than
  as opposed to: rather-than
  prior to: before
  ahead of: before
  in order to: for
  as soon as: when
  every time: when
  each time: when
  any time: when
  in case: if
  make sure that: ""
  make sure to: ""
  make sure: ""
  ensure that: ""
  be sure to: ""
  remember to: ""
  try to: ""
  at all times: ""
  at all: ""
  as well as: and
  not only: ""
  not just: ""
  no matter: ""
  whether or not: ""
  have to: must
  has to: must
  need to: must
  needs to: must
  not need to: optional
  not have to: optional
  no need to: optional
  no need for: optional
  not required: optional
  not needed: optional
  not necessary: optional
  feel free to: may
  under no circumstances: never
  no longer: not
  off limits: forbidden
  off-limits: forbidden
  leave out: omit
  left out: omit
  stay away from: avoid
  steer clear of: avoid
  refrain from: avoid
  stop using: avoid
  used to be: formerly
  hold off on: avoid
  turn on: enable
  switch on: enable
  turned on: enable
  at most: maximum
  at the most: maximum
  no more than: maximum
  no longer than: maximum
  not exceed: maximum
  never exceed: maximum
  up to: maximum
  or less: maximum
  or fewer: maximum
  less than: maximum
  fewer than: maximum
  limited to: maximum
  capped at: maximum
  at least: minimum
  no less than: minimum
  or more: minimum
  more than: minimum
  longer than: minimum
  every day: daily
  each day: daily
  per day: daily
  a day: daily
  once a day: daily
  every night: nightly
  each night: nightly
  every week: weekly
  each week: weekly
  per week: weekly
  a week: weekly
  once a week: weekly
  every month: monthly
  each month: monthly
  per month: monthly
  a month: monthly
  once a month: monthly
  every year: yearly
  once a year: yearly
  every hour: hourly
  an hour: 1 hour
  half an hour: 30 minutes
  twice: 2 times
  noon: 12 pm
  midnight: 12 am
  right away: immediately
  straight away: immediately
  back up: backup
  backed up: backup
  backs up: backup
  backing up: backup
  set up: setup
  log in: login
  sign in: login
  pull request: pr
  pull requests: pr
  bullet points: bullets
  e-mail: email
  time zone: timezone
  let me know: notify
  double-check: check
  defaults to: default is
  default to: default is
  set to: is
  out of: out-of
  get rid of: delete
  by hand: manually
  out of date: outdated
  each quarter: quarterly
  every quarter: quarterly
  each year: yearly
  each hour: hourly
  sign off: approve
  sign-off: approval
  throw away: discard
  look up: search
  look into: investigate
  write down: record
  note down: record
  point out: flag
  clean up: cleanup
  in advance: first
  within a day: within 1 day
  within a week: within 1 week
  within a month: within 1 month
  based in: in

# "Re-use" is "reuse".
prefixes: re pre un non co de sub over under auto multi semi anti mid hard
# A statement with one of these says something else than the statement without it.
reversing: >-
  non stop quit cease rarely seldom hardly opposite wrong bad deprecated obsolete former formerly
  delete hide block ignore drop reject cancel

# Words that one side may have and the other lack.
weak: >-
  add include put show give get go come keep make take run write send set leave let stay remain apply provide perform
  require want like user turn switch enable ensure first time start end directly immediately explicitly properly
  carefully automatically new full whole entire single next now current must maximum place located live happen hold held
  last contain carry follow follows list item done please rule note important default work
  mention state specify belong stick occur reach hit exist sure case kind
# Weak words that say so little that one can stand for another.
light: add give get go come keep make take set stay remain apply provide perform require must user please list turn switch enable

synonyms:
  - add include put insert append attach
  - check verify confirm validate
  - delete remove erase strip
  - reply answer respond response
  - ask approval permission confirmation consent approve
  - notify notification alert tell told ping
  - keep kept store save retain
  - large big
  - record log
  - mistake error
  - customer client
  - start begin beginning began begun
  - finish complete completion
  - change modify edit alter modification
  - short brief briefly concise succinct terse concision
  - show display shown
  - create creation
  - write written wrote
  - send sent
  - run ran execute
  - make made
  - get got gotten
  - give given gave
  - take taken took
  - build built
  - buy purchase bought
  - pay paid payment
  - choose pick select chosen
  - speak spoken
  - cite citation
  - summary summarize summarise
  - explain explanation
  - describe description
  - decide decision
  - deploy deployment
  - publish publication
  - fail failure
  - like love enjoy
  - image picture
  - folder directory dir
  - repository repo
  - configuration config configure
  - documentation docs doc
  - database db
  - production prod
  - development dev
  - environment env
  - information info
  - application app
  - temporary temp
  - maximum max under below limit cap
  - minimum min above exceed
  - yearly annually annual
  - manually manual
  - emoji emojis
  - pr prs
  - colour color
  - humour humor
  - favourite favorite
  - behaviour behavior
  - reveal disclose expose
  - invent fabricate
  - guess speculate
  - warn warning
  - remind reminder
  - analyse analyze analysis
  - close shut
  - fix repair
  - mark flag
  - offer suggest propose suggestion proposal
  - bring brought
  - teach taught
  - feed fed
  - hide hid hidden
  - find found
  - sell sold
  - spend spent
  - child children
  - person people
  - quick fast
  - timezone tz
  - message msg
  - dependency deps
  - specification spec
  - bug defect
  - go goes went gone
  - sign signature
  - update refresh
  - restart reboot
  - split divide
  - reduce decrease
  - increase raise
  - reject decline refuse
  - postpone defer
  - help assist
  - search seek
  - goal objective aim
  - vendor supplier
  - colleague coworker
  - employee staff
  - cost expense
  - quote quotation
  - enquiry inquiry
  - exam examination
  - practice practise
  - introduction intro
  - advertisement advert ad
  - website site
  - phone smartphone
  - home house
  - administrator admin
  - authentication auth
  - parameter param
  - argument arg
  - variable var
  - library lib
  - statistic stats
  - important crucial essential
  - simple plain
  - difficult tricky
  - correct accurate
  - ambiguous vague unclear
  - outdated stale
  - apology apologize
  - lose lost loss
  - meet met
  - draw drew drawn
  - drive drove driven
  - eat ate eaten
  - sleep slept
  - wake woke woken
  - break broke broken
  - freeze froze frozen
  - think thought
  - catch caught
  - learn learnt
  - spell spelt
  - know knew known
  - see saw seen
  - understand understood
  - throw threw thrown
  - rewrite rewritten rewrote
  - overwrite overwritten
  - submit submission
  - expire expiry expiration
  - deliver delivery
  - compare comparison
  - license licence
  - centre center
  - grey gray

# Alternatives: choosing one rules out the rest.
values:
  language: english japanese chinese korean french german spanish portuguese italian russian dutch arabic hindi
  variety: american british australian canadian
  weekday: monday tuesday wednesday thursday friday saturday sunday
  month: january february march april june july august september october november december
  frequency: hourly daily nightly weekly biweekly fortnightly monthly quarterly yearly
  daytime: morning afternoon evening night
  indentation: tab space
  register: formal casual informal
  length: short long detailed verbose
  measure: metric imperial
  distance: mile kilometre kilometer km metre meter inch centimetre
  weight: gram ounce kilogram
  temperature: celsius fahrenheit
  voice: active passive
  tense: past present future
  letters: uppercase lowercase
  quantity: single double
  order: ascending descending
  age: newest oldest
  side: left right
  edge: top bottom
  state: open close
  shade: dark light
  orientation: portrait landscape
  visibility: public private
  reference: absolute relative
  operation: manually automatically
  medium: email phone chat post sms fax
  format: svg png jpeg jpg webp avif gif pdf csv tsv json yaml toml xml html markdown docx xlsx mp3 wav flac
  colour: red green blue yellow orange purple black white grey gray
  currency: dollar euro yen pound usd eur jpy gbp

# Alternatives that say where a rule applies, so that two rules can both hold.
scopes:
  stage: production staging development preview sandbox
  layer: frontend backend
  reach: internal external
  site: local remote cloud
  system: windows linux macos ubuntu android ios
  season: spring summer autumn winter
  days: weekday weekend holiday
  sphere: home office personal business
  device: laptop desktop phone tablet mobile server
  rank: primary secondary
  direction: inbound outbound incoming outgoing
  access: read write
  transfer: import export upload download
  outcome: pass fail success
  turn: first last
  edge: start end

numbers: zero one two three four five six seven eight nine ten eleven twelve
tens: twenty thirty forty fifty sixty seventy eighty ninety
# dimension: {size in the smallest unit: names}
units:
  time:
    0.001: ms millisecond
    1: s sec secs second
    60: min mins minute
    3600: h hr hrs hour
    86400: d day
    604800: week
    2628000: month
    31536000: year
  data: {1: byte, 1000: kb kib, 1000000: mb mib, 1000000000: gb gib, 1000000000000: tb tib}
  share: {1: "% percent"}
  pixels: {1: px pixel}
  characters: {1: character chars char}
  heat: {1: ° °c °f degree}
# A number after one of these names a thing.
numbered: >-
  step phase stage level tier layer part chapter section option case example rule item week day round room floor
  server host node runner machine worker disk bay camera unit team group plan priority pattern mode issue pr exit
# After these verbs, "in X", "on X" and "to X" name the one place where something goes.
placing: >-
  track store save keep write send log record live host run put go file manage set convert export locate base report
  listen hold held belong reply speak work schedule
# A subject with one of these has one value.
attributes: >-
  default favourite primary main name format language timezone branch editor shell theme font mode level style
  license licence currency owner manager
# A heading made of these narrows nothing.
general_headings: >-
  rule style tone voice preference memory soul user profile general core principle guideline convention instruction
  note fact about communication behaviour personality identity agent workflow practice safety boundary important
  response language policy default standard writing working operating
# Common words of other languages in Latin script, whose negations these lists do not know.
foreign: >-
  der das und nicht nie niemals kein keine ist mit für ein eine les des une pas jamais est pour dans avec toujours
  los las una nunca siempre para que por não sempre uma il della che mai gli het een niet nooit inte ikke och tidak
  jangan yang không
