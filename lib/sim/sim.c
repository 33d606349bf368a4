/* Runs iterations until the pipeline's state repeats, and sums up the last period. */
#include "sim/sim.h"

#include <string.h>

#include "sim/average.h"
#include "sim/iteration.h"

enum {
    WARM_UP_SLOTS = 32,
    /* With no max_cycles, the run ends after about this many slots: over twice the largest reorder
     * buffer, and no fewer iterations than a long block needs to overlap itself. */
    DEFAULT_SLOTS = 1280,
    FEWEST_MEASURED = 2,
    LAST_TRY_SLOTS = 64,

    DEFAULT_TRACE_CYCLES = 150,
    UOPS_PER_SLOT = 4
};

/* The state at the start of the iterations being measured. */
typedef struct checkpoint {
    uint64_t glance, fingerprint;
    uint32_t iteration, retire_cycle, full_window, full_scheduler;
} checkpoint;

typedef struct simulation {
    const psi_lowered *code;
    const psi_sim_work *work;
    psi_machine *machine;
    psi_run *run;
    uint32_t step_count;
    bool can_repeat, is_too_long;
} simulation;

void psi_sim_plan(psi_sim_work *work, const psi_lowered *code, const ps_analyze_opts *opts,
                  psi_run *run, psi_arena *arena)
{
    work->max_cycles = opts->max_cycles;
    work->trace_cycles = 0;
    work->event_capacity = 0;
    if (opts->flags & PS_ANALYZE_TRACE) {
        work->trace_cycles = opts->trace_cycles ? opts->trace_cycles : DEFAULT_TRACE_CYCLES;
        uint64_t slots = (uint64_t)work->trace_cycles * psi_pipeline_of(code)->rename_width;
        work->event_capacity =
            (uint32_t)PSI_MIN(slots * UOPS_PER_SLOT + 3 * code->most_uops, PS_TRACE_LIMIT);
    }
    uint32_t history = code->store_count ? PSI_MAX_DISTANCE + 1 : 2;
    PSI_TAKE(arena, work->machine, 1);
    PSI_TAKE(arena, work->steps, code->most_uops + code->most_nodes);
    PSI_TAKE(arena, work->ops, code->count);
    PSI_TAKE(arena, work->times, (uint64_t)history * code->most_nodes);
    PSI_TAKE(arena, run->port_use, (uint64_t)code->most_groups * code->cpu->port_count);
    PSI_TAKE(arena, run->waits, code->count);
    PSI_TAKE(arena, run->events, work->event_capacity);
}

static uint32_t common_multiple(uint32_t a, uint32_t b)
{
    uint32_t multiple = a;
    while (multiple % b)
        multiple += a;
    return multiple;
}

/* Iterations after which all that depends on the iteration's number is as it was. */
static uint32_t phase_of(const psi_lowered *code)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    uint32_t phase = code->copies;
    if (code->mode == PS_MODE_UNROLLED && code->source == PS_SOURCE_DECODERS &&
        pipeline->predecode_window) {
        uint32_t window = psi_predecode_window(pipeline);
        phase = window / PSI_MIN(code->bytes & (0 - code->bytes), window);
    }
    for (uint32_t i = 0; i < code->edge_count; i++)
        if (code->edges[i].latency % PSI_HALVES)
            return common_multiple(phase, PSI_HALVES);
    return phase;
}

static void run_iterations(simulation *s, uint32_t count)
{
    for (; count && !s->is_too_long; count--)
        s->is_too_long = !psi_run_iteration(s->machine, s->work, s->run, false);
}

static checkpoint save_state(const psi_machine *m)
{
    return (checkpoint){psi_machine_glance(m), psi_machine_fingerprint(m),
                        m->iteration,          m->retire_cycle,
                        m->full_window,        m->full_scheduler};
}

static checkpoint start_measuring(const simulation *s)
{
    memset(s->run->port_use, 0,
           (size_t)s->code->group_count * s->code->cpu->port_count * sizeof *s->run->port_use);
    for (uint32_t i = 0; i < s->step_count; i++)
        memset(s->work->steps[i].waits, 0, sizeof s->work->steps[i].waits);
    return save_state(s->machine);
}

/* An instruction waits as long as its slowest uop. Returns whether any uop waited for its port. */
static bool sum_waits(const simulation *s)
{
    const psi_step *step = s->work->steps;
    bool any_conflict = false;
    for (uint32_t i = 0; i < s->code->count; i++) {
        psi_wait longest = {0, PS_WAIT_NONE};
        for (; step < s->work->steps + s->work->ops[i].end_step; step++) {
            psi_wait wait = {0, PS_WAIT_INPUT};
            for (uint32_t cause = PS_WAIT_INPUT; cause <= PS_WAIT_UNIT; cause++) {
                wait.cycles += step->waits[cause - 1];
                if (step->waits[cause - 1] > step->waits[wait.cause - 1])
                    wait.cause = cause;
            }
            longest = wait.cycles > longest.cycles ? wait : longest;
            any_conflict |= step->waits[PS_WAIT_PORT - 1] != 0;
        }
        s->run->waits[i] = longest;
    }
    return any_conflict;
}

static void sum_up(const simulation *s, const checkpoint *from)
{
    const psi_machine *m = s->machine;
    psi_run *run = s->run;
    uint32_t window = m->full_window - from->full_window;
    uint32_t scheduler = m->full_scheduler - from->full_scheduler;
    run->iterations = m->iteration;
    run->period = m->iteration - from->iteration;
    run->cycles = m->retire_cycle - from->retire_cycle;
    run->stalls = window + scheduler;
    run->stalled_by =
        sum_waits(s) && scheduler > window ? PS_BOUND_PORT_CONFLICTS : PS_BOUND_WINDOW;
}

/* Runs up to `strides` times `stride` iterations, and stops if the state is then that of `saved`.
 */
static void run_until_repeat(simulation *s, const checkpoint *saved, uint32_t stride,
                             uint32_t strides)
{
    const psi_machine *m = s->machine;
    for (; strides && !s->run->converged && !s->is_too_long; strides--) {
        run_iterations(s, stride);
        s->run->converged = s->can_repeat && psi_machine_glance(m) == saved->glance &&
                            psi_machine_fingerprint(m) == saved->fingerprint;
    }
}

/* Buffers take long to fill, but the period that follows is mostly short. So the end of the run
 * gets one short try of its own. */
static void try_short_period(simulation *s, checkpoint *measured, uint32_t stride)
{
    checkpoint end = save_state(s->machine);
    run_until_repeat(s, &end, stride, LAST_TRY_SLOTS / (stride * s->code->slots));
    if (s->run->converged) {
        uint32_t period = s->machine->iteration - end.iteration;
        *measured = start_measuring(s);
        run_iterations(s, period);
    }
}

/* Brent's search for a cycle: compare with one saved state, and save anew at doubling intervals. */
static void find_steady_state(simulation *s)
{
    const psi_machine *m = s->machine;
    uint32_t slots = s->code->slots;
    uint32_t phase = phase_of(s->code);
    /* A long block averages over its alignments by itself. */
    s->can_repeat = s->work->max_cycles || (uint64_t)phase * slots <= DEFAULT_SLOTS;
    uint32_t stride = s->can_repeat ? phase : 1;
    uint32_t strides = psi_divide_up(PSI_MAX(WARM_UP_SLOTS / slots, FEWEST_MEASURED), stride);
    run_iterations(s, psi_divide_up(WARM_UP_SLOTS, slots));
    checkpoint saved = {0};
    for (bool is_last = false; !is_last && !s->run->converged && !s->is_too_long; strides *= 2) {
        saved = start_measuring(s);
        run_until_repeat(s, &saved, stride, strides);
        /* The next round would about double the run. */
        is_last = s->work->max_cycles ? m->clock > s->work->max_cycles / 2
                                      : m->slots > DEFAULT_SLOTS * 2 / 3;
    }
    if (!s->run->converged && (uint64_t)stride * slots <= LAST_TRY_SLOTS)
        try_short_period(s, &saved, stride);
    if (!s->is_too_long)
        sum_up(s, &saved);
}

static void take_average(simulation *s)
{
    const psi_machine *m = s->machine;
    run_iterations(s, m->pipeline->average_warm_up);
    checkpoint start = start_measuring(s);
    for (psi_ratio now = {0, 1}; !s->run->converged && !s->is_too_long;) {
        psi_ratio before = now;
        run_iterations(s, 1);
        now = (psi_ratio){m->retire_cycle - start.retire_cycle, m->iteration - start.iteration};
        s->run->converged = psi_average_is_done(m->pipeline, now, before, m->retire_cycle);
    }
    sum_up(s, &start);
}

static void run_once(simulation *s)
{
    checkpoint start = start_measuring(s);
    uint32_t finished = psi_run_iteration(s->machine, s->work, s->run, s->work->trace_cycles != 0);
    s->is_too_long = !finished;
    sum_up(s, &start);
    uint32_t first_start = psi_pipeline_of(s->code)->scheduler_delay;
    s->run->cycles = finished > first_start ? finished - first_start : 0;
    s->run->converged = true;
}

bool psi_simulate(const psi_lowered *code, const psi_sim_work *work, psi_run *run)
{
    simulation s = {code,  work, work->machine, run, psi_build_program(code, work, run->port_use),
                    false, false};
    run->event_count = 0;
    run->converged = run->trace_cut = false;
    psi_machine_start(s.machine, code, work);
    if (code->mode == PS_MODE_LATENCY) {
        run_once(&s);
        return !s.is_too_long;
    }
    /* The trace is a run of its own, so that asking for it changes no figure. */
    if (work->trace_cycles) {
        start_measuring(&s);
        while (!run->trace_cut && !s.is_too_long &&
               (s.machine->clock < work->trace_cycles || s.machine->iteration < FEWEST_MEASURED))
            s.is_too_long = !psi_run_iteration(s.machine, work, run, true);
        psi_machine_start(s.machine, code, work);
    }
    if (psi_pipeline_of(code)->average_iterations)
        take_average(&s);
    else
        find_steady_state(&s);
    return !s.is_too_long;
}
