# How `--output` knows a report that it has no receipt for: one from another machine, a redirect or an earlier release.
# Each pattern must match the whole text, without colours, so that a report to which someone has added is kept.
findings: '(?:.+:\d+:\d+: \S+\[[\w-]+\] (?s:.*)\n\n)?(?:Read [\d,]+ file.*|Nothing is staged\.|.*ファイルを読みました.*|git の履歴から .*|ステージされた変更はありません。)\n(?:(?:Checked|Skipped|No agent|Found|No problems|Nothing new|The audit is|\[[*+]\] |Next: |うち |対象外: |エージェントの |.*見つかりま|新しい問題も|監査は|次にやること: ).*\n)+'
concise: '(?:[^\n]+?:\d+:\d+: (?:error|warning|info)\[[\w-]+\] .*+\n)++'
markdown: '## vault-audit\n\n\*\*.*\*\*\n(?:\n|(?:\||Read \d|Nothing is|Checked|Skipped|No agent|\d[\d,]* |and \d|ほか|git の|ステージ|うち |対象外: |エージェントの ).*+\n)++'
github: '(?:::(?:error|warning|notice) file=.*?title=vault-audit .*+\n)++'
gitlab: '\[(?:\n  \{\n    "description": .*\n    "check_name": .*\n    "fingerprint": "[0-9a-f]{16}",\n(?s:.*)\n)?\]\n'
json: '\{\n  "schema": \d+,\n  "version": ".*",\n  "(?:summary|agents)": (?s:.*)\n\}\n'
sarif: '\{\n  "\$schema": ".*sarif.*\n(?:.*\n){5} +"name": "vault-audit",\n(?s:.*)\n\}\n'
html: '<!doctype html>\n(?:.*\n){1,12}<title>.* · vault-audit</title>\n(?s:.*)</html>\n?'
budget: '(?:(?:## What every prompt pays for|## 毎回のプロンプトのコスト|\S.*\n  \S).*\n(?s:.*\n)?)?(?:Token figures are estimates: |トークン数は推定値です).*\n(?:\n?.*vault-audit tidy .*\n)?'
context: '(?:The vault is at|保管庫は) `.*\n(?:\n(?:Read only these|Open these only|Do not read these|Left out, so|まず以下の|以下は).*\n\n(?:- `.*+\n)++)*+'
packet: '# Review an agent''s memory\n(?s:.*)\nNow answer with the JSON object alone\.\n'
