/* A YAML (or JSON) document as a tree that remembers its lines. Scalars stay text. */
#pragma once

#include "base/text.h"

enum { MOST_DEPTH = 32, MOST_NODES = 40000000 };

struct node {
    enum { SCALAR, LIST, MAP } kind;
    int line;
    int count; /* of items in a list, or of entries in a map */
    union {
        const char *text;
        const struct node *items; /* a map's keys and values alternate */
    };
};

/* Without `has_lines` the text is not the file's own, so every line is 0, which a message leaves out. */
const struct node *tree_parse(struct scope *scope, const char *file, const char *bytes, size_t length,
                              bool has_lines);

static inline const struct node *node_key(const struct node *map, int entry)
{
    return &map->items[2LL * entry];
}

static inline const struct node *node_value(const struct node *map, int entry)
{
    return &map->items[2LL * entry + 1];
}

/* Where a list is wanted, anything else is a list of one. */
static inline int node_item_count(const struct node *node)
{
    return node->kind == LIST ? node->count : 1;
}

static inline const struct node *node_item(const struct node *node, int i)
{
    return node->kind == LIST ? &node->items[i] : node;
}
