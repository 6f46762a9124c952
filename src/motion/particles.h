// An emitter, prepared for the kernel.
#ifndef PG_MOTION_PARTICLES_H
#define PG_MOTION_PARTICLES_H

#include "core/colour.h"
#include "core/scalar.h"
#include "motion/emitting_surface.h"
#include "procgen/particles.h"

// A look is a premultiplied colour and then a size.
enum { PG_LOOK_ALPHA = 3, PG_LOOK_SIZE, PG_LOOK_WIDTH };

typedef struct pg_particle_work {
    const pg_particle_arrays *out;
    // Has no mesh unless that is the emitter.
    pg_emitting_surface surface;
    double time;
    uint32_t first, keys[3];
    pg_emission emission;
    float source[3], gravity[3], speed[2], life[2], stagger, drag;
    // Two directions across the cone, and its axis.
    float cone_axes[3][3];
    // The height of the cap that the cone cuts from a unit sphere.
    float cap_height;
    int32_t stage_count;
    float stage_ages[PG_MAX_LIFE_STAGES], looks[PG_MAX_LIFE_STAGES][PG_LOOK_WIDTH];
} pg_particle_work;

PG_DECLARE_KERNEL(void, pg_particle_span,
                  (void *particle_work, int64_t first, int64_t end, int32_t worker));

#endif
