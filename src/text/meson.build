sources += files('number.c')
