sources += files('expression.c', 'number.c', 'operate.c', 'source.c')
