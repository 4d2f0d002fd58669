# Credentials that can be told by their shape alone. CONTRIBUTING.md explains the fields.
# Where two shapes match the same text, the first one listed names it.

macros:
  alnum: '[A-Za-z0-9]'
  word: '[A-Za-z0-9_]'
  b64: '[A-Za-z0-9+/]'
  b64url: '[A-Za-z0-9_-]'
  upper: '[A-Z0-9]'
  lower: '[a-z0-9]'
  hex: '[0-9a-f]'
  jwt: 'eyJ[A-Za-z0-9_-]{10,}\.eyJ[A-Za-z0-9_-]{10,}\.[A-Za-z0-9_-]{20,}'
  uuid: '[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}'

# type: [English, Japanese]
types:
  access: [access token, アクセストークン]
  access-key: [access key, アクセスキー]
  admin: [admin key, 管理者キー]
  app: [app token, アプリトークン]
  auth: [auth key, 認証キー]
  bot: [bot token, ボットトークン]
  client: [client secret, クライアントシークレット]
  job: [CI or deploy token, CI・デプロイ用トークン]
  jwt: [JSON Web Token, JSON Web Token]
  key: [API key, API キー]
  oauth: [OAuth token, OAuth トークン]
  personal: [personal access token, 個人用アクセストークン]
  refresh: [refresh token, リフレッシュトークン]
  restricted: [restricted key, 制限付きキー]
  role: [database password, データベースパスワード]
  secret: [secret key, シークレットキー]
  service: [service account token, サービスアカウントトークン]
  session: [session token, セッショントークン]
  signing: [webhook signing secret, Webhook 署名シークレット]
  token: [API token, API トークン]
  user: [user token, ユーザートークン]
  webhook: [webhook URL, Webhook URL]

formats:
  # Model providers
  - {by: Anthropic, type: admin, prefix: sk-ant-admin01-, body: '<b64url>{32,}', revoke: 'https://platform.claude.com/settings/admin-keys'}
  - {by: Anthropic, type: oauth, prefix: sk-ant-oat01- sk-ant-ort01-, body: '<b64url>{32,}'}
  - {by: Claude, type: session, prefix: sk-ant-sid, body: '[0-9]{2}-<b64url>{32,}'}
  - {by: Anthropic, type: key, prefix: sk-ant-, body: '[a-z]{3,8}[0-9]{2}-<b64url>{32,}', revoke: 'https://platform.claude.com/settings/keys'}
  - {by: OpenAI, type: key, prefix: sk-proj- sk-None-, body: '<b64url>{32,}', revoke: 'https://platform.openai.com/api-keys'}
  - {by: OpenAI, type: service, prefix: sk-svcacct-, body: '<b64url>{32,}', revoke: 'https://platform.openai.com/api-keys'}
  - {by: OpenAI, type: admin, prefix: sk-admin-, body: '<b64url>{32,}', revoke: 'https://platform.openai.com/settings/organization/admin-keys'}
  - {by: OpenAI, type: secret, prefix: sk-, body: '<alnum>{20}T3BlbkFJ<alnum>{20,}', hint: T3BlbkFJ, revoke: 'https://platform.openai.com/api-keys'}
  - {by: OpenRouter, type: key, prefix: sk-or-v1-, body: '<alnum>{32,}', revoke: 'https://openrouter.ai/settings/keys'}
  - {by: Google, type: key, prefix: AIza, body: '<b64url>{35,}', public_near: 'authDomain|firebaseapp\.com|FIREBASE_|current_key|/maps/(?:embed|api/js)', revoke: 'https://console.cloud.google.com/apis/credentials'}
  - {by: Gemini, type: key, prefix: AQ., body: 'Ab8<b64url>{40,}', revoke: 'https://aistudio.google.com/apikey'}
  - {by: Groq, type: key, prefix: gsk_, body: '<alnum>{40,}', revoke: 'https://console.groq.com/keys'}
  - {by: xAI, type: key, prefix: xai-, body: '<alnum>{60,}', revoke: 'https://console.x.ai'}
  - {by: Perplexity, type: key, prefix: pplx-, body: '<alnum>{40,}', revoke: 'https://console.perplexity.ai'}
  - {by: Hugging Face, type: access, prefix: hf_ api_org_, body: '<alnum>{30,}'}
  - {by: Hugging Face, type: oauth, prefix: hf_oauth_, body: '<alnum>{30,}'}
  - {by: Hugging Face, type: session, prefix: hf_jwt_, body: '<jwt>'}
  - {by: Replicate, type: token, prefix: r8_, body: '<alnum>{35,}', revoke: 'https://replicate.com/account/api-tokens'}
  - {by: Cerebras, type: key, prefix: csk- csk_, body: '<lower>{40,}', revoke: 'https://cloud.cerebras.ai'}
  - {by: Fireworks AI, type: key, prefix: fw_ fw- fpk_, body: '<alnum>{22,}', revoke: 'https://app.fireworks.ai/settings/users/api-keys'}
  - {by: Together AI, type: key, prefix: tgp_v1_, body: '<b64url>{40,}', revoke: 'https://api.together.ai/settings/projects/~current/api-keys'}
  - {by: NVIDIA, type: key, prefix: nvapi-, body: '<b64url>{50,}'}
  - {by: Anyscale, type: key, prefix: esecret_, body: '<lower>{24,}'}
  - {by: Amazon Bedrock, type: key, prefix: ABSK, body: '<b64>{80,}={0,2}', revoke: 'https://console.aws.amazon.com/bedrock'}
  - {by: Amazon Bedrock, type: session, prefix: bedrock-api-key-, body: '<b64>{60,}={0,2}'}
  - {by: Kimi, type: key, prefix: sk-kimi-, body: '<alnum>{32,}'}
  - {by: MiniMax, type: key, prefix: sk-cp- sk-api-, body: '<b64url>{60,}'}
  - {by: ElevenLabs, type: key, prefix: sk_, body: '<hex>{48}', revoke: 'https://elevenlabs.io/app/settings/api-keys'}
  - {by: Cartesia, type: key, prefix: sk_car_, body: '<b64url>{20,}', revoke: 'https://play.cartesia.ai/keys'}
  - {by: Voyage AI, type: key, prefix: pa-, body: '<b64url>{43}', revoke: 'https://dash.voyageai.com'}
  - {by: Jina AI, type: key, prefix: jina_, body: '<hex>{32}<b64url>{20,}'}
  - {by: fal, type: key, body: '<uuid>:<hex>{32}', hint: ':<hex>{6}', revoke: 'https://fal.ai/dashboard/keys'}
  - {by: RunPod, type: key, prefix: rpa_, body: '<alnum>{40,}'}
  - {by: RunPod, type: secret, prefix: rps_, body: '<alnum>{40,}'}
  - {by: Cursor, type: key, prefix: crsr_, body: '<alnum>{64,}', revoke: 'https://cursor.com/dashboard/api'}
  - {by: Runway, type: key, prefix: key_, body: '<hex>{128}'}
  - {type: key, prefix: key_, body: '<hex>{64,}'}
  - {by: Vercel AI Gateway, type: key, prefix: vck_, body: '<alnum>{40,}'}
  - {by: DeepL, type: auth, body: '<uuid>:fx', hint: ':fx', revoke: 'https://www.deepl.com/your-account/keys'}
  - {by: DeepL, type: admin, body: '<uuid>:adm', hint: ':adm'}
  # Agent tools
  - {by: LangSmith, type: key, prefix: lsv2_pt_ lsv2_sk_, body: '<hex>{32}_<hex>{10}', revoke: 'https://smith.langchain.com/settings'}
  - {by: Langfuse, type: secret, prefix: sk-lf-, body: '<uuid>'}
  - {by: LlamaCloud, type: key, prefix: llx-, body: '<alnum>{40,}', revoke: 'https://cloud.llamaindex.ai/api-key'}
  - {by: Helicone, type: key, prefix: sk-helicone-, body: '[a-z0-9-]{28,}'}
  - {by: Helicone, type: key, prefix: sk-, body: '<lower>{7}(?:-<lower>{7}){3}', hint: 'sk-<lower>{7}-'}
  - {by: Weights & Biases, type: key, prefix: wandb_v1_, body: '<word>{40,}', revoke: 'https://wandb.ai/settings'}
  - {by: Pinecone, type: key, prefix: pcsk_ pckey_, body: '<word>{50,}', revoke: 'https://app.pinecone.io'}
  - {by: Tavily, type: key, prefix: tvly-, body: '(?:dev-|prod-)?<alnum><b64url>{27,}', revoke: 'https://app.tavily.com'}
  - {by: Firecrawl, type: key, prefix: fc-, body: '<hex>{32}', revoke: 'https://www.firecrawl.dev/app/api-keys'}
  - {by: Brave Search, type: key, prefix: BSA, body: '<b64url>{28}', revoke: 'https://api-dashboard.search.brave.com/app/keys'}
  - {by: Apify, type: token, prefix: apify_api_, body: '<alnum>{30,}', revoke: 'https://console.apify.com/settings/integrations'}
  - {by: Browserbase, type: key, prefix: bb_live_, body: '<b64url>{24,}'}
  - {by: E2B, type: key, prefix: e2b_, body: '<hex>{40}', revoke: 'https://e2b.dev/dashboard?tab=keys'}
  - {by: Mem0, type: key, prefix: m0-, body: '<alnum>{36,}', revoke: 'https://app.mem0.ai/dashboard/api-keys'}
  - {by: Mem0, type: key, prefix: mem0_, body: '<alnum>{20,}', revoke: 'https://app.mem0.ai/dashboard/api-keys'}
  - {by: AgentMail, type: key, prefix: am_, body: '(?:[a-z]{2,6}_){0,2}<alnum>{24,}<b64url>*', hint: 'am_(?:[a-z]{2,6}_){0,2}<alnum>{12}', revoke: 'https://console.agentmail.to'}
  - {by: ByteRover, type: key, prefix: brv_, body: '<b64url>{20,}'}
  - {by: RetainDB, type: key, prefix: retaindb_, body: '<alnum>{20,}'}
  - {by: Hindsight, type: key, prefix: hsk- hsk_, body: '<alnum>{20,}<word>*'}
  - {by: Exa, type: key, prefix: exa_, body: '<alnum>{20,}'}
  - {by: Context7, type: key, prefix: ctx7sk-, body: '<uuid>', revoke: 'https://context7.com/dashboard'}
  - {by: Dify, type: key, prefix: app- dataset- ds-, body: '<alnum>{24}', hint: '(?:app|dataset|ds)-<alnum>{12}'}
  - {by: n8n, type: key, prefix: n8n_api_, body: '<hex>{60,}'}
  # Code hosts, CI and packages
  - {by: GitHub, type: personal, prefix: ghp_, body: '<alnum>{30,}', revoke: 'https://github.com/settings/tokens'}
  - {by: GitHub, type: personal, prefix: github_pat_, body: '<word>{50,}', revoke: 'https://github.com/settings/personal-access-tokens'}
  - {by: GitHub, type: oauth, prefix: gho_, body: '<alnum>{30,}', revoke: 'https://github.com/settings/applications'}
  - {by: GitHub, type: app, prefix: ghu_ ghs_, body: '<alnum>{30,}'}
  - {by: GitHub, type: app, prefix: ghs_, body: '<alnum>{1,24}_<jwt>'}
  - {by: GitHub, type: refresh, prefix: ghr_, body: '<alnum>{30,}'}
  - {by: GitLab, type: personal, prefix: glpat-, body: '<b64url>{20,}(?:(?:\.<lower>{2})?\.<lower>{9})?', revoke: 'https://gitlab.com/-/user_settings/personal_access_tokens'}
  - {by: GitLab, type: job, prefix: gldt- glrt- glrtr- glptt- glcbt- glagent-, body: '<b64url>{20,}(?:(?:\.<lower>{2})?\.<lower>{9})?'}
  - {by: GitLab, type: access, prefix: glft- glimt- glwt- glsoat- glffct-, body: '<b64url>{20,}'}
  - {by: GitLab, type: client, prefix: gloas-, body: '<hex>{64}'}
  - {by: Atlassian, type: token, prefix: ATATT, body: '[A-Za-z0-9_=-]{100,}', revoke: 'https://id.atlassian.com/manage-profile/security/api-tokens'}
  - {by: Atlassian, type: access, prefix: ATCTT, body: '[A-Za-z0-9_=-]{100,}'}
  - {by: Bitbucket, type: access, prefix: ATBB, body: '<alnum>{28,}'}
  - {by: CircleCI, type: personal, prefix: CCIPAT_, body: '<alnum>{20,24}_<hex>{40}', revoke: 'https://app.circleci.com/settings/user/tokens'}
  - {by: CircleCI, type: token, prefix: CCIPRJ_, body: '<alnum>{20,24}_<hex>{40}'}
  - {by: Buildkite, type: token, prefix: bkua_, body: '[A-Za-z0-9_.-]{37,}<b64url>', revoke: 'https://buildkite.com/user/api-access-tokens'}
  - {by: Buildkite, type: job, prefix: bkaa_ bkaj_ bkar_ bkat_ bkcqt_ bkct_ bkjat_ bkpat_ bkps_ bkpt_ bkrt_ bktr_ bktx_ bkur_, body: '[A-Za-z0-9_.-]{37,}<b64url>', hint: 'bk[a-z]{2,3}_'}
  - {by: SonarQube, type: token, prefix: squ_ sqp_ sqa_, body: '<hex>{40}'}
  - {by: SonarQube, type: token, prefix: sqco_, body: '<alnum>{40,}'}
  - {by: Sourcegraph, type: access, prefix: sgp_, body: '(?:<hex>{16}_|local_)?<hex>{40}'}
  - {by: npm, type: access, prefix: npm_, body: '<alnum>{36,}'}
  - {by: npm, type: session, prefix: npms_, body: '<alnum>{36,}'}
  - {by: PyPI, type: token, prefix: pypi-, body: 'AgE<b64url>{50,}'}
  - {by: RubyGems, type: key, prefix: rubygems_, body: '<hex>{48}'}
  - {by: NuGet, type: key, prefix: oy2, body: '<lower>{43}'}
  - {by: NuGet, type: key, body: '<alnum>{52}JQQJ99<alnum>{18}NUGT<alnum>{4}', hint: JQQJ99}
  - {by: Docker, type: access, prefix: dckr_pat_ dckr_oat_, body: '<b64url>{24,}'}
  - {by: Postman, type: key, prefix: PMAK-, body: '<hex>{24}-<hex>{34}', revoke: 'https://go.postman.co/settings/me/api-keys'}
  # Clouds, hosting and databases
  - {by: AWS, type: access-key, prefix: AKIA ASIA, body: '<upper>{16}', revoke: 'https://console.aws.amazon.com/iam/home#/security_credentials'}
  - {by: Google, type: client, prefix: GOCSPX-, body: '<b64url>{24,}', revoke: 'https://console.cloud.google.com/apis/credentials'}
  - {by: Google, type: oauth, prefix: ya29., body: '(?:[a-z]\.)?<b64url>{40,}', revoke: 'https://myaccount.google.com/permissions'}
  - {by: Google, type: refresh, prefix: 1//, body: '0<b64url>{40,}', revoke: 'https://myaccount.google.com/permissions'}
  - {by: Azure Storage, type: access-key, body: '<b64>{76}\+ASt<b64>{6}==', hint: '\+ASt'}
  - {by: Azure, type: access-key, body: '<b64>{76}(?:ACDb|\+ABa|APIM)<b64>{6}==', hint: '(?-i:ACDb|\+ABa|APIM)'}
  - {by: Azure, type: access-key, body: '<b64>{33}(?:\+ASb|\+AEh|\+ARm|AIoT|AzCa)<b64>{6}=', hint: '(?-i:\+ASb|\+AEh|\+ARm|AIoT|AzCa)'}
  - {by: Azure, type: access-key, body: '<b64>{42}(?:\+ACR|AzSe)<b64>{6}', hint: '(?-i:\+ACR|AzSe)'}
  - {by: Azure Functions, type: access-key, body: '<b64url>{44}AzFu<b64url>{6}==', hint: AzFu}
  - {by: Azure, type: key, body: '<alnum>{52}JQQJ9[9DH]<alnum>{26}(?:<alnum>{2}==)?', hint: JQQJ9}
  - {by: Microsoft Entra, type: client, body: '[A-Za-z0-9_~.-]{3}[78]Q~[A-Za-z0-9_~.-]{31,34}', hint: '[78]Q~'}
  - {by: Alibaba Cloud, type: access-key, prefix: LTAI, body: '<alnum>{16,22}'}
  - {by: Tencent Cloud, type: access-key, prefix: AKID IKID, body: '<alnum>{32}'}
  - {by: Cloudflare, type: token, prefix: cfut_ cfk_, body: '<alnum>{40,}', revoke: 'https://dash.cloudflare.com/profile/api-tokens'}
  - {by: Cloudflare, type: token, prefix: cfat_, body: '<alnum>{40,}'}
  - {by: DigitalOcean, type: access, prefix: dop_v1_ doo_v1_ dor_v1_, body: '<hex>{64}', revoke: 'https://cloud.digitalocean.com/account/api/tokens'}
  - {by: Vercel, type: access, prefix: vcp_ vci_ vca_ vcr_, body: '<alnum>{40,}', revoke: 'https://vercel.com/account/tokens'}
  - {by: Vercel Blob, type: token, prefix: vercel_blob_rw_, body: '<alnum>{12,20}_<alnum>{24,}'}
  - {by: Netlify, type: personal, prefix: nfp_, body: '<alnum>{36,}', revoke: 'https://app.netlify.com/user/applications'}
  - {by: Netlify, type: access, prefix: nfc_ nfo_ nfu_ nfb_, body: '<alnum>{36,}'}
  - {by: Heroku, type: key, prefix: HRKU-, body: '<b64url>{36,}', revoke: 'https://dashboard.heroku.com/account'}
  - {by: Fly.io, type: access, prefix: fm2_ fm1r_ fm1a_ fo1_, body: '[A-Za-z0-9+/_-]{40,}={0,2}'}
  - {by: Render, type: key, prefix: rnd_, body: '<alnum>{28,}', revoke: 'https://dashboard.render.com/u/settings#api-keys'}
  - {by: Deno Deploy, type: access, prefix: ddp_ ddo_, body: '<alnum>{36,}'}
  - {by: Supabase, type: personal, prefix: sbp_, body: '(?:v0_|oauth_)?<hex>{40}', revoke: 'https://supabase.com/dashboard/account/tokens'}
  - {by: Supabase, type: secret, prefix: sb_secret_, body: '<b64url>{24,}'}
  - {by: Neon, type: key, prefix: napi_, body: '<lower>{50,}'}
  - {by: Neon, type: role, prefix: npg_, body: '<alnum>{12,}'}
  - {by: PlanetScale, type: token, prefix: pscale_tkn_ pscale_oauth_, body: '<b64url>{32,}'}
  - {by: PlanetScale, type: role, prefix: pscale_pw_, body: '<b64url>{32,}'}
  - {by: Aiven, type: role, prefix: AVNS_, body: '<b64url>{16,}'}
  - {by: Databricks, type: personal, prefix: dapi, body: '<hex>{32}(?:-[0-9])?'}
  - {by: Pulumi, type: access, prefix: pul-, body: '<hex>{40}'}
  - {by: HCP Terraform, type: token, body: '<alnum>{14}\.atlasv1\.<b64url>{60,}', hint: '\.atlasv1\.'}
  - {by: Tailscale, type: auth, prefix: tskey-, body: '[a-z]{3,8}-<alnum>{8,20}-<alnum>{20,}', revoke: 'https://login.tailscale.com/admin/settings/keys'}
  - {by: ngrok, type: auth, body: '[23]<alnum>{26}_[0-9]<alnum>{19,21}', hint: '_[0-9]<alnum>{4}', revoke: 'https://dashboard.ngrok.com/authtokens'}
  # Secret stores and monitoring
  - {by: 1Password, type: service, prefix: ops_, body: 'eyJ[A-Za-z0-9+/_-]{100,}={0,2}'}
  - {by: 1Password, type: secret, prefix: A3-, body: '<upper>{6}-<upper>{6}-?<upper>{5}(?:-<upper>{5}){3}'}
  - {by: HashiCorp Vault, type: token, prefix: hvs. hvb. hvr., body: '<b64url>{24,}'}
  - {by: Doppler, type: token, prefix: dp.pt. dp.st. dp.sa. dp.said. dp.ct. dp.scim. dp.audit., body: '(?:[a-z0-9_-]{2,35}\.)?<alnum>{40,}'}
  - {by: age, type: secret, prefix: AGE-SECRET-KEY-, body: '(?:PQ-)?1<upper>{58}'}
  - {by: Nostr, type: secret, prefix: nsec1, body: '<lower>{58}'}
  - {by: Sentry, type: token, prefix: sntryu_, body: '[A-Za-z0-9+/=_]{60,}', revoke: 'https://sentry.io/settings/account/api/auth-tokens/'}
  - {by: Sentry, type: access, prefix: sntrys_ sntrya_ sntryi_ sntrym_, body: '[A-Za-z0-9+/=_]{60,}'}
  - {by: Grafana, type: service, prefix: glsa_, body: '<alnum>{32}_<hex>{8}'}
  - {by: Grafana Cloud, type: access, prefix: glc_, body: '<b64>{32,}={0,2}'}
  - {by: New Relic, type: key, prefix: NRAK-, body: '<upper>{27}', revoke: 'https://one.newrelic.com/api-keys'}
  - {by: PostHog, type: key, prefix: phx_, body: '<alnum>{40,}', revoke: 'https://app.posthog.com/settings/user-api-keys'}
  - {by: PostHog, type: secret, prefix: phs_, body: '<alnum>{40,}'}
  - {by: PostHog, type: oauth, prefix: pha_ phr_, body: '<alnum>{40,}'}
  # Chat and mail
  - {by: Slack, type: refresh, prefix: xoxe-, body: '[0-9]-[A-Za-z0-9-]{40,}'}
  - {by: Slack, type: access, prefix: xoxe.xoxp- xoxe.xoxb-, body: '[0-9]-[A-Za-z0-9-]{40,}'}
  - {by: Slack, type: bot, prefix: xoxb-, body: '[0-9]{8,14}-[A-Za-z0-9-]{20,}', revoke: 'https://api.slack.com/apps'}
  - {by: Slack, type: user, prefix: xoxp- xoxa- xoxs-, body: '[0-9][A-Za-z0-9-]{30,}', revoke: 'https://api.slack.com/apps'}
  - {by: Slack, type: app, prefix: xapp-, body: '[0-9]-[A-Za-z0-9-]{30,}', revoke: 'https://api.slack.com/apps'}
  - {by: Slack, type: session, prefix: xoxc- xoxd- xwfp-, body: '[A-Za-z0-9%+/-]{40,}'}
  - {by: Slack, type: webhook, prefix: 'https://hooks.slack.com/', body: '(?:services|workflows|triggers)/[A-Z0-9/]{18,60}/<alnum>{20,}', revoke: 'https://api.slack.com/apps'}
  - {by: Discord, type: webhook, prefix: 'https://discord.com/api/ https://discordapp.com/api/', body: '(?:v[0-9]{1,2}/)?webhooks/[0-9]{17,20}/<b64url>{60,}'}
  - {by: Discord, type: bot, body: '[MNO][DTjz][AEIMQUYcgk][w-z0-5]<alnum>{20,24}\.<b64url>{6}\.<b64url>{27,}', hint: '(?-i:[MNO][DTjz][AEIMQUYcgk][w-z0-5])', revoke: 'https://discord.com/developers/applications'}
  - {by: Telegram, type: bot, after: bot, body: '[0-9]{8,11}:AA<b64url>{32,}', hint: ':AA', revoke: 'https://t.me/BotFather'}
  - {by: LINE, type: access, body: '<b64>{100,}dB04t89/1O/w1cDnyilFU=', hint: w1cDnyilFU=, revoke: 'https://developers.line.biz/console/'}
  - {by: Microsoft Teams, type: webhook, body: 'https://[a-z0-9-]{1,63}\.webhook\.office\.com/webhookb2/[A-Za-z0-9@/_-]{80,}', hint: /webhookb2/}
  - {by: Feishu or Lark, type: webhook, prefix: 'https://open.feishu.cn/ https://open.larksuite.com/', body: 'open-apis/bot/v2/hook/<uuid>'}
  - {by: Zapier, type: webhook, prefix: 'https://hooks.zapier.com/', body: 'hooks/catch/[0-9]{5,10}/<lower>{6,}'}
  - {by: Make, type: webhook, prefix: 'https://hook.', body: '[a-z]{2}[0-9]\.make\.com/<lower>{32}', hint: 'make\.com/'}
  - {by: IFTTT, type: webhook, prefix: 'https://maker.ifttt.com/', body: 'trigger/<b64url>{1,60}/(?:json/)?with/key/<b64url>{20,}'}
  - {by: Matrix, type: access, prefix: syt_, body: '<alnum>{2,60}_<alnum>{20}_<alnum>{6}'}
  - {by: Matrix, type: refresh, prefix: syr_, body: '<alnum>{2,60}_<alnum>{20}_<alnum>{6}'}
  - {by: Matrix, type: access, prefix: mat_ mct_, body: '<alnum>{30}_<alnum>{6}'}
  - {by: Matrix, type: refresh, prefix: mar_ mcr_, body: '<alnum>{30}_<alnum>{6}'}
  - {by: Twilio, type: key, prefix: SK, body: '<hex>{32}', hint: 'sk<hex>{4}', revoke: 'https://console.twilio.com'}
  - {by: SendGrid, type: key, prefix: SG., body: '<b64url>{20,24}\.<b64url>{40,}', revoke: 'https://app.sendgrid.com/settings/api_keys'}
  - {by: Resend, type: key, prefix: re_, body: '<alnum>{8}_<alnum>{24}', revoke: 'https://resend.com/api-keys'}
  - {by: Mailgun, type: key, prefix: key-, body: '<hex>{32}', hint: 'key-<hex>{2}'}
  - {by: Mailchimp, type: key, body: '<hex>{32}-us[0-9]{1,2}', hint: '-us[0-9]'}
  - {by: Brevo, type: key, prefix: xkeysib- xsmtpsib-, body: '<hex>{64}-<alnum>{16}', revoke: 'https://app.brevo.com/settings/keys/api'}
  # Notes, work and social
  - {by: Notion, type: token, prefix: ntn_, body: '<alnum>{40,}', revoke: 'https://www.notion.so/developers'}
  - {by: Notion, type: secret, prefix: secret_, body: '<alnum>{43}', revoke: 'https://www.notion.so/developers'}
  - {by: Linear, type: key, prefix: lin_api_ lin_oauth_, body: '<alnum>{36,}', revoke: 'https://linear.app/settings/account/security'}
  - {by: Airtable, type: personal, prefix: pat, body: '<alnum>{14}\.<hex>{64}', hint: '\.<hex>{6}', revoke: 'https://airtable.com/create/tokens'}
  - {by: Figma, type: personal, prefix: figd_, body: '<b64url>{36,}', revoke: 'https://www.figma.com/settings'}
  - {by: Dropbox, type: access, prefix: sl., body: '(?:u\.)?<b64url>{100,}', revoke: 'https://www.dropbox.com/account/connected_apps'}
  - {by: Trello, type: token, prefix: ATTA, body: '<hex>{64}<alnum>{0,8}', hint: 'atta<hex>{3}'}
  - {by: ClickUp, type: token, prefix: pk_, body: '[0-9]{5,10}_<upper>{32}', revoke: 'https://app.clickup.com/settings/apps'}
  - {by: HubSpot, type: access, prefix: pat-na1- pat-na2- pat-eu1- pat-ap1-, body: '<uuid>'}
  - {by: Contentful, type: personal, prefix: CFPAT-, body: '<b64url>{40,}'}
  - {by: Typeform, type: personal, prefix: tfp_, body: '<word>{40,}'}
  - {by: Mapbox, type: secret, prefix: sk., body: 'eyJ<b64url>{30,}\.<b64url>{20,}', hint: 'sk\.ey', revoke: 'https://console.mapbox.com/account/access-tokens/'}
  - {by: Mapbox, type: session, prefix: tk., body: 'eyJ<b64url>{30,}\.<b64url>{20,}', hint: 'tk\.ey'}
  - {by: Meta, type: access, prefix: EAA, body: '<alnum>{100,}'}
  - {by: X, type: access, prefix: AAAAAAAAAAAAAAAAAAAAA, body: '[A-Za-z0-9%]{20,70}%3D<alnum>{40,}'}
  # Payments and shops
  - {by: Stripe, type: secret, prefix: sk_live_ sk_test_, body: '<alnum>{24,}', revoke: 'https://dashboard.stripe.com/apikeys'}
  - {by: Stripe, type: restricted, prefix: rk_live_ rk_test_, body: '<alnum>{24,}', revoke: 'https://dashboard.stripe.com/apikeys'}
  - {type: signing, prefix: whsec_ whsk_, body: '<b64>{24,}={0,2}'}
  - {by: Square, type: access, prefix: sq0atp- sq0csp-, body: '<b64url>{22,}'}
  - {by: Square, type: access, prefix: EAA, body: '<b64url>{60,61}'}
  - {by: Square, type: refresh, prefix: EQAA, body: '<b64url>{59,60}'}
  - {by: Shopify, type: access, prefix: shpat_ shpca_ shppa_ shpua_ shptka_, body: '[0-9a-fA-F]{32}'}
  - {by: Shopify, type: client, prefix: shpss_, body: '[0-9a-fA-F]{32}'}
  # Shapes that many vendors share
  - {type: key, prefix: sk- sk_, body: '(?:[a-z0-9]{2,10}[_-]){0,2}<alnum>{20}<b64url>*', hint: 'sk[_-][\w-]*(?-i:[0-9A-Z])'}
  - {type: key, prefix: sk-, body: '<alnum>{0,12}[A-Z]<b64url>{18,}', hint: 'sk-[\w-]*(?-i:[A-Z])'}
  - {type: jwt, confidence: medium, prefix: eyJ, body: '<b64url>{10,}\.eyJ<b64url>{10,}\.<b64url>{20,}'}
