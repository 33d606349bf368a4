/* The getters that give a form's cost on one CPU. */
#include "base/error.h"
#include "base/sized.h"
#include "model/uarch.h"

ps_status psi_explain_missing(const ps_uarch *cpu, const ps_form *form, const char *place,
                              ps_error *err)
{
    const char *cpu_name = psi_follow(&cpu->name);
    if (!psi_has_extension(cpu, form))
        return PSI_FAIL(err, PS_E_NO_DATA, "`%s`%s needs the %s extension, which %s lacks",
                        ps_form_name(form), place, ps_form_extension(form), cpu_name);
    return PSI_FAIL(err, PS_E_NO_DATA, "`%s`%s (extension %s) has no timing for %s",
                    ps_form_name(form), place, ps_form_extension(form), cpu_name);
}

static uint32_t end_of(const psi_semantics *does, uint32_t operand)
{
    return operand < does->operand_count ? does->operands[operand].end : PSI_END_FLAGS;
}

/* Also inputs: the registers of an address, and a destination whose old value is awaited. */
static bool is_input(const ps_operand_info *info, uint32_t index, const psi_semantics *does,
                     const psi_timing *timing)
{
    if (info->kind == PS_OP_MEM)
        return (info->access & PS_ACCESS_READ) || does->operation == PSI_DOES_LEA;
    bool merges = info->reg_class == PS_CLASS_GPR && info->bits < 32;
    return (info->access & PS_ACCESS_READ) ||
           (info->kind == PS_OP_REG &&
            (merges || (index == 0 && (timing->flags & PSI_TIMING_FALSE_DEPENDENCY))));
}

double ps_form_latency(const ps_uarch *cpu, const ps_form *form, uint32_t from, uint32_t to)
{
    const psi_timing *timing = cpu && form ? psi_timing_of(cpu, form) : NULL;
    ps_operand_info source;
    ps_operand_info target;
    if (!timing || ps_form_operand(form, from, &source, sizeof source) ||
        ps_form_operand(form, to, &target, sizeof target))
        return -1;
    const psi_semantics *does = psi_semantics_of(form);
    uint32_t cycles = psi_latency_between(timing, end_of(does, from), end_of(does, to));
    if (!is_input(&source, from, does, timing) || !(target.access & PS_ACCESS_WRITE) ||
        cycles == PSI_NO_DEPENDENCY)
        return -1;
    if (source.kind == PS_OP_MEM && (source.access & PS_ACCESS_READ))
        cycles += psi_load_latency(&cpu->pipeline, does->vector_bits != 0, source.bits / 8, false);
    return cycles;
}

static double longest_register_latency(const ps_uarch *cpu, const ps_form *form)
{
    const psi_semantics *does = psi_semantics_of(form);
    uint32_t count = ps_form_operand_count(form);
    double longest = 0;
    for (uint32_t from = 0; from < count; from++) {
        if (from == does->memory_operand && does->operation != PSI_DOES_LEA)
            continue;
        for (uint32_t to = 0; to < count; to++) {
            double cycles = ps_form_latency(cpu, form, from, to);
            longest = PSI_MAX(longest, cycles);
        }
    }
    return longest;
}

ps_status ps_form_cost(const ps_uarch *cpu, const ps_form *form, ps_cost *out, size_t out_size,
                       ps_error *err)
{
    if (!cpu || !form || !out)
        return PSI_FAIL(err, PS_E_ARG, "ps_form_cost needs a CPU, a form and an output");
    const psi_timing *timing = psi_timing_of(cpu, form);
    if (!timing)
        return psi_explain_missing(cpu, form, "", err);
    ps_cost cost = {.throughput = timing->throughput / 100.0,
                    .latency = longest_register_latency(cpu, form),
                    .busy_cycles = timing->busy / 100.0,
                    .busy_unit = timing->busy ? timing->unit : PS_NO_INDEX,
                    .uops = timing->uops,
                    .slots = timing->slots,
                    .uop_groups = timing->group_count,
                    .derived = timing->derived};
    return psi_copy_out(out, out_size, &cost, sizeof cost);
}

ps_status ps_form_uops(const ps_uarch *cpu, const ps_form *form, uint32_t index, ps_uop_group *out,
                       size_t out_size)
{
    if (!cpu || !form)
        return PS_E_ARG;
    const psi_timing *timing = psi_timing_of(cpu, form);
    if (!timing)
        return PS_E_NO_DATA;
    if (index >= timing->group_count)
        return PS_E_ARG;
    const psi_uop_group *group = &psi_groups_of(timing)[index];
    ps_uop_group record = {.ports = group->ports, .count = group->count, .role = group->role};
    return psi_copy_out(out, out_size, &record, sizeof record);
}
