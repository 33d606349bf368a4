/* Takes samples and passes no judgement on them. For use in the child process only. */
#ifndef MEASURE_SAMPLER_H
#define MEASURE_SAMPLER_H

#include "harness.h"
#include "sample.h"

typedef struct sampler {
    harness loop, doubled, adds, nops, tight_loop;
    unsigned copies;
    int counter;
} sampler;

/* Maps the program and the probes. False with errno set on failure. */
bool sampler_prepare(sampler *taker, const program *timed, int counter);

/* Runs the program. Makes no system call but to read the counter. */
void sampler_run(const sampler *taker, series *out);

#endif
