#include "plant_support.h"

pg_lsystem plant_grammar(const char *text) {
    size_t bytes;
    pg_lsystem grammar;
    pg_context context = pg_context_defaults();
    assert_ok(pg_read_lsystem_size(text, strlen(text), &bytes, NULL));
    if (pg_read_lsystem(text, strlen(text), new_bytes(bytes), bytes, &grammar, &context))
        fail_msg("%s", context.error.message);
    return grammar;
}

pg_word plant_word(const pg_lsystem *grammar, int32_t steps) {
    enum { BYTES = 1 << 19 };
    pg_derive_params params = pg_derive_defaults();
    params.steps = steps;
    pg_word word;
    assert_ok(pg_derive(&params, grammar, new_bytes(BYTES), BYTES, &word, NULL));
    return word;
}

pg_status try_plant(const char *text, int32_t steps, pg_plant *plant, pg_error *error) {
    const pg_lsystem grammar = plant_grammar(text);
    const pg_word word = plant_word(&grammar, steps);
    pg_turtle_params params = pg_turtle_defaults();
    pg_context context = pg_context_defaults();
    pg_plant_counts room;
    size_t bytes;
    pg_status status = pg_turtle_settings(&grammar, &params, &context);
    if (status == PG_OK) status = pg_turtle_size(&params, &word, &room, &bytes, &context);
    if (status == PG_OK) {
        *plant = (pg_plant){.segments = new_bytes((size_t)room.segments * sizeof(pg_segment)),
                            .leaves = new_bytes((size_t)room.leaves * sizeof(pg_leaf)),
                            .points = new_bytes((size_t)room.points * 3 * sizeof(float)),
                            .capacity = room};
        context = new_context(bytes);
        status = pg_turtle(&params, &word, plant, &context);
    }
    *error = context.error;
    return status;
}

pg_plant drawn(const char *text) {
    pg_plant plant = {0};
    pg_error error;
    if (try_plant(text, -1, &plant, &error)) fail_msg("%s", error.message);
    return plant;
}

pg_mesh meshed(const pg_plant *plant, const pg_plant_mesh_params *params) {
    const pg_plant_mesh_params defaults = pg_plant_mesh_defaults();
    pg_mesh_counts count;
    assert_ok(pg_plant_mesh_size(params ? params : &defaults, plant, &count, NULL));
    pg_mesh mesh = new_mesh(count);
    assert_ok(pg_plant_mesh(params ? params : &defaults, plant, &mesh, NULL));
    assert_ok(pg_mesh_validate(&mesh, NULL));
    return mesh;
}
