# CGAL and OpenMesh, for the tests and the benchmarks. Each is left out if it is not installed.
surface_peers = [declare_dependency(include_directories: '.')]
if get_option('tests').disable_auto_if(library_only).disabled() and not get_option('bench').enabled()
  subdir_done()
endif
if meson.is_cross_build() or not add_languages('cpp', required: false, native: false)
  subdir_done()
endif

found_surface_peers = {}
if meson.get_compiler('cpp').has_header('CGAL/subdivision_method_3.h')
  found_surface_peers += {'cgal': []}
endif
openmesh = dependency('openmesh', required: false)
if openmesh.found()
  found_surface_peers += {'openmesh': openmesh}
endif

# Only the benchmarks need them at full speed, and they compile much sooner without.
foreach name, needed : found_surface_peers
  surface_peers += declare_dependency(
    compile_args: '-DHAVE_' + name.to_upper(),
    link_with: static_library(
      name + '_peer',
      name + '.cpp',
      cpp_args: ['-w', '-DNDEBUG', '-DCGAL_DISABLE_GMP', get_option('bench').enabled() ? '-O3' : '-O0'],
      include_directories: public_include,
      dependencies: needed,
      override_options: 'b_sanitize=none',
      build_by_default: false,
    ),
  )
endforeach
