/* IACA 3.0's -trace: a row for each instruction, and under it one for each kind of its uops. */
#include "report/formats.h"

enum {
    TEXT_WIDTH = 50,
    GRID = 10
};

typedef struct chart {
    psi_writer *w;
    const psi_view *view;
    uint32_t start, columns; /* in cycles */
    uint32_t next, count;    /* events */
} chart;

/* A slot with no uop is recorded when it closes, which may be under the slotless branch after it.
 */
static ps_event next_event(const chart *c)
{
    ps_event event = psi_view_event(c->view, c->next);
    ps_insn_cost cost;
    while (event.insn && !ps_result_insn(c->view->trace, event.insn, &cost, sizeof cost) &&
           !cost.slots)
        event.insn--;
    if (event.role == PS_UOP_RENAME)
        event.ready = event.dispatched = event.completed;
    return event;
}

static char idle(uint32_t column)
{
    return column && column % GRID == 0 ? '|' : ' ';
}

/* A later stage hides an earlier one in the same cycle. */
static char stage_at(const ps_event *uops, uint32_t cycle)
{
    if (cycle < uops->issued || cycle > uops->retired + 1)
        return '\0';
    if (cycle >= uops->retired)
        return cycle == uops->retired ? 'R' : 'p';
    if (cycle >= uops->completed)
        return cycle == uops->completed ? 'w' : '-';
    if (cycle >= uops->dispatched)
        return cycle == uops->dispatched ? 'd' : 'e';
    if (cycle + 1 >= uops->ready)
        return cycle + 1 == uops->ready ? 's' : 'c';
    return cycle == uops->issued ? 'A' : '-';
}

/* With no `uops`, the timeline is idle. */
static void put_row(const chart *c, const ps_event *at, const char *text, const ps_event *uops)
{
    psi_print(c->w, "%2u|%2u|%-*s:", at->iteration, at->insn, TEXT_WIDTH, text);
    for (uint32_t column = 0; column < c->columns && !c->w->failed; column++) {
        char stage = (char)(uops ? stage_at(uops, c->start + column) : '\0');
        psi_putc(c->w, (char)(stage ? stage : idle(column)));
    }
    psi_putc(c->w, '\n');
}

static void put_instruction(const chart *c, const ps_event *at)
{
    char text[160];
    ps_block_insn_text(c->view->block, at->insn, PS_SYNTAX_IACA, text, sizeof text);
    put_row(c, at, text, NULL);
}

static void put_uops(const chart *c, const ps_event *uops, uint32_t count)
{
    const char *type = uops->role == PS_UOP_LOAD            ? "LOAD"
                       : uops->role == PS_UOP_STORE_ADDRESS ? "STOREADDRESS"
                       : uops->role == PS_UOP_STORE_DATA    ? "STOREDATA"
                                                            : "OP";
    char text[TEXT_WIDTH];
    psi_format(text, sizeof text, "    TYPE_%s (%u uops)", type, count);
    put_row(c, uops, text, uops);
}

static bool next_is_of(const chart *c, const ps_event *at)
{
    ps_event event = next_event(c);
    return c->next < c->count && event.iteration == at->iteration && event.insn == at->insn;
}

/* Draws the next run of like uops as one, from the first's start to the last's end. */
static ps_event put_run(chart *c)
{
    ps_event run = next_event(c);
    uint32_t count = 0;
    for (; next_is_of(c, &run) && next_event(c).role == run.role; c->next++) {
        ps_event event = next_event(c);
        run.completed = PSI_MAX(run.completed, event.completed);
        run.retired = PSI_MAX(run.retired, event.retired);
        count++;
    }
    put_uops(c, &run, count);
    return run;
}

/* A fused branch has no uop of its own, and ends with the instruction above. */
static void put_fused_branch(const chart *c, ps_event above)
{
    ps_insn_cost cost = {0};
    ps_result_insn(c->view->trace, ++above.insn, &cost, sizeof cost);
    if (!(cost.flags & PS_INSN_FUSED_BRANCH))
        return;
    above.role = PS_UOP_COMPUTE;
    above.issued = above.completed;
    put_instruction(c, &above);
    put_uops(c, &above, 0);
}

void psi_iaca_trace(psi_writer *w, const psi_view *view)
{
    chart c = {.w = w,
               .view = view,
               .start = psi_view_event(view, 0).issued,
               .columns = view->opts.trace_cycles,
               .count = ps_result_event_count(view->trace)};
    if (!c.columns)
        c.columns = psi_view_event(view, c.count - 1).retired + 2 - c.start;
    psi_print(w, "it|in|%-*s:", TEXT_WIDTH, "Dissasembly"); /* as IACA spells it */
    for (uint32_t column = 0; column < c.columns && !w->failed; column++)
        psi_putc(w, (char)('0' + column % GRID));
    psi_putc(w, '\n');
    while (c.next < c.count && !w->failed) {
        ps_event last = next_event(&c);
        if (last.issued - c.start >= c.columns)
            break;
        put_instruction(&c, &last);
        while (next_is_of(&c, &last))
            last = put_run(&c);
        put_fused_branch(&c, last);
    }
    psi_print(w, "Loop Count:%u\nBlock throughput: %.6f\n", view->summary.iterations, view->cycles);
}
