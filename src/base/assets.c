#include "base/assets.h"

#include "triad/errors.h"

#include <string.h>

static const struct {
    const char *name, *text;
} ASSETS[] = {
#include "assets.inc"
};

const char *asset(const char *name)
{
    for (int i = 0; i < TRIAD_COUNT(ASSETS); i++) {
        if (strcmp(ASSETS[i].name, name) == 0) {
            return ASSETS[i].text;
        }
    }
    return "";
}
