#include "sim/program.h"

#include "lower/front_end.h"
#include "lower/shortcuts.h"

typedef struct builder {
    const psi_lowered *code;
    psi_step *next;
    const psi_edge *next_edge;
    uint32_t *port_use;
} builder;

static void add_node_steps(builder *b, const psi_op *op, uint32_t node)
{
    const psi_lowered *code = b->code;
    psi_step step = {.node = node,
                     .first_edge = b->next_edge,
                     .flags = PSI_STEP_OPENS_NODE,
                     .latency = (uint16_t)(code->nodes[node].latency / PSI_HALVES),
                     .role = PS_UOP_RENAME,
                     .issue_room = 1,
                     .issue_width = 1};
    while (b->next_edge < code->edges + code->edge_count && b->next_edge->to == node)
        b->next_edge++;
    step.end_edge = b->next_edge;
    psi_step *first = b->next;
    for (uint32_t i = op->first_group; i < op[1].first_group; i++) {
        const psi_uops *group = &code->groups[i];
        for (uint32_t k = 0; group->node == node && k < group->count; k++) {
            step.ports = group->ports;
            step.group = i;
            step.port_use = b->port_use + (size_t)i * code->cpu->port_count;
            step.hold =
                (uint8_t)(group->role == PS_UOP_LOAD ? psi_pipeline_of(code)->scheduler_load_hold
                                                     : 0);
            step.role = group->role;
            step.flags |= group->is_spare ? PSI_STEP_SPARE : 0;
            *b->next++ = step;
            step.flags = 0;
            /* The uops of one result mostly feed each other. */
            step.offset += step.offset + 1 < step.latency;
        }
    }
    if (b->next == first) {
        if (node > op->first_node && op[1].first_group > op->first_group &&
            code->nodes[node].kind == PSI_NODE_COMPUTE &&
            code->nodes[node - 1].kind == PSI_NODE_COMPUTE)
            step.flags |= PSI_STEP_SHARES_UOP;
        *b->next++ = step;
    }
}

/* Gives each uop a slot, then fuses until `slots` are left: first a store's halves, then a load
 * with what follows it, then the rest evenly. Returns the slots that no uop needs. */
static uint32_t assign_slots(psi_step *first, psi_step *end, uint32_t slots)
{
    uint32_t open = 0;
    for (psi_step *step = first; step < end; step++)
        if (step->ports) {
            step->flags |= PSI_STEP_OPENS_SLOT;
            open++;
        }
    for (uint32_t round = 0; round < 2 && open > slots; round++)
        for (psi_step *step = first + 1; step < end && open > slots; step++) {
            bool joins = round ? step[-1].role == PS_UOP_LOAD && step->role != PS_UOP_LOAD
                               : step->role == PS_UOP_STORE_DATA && step[-1].ports;
            if (joins && (step->flags & PSI_STEP_OPENS_SLOT)) {
                step->flags &= ~(uint32_t)PSI_STEP_OPENS_SLOT;
                open--;
            }
        }
    uint32_t seen = 0;
    for (psi_step *step = first; open > slots && step < end; step++)
        if ((step->flags & PSI_STEP_OPENS_SLOT) && (seen++ * slots) % open >= slots)
            step->flags &= ~(uint32_t)PSI_STEP_OPENS_SLOT;
    open = PSI_MIN(open, slots);

    /* Steps with no port go with the slot of the first uop. */
    psi_step *opener = first;
    while (opener < end && !(opener->flags & PSI_STEP_OPENS_SLOT))
        opener++;
    if (opener < end)
        opener->flags &= ~(uint32_t)PSI_STEP_OPENS_SLOT;
    else
        open = 1;
    first->flags |= PSI_STEP_OPENS_SLOT;
    return slots - open;
}

static void mark_special_uops(const psi_lowered *code, const psi_op *op, psi_step *first,
                              psi_step *end)
{
    psi_step *holder = NULL;
    for (psi_step *step = first; step < end; step++) {
        if (!holder || (holder->role != PS_UOP_COMPUTE && step->role == PS_UOP_COMPUTE))
            holder = step;
        if (code->nodes[step->node].kind != PSI_NODE_LOAD || !(step->flags & PSI_STEP_OPENS_NODE))
            continue;
        const psi_edge *base = step->first_edge;
        if (step->first_edge < step->end_edge && (base->flags & PSI_EDGE_MAY_CHASE) &&
            base->latency < step->latency * PSI_HALVES)
            step->flags |= PSI_STEP_CHASES;
        if (op->flags & PSI_OP_FED)
            step->flags |= PSI_STEP_FORWARDED;
        if (op->flags & PSI_OP_RENAMED_LOAD)
            step->flags |= PSI_STEP_DETACHED;
        if (op->load_lanes || op->load_cycles || psi_pipeline_of(code)->load_bank_bytes ||
            (op->flags & PSI_OP_DRAINS_STORES))
            step->flags |= PSI_STEP_ACCESSES;
    }
    if (holder && psi_busy_time(code->cpu, op->timing))
        holder->flags |= PSI_STEP_HOLDS_UNIT;
}

static void add_op(builder *b, const psi_op *op)
{
    const psi_lowered *code = b->code;
    uint32_t node = op->first_node;
    uint32_t slots = op->slots;
    for (; code->nodes[node].kind == PSI_NODE_HELPER; node++) {
        psi_step *helper = b->next;
        add_node_steps(b, op, node);
        helper->flags |= slots ? PSI_STEP_OPENS_SLOT : 0;
        if (op->flags & PSI_OP_MERGES_ALONE)
            helper->issue_room = helper->issue_width = (uint8_t)psi_pipeline_of(code)->rename_width;
        slots -= slots != 0;
    }
    psi_step *first = b->next;
    for (; node < op[1].first_node; node++)
        add_node_steps(b, op, node);
    if (!slots)
        return;
    mark_special_uops(code, op, first, b->next);
    for (uint32_t empty = assign_slots(first, b->next, slots); empty; empty--)
        *b->next++ = (psi_step){.node = PSI_NO_STEP_NODE,
                                .flags = PSI_STEP_OPENS_SLOT,
                                .role = PS_UOP_RENAME,
                                .issue_room = 1,
                                .issue_width = 1};
    if ((op->flags & PSI_OP_DEPENDENT_LOAD) && psi_pipeline_of(code)->load_dependent_rate)
        first->flags |= PSI_STEP_PACED;
    if ((op->flags & PS_INSN_UNLAMINATED) && slots == 2 && psi_pipeline_of(code)->rename_width > 1)
        first->issue_room = 2;
}

/* Puts on the step that opens each slot what the whole slot needs. */
static void total_slots(const psi_lowered *code, psi_step *first, psi_step *end)
{
    uint32_t second_ports = psi_second_scheduler_ports(psi_pipeline_of(code));
    psi_step *opener = first;
    for (psi_step *step = first; step < end; step++) {
        if (step->flags & PSI_STEP_OPENS_SLOT)
            opener = step;
        if (step + 1 == end || (step[1].flags & PSI_STEP_OPENS_SLOT))
            step->flags |= PSI_STEP_CLOSES_SLOT;
        if (step->ports &&
            (step->flags & (PSI_STEP_UNUSUAL | PSI_STEP_OPENS_NODE)) == PSI_STEP_OPENS_NODE)
            step->flags |= PSI_STEP_USUAL;
        if (step->role == PS_UOP_LOAD)
            opener->flags |= PSI_STEP_LOADS;
        if ((step->flags & PSI_STEP_OPENS_NODE) &&
            code->nodes[step->node].kind == PSI_NODE_STORE_DATA)
            opener->flags |= PSI_STEP_STORES;
        uint8_t *entries = &opener->entries[(step->ports & second_ports) != 0];
        *entries += step->ports &&
                    (!(step->flags & PSI_STEP_SPARE) || psi_pipeline_of(code)->rename_move_slots) &&
                    *entries < PSI_SLOT_ENTRIES;
    }
}

static uint64_t set_of(const psi_use *uses, uint32_t count)
{
    uint64_t set = 0;
    for (uint32_t i = 0; i < count; i++)
        if (psi_use_location(uses[i]) < 64)
            set |= UINT64_C(1) << psi_use_location(uses[i]);
    return set;
}

static psi_sim_op describe_op(const psi_lowered *code, uint32_t index)
{
    const psi_pipeline *pipeline = psi_pipeline_of(code);
    const psi_insn *insn = &code->insns[index];
    const psi_op *op = &code->ops[index];
    uint32_t fused = (op->flags & PS_INSN_FUSES_NEXT) != 0;
    uint32_t queued = PSI_MIN(psi_queued_uops(op), pipeline->decode_queue);
    psi_sim_op described = {.address = insn->address,
                            .writes = set_of(insn->uses + insn->read_count, insn->write_count),
                            .source = set_of(insn->uses, insn->read_count),
                            .flags =
                                op->flags | (op[fused].flags & (PS_INSN_TAKEN | PSI_OP_ENDS_FETCH)),
                            .queued = (uint16_t)queued,
                            .last_byte = (uint8_t)(insn->length - 1),
                            .opcode_offset = insn->opcode_offset,
                            .jumps = code->mode == PS_MODE_LOOP &&
                                     ((op->flags & PS_INSN_TAKEN) || index + 1 == code->count)};
    if (psi_is_fetched(code))
        described.queue_room = (uint16_t)(pipeline->decode_queue - PSI_MAX(queued, 1) + 1);
    if (op->flags & PS_INSN_MICROCODED)
        described.microcode_cycles = (uint16_t)psi_microcode_cycles(pipeline, op);
    if ((op->flags & PSI_OP_DECODED) && pipeline->predecode_window)
        described.predecoded = (uint8_t)(1 + fused);
    if (insn->flags & PSI_INSN_LENGTH_PREFIX)
        described.prefix_penalty = (uint8_t)pipeline->predecode_prefix_penalty;
    return described;
}

uint32_t psi_build_program(const psi_lowered *code, const psi_sim_work *work, uint32_t *port_use)
{
    builder b = {code, work->steps, code->edges, port_use};
    for (uint32_t i = 0; i < code->count; i++) {
        add_op(&b, &code->ops[i]);
        work->ops[i] = describe_op(code, i);
        work->ops[i].end_step = (uint32_t)(b.next - work->steps);
    }
    total_slots(code, work->steps, b.next);
    return (uint32_t)(b.next - work->steps);
}
