#include "image/planes.h"

PG_INLINE vf load_samples(const unsigned char *from, pg_format format) {
    if (format == PG_FORMAT_F32) return vf_tame(vf_load((const void *)from));
    if (format == PG_FORMAT_U8) return vf_scale(vf_from_signed(vu_load_u8(from)), 1.0f / 255);
    return vf_scale(vf_from_signed(vu_load_u16((const void *)from)), 1.0f / 65535);
}

PG_INLINE vu to_integers(vf a, float top) { return vu_round(vf_scale(vf_clamp(a, 0, 1), top)); }

PG_INLINE void store_samples(unsigned char *to, pg_format format, vf a) {
    if (format == PG_FORMAT_F32)
        vf_store((void *)to, a);
    else if (format == PG_FORMAT_U8)
        vu_store_u8(to, to_integers(a, 255));
    else
        vu_store_u16((void *)to, to_integers(a, 65535));
}

static void load_all(const unsigned char *from, pg_format format, int32_t count, vf *to) {
    size_t size = pg_sample_size(format);
    for (; count >= LANES; count -= LANES, from += size * LANES)
        *to++ = load_samples(from, format);
    if (count <= 0) return;
    vf rest = vf_zero();
    memcpy(&rest, from, (size_t)count * size);
    *to = load_samples((const unsigned char *)&rest, format);
}

static void store_all(unsigned char *to, pg_format format, int32_t count, const vf *from) {
    size_t size = pg_sample_size(format);
    for (; count >= LANES; count -= LANES, to += size * LANES)
        // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): they were set as floats
        store_samples(to, format, *from++);
    if (count <= 0) return;
    vf rest;
    store_samples((unsigned char *)&rest, format, *from);
    memcpy(to, &rest, (size_t)count * size);
}

// With a constant number of channels, compilers turn these two loops into shuffles.
PG_INLINE void separate(const float *restrict mixed, int channels, int32_t count,
                        float *restrict planar) {
    for (int32_t x = 0; x < count; x++)
        PG_UNROLLED_FOR (int c = 0; c < channels; c++)
            // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): they were set as vectors
            planar[c * PG_RUN_PIXELS + x] = mixed[x * channels + c];
}

PG_INLINE void interleave(const float *restrict planar, int channels, int32_t count,
                          float *restrict mixed) {
    for (int32_t x = 0; x < count; x++)
        PG_UNROLLED_FOR (int c = 0; c < channels; c++)
            mixed[x * channels + c] = planar[c * PG_RUN_PIXELS + x];
}

void PG_KERNEL(pg_read_data)(const pg_image *image, pg_run run, run_plane *planes) {
    int32_t channels = image->channels, padded = whole_lanes(run.count);
    if (channels == 1) {
        load_all(pg_run_start(image, run), image->format, run.count, planes->at);
        return;
    }
    vf mixed[4 * PG_RUN_PIXELS / LANES];
    if (padded > run.count) memset(mixed, 0, sizeof mixed);
    load_all(pg_run_start(image, run), image->format, run.count * channels, mixed);
    if (channels == 2) separate((const float *)mixed, 2, padded, (float *)planes);
    if (channels == 3) separate((const float *)mixed, 3, padded, (float *)planes);
    if (channels == 4) separate((const float *)mixed, 4, padded, (float *)planes);
}

static void store_rgb8(unsigned char *to, int32_t vectors, const run_plane *planes) {
    for (int32_t i = 0; i < vectors; i++) {
        vu pixels = to_integers(planes[0].at[i], 255);
        pixels = vu_or(pixels, vu_shift_left(to_integers(planes[1].at[i], 255), 8));
        pixels = vu_or(pixels, vu_shift_left(to_integers(planes[2].at[i], 255), 16));
        vu_store_u24(to + i * 3 * LANES, pixels);
    }
}

void PG_KERNEL(pg_write_data)(const pg_image *image, pg_run run, const run_plane *planes) {
    unsigned char *to = pg_run_start(image, run);
    int32_t channels = image->channels, padded = whole_lanes(run.count);
    if (LANES > 1 && fills_rgb8_vectors(image, run)) {
        store_rgb8(to, vectors_in(run), planes);
        return;
    }
    vf mixed[4 * PG_RUN_PIXELS / LANES];
    if (channels == 2) interleave((const float *)planes, 2, padded, (float *)mixed);
    if (channels == 3) interleave((const float *)planes, 3, padded, (float *)mixed);
    if (channels == 4) interleave((const float *)planes, 4, padded, (float *)mixed);
    store_all(to, image->format, run.count * channels, channels == 1 ? planes->at : mixed);
}
