# The parts of a prompt, as `budget` labels them.
soul: {en: "soul", ja: "人格"}
memory: {en: "memory", ja: "メモリ"}
user: {en: "user", ja: "ユーザー情報"}
identity: {en: "identity", ja: "自己紹介"}
agents: {en: "agents", ja: "作業指示"}
instructions: {en: "instructions", ja: "作業指示"}
context: {en: "context", ja: "作業指示"}
import: {en: "import", ja: "インポート"}
rule: {en: "rule", ja: "ルール"}
skills-index: {en: "skills-index", ja: "スキル一覧"}
pinned-skill: {en: "pinned-skill", ja: "常時読むスキル"}
auto-memory: {en: "auto-memory", ja: "自動メモリ"}
subagent-memory: {en: "subagent-memory", ja: "サブエージェントのメモリ"}
memory-summary: {en: "memory-summary", ja: "メモリの要約"}
knowledge: {en: "knowledge", ja: "ナレッジ"}
episodes: {en: "episodes", ja: "エピソード"}
