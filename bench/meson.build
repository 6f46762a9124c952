if not get_option('bench').enabled()
  subdir_done()
endif

fftw = dependency('fftw3f', required: false)
terrain_peers = declare_dependency(
  compile_args: fftw.found() ? '-DHAVE_FFTW' : [],
  dependencies: fftw,
  link_with: static_library(
    'fault_per_pixel',
    'fault_per_pixel.c',
    c_args: cc.get_supported_arguments('-O3', '-march=native', '-ffp-contract=fast'),
    include_directories: public_include,
  ),
)

executable(
  'bench',
  'main.c',
  'image.c',
  'terrain.c',
  dependencies: [procgen_dep, runner_dep, libm, terrain_peers],
)
