// The usual way to form faults: every pixel against every line.
#ifndef FAULT_PER_PIXEL_H
#define FAULT_PER_PIXEL_H

#include <procgen/procgen.h>

void fault_per_pixel(int32_t faults, const pg_image *out);

#endif
