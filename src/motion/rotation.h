// Unit quaternions (x, y, z, w), and angles in degrees. Nothing here checks its arguments.
#ifndef PG_MOTION_ROTATION_H
#define PG_MOTION_ROTATION_H

#include "motion/inputs.h"

// The same angle, from -180 to 180.
static inline double pg_short_angle(double angle) { return angle - 360 * pg_round(angle / 360); }

static inline double pg_quaternion_dot(const double a[4], const double b[4]) {
    return pg_dot(a, b) + a[3] * b[3];
}

// Scales to length 1. If there is no length, the result is 0 and the rotation becomes none.
pg_bool pg_make_unit_rotation(double rotation[4]);

pg_status pg_read_rotation(const double *from, double rotation[4], pg_context *context);

// Applies `inner` and then `outer`. The product may replace either.
void pg_compose(const double outer[4], const double inner[4], double product[4]);

// Turns about one of the rotation's own axes.
void pg_turn_about(double rotation[4], int axis, double angle);

// Where the rotation takes +X, +Y and +Z: right, up and back.
void pg_rotation_axes(const double rotation[4], double axes[3][3]);

void pg_angles_to_rotation(const double angles[3], double rotation[4]);
void pg_rotation_to_angles(const double rotation[4], double angles[3]);

// Looks along a direction of any length, without roll.
void pg_face_level(const double direction[3], double rotation[4]);

// Makes the least turn that looks along a unit direction. To look back, it turns about its own +Y.
void pg_swing_to(double rotation[4], const double direction[3]);

// The roll that takes one rotation to another that looks the same way.
double pg_roll_between(const double from[4], const double to[4]);

#endif
