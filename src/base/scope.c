#include "base/scope.h"

#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64, SHARED_BLOCK = 8192, SMALL_REQUEST = 1024 };

#if defined(__SANITIZE_ADDRESS__) || defined(TRIAD_SANITIZE)
static const bool SHARE_BLOCKS = false; /* so that the sanitizer sees the end of every array */
#else
static const bool SHARE_BLOCKS = true;
#endif

/* Stands just before its memory, which it leaves aligned for a double whatever the size of a pointer. */
struct block {
    _Alignas(double) struct block *older;
    void *resource;
    void (*release)(void *);
};

/* Stands just before a result. */
struct owner {
    _Alignas(ALIGNMENT) struct block *blocks;
};

bool scope_is_clear(struct scope *scope)
{
    static _Thread_local triad_error unread;
    if (!scope->error) {
        unread.status = TRIAD_OK;
        scope->error = &unread;
    }
    return scope->error->status == TRIAD_OK;
}

static _Noreturn void out_of_memory(struct scope *scope)
{
    scope_fail(scope, "out of memory; try a smaller problem or fewer runs");
}

static char *padded(char *at, size_t alignment)
{
    return at + (-(uintptr_t)at & (alignment - 1));
}

static char *add_block(struct scope *scope, size_t bytes, size_t alignment)
{
    const size_t padding = alignment > _Alignof(struct block) ? alignment : 0;
    struct block *block = calloc(1, sizeof *block + padding + bytes);
    if (!block) {
        out_of_memory(scope);
    }
    block->older = scope->blocks;
    scope->blocks = block;
    return padded((char *)(block + 1), alignment);
}

void *scope_alloc(struct scope *scope, uint64_t count, size_t size, size_t alignment)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX / 2) {
        out_of_memory(scope);
    }
    if (bytes > SMALL_REQUEST || !SHARE_BLOCKS) {
        return add_block(scope, bytes, alignment);
    }
    if (bytes + alignment > scope->spare_size) {
        scope->spare = add_block(scope, SHARED_BLOCK, ALIGNMENT);
        scope->spare_size = SHARED_BLOCK;
    }
    char *memory = padded(scope->spare, alignment);
    scope->spare_size -= (size_t)(memory + bytes - scope->spare);
    scope->spare = memory + bytes;
    return memory;
}

void *scope_copy(struct scope *scope, const void *source, size_t count, size_t size)
{
    void *copy = scope_alloc(scope, count, size, size % ALIGNMENT ? _Alignof(max_align_t) : ALIGNMENT);
    return count ? memcpy(copy, source, count * size) : copy;
}

void *scope_grow(struct scope *scope, void *array, size_t count, size_t size)
{
    const bool full = (count & (count - 1)) == 0; /* the room doubles at each power of two */
    if (!full) {
        return array;
    }
    void *larger = scope_alloc(scope, count ? 2 * count : 1, size, _Alignof(max_align_t));
    return count ? memcpy(larger, array, count * size) : larger;
}

void *scope_extend(struct scope *scope, void *array, size_t count, size_t size)
{
    struct header {
        _Alignas(max_align_t) struct block *block;
        size_t room;
    } *header = array ? (struct header *)array - 1 : scope_own(scope, calloc(1, sizeof *header), free);
    struct block *block = array ? header->block : scope->blocks;
    if (count >= header->room) {
        const size_t room = 2 * count + 8;
        header = room > PTRDIFF_MAX / 2 / size ? NULL : realloc(header, sizeof *header + room * size);
        if (!header) {
            out_of_memory(scope);
        }
        *header = (struct header){block, room};
        block->resource = header;
    }
    return header + 1;
}

void *scope_result(struct scope *scope, size_t size)
{
    struct owner *owner = (struct owner *)add_block(scope, sizeof *owner + size, ALIGNMENT);
    scope->blocks->resource = owner; /* a resource without a release function marks the result */
    return owner + 1;
}

void *scope_own(struct scope *scope, void *resource, void (*release)(void *))
{
    struct block *block = resource ? malloc(sizeof *block) : NULL;
    if (!block) {
        if (resource) {
            release(resource);
        }
        out_of_memory(scope);
    }
    *block = (struct block){scope->blocks, resource, release};
    scope->blocks = block;
    return resource;
}

static void free_result(void *result)
{
    triad_free(result);
}

const void *scope_adopt(struct scope *scope, const void *result)
{
    if (!result) {
        scope_check(scope, scope->error);
    }
    REQUIRE(scope, result);
    return scope_own(scope, (void *)result, free_result);
}

static void close_child(void *child)
{
    scope_close(child);
}

struct scope *scope_child(struct scope *scope)
{
    return scope_own(scope, NEW(scope, struct scope, 1), close_child);
}

static void close_file(void *file)
{
    fclose(file);
}

FILE *scope_open_file(struct scope *scope, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        scope_fail_at(scope, path, 0, "cannot open it: %s", strerror(errno));
    }
    return scope_own(scope, file, close_file);
}

struct block *scope_mark(struct scope *scope)
{
    return scope->blocks;
}

static void free_blocks(struct block *block, const struct block *until)
{
    while (block != until) {
        struct block *older = block->older;
        if (block->release) {
            block->release(block->resource);
        }
        free(block);
        block = older;
    }
}

void scope_release(struct scope *scope, const struct block *mark)
{
    free_blocks(scope->blocks, mark);
    scope->blocks = (struct block *)mark;
    scope->spare_size = 0;
}

void scope_close(struct scope *scope)
{
    scope_release(scope, NULL);
}

void *scope_finish(struct scope *scope)
{
    for (const struct block *block = scope->blocks; block && !scope->error->status; block = block->older) {
        if (block->resource && !block->release) {
            struct owner *owner = block->resource;
            owner->blocks = scope->blocks;
            scope->blocks = NULL;
            return owner + 1;
        }
    }
    scope_close(scope);
    return NULL;
}

void triad_free(const void *result)
{
    if (result) {
        free_blocks(((const struct owner *)result - 1)->blocks, NULL);
    }
}

static void describe(triad_error *error, const char *file, int64_t line, const char *format, va_list arguments)
{
    const size_t room = sizeof error->message;
    int used = 0;
    if (file && line) {
        used = snprintf(error->message, room, "%.400s:%" PRId64 ": ", file, line);
    } else if (file) {
        used = snprintf(error->message, room, "%.400s: ", file);
    }
    vsnprintf(error->message + used, room - (size_t)used, format, arguments);
    /* A message quotes the user's text, which must not steer the terminal, and may cut it within a character. */
    for (char *c = error->message; *c; c += character_length(c)) {
        if (!character_length(c)) {
            *c = '?';
        } else if ((unsigned char)*c < ' ') {
            *c = ' ';
        }
    }
}

static _Noreturn void unwind(struct scope *scope)
{
    if (scope->give_up) {
        scope->give_up(scope);
    }
    longjmp(scope->on_failure, 1);
}

#define FAIL(scope, how, file, line, format)                                                                       \
    va_list arguments;                                                                                             \
    va_start(arguments, format);                                                                                   \
    describe((scope)->error, file, line, format, arguments);                                                       \
    va_end(arguments);                                                                                             \
    (scope)->error->status = (how);                                                                                \
    unwind(scope)

void scope_fail(struct scope *scope, const char *format, ...)
{
    FAIL(scope, TRIAD_FAILED, NULL, 0, format);
}

void scope_misuse(struct scope *scope, const char *format, ...)
{
    FAIL(scope, TRIAD_WRONG_USAGE, NULL, 0, format);
}

void scope_fail_at(struct scope *scope, const char *file, int64_t line, const char *format, ...)
{
    FAIL(scope, file ? TRIAD_FAILED : TRIAD_WRONG_USAGE, file, line, format);
}

void scope_check(struct scope *scope, const triad_error *error)
{
    if (error->status) {
        *scope->error = *error;
        unwind(scope);
    }
}
