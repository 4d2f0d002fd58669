# The words by which an owner says what to read and when, by meaning and language (see notes/reading_words.py).
# Words are in lower case. `_` joins the two words of a phrase; accents and a final s are ignored.
# Under `cjk`, a word is found
# wherever it stands, the longest first. A word that is listed under several meanings has them all, in this order.
every:
  en: every each any all new
  fr: chaque toute tout tous toutes nouvelle
  es: cada cualquier toda todo todos todas nueva
  pt: qualquer nova
  de: jede jeder jedem jeden alle neue neuen
  it: ogni qualsiasi nuova
  ru: каждой каждую каждом каждого каждая любой новой все
  cjk: 毎 毎回 每 每次 每个 每個 每轮 每輪 各 新 全 所有 任何 すべて 매 모든 새
session:
  en: session sessions conversation conversations chat
  fr: séance
  es: sesión sesiones conversación
  pt: sessão sessões conversa
  de: sitzung sitzungsbeginn sessionstart
  it: sessione conversazione
  ru: сессии сессию сессия сессией диалога разговора
  cjk: 毎回 セッション 会話 対話 チャット 会话 會話 对话 對話 开场 開場 세션 대화
begin:
  en: resume resuming start starts starting begin begins beginning started init initialize initialise initialization initialisation
  fr: début démarrer démarres commencer commence ouverture
  es: inicio iniciar inicial empezar comenzar comienzo principio apertura abrir
  pt: começar começo abertura inicialização
  de: beginn anfang sitzungsbeginn sessionstart
  it: inizio iniziare
  ru: начале начало началом старте старт
  cjk: 再開 開始 开始 冒頭 始め 着手 初期化 初始化 开场 開場 开头 開頭 开工 開工 시작
boot:
  en: startup start_up sessionstart boot bootup wake wakeup waking warm_up cold_start launch
  fr: démarrage réveil amorçage
  es: arranque arrancar despertar de_apertura
  pt: acordar de_abertura
  it: avvio
  ru: запуске запуск перезагрузки пробуждении
  cjk: 起動 启动 啟動 啓動 醒来 醒來 唤醒 喚醒 부팅
first:
  en: first
  fr: abord premier
  es: primero
  pt: primeiro
  de: zuerst erstes
  ru: сначала сразу первым
  cjk: まず 先ず 最初 はじめに 初めに 始めに 真っ先 先 首先 먼저
always:
  en: required_context always must required mandatory essential
  fr: toujours obligatoire obligatoires obligatoirement systématiquement impérativement
  es: siempre obligatorio obligatoria obligatorias
  pt: sempre obrigatório obrigatória obrigatoriamente
  de: immer pflicht pflichtlektüre
  it: obbligatorio obbligatoria
  ru: всегда обязательно
  cjk: 必 必須 必须 務必 务必 常に 常時 总是 總是 始终 始終 强制 強制 항상 반드시 필독 필수
# These point to a list that follows.
order:
  en: order these following below
  fr: ordre ces suivants
  es: orden estos estas siguientes
  pt: ordem estes seguintes
  de: reihenfolge lesereihenfolge folgende folgenden
  it: ordine questi seguenti
  ru: порядке порядок порядку эти следующие
  cjk: 以下 下記 次の 下列 这些 這些 다음 順 順番 順序 顺序 依次 依序 按序 순서
read:
  en: required_context read reads reading reread load loads loaded loading cat tail
  fr: lire lis lisez lit lu relire relis lecture lectures charger charge chargez
  es: leer lee lea leé léelo lectura lecturas cargar carga
  pt: ler leia leitura carregar carregue
  de: lies lesen lese laden lade pflichtlektüre lesereihenfolge
  it: leggi leggere lettura carica
  ru: прочитай прочитать прочти читай читать чтение чтения загрузи загрузить
  cjk: 読 読み込 読込 読了 目を通 ロード 读 读取 阅读 讀 讀取 閱讀 加载 加載 载入 載入 읽 필독 로드
# Verbs that mean reading only where the time for it is given.
check:
  en: check checking review reviewing open opening scan skim look glance consult follow
  fr: consulter consulte vérifier ouvrir
  es: revisar revisa consultar consulta abre
  pt: verificar verifique revise
  de: prüfe prüfen
  it: controlla
  ru: проверь проверить посмотри открой
  cjk: 参照 確認 把握 従 遵循 チェック 開い 開く 查看 查阅 查閱 检查 檢查 回顾 回顧 확인
write:
  en: write writes writing editing overwrite update updated append save create edit add move delete log_to log_in record_in
  fr: écrire écris ajouter ajoute créer mettre mets
  es: escribir escribe actualizar actualiza añadir crear guardar registrar
  pt: escrever atualizar atualize adicionar criar salvar
  de: schreibe schreiben aktualisiere aktualisieren
  it: scrivi aggiorna
  ru: запиши обнови обновить создай добавь
  cjk: 書き 書く 更新 追記 保存 作成 記録す 記録し 写 寫 追加 创建 創建 记录到 記錄到 작성 업데이트
# What an agent does in any session, as against one kind of task.
work:
  en: anything task tasks work working action acting answer answering reply replying respond responding response
    proceeding turn request message change changes code coding
  fr: tâche travail répondre réponse chose agir travailler
  es: tarea trabajo trabajar responder nada cosa actuar
  pt: tarefa trabalho trabalhar coisa tudo
  de: aufgabe arbeit antwort
  it: lavoro rispondere
  ru: работы работой задачей ответом
  cjk: 作業 変更 実装 改动 动手 動手 タスク 回答 返答 応答 何か 工作 任务 任務 回复 回覆 事情 操作 작업
this:
  en: this here
  fr: ce cette ici
  es: este esta aquí
  pt: neste nesta aqui
  de: diese dieser diesem hier
  it: questo questa
  ru: этот этом
  cjk: この 本 此 这个 這個
# Words that name no particular subject, as in the heading of a section that holds for all work.
general:
  en: agent agents ai assistant claude codex gemini vault wiki repo repository project workspace file files note notes
    document documents docs context memory state status current knowledge base rule rules instruction instructions
    convention conventions guidelines principles protocol routine ritual sequence procedure process flow checklist list
    step steps workflow structure overview orientation navigation navigate quick getting onboarding entry point core key
    main general global critical important hard standing default operating behavior behaviour how what where use
    continuity handoff handover bootstrap tl dr tldr hot cache tier layer level obsidian brain shared persistent
  fr: fichier fichiers contexte mémoire règle règles générales protocole rituel projet dépôt état étape principale
  es: archivo archivos documentos contexto memoria regla reglas generales protocolo instrucciones proyecto repositorio
    estado paso pasos estructura principal flujo rutina
  pt: arquivo arquivos regra regras gerais instruções projeto estrutura passo fluxo rotina
  de: datei dateien kontext regeln protokoll projekt ablauf gedächtnis
  it: contesto regole progetto
  ru: файлы файл контекст память правила протокол проект
  cjk: ファイル ドキュメント 文書 資料 ノート ルール 規約 原則 基本 共通 重要 最重要 最優先 運用 方針 指示 手順 概要 構成 構造 記憶 メモリ
    コンテキスト 文脈 プロジェクト リポジトリ エージェント メイン シーケンス フロー プロトコル ルーティン アクション 引き継ぎ 引継ぎ 入口 実行 事項 文件 文档 文檔 檔案
    规则 規則 原则 核心 通用 协议 協議 流程 仪式 儀式 步骤 步驟 记忆 上下文 项目 專案 仓库 结构 結構 系统 系統 知识库 知識庫 状态 狀態 状態 主 执行 執行 清单 清單 要求 约定 快速
    파일 규칙 문서 메모리
# These open a phrase that says when; in Japanese, Chinese and Korean they may close it.
if:
  en: if when whenever while during unless after once
  fr: si quand lorsque lorsqu lors après
  es: cuando después durante
  pt: quando caso se_for se_houver se_precisar após
  de: wenn falls bei beim nach
  it: se_serve dopo
  ru: если когда при после
  cjk: 如果 若 如需 如有 当 當 涉及 遇到 もし 만약
closing-if:
  cjk: 場合 とき 時 際 なら たら では 时 时候 時候 後 后 경우 때
before:
  en: before prior_to
  fr: avant
  es: antes
  de: vor bevor
  it: prima
  ru: перед
closing-before:
  cjk: 前 之前 전에
because:
  en: because
  fr: car parce
  es: porque
  pt: pois
  de: weil
  ru: потому
for:
  en: for
  fr: pour
  es: para
  de: für
  ru: для
exists:
  en: exists exist present available
  fr: existe présent
  es: existen
  de: vorhanden existiert
  ru: есть существует
  cjk: 存在
only:
  en: only
  fr: seulement uniquement
  es: solo solamente
  pt: só apenas somente
  de: nur
  ru: только
  cjk: だけ のみ 仅 僅 只 才
# Not at every start.
later:
  en: needed necessary optional optionally demand on_request as_required applicable skip no_need not_need t_need lazy
    first_run first_time heartbeat heartbeats weekly_review
  fr: besoin nécessaire optionnel facultatif la_demande
  es: necesario necesites necesitas opcional demanda no_leer no_leas no_cargar
  pt: necessário
  de: bedarf nötig
  it: necessario opzionale
  ru: необходимости нужно запросу опционально
  cjk: 必要に 必要な時 必要なとき 必要なら 必要な場合 必要な際 必要な範囲 必要な分 必要なもの 必要時 必要があ 必要はな 必要であれ 必要ない 任意 適宜 随時
    オンデマンド 読まな 読まず 読み込まな 参照しない 初回 按需 需要时 需要時 必要时 可选 可選 首次 필요시 필요할 선택
# A pointer for whoever wants to know more.
detail:
  en: relevant appropriate matching detail details more precedence
  fr: détails pertinent
  es: detalles relevante
  pt: detalhes
  cjk: 詳細 詳しく 該当 関連する 详细 详见 詳見 详情 相关 相關 对应 對應
# The first column of a table that routes each kind of task to its note.
case:
  en: need want topic question situation trigger intent goal domain command
  fr: sujet
  es: tema pregunta situación
  cjk: 用途 目的 場面 状況 依頼 したい 场景 場景 需求 问题 問題
not:
  en: not never t
  fr: ne pas jamais
  es: nunca
  pt: não
  de: nicht nie
  it: non
  ru: не
  cjk: 不 不要 不用 不必 无需 無需 勿 禁止
without:
  en: without
  fr: sans
  es: sin
end:
  en: end ends ending close closing shutdown wrap wrapup finish finishing
  fr: fin clôture
  es: cierre final cerrar terminar
  pt: fim fechamento encerramento encerrar
  de: ende
  it: fine
  ru: конце завершении
  cjk: 終了 終わ 结束 結束 收工 종료
today:
  en: today
  fr: aujourd du_jour
  es: hoy
  pt: hoje
  de: heute
  it: oggi
  ru: сегодня
  cjk: 今日 本日 当日 今天 当天 當天 오늘
yesterday:
  en: yesterday
  fr: hier_soir et_hier hui_hier d_hier veille
  es: ayer
  pt: ontem
  de: gestern
  it: ieri
  ru: вчера
  cjk: 昨日 前日 昨天 어제
latest:
  en: latest newest recent last
  fr: dernier dernière derniers dernières récent récente
  es: último última últimos últimas reciente recientes
  pt: recente recentes
  de: neueste neuesten letzte letzten
  it: ultimi ultime
  ru: последний последние последнюю последних
  cjk: 最新 直近 最近 最後 最終 最后 末尾 前回 최신 최근
lines:
  en: lines
  fr: lignes
  es: líneas
  pt: linhas
  de: zeilen
  ru: строк
  cjk: 行
entries:
  en: entries entry_of
  fr: entrées
  es: entradas
  de: einträge
  ru: записей записи
  cjk: 件 エントリ 条 條
# Passed over, so that the words around them are neighbours. Hiragana and emoji are too.
filler:
  en: a an the of on at in into to and or then also you your we i it its is are be s do does doing else other those
    them please should by up re auto silently fully full get gets with from few now don has have taking making
  fr: le la les l un une de du des d à au aux en et ou puis tu te vous qu que est doit être dans par faire hui
  es: el los las del al y o lo debes hacer nuevo más
  pt: os as do da dos das no na ao e em fazer mais
  de: der die das dem den und zu zum als du am im
  it: il di dell
  ru: в и на с по за
  cjk: 次 的 了 在 都 请 請 你 我 和 与 與 及 或 再 按 做 一 个 個 中 은 는 을 를 에 의 시
# Words that only look like one of those above.
other:
  en: news orders
  cjk: 唯讀 唯读 時間 時刻 時点 同時 时间 时区 同时 小时 名前 前提 当前 當前 目前 以前 前端 優先 优先 先生 先週 先月 本文 本番 日本 脚本 版本 文本 新規 新增 安全
    今後 后端 后台 実際 国際 主要 主题 条件 進行 进行 运行 行動 読者 读者 読書 读书 只读 相当 担当 写真
