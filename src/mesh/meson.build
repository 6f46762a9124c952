sources += files(
  'links.c',
  'subdivide.c',
  'winged.c',
  'winged_check.c',
  'winged_walks.c',
)
