#include "base/number.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char UNICODE_MINUS[] = "\xe2\x88\x92";

static const char *skip_spaces(const char *at)
{
    while (*at == ' ') {
        at++;
    }
    return at;
}

/* Reads a signed decimal and the spaces around it. Returns where it ends, or NULL. */
static const char *read_decimal(const char *at, double *value)
{
    at = skip_spaces(at);
    const bool is_negative = *at == '-' || strncmp(at, UNICODE_MINUS, 3) == 0;
    if (is_negative || *at == '+') {
        at += *at == UNICODE_MINUS[0] ? 3 : 1;
    }
    char *end = NULL;
    const double size = strtod(at, &end);
    /* strtod also takes a second sign, "inf", "nan" and hexadecimal numbers. */
    if ((!isdigit((unsigned char)*at) && *at != '.') || end == at || at[1] == 'x' || at[1] == 'X') {
        return NULL;
    }
    *value = is_negative ? -size : size;
    return skip_spaces(end);
}

bool number_parse(const char *text, double *value)
{
    const char *at = read_decimal(text, value);
    double second = 0;
    if (at && *at == '%') {
        *value /= 100;
        at++;
    } else if (at && *at == '/') {
        at = read_decimal(at + 1, &second);
        *value /= second;
    } else if (at && *at == '^') {
        at = read_decimal(at + 1, &second);
        /* 10^-3 must be the same number as 1e-3. */
        const double size = second < 0 ? 1 / pow(fabs(*value), -second) : pow(fabs(*value), second);
        *value = copysign(size, *value);
    }
    return at && !*at && isfinite(*value);
}

const char *number_complaint(struct scope *scope, const char *text)
{
    double first = 0;
    const char *rest = read_decimal(text, &first);
    const char *hint = "write it like 0.5, 1e-2 or 6/7";
    if (!*text) {
        return "a number is missing; write it like 0.5, 1e-2 or 6/7";
    }
    if (strstr(text, "\xc2\xa0")) {
        hint = "it holds a no-break space, so retype it without one";
    } else if (strstr(text, "\xe2\x80\x93") || strstr(text, "\xe2\x80\x94")) {
        hint = "it holds a dash, so retype the minus sign as -";
    } else if (rest && *rest == ',') {
        hint = "write a decimal point, not a comma, and no thousands separator";
    } else if (rest && rest[-1] == ' ' && read_decimal(rest, &first)) {
        hint = "put commas between the numbers of a list, as in [1, 2, 3]";
    } else if (rest && (*rest == '\0' || *rest == '/' || *rest == '^')) {
        hint = "it must be finite, like 0.5, 1e-2 or 6/7";
    }
    return text_format(scope, "'%.60s' is not a number; %s", text, hint);
}

const char *number_text(struct scope *scope, double value)
{
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value) {
            break;
        }
    }
    return text_copy(scope, text, strlen(text));
}

const char *number_brief(struct scope *scope, double value)
{
    const char *text = text_format(scope, "%.6g", value);
    return strcmp(text, "1") == 0 ? number_text(scope, value) : text;
}

const char *number_power_text(struct scope *scope, double log10_value)
{
    if (isnan(log10_value) || log10_value == INFINITY) {
        return isnan(log10_value) ? "n/a" : "overflow";
    }
    if (fabs(log10_value) < 300 || isinf(log10_value)) {
        return text_format(scope, "%.4g", pow(10, log10_value));
    }
    const double whole = floor(log10_value + 2.1715e-5); /* what would round up to 10 belongs to the next power */
    return text_format(scope, "%.4ge%+.0f", fmax(1, pow(10, log10_value - whole)), whole);
}

static const char *with_commas(struct scope *scope, double whole)
{
    const char *digits = text_format(scope, "%.0f", whole);
    struct text text = text_new(scope);
    for (size_t left = strlen(digits); left; left--) {
        text_add(&text, "%c%s", *digits++, left % 3 == 1 && left > 1 ? "," : "");
    }
    return text.chars;
}

const char *number_counted(struct scope *scope, double count)
{
    const double unit = pow(10, floor(log10(count)) - 1);
    return count >= 1e6 && fmod(count, unit) == 0 ? number_spoken(scope, count) : with_commas(scope, count);
}

const char *number_ten_to(struct scope *scope, double power)
{
    static const char *const RAISED[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    struct text text = text_new(scope);
    text_add(&text, "10");
    for (const char *digit = text_format(scope, "%.0f", power); *digit; digit++) {
        text_add(&text, "%s", *digit == '-' ? "⁻" : RAISED[*digit - '0']);
    }
    return text.chars;
}

const char *number_spoken_power(struct scope *scope, double log10_value)
{
    static const char *const LARGE[] = {"million", "billion", "trillion"};
    if (!(log10_value < INFINITY)) {
        return number_power_text(scope, log10_value);
    }
    if (log10_value < -15) { /* nothing but rounding error, beside numbers near 1 */
        return "0";
    }
    const int digits = log10_value >= 0 && log10_value < 6 ? 3 : 2;
    const double power = floor(log10_value - log10(1 - 5 / pow(10, digits + 1))); /* after rounding */
    const double factor = round(pow(10, log10_value - power + digits - 1)) / pow(10, digits - 1);
    if (power < -4 || power >= 15) {
        const char *ten = number_ten_to(scope, power);
        return factor <= 1 ? ten : text_format(scope, "%g × %s", factor, ten);
    }
    if (power >= 6) {
        return text_format(scope, "%g %s", factor * pow(10, fmod(power, 3)), LARGE[(int)power / 3 - 2]);
    }
    return power >= 3 ? with_commas(scope, factor * pow(10, power))
                      : text_format(scope, "%g", factor * pow(10, power));
}

const char *number_spoken(struct scope *scope, double value)
{
    const char *size = number_spoken_power(scope, log10(fabs(value)));
    return value < 0 && strcmp(size, "0") != 0 ? text_format(scope, "%s%s", UNICODE_MINUS, size) : size;
}
