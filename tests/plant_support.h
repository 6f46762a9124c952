// Plants for tests.
#ifndef PLANT_SUPPORT_H
#define PLANT_SUPPORT_H

#include "mesh_support.h"

// The text must be good.
pg_lsystem plant_grammar(const char *text);
pg_word plant_word(const pg_lsystem *grammar, int32_t steps);

// Draws with the grammar's settings, into arrays of exactly the reported size.
pg_status try_plant(const char *text, int32_t steps, pg_plant *plant, pg_error *error);

// The grammar must be good. `drawn` takes its own steps.
pg_plant drawn(const char *text);
pg_mesh meshed(const pg_plant *plant, const pg_plant_mesh_params *params);

#endif
