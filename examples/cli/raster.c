#include "raster.h"

#include "allocate.h"
#include "progress.h"
#include "work.h"

#include <procgen/image.h>

// A band stays in the cache, yet is worth starting threads for. Noise shares work between rows.
enum { BAND_PIXELS = 1 << 19, MIN_BAND_HEIGHT = 64 };

static int32_t lesser(int32_t a, int32_t b) { return a < b ? a : b; }

size_t image_bytes(const pg_image *image) { return image->stride * (size_t)image->height; }

raster raster_of(const pg_image *image) {
    return (raster){.size = {image->width, image->height, 1, 2}, .image = *image, .range = {0, 1}};
}

band_reader read_bands(const raster *pixels, pg_format format, const char *file_name) {
    const pg_image *image = &pixels->image;
    int32_t height = BAND_PIXELS / image->width;
    height = lesser(height < MIN_BAND_HEIGHT ? MIN_BAND_HEIGHT : height, image->height);
    band_reader reader = {.pixels = pixels, .file_name = file_name, .band_height = height};
    if (pixels->make_rows)
        reader.made = allocate_image(image->width, height, image->channels, image->format);
    if (format != image->format)
        reader.quantised = allocate_image(image->width, height, image->channels, format);
    begin_stage(NULL);
    return reader;
}

static pg_image load_band(const band_reader *reader, int32_t height) {
    const raster *pixels = reader->pixels;
    const int32_t width = pixels->size.width;
    pg_image band = pixels->make_rows ? pg_image_crop(&reader->made, 0, 0, width, height)
                                      : pg_image_crop(&pixels->image, 0, reader->y, width, height);
    if (pixels->make_rows) pixels->make_rows(pixels->source, reader->y, reader->z, &band);
    if (!reader->quantised.data) return band;

    pg_quantise_params scale = {{pixels->range.low, pixels->range.high}};
    pg_image integers = pg_image_crop(&reader->quantised, 0, 0, width, height);
    check(pg_quantise(&scale, &band, &integers, &context));
    return integers;
}

int next_band(band_reader *reader) {
    const extent size = reader->pixels->size;
    if (reader->z == size.depth) {
        release(reader->made.data);
        release(reader->quantised.data);
        return 0;
    }
    double slices_done = reader->z + (double)reader->y / size.height;
    show_progress("writing %.50s: %.0f%%", reader->file_name, 100 * slices_done / size.depth);
    reader->rows = load_band(reader, lesser(reader->band_height, size.height - reader->y));
    reader->y = (reader->y + reader->rows.height) % size.height;
    if (reader->y == 0) reader->z++;
    return 1;
}
