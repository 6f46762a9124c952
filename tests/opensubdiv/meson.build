# For the tests and the benchmarks. Debian's package is libosd-dev.
opensubdiv_dep = dependency('', required: false)
osd = cc.find_library('osdCPU', required: false)
if osd.found() and add_languages('cpp', native: false, required: false)
  opensubdiv_dep = declare_dependency(
    compile_args: '-DHAVE_OPENSUBDIV',
    include_directories: '.',
    link_with: static_library(
      'opensubdiv',
      'opensubdiv.cpp',
      dependencies: osd,
      include_directories: public_include,
      build_by_default: false,
    ),
  )
endif
