#include "instruction.h"

#include "emit.h"
#include "scratch.h"

enum {
    READ_WRITE = PS_ACCESS_READ | PS_ACCESS_WRITE,
    /* Leaves a general register for the loop's counter. */
    MOST_COPIES = 12,
    BREAKER_BYTES = 32,
    LEAST_WIDTH = 4
};

/* A chain is ruled out as the limit only if the measured time exceeds it by this factor. */
static const double CHAIN_MARGIN = 1.15;

typedef struct plan {
    const variants *insn;
    block_timer timer;
    void *user;
    uint32_t result;       /* The first register operand that is written, or PS_NO_INDEX. */
    uint32_t reserved[8];  /* By class: fixed registers, and those in an address. */
    uint32_t carried_gprs; /* Fixed registers through which one copy waits for the last. */
    bool carries_flags, carries_other;
} plan;

static ps_operand_info operand_info(const plan *p, uint32_t operand)
{
    ps_operand_info info = {0};
    ps_form_operand(p->insn->form, operand, &info, sizeof info);
    return info;
}

static bool is_movable(const plan *p, uint32_t operand)
{
    if (operand >= p->insn->operand_count)
        return false;
    uint32_t reachable = p->insn->reachable[operand];
    return (reachable & (reachable - 1)) != 0;
}

static void reserve(plan *p, ps_reg reg)
{
    p->reserved[reg >> 28 & 7] |= 1U << register_number(reg);
}

static void note_carried(plan *p, const ps_operand_info *info)
{
    if (info->kind == PS_OP_REG && info->reg_class == PS_CLASS_FLAGS)
        p->carries_flags = true;
    else if (info->kind == PS_OP_REG && info->reg_class == PS_CLASS_GPR &&
             info->fixed != PS_GPR(GPR_RSP))
        p->carried_gprs |= 1U << register_number(info->fixed);
    else
        p->carries_other = true;
}

/* A write to part of a register keeps the rest, and so reads it. */
static bool feeds_itself(const ps_operand_info *info)
{
    bool partial = info->kind == PS_OP_REG && info->reg_class == PS_CLASS_GPR && info->bits < 32;
    return (info->access & READ_WRITE) == READ_WRITE || (partial && info->access & PS_ACCESS_WRITE);
}

static void survey_operands(plan *p)
{
    p->result = PS_NO_INDEX;
    reserve(p, PS_GPR(GPR_RSP));
    for (uint32_t k = 0; k < ps_form_operand_count(p->insn->form); k++) {
        ps_operand_info info = operand_info(p, k);
        if (info.kind == PS_OP_REG && info.reg_class != PS_CLASS_FLAGS &&
            info.access & PS_ACCESS_WRITE && p->result == PS_NO_INDEX)
            p->result = k;
        if (is_movable(p, k))
            continue;
        reserve(p, info.fixed);
        if (k < p->insn->operand_count) {
            reserve(p, p->insn->operands[k].reg);
            reserve(p, p->insn->operands[k].index);
        }
        if (feeds_itself(&info))
            note_carried(p, &info);
    }
}

/* Takes the lowest of `allowed` that is still free. False if none is. */
static bool take_register(uint32_t *taken, uint32_t allowed, unsigned *reg)
{
    uint32_t free_ones = allowed & ~*taken;
    if (!free_ones)
        return false;
    *reg = (unsigned)__builtin_ctz(free_ones);
    *taken |= 1U << *reg;
    return true;
}

/* Gives each movable operand a register of its own, and reserves it. */
static void separate_operands(plan *p, unsigned registers[OPERAND_LIMIT])
{
    for (uint32_t k = 0; k < p->insn->operand_count; k++) {
        registers[k] = register_number(p->insn->operands[k].reg);
        if (is_movable(p, k))
            take_register(&p->reserved[operand_info(p, k).reg_class], p->insn->reachable[k],
                          &registers[k]);
    }
}

static bool can_swap(const plan *p, const unsigned *registers, uint32_t source)
{
    ps_operand_info from = operand_info(p, source);
    return is_movable(p, source) && is_movable(p, p->result) && from.access & PS_ACCESS_READ &&
           from.reg_class == operand_info(p, p->result).reg_class &&
           p->insn->reachable[source] >> registers[p->result] & 1 &&
           p->insn->reachable[p->result] >> registers[source] & 1;
}

/* Times `op a, b; op b, a`, as one register in both places could be an idiom. If `source` is the
 * result itself, the two are alike. */
static bool time_chain(const plan *p, const unsigned *registers, uint32_t source,
                       instruction_figures *figures)
{
    uint8_t code[2 * INSN_BYTE_LIMIT];
    unsigned swapped[OPERAND_LIMIT];
    memcpy(swapped, registers, sizeof swapped);
    if (source != p->result) {
        swapped[source] = registers[p->result];
        swapped[p->result] = registers[source];
    }
    variants_encode(p->insn, registers, code);
    variants_encode(p->insn, swapped, code + p->insn->length);
    double cycles;
    if (!p->timer(p->user, code, 2 * (size_t)p->insn->length, &cycles))
        return false;
    figures->edges[figures->edge_count++] = (measured_edge){source, p->result, cycles / 2};
    return true;
}

static bool time_chains(const plan *p, const unsigned *registers, instruction_figures *figures)
{
    if (p->result == PS_NO_INDEX)
        return true;
    ps_operand_info result = operand_info(p, p->result);
    if (feeds_itself(&result) && result.fixed != PS_GPR(GPR_RSP) &&
        !time_chain(p, registers, p->result, figures))
        return false;
    for (uint32_t k = 0; k < p->insn->operand_count; k++) {
        if (k != p->result && can_swap(p, registers, k) && !time_chain(p, registers, k, figures))
            return false;
    }
    return true;
}

/* Cuts the chains that other registers cannot avoid. Returns the number of instructions. */
static unsigned emit_breakers(const plan *p, emitter *out)
{
    unsigned count = 0;
    for (unsigned reg = 0; reg < GPR_COUNT; reg++) {
        if (!(p->carried_gprs >> reg & 1))
            continue;
        if (reg <= GPR_RBX)
            EMIT(out, 0x31, 0xc0 | reg << 3 | reg); /* xor r, r, which needs no port */
        else
            emit_set_register(out, reg, scratch_register(reg)); /* A string's pointer. */
        count++;
    }
    return count;
}

/* Zeroing any register cuts the chain through the flags too. */
static void plan_flag_breaker(plan *p)
{
    const uint32_t zeroed = (2U << GPR_RBX) - 1;
    unsigned spare;
    if (!p->carries_flags || p->carried_gprs & zeroed)
        return;
    if (take_register(&p->reserved[PS_CLASS_GPR], zeroed, &spare))
        p->carried_gprs |= 1U << spare;
    else
        p->carries_other = true;
}

static double longest_latency(const instruction_figures *figures)
{
    double longest = 0;
    for (unsigned i = 0; i < figures->edge_count; i++)
        longest = figures->edges[i].cycles > longest ? figures->edges[i].cycles : longest;
    return longest;
}

/* Times copies that each write another register. */
static bool time_copies(plan *p, unsigned *registers, instruction_figures *figures)
{
    uint8_t code[MOST_COPIES * (INSN_BYTE_LIMIT + BREAKER_BYTES)];
    emitter out = {code};
    ps_operand_info result = operand_info(p, p->result);
    bool rotates = is_movable(p, p->result);
    unsigned copies = 0, breakers;
    do {
        breakers = emit_breakers(p, &out);
        variants_encode(p->insn, registers, out.at);
        out.at += p->insn->length;
    } while (++copies < MOST_COPIES && rotates &&
             take_register(&p->reserved[result.reg_class], p->insn->reachable[p->result],
                           &registers[p->result]));

    double cycles;
    if (!p->timer(p->user, code, (size_t)(out.at - code), &cycles))
        return false;
    if (rotates && feeds_itself(&result) && cycles < longest_latency(figures) * CHAIN_MARGIN)
        figures->no_throughput = "this encoding reaches too few registers to hide the latency";
    else if (breakers && cycles / copies < CHAIN_MARGIN * (breakers + 1) / LEAST_WIDTH)
        figures->no_throughput = "the instructions that cut its chain could be the limit";
    else
        figures->throughput = cycles / copies;
    return true;
}

static bool has_second_result(const plan *p)
{
    for (uint32_t k = 0; k < p->insn->operand_count; k++) {
        ps_operand_info info = operand_info(p, k);
        if (k != p->result && is_movable(p, k) && feeds_itself(&info))
            return true;
    }
    return false;
}

bool instruction_measure(const variants *insn, block_timer timer, void *user,
                         instruction_figures *figures)
{
    plan p = {.insn = insn, .timer = timer, .user = user};
    unsigned registers[OPERAND_LIMIT] = {0};
    *figures = (instruction_figures){.form = insn->form};
    survey_operands(&p);
    plan_flag_breaker(&p);
    separate_operands(&p, registers);
    if (!time_chains(&p, registers, figures))
        return false;
    if (p.carries_other || has_second_result(&p)) {
        figures->no_throughput = "its copies cannot be made independent";
        return true;
    }
    return time_copies(&p, registers, figures);
}
