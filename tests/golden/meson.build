golden = executable('golden', 'main.c', 'core.c', 'image.c', 'noise.c', 'texture.c', 'terrain.c', dependencies: procgen_dep)
test('golden', golden, args: files('hashes.txt'), timeout: 300)
