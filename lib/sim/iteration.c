#include "sim/iteration.h"

#include "sim/even_ports.h"
#include "sim/fetch.h"
#include "sim/moves.h"
#include "sim/ports.h"

/* What carries over from one step to the next. */
typedef struct cursor {
    uint32_t *const *rows; /* the times of values, by iterations back */
    uint32_t rounding;     /* 1 if half cycles round up in this iteration */
    uint32_t index, delivered;
    uint32_t slot_flags, slot_completed;
    uint32_t slot_events; /* the first event of the slot */
    uint32_t inputs_done; /* when the node's value would be ready with no wait for a port */
    uint32_t last_start;
    uint32_t finished; /* when the latest result so far is ready */
} cursor;

PSI_INLINE uint32_t arrival(const cursor *at, const psi_edge *edge)
{
    /* Half cycles round up and down in turn. */
    return at->rows[edge->distance][edge->from] + (edge->latency + at->rounding) / PSI_HALVES;
}

PSI_INLINE void gather_inputs(const psi_step *step, cursor *at)
{
    uint32_t done = 0;
    for (const psi_edge *edge = step->first_edge; edge < step->end_edge; edge++) {
        uint32_t time = arrival(at, edge);
        done = PSI_MAX(done, time);
    }
    at->inputs_done = done;
}

/* A load's edge from a store is its last. */
PSI_INLINE bool waits_for_store(const psi_step *step, const cursor *at)
{
    return arrival(at, step->end_edge - 1) == at->inputs_done;
}

static void record(const psi_machine *m, const psi_sim_work *work, psi_run *run, const cursor *at,
                   ps_event event)
{
    if (run->event_count == work->event_capacity) {
        run->trace_cut = true;
        return;
    }
    event.iteration = m->iteration;
    event.insn = at->index;
    event.slot = m->slots;
    event.delivered = at->delivered;
    run->events[run->event_count++] = event;
}

/* `flags` are the step's, or a constant for the usual uop so that it gets its own short code. */
PSI_INLINE void run_uop(psi_machine *m, const psi_sim_work *work, psi_run *run, psi_step *step,
                        cursor *at, uint32_t flags, bool traces)
{
    bool is_detached = flags & PSI_STEP_DETACHED;
    uint32_t issued = m->clock;
    uint32_t earliest = issued + m->pipeline->scheduler_delay;
    /* The uop starts just in time for the slowest path through it. */
    uint32_t latency = step->latency - step->offset;
    uint32_t ready =
        is_detached ? earliest : PSI_MAX(at->inputs_done, earliest + latency) - latency;
    /* A move's node has no latency of its own, because it is mostly eliminated. */
    latency += (flags & PSI_STEP_SPARE) != 0;
    psi_start start = psi_dispatch(m, step, flags & PSI_STEP_SPECIAL, at->index, ready);
    uint32_t done = start.cycle + latency;
    /* A chasing load that loses its cycle misses the bypass, and takes the usual time. */
    if (flags & PSI_STEP_CHASES)
        done += start.cycle > ready && ready > earliest;
    uint32_t *time = &at->rows[0][step->node];
    *time = is_detached ? at->inputs_done : PSI_MAX(done, flags & PSI_STEP_OPENS_NODE ? 0 : *time);
    done += !latency;
    at->last_start = start.cycle;
    at->slot_completed = PSI_MAX(at->slot_completed, done);

    uint32_t cause =
        (flags & PSI_STEP_FORWARDED) && waits_for_store(step, at) ? PS_WAIT_MEMORY : PS_WAIT_INPUT;
    uint32_t port_wait = start.cycle - ready - start.unit_wait;
    step->waits[cause - 1] += ready - earliest;
    step->waits[PS_WAIT_PORT - 1] += port_wait;
    step->waits[PS_WAIT_UNIT - 1] += start.unit_wait;
    step->port_use[start.port]++;
    if (!traces)
        return;
    if (start.cycle - ready > ready - earliest)
        cause = port_wait >= start.unit_wait ? PS_WAIT_PORT : PS_WAIT_UNIT;
    record(m, work, run, at,
           (ps_event){.role = step->role,
                      .port = start.port,
                      .issued = issued,
                      .ready = ready,
                      .dispatched = start.cycle,
                      .completed = done,
                      .wait_cause = start.cycle > earliest ? cause : PS_WAIT_NONE});
}

/* A value that needs no port of its own: an idiom, an eliminated move, a second result. */
PSI_INLINE void run_without_port(psi_machine *m, const psi_step *step, cursor *at)
{
    if (step->node == PSI_NO_STEP_NODE)
        return;
    uint32_t start = step->flags & PSI_STEP_SHARES_UOP ? at->last_start : m->clock;
    if (PSI_UNLIKELY(step->flags & PSI_STEP_HOLDS_UNIT))
        start = psi_start_special(m, step, at->index, 0, m->clock).cycle;
    uint32_t done = PSI_MAX(at->inputs_done, start + step->latency);
    at->rows[0][step->node] = done;
    at->slot_completed = PSI_MAX(at->slot_completed, done);
}

PSI_INLINE void close_slot(psi_machine *m, const psi_sim_work *work, psi_run *run, cursor *at,
                           bool traces)
{
    if (traces && run->event_count == at->slot_events)
        record(m, work, run, at,
               (ps_event){.role = PS_UOP_RENAME,
                          .port = PS_NO_INDEX,
                          .issued = m->clock,
                          .ready = m->clock,
                          .dispatched = m->clock,
                          .completed = at->slot_completed});
    uint32_t retired =
        psi_retire(m, at->slot_flags, at->slot_completed, m->code->ops[at->index].commit);
    at->finished = PSI_MAX(at->finished, at->slot_completed);
    for (uint32_t i = at->slot_events; traces && i < run->event_count; i++)
        run->events[i].retired = retired;
}

PSI_INLINE bool needs_port(psi_machine *m, const psi_step *step, const psi_sim_op *op)
{
    if (step->flags & PSI_STEP_SPARE)
        return m->pipeline->rename_move_slots && !psi_eliminate_move(m, op);
    return step->ports != 0;
}

PSI_INLINE uint32_t run_ops(psi_machine *m, const psi_sim_work *work, psi_run *run, bool traces)
{
    const psi_lowered *code = m->code;

    bool groups_issue = psi_groups_issue(m->pipeline) && code->mode != PS_MODE_LATENCY;
    uint32_t *rows[PSI_MAX_DISTANCE + 1];
    for (uint32_t back = 0; back <= m->history_mask; back++)
        rows[back] =
            m->times + (size_t)((m->iteration - back) & m->history_mask) * code->node_count;
    cursor at = {.rows = rows, .rounding = m->iteration & 1};
    psi_step *step = work->steps;
    for (; at.index < code->count; at.index++) {
        const psi_sim_op *op = &work->ops[at.index];
        uint32_t op_flags = op->flags;
        if (!(op_flags & PS_INSN_FUSED_BRANCH))
            at.delivered = psi_deliver(m, op, at.index);
        if (groups_issue &&
            psi_issue_step(psi_new_issue_group(m->pipeline), &m->issue_group,
                           &code->ops[at.index]) &&
            m->issued_in_cycle)
            m->issued_in_cycle = m->pipeline->rename_width;
        for (const psi_step *end = work->steps + op->end_step; step < end; step++) {
            if (step->flags & PSI_STEP_OPENS_SLOT) {
                psi_issue(m, step, at.delivered);
                at.slot_flags = step->flags;
                at.slot_completed = m->clock;
                at.slot_events = run->event_count;
            }
            if (step->flags & PSI_STEP_OPENS_NODE)
                gather_inputs(step, &at);
            if (!traces && (step->flags & PSI_STEP_USUAL))
                run_uop(m, work, run, step, &at, PSI_STEP_OPENS_NODE, false);
            else if (needs_port(m, step, op))
                run_uop(m, work, run, step, &at, step->flags, traces);
            else
                run_without_port(m, step, &at);
            if (step->flags & PSI_STEP_CLOSES_SLOT)
                close_slot(m, work, run, &at, traces);
        }
        if ((op->writes & m->shared_registers) && !(op_flags & PSI_OP_MOVE))
            psi_overwrite_shared(m, op->writes);
        psi_dequeue(m, op->queued);
        if (PSI_UNLIKELY(m->clock > PS_CYCLE_LIMIT))
            return 0;
    }
    return PSI_MAX(at.finished, 1);
}

uint32_t psi_run_iteration(psi_machine *m, const psi_sim_work *work, psi_run *run, bool traces)
{
    const psi_lowered *code = m->code;
    if (PSI_UNLIKELY(m->pipeline->shortcuts_even_ports))
        psi_spread_evenly(m, work);
    uint32_t finished = traces ? run_ops(m, work, run, true) : run_ops(m, work, run, false);
    m->iteration++;
    if (code->mode == PS_MODE_UNROLLED)
        m->fetch.shift += code->bytes;
    /* The loop buffer does not issue across the end of its last copy. */
    if (code->source == PS_SOURCE_LOOP_BUFFER && !m->pipeline->loop_buffer_seamless &&
        m->iteration % code->copies == 0)
        m->issued_in_cycle = m->pipeline->rename_width;
    return finished;
}
