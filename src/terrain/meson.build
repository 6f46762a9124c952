sources += files('fault.c', 'fft.c', 'mixed.c', 'period.c', 'smooth.c', 'spectral.c')
kernels += files('fault_lanes.c', 'fft_lanes.c', 'smooth_lanes.c', 'spectral_lanes.c')
sources += files('chunk.c', 'land.c', 'queries.c')
