/* The bounds, found the slow and obvious way, for blocks of PLAIN_FORMS. */
#ifndef TESTS_ENGINE_BRUTE_FORCE_H
#define TESTS_ENGINE_BRUTE_FORCE_H

#include "engine/subject.h"

/* The largest latency per iteration of any closed walk along the result's edges. */
double heaviest_cycle(const ps_result *result);

/* The most uops per port that any subset of the ports must take. Negative if there are too many
 * subsets, or an instruction's uops may not be its form's. */
double busiest_port_subset(const ps_result *result);

#endif
