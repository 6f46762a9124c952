cli_dependencies = [runner_dep, libm]
foreach name : ['libpng', 'zlib', 'stb']
  cli_dependencies += dependency(name, required: examples_wanted, include_type: 'system', disabler: true)
endforeach

# The library is linked in, so the command runs from any prefix.
cli = executable(
  'procgen',
  'main.c',
  'allocate.c',
  'command_heightmap.c',
  'command_noise.c',
  'command_normals.c',
  'command_texture.c',
  'fail.c',
  'help.c',
  'heights.c',
  'image_file.c',
  'input.c',
  'noise_field.c',
  'options.c',
  'output.c',
  'progress.c',
  'raster.c',
  'read_npy.c',
  'read_png.c',
  'read_samples.c',
  'values.c',
  'work.c',
  'write_array.c',
  'write_png.c',
  'write_stb.c',
  c_args: '-D_DEFAULT_SOURCE',
  include_directories: public_include,
  link_with: get_option('default_library') == 'both' ? procgen.get_static_lib() : procgen,
  dependencies: cli_dependencies,
  install: true,
)
