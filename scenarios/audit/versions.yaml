kind: audit
title: What changes from v1 to v3?
formula: v3
against: v1
quick: true # Remove this for tighter intervals and a longer search.
