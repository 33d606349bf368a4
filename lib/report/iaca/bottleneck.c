/* docs/iaca.md gives the evidence for these rules. */
#include "report/iaca/bottleneck.h"

/* The share of the throughput from which a resource is named. */
#define NEARLY_FULL 0.945

enum {
    SHORT_BLOCK_SLOTS = 40
};

static bool is_front_end(uint32_t kind)
{
    return kind >= PS_BOUND_ISSUE && kind <= PS_BOUND_BRANCHES;
}

static bool is_nearly_full(const psi_view *view, double cycles)
{
    return cycles > 0 && cycles >= NEARLY_FULL * view->cycles;
}

static bool front_end_is_full(const psi_view *view)
{
    for (uint32_t i = 0; i < ps_result_bound_count(view->result); i++) {
        ps_bound bound = psi_view_bound(view, i);
        if (is_front_end(bound.kind) && is_nearly_full(view, bound.cycles))
            return true;
    }
    return false;
}

static psi_iaca_blame full_ports(const psi_iaca_sheet *sheet)
{
    psi_iaca_blame blame = {0};
    for (uint32_t port = 0; port < sheet->port_count; port++) {
        blame.ports |= (uint32_t)is_nearly_full(sheet->view, sheet->totals.port[port]) << port;
        blame.pipes |= (uint32_t)is_nearly_full(sheet->view, sheet->totals.pipe[port]) << port;
    }
    blame.back_end = blame.ports | blame.pipes;
    return blame;
}

/* With no stall, IACA says "Dependency chains" of a short block that all but fills its last issue
 * group, whether or not it has a chain. This is a curve fit. */
static psi_iaca_blame imitate_30(const psi_view *view)
{
    if (view->summary.stall_cycles > 0)
        return (psi_iaca_blame){.back_end = true};
    uint32_t slots = view->summary.slots;
    bool is_tidy = slots <= SHORT_BLOCK_SLOTS && slots % ps_uarch_issue_width(view->cpu) <= 1;
    return (psi_iaca_blame){.front_end = !is_tidy && front_end_is_full(view)};
}

psi_iaca_blame psi_iaca_find_blame(const psi_iaca_sheet *sheet)
{
    const psi_view *view = sheet->view;
    uint32_t kind = view->summary.bottleneck;
    if (sheet->format == PS_FORMAT_IACA_30 && sheet->is_imitation)
        return imitate_30(view);
    if (sheet->format == PS_FORMAT_IACA_30)
        return (psi_iaca_blame){.front_end = is_front_end(kind),
                                .back_end = !is_front_end(kind) && kind != PS_BOUND_LATENCY};
    psi_iaca_blame blame = full_ports(sheet);
    blame.front_end = front_end_is_full(view) || (!sheet->is_imitation && is_front_end(kind));
    if (sheet->format != PS_FORMAT_IACA_23)
        return blame;
    if (sheet->is_imitation ? view->summary.stall_cycles <= 0 : blame.front_end)
        return (psi_iaca_blame){.front_end = true};
    blame.front_end = false;
    return blame;
}

static void put_ports(psi_writer *w, const psi_iaca_sheet *sheet, const psi_iaca_blame *blame)
{
    const char *comma = blame->front_end ? ", " : "";
    for (uint32_t port = 0; port < sheet->port_count; port++) {
        bool has_data = sheet->pipes[port] == PSI_IACA_DATA;
        if (blame->ports >> port & 1) {
            psi_print(w, has_data ? "%sPORT%s_AGU" : "%sPort%s", comma, sheet->names[port]);
            comma = ", ";
        }
        if (!(blame->pipes >> port & 1))
            continue;
        if (has_data)
            psi_print(w, "%sPort%s_DATA", comma, sheet->names[port]);
        else
            psi_print(w, "%sDivider", comma);
        comma = ", ";
    }
}

void psi_iaca_put_blame(psi_writer *w, const psi_iaca_sheet *sheet, const psi_iaca_blame *blame)
{
    if (blame->front_end)
        psi_puts(w, "FrontEnd");
    else if (blame->back_end && sheet->format >= PS_FORMAT_IACA_23)
        psi_puts(w, sheet->format == PS_FORMAT_IACA_23 ? "Backend. " : "Backend");
    put_ports(w, sheet, blame);
    if (blame->front_end || blame->back_end)
        return;
    psi_puts(w, sheet->format == PS_FORMAT_IACA_21 ? "InterIteration" : "Dependency chains");
    if (sheet->format == PS_FORMAT_IACA_22 || sheet->format == PS_FORMAT_IACA_23)
        psi_puts(w, " (possibly between iterations)");
}

bool psi_iaca_is_critical(const psi_iaca_sheet *sheet, const psi_iaca_blame *blame,
                          const psi_iaca_row *row)
{
    if (!blame->front_end && !blame->back_end)
        return sheet->format < PS_FORMAT_IACA_23 && (row->cost.flags & PS_INSN_ON_CHAIN);
    for (uint32_t port = 0; port < sheet->port_count; port++)
        if (((blame->ports >> port & 1) && row->figures.port[port] > 0) ||
            ((blame->pipes >> port & 1) && row->figures.pipe[port] > 0))
            return true;
    return false;
}
