// The part of a map that repeats, which is all of it unless it shares its edge.
#ifndef PG_TERRAIN_PERIOD_H
#define PG_TERRAIN_PERIOD_H

#include "procgen/view.h"

// A view of one period of `map`. Only the map's width and height need be set.
pg_image pg_one_period(const pg_image *map, pg_bool shared_edge);

// Copies the first row and column to the last, where those lie beyond the period.
void pg_repeat_edge(const pg_image *map, pg_bool shared_edge);

#endif
