sources += files('derive.c', 'derive_plain.c', 'match.c', 'read.c', 'read_modules.c', 'read_rule.c', 'rewrite.c', 'word_text.c')
