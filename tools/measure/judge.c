#include "judge.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each is a little above the probes' own noise on an idle core. */
static const double CYCLE_TOLERANCE = 0.02;
static const double NOP_TOLERANCE = 0.04;
static const double TIGHT_LOOP_TOLERANCE = 0.07;
static const double AGREEMENT = 0.02;
/* For blocks of a small part of a cycle, where the clock's step outweighs AGREEMENT. */
static const double AGREEMENT_CYCLES = 0.005;

static bool at_most(double value, double expected, double tolerance)
{
    return value > 0 && value <= expected * (1 + tolerance);
}

static bool probe_is_quiet(const probe *taken, const quiet_core *core, double cycle)
{
    /* An interrupt in a probe's shorter run makes it look too fast. */
    return fabs(taken->add - cycle) <= cycle * CYCLE_TOLERANCE / 2 &&
           at_most(taken->nop, cycle / core->nops_per_cycle, NOP_TOLERANCE) &&
           at_most(taken->tight_loop, cycle * core->tight_loop_cycles, TIGHT_LOOP_TOLERANCE);
}

/* The block's cycles, or 0 if the sample was disturbed. */
static double quiet_cycles(const sample *taken, const quiet_core *core)
{
    double cycle = core->ticks_are_cycles ? 1 : (taken->before.add + taken->after.add) / 2;
    bool quiet = probe_is_quiet(&taken->before, core, cycle) &&
                 probe_is_quiet(&taken->after, core, cycle) && taken->block > 0 &&
                 isfinite(taken->block);
    return quiet ? taken->block / cycle : 0;
}

static int compare(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* The mean of the middle half: as robust as the median, but finer than the clock's step. */
static double middle_mean(double *values, unsigned count)
{
    qsort(values, count, sizeof *values, compare);
    unsigned first = (count + 1) / 4, end = count - first;
    double sum = 0;
    for (unsigned i = first; i < end; i++)
        sum += values[i];
    return sum / (end - first);
}

void judge_add(evidence *gathered, const quiet_core *core, const series *taken)
{
    double cycles[SERIES_LIMIT];
    unsigned quiet = 0;
    for (uint32_t i = 0; i < taken->count; i++) {
        cycles[quiet] = quiet_cycles(&taken->samples[i], core);
        quiet += cycles[quiet] > 0;
    }
    gathered->samples += taken->count;
    gathered->quiet_samples += quiet;
    if (quiet < JUDGE_LEAST_SAMPLES || gathered->processes == JUDGE_PROCESS_LIMIT)
        return;
    gathered->figures[gathered->processes++] = middle_mean(cycles, quiet);
    memcpy(gathered->cycles + gathered->kept, cycles, quiet * sizeof *cycles);
    gathered->kept += quiet;
}

verdict judge_decide(const evidence *gathered)
{
    unsigned count = gathered->processes;
    verdict result = {.ruling = RULING_NEVER_QUIET,
                      .samples = gathered->samples,
                      .quiet_samples = gathered->quiet_samples,
                      .processes = count};
    if (count < JUDGE_LEAST_PROCESSES)
        return result;

    evidence sorted = *gathered;
    qsort(sorted.figures, count, sizeof *sorted.figures, compare);
    double median = sorted.figures[(count - 1) / 2];
    unsigned agreeing = 0;
    for (unsigned i = 0; i < count; i++)
        agreeing += fabs(sorted.figures[i] - median) <= fmax(median * AGREEMENT, AGREEMENT_CYCLES);
    if (agreeing < JUDGE_LEAST_PROCESSES || 2 * agreeing <= count) {
        result.ruling = RULING_DISAGREEMENT;
        result.low = sorted.figures[0];
        result.high = sorted.figures[count - 1];
        return result;
    }
    qsort(sorted.cycles, sorted.kept, sizeof *sorted.cycles, compare);
    result.ruling = RULING_AGREED;
    result.cycles = median;
    result.low = sorted.cycles[sorted.kept / 4];
    result.high = sorted.cycles[sorted.kept - 1 - sorted.kept / 4];
    return result;
}
