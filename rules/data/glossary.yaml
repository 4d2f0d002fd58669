# English and Japanese words that can translate each other. Written for this project by a model.
# Each line is one sense: English words or phrases between commas, then Japanese words between spaces, in dictionary
# form. Both sides are read as a sentence is, so inflections and the synonyms of words-*.yaml need no entry.

verbs:
  abbreviate: 略す
  accept: 受け入れる 受け付ける 受ける 承諾 受理
  access: アクセス 接続
  activate: 有効化 起動
  add, append: 追加 加える 足す
  adjust, tune: 調整 調節
  admit, acknowledge: 認める
  adopt: 取り入れる
  advise, advice: 助言 アドバイス
  affect, impact, effect: 影響 効果
  agree, agreement: 同意 合意 賛成
  aim, goal, target, objective: 目標 目的 目指す ゴール
  allocate: 割り振る 配分
  annotate, annotation: 注釈
  announce, announcement: 発表 告知 案内 アナウンス
  anonymize, anonymous: 匿名
  answer, reply: 回答 答える 解答 正解 返す レスポンス
  apologize, apology: 謝る 謝罪 詫びる
  appear: 現れる 出現 登場
  append: 追記
  apply: 適用 反映 応募
  apply, application: 申請 申し込む 申込
  approach: 近づく 接近
  approach, pitch: 売り込む
  approve, ask: 承認 確認 相談
  arm: 警戒
  arrange, organize, tidy: 整理 整える 片付ける
  arrive, arrival: 到着 着く 届く
  ask, question: 質問 聞く 問う 問題 疑問
  ask, request: 依頼 頼む 要求 求める リクエスト 要望
  assert: 断言 断定
  assign: 割り当てる 担当 アサイン
  assume, assumption: 仮定 前提 想定
  attach, attachment: 添付 添付ファイル
  attend, go: 通う
  attend, join, participate: 参加 出席
  audit: 監査
  bake, grill: 焼く
  begin, start, launch: 開始 始める 起動 スタート 最初 初め 冒頭
  believe, trust: 信じる 信頼 信用
  boil: 沸かす 茹でる
  borrow: 借りる
  break, broken: 壊す 故障 破損
  brighten: 明るくする
  bring, carry: 持つ 運ぶ 持参
  brush: 磨く
  build: ビルド 構築 建てる
  buy: 買う 購入
  bypass: 回避 迂回
  calculate, calculation, compute: 計算 算出
  call, address: 呼ぶ 呼び出す
  call, phone: 電話 通話
  cancel, cancellation: キャンセル 取り消す 中止 解約
  capture: 取り込む キャプチャ
  catch: 捕捉 キャッチ
  change: 変更 変える 変化 差分
  charge: 充電 請求 課金
  check, review, inspect: 確認 点検 見直す 検査
  choose, choice, option: 選ぶ 選択 選択肢
  clarify: 明確
  classify, categorize, category: 分類 カテゴリ
  clean: 掃除 清掃 きれい
  clear, erase: 消す クリア
  close: 閉める 閉じる クローズ 閉鎖 閉店
  collect, gather: 集める 収集 回収
  collect, pick: 受け取る 回収
  combine, merge: 統合 結合 まとめる 合わせる
  come: 来る
  communicate, communication: 伝達 コミュニケーション
  commute: 通勤 通学
  compare, comparison: 比較 比べる
  complain, complaint: 苦情 クレーム 文句
  complement, supplement: 補足
  complete, completion: 補完
  confuse, confusion: 混乱 混同
  connect, connection: 接続 つなぐ 繋ぐ
  consider, think: 考える 検討 思う 考慮
  consult, discuss, discussion: 相談 議論 話し合う
  contact: 連絡 連絡先 問い合わせ
  continue, keep: 続ける 継続
  contradict, contradiction: 矛盾
  contribute, contribution: 貢献
  control: 制御 操作
  convert, conversion: 変換
  cooperate, collaborate, collaboration: 協力 共同
  copy: コピー 複製 写す
  correct, fix: 修正 直す 訂正 添削 修理
  count: 数える カウント 数 件数 回数
  cram: 詰め込む
  create, make, generate, prepare: 作成 作る 生成 用意 準備
  criticize, criticism: 批判 非難
  customize, custom: カスタマイズ カスタム
  cut: 切る カット
  decide, determine: 決める 決定 判断
  decline, refuse, reject: 断る 拒否 却下
  decrease, reduce, lower, drop, fall: 減らす 減少 削減 低下
  define, definition: 定義
  defrost: 解凍
  delay, late, postpone: 遅れる 遅延 延期 遅い 遅刻
  delegate: 委任 任せる
  delete, discard, throw: 削除 捨てる 破棄 除く 取り除く 外す
  deliver, delivery: 納品 配達 配送 配信 届ける
  depend, rely: 依存 頼る
  deposit: 入金 預ける
  describe, explain: 説明 解説 述べる
  design: 設計 デザイン
  detect, detection: 検知 検出
  diagnose, diagnosis: 診断
  disconnect: 切断
  display, show: 表示 見せる 示す 出す
  distinguish: 区別
  distribute: 配布 配る
  divide, split, separate: 分割 分ける 分離 区切る
  double-check: ダブルチェック
  drag: ドラッグ
  draw: 描く
  drink: 飲む 飲み物
  drive: 運転 ドライブ
  eat: 食べる
  edit: 編集
  embed: 埋め込む
  emphasize, highlight, stress: 強調
  empty: 空にする
  encourage: 励ます 促す
  end, finish, complete, done: 終了 終わる 完了 最後 末尾 末 完成
  enforce, force: 強制
  enter, input, type: 入力
  escalate: エスカレーション
  escape: エスケープ
  estimate, quote, quotation: 見積もり 見積書 推定
  evaluate, assess, evaluation: 評価
  exaggerate: 誇張 大げさ
  exceed: 超過
  exchange, replace, swap: 交換 置き換える 置換 差し替える 替える
  expand: 展開 広げる
  expect, expectation: 期待 予想
  expire, expiry, expiration: 期限切れ 失効 有効期限 切れる
  extend: 延長 延ばす 拡張
  extract: 抽出
  fail: 失敗 落ちる 不合格 障害
  feel, feeling, emotion: 感じる 気持ち 感情
  fill: 埋める 記入
  find, discover, notice: 見つける 発見 気づく 気付く
  flatter, flattery: お世辞
  fold: 畳む
  follow, obey: 従う 守る 沿う フォロー
  forward, transfer: 転送
  freeze: 凍結 冷凍
  get, obtain, fetch, receive: 取得 得る 受け取る 受信 受ける 受領 取る
  give, hand, provide: 渡す 与える 提供 出す 挙げる
  go: 行く
  greet, greeting: 挨拶 あいさつ
  grow, growth: 成長 育てる
  guarantee, warranty: 保証
  guess: 推測 推定
  handle, process, deal: 処理 扱う 対応 対処
  handwrite, handwritten: 手書き
  hang: 掛ける 干す
  happen, occur: 発生 起きる 起こる
  hear, listen: 聞く 聴く
  heat, warm: 温める
  help, support, assist: 助ける 手伝う 支援 サポート 対応
  hide: 隠す 伏せる
  hurry, urgent, emergency: 急ぐ 緊急 至急
  identify: 特定 識別
  ignore: 無視
  improve, improvement: 改善 改良 向上
  include, contain: 含む
  increase, raise, rise: 増やす 増加 上昇
  inform, tell, notify, report: 伝える 知らせる 教える 連絡 報告
  insert: 挿入
  interpret, interpretation: 解釈
  interrupt: 中断 遮る 割り込む
  introduce, introduction: 紹介 導入
  invalidate, revoke: 失効 取り消す
  invent: 捏造
  investigate, research, look: 調査 調べる 研究 リサーチ 下調べ
  invite, invitation: 招待 誘う
  isolate: 隔離
  issue: 発行
  keep: 飼う
  keep, maintain, preserve: 保つ 維持 残す 保持 保存
  know: 分かる 知る 把握
  last: 続く
  laugh: 笑う
  lead: 導く
  learn, study: 学ぶ 学習 勉強
  leave home, leave house: 外出 出かける
  leave, depart, go: 出かける 外出 出発 離れる
  leave, remain, rest: 残す 残り
  lend: 貸す
  lie: 嘘
  like, favorite: 愛用 好物
  limit, restrict, restriction: 制限 限定 上限 絞る
  list: 列挙 挙げる 並べる
  live: 住む 在住 暮らす
  lock: 施錠 ロック 鍵 鍵をかける
  lose, loss: 失う 紛失 損失
  manage, management, track: 管理
  mark: 印 マーク
  mask, redact: マスク 伏せる
  match, align: 一致 合わせる 揃える そろえる
  measure, time: 測る 計る 測定 計測
  meet: 会う
  memorize, remember: 覚える 暗記 記憶
  mention: 言及 触れる メンション
  mix: 混ぜる 混在
  monitor, watch: 監視 見守る モニター
  move: 移動 移す 動かす 引っ越し
  mow: 刈る
  mute, silent: ミュート 消音 無音
  name: 名前 命名 氏名
  neglect, leave: 放置
  negotiate, negotiation: 交渉
  normalize: 正規化
  observe: 観察
  open: 開く オープン 開封 開店
  operate, operation: 操作 運用
  order: 注文 発注 順番 順序 順
  override: 上書き オーバーライド
  overwrite: 上書き
  pack: 梱包 詰める
  paraphrase, rephrase: 言い換える
  parse: パース 解析
  paste: 貼る 貼り付ける ペースト
  pay: 支払う 支払 払う 決済
  pick: 拾う 迎える
  pin, fix, fixed: 固定
  place, put: 置く 配置
  plagiarize, plagiarism: 盗用
  plan, schedule: 計画 予定 プラン スケジュール 日程
  play: 再生 遊ぶ 弾く 演奏 流す
  point: 指摘 点 ポイント
  praise: 褒める ほめる
  preheat: 予熱
  press, push: 押す
  prevent: 防ぐ 防止
  print: 印刷 プリント
  prioritize, priority: 優先 優先度 優先順位
  proceed, progress, advance: 進める 進捗 進行
  promise: 約束
  protect, protection: 保護 守る
  publish, public, post, release: 公開 発行 出版
  purge: 一掃
  quote, present, offer: 提示
  reach: 達する 到達
  read: 読む 読み込む 読書 読み取る
  read aloud: 音読 読み上げる
  rebuild: 再構築 再ビルド
  recheck: 再確認
  recite: 暗唱
  recognize: 認識
  recommend, recommendation: 推奨 勧める おすすめ
  reconcile: 照合
  record: 記録 録音 録画 収録
  refer, reference: 参照 参考 参考文献
  refill, restock: 補充
  regenerate: 再生成
  register, registration: 登録
  rehearse, rehearsal: リハーサル
  reinstall: 再インストール
  reject, return: 差し戻す
  relax: くつろぐ リラックス
  release: 解除 解放
  reload: 再読み込み リロード
  remind: リマインド リマインダー 催促 知らせる
  render: 描画 レンダリング
  repeat: 繰り返す 反復
  repost: 転載
  reread: 読み直す 読み返す
  rerun: 再実行
  resend: 再送 再送信
  reserve, book, reservation: 予約
  resize: リサイズ
  resolve, solve, solution: 解決 解消 解く 解答
  respect: 尊重
  rest, break: 休む 休憩 休み
  restore, recover, recovery: 復元 復旧 戻す
  resume: 再開
  retry: 再試行 リトライ
  return: 返す 戻る 返品 返却
  reuse: 再利用 使い回す 流用
  reveal, leak: 漏らす 明かす 開示 漏洩
  rewrite: 書き直す 書き換える リライト
  ring, sound: 鳴らす 音
  round: 丸める 四捨五入
  run: 実行 動く 動作 稼働 走る 回す 流す
  sanitize: サニタイズ 無害化
  save: 保存 節約
  say, speak, talk: 言う 話す 発言
  scroll: スクロール
  search, look, seek: 検索 探す
  see, look, watch, view: 見る 閲覧 視聴
  sell, sale: 売る 販売 セール
  send: 送る 出す 発送
  set, setting, configure, setup: 設定 構成 セットアップ
  settle, reimburse: 精算
  share: 共有 シェア
  share, reveal: 教える 伝える
  ship, shipping, shipment: 発送 出荷 配送
  shorten: 短縮 縮める
  shutdown: シャットダウン
  sign, signature: 署名 サイン
  simplify: 簡略 単純
  sing: 歌う
  sit: 座る
  skim: 流し読み
  sleep, bed, bedtime: 寝る 就寝 睡眠 眠る スリープ
  sort: 並べる 並べ替える ソート 分別
  sound: 聞こえる
  sound, ring, chime: 鳴る
  specify: 指定 明示
  spend: 費やす 支出
  squash: スカッシュ
  stand: 立つ
  write, state, note: 書く 明記 記載 執筆
  stay: 滞在 泊まる
  stop, pause, halt: 止める 停止 一時停止
  stretch: ストレッチ
  submit, submission: 提出 入稿
  succeed, success, pass: 成功 通る 合格 パス
  suggest: 提案 提案書
  summarize, summary: 要約 まとめる 概要 サマリー
  swallow, suppress: 握りつぶす 抑制
  swim: 泳ぐ
  switch: 切り替える スイッチ
  take: 取る 撮る 受ける
  tally, aggregate: 集計
  tap: タップ
  teach: 教える 指導
  thank, thanks: 感謝 お礼 お礼を伝える
  throw, raise: 投げる
  touch: 触る
  track, trace: 追跡
  translate, translation: 翻訳 訳す
  treat: 扱う
  trigger: トリガー
  try, attempt: 試す
  understand: 理解 分かる
  undo, revert: 元に戻す 取り消す 戻す
  unlock: 解錠 開錠
  update, renew, renewal, refresh: 更新 アップデート
  verify, validation: 検証 バリデーション
  visit: 訪問 訪れる
  wait: 待つ 待機
  wake: 起こす 起床
  walk: 歩く 散歩 徒歩
  want, wish: 欲しい 希望 望む
  warn: 警告 注意
  wash: 洗う 洗濯
  water, sprinkle: 散水
  wear: 着る 着用
  win: 勝つ
  wipe: 拭く
  withdraw: 引き出す 撤回
  work, job, task: 作業 仕事 働く 勤務 業務 タスク
  worry, concern: 心配 懸念
  wrap, enclose: 囲む 折り返す

qualities:
  abnormal, anomaly: 異常
  abstract: 抽象的
  accurate, exact, precise, correct, right: 正確 正しい
  active: アクティブ
  additional, extra: 追加 余分 余計
  ambiguous, vague, unclear: 曖昧 あいまい 不明 不明確
  annoying: 迷惑
  appropriate, suitable: 適切
  approximately, roughly: 約 程度
  ascending: 昇順
  automatic, automatically, automate: 自動
  available, free, empty: 空く 空
  average: 平均
  bad, poor: 悪い
  basic, basics: 基礎
  best: 最善 最良
  better: 改善
  big: 大きい 大型 大規模
  black: 黒
  blue: 青
  bottom: 末尾 下部 下
  bright: 明るい
  busy: 忙しい
  calm: 落ち着く 冷静 穏やか
  careful, carefully: 慎重 丁寧
  casual, informal: カジュアル くだけた ため口
  cheap: 安い
  clear, explicit: 明確 明示 明快
  cold, cool: 寒い 冷たい 涼しい 冷える
  color: 色 カラー
  comfortable: 快適
  common, shared: 共通 一般
  complex, complicated: 複雑
  concrete, specific: 具体的 特定
  confidential, secret: 機密 秘密 シークレット
  consistent: 一貫
  current, present: 現在 今 現行
  dangerous, danger, risky, risk: 危険 リスク
  dark, dim: 暗い ダーク
  dedicated: 専用
  deep: 深い
  deprecated: 廃止
  descending: 降順
  destructive: 破壊的
  detail, detailed: 詳細 詳しい
  different, difference, another, other: 違う 異なる 別 他 差
  difficult, hard: 難しい 困難 難解
  direct: 直接
  dirty: 汚れる
  downstairs: 1階
  dry: 乾燥 乾く 干す
  duplicate: 重複
  dynamic: 動的
  early: 早い 早め
  easy, simple, plain: 簡単 易しい 平易 シンプル 単純
  efficient, efficiency: 効率
  equivalent: 同等 同様
  everyone, everybody: 全員 皆
  existing: 既存
  expensive: 高い 高価 高額
  external: 外部 社外 外
  fair: 公平
  false: 偽
  familiar: 身近
  far: 遠い
  fast, quickly, promptly: 速い 素早い 迅速 高速 速やか
  few: 少ない 少数 少し
  final, last: 最終 最後
  first, initial: 最初 初回 初めて 先 冒頭
  flexible: 柔軟
  formal, polite: 丁寧 敬語 フォーマル
  format, form, style: 形式
  free: 無料
  frequent, often: 頻繁
  fresh: 新鮮
  friendly, kind: 親しみ 親切 優しい フレンドリー
  front: 正面 手前
  full, whole, entire: 全体 全部 完全 満杯
  general, generic: 汎用 一般
  gentle, soft: 柔らかい
  good, well: 良い
  green: 緑
  half: 半分
  harmful: 有害
  heavy: 重い
  high: 高い
  honest, frank, candid: 正直 率直
  horizontal, landscape: 横
  hot, warm: 暑い 熱い 暖かい 温かい
  human: 人間
  humble, modest: 謙虚
  immediately: 即時 すぐに
  important, key, major, critical: 重要 大事 大切 重大
  independent: 独立
  intentional, intent: 意図
  internal: 内部 社内
  irreversible: 不可逆
  latest, newest, recent: 最新 最近 直近
  left: 左
  legacy: レガシー
  light: ライト 軽い
  logical: 論理
  long, length: 長い 長さ 長文
  low: 低い 少ない
  main, primary: 主 主要 メイン
  manual: 手動 手作業 マニュアル
  many, much, lot: 多い 大量 多数
  maximum: 最大 以内 最長
  me, you: 私 僕 あなた
  middle, center: 中央 真ん中
  minimal, minimum: 最小限
  minimum: 最低 最小 以上
  missing, lack, shortage: 不足 欠ける 抜ける
  multiple, several: 複数
  narrow: 狭い
  natural: 自然
  near, nearby, close: 近い 付近
  necessary: 必要
  negative: 否定
  neutral: 中立
  new: 新しい 新規
  next, following: 次 翌 次回
  normal, usual, regular: 通常 普通 普段
  objective: 客観
  official: 公式 正式
  old, outdated, stale: 古い 旧
  original: 元 原本 オリジナル
  paid: 有料
  parallel: 並列 並行
  pending: 保留 未処理
  permanent: 恒久 永続
  personal, individual: 個人 個別
  plain text: プレーンテキスト 平文
  polite language: 敬語
  popular: 人気
  positive: 肯定 前向き
  practical: 実用 実践
  previous, last: 前回 以前
  private: プライベート 私的
  professional, expert: 専門 専門家 プロ
  quiet: 静か
  random: ランダム
  readable: 読みやすい
  real, actual: 実際 本物 実在
  red: 赤
  redundant, verbose: 冗長
  regular, periodic: 定期 定例
  related, relevant: 関連 関係
  relative: 相対
  reliable: 確実 信頼
  right: 右
  rude: 失礼
  safe, safety, secure: 安全
  same, identical: 同じ 同一
  sensitive: 機密 機微
  short: 短い 簡潔
  side: 側
  similar: 似る 類似
  simultaneous, concurrent: 同時
  single: 単一
  slow, slowly: 遅い ゆっくり
  small, little, minor: 小さい 小型 細かい 軽微
  someone: 誰
  something: 何
  spare, backup: 予備
  special: 特別
  spicy: 辛い
  stable: 安定
  standard: 標準 基準
  static: 静的
  step by step: 順番 段階 順を追う
  strict: 厳しい 厳密
  strong: 強い
  subjective: 主観
  suspicious: 不審 怪しい
  sweet: 甘い
  technical, technology: 技術
  temporary: 一時 仮 暫定
  together: 一緒
  top, beginning: 冒頭 上部 トップ
  total, sum: 合計 総額
  true, truth: 本当 真実
  uncertain, unsure: 不確か 不確実 迷う
  unfinished, incomplete: 未完了
  unique: 一意 固有
  unknown: 不明 未知
  unread: 未読
  unused: 未使用
  upstairs: 2階
  useful, convenient: 便利
  valid: 有効期限
  verbal, oral: 口頭
  vertical, portrait: 縦
  visible: 見える
  visual: 視覚
  weak: 弱い 苦手
  wet: 濡れる
  white: 白
  wide, broad, width: 広い 幅
  written: 書面
  wrong, incorrect, mistake: 間違い 誤り
  yellow: 黄色
  young: 若い

time:
  advance, beforehand: 事前
  afternoon: 午後 昼
  age: 年齢
  anniversary: 記念日
  april: 4月
  august: 8月
  autumn, fall: 秋
  birthday: 誕生日
  biweekly: 隔週
  business day, working day: 営業日
  business hours: 営業時間
  calendar: カレンダー
  daily: 1日 デイリー 毎日
  dawn: 夜明け 明け方
  day, date: 日 日付 日にち
  daytime: 日中 昼間
  deadline, due, due date: 締め切り 期限 期日 納期
  december: 12月
  delivery date: 納期 納品日
  duration: 所要時間
  early morning: 早朝
  elapsed: 経過
  evening: 夕方 夜 晩 毎晩
  february: 2月
  first, early: 事前
  frequency: 頻度
  friday: 金曜
  future: 将来 未来
  history: 履歴 歴史
  holiday, public holiday: 休日 祝日 休み
  hour, time: 時間 時刻 時間帯
  hourly: 1時間 毎時
  interval: 間隔
  january: 1月
  july: 7月
  june: 6月
  last month: 先月 前月
  last week: 先週
  last year: 去年 昨年 前年
  late night: 深夜
  later: 後日
  lunch break: 昼休み
  march: 3月
  milestone: マイルストーン
  minute: 分
  moment, timing: タイミング
  monday: 月曜
  month: 月 今月
  month end: 月末
  month start: 月初
  monthly: 1か月 毎月 月
  morning: 朝 午前 毎朝
  next day: 翌日
  next month: 来月 翌月
  next morning: 翌朝
  next week: 来週 翌週
  next year: 来年 翌年
  night, nightly: 夜 夜間 深夜 毎晩 夜中 一晩
  november: 11月
  october: 10月
  past: 過去
  period, duration: 期間
  phase: フェーズ
  previous day, eve: 前日 前夜
  quarter, quarterly: 四半期
  routine: 日課 ルーティン
  same day: 当日 即日
  saturday: 土曜
  schedule: 時間割
  season: 季節
  second: 秒
  september: 9月
  spring: 春
  sprint: スプリント
  summer: 夏
  sunday: 日曜
  sunrise: 日の出
  sunset: 日没 日の入り
  thursday: 木曜
  timeline: 時系列 タイムライン
  timer: タイマー
  timestamp: タイムスタンプ 日時
  timezone: タイムゾーン
  today: 今日 本日
  tomorrow: 明日
  tonight: 今夜
  tuesday: 火曜
  vacation, leave: 休暇
  wednesday: 水曜
  week: 週 今週
  weekday: 平日
  weekend: 週末 土日
  weekly: 1週間 ウィークリー 毎週 週
  winter: 冬
  working hours: 勤務時間
  year: 今年 年 年度
  year end: 年末
  yearly: 1年 毎年 年次 年間
  yesterday: 昨日

software:
  account: アカウント 口座
  administrator, admin: 管理者
  agent: エージェント
  alert, alarm: アラート 警報 アラーム 目覚まし
  algorithm: アルゴリズム
  alias: エイリアス 別名
  app: アプリ アプリケーション
  architecture: アーキテクチャ
  archive: アーカイブ
  argument, parameter: 引数 パラメータ
  array: 配列
  artifact, deliverable: 成果物
  assistant: アシスタント
  asynchronous, async: 非同期
  authentication, auth, authenticate: 認証
  authorization: 認可
  backend: バックエンド
  backup: バックアップ
  batch: バッチ 一括
  behavior: 挙動 振る舞い 動作 行動
  benchmark: ベンチマーク
  block: ブロック 遮断
  boolean: 真偽値
  bot: ボット
  boundary: 境界
  branch: ブランチ
  browser: ブラウザ
  bucket: バケット
  bug, defect: バグ 不具合
  button: ボタン
  cache: キャッシュ
  callback: コールバック
  capacity, space: 容量
  certificate: 証明書
  changelog: 変更履歴
  channel: チャンネル
  class: クラス 授業
  click: クリック
  client: クライアント
  clipboard: クリップボード
  clone: クローン
  cloud: クラウド
  cluster: クラスタ
  code: コード
  codebase: コードベース
  column: 列 カラム
  command: コマンド
  comment: コメント
  commit: コミット
  compatibility, compatible: 互換
  compile: コンパイル
  component: コンポーネント 部品
  compress, compression: 圧縮
  computer, pc: パソコン コンピュータ
  conflict: 競合 衝突 コンフリクト
  console: コンソール
  constant: 定数
  container: コンテナ
  context: コンテキスト 文脈
  convention: 規約 慣習
  cookie: クッキー
  coverage: カバレッジ
  crash: クラッシュ
  credential: 認証情報 資格情報
  cron: クーロン
  cursor: カーソル
  dashboard: ダッシュボード
  data: データ
  database: データベース
  debug: デバッグ
  default: デフォルト 既定
  dependency: 依存 依存関係 依存パッケージ 依存ライブラリ
  deploy: デプロイ
  desktop: デスクトップ
  developer: 開発者
  development, develop: 開発
  device: デバイス 端末 機器
  dialog: ダイアログ
  diff: 差分
  disk: ディスク
  docstring: ドキュメント文字列
  documentation, document: ドキュメント 文書 書類 資料
  domain: ドメイン
  download: ダウンロード
  editor: エディタ 編集者
  element: 要素
  encoding: 文字コード エンコード
  encrypt, encryption: 暗号化
  endpoint: エンドポイント
  engineer: エンジニア
  entry: エントリ 項目
  environment: 環境
  error: エラー
  event: イベント
  exception: 例外
  export: エクスポート 書き出す
  extension: 拡張子 拡張機能
  fallback: フォールバック
  feature, function: 機能
  field: フィールド 項目 分野
  file: ファイル
  filename: ファイル名
  filter: フィルター
  firewall: ファイアウォール
  firmware: ファームウェア
  fixture: フィクスチャ
  flag: フラグ
  flow: フロー 流れ
  folder: フォルダ
  footer: フッター
  fork: フォーク
  form: フォーム
  format, formatter: フォーマット 整形 書式 フォーマッタ
  framework: フレームワーク
  frontend: フロントエンド
  frontmatter: フロントマター
  function: 関数
  gateway: ゲートウェイ
  global: グローバル
  handler: ハンドラ
  hardcode, hard code: ハードコード 直書き
  hardware: ハードウェア
  hash: ハッシュ
  header: ヘッダー
  hierarchy, layer: 階層 層 レイヤー
  hook: フック
  host: ホスト
  hyphen: ハイフン
  icon: アイコン
  idempotent: 冪等
  image: イメージ
  implement, implementation: 実装
  import: インポート 取り込む
  incident, outage: 障害 インシデント
  indent, indentation: インデント 字下げ
  index: インデックス 索引
  infrastructure: インフラ
  initialize: 初期化
  install, installation: インストール 導入
  instance: インスタンス
  integer: 整数
  integration: 連携 統合 結合
  interface: インターフェース
  internet: インターネット ネット
  issue, ticket: イシュー チケット 課題
  job: ジョブ
  kernel: カーネル
  key: キー 鍵
  keybinding: キーバインド
  keyboard: キーボード
  label: ラベル
  laptop: ノートパソコン ラップトップ
  latency: レイテンシ 遅延
  library: ライブラリ 図書館
  license, licence: ライセンス 免許
  line break, newline: 改行
  line, row: 行目 ライン
  link: リンク
  lint, linter: リント リンター
  list: リスト 一覧
  load: 負荷 読み込む ロード
  local, locally: ローカル
  log: ログ ログに出力 ログに残す
  logic: ロジック
  login: ログイン
  logout: ログアウト
  loop: ループ
  machine: マシン 機械
  magic number: マジックナンバー
  maintenance: メンテナンス 保守
  mechanism: 仕組み
  memory: メモリ 記憶
  menu: メニュー 献立
  merge: マージ
  message: メッセージ
  metadata: メタデータ
  method: メソッド 方法 手法
  metric: 指標 メトリクス
  middleware: ミドルウェア
  migration, migrate: マイグレーション 移行
  mobile: モバイル
  mock: モック
  mode: モード
  model: モデル
  module: モジュール
  mouse: マウス
  namespace: 名前空間
  nest: ネスト 入れ子
  network: ネットワーク
  node: ノード
  object: オブジェクト
  offline: オフライン
  online: オンライン
  optimize, optimization: 最適化
  option: オプション
  output: 出力
  package: パッケージ
  password: パスワード
  patch: パッチ
  path: パス
  payload: ペイロード
  performance: 性能 パフォーマンス
  pipeline: パイプライン
  platform: プラットフォーム 基盤
  plugin: プラグイン
  port: ポート
  pr: プルリクエスト プルリク
  prefix: 接頭辞 プレフィックス
  preview: プレビュー
  printer: プリンター
  private key, secret key: 秘密鍵
  privilege, permission: 権限
  process: プロセス
  production: 本番 本番環境
  profile: プロフィール プロファイル
  program, programming: プログラム プログラミング
  project: プロジェクト 案件
  prompt: プロンプト
  property, attribute: プロパティ 属性
  protocol: プロトコル
  proxy: プロキシ
  pull: プル
  push: プッシュ
  query: クエリ
  queue: キュー
  rebase: リベース
  record: レコード
  redirect: リダイレクト
  refactor: リファクタリング リファクタ
  region: リージョン 地域
  registry: レジストリ
  regression: 回帰 リグレッション
  regular expression, regex: 正規表現
  release: リリース
  remote, remotely: リモート 在宅
  rename: リネーム 改名 名前変更
  repository: リポジトリ
  reproduce: 再現
  requirement: 要件
  reset: リセット
  resource: リソース
  restart, reboot: 再起動
  return value: 戻り値 返り値
  review, reviewer: レビュー レビュアー
  rollback, roll: ロールバック
  root: ルート
  rotate, rotation: ローテーション
  router: ルーター
  runner: ランナー
  runtime: ランタイム
  sandbox: サンドボックス
  scan: スキャン
  schema: スキーマ
  screen: 画面
  screenshot: スクリーンショット スクショ
  script: スクリプト 台本
  security: セキュリティ
  semicolon: セミコロン
  server: サーバー
  service: サービス
  session: セッション
  shell: シェル
  shortcut: ショートカット
  side effect: 副作用
  sidebar: サイドバー
  signal: 信号 シグナル
  skill: スキル
  snapshot: スナップショット
  snippet: スニペット
  software: ソフトウェア ソフト
  source code: ソースコード
  space: スペース 空白
  specification: 仕様 仕様書
  stack trace: スタックトレース
  staging: ステージング
  status, state: 状態 ステータス 状況
  storage: ストレージ
  string: 文字列
  suffix: 接尾辞 サフィックス
  sync, synchronize: 同期
  syntax: 構文
  system: システム
  tab: タブ
  table: テーブル 表
  tablet: タブレット
  tag: タグ
  template: テンプレート ひな形
  terminal: ターミナル
  test: テスト 試験
  third party: サードパーティ
  thread: スレッド
  threshold: 閾値 しきい値
  timeout: タイムアウト
  token: トークン
  tool: ツール 道具
  traffic: トラフィック
  transaction: トランザクション 取引
  troubleshoot: トラブルシューティング
  type: 型 種類 タイプ
  type hint, type annotation: 型ヒント 型注釈
  uninstall: アンインストール
  unit: 単位 単元 ユニット
  unit test: 単体テスト
  upgrade: アップグレード
  upload: アップロード
  usage: 使用量 使用率
  user: ユーザー
  value: 値 価値
  variable: 変数
  vault: ボールト
  version: バージョン 版
  view: ビュー
  virtual: 仮想
  volume: ボリューム
  vulnerability: 脆弱性
  web: ウェブ
  webhook: ウェブフック
  website, site: サイト ウェブサイト
  wifi, wireless: 無線
  wiki: ウィキ
  wildcard: ワイルドカード
  window: ウィンドウ 窓
  worker: ワーカー
  workflow: ワークフロー
  workspace: ワークスペース

writing:
  abbreviation, acronym: 略語 略称
  active voice: 能動態
  ad, advertisement, advertising, advertise: 広告 宣伝
  affiliate: アフィリエイト
  alt text: 代替テキスト
  analogy, metaphor: たとえ 比喩
  article, post: 記事
  audience, reader: 読者
  audio, voice: 音声 声
  author, writer: 著者 筆者 ライター
  background: 背景
  banner: バナー
  blog: ブログ
  body: 本文 体 ボディ
  bold: 太字
  book: 本 書籍
  bracket, parenthesis: 括弧 かっこ
  bullets, bullet list: 箇条書き
  caption: キャプション
  chapter: 章
  character, letter: 文字
  chart, graph: グラフ チャート
  chinese: 中国語
  cite: 示す 明記
  cite, quote, quotation: 引用
  column: コラム
  comma: カンマ 読点
  conclusion: 結論
  content: 内容 コンテンツ
  copyright: 著作権
  cover: 表紙 カバー
  credit: クレジット
  description: 説明文 概要
  diagram, figure: 図 図解
  diary, journal: 日記 日誌
  disclaimer: 免責
  draft: 下書き 草稿 ドラフト 原稿
  emoji: 絵文字
  english: 英語
  episode: エピソード
  essay: 作文 エッセイ 小論文
  evidence, basis, grounds: 根拠 証拠
  example, sample: 例 サンプル 具体例 実例
  excerpt: 抜粋
  exclamation mark: 感嘆符
  experience: 経験 体験
  expression, phrase, wording: 表現 フレーズ 言い回し
  fact: 事実
  feedback: フィードバック
  first person: 一人称
  follower: フォロワー
  font: フォント
  footnote: 脚注
  french: フランス語
  german: ドイツ語
  glossary: 用語集
  guide, guideline: ガイド ガイドライン
  hashtag: ハッシュタグ
  heading, headline: 見出し
  hiragana: ひらがな
  humor, joke: ユーモア 冗談
  idea: アイデア 案
  illustration: イラスト 挿絵
  image: 画像
  imperative, imperative mood: 命令形
  impression: 感想 印象
  interview: インタビュー 取材 面接
  introduction, intro: 導入 序文
  italic: 斜体
  japanese: 日本語
  jargon, technical term: 専門用語
  kanji: 漢字
  katakana: カタカナ
  key point, main point: 要点
  keyword: キーワード
  korean: 韓国語
  language: 言語 言葉
  layout: レイアウト
  letter: 手紙
  logo: ロゴ
  lowercase: 小文字
  magazine: 雑誌
  manuscript: 原稿
  meaning, mean: 意味
  narration: ナレーション
  news: ニュース
  newsletter: ニュースレター メルマガ
  note, memo: メモ ノート
  novel: 小説
  number, figure, digit: 数字 数値 番号 数
  numbered list: 番号付きリスト
  opinion: 意見
  outline, structure: 構成 アウトライン 構造
  page: ページ
  paragraph: 段落
  passive voice: 受動態 受け身
  period: ピリオド 句点
  perspective: 視点 観点
  photo, photograph, picture: 写真
  podcast: ポッドキャスト
  post: 投稿
  preamble: 前置き
  proofread: 校正
  punctuation: 句読点
  quotation mark: 引用符
  reason: 理由
  romaji: ローマ字
  section: セクション 節
  sentence: 文 文章
  sentence end: 文末
  series: シリーズ 連載
  size: サイズ 大きさ
  slang: スラング 俗語
  slide: スライド
  slug: スラッグ
  social media: ソーシャルメディア SNS
  source: 出典 情報源 ソース 出所
  spanish: スペイン語
  spelling, spell: スペル 綴り
  statistic: 統計
  story: 物語 ストーリー 話
  style: 文体 スタイル
  subheading: 小見出し
  subject, subject line: 件名
  subtitle: 字幕
  symbol: 記号
  table of contents: 目次
  term, terminology: 用語
  text: テキスト 文章
  theme, topic: テーマ 話題 トピック
  thumbnail: サムネイル アイキャッチ
  title: タイトル 題名
  tone: 口調 トーン
  transcript, transcribe: 文字起こし
  tutorial: チュートリアル
  typo: 誤字 誤字脱字 タイポ
  uppercase: 大文字
  video: 動画 ビデオ 映像
  word: 単語 語 言葉
  word count: 文字数

study:
  accuracy rate: 正答率
  adjective: 形容詞
  advanced: 上級 応用
  algebra: 代数
  answer key: 解答
  beginner: 初心者 初級
  biology: 生物
  bookkeeping: 簿記
  calculator: 電卓
  calculus: 微積分
  card: カード
  cause: 原因
  chemistry: 化学
  comprehension: 理解度
  concept: 概念
  conversation, dialogue: 会話 対話
  course: コース 講座
  dictation: 書き取り ディクテーション
  dictionary: 辞書
  difficulty: 難易度
  economics, economy: 経済 経済学
  exam, examination: 試験 受験
  example sentence: 例文
  exercise, practice, drill: 練習 演習 練習問題
  experiment: 実験
  flashcard: 単語カード 暗記カード フラッシュカード
  focus, concentrate: 集中
  formula, equation: 公式 数式 式 方程式
  geography: 地理
  geometry: 幾何 図形
  grade, mark, score: 採点 成績 点数 得点 スコア
  grammar: 文法
  habit: 習慣
  hint: ヒント
  homework, assignment: 宿題 課題
  idiom: 熟語 慣用句
  intermediate: 中級
  knowledge: 知識
  lecture: 講義
  lesson: レッスン 授業
  level: レベル
  listening: リスニング
  literature: 文学
  material: 教材 資料 素材
  math, maths, mathematics: 数学 算数
  mock exam: 模試 模擬試験
  motivation: 意欲 モチベーション
  multiple choice: 選択式
  notebook: ノート
  noun: 名詞
  paper: 紙
  paper, thesis: 論文
  particle: 助詞
  past paper, past exam: 過去問
  philosophy: 哲学
  physics: 物理
  preview, prepare: 予習
  problem, issue, trouble: 問題 トラブル
  progress: 進歩 上達
  pronunciation, pronounce: 発音
  proof, prove: 証明
  psychology: 心理学
  qualification: 資格
  quiz: クイズ 小テスト 出題
  reading: 読み仮名 ふりがな
  reading comprehension: 読解
  result, outcome: 結果 成果
  review, revise, revision: 復習 振り返る
  school: 学校
  science: 科学 理科
  semester, term: 学期
  shadowing: シャドーイング
  solution: 解法
  speaking: スピーキング
  step, procedure: 手順 ステップ 段階
  student: 学生 生徒
  subject: 科目
  syllable, accent: アクセント
  syllabus: シラバス
  teacher, tutor: 先生 教師 講師
  tense: 時制
  textbook: 教科書 参考書
  theorem: 定理
  theory: 理論
  university, college: 大学
  verb: 動詞
  vocabulary: 語彙 単語
  weakness: 弱点 苦手
  worksheet: ワークシート プリント
  wrong answer: 誤答

office:
  accounting: 会計 経理
  action: 行動 アクション
  activity: 活動
  address: 住所 アドレス 宛先
  agenda: 議題 アジェンダ
  alternative: 代替 代案
  amount: 金額 量 額
  analysis: 分析 解析
  appointment: アポ 約束 予約
  area, field: 領域 エリア 分野
  asset: 資産
  attendee, participant: 参加者 出席者
  balance: 残高 バランス
  bank: 銀行
  bank transfer: 振込 振り込み
  benefit, advantage: 利点 メリット
  bill, invoice: 請求書 請求
  bonus: ボーナス 賞与
  boss, manager, supervisor: 上司 マネージャー 部長 課長 責任者
  branch: 支店 支社
  brand: ブランド
  breakdown: 内訳
  brochure: パンフレット
  budget: 予算
  business: ビジネス 事業
  business card: 名刺
  business trip: 出張
  campaign: キャンペーン
  candidate: 候補
  case study: 事例
  cash: 現金
  catalog, catalogue: カタログ
  chat: チャット 雑談
  checklist: チェックリスト
  colleague, coworker: 同僚
  commission: 歩合
  community: コミュニティ
  company: 会社 企業 自社
  competitor, rival: 競合 競合他社 他社
  condition, terms: 条件
  conference: カンファレンス 学会
  conference room: 会議室
  contract: 契約 契約書
  cost, expense, fee: 費用 コスト 経費 料金 手数料
  coupon: クーポン
  credit card: クレジットカード
  currency: 通貨
  customer: 顧客 客 取引先 クライアント
  daily report: 日報
  deal: 商談 案件 取引
  debt, loan: 借金 ローン
  decision maker: 決裁者
  demo: デモ
  department: 部署 部門
  desk: 机 デスク
  direction: 方向
  director: 取締役 役員
  discount: 値引き 割引
  dollar: ドル
  drawback, disadvantage: 欠点 デメリット
  email, mail: メール
  employee, staff: 社員 従業員 スタッフ
  enquiry, inquiry: 問い合わせ
  euro: ユーロ
  exhibition, trade show: 展示会
  expense report, expense claim: 経費精算
  fax: ファックス
  fiscal year: 会計年度 年度
  follow: フォローアップ
  forecast, predict, prediction: 予測 予報
  group: グループ
  handover: 引き継ぎ
  headquarters: 本社
  hire, recruit: 雇う 求人
  hourly rate: 時給 時間単価
  household budget: 家計 家計簿
  inbox: 受信箱 受信トレイ
  include tax: 税込
  income: 収入
  industry: 業界
  information: 情報
  inquiry, lead: 引き合い
  instruction: 指示
  insurance: 保険
  interest: 興味 関心 利息
  invest, investment: 投資
  item: 項目
  job title: 役職
  law, legal: 法律 法務 法的
  lead, prospect: 見込み客 リード
  leader: リーダー
  location, place: 場所 位置
  lost deal: 失注
  market: 市場
  marketing: マーケティング
  meeting: 会議 商談 面談
  member: メンバー 会員
  message: 伝言
  minutes, meeting minutes: 議事録
  money: お金
  nickname: ニックネーム あだ名
  number, phone number: 電話番号
  objection: 反論 異議
  office: オフィス 事務所 職場 会社
  order: 受注
  organization: 組織
  other party: 相手 先方
  overtime: 残業
  owner: 担当者 所有者
  part: 部分 一部
  partner: パートナー
  pattern: パターン
  person: 人 者 人物
  policy: ポリシー 規定
  post, mail: 郵送 郵便
  prerequisite: 前提条件
  presentation: プレゼン プレゼンテーション
  president: 社長
  price, pricing: 価格 値段 料金
  privacy: プライバシー
  product, item, goods: 商品 製品 プロダクト
  profit: 利益
  purchase order: 発注書 注文書
  purpose: 目的 用途
  quality: 品質 質
  quantity: 数量
  rate, ratio, percentage: 率 割合 比率
  receipt: 領収書 レシート
  reception: 受付
  recipient: 宛先 受信者
  refund: 返金
  rent: 家賃
  report: レポート 報告書
  reputation, review: 評判 口コミ
  responsibility, responsible: 責任 責務
  revenue, sales: 売上 売り上げ 収益
  role: 役割 ロール
  rule: 規則 規約
  salary, pay: 給与 給料
  sales: 営業
  savings: 貯金
  scope, range: 範囲 スコープ
  seat: 席 座席
  seminar: セミナー
  sender: 送信者 差出人
  shift: シフト
  shipping fee, postage: 送料
  shop, store: 店 店舗
  spreadsheet, sheet: スプレッドシート シート
  stakeholder: 関係者
  standup: 朝会
  stock, inventory: 在庫
  stock, share: 株
  strategy: 戦略
  subscription, subscribe: 購読 サブスク サブスクリプション
  supervisor, manager: 上長
  supplier, vendor: 仕入先 業者 ベンダー
  surname, last name: 名字 姓
  survey, questionnaire: アンケート
  target, subject: 対象
  tax: 税 税金 消費税
  team: チーム
  training: 研修 トレーニング 訓練
  trial: トライアル 試用
  unit price: 単価
  upfront, advance payment: 前払い
  visit: 来社
  wallet: 財布
  warehouse: 倉庫
  webinar: ウェビナー
  weekly report: 週報
  workshop: ワークショップ
  yen: 円

home:
  absence, absent: 留守 不在 外出
  air: 空気
  air conditioner, air conditioning, ac: エアコン 冷房 空調
  air purifier: 空気清浄機
  airport: 空港
  alcohol: 酒 アルコール
  allergy, allergic: アレルギー
  appliance: 家電
  aquarium: 水槽
  attic: 屋根裏
  baby: 赤ちゃん
  bag: 鞄 バッグ 袋
  balcony: ベランダ バルコニー
  baseball: 野球
  basement: 地下室 地下
  bath, bathtub: 風呂 入浴
  bathroom: 浴室 洗面所
  battery: 電池 バッテリー
  bed: ベッド
  bedroom: 寝室
  beer: ビール
  bicycle, bike: 自転車
  bird: 鳥
  blanket: 毛布
  blind: ブラインド
  blood pressure: 血圧
  boiler, water heater: 給湯器
  box: 箱 ボックス
  bread: パン
  breakfast: 朝食
  brightness: 明るさ
  brother: 兄 弟 兄弟
  bulb: 電球
  bus: バス
  caffeine: カフェイン
  calorie: カロリー
  camera: カメラ
  car: 車 自動車
  cat: 猫
  ceiling: 天井
  chair: 椅子
  charger: 充電器
  child, kid: 子供
  city, town: 都市 町
  clock: 時計
  closet: クローゼット 押し入れ
  clothes: 服 衣類
  cloudy: 曇り
  coffee: コーヒー
  cook, dish, cuisine: 料理 調理
  country: 国
  curtain: カーテン
  daughter: 娘
  dehumidifier: 除湿機
  dentist: 歯医者
  detector: 検知器 報知器
  detergent: 洗剤
  diet: ダイエット
  dining room: ダイニング
  dinner, supper: 夕食 夕飯
  dish, plate: 食器 皿
  dishwasher: 食洗機 食器洗い機
  doctor: 医者 医師
  dog: 犬
  domestic: 国内
  door: ドア 扉
  doorbell: ドアベル インターホン チャイム
  dryer: 乾燥機
  dust: ほこり 埃
  earthquake: 地震
  east: 東
  egg: 卵
  electricity bill: 電気代
  electricity, power: 電気 電力 電源
  enable: 点灯 つける
  energy: エネルギー
  entrance, front door: 玄関 入口
  exercise, workout: 運動 筋トレ
  family: 家族
  fan: 扇風機 ファン 換気扇
  father: 父
  feed: 餌 えさ
  fire: 火 火災 火事
  fish: 魚
  flight, plane: 飛行機 フライト
  floor: 床 フロア
  flower: 花
  food, meal: 食事 食べ物 食品 料理
  football, soccer: サッカー
  freezer: 冷凍庫
  fridge, refrigerator: 冷蔵庫
  friend: 友人 友達
  front: 玄関
  fruit: 果物
  furniture: 家具
  game: ゲーム
  garage: ガレージ 車庫
  garbage, trash, rubbish, bin: ゴミ ごみ
  garden, yard: 庭
  gas: ガス
  gate: 門 ゲート
  get home, come home, arrive home: 帰宅
  gift, present: 贈り物 プレゼント
  grandfather: 祖父
  grandmother: 祖母
  grocery, ingredient: 食材 食料品
  guest, visitor: 来客 ゲスト 訪問者
  guitar: ギター
  gym: ジム
  hallway, corridor, hall: 廊下
  health: 健康
  heater, heating, heat: 暖房 ヒーター
  hobby: 趣味
  home, house: 家 自宅 在宅
  hospital: 病院
  hot water: お湯
  hotel: ホテル 宿
  hub: ハブ
  humidifier: 加湿器
  humidity: 湿度
  husband: 夫
  indoor: 室内 屋内
  japan: 日本
  jogging, running: ジョギング ランニング
  kettle: ケトル
  kitchen: キッチン 台所
  kyoto: 京都
  laundry: 洗濯 洗濯物
  lawn: 芝 芝生
  lawn mower: 芝刈り機
  leak: 水漏れ
  light, lighting, lamp: 照明 ライト 電気 明かり
  living room: リビング 居間
  lunch: 昼食 ランチ
  mailbox: 郵便受け ポスト
  map: 地図
  meat: 肉
  medicine, medication: 薬
  microwave: 電子レンジ
  milk: 牛乳 ミルク
  mirror: 鏡 ミラー
  monitor, display: モニター ディスプレイ
  mother: 母
  motion: 動き 人感
  movie, film: 映画
  music: 音楽
  nap: 昼寝
  neighbor, neighbour: 近所 隣人
  noise: 騒音 ノイズ
  north: 北
  nursery: 子供部屋
  osaka: 大阪
  outdoor: 屋外 室外
  oven: オーブン
  overseas, abroad: 海外
  parcel, package, luggage: 荷物
  parent: 親 両親
  park: 公園 駐車
  parking: 駐車場
  pet: ペット
  phone, smartphone: スマホ スマートフォン 携帯
  piano: ピアノ
  plant: 植物 植木
  plug, outlet: プラグ コンセント
  pollen: 花粉
  pool: プール
  porch: ポーチ
  power cut, power outage, blackout: 停電
  pump: ポンプ
  rain, rainy: 雨 雨が降る
  recipe: レシピ
  remote control: リモコン
  restaurant: レストラン
  rice: 米 ご飯
  rice cooker: 炊飯器
  robot: ロボット
  roof: 屋根
  room: 部屋 室 ルーム
  salt: 塩
  scene: シーン
  security camera: 防犯カメラ
  sensor: センサー
  shelf: 棚
  shoe: 靴
  shopping: 買い物
  shower: シャワー
  shutter: シャッター
  sick, illness: 病気
  sister: 姉 妹 姉妹
  smart: スマート
  smoke: 煙 喫煙
  smoke alarm, smoke detector: 火災報知器
  snack: おやつ 間食
  snow: 雪 雪が降る
  sofa: ソファ
  solar: 太陽光 ソーラー
  son: 息子
  song: 曲 歌
  south: 南
  speaker: スピーカー
  speed: 速度 速さ
  sport: スポーツ
  sprinkler: スプリンクラー
  stairs: 階段
  station: 駅
  storm: 嵐
  stove: コンロ ストーブ
  study: 書斎
  sugar: 砂糖
  sun: 太陽 日差し
  sunny: 晴れ
  symptom: 症状
  tap: 蛇口
  taxi: タクシー
  tea: お茶 紅茶
  temperature: 温度 気温
  tennis: テニス
  thermostat: サーモスタット
  thunder: 雷
  ticket: 切符
  toilet: トイレ
  tokyo: 東京
  tooth, teeth: 歯
  towel: タオル
  train: 電車 列車
  travel, trip: 旅行
  tv, television: テレビ
  typhoon: 台風
  umbrella: 傘
  vacuum, vacuum cleaner: 掃除機
  valve: 元栓 バルブ
  vegetable: 野菜
  vegetarian: ベジタリアン
  ventilate, ventilation: 換気
  volume: 音量
  wall: 壁
  washing machine, washer: 洗濯機
  water: 水 水やり
  weather: 天気 天候
  weight: 体重 重さ
  west: 西
  wife: 妻
  wind: 風
  wine: ワイン
  yoga: ヨガ
