runner_dep = declare_dependency(
  sources: files('thread_runner.c'),
  include_directories: include_directories('.'),
  dependencies: dependency('threads', required: false, disabler: true),
)
