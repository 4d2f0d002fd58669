# What a sentence says about reading, as regular expressions over its shape (see notes/reading_words.py).
# `<name>` is one word of that meaning in reading-words.yaml, `<other>` any other word, and `@` a reference.
# Digits, commas and brackets stand for themselves, and `:` for a colon, a dash, an arrow or the edge of a cell.

# When
session-start:
  - <every><other>?<session>(?!<other>?<end>)                       # every session
  - <begin>[<every><other>]{0,2}<session>                           # the start of a conversation
  - <session>[<always><other>]?<begin>                              # session start
  - (?<![<other><check>])<boot>(?!<other>)                          # on startup; not "startup ideas"
  - '[<before><begin><read>]@?<every><work>(?![<other><work>])'     # before any task
  - <every><work><begin>?<closing-before>
session-end:
  - <end>[<every><other>]?<session>
first-step:
  - '[<first><always><order>][^:()]{0,4}<read>'                     # always read
  - <read>[^:()]{0,6}[<first><always><order>]                       # read it first; read in order
  - '[<first><always>][@<order>]?<check>|<check>@[^:()]?<first>'    # check it first
  - <begin><read>|^<begin><this>                                    # start by reading; start here
  - <not>[<begin><work><other>]{1,3}<without>[<read><check>]        # never start without reading
  - <begin><every>?<work>|<work><begin>|<every><other><begin>       # at the start of a task; each time you start
  - <before><write><every>?<work>                                   # before writing code
not-always:
  - <later>|<not>[<read><check>]                                    # on demand; do not read
  - <end>[<every><other>]?<session>|<session><other>?<end>
  - '[<if><before>][<read><check><write>](?!<every>?<work>)'        # when writing invoices
  - <write>[<closing-if><closing-before>]
# A phrase that says when. The group has its words, without the one that opens or closes it.
when-phrase:
  - '[<if><before>]([^,:()<read><check><write>]*)'
  - (?<![^,:()])<for>([^,:()<read><check><write>]*)
  - ([^,:()<read><check><write><closing-if><closing-before>]*)[<closing-if><closing-before>]
# Such a phrase narrows nothing if it has only these: "if it exists", "before doing anything".
unspecific:
  - ^[<every><session><begin><boot><work><this><general><exists><first><order>@]*$
at-the-outset:
  - <before>.*[<begin><work><session>]|[<begin><work><session>].*<closing-before>
  - <if>.*<begin>|<begin>.*<closing-if>

# Headings and lead-ins
about-itself:
  - <read><this>(?!<order>|.*:$)|<this><general><read>              # read this first; this file is loaded
points-to-list:
  - <read>.*[<order><first>]|[<order><first>].*<read>               # read the following
routes-tasks:
  - ^[^:<read>]*[<case><work><if><closing-if>][^:<read>]*(?::|$)    # | Task | File |
leaves-choice:
  - <detail>.*<read>|<read>.*<detail>                               # read the relevant file
narrows-list:
  - '[<later><detail><only><write>]|<not>[<read><check>]'

# The words around one reference
verb:
  - '[<read><check><write>]'
# All that stands before what an item is about: a label, a mark or two, and other references.
opens-item:
  - ^(?:[^@]*:)?[^<other>]{0,3}(?:@[@,]*)?$
reason:
  - <because>[^@]*$                                                 # says why, and not when
read-object:
  - <read><first>?@|@<first>?<read>
start-with:
  - ^<begin>@
not-plain:
  - '[<other><detail><for><case>]'                                  # read it for details
forbids-another:
  - ^.*<not>[<read><check>][^,]*,(?=.*[<read><check>])              # do not read A, read ...
purpose:
  - <for>[^<only><later>]*$                                         # ... for what is due and when
one-of-several:
  - <detail>[^,:]*$                                                 # the relevant ...
always-alone:
  - (?:^|[:,(])<always><read>?(?:$|[:,)])                           # a cell that says "always"
# A remark or the next sentence may use any word. These make it a condition on the reading.
restricts:
  - ^<only>|<later>|<read>|[<closing-if><closing-before>]<only>?<check>?$
restricts-if-last:
  - ^[<if><before>][^<write><check>]*$
restricts-afterwards:
  - ^<only>|<read>[^,]*[<only><later>]|[<only><later>][^,]*<read>

# Which notes. The group is how many.
last-lines:
  - ^[^:]*<latest>(\d{0,4})<other>?<lines>|<latest>(\d{1,4})<lines>
  - '^[^:]*<read>(\d{1,4}):'                                        # tail -20
last-entries:
  - ^[^:]*<latest>(\d{0,4})<other>?<entries>|<latest>(\d{1,4})<entries>
newest:
  - (\d{0,2})<latest>(\d{0,2})
whole-folder:
  - <every>[<general><other>]?:|:<general>?<every>(?!<session>)
