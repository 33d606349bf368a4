/* No uop waits for nothing: it is ready once it has issued and all its inputs have come. */
#include <math.h>

#include "engine/trace.h"

/* A time by which all that one run of an instruction makes is there. */
static uint32_t latest_value(const trace *t, uint32_t run)
{
    const ps_event *first = t->events + t->first_event[run];
    const ps_event *end = t->events + t->first_event[run + 1];
    uint32_t latest = 0;
    uint32_t insn = run % t->insn_count;
    ps_operand_info output = {0};
    ps_form_operand(ps_block_insn_form(t->block, insn), 0, &output, sizeof output);
    /* Merged bits and a renamed load's value have times of their own. */
    bool is_exact = output.bits >= 32 && !(cost_of(t->result, insn).flags & PS_INSN_FORWARDED) &&
                    (trace_has_one_time(t, insn) || first->role == PS_UOP_RENAME);
    for (const ps_event *e = first; e < end; e++) {
        uint32_t time = is_exact ? e->completed : e->retired;
        latest = time > latest ? time : latest;
    }
    return latest;
}

static bool is_prompt(const trace *t, const ps_event *e)
{
    bool executes = e->role != PS_UOP_RENAME;
    double due = e->issued + (executes ? t->pipeline.scheduler_delay : 0);
    for (const ps_edge *edge = t->edges; edge < t->edges + t->edge_count; edge++) {
        bool is_inside = !edge->distance && edge->from == edge->to;
        /* Its own load came first, and had no uop. */
        if (edge->to == e->insn && is_inside && e->role != PS_UOP_LOAD)
            return true;
        if (edge->to != e->insn || is_inside)
            continue;
        /* What comes from before the first iteration is there at cycle 0. */
        uint32_t run = (e->iteration - edge->distance) * t->insn_count + edge->from;
        due = fmax(due, (edge->distance <= e->iteration ? latest_value(t, run) : 0) +
                            ceil(edge->latency));
    }
    /* An address takes a cycle, even that of a hint which this core treats as a nop. */
    return executes ? e->ready <= due
                    : e->completed <= due + fmax(cost_of(t->result, e->insn).latency, 1);
}

/* Only an instruction's first uop is judged, because the others may wait for it. */
bool trace_waits_hold(trace *t)
{
    for (uint32_t run = 0; run < t->iterations * t->insn_count; run++) {
        const ps_event *e = t->events + t->first_event[run];
        if (t->first_event[run] == t->first_event[run + 1])
            continue;
        ps_cost cost = {0};
        ps_form_cost(t->cpu, ps_block_insn_form(t->block, e->insn), &cost, sizeof cost, NULL);
        if (cost.busy_cycles == 0 && !is_prompt(t, e))
            return trace_fail(t, "needless wait", e);
    }
    return true;
}
