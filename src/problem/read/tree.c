#include "problem/read/tree.h"

#include "base/names.h"
#include "csv/reader.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

struct anchor {
    struct node node;
    int64_t size; /* in nodes, once expanded; 0 while it is still being read */
};

struct builder {
    struct scope *scope;
    const char *file, *bytes;
    size_t length;
    bool has_lines;
    yaml_parser_t parser;
    yaml_event_t event;
    struct node *stack; /* the items of the lists and maps that are open */
    int height;
    int64_t size;
    struct names anchor_names;
    struct anchor *anchors;
};

#define FAIL(b, line, ...) scope_fail_at((b)->scope, (b)->file, (b)->has_lines ? (int64_t)(line) : 0, __VA_ARGS__)

static int64_t line_of_offset(const struct builder *b, size_t offset)
{
    int64_t line = 1;
    for (size_t i = 0; i < offset && i < b->length; i++) {
        line += b->bytes[i] == '\n';
    }
    return line;
}

/* libyaml names the rule of its grammar that broke. These name what people typed. */
static const char *hint_for(const yaml_parser_t *parser)
{
    const char *problem = parser->problem;
    const char *next = (const char *)parser->buffer.pointer;
    if (strstr(problem, "cannot start any token") && (*next == '\t' || strncmp(next, "```", 3) == 0)) {
        return *next == '\t' ? "indent with spaces, not tabs" : "remove the ``` lines around the problem";
    }
    static const char *const HINTS[][2] = {
        {"cannot start any token", "quote text that starts with @, ` or %"},
        {"tab character", "indent with spaces, not tabs"},
        {"mapping values are not allowed", "put an ordinary space after every colon, line up the keys of a block, "
                                           "quote text that holds a colon, and start comments with #"},
        {"expected ':'", "a colon, or the space after it, is missing"},
        {"escape", "a backslash in double quotes starts an escape; use single quotes or forward slashes"},
        {"hexdecimal", "a backslash in double quotes starts an escape; use single quotes or forward slashes"},
        {"expected ','", "a comma or a closing bracket is missing"},
        {"end of stream", "a closing quotation mark is missing"},
    };
    for (int i = 0; i < TRIAD_COUNT(HINTS); i++) {
        if (strstr(problem, HINTS[i][0])) {
            return HINTS[i][1];
        }
    }
    return "check the indentation, the brackets and the quotation marks";
}

static void advance(struct builder *b)
{
    const yaml_parser_t *parser = &b->parser;
    yaml_event_delete(&b->event);
    if (yaml_parser_parse(&b->parser, &b->event)) {
        return;
    }
    if (parser->error == YAML_MEMORY_ERROR) {
        FAIL(b, 0, "out of memory; try a smaller problem");
    }
    if (parser->error == YAML_READER_ERROR) {
        FAIL(b, line_of_offset(b, parser->problem_offset), "this is not UTF-8 text (%s); save the file as UTF-8",
             parser->problem);
    }
    const size_t found = parser->problem_mark.line + 1;
    const size_t began = parser->context ? parser->context_mark.line + 1 : found;
    const bool noticed_late = strstr(parser->problem, "expected ':'") || strstr(parser->problem, "end of stream");
    FAIL(b, noticed_late ? began : found, "%s%s; %s", parser->problem,
         began == found || !b->has_lines ? "" : text_format(b->scope, " (between lines %zu and %zu)", began, found),
         hint_for(parser));
}

static void push(struct builder *b, struct node node)
{
    EXTEND(b->scope, b->stack, b->height);
    b->stack[b->height++] = node;
}

static bool is_whole_number(const struct node *node)
{
    return node->kind == SCALAR && csv_is_digits(node->text + (*node->text == '-'));
}

/* Puts the entries of the maps that a key << names after those of the open map, unless it has their keys. */
static void merge_maps(struct builder *b, int base)
{
    int at = base;
    while (at < b->height && (b->stack[at].kind != SCALAR || strcmp(b->stack[at].text, "<<") != 0)) {
        at += 2;
    }
    if (at == b->height) {
        return;
    }
    const struct node merged = b->stack[at + 1];
    b->height -= 2;
    memmove(b->stack + at, b->stack + at + 2, (size_t)(b->height - at) * sizeof *b->stack);
    struct names keys = {0};
    for (int i = base; i < b->height; i += 2) {
        names_add(b->scope, &keys, b->stack[i].kind == SCALAR ? b->stack[i].text : "");
    }
    for (int i = 0; i < node_item_count(&merged); i++) {
        const struct node *map = node_item(&merged, i);
        if (map->kind != MAP) {
            FAIL(b, map->line, "the key << merges maps; give it one, as in '<<: *defaults'");
        }
        for (int entry = 0; entry < map->count; entry++) {
            const char *key = node_key(map, entry)->kind == SCALAR ? node_key(map, entry)->text : "";
            if (names_find_exact(&keys, key) < 0) {
                names_add(b->scope, &keys, key);
                push(b, *node_key(map, entry));
                push(b, *node_value(map, entry));
            }
        }
    }
}

static struct node read_node(struct builder *b, int depth);

static struct node read_items(struct builder *b, struct node node, int depth)
{
    if (depth >= MOST_DEPTH) {
        FAIL(b, node.line, "lists and maps are nested deeper than the limit of %d levels", MOST_DEPTH);
    }
    const int base = b->height;
    yaml_mark_t last_end = b->event.end_mark;
    bool spaced = false;
    int glued = 0;
    for (advance(b); b->event.type != YAML_SEQUENCE_END_EVENT && b->event.type != YAML_MAPPING_END_EVENT;
         advance(b)) {
        const yaml_mark_t start = b->event.start_mark;
        push(b, read_node(b, depth + 1));
        const struct node *last = &b->stack[b->height - 1];
        if (node.kind == LIST && b->height > base + 1 && start.line == last_end.line) {
            const bool touches = start.column == last_end.column + 1;
            spaced |= !touches;
            if (touches && is_whole_number(last - 1) && is_whole_number(last) && *last->text != '-') {
                glued = glued ? glued : b->height - 1;
            }
        }
        last_end = b->event.end_mark;
    }
    if (spaced && glued) {
        const char *left = b->stack[glued - 1].text;
        const char *right = b->stack[glued].text;
        FAIL(b, b->stack[glued].line,
             "'%.20s,%.20s' could be two numbers or one with a decimal comma; write %.20s.%.20s, or put a space "
             "after the comma",
             left, right, left, right);
    }
    if (node.kind == MAP) {
        merge_maps(b, base);
    }
    node.items = COPY(b->scope, struct node, b->stack + base, b->height - base);
    node.count = (b->height - base) / (node.kind == MAP ? 2 : 1);
    b->height = base;
    return node;
}

/* An alias shares the items of its anchor, and counts towards the limit at their full size. */
static struct node read_alias(struct builder *b, int line)
{
    const char *name = (const char *)b->event.data.alias.anchor;
    const int found = names_find_exact(&b->anchor_names, name);
    if (found < 0 || b->anchors[found].size == 0) {
        FAIL(b, line, "the alias *%.60s %s; write the value out, or quote text that starts with *", name,
             found < 0 ? "has no anchor above it" : "is inside its own anchor");
    }
    b->size += b->anchors[found].size;
    return b->anchors[found].node;
}

static int open_anchor(struct builder *b, const char *name)
{
    int index = names_find_exact(&b->anchor_names, name);
    if (index < 0) {
        GROW(b->scope, b->anchors, b->anchor_names.count);
        index = names_add(b->scope, &b->anchor_names, text_copy(b->scope, name, strlen(name)));
    }
    b->anchors[index].size = 0;
    return index;
}

static struct node read_node(struct builder *b, int depth)
{
    const yaml_event_t *event = &b->event;
    struct node node = {.line = b->has_lines ? (int)event->start_mark.line + 1 : 0};
    const int64_t size_before = b->size++;
    if (size_before > MOST_NODES) {
        FAIL(b, node.line, "with its aliases expanded, the file is past the limit of %d values", MOST_NODES);
    }
    if (event->type == YAML_ALIAS_EVENT) {
        return read_alias(b, node.line);
    }
    node.kind = event->type == YAML_SCALAR_EVENT ? SCALAR : event->type == YAML_SEQUENCE_START_EVENT ? LIST : MAP;
#define PROPERTY(name)                                                                                             \
    (const char *)(node.kind == SCALAR ? event->data.scalar.name                                                   \
                   : node.kind == LIST ? event->data.sequence_start.name                                           \
                                       : event->data.mapping_start.name)
    if (PROPERTY(tag)) {
        FAIL(b, node.line, "tags such as '%.60s' are not read; write plain numbers and lists", PROPERTY(tag));
    }
    const int anchor = PROPERTY(anchor) ? open_anchor(b, PROPERTY(anchor)) : -1;
    if (node.kind == SCALAR) {
        char *text = text_copy(b->scope, (const char *)event->data.scalar.value, event->data.scalar.length);
        if (strlen(text) != event->data.scalar.length) {
            FAIL(b, node.line, "text may not hold the character \\0; remove it");
        }
        node.text = text_trim(text);
    } else {
        node = read_items(b, node, depth);
    }
    if (anchor >= 0) {
        b->anchors[anchor] = (struct anchor){node, b->size - size_before};
    }
    return node;
}

static void close_builder(void *builder)
{
    struct builder *b = builder;
    yaml_event_delete(&b->event);
    yaml_parser_delete(&b->parser);
}

/* JSON escapes a rare character, such as an emoji, as two halves. YAML takes it whole. */
static struct text join_surrogates(struct scope *scope, const char *json, size_t length)
{
    enum { HALF = 6, HEX = 16 };
    struct text joined = text_new(scope);
    for (size_t at = 0, taken = 0; at < length; at += taken) {
        char pair[2 * HALF + 1] = "";
        if (json[at] == '\\' && at + sizeof pair <= length) {
            memcpy(pair, json + at, sizeof pair - 1);
        }
        const bool escapes = strncmp(pair, "\\u", 2) == 0 && strncmp(pair + HALF, "\\u", 2) == 0;
        const unsigned long high = escapes ? strtoul(pair + 2, NULL, HEX) - 0xd800 : ULONG_MAX;
        const unsigned long low = escapes ? strtoul(pair + HALF + 2, NULL, HEX) - 0xdc00 : ULONG_MAX;
        if (high < 0x400 && low < 0x400) {
            taken = sizeof pair - 1;
            text_add(&joined, "\\U%08lx", 0x10000 + (high << 10) + low);
        } else {
            taken = *pair ? 2 : 1;
            text_put(&joined, json + at, taken);
        }
    }
    return joined;
}

const struct node *tree_parse(struct scope *scope, const char *file, const char *bytes, size_t length,
                              bool has_lines)
{
    if (length > 0 && bytes[strspn(bytes, "\xef\xbb\xbf \t\r\n")] == '{' && strstr(bytes, "\\u")) {
        const struct text joined = join_surrogates(scope, bytes, length);
        bytes = joined.chars;
        length = joined.length;
    }
    struct builder *b = NEW(scope, struct builder, 1);
    *b = (struct builder){.scope = scope, .file = file, .bytes = bytes, .length = length, .has_lines = has_lines};
    EXTEND(scope, b->stack, 0);
    scope_own(scope, yaml_parser_initialize(&b->parser) ? b : NULL, close_builder);
    yaml_parser_set_input_string(&b->parser, (const unsigned char *)bytes, length);

    const struct node *root = NULL;
    for (advance(b); b->event.type != YAML_STREAM_END_EVENT; advance(b)) {
        if (b->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        advance(b);
        const struct node document = read_node(b, 0);
        if (document.kind == SCALAR && !*document.text) {
            continue;
        }
        if (root) {
            FAIL(b, document.line, "a second document starts here; keep one problem in a file, and remove the ---");
        }
        root = COPY(scope, struct node, &document, 1);
    }
    if (!root) {
        FAIL(b, 1, "the file is empty; 'triad show baird' prints a problem to start from");
    }
    return root;
}
