# Written into notes. A pointer opens with its condition, so that no one takes it for start-up reading.
pointer-topic:
  en: "When you need “{topic}”{parts}, read {path}."
  ja: "「{topic}」{parts}が必要なときは {path} を読む。"
pointer-task:
  en: "When you need to {topic}{parts}, read {path}."
  ja: "「{topic}」{parts}が必要なときは {path} を読む。"
pointer-log:
  en: "When you need the record of past work{parts}, read {path}."
  ja: "過去の作業記録{parts}が必要なときは {path} を読む。"
pointer-temporary:
  en: "When you need the state of ongoing work{parts}, read {path}."
  ja: "最近の状況{parts}が必要なときは {path} を読む。"
pointer-urls:
  en: "When you need the saved links{parts}, read {path}."
  ja: "参考リンク{parts}が必要なときは {path} を読む。"
pointer-details:
  en: "When you need details{parts}, read {path}."
  ja: "詳細{parts}が必要なときは {path} を読む。"
title-details: {en: "Details from memory", ja: "メモリから移した詳細"}
parts: {en: " ({parts})", ja: "（{parts}）"}
description-topic: {en: "Use when you need “{topic}”.", ja: "「{topic}」が必要なときに使う。"}
description-task: {en: "Use when you need to {topic}.", ja: "「{topic}」が必要なときに使う。"}
title-log: {en: "Work log", ja: "作業ログ"}
title-temporary: {en: "Current state", ja: "現在の状況"}
title-urls: {en: "Links", ja: "参考リンク"}
moved-from: {en: "From {file}", ja: "{file} から移動"}
source: {en: "Source: {path}", ja: "出典: {path}"}

# Why a move is refused.
one-destination:
  en: "name one destination: --to NOTE or --to-skill NAME"
  ja: "移動先を --to NOTE か --to-skill NAME のどちらか一方で指定してください"
bad-place:
  en: "{place}: give the place as FILE:LINE or FILE:LINE-END"
  ja: "{place}: 場所は FILE:LINE か FILE:LINE-END の形で指定してください"
missing: {en: "{path}: no such file", ja: "{path}: ファイルがありません"}
not-a-note: {en: "{path}: is not a Markdown note", ja: "{path}: Markdown のノートではありません"}
not-a-folder: {en: "{path}: is a file, so no note can lie in it", ja: "{path}: ファイルなので、その中にノートは作れません"}
unreadable:
  en: "{path}: is damaged, unreadable or too large to parse; `vault-audit check` says which"
  ja: "{path}: 壊れているか、読めないか、大きすぎて解析できません。`vault-audit check` で理由を確認できます"
no-such-line: {en: "{path}: no such line; it has {count:line|lines}", ja: "{path}: その行はありません（全 {count} 行）"}
backwards: {en: "{path}: the range ends before it starts", ja: "{path}: 範囲の終わりが始まりより前になっています"}
front-matter:
  en: "{path}:{line}: is front matter, which stays with its note"
  ja: "{path}:{line}: フロントマターは移動できません"
no-text: {en: "{path}:{line}: there is no text on that line", ja: "{path}:{line}: その行には本文がありません"}
bad-digest:
  en: "--expect takes the digest that a finding printed, unchanged"
  ja: "--expect には、検出結果に表示されたダイジェストをそのまま指定してください"
text-changed:
  en: "{path}: the text that this command was printed for has changed or gone, so nothing was moved; check again"
  ja: "{path}: このコマンドの対象だった文章が変わったか、なくなったため、何も移動していません。もう一度チェックしてください"
text-repeated:
  en: "{path}: lines have shifted and that text stands in several places, so nothing was moved; check again"
  ja: "{path}: 行がずれ、同じ文章が複数あるため、何も移動していません。もう一度チェックしてください"
ignored:
  en: "{path}: git ignores it, so the next commit would lose the text"
  ja: "{path}: git の管理外なので、次のコミットで内容が失われます"
private-source:
  en: "the text is in a private file, and an editor cannot make the new one private; use `vault-audit move`"
  ja: "非公開の権限を持つファイルの内容ですが、エディタでは新しいファイルに同じ権限を付けられません。`vault-audit move` を使ってください"
open-fence:
  en: "{path}: ends inside a code block, which would swallow the text; close the block first"
  ja: "{path}: コードブロックが閉じられておらず、移した文章がコードになってしまいます。先にブロックを閉じてください"
outside:
  en: "{path}: lies in no vault or agent home; create its folder first"
  ja: "{path}: 保管庫やエージェントのホームの外です。先にフォルダを作成してください"
same-note: {en: "{path}: the text is in that note already", ja: "{path}: 移動元と同じノートです"}
not-read:
  en: "{path}: is excluded, private or a link to elsewhere, so nothing is written to it"
  ja: "{path}: 除外対象、非公開の場所、または外部へのリンクなので、書き込みません"
not-owners:
  en: "{path}: was installed, copied or recorded, so no text is moved out of it; see `origins` in the configuration"
  ja: "{path}: インストール・転載・自動記録されたファイルなので、ここからは移動しません（設定の `origins` を参照）"
installed:
  en: "{path}: belongs to an installed skill, whose next update would lose the text"
  ja: "{path}: インストールされたスキルの一部なので、次の更新で内容が失われます"
secret:
  en: "the text holds a secret, which must not travel into notes that are synced or committed; take the secret out first"
  ja: "秘密情報が含まれています。同期やコミットされるノートへは移せません。先に秘密情報を取り除いてください"
import:
  en: "the text imports {target}, which would no longer be loaded; leave that line out of the range"
  ja: "{target} のインポートが含まれており、移動すると読み込まれなくなります。その行を範囲から外してください"
encoding:
  en: "{path}: its encoding cannot hold the change; save it as UTF-8"
  ja: "{path}: この文字コードでは変更を保存できません。UTF-8 で保存し直してください"
anchor-taken:
  en: "{path}: already has “{anchor}”, so links to the moved one would lead there; rename one of them"
  ja: "{path}: すでに「{anchor}」があり、移動する側へのリンクがそちらを指してしまいます。どちらかの名前を変えてください"
no-agent:
  en: "{path}: cannot tell which agent should get the skill; name its home with --home"
  ja: "{path}: どのエージェントのスキルにするか判断できません。--home でホームを指定してください"
bad-skill-name:
  en: "{name}: a skill's name is up to 64 lower-case letters, digits and single hyphens"
  ja: "{name}: スキル名に使えるのは、64 文字までの半角英小文字・数字・ハイフンです"
skill-not-listed:
  en: "{path}: the agent would not list this skill; it is disabled, or another has its name"
  ja: "{path}: このスキルはエージェントの一覧に載りません。無効化されているか、同名のスキルがあります"
frees-nothing:
  en: "{path} gets no shorter, since the pointer is as long as the text; --no-pointer leaves none"
  ja: "案内の 1 行が本文と同じかそれ以上の長さなので、{path} は短くなりません。--no-pointer を付けると案内を残しません"
is-root:
  en: "{path}: is or holds a vault or an agent's home; name what is in it"
  ja: "{path}: 保管庫やエージェントのホームそのもの、またはそれを含むフォルダです。中のノートやフォルダを指定してください"
empty-folder: {en: "{path}: holds no file", ja: "{path}: ファイルがありません"}
into-itself: {en: "{path}: is the same path, or lies inside it", ja: "{path}: 移動元と同じ場所か、その中です"}
name-taken:
  en: "{path}: exists already, and is never replaced"
  ja: "{path}: すでにあるため、上書きしません"
stays: {en: "{path} stays where it is: {why}", ja: "{path} は移動していません。{why}"}
by-hand:
  en: "{path} is a symlink, a repository or a folder that is not read; move it by hand first"
  ja: "{path} はシンボリックリンク、リポジトリ、または読み込み対象外のフォルダです。先に手動で移動してください"
unloads:
  en: "{path}: an agent would stop reading it, so nothing was changed; `vault-audit archive` retires a note"
  ja: "{path}: エージェントが読まなくなるため、何も変更していません。使わなくなったノートは `vault-audit archive` で片付けられます"
read-through:
  en: "{path}: an agent reads it only through what would be archived; list it elsewhere first, or archive it too"
  ja: "{path}: アーカイブするノート経由でしか読まれていません。先に別の場所から参照するか、一緒にアーカイブしてください"
already-archived: {en: "{path}: is in an archive already", ja: "{path}: すでにアーカイブにあります"}
agents-own:
  en: "{path}: is an agent's soul, memory or user file; `vault-audit tidy` moves text out of it"
  ja: "{path}: エージェントの SOUL・メモリ・ユーザー情報のファイルです。内容を減らすには `vault-audit tidy` を使ってください"
still-listed:
  en: "{path}: a host would list the skill there too; move its folder out of the skills folder by hand"
  ja: "{path}: この場所でもホストがスキルを一覧に載せてしまいます。スキルのフォルダの外へ手動で移してください"
may-come-back:
  en: "{path} was installed, so an update may bring it back; its installer can remove it for good"
  ja: "{path} はインストールされたスキルなので、更新で復活することがあります。完全に消すにはインストール元のツールを使ってください"
causes-error:
  en: "after this move, {rule} reports {path}: {message}"
  ja: "この移動の後、{path} で {rule} が検出されます: {message}"

# Named by findings. The command comes last, so that it can be copied to the end of the line.
command: {en: "To preview the move: {command}", ja: "移動内容を確認するには: {command}"}
largest: {en: "If the largest part can wait until it is needed: {command}", ja: "最大の部分が常時は要らない場合: {command}"}
advice-and-step: {en: "{advice} {step}", ja: "{advice}{step}"}
cannot-change: {en: "nothing was changed: {why}", ja: "変更しませんでした: {why}"}
no-reason: {en: "an allow comment needs a reason", ja: "許可するには理由を書いてください"}
brings-secret:
  en: "the new text holds a secret, so nothing was changed"
  ja: "新しい文章に秘密情報が含まれるため、変更しませんでした"
