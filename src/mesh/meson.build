sources += files(
  'links.c',
  'subdivide.c',
  'winged.c',
  'winged_check.c',
  'winged_walks.c',
)
sources += files('obj_read.c', 'obj_size.c', 'obj_tags.c', 'obj_words.c')
