threads = dependency('threads', required: false, disabler: true)
runner_dep = declare_dependency(
  sources: files('thread_runner.c'),
  include_directories: include_directories('.'),
  dependencies: threads,
)
