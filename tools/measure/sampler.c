#include "sampler.h"

#include <stdlib.h>

#include "clock.h"
#include "scratch.h"

enum {
    /* The shorter run's iterations; the longer has three times as many. */
    BLOCK_ITERATIONS = 500,
    ADD_ITERATIONS = 35,
    NOP_ITERATIONS = 30,
    TIGHT_ITERATIONS = 700,
    ADD_COPIES = 100,
    /* With the fused branch, a multiple of every issue width. */
    NOP_COPIES = 239,
    PROBE_COUNTER = 15,
    /* Slow code gets fewer iterations, so that a run seldom meets an interrupt, and fewer samples.
     */
    RUN_TICKS = 100000,
    SERIES_TICKS = 200000000,
    LEAST_SAMPLES = 8
};

static bool prepare_probe(harness *made, const uint8_t body[3], unsigned copies, unsigned slot)
{
    counted_loop loop;
    if (!counted_loop_make(&loop, body, 3, copies, PROBE_COUNTER))
        return false;
    bool mapped = harness_make(made, &loop, slot, 0);
    free(loop.code);
    return mapped;
}

bool sampler_prepare(sampler *taker, const program *timed, int counter)
{
    /* Of a register, as some cores add an immediate at rename. */
    static const uint8_t add[] = {0x48, 0x01, 0xd8};
    /* Shorter nops would overflow Intel's uop cache. */
    static const uint8_t nop[] = {0x0f, 0x1f, 0x00};
    *taker = (sampler){.copies = timed->copies, .counter = counter};
    if (timed->doubled.code &&
        !harness_make(&taker->doubled, &timed->doubled, 1, timed->page_offset))
        return false;
    return harness_make(&taker->loop, &timed->loop, 0, timed->page_offset) &&
           prepare_probe(&taker->adds, add, ADD_COPIES, 2) &&
           prepare_probe(&taker->nops, nop, NOP_COPIES, 3) &&
           prepare_probe(&taker->tight_loop, nop, 0, 4);
}

static double time_run(int counter, const harness *code, unsigned iterations)
{
    uint64_t start = clock_read(counter);
    code->run(iterations);
    return (double)(clock_read(counter) - start);
}

/* Ticks for each iteration that a longer run adds. */
static double time_iteration(int counter, const harness *code, unsigned iterations)
{
    code->run(iterations);
    double shorter = time_run(counter, code, iterations);
    double longer = time_run(counter, code, 3 * iterations);
    return (longer - shorter) / (2 * iterations);
}

static double time_warm_run(int counter, const harness *code, unsigned iterations)
{
    code->run(iterations);
    return time_run(counter, code, iterations);
}

static probe take_probe(const sampler *taker)
{
    probe taken;
    taken.nop = time_iteration(taker->counter, &taker->nops, NOP_ITERATIONS) / (NOP_COPIES + 1);
    taken.add = time_iteration(taker->counter, &taker->adds, ADD_ITERATIONS) / ADD_COPIES;
    taken.tight_loop = time_iteration(taker->counter, &taker->tight_loop, TIGHT_ITERATIONS);
    return taken;
}

static double time_block(const sampler *taker, unsigned iterations)
{
    scratch_reset();
    if (!taker->doubled.run)
        return time_iteration(taker->counter, &taker->loop, iterations) / taker->copies;
    double shorter = time_warm_run(taker->counter, &taker->loop, iterations);
    double longer = time_warm_run(taker->counter, &taker->doubled, iterations);
    return (longer - shorter) / iterations / taker->copies;
}

static unsigned choose_iterations(const sampler *taker)
{
    enum {
        TRIAL = 4,
        TRIES = 3
    };
    double least = time_warm_run(NO_COUNTER, &taker->loop, TRIAL);
    for (unsigned i = 1; i < TRIES; i++) {
        double ticks = time_run(NO_COUNTER, &taker->loop, TRIAL);
        least = ticks < least ? ticks : least;
    }
    double fitting = RUN_TICKS / (least / TRIAL);
    if (fitting < TRIAL)
        return TRIAL;
    /* Unrolled code is long already, and would walk further through memory. */
    unsigned most = taker->doubled.run ? BLOCK_ITERATIONS / 2 : BLOCK_ITERATIONS;
    return fitting < most ? (unsigned)fitting : most;
}

void sampler_run(const sampler *taker, series *out)
{
    unsigned iterations = choose_iterations(taker);
    time_block(taker, iterations); /* Touches the pages. */
    uint64_t start = clock_read(NO_COUNTER);
    probe latest = take_probe(taker);
    for (uint32_t i = 0; i < SERIES_LIMIT; i++) {
        if (i >= LEAST_SAMPLES && clock_read(NO_COUNTER) - start > SERIES_TICKS)
            break;
        sample *taken = &out->samples[i];
        taken->before = latest;
        taken->block = time_block(taker, iterations);
        taken->after = latest = take_probe(taker);
        out->count = i + 1;
    }
}
