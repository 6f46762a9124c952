sources += files(
  'canvas.c',
  'materials.c',
  'texture.c',
)
