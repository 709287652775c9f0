/* Joins the results of the experiments into one story, as HTML, Markdown and LaTeX.
 * Usage: index STORY RESULTS NAME... */
#include "base/program.h"
#include "report/html.h"
#include "report/site.h"

#include <stdlib.h>

/* An experiment without an order comes last. */
static int64_t order_of(const json_t *result)
{
    const int64_t order = json_integer_at(result, "order");
    return order >= 100 ? order : 1000000 + order;
}

static json_t *read_in_order(struct scope *scope, const char *path, char **names, int count)
{
    json_t *results = json_kept(scope, json_array());
    for (int i = 0; i < count; i++) {
        json_t *result = manifest_read(scope, file_path(scope, path, names[i]));
        if (!result) {
            scope_fail(scope, "'%s' has no result; run 'make experiment-%s'", names[i], names[i]);
        }
        /* The pages link to its folder, whatever its topic calls it. */
        json_object_set_new(result, "name", json_string(names[i]));
        size_t place = json_array_size(results);
        while (place > 0 && order_of(json_array_get(results, place - 1)) > order_of(result)) {
            place--;
        }
        json_array_insert(results, place, result);
    }
    return results;
}

int main(int argc, char **argv)
{
    struct scope *scope = program_open("index");
    if (argc < 4) {
        scope_misuse(scope, "usage: index STORY RESULTS NAME...");
    }
    const char *path = argv[2];
    const json_t *results = read_in_order(scope, path, argv + 3, argc - 3);
    const struct story story = story_read(scope, argv[1], results);
    site_write(scope, path, story);

    /* An experiment's page links to nothing outside its folder until now, when its neighbours are there. */
    for (size_t i = 0; i < json_array_size(results); i++) {
        json_t *result = json_array_get(results, i);
        struct folder *folder = folder_open(scope, file_path(scope, path, json_text_at(result, "name")), true);
        folder_keep_all(folder);
        folder_write(folder, "index.html", html_page(scope, &story.result_pages[i]));
        folder_publish(folder, result);
    }
    program_close(scope);
    return EXIT_SUCCESS;
}
