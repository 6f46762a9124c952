// Which way a camera on a path faces.
//
// A rotation-minimising frame swings from the station before it by the least turn. The next station
// is made in the same way, so frames have no jumps, and no direction is special.
#include "motion/path.h"

// False where the camera is at rest, or on its target.
static pg_bool view_direction(const pg_path_tables *path, pg_path_place at, double direction[3]) {
    if (path->aim == PG_AIM_TARGETS) {
        for (int axis = 0; axis < 3; axis++)
            direction[axis] =
                pg_path_channel(path, at, PG_ROW_AIM + axis) - pg_path_channel(path, at, axis);
        return pg_make_unit(direction);
    }
    pg_path_velocity(path, at, direction);
    if (pg_make_unit(direction)) return 1;
    // A handle that lies on its key stops the path only for an instant.
    at.t += at.t < 0.5 ? 1e-9 : -1e-9;
    pg_path_velocity(path, at, direction);
    return pg_make_unit(direction);
}

static void swing_frame(const pg_path_tables *path, int32_t station, pg_path_place to,
                        double frame[4]) {
    double direction[3];
    memcpy(frame, path->frames[station], sizeof *path->frames);
    if (view_direction(path, to, direction)) pg_swing_to(frame, direction);
}

void pg_carry_frames(pg_path_tables *path) {
    const int32_t stations = path->segments * PG_STATIONS;
    double direction[3] = {0};
    for (int32_t station = 0; station < stations; station++)
        if (view_direction(path, pg_station_place(station), direction)) break;
    pg_face_level(direction, path->frames[0]);
    for (int32_t station = 1; station < stations + path->closed; station++)
        swing_frame(path, station - 1, pg_station_place(station % stations), path->frames[station]);
    if (path->closed) path->closing_roll = pg_roll_between(path->frames[stations], path->frames[0]);
}

static pg_bool faces_target_upright(const pg_path_tables *path, pg_path_place at,
                                    double rotation[4]) {
    double direction[3];
    if (path->aim != PG_AIM_TARGETS || !path->upright || !view_direction(path, at, direction))
        return 0;
    pg_face_level(direction, rotation);
    return 1;
}

void pg_orient_pose(const pg_path_tables *path, pg_path_place at, pg_pose *pose) {
    double roll = pg_path_channel(path, at, PG_ROW_ROLL), length = pg_path_length(path);
    if (path->aim == PG_AIM_ANGLES) {
        for (int i = 0; i < 3; i++)
            pose->angles[i] = pg_path_channel(path, at, PG_ROW_AIM + i);
        pose->angles[2] += roll;
        pg_angles_to_rotation(pose->angles, pose->rotation);
        return;
    }
    if (path->aim == PG_AIM_ROTATIONS) {
        for (int i = 0; i < 4; i++)
            pose->rotation[i] = pg_path_channel(path, at, PG_ROW_AIM + i);
        pg_make_unit_rotation(pose->rotation);
    } else if (!faces_target_upright(path, at, pose->rotation)) {
        swing_frame(path, pg_station_before(at), at, pose->rotation);
        roll += path->closing_roll *
                (length > 0 ? pose->distance / length : pose->parameter / path->segments);
    }
    pg_turn_about(pose->rotation, 2, roll);
    pg_rotation_to_angles(pose->rotation, pose->angles);
}
