#include "math/statistics.h"

#include "math/elementary.h"
#include "math/matrix.h"

#include <gsl/gsl_statistics_double.h>

struct spread spread_of(const double *values, long count)
{
    /* Scaled by a power of two, so that neither sums nor squares overflow. */
    const double largest = vector_largest(count, values);
    const double scale = isnormal(largest) ? ldexp(1, -ilogb(largest)) : 1;
    double sum = 0;
    for (long i = 0; i < count; i++) {
        sum += values[i] * scale;
    }
    const double mean = sum / (double)count;
    double squares = 0;
    for (long i = 0; i < count; i++) {
        squares += (values[i] * scale - mean) * (values[i] * scale - mean);
    }
    return (struct spread){mean / scale, count > 1 ? sqrt(squares / (double)(count - 1)) / scale : NAN};
}

static double halfway(double low, double high)
{
    return low / 2 + high / 2;
}

/* The same for numbers that are given as their logarithms. */
static double log10_halfway(double low, double high)
{
    return high + exact_log10((1 + exact_pow10(fmax(low - high, -20))) / 2);
}

static triad_band band_with(double *values, long count, double (*between)(double low, double high))
{
    for (long i = 0; i < count; i++) {
        values[i] = isnan(values[i]) ? INFINITY : values[i];
    }
    /* Selecting the median leaves the lower half before it and the upper half after it. */
    const size_t all = (size_t)count;
    const size_t middle = all / 2;
    const double upper = gsl_stats_select(values, 1, all, middle);
    const double lower = all % 2 ? upper : gsl_stats_max(values, 1, middle);
    const double median = lower == upper || isinf(upper) ? upper : between(lower, upper);
    const double high = gsl_stats_select(values + middle, 1, all - middle, all - 1 - all / 20 - middle);
    return (triad_band){gsl_stats_select(values, 1, middle + 1, all / 20), median, high};
}

triad_band band_of(double *values, long count)
{
    return band_with(values, count, halfway);
}

triad_band band_of_logs(double *values, long count)
{
    return band_with(values, count, log10_halfway);
}

triad_band triad_share(long successes, long trials)
{
    if (successes < 0 || successes > trials || trials == 0) {
        return (triad_band){NAN, NAN, NAN};
    }
    const double z = 1.959963984540054;
    const double n = (double)trials;
    const double share = (double)successes / n;
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double reach = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return (triad_band){successes ? centre - reach : 0, share, successes < trials ? centre + reach : 1};
}
