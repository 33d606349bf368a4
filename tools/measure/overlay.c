#include "overlay.h"

#include <math.h>
#include <string.h>

/* The longest latency in whole cycles, and its edge; 0 if there is none. */
static long longest_edge(const instruction_figures *figures, const measured_edge **edge)
{
    *edge = figures->edges;
    for (unsigned i = 1; i < figures->edge_count; i++) {
        if (figures->edges[i].cycles > (*edge)->cycles)
            *edge = &figures->edges[i];
    }
    return figures->edge_count ? lround((*edge)->cycles) : 0;
}

bool overlay_has_figures(const instruction_figures *figures)
{
    const measured_edge *edge;
    return figures->throughput > 0 || longest_edge(figures, &edge) > 0;
}

bool overlay_depends_on_data(const ps_uarch *cpu, const ps_form *form)
{
    ps_cost cost;
    ps_resource unit;
    return ps_form_cost(cpu, form, &cost, sizeof cost, NULL) == PS_SUCCESS &&
           ps_uarch_resource(cpu, cost.busy_unit, &unit, sizeof unit) == PS_SUCCESS &&
           unit.kind == PS_RESOURCE_DIVIDER;
}

bool overlay_operand_name(const ps_form *form, uint32_t operand, char name[16])
{
    ps_operand_info info;
    if (ps_form_operand(form, operand, &info, sizeof info) != PS_SUCCESS || info.kind != PS_OP_REG)
        return false;
    if (!(info.access & PS_ACCESS_IMPLICIT) && info.reg_class == PS_CLASS_MASK &&
        ps_form_flags(form) & PS_FORM_MASKED && operand > 0)
        snprintf(name, 16, "mask");
    else if (!(info.access & PS_ACCESS_IMPLICIT))
        snprintf(name, 16, "%u", (unsigned)operand + 1);
    else if (info.reg_class == PS_CLASS_FLAGS)
        snprintf(name, 16, "flags");
    else if (info.fixed && info.reg_class != PS_CLASS_OTHER)
        ps_reg_name(info.fixed, info.reg_class == PS_CLASS_VEC ? 128 : 0, name, 16);
    else
        return false;
    return true;
}

/* Carry and the other flags are two operands with one name. */
static bool name_once(const ps_form *form, uint32_t operand, uint32_t access, char name[16])
{
    for (uint32_t k = 0; k <= operand; k++) {
        char own[16], other[16];
        ps_operand_info info;
        ps_form_operand(form, k, &info, sizeof info);
        if (info.access & access && overlay_operand_name(form, operand, own) &&
            overlay_operand_name(form, k, other) && strcmp(own, other) == 0) {
            memcpy(name, own, sizeof own);
            return k == operand;
        }
    }
    return false;
}

/* Measured if it was; else as before, unless it went with the longest edge. Negative for none. */
static long edge_cycles(const ps_uarch *cpu, const instruction_figures *figures, uint32_t from,
                        uint32_t to)
{
    for (unsigned i = 0; i < figures->edge_count; i++) {
        if (figures->edges[i].from == from && figures->edges[i].to == to)
            return lround(figures->edges[i].cycles);
    }
    const measured_edge *edge;
    long longest = longest_edge(figures, &edge);
    long before = lround(ps_form_latency(cpu, figures->form, from, to));
    bool alike = before == lround(ps_form_latency(cpu, figures->form, edge->from, edge->to));
    return alike ? longest : before;
}

/* `latencies` replaces all earlier exceptions, so those that still hold are written again. */
static void write_exceptions(FILE *out, const ps_uarch *cpu, const instruction_figures *figures,
                             long usual)
{
    const ps_form *form = figures->form;
    bool any = false;
    fputs("    latencies: ", out);
    for (uint32_t from = 0; from < ps_form_operand_count(form); from++) {
        for (uint32_t to = 0; to < ps_form_operand_count(form); to++) {
            char source[16], result[16];
            long cycles = edge_cycles(cpu, figures, from, to);
            if (cycles == usual || !name_once(form, from, PS_ACCESS_READ, source) ||
                !name_once(form, to, PS_ACCESS_WRITE, result))
                continue;
            fprintf(out, "%s%s to %s: ", any ? ", " : "{", source, result);
            if (cycles < 0)
                fputs("none", out);
            else
                fprintf(out, "%ld", cycles);
            any = true;
        }
    }
    fputs(any ? "}\n" : "none\n", out);
}

static void write_origin(FILE *out, uint32_t derived)
{
    static const char *const parts[] = {"ports", "latency", "front_end", "throughput"};
    const char *separator = "[";
    fputs("    origin: ", out);
    for (unsigned i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (derived >> i & 1) {
            fprintf(out, "%s%s", separator, parts[i]);
            separator = ", ";
        }
    }
    fputs(derived ? "]\n" : "measured\n", out);
}

void overlay_write(FILE *out, const ps_uarch *cpu, const instruction_figures *figures)
{
    ps_cost before;
    bool known = ps_form_cost(cpu, figures->form, &before, sizeof before, NULL) == PS_SUCCESS;
    uint32_t derived = known ? before.derived
                             : PS_DERIVED_PORTS | PS_DERIVED_LATENCY | PS_DERIVED_FRONT_END |
                                   PS_DERIVED_THROUGHPUT;
    fprintf(out, "# Measured by portsim-measure %s, to be laid over %s.\n", ps_version(),
            ps_uarch_name(cpu));
    fputs("format: 1\n", out);
    if (!known)
        fprintf(out, "extensions: [%s]\n", ps_form_extension(figures->form));
    fprintf(out, "instructions:\n  - forms: [\"%s\"]\n", ps_form_name(figures->form));
    if (!known)
        fputs("    # The database lacks this form: add its ports.\n", out);
    if (overlay_depends_on_data(cpu, figures->form))
        fputs("    # These depend on the operands' values, and need not be the fast case.\n", out);

    const measured_edge *edge;
    long latency = longest_edge(figures, &edge);
    if (latency > 0) {
        fprintf(out, "    latency: %ld\n", latency);
        write_exceptions(out, cpu, figures, latency);
        derived &= ~(uint32_t)PS_DERIVED_LATENCY;
    }
    if (figures->throughput > 0) {
        fprintf(out, "    throughput: %.2f\n", figures->throughput);
        derived &= ~(uint32_t)PS_DERIVED_THROUGHPUT;
    }
    write_origin(out, derived);
}
