#include "report/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const size_t LARGEST_FILE = (size_t)1 << 31;
static const char *const PICTURES[][2] = {
    {"svg", "</svg>"}, {"png", "IEND"}, {"pdf", "%%EOF"}}; /* and how they end */

struct folder {
    struct scope *scope;
    const char *path;
    char *stage;
    bool is_owned, is_new;
    int lock;
    sigset_t signals_before;
    struct words files, stale;
};

static const char *inside(struct scope *scope, const char *folder, const char *name)
{
    return text_format(scope, "%s/%s", folder, name);
}

static _Noreturn void cannot_write(struct scope *scope, const char *path)
{
    scope_fail(scope,
               "cannot write '%.300s': %s; no result was written, so choose a folder that is writable and has room",
               path, strerror(errno));
}

void folder_check(struct scope *scope, const char *path)
{
    char *existing = text_format(scope, "%s%s", *path == '/' ? "" : "./", path);
    struct stat status;
    while (stat(existing, &status) != 0) {
        char *slash = strrchr(existing, '/');
        if (errno != ENOENT || !slash) {
            cannot_write(scope, path);
        }
        slash[slash == existing] = '\0';
    }
    errno = ENOTDIR;
    if (!S_ISDIR(status.st_mode) || access(existing, W_OK | X_OK) != 0) {
        cannot_write(scope, path);
    }
}

static void close_folder(void *resource)
{
    struct folder *folder = resource;
    DIR *stage = opendir(folder->stage);
    for (const struct dirent *entry; stage && (entry = readdir(stage));) {
        unlinkat(dirfd(stage), entry->d_name, 0);
    }
    if (stage) {
        closedir(stage);
        rmdir(folder->stage);
    }
    if (folder->is_new) {
        rmdir(folder->path); /* only if it is still empty */
    }
    if (folder->lock >= 0) {
        close(folder->lock);
    }
    pthread_sigmask(SIG_SETMASK, &folder->signals_before, NULL);
}

struct folder *folder_open(struct scope *scope, const char *path, bool is_owned)
{
    struct folder *folder = NEW(scope, struct folder, 1);
    *folder = (struct folder){scope, path, text_format(scope, "%s/.unfinished-XXXXXX", path), is_owned, .lock = -1};
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &held, &folder->signals_before);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file sizes then shows as an error, like a full disk */
    scope_own(scope, folder, close_folder);

    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        mkdir(text_copy(scope, path, (size_t)(slash - path)), 0777);
    }
    folder->is_new = mkdir(path, 0777) == 0;
    folder->lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->lock < 0 || !mkdtemp(folder->stage)) {
        cannot_write(scope, path);
    }
    return folder;
}

static void add_name(struct scope *scope, struct words *list, const char *name)
{
    GROW(scope, list->at, list->count);
    list->at[list->count++] = (char *)name;
}

void folder_write(struct folder *folder, const char *name, const char *content)
{
    FILE *file = fopen(inside(folder->scope, folder->stage, name), "wbx");
    const bool written = file && fputs(content, file) >= 0;
    if (!file || fclose(file) != 0 || !written) {
        cannot_write(folder->scope, inside(folder->scope, folder->path, name));
    }
    add_name(folder->scope, &folder->files, name);
}

/* FNV-1a of a file, or "" if it is not there. */
static const char *checksum(struct scope *scope, const char *folder, const char *name)
{
    const char *path = inside(scope, folder, name);
    struct stat status;
    const bool exists = lstat(path, &status) == 0;
    if (!exists || !S_ISREG(status.st_mode)) {
        return exists ? "not a file" : "";
    }
    const struct block *mark = scope_mark(scope);
    const struct text file = text_read_file(scope, path, LARGEST_FILE);
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < file.length; i++) {
        hash = (hash ^ (unsigned char)file.chars[i]) * 0x100000001b3U;
    }
    scope_release(scope, mark);
    return text_format(scope, "%016" PRIx64, hash);
}

/* gnuplot exits with 0 even when the disk is full. */
static void check_picture(struct folder *folder, const char *name, const char *ending)
{
    const char *path = inside(folder->scope, folder->stage, name);
    const struct text file =
        access(path, R_OK) == 0 ? text_read_file(folder->scope, path, LARGEST_FILE) : text_new(folder->scope);
    bool whole = false;
    for (size_t back = strlen(ending); back <= 16 && back <= file.length; back++) {
        whole |= memcmp(file.chars + file.length - back, ending, strlen(ending)) == 0;
    }
    if (!whole) {
        scope_fail(folder->scope, "gnuplot left '%s/%s' unfinished, so no result was written; is the disk full?",
                   folder->path, name);
    }
    add_name(folder->scope, &folder->files, name);
}

const char *folder_draw(struct folder *folder, const char *name, bool is_view)
{
    struct scope *scope = folder->scope;
    char *arguments[] = {
        "sh", "-c",          "cd -- \"$1\" && exec gnuplot -d \"$2.gp\" >gnuplot.log 2>&1 </dev/null",
        "sh", folder->stage, (char *)name,
        NULL};
    pid_t child = 0;
    int status = -1;
    if (posix_spawn(&child, "/bin/sh", NULL, NULL, arguments, environ) != 0 || waitpid(child, &status, 0) < 0) {
        return "gnuplot could not be started";
    }
    char *said = text_trim(text_read_file(scope, inside(scope, folder->stage, "gnuplot.log"), LARGEST_FILE).chars);
    if (status != 0) {
        return WIFEXITED(status) && WEXITSTATUS(status) == 127
                   ? "gnuplot is not installed; install it, or pass --no-plots"
                   : text_format(scope, "gnuplot failed on %s.gp: %.500s", name,
                                 *said ? said : "it gave no reason");
    }
    if (*said) {
        fprintf(stderr, "gnuplot warns about %s.gp: %s\n", name, said);
    }
    folder->files.count -= is_view ? 2 : 0; /* its data and script, which were written last */
    for (int i = 0; i < (is_view ? 1 : TRIAD_COUNT(PICTURES)); i++) {
        check_picture(folder, text_format(scope, "%s.%s", name, PICTURES[i][0]), PICTURES[i][1]);
    }
    return NULL;
}

void folder_drop_stale(struct folder *folder, const char *name)
{
    struct scope *scope = folder->scope;
    bool same = true;
    for (int i = 0; i < 2; i++) {
        const char *file = text_format(scope, "%s.%s", name, i ? "gp" : "csv");
        same &= strcmp(checksum(scope, folder->stage, file), checksum(scope, folder->path, file)) == 0;
    }
    for (int i = 0; i < TRIAD_COUNT(PICTURES) && !same; i++) {
        add_name(scope, &folder->stale, text_format(scope, "%s.%s", name, PICTURES[i][0]));
    }
}

static bool may_replace(const struct folder *folder, const json_t *made, const char *name)
{
    const char *now = folder->is_owned ? "" : checksum(folder->scope, folder->path, name);
    return !*now || strcmp(now, json_text_at(made, name)) == 0;
}

void folder_publish(struct folder *folder, json_t *manifest)
{
    struct scope *scope = folder->scope;
    flock(folder->lock, LOCK_EX);
    json_t *earlier = json_load_file(inside(scope, folder->path, MANIFEST), 0, NULL);
    json_t *made = json_object_get(earlier ? json_kept(scope, earlier) : NULL, "files");
    const bool is_ours = json_is_object(made) && strcmp(json_text_at(earlier, "generator"), "triad") == 0;
    made = is_ours ? made : json_kept(scope, json_object());
    for (int i = 0; i <= folder->files.count; i++) {
        const char *name = i < folder->files.count ? folder->files.at[i] : MANIFEST;
        if (!(i == folder->files.count && is_ours) && !may_replace(folder, made, name)) {
            scope_fail(scope,
                       "'%.300s/%s' %s, so nothing was written; choose another folder, or move that file away",
                       folder->path, name,
                       json_object_get(made, name) ? "was changed after triad made it" : "was not made by triad");
        }
        if (i < folder->files.count) {
            json_object_set_new(made, name, json_string(checksum(scope, folder->stage, name)));
        }
    }
    if (manifest) {
        json_object_set(manifest, "files", made);
        folder_write(folder, MANIFEST, scope_own(scope, json_dumps(manifest, JSON_INDENT(1)), free));
    }
    for (int i = 0; i < folder->stale.count; i++) {
        if (may_replace(folder, made, folder->stale.at[i])) {
            unlink(inside(scope, folder->path, folder->stale.at[i]));
        }
    }
    for (int i = 0; i < folder->files.count; i++) {
        const char *destination = inside(scope, folder->path, folder->files.at[i]);
        if (rename(inside(scope, folder->stage, folder->files.at[i]), destination) != 0) {
            cannot_write(scope, destination);
        }
    }
}
