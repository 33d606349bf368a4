#include "engine/brute_force.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_PORTS = 15,
    MOST_GROUPS = 128
};

static bool loads(const ps_block *block, uint32_t insn)
{
    ps_operand_info info;
    for (uint32_t i = 0; !ps_form_operand(ps_block_insn_form(block, insn), i, &info, sizeof info);
         i++)
        if (info.kind == PS_OP_MEM && (info.access & PS_ACCESS_READ))
            return true;
    return false;
}

/* Instruction i becomes node 2i, its load, and node 2i + 1, its result. Arcs that stay within an
 * iteration come in an order in which they can be followed. */
static uint32_t split_instructions(const ps_result *result, ps_edge *arcs)
{
    const ps_block *block = ps_result_block(result);
    uint32_t count = 0;
    uint32_t next = 0;
    for (uint32_t insn = 0; insn < ps_block_insn_count(block); insn++) {
        ps_edge edge;
        for (; !ps_result_edge(result, next, &edge, sizeof edge) && edge.to == insn; next++) {
            bool into_load = edge.flags & (PS_EDGE_ADDRESS | PS_EDGE_MEMORY);
            edge.from = 2 * edge.from + (edge.from != insn || edge.distance);
            edge.to = 2 * insn + !into_load;
            /* Nothing waits for a store's address. */
            if (!into_load || loads(block, insn))
                arcs[count++] = edge;
        }
        arcs[count++] = (ps_edge){.from = 2 * insn, .to = 2 * insn + 1};
    }
    return count;
}

double heaviest_cycle(const ps_result *result)
{
    size_t nodes = 2 * (size_t)ps_block_insn_count(ps_result_block(result));
    ps_edge *arcs = calloc(ps_result_edge_count(result) + nodes, sizeof *arcs);
    uint32_t count = split_instructions(result, arcs);
    uint32_t farthest = 0;
    for (uint32_t i = 0; i < count; i++)
        farthest += arcs[i].distance;
    /* By iteration and node, the longest walk from `start` in iteration 0. */
    double *longest = calloc((farthest + 1) * nodes, sizeof *longest);
    double heaviest = 0;
    for (size_t start = 0; start < nodes; start++) {
        for (size_t i = 0; i < (farthest + 1) * nodes; i++)
            longest[i] = i == start ? 0 : -HUGE_VAL;
        for (uint32_t iteration = 0; iteration <= farthest; iteration++) {
            double *now = longest + iteration * nodes;
            for (const ps_edge *arc = arcs; arc < arcs + count; arc++)
                if (arc->distance <= iteration)
                    now[arc->to] =
                        fmax(now[arc->to], (now - arc->distance * nodes)[arc->from] + arc->latency);
            if (iteration)
                heaviest = fmax(heaviest, now[start] / iteration);
        }
    }
    free(longest);
    free(arcs);
    return heaviest;
}

static uint32_t size_of(uint64_t set)
{
    uint32_t size = 0;
    for (; set; set &= set - 1)
        size++;
    return size;
}

double busiest_port_subset(const ps_result *result)
{
    const ps_block *block = ps_result_block(result);
    ps_uop_group groups[MOST_GROUPS];
    uint32_t count = 0;
    uint64_t used = 0;
    for (uint32_t insn = 0; insn < ps_block_insn_count(block); insn++) {
        if (cost_of(result, insn).flags & PS_INSN_ELIMINATED)
            continue;
        if (repeats_a_register(block, insn))
            return -1;
        const ps_form *form = ps_block_insn_form(block, insn);
        for (uint32_t i = 0; count < MOST_GROUPS && !ps_form_uops(ps_result_uarch(result), form, i,
                                                                  &groups[count], sizeof *groups);
             i++)
            used |= groups[count++].ports;
    }
    if (size_of(used) > MOST_PORTS)
        return -1;
    double worst = 0;
    for (uint64_t subset = used; subset; subset = (subset - 1) & used) {
        uint32_t confined = 0;
        for (uint32_t i = 0; i < count; i++)
            confined += groups[i].ports & ~subset ? 0 : groups[i].count;
        worst = fmax(worst, (double)confined / size_of(subset));
    }
    return worst;
}
