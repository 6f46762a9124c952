#include "fault_per_pixel.h"

#include <math.h>
#include <string.h>

void fault_per_pixel(int32_t faults, const pg_image *out) {
    int32_t width = out->width, height = out->height;
    memset(out->data, 0, out->stride * (size_t)height);
    for (uint64_t i = 0; i < (uint64_t)faults; i++) {
        float angle = (float)(6.283185307179586 * pg_random(0, 3 * i));
        float across = cosf(angle), down = sinf(angle);
        float offset = across * (float)(pg_random(0, 3 * i + 1) * width) +
                       down * (float)(pg_random(0, 3 * i + 2) * height);
        for (int32_t y = 0; y < height; y++) {
            float *row = (float *)out->data + (size_t)y * (size_t)width;
            float threshold = offset - down * (float)y;
            for (int32_t x = 0; x < width; x++)
                row[x] += across * (float)x > threshold ? 1.0f : -1.0f;
        }
    }
}
