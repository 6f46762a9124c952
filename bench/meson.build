if not get_option('bench').enabled()
  subdir_done()
endif

executable(
  'bench',
  'main.c',
  dependencies: [procgen_dep, runner_dep, libm],
)
