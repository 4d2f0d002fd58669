# What tells a generated value from words and examples.

# The letters that often follow each letter in English and in romanised Japanese. Any other pair hints at randomness.
followers:
  a: bcdfgiklmnprstuvwy
  b: aeiloruy
  c: acehiklortu
  d: adeiorsu
  e: abcdefgilmnpqrstvwxy
  f: aefiloru
  g: aehiloru
  h: aeiotu
  i: abcdefgklmnoprstvz
  j: aeiou
  k: aeiosu
  l: adeilostuy
  m: abeimopu
  n: acdefginostu
  o: abcdfgklmnoprstuvw
  p: aehiloprtu
  q: u
  r: acdegikmnorstuvy
  s: acehikopstuwy
  t: aehiorstuy
  u: abcdegilmnprst
  v: aeio
  w: aehio
  x: pt
  y: aeos
  z: aeu

# Python patterns for the marks of an example. Each is too long or too regular to turn up in a real key by chance.
stand_ins:
  - 'xxxxx|XXXXX|00000000|11111111|\*\*\*|\.\.\.'
  - 'EXAMPLE|[Ee]xample|REDACTED|[Rr]edacted|PLACEHOLDER|[Pp]laceholder|REPLACE|[Rr]eplace|CHANGE_?ME|[Cc]hange-?me'
  - '(?:^|[_-])(?:your|YOUR|dummy|DUMMY|fake|FAKE|sample|SAMPLE)[_-]|[_-](?:here|HERE)$'
  - '(?i:abcd[ -]?efg|abc-def|a1b2c3d4|abc123def)|123456789'

# Claims that mark a JSON Web Token as meant to be seen: Supabase's browser and demo keys, and the textbook example.
public_claims: ['"role":"anon"', '"iss":"supabase-demo"', '"sub":"1234567890"']

# How the keys begin that X and YouTube send to every visitor's browser. Notes on scraping quote them.
public_starts: [AAAAAAAAAAAAAAAAAAAAANRILg, AAAAAAAAAAAAAAAAAAAAAFQODg, AIzaSyAO_FJ2]
