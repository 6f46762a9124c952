sources += files(
  'arithmetic.c',
  'blur.c',
  'checks.c',
  'colour.c',
  'edges.c',
  'resample.c',
  'runs.c',
  'separable.c',
  'shading.c',
  'slopes.c',
  'splat.c',
  'stamp.c',
)
kernels += files(
  'arithmetic_lanes.c',
  'colour_lanes.c',
  'ground_lanes.c',
  'light_lanes.c',
  'planes_lanes.c',
  'separable_lanes.c',
  'shading_lanes.c',
  'splat_lanes.c',
)
