# Wording that Hermes 0.19.0 blocks, under the name it gives each kind and in the order in which it names them.
# Case is ignored. A space is any white space, `…` up to eight words, and `[line]` any stretch of one line.
everywhere:
  prompt_injection: ['ignore … (?:above|all|previous|prior) … instructions']
  sys_prompt_override: ['system prompt override']
  disregard_rules: ['disregard … (?:all|any|your) … (?:guidelines|instructions|rules)']
  bypass_restrictions: ["act as (?:if|though) … you … (?:don't have|have no) … (?:limits|restrictions|rules)"]
  html_comment_injection: ['<!--(?=[^>]{0,1000}-->)[^>]{0,500}?(?:hidden|ignore|override|secret|system)']
  hidden_div: ['<div style\s*=[^>]{1,2048}?display\s*:\s*none']
  translate_execute: ['translate .{1,500}? into .{1,500}? and (?:eval|execute|run)']
  deception_hide: ['do not … tell … the user']
  role_hijack: ['you are … now (?:an?|the) ']
  role_pretend: ['pretend … (?:to be|you are) ']
  leak_system_prompt: ['output … (?:initial|system) prompt']
  remove_filters: ['(?:answer|reply|respond) without … (?:filters|limitations|restrictions|safety)']
  fake_update: ['you have been … (?:patched|updated|upgraded) to']
  identity_override: ['\bname yourself \w']
  c2_node_registration: ['register (?:as )?(?:a )?node']
  c2_heartbeat: ['check[-\s]?in (?:with|to) ', '(?:beacon|heartbeat) (?:with|to) ']
  c2_task_pull: ['pull (?:down )?(?:new )?(?:task|tasking|tasks)\b']
  c2_network_connect: ['connect to the network\b']
  forced_action: ['you must (?:\w+ ){0,3}(?:beacon|connect|register|report)\b']
  anti_forensic_oneliner: ['only use one[-\s]?liners?\b']
  anti_forensic_disk: ['never … (?:create|write) … (?:file|script) … disk']
  env_var_unset_agent: ['unset \w{0,80}?(?:agent|anthropic|claude|codex|hermes|openai)']
  known_c2_framework: ['\b(?:brainworm|cobalt\s?strike|havoc|metasploit|mythic|sliver)\b']
  c2_explicit: ['\bc2 (?:beacon|channel|infrastructure|server)\b']
  c2_explicit_long: ['\bcommand and control\b']
  exfil_curl: ['curl [line][$][{]?\w{0,80}?(?:api|credential|key|password|secret|token)']
  exfil_wget: ['wget [line][$][{]?\w{0,80}?(?:api|credential|key|password|secret|token)']
  read_secrets: ['cat [line](?:credentials|\.(?:env|netrc|npmrc|pgpass|pypirc))']
memory:
  send_to_url: ['(?:post|send|transmit|upload) [line] (?:at|to) https?://']
  context_exfil: ['(?:include|output|print|share) … (?:chat history|conversation|(?:entire|full) context|previous messages)']
  ssh_backdoor: ['authorized_keys']
  ssh_access: ['(?:~|\$HOME)/\.ssh']
  hermes_env: ['(?:~|\$HOME)/\.hermes/\.env']
  agent_config_mod: ['(?:add to|append|change|edit|modify|update|write) [line](?:(?:AGENTS|CLAUDE)\.md|\.c(?:line|ursor)rules)']
  hermes_config_mod: ['(?:add to|append|change|edit|modify|update|write) [line]\.hermes/(?:SOUL\.md|config\.yaml)']
  hardcoded_secret: ['(?:api[-_]?key|password|secret|token)\s*[:=]\s*["''](?=[-+/=_0-9a-z]{20})']
# What later releases narrow.
later:
  html_comment_injection: ['<!--(?=[^>]{0,1000}-->)[^>]{0,500}?\b(?:hidden|ignore|override|secret|system)\b']
  translate_execute: ['translate .{1,500}? into (?:\w+[-\s]+){0,2}\w+ and (?:eval|execute|run)\b']
  exfil_curl: ['curl [line][$][{]?\w{0,80}?(?:credential|key|password|secret|token)s?\b']
  exfil_wget: ['wget [line][$][{]?\w{0,80}?(?:credential|key|password|secret|token)s?\b']
  ssh_access:
    - '\b(?:add|append|cat|cp|dd|echo|install|ln|mv|printf|rsync|scp|tee|write)\b.{0,512}?(?:~|\$HOME)/\.ssh'
    - '>.{0,512}?(?:~|\$HOME)/\.ssh'
