#include "report/json.h"

static void release(void *value)
{
    json_decref(value);
}

json_t *json_kept(struct scope *scope, json_t *value)
{
    return scope_own(scope, value, release);
}

json_t *json_finite(double value)
{
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *json_plain(struct scope *scope, const char *text)
{
    json_t *string = text ? json_string(text) : json_null();
    return string ? string : json_string(escape(scope, PLAIN, text));
}

json_t *json_strings(struct scope *scope, const char *const *texts, int count)
{
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(array, json_plain(scope, texts[i]));
    }
    return array;
}

const char *json_text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

int64_t json_integer_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

const char *json_cell(const json_t *row, size_t column)
{
    return json_string_value(json_array_get(row, column));
}
