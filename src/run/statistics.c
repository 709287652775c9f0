#include "run/statistics.h"

#include <gsl/gsl_statistics_double.h>

struct spread spread_of(const double *values, long count)
{
    /* Scaled by a power of two, so that neither sums nor squares overflow. */
    double largest = 0;
    for (long i = 0; i < count; i++) {
        largest = fabs(values[i]) > largest ? fabs(values[i]) : largest;
    }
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

triad_band band_of(double *values, long count)
{
    for (long i = 0; i < count; i++) {
        values[i] = isnan(values[i]) ? INFINITY : values[i];
    }
    /* Selecting the median leaves the lower half before it and the upper half after it. */
    const size_t all = (size_t)count;
    const size_t middle = all / 2;
    const double median = gsl_stats_select(values, 1, all, middle);
    return (triad_band){gsl_stats_select(values, 1, middle + 1, all / 20), median,
                        gsl_stats_select(values + middle, 1, all - middle, all - 1 - all / 20 - middle)};
}

triad_band triad_share(long successes, long trials)
{
    const double z = 1.959963984540054;
    const double n = (double)trials;
    const double share = (double)successes / n;
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double reach = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return (triad_band){successes ? centre - reach : 0, share, successes < trials ? centre + reach : 1};
}
