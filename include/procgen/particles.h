// Particles whose state is a function of the seed, their index and the time alone. Nothing is kept
// between frames, so a demo can seek, and the frame rate does not matter.
#ifndef PROCGEN_PARTICLES_H
#define PROCGEN_PARTICLES_H

#include "mesh.h"

#ifdef __cplusplus
extern "C" {
#endif

// The most stages of a particle's life.
enum { PG_MAX_LIFE_STAGES = 32 };

// Where particles are born, and which way they leave.
typedef int32_t pg_emitter;
enum {
    // From the position, in every direction.
    PG_EMITTER_POINT,
    // From the position, within `spread` of the direction.
    PG_EMITTER_CONE,
    // Evenly from a mesh that is moved by the position, along its normals or else its faces'.
    PG_EMITTER_MESH
};

// When particles live.
typedef int32_t pg_emission;
enum {
    // Each is born again when it dies, and always has been.
    PG_EMISSION_ENDLESS,
    // The same, but none is born before time 0.
    PG_EMISSION_FROM_ZERO,
    // Each has only its first life from time 0.
    PG_EMISSION_ONCE
};

// An emitter, and the forces on its particles.
typedef struct pg_particles_params {
    // Picks the particles.
    // @default 0
    uint64_t seed;
    // The index of the first particle.
    // @default 0 @range 0..2147483647
    int32_t first;
    // Where particles are born, and which way they leave.
    // @default cone
    pg_emitter emitter;
    // Whether particles have always been born again, are so from time 0, or live once.
    // @default endless
    pg_emission emission;
    // Where the emitter is.
    // @default 0 @range -1e9..1e9
    double position[3];
    // The axis of the cone, of any length but 0.
    // @default 0,1,0 @range -1e9..1e9
    double direction[3];
    // Degrees from the axis of the cone to its side.
    // @default 15 @range 0..180
    double spread;
    // The least and greatest speed at birth, in world units a second.
    // @default 6,9 @range -1e9..1e9
    double speed[2];
    // The least and greatest seconds of life. A particle keeps its own in every life.
    // @default 1.2,1.8 @range 0.01..1e6
    double life[2];
    // The share of a life over which first births are spread; 0 for a burst.
    // @default 1 @range 0..1
    double stagger;
    // The acceleration. For wind, add its velocity times the drag.
    // @default 0,-9.81,0 @range -1e9..1e9
    double gravity[3];
    // Without gravity, speed falls as exp(-drag * seconds).
    // @default 0.2 @range 0..1e6
    double drag;
} pg_particles_params;

// A fountain, in metres.
PG_API pg_particles_params pg_particles_defaults(void);

// How particles look at one age. Between stages they blend, in linear light.
typedef struct pg_life_stage {
    // The share of its life that a particle has had, from 0 to 1.
    double age;
    // Red, green and blue in sRGB, and alpha, each from 0 to 1.
    double colour[4];
    // From 0 to 1e9.
    double size;
} pg_life_stage;

// The caller's arrays, each with a row for each of `count` particles, or NULL. A particle that is
// not alive is at rest where it would be born, with an age of -1 and a size and alpha of 0.
typedef struct pg_particle_arrays {
    // x, y and z.
    float *positions;
    // x, y and z.
    float *velocities;
    // Red, green and blue in linear light, and alpha, which is not premultiplied.
    float *colours;
    float *sizes;
    // The share of its life that it has had, from 0 to 1.
    float *ages;
    int32_t count;
} pg_particle_arrays;

// The scratch that pg_particles needs: 40 bytes for each triangle of the mesh, if there is one.
PG_API pg_status pg_particles_size(const pg_mesh *mesh, size_t *scratch_bytes, pg_context *context);

// The particles at a time within 1e7 seconds of 0. `mesh` is for the mesh emitter, and otherwise
// NULL; its faces count as fans of triangles. The stages are in order of age. Without any,
// particles are white and of size 1.
PG_API pg_status pg_particles(const pg_particles_params *params, const pg_mesh *mesh,
                              const pg_life_stage *stages, int32_t stage_count, double time,
                              const pg_particle_arrays *out, pg_context *context);

#ifdef __cplusplus
}
#endif
#endif
