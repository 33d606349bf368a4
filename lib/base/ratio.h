/* Exact fractions, so that no answer depends on floating point. */
#ifndef PSI_BASE_RATIO_H
#define PSI_BASE_RATIO_H

#include <stdbool.h>
#include <stdint.h>

/* `over` is never 0. The limits on blocks and timings keep cross products within 64 bits. */
typedef struct psi_ratio {
    uint64_t count, over;
} psi_ratio;

static inline bool psi_ratio_less(psi_ratio a, psi_ratio b)
{
    return a.count * b.over < b.count * a.over;
}

static inline psi_ratio psi_ratio_max(psi_ratio a, psi_ratio b)
{
    return psi_ratio_less(a, b) ? b : a;
}

/* Whether `a` is more than `percent` above `b`. */
static inline bool psi_ratio_exceeds(psi_ratio a, psi_ratio b, uint32_t percent)
{
    uint64_t scaled_b = b.count * a.over;
    return a.count * b.over > scaled_b + scaled_b / 100 * percent + scaled_b % 100 * percent / 100;
}

static inline double psi_ratio_value(psi_ratio ratio)
{
    return (double)ratio.count / (double)ratio.over;
}

static inline uint32_t psi_divide_up(uint32_t count, uint32_t by)
{
    return (count + by - 1) / by;
}

#endif
