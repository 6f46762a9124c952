// Pixels on their way to a file, read in bands of rows so that no whole copy is needed.
#ifndef CLI_RASTER_H
#define CLI_RASTER_H

#include "values.h"

typedef struct raster {
    extent size;
    // All the pixels, without gaps. Where `make_rows` supplies them, only its shape counts.
    pg_image image;
    // The floats that become the lowest and the highest integer.
    pg_range range;
    // If not NULL, fills `out` with the rows from y on, in slice z.
    void (*make_rows)(const void *source, int32_t y, int32_t z, const pg_image *out);
    const void *source;
} raster;

// Floats from 0 to 1 fill the range of the integers.
raster raster_of(const pg_image *image);

typedef struct band_reader {
    // The current band, without gaps.
    pg_image rows;
    const raster *pixels;
    const char *file_name;
    pg_image made, quantised;
    int32_t band_height, y, z;
} band_reader;

// `format` is that of the raster, or an integer format for floats.
band_reader read_bands(const raster *pixels, pg_format format, const char *file_name);

// Moves to the next band and shows progress. After the last, releases the reader and returns 0.
int next_band(band_reader *reader);

size_t image_bytes(const pg_image *image);

#endif
