#define _POSIX_C_SOURCE 200809L
#include "timing.h"

#include <time.h>

#include "child.h"

static void log_series(FILE *log, const series *taken)
{
    for (uint32_t i = 0; i < taken->count; i++) {
        const sample *one = &taken->samples[i];
        fprintf(log, "%u,%.4f,%.4f,%.4f,%.4f,%.4f,%.4f,%.4f\n", (unsigned)i, one->before.add,
                one->before.nop, one->before.tight_loop, one->block, one->after.add, one->after.nop,
                one->after.tight_loop);
    }
}

static void explain_refusal(const verdict *found, char *out, size_t size)
{
    if (found->ruling == RULING_DISAGREEMENT)
        snprintf(out, size, "%u processes disagree: from %.2f to %.2f cycles", found->processes,
                 found->low, found->high);
    else
        snprintf(out, size, "the core was never quiet for long enough: %u of %u samples",
                 found->quiet_samples, found->samples);
}

/* Whatever shares the core may be gone in a moment, and spinning would not hasten that. */
static void pause_briefly(void)
{
    const struct timespec pause = {.tv_nsec = 3000000};
    nanosleep(&pause, NULL);
}

bool timing_take(const timing_setup *setup, const program *timed, timing *out)
{
    evidence gathered = {0};
    double deadline = clock_seconds() + setup->patience;
    *out = (timing){0};
    for (unsigned started = 1;; started++) {
        child_report report;
        child_run(timed, setup->clock, setup->time_limit, &report);
        if (report.ending != CHILD_FINISHED) {
            child_explain(&report, out->failure, sizeof out->failure);
            return false;
        }
        if (setup->sample_log)
            log_series(setup->sample_log, &report.taken);
        unsigned counted = gathered.processes;
        judge_add(&gathered, &setup->core, &report.taken);
        out->found = judge_decide(&gathered);
        if (out->found.ruling == RULING_AGREED)
            return true;
        if (gathered.processes == JUDGE_PROCESS_LIMIT ||
            (started >= JUDGE_LEAST_PROCESSES && clock_seconds() > deadline))
            break;
        if (gathered.processes == counted)
            pause_briefly();
    }
    explain_refusal(&out->found, out->failure, sizeof out->failure);
    return false;
}
