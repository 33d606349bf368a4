/* Turns each instruction into uops, and into nodes for its load, its results and its store. */
#include "lower/lower.h"

#include "lower/addresses.h"
#include "lower/dispatch.h"
#include "lower/front_end.h"
#include "lower/fusion.h"
#include "lower/renamer.h"
#include "lower/shortcuts.h"

/* The largest displacement of the fast pointer-chasing path (Intel's optimization manual,
 * "Load Latency"). */
enum {
    CHASE_REACH = 2047
};

#define NO_NODE UINT32_MAX

/* The instruction being lowered. */
typedef struct current {
    const psi_insn *insn;
    const psi_timing *timing;
    psi_op *op;
    uint32_t index;
    const psi_use *reads, *writes;
    uint32_t read_count, write_count;
    uint32_t node_of[4]; /* by PS_UOP_* role */
    uint32_t result_nodes;
    uint32_t slow_merges; /* as psi_uses.merges, if the latency is above 1 */
} current;

PSI_INLINE void add_address(psi_graph *g, const psi_insn *insn, bool on_stack, uint32_t latency,
                            uint32_t base_flags)
{
    psi_add_read(g, on_stack ? PSI_LOC_RSP : insn->base, latency, PS_EDGE_ADDRESS | base_flags);
    psi_add_read(g, on_stack ? PSI_LOC_NONE : insn->index, latency, PS_EDGE_ADDRESS);
}

static void add_forwarding(psi_graph *g, const current *c)
{
    const psi_pipeline *pipeline = psi_pipeline_of(g->code);
    bool vector = (c->insn->flags | g->code->insns[c->op->feeder].flags) & PSI_INSN_VECTOR;
    uint32_t latency = vector ? pipeline->forwarding_vector_latency : pipeline->forwarding_latency;
    if (c->op->flags & PS_INSN_FORWARD_FAILS)
        latency = pipeline->forwarding_failed_latency * PSI_HALVES;
    else if ((c->op->flags & PSI_OP_RENAMED_LOAD) ||
             (g->code->without & PSI_WITHOUT_FORWARDING_DELAY))
        latency = 0;
    /* The store may not be lowered yet, so this names the instruction until the edges are joined.
     */
    psi_add_edge(g, c->op->feeder, PSI_LOC_NONE, latency, PS_EDGE_MEMORY);
    g->next_edge[-1].distance = c->op->feeder_distance;
}

PSI_INLINE void lower_load(psi_graph *g, current *c)
{
    const psi_insn *insn = c->insn;
    const psi_pipeline *pipeline = psi_pipeline_of(g->code);
    bool vector = insn->flags & PSI_INSN_VECTOR;
    bool indexed = insn->flags & PSI_INSN_INDEXED;
    uint32_t given = insn->load_latency ? insn->load_latency : g->code->load_latency;
    uint32_t latency =
        PSI_HALVES *
        (given ? given : psi_load_latency(pipeline, vector, insn->memory_bytes, indexed));
    if (!given && !vector && indexed && insn->scale > 1 && pipeline->load_scaled_latency)
        latency = PSI_HALVES * pipeline->load_scaled_latency;
    bool may_chase = !given & !vector & !indexed & !insn->segment &
                     ((uint64_t)insn->displacement <= CHASE_REACH) &
                     (pipeline->load_chase_latency != 0);
    c->node_of[PS_UOP_LOAD] = psi_add_node(g, c->index, PSI_NODE_LOAD, latency);
    if (!(c->op->flags & PSI_OP_RENAMED_LOAD))
        add_address(g, insn, psi_loads_from_stack(insn), latency,
                    may_chase ? PSI_EDGE_MAY_CHASE : 0);
    if (c->op->flags & (PS_INSN_FORWARDED | PS_INSN_FORWARD_FAILS))
        add_forwarding(g, c);
}

/* One node for all outputs, when every input takes equally long to reach them. */
PSI_INLINE uint32_t add_even_node(psi_graph *g, const current *c, psi_node_kind kind,
                                  uint32_t latency)
{
    uint32_t node = psi_add_node(g, c->index, kind, latency);
    for (uint32_t i = 0; i < c->read_count; i++) {
        uint32_t location = psi_use_location(c->reads[i]);
        psi_add_edge(g, g->writer[location], location, latency, 0);
    }
    psi_add_edge(g, c->node_of[PS_UOP_LOAD], PSI_LOC_NONE, latency, 0);
    g->next_edge -= c->node_of[PS_UOP_LOAD] == NO_NODE;
    return node;
}

static uint32_t memory_end(const psi_insn *insn, bool on_stack)
{
    return on_stack ? PSI_END_STACK : psi_semantics_of(insn->form)->memory_operand;
}

static bool same_edges(const psi_edge *a, const psi_edge *b, const psi_edge *end)
{
    if (b - a != end - b)
        return false;
    for (; b < end; a++, b++)
        if (a->from != b->from || a->latency != b->latency)
            return false;
    return true;
}

/* The node for output `end`. It is the one before it if both wait alike. */
static uint32_t add_uneven_node(psi_graph *g, current *c, uint32_t end, psi_edge **last_edges)
{
    psi_edge *first = g->next_edge;
    uint32_t node = psi_add_node(g, c->index, PSI_NODE_COMPUTE, 0);
    uint32_t shortest = 0;
    bool loads = c->node_of[PS_UOP_LOAD] != NO_NODE;
    for (uint32_t i = 0; i < c->read_count + loads; i++) {
        bool is_load = i == c->read_count;
        uint32_t from =
            is_load ? memory_end(c->insn, psi_loads_from_stack(c->insn)) : psi_use_end(c->reads[i]);
        uint32_t cycles = psi_latency_between(c->timing, from, end);
        if (from < 32 && (c->slow_merges >> from & 1))
            cycles = from == end ? 1 : PSI_NO_DEPENDENCY;
        if (cycles == PSI_NO_DEPENDENCY)
            continue;
        if (is_load)
            psi_add_edge(g, c->node_of[PS_UOP_LOAD], PSI_LOC_NONE, cycles * PSI_HALVES, 0);
        else
            psi_add_read(g, psi_use_location(c->reads[i]), cycles * PSI_HALVES, 0);
        if (cycles && (!shortest || cycles < shortest))
            shortest = cycles;
    }
    if (*last_edges && same_edges(*last_edges, first, g->next_edge)) {
        g->next_edge = first;
        return --g->node_count - 1;
    }
    if (g->next_edge == first)
        shortest = PSI_MIN(c->timing->latency, 1);
    g->nodes[node].latency = (uint16_t)(shortest * PSI_HALVES);
    *last_edges = first;
    return node;
}

/* Returns the node of the value to store, if there is one. */
static uint32_t lower_uneven_results(psi_graph *g, current *c)
{
    uint32_t made[PSI_MAX_USES];
    psi_edge *last_edges = NULL;
    uint32_t stored = NO_NODE;
    c->node_of[PS_UOP_COMPUTE] = g->node_count;
    if (c->insn->flags & PSI_INSN_STORES)
        stored =
            add_uneven_node(g, c, memory_end(c->insn, psi_stores_to_stack(c->insn)), &last_edges);
    for (uint32_t i = 0; i < c->write_count; i++)
        made[i] = add_uneven_node(g, c, psi_use_end(c->writes[i]), &last_edges);
    for (uint32_t i = 0; i < c->write_count; i++)
        g->writer[psi_use_location(c->writes[i])] = made[i];
    c->result_nodes = g->node_count - c->node_of[PS_UOP_COMPUTE];
    return stored;
}

PSI_INLINE bool has_compute_uops(const psi_timing *timing)
{
    const psi_uop_group *groups = psi_groups_of(timing);
    bool any = false;
    for (uint32_t i = 0; i < timing->group_count; i++)
        any |= groups[i].role == PS_UOP_COMPUTE;
    return any;
}

/* Returns the node of the value to store, or NO_NODE if the store reads the inputs itself. */
PSI_INLINE uint32_t lower_results(psi_graph *g, current *c)
{
    const psi_timing *timing = c->timing;
    bool computes = has_compute_uops(timing);
    bool renamed = c->op->flags & (PSI_OP_MOVE | PSI_OP_FOLDED);
    bool stores = c->insn->flags & PSI_INSN_STORES;
    uint32_t node = c->node_of[PS_UOP_LOAD];
    if (stores && !computes && !c->write_count)
        return NO_NODE;
    if (PSI_UNLIKELY(timing->rule_count | c->slow_merges) && !renamed && (c->write_count || stores))
        return lower_uneven_results(g, c);
    if (node != NO_NODE && !(computes | c->read_count | timing->latency))
        g->nodes[node].origin |= c->insn->flags & PSI_INSN_VECTOR ? 0 : PSI_FROM_LOAD_ALONE;
    else
        node = add_even_node(g, c, PSI_NODE_COMPUTE, renamed ? 0 : timing->latency * PSI_HALVES);
    for (uint32_t i = 0; i < c->write_count; i++)
        g->writer[psi_use_location(c->writes[i])] = node;
    return c->node_of[PS_UOP_COMPUTE] = node;
}

PSI_INLINE void lower_store(psi_graph *g, current *c, uint32_t stored)
{
    c->node_of[PS_UOP_STORE_ADDRESS] =
        psi_add_node(g, c->index, PSI_NODE_STORE_ADDRESS, PSI_HALVES);
    add_address(g, c->insn, psi_stores_to_stack(c->insn), PSI_HALVES, 0);
    if (stored == NO_NODE) {
        add_even_node(g, c, PSI_NODE_STORE_DATA, c->timing->latency * PSI_HALVES);
    } else {
        psi_add_node(g, c->index, PSI_NODE_STORE_DATA, 0);
        psi_add_edge(g, stored, PSI_LOC_NONE, 0, 0);
    }
    c->op->store_node = c->node_of[PS_UOP_STORE_DATA] = g->node_count - 1;
}

/* Gives each further result one of the compute uops, while the first keeps at least one. */
static void share_compute_uops(psi_graph *g, const current *c, psi_uops *first)
{
    psi_uops *end = g->next_group;
    uint32_t total = 0;
    for (const psi_uops *group = first; group < end; group++)
        total += group->role == PS_UOP_COMPUTE ? group->count : 0;
    for (uint32_t result = 1; result < c->result_nodes && result < total; result++) {
        psi_uops *donor = end - 1;
        while (donor->role != PS_UOP_COMPUTE || donor->node != c->node_of[PS_UOP_COMPUTE])
            donor--;
        if (donor->count == 1) {
            donor->node += result;
        } else {
            donor->count--;
            psi_add_uops(g, donor->ports, 1, PS_UOP_COMPUTE, donor->node + result);
        }
    }
}

PSI_INLINE void lower_uops(psi_graph *g, const current *c)
{
    const psi_uop_group *groups = psi_groups_of(c->timing);
    psi_uops *first = g->next_group;
    /* String instructions and the like have memory uops but no operand for them. */
    uint32_t otherwise =
        c->node_of[PS_UOP_COMPUTE] != NO_NODE ? c->node_of[PS_UOP_COMPUTE] : g->node_count - 1;
    if (c->op->flags & PSI_OP_FOLDED)
        return;
    for (uint32_t i = 0; i < c->timing->group_count; i++) {
        uint32_t node = c->node_of[groups[i].role];
        psi_add_uops(g, groups[i].ports, groups[i].count, groups[i].role,
                     node == NO_NODE ? otherwise : node);
        g->next_group[-1].is_spare = c->op->flags & PSI_OP_MOVE;
    }
    if (PSI_UNLIKELY(c->result_nodes > 1))
        share_compute_uops(g, c, first);
}

/* Golden Cove adds small constants to 64-bit registers at rename (InstLatX64: 0.17 cycles for a
 * dependent add). */
static bool folds(const psi_pipeline *pipeline, const psi_insn *insn)
{
    int64_t reach = pipeline->rename_folded_immediate;
    int64_t constant = insn->effect == PSI_EFFECT_ADDRESS ? insn->displacement : insn->immediate;
    bool adds =
        insn->effect == PSI_EFFECT_ADDRESS
            ? insn->index == PSI_LOC_NONE && insn->base != PSI_LOC_NONE
            : insn->effect >= PSI_EFFECT_ADD_CONSTANT && insn->effect <= PSI_EFFECT_DECREMENT;
    return adds && constant >= -reach && constant < reach &&
           psi_semantics_of(insn->form)->operands[0].bits == 64;
}

PSI_INLINE uint32_t op_flags(const psi_lowered *code, const current *c)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    const psi_timing *timing = c->timing;
    const psi_insn *insn = c->insn;
    uint32_t eliminates =
        insn->flags & PSI_INSN_VECTOR ? pipeline->rename_vector_moves : pipeline->rename_gpr_moves;
    bool moves = ((timing->flags & PSI_TIMING_ELIMINABLE) != 0) & eliminates &
                 !(insn->flags & (PSI_INSN_HIGH_BYTE |
                                  (pipeline->rename_moves_in_place ? 0 : PSI_INSN_SAME_REG)));
    uint32_t flags = (moves ? PSI_OP_MOVE | PS_INSN_ELIMINATED : 0) |
                     (timing->uops ? 0 : PS_INSN_ELIMINATED) |
                     (timing->derived & ~PS_DERIVED_THROUGHPUT ? PS_INSN_DERIVED : 0) |
                     (timing->microcode ? PS_INSN_MICROCODED : 0);
    if (pipeline->rename_folded_immediate && folds(pipeline, insn) && !psi_fuses(code, c->index))
        flags |= PSI_OP_FOLDED | PS_INSN_ELIMINATED;
    return flags;
}

PSI_INLINE void lower_instruction(psi_graph *g, psi_renamer *renamer, uint32_t index)
{
    psi_lowered *code = g->code;
    const psi_insn *insn = &code->insns[index];
    psi_op *op = &code->ops[index];
    current c = {insn,
                 op->timing,
                 op,
                 index,
                 insn->uses,
                 insn->uses + insn->read_count,
                 insn->read_count,
                 insn->write_count,
                 {NO_NODE, NO_NODE, NO_NODE, NO_NODE},
                 0,
                 0};
    op->first_group = (uint32_t)(g->next_group - code->groups);
    op->first_node = g->node_count;
    op->slots = c.timing->slots;
    if (PSI_UNLIKELY(code->without & PSI_WITHOUT_UNLAMINATION) && (op->flags & PS_INSN_UNLAMINATED))
        op->slots = psi_timing_of(code->cpu, insn->form)->slots;
    op->flags |= op_flags(code, &c);

    psi_uses renamed;
    if (PSI_UNLIKELY(psi_needs_renaming(renamer, insn, c.timing))) {
        psi_rename(renamer, g, index, &renamed);
        c.reads = renamed.reads;
        c.writes = renamed.writes;
        c.read_count = renamed.read_count;
        c.write_count = renamed.write_count;
        c.slow_merges = c.timing->latency > 1 ? renamed.merges : 0;
    }
    if (insn->flags & PSI_INSN_LOADS)
        lower_load(g, &c);
    uint32_t stored = lower_results(g, &c);
    if (insn->flags & PSI_INSN_STORES)
        lower_store(g, &c, stored);
    lower_uops(g, &c);
    if (PSI_UNLIKELY(insn->flags & PSI_INSN_MOVES_FILE))
        psi_rename_after(g, index);
}

/* An eliminated move passes a loaded pointer on as it is. */
static void pass_pointers(psi_lowered *code, const psi_edge *end)
{
    for (const psi_edge *edge = code->edges; edge < end; edge++) {
        psi_node *node = &code->nodes[edge->to];
        if (!(code->ops[node->insn].flags & PSI_OP_MOVE) || node->kind != PSI_NODE_COMPUTE)
            continue;
        uint32_t from = edge->from;
        if ((from & PSI_UNWRITTEN) && psi_carries(code))
            from = code->writer[from & ~PSI_UNWRITTEN];
        if (!(from & PSI_UNWRITTEN))
            node->origin |= code->nodes[from].origin & PSI_FROM_LOAD_ALONE;
    }
}

/* Points each edge from outside the pass at the previous iteration, or drops it. */
static void join_edges(psi_lowered *code, const psi_edge *end)
{
    const uint32_t *writer = code->writer;
    uint32_t chase = psi_pipeline_of(code)->load_chase_latency * PSI_HALVES;
    uint32_t dropped = psi_carries(code) ? 0 : PSI_UNWRITTEN;
    psi_edge *kept = code->edges;
    uint32_t carried = 0;
    code->input_count = 0;
    for (const psi_edge *next = code->edges; next < end; next++) {
        psi_edge edge = *next;
        if (edge.from & PSI_UNWRITTEN) {
            if (code->mode == PS_MODE_LATENCY)
                code->inputs[code->input_count++] = edge;
            edge.from = writer[edge.from & ~PSI_UNWRITTEN] | dropped;
            edge.distance = 1;
            if (edge.from & PSI_UNWRITTEN)
                continue;
        } else if (edge.flags & PS_EDGE_MEMORY) {
            edge.from = code->ops[edge.from].store_node;
        }
        uint32_t origin = code->nodes[edge.from].origin;
        /* The fast path starts the load early, rather than shortening it. */
        if ((edge.flags & PSI_EDGE_MAY_CHASE) && (origin & PSI_FROM_LOAD_ALONE))
            edge.latency = (uint16_t)chase;
        psi_node *to = &code->nodes[edge.to];
        if (!edge.distance && !(edge.flags & PS_EDGE_MEMORY)) {
            to->origin |= origin & PSI_FROM_LOAD;
            if (to->kind == PSI_NODE_LOAD && (origin & PSI_FROM_LOAD))
                code->ops[to->insn].flags |= PSI_OP_DEPENDENT_LOAD;
        }
        carried += edge.distance != 0;
        *kept++ = edge;
    }
    code->edge_count = (uint32_t)(kept - code->edges);
    code->carried_count = carried;
}

/* While 512-bit uops are in flight, one port does no vector work (Intel's optimization manual,
 * "Skylake Server Microarchitecture"). */
static void close_vector_ports(psi_lowered *code, uint32_t closed)
{
    for (uint32_t i = 0; i < code->group_count; i++) {
        psi_uops *group = &code->groups[i];
        if ((code->insns[code->nodes[group->node].insn].flags & PSI_INSN_VECTOR) &&
            (group->ports & ~closed))
            group->ports &= ~closed;
    }
}

static void forget_writers(uint32_t *writer, uint32_t count)
{
    /* Most blocks need only the fixed part, which compilers unroll. */
    enum {
        FIXED = PSI_LOC_VIRTUAL + PSI_PART_LOCATIONS
    };
    for (uint32_t i = 0; i < FIXED; i++)
        writer[i] = PSI_UNWRITTEN | i;
    for (uint32_t i = FIXED; i < count; i++)
        writer[i] = PSI_UNWRITTEN | i;
}

void psi_lower(psi_lowered *code)
{
    psi_graph g = {code, code->nodes, code->edges, code->groups, code->writer, 0};
    forget_writers(g.writer, code->location_count + PSI_PART_LOCATIONS);

    psi_trace_addresses(code);
    psi_renamer renamer = psi_renamer_start(code);
    uint32_t flags = 0;
    for (uint32_t i = 0; i < code->count; i++) {
        lower_instruction(&g, &renamer, i);
        flags |= code->ops[i].flags;
    }
    code->ops[code->count].first_node = code->node_count = g.node_count;
    code->ops[code->count].first_group = code->group_count =
        (uint32_t)(g.next_group - code->groups);
    if ((code->insn_flags & PSI_INSN_LOADS) && (flags & PSI_OP_MOVE) &&
        psi_pipeline_of(code)->load_chase_latency)
        pass_pointers(code, g.next_edge);
    join_edges(code, g.next_edge);

    uint32_t closed = psi_pipeline_of(code)->scheduler_closed_by_512;
    if (closed && (code->insn_flags & PSI_INSN_512_BITS))
        close_vector_ports(code, closed);
    psi_lower_branches(code);
    if (PSI_UNLIKELY(psi_takes_shortcuts(psi_pipeline_of(code))))
        psi_take_shortcuts(code);
    psi_plan_front_end(code);
    if (psi_groups_issue(psi_pipeline_of(code)))
        psi_plan_issue(code);
}
