sources += files('bezier.c', 'camera.c', 'inputs.c', 'lens.c', 'rotation.c')
sources += files('path_build.c', 'path_frames.c', 'path_keys.c', 'path_nearest.c', 'path_sample.c')
sources += files('emitting_surface.c', 'particles.c')
kernels += files('particles_lanes.c')
