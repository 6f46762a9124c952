#include "core/params.h"
#include "procgen/plant.h"

#ifndef PG_TINY

static const pg_field *field_for_setting(const pg_lsystem_setting *setting) {
    for (int32_t i = 0; i < pg_turtle_info.field_count; i++) {
        const pg_field *field = &pg_turtle_info.fields[i];
        size_t at = 0;
        while (field->name[at] && field->name[at] == setting->name[at])
            at++;
        if (field->name[at] == setting->name[at] && field->type != PG_TYPE_SEED) return field;
    }
    return NULL;
}

// What is wrong with the setting, or NULL.
static const char *apply_setting(const pg_lsystem_setting *setting, pg_turtle_params *params) {
    const pg_field *field = field_for_setting(setting);
    if (!field) return "this is not one of the turtle's settings";
    if (setting->value_count != field->count)
        return field->count == 1 ? "must be one number" : "must be three numbers";
    for (int32_t i = 0; i < field->count; i++)
        if (pg_params_set_number(&pg_turtle_info, params, field->name, i, setting->values[i], NULL))
            return field->rule;
    return NULL;
}

pg_status pg_turtle_settings(const pg_lsystem *grammar, pg_turtle_params *params,
                             pg_context *context) {
    if (!grammar) return PG_REFUSE(context, "grammar", "must not be NULL");
    if (!params) return PG_REFUSE(context, "params", "must not be NULL");
    pg_turtle_params changed = *params;
    for (int32_t i = 0; i < grammar->setting_count; i++) {
        const pg_lsystem_setting *setting = &grammar->settings[i];
        const char *fault = apply_setting(setting, &changed);
        if (!fault) continue;
        pg_record_text_error(context, PG_ERROR_ARGUMENT, setting->line, setting->column, fault);
        return PG_ERROR_ARGUMENT;
    }
    *params = changed;
    return PG_OK;
}

#endif
