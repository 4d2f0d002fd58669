others:
  en: "Checked {count:file|files} only for what is certain there, such as secrets: {kinds}."
  ja: "うち {count} ファイルは、秘密情報など確実な問題だけを調べました: {kinds}"
installed: {en: "{count} of installed skills", ja: "インストールしたスキル {count} 件"}
stock: {en: "{count} of a host's stock text", ja: "ホストの初期文面 {count} 件"}
template: {en: "{count} of templates or kits", ja: "テンプレートや配布キット {count} 件"}
backup: {en: "{count} of backups", ja: "バックアップ {count} 件"}
checkout: {en: "{count} of other projects", ja: "ほかのプロジェクト {count} 件"}
clipping: {en: "{count:clipping|clippings}", ja: "クリップやマニュアル {count} 件"}
log: {en: "{count:log|logs}", ja: "ログ {count} 件"}
source: {en: "{count} of source code", ja: "ソースコード {count} 件"}
test: {en: "{count} of tests", ja: "テスト {count} 件"}
settings: {en: "{count} of editor settings", ja: "エディタの設定 {count} 件"}
report: {en: "{count:health note|health notes}", ja: "診断ノート {count} 件"}
