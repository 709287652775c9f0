/* Small helps for jansson. */
#pragma once

#include "base/escape.h"

#include <jansson.h>

/* Runs the statement that follows with `item` as each element of the array under a key. */
#define FOR_EACH(item, object, key)                                                                                \
    for (size_t item##_at = 0; item##_at < json_array_size(json_object_get(object, key)); item##_at++)             \
        for (const json_t *(item) = json_array_get(json_object_get(object, key), item##_at); item; (item) = NULL)

/* Lets the scope own a JSON value. */
json_t *json_kept(struct scope *scope, json_t *value);
/* A number, or null if it is not finite. */
json_t *json_finite(double value);
/* A string, with any bytes that are not UTF-8 replaced; null for NULL. */
json_t *json_plain(struct scope *scope, const char *text);
json_t *json_strings(struct scope *scope, const char *const *texts, int count);
/* The string under a key, or "". */
const char *json_text_at(const json_t *object, const char *key);
/* The whole number under a key, or 0. */
int64_t json_integer_at(const json_t *object, const char *key);
/* The string in a row of a table. */
const char *json_cell(const json_t *row, size_t column);
