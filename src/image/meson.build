sources += files(
  'arithmetic.c',
  'checks.c',
  'colour.c',
  'edges.c',
  'runs.c',
  'shading.c',
  'slopes.c',
)
kernels += files(
  'arithmetic_lanes.c',
  'colour_lanes.c',
  'ground_lanes.c',
  'light_lanes.c',
  'planes_lanes.c',
  'shading_lanes.c',
)
