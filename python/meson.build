for_tests = get_option('tests').enabled() and not library_only and not meson.is_cross_build()
if not (get_option('wheel') or for_tests)
  subdir_done()
endif

# The library and the runner in one file, so that libprocgen.so itself needs no threads.
shared_library(
  'procgen_python',
  c_args: '-DPG_EXPORT',
  objects: procgen.extract_objects(sources),
  link_whole: kernel_libraries,
  include_directories: public_include,
  dependencies: [runner_dep, libm],
  gnu_symbol_visibility: 'hidden',
  install: get_option('wheel'),
)

# Pure Python beside a library in libdir is what makes meson-python tag the wheel py3-none.
if get_option('wheel')
  install_subdir(
    'libprocgen',
    install_dir: import('python').find_installation(pure: true).get_install_dir(),
    exclude_directories: ['__pycache__', '_topics/__pycache__'],
  )
endif
