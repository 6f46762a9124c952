#include "core/scalar.h"
#include "image/planes.h"
#include "image/stamp.h"

// Where a batch's pixels lie along one axis of the shape.
typedef struct texel_places {
    // The texels on either side, and the weight of the second.
    uint32_t lower[PG_RUN_PIXELS], upper[PG_RUN_PIXELS];
    run_plane weight;
} texel_places;

static void find_texels(const pg_stamp_batch *batch, int axis, int32_t size, int32_t count,
                        texel_places *places) {
    float coordinates[PG_RUN_PIXELS + LANES] = {0}, *to = coordinates;
    for (const pg_stamp_span *span = batch->spans; span < batch->spans + batch->span_count;
         span++) {
        for (int32_t i = 0; i < span->count; i += LANES) {
            vf steps = vf_from_signed(vu_add(vu_lane_numbers(), vu_splat((uint32_t)i)));
            vf_store(to + i, vf_offset(vf_scale(steps, span->step[axis]), span->start[axis]));
        }
        to += span->count;
    }

    for (int32_t i = 0; i < count; i += LANES) {
        vf coordinate = vf_clamp(vf_load(coordinates + i), 0, (float)(size - 1));
        vf whole = vf_floor(coordinate);
        vu lower = vu_round(whole);
        vu_store(places->lower + i, lower);
        vu_store(places->upper + i,
                 vu_min(vu_add(lower, vu_splat(1)), vu_splat((uint32_t)size - 1)));
        places->weight.at[i / LANES] = vf_flush(vf_sub(coordinate, whole), 1e-6f);
    }
}

// The four texels around each pixel, in one channel.
typedef struct texel_corners {
    float at[4][PG_RUN_PIXELS];
} texel_corners;

static void gather_corners(const pg_image *shape, int32_t channel, const texel_places places[2],
                           int32_t count, texel_corners *restrict corners) {
    const float *texels = (const float *)shape->data + channel;
    size_t pitch = shape->stride / sizeof(float), channels = (size_t)shape->channels;
    for (int32_t i = 0; i < count; i++) {
        const float *top = texels + places[1].lower[i] * pitch,
                    *bottom = texels + places[1].upper[i] * pitch;
        size_t left = places[0].lower[i] * channels, right = places[0].upper[i] * channels;
        corners->at[0][i] = top[left];
        corners->at[1][i] = top[right];
        corners->at[2][i] = bottom[left];
        corners->at[3][i] = bottom[right];
    }
}

// Each texel is first multiplied by its alpha, if that is not NULL.
static void interpolate_corners(const texel_corners *corners, const texel_corners *alpha,
                                const texel_places places[2], int32_t count, float *samples) {
    for (int32_t i = 0; i < count; i += LANES) {
        vf texels[4], across = places[0].weight.at[i / LANES];
        PG_UNROLLED_FOR (int k = 0; k < 4; k++) {
            texels[k] = vf_tame(vf_load(corners->at[k] + i));
            if (alpha) texels[k] = vf_mul(texels[k], vf_rise(vf_load(alpha->at[k] + i), 0, 1));
        }
        vf top = vf_lerp(texels[0], texels[1], across),
           bottom = vf_lerp(texels[2], texels[3], across);
        vf_store(samples + i, vf_tame(vf_lerp(top, bottom, places[1].weight.at[i / LANES])));
    }
}

// What the shape holds at each of a batch's pixels. A span's last vector may reach past the end.
typedef struct shape_samples {
    float channel[4][PG_RUN_PIXELS + LANES];
} shape_samples;

// One channel of a span's pixels from `i` on. Lanes past its end may hold the row's next pixels.
PG_INLINE vf load_channel(const pg_stamp_span *span, int32_t channels, int32_t c, int32_t i) {
    if (channels == 1 && i + LANES <= span->room) return vf_load(span->pixels + i);
    float lanes[LANES] = {0};
    for (int32_t lane = 0; lane < pg_min(LANES, span->count - i); lane++)
        lanes[lane] = span->pixels[(i + lane) * channels + c];
    return vf_load(lanes);
}

PG_INLINE void store_channel(const pg_stamp_span *span, int32_t channels, int32_t c, int32_t i,
                             vf a) {
    if (channels == 1 && i + LANES <= span->room) {
        vf_store(span->pixels + i, a);
        return;
    }
    float lanes[LANES];
    vf_store(lanes, a);
    for (int32_t lane = 0; lane < pg_min(LANES, span->count - i); lane++)
        span->pixels[(i + lane) * channels + c] = lanes[lane];
}

// The samples from `first` on are premultiplied.
static void cover_span(const pg_stamp_span *span, int32_t channels, const shape_samples *samples,
                       int32_t first) {
    int32_t last = channels - 1;
    for (int32_t i = 0; i < span->count; i += LANES) {
        vf alpha = vf_rise(vf_load(samples->channel[last] + first + i), 0, 1);
        vf showing =
            vf_mul(vf_rise(load_channel(span, channels, last, i), 0, 1), vf_from_one(alpha));
        vf total = vf_clamp(vf_add(alpha, showing), PG_LEAST_SAMPLE, 1);
        for (int32_t c = 0; c < channels; c++) {
            vf under = load_channel(span, channels, c, i);
            vf over = vf_scale(vf_load(samples->channel[c] + first + i), span->value);
            vf mixed = c == last ? total : vf_div(vf_mul_add(vf_tame(under), showing, over), total);
            store_channel(span, channels, c, i, vf_select(vf_less(vf_zero(), alpha), mixed, under));
        }
    }
}

static void join_span(const pg_stamp_span *span, pg_overlap overlap, int32_t channels,
                      const shape_samples *samples, int32_t first) {
    for (int32_t c = 0; c < channels; c++)
        for (int32_t i = 0; i < span->count; i += LANES) {
            vf sample = vf_load(samples->channel[c] + first + i),
               over = vf_scale(sample, span->value);
            vf under = load_channel(span, channels, c, i);
            vf joined = overlap == PG_OVERLAP_ADD ? vf_add(vf_tame(under), over)
                                                  : vf_max(vf_tame(under), over);
            vm is_in_span =
                vu_less_signed(vu_lane_numbers(), vu_splat((uint32_t)(span->count - i)));
            vm is_drawn = vm_and(is_in_span, vf_less(vf_zero(), vf_abs(sample)));
            store_channel(span, channels, c, i, vf_select(is_drawn, joined, under));
        }
}

void PG_KERNEL(pg_draw_stamp_batch)(const pg_stamp_batch *batch) {
    const pg_image *shape = batch->shape;
    int32_t count = whole_lanes(batch->pixel_count), last = shape->channels - 1;
    int is_cover = batch->overlap == PG_OVERLAP_COVER;
    texel_places places[2];
    find_texels(batch, 0, shape->width, count, &places[0]);
    find_texels(batch, 1, shape->height, count, &places[1]);
    texel_corners corners, alpha;
    shape_samples samples;
    for (int32_t c = last; c >= 0; c--) {
        texel_corners *gathered = c == last ? &alpha : &corners;
        gather_corners(shape, c, places, count, gathered);
        interpolate_corners(gathered, is_cover && c < last ? &alpha : NULL, places, count,
                            samples.channel[c]);
        vf_store(samples.channel[c] + count, vf_zero());
    }
    for (int32_t i = 0, first = 0; i < batch->span_count; first += batch->spans[i++].count)
        if (is_cover)
            cover_span(&batch->spans[i], shape->channels, &samples, first);
        else
            join_span(&batch->spans[i], batch->overlap, shape->channels, &samples, first);
}
