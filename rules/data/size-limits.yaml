# An amount of text, as an owner writes it in a limit. Each named group after `thousand` is a unit.
# It opens with a digit and only then looks back, so that the search can skip to digits.
amount: "(?P<number>[0-9０-９](?<![0-9.,].)[0-9０-９]{0,5}(?:[,.][0-9]{1,3})?) ?(?P<thousand>k|千)?[ -]?\
  (?:(?P<lines>lines?|lignes|líneas|linhas|zeilen|строк|行|줄)\
  |(?P<words>words?|mots|palabras|palavras|wörter|слов|語|词)\
  |(?P<characters>chars?|characters?|caract[eè]res|zeichen|символов|文字|字符?)\
  |(?P<tokens>tokens?|токенов|トークン)\
  |(?P<bytes>ki?b))(?![a-z])"
