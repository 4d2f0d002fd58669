# Evidence of whose text a file is. Folder names are compared as in layout.yaml.
# Whole names of folders.
folders:
  checkout: [vendor, vendored, third party, thirdparty, upstream]
  clipping: [clipping, web clip, web clipping, webclip, clip, readwise, omnivore, クリップ, クリッピング, 剪藏]
  log: [log, session, session log, transcript, conversation, chat, chat log, output, run, ログ, 会話ログ, セッション]
  test: [test, spec, testdata, e e, mock]
# Folders directly under `raw`, where a wiki that a model writes keeps what it was given to read. `raw` itself has the
# owner's drafts too.
raw_sources: [source, article, paper, web, webpage, blog, book, 記事, 論文, 文章, 论文]
# Any word of the name of a folder that holds a second agent's files, beneath a live agent or vault.
words:
  template: [starter, kit, template, export, boilerplate, scaffold, skeleton, seed, blueprint, preset, dist, example,
             sample, demo, テンプレート, 雛形, 配布]
  backup: [backup, bak, snapshot, old, quarantine, バックアップ]
# What makes a folder an application.
manifests: [package.json, pyproject.toml, setup.py, requirements.txt, Gemfile, go.mod, Cargo.toml, pom.xml, build.gradle,
            build.gradle.kts, composer.json, mix.exs, Package.swift, pubspec.yaml, deno.json, CMakeLists.txt]
code: [py, rb, js, mjs, cjs, jsx, ts, tsx, vue, svelte, go, rs, java, kt, scala, swift, dart, php, ex, exs, c, h, cc, cpp,
       cs, erb, css, scss]
# Where a framework puts what it builds.
built: [.next, .nuxt, .svelte-kit, .turbo, .parcel-cache, .angular]
# What an installer leaves in a skill's folder.
receipts: [.clawhub, .clawdhub, _meta.json, .skillfish.json, .openskills.json]
# Lists of installed skills, from a folder above them. Each has their names as the keys of `skills`.
locks: [skills-lock.json, .skill-lock.json, .clawhub/lock.json, .clawdhub/lock.json]
